// The records that say what towns are made of: their sizes, their kinds and their trades.
import type * as z from "zod";
import type { Problem } from "../../base/problem.ts";
import {
  fields,
  integerIn,
  listOf,
  mapOf,
  oneOf,
  optional,
  range,
  scalar,
  text,
  Unreadable,
  withDefault,
  years,
  yesNo,
} from "../../content/schema/fields.ts";
import type { Kind, Reference } from "../../content/schema/record.ts";
import { checkBrackets } from "../../content/tables/kinds.ts";

const PLAN_NAMES = ["trail", "gulch", "tracks", "parade", "plaza", "fork"] as const;
export const MATERIALS = ["frame", "log", "brick", "stone", "adobe", "canvas"] as const;
export const YARD_NAMES = ["corral", "pens", "lumber", "garden"] as const;
const SHAPES = ["plain", "ell", "court", "tower", "cross", "round"] as const;
const QUARTERS = ["main", "low", "yard", "home", "rail", "post"] as const;

export type PlanName = (typeof PLAN_NAMES)[number];
export type Material = (typeof MATERIALS)[number];
export type Yard = (typeof YARD_NAMES)[number];
export type Shape = (typeof SHAPES)[number];

const [SMALLEST, LARGEST] = [8, 400];

/** Frontage by depth in feet, kept in the form "24x60". */
export const footprint: z.ZodType<string> = scalar((typed) => {
  const [, ...sides] = /^(\d+)\s*(?:ft|feet|')?\s*(?:x|×|by)\s*(\d+)\s*(?:ft\.?|feet|')?$/i.exec(typed) ?? [];
  if (sides.length === 2 && sides.every((side) => Number(side) >= SMALLEST && Number(side) <= LARGEST))
    return sides.map(Number).join("x");
  const hint = `write its frontage and its depth, each from ${SMALLEST} to ${LARGEST} feet, as in 24x60`;
  return new Unreadable(`"${typed}" is not the size of a building`, hint);
}).meta({ title: "feet by feet" });

export function sidesOf(size: string): [front: number, depth: number] {
  const [front = 0, depth = 0] = size.split("x").map(Number);
  return [front, depth];
}

function texts(description: string): z.ZodType<string[]> {
  return withDefault(listOf(text), []).describe(description);
}

const sizeSchema = fields({
  buildings: range.describe("How many buildings are rolled, such as 25-36."),
  streets: integerIn(1, 7).describe("The most streets that it has."),
  residents: range.describe("How many people are counted for each building."),
  rumors: integerIn(0, 20).describe("How many rumors are rolled."),
  weight: withDefault(integerIn(0, 1000), 1).describe("How often it is rolled when no size is asked for."),
});

const kindSchema = fields({
  plan: oneOf(PLAN_NAMES).describe("The street plan."),
  years: optional(years).describe("The years in which there were such towns."),
  markup: withDefault(integerIn(-90, 1000), 0).describe("By how many per cent its prices are above the usual."),
  empty: withDefault(integerIn(0, 90), 0).describe("How many in a hundred of its buildings are abandoned."),
  built: withDefault(listOf(oneOf(MATERIALS)), ["frame"] as Material[]).describe(
    "What it is built of. Repeat one to make it commoner.",
  ),
  origin: optional(text).describe("The origin of most of its people."),
  water: optional(text).describe("The name of its stream."),
  railroad: optional(text).describe("The name of its railroad."),
  camp: optional(text).describe("What the map calls the herd or the tents outside it."),
  claims: optional(text).describe("The name of each mining claim on its map."),
  picture: withDefault(text, "art/scenes/mesa.svg").describe("The picture beside its name."),
  first: texts("The trades that it gets first, in order."),
  often: withDefault(mapOf(integerIn(0, 1000)), {}).describe("Weights for trades, in place of their own."),
  never: texts("Trades that it never has."),
  streets: listOf(
    fields({
      name: text.describe("The street's name."),
      takes: listOf(oneOf(QUARTERS)).describe("The parts of town whose trades stand on this street."),
      share: withDefault(integerIn(1, 100), 1).describe("Its share of the buildings."),
    }),
  ).describe("Its streets, in the order of the plan."),
});

const tradeSchema = fields({
  "also-called": texts("Other words for it, by which a building's name can tell its trade."),
  keeper: texts("The profession of its keeper: the first of these that is open in the year."),
  size: withDefault(footprint, "24x40").describe("Its usual frontage and depth in feet."),
  shape: withDefault(oneOf(SHAPES), "plain").describe("Its outline."),
  storeys: withDefault(integerIn(1, 9), 1).describe("How many floors it has."),
  built: withDefault(listOf(oneOf(MATERIALS)), []).describe("What it is built of, if not what the town is."),
  porch: withDefault(yesNo, true).describe("Whether it has a porch."),
  yard: optional(oneOf(YARD_NAMES)).describe("What lies behind it."),
  mark: optional(oneOf(["stable", "cross", "stack"])).describe("A sign on its roof on the map."),
  quarter: withDefault(oneOf(QUARTERS), "main").describe("The part of town that it belongs in."),
  in: texts("The kinds of town that have it; all unless set."),
  years: optional(years).describe("The years in which it is rolled."),
  weight: withDefault(integerIn(0, 1000), 0).describe("How often it is rolled once a town has its first trades."),
  most: withDefault(integerIn(1, 100), 1).describe("The most that one town has."),
  sign: optional(text).describe("A short word for the map, where a building's name does not fit."),
  picture: optional(text).describe("The picture in its advertisement."),
  sells: texts("The goods whose prices it adds to the town's list."),
  names: texts("Names for it. {surname} is its keeper's."),
  about: texts("What anybody can see or learn of it."),
  secrets: texts("Secrets for its keeper or, if it has none, for the building."),
  advertisements: texts("What it puts in the newspaper."),
});

export type TownSize = z.output<typeof sizeSchema>;
export type TownKind = z.output<typeof kindSchema>;
export type Trade = z.output<typeof tradeSchema>;

declare module "../../content/catalog.ts" {
  interface Kinds {
    "town-sizes": TownSize;
    "town-kinds": TownKind;
    "town-trades": Trade;
  }
}

function referencesTo(kind: string, key: string, ids: readonly string[]): Reference[] {
  return ids.map((id, index) => ({ kind, id, path: [key, index] }));
}

const sizes: Kind<TownSize> = { name: "town-sizes", singular: "town size", schema: sizeSchema };

const kinds: Kind<TownKind> = {
  name: "town-kinds",
  singular: "town kind",
  schema: kindSchema,
  references: ({ first, never, often }) => [
    ...referencesTo("town-trades", "first", first),
    ...referencesTo("town-trades", "never", never),
    ...Object.keys(often).map((id) => ({ kind: "town-trades", id, path: ["often", id] })),
  ],
};

const trades: Kind<Trade> = {
  name: "town-trades",
  singular: "town trade",
  schema: tradeSchema,
  references: (trade) => [
    ...referencesTo("professions", "keeper", trade.keeper),
    ...referencesTo("town-kinds", "in", trade.in),
    ...referencesTo("goods", "sells", trade.sells),
  ],
  check: (entry, catalog): Problem[] =>
    (["names", "about", "secrets", "advertisements"] as const).flatMap((key) =>
      entry.fields[key].flatMap((written, index) => checkBrackets(catalog, entry, [key, index], written)),
    ),
};

export const townKinds: readonly Kind[] = [sizes, kinds, trades];
