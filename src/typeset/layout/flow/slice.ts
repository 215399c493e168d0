// The pieces of a flow between which a column may end, and how they follow one another.
import { type Element, findElement, isElement } from "../../markup/element.ts";
import type { Props } from "../../markup/vocabulary.ts";
import type { Canvas, LayoutProblem, MeasuredBox } from "../block.ts";
import type { BoxDecoration } from "./decoration.ts";

export type Break = NonNullable<Props["break-before"]>;

export interface Slice {
  readonly element: Element;
  readonly height: number;
  readonly baseline: number | null;
  /** Space above it, dropped at the top of a column. */
  readonly before: number;
  /** A column should not end after it. */
  readonly keep: boolean;
  /** Whether drawing it may give an anchor. */
  readonly anchored: boolean;
  readonly breakBefore: Break;
  /** The rows that are repeated above it when it opens a column. */
  readonly headers: readonly Slice[];
  /** The framed boxes that it lies in, the outermost first. */
  readonly decorations: readonly BoxDecoration[];
  /** The footnotes that belong on its page. */
  readonly notes?: readonly Element[];
  /** Set if it was narrowed to lie beside a float: how far in from the left it then starts. */
  readonly indent?: number;
  /** Where it does not fit, what follows it may go first. */
  readonly movable?: boolean;
  /** It goes along when the slice above it moves, as a key does with its picture. */
  readonly attached?: boolean;
  /** The float that it is or follows, directly in a flow. */
  readonly wraps?: Element;
  /** For that float: all the slices that it `wraps`, measured again with the float one paragraph further down. */
  readonly postponed?: () => readonly Slice[];
  /** It takes no room, and only marks the place of an element that has a page or a spread to itself. */
  readonly plate?: boolean;
  draw(canvas: Canvas, x: number, y: number): void;
}

/** Slices with the space that they want below them. */
export interface Sliced {
  readonly slices: readonly Slice[];
  readonly after: number;
  /** A break that falls on whatever comes next. */
  readonly breakAfter?: Break;
}

const NONE = [] as const;
const STRENGTH: Readonly<Record<Break, number>> = { auto: 0, column: 1, page: 2, left: 3, right: 3 };

export function startsPage({ breakBefore }: Slice): boolean {
  return STRENGTH[breakBefore] >= STRENGTH.page;
}

/** Two breaks in one place are one break. Of two sides, the one that was asked for first holds. */
function stronger(first: Break = "auto", second: Break = "auto"): Break {
  return STRENGTH[second] > STRENGTH[first] ? second : first;
}

/** `first`, with the space and the break that it gets from what it follows. A gap is added to the larger margin. */
export function following(previous: Sliced, first: Slice, gap: number): Slice {
  const breakBefore = stronger(previous.breakAfter, first.breakBefore);
  if (first.plate) return { ...first, breakBefore, keep: previous.slices.at(-1)?.keep ?? false };
  return { ...first, breakBefore, before: gap + Math.max(previous.after, first.before) };
}

export function joined(parts: readonly Sliced[], gap: number): Sliced {
  const slices: Slice[] = [];
  let previous: Sliced = { slices: [], after: 0 };
  for (const part of parts) {
    const [first, ...rest] = part.slices;
    if (first) slices.push(following(previous, first, slices.length === 0 ? 0 : gap));
    for (const slice of rest) slices.push(slice);
    if (!first) previous = { ...previous, breakAfter: stronger(previous.breakAfter, part.breakAfter) };
    else previous = first.plate && rest.length === 0 ? { ...previous, breakAfter: part.breakAfter } : part;
  }
  return { ...previous, slices };
}

export function isAnchor({ props }: Element): boolean {
  return props.id !== undefined || props.bookmark !== undefined;
}

export function holdsAnchor(element: Element): boolean {
  return findElement(element, isAnchor) !== null;
}

export function isNote({ tag }: Element): boolean {
  return tag === "note";
}

/** The footnotes of an element's own text, without those that they hold in turn. */
function notesIn(element: Element): Element[] {
  return element.children.filter(isElement).flatMap((child) => (isNote(child) ? [child] : notesIn(child)));
}

export function isPlate({ props }: Element): boolean {
  return props.float === "page" || props.float === "spread";
}

export function sliceOf(element: Element, size: Omit<MeasuredBox, "draw">, draw: Slice["draw"], keep = false): Slice {
  return {
    element,
    height: size.height,
    baseline: size.baseline,
    keep,
    draw,
    before: 0,
    anchored: false,
    breakBefore: "auto",
    headers: NONE,
    decorations: NONE,
    notes: NONE,
  };
}

/** A slice that is the whole of an element, with every anchor and footnote in it. */
export function wholeSlice(element: Element, size: Omit<MeasuredBox, "draw">, draw: Slice["draw"]): Slice {
  const notes = notesIn(element);
  return { ...sliceOf(element, size, draw), anchored: holdsAnchor(element), notes };
}

/** A slice of no height that reports problems when it is drawn. */
export function problemSlice(element: Element, problems: readonly LayoutProblem[], keep: boolean): Slice {
  return sliceOf(element, { height: 0, baseline: null }, (canvas) => void canvas.problems.push(...problems), keep);
}

export function shifted(slice: Slice, by: number): Slice {
  if (by === 0) return slice;
  return {
    ...slice,
    headers: slice.headers.map((header) => shifted(header, by)),
    decorations: slice.decorations.map((decoration) => ({ ...decoration, left: decoration.left + by })),
    draw: (canvas, x, y) => slice.draw(canvas, x + by, y),
  };
}
