// Rolls the words of a gang: names, and the lines of its kind with their brackets and braces filled in.
// These throw a RollError, which `catchRollError` turns into problems.
import type { Random } from "../../base/dice/random.ts";
import type { Catalog, Entry, Path } from "../../content/catalog.ts";
import { draw } from "../../content/tables/draw.ts";
import { Facts, plainValue } from "../../content/tables/facts.ts";
import { valueOrThrow } from "../../content/tables/roll-error.ts";
import { type Given, runGenerator } from "../../content/tables/run-generator.ts";
import { textTable } from "../../content/tables/steps.ts";
import { isNameTaken, surnameOf, withSurname } from "../../games/characters/names.ts";
import type { GangKind } from "./kind.ts";

/** Where a gang's words are rolled. */
export interface GangSetting {
  readonly catalog: Catalog;
  readonly kind: Entry<GangKind>;
  readonly year: number;
}

/** Whom a text is about. */
export interface Speaking {
  readonly leader: string;
  readonly sex: string | null;
}

const TRIES = 20;

/** One of `lines`, which the kind holds at `path`. It is none of `used` if that can be helped. */
export function rollLine(
  { catalog, kind, year }: GangSetting,
  { lines, path = [], used = [] }: { lines: readonly string[]; path?: Path; used?: readonly (string | null)[] },
  { leader, sex }: Speaking,
  random: Random,
): string | null {
  if (lines.length === 0) return null;
  const facts = new Facts(year);
  const surname = lines.some((line) => /surname/i.test(line)) ? surnameOf(catalog, leader) : leader;
  for (const [name, value] of Object.entries({ leader, surname, sex: sex ?? "man" }))
    facts.values.set(name, plainValue(value));
  const first = random.between(0, lines.length - 1);
  let line = "";
  for (let tried = 0; tried < Math.max(TRIES, lines.length); tried++) {
    const index = (first + tried) % lines.length;
    const table = valueOrThrow(textTable(catalog, kind, [...path, index], lines[index] as string));
    line = draw(table, { catalog, facts, random: random.fork(tried), usage: null }).value.text;
    if (!used.includes(line)) break;
  }
  return line;
}

/** A name that is like none of `taken`, with an origin that is given or that `suits`. With `kin`, it has that person's surname. */
export function rollName(
  { catalog, year }: GangSetting,
  given: Given,
  { taken, kin, suits }: { taken: readonly string[]; kin: string | null; suits(origin: string): boolean },
  random: Random,
): { name: string; origin: string | null } {
  const generator = valueOrThrow(catalog.find("generators", "passengers/person"));
  let person: { name: string; origin: string | null } = { name: "", origin: null };
  for (let tried = 0; tried < TRIES; tried++) {
    const [rolled] = valueOrThrow(runGenerator(catalog, generator, random.fork(tried), { year, given }));
    const own = rolled?.values.name ?? rolled?.result ?? "";
    const name = kin === null ? own : withSurname(catalog, own, surnameOf(catalog, kin));
    person = { name, origin: rolled?.values.origin ?? null };
    const isTaken = kin === null ? isNameTaken(catalog, name, taken) : taken.includes(name);
    if (!isTaken && (given.origin || suits(person.origin ?? ""))) break;
  }
  return person;
}
