import { rollDigits } from "./digits.ts";

/** The totals from `low` to `high`. An end that is null is open: `12+`, `6 or less`. */
export interface Range {
  readonly low: number | null;
  readonly high: number | null;
}

const NUMBER = "([+-]?\\d{1,9})";
const BETWEEN = new RegExp(`^${NUMBER}(?: ?(?:-|to|\\.\\.) ?${NUMBER})?$`);
const UPWARD = new RegExp(`^(?:${NUMBER} ?(?:\\+|(?:or|and) (?:more|over|above|higher|up))|(?:>=|≥) ?${NUMBER})$`);
const DOWNWARD = new RegExp(`^(?:${NUMBER} ?(?:-|(?:or|and) (?:less|under|below|lower))|(?:<=|≤|up to) ?${NUMBER})$`);

/** Percentile dice show 100 as `00`. */
function total(digits: string): number {
  return /^00+$/.test(digits) ? 10 ** digits.length : Number(digits) + 0;
}

/** Reads `7`, `01-04`, `1–4`, `96-00`, `12+` or `6 or less`. Anything else, and a range that runs backwards, is null. */
export function parseRange(typed: string): Range | null {
  const plain = rollDigits(typed.trim()).toLowerCase().replace(/\s+/g, " ");
  const [, first, last] = BETWEEN.exec(plain) ?? [];
  if (first !== undefined) {
    if (last === undefined) return { low: total(first), high: total(first) };
    const high = total(last);
    // At the start of a range, as in `00-09`, the zeros can only mean zero.
    const low = Number(first) + 0;
    return low <= high ? { low, high } : null;
  }
  const upward = UPWARD.exec(plain);
  if (upward) return { low: total(upward[1] ?? upward[2] ?? ""), high: null };
  const downward = DOWNWARD.exec(plain);
  return downward ? { low: null, high: total(downward[1] ?? downward[2] ?? "") } : null;
}

const PAIR = "([1-6]) ?[-,/] ?([1-6])";
const PAIRS = new RegExp(`^${PAIR}(?: ?(?:-|to|\\.\\.) ?${PAIR})?$`);

/** A row of d66 that is written die by die: `2-1` is 21, and `2-1 to 2-3` is 21 to 23. */
export function parsePair(typed: string): Range | null {
  const [, tens, ones, lastTens = tens, lastOnes = ones] = PAIRS.exec(rollDigits(typed.trim()).toLowerCase()) ?? [];
  const [low, high] = [Number(`${tens}${ones}`), Number(`${lastTens}${lastOnes}`)];
  return low <= high ? { low, high } : null;
}

/** Whether a table's rows are written so. `1-2` could be either, but a whole d66 has rows such as `2-1` that are no range. */
export function arePairs(keys: readonly string[]): boolean {
  const pairs = keys.filter((key) => parsePair(key) !== null);
  const others = pairs.filter((key) => parseRange(key) === null);
  return pairs.length * 2 > keys.length && others.length >= 3 && pairs.some((key) => parsePair(key)?.low === 11);
}

/** Years are written as on a shop's sign, where `1850-` is 1850 and after. A roll of `6-` is 6 or less. */
export function parseYears(typed: string): Range | null {
  return parseRange(typed.replace(/^(\d{4})\s*[-–—]$/, "$1+").replace(/^[-–—]\s*(\d{4})$/, "$1 or less"));
}

/** No range is no limit, as when a record leaves out its `years`. */
export function inRange(range: Range | null, value: number): boolean {
  return range === null || (value >= (range.low ?? -Infinity) && value <= (range.high ?? Infinity));
}

/** The form that `parseRange` reads back. */
export function formatRange({ low, high }: Range): string {
  if (low === null) return `${high} or less`;
  if (high === null) return `${low}+`;
  return low === high ? String(low) : `${low}${low < 0 ? " to " : "-"}${high}`;
}

const MONTH =
  "(?:jan|feb|m[aä]r|a[pbv]r|ma[yi]|ju[nli]|a[uo][gû]|ago|sep|o[ck]t|nov|d[eéi][cz]|ene|f[ée]v|mrz)\\p{L}*\\.?";
const DATE = new RegExp(
  `^(?:\\d{1,2}[-. /]+${MONTH}(?:[-. /]+\\d{2,4})?|${MONTH}[-. /]+\\d{1,4}|\\d{1,4}([-./])\\d{1,2}\\1\\d{1,4}(?:[ T][\\d:]+)?)$`,
  "iu",
);

/** Whether this is what a spreadsheet makes of a range such as 1-4: `4-Jan`, `Jan-04`, `1/4/2024`. */
export function looksLikeDate(typed: string): boolean {
  return DATE.test(typed.trim());
}
