// The exports as downloads. They run as on the command line, but what they would write is caught in memory.
import { zipSync } from "fflate";
import * as z from "zod";
import { mapValue, type Result } from "../base/problem.ts";
import type { Project } from "../content/project/open.ts";
import { exportPng } from "../features/export/png.ts";
import { exportCsv, exportFoundry } from "../features/export/records.ts";
import { exportTabletop } from "../features/export/tabletop.ts";
import { catchWrites } from "../host/catch-writes.ts";
import type { Printed } from "../print/output/emit.ts";
import { outFolder } from "../print/output/staging.ts";
import { callName, OPTION_ROWS } from "../print/recipe/options.ts";
import { commandOf, type DocumentRequest, flagsFor } from "./command.ts";
import type { RenderedPrint } from "./printing.ts";
import { rolledJson, rolledJsonSchema } from "./rolled.ts";
import { printSchema, withoutDraftPlaces, withUnsaved } from "./unsaved.ts";

const ids = z.array(z.string());

export const exportSchema = z.discriminatedUnion("format", [
  printSchema.extend({
    format: z.enum(["png", "tabletop-simulator"]),
    dpi: z.string().optional(),
    url: z.string().optional(),
  }),
  z.strictObject({ format: z.literal("foundry"), ids }),
  z.strictObject({ format: z.literal("csv"), kind: z.string(), ids }),
  rolledJsonSchema,
]);

type ExportCall = z.output<typeof exportSchema>;
type WrittenCall = Exclude<ExportCall, { format: "json" }>;
type PictureCall = Extract<WrittenCall, { order: unknown }>;

interface Exported {
  /** Names the zip. */
  readonly name: string;
  readonly words: readonly string[];
  readonly printed: readonly Printed[];
}

/** A picture of a card has no sheet, so only the options that the command takes are kept. */
function forPictures({ order, format }: PictureCall): DocumentRequest {
  const own = ["seed", "ink", "look", "size", ...(format === "png" ? ["paper", "bleed"] : [])];
  const rows = OPTION_ROWS.filter(([key, { group }]) => group === "game" || group === "records" || own.includes(key));
  const options = Object.fromEntries(rows.map(([key]) => [callName(key), order[callName(key)]]));
  return { ...options, document: order.zine ?? order.document };
}

async function exportPictures(project: Project, request: PictureCall, signal: AbortSignal): Promise<Result<Exported>> {
  const { format, dpi, url } = request;
  const order = forPictures(request);
  const printed = await withUnsaved(project, { ...request, order }, (within, options) =>
    format === "png"
      ? exportPng(within, [order.document], { ...options, dpi, signal })
      : exportTabletop(within, [order.document], { ...options, dpi, url, signal }),
  );
  const own = [...(dpi ? ["--dpi", dpi] : []), ...(url ? ["--url", url] : [])];
  return mapValue(withoutDraftPlaces(printed), (all) => ({
    name: `${order.document.replace(/^.*\/|\.md$/gi, "")}-${format}`,
    words: [order.document, ...own, ...flagsFor(order)],
    printed: all,
  }));
}

async function runExport(project: Project, request: WrittenCall, signal: AbortSignal): Promise<Result<Exported>> {
  if (request.format === "foundry") {
    const written = await exportFoundry(project, request.ids);
    return mapValue(written, () => ({ name: "foundry-tables", words: request.ids, printed: [] }));
  }
  if (request.format !== "csv") return exportPictures(project, request, signal);
  const { kind, ids } = request;
  const written = await exportCsv(project, kind, ids);
  return mapValue(written, () => ({ name: `${kind}-csv`, words: [kind, ...ids], printed: [] }));
}

/** One file as it is, or a zip of several, by the paths that they would have in out/. */
export async function exportFiles(
  project: Project,
  request: ExportCall,
  signal: AbortSignal,
): Promise<Result<RenderedPrint>> {
  if (request.format === "json") return rolledJson(project, request);
  const { result, files } = await catchWrites(outFolder(project, {}), () => runExport(project, request, signal));
  return mapValue(result, ({ name, words, printed }) => {
    const made = Object.entries(files).filter(([path]) => !path.startsWith("."));
    const [path, bytes] =
      made.length === 1 && made[0] ? made[0] : [`${name}.zip`, zipSync(Object.fromEntries(made), { level: 1 })];
    const file = {
      ...{ file: path.replace(/^.*\//, ""), bytes, files: made.map(([each]) => each) },
      ...{ pages: 0, seed: printed[0]?.seed ?? "", parts: printed.flatMap(({ parts }) => parts) },
    };
    return { command: commandOf(["export", request.format, ...words]), files: [file] };
  });
}
