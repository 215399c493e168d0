import { andThen, gather, mapValue, type Result, succeed, withWarnings } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import { fields, integerIn, optional } from "../../content/schema/fields.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import type { Printed } from "../../print/output/emit.ts";
import { writeOutputs } from "../../print/output/emit.ts";
import { facesOf, facesOutput } from "../../print/output/faces.ts";
import { pngFiles } from "../../print/output/images.ts";
import { plainOutput, renderContextFor, type Task, tasksOf } from "../../print/output/plan.ts";
import { numbered, type Output, type SectionPage } from "../../print/output/section.ts";
import { type DocumentOptions, explained, jobFor, type PrintRequest, planOutputs, runOf } from "../../print/print.ts";
import type { PrintRun } from "../../print/recipe/job.ts";
import { stemOf, ZINE_DOCUMENT } from "../zine/manuscript.ts";

export interface PictureOptions extends Omit<DocumentOptions, "for"> {
  /** Pixels to an inch of the card or page. */
  readonly dpi?: number | string;
}

const resolution = fields({ dpi: optional(integerIn(1, 9600)) });

/** Writes what `plan` makes of each document, all or nothing. */
export async function exportPictures(
  project: Project,
  documents: readonly string[],
  { dpi, ...options }: PictureOptions,
  plan: (run: PrintRun, document: string, options: DocumentOptions, dpi: number | null) => Result<Output[]>,
): Promise<Result<Printed[]>> {
  const run = runOf(project, options);
  const onScreen = { ...options, for: "screen", fillable: false };
  const planned = andThen(validateOptions(resolution, { dpi }), (checked) =>
    gather([...new Set(documents)].map((id) => plan(run, id, onScreen, checked.dpi))),
  );
  const outputs = planned.ok ? planned.value.flat() : [];
  run.problems.push(...planned.problems);
  return explained(project, await writeOutputs(run, outputs, options));
}

const DEFAULT_DPI = 300;

function asImages(output: Output, dpi: number, transparent = false): Output {
  const fileOf = ({ face }: SectionPage, number: number): string => face?.file ?? `page-${numbered(number)}`;
  return {
    ...output,
    name: `${output.name}-png`,
    files: (pages) => pngFiles(pages, { dpi, transparent, stemOf: fileOf }),
  };
}

function drawTask(run: PrintRun, task: Task, bleed: number): Result<Output> {
  if (task.job.recipe.front === null) return plainOutput(run, task);
  const faces = andThen(renderContextFor(run, task), (context) => facesOf(context, task.subjects, bleed));
  return mapValue(faces, (drawn) => facesOutput(task.job, drawn, bleed));
}

function plan(run: PrintRun, document: string, options: DocumentOptions, wanted: number | null): Result<Output[]> {
  const dpi = wanted ?? DEFAULT_DPI;
  const whole = (request: PrintRequest, more: DocumentOptions = {}): Result<Output[]> =>
    succeed(planOutputs(run, [request], { ...options, ...more }).map((output) => asImages(output, dpi)));
  if (/\.(md|markdown)$/i.test(document)) {
    const zine = run.project.files.allowExternalPath(document);
    return whole({ document: ZINE_DOCUMENT, name: stemOf(document) }, { zine });
  }
  const found = jobFor(run, document, options);
  if (!found.ok) return found;
  const { job, entry } = found.value;
  if (entry.fields.parts !== null || job.recipe.zine !== null) return withWarnings(whole({ document }), found);
  // A bleed in the project's settings is for its printer.
  const bleed = options.bleed === undefined ? 0 : (job.recipe.bleed ?? 0);
  // What is printed on clear film gets a transparent background, to be laid over something on a screen too.
  const imagesOf = (task: Task): Result<Output> =>
    mapValue(drawTask(run, task, bleed), (output) => asImages(output, dpi, task.job.recipe.stock === "transparency"));
  return andThen(withWarnings(tasksOf(run, job), found), (tasks) => gather(tasks.map(imagesOf)));
}

/** Writes each document, or zine in a Markdown file, as the folder `<id>-png`. `dpi` is 300 unless set. */
export function exportPng(
  project: Project,
  documents: readonly string[],
  options: PictureOptions = {},
): Promise<Result<Printed[]>> {
  return exportPictures(project, documents, options, plan);
}
