// What a recipe's `with` asks of the characters that are rolled for it.

import { fail, type Problem, type Result, succeed } from "../../base/problem.ts";
import { fields, integerIn, listOf, oneOf, optional, text, withDefault, yesNo } from "../../content/schema/fields.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import type { LocateChoice } from "../../games/choices.ts";
import type { CharacterRequest } from "../../games/game.ts";
import { choiceHelps } from "../../games/registry.ts";
import { SEXES, USUAL_YEAR } from "../../games/terms.ts";
import { isPreset, type Job } from "../../print/recipe/job.ts";
import { askedSex } from "./asked-sex.ts";

export interface AskedCharacters {
  readonly blank: boolean;
  readonly request: CharacterRequest;
  /** The keys of `with` that were given and that bear on rolling. */
  readonly given: readonly string[];
}

const COMMON = {
  blank: withDefault(yesNo, false),
  profession: optional(text),
  sex: optional(oneOf(SEXES)),
  age: optional(integerIn(1, 120)),
  weapons: optional(listOf(text)),
};

const CHOICES = [...choiceHelps().keys()];
const KEYS = [...Object.keys(COMMON), ...CHOICES];
const schema = fields({ ...COMMON, ...Object.fromEntries(CHOICES.map((key) => [key, optional(listOf(text))])) });

/** The keys of `with` that bear on characters. Any other is for the templates. */
function givenIn(job: Job): [string, unknown][] {
  return Object.entries(job.recipe.with ?? {}).filter(([key, value]) => KEYS.includes(key) && value != null);
}

/** Where the user gave a key. For a key that was not given, it is the year's line, or else the first given key's. */
export function locatorOf(job: Job): LocateChoice {
  return (key) => {
    const asked = givenIn(job).flatMap(([name]) => (isPreset(job, "with", name) ? [] : [name]));
    if (asked.includes(key)) return job.at("with", key);
    const year = job.recipe.year === null ? null : job.at("year");
    return year ?? (asked[0] === undefined ? null : job.at("with", asked[0]));
  };
}

export function askedCharacters(job: Job): Result<AskedCharacters> {
  const given = givenIn(job);
  const at = locatorOf(job);
  const valid = validateOptions(schema, Object.fromEntries(given));
  if (!valid.ok) {
    // Each key is checked again alone, so that its problems can be put at its own line.
    const problemsOf = ([key, value]: [string, unknown]): Problem[] =>
      validateOptions(schema, { [key]: value }).problems.map((problem) => ({ ...problem, ...at(key) }));
    return fail(given.flatMap(problemsOf));
  }
  const { blank, profession, sex: _, age, weapons, ...own } = valid.value;
  const sex = askedSex(job);
  if (!sex.ok) return sex;
  const choices = Object.entries(own).flatMap(([key, parts]) => (Array.isArray(parts) ? [[key, parts.join(",")]] : []));
  const request: CharacterRequest = {
    role: "player",
    year: job.recipe.year ?? USUAL_YEAR,
    choices: Object.fromEntries(choices),
    profession: profession ?? undefined,
    sex: sex.value ?? undefined,
    age: age ?? undefined,
    weapons: weapons ?? undefined,
    at,
  };
  return succeed({ blank, request, given: given.map(([key]) => key).filter((key) => key !== "blank") });
}
