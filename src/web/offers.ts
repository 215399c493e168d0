// What a form can offer for a document, so that nobody has to know an id.
import { mapValue, type Result } from "../base/problem.ts";
import type { Project } from "../content/project/open.ts";
import { CELL_SHAPES } from "../features/maps/schema.ts";
import { TONES } from "../features/passengers/deck.ts";
import type { Named } from "../features/project/overview.ts";
import { SEXES } from "../games/terms.ts";
import { jobFor, runOf } from "../print/print.ts";
import type { Job } from "../print/recipe/job.ts";
import { subjectsOf } from "../print/recipe/sources.ts";

export interface DocumentOffers {
  /** What `only` can pick from. It is empty for things that are rolled. */
  readonly records: readonly Named[];
  /** The answers to those of its choices that take no others. */
  readonly answers: Readonly<Record<string, readonly Named[]>>;
}

/** The kind of record that a choice names, or its few words. */
type Answers = Readonly<Record<string, string | readonly string[]>>;

const TOWN: Answers = { kind: "town-kinds", size: "town-sizes", tone: TONES };

/** By what the document draws, since `kind` is one thing to a gang and another to a town. */
const ANSWERS: Readonly<Record<string, Answers>> = {
  passengers: { route: "routes", tone: TONES, sex: SEXES },
  characters: { sex: SEXES },
  people: { sex: SEXES },
  trips: { route: "routes", plot: "plots", tone: TONES, cells: CELL_SHAPES },
  gangs: { kind: "gang-kinds" },
  towns: TOWN,
  townsfolk: TOWN,
  maps: { cells: CELL_SHAPES },
  overlays: { clock: "clocks" },
  silhouettes: { clock: "clocks" },
};

function recordsOf({ catalog }: Project, kind: string): Named[] {
  return catalog.all(kind).map((entry) => ({ id: catalog.idOf(entry), name: entry.name }));
}

function pickable(job: Job): Named[] {
  const { each, only, from } = job.recipe;
  if (each === null || each === "characters" || (only ?? from) !== null) return [];
  if (each === "maps") return recordsOf(job.project, "plans");
  if (each !== "overlays") return job.project.catalog.kinds.includes(each) ? recordsOf(job.project, each) : [];
  const overlays = subjectsOf(job);
  return overlays.ok ? overlays.value.map(({ name }) => ({ id: name, name })) : [];
}

export function listOffers(project: Project, document: string): Result<DocumentOffers> {
  return mapValue(jobFor(runOf(project, {}), document, {}), ({ job }) => {
    const known = Object.entries(ANSWERS[job.recipe.each ?? ""] ?? {}).filter(
      ([key]) => key in (job.recipe.with ?? {}),
    );
    const answers = known.map(([key, given]) => [
      key,
      typeof given === "string" ? recordsOf(project, given) : given.map((id) => ({ id, name: id })),
    ]);
    return { records: pickable(job), answers: Object.fromEntries(answers) };
  });
}
