// Small changes to words that every layer makes.

/** With a capital on its first letter, which may follow a quote or a bracket. */
export function capitalised(text: string): string {
  return text.replace(/^[^\p{L}\p{N}]*\p{Ll}/u, (start) => start.toUpperCase());
}

/** `last-seen` as "Last seen". */
export function labelOf(key: string): string {
  return capitalised(key.replaceAll("-", " "));
}

/** The letters of a row or column, counted from 0: A to Z, then AA, AB and so on. */
export function lettersOf(index: number): string {
  return (index < 26 ? "" : lettersOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** A character's number as Unicode writes it: U+00E9. */
export function unicodeName(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

const WORD_PART = /[\p{L}\p{N}]/u;

/** Where `words` start in `text`, wherever they are not a part of a longer word. */
export function wholeWordsAt(text: string, words: string): number[] {
  const found: number[] = [];
  for (let start = text.indexOf(words); words !== "" && start >= 0; start = text.indexOf(words, start + 1))
    if (!WORD_PART.test(text.charAt(start - 1) + text.charAt(start + words.length))) found.push(start);
  return found;
}

/** The text with a name changed where it first stands whole: renaming Ash leaves "Ashton’s Store" alone. */
export function withRenamed(text: string, old: string, now: string): string {
  const [start] = wholeWordsAt(text, old);
  return start === undefined ? text : text.slice(0, start) + now + text.slice(start + old.length);
}
