import { memoize } from "../../base/memoize.ts";
import type { Row, Table } from "./table.ts";

interface Count {
  uses: number;
}

/** `usesAt` is null for a choice that cannot be had. */
function leastBy<T>(choices: readonly T[], usesAt: (index: number) => number | null): T[] {
  let fewest = Infinity;
  let least: T[] = [];
  for (let index = 0; index < choices.length; index++) {
    const uses = usesAt(index);
    if (uses === null || uses > fewest) continue;
    if (uses < fewest) least = [];
    fewest = uses;
    least.push(choices[index] as T);
  }
  return least;
}

/** How often each row has been dealt, so that the least used come up first. A row's key is its text. */
export class UsageCounts {
  private readonly counts = new Map<string, Count>();
  /** The same counts by row, which spares looking up hundreds of long texts for each roll. */
  private readonly countsOfRows = new Map<Table, Count[]>();
  private readonly marks: Count[] = [];

  private countOf(key: string): Count {
    return memoize(this.counts, key, () => ({ uses: 0 }));
  }

  uses(key: string): number {
    return this.counts.get(key)?.uses ?? 0;
  }

  mark(key: string): void {
    const count = this.countOf(key);
    count.uses++;
    this.marks.push(count);
  }

  /** Makes all the uses so far count for less than one later use, so that they only break ties. */
  discount(): void {
    for (const count of this.counts.values()) count.uses /= 2 ** 24;
  }

  /** A function that takes back every mark made after this call. */
  checkpoint(): () => void {
    const kept = this.marks.length;
    return () => {
      for (const count of this.marks.splice(kept)) count.uses--;
    };
  }

  leastUsed<T extends { readonly key: string }>(choices: readonly T[]): T[] {
    return leastBy(choices, (index) => this.uses((choices[index] as T).key));
  }

  leastUsedRows(table: Table, isAllowed: readonly boolean[]): Row[] {
    const counts = memoize(this.countsOfRows, table, () => table.rows.map(({ fields }) => this.countOf(fields.result)));
    return leastBy(table.rows, (index) => (isAllowed[index] ? (counts[index] as Count).uses : null));
  }
}
