import { formatTotal, type Total, totalsOf } from "../../base/dice/odds.ts";
import {
  coded,
  error,
  type Failure,
  fail,
  type Place,
  type Problem,
  type Result,
  refuse,
  succeed,
} from "../../base/problem.ts";
import { counted, listed, listedUpTo } from "../../base/suggest.ts";
import type { Path } from "../catalog.ts";
import { arePairs, formatRange, parsePair, parseRange, type Range } from "../values/range.ts";
import type { RowFields } from "./schema.ts";

/** The dice of a table, and the range of each of its rows. */
export interface Ranges {
  readonly dice: string;
  readonly ranges: readonly Range[];
  /** The playing card that each face of the die stands for. */
  readonly cards?: readonly string[];
}

/** Where a value of the table was written. */
export type LocateInTable = (path: Path) => Place;

const REAL_DICE = [4, 6, 8, 10, 12, 20, 100, 1000];
const MAX_NAMED = 8;

/** Totals or cards, for a message. */
export function listedFew(names: readonly string[]): string {
  return listedUpTo(MAX_NAMED, names, "and");
}

/** Refuses a table whose rows call for other dice than it names, such as `dice`. */
export function needsDice(dice: string, at: Place, message: string, hint = `write roll: ${dice}`): Failure {
  return coded("needs-dice", refuse(at, message, hint), { dice });
}

/** A die that people own: one that `weights` divides if there is one, else the next larger, whose spare faces are rolled again. */
function sidesFor(weights: number): number {
  const fitting = REAL_DICE.filter((sides) => sides >= weights);
  if (fitting[0] === weights) return weights;
  return fitting.find((sides) => sides > 4 && sides <= 100 && sides % weights === 0) ?? fitting[0] ?? weights;
}

/** Gives each row its weight's worth of faces, one after another. */
function inOrder(rows: readonly RowFields[], scale: number, totalAt: (face: number) => number): Range[] {
  let face = 0;
  return rows.map(({ weight }) => {
    const first = face;
    face += (weight ?? 1) * scale;
    return { low: totalAt(first), high: totalAt(face - 1) };
  });
}

/** The place of the dice is looked up only for a problem, since that reads every bundled table's tree. */
function totalsAt(dice: string, covering: readonly number[], locate: LocateInTable): Result<Total[]> {
  const totals = totalsOf(dice, { covering });
  return totals.problems.length === 0 ? totals : totalsOf(dice, { covering, at: locate(["roll"]) });
}

export function rangesOfList(roll: string | null, rows: readonly RowFields[], locate: LocateInTable): Result<Ranges> {
  const weights = rows.reduce((sum, { weight }) => sum + (weight ?? 1), 0);
  if (roll === null) {
    const sides = sidesFor(weights);
    return succeed({ dice: `d${sides}`, ranges: inOrder(rows, Math.floor(sides / weights), (face) => face + 1) });
  }
  const totals = totalsAt(roll, [], locate);
  if (!totals.ok) return totals;
  const isOpen = totals.value.some(({ open }) => open !== null);
  if (isOpen || totals.value.length % weights !== 0) {
    const has = isOpen ? "endless totals" : counted(totals.value.length, "total");
    const hint = 'leave out "roll" to have the die worked out, or give each row its range';
    const message = `${roll} has ${has}, but the list has ${counted(weights, "row")}`;
    return coded("dice-do-not-fit-list", refuse(locate(["roll"]), message, hint));
  }
  const ranges = inOrder(rows, totals.value.length / weights, (face) => totals.value[face]?.total ?? 0);
  return succeed({ dice: roll, ranges });
}

/** "74", "81-82 and 90": runs of neighbours among `all`. */
function describeTotals(some: readonly Total[], all: readonly Total[]): string {
  const chosen = new Set(some);
  const runs: Total[][] = [];
  for (const [index, total] of all.entries()) {
    if (!chosen.has(total)) continue;
    if (chosen.has(all[index - 1] as Total)) runs.at(-1)?.push(total);
    else runs.push([total]);
  }
  const names = runs.map((run) => {
    const [first, last] = [run[0] as Total, run.at(-1) as Total];
    if (last.open === "or more") return formatTotal({ ...first, open: last.open });
    if (first.open === "or less") return formatTotal({ ...last, open: first.open });
    return formatRange({ low: first.total, high: last.total });
  });
  return listedFew(names);
}

