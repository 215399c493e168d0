// Read here rather than by read-excel-file, which gives no number formats, merged cells or places.
import type { XmlElement } from "@rgrove/parse-xml";
import { error, type Place, type Problem, type Result, refuse, settle, warning } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import { checkCharacters, tidyText } from "../decode.ts";
import { MAX_NODES } from "../limits.ts";
import { builtInFormat, showNumber } from "./number-format.ts";
import { rowOf, type SheetCell, type Worksheet } from "./sheet.ts";
import {
  childrenOf,
  elementsIn,
  linkOf,
  MAX_UNPACKED_BYTES,
  mainPartOf,
  parseCellName,
  relationshipsOf,
  unpack,
} from "./workbook-parts.ts";

interface Workbook {
  readonly strings: readonly string[];
  /** The number format of each style. */
  readonly formats: readonly string[];
  readonly from1904: boolean;
  readonly problems: Problem[];
  /** What is left of the limits, which shared strings and merged cells could otherwise multiply past. */
  cellsLeft: number;
  charactersLeft: number;
}

const NO_CELLS = ["chartsheet", "dialogsheet", "xlMacrosheet"];

/** What spreadsheets call a new tab, in the commonest languages. */
const UNNAMED = /^(?:sheet|tabelle|feuil|feuille|hoja|foglio|blad|planilha|folha|ark|arkusz|list|лист) ?\d*$/i;

