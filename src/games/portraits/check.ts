// Checks the words of a portrait, a look or a part against the parts that the catalog has.

import { onceEach } from "../../base/memoize.ts";
import { error, type Place, type Problem } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Catalog } from "../../content/catalog.ts";
import {
  ANY,
  NONE,
  type Portrait,
  type PortraitPart,
  type PortraitSlot,
  type PortraitTraits,
  partsIn,
  SLOTS,
  wordsIn,
} from "./portrait.ts";

/** Where the words of a slot were written. */
type LocateSlot = (slot: PortraitSlot) => Place | null;

function unknown(words: readonly string[], known: readonly string[], what: string, place: Place | null): Problem[] {
  return words
    .filter((word) => !known.includes(word))
    .map((word) => error(place, `"${word}" is not ${what}`, didYouMean(word, new Set(known))));
}

function idsAndTags(parts: readonly PortraitPart[]): string[] {
  return parts.filter((part) => !part.fields.blank).flatMap((part) => [part.id, ...part.tags]);
}

interface SlotWords {
  /** What a cameo may have in the slot. */
  readonly ids: readonly string[];
  /** What a look may ask for. */
  readonly traits: readonly string[];
}

const wordsBySlot = onceEach((catalog: Catalog) => {
  const words = {} as Record<PortraitSlot, SlotWords>;
  for (const slot of SLOTS) {
    const parts = partsIn(catalog, slot);
    const ids = parts.filter(({ fields }) => !fields.blank).map(({ id }) => id);
    words[slot] = { ids, traits: [...idsAndTags(parts), ANY, ...(slot === "profile" ? [] : [NONE])] };
  }
  return words;
});

function unknownIn(
  slot: PortraitSlot,
  words: readonly string[],
  known: readonly string[],
  locate: LocateSlot,
): Problem[] {
  // Finding a place means parsing its file, so that waits until a word is in doubt.
  if (words.every((word) => known.includes(word))) return [];
  return unknown(words, known, `a choice of ${slot} for a portrait`, locate(slot));
}

export function checkPortrait(portrait: Portrait, catalog: Catalog, locate: LocateSlot): Problem[] {
  if (typeof portrait === "string") return [];
  const problems: Problem[] = [];
  for (const slot of SLOTS) {
    const words = slot === "profile" ? [portrait.profile] : wordsIn(portrait, slot);
    problems.push(...unknownIn(slot, words, wordsBySlot(catalog)[slot].ids, locate));
  }
  return problems;
}

export function checkTraits(traits: PortraitTraits, catalog: Catalog, locate: LocateSlot): Problem[] {
  return SLOTS.filter((slot) => traits[slot]).flatMap((slot) =>
    unknownIn(slot, traits[slot] ?? [], wordsBySlot(catalog)[slot].traits, locate),
  );
}

export function checkPart(part: PortraitPart, catalog: Catalog): Problem[] {
  const known = [...SLOTS, ...idsAndTags(catalog.all("portrait-parts"))];
  return (["avoids", "hides"] as const).flatMap((list) =>
    unknown(part.fields[list], known, "a slot, a portrait part or a tag of one", catalog.locate(part, [list])),
  );
}
