// A project's zines: listing, starting, renaming and removing them.
import { basename, dirname, join as joinNames } from "pathe";
import { freshSeed } from "../../base/dice/random.ts";
import { gather, mapValue, type Problem, type Result, refuse, settle, succeed } from "../../base/problem.ts";
import { beside } from "../../content/project/files.ts";
import type { Project } from "../../content/project/open.ts";
import { slug } from "../../content/slug.ts";
import { editYaml } from "../../content/yaml/edit.ts";
import { exists } from "../../host/disk.ts";
import { BUNDLED } from "../../host/host.ts";
import { join } from "../../host/paths.ts";
import { transaction, writeFiles } from "../../host/write.ts";
import { valueOfKey } from "../zine/key-lines.ts";
import { stemOf } from "../zine/manuscript.ts";
import { unwrapLines } from "../zine/unwrap-lines.ts";
import { changeKeys } from "./key-form.ts";
import { describeProject } from "./overview.ts";
import { numberedName, readProjectFile, renameProjectFile, writeProjectFile } from "./project-files.ts";
import { pathInProject } from "./user-files.ts";

export interface ListedZine {
  /** Its first file, which holds the front matter. */
  readonly file: string;
  readonly title: string;
  /** Its key among the project's printables. */
  readonly key: string;
  readonly isOwn: boolean;
  /** Its further files. */
  readonly chapters: readonly string[];
  /** What is wrong in its front matter. */
  readonly problems: readonly Problem[];
}

export interface NewZine {
  readonly title: string;
  /** The key of a zine to start from a copy of. */
  readonly copyOf?: string;
}

