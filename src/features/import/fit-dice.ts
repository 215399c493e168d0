// Makes an imported table's rows and its dice agree.
import { type Total, totalsOf } from "../../base/dice/odds.ts";
import { parseDice } from "../../base/dice/parse.ts";
import { error, type Problem, warning } from "../../base/problem.ts";
import { counted, listed } from "../../base/suggest.ts";
import { CARDS } from "../../content/values/cards.ts";
import { formatRange, inRange } from "../../content/values/range.ts";
import { type ImportedRow, type ImportedTable, isList } from "./imported.ts";

const NOTHING = "No result";
/** Beyond this much work a table is left as it is, for the usual check to judge. */
const MAX_COMPARISONS = 20_000_000;

function runsOf(totals: readonly Total[], rows: readonly ImportedRow[]) {
  const runs: { low: number; high: number; rows: ImportedRow[] }[] = [];
  for (const { total } of totals) {
    const here = rows.filter(({ range }) => range !== null && inRange(range, total));
    const last = runs.at(-1);
    if (last?.rows.length === here.length && last.rows.every((row, index) => row === here[index])) last.high = total;
    else runs.push({ low: total, high: total, rows: here });
  }
  return runs;
}

/** The table with the same outcome for every total, and a warning for each change that this took. */
export function withEveryTotalOnce(table: ImportedTable, problems: Problem[]): ImportedTable {
  const dice = parseDice(table.dice ?? "");
  const outcomes = dice.ok ? totalsOf(dice.dice, {}) : null;
  if (!outcomes?.ok || outcomes.value.some(({ open }) => open !== null)) return table;
  if (outcomes.value.length * table.rows.length > MAX_COMPARISONS) return table;
  const runs = runsOf(outcomes.value, table.rows);
  const used = new Set(runs.flatMap(({ rows }) => rows));
  const isOneRowEach = runs.every(({ rows }, index) => rows.length === 1 && rows[0] === table.rows[index]);
  if (isOneRowEach && runs.length === table.rows.length) return table;
  const report = (items: readonly string[], message: string, hint: string): void => {
    if (items.length > 0)
      problems.push(warning(table.place, `in "${table.name}", ${message}: ${listed(items, "and")}`, hint));
  };
  const wordsOf = ({ parts }: ImportedRow): string => parts.filter((part) => typeof part === "string").join("");
  const overlaps = runs.filter(({ rows }) => rows.length > 1).map(formatRange);
  const gaps = runs.filter(({ rows }) => rows.length === 0).map(formatRange);
  const unused = table.rows.filter((row) => !used.has(row)).map((row) => `"${wordsOf(row).slice(0, 40)}"`);
  report(overlaps, "results that come up together are joined", "split them if that was a slip");
  report(gaps, `totals with no row now say "${NOTHING}"`, "write their results");
  report(unused, "rows that cannot be rolled are left out", "widen the dice to add them");
  const rows = runs.map(({ low, high, rows: here }): ImportedRow => {
    const parts = here.flatMap((row) => ["; ", ...row.parts]).slice(1);
    return { range: { low, high }, parts: here.length === 0 ? [NOTHING] : parts, place: table.place };
  });
  return { ...table, rows };
}

/** A d10's row 0 is its 10. Any other d10 or d100 table that runs from zero keeps its numbers, on that die less one. */
export function withZeroBasedRows(table: ImportedTable, problems: Problem[]): ImportedTable {
  const [, die] = /^1?d(10|100|%)$/i.exec(table.dice ?? "") ?? [];
  const sides = die === "%" ? 100 : Number(die);
  const zeroRow = table.rows.find(({ range }) => range?.low === 0);
  if (!zeroRow || !table.rows.every(({ range }) => (range?.high ?? sides) < sides)) return table;
  if (sides === 10 && zeroRow.range?.high === 0) {
    const ten = { ...zeroRow, range: { low: sides, high: sides } };
    return { ...table, rows: [...table.rows.filter((row) => row !== zeroRow), ten] };
  }
  const dice = `d${sides}-1`;
  const message = `the rows run from 0 to ${sides - 1}, so the dice are written ${dice}`;
  problems.push(warning(zeroRow.place, message, "at the table, roll as usual and read the noughts as 0"));
  return { ...table, dice };
}

/** The dice that the ranges call for: one die, d66, Fate dice, or several alike such as 2d6. */
export function diceFor(rows: readonly Pick<ImportedRow, "range">[]): string | null {
  const ends = rows.flatMap(({ range }) => [range?.low, range?.high]).filter((end) => end != null);
  if (ends.length === 0) return null;
  const [low, high] = [ends.reduce((a, b) => Math.min(a, b)), ends.reduce((a, b) => Math.max(a, b))];
  if (low === 1) return `d${high}`;
  if (low === -high && high > 1 && high <= 4) return `${high}dF`;
  if (low === 11 && high === 66 && ends.every((end) => /^[1-6]{2}$/.test(String(end)))) return "d66";
  if (low > 1 && [4, 6, 8, 10, 12, 20].includes(high / low)) return `${low}d${high / low}`;
  return `d${high - low + 1}${low > 1 ? "+" : ""}${low - 1}`;
}

/** A list on one die is even whatever the die, so a wrong one can be dropped. Other dice stay, and must fit. */
function withListDice(table: ImportedTable, problems: Problem[]): ImportedTable {
  const [, die] = /^1?d(?!666?$)(\d+|%)$/i.exec(table.dice ?? "") ?? [];
  const { length } = table.rows;
  if (die === undefined || (die === "%" ? 100 : Number(die)) % length === 0) return table;
  const message = `${table.dice} does not fit the ${counted(length, "row")} of this list, so its die is worked out afresh`;
  problems.push(warning(table.place, message, "look for a row that is missing, or one that runs over two lines"));
  return { ...table, dice: null };
}

export function withDice(table: ImportedTable, problems: Problem[]): ImportedTable {
  if (table.rows.some(({ cards }) => cards !== undefined)) return { ...table, dice: CARDS };
  const named = table.dice === null ? null : parseDice(table.dice);
  if (named?.ok === false) {
    const message = `the dice "${table.dice}" cannot be read, so the odds of the rows are not known`;
    problems.push(error(table.place, message, `${named.hint}; for a single table, --roll can give them`));
  }
  if (isList(table.rows)) return withListDice(table, problems);
  const dice = table.dice ?? diceFor(table.rows);
  const isOpen = table.rows.some(({ range }) => range?.low === null || range?.high === null);
  if (table.dice === null && dice !== null && (isOpen || !/^d\d+$/.test(dice))) {
    const message = `no dice are named, so ${dice} is taken from the rows`;
    problems.push({ ...warning(table.place, message, 'change "roll" if that is wrong'), code: "dice-guessed" });
  }
  return { ...table, dice };
}
