import { type Fraction, fraction, sumOf, toNumber } from "../../base/dice/fraction.ts";
import { oddsOf } from "../../base/dice/odds.ts";
import { diceOf } from "../../base/dice/parse.ts";
import { memoize } from "../../base/memoize.ts";
import { andThen, mapValue, type Place, type Result, succeed } from "../../base/problem.ts";
import type { Catalog, Entry, Path } from "../catalog.ts";
import { slug } from "../slug.ts";
import { areCards, CARDS } from "../values/cards.ts";
import type { Range } from "../values/range.ts";
import { rangesOfCards } from "./card-ranges.ts";
import { parseConditions, tagsIn } from "./facts.ts";
import { piecesOf, type RowPiece, tablesIn } from "./pieces.ts";
import { endsOf, type Ranges, rangesOfList, rangesOfMap, totalsIn } from "./ranges.ts";
import type { RowFields, TableFields } from "./schema.ts";
import type { Row, Table } from "./table.ts";

type Share = Pick<Row, "total" | "chance" | "weight">;

function oddsFrom(chance: Fraction): Omit<Share, "total"> {
  return { chance, weight: toNumber(chance) };
}

/** Whether a name in a table's square brackets means a generator. A table of that name comes first. */
export function isGenerator(catalog: Catalog, id: string, from: Entry<unknown>): boolean {
  return from.kind === "tables" && !catalog.find("tables", id, from).ok && catalog.find("generators", id, from).ok;
}

/** A list's own die is flat, however large, so its odds need no listing of totals. */
function flatShares({ dice, ranges }: Ranges): Share[] {
  const sides = Number(dice.slice(1));
  const byFaces = new Map<number, Omit<Share, "total">>();
  const oddsOfFaces = (faces: number): Omit<Share, "total"> => oddsFrom(fraction(faces, sides));
  return ranges.map(({ low, high }) => {
    const { chance, weight } = memoize(byFaces, (high ?? 1) - (low ?? 1) + 1, oddsOfFaces);
    return { total: low ?? 1, chance, weight };
  });
}

function sharesOf({ dice, ranges }: Ranges, at: Place): Result<Share[]> {
  return mapValue(oddsOf(dice, { covering: endsOf(ranges), at }), (outcomes) =>
    ranges.map((range) => {
      const own = totalsIn(range, outcomes);
      return { total: own[0]?.total ?? 0, ...oddsFrom(sumOf(own.map(({ chance }) => chance))) };
    }),
  );
}

/** Fits `rows`, which `entry` holds at `path`, to their dice. */
export function tableFrom(
  catalog: Catalog,
  entry: Entry<unknown>,
  path: Path,
  { roll, rows, modifier }: Pick<TableFields, "roll" | "rows"> & { readonly modifier?: string | null },
): Result<Table> {
  const isList = rows.every(({ range }) => range === null);
  const isCards = roll === CARDS || (!isList && areCards(rows.map(({ range }) => range ?? "")));
  const fit = isCards ? rangesOfCards : isList ? rangesOfList : rangesOfMap;
  const fitted = fit(roll, rows, (to) => catalog.locate(entry, to), Boolean(modifier));
  if (!fitted.ok) return fitted;
  const shares = isList && roll === null ? succeed(flatShares(fitted.value)) : sharesOf(fitted.value, entry.place);
  if (!shares.ok) return shares;
  const rowAt = (fields: RowFields, index: number): Row => {
    const { total, chance, weight } = shares.value[index] as Share;
    const range = fitted.value.ranges[index] as Range;
    const pieces = piecesOf(fields.result).map(
      (piece): RowPiece =>
        piece.type === "table" && isGenerator(catalog, piece.typed, entry) ? { ...piece, type: "generator" } : piece,
    );
    return {
      fields,
      path: [...path, fields.range ?? index],
      index,
      pieces,
      rollsOn: pieces.length === 1 && pieces[0]?.type === "table" ? pieces[0].typed : null,
      conditions: parseConditions(fields),
      tags: tagsIn(fields.values).map(slug),
      range,
      total,
      chance,
      weight,
    };
  };
  const { dice, cards = null } = fitted.value;
  const made = rows.map(rowAt);
  const handsOn = made.some(({ rollsOn }) => rollsOn !== null);
  return succeed({ entry, dice: diceOf(dice), cards, rows: made, handsOn });
}

const opened = new WeakMap<Entry<TableFields>, Result<Table>>();

export function openTable(catalog: Catalog, entry: Entry<TableFields>): Result<Table> {
  return memoize(opened, entry, () => tableFrom(catalog, entry, ["rows"], entry.fields));
}

/** A table by id or name. `from` is the record that refers to it. */
export function findTable(
  catalog: Catalog,
  id: string,
  from?: Entry<unknown> | null,
  at?: Place | null,
): Result<Table> {
  return andThen(catalog.find("tables", id, from, at), (entry) => openTable(catalog, entry));
}

/** Whether some faces of the die have no row and are rolled again. Only a list's worked-out die has such faces. */
export function hasSpareFaces({ rows }: Pick<Table, "rows">): boolean {
  return sumOf(rows.map(({ chance }) => chance)).denominator !== 1n;
}

/** For each row of a table, the tables that it rolls on. */
export function nestedEntries(catalog: Catalog, entry: Entry<TableFields>): Entry<TableFields>[][] {
  return entry.fields.rows.map(({ result }) =>
    tablesIn(piecesOf(result)).flatMap((id) => {
      const found = catalog.find("tables", id, entry);
      return found.ok ? [found.value] : [];
    }),
  );
}

/** `top` and every table that it leads to. */
export function reachableTables(catalog: Catalog, top: Table): Table[] {
  const tables = new Set([top]);
  for (const { entry, rows } of tables) {
    for (const id of rows.flatMap(({ pieces }) => tablesIn(pieces))) {
      const found = findTable(catalog, id, entry);
      if (found.ok) tables.add(found.value);
    }
  }
  return [...tables];
}
