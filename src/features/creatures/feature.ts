// `each: creatures` draws animals with their numbers in one game. The kind itself is in games/, since characters ride them.
import { andThen, type Result, succeed, warning } from "../../base/problem.ts";
import { inRange } from "../../content/values/range.ts";
import { creatureView } from "../../games/creatures/creature.ts";
import { gameOf } from "../../games/registry.ts";
import type { Feature } from "../../print/feature.ts";
import type { Job, Subject } from "../../print/recipe/job.ts";
import { chosenRecords } from "../../print/recipe/records.ts";

function creatureSubjects(job: Job): Result<Subject[]> {
  const { project, game, recipe } = job;
  const { year, only, count } = recipe;
  return andThen(chosenRecords(job, "creatures"), (all) => {
    // One that is asked for by name is printed whatever the year.
    const entries = all
      .filter(({ fields: { years } }) => only !== null || year === null || inRange(years, year))
      .slice(0, count ?? Infinity);
    const hint = `add a block "${game}:", or start from a like animal, as in "extends: wolf"`;
    return succeed(
      entries.map((entry) => ({ name: entry.name, entry, data: { ...creatureView(entry, game, project.catalog) } })),
      entries
        .filter(({ fields }) => !fields[game])
        .map(({ name, place }) => ({
          ...warning(place, `"${name}" has no numbers for ${gameOf(game).name}`, hint),
          code: "no-numbers",
        })),
    );
  });
}

export const creatures: Feature = { sources: { creatures: { subjects: creatureSubjects, usesGame: true } } };
