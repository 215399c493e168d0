// Any file of a project, by its path from the project's folder. No content is opened, so all this works in a broken
// project, and nothing is written over a file or a version that the caller has not seen.
import {
  coded,
  type Failure,
  mapValue,
  type Problem,
  type Result,
  refuse,
  settle,
  succeed,
} from "../../base/problem.ts";
import { decodeText, textOf } from "../../content/decode.ts";
import { MAX_SAVED_BYTES } from "../../content/limits.ts";
import { filesOf } from "../../content/project/files.ts";
import { exists, realPath } from "../../host/disk.ts";
import { fingerprintAt, fingerprintOf } from "../../host/fingerprint.ts";
import { host } from "../../host/host.ts";
import { join, resolve, within } from "../../host/paths.ts";
import { walkProject } from "../../host/watch-folder.ts";
import { transaction, writeFiles } from "../../host/write.ts";
import { type FileVersion, pathInProject } from "./user-files.ts";

export interface ProjectFile {
  readonly file: string;
  readonly bytes: number;
  /** An SVG is a picture, though it can be read as text too. */
  readonly type: "text" | "picture" | "other";
}

const PICTURE = /\.(png|jpe?g|webp|gif|svg)$/i;
const TEXT = /\.(ya?ml|md|markdown|hbs|csv|tsv|txt|json|xml)$/i;

const rootOf = (dir: string): string => realPath(resolve(dir)) ?? resolve(dir);

/** The user's files, sorted. Hidden files and what was printed into out/ are left out. */
export function listProjectFiles(dir: string): Result<ProjectFile[]> {
  const root = rootOf(dir);
  const found = walkProject(root).flatMap((path): ProjectFile[] => {
    const [file, status] = [within(root, path), host.stat(path)];
    if (file === null || status?.type !== "file") return [];
    return [{ file, bytes: status.size, type: PICTURE.test(file) ? "picture" : TEXT.test(file) ? "text" : "other" }];
  });
  return succeed(found.sort((a, b) => a.file.localeCompare(b.file, "en", { numeric: true })));
}

export function readProjectBytes(dir: string, file: string, maxBytes?: number): Result<Uint8Array> {
  const path = pathInProject(rootOf(dir), file);
  if (!path.ok) return path;
  const read = filesOf(rootOf(dir)).bytes(file, null, maxBytes);
  return read.ok || exists(path.value) ? read : coded("no-file", read);
}

/** A file's text, and the stamp to hand back when it is written or removed. */
export function readProjectFile(dir: string, file: string): Result<FileVersion & { readonly text: string }> {
  const bytes = readProjectBytes(dir, file, MAX_SAVED_BYTES);
  if (!bytes.ok) return bytes;
  const text = decodeText(bytes.value, file);
  // A stray character is mended in the editor, so only what is no text at all is refused.
  if (!text.ok && text.problems[0]?.code === "not-text") return text;
  return succeed({ file, stamp: fingerprintOf(bytes.value), text: text.ok ? text.value : textOf(bytes.value, file) });
}

const IN_OUT_FOLDER = refuse(null, "out/ is only for what is printed", "choose another folder");

function taken(file: string): Failure {
  return coded("file-exists", refuse(null, `"${file}" exists already`, "choose another name"));
}

function changed(file: string): Failure {
  const message = `"${file}" has changed since it was opened here, so it was left as it is`;
  return coded("file-changed", refuse(null, message, "open it again"));
}

/** Writes a new file or, given the stamp that was `seen`, replaces one that is still as it was then. */
export async function writeProjectFile(
  dir: string,
  file: string,
  contents: string | Uint8Array,
  seen: string | null = null,
): Promise<Result<FileVersion>> {
  const path = pathInProject(rootOf(dir), file);
  if (!path.ok) return path;
  if (/^out\//.test(file)) return IN_OUT_FOLDER;
  if (seen === null && exists(path.value)) return taken(file);
  const written = await writeFiles([{ path: path.value, contents, expected: seen, inside: rootOf(dir) }]);
  if (written.problems[0]?.code === "file-changed") return changed(file);
  return mapValue(written, () => ({ file, stamp: fingerprintOf(contents) }));
}

/** `file`, or the first of `name-2.png`, `name-3.png` and so on that `isUsable` accepts. */
export function numberedName(file: string, isUsable: (name: string) => boolean): string {
  const nameAt = (number: number): string => (number === 1 ? file : file.replace(/(\.[^./]*)?$/, `-${number}$1`));
  let number = 1;
  while (!isUsable(nameAt(number))) number++;
  return nameAt(number);
}

/** Writes a new file, under a numbered name if its own is taken. A file with the same contents is used as it is. */
export async function addProjectFile(
  dir: string,
  file: string,
  contents: string | Uint8Array,
): Promise<Result<FileVersion>> {
  const [root, stamp] = [rootOf(dir), fingerprintOf(contents)];
  const path = pathInProject(root, file);
  if (!path.ok) return path;
  const name = numberedName(file, (one) => !exists(join(root, one)) || fingerprintAt(join(root, one)) === stamp);
  return exists(join(root, name)) ? succeed({ file: name, stamp }) : writeProjectFile(root, name, contents);
}

/** Of a link it is the link that is taken away, and not the file that it leads to. */
export async function renameProjectFile(dir: string, file: string, to: string): Promise<Result<FileVersion>> {
  const root = rootOf(dir);
  const [contents, target] = [readProjectBytes(root, file), pathInProject(root, to)];
  if (!contents.ok) return contents;
  if (!target.ok) return target;
  if (/^out\//.test(to)) return IN_OUT_FOLDER;
  const version = { file: to, stamp: fingerprintOf(contents.value) };
  if (to === file) return succeed(version);
  // On some disks a name in other capitals is the same file. Where it is another, the write below is refused.
  if (exists(target.value) && to.toLowerCase() !== file.toLowerCase()) return taken(to);
  const problems: Problem[] = [];
  await transaction(problems, async ({ write, remove, whenLocked }) => {
    await write({ path: join(root, to), contents: contents.value, expected: null, inside: root });
    remove(join(root, file));
    whenLocked(async () => {
      if (fingerprintAt(join(root, file)) !== version.stamp) problems.push(...changed(file).problems);
    });
  });
  return problems[0]?.code === "file-changed" && exists(target.value) ? taken(to) : settle(version, problems);
}

/** Given the stamp that was `seen`, a file that has changed since is left. */
export async function removeProjectFile(dir: string, file: string, seen: string | null = null): Promise<Result<null>> {
  const root = rootOf(dir);
  const contents = readProjectBytes(root, file);
  if (!contents.ok) return contents;
  if (seen !== null && fingerprintOf(contents.value) !== seen) return changed(file);
  const problems: Problem[] = [];
  await transaction(problems, async ({ remove }) => remove(join(root, file)));
  return settle(null, problems);
}
