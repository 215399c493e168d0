// Makes what was written for a screen, which scrolls and has every font, fit on paper.
import type { Token } from "markdown-it";
import { sum } from "../../frame/units.ts";

/** What is needed here of a typeface: how wide the parts of a word are, in ems, and which of its characters no font has. */
export interface WordMeasure {
  word(
    text: string,
    hyphenated: false,
  ): {
    readonly syllables: readonly { readonly runs: readonly { readonly width: number }[] }[];
    readonly missing: readonly string[];
  };
}

/** What is printed for a character that no font has. */
export const NO_GLYPH = "□";

/** Lines that are typed for a dash. */
const LONG_DASH = /^[⎯⏤⸺⸻]$/;
const ZERO_WIDTH_SPACE = "\u200b";
/** In characters. No word of prose is this long. */
const LONG_RUN = 30;
const CROWDED_RUN = 18;
/** In points: the smallest type, and a cell's padding in templates/zine/markdown-table.hbs. */
const SMALLEST = 7;
const PADDING = { left: 12, other: 6 };
/** Bold and code are wider than the type that is measured. */
const WIDER = 1.08;

/** Lets a line break inside a run of `length` characters with no space or slash: at its punctuation, if that is enough. */
export function breakable(text: string, length = LONG_RUN): string {
  if (text.length < length) return text;
  const pieces = new RegExp(`(?:\\P{M}\\p{M}*){${Math.ceil(length / 3)}}(?=...)`, "gu");
  const inRun = `[^ \\n/${ZERO_WIDTH_SPACE}]`;
  const long = new RegExp(`(?<!${inRun})${inRun}{${length},}`, "gu");
  const breakAfter = (pattern: RegExp) => (run: string) => run.replace(pattern, `$&${ZERO_WIDTH_SPACE}`);
  return text.replace(long, breakAfter(/[.@_=&](?=\p{L}{3})/gu)).replace(long, breakAfter(pieces));
}

/** The text with a box for each character that no font has, and those characters. */
export function withKnownGlyphs(text: string, typeface: WordMeasure): [text: string, missing: string[]] {
  const missing: string[] = [];
  const known = text.replace(/[^\P{Cc}\n\t]/gu, "").replace(/\P{M}\p{M}+|[^\n\t -~]/gu, (cluster) => {
    if (typeface.word(cluster, false).missing.length === 0) return cluster;
    if (/^\s$/.test(cluster)) return " ";
    if (/^\p{Cf}$/u.test(cluster)) return "";
    if (LONG_DASH.test(cluster)) return "—";
    // A letter in the style of a formula, or a wide one, has a plain form.
    const plain = cluster.normalize("NFKC");
    if (typeface.word(plain, false).missing.length === 0) return plain;
    missing.push(cluster);
    return NO_GLYPH;
  });
  return [known, missing];
}

export interface TableColumn {
  readonly cells: readonly (readonly Token[])[];
  readonly align: string | null;
}

function leastWidth({ cells, align }: TableColumn, typeface: WordMeasure): number {
  let widest = 0;
  for (const word of new Set(cells.flat().flatMap(({ content }) => content.split(/[ \n]+/))))
    for (const { runs } of typeface.word(word, false).syllables)
      widest = Math.max(widest, sum(runs.map(({ width }) => width)));
  return widest * SMALLEST * WIDER + (align === "center" || align === "right" ? PADDING.other : PADDING.left);
}

/**
 * The columns of each table that a table is printed as: one, if it fits in `room` at the smallest type. If not, its
 * long words are let break, and then it is cut into tables that each begin with its first column.
 */
export function columnGroups(columns: readonly TableColumn[], room: number, typeface: WordMeasure): number[][] {
  const measure = (): number[] => columns.map((column) => leastWidth(column, typeface));
  if (sum(measure()) <= room) return [columns.map((_, index) => index)];
  for (const token of columns.flatMap(({ cells }) => cells.flat()))
    token.content = breakable(token.content, CROWDED_RUN);
  const [first = 0, ...others] = measure();
  const groups = [[0]];
  let used = first;
  others.forEach((width, index) => {
    if (used + width > room && used > first) {
      groups.push([0]);
      used = first;
    }
    groups.at(-1)?.push(index + 1);
    used += width;
  });
  return groups;
}
