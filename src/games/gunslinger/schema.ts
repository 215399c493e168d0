// The schemas of the game's weapons, characters, rules and professions.

import type * as z from "zod";
import {
  dice,
  fields,
  integer,
  integerIn,
  listOf,
  mapOf,
  number,
  oneOf,
  optional,
  scalar,
  text,
  Unreadable,
  withDefault,
  yesNo,
} from "../../content/schema/fields.ts";
import { wholeDigits } from "../../content/values/digits.ts";
import { upkeepFields } from "../characters/upkeep-schema.ts";
import { FAMILIES, LOADINGS } from "../weapons/terms.ts";
import {
  basisField,
  blockFields,
  keyedBy,
  modifier,
  nameField,
  reminders,
  scopeFields,
} from "../weapons/weapon-schema.ts";

const IMPACTS = ["A", "B", "C", "D", "E"] as const;
export type Impact = (typeof IMPACTS)[number];

/** The game writes "divide by 4" as D4. */
const divisor: z.ZodType<number> = scalar((typed) => {
  if (/^none$/i.test(typed)) return 1;
  const digits = /^[d÷]?\s*([1-9]\d?)$/i.exec(wholeDigits(typed))?.[1];
  return digits ? Number(digits) : new Unreadable(`"${typed}" is not a divisor`, "write D2, D3, D4 or none");
});

const points: z.ZodType<number> = number.refine((value) => value >= 0, {
  message: "a cost cannot be below 0",
  params: { hint: "write the money points, such as 12 or 7.5" },
});

export const gunslingerBlock = fields({
  code: optional(text).describe("The code on its counter, such as C45."),
  impact: optional(oneOf(IMPACTS)).describe("Its Impact, from A, the heaviest, to E."),
  "range-bonus": optional(divisor).describe("What it divides the range by: D2, D3, D4 or none."),
  sneak: optional(yesNo).describe("Whether it is a light handgun that can be drawn in secret."),
  hands: optional(integerIn(1, 2)).describe("How many hands it takes, which decides the skill that applies."),
  cost: optional(points).describe("Its cost in money points when new. Left out, its price in dollars."),
  wielding: optional(modifier).describe("Its wielding factor in a brawl."),
  "hits-as": optional(text).describe("The weapon of the base game whose damage it does, such as KNF."),
  reach: optional(integerIn(1, 99)).describe("How many hexes away it can strike or be thrown."),
  blast: optional(integerIn(1, 99)).describe("The radius of its blast in hexes."),
  ...blockFields,
});

const families = listOf(oneOf(FAMILIES));

export const gunslingerFirearms = fields({
  trajectory: keyedBy(
    FAMILIES,
    fields({ factor: divisor.describe("The trajectory factor."), basis: basisField }),
  ).describe("For each family that can lob a shot."),
  recoil: listOf(
    fields({
      impacts: listOf(oneOf(IMPACTS)).describe("The Impacts that kick this hard."),
      families: optional(families).describe("The families that kick this hard whatever their Impact."),
      effect: text.describe("What the shooter loses."),
      brief: text.describe("The same in two or three words."),
    }),
  ).describe("The levels of recoil, heaviest first. Bracing moves a gun one level down."),
  bracing: fields({
    divisor: divisor.describe("What bracing divides the range by."),
    ways: mapOf(
      fields({
        name: nameField,
        aim: integerIn(0, 99).describe("The least aim time, skills included."),
        ...scopeFields,
      }),
    ).describe("The ways to brace a gun, by id."),
  }).describe("Bracing."),
  prices: fields({
    falls: listOf(
      fields({
        after: integerIn(1, 999).describe("The years since the gun came out."),
        percent: integerIn(0, 999).describe("Its cost from then on, as a percentage of the cost when new."),
      }),
    ).describe("The steps."),
    basis: basisField,
  }).describe("How guns get cheaper with the years."),
  loadings: keyedBy(
    LOADINGS,
    fields({ name: nameField, note: text.describe("How it is loaded."), basis: basisField }),
  ).describe("Loading, by the way in which a weapon is loaded."),
  reminders,
  basis: basisField,
});

