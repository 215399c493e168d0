// Raises a written character by one level.

import type { Random } from "../../base/dice/random.ts";
import { roll } from "../../base/dice/roll.ts";
import { andThen, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import type { YamlEdit } from "../../content/yaml/edit.ts";
import type { Person } from "../game.ts";
import { rulesOf } from "../rules.ts";
import { present } from "../stat.ts";
import type { ClassLevel } from "./abilities.ts";
import { classesOf, hitDiceOf, rollsOf, totalLevel } from "./career.ts";
import type { OsrChoices } from "./roll.ts";
import type { OsrFields } from "./schema.ts";
import { valueAt } from "./steps.ts";

/** How the new level is written: in the same form as the old one, unless it is in a second class. */
function levelEdits(fields: OsrFields, after: readonly ClassLevel[], raised: number, catalog: Catalog): YamlEdit[] {
  const { entry, level } = after[raised] as ClassLevel;
  const written = Object.keys(fields.classes);
  if (written.length > 0) return [{ path: ["classes", slug(written[raised] ?? catalog.idOf(entry))], value: level }];
  if (after.length === 1) return [{ path: ["level"], value: level }];
  return [
    { path: ["classes"], value: Object.fromEntries(after.map((one) => [catalog.idOf(one.entry), one.level])) },
    { path: ["class"], value: null },
    { path: ["level"], value: null },
  ];
}

function hitPointEdits(
  fields: OsrFields,
  [before, after]: readonly [readonly ClassLevel[], readonly ClassLevel[]],
  raised: number,
  random: Random,
  catalog: Catalog,
): YamlEdit[] {
  const rules = rulesOf(catalog, "osr-characters");
  const mode = fields.mode ?? rules.mode;
  const [old, now] = [hitDiceOf(before, mode, catalog), hitDiceOf(after, mode, catalog)];
  // The rolls are listed class by class, so the new one comes after the others of its class.
  const position = totalLevel(after.slice(0, raised + 1)) - 1;
  const die = now.dice[position];
  const rolled = die === undefined ? null : roll(die, random);
  if (fields["hit-points"] !== null) {
    const bonus = valueAt(rules.modes[mode].bonuses, fields.constitution);
    const gain = rolled !== null && now.dice.length > old.dice.length ? Math.max(1, rolled + bonus) : 0;
    return [{ path: ["hit-points"], value: fields["hit-points"] + gain + now.fixed - old.fixed }];
  }
  if (rolled === null) return [];
  // A die that was never written has counted as its middle value, and goes on doing so.
  const known = rollsOf(old.dice, fields["hit-rolls"]);
  const rolls = known.toSpliced(position, 0, rolled).slice(0, now.dice.length);
  if (fields["hit-rolls"].length === 0) return [{ path: ["hit-rolls"], value: rolls }];
  return rolls.map((value, index) => ({ path: ["hit-rolls", index], value }));
}

/** An ordinary person who takes up a class gives up the old hit die for the class's. */
function firstLevelEdits(entry: ClassLevel["entry"], random: Random, catalog: Catalog): YamlEdit[] {
  const hitRolls = [roll(entry.fields["hit-die"], random)];
  const values = { class: catalog.idOf(entry), level: 1, "hit-rolls": hitRolls, "hit-points": null };
  return Object.entries(values).map(([key, value]) => ({ path: [key], value }));
}

/** The level goes to the class that is chosen, or else to the one that was taken last. */
export function advanceOsr(
  person: Person<OsrFields>,
  choices: OsrChoices,
  random: Random,
  catalog: Catalog,
): Result<YamlEdit[]> {
  const { fields, at } = person;
  const rules = rulesOf(catalog, "osr-characters");
  const [chosen, second] = choices.class ?? [];
  if (second !== undefined) return refuse(null, "a level is gained in one class", "name one class");
  return andThen(classesOf(person, catalog), (before) => {
    const level = totalLevel(before) + 1;
    if (level > rules["highest-level"])
      return refuse(
        at([]),
        `this character is at level ${level - 1}, the highest`,
        "name the others to advance only them",
      );
    const entry = chosen ?? before.at(-1)?.entry;
    if (entry === undefined) return refuse(at([]), "this character has no class", "choose one with --class");
    if (before.length === 0) return succeed(firstLevelEdits(entry, random.fork(level), catalog));
    const held = before.some((one) => one.entry === entry) ? before : [...before, { entry, level: 0 }];
    const after = held.map((one) => (one.entry === entry ? { entry, level: one.level + 1 } : one));
    const raised = after.findIndex((one) => one.entry === entry);
    const least = valueAt(rules.experience, level);
    return succeed(
      present<YamlEdit>([
        ...levelEdits(fields, after, raised, catalog),
        fields.experience !== null && fields.experience < least && { path: ["experience"], value: least },
        ...hitPointEdits(fields, [before, after], raised, random.fork(level), catalog),
      ]),
    );
  });
}
