// `each: people` draws whoever is in a saved file or an earlier part: passengers, characters, or those of a larger thing.
import { andThen, gather, mapValue, type Result, refuse, succeed } from "../../base/problem.ts";
import { listed } from "../../base/suggest.ts";
import { hasTopKey } from "../../games/saved-file.ts";
import type { Feature } from "../../print/feature.ts";
import type { Job, Subject } from "../../print/recipe/job.ts";
import { picked, sourcesOf } from "../../print/recipe/sources.ts";
import { passengerSubjects } from "../passengers/source.ts";

export function peopleIn(subjects: readonly Subject[]): Result<Subject[]> {
  return mapValue(gather(subjects.map((one) => one.groups?.people?.() ?? succeed([one]))), (all) => all.flat());
}

/** A saved file is known by the first of the sources' keys that it has at its top level. */
function savedSubjects(job: Job, file: string): Result<Subject[]> {
  const text = job.project.files.text(file, job.at("from"));
  if (!text.ok) return text;
  const saved = [...sourcesOf(job)].filter(([, { savedKey }]) => savedKey !== undefined);
  // A larger thing lists its passengers or characters too, and its feature comes later in the registry.
  const [each, source] = saved.findLast(([, { savedKey }]) => hasTopKey(text.value, savedKey ?? "")) ?? [];
  if (each === undefined || source === undefined) {
    const keys = listed(saved.map(([, { savedKey }]) => `"${savedKey}:"`));
    return refuse(job.at("from"), `"${file}" holds no people`, `name a file made with --save, which has ${keys}`);
  }
  return source.subjects({ ...job, recipe: { ...job.recipe, each, only: null, count: null } });
}

function peopleFrom(job: Job, subjects: readonly Subject[]): Result<Subject[]> {
  return andThen(peopleIn(subjects), (all) => picked(job, all));
}

export function peopleSubjects(job: Job): Result<Subject[]> {
  const { from } = job.recipe;
  return from === null ? passengerSubjects(job) : andThen(savedSubjects(job, from), (all) => peopleFrom(job, all));
}

export const people: Feature = {
  sources: { people: { subjects: peopleSubjects, expand: peopleIn, drawsAll: true, usesGame: true } },
};
