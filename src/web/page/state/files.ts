// Files on their way between the user's computer and the project.
import { base64Of, bytesOfBase64 } from "../../../base/bytes.ts";
import { type Result, refuse } from "../../../base/problem.ts";
import type { FileVersion } from "../../../features/project/user-files.ts";
import { pictureType } from "../../picture-types.ts";
import { MAX_UPLOAD_BYTES } from "../../tasks.ts";
import { call, download } from "../backend/backend.ts";
import { fileVersion } from "./project.ts";

export const PICTURE_ENDINGS = ".png,.jpg,.jpeg,.webp,.gif,.svg";

/** Copies a file into a folder of the project. It gets a numbered name if another file has its own. */
export async function uploadFile(file: File, folder: string, name = file.name): Promise<Result<FileVersion>> {
  if (file.size > MAX_UPLOAD_BYTES) {
    return refuse(
      null,
      `"${file.name}" is over the limit of ${MAX_UPLOAD_BYTES / 1e6} MB`,
      "save a smaller copy of it",
    );
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (bytes === null) return refuse(null, `"${file.name}" cannot be read`, "choose a file, not a folder");
  const result = await call("upload", {
    file: folder ? `${folder}/${name}` : name,
    base64: base64Of(new Uint8Array(bytes)),
  });
  // The server announces only the sorts of file that can be printed from.
  if (result.ok) fileVersion.value++;
  return result;
}

/** Copies a picture into art/, under a name that needs no quoting in YAML or Markdown. */
export async function uploadPicture(file: File): Promise<Result<FileVersion>> {
  if (!pictureType(file.name)) {
    return refuse(
      null,
      `"${file.name}" is not a picture that can be printed`,
      "save it as PNG, JPEG, WebP, GIF or SVG",
    );
  }
  const dot = file.name.lastIndexOf(".");
  const stem =
    file.name
      .slice(0, dot)
      .normalize("NFC")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "picture";
  return uploadFile(file, "art", `${stem}${file.name.slice(dot)}`.toLowerCase());
}

export function downloadBytes(file: string, bytes: Uint8Array): void {
  const url = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "application/octet-stream" }));
  download({ url, file });
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export async function downloadFile(file: string): Promise<Result<unknown>> {
  const read = await call("read-bytes", { file });
  if (read.ok) downloadBytes(file.replace(/.*\//, ""), bytesOfBase64(read.value.base64));
  return read;
}
