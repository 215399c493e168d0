// Pages that are larger than the paper, made up as lettered sheets to trim and join.
import { type Place, type Result, refuse, succeed } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import { type Frame, type FrameItem, group, type Page } from "../../typeset/frame/frame.ts";
import type { Rect } from "../../typeset/frame/geometry.ts";
import { describeSize, fitsIn, INCH, rounded, type Size, sameSize, sum } from "../../typeset/frame/units.ts";
import { orientationOf, PAPER_SIZES, turned } from "../../typeset/impose/sizes.ts";
import {
  pageStamp,
  placeTile,
  planTiles,
  type Tile,
  type Tiling,
  tileCount,
  tilesOf,
  trimLines,
} from "../../typeset/impose/tiles.ts";
import type { Job } from "../recipe/job.ts";
import type { RenderContext } from "../render/context.ts";
import { drawCard } from "../render/deck.ts";
import { marginOf, paperOf } from "./paper.ts";
import type { Section } from "./section.ts";

const MAX_SHEETS = 200;

const DEFAULT_OVERLAP = INCH / 4;
/** The room for the key in a sheet's strip, along the strip and across it. */
const KEY_ROOM = { along: 72, across: 31 };
/** The smallest box of a key that holds a letter. */
const LETTERED_BOX = 7;
const OVERVIEW_SIDE = 7 * INCH;
const SIDES = [
  ["above", 0, -1],
  ["to the left", -1, 0],
  ["to the right", 1, 0],
  ["below", 0, 1],
] as const;

interface TilingKey extends Size {
  readonly cells: readonly (Rect & { readonly letter: string; readonly here: boolean })[];
  readonly lettered: boolean;
}

/** Whether a job's pages may be divided among sheets at all. */
export function mayTile({ recipe }: Job): boolean {
  return recipe.tiles !== false && recipe.for !== "screen";
}

/**
 * Whether a document of some size is divided among sheets. A size that is a standard paper's, such as tabloid, asks for
 * that paper, unless another paper is named in the same place or overrules it.
 */
export function outgrowsPaper(job: Job, size: Size): boolean {
  const upright = turned(size, "portrait");
  if (!mayTile(job) || fitsIn(upright, turned(paperOf(job), "portrait"))) return false;
  const layerOf = (key: "paper" | "size"): number => job.layers.findLastIndex(({ values }) => values[key] != null);
  return layerOf("paper") >= layerOf("size") || !Object.values(PAPER_SIZES).some((paper) => sameSize(paper, upright));
}

function tilingFor(job: Job, page: Size): Result<Tiling> {
  const { recipe } = job;
  const [paper, margin, overlap] = [paperOf(job), marginOf(job), recipe.overlap ?? DEFAULT_OVERLAP];
  // Where the recipe gives a size, its orientation is the page's and not the sheets'.
  const tiling = planTiles({ page, paper, margin, overlap, orientation: recipe.size ? null : recipe.orientation });
  if (tiling) return succeed(tiling);
  return refuse(
    job.at(recipe.overlap !== null ? "overlap" : recipe.margin !== null ? "margin" : "paper"),
    `${describeSize(paper)} paper has too little room for a margin of ${rounded(margin / INCH)} in and an overlap of ${rounded(overlap / INCH)} in`,
    "use larger paper, or a smaller margin or overlap",
  );
}

/** How pages of these sizes are each divided. A job of too many sheets is refused at `at`, with its size. */
export function tilingsFor(job: Job, pages: readonly Size[], at: Place | null): Result<Tiling[]> {
  const tilings: Tiling[] = [];
  let sheets = 0;
  for (const { width, height } of pages) {
    const tiling = tilingFor(job, { width, height });
    if (!tiling.ok) return tiling;
    tilings.push(tiling.value);
    sheets += tileCount(tiling.value);
  }
  if (sheets <= MAX_SHEETS) return succeed(tilings);
  const largest = tilings.reduce((most, tiling) => (tileCount(tiling) > tileCount(most) ? tiling : most));
  const extent = pages.length > 1 ? `has ${counted(pages.length, "page")} of up to` : "is";
  return refuse(
    at,
    `"${job.title}" ${extent} ${inInches(largest.page)} and would take ${counted(sheets, "sheet")}, over the limit of ${MAX_SHEETS}`,
    "make it smaller, print less at a time, or use larger paper; --no-tiles keeps it whole for a copy shop",
  );
}

/** The limit holds for all the tiled parts of a packet together. A part by itself has been checked already. */
export function withinSheetLimit(packet: Job, sections: readonly Section[]): Result<readonly Section[]> {
  const tiled = sections.filter(({ printing }) => printing?.isTiled);
  const sheets = sum(tiled.map(({ count }) => count ?? 0));
  if (tiled.length < 2 || sheets <= MAX_SHEETS) return succeed(sections);
  return refuse(
    packet.at("parts"),
    `the ${tiled.length} tiled parts of "${packet.title}" would take ${counted(sheets, "sheet")}, over the limit of ${MAX_SHEETS}`,
    "build some of them by themselves, or use larger paper; --no-tiles keeps them whole for a copy shop",
  );
}

function inInches({ width, height }: Size): string {
  return `${rounded(width / INCH, 1)} x ${rounded(height / INCH, 1)} in`;
}

