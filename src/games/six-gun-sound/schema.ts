// The schemas of the game's weapons, characters, rules and professions.

import type * as z from "zod";
import {
  basis,
  fields,
  integer,
  integerIn,
  listOf,
  mapOf,
  oneOf,
  optional,
  text,
  withDefault,
  yesNo,
} from "../../content/schema/fields.ts";
import { upkeepFields } from "../characters/upkeep-schema.ts";
import { LOADINGS } from "../weapons/terms.ts";
import { basisField, blockFields, keyedBy, nameField, reminders } from "../weapons/weapon-schema.ts";

export const sixGunBlock = fields({
  range: optional(integerIn(1, 999)).describe("Its range in inches."),
  impact: optional(integerIn(0, 99)).describe("Its Impact."),
  targets: optional(integerIn(1, 99)).describe("The most shots that it fires in one activation."),
  loads: optional(integerIn(1, 999)).describe("How many shots one spell of reloading puts in."),
  blast: optional(integerIn(1, 99)).describe("The radius of its blast in inches."),
  ...blockFields,
});

export const sixGunFirearms = fields({
  loadings: keyedBy(
    LOADINGS,
    fields({
      name: nameField,
      loads: optional(integerIn(1, 999)).describe("How many shots one spell of reloading puts in. Left out: all."),
      turns: integerIn(0, 99).describe("How many turns the spell takes."),
      note: text.describe("What else a player must know."),
      basis: basisField,
    }),
  ).describe("Reloading, by the way in which a weapon is loaded."),
  reminders,
});

export const DRINK_CONDITIONS = ["sober", "drunk", "hung-over"] as const;
export type DrinkCondition = (typeof DRINK_CONDITIONS)[number];

export const figureFields = {
  type: optional(text).describe("The figure's type, such as cowboy. Left out, it is the profession's."),
  "weapon-skill": integer.describe("Weapon Skill as rolled, before traits."),
  coolness: integer.describe("Coolness as rolled, before traits."),
  morale: integer.describe("Morale as rolled, before traits."),
  "constitution-roll": optional(integer).describe("The face of the Constitution die. Left out, it adds nothing."),
  "weapon-skill-reroll": optional(integer).describe("The second Weapon Skill, for a trait that rolls it again."),
  advantages: withDefault(listOf(text), []).describe("Advantages by name, cancelled ones too."),
  disadvantages: withDefault(listOf(text), []).describe("Disadvantages by name, cancelled ones too."),
  "lost-rolls": optional(integerIn(0, 100)).describe("Disadvantage rolls that the duplicate rule let off."),
  condition: optional(oneOf(DRINK_CONDITIONS)).describe("The box that is ticked on the sheet."),
  ...upkeepFields,
};

export type FigureFields = Readonly<z.output<z.ZodObject<typeof figureFields>>>;

const faces = listOf(integer).refine((list) => list.length > 0, {
  message: "a die needs faces",
  params: { hint: "give a number for each face, such as [2, 3, 3, 4, 4, 5]" },
});

const valueRoll = fields({
  faces: faces.describe("The value for each face of the die."),
  twice: withDefault(mapOf(integer), {}).describe("Faces that are rolled again, and the value if they repeat."),
});

export const characterRulesSchema = fields({
  "weapon-skill": valueRoll.describe("How Weapon Skill is rolled."),
  coolness: valueRoll.describe("How Coolness is rolled."),
  morale: valueRoll.describe("How Morale is rolled."),
  constitution: fields({
    base: integer.describe("Where it starts."),
    faces: faces.describe("What each face of the die adds."),
    woman: integer.describe("What a woman adds, if sex-modifier is yes."),
  }).describe("How Constitution is worked out."),
  "sex-modifier": yesNo.describe("Whether a woman's Constitution is modified."),
  types: mapOf(
    fields({
      name: text.describe("As it is printed."),
      constitution: integer.describe("What it adds to Constitution."),
    }),
  ).describe("The types of figure, by id."),
  "usual-type": text.describe("The type of a figure whose profession gives none."),
  "least-value": integer.describe("No value falls below this."),
  "free-advantages": integerIn(0, 10).describe("How many advantages cost no disadvantage."),
  "most-advantages": integerIn(0, 10).describe("How many advantages may be rolled."),
  "duplicate-rerolls": integerIn(0, 100).describe("How often a trait that is held already is rolled again."),
  move: integerIn(0, 1000).describe("A normal move in inches."),
  "second-pistol": integer.describe("Added to Weapon Skill for the second of two pistols fired at once."),
  "rear-halvings": integerIn(0, 10).describe("How many times Morale is halved for a rear check."),
  basis: basis.describe("Where its numbers come from."),
});

