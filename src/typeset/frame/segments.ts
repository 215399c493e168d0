// What a path is made of, and the same as text in the notation of PDF: "0 0 m 10 5.5 l h".

export type Segment =
  | readonly ["M" | "L", x: number, y: number]
  | readonly ["C", x1: number, y1: number, x2: number, y2: number, x: number, y: number]
  | readonly ["R", x: number, y: number, width: number, height: number]
  | readonly ["Z"]
  /** Many segments, as `pathText` writes them. */
  | readonly ["text", text: string];

export type VectorPath = readonly Segment[];

const VERBS = { M: "m", L: "l", C: "c", R: "re", Z: "h" } as const;
const LETTERS = Object.fromEntries(Object.entries(VERBS).map(([letter, verb]) => [verb, letter]));

/** The decimals of each number of thousandths, without noughts at their end. */
const DECIMALS = Array.from({ length: 1000 }, (_, count) => String(count / 1000).slice(1));

/** A whole number of thousandths as a decimal. Whole numbers turn into text several times faster than fractions. */
export function decimal(thousandths: number): string {
  const size = Math.abs(thousandths);
  return `${thousandths < 0 ? "-" : ""}${Math.floor(size / 1000)}${DECIMALS[size % 1000]}`;
}

export function pathText(path: VectorPath): string {
  let text = "";
  for (const segment of path) {
    if (segment[0] === "text") {
      text += segment[1];
      continue;
    }
    for (let index = 1; index < segment.length; index++)
      text += `${decimal(Math.round((segment[index] as number) * 1000))} `;
    text += `${VERBS[segment[0]]} `;
  }
  return text;
}

/** The same path as one segment of text, which is far quicker to keep, read back and print than thousands of numbers. */
export function asTextPath(path: VectorPath): VectorPath {
  return path.length === 0 ? path : [["text", pathText(path)]];
}

export function parsePathText(text: string): VectorPath {
  return Array.from(text.matchAll(/([^a-z]*)([a-z]+)/g), ([, numbers = "", verb = ""]) => {
    return [LETTERS[verb], ...(numbers.match(/\S+/g) ?? []).map(Number)] as unknown as Segment;
  });
}
