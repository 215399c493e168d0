import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** A seeded stream of random numbers. */
export interface Random {
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  /** One of `items`, which must not be empty. */
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
  /** A stream of its own for an item or a step. It depends on the labels alone, not on what was drawn here. */
  fork(...labels: readonly (string | number)[]): Random;
}

function mixed(state: number, code: number): number {
  const product = Math.imul(state ^ code, 0x01000193);
  return product ^ (product >>> 15);
}

function avalanched(state: number): number {
  const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function salted(salt: number): number {
  return 0x811c9dc5 ^ Math.imul(salt, 0x9e3779b9);
}

/** Four FNV-1a hashes with a final avalanche, so that seeds 1, 2 and 3 start far apart. */
function stateOf(seed: string): number[] {
  let a = salted(1);
  let b = salted(2);
  let c = salted(3);
  let d = salted(4);
  for (let index = 0; index < seed.length; index++) {
    const code = seed.charCodeAt(index);
    a = mixed(a, code);
    b = mixed(b, code);
    c = mixed(c, code);
    d = mixed(d, code);
  }
  return [avalanched(a), avalanched(b), avalanched(c), avalanched(d)];
}

/** Notes whether any stream that derives from a seed is drawn from. */
export interface RollWatch {
  readonly seed: string;
  rolled: boolean;
}

/** The outermost first. */
let watching: readonly RollWatch[] = [];

/** `work` must be synchronous, so that no other work is taken for its own. */
export function watchingRolls<T>(watch: RollWatch, work: () => T): T {
  const outer = watching;
  watching = [...outer, watch];
  try {
    return work();
  } finally {
    watching = outer;
  }
}

class Stream implements Random {
  private readonly seed: string;
  /** Made at the first draw, since many streams are only forked. */
  private generator: RandomGenerator | null = null;

  constructor(seed: string) {
    this.seed = seed;
  }

  between(low: number, high: number): number {
    if (this.generator === null) {
      const { seed } = this;
      for (const watch of watching) watch.rolled ||= seed.startsWith(watch.seed);
      this.generator = xoroshiro128plusFromState(stateOf(seed));
    }
    return uniformInt(this.generator, low, high);
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error("pick needs at least one item");
    return items[this.between(0, items.length - 1)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const deck = [...items];
    for (let last = deck.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [deck[last], deck[other]] = [deck[other] as T, deck[last] as T];
    }
    return deck;
  }

  fork(...labels: readonly (string | number)[]): Random {
    let { seed } = this;
    for (const label of labels) seed += `\u0000${label}`;
    return new Stream(seed);
  }
}

export function seeded(seed: string): Random {
  return new Stream(seed);
}

/** A seed for a run that was given none: short enough to copy from a page's margin. */
export function freshSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}
