// Finds the rows of a table that the facts allow, without testing each row for each person: rows are looked up by the
// words and tags that bear on them. A row is known here by its index.
import { memoize, onceEach } from "../../base/memoize.ts";
import type { Condition, Facts } from "./facts.ts";
import type { Row, Table } from "./table.ts";

/** The rows that have something under `when`, and those that have it under `unless`. */
type Testers = Record<"when" | "unless", number[]>;

/** All of a table's conditions on one name. */
interface TestsOfName {
  /** The rows whose `when` lists only words, one of which must match. */
  readonly needing: number[];
  readonly byWord: Map<string, Testers>;
  readonly withRanges: Map<Condition, Testers>;
  /** The rows that `withRanges` shuts out, for each number that has come up. */
  readonly shutAt: Map<number, readonly number[]>;
}

interface RowIndex {
  readonly isReachable: readonly boolean[];
  readonly byName: Map<string, TestsOfName>;
  /** These compare two values, so no one answer settles them. */
  readonly comparisons: Map<Condition, Testers>;
  readonly byTag: Map<string, number[]>;
}

const noRows = (): number[] => [];
const noTesters = (): Testers => ({ when: [], unless: [] });
const noTests = (): TestsOfName => ({ needing: [], byWord: new Map(), withRanges: new Map(), shutAt: new Map() });

function addCondition({ byName, comparisons }: RowIndex, row: number, key: keyof Testers, condition: Condition): void {
  const { needing, byWord, withRanges } = memoize(byName, condition.name, noTests);
  if (condition.sameAs.length > 0) memoize(comparisons, condition, noTesters)[key].push(row);
  else if (condition.ranges.length > 0) memoize(withRanges, condition, noTesters)[key].push(row);
  else {
    if (key === "when") needing.push(row);
    for (const word of condition.words) memoize(byWord, word, noTesters)[key].push(row);
  }
}

const indexOf = onceEach(({ rows }: Table): RowIndex => {
  const isReachable = rows.map(({ weight }) => weight > 0);
  const made: RowIndex = { isReachable, byName: new Map(), comparisons: new Map(), byTag: new Map() };
  for (const { index, conditions, tags } of rows) {
    for (const condition of conditions.when) addCondition(made, index, "when", condition);
    for (const condition of conditions.unless) addCondition(made, index, "unless", condition);
    for (const tag of tags) memoize(made.byTag, tag, noRows).push(index);
  }
  return made;
});

function setAll(flags: boolean[], rows: readonly number[] | undefined, value: boolean): void {
  if (rows !== undefined) for (const row of rows) flags[row] = value;
}

function applyWords(isAllowed: boolean[], { needing, byWord }: TestsOfName, words: readonly string[]): void {
  const met: number[] = [];
  for (const word of words) {
    const testers = byWord.get(word);
    if (testers === undefined) continue;
    setAll(isAllowed, testers.unless, false);
    for (const row of testers.when) met.push(row);
  }
  const kept = met.filter((row) => isAllowed[row]);
  setAll(isAllowed, needing, false);
  setAll(isAllowed, kept, true);
}

function shutBy(conditions: ReadonlyMap<Condition, Testers>, facts: Facts): number[] {
  const shut: number[] = [];
  conditions.forEach(({ when, unless }, condition) => {
    const passes = facts.passes(condition);
    if (passes !== null) for (const row of passes ? unless : when) shut.push(row);
  });
  return shut;
}

/** For each row, whether the dice can reach it and `facts.allowRow` holds. */
export function allowedFlags(table: Table, facts: Facts): boolean[] {
  const { isReachable, byName, comparisons, byTag } = indexOf(table);
  const isAllowed = isReachable.slice();
  byName.forEach((tests, name) => {
    const answer = facts.answerTo(name);
    if (answer === null) return;
    if (tests.byWord.size + tests.needing.length > 0) applyWords(isAllowed, tests, answer.words);
    if (tests.withRanges.size === 0) return;
    const shut = (): number[] => shutBy(tests.withRanges, facts);
    setAll(isAllowed, Number.isNaN(answer.number) ? shut() : memoize(tests.shutAt, answer.number, shut), false);
  });
  setAll(isAllowed, shutBy(comparisons, facts), false);
  if (byTag.size > 0) for (const tag of facts.ruledOut) setAll(isAllowed, byTag.get(tag), false);
  return isAllowed;
}

export function allowedRows(table: Table, facts: Facts): Row[] {
  const isAllowed = allowedFlags(table, facts);
  return table.rows.filter((_, index) => isAllowed[index]);
}
