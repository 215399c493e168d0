// What differs between a basic and an advanced character.

import { andThen, error, type Problem, type Result, refuse, settle } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import { capitalised } from "../../base/words.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { Blank, Person } from "../game.ts";
import { rulesOf } from "../rules.ts";
import { isEstimate } from "../weapons/layers.ts";
import { type Abilities, abilitiesOf, type LedgerLine, ledgerOf, paidFor } from "./abilities.ts";
import type { AdvancedRules, Gunfighter } from "./schema.ts";
import {
  ABILITIES,
  type Ability,
  type AbilityBox,
  type AcesMode,
  BOX_LABELS,
  BOXES,
  fractionOf,
  ROLLED_ABILITIES,
  wholeOf,
} from "./terms.ts";

/** The keys that only the sheet of an advanced character has. */
export interface AdvancedDetails
  extends Pick<Gunfighter, "skills" | "talents" | "quirks" | "origin" | "handedness" | "height" | "weight"> {
  readonly abilities: readonly AbilityRow[];
  /** Those left to spend. */
  readonly "building-points": number;
  readonly ledger: readonly LedgerLine[];
  readonly prices: Readonly<Record<"fraction" | "reroll" | "lowered", number>>;
}

/** What sets one mode's character apart in a fight, and the keys that only its sheet has. */
export interface ModeNumbers {
  readonly speed: number | null;
  readonly accuracy: number | null;
  /** Added to the hit points rolled. */
  readonly hitPointBonus: number;
  /** Added to damage at close quarters. */
  readonly meleeBonus: number;
  readonly details: AdvancedDetails | null;
}

/** A character that names no mode is advanced if it has abilities. */
export function modeOf({ mode, abilities }: Gunfighter): AcesMode {
  return mode ?? (abilities === null ? "basic" : "advanced");
}

const AMOUNTS: readonly AbilityBox[] = ["lift", "carry", "drag", "bp-bonus", "compatriots"];

function abilityRows(abilities: Abilities | null, guessed: (ability: Ability) => boolean) {
  return ABILITIES.map((id) => ({
    id,
    name: capitalised(id),
    score: abilities && wholeOf(abilities.scores[id]),
    fraction: abilities && fractionOf(abilities.scores[id]),
    estimate: guessed(id),
    boxes: BOXES[id].map((box) => ({
      id: box,
      label: BOX_LABELS[box],
      value: abilities?.box(id, box) ?? null,
      signed: !AMOUNTS.includes(box),
    })),
  }));
}

type AbilityRow = Readonly<ReturnType<typeof abilityRows>[number]>;

function prices(rules: AdvancedRules): AdvancedDetails["prices"] {
  const { "fraction-a-point": fraction, "reroll-cost": reroll, "lowered-for-one": lowered } = rules;
  return { fraction, reroll, lowered };
}

export function blankDetails(catalog: Catalog): Blank<AdvancedDetails> {
  const rules = rulesOf(catalog, "aces-and-eights-advanced");
  const start = rules["building-points"];
  return {
    abilities: abilityRows(null, () => false),
    "building-points": null,
    ledger: [{ label: "To start", points: start, left: start }],
    prices: prices(rules),
    skills: [],
    talents: [],
    quirks: [],
    origin: null,
    handedness: null,
    height: null,
    weight: null,
  };
}

/** Base Speed or Accuracy: Dexterity's modifier and one other's, or what was written if the tables lack either. */
function baseOf(key: "speed" | "accuracy", person: Person<Gunfighter>, abilities: Abilities): Result<number | null> {
  const written = person.fields[key];
  const [mind, hand] = [
    abilities.box(key === "speed" ? "wisdom" : "intelligence", key),
    abilities.box("dexterity", key),
  ];
  if (mind === null || hand === null) return settle(written, []);
  if (written === null || written === mind + hand) return settle(mind + hand, []);
  return refuse(
    person.at([key]),
    `the ability tables give ${key} ${mind + hand}, not ${written}`,
    "take this line out",
  );
}

function overspending(left: number, person: Person<Gunfighter>): Problem[] {
  if (left >= 0) return [];
  const spentOn = (["skills", "talents"] as const).find((key) => person.fields[key].length > 0) ?? "fractions";
  const hint = "spend fewer, or list points from elsewhere under awards";
  return [error(person.at([spentOn]), `this character spends ${counted(-left, "Building Point")} too many`, hint)];
}

export function advancedNumbers(person: Person<Gunfighter>, catalog: Catalog): Result<ModeNumbers> {
  const rules = rulesOf(catalog, "aces-and-eights-advanced");
  const { fields } = person;
  if (fields.abilities === null) {
    const hint = `add abilities: { ${ROLLED_ABILITIES.map((ability) => `${ability}: 10/50`).join(", ")} }`;
    return refuse(person.at(["mode"]), "an advanced character needs abilities", hint);
  }
  return andThen(abilitiesOf(fields.abilities, person, rules), (abilities) => {
    const [speed, accuracy] = [baseOf("speed", person, abilities), baseOf("accuracy", person, abilities)];
    const ledger = ledgerOf(fields, abilities, rules);
    const left = ledger.at(-1)?.left ?? 0;
    const guessed = (id: Ability): boolean =>
      (id === "reputation" || id === "fame") && fields[id] === null && isEstimate(rules, id);
    const build = {
      speed: speed.ok ? speed.value : null,
      accuracy: accuracy.ok ? accuracy.value : null,
      hitPointBonus: abilities.box("constitution", "hit-points") ?? 0,
      meleeBonus: abilities.box("strength", "damage") ?? 0,
      details: {
        abilities: abilityRows(abilities, guessed),
        "building-points": left,
        ledger,
        prices: prices(rules),
        skills: fields.skills.map((skill) => ({ ...skill, cost: paidFor(skill, abilities) })),
        talents: fields.talents,
        quirks: fields.quirks,
        origin: fields.origin,
        handedness: fields.handedness,
        height: fields.height,
        weight: fields.weight,
      },
    };
    return settle(build, [...speed.problems, ...accuracy.problems, ...overspending(left, person)]);
  });
}

export const ADVANCED_ONLY = [
  "abilities",
  "reputation",
  "fame",
  "trades",
  "fractions",
  "rerolls",
  "skills",
  "talents",
  "quirks",
  "awards",
  "origin",
  "handedness",
  "height",
  "weight",
] as const;

export function basicNumbers({ fields, at }: Person<Gunfighter>, catalog: Catalog): Result<ModeNumbers> {
  const sides = rulesOf(catalog, "aces-and-eights-characters")["score-die"];
  const hint = `it is a d${sides} with a coin for the sign: write -${sides} to -1, or 1 to ${sides}`;
  const unrollable = (["speed", "accuracy"] as const).flatMap((key) => {
    const score = fields[key];
    if (score === null) return [error(at([]), `a basic gunfighter needs ${key}`, hint)];
    return score !== 0 && Math.abs(score) <= sides
      ? []
      : [error(at([key]), `${score} cannot be rolled for ${key}`, hint)];
  });
  const misplaced = ADVANCED_ONLY.filter((key) => [fields[key] ?? []].flat().length > 0).map((key) =>
    error(
      at([key]),
      `a basic gunfighter has no ${key}`,
      "write mode: advanced and give abilities, or put this in notes",
    ),
  );
  const build = { speed: fields.speed, accuracy: fields.accuracy, hitPointBonus: 0, meleeBonus: 0, details: null };
  return settle(build, [...unrollable, ...misplaced]);
}
