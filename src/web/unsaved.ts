// A request to print, and the work in it that is not saved in the project yet.
import * as z from "zod";
import type { Result } from "../base/problem.ts";
import type { Project } from "../content/project/open.ts";
import { withTypedWeapon } from "../features/cards/weapon-list.ts";
import { withFiles } from "../features/packets/part.ts";
import { DRAFT, withDraft } from "../games/characters/editable.ts";
import type { DocumentOptions, PrintOptions } from "../print/print.ts";
import { orderSchema, packetSchema } from "./order.ts";

export const weaponSchema = z.record(z.string(), z.string());

export const printSchema = z.strictObject({
  order: orderSchema,
  /** Unsaved YAML that stands in for the order's `from`. */
  draft: z.string().optional(),
  /** Unsaved YAML by the names that it has in the order's `from`. */
  drafts: z.record(z.string(), z.string()).optional(),
  /** An unsaved weapon, which is all that is printed. */
  homebrew: weaponSchema.optional(),
  /** A packet that may not be saved yet. It stands in for the order. */
  packet: packetSchema.optional(),
});

export type PrintCall = z.output<typeof printSchema>;

/** Does the work in the project as it would be with what is unsaved. */
export async function withUnsaved<T>(
  project: Project,
  { order: { document: _, ...order }, draft, drafts, homebrew }: PrintCall,
  work: (project: Project, options: DocumentOptions<PrintOptions>) => Promise<Result<T>>,
): Promise<Result<T>> {
  if (drafts !== undefined) return work(withFiles(project, drafts), order);
  if (draft !== undefined) return work(withDraft(project, draft), { ...order, from: DRAFT });
  if (homebrew === undefined) return work(project, order);
  const tried = await withTypedWeapon(project, homebrew);
  if (!tried.ok) return tried;
  const { project: extended, id, file, text } = tried.value;
  return work(withDraft(extended, text, file), { ...order, only: [id] });
}

/** Takes the file and line off problems in unsaved text, which the user cannot look up. */
export function withoutDraftPlaces<T>(result: Result<T>): Result<T> {
  const nowhere = { file: null, line: null, column: null, excerpt: undefined };
  return { ...result, problems: result.problems.map((one) => (one.file === DRAFT ? { ...one, ...nowhere } : one)) };
}
