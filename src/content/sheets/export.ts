// Records as CSV that reads back as the same records. It gives each value as it was written, not as it was understood.
import type { Catalog, Entry, Path } from "../catalog.ts";
import { slug } from "../slug.ts";
import { isBlank, itemsOf, pairOf, type Tree, type TreePair } from "../yaml/tree.ts";
import { headingOf } from "./columns.ts";
import { writeCsv } from "./csv.ts";
import { nameFromStem } from "./roll-table.ts";
import { escapeCell } from "./sheet.ts";

type Cells = [heading: string, text: string][];

function flatten(tree: Tree, path: Path): Cells {
  // A blank field is the same as none, but a blank key of a map may be a declaration.
  if (isBlank(tree)) return path.length > 1 ? [[headingOf(path), "~"]] : [];
  if (tree.type === "text") return [[headingOf(path), escapeCell(tree.text?.trim() ?? "")]];
  const cells =
    tree.type === "list"
      ? tree.items.flatMap((item, index) => flatten(item, [...path, index]))
      : tree.pairs.flatMap(({ key, value }) => flatten(value, [...path, key]));
  return cells.length > 0 ? cells : [[headingOf(path), tree.type === "list" ? "[]" : "{}"]];
}

function fieldCells(pairs: readonly TreePair[]): Cells {
  return pairs.flatMap(({ key, value }) => flatten(value, [slug(key)]));
}

function filledCells(cells: readonly [string, string | null | undefined][]): Cells {
  return cells.flatMap(([heading, text]) => (text ? [[heading, escapeCell(text)]] : []));
}

/** A bundled record's row replaces it, so that the file can be edited and put into a project as it is. */
function closingCells({ id, pack, tags, credit }: Entry): Cells {
  return filledCells([
    ["tags", tags.join(", ")],
    ["replaces", pack && `${pack}/${id}`],
    ["credit.title", credit?.title],
    ...(credit?.authors ?? []).map((author, index): [string, string] => [`credit.authors[${index + 1}]`, author]),
    ["credit.licence", credit?.licence],
    ["credit.url", credit?.url],
  ]);
}

/** A generator's steps run in the order of their columns, so a heading is repeated where two records disagree on it. */
const ORDERED = /^steps\./;

/** A header and the rows below it. A new column goes after the one that it follows in the first row that has it. */
function grid(rows: readonly Cells[]): string[][] {
  const columns: { heading: string; texts: string[] }[] = [];
  for (const [line, row] of rows.entries()) {
    let previous = -1;
    for (const [heading, text] of row) {
      const from = ORDERED.test(heading) ? previous + 1 : 0;
      const found = columns.findIndex((column, index) => index >= from && column.heading === heading);
      previous = found < 0 ? previous + 1 : found;
      const column = columns[found] ?? { heading, texts: [] };
      if (found < 0) columns.splice(previous, 0, column);
      column.texts[line] = text;
    }
  }
  return [
    columns.map(({ heading }) => escapeCell(heading)),
    ...rows.map((_, line) => columns.map(({ texts }) => texts[line] ?? "")),
  ];
}

export function recordsAsCsv(entries: readonly Entry[], catalog: Catalog): string {
  const rows = entries.map((entry): Cells => {
    const naming = filledCells([
      ["name", entry.name],
      ["id", entry.id === slug(entry.name) ? null : entry.id],
    ]);
    return [...naming, ...fieldCells(catalog.written(entry).pairs), ...closingCells(entry)];
  });
  return writeCsv(rows.length === 0 ? [["name"]] : grid(rows));
}

/** One table, its dice over its ranges, for a file named after its id. Its other fields go above the header. */
export function tableAsCsv(entry: Entry, catalog: Catalog): string {
  const written = catalog.written(entry);
  const [roll, rows] = [pairOf(written, "roll"), pairOf(written, "rows")];
  const dice = (roll?.value.type === "text" && roll.value.text) || "roll";
  const rowCells = (row: Tree): Cells => (row.type === "map" ? fieldCells(row.pairs) : flatten(row, ["result"]));
  const body =
    rows?.value.type === "map"
      ? rows.value.pairs.map(({ key, value }): Cells => [[dice, escapeCell(key)], ...rowCells(value)])
      : (rows ? itemsOf(rows.value) : []).map((row): Cells => [[dice, ""], ...rowCells(row)]);
  const others = [
    ...fieldCells(written.pairs.filter((pair) => pair !== roll && pair !== rows)),
    ...closingCells(entry),
  ];
  const name = entry.name === nameFromStem(entry.id) ? null : entry.name;
  const above = [...filledCells([["name", name]]), ...others].map(([heading, text]) => [`${heading}:`, text]);
  return writeCsv([...above, ...grid(body)]);
}
