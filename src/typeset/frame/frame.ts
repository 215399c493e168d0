import type { Font } from "fontkit";
import type { Place } from "../../base/problem.ts";
import { compose, IDENTITY, type Matrix, type Point, type Rect } from "./geometry.ts";
import type { VectorPath } from "./path.ts";
import type { Size } from "./units.ts";

/** `#rrggbb`. */
export type Colour = string;

export const BLACK: Colour = "#000000";
export const WHITE: Colour = "#ffffff";

/** A finished drawing: a size and what is placed in it, back to front. */
export interface Frame extends Size {
  readonly items: readonly FrameItem[];
}

export type FrameItem = Group | Stamp | Shape | Text | Picture | Link | Anchor | FormField;

/** A node of the reading order, such as a paragraph or a table cell. */
export interface Tag {
  readonly role: string;
  readonly alt?: string;
  /** How many columns a table cell takes. */
  readonly columns?: number;
  readonly parent: Tag | null;
}

export interface Group {
  readonly kind: "group";
  readonly matrix: Matrix;
  /** In the group's own coordinates. */
  readonly clip?: VectorPath;
  readonly clipEvenOdd?: boolean;
  readonly tag?: Tag | null;
  readonly items: readonly FrameItem[];
}

/** A frame that is likely to recur, so that a file holds it once. Nothing outside `bounds` shows. */
export interface Stamp {
  readonly kind: "stamp";
  readonly bounds: Rect;
  readonly items: readonly FrameItem[];
}

export interface Stroke {
  readonly colour: Colour;
  readonly width: number;
  readonly dash?: readonly number[];
  readonly dashOffset?: number;
  readonly miterLimit?: number;
  readonly cap?: "butt" | "round" | "square";
  readonly join?: "miter" | "round" | "bevel";
}

export interface Shape {
  readonly kind: "shape";
  readonly path: VectorPath;
  readonly fill: Colour | null;
  readonly stroke: Stroke | null;
  readonly evenOdd?: boolean;
}

/** Distances are in ems. */
export interface Glyph {
  readonly id: number;
  readonly text: string;
  /** The font's own advance, and the advance after kerning. */
  readonly width: number;
  readonly advance: number;
  readonly offsetX: number;
  readonly offsetY: number;
}

/** A shaped word, part of a word or space in one font: the unit of both measuring and drawing. */
export interface GlyphRun {
  readonly font: Font;
  readonly text: string;
  readonly glyphs: readonly Glyph[];
  /** In ems. */
  readonly width: number;
  /** Whether a glyph of it, such as an accent, is moved off the baseline. */
  readonly raised: boolean;
  readonly rightToLeft: boolean;
}

/** The keys that lead to a value in a template's data. For one of the `@` values the first is its name, as in "@with". */
export type FieldPath = readonly (string | number)[];

/**
 * Finds the field that most of a text was printed from or, given a `part` such as one character, the field that
 * printed that part. Null when the words are the template's own. It is slow, and only for reporting a problem.
 */
export type Trace = (part?: string) => FieldPath | null;

/** Runs of one font, size and colour along a baseline that starts at x, y. */
export interface Text extends Point {
  readonly kind: "text";
  readonly runs: readonly GlyphRun[];
  readonly size: number;
  readonly colour: Colour;
  readonly width: number;
  /** Points added after each glyph, and after each space. */
  readonly letterSpacing: number;
  readonly wordSpacing: number;
  readonly tag: Tag | null;
  readonly place: Place;
  readonly trace?: Trace;
}

/** A picture in pixels. Its width and height are as stored, before any turn that the camera noted. */
export interface Raster extends Size {
  /** The file itself, where a PDF can hold it as it is. */
  readonly jpeg: { readonly bytes: Uint8Array; readonly channels: number } | null;
  /** Red, green, blue and alpha, row by row. Decoded anew on each call, so that a book's pictures are never all held. */
  pixels(): Uint8Array;
  /** It was saved as photographs are, with some loss, and may be stored that way again. */
  readonly isLossy?: boolean;
  /** Part of a drawing has no resolution of its own, and is drawn with as many pixels as it needs. */
  readonly drawAt?: (size: Size) => Uint8Array;
}

/** A raster filling the rectangle from the origin to its width and height in pixels. */
export interface Picture {
  readonly kind: "picture";
  readonly raster: Raster;
  readonly place: Place;
}

export interface Link extends Rect {
  readonly kind: "link";
  /** A web address, or `#anchor`. */
  readonly target: string;
}

export interface Anchor extends Point {
  readonly kind: "anchor";
  readonly id: string;
  readonly bookmark: { readonly title: string; readonly level: number } | null;
}

/** A form field. `appearance` draws its value (for a check box, its tick) relative to its corner. */
export interface FormField extends Rect {
  readonly kind: "field";
  readonly name: string;
  readonly value: string | boolean;
  readonly multiline: boolean;
  readonly fontSize: number;
  readonly align: "left" | "center" | "right";
  readonly appearance: readonly FrameItem[];
}

/** One page of a PDF. */
export interface Page extends Frame {
  /** How far the page reaches past its trim on each side. */
  readonly bleed?: number;
  /** The side at the spine, for a shop that wants no bleed there. */
  readonly bound?: "left" | "right";
  /** It is the first page of one item, such as a character, and so belongs on the front of a sheet. */
  readonly opens?: boolean;
}

export function group(matrix: Matrix, items: readonly FrameItem[]): Group {
  return { kind: "group", matrix, items };
}

export function clipped(clip: VectorPath, items: readonly FrameItem[]): Group {
  return { kind: "group", matrix: IDENTITY, items, clip };
}

export function stroked(path: VectorPath, stroke: Stroke): Shape {
  return { kind: "shape", path, fill: null, stroke };
}

export function filled(path: VectorPath, fill: Colour): Shape {
  return { kind: "shape", path, fill, stroke: null };
}

/** Visits every item that is not a group or a stamp, with the matrix that takes it to the page. */
export function visitItems(
  items: readonly FrameItem[],
  visit: (item: Exclude<FrameItem, Group | Stamp>, matrix: Matrix) => void,
  matrix: Matrix = IDENTITY,
): void {
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as FrameItem;
    if (item.kind === "group") visitItems(item.items, visit, compose(matrix, item.matrix));
    else if (item.kind === "stamp") visitItems(item.items, visit, matrix);
    else visit(item, matrix);
  }
}
