// What each weapon does in one character's hands, with its barrel and holster.

import { signed, withModifier } from "../../base/dice/modifier.ts";
import { gather, mapValue, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { optionOf } from "../choices.ts";
import type { Person } from "../game.ts";
import { type Rules, rulesOf } from "../rules.ts";
import { present, type Stat, stat } from "../stat.ts";
import { summaryOf } from "../weapons/numbers.ts";
import { findWeapon } from "../weapons/select.ts";
import type { Weapon } from "../weapons/weapon.ts";
import type { OsrNumbers } from "./numbers.ts";
import type { Barrel, OsrFields } from "./schema.ts";
import type { AbilityEffect, OsrMode } from "./terms.ts";
import { type OsrWeapon, osrWeapon } from "./weapon.ts";

export interface FittedWeapon {
  readonly weapon: Weapon;
  readonly barrel: Barrel | null;
  readonly holster: Rules["osr-firearms"]["holsters"][string] | null;
}

function hasFirearmTag(weapon: Weapon): boolean {
  return weapon.tags.includes("firearm");
}

function fittingsOf(
  person: Person<OsrFields>,
  key: "barrels" | "holsters",
  catalog: Catalog,
): Result<[string, string][]> {
  const written = Object.entries(person.fields[key]);
  if (written.length === 0) return succeed([]);
  const options = Object.keys(rulesOf(catalog, "osr-firearms")[key]);
  const [what, takers] = key === "barrels" ? ["a barrel", "firearms"] : ["a holster", "handguns"];
  const carried = person.fields.weapons.map((own) => findWeapon(catalog, own));
  const fitting = ([id, typed]: [string, string]): Result<[string, string]> => {
    const at = person.at([key, id]);
    const found = findWeapon(catalog, id, null, at);
    if (!found.ok) return found;
    const weapon = found.value;
    if (!carried.some((own) => own.ok && own.value.entry === weapon.entry)) {
      return refuse(at, `this character does not carry the ${weapon.name}`, `add it under "weapons"`);
    }
    if (key === "barrels" ? !hasFirearmTag(weapon) : weapon.family !== "handgun") {
      return refuse(at, `the ${weapon.name} cannot have ${what}`, `only ${takers} can`);
    }
    const option = optionOf(typed, options, what, at);
    return option.ok ? succeed([catalog.idOf(weapon.entry), option.value], found.problems) : option;
  };
  return gather(written.map(fitting));
}

/** The character's weapons, each with the barrel and the holster that were written for it. */
export function fittedWeapons(person: Person<OsrFields>, catalog: Catalog): Result<FittedWeapon[]> {
  const { holsters } = rulesOf(catalog, "osr-firearms");
  const both = gather([fittingsOf(person, "barrels", catalog), fittingsOf(person, "holsters", catalog)]);
  return mapValue(both, ([barrels, holsterIds]) =>
    person.weapons.map((weapon) => {
      const id = catalog.idOf(weapon.entry);
      const barrel = new Map(barrels).get(id) as Barrel | undefined;
      return { weapon, barrel: barrel ?? null, holster: holsters[new Map(holsterIds).get(id) ?? ""] ?? null };
    }),
  );
}

function isHandWeapon({ family }: Weapon): boolean {
  return family === "melee";
}

/** Which of a character's modifiers a weapon uses at a distance. */
function skillWith(weapon: Weapon): "firearm" | "lasso" | "ranged" {
  if (hasFirearmTag(weapon)) return "firearm";
  return weapon.category === "lasso" ? "lasso" : "ranged";
}

/** The abilities that are counted in a weapon's number to hit. */
export function effectOn(weapon: Weapon): AbilityEffect {
  return isHandWeapon(weapon) ? "melee-attack" : `${skillWith(weapon)}-attack`;
}

function notesOn({ holster }: FittedWeapon, stats: OsrWeapon, toHit: number, catalog: Catalog): Stat[] {
  const { rate, reload, blast, estimated } = stats;
  const barrel = rulesOf(catalog, "osr-firearms").barrels[stats.barrel];
  const shots = rate?.["to-hit"].map((modifier) => signed(toHit + modifier)).join(" / ");
  const notes = present([
    rate && stat(rate.name, shots ?? "", estimated.rate),
    reload !== null && stat("Reload", reload, estimated.reload),
    blast !== null && stat("Blast", `${blast} ft`, estimated.blast),
    stats.barrel !== "standard" && stat(barrel.name, "counted in"),
    holster && stat(holster.name, holster.note ?? "counted in"),
  ]);
  return [...notes, ...stats.special];
}

export function attackWith(fitted: FittedWeapon, modifiers: OsrNumbers, mode: OsrMode, catalog: Catalog) {
  const { weapon, barrel, holster } = fitted;
  const stats = osrWeapon(weapon, catalog, barrel);
  const column = mode === "spaghetti" ? "spaghetti" : "damage";
  const gear = stats["to-hit"] + (holster?.["to-hit"] ?? 0);
  const atRange = modifiers[`${skillWith(weapon)}-to-hit`] + gear;
  const inHand = isHandWeapon(weapon) || (stats.range === null && stats.blast === null);
  const toHit = inHand ? modifiers["melee-to-hit"] + gear : atRange;
  const damage = stats[column];
  const fallsOff = stats.bands.some((band) => band[column] !== damage);
  const isOpen = hasFirearmTag(weapon) && rulesOf(catalog, "osr-characters").modes[mode]["open-ended"];
  const marked = (dice: string | null): string | null =>
    dice !== null && isOpen ? dice.replace(/d6(?![\d!])/g, "d6!") : dice;
  const ready = modifiers[hasFirearmTag(weapon) ? "firearm-initiative" : "initiative"];
  return {
    id: catalog.idOf(weapon.entry),
    name: weapon.name,
    "to-hit": toHit,
    /** Open-ended dice are marked: "2d6!+1". */
    damage: damage !== null && inHand ? withModifier(damage, modifiers["melee-damage"]) : marked(damage),
    "drawing-initiative": ready + rulesOf(catalog, "osr-firearms").draw.initiative + stats.draw + (holster?.draw ?? 0),
    "drawing-to-hit": toHit + modifiers["draw-penalty"],
    /** `damage` is null unless it changes with range. */
    ranges: stats.bands.map((band) => ({
      feet: band.feet,
      "to-hit": atRange + band.modifier,
      damage: fallsOff ? marked(band[column]) : null,
    })),
    shots: weapon.capacity,
    /** Its rate of fire, reloading, fittings and special rules. */
    notes: notesOn(fitted, stats, toHit, catalog),
    estimated: { damage: stats.estimated[column], range: stats.estimated.range, draw: stats.estimated.draw },
  };
}

export type Attack = Readonly<ReturnType<typeof attackWith>>;

/** "+2, 1d6, 25 ft". */
export function attackLine(weapon: Weapon, attack: Attack): Stat {
  const [nearest] = attack.ranges;
  const parts = [signed(attack["to-hit"]), attack.damage, nearest !== undefined && `${nearest.feet} ft`];
  return summaryOf(weapon, parts, attack.estimated.damage || attack.estimated.range);
}