/** The sheets as boxes, in a drawing of the page that fits `room`. */
function keyOf(tiling: Tiling, room: Size, here: Tile | null): TilingKey {
  const { page, columns, rows } = tiling;
  const scale = Math.min(room.width / page.width, room.height / page.height);
  const [width, height] = [(page.width * scale) / columns, (page.height * scale) / rows];
  const cells = tilesOf(tiling).map(({ letter, column, row }) => {
    return { letter, here: letter === here?.letter, x: column * width, y: row * height, width, height };
  });
  return { cells, width: width * columns, height: height * rows, lettered: Math.min(width, height) >= LETTERED_BOX };
}

function stripKey(tiling: Tiling, here: Tile | null): TilingKey & { readonly length: number } {
  const { along, across } = KEY_ROOM;
  const isTurned = orientationOf(tiling.sheet) === "landscape";
  const key = keyOf(tiling, isTurned ? { width: across, height: along } : { width: along, height: across }, here);
  return { ...key, length: rounded((isTurned ? key.height : key.width) + 1) };
}

function drawPart(
  context: RenderContext,
  name: string,
  data: Record<string, unknown>,
  size: Size,
): readonly FrameItem[] {
  const template = context.templates.named(name, null);
  context.report(template.problems, null);
  const subject = { name: context.job.title, data };
  return (template.ok ? drawCard(context, template.value, subject, size, 0) : null)?.items ?? [];
}

function needsOverview({ recipe }: Job, tiling: Tiling): boolean {
  return recipe.marks !== false && tileCount(tiling) > 1 && !stripKey(tiling, null).lettered;
}

function* sheetsOf(context: RenderContext, whole: Frame, tiling: Tiling, page: number, pages: number): Generator<Page> {
  const { job } = context;
  const { sheet, strip } = tiling;
  const [stamp, tiles] = [pageStamp(whole), tilesOf(tiling)];
  if (needsOverview(job, tiling)) {
    const key = keyOf(tiling, { width: OVERVIEW_SIDE, height: OVERVIEW_SIDE }, null);
    const picture = context.pictures.adopt({ ...whole, items: [stamp] });
    const data = { ...key, picture, title: job.title, size: inInches(whole), sheets: tiles.length };
    yield { ...sheet, items: drawPart(context, "tiles/key", data, sheet) };
  }
  for (const tile of tiles) {
    const neighbours = SIDES.flatMap(([side, right, down]) =>
      tiles
        .filter(({ column, row }) => column === tile.column + right && row === tile.row + down)
        .map(({ letter }) => ({ side, letter })),
    );
    const isTurned = orientationOf(sheet) === "landscape";
    const data = {
      ...tile,
      title: job.title,
      sheets: tiles.length,
      page,
      pages,
      neighbours,
      key: stripKey(tiling, tile),
      turned: isTurned,
    };
    const items = [placeTile(tiling, tile, stamp)];
    if (job.recipe.marks !== false) {
      items.push(...trimLines(tiling, tile));
      if (strip) items.push(group(strip.matrix, drawPart(context, "tiles/strip", data, strip.size)));
    }
    yield { ...sheet, items };
  }
}

function adviceFor({ recipe }: Job, tilings: readonly Tiling[]): string[] {
  const [first] = tilings.filter((tiling) => tileCount(tiling) > 1);
  if (!first) return [];
  const layout = tilings.every(({ page }) => sameSize(page, first.page))
    ? `${tilings.length > 1 ? "Each page" : "It"} is ${inInches(first.page)}, on sheets that lie ${first.columns} across and ${first.rows} down. `
    : "";
  const joining =
    recipe.marks === false
      ? `Neighbouring sheets overlap by ${rounded(first.overlap / INCH)} in.`
      : "Cut each on the dashed lines at its top and left, and tape it over its neighbours.";
  return [layout + joining, 'For a printer that takes it whole, turn off "Tile large pages" (--no-tiles).'];
}

/** Tiles are printed on one side only. The pages are all drawn here, since the sheets must be counted first. */
export function tiledSection(context: RenderContext, pages: Iterable<Frame>): Result<Section> {
  const { job } = context;
  const { recipe } = job;
  const [sizes, kept]: [Size[], Frame[]] = [[], []];
  for (const page of pages) {
    sizes.push({ width: page.width, height: page.height });
    if (kept.length < MAX_SHEETS) kept.push(page);
  }
  const planned = tilingsFor(job, sizes, job.at(recipe.size ? "size" : "copies"));
  if (!planned.ok) return planned;
  const tilings = planned.value;
  return succeed({
    title: job.title,
    audience: recipe.audience ?? "players",
    printing: { stock: recipe.stock ?? "paper", sheet: tilings[0]?.sheet ?? paperOf(job), flip: null, isTiled: true },
    holds: null,
    advice: adviceFor(job, tilings),
    count: tilings.reduce((count, tiling) => count + tileCount(tiling) + (needsOverview(job, tiling) ? 1 : 0), 0),
    *pages(): Generator<Page> {
      for (const [index, page] of kept.entries())
        yield* sheetsOf(context, page, tilings[index] as Tiling, index + 1, kept.length);
    },
  });
}
