// An OSR character's scores, classes and fittings in a form. Hit dice and experience follow a change of class or level.
import { boundsOf } from "../../base/dice/expression.ts";
import { diceOf } from "../../base/dice/parse.ts";
import type { Random } from "../../base/dice/random.ts";
import { roll } from "../../base/dice/roll.ts";
import { andThen, mapValue, type Result, succeed } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { integerIn } from "../../content/schema/fields.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import type { TypedValue } from "../details.ts";
import { type Changes, type Details, detailsOf, typedInto, wordAnswers } from "../details.ts";
import type { GameDetails, Person } from "../game.ts";
import { rulesOf } from "../rules.ts";
import { present } from "../stat.ts";
import { findWeapon } from "../weapons/select.ts";
import type { ClassLevel } from "./abilities.ts";
import { checkTogether, classesOf, classFields, hitDiceOf, hitPointsOf, rollsOf, totalLevel } from "./career.ts";
import { findClass } from "./classes.ts";
import type { OsrFields } from "./schema.ts";
import { valueAt } from "./steps.ts";
import { ATTRIBUTES, MODES, type OsrMode } from "./terms.ts";

type Character = Person<OsrFields>;

/** What the hit dice depend on. */
interface Career {
  readonly classes: readonly ClassLevel[];
  readonly mode: OsrMode;
}

const FITTINGS = ["barrels", "holsters"] as const;

function careerOf(person: Character, catalog: Catalog): Career {
  const classes = classesOf(person, catalog);
  const mode = person.fields.mode ?? rulesOf(catalog, "osr-characters").mode;
  return { classes: classes.ok ? classes.value : [], mode };
}

/** Each hit die, with its roll or else the middle value that it counts as. */
function hitRollsOf(fields: OsrFields, { classes, mode }: Career, catalog: Catalog): { die: string; rolled: number }[] {
  const { dice } = hitDiceOf(classes, mode, catalog);
  return rollsOf(dice, fields["hit-rolls"]).map((rolled, index) => ({ die: dice[index] as string, rolled }));
}

function totalOf(person: Character, rolls: number[], { classes, mode }: Career, catalog: Catalog): number {
  const bonus = valueAt(rulesOf(catalog, "osr-characters").modes[mode].bonuses, person.fields.constitution);
  const fields = { ...person.fields, "hit-rolls": rolls, "hit-points": null };
  const points = hitPointsOf({ ...person, fields }, hitDiceOf(classes, mode, catalog), bonus);
  return points.ok ? points.value.total : 0;
}

function leastExperience(classes: readonly ClassLevel[], catalog: Catalog): number {
  return classes.length && valueAt(rulesOf(catalog, "osr-characters").experience, totalLevel(classes));
}

function numbers(person: Character, catalog: Catalog): Details {
  const { fields } = person;
  const career = careerOf(person, catalog);
  const classes = career.classes.map(({ entry, level }) => ({ class: entry.name, level }));
  const { words, number, list } = detailsOf({ ...fields, mode: career.mode, classes });
  const dice = fields["hit-points"] === null ? hitRollsOf(fields, career, catalog) : [];
  const total = fields["hit-points"] ?? totalOf(person, fields["hit-rolls"], career, catalog);
  return [
    ...ATTRIBUTES.map((attribute) => number(attribute)),
    list("classes", { label: "Add a class", offers: "classes" }, (row) => [
      words(`${row}/class`, { offers: "classes" }),
      number(`${row}/level`),
    ]),
    number("experience", { usual: String(leastExperience(career.classes, catalog)) }),
    words("mode", { answers: wordAnswers(MODES) }),
    number("hit-points", { text: String(total) }),
    ...dice.map(({ die, rolled }, index) =>
      number(`hit-rolls/${index}`, { label: `Hit die ${index + 1}`, text: String(rolled), usual: die }),
    ),
  ];
}

/** The fittings of one sort, by the ids of the weapons that are carried. */
function fittingsOf(fields: OsrFields, key: (typeof FITTINGS)[number], carried: readonly string[], catalog: Catalog) {
  const idOf = (name: string): string => {
    const found = findWeapon(catalog, name);
    return found.ok ? catalog.idOf(found.value.entry) : name;
  };
  const fitted = Object.entries(fields[key]).map(([name, fitting]) => [idOf(name), fitting] as const);
  return Object.fromEntries(fitted.filter(([id]) => carried.map(idOf).includes(id)));
}

function belongings({ fields, weapons }: Character, catalog: Catalog): Details {
  const { words } = detailsOf({ armour: fields.armour?.toLowerCase() });
  const rules = rulesOf(catalog, "osr-firearms");
  const fittings = [...new Map(weapons.map((weapon) => [catalog.idOf(weapon.entry), weapon]))].flatMap(([id, weapon]) =>
    present([weapon.tags.includes("firearm") && FITTINGS[0], weapon.family === "handgun" && FITTINGS[1]]).map((key) => {
      const answers = Object.entries(rules[key]).flatMap(([id, { name }]) => (id === "standard" ? [] : { id, name }));
      return words(`${key}/${id}`, {
        label: `${weapon.name}: ${key === "barrels" ? "barrel" : "holster"}`,
        text: fittingsOf(fields, key, fields.weapons, catalog)[id] ?? "",
        answers: [{ id: "", name: "The usual" }, ...answers],
      });
    }),
  );
  const armour = wordAnswers(Object.keys(rulesOf(catalog, "osr-combat").armour), "None");
  return [words("armour", { answers: armour }), ...fittings];
}

