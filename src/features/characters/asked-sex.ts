import { mapValue, type Result } from "../../base/problem.ts";
import { oneOf } from "../../content/schema/fields.ts";
import { sexOfName } from "../../games/characters/names.ts";
import { SEXES, type Sex } from "../../games/terms.ts";
import { choiceOf } from "../../print/recipe/choices.ts";
import type { Job } from "../../print/recipe/job.ts";

/** The sex of those whom a document rolls. If it has that choice and it is left empty, a typed `name` settles it. */
export function askedSex(job: Job): Result<Sex | null> {
  const choices = job.recipe.with ?? {};
  const name = Object.hasOwn(choices, "sex") && typeof choices.name === "string" ? choices.name : null;
  return mapValue(
    choiceOf(job, "sex", oneOf(SEXES)),
    (sex) => sex ?? (name ? sexOfName(job.project.catalog, name) : null),
  );
}
