// What `each: gangs` draws: a saved gang, a new one, or one of each of several kinds.
import { andThen, error, fail, gather, type Result, succeed } from "../../base/problem.ts";
import { integerIn, text } from "../../content/schema/fields.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import { inRange } from "../../content/values/range.ts";
import { readYaml } from "../../content/yaml/read.ts";
import { USUAL_YEAR } from "../../games/terms.ts";
import type { Job, Subject } from "../../print/recipe/job.ts";
import { chosenRecords } from "../../print/recipe/records.ts";
import { askedFor, type Opened, openSaved, type Savable } from "../../print/saved.ts";
import { type Gang, gangFileSchema, gangForm, MAX_LEVEL } from "./gang.ts";
import { rollGang } from "./roll.ts";
import { gangInGame, gangSubject } from "./view.ts";

const DEFAULT_KIND = "gangs/outlaws";

function rollFor(job: Job, ofKind?: string, avoid?: readonly string[]): Result<Gang> {
  const { project, recipe, game, seed } = job;
  const [kind, mode] = [recipe.with?.kind, recipe.with?.mode].map((typed) => text.safeParse(typed).data);
  const typed = recipe.with?.level ?? null;
  const level = typed === null ? succeed(null) : validateOptions(integerIn(1, MAX_LEVEL), typed);
  if (!level.ok)
    return fail([error(job.at("with", "level"), `there is no level ${typed}`, `levels run from 1 to ${MAX_LEVEL}`)]);
  const request = { game, seed, mode, avoid, year: recipe.year ?? USUAL_YEAR, count: recipe.count, level: level.value };
  return rollGang(project.catalog, { ...request, kind: ofKind ?? kind ?? DEFAULT_KIND, at: job.at("with", "kind") });
}

/** The gang in the game that the job asks for. */
export function gangFor(job: Job, { value }: Opened<Gang>): Gang {
  return gangInGame(value, askedFor(job, "game") ?? value.game);
}

export const SAVED_GANG: Savable<Gang> = {
  noun: "gang",
  document: "gangs/gang",
  header: `A gang, with its leader first. Change any words, or add or take out members, then print it with
  sourcebook gang --from <this file>
A member needs only a name: stats and a portrait are rolled for one who has none.`,
  roll: (job) => rollFor(job),
  read: (written, file) => readYaml(gangFileSchema, written, file, { noun: "gang" }),
  form: gangForm,
  subjects: (job, opened) => gather([gangSubject(job.project.catalog, gangFor(job, opened), opened.locate)]),
};

/** `only` and `tagged` choose kinds, and a gang is rolled of each that the year has. */
function oneOfEachKind(job: Job): Result<Subject[]> {
  const year = job.recipe.year ?? USUAL_YEAR;
  const { catalog } = job.project;
  const names: string[] = [];
  return andThen(chosenRecords(job, "gang-kinds"), (kinds) => {
    const open = kinds.filter(({ fields: { years } }) => job.recipe.only !== null || inRange(years, year));
    const subjects = open.map((kind) =>
      andThen(rollFor(job, catalog.builtIn.idOf(kind), names), (gang) => {
        names.push(...gang.members.map(({ name }) => name));
        return gangSubject(catalog, gang);
      }),
    );
    return gather(subjects);
  });
}

export function gangSubjects(job: Job): Result<Subject[]> {
  const { from, only, tagged } = job.recipe;
  if (from === null && (only ?? tagged) !== null) return oneOfEachKind(job);
  return andThen(openSaved(job, SAVED_GANG), (opened) => SAVED_GANG.subjects(job, opened));
}
