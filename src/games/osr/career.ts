// A character's classes and levels, as written, and the experience and hit points that go with them.

import { type Bounds, boundsOf } from "../../base/dice/expression.ts";
import { diceOf } from "../../base/dice/parse.ts";
import { onceEach } from "../../base/memoize.ts";
import {
  andThen,
  error,
  gather,
  type Place,
  type Problem,
  type Result,
  refuse,
  settle,
  succeed,
  warning,
} from "../../base/problem.ts";
import { counted, listed } from "../../base/suggest.ts";
import { capitalised } from "../../base/words.ts";
import type { Catalog, Path } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import type { Person } from "../game.ts";
import { rulesOf } from "../rules.ts";
import type { ClassLevel } from "./abilities.ts";
import { findClass } from "./classes.ts";
import type { OsrFields, OsrRules } from "./schema.ts";
import { valueAt } from "./steps.ts";
import type { OsrMode, Scores } from "./terms.ts";

/** What `class` says of an ordinary person, who has no class and so is of level 0. */
const NO_CLASS = "none";

/** Asked once, since a search that fails works out a suggestion, and most passengers have no class. */
const hasClassCalledNone = onceEach((catalog: Catalog) => findClass(catalog, NO_CLASS, null).ok);

export function totalLevel(classes: readonly ClassLevel[]): number {
  return classes.reduce((sum, { level }) => sum + level, 0);
}

export function checkLevel(level: number, rules: OsrRules, at: Place | null): Problem[] {
  const highest = rules["highest-level"];
  return level >= 1 && level <= highest
    ? []
    : [error(at, `there is no level ${level}`, `levels run from 1 to ${highest}`)];
}

/** The class that a profession stands for, if it names one. */
export function classOfProfession(
  profession: Person["profession"],
  catalog: Catalog,
): Result<ClassLevel["entry"]> | null {
  if (!profession?.fields.osr) return null;
  const typed = profession.fields.osr.class;
  // The place is looked up only for a problem, since that reads every bundled profession's tree.
  const found = findClass(catalog, typed, null);
  return found.ok ? found : findClass(catalog, typed, catalog.locate(profession, ["osr", "class"]));
}

/** Refuses a class taken twice, and levels that add up to too many. */
export function checkTogether(classes: ClassLevel[], rules: OsrRules, at: Place | null): Result<ClassLevel[]> {
  const twice = classes.find(({ entry }, index) => classes.findIndex((other) => other.entry === entry) < index);
  if (twice) return refuse(at, `the class ${twice.entry.name} is given twice`, "give it once, with all of its levels");
  const [level, highest] = [totalLevel(classes), rules["highest-level"]];
  if (level <= highest) return succeed(classes);
  return refuse(at, `the classes’ levels add up to ${level}`, `together they may reach ${highest}`);
}

export function classesOf({ fields, profession, at }: Person<OsrFields>, catalog: Catalog): Result<ClassLevel[]> {
  const rules = rulesOf(catalog, "osr-characters");
  const taken = (entry: Result<ClassLevel["entry"]>, level: number, path: Path): Result<ClassLevel> => {
    const problems = [...entry.problems, ...checkLevel(level, rules, at(path))];
    return entry.ok ? settle({ entry: entry.value, level }, problems) : { ok: false, problems };
  };
  const several = Object.entries(fields.classes);
  if (several.length === 0 && slug(fields.class ?? "") === NO_CLASS && !hasClassCalledNone(catalog)) {
    if (!fields.level) return succeed([]);
    return refuse(at(["level"]), "someone with no class has no level", "take out the level, or name a class");
  }
  if (several.length === 0) {
    const entry =
      fields.class === null ? classOfProfession(profession, catalog) : findClass(catalog, fields.class, at(["class"]));
    if (entry !== null) return gather([taken(entry, fields.level ?? 1, ["level"])]);
    const known = listed(catalog.all("classes").map(({ id }) => id));
    return refuse(at([]), `"class" is missing`, `write ${known}, or a profession that has a class`);
  }
  if (fields.class !== null || fields.level !== null) {
    const key = fields.class === null ? "level" : "class";
    return refuse(at([key]), `"${key}" and "classes" are both given`, `put every class and its level under "classes"`);
  }
  const each = several.map(([id, level]) => taken(findClass(catalog, id, at(["classes", id])), level, ["classes", id]));
  return andThen(gather(each), (classes) => checkTogether(classes, rules, at(["classes"])));
}

/** The fields that say a character has these classes: `class` and `level` for one, and `classes` for several. */
export function classFields(
  classes: readonly ClassLevel[],
  catalog: Catalog,
): Pick<OsrFields, "class" | "level" | "classes"> {
  const levels = classes.map(({ entry, level }) => [catalog.idOf(entry), level] as const);
  if (levels.length > 1) return { class: null, level: null, classes: Object.fromEntries(levels) };
  const [id, level] = levels[0] ?? [NO_CLASS, null];
  return { class: id, level, classes: {} };
}

