// The schemas of the game's weapons, characters, rules and professions.

import type * as z from "zod";
import {
  basis,
  complain,
  dice,
  diceWith,
  either,
  fields,
  integer,
  integerIn,
  listOf,
  mapOf,
  oneOf,
  optional,
  scalar,
  text,
  Unreadable,
  withDefault,
} from "../../content/schema/fields.ts";
import { upkeepFields } from "../characters/upkeep-schema.ts";
import { LOADINGS } from "../weapons/terms.ts";
import {
  basisField,
  blockFields,
  keyedBy,
  modifier,
  nameField,
  reminders,
  scopeFields,
} from "../weapons/weapon-schema.ts";
import {
  ABILITIES,
  type Ability,
  type AbilityBox,
  BOX_LABELS,
  BOXES,
  byKey,
  formatScore,
  HANDEDNESS,
  MODES,
  POINT,
  parseScore,
  parseScoreRange,
  ROLLED_ABILITIES,
} from "./terms.ts";

const MAX_RUNGS = 8;
const counts = integerIn(0, 9999);

const ranges: z.ZodType<number[]> = listOf(integerIn(1, 99_999)).transform((feet, context) => {
  if (feet.length > MAX_RUNGS) {
    return complain(context, `a card has no room for ${feet.length} ranges`, `give at most ${MAX_RUNGS}`);
  }
  const fall = feet.findIndex((each, index) => each <= (feet[index - 1] ?? 0));
  return fall < 0 ? feet : complain(context, "the ranges do not rise", "list them from near to far", [fall]);
});

export const acesBlock = fields({
  damage: optional(dice).describe("The damage of one hit, or of one pellet."),
  draw: optional(modifier).describe("Its draw speed: the Counts that it adds to a draw. Low is good."),
  load: optional(counts).describe("The Counts to load one shot."),
  reload: optional(counts).describe("The Counts to fill it from empty. Left out, it is worked out."),
  ranges: optional(ranges).describe("The far end of each rung of its range ladder, in feet."),
  modifiers: optional(listOf(modifier)).describe("The Accuracy modifier on each rung."),
  beyond: optional(modifier).describe("The Accuracy modifier past the last rung. Left out, it cannot reach."),
  blast: optional(integerIn(1, 9999)).describe("The radius of its blast in feet."),
  ...blockFields,
});

export const acesFirearms = fields({
  counts: mapOf(
    fields({
      name: nameField,
      brief: optional(text).describe("One word for it, if it belongs on the front of a card."),
      counts: text.describe("The Counts that it takes (3), or adds (+d4)."),
      ...scopeFields,
      basis: basisField,
    }),
  ).describe("The time that each action takes, by id."),
  moves: withDefault(
    mapOf(fields({ name: nameField, counts: counts.describe("The Counts that it takes."), basis: basisField })),
    {},
  ).describe("The time that it takes to move, drop and mount, by id."),
  motion: withDefault(
    mapOf(fields({ name: nameField, modifier: modifier.describe("Its modifier."), basis: basisField })),
    {},
  ).describe("Accuracy modifiers for a target or a shooter who is moving, by id."),
  loadings: keyedBy(
    LOADINGS,
    fields({
      name: nameField,
      counts: counts.describe("The Counts to load one shot."),
      pair: optional(counts).describe("The Counts to load two together."),
      whole: optional(counts).describe("The Counts to fill the weapon in one go."),
      note: optional(text).describe("What else a player must know."),
      basis: basisField,
    }),
  ).describe("Loading, by the way in which a weapon is loaded."),
  accuracy: mapOf(
    fields({ name: nameField, modifier: modifier.describe("Its modifier."), ...scopeFields, basis: basisField }),
  ).describe("Accuracy modifiers for the ways of firing, by id."),
  reminders,
});

const score: z.ZodType<string> = scalar((typed) => {
  const value = parseScore(typed);
  return value === null ? new Unreadable(`"${typed}" is not a score`, "write 10, or 10/89") : formatScore(value);
});

const points = integerIn(0, 10_000);
const ability = oneOf(ROLLED_ABILITIES);

/** A list whose items are maps, or just a name where there is no more to say. */
function namedList<S extends z.ZodRawShape>(shape: S): z.ZodType<({ name: string } & z.output<z.ZodObject<S>>)[]> {
  const full = fields({ name: text.describe("As it is printed."), ...shape });
  const plain = text.transform((name) => full.parse({ name }));
  const item = either({ plain, full }, (value) => (typeof value === "object" ? "full" : "plain"));
  return withDefault(listOf(item), []) as z.ZodType<({ name: string } & z.output<z.ZodObject<S>>)[]>;
}

