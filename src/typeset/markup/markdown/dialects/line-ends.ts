// Markdown runs the lines of a paragraph together. These are the line ends that their writer meant to keep.
import { type Draft, type NoteFacts, rewrite } from "./draft.ts";

const SIGN_OF_OBSIDIAN = /\[\[[^[\]\n]*\p{L}[^[\]\n]*\]\]|(?<!\S)#\p{L}[\p{L}\d_-]*\/\p{L}/u;
/** A long line that stops in the middle of a sentence. */
const WRAPPED_LINE = /^[^|\n]{60,}[\p{L},]\n[ \t>]*\p{Ll}/mu;

/** Obsidian shows every line end. They mean nothing in a note whose writer broke the lines to fit the screen. */
export function keepsLineEnds({ text }: Draft, note: NoteFacts): boolean {
  const isObsidian = SIGN_OF_OBSIDIAN.test(text) || /^(?:cssclass(?:es)?|obsidian\w+):/m.test(note.frontMatter());
  return isObsidian && !WRAPPED_LINE.test(text);
}

const LABEL = String.raw`[ \t>]*(?:(?:\p{Extended_Pictographic}\S* )?\*\*[^*\n]{1,60}(?::\*\*|\*\*:)|\d{1,3}(?:[-–]\d{1,3}|\+)? [-–] (?=\S))`;
const LABELLED_LINE = new RegExp(String.raw`^${LABEL}.*(?<!\\| {2})(?=\n${LABEL})`, "gmu");

/** In any file, lines that each begin with a label, as "**Age:** 40" and "1 - Snakes" do, are meant to stay apart. */
export function fromLabelledLines(draft: Draft): void {
  rewrite(draft, LABELLED_LINE, ({ groups: [line] }) => `${line}  `);
}