const STARTER = `${BUNDLED}templates/zine/starter.md`;
const MAX_STEM_LENGTH = 60;
/** A content file with nothing left in it but comments. */
const NO_DOCUMENTS = /^(?:#.*\n|\n)*documents:\s*\[\]\s*$/;
const NO_TITLE = refuse(null, "a zine needs a title", "type one: it can be changed later");

function stemFor(title: string): string {
  return slug(slug(title).slice(0, MAX_STEM_LENGTH)) || "zine";
}

/** The bundled zines and the project's own. One with a slip in its front matter is listed all the same. */
export function listZines(project: Project): Result<ListedZine[]> {
  const { catalog, files } = project;
  return mapValue(describeProject(project), ({ printables }) => {
    const zines = printables.flatMap(({ form, key, name, zine, document, isOwn, problems }): ListedZine[] => {
      const entry = form === "zine" ? catalog.find("documents", document) : null;
      const file = zine ?? (entry?.ok ? entry.value.fields.zine : null);
      if (file === null) return [];
      const values = changeKeys("front-matter", files.source(file) ?? "", {})?.values ?? {};
      const chapters = (values.chapters?.split(", ") ?? []).filter(Boolean).map((path) => beside(file, path));
      const title = values.title || (zine === null ? name : stemOf(file));
      return [{ file, title, key, isOwn: isOwn && !file.startsWith(BUNDLED), chapters, problems }];
    });
    const isChapter = ({ file }: ListedZine): boolean =>
      zines.some((one) => one.file !== file && one.chapters.includes(file));
    return zines.filter(
      (zine, index) => !isChapter(zine) && zines.findIndex(({ file }) => file === zine.file) === index,
    );
  });
}

function findZine(
  project: Project,
  isIt: (zine: ListedZine) => boolean,
): Result<{ zine: ListedZine; all: ListedZine[] }> {
  const all = listZines(project);
  if (!all.ok) return all;
  const zine = all.value.find(isIt);
  return zine
    ? succeed({ zine, all: all.value })
    : refuse(null, "that zine is not in the project", "choose one from the list");
}

function withKeys(file: string, text: string, changes: Record<string, string>): Result<string> {
  const form = changeKeys("front-matter", text, changes);
  if (form) return settle(form.text, Object.values(form.refused));
  return refuse(
    { file, line: 1, column: 1 },
    "the front matter cannot be changed",
    'put "---" on a line above it and below it',
  );
}

/** Writes `zines/TITLE.md`, with any further chapters in a folder of that name. Gives the file. */
export async function startZine(project: Project, { title, copyOf }: NewZine): Promise<Result<string>> {
  if (title.trim() === "") return NO_TITLE;
  const { dir, files } = project;
  const model = copyOf === undefined ? null : findZine(project, ({ key }) => key === copyOf);
  if (model && !model.ok) return model;
  const { file: first = STARTER, chapters = [] } = model?.value.zine ?? {};
  const texts = gather([first, ...chapters].map((file) => files.text(file)));
  if (!texts.ok) return texts;
  const folder = numberedName(
    `zines/${stemFor(title)}`,
    (name) => ![name, `${name}.md`].some((one) => exists(join(dir, one))),
  );
  const names = chapters.map((file, index) => `${basename(folder)}/${index + 2}-${stemFor(stemOf(file))}.md`);
  const [opening = "", ...rest] = first.startsWith(BUNDLED) ? texts.value.map(unwrapLines) : texts.value;
  const text = withKeys(first, opening, { title, ...(model ? { chapters: names.join(",") } : { seed: freshSeed() }) });
  if (!text.ok) return text;
  const written = await writeFiles(
    [text.value, ...rest].map((contents, index) => {
      const file = index === 0 ? `${folder}.md` : `zines/${names[index - 1]}`;
      return { path: join(dir, file), contents, expected: null, inside: dir };
    }),
  );
  return mapValue(written, () => `${folder}.md`);
}

/** Sets the title. Downloads are named after the file, so that is renamed too unless a document names it. Gives the file. */
export async function renameZine(project: Project, file: string, title: string): Promise<Result<string>> {
  if (title.trim() === "") return NO_TITLE;
  const { dir } = project;
  const found = findZine(project, (zine) => zine.isOwn && zine.file === file);
  if (!found.ok) return found;
  const read = readProjectFile(dir, file);
  if (!read.ok) return read;
  const text = withKeys(file, read.value.text, { title });
  if (!text.ok) return text;
  const written = await writeProjectFile(dir, file, text.value, read.value.stamp);
  if (!written.ok || found.value.zine.key !== file) return mapValue(written, () => file);
  const to = numberedName(
    joinNames(dirname(file), `${stemFor(title)}.md`),
    (name) => name === file || !exists(join(dir, name)),
  );
  return mapValue(await renameProjectFile(dir, file, to), () => to);
}

/** The content files that hold a document of this zine, each without that document. */
function withoutDocuments(
  { catalog, dir }: Project,
  zine: string,
): Result<{ file: string; stamp: string; text: string }[]> {
  const all = catalog.all("documents");
  const own = all.filter(({ pack, fields }) => pack === null && fields.zine === zine);
  const packet = all.find(
    ({ pack, fields }) =>
      pack === null && fields.parts?.some((part) => own.some(({ id }) => id === slug(part.print ?? ""))),
  );
  if (packet)
    return refuse(packet.place, `the packet "${packet.name}" prints this zine`, "take it out of the packet first");
  return gather(
    [...new Map(own.map(({ place }) => [place.file, place])).values()].map((place) => {
      const read = readProjectFile(dir, place.file);
      if (!read.ok) return read;
      const listed = valueOfKey(read.value.text, "documents");
      const items: { zine?: string }[] = Array.isArray(listed) ? listed : [];
      const paths = items.flatMap((item, index) => (item.zine === zine ? [["documents", index]] : [])).toReversed();
      const text =
        paths.length > 0 &&
        editYaml(
          read.value.text,
          paths.map((path) => ({ path, value: null })),
        );
      return text
        ? succeed({ ...read.value, text })
        : refuse(place, "this document prints the zine", "take it out of the file first");
    }),
  );
}

/** Removes a zine's files and the documents that print it. Pictures stay, and so do chapters that another zine has. */
export async function removeZine(project: Project, file: string): Promise<Result<null>> {
  const { dir, files } = project;
  const found = findZine(project, (zine) => zine.isOwn && zine.file === file);
  if (!found.ok) return found;
  const { zine, all } = found.value;
  const edits = withoutDocuments(project, file);
  if (!edits.ok) return edits;
  const isShared = (chapter: string): boolean =>
    all.some((other) => other !== zine && other.chapters.includes(chapter));
  const gone = [file, ...zine.chapters.filter((chapter) => !isShared(chapter))];
  const problems: Problem[] = [];
  await transaction(problems, async ({ write, remove }) => {
    for (const edit of edits.value) {
      if (NO_DOCUMENTS.test(edit.text)) remove(join(dir, edit.file));
      else await write({ path: join(dir, edit.file), contents: edit.text, expected: edit.stamp, inside: dir });
    }
    for (const one of gone) if (pathInProject(dir, one).ok && files.exists(one)) remove(join(dir, one));
  });
  return settle(null, problems);
}
