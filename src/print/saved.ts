// One rolled thing that is kept as YAML, such as a trip: roll or open it, change it, then list or print it, and keep it.

import { isMap } from "../base/is-map.ts";
import { andThen, mapValue, type Place, type Result, refuse, succeed, withWarnings } from "../base/problem.ts";
import type { Path } from "../content/catalog.ts";
import type { Project } from "../content/project/open.ts";
import { editYaml, type YamlEdit } from "../content/yaml/edit.ts";
import type { Located } from "../content/yaml/read.ts";
import { writeYaml } from "../content/yaml/write.ts";
import type { GameId } from "../games/registry.ts";
import { type FileChange, writeFiles } from "../host/write.ts";
import type { Printed } from "./output/emit.ts";
import { type BuildOptions, explained, jobFor, printRequests, runOf } from "./print.ts";
import { type Job, layersBut, type Subject } from "./recipe/job.ts";
import { type SaveOptions, saveTarget } from "./saving.ts";

/** What every saved thing says of itself. */
export interface SavedHead {
  readonly game: GameId;
  readonly year: number;
  readonly seed: string;
}

/** A thing, and where its values were written if it was read from a file. */
export interface Opened<T> {
  readonly value: T;
  readonly locate?: (path: Path) => Place;
}

/** How one kind of thing is rolled, kept and drawn. */
export interface Savable<T> {
  /** For messages: "trip". */
  readonly noun: string;
  /** The bundled document that prints it. */
  readonly document: string;
  /** The comment at the top of a new file. */
  readonly header: string;
  roll(job: Job): Result<T>;
  read(text: string, file: string): Result<Located<T>>;
  /** The plain data that is written, which `read` turns back into the thing. */
  form(value: T): Record<string, unknown>;
  subjects(job: Job, opened: Opened<T>): Result<Subject[]>;
}

/** What a command asks for, beyond the options of printing. */
export interface SavedRequest<T> {
  readonly options: BuildOptions & SaveOptions;
  /** A thing that an earlier call gave, in place of one that is rolled or read. */
  readonly given?: T;
  /** Rerolls a part of it, or adds to it. With `from`, the file is then changed unless `save` names another. */
  readonly change?: (value: T, job: Job) => Result<T>;
}

export interface Kept<T> {
  readonly value: T;
  /** The full path of the YAML file that was written. */
  readonly saved: string | null;
}

/** What the recipe or the call asks for. The project's defaults do not overrule a saved file. */
export function askedFor<K extends "game" | "year">(job: Job, key: K): Job["recipe"][K] | null {
  return layersBut(job, "settings").some(({ values }) => values[key] != null) ? job.recipe[key] : null;
}

/** The saved thing that the job names, or else a new one. */
export function openSaved<T extends SavedHead>(job: Job, kind: Savable<T>): Result<Opened<T>> {
  const { from } = job.recipe;
  if (from === null) return mapValue(kind.roll(job), (value) => ({ value }));
  const read = andThen(job.project.files.text(from, job.at("from")), (written) => kind.read(written, from));
  return andThen(read, (opened) => {
    const year = askedFor(job, "year") ?? opened.value.year;
    // A packet's year bears on its other parts too, so only the call's own is refused.
    if (year === opened.value.year || job.at("year") !== null) return succeed(opened);
    const hint = "leave out the year, or change it in the file";
    return refuse(null, `this ${kind.noun} was rolled for ${opened.value.year}, not ${year}`, hint);
  });
}

/** The fewest edits that turn one saved form into another. A list of words is replaced whole. */
function editsBetween(before: unknown, after: unknown, path: Path = []): YamlEdit[] {
  if (isMap(before) && isMap(after)) {
    return Object.keys({ ...after, ...before }).flatMap((key) => editsBetween(before[key], after[key], [...path, key]));
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length > 1 && before.every(isMap)) {
    const dropped = before.slice(after.length).map(() => ({ path: [...path, after.length], value: null }));
    return [...after.flatMap((item, index) => editsBetween(before[index], item, [...path, index])), ...dropped];
  }
  return JSON.stringify(before ?? null) === JSON.stringify(after ?? null) ? [] : [{ path, value: after ?? null }];
}

/** The text of a new saved file. */
export function savedText<T>(kind: Savable<T>, value: T): string {
  return writeYaml(kind.form(value), kind.header).replace(/\n(?=[\w-]+:\n)/g, "\n\n");
}

