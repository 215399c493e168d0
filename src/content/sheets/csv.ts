// Read here rather than by csv-parse or Papa Parse, because every cell must know its line and column (they give a
// record's line alone), and because `"Doc" Holliday` must stay as typed while a quote that is never closed is an error.
import { type Result, refuse, succeed } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import { MAX_NODES, matchesMoreThan } from "../limits.ts";
import { HEADER_ROWS, rowOf, type SheetCell, type SheetRow, type Worksheet } from "./sheet.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i;

/** Picks the header out of a file's first rows. */
export type FindHeader = (rows: readonly SheetRow[]) => SheetRow | undefined;

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

function skipSpaces(text: string, from: number): number {
  let at = from;
  while (text[at] === " ") at++;
  return at;
}

/** The cell that begins at `start`, and where it ends. Null if it opens a quote that swallows the lines after it. */
function cellAt(text: string, start: number, separator: string): { value: string; end: number } | null {
  const endsCell = (at: number): boolean => at >= text.length || text[at] === separator || text[at] === "\n";
  if (text[start] === '"') {
    const closing = closingQuote(text, start);
    if (closing < 0) return null;
    const [value, end] = [text.slice(start + 1, closing), skipSpaces(text, closing + 1)];
    if (endsCell(end)) return { value: value.replaceAll('""', '"'), end };
    // Otherwise the quotes are part of the text, as in "Doc" Holliday.
    if (value.includes("\n")) return null;
  }
  let end = start;
  while (!endsCell(end)) end++;
  return { value: text.slice(start, end), end };
}

function readRows(text: string, file: string, separator: string, maxRows: number): Result<SheetRow[]> {
  const rows: SheetRow[] = [];
  let at = SEPARATOR_LINE.exec(text)?.[0].length ?? 0;
  let [line, lineStart] = [at === 0 ? 1 : 2, at];
  while (at < text.length && rows.length < maxRows) {
    const cells: SheetCell[] = [];
    let index = 0;
    do {
      const start = skipSpaces(text, at);
      const cell = cellAt(text, start, separator);
      const place = { file, line, column: start - lineStart + 1, length: Math.max(1, (cell?.end ?? 0) - start) };
      if (cell === null)
        return refuse(place, "this quote is never closed", 'close it, and write "" for a quote inside');
      const value = cell.value.trim();
      if (value !== "") cells.push({ type: "text", place, text: value, index });
      if (cell.value.includes("\n")) {
        line += cell.value.split("\n").length - 1;
        lineStart = text.lastIndexOf("\n", cell.end - 1) + 1;
      }
      at = cell.end + 1;
      index++;
    } while (at <= text.length && text[at - 1] !== "\n");
    const row = rowOf(cells, index);
    if (row) rows.push(row);
    line++;
    lineStart = at;
  }
  return succeed(rows);
}

/** The separator that gives the widest header. A file of one column has none, so its commas are text. */
export function separatorOf(text: string, file: string, headerOf: FindHeader): string {
  const stated = SEPARATOR_LINE.exec(text)?.[1];
  if (stated !== undefined) return stated;
  let [best, widest] = ["\n", 1];
  for (const separator of SEPARATORS) {
    let header: SheetRow | undefined;
    // A broken quote further down must not hide the header.
    for (let most = HEADER_ROWS; most > 0; most--) {
      const rows = readRows(text, file, separator, most);
      header = rows.ok ? headerOf(rows.value) : undefined;
      if (rows.ok) break;
    }
    const width = (header?.cells.length ?? 0) + ((header?.width ?? 0) > 1 ? 0.5 : 0);
    if (width > widest) [best, widest] = [separator, width];
  }
  return best;
}

export function readCsv(text: string, file: string, headerOf: FindHeader): Result<Worksheet> {
  const place = { file, line: 1, column: 1 };
  const separator = separatorOf(text.slice(0, 100_000), file, headerOf);
  // Counted first, so that the limit is met before the memory is spent.
  const cell = new RegExp(`(?:"[^"]*"){1,99}|[^\\n\\u{${separator.charCodeAt(0).toString(16)}}]+`, "gu");
  if (matchesMoreThan(text, cell, MAX_NODES)) {
    return refuse(place, `this file has more than ${counted(MAX_NODES, "cell")}`, "split it");
  }
  const rows = readRows(text, file, separator, Infinity);
  return rows.ok ? succeed({ name: null, place, rows: rows.value }) : rows;
}

export function quoted(cell: string): string {
  return /[",;\t|\n]|^\s|\s$/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** With the byte-order mark that tells Excel that it is UTF-8. */
export function writeCsv(rows: readonly (readonly string[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(quoted).join(",")}\r\n`).join("")}`;
}
