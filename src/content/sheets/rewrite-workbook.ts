// Sets cells of an .xlsx file. Only their own XML is replaced, so styles, other tabs and pictures stay as they are.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { type Place, type Result, refuse, succeed } from "../../base/problem.ts";
import { lettersOf } from "../../base/words.ts";
import { elementsIn, linkOf, mainPartOf, parseCellName, relationshipsOf, unpack } from "./workbook-parts.ts";

export interface CellEdit {
  readonly line: number;
  /** Its column, from 0. */
  readonly index: number;
  readonly text: string;
}

const ROW = /<row\b([^>]*?)(?:\/>|>(.*?)<\/row>)/gs;
const CELL = /<c\b([^>]*?)(?:\/>|>.*?<\/c>)/gs;

function attribute(attributes: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=["']([^"']*)`).exec(attributes)?.[1];
}

/** A number stays one, for the sake of sums, unless its cell's format could show it as something else. */
function cellXml({ line, index, text }: CellEdit, style: string | undefined): string {
  const start = `<c r="${lettersOf(index)}${line}"${style ? ` s="${style}"` : ""}`;
  if (text === "") return `${start}/>`;
  if (!Number(style) && /^-?[1-9]\d{0,8}$/.test(text)) return `${start}><v>${text}</v></c>`;
  const escaped = text
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
  return `${start} t="inlineStr"><is><t xml:space="preserve">${escaped}</t></is></c>`;
}

function inOrder(parts: ReadonlyMap<number, string>): string {
  return [...parts]
    .sort(([a], [b]) => a - b)
    .map(([, xml]) => xml)
    .join("");
}

/** Null if a cell holds a formula that other cells share. */
function rowXml(old: string, line: number, edits: readonly CellEdit[]): string | null {
  const [, attributes = ` r="${line}"`, inner = ""] = new RegExp(ROW.source, "s").exec(old) ?? [];
  const cells = new Map<number, string>();
  let index = -1;
  for (const [xml, own = ""] of inner.matchAll(CELL)) {
    index = parseCellName(attribute(own, "r"))?.index ?? index + 1;
    cells.set(index, xml);
  }
  for (const edit of edits) {
    const cell = cells.get(edit.index) ?? "";
    if (/<f\b[^>]*\sref=/.test(cell)) return null;
    cells.set(edit.index, cellXml(edit, attribute(cell.replace(/>.*/s, ""), "s")));
  }
  return `<row${attributes.replace(/\sspans="[^"]*"/, "")}>${inOrder(cells)}</row>`;
}

function sheetXml(xml: string, edits: readonly CellEdit[]): string | null {
  const [, head, data = "", tail] = /^(.*?<sheetData>)(.*)(<\/sheetData>.*)$/s.exec(xml) ?? [];
  if (head === undefined) return null;
  const rows = new Map<number, string>();
  let last = 0;
  for (const [row, attributes = ""] of data.matchAll(ROW)) {
    last = Number(attribute(attributes, "r")) || last + 1;
    rows.set(last, row);
  }
  for (const line of new Set(edits.map((edit) => edit.line))) {
    const row = rowXml(
      rows.get(line) ?? "",
      line,
      edits.filter((edit) => edit.line === line),
    );
    if (row === null) return null;
    rows.set(line, row);
  }
  return head.replace(/<dimension\b[^>]*\/>/, "") + inOrder(rows) + tail;
}

/** `sheet` is the place that `readWorkbook` gave the tab. */
export function rewriteWorkbook(bytes: Uint8Array, sheet: Place, edits: readonly CellEdit[]): Result<Uint8Array> {
  if (edits.length === 0) return succeed(bytes);
  const parts = unpack(bytes) ?? new Map<string, string>();
  const main = mainPartOf(parts);
  const tabs = Array.from(elementsIn(parts.get(main) ?? "", "sheet"), ({ attributes }) => attributes);
  const tab = tabs.length === 1 ? tabs[0] : tabs.find(({ name }) => sheet.file.endsWith(`#${name}`));
  const link = linkOf(tab ?? {});
  const part = relationshipsOf(parts, main).find(({ id }) => id === link)?.part ?? "";
  const xml = sheetXml(parts.get(part) ?? "", edits);
  if (xml === null) {
    const message = `these cells of "${sheet.file}" cannot be changed from here without harm to the others`;
    return refuse(null, message, "change them in your spreadsheet program");
  }
  const files = Object.entries(unzipSync(bytes)).flatMap(([name, contents]): [string, Uint8Array][] => {
    const plain = name.replaceAll("\\", "/").toLowerCase();
    if (plain === part) return [[name, strToU8(xml)]];
    // Excel calls a workbook damaged if its list of formulas names one that is gone, and makes a missing list anew.
    if (plain.endsWith("calcchain.xml")) return [];
    if (!/\.rels$|^\[content_types]/.test(plain)) return [[name, contents]];
    return [[name, strToU8(strFromU8(contents).replace(/<[^<>]*calcChain[^<>]*\/>/g, ""))]];
  });
  return succeed(zipSync(Object.fromEntries(files)));
}
