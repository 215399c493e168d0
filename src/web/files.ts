// The calls on a project's files. Bytes travel as base64.
import * as z from "zod";
import { base64Of, bytesOfBase64 } from "../base/bytes.ts";
import { mapValue, type Result } from "../base/problem.ts";
import { addProjectFile, readProjectBytes } from "../features/project/project-files.ts";
import type { FileVersion } from "../features/project/user-files.ts";
import { MAX_UPLOAD_BYTES } from "./tasks.ts";

const file = z.string();
/** The stamp of the version that the page has, or null for a file that should not be there yet. */
const seen = z.string().nullable();

/** A file as the page last read or wrote it. Null for one that should not be there yet. */
export const seenSchema = z.strictObject({ file, stamp: z.string() }).nullable();
export const nameSchema = z.strictObject({ file });
export const writeSchema = z.strictObject({ file, text: z.string(), seen });
export const renameSchema = z.strictObject({ file, to: file });
export const removeSchema = z.strictObject({ file, seen: seen.optional() });
export const uploadSchema = z.strictObject({ file, base64: z.base64() });

export function readBytes(dir: string, { file }: z.output<typeof nameSchema>): Result<{ base64: string }> {
  return mapValue(readProjectBytes(dir, file, MAX_UPLOAD_BYTES), (bytes) => ({ base64: base64Of(bytes) }));
}

export function upload(dir: string, { file, base64 }: z.output<typeof uploadSchema>): Promise<Result<FileVersion>> {
  return addProjectFile(dir, file, bytesOfBase64(base64));
}
