import { onceEach, remembering } from "../../base/memoize.ts";
import {
  andThen,
  error,
  gather,
  mapValue,
  type Place,
  type Problem,
  type Result,
  refuse,
  succeed,
} from "../../base/problem.ts";
import { didYouMean, listed } from "../../base/suggest.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { otherName } from "../other-names.ts";
import { type Weapon, weaponOf } from "./weapon.ts";

export interface WeaponChoice {
  /** Ids or names. They come first and in this order; one named twice comes twice. */
  readonly names?: readonly string[];
  /** Adds every weapon that has one of these tags. With no names and no tags, all are chosen. */
  readonly tags?: readonly string[];
  /** Leaves out what came later. Naming such a weapon is an error. */
  readonly year?: number | null;
}

/** A weapon by its id, its name or a nickname. */
export function findWeapon(
  catalog: Catalog,
  id: string,
  from: Entry<unknown> | null = null,
  at: Place | null = null,
): Result<Weapon> {
  const found = catalog.find("weapons", id, from, at);
  const nicknamed = found.ok ? undefined : catalog.all("weapons").findLast((entry) => otherName(entry, id));
  return mapValue(
    nicknamed ? succeed(nicknamed) : found,
    (entry) => weaponsByEntry(catalog).get(entry) ?? weaponOf(entry, catalog),
  );
}

/** A catalog never changes, and arming a large deck asks for its weapons thousands of times. */
export const allWeapons: (catalog: Catalog) => readonly Weapon[] = onceEach((catalog: Catalog) =>
  catalog.all("weapons").map((entry) => weaponOf(entry, catalog)),
);

const weaponsByEntry = onceEach((catalog: Catalog) => new Map(allWeapons(catalog).map((one) => [one.entry, one])));

function existsIn(weapon: Weapon, year: number | null): boolean {
  return year === null || weapon.year === null || weapon.year <= year;
}

function hasTag(weapon: Weapon, tag: string): boolean {
  return weapon.tags.includes(slug(tag));
}

function hasIdOrTag({ id, tags }: Weapon, wanted: string): boolean {
  return id === wanted || tags.includes(wanted);
}

function isCalled({ name, entry }: Weapon, wanted: string): boolean {
  return slug(name) === wanted || otherName(entry, wanted) !== undefined;
}

/** Whether a word is the weapon's id, its name, a nickname or one of its tags. */
export function answersTo(weapon: Weapon, word: string): boolean {
  const wanted = slug(word);
  return hasIdOrTag(weapon, wanted) || isCalled(weapon, wanted);
}

const weaponsByWord = onceEach((catalog: Catalog) =>
  remembering((wanted) => {
    const tagged = allWeapons(catalog).filter((weapon) => hasIdOrTag(weapon, wanted));
    return tagged.length > 0 ? tagged : allWeapons(catalog).filter((weapon) => isCalled(weapon, wanted));
  }),
);

/** The weapons of a year that have this id or tag. If no weapon of any year has, those that are called so. */
export function weaponsMatching(catalog: Catalog, idOrTag: string, year: number | null): Weapon[] {
  return weaponsByWord(catalog)(slug(idOrTag)).filter((weapon) => existsIn(weapon, year));
}

/** An error for each word that `weaponsMatching` finds nothing for. */
export function checkWeaponWords(words: readonly string[], at: (index: number) => Place, catalog: Catalog): Problem[] {
  return words.flatMap((word, index) => {
    if (weaponsMatching(catalog, word, null).length > 0) return [];
    const known = allWeapons(catalog).flatMap(({ id, tags, entry }) => [...tags, id, ...entry.fields["also-called"]]);
    return [error(at(index), `"${word}" is not a weapon, a category or a tag of one`, didYouMean(word, known))];
  });
}

/** Where a choice was written. */
export interface WeaponChoiceOrigin {
  /** The record from which names are looked up. */
  readonly from: Entry<unknown> | null;
  at(list: "names" | "tags", index: number): Place | null;
}

const NO_ORIGIN: WeaponChoiceOrigin = { from: null, at: () => null };

function named(
  catalog: Catalog,
  names: readonly string[],
  year: number | null,
  origin: WeaponChoiceOrigin,
): Result<Weapon[]> {
  const find = (name: string, at: Place | null): Result<Weapon> => {
    const found = findWeapon(catalog, name, origin.from, at);
    if (!found.ok || existsIn(found.value, year)) return found;
    const hint = `leave it out, or choose ${found.value.year} or a later year`;
    return refuse(at, `there is no ${found.value.name} in ${year}`, hint);
  };
  return gather(names.map((name, index) => find(name, origin.at("names", index))));
}

function tagged(
  catalog: Catalog,
  tags: readonly string[],
  year: number | null,
  origin: WeaponChoiceOrigin,
): Result<Weapon[]> {
  const all = allWeapons(catalog);
  const known = (tag: string, index: number): Result<null> => {
    if (all.some((weapon) => hasTag(weapon, tag))) return succeed(null);
    const choices = all.flatMap((weapon) => weapon.tags);
    return refuse(origin.at("tags", index), `no weapon has the tag "${tag}"`, didYouMean(tag, choices));
  };
  const checked = gather(tags.map(known));
  if (!checked.ok) return checked;
  const having = tags.length === 0 ? all : all.filter((weapon) => tags.some((tag) => hasTag(weapon, tag)));
  const inYear = having.filter((weapon) => existsIn(weapon, year));
  if (inYear.length > 0 || tags.length === 0) return succeed(inYear);
  const first = having.reduce((least, weapon) => Math.min(least, weapon.year ?? least), Infinity);
  const message = `no weapon with the tag ${listed(tags)} exists in ${year}`;
  return refuse(origin.at("tags", 0), message, `the first comes in ${first}`);
}

/** The weapons that a choice asks for. */
export function selectWeapons(
  catalog: Catalog,
  choice: WeaponChoice,
  origin: WeaponChoiceOrigin = NO_ORIGIN,
): Result<Weapon[]> {
  const { names = [], tags = [], year = null } = choice;
  const byTag = tags.length > 0 || names.length === 0 ? tagged(catalog, tags, year, origin) : succeed([]);
  return andThen(gather([byTag, named(catalog, names, year, origin)]), ([withTag = [], first = []]) => {
    const taken = new Set(first.map((weapon) => weapon.entry));
    return succeed([...first, ...withTag.filter((weapon) => !taken.has(weapon.entry))]);
  });
}
