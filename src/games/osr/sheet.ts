import { signed } from "../../base/dice/modifier.ts";
import { andThen, error, fail, hasErrors, type Problem, type Result, succeed } from "../../base/problem.ts";
import { capitalised } from "../../base/words.ts";
import type { Catalog } from "../../content/catalog.ts";
import { basisOf } from "../../content/values/basis.ts";
import { optionOf } from "../choices.ts";
import type { Blank, GameSetting, GameSheet, Person } from "../game.ts";
import { rulesOf } from "../rules.ts";
import { type Stat, type StatBlock, stat } from "../stat.ts";
import { abilitiesOf, type ClassLevel, type HeldAbility } from "./abilities.ts";
import { type Attack, attackLine, attackWith, effectOn, type FittedWeapon, fittedWeapons } from "./attacks.ts";
import {
  checkNewClasses,
  classesOf,
  experienceOf,
  formatHitDice,
  type HitPoints,
  hitDiceOf,
  hitPointsOf,
  totalLevel,
} from "./career.ts";
import { classTable } from "./class-table.ts";
import { NO_NUMBERS, numbersOf, type OsrNumbers } from "./numbers.ts";
import { type QuotedRules, rulesOnSheet } from "./reference.ts";
import type { OsrChoices } from "./roll.ts";
import type { OsrFields, OsrRules } from "./schema.ts";
import { valueAt } from "./steps.ts";
import {
  type AbilityEffect,
  type Addend,
  ATTRIBUTES,
  type Attribute,
  byAttribute,
  type OsrMode,
  type Scores,
} from "./terms.ts";

interface AttributeRow {
  readonly id: Attribute;
  readonly name: string;
  readonly prime: boolean;
}

export interface OsrSheet extends Scores, OsrNumbers {
  readonly mode: OsrMode;
  readonly "open-ended": boolean;
  /** The names of all its classes: "Gambler / Scout". */
  readonly class: string;
  readonly classes: readonly { readonly id: string; readonly name: string; readonly level: number }[];
  readonly level: number;
  readonly experience: number;
  readonly "next-level": number | null;
  readonly "experience-bonus": number;
  readonly attributes: readonly (AttributeRow & { readonly score: number; readonly bonus: number })[];
  readonly "hit-points": number;
  readonly "hit-dice": string;
  readonly armour: string | null;
  readonly abilities: readonly HeldAbility[];
  readonly weapons: readonly Attack[];
  readonly rules: QuotedRules;
  readonly estimated: Readonly<Record<"hit-points" | "experience" | "next-level", boolean>>;
}

const ATTRIBUTE_NAMES = byAttribute(capitalised);

function attributeRows<T>(primes: readonly Attribute[], numbers: (id: Attribute) => T): (AttributeRow & T)[] {
  return ATTRIBUTES.map((id) => ({ id, name: ATTRIBUTE_NAMES[id], ...numbers(id), prime: primes.includes(id) }));
}

const IN_STAT_BLOCK: readonly AbilityEffect[] = ["armour-class", "saving-throw", "initiative", "firearm-initiative"];

function checkScores({ fields, at }: Person<OsrFields>, rules: OsrRules): Problem[] {
  const [low, high] = [rules["lowest-score"], rules["highest-score"]];
  return ATTRIBUTES.filter((attribute) => fields[attribute] < low || fields[attribute] > high).map((attribute) =>
    error(
      at([attribute]),
      `${capitalised(attribute)} cannot be ${fields[attribute]}`,
      `write a score from ${low} to ${high}`,
    ),
  );
}

function armourOf({ fields, at }: Person<OsrFields>, catalog: Catalog): Result<string | null> {
  const known = Object.keys(rulesOf(catalog, "osr-combat").armour);
  return fields.armour === null ? succeed(null) : optionOf(fields.armour, known, "a kind of armour", at(["armour"]));
}

function addendsOf(scores: Scores, bonuses: Scores): Record<Addend, number> {
  const addends = {} as Record<Addend, number>;
  for (const attribute of ATTRIBUTES) {
    addends[attribute] = scores[attribute];
    addends[`${attribute}-bonus`] = bonuses[attribute];
  }
  return addends;
}

/** An ability whose number is in the stat block already is only named, so that the GM does not add it twice. */
function notesOf(abilities: readonly HeldAbility[], fitted: readonly FittedWeapon[]): string[] {
  const counted: readonly (AbilityEffect | null)[] = [
    ...IN_STAT_BLOCK,
    ...fitted.map(({ weapon }) => effectOn(weapon)),
  ];
  return abilities
    .filter(({ value }) => value !== 0)
    .map(({ name, shown, "adds-to": effect }) => {
      if (shown === null || counted.includes(effect)) return name;
      // Notes are printed as a list, in which a bare comma would start another item.
      return shown.includes(",") ? `${name} (${shown})` : `${name} ${shown}`;
    });
}

function statBlockOf(
  classes: readonly ClassLevel[],
  numbers: OsrNumbers,
  hitPoints: HitPoints,
  attacks: readonly Stat[],
  notes: readonly string[],
  catalog: Catalog,
): StatBlock {
  const ordinary = rulesOf(catalog, "osr-ordinary-people");
  const isSaveEstimated = classes.length === 0 && basisOf(ordinary.basis, "saving-throw") === "estimate";
  return {
    heading: classes.map(({ entry, level }) => `${entry.name} ${level}`).join(", ") || ordinary.title,
    stats: [
      stat("HP", hitPoints.total, hitPoints.assumed),
      stat("AC", `${numbers["armour-class"]} [${numbers["ascending-armour-class"]}]`),
      stat("To hit", signed(numbers["to-hit"])),
      stat("Save", numbers["saving-throw"], isSaveEstimated),
      stat("Init", signed(numbers["firearm-initiative"])),
    ],
    attacks,
    notes,
  };
}

