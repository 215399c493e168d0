// One line of a paragraph: how tall it is, and how it is drawn.
import type { Place } from "../../base/problem.ts";
import { type FrameItem, filled, type GlyphRun, type Tag, type Trace } from "../frame/frame.ts";
import { rectPath } from "../frame/path.ts";
import type { Element } from "../markup/element.ts";
import { resolve } from "../markup/values.ts";
import { visualOrder } from "../text/direction.ts";
import { capHeightOf, cutRun } from "../text/fonts.ts";
import { placeArt } from "./art.ts";
import { inkOf, sizeAt, type TextStyle } from "./style.ts";
import type { InlinePiece, Span, WordChunk } from "./words.ts";

/** What all the lines of a paragraph share. */
export interface LineSettings {
  readonly style: TextStyle;
  readonly width: number;
  readonly scale: number;
  /** Its spaces do not grow, even in justified text. */
  readonly ragged?: boolean;
  /** The height and baseline of an empty line. No line is smaller. */
  readonly emptyLine: LineMetrics;
}

/** Where a paragraph stands in the reading order, and where it was written. */
export interface TextSource {
  readonly tag: Tag | null;
  readonly place: Place;
  readonly trace?: Trace;
}

export interface LineMetrics {
  readonly height: number;
  readonly baseline: number;
}

export interface TextLine extends LineMetrics {
  /** The anchors and footnotes among its words. */
  readonly marks: readonly Element[];
  /** It ends in the middle of a word. */
  readonly hyphenated: boolean;
  draw(items: FrameItem[], x: number, y: number, from: TextSource): void;
}

/** In ems. A line whose spaces would have to grow by more than this is left ragged. */
const MAX_WORD_SPACING = 1;
const NO_MARKS: readonly Element[] = [];

/** Capitals are centred in the line, so that a label or a number sits in the middle of its box in any font. */
export function metricsOf({ style, typeface }: Pick<Span, "style" | "typeface">, scale: number): LineMetrics {
  const size = sizeAt(style, scale);
  const height = resolve(style.lineHeight, size);
  return { height, baseline: (height + capHeightOf(typeface.font) * size) / 2 };
}

export function widthOf(piece: InlinePiece, scale: number): number {
  const { style } = piece.span;
  const size = sizeAt(style, scale);
  return "run" in piece ? piece.run.width * size + piece.run.glyphs.length * resolve(style.letterSpacing, size) : size;
}

/** The space or hyphen that may follow a chunk. */
export function markAfter({ after, span }: WordChunk): InlinePiece | null {
  if (after === "space") return { span, run: span.typeface.space };
  return after === "hyphen" ? { span, run: span.typeface.hyphen } : null;
}

function isSpace(piece: InlinePiece): boolean {
  return "run" in piece && piece.run === piece.span.typeface.space;
}

/** Neighbouring pieces of one span and font, which are drawn as one item. */
interface TextStretch {
  readonly first: InlinePiece;
  readonly runs: GlyphRun[];
  width: number;
  spaces: number;
}

function drawStretch(
  { first, runs, width }: TextStretch,
  scale: number,
  wordSpacing: number,
  items: FrameItem[],
  x: number,
  baseline: number,
  source: TextSource,
): void {
  const { style, link, rise, typeface } = first.span;
  const size = sizeAt(style, scale);
  const y = baseline - (rise && (rise * size) / style.size);
  if (style.highlight)
    items.push(filled(rectPath({ x, y: y - size * 0.85, width, height: size * 1.1 }), inkOf(style.highlight, style)));
  if ("icon" in first) {
    const top = y - (size * (1 + capHeightOf(typeface.font))) / 2;
    items.push(placeArt(first.icon, { x, y: top, width, height: size }, style.colour, source.place));
  } else {
    const letterSpacing = resolve(style.letterSpacing, size);
    items.push({
      kind: "text",
      x,
      y,
      runs,
      size,
      colour: style.colour,
      width,
      letterSpacing,
      wordSpacing,
      tag: source.tag,
      place: source.place,
      trace: source.trace,
    });
  }
  if (style.decoration !== "none") {
    const top = y + size * (style.decoration === "underline" ? 0.12 : -0.3);
    items.push(filled(rectPath({ x, y: top, width, height: size * 0.05 }), style.colour));
  }
  if (link !== null) items.push({ kind: "link", x, y: y - size * 0.85, width, height: size * 1.1, target: link });
}

