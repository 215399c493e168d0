// Goods, services and wages, and what each costs in a year.

import type * as z from "zod";
import type { Catalog, Entry } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import {
  basis,
  complain,
  either,
  fields,
  integerIn,
  mapOf,
  money,
  optional,
  text,
  withDefault,
  years,
  yesNo,
} from "../../content/schema/fields.ts";
import { basisOf } from "../../content/values/basis.ts";
import { formatMoney, type Money, parseMoney } from "../../content/values/money.ts";
import { inRange } from "../../content/values/range.ts";
import { USUAL_YEAR } from "../../games/terms.ts";

function byYear<T>(value: z.ZodType<T>): z.ZodType<Record<string, T>> {
  return mapOf(value).superRefine((values, context) => {
    const hint = "write a year before each colon, as in 1875";
    if (Object.keys(values).length === 0) complain(context, "this has no years in it", hint);
    for (const key of Object.keys(values))
      if (!/^\d{4}$/.test(key)) complain(context, `"${key}" is not a year`, hint, [key]);
  });
}

export const goodSchema = fields({
  section: withDefault(text, "Sundries").describe("The heading that it is listed under."),
  unit: optional(text).describe("What the price buys, such as lb, pair or day."),
  price: either({ always: money, dated: byYear(money) }, (value) =>
    typeof value === "object" ? "dated" : "always",
  ).describe("One price for every year, or prices by year, as in { 1875: $3 }, from which other years are worked out."),
  fixed: withDefault(yesNo, false).describe("Each price holds until the next year listed, as a rate set by law does."),
  years: optional(years).describe("When it could be had: 1860+."),
  source: optional(text).describe("Where its prices were found."),
  basis: basis.describe("Where its prices come from, by year if they differ."),
});

export const priceIndexSchema = fields({
  levels: byYear(integerIn(1, 1_000_000)).describe("The level of prices from each year on, on any scale."),
});

export type Good = z.output<typeof goodSchema>;

declare module "../../content/catalog.ts" {
  interface Kinds {
    goods: Good;
    "price-indexes": z.output<typeof priceIndexSchema>;
  }
}

/** One line of a price list. */
export interface Price {
  readonly id: string;
  readonly name: string;
  readonly section: string;
  readonly unit: string | null;
  /** Who sells it, such as store, livery or saloon. Wages have the tag `wage`. */
  readonly tags: readonly string[];
  readonly year: number;
  readonly dollars: number;
  /** As a storekeeper writes it: "35¢", "$2.50". */
  readonly price: string;
  readonly estimate: boolean;
}

/** The last year listed that is not after `year`, or else the first. */
function yearInForce(listed: object, year: number): number {
  const known = Object.keys(listed).map(Number);
  return known.findLast((one) => one <= year) ?? (known[0] as number);
}

/** The project's own index, if it has one, is the last. */
function levelIn(catalog: Catalog, year: number): number {
  const levels = catalog.builtIn.all("price-indexes").at(-1)?.fields.levels;
  return levels?.[yearInForce(levels, year)] ?? 1;
}

/** A worked-out price is rounded to the first of these steps, in cents, that is over an eighteenth of it. */
const STEPS = [1, 5, 25, 50, 100, 500, 1000];

function rounded(dollars: number): number {
  const step = STEPS.find((cents) => cents > (dollars * 100) / 18) ?? (STEPS.at(-1) as number);
  return dollars === 0 ? 0 : (Math.max(1, Math.round((dollars * 100) / step)) * step) / 100;
}

function dollarsIn(amount: Money | undefined): number {
  return parseMoney(amount ?? "") ?? 0;
}

function costOf({ price, fixed, basis }: Good, year: number, catalog: Catalog): { dollars: number; estimate: boolean } {
  const isGuess = (key: string): boolean => (basis?.[key] ?? basisOf(basis, "price")) === "estimate";
  if (typeof price === "string") return { dollars: dollarsIn(price), estimate: isGuess("price") };
  const [nearest = year] = Object.keys(price)
    .map(Number)
    .sort((a, b) => Math.abs(a - year) - Math.abs(b - year));
  const known = fixed ? yearInForce(price, year) : nearest;
  const dollars = dollarsIn(price[known]);
  if (fixed || known === year) return { dollars, estimate: isGuess(String(known)) || known > year };
  const change = levelIn(catalog, year) / levelIn(catalog, known);
  return { dollars: change === 1 ? dollars : rounded(dollars * change), estimate: true };
}

/** `markup` is how many times the usual price is asked. A rate set by law is the same everywhere. */
export function priceOf({ id, name, tags, fields }: Entry<Good>, year: number, catalog: Catalog, markup = 1): Price {
  const usual = costOf(fields, year, catalog);
  const isRaised = markup !== 1 && !fields.fixed;
  const dollars = isRaised ? rounded(usual.dollars * markup) : usual.dollars;
  return {
    ...{ id, name, section: fields.section, unit: fields.unit, tags, year, dollars },
    price: dollars < 1 ? `${Math.round(dollars * 100)}¢` : formatMoney(dollars),
    estimate: usual.estimate || isRaised,
  };
}

/** Everything that can be had in a year, at that year's prices. */
export function pricesIn(catalog: Catalog, year: number, markup = 1): Price[] {
  const sold = catalog.builtIn.all("goods").filter(({ fields }) => inRange(fields.years, year));
  return sold.map((entry) => priceOf(entry, year, catalog, markup));
}

/** The price list of a year, as data. */
export function listPrices({ catalog, settings }: Project, options: { year?: number; markup?: number } = {}): Price[] {
  return pricesIn(catalog, options.year ?? settings.year ?? USUAL_YEAR, options.markup);
}
