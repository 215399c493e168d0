import { bytesOf } from "../../base/bytes.ts";
import { parseDice } from "../../base/dice/parse.ts";
import { withExcerpts } from "../../base/format-problem.ts";
import {
  andThen,
  fail,
  mapValue,
  type Place,
  type Problem,
  type Result,
  refuse,
  settle,
  succeed,
  withWarnings,
} from "../../base/problem.ts";
import { decodeText } from "../../content/decode.ts";
import { MAX_FILE_BYTES } from "../../content/limits.ts";
import type { Project } from "../../content/project/open.ts";
import { nameFromStem } from "../../content/sheets/roll-table.ts";
import { slug } from "../../content/slug.ts";
import { namesCards } from "../../content/values/cards.ts";
import { parseYaml } from "../../content/yaml/parse.ts";
import { itemsOf } from "../../content/yaml/tree.ts";
import { writeYaml } from "../../content/yaml/write.ts";
import { basename, join, relativeName, resolve } from "../../host/paths.ts";
import { writeUserFile } from "../../host/write.ts";
import { fromCsv } from "./csv.ts";
import { COPY_THE_TABLE, readSource, unknownFormat } from "./read-source.ts";
import { rowPlacesIn, type TableRecord, toRecords } from "./to-records.ts";

export interface ImportOptions {
  /** What to read instead of the file. The file's name is then only a name for problems. */
  readonly contents?: string | Uint8Array;
  /** The table's name and dice, where the source has one table and lacks them or has them wrong. */
  readonly name?: string;
  readonly roll?: string;
  /** The file to write. By default it is in the project's content/, named after the table. */
  readonly save?: string;
  /** The folder to write in, where no file is given. */
  readonly out?: string;
  readonly force?: boolean;
}

export interface ImportedTables {
  /** The full path of the YAML file that was written. */
  readonly path: string;
  readonly tables: readonly { readonly id: string; readonly name: string; readonly rows: number }[];
}

interface Planned {
  /** The folder that a link must not lead out of, unless the user has named the place. */
  readonly inside: string | undefined;
  readonly path: string;
  readonly records: readonly TableRecord[];
}

const CSV_HEADER = /^\s*\d{0,4}d(?:[\d%]+|f)[,;]\w/i;
const OTHER_FORMATS = /\.(?:pdf|docx?|od[st]|xls|rtf|xml|pages|numbers|epub|zip|png|jpe?g|gif|webp|ipt|toml)$/i;

/** pack.yaml is taken: it holds a folder's credit. */
function fileNameFor(title: string): string {
  const stem = slug(title).slice(0, 80);
  return `${stem === "" || stem === "pack" ? "imported" : stem}.yaml`;
}

function plan(project: Project, file: string, text: string, { name, roll, save, out }: ImportOptions): Result<Planned> {
  const dice = roll === undefined || namesCards(roll) ? null : parseDice(roll);
  if (dice?.ok === false) return refuse(null, `roll: ${dice.message}`, dice.hint);
  const stem = basename(file).replace(/\.\w+$/, "");
  const options = { name: name ?? null, roll: roll ?? null };
  const folder = out ?? join(project.dir, "content");
  const inside = (save ?? out) === undefined ? project.dir : undefined;
  const pathFor = (title: string): string => resolve(save ?? join(folder, fileNameFor(title)));
  if (/\.[ct]sv$/i.test(file) || CSV_HEADER.test(text)) {
    return mapValue(fromCsv(text, file, stem, options), (records) => ({
      path: pathFor(name ?? stem),
      inside,
      records,
    }));
  }
  return andThen(readSource(text, file, options), (tables) => {
    const path = pathFor((tables.length === 1 && tables[0]?.name) || stem);
    const problems: Problem[] = [];
    const destination = {
      catalog: project.catalog,
      file: relativeName(project.dir, path),
      fallbackName: nameFromStem(stem),
    };
    return settle({ path, inside, records: toRecords(tables, destination, problems) }, problems);
  });
}

function textOf({ files }: Project, file: string, contents: ImportOptions["contents"]): Result<string> {
  if (contents === undefined) return files.text(file);
  const bytes = bytesOf(contents);
  if (bytes.length <= MAX_FILE_BYTES) return decodeText(bytes, file);
  return refuse({ file, line: 1, column: 1 }, `this is over the limit of ${MAX_FILE_BYTES / 1e6} MB`, "split it");
}