/** The optional limit on taking up a further class. */
export function checkNewClasses(
  classes: readonly ClassLevel[],
  bonuses: Scores,
  rules: OsrRules,
  at: Place | null,
): Problem[] {
  if (!rules["new-class-needs-prime"]) return [];
  return classes
    .slice(1)
    .filter(({ entry }) => bonuses[entry.fields.prime] <= 0)
    .map(({ entry }) =>
      error(
        at,
        `taking up the class ${entry.name} needs a bonus in ${capitalised(entry.fields.prime)}`,
        "raise the score, or turn off new-class-needs-prime in the rules osr-characters",
      ),
    );
}

export function experienceOf({ fields, at }: Person<OsrFields>, level: number, rules: OsrRules): Result<number> {
  if (level === 0) return succeed(fields.experience ?? 0);
  const least = valueAt(rules.experience, level);
  const experience = fields.experience ?? least;
  if (experience < least) {
    const message = `level ${level} needs ${counted(least, "experience point")}`;
    return refuse(at(["experience"]), message, "raise the experience, lower the level, or leave the experience out");
  }
  const isDue = level < rules["highest-level"] && experience >= valueAt(rules.experience, level + 1);
  const due = warning(at(["experience"]), `this is enough experience for level ${level + 1}`, "raise the level");
  return succeed(experience, isDue ? [due] : []);
}

export interface HitDice {
  /** One for each level at which a die is rolled, in the order in which the classes were taken. */
  readonly dice: readonly string[];
  /** The hit points of the levels after those. */
  readonly fixed: number;
}

export interface HitPoints {
  readonly total: number;
  /** Some dice were not given, and count as their middle value. */
  readonly assumed: boolean;
}

export function hitDiceOf(classes: readonly ClassLevel[], mode: OsrMode, catalog: Catalog): HitDice {
  if (classes.length === 0) return { dice: [rulesOf(catalog, "osr-ordinary-people")["hit-die"]], fixed: 0 };
  const { "last-hit-die": last, "later-hit-points": grows } = rulesOf(catalog, "osr-characters").modes[mode];
  const levels = classes.flatMap(({ entry, level }) => Array.from({ length: level }, () => entry.fields));
  return {
    dice: levels.slice(0, last).map((fields) => fields["hit-die"]),
    fixed: grows ? levels.slice(last).reduce((sum, fields) => sum + fields["later-hit-points"], 0) : 0,
  };
}

/** All the dice as one expression: three of 1d6+2 are 3d6+6. */
export function formatHitDice({ dice, fixed }: HitDice): string {
  const counts = new Map<string, number>();
  const odd: string[] = [];
  let flat = fixed;
  for (const die of dice) {
    const [, count, sides, extra] = /^(\d*)d(\d+)([+-]\d+)?$/.exec(die) ?? [];
    if (sides === undefined) odd.push(die);
    else counts.set(sides, (counts.get(sides) ?? 0) + Number(count || 1));
    flat += Number(extra ?? 0);
  }
  const pools = [...counts].map(([sides, count]) => `${count}d${sides}`);
  return `${[...pools, ...odd].join("+")}${flat > 0 ? "+" : ""}${flat || ""}`;
}

function describe({ low, high }: Bounds): string {
  return high === Infinity ? `${low} or more` : `from ${low} to ${high}`;
}

/** What each die gave. One whose roll is not written counts as its middle value. */
export function rollsOf(dice: readonly string[], written: readonly number[]): number[] {
  return dice.map((die, index) => {
    const { low, high } = boundsOf(diceOf(die));
    return written[index] ?? (high === Infinity ? low : Math.ceil((low + high) / 2));
  });
}

/** Each die brings at least one hit point, however poor the Constitution. */
export function hitPointsOf(
  { fields, at }: Person<OsrFields>,
  { dice, fixed }: HitDice,
  bonus: number,
): Result<HitPoints> {
  const { "hit-rolls": rolls, "hit-points": written } = fields;
  const bounds = dice.map((die) => boundsOf(diceOf(die)));
  const sum = (results: readonly number[]): number =>
    results.reduce((all, one) => all + Math.max(1, one + bonus), fixed);
  const problems = rolls.slice(0, dice.length).flatMap((result, index) => {
    const span = bounds[index] as Bounds;
    if (result >= span.low && result <= span.high) return [];
    return [
      error(at(["hit-rolls", index]), `${dice[index]} cannot roll ${result}`, `write a number ${describe(span)}`),
    ];
  });
  if (rolls.length > dice.length) {
    const message = `this character rolls ${counted(dice.length, "hit die", "hit dice")}, not ${rolls.length}`;
    problems.push(error(at(["hit-rolls", dice.length]), message, "remove the extra rolls"));
  }
  if (written === null) {
    return settle({ total: sum(rollsOf(dice, rolls)), assumed: rolls.length < dice.length }, problems);
  }
  const span = { low: sum(bounds.map(({ low }) => low)), high: sum(bounds.map(({ high }) => high)) };
  if (rolls.length > 0) {
    problems.push(error(at(["hit-points"]), "hit-points and hit-rolls are both given", "keep one of the two"));
  } else if (written < span.low || written > span.high) {
    const message = `this character cannot have ${counted(written, "hit point")}`;
    problems.push(error(at(["hit-points"]), message, `write a number ${describe(span)}`));
  }
  return settle({ total: written, assumed: false }, problems);
}
