import type { Font } from "fontkit";
import { LineBreaker } from "linebreak";
import { memoize } from "../../base/memoize.ts";
import { type Problem, warning } from "../../base/problem.ts";
import type { GlyphRun } from "../frame/frame.ts";
import { oneWayParts } from "./direction.ts";
import {
  covers,
  cutRun,
  type FontFamilies,
  type FontFamily,
  type FontStyle,
  fontOf,
  shape,
  type Variant,
} from "./fonts.ts";
import { hyphenationPoints } from "./hyphenation.ts";

/** A word that has no break inside it, so that most words skip the full algorithm. */
const SIMPLE = /^[\p{Script=Latin}\d.,:;!?'"’‘“”()]*$/u;

/** The parts of a word between which a line may break with no hyphen added: after a dash or a slash, say. */
function wordParts(word: string): string[] {
  if (SIMPLE.test(word)) return [word];
  const parts: string[] = [];
  for (const { substring } of new LineBreaker(word)) {
    const last = parts.at(-1);
    // Numbers such as 1–4, 2d6/1d6 and 3d6+2 are read as one thing.
    const joined = last !== undefined && (last.length < 2 || (/\d\W?$/.test(last) && /^\W?\d/.test(substring)));
    if (joined) parts[parts.length - 1] = last + substring;
    else parts.push(substring);
  }
  return parts;
}

/** A stretch of a word, in as many runs as it needs fonts. A line may break after each but the last. */
export interface Syllable {
  readonly runs: readonly GlyphRun[];
  /** Whether a break after it adds a hyphen. */
  readonly hyphen: boolean;
}

export interface Word {
  readonly syllables: readonly Syllable[];
  /** The characters of it that no font has. */
  readonly missing: readonly string[];
}

/** One style and variant of a family, with the other families as fallbacks. */
export interface Typeface {
  readonly font: Font;
  readonly space: GlyphRun;
  readonly hyphen: GlyphRun;
  word(text: string, hyphenated: boolean): Word;
  /** This typeface, or its stand-in if `text` has a letter that it lacks. */
  forText(text: () => string): Typeface;
}

/** Characters that a font may lack but that look just like one that it has. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  "\u2011": "-",
  "\u2010": "-",
  "\u202f": "\u00a0",
  "\u2009": "\u00a0",
};

/** Control characters that have nothing to print. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\p{Variation_Selector}/gu;

const JOINER = "\u200d";
const SOFT_HYPHEN = "\u00ad";

export type Typefaces = (family: string, bold: boolean, italic: boolean, variant: Variant) => Typeface;

/** Emphasis that a user's font cannot show would otherwise vanish. */
function missingStyles(name: string, { byStyle, place }: FontFamily, bold: boolean, italic: boolean): Problem[] {
  const wanted: FontStyle[] = [...(bold ? (["bold"] as const) : []), ...(italic ? (["italic"] as const) : [])];
  if (!place || (bold && italic && byStyle["bold-italic"])) return [];
  const missing = wanted.filter((style) => !byStyle[style]);
  return (missing.length === 0 && bold && italic ? ["bold-italic"] : missing).map((style) =>
    warning(
      place,
      `the font "${name}" has no ${style}, so ${style} words do not stand out in it`,
      `name its files, as in ${name}: { regular: fonts/A.ttf, ${style}: fonts/A-${style}.ttf }`,
    ),
  );
}

export function typefacesOf(
  families: FontFamilies,
  warn: (warning: Problem) => void = () => {},
  language = "en",
): Typefaces {
  const made = new Map<string, Typeface>();

  const make: Typefaces = (name, bold, italic, variant) => {
    const family = families.get(name);
    if (!family) throw new Error(`the theme has no font "${name}"`);
    const font = fontOf(family, bold, italic);
    for (const missing of missingStyles(name, family, bold, italic)) warn(missing);

    const fontFor = (cluster: string): Font | null => {
      if (covers(font, cluster)) return font;
      for (const [otherName, other] of families) {
        const candidate = fontOf(other, bold, italic);
        if (!covers(candidate, cluster)) continue;
        for (const missing of missingStyles(otherName, other, bold, italic)) warn(missing);
        return candidate;
      }
      return null;
    };

    const runsOf = (asTyped: string, missing: string[]): GlyphRun[] => {
      const text = asTyped.normalize("NFC").replace(INVISIBLE, "");
      if (text === "") return [];
      if (covers(font, text)) return [shape(font, text, variant)];
      const stretches: { font: Font; text: string }[] = [];
      for (const typed of text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []) {
        const cluster = LOOK_ALIKES[typed] ?? typed;
        const last = stretches.at(-1);
        // The parts of a joined emoji make one picture only if they are in one font.
        const isJoined = last && (cluster === JOINER || last.text.endsWith(JOINER)) && covers(last.font, cluster);
        const chosen = isJoined ? last.font : fontFor(cluster);
        if (chosen === null) missing.push(cluster);
        else if (last?.font === chosen) last.text += cluster;
        else stretches.push({ font: chosen, text: cluster });
      }
      return stretches.map((stretch) => shape(stretch.font, stretch.text, variant));
    };

    const wordShaper = (hyphenated: boolean): ((text: string) => Word) => {
      const words = new Map<string, Word>();
      const shapeWord = (text: string): Word => {
        const missing: string[] = [];
        if (!hyphenated && SIMPLE.test(text))
          return { syllables: [{ runs: runsOf(text, missing), hyphen: false }], missing };
        const syllables = wordParts(text).flatMap((part) => {
          const runs = oneWayParts(part).flatMap((each) => runsOf(each, missing));
          const only = hyphenated && runs.length === 1 ? runs[0] : undefined;
          const cuts = only ? cutRun(only, hyphenationPoints(part, language)).map((run) => [run]) : [runs];
          return cuts.map((each, index) => ({
            runs: each,
            hyphen: index < cuts.length - 1 || part.endsWith(SOFT_HYPHEN),
          }));
        });
        return { syllables, missing };
      };
      // Most words are known, and `memoize` is slower to say so than a plain look-up.
      return (text) => words.get(text) ?? memoize(words, text, shapeWord);
    };
    const [plainWord, hyphenatedWord] = [wordShaper(false), wordShaper(true)];

    const typeface: Typeface = {
      font,
      space: shape(font, " ", variant),
      hyphen: shape(font, "-", variant),
      word: (text, hyphenated) => (hyphenated ? hyphenatedWord(text) : plainWord(text)),
      forText(text) {
        if (family.standIn === null) return typeface;
        const letters = text()
          .normalize("NFC")
          .replace(/[^\p{L}\p{M}]/gu, "");
        return covers(font, letters) ? typeface : typefaces(family.standIn, bold, italic, variant);
      },
    };
    return typeface;
  };

  const typefaces: Typefaces = (name, bold, italic, variant) =>
    memoize(made, `${name} ${bold} ${italic} ${variant}`, () => make(name, bold, italic, variant));
  return typefaces;
}
