// A saved text names people and places in braces, but is read and edited with their names filled in.
import { wholeWordsAt } from "../../base/words.ts";

export interface Wording {
  fill(text: string): string;
  /** What to save in place of a name that is newly typed, such as `{night}` for "Lone Tree". */
  readonly names: ReadonlyMap<string, string>;
}

interface Span {
  readonly start: number;
  readonly end: number;
  readonly braced: string;
}

const IN_BRACES = /\{[^{}]+\}/g;

/** Wherever `words` stand in `text` as whole words. */
function spansOf(text: string, words: string, braced: string): Span[] {
  return wholeWordsAt(text, words).map((start) => ({ start, end: start + words.length, braced }));
}

function neighboursOf(text: string, start: number, end: number): string[] {
  return [/\S*\s*$/.exec(text.slice(0, start))?.[0] ?? "", /^\W*\w*/.exec(text.slice(end))?.[0] ?? ""];
}

/** Where the old text's braces still fit. A word such as "he" is known by the word before it or after it. */
function oldSpans(old: string, typed: string, { fill }: Wording): Span[] {
  const shown = fill(old);
  return [...old.matchAll(IN_BRACES)].flatMap(({ 0: braced, index }) => {
    const [start = 0, end = 0] = [index, index + braced.length].map((length) => fill(old.slice(0, length)).length);
    const was = neighboursOf(shown, start, end);
    const likeness = (span: Span): number =>
      neighboursOf(typed, span.start, span.end).filter((word, side) => word === was[side]).length;
    const spans = spansOf(typed, shown.slice(start, end), braced);
    const best = Math.max(1, ...spans.map(likeness));
    return spans.filter((span) => likeness(span) === best);
  });
}

function withBraces(typed: string, spans: readonly Span[]): string {
  return spans
    .toSorted((a, b) => b.start - a.start)
    .reduce((text, { start, end, braced }) => text.slice(0, start) + braced + text.slice(end), typed);
}

/** What to save for `typed`: a text that prints the same, with braces wherever it can follow a later change of name. */
export function retyped(old: string, typed: string, wording: Wording): string {
  const longestFirst = [...wording.names].toSorted(([a], [b]) => b.length - a.length);
  const named = longestFirst.flatMap(([name, braced]) => spansOf(typed, name, braced));
  const wanted = wording.fill(typed);
  const taken: Span[] = [];
  for (const span of [...oldSpans(old, typed, wording), ...named]) {
    const isFree = taken.every(({ start, end }) => span.end <= start || span.start >= end);
    if (isFree && wording.fill(withBraces(typed, [...taken, span])) === wanted) taken.push(span);
  }
  return withBraces(typed, taken);
}
