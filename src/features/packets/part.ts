// One part of a packet that is gathered piece by piece: a document with all that was chosen for it.
import { andThen, gather, mapValue, type Result, refuse } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import { withoutEmpties } from "../../content/yaml/write.ts";
import { withDraft } from "../../games/characters/editable.ts";
import { ownLayout } from "../../print/feature.ts";
import { type PreviewRange, previewPages } from "../../print/preview.ts";
import { type DocumentOptions, jobFor, type PrintOptions, runOf } from "../../print/print.ts";
import { callName, OPTION_ROWS, type SharedKey } from "../../print/recipe/options.ts";

export interface PacketPart {
  /** The part as it is written under `parts`, such as `{ print: "passengers", count: "6" }`. */
  readonly recipe: Readonly<Record<string, unknown>>;
  /** The text of each saved file that its `from` names. It is the part's own copy, so the original may change. */
  readonly files: Readonly<Record<string, string>>;
}

/** These say how the printer is loaded, so they are the whole packet's and no part's. */
const PRINTER_KEYS: readonly SharedKey[] = ["paper", "ink", "sides", "flip", "margin", "back-offset"];

export function withFiles(project: Project, files: PacketPart["files"]): Project {
  return Object.entries(files).reduce((within, [file, text]) => withDraft(within, text, file), project);
}

/** The part that prints what `document` prints with these options. */
export function packetPart(
  project: Project,
  document: string,
  options: DocumentOptions<PrintOptions> = {},
): Result<PacketPart> {
  return andThen(jobFor(runOf(project, options), document, options), ({ job, entry }) => {
    if (ownLayout(project, job.recipe))
      return refuse(null, "a zine is folded and bound by itself, so it cannot be part of a packet", "print it alone");
    if (!["home", "screen"].includes(job.recipe.for ?? "home"))
      return refuse(null, "a packet is for your own printer, and this is made for a print shop", "send it by itself");
    const given = OPTION_ROWS.filter(([key]) => !PRINTER_KEYS.includes(key as SharedKey)).flatMap(([key]) => {
      const value = options[callName(key)];
      return value === undefined ? [] : [[key, value]];
    });
    // Without a seed of its own, a part would roll by its place in the packet.
    const recipe = { print: project.catalog.idOf(entry), ...Object.fromEntries(given), seed: job.seed };
    const named = [options.from ?? []].flat();
    const copies = named.map((file) => mapValue(project.files.text(file), (text) => [file, text]));
    return mapValue(gather(copies), (all) => ({
      recipe: withoutEmpties(recipe),
      files: Object.fromEntries(all),
    }));
  });
}

/** Pictures of a part's pages, as it would be printed alone. */
export function previewPart(project: Project, part: PacketPart, view: PreviewRange): Promise<Result<Uint8Array[]>> {
  const { print, name: _, ...options } = part.recipe;
  return previewPages(withFiles(project, part.files), String(print), options, view);
}
