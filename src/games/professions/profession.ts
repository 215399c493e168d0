// Finding and rolling a profession, and the age, gear, money and weapons that come with it.

import type { Random } from "../../base/dice/random.ts";
import { roll } from "../../base/dice/roll.ts";
import { type Place, type Result, refuse, succeed } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { byWeight } from "../../content/tables/draw.ts";
import { formatMoney, type Money } from "../../content/values/money.ts";
import { inRange } from "../../content/values/range.ts";
import { otherName } from "../other-names.ts";
import { weaponsMatching } from "../weapons/select.ts";
import type { Weapon } from "../weapons/weapon.ts";
import type { Profession } from "./profession-schema.ts";

/** A profession by its id, its name or one of its other names. */
export function findProfession(catalog: Catalog, typed: string, at: Place | null): Result<Entry<Profession>> {
  const found = catalog.find("professions", typed, null, at);
  const all = catalog.all("professions");
  if (found.ok || all.some(({ id }) => id === slug(typed))) return found;
  const other = all.findLast((profession) => otherName(profession, typed) !== undefined);
  if (other !== undefined) return succeed(other);
  const known = all.flatMap(({ id, fields }) => [id, ...fields["also-called"].map(slug)]);
  const otherwise = `see "sourcebook list professions", or add your own under "professions:"; a name is all that it needs`;
  return refuse(at, `"${typed}" is not a profession`, didYouMean(slug(typed), known, otherwise));
}

/** The name by which it was asked for: a cowpoke who was written as a drover is printed as one. */
export function professionName(profession: Entry<Profession>, typed: string): string {
  return otherName(profession, typed) ?? profession.name;
}

const WORKING_AGES = { low: 18, high: 65 };

/** The items that pass, unless none does. */
export function preferring<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

export function professionsIn(catalog: Catalog, year: number): Entry<Profession>[] {
  return catalog.all("professions").filter(({ fields }) => fields.years === null || inRange(fields.years, year));
}

/** One of the candidates, by weight. One of no weight is picked only if all are so. */
export function rollProfession(
  candidates: readonly Entry<Profession>[],
  random: Random,
  weightOf: (profession: Entry<Profession>) => number,
): Entry<Profession> {
  const weighed = candidates.map((profession) => ({ profession, weight: weightOf(profession) }));
  return weighed.some(({ weight }) => weight > 0) ? byWeight(weighed, random).profession : random.pick(candidates);
}

/** The lower of two rolls, since most people in the West were young. */
export function rollAge({ fields }: Entry<Profession>, random: Random): number {
  const low = fields.ages?.low ?? Math.min(WORKING_AGES.low, fields.ages?.high ?? Infinity);
  const high = fields.ages?.high ?? Math.max(WORKING_AGES.high, low);
  return Math.min(random.between(low, high), random.between(low, high));
}

export function gearIn({ fields }: Entry<Profession>, year: number): string[] {
  return fields.gear.filter(({ years }) => years === null || inRange(years, year)).map(({ name }) => name);
}

export function rollPurse({ fields }: Entry<Profession>, random: Random): Money {
  return formatMoney(roll(fields.purse, random));
}

/** A gun this much older than the newest of its sort has gone out of use. */
const YEARS_IN_USE = 12;
/** A gun as old as this is carried only where there is no newer one of its sort. */
const YEARS_TO_WEAR_OUT = 21;
/** What a player is handed when the profession has no gun, or no weapon at all, in that year. */
const FALLBACK_WEAPONS = ["revolver", "firearm", "bowie-knife"];
const MAX_CARRIED = 3;

/** One weapon with this id or tag that suits the owner and the year, or none. */
export function pickWeapon(
  word: string,
  owner: Entry<Profession> | null,
  year: number,
  random: Random,
  catalog: Catalog,
): Weapon[] {
  const common = preferring(weaponsMatching(catalog, word, year), ({ tags }) => !tags.includes("rare"));
  const usual = preferring(common, ({ tags }) => tags.some((tag) => owner?.tags.includes(tag)));
  const newest = Math.max(...usual.map((weapon) => weapon.year ?? -Infinity));
  const current = usual.filter((weapon) => weapon.year === null || weapon.year >= newest - YEARS_IN_USE);
  const sound = current.filter(({ year: made }) => made === newest || year - (made ?? year) < YEARS_TO_WEAR_OUT);
  return sound.length === 0 ? [] : [random.pick(sound)];
}

function oneOfEach(
  words: readonly string[],
  owner: Entry<Profession>,
  year: number,
  random: Random,
  catalog: Catalog,
): Weapon[] {
  return words.flatMap((word) => pickWeapon(word, owner, year, random.fork(word), catalog));
}

/** The id of one weapon or of none, by the profession's chance of being armed. Those listed first are the likeliest. */
export function rollWeapons(profession: Entry<Profession>, year: number, random: Random, catalog: Catalog): string[] {
  if (random.between(1, 100) > profession.fields.armed) return [];
  const weapons = oneOfEach(profession.fields.weapons, profession, year, random, catalog);
  if (weapons.length === 0) return [];
  const chances = weapons.flatMap((weapon, index) => Array.from({ length: weapons.length - index }, () => weapon));
  return [catalog.idOf(random.pick(chances).entry)];
}

/** The ids of a player's weapons: those of the profession, one of a family, with a gun first. */
export function rollArsenal(profession: Entry<Profession>, year: number, random: Random, catalog: Catalog): string[] {
  const own = oneOfEach(profession.fields.weapons, profession, year, random, catalog);
  const hasGun = own.some(({ capacity }) => capacity > 0);
  const weapons = hasGun
    ? own
    : [...oneOfEach(FALLBACK_WEAPONS, profession, year, random, catalog).slice(0, 1), ...own];
  return weapons
    .filter((weapon, index) => weapons.findIndex(({ family }) => family === weapon.family) === index)
    .slice(0, MAX_CARRIED)
    .toSorted((one, other) => Math.sign(other.capacity) - Math.sign(one.capacity))
    .map(({ entry }) => catalog.idOf(entry));
}
