import { boundsOf } from "../../base/dice/expression.ts";
import { signed, withModifier } from "../../base/dice/modifier.ts";
import { diceOf } from "../../base/dice/parse.ts";
import { error, fail, type Problem, type Result, succeed } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { damageOf } from "../characters/upkeep-schema.ts";
import { optionOf } from "../choices.ts";
import type { Blank, GameSheet, Person } from "../game.ts";
import { rulesOf } from "../rules.ts";
import { present, stat } from "../stat.ts";
import { isEstimate } from "../weapons/layers.ts";
import type { Weapon } from "../weapons/weapon.ts";
import {
  type AdvancedDetails,
  advancedNumbers,
  basicNumbers,
  blankDetails,
  type ModeNumbers,
  modeOf,
} from "./modes.ts";
import { type FightingRules, fightingRules } from "./reference.ts";
import type { AcesRules, Gunfighter } from "./schema.ts";
import type { AcesMode } from "./terms.ts";
import { acesSummary, acesWeapon } from "./weapon.ts";

function carriedWeapon(weapon: Weapon, mode: AcesMode, { accuracy, meleeBonus }: ModeNumbers, catalog: Catalog) {
  const { damage, draw, load, reload, ladder, beyond, blast, special, estimated } = acesWeapon(weapon, catalog);
  const rungs = [...ladder, ...(beyond === null ? [] : [{ feet: null, modifier: beyond }])];
  return {
    id: catalog.idOf(weapon.entry),
    name: weapon.name,
    shots: weapon.shots,
    capacity: weapon.capacity,
    damage: damage !== null && weapon.family === "melee" ? withModifier(damage, meleeBonus) : damage,
    pellets: weapon.family === "shotgun",
    // In a basic gunfight no gun is quicker than another.
    draw: mode === "basic" ? null : draw,
    // A magazine goes in whole, and a bow holds one arrow.
    load: load === reload && weapon.capacity > 1 ? null : load,
    reload: weapon.family === "bow" ? null : reload,
    blast,
    special,
    /** `to-hit` is what is added to the d20 at a range, Accuracy included. `feet` is null past the last rung. */
    ladder: rungs.map((rung) => ({ ...rung, "to-hit": accuracy === null ? null : accuracy + rung.modifier })),
    estimated,
  };
}

/** A weapon in this character's hands. */
type GunfighterWeapon = Readonly<ReturnType<typeof carriedWeapon>>;

export interface GunfighterSheet extends Partial<AdvancedDetails> {
  readonly mode: AcesMode;
  readonly speed: number | null;
  readonly accuracy: number | null;
  readonly initiative: string | null;
  readonly "hit-points": number | null;
  readonly "hit-points-left": number | null;
  readonly dead: boolean;
  readonly track: readonly { readonly points: number; readonly lost: boolean }[];
  readonly wounds: readonly { readonly location: string; readonly damage: string | null }[];
  readonly epitaph: string | null;
  readonly estimated: Readonly<Record<"hit-points" | "initiative", boolean>>;
  readonly weapons: readonly GunfighterWeapon[];
  readonly fighting: FightingRules;
}

function healthProblems({ fields, at }: Person<Gunfighter>, rules: AcesRules): Problem[] {
  const { low, high } = boundsOf(diceOf(rules["hit-points"]));
  const rolled = fields["hit-points"] ?? low;
  const hint = `write the roll, ${low} to ${high}, or change hit-points in the rules aces-and-eights-characters`;
  const places = rules["wound-locations"];
  return [
    ...(rolled >= low && rolled <= high
      ? []
      : [error(at(["hit-points"]), `${rules["hit-points"]} cannot roll ${rolled} hit points`, hint)]),
    ...fields.wounds.flatMap(({ location }, index) =>
      location === null
        ? []
        : optionOf(location, places, "a wound location", at(["wounds", index, "location"])).problems,
    ),
  ];
}

function woundRows(wounds: Gunfighter["wounds"], rules: AcesRules): GunfighterSheet["wounds"] {
  return rules["wound-locations"].map((location) => {
    const here = wounds.filter((wound) => slug(wound.location ?? "") === slug(location));
    return { location, damage: here.flatMap(({ damage }) => damage ?? []).join(", ") || null };
  });
}

/** One box to cross off for each hit point, counting down. */
function track(hitPoints: number, lost: number): GunfighterSheet["track"] {
  return Array.from({ length: hitPoints }, (_, index) => ({ points: hitPoints - index, lost: index < lost }));
}

function estimates(rules: AcesRules): GunfighterSheet["estimated"] {
  return { "hit-points": isEstimate(rules, "hit-points"), initiative: isEstimate(rules, "initiative") };
}

export function deriveGunfighter(person: Person<Gunfighter>, catalog: Catalog): Result<GameSheet<GunfighterSheet>> {
  const rules = rulesOf(catalog, "aces-and-eights-characters");
  const { fields } = person;
  const mode = modeOf(fields);
  const build = (mode === "basic" ? basicNumbers : advancedNumbers)(person, catalog);
  const problems = healthProblems(person, rules);
  if (!build.ok || problems.length > 0) return fail([...build.problems, ...problems]);
  const { speed, accuracy, hitPointBonus, details } = build.value;
  const hitPoints = fields["hit-points"] === null ? null : Math.max(1, fields["hit-points"] + hitPointBonus);
  const lost = damageOf(fields.wounds);
  const sheet: GameSheet<GunfighterSheet> = {
    mode,
    speed,
    accuracy,
    initiative: speed === null ? null : withModifier(rules.initiative, speed),
    "hit-points": hitPoints,
    "hit-points-left": hitPoints === null ? null : hitPoints - lost,
    dead: hitPoints !== null && lost >= hitPoints,
    track: track(hitPoints ?? boundsOf(diceOf(rules["hit-points"])).high, lost),
    wounds: woundRows(fields.wounds, rules),
    epitaph: fields.epitaph,
    estimated: estimates(rules),
    weapons: person.weapons.map((weapon) => carriedWeapon(weapon, mode, build.value, catalog)),
    fighting: fightingRules(person.weapons, catalog),
    ...details,
    "stat-block": {
      heading: person.profession?.name ?? "Gunfighter",
      stats: present([
        speed !== null && stat("Speed", signed(speed)),
        accuracy !== null && stat("Accuracy", signed(accuracy)),
        hitPoints !== null && stat("HP", hitPoints, isEstimate(rules, "hit-points")),
      ]),
      attacks: person.weapons.map((weapon) => acesSummary(weapon, catalog)),
      notes: [...fields.talents, ...fields.quirks].map(({ name }) => name),
    },
  };
  return succeed(sheet, build.problems);
}

export function blankGunfighter(mode: AcesMode, catalog: Catalog): Blank<GunfighterSheet> {
  const rules = rulesOf(catalog, "aces-and-eights-characters");
  return {
    mode,
    speed: null,
    accuracy: null,
    initiative: null,
    "hit-points": null,
    "hit-points-left": null,
    dead: false,
    track: track(boundsOf(diceOf(rules["hit-points"])).high, 0),
    wounds: woundRows([], rules),
    epitaph: null,
    estimated: estimates(rules),
    weapons: [],
    fighting: fightingRules([], catalog),
    ...(mode === "advanced" ? blankDetails(catalog) : {}),
  };
}
