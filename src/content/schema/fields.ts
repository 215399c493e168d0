// The types from which every schema is built. Each scalar reaches them as the text that was typed, and each leaves as
// plain JSON data.
import * as z from "zod";
import { formatDice } from "../../base/dice/expression.ts";
import { type AllowedNames, parseDice } from "../../base/dice/parse.ts";
import { isMap } from "../../base/is-map.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Path } from "../catalog.ts";
import { keyMatcher, slug } from "../slug.ts";
import { BASES, type Bases } from "../values/basis.ts";
import { plainDigits, wholeDigits } from "../values/digits.ts";
import { formatMoney, type Money, parseMoney } from "../values/money.ts";
import { formatRange, looksLikeDate, parseRange, parseYears, type Range } from "../values/range.ts";

/** Why a value was refused. */
export class Unreadable {
  readonly message: string;
  readonly hint: string;
  /** The part of the value that is at fault. */
  readonly path: Path;
  constructor(message: string, hint: string, path: Path = []) {
    this.path = path;
    this.message = message;
    this.hint = hint;
  }
}

/** What a field type accepts, where zod cannot see it. Editor schemas are written from this. */
export type AcceptedInput =
  | { readonly is: "scalar" }
  | { readonly is: "list"; readonly item: z.ZodType }
  | { readonly is: "either"; readonly shapes: readonly z.ZodType[] }
  | { readonly is: "default"; readonly fallback: unknown }
  | { readonly is: "refused" };

export const acceptedInputs: WeakMap<object, AcceptedInput> = new WeakMap();

function accepting<S extends z.ZodType>(schema: S, input: AcceptedInput): S {
  acceptedInputs.set(schema, input);
  return schema;
}

/** Reports a problem from inside a zod transform or refinement. */
export function complain(context: z.RefinementCtx, message: string, hint: string, path: PropertyKey[] = []): never {
  context.addIssue({ code: "custom", message, params: { hint }, path });
  return z.NEVER;
}

/** A type of single value, read from its text. */
export function scalar<T>(read: (typed: string) => T | Unreadable): z.ZodType<T> {
  return accepting(z.unknown(), { is: "scalar" }).transform((typed, context) => {
    if (typeof typed !== "string" && typeof typed !== "number" && typeof typed !== "boolean") {
      context.addIssue({ code: "invalid_type", expected: "string", input: typed });
      return z.NEVER;
    }
    const value = read(String(typed).trim());
    return value instanceof Unreadable ? complain(context, value.message, value.hint) : value;
  });
}

export const text: z.ZodType<string> = scalar((typed) => typed).meta({ title: "text" });

export function integerIn(least: number, most: number): z.ZodType<number> {
  return scalar((typed) => {
    const digits = wholeDigits(typed);
    if (!/^[+-]?\d+$/.test(digits)) return new Unreadable(`"${typed}" is not a whole number`, "write one such as 6");
    const value = Number(digits) + 0;
    if (value >= least && value <= most) return value;
    return new Unreadable(`${typed} is out of range`, `write a number from ${least} to ${most}`);
  }).meta({ title: "whole number" });
}

