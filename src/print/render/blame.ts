// Says which record was being drawn when a problem arose, and where it can, which of its fields is at fault.
import { describePlace, type Place, type Problem, type ProblemValues, placeOf } from "../../base/problem.ts";
import type { Entry, Path } from "../../content/catalog.ts";
import { BUNDLED } from "../../host/host.ts";
import { DOES_NOT_FIT } from "../../typeset/layout/block.ts";
import type { Job, Subject } from "../recipe/job.ts";
import type { Document } from "../recipe/recipe.ts";

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], data);
}

/** Where a field of a subject's data was written, or null if the program made it. */
export function placeOfField({ entry, data, locate }: Subject, path: Path, { project }: Job): Place | null {
  if (locate || !entry) return locate?.(path) ?? null;
  const record = { name: entry.name, ...(entry.fields as object) };
  if (valueAt(record, path) === valueAt(data, path)) return project.catalog.locate(entry, path);
  // The subject has reshaped this field, so a position inside it may not be the same in the file.
  const field = path.slice(0, 1);
  return valueAt(record, field) === undefined ? null : project.catalog.locate(entry, field);
}

function isPacket(entry?: Entry<unknown>): boolean {
  return entry?.kind === "documents" && (entry.fields as Document).parts !== null;
}

/** The nearest thing to a subject that the user wrote: its record, its saved file, its part or their own document. */
function ownPlaceOf({ entry, locate }: Subject, job: Job): Place | null {
  const inLayers = job.layers.map((layer) => (isPacket(layer.entry) ? layer.locate([]) : layer.entry?.place));
  const places = [locate?.([]), isPacket(entry) ? null : entry?.place, ...inLayers.reverse()];
  return places.find((place) => place && !place.file.startsWith(BUNDLED)) ?? null;
}

function movedTo(place: Place | null, problem: Problem, message: string, drawn: ProblemValues): Problem {
  const values = { ...problem.values, ...drawn };
  return { ...problem, file: null, line: null, column: null, length: undefined, ...place, message, values };
}

/**
 * The problem at the field whose text caused it. One with words is never left in a bundled template.
 * `field` is a path into the subject's data or the `@` values.
 */
export function blamed(problem: Problem, field: Path | null, subject: Subject, job: Job): Problem {
  const template = placeOf(problem);
  const isBundled = template?.file.startsWith(BUNDLED) && template.file.endsWith(".hbs");
  const otherwise =
    isBundled && (field !== null || problem.code === DOES_NOT_FIT) ? ownPlaceOf(subject, job) : template;
  const isChoice = field?.[0] === "@with";
  if (!field || !template || (!isChoice && String(field[0]).startsWith("@")))
    return movedTo(otherwise, problem, `${problem.message} (drawing "${subject.name}")`, { subject: subject.name });
  const path = isChoice ? field.slice(1) : field;
  const place = isChoice ? job.at("with", ...path) : placeOfField(subject, path, job);
  const drawn = { subject: subject.name, field: path[0] === "summary" ? undefined : path.join(".") };
  const name = drawn.field === undefined ? "a field" : `"${drawn.field}"`;
  const message = `${name} of "${subject.name}" cannot be printed: ${problem.message}`;
  return place
    ? movedTo(place, problem, isBundled ? message : `${message} (${describePlace(template)})`, drawn)
    : movedTo(otherwise, problem, message, drawn);
}
