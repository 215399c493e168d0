import type { Dice } from "../../base/dice/expression.ts";
import type { Fraction } from "../../base/dice/fraction.ts";
import type { Entry, Path } from "../catalog.ts";
import type { Range } from "../values/range.ts";
import type { ParsedConditions } from "./facts.ts";
import type { RowPiece } from "./pieces.ts";
import type { RowFields } from "./schema.ts";

export interface Row {
  readonly fields: RowFields;
  /** Its place among the table's rows. */
  readonly index: number;
  readonly path: Path;
  readonly pieces: readonly RowPiece[];
  /** The id of the table that it rolls on, if that is all that it does. */
  readonly rollsOn: string | null;
  readonly conditions: ParsedConditions;
  /** Its tags and its tone, as ids. */
  readonly tags: readonly string[];
  readonly range: Range;
  /** A total that gives this row. */
  readonly total: number;
  /** The chance that the dice land in `range`, exactly and as a number. It is 0 where only a modifier reaches. */
  readonly chance: Fraction;
  readonly weight: number;
}

/** A table whose rows are known to fit its dice, in the order of their ranges. */
export interface Table {
  /** The record that holds the rows: a table, or a generator with a list of its own. */
  readonly entry: Entry<unknown>;
  readonly dice: Dice;
  /** In a table of playing cards, the card that each face of its die stands for. */
  readonly cards: readonly string[] | null;
  readonly rows: readonly Row[];
  /** Whether any row only rolls on another table. */
  readonly handsOn: boolean;
}

export const MAX_ROLLS = 10_000;
