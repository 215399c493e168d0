// What `each: towns` draws, and how a town is rolled for a document or read from its file.
import { andThen, mapValue, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Catalog, Path } from "../../content/catalog.ts";
import { text } from "../../content/schema/fields.ts";
import { USUAL_YEAR } from "../../games/terms.ts";
import type { Job, Subject } from "../../print/recipe/job.ts";
import { picked } from "../../print/recipe/sources.ts";
import { askedFor, type Opened, openSaved, type Savable } from "../../print/saved.ts";
import { dealingOptionsFor } from "../passengers/dealing-options.ts";
import { recordsOf } from "../passengers/outfit.ts";
import { peopleIn } from "../people/feature.ts";
import { mapOf, mapSizeOf, pageData } from "./pages.ts";
import { rollTown } from "./roll.ts";
import type { Survey } from "./survey.ts";
import { readTown, TOWN_HEADER, type Town, townForm } from "./town.ts";
import { type TownView, viewTown } from "./view.ts";

function residentSubjects(
  catalog: Catalog,
  view: TownView,
  { kind }: Survey,
  locate: Opened<Town>["locate"],
): Subject[] {
  return view.people.map((person, at) => ({
    name: person.name,
    data: { ...person, poker: null, "tied-from": [], town: view.name, "town-picture": kind.fields.picture },
    carries: recordsOf(catalog, person).weapons,
    sources: [kind],
    locate: locate && ((path) => locate(["people", at, ...path])),
  }));
}

/** A town with its survey, from which a battle map of one of its streets can be made. */
export interface TownSubject extends Subject {
  readonly game: Town["game"];
  readonly streets: readonly string[];
  readonly survey: Survey;
}

export function isTown(subject: Subject): subject is TownSubject {
  return "survey" in subject;
}

function townSubject(job: Job, { value: town, locate }: Opened<Town>): Result<TownSubject> {
  const { catalog } = job.project;
  const game = askedFor(job, "game") ?? town.game;
  return mapValue(viewTown(catalog, town, game, locate), ({ view, survey }) => {
    const writtenAt = (path: Path): Path => {
      const [key, at, inner, index, ...rest] = path;
      const own = survey.buildings.filter(({ street }) => street === Number(at));
      if (key === "streets" && inner === "buildings") return [...(own[Number(index)]?.path ?? []), ...rest];
      return key === "buildings" ? (survey.buildings[Number(at)]?.path ?? path) : path;
    };
    return {
      name: town.name,
      game,
      streets: town.streets.map(({ name }) => name),
      survey,
      data: { ...pageData(view, survey), map: mapOf(town, survey, mapSizeOf(job)) },
      sources: [survey.kind],
      locate: locate && ((path) => locate(writtenAt(path))),
      groups: { people: () => succeed(residentSubjects(catalog, view, survey, locate)) },
    };
  });
}

/** A choice in a document's `with`. The `records` helper keeps `size` for paper, so there it is `town-size`. */
function askedOf({ recipe }: Job, key: string): string | null {
  return text.safeParse(recipe.with?.[key] ?? recipe.with?.[`town-${key}`]).data || null;
}

export const SAVED_TOWN: Savable<Town> = {
  noun: "town",
  document: "towns/town",
  header: TOWN_HEADER,
  read: readTown,
  form: townForm,
  roll(job) {
    const [kind, size, name] = ["kind", "size", "name"].map((key) => askedOf(job, key));
    const dealing = dealingOptionsFor(job);
    if (!dealing.ok) return dealing;
    const rolled = rollTown(job.project.catalog, {
      ...dealing.value,
      game: job.game,
      year: job.recipe.year ?? USUAL_YEAR,
      seed: job.seed,
      kind,
      size,
      name,
    });
    const at = job.at("with");
    const isOwn = at !== null && job.setBy("with")?.pack === null;
    return {
      ...rolled,
      problems: rolled.problems.map((problem) => (problem.file === null && isOwn ? { ...problem, ...at } : problem)),
    };
  },
  subjects: (job, opened) => mapValue(townSubject(job, opened), (subject) => [subject]),
};

/** A saved town is as it is, so a choice that shapes a new one is refused. */
function checkChoices(job: Job): Result<null> {
  const key =
    job.recipe.from === null ? undefined : ["kind", "size", "name", "tone"].find((one) => askedOf(job, one) !== null);
  return key
    ? refuse(job.at("with", key), `a saved town keeps its own ${key}`, `leave out the ${key}, or change it in the file`)
    : succeed(null);
}

export function townSubjects(job: Job): Result<Subject[]> {
  return andThen(
    andThen(checkChoices(job), () => openSaved(job, SAVED_TOWN)),
    (opened) => SAVED_TOWN.subjects(job, opened),
  );
}

export function townsfolkSubjects(job: Job): Result<Subject[]> {
  return andThen(andThen(townSubjects(job), peopleIn), (people) => picked(job, people));
}