/** The YAML is not written if it is wrong, so its problems are moved to the lines of the source that they came from. */
function atSource(
  problems: readonly Problem[],
  yaml: string,
  file: string,
  records: readonly TableRecord[],
): Problem[] {
  const origins: [line: number, place: Place][] = [];
  const parsed = problems.length === 0 ? null : parseYaml(yaml, file);
  const [root] = parsed?.ok ? parsed.value : [];
  const tables = root?.type === "map" ? root.pairs.flatMap(({ value }) => itemsOf(value)) : [];
  for (const [index, table] of tables.entries()) {
    const { place, rowPlaces } = records[index] as TableRecord;
    origins.push([table.place.line, place]);
    for (const [row, { line }] of rowPlacesIn(table).entries()) origins.push([line, rowPlaces[row] ?? place]);
  }
  return problems.map(({ excerpt: _, ...problem }) => {
    const origin = origins.findLast(([line]) => line <= (problem.line ?? 0))?.[1] ?? records[0]?.place;
    return problem.file === file ? { ...problem, ...origin } : problem;
  });
}

/** What would be written, and the tables that the project would then have. */
export interface CheckedImport extends Planned {
  readonly yaml: string;
  readonly tables: ImportedTables["tables"];
}

async function check(project: Project, planned: Planned): Promise<Result<CheckedImport>> {
  const { path, records } = planned;
  if (records.length === 0) return refuse(null, "there is no table to import", "give each row a line of its own");
  if (!/\.ya?ml$/i.test(path))
    return refuse(null, `"${basename(path)}" is not a YAML file's name`, 'end it with ".yaml"');
  const yaml = writeYaml({ tables: records.map(({ fields }) => fields) });
  const file = relativeName(project.dir, path);
  const checked = await project.withText(file, yaml);
  const problems = atSource(checked.problems, yaml, file, records);
  if (!checked.ok) return fail(problems);
  const tables = checked.value.entries.map(({ id, name, fields }) => ({ id, name, rows: (fields.rows as []).length }));
  return succeed({ ...planned, yaml, tables }, problems);
}

/** The tables in some text as they stand, whether or not they fit their dice. */
export function readTables(project: Project, file: string, text: string): Result<readonly TableRecord[]> {
  const planned = andThen(textOf(project, file, text), (read) => plan(project, file, read, {}));
  return mapValue(planned, ({ records }) => records);
}

/** All of `importTables` but the writing. */
export async function checkImport(
  project: Project,
  path: string,
  options: ImportOptions,
): Promise<Result<CheckedImport>> {
  const file = options.contents === undefined ? project.files.allowExternalPath(path) : path;
  if (/\.(xlsx|ya?ml)$/i.test(file))
    return refuse(null, `"${path}" needs no importing`, "put it in the project's content folder");
  const [ending] = OTHER_FORMATS.exec(file) ?? [];
  if (ending) return unknownFormat(file, `a ${ending} file cannot be imported`, COPY_THE_TABLE);
  const text = textOf(project, file, options.contents);
  const notText = text.problems.find(({ code }) => code === "not-text");
  if (notText) return unknownFormat(file, notText.message, COPY_THE_TABLE);
  const planned = andThen(text, (read) => plan(project, file, read, options));
  const result = planned.ok ? await check(project, planned.value) : planned;
  const problems = planned.ok ? [...planned.problems, ...result.problems] : planned.problems;
  const source = (name: string): string | null => (name === file && text.ok ? text.value : project.files.source(name));
  return { ...result, problems: withExcerpts(problems, source) };
}

/**
 * Writes the tables of a pasted text, an Obsidian note, a Markdown or CSV table, a Foundry RollTable or Datasworn oracles as YAML. What
 * could not be carried over comes back as warnings. Nothing is written unless every table fits its dice.
 */
export async function importTables(
  project: Project,
  source: string,
  options: ImportOptions = {},
): Promise<Result<ImportedTables>> {
  const checked = await checkImport(project, source, options);
  if (!checked.ok) return checked;
  const { path, yaml, inside, tables } = checked.value;
  const written = await writeUserFile({ path, contents: yaml, inside }, options.force ?? false);
  return mapValue(withWarnings(written, checked), () => ({ path, tables }));
}