function continues(previous: InlinePiece, next: InlinePiece): boolean {
  return previous.span === next.span && "run" in previous && "run" in next && previous.run.font === next.run.font;
}

function runsRightToLeft(piece: InlinePiece): boolean {
  return "run" in piece && piece.run.rightToLeft;
}

/** Puts a line's pieces in the order in which they stand. Right-to-left letters were reversed when they were shaped. */
function leftToRight(typed: readonly InlinePiece[]): readonly InlinePiece[] {
  const textOf = (piece: InlinePiece): string => ("run" in piece ? piece.run.text : "");

  // A bracket or a comma may belong with the words beside it rather than with its own.
  const pieces = typed.flatMap((piece): InlinePiece[] => {
    if (!("run" in piece) || piece.run.rightToLeft) return [piece];
    const offsets = Array.from({ length: piece.run.text.length - 1 }, (_, index) => index + 1);
    return cutRun(piece.run, offsets).map((run) => ({ span: piece.span, run }));
  });
  return visualOrder(pieces.map(textOf)).map(({ index, mirrored }) => {
    const piece = pieces[index] as InlinePiece;
    const run = mirrored && piece.span.typeface.word(mirrored, false).syllables[0]?.runs[0];
    return run ? { span: piece.span, run } : piece;
  });
}

function stretchesOf(chunks: readonly WordChunk[], scale: number): TextStretch[] {
  const typed: InlinePiece[] = [];
  for (let index = 0; index < chunks.length; index++) {
    const chunk = chunks[index] as WordChunk;
    for (let at = 0; at < chunk.pieces.length; at++) typed.push(chunk.pieces[at] as InlinePiece);
    if (chunk.after === (index === chunks.length - 1 ? "hyphen" : "space")) typed.push(markAfter(chunk) as InlinePiece);
  }
  const pieces = typed.some(runsRightToLeft) ? leftToRight(typed) : typed;
  const stretches: TextStretch[] = [];
  let last: TextStretch | undefined;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index] as InlinePiece;
    if (!last || !continues(last.first, piece)) {
      last = { first: piece, runs: [], width: 0, spaces: 0 };
      stretches.push(last);
    }
    if ("run" in piece) last.runs.push(piece.run);
    if (isSpace(piece)) last.spaces++;
    last.width += widthOf(piece, scale);
  }
  return stretches;
}

export function lineOf(
  chunks: readonly WordChunk[],
  { style, width, scale, emptyLine, ragged }: LineSettings,
  indent: number,
  closing: boolean,
): TextLine {
  const stretches = stretchesOf(chunks, scale);
  let above = emptyLine.baseline;
  let below = emptyLine.height - emptyLine.baseline;
  let spare = width - indent;
  let spaces = 0;
  for (const stretch of stretches) {
    spare -= stretch.width;
    spaces += stretch.spaces;
    if (stretch.first.span.style.size <= style.size) continue;
    const metrics = metricsOf(stretch.first.span, scale);
    above = Math.max(above, metrics.baseline);
    below = Math.max(below, metrics.height - metrics.baseline);
  }
  const justified = style.align === "justify" && spaces > 0 && (!(closing || ragged) || spare < 0);
  const wordSpacing = justified && spare / spaces <= MAX_WORD_SPACING * style.size ? spare / spaces : 0;
  for (const stretch of stretches) stretch.width += stretch.spaces * wordSpacing;
  // The spacing after the last letter is left out when a line is centred.
  spare += resolve(style.letterSpacing, sizeAt(style, scale));
  const start = indent + (style.align === "center" ? spare / 2 : style.align === "right" ? spare : 0);
  const marks = chunks.some((chunk) => chunk.marks) ? chunks.flatMap((chunk) => chunk.marks ?? []) : NO_MARKS;
  const endsWithHyphen = stretches.at(-1)?.runs.at(-1)?.text.endsWith("-") === true;
  return {
    height: above + below,
    baseline: above,
    marks,
    hyphenated: !closing && (chunks.at(-1)?.after === "hyphen" || endsWithHyphen),
    draw(items, x, y, from) {
      if (marks !== NO_MARKS)
        for (const { tag, props } of marks)
          if (tag === "anchor" && props.id) items.push({ kind: "anchor", x, y, id: props.id, bookmark: null });
      let left = x + start;
      for (const stretch of stretches) {
        drawStretch(stretch, scale, wordSpacing, items, left, y + above, from);
        left += stretch.width;
      }
    },
  };
}
