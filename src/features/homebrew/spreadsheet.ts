// Brings a spreadsheet of records, or tables in any form that `import` reads, into a project.
import { bytesOf } from "../../base/bytes.ts";
import { error, fail, hasErrors, mapValue, type Problem, type Result, refuse, succeed } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import { MAX_FILE_BYTES } from "../../content/limits.ts";
import type { Project } from "../../content/project/open.ts";
import type { Kind } from "../../content/schema/record.ts";
import { fileOfSheet, type Grid, lineOf, openGrid, withCells } from "../../content/sheets/grid.ts";
import { headerOf, isRemark } from "../../content/sheets/records.ts";
import type { SheetRow } from "../../content/sheets/sheet.ts";
import { keyForm, slug } from "../../content/slug.ts";
import { join } from "../../host/paths.ts";
import { checkImport } from "../import/import.ts";
import { commit, newFileFor } from "./files.ts";
import { formOf } from "./form.ts";
import { type ColumnField, fieldsIn, guessField, headerIn } from "./guess-columns.ts";
import { sheetHint } from "./hints.ts";
import { findKind } from "./records.ts";

export interface SheetImport {
  readonly kind: string;
  /** The file's name, which tells its format. */
  readonly file: string;
  readonly bytes: Uint8Array;
  /** The game whose number a bare heading such as "Damage" means. */
  readonly game?: string;
  /** The field that a column holds, by its heading, where that is not to be guessed. An empty one leaves it out. */
  readonly columns?: Readonly<Record<string, string>>;
}

export interface IncomingRecord {
  /** Its line in the file, if it has one of its own. */
  readonly line: number | null;
  readonly name: string;
  readonly summary: string;
  /** With an error among them, it is left out. */
  readonly problems: readonly Problem[];
}

export interface ImportReview {
  /** The fields that a column may hold, and the one that each is taken for. Tables have none. */
  readonly fields: readonly ColumnField[];
  readonly columns: readonly { readonly heading: string; readonly field: string }[];
  readonly records: readonly IncomingRecord[];
  /** Those that belong to no one record. With an error among them, nothing comes in. */
  readonly problems: readonly Problem[];
  /** How many records would come in, and the file that would hold them. */
  readonly count: number;
  readonly file: string;
}

type Reviewed = ImportReview & { readonly bytes: Uint8Array };

const SHEET = /\.(csv|tsv|txt|xlsx)$/i;

function entriesIn(project: Project, kind: Kind, file: string): { name: string }[] {
  return project.catalog.all(kind.name).filter(({ place }) => fileOfSheet(place.file) === file);
}

/** The file is not in the project yet. */
function placeless({ excerpt: _, ...problem }: Problem): Problem {
  return { ...problem, file: null, hint: sheetHint(problem) };
}

/** Bad rows are taken out until the rest open, since one may be all that another is based on. */
async function reviewRows(
  project: Project,
  kind: Kind,
  grid: Grid,
  header: SheetRow,
  heads: ReadonlyMap<number, string>,
  file: string,
) {
  const { sheet, rows } = grid;
  const top = sheet.rows.indexOf(header);
  const headed = rows.map((cells, index) => (index === top ? withCells(cells, heads) : cells));
  const [faults, left] = [new Map<number, Problem[]>(), new Set<number>()];
  for (;;) {
    const bytes = grid.withRows(headed.map((cells, index) => (left.has(index) ? null : cells)));
    if (!bytes.ok) return { faults, problems: bytes.problems, bytes: new Uint8Array(), count: 0 };
    const opened = await project.withContent(file, bytes.value);
    const now = openGrid(bytes.value, sheet.place.file, (found) => headerOf(found, kind));
    const [lines, kept] = [
      now.ok ? now.value.sheet.rows.map(lineOf) : [],
      [...rows.keys()].filter((index) => !left.has(index)),
    ];
    const [before, problems] = [left.size, [] as Problem[]];
    for (const problem of opened.problems.filter(
      (one) => one.severity === "error" || fileOfSheet(one.file ?? "") === file,
    )) {
      const at =
        problem.file === sheet.place.file
          ? (kept[lines.findLastIndex((line) => line <= (problem.line ?? 0))] ?? -1)
          : -1;
      if (at <= top) problems.push(fileOfSheet(problem.file ?? "") === file ? placeless(problem) : problem);
      else if (!faults.get(at)?.some(({ message }) => message === problem.message))
        faults.set(at, [...(faults.get(at) ?? []), placeless(problem)]);
      if (at > top && problem.severity === "error") left.add(at);
    }
    if (opened.ok || left.size === before)
      return {
        faults,
        problems,
        bytes: bytes.value,
        count: opened.ok ? entriesIn(opened.value, kind, file).length : 0,
      };
  }
}

