import { error } from "../../base/problem.ts";
import { type Frame, type Tag, type Trace, visitItems } from "../frame/frame.ts";
import { boundsOf, IDENTITY } from "../frame/geometry.ts";
import { type Size, TOLERANCE } from "../frame/units.ts";
import { splitIntoWords, withSpaces, writtenOut } from "../markup/cut.ts";
import { type Element, findElement, findElements, rewrite } from "../markup/element.ts";
import { capHeightOf } from "../text/fonts.ts";
import {
  type Canvas,
  type LayoutProblem,
  type LayoutResources,
  type MeasuredBox,
  measure,
  newCanvas,
} from "./block.ts";
import { rootScope } from "./box.ts";

/** A card's face or a page, and what went wrong on it. */
export interface DrawnFrame {
  readonly frame: Frame;
  readonly problems: readonly LayoutProblem[];
}

/** The root of every reading order. */
export const DOCUMENT_TAG = { role: "Document", parent: null } as const;

/** Letters have this much white round them, in points. */
const SIDE_BEARING = 0.5;

/**
 * Pins, negative margins and turns can take text off the paper although every box has room for what is in it. Text in
 * the bleed is still printed, and is reported by the print shop checks.
 */
function textOffTheEdge({ items, trim, bleed }: Canvas): LayoutProblem[] {
  const problems: LayoutProblem[] = [];
  visitItems(items, (item, matrix) => {
    if (item.kind !== "text" || !item.runs[0]) return;
    const capitals = item.size * capHeightOf(item.runs[0].font);
    const letters = { x: item.x, y: item.y - capitals, width: item.width - item.letterSpacing, height: capitals };
    const { x, y, width, height } = matrix === IDENTITY ? letters : boundsOf(letters, matrix);
    if (Math.min(x, y, trim.width - x - width, trim.height - y - height) >= -bleed - SIDE_BEARING) return;
    const problem = error(item.place, "this text runs off the edge", "shorten it, or move it further in");
    problems.push({ ...problem, text: item.runs.map(({ text }) => text).join(""), field: item.trace });
  });
  return problems;
}

/** `tag` is the root of its reading order, if it has one. `measured` spares measuring a root that is known to fit. */
export function drawRoot(
  root: Element,
  trim: Size,
  bleed: number,
  resources: LayoutResources,
  tag: Tag | null,
  measured = measure(root, trim, rootScope(resources, tag)),
): Canvas {
  const canvas = newCanvas(trim, bleed);
  measured.draw(canvas, 0, 0, trim.height);
  const note = findElement(root, (element) => element.tag === "note");
  if (note)
    canvas.problems.push(
      error(note.place, "a footnote cannot stand here", "put it in text that flows from page to page"),
    );
  if (canvas.problems.length === 0) canvas.problems.push(...textOffTheEdge(canvas));
  return canvas;
}

/** The card with as many of its optional elements as there is room for, and its measurements if it has been found to fit. */
function withRoomFor(card: Element, trim: Size, resources: LayoutResources): { card: Element; measured?: MeasuredBox } {
  const optional = findElements(card, ({ props }) => props.optional !== undefined);
  if (optional.length === 0) return { card };
  const scope = rootScope(resources, null);
  const keeping = (kept: readonly Element[]): Element =>
    rewrite(card, (element) => (optional.includes(element) && !kept.includes(element) ? null : element));
  const fitting = (tried: Element): { card: Element; measured: MeasuredBox } | null => {
    const measured = measure(tried, { width: trim.width }, scope);
    return measured.height <= trim.height + TOLERANCE ? { card: tried, measured } : null;
  };
  let best = fitting(card);
  if (best) return best;

  const kept: Element[] = [];
  for (const next of optional.toSorted((a, b) => (a.props.optional ?? 0) - (b.props.optional ?? 0))) {
    const fuller = fitting(keeping([...kept, next]));
    if (fuller) kept.push(next);
    best = fuller ?? best;
  }
  return best ?? { card: keeping([]) };
}

export function drawFace(whole: Element, trim: Size, bleed: number, shared: LayoutResources): DrawnFrame {
  const resources = Object.assign({}, shared, { texts: new Map() });
  const { card, measured } = withRoomFor(whole, trim, resources);
  const { items, problems, regions } = drawRoot(card, trim, bleed, resources, null, measured);
  if (regions.length > 0)
    problems.push(error(card.place, "a card cannot hold a <flow>", "use a <stack>, or print it as a page"));
  return { frame: { width: trim.width, height: trim.height, items }, problems };
}

/** A front, with the text that did not fit on it and the trace of that text. */
interface Continued extends DrawnFrame {
  readonly rest: ReturnType<typeof writtenOut>;
  readonly trace: Trace | undefined;
}

const CONTINUED_MARK = " …";

/**
 * Draws a front whose text is too long with as many words of its `overflow="continue"` text as fit, and gives the
 * rest. Null if it has no such text, or if even the first word does not fit.
 */
export function drawContinued(card: Element, trim: Size, bleed: number, resources: LayoutResources): Continued | null {
  const long = findElement(card, (element) => element.props.overflow === "continue");
  if (!long) return null;
  const words = splitIntoWords(long);
  let best: Continued | null = null;
  for (let min = 1, max = words.length - 1; min <= max; ) {
    const kept = Math.floor((min + max) / 2);
    const cut = { ...long, children: [...withSpaces(words.slice(0, kept)), CONTINUED_MARK] };
    const shortened = rewrite(card, (element) => (element === long ? cut : element));
    const drawn = drawFace(shortened, trim, bleed, resources);
    if (drawn.problems.some((problem) => problem.tooTall)) max = kept - 1;
    else [best, min] = [{ ...drawn, rest: writtenOut(words.slice(kept)), trace: long.trace }, kept + 1];
  }
  return best;
}
