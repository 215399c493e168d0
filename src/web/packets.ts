// The calls that gather a packet and keep it.

import * as z from "zod";
import { mapValue, type Result, refuse } from "../base/problem.ts";
import type { Project } from "../content/project/open.ts";
import { type PacketPart, packetPart, previewPart } from "../features/packets/part.ts";
import { DRAFT } from "../games/characters/editable.ts";
import { seenSchema } from "./files.ts";
import { packetSchema } from "./order.ts";
import { dataUrlOf } from "./printing.ts";
import { type PrintCall, withUnsaved } from "./unsaved.ts";

const FIRST_PAGE = { file: 0, page: 1, count: 1, dpi: 24 };

export const saveSchema = z.strictObject({
  packet: packetSchema,
  seen: seenSchema,
  force: z.boolean(),
});

/** What a preview shows, as a part. Unsaved people take the name that their file would have. */
export async function partOf(project: Project, request: PrintCall): Promise<Result<PacketPart>> {
  const { order, homebrew } = request;
  if (homebrew) return refuse(null, "this is not in the project yet", "save it, and then add it to the packet");
  const made = await withUnsaved(project, request, async (within, options) =>
    packetPart(within, order.document, options),
  );
  return mapValue(made, (part) => {
    const [text, from] = [part.files[DRAFT], [order.from ?? "people.yaml"].flat()[0] ?? ""];
    return text === undefined || part.recipe.from !== DRAFT
      ? part
      : { recipe: { ...part.recipe, from }, files: { [from]: text } };
  });
}

export async function pictureOf(project: Project, part: PacketPart): Promise<Result<string[]>> {
  return mapValue(await previewPart(project, part, FIRST_PAGE), (all) => all.map(dataUrlOf));
}
