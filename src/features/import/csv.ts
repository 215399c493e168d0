import { andThen, type Result, settle } from "../../base/problem.ts";
import { readCsv } from "../../content/sheets/csv.ts";
import { headerOf, recordsOf } from "../../content/sheets/records.ts";
import type { SheetRow, Worksheet } from "../../content/sheets/sheet.ts";
import { slug } from "../../content/slug.ts";
import { parseRange } from "../../content/values/range.ts";
import { type MapTree, pairOf, plainOf, type Tree } from "../../content/yaml/tree.ts";
import type { SourceOptions } from "./imported.ts";
import { rowPlacesIn, type TableRecord } from "./to-records.ts";

/** In a Map, ranges keep their order. */
function ordered(tree: Tree): unknown {
  if (tree.type === "map") return new Map(tree.pairs.map(({ key, value }) => [key, ordered(value)]));
  return tree.type === "list" ? tree.items.map(ordered) : tree.text;
}

function recordOf(tree: MapTree, { name, roll }: SourceOptions): TableRecord {
  const { id, rows: _, ...typed } = plainOf(tree) as Record<string, unknown>;
  const rows = pairOf(tree, "rows")?.value;
  const fields = {
    ...typed,
    id: name === null && typeof id === "string" && slug(id) !== slug(String(typed.name)) ? id : null,
    ...(name !== null && { name }),
    ...(roll !== null && { roll }),
    rows: rows && ordered(rows),
  };
  return { fields, place: tree.place, rowPlaces: rowPlacesIn(tree) };
}

/** The first row, if it is a range and its result with no header over them. */
function bareFirstRow([first]: readonly SheetRow[]): SheetRow | undefined {
  return first?.cells.length === 2 && parseRange(first.cells[0].text) !== null ? first : undefined;
}

function withHeader(sheet: Worksheet): Worksheet {
  const first = bareFirstRow(sheet.rows);
  const [range, result] = first?.cells ?? [];
  if (!first || !range || !result || headerOf(sheet.rows, { name: "tables" })) return sheet;
  const cells = [
    { ...range, text: "Roll" },
    { ...result, text: "Result" },
  ] as const;
  return { ...sheet, rows: [{ ...first, cells }, ...sheet.rows] };
}

/** A table in CSV already has our own fields, so it is only written out again. */
export function fromCsv(text: string, file: string, stem: string, options: SourceOptions): Result<TableRecord[]> {
  const sheet = readCsv(text, file, (rows) => headerOf(rows, { name: "tables" }) ?? bareFirstRow(rows));
  const trees = andThen(sheet, (read) => recordsOf(withHeader(read), { name: "tables" }, stem));
  if (!trees.ok) return trees;
  const records = trees.value.map((tree) => recordOf(tree, options));
  return settle(records, trees.problems);
}