/** Plain or in runs of styles, but without the phonetic guides of Japanese. */
function stringOf(item: XmlElement | undefined): string {
  const runs = [item, ...childrenOf(item, "r")].flatMap((run) => childrenOf(run, "t"));
  const joined = runs.map((run) => run.text).join("");
  return joined.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function formatsOf(styles: string): string[] {
  const [custom] = elementsIn(styles, "numFmts");
  const [cells] = elementsIn(styles, "cellXfs");
  const codes = new Map(childrenOf(custom, "numFmt").map(({ attributes: own }) => [own.numFmtId, own.formatCode]));
  const ids = childrenOf(cells, "xf").map(({ attributes }) => attributes.numFmtId);
  return ids.map((id) => codes.get(id) ?? builtInFormat(Number(id)));
}

function textIn(cell: XmlElement, place: Place, book: Workbook): Pick<SheetCell, "text" | "bare"> {
  const { t: type = "n", s: style = "0" } = cell.attributes;
  if (type === "inlineStr") return { text: stringOf(childrenOf(cell, "is")[0]) };
  const stored = childrenOf(cell, "v")[0]?.text ?? "";
  if (stored === "" && type !== "str" && childrenOf(cell, "f").length > 0) {
    book.problems.push(error(place, "this formula has no saved result", "open the workbook and save it again"));
  }
  if (stored === "") return { text: "" };
  if (type === "s") return { text: book.strings[Number(stored)] ?? "" };
  if (type === "b") return stored === "1" ? { text: "TRUE", bare: "yes" } : { text: "FALSE", bare: "no" };
  if (type === "d") return { text: stored.slice(0, 10) };
  if (type !== "n" || !Number.isFinite(Number(stored))) return { text: stored };
  return showNumber(Number(stored), book.formats[Number(style)] ?? "General", book.from1904);
}

function spend(book: Workbook, text: string): boolean {
  book.cellsLeft--;
  book.charactersLeft -= text.length;
  return book.cellsLeft >= 0 && book.charactersLeft >= 0;
}

/** A cell that is merged over several rows holds for each of them. */
function fillMerged(xml: string, lines: Map<number, SheetCell[]>, book: Workbook): void {
  for (const { attributes } of elementsIn(xml, "mergeCell")) {
    const [from, to] = (attributes.ref ?? "").split(":").map((corner) => parseCellName(corner));
    const cell = from && lines.get(from.line)?.find(({ index }) => index === from.index);
    if (!cell || !to) continue;
    for (let line = from.line + 1; line <= to.line && lines.has(line) && spend(book, cell.text); line++) {
      const cells = lines.get(line) ?? [];
      if (cells.length > 0 && !cells.some(({ index }) => index === cell.index)) cells.push(cell);
    }
  }
}

function rowsOf(xml: string, file: string, book: Workbook): Worksheet["rows"] {
  const lines = new Map<number, SheetCell[]>();
  let line = 0;
  for (const row of elementsIn(xml, "row")) {
    line = Number(row.attributes.r) || line + 1;
    const cells: SheetCell[] = [];
    let index = -1;
    for (const cell of childrenOf(row, "c")) {
      index = parseCellName(cell.attributes.r)?.index ?? index + 1;
      const place = { file, line, column: index + 1 };
      const shown = textIn(cell, place, book);
      const text = tidyText(shown.text).trim();
      if (text === "") continue;
      if (!spend(book, text)) return [];
      book.problems.push(...checkCharacters(text, () => place).problems);
      cells.push({ ...shown, type: "text", place, text, index });
    }
    if (cells.length > 0) lines.set(line, cells);
  }
  fillMerged(xml, lines, book);
  for (const cells of lines.values()) cells.sort((a, b) => a.index - b.index);
  return [...lines.values()].flatMap((cells) => rowOf(cells, null) ?? []);
}

function sheetsOf(parts: ReadonlyMap<string, string>, start: Place): Result<Worksheet[]> {
  const part = (name: string): string => parts.get(name.toLowerCase()) ?? "";
  const main = mainPartOf(parts);
  const [index, links] = [part(main), relationshipsOf(parts, main)];
  const linked = (wanted: string): string =>
    part(links.find(({ type }) => type === wanted)?.part ?? `xl/${wanted}.xml`);
  const book: Workbook = {
    strings: Array.from(elementsIn(linked("sharedStrings"), "si"), stringOf),
    formats: formatsOf(linked("styles")),
    from1904: /date1904=["'](?:1|true)/.test(index),
    problems: [],
    cellsLeft: MAX_NODES,
    charactersLeft: MAX_UNPACKED_BYTES,
  };
  const targets = new Map(links.map((link) => [link.id, link]));
  const tabs = [...elementsIn(index, "sheet")];
  if (tabs.length === 0) throw new Error("it has no sheets");
  const sheets: Worksheet[] = [];
  for (const { attributes } of tabs) {
    const name = tidyText(attributes.name ?? "").replace(/\p{Cc}/gu, " ");
    const link = linkOf(attributes);
    const target = targets.get(link);
    // A tab named "# Totals" is the user's own, as a column with such a heading is.
    if (name.startsWith("#") || NO_CELLS.includes(target?.type ?? "")) continue;
    const xml = part(target?.part ?? "");
    if (xml === "") throw new Error(`the sheet "${name}" is missing`);
    targets.delete(link);
    const place = { ...start, file: tabs.length > 1 ? `${start.file}#${name}` : start.file };
    if (attributes.state?.toLowerCase().includes("hidden")) {
      book.problems.push(warning(place, `the hidden sheet "${name}" is left out`, "show it if it holds records"));
    } else sheets.push({ name: UNNAMED.test(name) ? null : name, place, rows: rowsOf(xml, place.file, book) });
  }
  if (!spend(book, "")) return tooLarge(start);
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  return settle(filled, book.problems);
}

function tooLarge(start: Place): Result<never> {
  const limits = `${MAX_UNPACKED_BYTES / 1e6} MB or ${counted(MAX_NODES, "cell")}`;
  return refuse(start, `this workbook unpacks to more than ${limits}`, "split it, or save each sheet as CSV");
}

/** The sheets of an .xlsx file that are not empty. A cell's line and column are those of the spreadsheet. */
export function readWorkbook(bytes: Uint8Array, file: string): Result<Worksheet[]> {
  const start = { file, line: 1, column: 1 };
  const hint = "open it in a spreadsheet and save it as .xlsx without a password, or as CSV";
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b)
    return refuse(start, "this is not an .xlsx workbook, or it has a password", hint);
  try {
    const parts = unpack(bytes);
    return parts === null ? tooLarge(start) : sheetsOf(parts, start);
  } catch (thrown) {
    // The zip and XML readers report a damaged file by throwing.
    return refuse(start, `this workbook is damaged: ${(thrown as Error).message.split("\n")[0]}`, hint);
  }
}
