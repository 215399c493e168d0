// A sheet as rows of text that can be changed and written back. Rows that are left alone keep their very bytes.
import { bytesOf } from "../../base/bytes.ts";
import { andThen, mapValue, type Result, refuse, succeed } from "../../base/problem.ts";
import { contentText } from "../load/sections.ts";
import { type FindHeader, quoted, readCsv, separatorOf } from "./csv.ts";
import { rewriteWorkbook } from "./rewrite-workbook.ts";
import type { SheetRow, Worksheet } from "./sheet.ts";
import { readWorkbook } from "./workbook.ts";

/** The cells of a row, by their columns. */
export type Cells = readonly string[];

export interface Grid {
  readonly sheet: Worksheet;
  /** One for each of the sheet's rows. */
  readonly rows: readonly Cells[];
  /** The whole file with these rows in place of `rows`. Null takes one out, and more may follow the last. */
  withRows(rows: readonly (Cells | null)[]): Result<Uint8Array>;
}

export function lineOf({ cells }: SheetRow): number {
  // A cell that is merged from above has the place of its top.
  return Math.max(...(cells[0].place.length === undefined ? cells : [cells[0]]).map(({ place }) => place.line));
}

function cellsOf({ cells, width }: SheetRow): string[] {
  const texts = Array<string>(Math.max(width ?? 0, (cells.at(-1)?.index ?? 0) + 1)).fill("");
  for (const { index, text } of cells) texts[index] = text;
  return texts;
}

/** The row with some cells set, and as much longer as they need. */
export function withCells(row: Cells, changes: ReadonlyMap<number, string>): Cells {
  if (changes.size === 0) return row;
  const length = Math.max(row.length, ...[...changes.keys()].map((index) => index + 1));
  return Array.from({ length }, (_, index) => changes.get(index) ?? row[index] ?? "");
}

/** Text in UTF-8, with the line ends and the byte-order mark of the file that it replaces. */
export function likeFile(text: string, old: Uint8Array, needsMark = false): Uint8Array {
  const mark = needsMark || old[0] === 0xef ? "\ufeff" : "";
  return bytesOf(mark + (old.includes(13) ? text.replaceAll("\n", "\r\n") : text));
}

function csvGrid(text: string, bytes: Uint8Array, file: string, findHeader: FindHeader): Result<Grid> {
  return mapValue(readCsv(text, file, findHeader), (sheet): Grid => {
    const [lines, rows] = [text.replace(/\n$/, "").split("\n"), sheet.rows.map(cellsOf)];
    const starts = sheet.rows.map((row) => lineOf(row) - 1);
    const separator = separatorOf(text, file, findHeader).replace("\n", ",");
    const linesOf = (index: number): string[] => lines.slice(starts[index] ?? lines.length, starts[index + 1]);
    const isEmptyRow = (line: string): boolean => line.replaceAll(separator, "").trim() === "";
    function withRows(changed: readonly (Cells | null)[]): Result<Uint8Array> {
      const width = Math.max(...changed.slice(0, 50).map((cells) => cells?.length ?? 0));
      // Where one column becomes several, a comma in it needs quotes.
      const keepsText = width < 2 || rows.some(({ length }) => length > 1);
      const written = changed.flatMap((cells, index) => {
        const old = linesOf(index);
        if (cells === rows[index] && keepsText) return old;
        const gap = old.slice(old.findLastIndex((line) => !isEmptyRow(line)) + 1);
        return cells === null ? gap : [cells.map(width < 2 ? alone : quoted).join(separator), ...gap];
      });
      const whole = `${[...lines.slice(0, starts[0]), ...written].join("\n")}\n`;
      // Without the mark, Excel would not read it as UTF-8.
      return succeed(likeFile(whole, bytes, /\P{ASCII}/u.test(whole)));
    }
    return { sheet, rows, withRows };
  });
}

/** In a file of one column a comma is text, so only quotes and line ends need guarding. */
function alone(cell: string): string {
  return /["\n]/.test(cell) ? quoted(cell) : cell;
}

function workbookGrid(bytes: Uint8Array, sheet: Worksheet): Grid {
  const [rows, lines] = [sheet.rows.map(cellsOf), sheet.rows.map(lineOf)];
  function withRows(changed: readonly (Cells | null)[]): Result<Uint8Array> {
    const edits = changed.flatMap((cells, at) => {
      const [old, line] = [rows[at] ?? [], lines[at] ?? (lines.at(-1) ?? 0) + 1 + at - lines.length];
      const all = Array.from({ length: Math.max(old.length, cells?.length ?? 0) }, (_, index) => cells?.[index] ?? "");
      return all.flatMap((text, index) => (text === (old[index] ?? "") ? [] : [{ line, index, text }]));
    });
    return rewriteWorkbook(bytes, sheet.place, edits);
  }
  return { sheet, rows, withRows };
}

/** `name` is a file or, as in problems, `book.xlsx#Tab`. A workbook with no tab named gives its first with a header. */
export function openGrid(bytes: Uint8Array, name: string, findHeader: FindHeader): Result<Grid> {
  const file = fileOfSheet(name);
  if (!/\.xlsx$/i.test(file))
    return andThen(contentText({ file, bytes, pack: null }), (text) => csvGrid(text, bytes, file, findHeader));
  const read = readWorkbook(bytes, file);
  if (!read.ok) return read;
  const sheets = read.value;
  const sheet =
    sheets.find(({ place }) => place.file === name) ?? sheets.find(({ rows }) => findHeader(rows)) ?? sheets[0];
  return sheet
    ? mapValue(read, () => workbookGrid(bytes, sheet))
    : refuse(null, `"${file}" is empty`, "choose another file");
}

/** A place's file, without the name of any tab. */
export function fileOfSheet(name: string): string {
  return name.replace(/(?<=\.xlsx)#.*$/is, "");
}
