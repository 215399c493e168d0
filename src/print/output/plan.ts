// From a document and the options of a call to the files that it makes.

import { andThen, gather, mapValue, type Result, refuse, settle, succeed, withWarnings } from "../../base/problem.ts";
import type { Entry } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { hasLayout } from "../recipe/check.ts";
import {
  type Job,
  jobOf,
  layerNamed,
  layerOf,
  layersBut,
  type OptionLayer,
  type PrintRun,
  type Subject,
  sharedLayer,
  unknownChoices,
} from "../recipe/job.ts";
import { PLAIN_CARD } from "../recipe/plain-card.ts";
import type { Document } from "../recipe/recipe.ts";
import { subjectsOf } from "../recipe/sources.ts";
import { openRenderContext, type RenderContext } from "../render/context.ts";
import { deckForShop } from "../shops/deck.ts";
import { vendorOf } from "../shops/shop.ts";
import { homeSection } from "./home.ts";
import { type Output, outputOf, type Section } from "./section.ts";
import { twoSided } from "./two-sided.ts";

/** A job and what it draws. */
export interface Task {
  readonly job: Job;
  readonly subjects: readonly Subject[];
  /** For a part of a packet: whether its own seed made a difference to it. */
  readonly rolled?: boolean;
}

const TARGETS = ["home", "screen"];

export function settingsLayer(project: Project): OptionLayer {
  return sharedLayer("settings", { name: "settings", values: project.settings, locate: project.locateSetting });
}

/** A document's job, with `above` laid over its recipe. */
export function documentJob(
  run: PrintRun,
  document: Entry<Document>,
  above: readonly OptionLayer[],
  title = document.name,
): Result<Job> {
  const { project } = run;
  const fields = hasLayout(document.fields) ? document.fields : { ...document.fields, front: PLAIN_CARD };
  const job = jobOf(
    project,
    document.id,
    title,
    [settingsLayer(project), layerOf("document", project, document, fields), ...above],
    run.seed,
  );
  return settle(job, unknownChoices(job, document));
}

/** `given` stands in for what the job's `each` would give. */
export function taskOf(job: Job, given?: readonly Subject[]): Result<Task> {
  return given ? succeed({ job, subjects: given }) : mapValue(subjectsOf(job), (subjects) => ({ job, subjects }));
}

/** The task of the document at `index` of a task's `also`. It takes that task's options, and its subjects if it draws the same kind. */
function companionTask(run: PrintRun, main: Task, id: string, index: number): Result<Task> {
  const { job } = main;
  const document = run.project.catalog.find("documents", id, job.setBy("also"), job.at("also", index));
  if (!document.ok) return document;
  const known = document.value.fields.with ?? {};
  const choices = Object.entries(job.recipe.with ?? {}).filter(([key]) => Object.hasOwn(known, key));
  const { game, year, paper, margin, ink, look, fillable } = job.recipe;
  const values = { game, year, paper, margin, ink, look, fillable, seed: job.seed, with: Object.fromEntries(choices) };
  const own = documentJob(run, document.value, [
    ...layersBut(job, "settings", "document").map((layer) => sharedLayer("outer", layer)),
    { name: "outer", values, locate: (path) => job.at(...path) },
  ]);
  if (!own.ok) return own;
  const { each } = own.value.recipe;
  return taskOf(own.value, each === null || each === job.recipe.each ? main.subjects : undefined);
}

/** A task, followed by those of the documents that are always printed with it or with them, each once. */
export function withCompanions(run: PrintRun, main: Task): Result<Task[]> {
  const documentOf = ({ job }: Task): Entry<unknown> | undefined =>
    (layerNamed(job, "document") ?? layerNamed(job, "part"))?.entry;
  const met = new Set<unknown>();
  // A user's document made from a bundled one must not write over the bundled one's companion.
  const named = (task: Task): Task =>
    documentOf(main)?.pack === null && documentOf(task)?.pack !== null
      ? { ...task, job: { ...task.job, id: `${main.job.id}-${task.job.id}` } }
      : task;

  function from(task: Task): Result<Task[]> {
    if (met.has(documentOf(task))) return succeed([]);
    met.add(documentOf(task));
    const companions = (task.job.recipe.also ?? []).map((id, index) =>
      andThen(companionTask(run, task, id, index), from),
    );
    return andThen(gather(companions), (tasks) => succeed([named(task), ...tasks.flat()]));
  }
  return from(main);
}

/** A task's render context, unless it has nothing to draw. */
export function renderContextFor(run: PrintRun, { job, subjects, rolled }: Task): Result<RenderContext> {
  if (subjects.length > 0) return openRenderContext(job, run.problems, { rolled: rolled ?? run.rolls?.rolled });
  return refuse(
    job.at("each"),
    `"${job.title}" has nothing to print`,
    "add some records, or loosen the year and the tags",
  );
}

function isForShop({ recipe }: Job): boolean {
  return !TARGETS.includes(recipe.for ?? "home");
}

/** A task with some keys of its recipe overruled. */
export function overruled(task: Task, changes: Partial<Job["recipe"]>): Task {
  return { ...task, job: { ...task.job, recipe: { ...task.job.recipe, ...changes } } };
}

/** A task's pages for a home printer or the screen. */
export function sectionOf(run: PrintRun, task: Task): Result<Section> {
  const { job, subjects } = task;
  if (isForShop(job)) {
    const packet = job.layers.find(({ entry }) => (entry?.fields as Document | undefined)?.parts)?.entry;
    const title = packet?.name ?? job.title;
    return andThen(vendorOf({ ...job, title }, "cards", TARGETS), ({ name }) =>
      refuse(
        job.at("for"),
        `${name} prints decks of cards, and "${title}" is ${packet ? "a packet" : "not one"}`,
        "name a deck, as in: sourcebook build weapon-cards",
      ),
    );
  }
  const context = renderContextFor(run, task);
  if (!context.ok) return context;
  const section = homeSection(context.value, subjects, job.recipe.for === "screen");
  return withWarnings(
    mapValue(section, (made) => ({ ...twoSided(made, job), isHeldBack: job.recipe["held-back"] === true })),
    context,
  );
}

/** A document's task and its companions'. `given` stands in for what its `each` would give. */
export function tasksOf(run: PrintRun, job: Job, given?: readonly Subject[]): Result<Task[]> {
  return andThen(taskOf(job, given), (task) => withCompanions(run, task));
}

/** A task as a PDF for a home printer or the screen. */
export function plainOutput(run: PrintRun, task: Task): Result<Output> {
  const { id, seed, title } = task.job;
  return andThen(sectionOf(run, task), (section) => succeed(outputOf(id, seed, { title }, [section])));
}

function taskOutput(run: PrintRun, task: Task, isCompanion: boolean): Result<Output> {
  const { job, subjects } = task;
  if (!isForShop(job)) return plainOutput(run, task);
  // The pages that go with a deck, such as the GM's roster, are still printed at home.
  if (job.recipe.front === null) return plainOutput(run, isCompanion ? overruled(task, { for: "home" }) : task);
  const vendor = vendorOf(job, "cards", TARGETS);
  if (!vendor.ok) return vendor;
  const context = renderContextFor(run, overruled(task, { fillable: false }));
  return andThen(context, (opened) => deckForShop(opened, subjects, vendor.value, run.problems));
}

export function singleOutputs(run: PrintRun, job: Job, given?: readonly Subject[]): Result<Output[]> {
  return andThen(tasksOf(run, job, given), (tasks) =>
    gather(tasks.map((task, index) => taskOutput(run, task, index > 0))),
  );
}
