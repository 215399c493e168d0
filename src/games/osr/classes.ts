import type * as z from "zod";
import { type Place, type Result, succeed } from "../../base/problem.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import {
  basis,
  complain,
  dice,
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
import { slug } from "../../content/slug.ts";
import { otherName } from "../other-names.ts";
import { diceSteps } from "./steps.ts";
import { ADDENDS, ATTRIBUTES, EFFECTS } from "./terms.ts";

/** What `shown` may hold: [value], [+value] and [one|many]. */
export const PLACEHOLDER = /\[(\+?)value\]|\[([^\]|]*)\|([^\]|]*)\]/g;

const shown: z.ZodType<string> = scalar((typed) => {
  const unknown = /\[[^\]]*\]/.exec(typed.replace(PLACEHOLDER, ""));
  return unknown === null
    ? typed
    : new Unreadable(`${unknown[0]} cannot be filled in`, "write [value], [+value], or a pair such as [day|days]");
});

/** Int for intelligence, and so on. */
const SHORT_ATTRIBUTES = Object.fromEntries(ATTRIBUTES.map((name) => [name.slice(0, 3), name]));
const SHORT_ADDENDS = Object.fromEntries(
  ADDENDS.flatMap((name) =>
    ["-bonus", "-mod", "-modifier"].map((word) => [name.replace(/^(...)\w+/, "$1").replace("-bonus", word), name]),
  ),
);

const ability = fields({
  text: text.describe("What it does, in a sentence or two."),
  value: optional(diceSteps).describe(
    "Its number or dice: 2, 1d6, 10 + level / 2, or steps by level such as { 1: 1, 5: 2 }.",
  ),
  spaghetti: optional(diceSteps).describe("Its number in Spaghetti mode, where that differs."),
  plus: optional(oneOf(ADDENDS, SHORT_ADDENDS)).describe(
    "A score or a bonus to add, such as charisma or dexterity-bonus.",
  ),
  least: optional(integer).describe("The lowest that its number can be."),
  shown: withDefault(shown, "[+value]").describe(
    `How its number is printed, such as "[value] or under", "[+value] to hit" or "[value] [day|days]".`,
  ),
  "adds-to": optional(oneOf(EFFECTS)).describe(
    "The number on the sheet that it changes. cheating stands in for Dexterity, and free-draw lifts the penalty for drawing.",
  ),
  level: optional(integerIn(1, 99)).describe("The level at which it is gained, if later than its first step."),
}).transform((read, context) => {
  const dice = [read.value, read.spaghetti]
    .flatMap((each) => Object.values(each ?? {}))
    .find((formula) => /d[\d%]/.test(formula));
  if (dice === undefined || read["adds-to"] === null) return read;
  return complain(
    context,
    `"${dice}" has dice where a fixed number is needed`,
    'write one such as 10 + level / 2, or leave out "adds-to"',
    ["value"],
  );
});

export const classSchema = fields({
  "also-called": withDefault(listOf(text), []).describe("Other sorts of people that the class covers."),
  summary: optional(text).describe("A line about the class."),
  "hit-die": dice.describe("Hit points for each level, such as 1d6+2."),
  "later-hit-points": withDefault(integerIn(0, 99), 1).describe("Hit points for each level after the last hit die."),
  prime: oneOf(ATTRIBUTES, SHORT_ATTRIBUTES).describe("The attribute in which a high score earns extra experience."),
  abilities: withDefault(
    mapOf(
      either({ plain: text.transform((words) => ability.parse({ text: words })), full: ability }, (value) =>
        typeof value === "object" ? "full" : "plain",
      ),
    ),
    {},
  ).describe("Its abilities, by name: each a sentence, or a map with its number."),
  basis: basis.describe("Where its numbers come from."),
});

export type AbilityFields = z.output<typeof ability>;
export type CharacterClass = z.output<typeof classSchema>;

declare module "../../content/catalog.ts" {
  interface Kinds {
    classes: CharacterClass;
  }
}

/** A class by its id, its name or one of the other sorts of people that it covers. */
export function findClass(catalog: Catalog, typed: string, at: Place | null): Result<Entry<CharacterClass>> {
  const found = catalog.find("classes", typed, null, at);
  const all = catalog.all("classes");
  if (found.ok || all.some(({ id }) => id === slug(typed))) return found;
  const other = all.findLast((entry) => otherName(entry, typed) !== undefined);
  return other === undefined ? found : succeed(other);
}
