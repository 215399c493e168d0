import { boundsOf } from "../../base/dice/expression.ts";
import { error } from "../../base/problem.ts";
import type { Catalog, Entry } from "../catalog.ts";
import { MAX_NESTING } from "../limits.ts";
import { allowedRows } from "./allowed-rows.ts";
import { Facts, type Value } from "./facts.ts";
import { findTable } from "./open-table.ts";
import { couldMake, type RowPiece, tablesIn } from "./pieces.ts";
import { RollError, valueOrThrow } from "./roll-error.ts";
import { MAX_ROLLS, type Row, type Table } from "./table.ts";

/** A row with text of its own, as opposed to one that only rolls on another table. */
export interface FinalRow {
  /** Two rows with one text are the same thing to a reader, whichever tables they are in. */
  readonly key: string;
  readonly weight: number;
  readonly table: Table;
  readonly row: Row;
  /** The rows that led to it, the outermost first. */
  readonly through: readonly Row[];
}

/** The further values of a row, over those of the rows that led to it. */
export function valuesOf({ row, through }: Pick<FinalRow, "row" | "through">): Value["parts"] {
  const { values } = row.fields;
  return through.length === 0 ? values : Object.assign({}, ...through.map(({ fields }) => fields.values), values);
}

export function nestedTable(catalog: Catalog, from: Entry<unknown>, id: string): Table {
  return valueOrThrow(findTable(catalog, id, from));
}

export function tooDeep({ entry }: Table): RollError {
  const message = `"${entry.name}" is nested more than ${MAX_NESTING} tables deep`;
  return new RollError([error(entry.place, message, "let fewer of its rows roll on another table")]);
}

export function tooManyRolls({ entry }: Table): RollError {
  const message = `one result of "${entry.name}" needs more than 10,000 rolls`;
  return new RollError([error(entry.place, message, "let fewer of its rows roll on other tables")]);
}

/** The final rows that `facts` allow, each with its share of the odds. */
export function finalRowsOf(catalog: Catalog, top: Table, facts: Facts): FinalRow[] {
  const finalRows: FinalRow[] = [];
  let visits = 0;
  const gather = (table: Table, share: number, through: readonly Row[]): void => {
    if (through.length > MAX_NESTING) throw tooDeep(table);
    if (++visits > MAX_ROLLS) throw tooManyRolls(top);
    const rows = allowedRows(table, facts).filter((row) => !through.includes(row));
    const scale = share / rows.reduce((sum, row) => sum + row.weight, 0);
    for (const row of rows) {
      const weight = row.weight * scale;
      if (row.rollsOn === null) finalRows.push({ key: row.fields.result, weight, table, row, through });
      else gather(nestedTable(catalog, table.entry, row.rollsOn), weight, [...through, row]);
    }
  };
  gather(top, 1, []);
  return finalRows;
}

/** An upper bound on the number of different results that a table can give. */
export function maxResults(catalog: Catalog, top: Table, facts: Facts): number {
  const known = new Map<Table, number>();
  const ofPiece = (piece: RowPiece, table: Table, depth: number): number => {
    if (piece.type === "table") return ofTable(nestedTable(catalog, table.entry, piece.typed), depth + 1);
    if (piece.type === "dice") return boundsOf(piece.dice).high - boundsOf(piece.dice).low + 1;
    return { value: Infinity, generator: Infinity, "by-sex": 2, words: 1, article: 1 }[piece.type];
  };
  const ofTable = (table: Table, depth: number): number => {
    if (known.has(table) || depth > MAX_NESTING) return known.get(table) ?? Infinity;
    known.set(table, Infinity);
    const finalRows = new Map(finalRowsOf(catalog, table, facts).map((final) => [final.key, final]));
    const counts = [...finalRows.values()].map((final) =>
      final.row.pieces.reduce((product, piece) => product * ofPiece(piece, final.table, depth), 1),
    );
    const total = counts.reduce((sum, count) => sum + (Number.isNaN(count) ? 0 : count), 0);
    known.set(table, total);
    return total;
  };
  return ofTable(top, 0);
}

function fixedLength({ row }: FinalRow): number {
  return row.pieces.reduce((sum, piece) => sum + (piece.type === "words" ? piece.typed.length : 0), 0);
}

/** The row from which a finished text was most likely made, or null if the user wrote it by hand. */
export function sourceRowOf(catalog: Catalog, table: Table, text: string, facts: Facts): FinalRow | null {
  const among = (known: Facts): FinalRow | undefined =>
    finalRowsOf(catalog, table, known)
      .filter(({ row }) => couldMake(row.pieces, text))
      .sort((a, b) => fixedLength(b) - fixedLength(a))[0];
  return among(facts) ?? among(new Facts(null)) ?? null;
}

/** The rows of a final row's nested tables whose words stand in `text`, such as the given name and the surname. */
export function nestedSourceRows(catalog: Catalog, { table, row }: FinalRow, text: string): FinalRow[] {
  const spaced = (words: string): string => ` ${words.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
  const whole = spaced(text);
  return tablesIn(row.pieces).flatMap((id) =>
    finalRowsOf(catalog, nestedTable(catalog, table.entry, id), new Facts(null)).filter(
      ({ key }) => text.includes(key) && whole.includes(spaced(key)),
    ),
  );
}
