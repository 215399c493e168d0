import { seeded } from "../../base/dice/random.ts";
import { andThen, gather, mapValue, type Result } from "../../base/problem.ts";
import { inRange } from "../../content/values/range.ts";
import { USUAL_YEAR } from "../../games/terms.ts";
import type { Feature } from "../../print/feature.ts";
import type { Job, Subject } from "../../print/recipe/job.ts";
import { chosenRecords } from "../../print/recipe/records.ts";
import { routeMap } from "./map.ts";
import { routeFrom } from "./roll.ts";
import { routeKind } from "./route.ts";
import { viewRoute } from "./view.ts";

/** Each route with its map and timetable, in the job's year if the line ran then, and else in its own first. */
function routeSubjects(job: Job): Result<Subject[]> {
  const { project, recipe, seed } = job;
  const asked = recipe.year ?? USUAL_YEAR;
  return andThen(chosenRecords(job, "routes"), (entries) =>
    gather(
      entries.slice(0, recipe.only ? Infinity : (recipe.count ?? Infinity)).map((entry) => {
        const year = inRange(entry.fields.years, asked)
          ? asked
          : (entry.fields.years?.low ?? entry.fields.years?.high ?? asked);
        return mapValue(routeFrom(project.catalog, entry, { year }, seeded(seed).fork("route", entry.id)), (route) => ({
          name: route.name,
          entry,
          data: { year, route: { ...viewRoute(route), map: routeMap(route) } },
        }));
      }),
    ),
  );
}

export const routes: Feature = { kinds: [routeKind], sources: { routes: { subjects: routeSubjects } } };