/** What a trait or a drink does to the rolls of `six-gun-sound-play`. */
const diceEffects = {
  better: withDefault(listOf(text), []).describe("Rolls that take an extra die and drop the worst."),
  worse: withDefault(listOf(text), []).describe("Rolls that take an extra die and drop the best."),
  passes: withDefault(listOf(text), []).describe("Rolls whose dice all pass unrolled."),
};

const condition = fields({ text: text.describe("What else it does."), ...diceEffects });

export const playRulesSchema = fields({
  rolls: mapOf(
    fields({
      name: text.describe("As it is printed."),
      with: oneOf(["weapon-skill", "coolness", "constitution", "morale"]).describe("The value that it uses."),
      dice: integerIn(1, 20).describe("How many dice count."),
      sides: integerIn(2, 100).describe("The sides of each."),
      good: oneOf(["high", "low"]).describe("Which faces a player hopes for."),
    }),
  ).describe("The rolls that a figure makes, by id."),
  harm: withDefault(listOf(text), []).describe("The boxes that a roster gives a figure for being hurt."),
  drunk: condition.describe("Being drunk."),
  "hung-over": condition.describe("Being hung over."),
  horses: fields({
    "falls-jumping": integerIn(1, 6).describe("A rider falls at a jump on this or less on a d6."),
    "turn-degrees": integer.describe("The one turn allowed in a fast move."),
    "shy-within": integer.describe("A loose horse shies at a shot within this many inches."),
    "shy-move": integer.describe("How many inches it moves away."),
    "stampede-shots": integer.describe("It stampedes on shying this many times in a turn."),
  }).describe("Horses."),
  notes: listOf(text).describe("Other changes to the base game, for the reference page."),
  basis: basis.describe("Where its numbers come from."),
});

export type ValueRoll = z.output<typeof valueRoll>;
export type DiceEffects = z.output<z.ZodObject<typeof diceEffects>>;
export type SixGunRules = z.output<typeof characterRulesSchema>;
export type PlayRules = z.output<typeof playRulesSchema>;

export const sixGunProfession = fields({ type: text.describe("The figure's type.") });

const amount = optional(integer);

export const traitSchema = fields({
  side: oneOf(["advantage", "disadvantage"]).describe("Whether it helps or hinders."),
  text: text.describe("What it does, short enough for a card."),
  cancels: optional(text).describe("The trait that undoes it, and that it undoes."),
  adds: optional(
    fields({
      "weapon-skill": amount.describe("To Weapon Skill."),
      coolness: amount.describe("To Coolness."),
      constitution: amount.describe("To Constitution."),
      morale: amount.describe("To Morale."),
      melee: amount.describe("On the melee table."),
      draw: amount.describe("On a Draw!"),
      "rear-halvings": amount.describe("To the times that Morale is halved for a rear check."),
    }),
  ).describe("What it adds to the figure's numbers."),
  sets: optional(
    fields({
      move: amount.describe("A normal move in inches."),
      "second-pistol": amount.describe("The modifier for a second pistol."),
      "falls-jumping": amount.describe("The highest d6 on which the rider falls at a jump."),
    }),
  ).describe("Numbers that it replaces."),
  ...diceEffects,
  "second-roll": optional(oneOf(["higher", "lower"])).describe("Weapon Skill is rolled again, keeping this one."),
  becomes: withDefault(listOf(text), []).describe("The figure takes the first of these types, unless it has one."),
  needs: withDefault(listOf(text), []).describe(
    "Weapons that it is about, by tag or id. A rolled figure that has none is given the first that its year has.",
  ),
  weapons: optional(
    fields({
      range: amount.describe("Their range in inches."),
      exclusive: withDefault(yesNo, false).describe("Without this trait they have no range at all."),
      impact: amount.describe("Their Impact."),
      "impact-bonus": amount.describe("Added to their Impact."),
    }),
  ).describe("What it does to the weapons that it needs."),
  attack: optional(
    fields({ name: text.describe("As it is printed."), impact: integer.describe("Its Impact.") }),
  ).describe("A further attack in a brawl."),
  "extra-rolls": withDefault(integerIn(0, 5), 0).describe("It stands for this many more rolls on its table."),
  basis: basis.describe("Where its numbers come from."),
});

export type TraitFields = z.output<typeof traitSchema>;

declare module "../../content/catalog.ts" {
  interface Kinds {
    traits: TraitFields;
  }
}

declare module "../rules.ts" {
  interface WeaponBlocks {
    "six-gun-sound": z.output<typeof sixGunBlock>;
  }
  interface Rules {
    "six-gun-sound-firearms": z.output<typeof sixGunFirearms>;
    "six-gun-sound-characters": SixGunRules;
    "six-gun-sound-play": PlayRules;
  }
  interface ProfessionBlocks {
    "six-gun-sound": z.output<typeof sixGunProfession>;
  }
}
