import type { Random } from "../../base/dice/random.ts";
import { roll } from "../../base/dice/roll.ts";
import { error } from "../../base/problem.ts";
import { listed } from "../../base/suggest.ts";
import type { Catalog } from "../catalog.ts";
import { MAX_NESTING } from "../limits.ts";
import { inRange } from "../values/range.ts";
import { allowedFlags, allowedRows } from "./allowed-rows.ts";
import { type Facts, namesTested, rowValue, type Value } from "./facts.ts";
import { type FinalRow, finalRowsOf, nestedTable, tooDeep, tooManyRolls, valuesOf } from "./final-rows.ts";
import { fill } from "./pieces.ts";
import { RollError } from "./roll-error.ts";
import { MAX_ROLLS, type Table } from "./table.ts";
import type { UsageCounts } from "./usage.ts";

/** What one result is rolled with. With usage counts, the least used rows come up first, in nested tables too. */
export interface DrawContext {
  readonly catalog: Catalog;
  readonly facts: Facts;
  readonly random: Random;
  readonly usage: UsageCounts | null;
  /** Runs a generator that a row names. A generator's own tables cannot, or two could run each other for ever. */
  generate?(id: string, from: Table, random: Random): string;
}

export interface DrawnResult {
  /** The total on the table's own dice. */
  readonly roll: number;
  readonly value: Value;
  /** Whether the row had dice or tables of its own, so that it could have come out otherwise. */
  readonly varies: boolean;
}

/** A row, with the total that gave it on the dice of the first table. */
type ChosenRow = Pick<FinalRow, "table" | "row" | "through"> & { readonly total: number };

const WEIGHT_STEPS = 2 ** 40;
const REROLLS = 20;

/** One of `choices`, which must not be empty. */
export function byWeight<T extends { readonly weight: number }>(choices: readonly T[], random: Random): T {
  let left =
    (random.between(0, WEIGHT_STEPS - 1) / WEIGHT_STEPS) * choices.reduce((sum, { weight }) => sum + weight, 0);
  for (const choice of choices) {
    left -= choice.weight;
    if (left < 0) return choice;
  }
  return choices.at(-1) as T;
}

function noRow(table: Table, facts: Facts): RollError {
  const names = new Set(table.rows.flatMap(({ conditions }) => namesTested(conditions)));
  const known = [...names].flatMap((name) =>
    facts.get(name) ? [`${name} is ${facts.get(name)?.text || "none"}`] : [],
  );
  const message = `no row of "${table.entry.name}" is allowed${known.length > 0 ? ` when ${listed(known, "and")}` : ""}`;
  return new RollError([error(table.entry.place, message, 'add a row for that case, or one with no "when"')], true);
}

/** Rolls the real dice, again if need be. Where few rows are allowed, it picks among them at the same odds. */
function rollRow(table: Table, { facts, random }: DrawContext): ChosenRow {
  for (let tries = 0; tries < REROLLS; tries++) {
    const total = roll(table.dice, random);
    const row = table.rows.find(({ range }) => inRange(range, total));
    if (row && facts.allowRow(row)) return { table, row, through: [], total };
  }
  const allowed = allowedRows(table, facts);
  if (allowed.length === 0) throw noRow(table, facts);
  const row = byWeight(allowed, random);
  return { table, row, through: [], total: row.total };
}

/** One of the least used final rows. Most rolls end in one plain table, whose rows then need no listing as final rows. */
function leastUsedRow(top: Table, { catalog, facts, random }: DrawContext, usage: UsageCounts): FinalRow {
  const first = top.handsOn ? allowedRows(top, facts) : [];
  const only = first.length === 1 ? first[0]?.rollsOn : null;
  const table = only ? nestedTable(catalog, top.entry, only) : top;
  const isPlain = only ? !table.handsOn : first.every(({ rollsOn }) => rollsOn === null);
  const least = isPlain ? usage.leastUsedRows(table, allowedFlags(table, facts)) : [];
  if (least.length > 0) {
    const row = byWeight(least, random);
    return { key: row.fields.result, weight: row.weight, table, row, through: only ? first : [] };
  }
  const finalRows = finalRowsOf(catalog, top, facts);
  if (finalRows.length === 0) throw noRow(top, facts);
  return byWeight(usage.leastUsed(finalRows), random);
}

/** One result of a table, with everything in it rolled and filled in. */
export function draw(top: Table, context: DrawContext): DrawnResult {
  const { catalog, facts, random, usage } = context;
  let rolls = 0;
  const choose = (table: Table): ChosenRow => {
    if (usage === null) return rollRow(table, context);
    const final = leastUsedRow(table, context, usage);
    usage.mark(final.key);
    return { table: final.table, row: final.row, through: final.through, total: (final.through[0] ?? final.row).total };
  };
  const drawFrom = (from: Table, depth: number): DrawnResult => {
    if (depth > MAX_NESTING) throw tooDeep(from);
    const { table, row, through, total } = choose(from);
    let parts = valuesOf({ row, through });
    const text = fill(row.pieces, facts, (piece) => {
      if (++rolls > MAX_ROLLS) throw tooManyRolls(top);
      if (piece.type === "dice") return String(roll(piece.dice, random));
      if (piece.type === "generator") {
        const message = `"${table.entry.name}" runs the generator "${piece.typed}", so another generator cannot roll on it`;
        if (!context.generate)
          throw new RollError([error(table.entry.place, message, "give that row a table instead")]);
        return context.generate(piece.typed, table, random.fork(rolls, random.between(0, WEIGHT_STEPS)));
      }
      const { value } = drawFrom(nestedTable(catalog, table.entry, piece.typed), depth + 1);
      parts = row.pieces.length === 1 ? Object.assign({}, parts, value.parts) : Object.assign({}, value.parts, parts);
      return value.text;
    });
    const varies = row.pieces.some(({ type }) => type === "dice" || type === "table" || type === "generator");
    return { roll: total, value: rowValue(text, parts), varies };
  };
  return drawFrom(top, 0);
}

/** Whether a result has not come up before. */
export type IsNew = (text: string) => boolean;

const EVEN_TRIES = 4;

/**
 * A result that `isNew` accepts, from the least used rows. Those can come round to a pairing that was dealt before,
 * so later tries roll freely. If none of `tries` is new, the answer is null and the usage counts are unchanged.
 */
export function drawNew(table: Table, context: DrawContext, isNew: IsNew, tries: number): DrawnResult | null {
  for (let tried = 0; tried < tries; tried++) {
    const undo = context.usage?.checkpoint();
    const drawn = draw(table, tried < EVEN_TRIES ? context : { ...context, usage: null });
    if (isNew(drawn.value.text)) return drawn;
    undo?.();
  }
  return null;
}

/** A result from the least used rows, which is new too if a few tries can make it so. */
export function drawEvenly(table: Table, context: DrawContext, isNew: IsNew): DrawnResult {
  for (let tried = 1; ; tried++) {
    const undo = context.usage?.checkpoint();
    const drawn = draw(table, context);
    if (!drawn.varies || isNew(drawn.value.text) || tried === EVEN_TRIES) return drawn;
    undo?.();
  }
}
