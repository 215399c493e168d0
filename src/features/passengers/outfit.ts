// Converts between the generator's items and saved passengers, and rolls what a passenger gets from the profession,
// the portraits and the game after the generator has run.

import type { Random } from "../../base/dice/random.ts";
import { mapValue, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import type { Picker } from "../../content/tables/dealer.ts";
import { plainValue, type Value } from "../../content/tables/facts.ts";
import type { Item } from "../../content/tables/schema.ts";
import { itemValue, recordValue } from "../../content/tables/steps.ts";
import { formatMoney, parseMoney } from "../../content/values/money.ts";
import { rollCharacter } from "../../games/characters/roll.ts";
import { DEFAULT_AGE } from "../../games/characters/sections.ts";
import type { Choices } from "../../games/choices.ts";
import { choosePortrait } from "../../games/portraits/choose.ts";
import { type Portrait, type PortraitTraits, SLOTS } from "../../games/portraits/portrait.ts";
import { findProfession, rollArsenal, rollPurse, rollWeapons } from "../../games/professions/profession.ts";
import type { Profession } from "../../games/professions/profession-schema.ts";
import { SEXES } from "../../games/terms.ts";
import { findWeapon } from "../../games/weapons/select.ts";
import { type Deck, OTHER, type Passenger, TEXTS, type TextField } from "./deck.ts";

/** The step that gives the purse as a number, for rows to test. */
export const DOLLARS = "dollars";
/** This step follows from the origin and the year, so it is not saved. */
export const STANDING = "standing-in-court";
const OWN_STEPS: readonly string[] = ["name", "sex", "age", "other", "weapon-hidden", DOLLARS, STANDING, ...TEXTS];

/** A weapon's value, with the tags of its category and family as well as its own. */
function weaponValue(catalog: Catalog, name: string | null): Value {
  const found = name === null ? null : findWeapon(catalog, name);
  if (!found?.ok) return plainValue(name ?? "");
  return { ...recordValue(catalog, found.value.entry), tags: found.value.tags };
}

export function professionValue(catalog: Catalog, name: string | null): Value {
  const found = name === null ? null : findProfession(catalog, name, null);
  return found?.ok ? { ...recordValue(catalog, found.value), text: name ?? "" } : plainValue(name ?? "");
}

function untiedItem(catalog: Catalog, passenger: Passenger): Item {
  const texts = [...TEXTS.map((field) => [field, passenger[field] ?? ""]), ...Object.entries(passenger.more)];
  return {
    ...Object.fromEntries(texts.map(([step, text]) => [step, plainValue(text ?? "")])),
    name: plainValue(passenger.name),
    sex: plainValue(passenger.sex),
    age: plainValue(passenger.age ?? ""),
    profession: professionValue(catalog, passenger.profession),
    weapon: weaponValue(catalog, passenger.weapon),
    "weapon-hidden": plainValue(passenger["weapon-hidden"] ? "yes" : ""),
    [DOLLARS]: plainValue(parseMoney(passenger.purse ?? "") ?? ""),
  };
}

export function itemsOf(catalog: Catalog, passengers: readonly Passenger[]): Item[] {
  const items = passengers.map((passenger) => untiedItem(catalog, passenger));
  const others = new Map(passengers.map(({ number }, at) => [number, itemValue(items[at] as Item, at)]));
  return passengers.map((passenger, at) => {
    const other = others.get(passenger["tied-to"] ?? Number.NaN) ?? plainValue("");
    return { ...items[at], other, tie: plainValue(passenger.tie?.replaceAll(OTHER, () => other.text) ?? "") };
  });
}

/** The passenger that an item describes, as yet without a portrait or stats. `deck` holds those it may be tied to. */
export function passengerOf(item: Item, number: number, deck: readonly Passenger[]): Result<Passenger> {
  const textOf = (step: string): string | null => item[step]?.text || null;
  const [name, sex] = [textOf("name"), SEXES.find((word) => word === slug(textOf("sex") ?? ""))];
  if (name === null || sex === undefined) {
    const hint = 'give it the steps "name" and "sex" (woman or man), or write "extends: passenger"';
    return refuse(null, `the generator gave a passenger no ${name === null ? "name" : "sex"}`, hint);
  }
  const dollars = parseMoney(textOf(DOLLARS) ?? "");
  const other = deck[Number(item.other?.id) - 1];
  const tie = other ? (textOf("tie")?.replaceAll(other.name, OTHER) ?? null) : textOf("tie");
  const more = Object.keys(item).filter((step) => !OWN_STEPS.includes(step) && textOf(step) !== null);
  const texts = {} as Record<TextField, string | null>;
  for (const field of TEXTS) texts[field] = textOf(field);
  return succeed({
    number,
    name,
    sex,
    age: Number.parseInt(textOf("age") ?? "", 10) || null,
    ...texts,
    purse: textOf("purse") ?? (dollars === null ? null : formatMoney(dollars)),
    tie,
    "weapon-hidden": textOf("weapon") !== null && textOf("weapon-hidden") === "yes" ? true : null,
    "tied-to": tie === null ? null : (other?.number ?? null),
    more: Object.fromEntries(more.map((step) => [step, textOf(step) ?? ""])),
    poster: null,
    portrait: null,
    stats: null,
  });
}

/** The profession whose stats serve for one that the catalog lacks. */
const DEFAULT_PROFESSION = "townie";
/** The fields of a character that a passenger holds itself, and so are left out of its stats. */
const OWN_FIELDS = [
  "game",
  "profession",
  "sex",
  "age",
  "year",
  "weapons",
  "gear",
  "money",
  "notes",
  "look",
  "poster",
  "portrait",
];

export function statsIn(character: object): Record<string, unknown> {
  const stats: Record<string, unknown> = {};
  for (const key of Object.keys(character)) if (!OWN_FIELDS.includes(key)) stats[key] = character[key as never];
  return stats;
}

export function professionOf(catalog: Catalog, name: string | null | undefined): Entry<Profession> | null {
  const found = name ? findProfession(catalog, name, null) : null;
  return found?.ok ? found.value : null;
}

/** Picks a weapon for a passenger who is armed. If the profession's weapons do not exist yet, it picks one that does. */
export function weaponPicker(catalog: Catalog, year: number): Picker {
  return (facts, random) => {
    const record = professionOf(catalog, facts.get("profession")?.id);
    if (!record?.fields.weapons.length) return weaponValue(catalog, null);
    const [usual] = rollWeapons({ ...record, fields: { ...record.fields, armed: 100 } }, year, random, catalog);
    const value = weaponValue(catalog, usual ?? null);
    // A deck shows one weapon, and for a trade that always goes armed that is the gun and not the knife beside it.
    const willDo = usual !== undefined && (record.fields.armed < 100 || value.tags.includes("firearm"));
    return willDo ? value : weaponValue(catalog, rollArsenal(record, year, random, catalog)[0] ?? null);
  };
}

/** What a look's row says of the portrait. */
export function traitsOf(parts: Value["parts"]): PortraitTraits {
  return Object.fromEntries(SLOTS.map((slot) => [slot, parts[slot]?.map(slug) ?? null]));
}

export function rollPortrait(
  catalog: Catalog,
  { sex, age, profession }: Passenger,
  { year, traits, dealt }: { year: number; traits: PortraitTraits | null; dealt: readonly Portrait[] },
  random: Random,
): Portrait {
  const sitter = { sex, age: age ?? DEFAULT_AGE, year, profession: professionOf(catalog, profession), traits };
  return choosePortrait(sitter, random.fork("portrait"), catalog, dealt);
}

export function rollMoney(catalog: Catalog, { profession }: Passenger, random: Random): string | null {
  const record = professionOf(catalog, profession);
  return record && rollPurse(record, random.fork("purse"));
}

/** The records that the game's rules see. A profession or a weapon that the catalog lacks is only words on the card. */
export function recordsOf(
  catalog: Catalog,
  { profession, weapon }: Pick<Passenger, "profession" | "weapon">,
): { profession: string; weapons: string[] } {
  const record = professionOf(catalog, profession);
  const found = weapon === null ? null : findWeapon(catalog, weapon);
  return {
    profession: record ? catalog.idOf(record) : DEFAULT_PROFESSION,
    weapons: found?.ok ? [catalog.idOf(found.value.entry)] : [],
  };
}

export function rollStats(
  catalog: Catalog,
  passenger: Passenger,
  { game, year }: Pick<Deck, "game" | "year">,
  random: Random,
  choices: Choices = {},
): Result<Record<string, unknown>> {
  const person = { sex: passenger.sex, age: passenger.age ?? DEFAULT_AGE, ...recordsOf(catalog, passenger) };
  const rolled = rollCharacter(game, { role: "extra", year, choices, ...person }, random.fork("stats"), catalog);
  return mapValue(rolled, statsIn);
}