/** Those of `all`, which rise, that lie in the range. */
export function totalsIn<T extends Total>({ low, high }: Range, all: readonly T[]): T[] {
  const firstFrom = (least: number): number => {
    let [from, to] = [0, all.length];
    while (from < to) {
      const middle = (from + to) >>> 1;
      if ((all[middle] as T).total < least) from = middle + 1;
      else to = middle;
    }
    return from;
  };
  return all.slice(firstFrom(low ?? -Infinity), firstFrom((high ?? Infinity) + 1));
}

export function endsOf(ranges: readonly Range[]): number[] {
  return ranges.flatMap(({ low, high }) => [low, high]).filter((end) => end !== null);
}

function coverageProblems(
  { dice, ranges }: Ranges,
  keys: readonly string[],
  locate: LocateInTable,
  isModified: boolean,
): readonly Problem[] {
  const listing = totalsAt(dice, endsOf(ranges), locate);
  if (!listing.ok) return listing.problems;
  const all = listing.value;
  const owners = new Map<Total, string>();
  const problems = ranges.flatMap((range, index) => {
    const key = keys[index] as string;
    const at = (): Place => locate(["rows", key]);
    const claimed = totalsIn(range, all);
    const taken = claimed.filter((total) => owners.has(total));
    const others = [...new Set(taken.map((total) => owners.get(total) as string))];
    for (const total of claimed) owners.set(total, key);
    const before = ranges[index - 1];
    if (isModified && taken.length === 0) {
      if (before === undefined || (before.high ?? Infinity) < (range.low ?? -Infinity)) return [];
      return [error(at(), `rows ${keys[index - 1]} and ${key} overlap`, "give each number to one row only")];
    }
    if (claimed.length === 0) {
      const totals = describeTotals(all, all);
      const hint = `${dice} gives ${totals}: change the range or the dice, or name what is added, as in modifier: Luck`;
      const problem = error(at(), `row ${key} cannot be rolled on ${dice}`, hint);
      return [{ ...problem, code: "row-cannot-be-rolled", values: { dice, totals } }];
    }
    if (taken.length > 0) {
      const message = `rows ${listed([...others, key], "and")} overlap on ${describeTotals(taken, all)}`;
      return [error(at(), message, "give each number to one row only")];
    }
    if (!beyondTheDice(range, all)) return [];
    const hint = `${dice} gives ${describeTotals(all, all)}: write ${describeTotals(claimed, all)}`;
    return [error(at(), `row ${key} runs past what ${dice} can roll`, hint)];
  });
  const missed = all.filter((total) => !owners.has(total));
  if (missed.length === 0) return problems;
  const next = ranges.findIndex(({ low }) => low !== null && low > (missed[0] as Total).total);
  const at = locate(["rows", keys.at(next) as string]);
  const message = `no row covers ${describeTotals(missed, all)} on ${dice}`;
  return [...problems, error(at, message, "widen a row's range, or add a row")];
}

function beyondTheDice({ low, high }: Range, all: readonly Total[]): boolean {
  const [first, last] = [all[0] as Total, all.at(-1) as Total];
  return (low !== null && low < first.total) || (high !== null && high > last.total);
}

/** Without `roll`, ranges that start at 1 belong to a single die. */
function impliedDie(ranges: readonly Range[]): string | null {
  const ends = endsOf(ranges).toSorted((a, b) => a - b);
  const [least, most = 0] = [ends[0], ends.at(-1)];
  const isClosed = ranges.every(({ high }) => high !== null);
  // d66 and d666 name dice that are read as digits.
  return least === 1 && isClosed && most > 1 && most !== 66 && most !== 666 ? `d${most}` : null;
}

export function rangesOfMap(
  roll: string | null,
  rows: readonly RowFields[],
  locate: LocateInTable,
  isModified: boolean,
): Result<Ranges> {
  const keys = rows.map(({ range }) => range ?? "");
  const isPairs = arePairs(keys);
  if (isPairs && roll !== null && !/^1?d66$/.test(roll))
    return needsDice("d66", locate(["roll"]), `rows such as 2-1 are read from d66, not from ${roll}`);
  const ranges = keys.map((key) => (isPairs ? parsePair(key) : parseRange(key)) as Range);
  const dice = roll ?? (isPairs ? "d66" : impliedDie(ranges));
  if (dice === null)
    return needsDice("2d6", locate([]), "the dice cannot be told from these ranges", "add them, as in roll: 2d6");
  const faults = coverageProblems({ dice, ranges }, keys, locate, isModified);
  return faults.length > 0 ? fail(faults) : succeed({ dice, ranges });
}
