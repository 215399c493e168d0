// What a recipe's `each` can name, and the subjects that it gives.

import { andThen, gather, mapValue, type Place, type Result, refuse, succeed } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import { RESERVED_NAMES } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { isPreset, type Job, type Source, type Subject, takingFrom } from "./job.ts";
import { generatorSubjects, recordSubjects } from "./records.ts";

export function sourcesOf(job: Job): Map<string, Source> {
  const { project } = job;
  const sources = new Map(project.registry.features.flatMap(({ sources = {} }) => Object.entries(sources)));
  // A project's own kind wins, so that a source added in a later release cannot take its name.
  // A bundled document still means the built-in source of such a name.
  for (const { id } of project.catalog.all("kinds"))
    if (RESERVED_NAMES.includes(id) || !isPreset(job, "each")) sources.delete(id);
  return sources;
}

function sourceOf(job: Job): Source | undefined {
  return sourcesOf(job).get(slug(job.recipe.each ?? ""));
}

function withGameCredits({ project, game }: Job, subjects: readonly Subject[]): Subject[] {
  const rules = project.catalog.all("rules").filter(({ pack }) => pack === game);
  return subjects.map((subject) => ({ ...subject, sources: [...(subject.sources ?? []), ...rules] }));
}

export function subjectsOf(job: Job): Result<Subject[]> {
  const { catalog } = job.project;
  const { each } = job.recipe;
  if (each === null)
    return succeed([{ name: job.title, data: { ...job.recipe.with }, entry: job.setBy("with") ?? undefined }]);
  const [name, sources] = [slug(each), sourcesOf(job)];
  const source = sources.get(name);
  if (job.from.length > 1) {
    const all = gather(job.from.map((file) => subjectsOf(takingFrom(job, file))));
    const joined = andThen(all, (subjects) => source?.expand?.(subjects.flat()) ?? succeed(subjects.flat()));
    return andThen(joined, (subjects) => picked(job, subjects));
  }
  const generator = catalog.find("generators", each, job.setBy("each"));
  const isOwnKind = catalog.all("kinds").some(({ id }) => id === name);
  if (
    generator.ok &&
    generator.value.pack === null &&
    !isOwnKind &&
    !RESERVED_NAMES.includes(name) &&
    !isPreset(job, "each")
  )
    return generatorSubjects(job);
  if (source) return andThen(source.subjects(job), (all) => succeed(source.usesGame ? withGameCredits(job, all) : all));
  if (catalog.kinds.includes(name)) return recordSubjects(job, name);
  if (generator.ok) return generatorSubjects(job);
  const choices = [
    ...sources.keys(),
    ...catalog.kinds,
    ...catalog.all("generators").map((entry) => catalog.idOf(entry)),
  ];
  return refuse(job.at("each"), `there is no kind of record or generator "${each}"`, didYouMean(each, choices));
}

/** Those of some subjects that the job's `only` and `count` choose. */
export function picked(job: Job, earlier: readonly Subject[]): Result<Subject[]> {
  const { only, count } = job.recipe;
  const source = sourceOf(job);
  const drawsAll = isPreset(job, "count") && source?.drawsAll;
  if (only === null) return succeed(earlier.slice(0, drawsAll ? Infinity : (count ?? Infinity)));
  const numbers = earlier.map(({ data }, index) => (source?.picksByNumber ? Number(data.number) : index + 1));
  const chosen = only.map((wanted, index) => {
    const found = /^\d+$/.test(wanted)
      ? earlier.filter((_, at) => numbers[at] === Number(wanted))
      : earlier.filter(({ name }) => slug(name) === slug(wanted)).slice(0, 1);
    if (found.length > 0) return succeed(found);
    const hint = didYouMean(
      wanted,
      earlier.map(({ name }) => name),
      `give a name, or a number from ${source?.picksByNumber ? "the roster" : `1 to ${earlier.length}`}`,
    );
    return refuse(job.at("only", index), `"${job.from.join(", ")}" has no "${wanted}"`, hint);
  });
  return mapValue(gather(chosen), (all) => all.flat());
}

/** The subjects of a part that takes them from an earlier one: the same ones, unless its own source says otherwise. */
export function subjectsFrom(job: Job, earlier: readonly Subject[]): Result<Subject[]> {
  const source = sourceOf(job);
  const chosen = andThen(source?.expand?.(earlier) ?? succeed([...earlier]), (all) => picked(job, all));
  return andThen(chosen, (all) => source?.subjectsFrom?.(job, all) ?? succeed(all));
}

/** One of the groups inside each of some subjects. */
export function groupOf(subjects: readonly Subject[], group: string, at: Place | null): Result<Subject[]> {
  const each = subjects.map(({ name, groups = {} }) => {
    const make = Object.hasOwn(groups, slug(group)) ? groups[slug(group)] : undefined;
    const hint = didYouMean(
      group,
      Object.keys(groups),
      Object.keys(groups).length > 0 ? undefined : "name the part alone",
    );
    return make?.() ?? refuse(at, `"${name}" has no group "${group}"`, hint);
  });
  return mapValue(gather(each), (all) => all.flat());
}
