// Turns an element's inline content into shaped chunks that do not yet have a size.
import { error } from "../../base/problem.ts";
import { unicodeName } from "../../base/words.ts";
import type { FieldPath, GlyphRun } from "../frame/frame.ts";
import { MISSING_GLYPH } from "../frame/missing-glyph.ts";
import { type Element, isElement, textOf } from "../markup/element.ts";
import type { Chunk } from "../text/lines.ts";
import type { Syllable, Typeface } from "../text/typeface.ts";
import type { Art, LayoutProblem, LayoutScope } from "./block.ts";
import { inherit, type TextStyle, typefaceOf } from "./style.ts";

/** A stretch of a paragraph in one style. */
export interface Span {
  readonly style: TextStyle;
  readonly typeface: Typeface;
  readonly link: string | null;
  /** How far above the baseline it stands, in points, before any shrinking. */
  readonly rise: number;
}

/** A run of glyphs, or an icon that is one em square. */
export type InlinePiece = { readonly span: Span; readonly run: GlyphRun } | { readonly span: Span; readonly icon: Art };

export interface WordChunk {
  readonly pieces: InlinePiece[];
  after: Chunk["after"];
  /** The span that its space or hyphen is set in. */
  span: Span;
  /** The anchors and footnotes that go with it. */
  marks?: Element[];
}

const [SPACE, TAB, RETURN, NEW_LINE] = [32, 9, 13, 10];

/** In ems of the text round it. Raised type hangs from this height, so the smaller it is, the higher it stands. */
const RAISED_TOP = 1.04;
const LEAST_RISE = 0.19;

function riseOf(raised: TextStyle, around: TextStyle): number {
  return Math.max(LEAST_RISE * around.size, RAISED_TOP * around.size - raised.size);
}

function withCase(text: string, { transform }: TextStyle): string {
  return transform === "uppercase" ? text.toUpperCase() : transform === "lowercase" ? text.toLowerCase() : text;
}

function missingCharacter(element: Element, character: string): LayoutProblem {
  const message = `no font has the character "${character}" (${unicodeName(character)})`;
  const problem = error(element.place, message, MISSING_GLYPH.hint);
  return { ...problem, code: MISSING_GLYPH.code, text: character, field: () => element.trace?.(character) ?? null };
}

export function wordsOf(element: Element, scope: LayoutScope): { chunks: WordChunk[]; problems: LayoutProblem[] } {
  const chunks: WordChunk[] = [];
  const problems: LayoutProblem[] = [];
  let open = false;
  /** Marks that wait for the next word. */
  const waiting: Element[] = [];
  const mark = (): void => {
    const last = chunks[chunks.length - 1];
    if (last) last.marks = [...(last.marks ?? []), ...waiting.splice(0)];
  };

  const add = (piece: InlinePiece): void => {
    if (open) chunks[chunks.length - 1]?.pieces.push(piece);
    else chunks.push({ pieces: [piece], after: "join", span: piece.span });
    open = true;
    if (waiting.length > 0) mark();
  };
  const close = (after: Chunk["after"], span: Span): void => {
    const last = chunks[chunks.length - 1];
    if (after === "line" && (!last || last.after === "line")) chunks.push({ pieces: [], after, span });
    else if (last && (open || after === "line" || (after === "space" && last.after === "join"))) {
      last.after = after;
      last.span = span;
    }
    open = false;
  };

  const addWord = (word: string, span: Span): void => {
    const { syllables, missing } = span.typeface.word(word, span.style.hyphens);
    if (missing.length > 0) for (const character of missing) problems.push(missingCharacter(element, character));
    for (let index = 0; index < syllables.length; index++) {
      if (index > 0) close(syllables[index - 1]?.hyphen ? "hyphen" : "join", span);
      const { runs } = syllables[index] as Syllable;
      for (let at = 0; at < runs.length; at++) add({ span, run: runs[at] as GlyphRun });
    }
  };

  const addText = (text: string, span: Span): void => {
    const shown = withCase(text, span.style);
    const keepsLines = span.style.whiteSpace === "pre-line";
    let start = 0;
    for (let at = 0; at < shown.length; at++) {
      const code = shown.charCodeAt(at);
      if (code > SPACE || (code !== SPACE && code !== TAB && code !== RETURN && code !== NEW_LINE)) continue;
      if (at > start) addWord(shown.slice(start, at), span);
      start = at + 1;
      if (!keepsLines || code !== NEW_LINE) close("space", span);
      else if (chunks.length > 0) close("line", span);
    }
    if (start < shown.length) addWord(shown.slice(start), span);
  };

  const walk = (parent: Element, style: TextStyle, link: string | null, rise: number): void => {
    const typeface = typefaceOf(style, scope.resources.typefaces).forText(() => withCase(textOf(element), style));
    const span: Span = { style, typeface, link, rise };
    for (const child of parent.children) {
      if (!isElement(child)) addText(child, span);
      else if (child.tag === "br") close("line", span);
      else if (child.tag === "anchor" || child.tag === "note") {
        waiting.push(child);
        if (child.tag === "note") mark();
      } else if (child.tag === "icon") {
        const icon = scope.resources.icon(child.props.name ?? "", child.place);
        if (icon.ok) add({ span: { ...span, style: inherit(style, child.props) }, icon: icon.value });
        // An icon that was typed in a record's text is reported there.
        const field = (): FieldPath | null => element.trace?.(`:${child.props.name}:`) ?? null;
        problems.push(...icon.problems.map((problem) => ({ ...problem, field })));
      } else if (child.tag === "page-number" || child.tag === "page-list" || child.tag === "running-head") {
        problems.push(error(child.place, `<${child.tag}> has no meaning here`, "use it on a <page>"));
      } else {
        const inner = inherit(style, child.props);
        walk(child, inner, child.props.href ?? link, rise + (child.tag === "sup" ? riseOf(inner, style) : 0));
      }
    }
  };

  walk(element, scope.style, null, 0);
  while (chunks.at(-1)?.pieces.length === 0) waiting.unshift(...(chunks.pop()?.marks ?? []));
  if (waiting.length === 0) return { chunks, problems };
  const { style, resources } = scope;
  const span = { style, typeface: typefaceOf(style, resources.typefaces), link: null, rise: 0 };
  if (chunks.length === 0) chunks.push({ pieces: [], after: "join", span });
  mark();
  return { chunks, problems };
}