async function reviewSheet(
  project: Project,
  kind: Kind,
  request: SheetImport,
  file: string,
): Promise<Result<Reviewed>> {
  const opened = openGrid(request.bytes, file, (rows) => headerIn(rows, kind));
  if (!opened.ok) return fail(opened.problems.map(placeless));
  const { sheet } = opened.value;
  const header = headerIn(sheet.rows, kind);
  if (!header)
    return refuse(null, "this sheet has no row of headings", "head each column with what it holds, one of them Name");
  const fields = fieldsIn(formOf(project.catalog, kind));
  const chosen = new Map(Object.entries(request.columns ?? {}));
  const columns = header.cells.map((cell) => ({
    heading: cell.text,
    index: cell.index,
    field: chosen.get(cell.text) ?? guessField(cell, fields, kind, request.game),
  }));
  // A column that is left out stays in the file, as a remark.
  const headingFor = ({ heading, field }: (typeof columns)[number]): string =>
    field || (heading.startsWith("#") ? heading : `# ${heading}`);
  const heads = new Map(
    columns.flatMap((column) =>
      keyForm(column.heading) === column.field && !column.heading.startsWith("#")
        ? []
        : [[column.index, headingFor(column)] as const],
    ),
  );
  const naming = columns.find(({ field }) => /^(name|id|extends|replaces)$/i.test(field));
  if (!naming && !kind.ownFields) {
    const problems = [error(null, "no column is taken for the names", "choose Name for one of them")];
    return succeed({ fields, columns, records: [], problems, count: 0, file, bytes: request.bytes });
  }
  const { faults, ...checked } = await reviewRows(project, kind, opened.value, header, heads, file);
  const records = [...sheet.rows.entries()]
    .slice(sheet.rows.indexOf(header) + 1)
    .flatMap(([index, row]): IncomingRecord[] => {
      const texts = columns.map(
        (column) => (column.field && row.cells.find((cell) => cell.index === column.index)?.text) || "",
      );
      const [name = ""] = naming ? texts.splice(columns.indexOf(naming), 1) : [];
      const record = {
        line: lineOf(row),
        name,
        summary: texts.filter(Boolean).join(" · "),
        problems: faults.get(index) ?? [],
      };
      return (isRemark(row, header) || name === naming?.heading) && record.problems.length === 0 ? [] : [record];
    });
  return succeed({ ...checked, fields, columns, records, file });
}

async function reviewTables(
  project: Project,
  kind: Kind,
  { file: source, bytes }: SheetImport,
  stem: string,
): Promise<Result<Reviewed>> {
  const [common, ending] = [{ fields: [], columns: [] }, /\.xlsx$/i.test(source) ? "xlsx" : "yaml"];
  const file = newFileFor(project, kind, stem, ending);
  const checked =
    ending === "yaml" ? await checkImport(project, source, { contents: bytes, save: join(project.dir, file) }) : null;
  const contents = checked?.ok ? bytesOf(checked.value.yaml) : bytes;
  const opened = checked?.ok === false ? checked : await project.withContent(file, contents);
  const problems = (checked ?? opened).problems
    .filter((one) => checked || fileOfSheet(one.file ?? "") === file)
    .map(placeless);
  const tables = opened.ok
    ? opened.value.catalog.all("tables").filter(({ place }) => fileOfSheet(place.file) === file)
    : [];
  const records = tables.map(({ name, fields: { rows, roll } }) => {
    const summary = [
      counted(rows.length, "row"),
      roll,
      rows
        .slice(0, 3)
        .map(({ result }) => result)
        .join("; "),
    ]
      .filter(Boolean)
      .join(" · ");
    return { line: null, name, summary, problems: [] };
  });
  return succeed({ ...common, records, problems, count: records.length, file, bytes: contents });
}

async function review(project: Project, request: SheetImport): Promise<Result<Reviewed>> {
  const kind = findKind(project, request.kind);
  if (!kind.ok) return kind;
  if (request.bytes.length > MAX_FILE_BYTES)
    return refuse(null, `"${request.file}" is over the limit of ${MAX_FILE_BYTES / 1e6} MB`, "split it");
  const stem = slug(request.file.replace(/^.*[\\/]|\.\w+$/g, ""));
  if (request.kind === "tables") return reviewTables(project, kind.value, request, stem);
  const ending = SHEET.exec(request.file)?.[1]?.toLowerCase().replace("txt", "tsv");
  if (!ending)
    return refuse(null, `"${request.file}" is not a spreadsheet that can be read`, "save it as .xlsx or CSV");
  // A file's name tells its kind before its folder does, so it must not be that of another kind.
  return reviewSheet(project, kind.value, request, newFileFor(project, kind.value, `imported-${stem}`, ending));
}

/** What `importSpreadsheet` would bring in, with each problem at its row. Nothing is written. */
export async function reviewSpreadsheet(project: Project, request: SheetImport): Promise<Result<ImportReview>> {
  return mapValue(await review(project, request), ({ bytes: _, ...shown }) => shown);
}

/** Copies a spreadsheet into content/, without the rows that are wrong. Tables are written as YAML, as `import` does. */
export async function importSpreadsheet(project: Project, request: SheetImport): Promise<Result<ImportReview>> {
  const reviewed = await review(project, request);
  if (!reviewed.ok) return reviewed;
  const { bytes, ...shown } = reviewed.value;
  if (hasErrors(shown.problems)) return fail(shown.problems);
  if (shown.count === 0) return refuse(null, "nothing in this file can come in", "mend its rows, and choose it again");
  return mapValue(await commit(project, { file: shown.file, bytes, old: null }), () => shown);
}