/** A saved file's text brought up to date with `value`. Its comments, and every value that is the same, stay. */
export function updateSaved<T>(kind: Savable<T>, text: string, file: string, value: T): Result<string> {
  const editsTo = (written: string): Result<YamlEdit[]> =>
    mapValue(kind.read(written, file), (read) => editsBetween(kind.form(read.value), kind.form(value)));
  const edits = editsTo(text);
  if (!edits.ok) return edits;
  const updated = edits.value.length === 0 ? text : editYaml(text, edits.value);
  const left = updated === null ? null : editsTo(updated);
  if (updated !== null && left?.ok && left.value.length === 0) return succeed(updated);
  const hint = "write out its anchors (&) and aliases (*) in full, and keep it to one document";
  return refuse({ file, line: 1, column: 1 }, `this ${kind.noun} cannot be changed in one part alone`, hint);
}

interface Prepared<T> {
  readonly job: Job;
  readonly opened: Opened<T>;
  readonly printing: BuildOptions;
  readonly changes: readonly FileChange[];
  readonly saved: string | null;
}

function prepare<T extends SavedHead>(
  project: Project,
  kind: Savable<T>,
  request: SavedRequest<T>,
): Result<Prepared<T>> {
  const { given, change } = request;
  const { save, ...rest } = request.options;
  if (change && !given && rest.from === undefined && rest.seed === undefined) {
    const hint = `name a saved ${kind.noun} with --from, or give the seed that rolled it`;
    return refuse(null, `there is no ${kind.noun} to change`, hint);
  }
  const call = { ...rest, from: rest.from && project.files.allowExternalPath(rest.from) };
  const target = saveTarget(project, { ...call, save }, change !== undefined);
  if (!target.ok) return target;
  const found = jobFor(runOf(project, call), kind.document, call);
  if (!found.ok) return found;
  const { job } = found.value;
  const opened = withWarnings<Opened<T>>(given ? succeed({ value: given }) : openSaved(job, kind), found);
  const after = andThen(opened, (one) =>
    mapValue(change?.(one.value, job) ?? succeed(one.value), (value) => ({ ...one, value })),
  );
  if (!after.ok) return after;
  const { value } = after.value;
  const { from } = job.recipe;
  const text = (): Result<string> =>
    from === null ? succeed(savedText(kind, value)) : updateSaved(kind, project.files.source(from) ?? "", from, value);
  const changes = target.value ? andThen(text(), target.value.holding) : succeed([]);
  const printing = { ...call, seed: value.seed, year: value.year, game: call.game ?? value.game };
  const saved = target.value?.path ?? null;
  return mapValue(withWarnings(changes, after), (all) => ({ job, opened: after.value, printing, changes: all, saved }));
}

/** What `view` makes of the thing. It writes no PDF. */
export async function listSaved<T extends SavedHead, V>(
  project: Project,
  kind: Savable<T>,
  request: SavedRequest<T>,
  view: (job: Job, opened: Opened<T>) => Result<V>,
): Promise<Result<Kept<T> & { view: V }>> {
  const prepared = prepare(project, kind, request);
  if (!prepared.ok) return explained(project, prepared);
  const { job, opened, changes, saved } = prepared.value;
  const seen = withWarnings(view(job, opened), prepared);
  if (!seen.ok) return explained(project, seen);
  const written = withWarnings(await writeFiles(changes, request.options.signal), seen);
  return explained(
    project,
    mapValue(written, () => ({ value: opened.value, saved, view: seen.value })),
  );
}

/** Writes the thing's document, and with it the saved file if there is one to write. */
export async function printSaved<T extends SavedHead>(
  project: Project,
  kind: Savable<T>,
  request: SavedRequest<T>,
): Promise<Result<Kept<T> & { files: Printed[] }>> {
  const prepared = prepare(project, kind, request);
  if (!prepared.ok) return explained(project, prepared);
  const { job, opened, printing, changes, saved } = prepared.value;
  const subjects = withWarnings(kind.subjects(job, opened), prepared);
  if (!subjects.ok) return explained(project, subjects);
  const requests = [{ document: kind.document, subjects: subjects.value }];
  const printed = withWarnings(await printRequests(project, requests, printing, changes), subjects);
  return explained(
    project,
    mapValue(printed, (files) => ({ value: opened.value, saved, files })),
  );
}
