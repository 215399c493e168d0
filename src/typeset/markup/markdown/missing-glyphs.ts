// A character that no font has is printed as a box, with one warning for all of a chapter's.
import { type Place, warning } from "../../../base/problem.ts";
import { counted, listed } from "../../../base/suggest.ts";
import { unicodeName } from "../../../base/words.ts";
import { MISSING_GLYPH } from "../../frame/missing-glyph.ts";
import type { ChapterState } from "./chapter.ts";
import { NO_GLYPH, withKnownGlyphs } from "./fitting.ts";

export function printable(state: ChapterState, text: string, place: Place): string {
  const [known, missing] = withKnownGlyphs(text, state.context.typeface);
  for (const character of missing) if (!state.unprintable.has(character)) state.unprintable.set(character, place);
  return known;
}

export function reportMissingGlyphs(state: ChapterState): void {
  const { unprintable } = state;
  const [first] = unprintable.values();
  if (!first) return;
  const named = [...unprintable.keys()].slice(0, 5).map((each) => `"${each}" (${unicodeName(each)})`);
  const more = unprintable.size > named.length ? [counted(unprintable.size - named.length, "other character")] : [];
  const message = `no font has ${listed([...named, ...more])}, so ${NO_GLYPH} is printed instead`;
  state.context.problems.push({ ...warning(first, message, MISSING_GLYPH.hint), code: MISSING_GLYPH.code });
}
