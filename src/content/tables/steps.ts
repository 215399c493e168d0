// A generator's steps, made ready to run: the table that each rolls on, or the things that it may pick.
import { memoize, once, onceEach } from "../../base/memoize.ts";
import { gather, mapValue, type Result, succeed } from "../../base/problem.ts";
import type { Catalog, Entry, Path } from "../catalog.ts";
import { inRange, type Range } from "../values/range.ts";
import { Facts, namesTested, type ParsedConditions, parseConditions, partOf, type Value } from "./facts.ts";
import { findTable, tableFrom } from "./open-table.ts";
import { EARLIER, type GeneratorFields, type Item, namesDice, type StepFields } from "./schema.ts";
import type { Table } from "./table.ts";

/** Something that a step may pick. */
export interface Candidate {
  /** Its id, under which its uses are counted. */
  readonly key: string;
  readonly weight: number;
  readonly value: Value;
}

/** A record of any kind keeps to its years, ages, sex and origins, if it has such fields. An empty list allows all. */
interface Recorded extends Candidate {
  readonly firstYear: number;
  readonly years: Range | null;
  readonly ages: Range | null;
  readonly sexes: readonly string[];
  readonly origins: readonly string[];
}

/** An item is tied only to a near neighbour, which keeps the two together in a deck that is cut. */
const EARLIER_IN_REACH = 12;

function isWord(value: unknown): value is string | number | boolean {
  return ["string", "number", "boolean"].includes(typeof value);
}

function wordOf(value: string | number | boolean): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value);
}

function listOf(field: unknown): readonly unknown[] {
  return Array.isArray(field) ? field : field == null ? [] : [field];
}

const valuesOfRecords = new WeakMap<Entry, Value>();

/** A record as a step's value: its name, with its plain fields as parts. */
export function recordValue(catalog: Catalog, entry: Entry): Value {
  return memoize(valuesOfRecords, entry, () => {
    const id = catalog.idOf(entry);
    const parts: Record<string, readonly string[]> = {};
    for (const [key, field] of Object.entries(entry.fields)) parts[key] = listOf(field).filter(isWord).map(wordOf);
    Object.assign(parts, { id: [id], name: [entry.name], tags: entry.tags });
    return { text: entry.name, id, tags: [entry.id, ...entry.tags], parts };
  });
}

function within(number: number, range: Range | null): boolean {
  return Number.isNaN(number) || inRange(range, number);
}

function among(known: string, words: readonly string[]): boolean {
  return words.length === 0 || known === "" || words.includes(known);
}

function suitedTo(facts: Facts): (candidate: Recorded) => boolean {
  const known = (name: string): string => facts.get(name)?.text.toLowerCase() ?? "";
  const [year, age] = [Number.parseFloat(known("year")), Number.parseFloat(known("age"))];
  const [sex, origin] = [known("sex"), known("origin")];
  return ({ firstYear, years, ages, sexes, origins }) =>
    !(year < firstYear) && within(year, years) && within(age, ages) && among(sex, sexes) && among(origin, origins);
}

function rangeIn(field: unknown): Range | null {
  return typeof field === "object" && field !== null && "low" in field ? (field as Range) : null;
}

function wordsIn(field: unknown): string[] {
  return listOf(field).map((word) => String(word).toLowerCase());
}

function records(catalog: Catalog, kind: string): Recorded[] {
  const all: readonly Entry[] = catalog.all(kind);
  const recorded = (entry: Entry): Recorded => {
    const { weight, year, years, ages, sex, origins } = entry.fields;
    const value = recordValue(catalog, entry);
    return {
      key: String(value.id),
      weight: typeof weight === "number" ? weight : 1,
      value,
      firstYear: typeof year === "number" ? year : -Infinity,
      years: rangeIn(years),
      ages: rangeIn(ages),
      sexes: wordsIn(sex),
      origins: wordsIn(origins),
    };
  };
  return all.map(recorded).filter(({ weight }) => weight > 0);
}

