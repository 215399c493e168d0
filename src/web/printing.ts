// The calls that print a request, and that draw some of its pages.
import * as z from "zod";
import { base64Of } from "../base/bytes.ts";
import { mapValue, type Result } from "../base/problem.ts";
import type { Project } from "../content/project/open.ts";
import { withPacket } from "../features/packets/recipe.ts";
import { previewPages } from "../print/preview.ts";
import { type Rendered, render } from "../print/print.ts";
import { commandFor } from "./command.ts";
import { MAX_DPI } from "./tasks.ts";
import { type PrintCall, printSchema, withoutDraftPlaces, withUnsaved } from "./unsaved.ts";

export const previewSchema = printSchema.extend({
  view: z.strictObject({
    file: z.int().min(0),
    page: z.int().min(1),
    count: z.int().min(1).max(2),
    dpi: z.number().max(MAX_DPI),
  }),
});

export interface RenderedPrint {
  readonly command: string;
  readonly files: readonly Rendered[];
}

export async function print(project: Project, request: PrintCall, signal: AbortSignal): Promise<Result<RenderedPrint>> {
  const { order, packet } = request;
  if (packet)
    return withPacket(project, packet, (within, { id }) => print(within, { order: { document: id } }, signal));
  const stem = order.zine?.replace(/^.*\/|\.md$/gi, "");
  const named = (file: Rendered): Rendered =>
    stem
      ? { ...file, file: `${stem}-${order.for}${file.file.replace(`zine-${order.for}`, "zine").slice("zine".length)}` }
      : file;
  const files = await withUnsaved(project, request, (within, options) =>
    render(within, [order.document], { ...options, signal }),
  );
  return mapValue(withoutDraftPlaces(files), (all) => ({ command: commandFor(order), files: all.map(named) }));
}

export function dataUrlOf(png: Uint8Array): string {
  return `data:image/png;base64,${base64Of(png)}`;
}

/** The pages in view, as `data:` addresses. */
export async function preview(project: Project, request: z.output<typeof previewSchema>): Promise<Result<string[]>> {
  const { packet, view } = request;
  if (packet)
    return withPacket(project, packet, (within, { id }) => preview(within, { order: { document: id }, view }));
  const pictures = await withUnsaved(project, request, (within, options) =>
    previewPages(within, request.order.document, options, request.view),
  );
  return mapValue(withoutDraftPlaces(pictures), (all) => all.map(dataUrlOf));
}
