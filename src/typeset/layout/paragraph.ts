import { memoize } from "../../base/memoize.ts";
import { error } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import type { FieldPath, FrameItem } from "../frame/frame.ts";
import { linePath } from "../frame/path.ts";
import { rounded, TOLERANCE } from "../frame/units.ts";
import { type Element, textOf } from "../markup/element.ts";
import { resolve } from "../markup/values.ts";
import {
  breakEvenly,
  breakGreedily,
  breakWhole,
  type Chunk,
  hyphenAfter,
  type LineEnds,
  type Shortening,
} from "../text/lines.ts";
import {
  type BoxLayout,
  DOES_NOT_FIT,
  type Extent,
  type LayoutProblem,
  type LayoutScope,
  tagged,
  tooLongBy,
} from "./block.ts";
import { drawBorder } from "./edges.ts";
import { type LineMetrics, lineOf, markAfter, metricsOf, type TextLine, type TextSource, widthOf } from "./line.ts";
import { sizeAt, type TextStyle, typefaceOf } from "./style.ts";
import { type InlinePiece, type WordChunk, wordsOf } from "./words.ts";

interface Paragraph {
  readonly lines: readonly TextLine[];
  /** How many of them lie beside its obstacle. */
  readonly narrowed: number;
  readonly emptyLine: LineMetrics;
  readonly problems: readonly LayoutProblem[];
}

/** The room that a float takes from the top of a paragraph, at one side or the other. */
export interface Obstacle {
  readonly left: number;
  readonly right: number;
  readonly height: number;
}

/** What is known of a text in one style: its words, and its last extent and lines. */
interface MeasuredText {
  readonly style: TextStyle;
  readonly words: ReturnType<typeof wordsOf>;
  extent: (Extent & { readonly scale: number }) | null;
  lines: { width: number; textScale: number; props: Element["props"]; paragraph: Paragraph } | null;
}

declare module "./block.ts" {
  interface LayoutResources {
    /** A card is measured more than once, so its texts are kept until it is drawn. */
    readonly texts?: Map<Element, MeasuredText>;
  }
}

const shortTexts = new WeakMap<TextStyle, Map<string, MeasuredText>>();
const MAX_CACHED_LENGTH = 60;
const MAX_CACHED = 300;
const SMALLEST_SCALE = 0.04;
const SHRINK_STEP = 0.97;
/** Lines beside a float that are shorter than this have too few spaces to be justified evenly. */
const MIN_JUSTIFIED_EMS = 17;

function sized(chunks: readonly WordChunk[], scale: number): Chunk[] {
  return chunks.map((chunk) => {
    const { pieces, after } = chunk;
    const mark = markAfter(chunk);
    let width = 0;
    for (let index = 0; index < pieces.length; index++) width += widthOf(pieces[index] as InlinePiece, scale);
    return { width, after, extra: mark ? widthOf(mark, scale) : 0 };
  });
}

function breakLines(chunks: readonly Chunk[], width: number, style: TextStyle, taken: Shortening): LineEnds {
  const breaker = style.align === "justify" ? breakWhole : style.balance ? breakEvenly : breakGreedily;
  return breaker(chunks, width, (line) => taken(line) + (line === 0 ? style.indent : 0));
}

function startingScale({ style, textScale }: LayoutScope): number {
  return style.fit === "shrink" ? textScale : 1;
}

function textOfChunk(chunk: WordChunk | undefined): string {
  return chunk?.pieces.map((piece) => ("run" in piece ? piece.run.text : "")).join("") ?? "";
}

/** Breaks an element's text into lines, shrinking it until its longest word and its number of lines fit. */
export function layOutParagraph(
  element: Element,
  width: number,
  scope: LayoutScope,
  obstacle: Obstacle | null = null,
  words = wordsOf(element, scope),
): Paragraph {
  const { style } = scope;
  const maxLines = element.props["max-lines"] ?? (style.whiteSpace === "nowrap" ? 1 : Infinity);
  const problems = [...words.problems];
  let scale = startingScale(scope);
  let ends: LineEnds;
  let narrowed = 0;
  const taken: Shortening = (line) => (obstacle && line < narrowed ? obstacle.left + obstacle.right : 0);
  for (; ; scale *= SHRINK_STEP) {
    if (obstacle) narrowed = Math.ceil((obstacle.height - TOLERANCE) / resolve(style.lineHeight, sizeAt(style, scale)));
    const chunks = sized(words.chunks, scale);
    const tooWide = chunks.findIndex(
      (chunk, index) => chunk.width + hyphenAfter(chunk) + (index === 0 ? style.indent : 0) > width + TOLERANCE,
    );
    ends = breakLines(chunks, width, style, taken);
    if (tooWide < 0 && ends.length <= maxLines) break;
    const styles = words.chunks.flatMap((chunk) => chunk.pieces.map((piece) => piece.span.style));
    if (scale > SMALLEST_SCALE && styles.some((each) => sizeAt(each, scale) > sizeAt(each, 0))) continue;
    const word = textOfChunk(words.chunks[tooWide]);
    const cause =
      tooWide < 0
        ? `the text needs more than ${counted(maxLines, "line")}, and is ${tooLongBy(
            words.chunks
              .slice(ends[maxLines - 1])
              .map(textOfChunk)
              .join(" ").length,
          )}`
        : `"${word.slice(0, 60)}" is wider than the room that it has, and is ${tooLongBy(Math.ceil(word.length * (1 - width / (chunks[tooWide]?.width ?? Infinity))))}`;
    const message = `${cause}, even at ${rounded(sizeAt(style, scale))}pt`;
    const problem = error(element.place, message, "shorten the text, or give it more room");
    const field = (): FieldPath | null => (word ? element.trace?.(word) : null) ?? element.trace?.() ?? null;
    problems.push({ ...problem, code: DOES_NOT_FIT, text: textOf(element), field });
    break;
  }
  const typeface =
    words.chunks[0]?.span.style === style
      ? words.chunks[0].span.typeface
      : typefaceOf(style, scope.resources.typefaces);
  const metrics = metricsOf({ style, typeface }, scale);
  // On ruled lines the text sits on its rule, not midway between two.
  const emptyLine = element.props["line-rule"]
    ? { ...metrics, baseline: Math.max(metrics.baseline, metrics.height - 0.36 * sizeAt(style, scale)) }
    : metrics;
  const settings = { style, width, scale, emptyLine };
  const lines = ends.map((end, index) => {
    const chunks = words.chunks.slice(ends[index - 1] ?? 0, end);
    const closing = end === words.chunks.length || chunks.at(-1)?.after === "line";
    const indent = index === 0 ? style.indent : 0;
    if (!obstacle || index >= narrowed) return lineOf(chunks, settings, indent, closing);
    const ragged = width - taken(index) < MIN_JUSTIFIED_EMS * style.size;
    return lineOf(chunks, { ...settings, width: width - obstacle.right, ragged }, obstacle.left + indent, closing);
  });
  return { lines, narrowed, emptyLine, problems };
}