/** An item as a step's value: its `name` step, or else its first, with its steps as parts. Its id is its number. */
export function itemValue(item: Item, index: number): Value {
  const parts: Record<string, readonly string[]> = {};
  for (const name of Object.keys(item)) parts[name] = [(item[name] as Value).text];
  return { text: (item.name ?? Object.values(item)[0])?.text ?? "", id: String(index + 1), tags: [], parts };
}

const valueOfItem = onceEach((item: Item) => itemValue(item, 0));

function earlierItems(earlier: readonly Item[]): Candidate[] {
  const first = Math.max(0, earlier.length - EARLIER_IN_REACH);
  return earlier.slice(first).map((item, offset) => {
    const key = String(first + offset + 1);
    return { key, weight: 1, value: { ...valueOfItem(item), id: key } };
  });
}

function narrowed<T extends Candidate>(all: T[], { where, except }: StepFields): T[] {
  const conditions = parseConditions({ when: where, unless: except });
  const names = namesTested(conditions);
  if (names.length === 0) return all;
  return all.filter(({ value }) => {
    const own = new Facts(null);
    for (const name of names) own.values.set(name, partOf(value, name));
    return own.allow(conditions);
  });
}

/** What a step may pick, given what is known so far and the items already made. */
export type Candidates = (facts: Facts, earlier: readonly Item[]) => Candidate[];

function candidatesOf(catalog: Catalog, step: StepFields): Candidates {
  if (step.pick === EARLIER) return (_, earlier) => narrowed(earlierItems(earlier), step);
  const all = once(() => narrowed(records(catalog, step.pick ?? ""), step));
  return (facts) => all().filter(suitedTo(facts));
}

/** A step made ready to run. Dice and text become tables of one row, so that every step but a pick is rolled in the same way. */
export interface GeneratorStep {
  readonly name: string;
  readonly fields: StepFields;
  readonly conditions: ParsedConditions;
  readonly table: Table | null;
  readonly candidates: Candidates;
  readonly otherwise: Table;
}

/** A table whose only row is a text that `entry` holds at `path`. */
export function textTable(catalog: Catalog, entry: Entry<unknown>, path: Path, result: string): Result<Table> {
  const rows = [{ range: null, result, weight: null, when: null, unless: null, values: {} }];
  return tableFrom(catalog, entry, path, { roll: null, rows });
}

function tableOf(catalog: Catalog, entry: Entry<unknown>, name: string, step: StepFields): Result<Table | null> {
  const path = ["steps", name];
  if (step.table !== null) {
    // The place is looked up only for a problem, since that reads every bundled generator's tree.
    const found = findTable(catalog, step.table, entry);
    return found.ok ? found : findTable(catalog, step.table, entry, catalog.locate(entry, [...path, "table"]));
  }
  if (step["one-of"] !== null)
    return tableFrom(catalog, entry, [...path, "one-of"], { roll: null, rows: step["one-of"] });
  if (step.roll !== null)
    return textTable(catalog, entry, [...path, "roll"], namesDice(step.roll) ? step.roll : `[${step.roll}]`);
  return step.text === null ? succeed(null) : textTable(catalog, entry, [...path, "text"], step.text);
}

export function stepOf(
  catalog: Catalog,
  entry: Entry<unknown>,
  name: string,
  fields: StepFields,
): Result<GeneratorStep> {
  const table = tableOf(catalog, entry, name, fields);
  if (!table.ok) return table;
  const [conditions, candidates] = [parseConditions(fields), candidatesOf(catalog, fields)];
  const fallback = textTable(catalog, entry, ["steps", name, "otherwise"], fields.otherwise);
  return mapValue(fallback, (otherwise) => ({ name, fields, conditions, table: table.value, candidates, otherwise }));
}

export function stepsOf(catalog: Catalog, entry: Entry<GeneratorFields>): Result<GeneratorStep[]> {
  return gather(Object.entries(entry.fields.steps).map(([name, fields]) => stepOf(catalog, entry, name, fields)));
}
