// The checks that need the whole catalog: that references hold, and then each kind's own.

import { type Place, type Problem, withHint } from "../../base/problem.ts";
import { type Catalog, type Entry, type Path, RESERVED_NAMES } from "../catalog.ts";
import { MAX_NESTING } from "../limits.ts";
import { catalogFrom, type RecordStore, type StoredRecord } from "../record-store.ts";
import type { Kind } from "../schema/record.ts";
import { type MapTree, placeIn } from "../yaml/tree.ts";
import type { IsExcused, Stacked } from "./stack.ts";

/** One kind with a layer applied. `stacked` is null if the layer had none of its records. */
export interface LayeredKind {
  readonly kind: Kind;
  readonly store: RecordStore;
  readonly beneath: readonly StoredRecord[];
  readonly stacked: Stacked | null;
}

/** Rewrites `category: Revolver` as `revolver`, so that every way to name a record gives the same fields. */
export function tidyReferences(kind: Kind, entry: Entry, catalog: Catalog): void {
  type Holder = Record<string | number, unknown> | undefined;
  for (const { kind: target, id, path } of kind.references?.(entry.fields) ?? []) {
    const found = catalog.find(target, id, entry);
    if (!found.ok || found.value.id === id || id.includes("/")) continue;
    const again = catalog.find(target, found.value.id, entry);
    const holder = path.slice(0, -1).reduce<Holder>((value, step) => value?.[step] as Holder, entry.fields);
    const key = path.at(-1) ?? "";
    if (again.ok && again.value === found.value && holder?.[key] === id) holder[key] = found.value.id;
  }
}

/** A record beneath can only have been broken by a change of the user's, so the hint points there. */
const CHANGE_HINT = 'this held until one of your "extends" or "replaces": undo that, or change this record too';

/** For each record whose references fail, why they do. */
type Dangling = Map<Entry | null, readonly Problem[]>;

/** The catalog with each dangling record replaced by the one beneath it, or else taken out. */
function withoutDangling(layered: readonly LayeredKind[], dangling: Dangling): Catalog {
  const stores = layered.map(({ store, beneath }): RecordStore => {
    const withdrawn = (stored: StoredRecord, index: number): StoredRecord => {
      const problems = dangling.get(stored.entry);
      return problems ? { ...stored, entry: null, problems, ...beneath[index], aliases: stored.aliases } : stored;
    };
    return { ...store, records: () => store.records().map(withdrawn) };
  });
  return catalogFrom(stores);
}

export function crossCheck(layered: readonly LayeredKind[], whole: Catalog, isExcused: IsExcused): Problem[] {
  const dangling: Dangling = new Map();
  let sound = whole;
  // To a kind that was built in since format 1, a name always means a built-in kind.
  const newer = layered.filter(({ kind, store }) => !store.isOwn && !RESERVED_NAMES.includes(kind.name));
  const seenBy = (kind: Kind): Catalog => (newer.some((one) => one.kind === kind) ? sound.builtIn : sound);
  const referencesHold = (kind: Kind, entry: Entry, body?: MapTree): boolean => {
    if (dangling.has(entry)) return false;
    const catalog = seenBy(kind);
    const failing = (kind.references?.(entry.fields) ?? []).filter(({ kind, id }) => !catalog.find(kind, id, entry).ok);
    if (failing.length === 0) return true;
    const locate = (path: Path): Place => (body ? placeIn(body, path) : catalog.locate(entry, path));
    const problems = failing
      .filter(({ kind, id }) => catalog.kinds.includes(kind) && !isExcused(id))
      .flatMap(({ kind, id, path }) => catalog.find(kind, id, entry, locate(path)).problems);
    dangling.set(entry, problems);
    return false;
  };
  for (const { kind, stacked } of layered) {
    for (const { entry, body } of stacked?.partial ?? []) referencesHold(kind, entry, body);
  }
  // No check may meet a record whose references fail, and taking one out may leave others dangling.
  for (let round = 0; round < MAX_NESTING; round++) {
    const before = dangling.size;
    for (const { kind, stacked } of layered) for (const entry of stacked?.fresh ?? []) referencesHold(kind, entry);
    if (dangling.size === before) break;
    sound = withoutDangling(layered, dangling);
  }
  // A change to a record beneath may break any other.
  const altered = layered.some(({ stacked }) => stacked?.altered);
  const checked = layered.flatMap(({ kind, stacked }) => {
    const [fresh, catalog] = [new Set(stacked?.fresh), seenBy(kind)];
    return [...(altered ? catalog.all(kind.name) : fresh)].flatMap((entry) => {
      const problems = kind.check && referencesHold(kind, entry) ? kind.check(entry, catalog) : [];
      return fresh.has(entry) ? problems : problems.map((problem) => withHint(problem, CHANGE_HINT));
    });
  });
  return [...dangling.values(), checked].flat();
}
