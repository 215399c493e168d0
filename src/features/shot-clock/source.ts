// What the recipes of the Shot Clock kit draw.
import { andThen, fail, gather, type Result, refuse, succeed } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Entry } from "../../content/catalog.ts";
import { integerIn, listOf } from "../../content/schema/fields.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import { slug } from "../../content/slug.ts";
import { BUNDLED } from "../../host/host.ts";
import { cardSizeOf, pageSizeOf } from "../../print/output/home.ts";
import { marginOf, paperOf } from "../../print/output/paper.ts";
import type { Job, Subject } from "../../print/recipe/job.ts";
import { chosenRecords, recordSubject } from "../../print/recipe/records.ts";
import { describeSize, type Size } from "../../typeset/frame/units.ts";
import { planGrid } from "../../typeset/impose/grid.ts";
import type { Clock } from "./clock.ts";
import { clockView, type OverlayView, shotgunView } from "./overlay-view.ts";
import { DEFAULT_CLOCK, MAX_MODIFIER } from "./shoot.ts";
import { type SilhouetteFields, silhouetteOf } from "./silhouette.ts";
import { type SilhouetteView, silhouetteView } from "./silhouette-view.ts";

/** The room that an overlay keeps around its drawings for its margins and its how-to. */
const BESIDE_DIAL: Size = { width: 186, height: 6 };
const BESIDE_PATTERNS: Size = { width: 40, height: 150 };
/** The least that a silhouette's page keeps for its frame, its heading and its key. */
const BESIDE_FIGURE: Size = { width: 58, height: 165 };

function clockOf(job: Job): Result<Entry<Clock>> {
  const id = String(job.recipe.with?.clock ?? DEFAULT_CLOCK);
  return job.project.catalog.find("clocks", id, null, job.at("with", "clock"));
}

/** An overlay outgrows the recipe's size rather than be scaled. */
function overlaysOf({ recipe }: Job, entry: Entry<Clock>): Subject[] {
  const overlay = (name: string, view: OverlayView, drawn: Size, beside: Size): Subject => ({
    name,
    entry,
    data: { name: entry.name, overlay: name, ...view },
    size: {
      width: Math.max(recipe.size?.width ?? 0, drawn.width + beside.width),
      height: Math.max(recipe.size?.height ?? 0, drawn.height + beside.height),
    },
  });
  const [dial, shotgun] = [clockView(entry.fields), shotgunView(entry.fields)];
  const clock = overlay("clock", dial, { width: dial.side, height: dial.side }, BESIDE_DIAL);
  if (shotgun === null) return [clock];
  const sides = shotgun.patterns.map(({ side }) => side);
  const row = { width: sides.reduce((sum, side) => sum + side), height: Math.max(...sides) };
  return [clock, overlay("shotgun", shotgun, row, BESIDE_PATTERNS)];
}

/** Overlays are all cut to the size of the largest. One that outgrows the paper is traced to the clock's own numbers. */
function fittingOverlays(job: Job, clock: Entry<Clock>, overlays: Subject[]): Result<Subject[]> {
  const { margin, orientation, for: target } = job.recipe;
  const [paper, card] = [paperOf(job), cardSizeOf(job, overlays)];
  const request = { paper, card, margin: marginOf(job), orientation, bleed: 0, fold: false, counts: null };
  if (target === "screen" || planGrid(request, null).ok) return succeed(overlays);
  const widest = overlays.find(({ size }) => size?.width === card.width);
  const written = job.project.catalog.locate(clock, widest?.name === "shotgun" ? ["shotgun", "patterns"] : ["size"]);
  return refuse(
    written.file.startsWith(BUNDLED) ? job.at(margin === null ? "paper" : "margin") : written,
    `an overlay of "${clock.name}" is ${describeSize(card)} with its how-to, too large for ${describeSize(paper)} film`,
    "use larger film, or make the clock or its patterns smaller; nothing is scaled to fit",
  );
}

export function overlaySubjects(job: Job): Result<Subject[]> {
  const clock = clockOf(job);
  if (!clock.ok) return clock;
  const overlays = overlaysOf(job, clock.value);
  const names = overlays.map(({ name }) => name);
  const chosen = (job.recipe.only ?? names).map((wanted, index) => {
    const found = overlays.find(({ name }) => name === slug(wanted));
    if (found) return succeed(found);
    return refuse(job.at("only", index), `"${clock.value.name}" has no overlay "${wanted}"`, didYouMean(wanted, names));
  });
  return andThen(gather(chosen), (each) => fittingOverlays(job, clock.value, each));
}

function modifiersOf(job: Job): Result<number[]> {
  const given = job.recipe.with?.modifiers ?? [];
  const schema = listOf(integerIn(-MAX_MODIFIER, MAX_MODIFIER));
  const read = validateOptions(schema, typeof given === "string" ? given.split(",") : given);
  return read.ok ? read : fail(read.problems.map((problem) => ({ ...problem, ...job.at("with", "modifiers") })));
}

/** Each wound table that a silhouette leads to, with the locations that lead there. */
function woundKey({ project }: Job, entry: Entry<SilhouetteFields>): { table: string; locations: string[] }[] {
  const named = Object.entries(entry.fields.locations).flatMap(([location, { wounds }]) => {
    const found = wounds === null ? null : project.catalog.find("tables", wounds, entry);
    return found?.ok ? [{ location, table: found.value }] : [];
  });
  return project.catalog.all("tables").flatMap((table) => {
    // The left and the right of a pair are named once.
    const own = named.filter((one) => one.table === table);
    const locations = [
      ...new Set(own.map(({ location }) => location.toLowerCase().replace(/^(left|right|\S+’s) /, ""))),
    ];
    return locations.length === 0 ? [] : [{ table: table.name, locations }];
  });
}

function fittingSubject(
  job: Job,
  clock: Entry<Clock>,
  entry: Entry<SilhouetteFields>,
  view: SilhouetteView,
): Result<Subject> {
  const page = pageSizeOf(job);
  const fits = view.width + BESIDE_FIGURE.width <= page.width && view.height + BESIDE_FIGURE.height <= page.height;
  if (fits) return succeed(recordSubject(entry, { ...view, wounds: woundKey(job, entry) }));
  const cause = entry.pack === null ? entry.place : job.project.catalog.locate(clock, ["scale"]);
  return refuse(
    job.recipe.paper ? job.at("paper") : cause,
    `"${entry.name}" at 1:${view.scale} is ${describeSize(view)}, too large for a page of ${describeSize(page)}`,
    "use larger paper, or give the clock a larger number for its scale; nothing is scaled to fit",
  );
}

export function silhouetteSubjects(job: Job): Result<Subject[]> {
  const [clock, modifiers, entries] = [clockOf(job), modifiersOf(job), chosenRecords(job, "silhouettes")];
  if (!clock.ok || !modifiers.ok || !entries.ok) {
    return fail([clock, modifiers, entries].flatMap(({ problems }) => problems));
  }
  const subjectOf = (entry: Entry<SilhouetteFields>): Result<Subject> =>
    andThen(silhouetteView(clock.value.fields, silhouetteOf(entry), modifiers.value), (view) =>
      fittingSubject(job, clock.value, entry, view),
    );
  return gather(entries.value.slice(0, job.recipe.count ?? Infinity).map(subjectOf));
}
