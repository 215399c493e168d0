// Saddle-stitched booklets and one-sheet mini zines.
import { BLACK, clipped, type Frame, type FrameItem, group, type Page, stroked } from "../frame/frame.ts";
import { about, atOrigin, centreOf, IDENTITY, type Point, translation } from "../frame/geometry.ts";
import { linePath, rectPath } from "../frame/path.ts";
import { fitsIn, type Size } from "../frame/units.ts";
import { placeFace } from "./cards.ts";
import { type Flip, flipsVertically } from "./grid.ts";
import { cutMarks } from "./marks.ts";
import { turned } from "./sizes.ts";

/** A page that is drawn when it is asked for. */
export type LazyPage = () => Frame;

export interface BookletOptions {
  /** Landscape. */
  readonly sheet: Size;
  readonly trim: Size;
  readonly flip: Flip;
  /** All the fronts, then all the backs. */
  readonly manual: boolean;
  /** The paper's thickness. */
  readonly creep: number;
  readonly backOffset: Point;
}

type PagePair = readonly [left: number, right: number];

/** Room round a spread beyond which the sheet is to be trimmed. */
const MIN_TRIM_MARGIN = 6;

/** The page numbers, from 1, on the front and back of each sheet. The outermost sheet is first. */
function saddleStitch(pages: number): { front: PagePair; back: PagePair }[] {
  return Array.from({ length: pages / 4 }, (_, k) => ({
    front: [pages - 2 * k, 2 * k + 1],
    back: [2 * k + 2, pages - 2 * k - 1],
  }));
}

export function spreadFits(trim: Size, sheet: Size): boolean {
  return fitsIn({ width: 2 * trim.width, height: trim.height }, sheet);
}

/** `pages` is a multiple of four. */
export function* bookletSheets(pages: readonly LazyPage[], options: BookletOptions): Generator<Page> {
  const { sheet, trim, flip, manual, creep, backOffset } = options;
  const spine = sheet.width / 2;
  const y = (sheet.height - trim.height) / 2;

  const side = (spread: PagePair, k: number): FrameItem[] =>
    spread.map((number, right) => {
      const place = { x: spine - (right ? 0 : trim.width), y, ...trim };
      const page = placeFace((pages[number - 1] as LazyPage)(), { x: place.x + (right ? -k : k) * creep, y }, 0);
      // What creep moves past the spine must not print on the facing page.
      return clipped(rectPath(place), [page]);
    });

  const whole = { x: spine - trim.width, y, width: 2 * trim.width, height: trim.height };
  const marks = Math.max(whole.x, y) > MIN_TRIM_MARGIN ? [cutMarks([whole], MIN_TRIM_MARGIN)] : [];
  const turn = flipsVertically(sheet, flip) ? about(centreOf(atOrigin(sheet)), [-1, 0, 0, -1, 0, 0]) : IDENTITY;
  const plan = saddleStitch(pages.length);
  const backOf = ({ back }: (typeof plan)[number], k: number): Page => ({
    ...sheet,
    items: [group(translation(backOffset.x, backOffset.y), [group(turn, side(back, k))])],
  });

  for (const [k, spreads] of plan.entries()) {
    yield { ...sheet, items: [...side(spreads.front, k), ...marks] };
    if (!manual) yield backOf(spreads, k);
  }
  if (manual) for (const [k, spreads] of plan.entries()) yield backOf(spreads, k);
}

/** The pages of a mini zine, row by row. The top row is upside down. */
const PANELS = [5, 4, 3, 2, 6, 7, 8, 1];
export const MINI_PAGES = PANELS.length;

/** An eighth of the whole sheet. Scaling the sheet to its margins would move the folds. */
export function miniPanel(paper: Size): Size {
  const { width, height } = turned(paper, "landscape");
  return { width: width / 4, height: height / 2 };
}

export function miniSheet(pages: readonly LazyPage[], paper: Size): Page {
  const { width, height } = miniPanel(paper);
  const panels = PANELS.map((number, index) =>
    placeFace((pages[number - 1] as LazyPage)(), { x: (index % 4) * width, y: index < 4 ? 0 : height }, 0, index < 4),
  );
  const slit = stroked(linePath(width, height, 3 * width, height), { colour: BLACK, width: 0.4, dash: [4, 3] });
  return { ...turned(paper, "landscape"), items: [...panels, slit] };
}