function sheetOf(
  person: Person<OsrFields>,
  classes: readonly ClassLevel[],
  armour: string | null,
  fitted: readonly FittedWeapon[],
  catalog: Catalog,
): Result<GameSheet<OsrSheet>> {
  const rules = rulesOf(catalog, "osr-characters");
  const mode = person.fields.mode ?? rules.mode;
  const level = totalLevel(classes);
  const scores = byAttribute((attribute) => person.fields[attribute]);
  const bonuses = byAttribute((attribute) => valueAt(rules.modes[mode].bonuses, scores[attribute]));
  const hitDice = hitDiceOf(classes, mode, catalog);
  const hitPoints = hitPointsOf(person, hitDice, bonuses.constitution);
  const experience = experienceOf(person, level, rules);
  const barred = checkNewClasses(classes, bonuses, rules, person.at(["classes"]));
  const problems = [...hitPoints.problems, ...experience.problems, ...barred];
  if (!hitPoints.ok || !experience.ok || hasErrors(problems)) return fail(problems);

  const abilities = abilitiesOf(classes, mode, addendsOf(scores, bonuses));
  const points = rulesOf(catalog, "osr-combat").armour[armour ?? ""] ?? 0;
  const numbers = numbersOf({ level, scores, bonuses, abilities, armour: points }, catalog);
  const attacks = fitted.map((one) => ({ weapon: one.weapon, row: attackWith(one, numbers, mode, catalog) }));
  const lines = attacks.map(({ weapon, row }) => attackLine(weapon, row));
  const primes = classes.map(({ entry }) => entry.fields.prime);
  const earnsBonus = level > 0 && primes.every((prime) => scores[prime] >= rules["prime-score"]);
  const isLast = level === 0 || level === rules["highest-level"];
  const isUnconfirmed = (reached: number): boolean =>
    reached > rules["experience-confirmed-to"] && basisOf(rules.basis, "experience") !== "house";
  const sheet: GameSheet<OsrSheet> = {
    mode,
    "open-ended": rules.modes[mode]["open-ended"],
    class: classes.map(({ entry }) => entry.name).join(" / ") || rulesOf(catalog, "osr-ordinary-people").title,
    classes: classes.map(({ entry, level }) => ({ id: entry.id, name: entry.name, level })),
    level,
    experience: experience.value,
    "next-level": isLast ? null : valueAt(rules.experience, level + 1),
    "experience-bonus": earnsBonus ? rules["prime-bonus"] : 0,
    ...scores,
    attributes: attributeRows(primes, (id) => ({ score: scores[id], bonus: bonuses[id] })),
    "hit-points": hitPoints.value.total,
    "hit-dice": formatHitDice(hitDice),
    armour: armour === null ? null : capitalised(armour),
    ...numbers,
    abilities,
    weapons: attacks.map(({ row }) => row),
    rules: rulesOnSheet(catalog),
    estimated: {
      "hit-points": hitPoints.value.assumed,
      experience: person.fields.experience === null && isUnconfirmed(level),
      "next-level": isUnconfirmed(level + 1) && !isLast,
    },
    "stat-block": statBlockOf(classes, numbers, hitPoints.value, lines, notesOf(abilities, fitted), catalog),
  };
  return succeed(sheet, problems);
}

export function deriveOsr(person: Person<OsrFields>, catalog: Catalog): Result<GameSheet<OsrSheet>> {
  const classes = classesOf(person, catalog);
  const armour = armourOf(person, catalog);
  const fitted = fittedWeapons(person, catalog);
  // A wrong armour or fitting is left out, so that the rest is still checked.
  const sheet = andThen(classes, (value) =>
    sheetOf(person, value, armour.ok ? armour.value : null, fitted.ok ? fitted.value : [], catalog),
  );
  const scores = checkScores(person, rulesOf(catalog, "osr-characters"));
  const problems = [...scores, ...sheet.problems, ...armour.problems, ...fitted.problems];
  return sheet.ok && !hasErrors(problems) ? succeed(sheet.value, problems) : fail(problems);
}

/** A sheet to fill in by hand. With a class, it names that class's abilities and leaves their numbers open. */
export function blankOsr({ choices }: GameSetting<OsrChoices>, catalog: Catalog): Blank<OsrSheet> {
  const { class: classes = [], level: levels = [], mode = null } = choices;
  const primes = classes.map(({ fields }) => fields.prime);
  const abilities = classes.flatMap((entry) =>
    classTable(entry, catalog, mode).abilities.map(({ name, level, text, formula }) => ({
      name,
      class: entry.name,
      value: null,
      shown: null,
      text: [level > 1 && `From level ${level}.`, text].filter(Boolean).join(" "),
      "adds-to": null,
      formula,
    })),
  );
  return {
    mode,
    "open-ended": false,
    class: classes.length === 0 ? null : classes.map(({ name }) => name).join(" / "),
    classes: [],
    level: levels.length === 0 ? null : levels.reduce((sum, level) => sum + level),
    experience: null,
    "next-level": null,
    "experience-bonus": null,
    ...byAttribute(() => null),
    attributes: attributeRows(primes, () => ({ score: null, bonus: null })),
    "hit-points": null,
    "hit-dice": null,
    armour: null,
    ...NO_NUMBERS,
    abilities: abilities.filter(({ name }, index) => abilities.findIndex((other) => other.name === name) === index),
    weapons: [],
    rules: rulesOnSheet(catalog),
    estimated: { "hit-points": false, experience: false, "next-level": false },
  };
}
