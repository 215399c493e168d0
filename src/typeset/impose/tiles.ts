// Divides a page that is larger than the paper among sheets, at true size.
import { lettersOf } from "../../base/words.ts";
import { BLACK, clipped, type Frame, type FrameItem, group, type Stamp, stroked, visitItems } from "../frame/frame.ts";
import { atOrigin, compose, type Rect, rotation, translation } from "../frame/geometry.ts";
import { linePath, rectPath } from "../frame/path.ts";
import { fitsIn, type Size, TOLERANCE } from "../frame/units.ts";
import type { Strip } from "./marks.ts";
import { type Orientation, turned } from "./sizes.ts";

export interface TilingRequest {
  readonly page: Size;
  readonly paper: Size;
  readonly margin: number;
  /** How much of the page is on both of two neighbouring sheets. */
  readonly overlap: number;
  /** Null for whichever takes fewer sheets. */
  readonly orientation: Orientation | null;
}

export interface Tiling {
  readonly page: Size;
  readonly sheet: Size;
  readonly columns: number;
  readonly rows: number;
  readonly overlap: number;
  /** Where on each sheet its part of the page is printed. */
  readonly window: Rect;
  /** Room for the sheet's letter and key. A page that only just fits one sheet leaves none. */
  readonly strip: Strip | null;
}

export interface Tile {
  readonly letter: string;
  readonly column: number;
  readonly row: number;
}

const STRIP_HEIGHT = 33;
const STRIP_GAP = 3;
const TRIM_LINE = { colour: BLACK, width: 0.4, dash: [5, 4] } as const;
/** The overlap may take no more than this share of a sheet's printable width or height. */
const MOST_OVERLAP = 0.5;

/** The strip lies along a short edge, where it costs the least room: at the foot, or up the right side. */
function stripOf({ width, height }: Size, margin: number): Strip {
  const size = { width: Math.min(width, height) - 2 * margin, height: STRIP_HEIGHT };
  return width > height
    ? { size, matrix: compose(translation(width - margin - STRIP_HEIGHT, height - margin), rotation(-90)) }
    : { size, matrix: translation(margin, height - margin - STRIP_HEIGHT) };
}

function tilingOn(sheet: Size, { page, margin, overlap }: TilingRequest): Tiling | null {
  const printable = { width: sheet.width - 2 * margin, height: sheet.height - 2 * margin };
  const long = sheet.width > sheet.height ? "width" : "height";
  const beside = { ...printable, [long]: printable[long] - STRIP_HEIGHT - STRIP_GAP };
  const isTight = fitsIn(page, printable) && !fitsIn(page, beside);
  const room = isTight ? printable : beside;
  if (!fitsIn(page, room) && Math.min(room.width, room.height) * MOST_OVERLAP <= overlap) return null;
  const countFor = (side: keyof Size): number =>
    page[side] <= room[side] + TOLERANCE ? 1 : Math.ceil((page[side] - overlap - TOLERANCE) / (room[side] - overlap));
  const [columns, rows] = [countFor("width"), countFor("height")];
  // Every sheet takes an equal share, so that the last is never a sliver.
  const width = (page.width - overlap) / columns + overlap;
  const height = (page.height - overlap) / rows + overlap;
  const window = { x: margin + (room.width - width) / 2, y: margin + (room.height - height) / 2, width, height };
  return { page, sheet, columns, rows, overlap, window, strip: isTight ? null : stripOf(sheet, margin) };
}

export function tileCount({ columns, rows }: Tiling): number {
  return columns * rows;
}

/** The way that takes the fewest sheets; null if the margin and the overlap leave no room. */
export function planTiles(request: TilingRequest): Tiling | null {
  const ways = request.orientation ? [request.orientation] : (["portrait", "landscape"] as const);
  const plans = ways.flatMap((way) => tilingOn(turned(request.paper, way), request) ?? []);
  return plans.toSorted((a, b) => tileCount(a) - tileCount(b))[0] ?? null;
}

/** In reading order. */
export function tilesOf(tiling: Tiling): Tile[] {
  return Array.from({ length: tileCount(tiling) }, (_, index) => ({
    letter: lettersOf(index),
    column: index % tiling.columns,
    row: Math.floor(index / tiling.columns),
  }));
}

/** A page as one stamp, which a file holds once however many sheets show it. Its form fields become plain print. */
export function pageStamp(page: Frame): Stamp {
  const values: FrameItem[] = [];
  visitItems(page.items, (item, matrix) => {
    if (item.kind === "field" && item.value !== false)
      values.push(group(compose(matrix, translation(item.x, item.y)), item.appearance));
  });
  return { kind: "stamp", bounds: atOrigin(page), items: [...page.items, ...values] };
}

/** A tile's part of a page, in its place on the sheet. */
export function placeTile({ window, overlap }: Tiling, { column, row }: Tile, page: Stamp): FrameItem {
  const moved = translation(window.x - column * (window.width - overlap), window.y - row * (window.height - overlap));
  return clipped(rectPath(window), [group(moved, [page])]);
}

/** A line down the middle of each overlap. Both sheets of a join have it at the same place of the page. */
export function trimLines({ window, overlap, columns, rows }: Tiling, { column, row }: Tile): FrameItem[] {
  const { x, y, width, height } = window;
  const upright = [column > 0 && x + overlap / 2, column < columns - 1 && x + width - overlap / 2];
  const level = [row > 0 && y + overlap / 2, row < rows - 1 && y + height - overlap / 2];
  const path = [
    ...upright.flatMap((at) => (at === false ? [] : linePath(at, y, at, y + height))),
    ...level.flatMap((at) => (at === false ? [] : linePath(x, at, x + width, at))),
  ];
  // The white line beneath keeps the dashes in sight on a dark picture.
  return path.length === 0
    ? []
    : [stroked(path, { colour: "#ffffff", width: TRIM_LINE.width }), stroked(path, TRIM_LINE)];
}