const skill: z.ZodType<number | null> = scalar((typed) => {
  if (/^(no|none)$/i.test(typed)) return null;
  const digits = wholeDigits(typed);
  if (/^[+-]?\d{1,2}$/.test(digits)) return Number(digits) + 0;
  return new Unreadable(`"${typed}" is not a skill`, "write a bonus such as +2 or -1, or no");
});

export const gunslingerCharacterFields = {
  skills: withDefault(mapOf(skill.nullable()), {}).describe(
    "Bonuses by skill: one-handed, two-handed and brawling are 0 if left out; other-hand, whip and rope are lacking.",
  ),
  endurance: optional(integerIn(-999, 999)).describe("Boxes of endurance. Left out, the usual number."),
  ability: optional(integerIn(1, 99)).describe("Campaign Ability before any is lost to age."),
  ...upkeepFields,
};

export type GunslingerFields = Readonly<z.output<z.ZodObject<typeof gunslingerCharacterFields>>>;

const age = integerIn(1, 120);
const boxes = integerIn(1, 60);

const characters = fields({
  skills: mapOf(
    fields({
      name: text.describe("What the sheet calls it."),
      brief: text.describe("What a stat block calls it."),
      use: text.describe("What it adds to, in a few words."),
      roll: optional(dice).describe("The dice for a new character. Left out, only a profession gives it."),
      least: modifier.describe("The lowest bonus."),
      most: modifier.describe("The highest bonus."),
      optional: withDefault(yesNo, false).describe("Whether a character can lack it, as one who rolls too low does."),
      weapon: optional(text).describe("The category of weapon that it alone is for."),
    }),
  ).describe("The skills, by id."),
  endurance: fields({
    roll: dice.describe("The dice for a new character."),
    usual: boxes.describe("What a character has if none is written."),
    least: boxes.describe("The fewest boxes."),
    most: boxes.describe("The most boxes."),
  }).describe("Endurance."),
  ability: dice.describe("The dice for a new character's Ability."),
  ageing: fields({
    ages: listOf(age).describe("The first ages at which a point of Ability goes."),
    every: age.describe("The years between losses after the last of those."),
  }).describe("Ageing."),
  wounds: listOf(text).describe("The lasting wounds that the sheet has boxes for."),
  basis: basisField,
});

const passages = mapOf(text);

const play = fields({
  aim: fields({
    "marker-points": integerIn(1, 9).describe("The aim points that one marker is worth."),
    losses: passages.describe("What is lost, by what the character does."),
    transfers: listOf(
      fields({
        from: integerIn(0, 999).describe("The least distance to the new target, in hexes."),
        markers: optional(integerIn(0, 9)).describe(
          "Markers lost for each hex that the aim moves. Left out: it cannot.",
        ),
      }),
    ).describe("Moving the aim to another hex."),
  }).describe("Losing aim."),
  trajectory: listOf(text).describe("The steps of a trajectory shot."),
  sections: mapOf(fields({ name: nameField, rules: passages.describe("Its rules, under their headings.") })).describe(
    "The other parts of the reference page, by id.",
  ),
  basis: basisField,
});

/** A record of its own, so that a project that replaces gunslinger-firearms without it still prints it. */
const sneakGuns = fields({ reminder: text.describe("For the backs of their cards."), basis: basisField });

export const gunslingerRules = {
  "gunslinger-characters": characters,
  "gunslinger-play": play,
  "gunslinger-sneak-guns": sneakGuns,
};

export const gunslingerProfession = fields({
  skills: withDefault(mapOf(integer), {}).describe("Bonuses by skill, such as brawling: 1."),
});

declare module "../rules.ts" {
  interface WeaponBlocks {
    gunslinger: z.output<typeof gunslingerBlock>;
  }
  interface Rules {
    "gunslinger-firearms": z.output<typeof gunslingerFirearms>;
    "gunslinger-characters": z.output<typeof characters>;
    "gunslinger-play": z.output<typeof play>;
    "gunslinger-sneak-guns": z.output<typeof sneakGuns>;
  }
  interface ProfessionBlocks {
    gunslinger: z.output<typeof gunslingerProfession>;
  }
}
