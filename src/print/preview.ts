// Pictures of a few pages of a document. They are rendered as a PDF like any other, with the other pages left out.
import { gather, hasErrors, type Result, settle, withWarnings } from "../base/problem.ts";
import type { Project } from "../content/project/open.ts";
import { pageAsPng } from "../typeset/pdf/rasterise.ts";
import { renderOutput } from "./output/emit.ts";
import type { Output, SectionPage } from "./output/section.ts";
import { type DocumentOptions, explained, type PrintOptions, planOutputs, runOf } from "./print.ts";
import type { PrintRun } from "./recipe/job.ts";

export interface PreviewRange {
  /** Which of a document's files, from 0. */
  readonly file: number;
  /** The first page, from 1, and how many from there. */
  readonly page: number;
  readonly count: number;
  readonly dpi: number;
}

function pagesInView({ sections }: Output, { page: first, count }: PreviewRange): SectionPage[] {
  const pages: SectionPage[] = [];
  let number = 0;
  for (const section of sections) {
    for (const page of section.pages()) {
      if (++number >= first) pages.push(page);
      if (pages.length === count) return pages;
    }
  }
  return pages;
}

async function picturesOf(
  run: PrintRun,
  document: string,
  options: DocumentOptions<PrintOptions>,
  view: PreviewRange,
): Promise<Result<Uint8Array[]>> {
  const output = planOutputs(run, [{ document }], options)[view.file];
  const pages = output ? pagesInView(output, view) : [];
  if (!output?.sections[0] || pages.length === 0 || hasErrors(run.problems)) return settle([], run.problems);
  const sections = [{ ...output.sections[0], count: pages.length, pages: (): SectionPage[] => pages }];
  const inView = { ...output, sections, files: undefined, options: { ...output.options, compress: false } };
  const { bytes } = await renderOutput(inView, run.problems, options);
  if (hasErrors(run.problems)) return settle([], run.problems);
  const pictures: Result<Uint8Array>[] = [];
  for (const index of pages.keys()) pictures.push(await pageAsPng(bytes, index + 1, view.dpi));
  return withWarnings(gather(pictures), run);
}

/** A PNG for each page in the range that the document has. Later pages are not laid out, so their problems are not found. */
export async function previewPages(
  project: Project,
  document: string,
  options: DocumentOptions<PrintOptions>,
  view: PreviewRange,
): Promise<Result<Uint8Array[]>> {
  return explained(project, await picturesOf(runOf(project, options), document, options, view));
}
