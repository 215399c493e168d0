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