/** A whole number of feet, which may be written 20, 20' or 20 ft. */
export function feetIn(least: number, most: number): z.ZodType<number> {
  const withoutUnit = (value: unknown): unknown =>
    typeof value === "string" ? value.replace(/\s*(?:['′’]|ft\.?|f[eo]{2}t)\s*$/i, "") : value;
  return z.preprocess(withoutUnit, integerIn(least, most));
}

export const integer: z.ZodType<number> = integerIn(-1e9, 1e9);

export const number: z.ZodType<number> = scalar((typed) => {
  // A comma before three digits may mark thousands or decimals, so it alone is refused.
  const digits = plainDigits(typed).replace(/,(?!\d{3}$)/, ".");
  if (/^[+-]?(\d{1,15}(\.\d*)?|\.\d+)$/.test(digits)) return Number(digits) + 0;
  return new Unreadable(`"${typed}" is not a number`, "write one such as 1200 or 2.5");
}).meta({ title: "number" });

export const yesNo: z.ZodType<boolean> = scalar((typed) => {
  if (/^(true|yes|y)$/i.test(typed)) return true;
  return /^(false|no|n)$/i.test(typed) ? false : new Unreadable(`"${typed}" is not yes or no`, "write yes or no");
}).meta({ title: "yes or no", examples: ["yes", "no"] });

export const money: z.ZodType<Money> = scalar((typed) => {
  const dollars = parseMoney(typed);
  return dollars === null ? new Unreadable(`"${typed}" is not money`, "write $17.50 or 25¢") : formatMoney(dollars);
}).meta({ title: "money" });

/** Why `typed` is no range, for a caller of `parseRange` that got null. */
export function notARange(typed: string, hint = "write 7, 1-4, 96-00, 12+ or 6 or less, low end first"): Unreadable {
  if (!looksLikeDate(typed)) return new Unreadable(`"${typed}" is not a number or a range`, hint);
  const message = `"${typed}" is a date: a spreadsheet has probably made it out of a range such as 1-4`;
  return new Unreadable(message, "format the column as text, then type the range again");
}

export const range: z.ZodType<Range> = scalar((typed) => parseRange(typed) ?? notARange(typed)).meta({
  title: "range",
});

export const years: z.ZodType<Range> = scalar(
  (typed) => parseYears(typed) ?? notARange(typed, "write 1876, 1860-1880 or 1880+"),
).meta({
  title: "range",
});

/** One of a few words, in any case and spacing. `otherNames` are further words for them, as slugs. */
export function oneOf<const T extends string>(
  choices: readonly T[],
  otherNames: Readonly<Record<string, NoInfer<T>>> = {},
): z.ZodType<T> {
  const matchChoice = keyMatcher(choices);
  const match = (typed: string): T | undefined =>
    matchChoice(typed) ?? (Object.hasOwn(otherNames, slug(typed)) ? otherNames[slug(typed)] : undefined);
  return scalar(
    (typed) => match(typed) ?? new Unreadable(`"${typed}" is not one of the choices`, didYouMean(typed, choices)),
  ).meta({ examples: [...choices] });
}

/** A list. One item may stand alone without brackets. */
export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  const list = accepting(z.array(item), { is: "list", item });
  return z.preprocess((value) => (Array.isArray(value) || value == null ? value : [value]), list);
}

/** A map whose keys are the user's own and stay as typed. */
export function mapOf<T>(value: z.ZodType<T>): z.ZodType<Record<string, T>> {
  return z.record(z.string(), value);
}

/** A field that may be left out. It is then null, so that a template can tell it from a misspelt name. */
export function optional<T>(type: z.ZodType<T>): z.ZodType<T | null> {
  return type.nullable().default(null);
}

export function withDefault<T>(type: z.ZodType<T>, fallback: T): z.ZodType<T> {
  return accepting(optional(type), { is: "default", fallback }).transform((value) => value ?? fallback);
}

function withPlainKeys(value: unknown): unknown {
  return isMap(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [slug(key), item])) : value;
}

/** A map with known keys, which may be typed as `Hit Die` or `hit_die`. Any other key is an error. */
export function fields<S extends z.ZodRawShape>(shape: S): z.ZodType<z.output<z.ZodObject<S>>> {
  const known = Object.keys(shape);
  const match = keyMatcher(known);
  const never = z.custom(() => false, { params: { known } });
  const refused = accepting(never, { is: "refused" });
  const withKnownKeys = (value: unknown, context: z.RefinementCtx): unknown => {
    if (!isMap(value)) return value;
    const renamed: Record<string, unknown> = Object.create(null);
    for (const typed of Object.keys(value)) {
      const key = match(typed) ?? (typed === "__proto__" ? "proto" : typed);
      if (value[typed] === undefined) continue;
      if (key in renamed) complain(context, `"${key}" is given twice`, "keep one of them", [typed]);
      renamed[key] = value[typed];
    }
    return renamed;
  };
  return z.preprocess(withKnownKeys, z.object(shape).catchall(refused)) as z.ZodType<z.output<z.ZodObject<S>>>;
}

/** One of several shapes, chosen by looking at the value. Problems are those of the chosen shape alone. */
export function either<S extends Record<string, z.ZodType>>(
  shapes: S,
  choose: (value: unknown) => keyof S | Unreadable,
): z.ZodType<z.output<S[keyof S]>> {
  return accepting(z.unknown(), { is: "either", shapes: Object.values(shapes) }).transform((value, context) => {
    const chosen = choose(value);
    if (chosen instanceof Unreadable) return complain(context, chosen.message, chosen.hint, [...chosen.path]);
    const parsed = (shapes[chosen] as S[keyof S]).safeParse(value);
    for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
    return parsed.data as z.output<S[keyof S]>;
  });
}

/** One of several maps, chosen by the word in one of its fields, such as `game`. */
export function byField<S extends Record<string, z.ZodType>>(key: string, shapes: S): z.ZodType<z.output<S[keyof S]>> {
  return either(shapes, (value) => {
    const map = withPlainKeys(value);
    const word = isMap(map) ? slug(String(map[key] ?? "")) : "";
    if (Object.hasOwn(shapes, word)) return word;
    const message = word ? `"${word}" is not a known ${key}` : `"${key}" is missing`;
    return new Unreadable(message, didYouMean(word, Object.keys(shapes)), [key]);
  });
}

/** The `basis` field of a block of game numbers. */
export const basis: z.ZodType<Bases | null> = optional(
  either(
    { all: oneOf(BASES).transform((others) => ({ others })), each: z.preprocess(withPlainKeys, mapOf(oneOf(BASES))) },
    (value) => (isMap(value) ? "each" : "all"),
  ),
);

/** Dice that may use the given named values. The value is the expression as we print it. */
export function diceWith(names: AllowedNames): z.ZodType<string> {
  return scalar((typed) => {
    const parsed = parseDice(typed, names);
    return parsed.ok ? formatDice(parsed.dice) : new Unreadable(parsed.message, parsed.hint);
  }).meta({ title: "dice" });
}

export const dice: z.ZodType<string> = diceWith([]);

/** The types that a user may give the fields of a kind of their own, by name. */
export const VALUE_TYPES: ReadonlyMap<string, z.ZodType> = new Map(
  Object.entries({ text, integer, number, dice, money, range: range.transform(formatRange), "yes-no": yesNo }),
);
