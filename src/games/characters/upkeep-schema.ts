// What changes between one session and the next in every game: wounds, armour and a horse.

import type * as z from "zod";
import { either, fields, integerIn, listOf, optional, text, withDefault } from "../../content/schema/fields.ts";

const fullWound = fields({
  location: optional(text).describe("Where, such as Left arm."),
  damage: optional(integerIn(1, 1000)).describe("The hit points or endurance lost."),
  note: optional(text).describe("What it does, or when it will mend."),
});

const wound = either(
  {
    points: integerIn(1, 1000).transform((damage) => fullWound.parse({ damage })),
    words: text.transform((note) => fullWound.parse({ note })),
    full: fullWound,
  },
  (value) => (typeof value === "object" ? "full" : /^\s*[+-]?\d+\s*$/.test(String(value)) ? "points" : "words"),
);

const fullHorse = fields({
  kind: withDefault(text, "saddle-horse").describe("The id or name of a creature."),
  name: optional(text).describe("What it is called."),
  coat: optional(text).describe("Its colour, such as bay."),
});

const horse = either({ kind: text.transform((kind) => fullHorse.parse({ kind })), full: fullHorse }, (value) =>
  typeof value === "object" ? "full" : "kind",
);

/** Each game has these among its own fields, and may put its own in the place of one. */
export const upkeepFields = {
  wounds: withDefault(listOf(wound), []).describe("Wounds not yet healed: each a number of points, words or a map."),
  armour: optional(text).describe("Any armour that is worn, in a few words."),
  horse: optional(horse).describe("The creature that is ridden, or a map with its kind, name and coat."),
};

export type Upkeep = z.output<z.ZodObject<typeof upkeepFields>>;

export const NO_UPKEEP: Upkeep = { wounds: [], armour: null, horse: null };

/** The upkeep among a game's own fields of a character. */
export function upkeepIn(stats: object | null | undefined): Upkeep {
  const { wounds = [], armour = null, horse = null }: Partial<Upkeep> = stats ?? {};
  return { wounds, armour, horse };
}

export function damageOf(wounds: Upkeep["wounds"]): number {
  return wounds.reduce((sum, { damage }) => sum + (damage ?? 0), 0);
}
