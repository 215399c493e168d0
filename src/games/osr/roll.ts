import type { Random } from "../../base/dice/random.ts";
import { roll } from "../../base/dice/roll.ts";
import { gather, type Place, type Result, refuse, settle, succeed, withWarnings } from "../../base/problem.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { formatMoney } from "../../content/values/money.ts";
import type { CommonFields } from "../characters/common-schema.ts";
import { NO_UPKEEP } from "../characters/upkeep-schema.ts";
import { answersOf, type ChoiceSet, type Choices, optionOf, recordAnswers } from "../choices.ts";
import type { CharacterRequest, Person } from "../game.ts";
import { rulesOf } from "../rules.ts";
import type { ClassLevel } from "./abilities.ts";
import { checkLevel, checkTogether, classFields, classOfProfession, hitDiceOf, totalLevel } from "./career.ts";
import { type CharacterClass, findClass } from "./classes.ts";
import type { OsrFields, OsrRules } from "./schema.ts";
import { stepAt } from "./steps.ts";
import { ATTRIBUTES, type Attribute, byAttribute, MODES, type OsrMode, type Scores } from "./terms.ts";

type RollingMethod = OsrRules["methods"][string];

export type OsrChoices = {
  readonly class?: readonly Entry<CharacterClass>[];
  /** One for each class. */
  readonly level?: readonly number[];
  readonly mode?: OsrMode;
  readonly method?: RollingMethod;
};

/** Commas or spaces part the items, since PowerShell turns the one into the other. A class's own name may have a space. */
function parts(typed: string | undefined, catalog: Catalog): string[] {
  const items = (typed ?? "").split(",").map((part) => part.trim());
  const isItem = (word: string): boolean => /^[+-]?\d+$/.test(word) || findClass(catalog, word, null).ok;
  return items.flatMap((item) => (!isItem(item) && item.split(/\s+/).every(isItem) ? item.split(/\s+/) : item));
}

function readLevels(typed: string, at: Place | null, catalog: Catalog, all: Choices): Result<number[]> {
  const rules = rulesOf(catalog, "osr-characters");
  if (parts(typed, catalog).length !== parts(all.class, catalog).length) {
    return refuse(at, "each class needs one level", "write them in the same order: class gambler,scout and level 3,1");
  }
  return gather(
    parts(typed, catalog).map((level) =>
      /^[+-]?\d+$/.test(level)
        ? settle(Number(level), checkLevel(Number(level), rules, at))
        : refuse(at, `"${level}" is not a level`, `levels run from 1 to ${rules["highest-level"]}`),
    ),
  );
}

export function findMethod(typed: string, at: Place | null, catalog: Catalog): Result<RollingMethod> {
  const { methods } = rulesOf(catalog, "osr-characters");
  const id = optionOf(typed, Object.keys(methods), "a rolling method", at);
  return id.ok ? succeed(methods[id.value] as RollingMethod) : id;
}

export const OSR_CHOICES: ChoiceSet<OsrChoices> = {
  class: {
    label: "Class",
    help: "a class, or several with commas: gambler,scout",
    type: "word",
    answers: (catalog) => recordAnswers(catalog, "classes"),
    read: (typed, at, catalog) => gather(parts(typed, catalog).map((id) => findClass(catalog, id, at))),
  },
  level: {
    label: "Level",
    help: "the level, or one for each class: 3,1",
    type: "number",
    range: (catalog) => ({ low: 1, high: rulesOf(catalog, "osr-characters")["highest-level"] }),
    read: readLevels,
  },
  mode: {
    label: "Mode",
    help: "traditional or spaghetti",
    type: "word",
    answers: () => answersOf(MODES),
    default: (catalog) => rulesOf(catalog, "osr-characters").mode,
    read: (typed, at) => optionOf(typed, MODES, "a mode", at),
  },
  method: {
    label: "Method",
    help: "how scores are rolled: arranged, in-order, drop-lowest or heroic",
    type: "word",
    answers: (catalog) => answersOf(Object.keys(rulesOf(catalog, "osr-characters").methods)),
    default: (catalog) => rulesOf(catalog, "osr-characters").method,
    read: findMethod,
  },
};

function rollScores(method: RollingMethod, primes: readonly Attribute[], random: Random): Scores {
  const scores = byAttribute((attribute) => roll(method.dice, random.fork(attribute)));
  if (!method["best-to-prime"]) return scores;
  let free: readonly Attribute[] = ATTRIBUTES;
  for (const prime of new Set(primes)) {
    const best = free.reduce((one, other) => (scores[other] > scores[one] ? other : one), prime);
    [scores[prime], scores[best]] = [scores[best], scores[prime]];
    free = free.filter((attribute) => attribute !== prime);
  }
  return scores;
}

function isAdventurer({ profession }: Person, catalog: Catalog): boolean {
  const words = rulesOf(catalog, "osr-ordinary-people").adventurers.map(slug);
  return profession !== null && words.some((word) => word === profession.id || profession.tags.includes(word));
}

function rollClasses(
  person: Person,
  { choices, role }: CharacterRequest<OsrChoices>,
  random: Random,
  catalog: Catalog,
): Result<ClassLevel[]> {
  const rules = rulesOf(catalog, "osr-characters");
  if (role === "extra" && !choices.class && !choices.level && !isAdventurer(person, catalog)) return succeed([]);
  const entries = choices.class
    ? succeed(choices.class)
    : gather([
        classOfProfession(person.profession, catalog) ?? succeed(random.fork("class").pick(catalog.all("classes"))),
      ]);
  if (!entries.ok) return entries;
  const usual = role === "extra" ? roll(rules["extra-level"], random.fork("level")) : 1;
  const classes = entries.value.map((entry, index) => ({ entry, level: choices.level?.[index] ?? usual }));
  return withWarnings(checkTogether(classes, rules, person.at(["class"])), entries);
}

export function rollOsr(
  person: Person,
  request: CharacterRequest<OsrChoices>,
  random: Random,
  catalog: Catalog,
): Result<OsrFields & Partial<CommonFields>> {
  const rules = rulesOf(catalog, "osr-characters");
  const { mode = rules.mode, method: chosenMethod } = request.choices;
  const method = chosenMethod ? succeed(chosenMethod) : findMethod(rules.method, person.at(["method"]), catalog);
  if (!method.ok) return method;
  const classes = rollClasses(person, request, random, catalog);
  if (!classes.ok) return classes;
  const level = totalLevel(classes.value);
  const { dice } = hitDiceOf(classes.value, mode, catalog);
  const primes = classes.value.map(({ entry }) => entry.fields.prime);
  const fields = {
    mode,
    ...classFields(classes.value, catalog),
    experience: null,
    ...rollScores(method.value, primes, random.fork("scores")),
    "hit-rolls": dice.map((die, index) => roll(die, random.fork("hit-die", index))),
    "hit-points": null,
    ...NO_UPKEEP,
    barrels: {},
    holsters: {},
  };
  if (request.role !== "player") return succeed(fields, classes.problems);
  const dollars = roll(stepAt(rules.money, Math.max(1, level)), random.fork("money"), { level });
  return succeed({ money: formatMoney(Math.max(0, dollars)), ...fields }, classes.problems);
}
