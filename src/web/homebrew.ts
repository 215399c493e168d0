// The calls that make, change, remove and import records. Bytes travel as base64.
import * as z from "zod";
import { bytesOfBase64 } from "../base/bytes.ts";
import { mapValue, type Result } from "../base/problem.ts";
import type { Project } from "../content/project/open.ts";
import type { Typed, TypedMap } from "../content/yaml/typed.ts";
import { type HomebrewPreview, previewHomebrew, savePrintable } from "../features/homebrew/preview.ts";
import type { SavedRecord } from "../features/homebrew/save.ts";
import { type ImportReview, importSpreadsheet, reviewSpreadsheet } from "../features/homebrew/spreadsheet.ts";
import { GAME_IDS } from "../games/registry.ts";
import { dataUrlOf } from "./printing.ts";

const typed: z.ZodType<Typed> = z.lazy(() => z.union([z.string(), z.array(typed), fields]));
const fields: z.ZodType<TypedMap> = z.strictObject({ pairs: z.array(z.tuple([z.string(), typed])) });
const [kind, game] = [z.string(), z.enum(GAME_IDS)];

export const kindSchema = z.strictObject({ kind });
export const recordSchema = z.strictObject({ kind, id: z.string() });
export const pasteSchema = z.strictObject({ text: z.string() });

export const changeSchema = z.strictObject({
  change: z.strictObject({
    kind,
    id: z.string().optional(),
    fields,
    seen: fields.optional(),
    formerId: z.string().optional(),
  }),
  setting: z.strictObject({ game, year: z.int(), ink: z.string().optional() }),
});

export const sheetSchema = z.strictObject({
  kind,
  game,
  file: z.string(),
  base64: z.base64(),
  columns: z.record(z.string(), z.string()),
});

type ChangeCall = z.output<typeof changeSchema>;
type SheetCall = z.output<typeof sheetSchema>;

/** The pictures are `data:` addresses. */
export async function preview(
  project: Project,
  { change, setting }: ChangeCall,
): Promise<Result<Omit<HomebrewPreview, "pictures"> & { pictures: string[] }>> {
  const shown = await previewHomebrew(project, change, setting);
  return mapValue(shown, (value) => ({ ...value, pictures: value.pictures.map(dataUrlOf) }));
}

export function save(project: Project, { change, setting }: ChangeCall): Promise<Result<SavedRecord>> {
  return savePrintable(project, change, setting);
}

export function reviewSheet(project: Project, { base64, ...sheet }: SheetCall): Promise<Result<ImportReview>> {
  return reviewSpreadsheet(project, { ...sheet, bytes: bytesOfBase64(base64) });
}

export function importSheet(project: Project, { base64, ...sheet }: SheetCall): Promise<Result<ImportReview>> {
  return importSpreadsheet(project, { ...sheet, bytes: bytesOfBase64(base64) });
}