function classesAfter(before: readonly ClassLevel[], { path, typed }: TypedValue, catalog: Catalog) {
  const rules = rulesOf(catalog, "osr-characters");
  const index = before[Number(path[1])] ? Number(path[1]) : before.length;
  const old = before[index];
  let changed: Result<ClassLevel[]>;
  if (old && path[2] === "level") {
    const level = validateOptions(integerIn(1, rules["highest-level"]), typed || "0");
    changed = mapValue(level, (now) => [{ ...old, level: now }]);
  } else if (typed === "") changed = succeed([]);
  else changed = mapValue(findClass(catalog, typed, null), (entry) => [{ entry, level: old?.level ?? 1 }]);
  return andThen(changed, (now) => checkTogether(before.toSpliced(index, 1, ...now), rules, null));
}

/** The dice of a class that is kept stay as they fell, and so do any others of the same size. The rest are rolled. */
function rollsAfter(person: Character, before: Career, after: Career, random: Random, catalog: Catalog): number[] {
  const ownersOf = ({ classes }: Career) => classes.flatMap(({ entry, level }) => new Array(level).fill(entry));
  const [owners, oldOwners] = [ownersOf(after), ownersOf(before)];
  const spare = hitRollsOf(person.fields, before, catalog).map((one, index) => ({ ...one, owner: oldOwners[index] }));
  return hitDiceOf(after.classes, after.mode, catalog).dice.map((die, index) => {
    const at = spare.findIndex(
      (one) => one.die === die && (one.owner === owners[index] || !owners.includes(one.owner)),
    );
    return (at < 0 ? undefined : spare.splice(at, 1)[0]?.rolled) ?? roll(die, random.fork(index));
  });
}

/** A total that was written by hand moves by as much as the dice do, within what they can give. */
function hitPointChanges(person: Character, now: Character, after: Career, random: Random, catalog: Catalog): Changes {
  const before = careerOf(person, catalog);
  const [rolls, written] = [rollsAfter(person, before, after, random, catalog), person.fields["hit-points"]];
  if (written === null) return { "hit-rolls": rolls };
  const bounds = hitDiceOf(after.classes, after.mode, catalog).dice.map((die) => boundsOf(diceOf(die)));
  const total = (results: number[]): number => totalOf(now, results, after, catalog);
  const moved = written + total(rolls) - totalOf(person, [], before, catalog);
  const [least, most] = [total(bounds.map(({ low }) => low)), total(bounds.map(({ high }) => high))];
  return { "hit-points": Math.min(most, Math.max(least, moved)) };
}

function careerChanges({ fields }: Character, classes: readonly ClassLevel[], catalog: Catalog): Changes {
  const least = leastExperience(classes, catalog);
  return {
    ...classFields(classes, catalog),
    experience: fields.experience === null ? null : Math.max(least, fields.experience),
  };
}

function change(person: Character, value: TypedValue, random: Random, catalog: Catalog): Result<Changes> {
  const [{ fields }, { path, typed }] = [person, value];
  const [plain, career] = [typedInto(fields, value), careerOf(person, catalog)];
  const fitting = FITTINGS.find((key) => key === path[0]);
  if (fitting) {
    // The id of a weapon may have a slash in it.
    const own = { [fitting]: fittingsOf(fields, fitting, fields.weapons, catalog) };
    return succeed(typedInto(own, { path: [fitting, path.slice(1).join("/")], typed }));
  }
  switch (path[0]) {
    case "weapons": {
      const carried = [plain.weapons ?? []].flat().map(String);
      const kept = FITTINGS.map((key) => [key, fittingsOf(fields, key, carried, catalog)]);
      return succeed({ ...plain, ...Object.fromEntries(kept) });
    }
    case "profession":
      // A class that was left to the profession is written down, so that it stays.
      return succeed({ ...plain, ...careerChanges(person, career.classes, catalog) });
    case "classes":
      return mapValue(classesAfter(career.classes, value, catalog), (classes) => ({
        ...careerChanges(person, classes, catalog),
        ...hitPointChanges(person, person, { ...career, classes }, random, catalog),
      }));
    case "mode": {
      const mode = MODES.find((one) => one === typed) ?? career.mode;
      return succeed({ ...plain, ...hitPointChanges(person, person, { ...career, mode }, random, catalog) });
    }
    case "constitution": {
      if (fields["hit-points"] === null || !/^\d+$/.test(typed)) return succeed(plain);
      const now = { ...person, fields: { ...fields, constitution: Number(typed) } };
      return succeed({ ...plain, ...hitPointChanges(person, now, career, random, catalog) });
    }
    case "hit-points":
    case "hit-rolls": {
      // What is emptied is rolled again.
      const isTotal = path[0] === "hit-points";
      const fromDice = fields["hit-points"] === null && totalOf(person, fields["hit-rolls"], career, catalog);
      if (isTotal && typed === String(fromDice)) return succeed({});
      if (isTotal && typed !== "") return succeed({ ...plain, "hit-rolls": [] });
      const rolls = hitRollsOf(fields, career, catalog).map(({ die, rolled }, index) =>
        isTotal || index === Number(path[1]) ? typed || roll(die, random.fork(index)) : rolled,
      );
      return succeed({ "hit-rolls": rolls, "hit-points": null });
    }
    default:
      return succeed(plain);
  }
}

export const osrDetails: GameDetails<OsrFields> = {
  numbers,
  belongings,
  change,
  offers: (catalog) => ({
    classes: catalog.all("classes").map((entry) => ({
      id: catalog.idOf(entry),
      name: entry.name,
      also: entry.fields["also-called"],
      note: `Hit die ${entry.fields["hit-die"]}`,
    })),
  }),
};
