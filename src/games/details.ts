// The values of a written character as a form asks for them. Each game says what its own are, and what follows from them.

import { isMap } from "../base/is-map.ts";
import { labelOf } from "../base/words.ts";
import { valueAt } from "../content/yaml/plain-data.ts";
import type { ChoiceAnswer } from "./choices.ts";

/** Something in a list that is searched. */
export interface Offer extends ChoiceAnswer {
  /** Other names by which it is found. */
  readonly also?: readonly string[];
  readonly note?: string;
  /** Why it is not to be had in the year. */
  readonly unavailable?: string;
}

/** One value. `key` is its path with slashes, such as `wounds/0/damage`. */
export interface Detail {
  readonly key: string;
  readonly label: string;
  readonly text: string;
  readonly size?: "number" | "long";
  /** What holds while it is empty. */
  readonly usual?: string;
  /** Its few possible values. */
  readonly answers?: readonly ChoiceAnswer[];
  /** The name of a longer list of offers to choose from. */
  readonly offers?: string;
}

/** Words typed at `KEY/new` are added as a row, and a row is taken out by emptying `KEY/INDEX`. */
export interface DetailList {
  readonly key: string;
  readonly label: string;
  readonly rows: readonly (readonly Detail[])[];
  readonly add: Detail;
}

export type Details = readonly (Detail | DetailList)[];

/** New values by the keys of a character. Null takes one out. */
export type Changes = Readonly<Record<string, unknown>>;

export interface TypedValue {
  readonly path: readonly string[];
  readonly typed: string;
}

const NEW = "new";

export function wordAnswers(words: readonly string[], none?: string): ChoiceAnswer[] {
  return [...(none === undefined ? [] : [{ id: "", name: none }]), ...words.map((id) => ({ id, name: labelOf(id) }))];
}

/** Makes details whose text is read from `fields`, and whose label is the last step of the key unless it is given. */
export function detailsOf(fields: object) {
  const at = (key: string): unknown => valueAt(fields, key.split("/"));
  const words = (key: string, more: Partial<Detail> = {}): Detail => ({
    key,
    label: labelOf(key.replace(/^.*\//, "")),
    text: String(at(key) ?? ""),
    ...more,
  });
  return {
    words,
    number: (key: string, more: Partial<Detail> = {}): Detail => words(key, { size: "number", ...more }),
    list(key: string, add: Partial<Detail>, row: (rowKey: string, index: number) => Detail[]): DetailList {
      const rows = ((at(key) ?? []) as unknown[]).map((_, index) => row(`${key}/${index}`, index));
      return { key, label: labelOf(key.replace(/^.*\//, "")), rows, add: words(`${key}/${NEW}`, add) };
    },
  };
}

/** The details with `prefix` before every key. */
export function within(prefix: string, details: Details): Details {
  const moved = <T extends { key: string }>(one: T): T => ({ ...one, key: `${prefix}/${one.key}` });
  return details.map((one) =>
    "rows" in one ? { ...moved(one), add: moved(one.add), rows: one.rows.map((row) => row.map(moved)) } : moved(one),
  );
}

/** Unlike `withValue`, it takes out a map that is left with nothing in it, and any step that is no number adds to a list. */
function withTyped(holder: unknown, [step, ...rest]: readonly string[], typed: string): unknown {
  if (step === undefined) return typed === "" ? null : typed;
  if (Array.isArray(holder)) {
    const index = /^\d+$/.test(step) ? Math.min(Number(step), holder.length) : holder.length;
    const item = withTyped(holder[index], rest, typed);
    return holder.toSpliced(index, 1, ...(item === null ? [] : [item]));
  }
  const map = isMap(holder) ? holder : {};
  const entries = Object.entries({ ...map, [step]: withTyped(map[step], rest, typed) });
  const left = entries.filter(([, value]) => value !== null);
  return left.length === 0 ? null : Object.fromEntries(left);
}

/** The one key of `fields` that is changed by typing a value somewhere under it. */
export function typedInto(fields: object, { path: [key = "", ...rest], typed }: TypedValue): Changes {
  return { [key]: withTyped((fields as Changes)[key], rest, typed) };
}
