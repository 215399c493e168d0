// Reads the words of a pasted row: its Markdown, its dice and its rolls on other tables.
import { parseDice } from "../../../base/dice/parse.ts";
import { type Place, type Problem, warning } from "../../../base/problem.ts";
import { fromMarkdown, type ImportedPart, partsBy, squeezed, unrolledText } from "../imported.ts";
import { OBSIDIAN_MARKUP, obsidianParts } from "./obsidian.ts";

const EMPHASIS = /\*\*|__|\]\(|(?<!\S)([*_`])\p{L}[^*_`]{0,200}\1/u;
const ADDRESS = /(!?)\[[^[\]]*\]\(([^()\s]+)[^()]*\)/g;
const BRACKETS = /\[\[([^[\]]+)\]\]|\[([^[\]]+)\]/g;
/** Stands for a roll or a link while the Markdown round it is read. It is a code point that no text may hold. */
const HELD = "\ufdd0";

/** What is being read, and what has been found wrong with it. */
export interface Reading {
  readonly isObsidian: boolean;
  readonly problems: Problem[];
}

export function partsOf(
  typed: string,
  isMarkdown: boolean,
  place: Place,
  { isObsidian, problems }: Reading,
): ImportedPart[] {
  const held: ImportedPart[][] = [];
  let text = typed.replaceAll(HELD, "");
  if (isObsidian) {
    text = text.replace(/==(\S[^=]*)==/g, "$1").replace(OBSIDIAN_MARKUP, (...match: string[]) => {
      held.push(obsidianParts(match, place, problems));
      return HELD;
    });
  }
  for (const [, isPicture, address] of text.matchAll(ADDRESS)) {
    const message = isPicture ? `the picture ${address} is left out` : `the link's address ${address} is left out`;
    problems.push(warning(place, message, "a table holds only text"));
  }
  const plain = isMarkdown || EMPHASIS.test(text) ? fromMarkdown(text) : squeezed(text);
  return plain
    .split(HELD)
    .flatMap((words, index) => [
      ...partsBy(words, BRACKETS, ([whole, doubled, inside = doubled ?? ""]) =>
        /d/i.test(inside) && parseDice(inside).ok ? { dice: inside } : { key: inside, label: whole },
      ),
      ...(held[index] ?? []),
    ]);
}

/** The words of a title or a note, in which nothing is rolled. */
export function wordsOf(typed: string, place: Place, reading: Reading): string | null {
  const words = unrolledText(partsOf(typed, true, place, reading));
  return squeezed(words).replace(/^[ :–—-]{1,9}|[ :–—-]{1,9}$/g, "") || null;
}