/** Labels and numbers recur on every card, so a short plain text is kept for as long as its style is. */
function measuredText(element: Element, scope: LayoutScope): MeasuredText {
  const { style, resources } = scope;
  const text = element.children[0];
  const isShort = element.children.length === 1 && typeof text === "string" && text.length <= MAX_CACHED_LENGTH;
  const short = isShort ? (shortTexts.get(style) ?? memoize(shortTexts, style, () => new Map())) : null;
  const known: MeasuredText | undefined = short?.get(text) ?? resources.texts?.get(element);
  if (known?.style === style) return known;
  const made = { style, words: wordsOf(element, scope), extent: null, lines: null };
  if (short && short.size < MAX_CACHED && made.words.problems.length === 0) short.set(text, made);
  else resources.texts?.set(element, made);
  return made;
}

export function paragraphOf(element: Element, width: number, scope: LayoutScope): Paragraph {
  const known = measuredText(element, scope);
  const { lines } = known;
  if (lines?.width === width && lines.textScale === scope.textScale && lines.props === element.props)
    return lines.paragraph;
  const paragraph = layOutParagraph(element, width, scope, null, known.words);
  if (paragraph.problems.length === 0)
    known.lines = { width, textScale: scope.textScale, props: element.props, paragraph };
  return paragraph;
}

export function sourceOf({ tag, props: { level }, place, trace }: Element, scope: LayoutScope): TextSource {
  return { place, trace, tag: tag === "text" ? tagged(scope, level ? `H${Math.min(level, 6)}` : "P") : scope.tag };
}

function extent(element: Element, scope: LayoutScope): Extent {
  const known = measuredText(element, scope);
  const scale = startingScale(scope);
  if (known.extent?.scale === scale) return known.extent;
  let min = 0;
  let max = 0;
  let line = scope.style.indent;
  for (const chunk of sized(known.words.chunks, scale)) {
    min = Math.max(min, chunk.width + hyphenAfter(chunk));
    max = Math.max(max, line + chunk.width);
    line = chunk.after === "line" ? 0 : line + chunk.width + (chunk.after === "space" ? chunk.extra : 0);
  }
  known.extent = { min: scope.style.whiteSpace === "nowrap" ? max : min, max: Math.max(min, max), scale };
  return known.extent;
}

/** The share of a box's spare height that lies above its text. */
export function loweringOf({ "vertical-align": align }: Element["props"]): number {
  return align === "bottom" ? 1 : align === "middle" ? 0.5 : 0;
}

export const paragraph = {
  extent,
  block(element, { width }, scope) {
    const { props } = element;
    const { lines, emptyLine, problems } = paragraphOf(element, width, scope);
    const written = lines.reduce((total, line) => total + line.height, 0);
    const needed = Math.max(written, (props.lines ?? 1) * emptyLine.height);
    const from = sourceOf(element, scope);
    const lowering = loweringOf(props);
    return {
      height: needed,
      baseline: (lines[0] ?? emptyLine).baseline,
      draw(canvas, x, y, height) {
        const rule = props["line-rule"];
        for (let at = emptyLine.height; rule && at <= height + TOLERANCE; at += Math.max(1, emptyLine.height)) {
          drawBorder(rule, scope.style, canvas.items, (inward) =>
            linePath(x, y + at - inward, x + width, y + at - inward),
          );
        }
        const asField = element.tag === "field" && scope.resources.fillable;
        const items: FrameItem[] = asField ? [] : canvas.items;
        let top = (asField ? 0 : y) + (height - needed) * lowering;
        for (let index = 0; index < lines.length; index++) {
          const line = lines[index] as TextLine;
          line.draw(items, asField ? 0 : x, top, from);
          top += line.height;
        }
        if (problems.length > 0) for (const problem of problems) canvas.problems.push(problem);
        if (!asField) return;
        const { align, size } = scope.style;
        const spaces = scope.style.whiteSpace === "pre-line" ? /[ \t]+/g : /[ \t\r\n]+/g;
        const value = textOf(element).replace(spaces, " ").trim();
        const multiline = lines.length > 1 || (lowering === 0 && height >= 2 * emptyLine.height - TOLERANCE);
        const look = { fontSize: size, align: align === "justify" ? "left" : align, appearance: items } as const;
        canvas.items.push({
          kind: "field",
          x,
          y,
          width,
          height,
          name: props.name ?? "field",
          value,
          multiline,
          ...look,
        });
      },
    };
  },
} satisfies BoxLayout;
