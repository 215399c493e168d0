import { memoize } from "../../base/memoize.ts";
import type { Row, Table } from "./table.ts";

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

/**
 * How often each thing has been dealt, so that the least used come up first. A row's key is its text. The finished texts
 * of a generator's step are counted apart from rows, in a `group` of the step's name.
 */
export class UsageCounts {
  /** Where the count of each key is, by group. */
  private readonly places = new Map<string, Map<string, number>>();
  /** The same by row, which spares looking up hundreds of long texts for each roll. */
  private readonly placesOfRows = new Map<Table, number[]>();
  private counts: number[] = [];
  private readonly marks: number[] = [];

  private placeOf(key: string, group = ""): number {
    const places = memoize(this.places, group, () => new Map<string, number>());
    return memoize(places, key, () => this.counts.push(0) - 1);
  }

  private countAt(place: number | undefined): number {
    return place === undefined ? 0 : (this.counts[place] as number);
  }

  uses(key: string, group = ""): number {
    return this.countAt(this.places.get(group)?.get(key));
  }

  mark(key: string, group = ""): void {
    const place = this.placeOf(key, group);
    this.counts[place] = this.countAt(place) + 1;
    this.marks.push(place);
  }

  /** Makes all the uses so far count for less than one later use, so that they only break ties. */
  discount(): void {
    this.counts = this.counts.map((uses) => uses / 2 ** 24);
  }

  /** A function that takes back every mark made after this call. */
  checkpoint(): () => void {
    const kept = this.marks.length;
    return () => {
      for (const place of this.marks.splice(kept)) this.counts[place] = this.countAt(place) - 1;
    };
  }

  leastUsed<T extends { readonly key: string }>(choices: readonly T[], group = ""): T[] {
    const places = this.places.get(group);
    return leastBy(choices, (index) => this.countAt(places?.get((choices[index] as T).key)));
  }

  leastUsedRows(table: Table, isAllowed: readonly boolean[]): Row[] {
    const places = memoize(this.placesOfRows, table, () => table.rows.map(({ fields }) => this.placeOf(fields.result)));
    return leastBy(table.rows, (index) => (isAllowed[index] ? this.countAt(places[index]) : null));
  }
}