export const gunfighterFields = {
  mode: optional(oneOf(MODES)).describe("Which rules are used. A character with abilities is advanced."),
  speed: optional(integer).describe("Speed; low is good. An advanced character's may come from the ability tables."),
  accuracy: optional(integer).describe("Accuracy; high is good. It too may come from the ability tables."),
  "hit-points": optional(integer).describe("Hit points as rolled, before any Constitution modifier."),
  ...upkeepFields,
  epitaph: optional(text).describe("A line for the headstone on the back of the card."),
  abilities: optional(fields(byKey(ROLLED_ABILITIES, () => score.describe("As rolled, such as 10/89.")))).describe(
    "Advanced: the seven rolled abilities, before trades and purchases.",
  ),
  reputation: optional(score).describe("Advanced: Reputation now. Left out, it is the starting score."),
  fame: optional(score).describe("Advanced: Fame now. Left out, it is the starting score."),
  trades: withDefault(
    listOf(
      fields({
        raise: ability.describe("The ability that gains."),
        lower: ability.describe("The ability that pays."),
        points: withDefault(integerIn(1, 20), 1).describe("The points gained. The other ability loses twice as many."),
      }),
    ),
    [],
  ).describe("Advanced: abilities raised at another's expense."),
  fractions: optional(
    fields(byKey(ROLLED_ABILITIES, () => optional(points).describe("Building Points spent on it."))),
  ).describe("Advanced: Building Points spent on fractional ability points."),
  rerolls: optional(points).describe("Advanced: how many rerolls were bought."),
  skills: namedList({
    cost: optional(points).describe("Its price in Building Points, before the learning modifier."),
    ability: optional(ability).describe("The ability whose BP bonus and learning modifier apply."),
    mastery: optional(text).describe("How good the character is at it, such as 65%."),
  }).describe("Advanced: skills."),
  talents: namedList({ cost: optional(points).describe("Its price in Building Points.") }).describe(
    "Advanced: talents.",
  ),
  quirks: namedList({ bonus: optional(points).describe("The Building Points that it gives.") }).describe(
    "Advanced: quirks and flaws.",
  ),
  awards: optional(points).describe("Advanced: Building Points from play, or from anything not listed."),
  origin: optional(text).describe("Advanced: place of origin."),
  handedness: optional(oneOf(HANDEDNESS)).describe("Advanced: the better hand."),
  height: optional(text).describe("Advanced: height."),
  weight: optional(text).describe("Advanced: weight."),
};

export type Gunfighter = Readonly<z.output<z.ZodObject<typeof gunfighterFields>>>;

export const characterRulesSchema = fields({
  "score-die": integerIn(1, 100).describe("The sides of the die for basic Speed and Accuracy."),
  "hit-points": dice.describe("Dice for hit points."),
  initiative: dice.describe("Dice for initiative, to which Speed is added."),
  "counts-a-second": integerIn(1, 1000).describe("How many Counts make a second."),
  armament: listOf(text).describe("A category, tag or weapon for each face of the armament die."),
  "wound-locations": listOf(text).describe("The places in which the advanced sheet records wounds."),
  basis: basis.describe("Where its numbers come from."),
});

export type AbilityTable = Readonly<Record<string, Readonly<Partial<Record<AbilityBox, number | null>>>>>;

function checkRanges(table: AbilityTable, context: z.RefinementCtx): void {
  const rows = Object.keys(table).map((key) => ({ key, range: parseScoreRange(key) }));
  for (const [index, { key, range }] of rows.entries()) {
    const clash = rows.slice(0, index).find((row) => row.range?.low === range?.low || overlaps(row.range, range));
    if (range === null) complain(context, `"${key}" is not a score`, "write 10, 3-5, 10/51 or 10/51-11/50", [key]);
    else if (clash) complain(context, `"${key}" overlaps "${clash.key}"`, "give each score one row", [key]);
  }
}

type ScoreRange = ReturnType<typeof parseScoreRange>;

/** Rows within one point, such as 10/01 and 10/51, end together: the later takes over from the earlier. */
function overlaps(a: ScoreRange, b: ScoreRange): boolean {
  if (a === null || b === null || a.low > b.high || b.low > a.high) return false;
  return a.high !== b.high || Math.max(a.low, b.low) % POINT === 0;
}

function abilityTable(ability: Ability): z.ZodType<AbilityTable | null> {
  const row = fields(byKey(BOXES[ability], (box) => optional(integer).describe(`The ${BOX_LABELS[box]} box.`)));
  return optional(mapOf(row).superRefine(checkRanges)).describe("A row for each score or range of scores.");
}

const fromAbilities = diceWith(ROLLED_ABILITIES).refine((formula) => !/d[\d%]/.test(formula), {
  message: "a starting score is worked out, not rolled",
  params: { hint: "use numbers and the names of abilities, such as (looks + charisma) / 2" },
});

export const advancedRulesSchema = fields({
  "ability-roll": dice.describe("Dice for each rolled ability."),
  "building-points": integerIn(0, 10_000).describe("The Building Points of a new character."),
  "fraction-a-point": integerIn(1, 100).describe("The fractional points that one Building Point buys."),
  "reroll-cost": integerIn(0, 100).describe("The Building Points that a reroll costs."),
  "lowered-for-one": integerIn(1, 100).describe("The points that one ability loses for another to gain one."),
  reputation: fromAbilities.describe("Starting Reputation before modifiers, from the whole ability scores."),
  fame: fromAbilities.describe("Starting Fame before modifiers."),
  "left-handed": integerIn(0, 100).describe("How many rolled characters in a hundred are left-handed."),
  tables: optional(fields(byKey(ABILITIES, abilityTable))).describe("The book's ability tables, by ability."),
  basis: basis.describe("Where its numbers come from."),
});

export type AcesRules = z.output<typeof characterRulesSchema>;
export type AdvancedRules = z.output<typeof advancedRulesSchema>;

export const acesProfession = fields({
  skills: withDefault(listOf(text), []).describe("Skills that go with the trade."),
});

declare module "../rules.ts" {
  interface WeaponBlocks {
    "aces-and-eights": z.output<typeof acesBlock>;
  }
  interface Rules {
    "aces-and-eights-firearms": z.output<typeof acesFirearms>;
    "aces-and-eights-characters": AcesRules;
    "aces-and-eights-advanced": AdvancedRules;
  }
  interface ProfessionBlocks {
    "aces-and-eights": z.output<typeof acesProfession>;
  }
}
