// A portrait and the parts of a cameo: their schemas, and what a template draws.

import type * as z from "zod";
import { onceEach } from "../../base/memoize.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import {
  either,
  fields,
  integerIn,
  listOf,
  mapOf,
  oneOf,
  optional,
  range,
  scalar,
  text,
  withDefault,
  years,
  yesNo,
} from "../../content/schema/fields.ts";
import { slug } from "../../content/slug.ts";
import { SEXES } from "../terms.ts";

/** The layers of a cameo, from the bottom one up. */
export const SLOTS = ["profile", "collar", "hair", "whiskers", "extras", "spectacles", "hat"] as const;
export type PortraitSlot = (typeof SLOTS)[number];

/** The trait word for an empty slot. */
export const NONE = "none";
/** The trait word for any part at all, so long as there is one. */
export const ANY = "any";

export const FACINGS = ["left", "right"] as const;

const word: z.ZodType<string> = scalar(slug);
const weight: z.ZodType<number> = integerIn(0, 10_000);

export const partSchema = fields({
  slot: oneOf(SLOTS).describe("The layer of the cameo that it fills."),
  image: optional(text).describe("Its SVG file. The default is art/portraits/<slot>/<id>.svg under templates/."),
  blank: withDefault(yesNo, false).describe("It draws nothing: its weight is the chance that the slot stays empty."),
  described: optional(text).describe('How a wanted poster words it, such as "a walrus moustache".'),
  sex: optional(oneOf(SEXES)).describe("Whom it suits. The default is anyone."),
  ages: optional(range).describe("The ages that it suits, such as 25-60 or 50+."),
  years: optional(years).describe("The years in which it was worn, such as 1850-1880."),
  weight: withDefault(weight, 10).describe("How often it is chosen. At 0 it is drawn only when asked for."),
  professions: withDefault(mapOf(weight), {}).describe(
    "Its weight for a profession, by id or tag. An id wins over tags, and the highest tag over the others.",
  ),
  always: withDefault(listOf(word), []).describe(
    "Professions, by id or tag, that wear it unless their look says otherwise.",
  ),
  avoids: withDefault(listOf(word), []).describe("Slots, parts or tags of parts that are not chosen with it."),
  hides: withDefault(listOf(word), []).describe("Slots, parts or tags of parts that it covers: they are not drawn."),
});

/** A cameo as it is saved: the id of a part, or `none`, for each slot. */
const cameo = fields({
  profile: word.describe("The face."),
  hair: withDefault(word, NONE).describe("The hair."),
  whiskers: withDefault(word, NONE).describe("The beard or moustache."),
  hat: withDefault(word, NONE).describe("The hat or bonnet."),
  collar: withDefault(word, NONE).describe("The collar and shoulders."),
  spectacles: withDefault(word, NONE).describe("The spectacles."),
  extras: withDefault(listOf(word), []).describe("Such things as a pipe, an earring or a scar."),
  facing: withDefault(oneOf(FACINGS), "right").describe("The way that the sitter looks."),
});

/** A cameo's trait words, or the path of a picture. `checkPortrait` checks the words against the catalog. */
export const portraitField: z.ZodType<Portrait> = either({ cameo, picture: text }, (value) =>
  typeof value === "object" ? "cameo" : "picture",
);

export type Cameo = Readonly<z.output<typeof cameo>>;
export type PartFields = Readonly<z.output<typeof partSchema>>;

/** A cameo, or the path of the user's own picture. */
export type Portrait = Cameo | string;

/** What a text says of someone's looks. A word is a part's id or tag, `none` or `any`; any word of a list will do. */
export type PortraitTraits = Readonly<Partial<Record<PortraitSlot, readonly string[] | null>>>;

export type PortraitPart = Entry<PartFields>;

declare module "../../content/catalog.ts" {
  interface Kinds {
    "portrait-parts": PartFields;
  }
}

const partsBySlot = onceEach((catalog: Catalog) => {
  const parts = catalog.all("portrait-parts");
  return new Map(SLOTS.map((slot) => [slot, parts.filter(({ fields }) => fields.slot === slot)]));
});

export function partsIn(catalog: Catalog, slot: PortraitSlot): readonly PortraitPart[] {
  return partsBySlot(catalog).get(slot) ?? [];
}

/** Whether a trait word means this part. */
export function matchesWord(part: PortraitPart, word: string): boolean {
  if (part.fields.blank) return word === NONE;
  return word === ANY || word === part.id || part.tags.includes(word);
}

/** Whether the words of an `avoids` or a `hides` take in a part. */
export function namesPart(words: readonly string[], part: PortraitPart): boolean {
  if (words.length === 0 || part.fields.blank) return false;
  return words.some((word) => word === part.fields.slot || matchesWord(part, word));
}

/** The ids of the parts that a cameo has in a slot. */
export function wordsIn(cameo: Cameo, slot: PortraitSlot): readonly string[] {
  return (slot === "extras" ? cameo.extras : [cameo[slot]]).filter((word) => word !== NONE);
}

/** What templates/portrait.hbs draws. */
export interface PortraitView {
  /** The user's own picture, which takes the place of the layers. */
  readonly picture: string | null;
  /** The files of the parts, from the bottom one up. Each is drawn facing right. */
  readonly layers: readonly string[];
  readonly flipped: boolean;
  /** What can be seen of the sitter, in words: the face and hair, and then what is worn. */
  readonly features: readonly string[];
  readonly dress: readonly string[];
}

export function imageOf(part: PortraitPart): string {
  return part.fields.image ?? `art/portraits/${part.fields.slot}/${part.id}.svg`;
}

/** The layers of a portrait that `checkPortrait` has passed. */
export function portraitView(portrait: Portrait, catalog: Catalog): PortraitView {
  if (typeof portrait === "string") return { picture: portrait, layers: [], flipped: false, features: [], dress: [] };
  const worn: PortraitPart[] = [];
  for (const slot of SLOTS) {
    for (const word of wordsIn(portrait, slot)) {
      const part = partsIn(catalog, slot).findLast(({ id }) => id === word);
      if (!part) throw new Error(`the portrait's ${slot} "${word}" was not checked`);
      worn.push(part);
    }
  }
  const shown = worn.filter((part) => !worn.some((other) => other !== part && namesPart(other.fields.hides, part)));
  const wordsFor = (...slots: PortraitSlot[]): string[] => {
    const words: string[] = [];
    for (const slot of slots) {
      for (const { fields } of shown) if (fields.slot === slot && fields.described) words.push(fields.described);
    }
    return words;
  };
  return {
    picture: null,
    layers: shown.map(imageOf),
    flipped: portrait.facing === "left",
    features: wordsFor("profile", "hair", "whiskers", "extras"),
    dress: wordsFor("hat", "collar", "spectacles"),
  };
}
