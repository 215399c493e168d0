// Stores records and finds them by id. It imports no schema and no parser, so that small commands start quickly.
import { memoize, once } from "../base/memoize.ts";
import { coded, fail, type Place, type Problem, type Result, refuse, succeed } from "../base/problem.ts";
import { didYouMean, listed, suggestionsFor } from "../base/suggest.ts";
import type { Catalog, Entry, FieldsOf } from "./catalog.ts";
import { slug } from "./slug.ts";
import { type MapTree, placeIn } from "./yaml/tree.ts";

/** Where references find a record. One that replaces another takes over its address. */
export interface Address {
  readonly pack: string | null;
  readonly id: string;
  /** The other ids that it answers to: its name's, and those of the records that it replaced. */
  readonly aliases: readonly string[];
}

export interface StoredRecord extends Address {
  /** Null if the record is too broken to use; `problems` then says why. */
  readonly entry: Entry | null;
  readonly problems?: readonly Problem[];
  /** The record's own fields as they were written. */
  tree(): MapTree;
}

/** The records of one kind. `records` may read them from disk when it is first called. */
export interface RecordStore {
  readonly name: string;
  readonly singular: string;
  /** The kind is one that the project declares. */
  readonly isOwn?: boolean;
  records(): readonly StoredRecord[];
}

export function fullId({ pack, id }: Address): string {
  return pack === null ? id : `${pack}/${id}`;
}

/** Finds addresses by id, `pack/id` or name. */
export class RecordIndex<A extends Address> {
  private readonly byId = new Map<string, A[]>();
  private readonly byAlias = new Map<string, A[]>();
  private readonly addresses: A[] = [];

  constructor(addresses: readonly A[]) {
    for (const address of addresses) this.add(address);
  }

  add(address: A): void {
    this.addresses.push(address);
    this.byId.set(address.id, this.withId(address.id).concat(address));
    this.alias(address, address.aliases);
  }

  alias(address: A, aliases: readonly string[]): void {
    for (const alias of aliases) {
      const sharing = memoize(this.byAlias, alias, (): A[] => []);
      if (!sharing.includes(address)) sharing.push(address);
    }
  }

  withId(id: string): readonly A[] {
    return this.byId.get(id) ?? [];
  }

  /** The best matches as seen from `pack`: its own, then the bundled packs', then the project's. */
  matches(typed: string, pack: string | null): readonly A[] {
    const slash = typed.indexOf("/");
    if (slash > 0) {
      const [named, id] = [slug(typed.slice(0, slash)), slug(typed.slice(slash + 1))];
      for (const table of [this.byId, this.byAlias]) {
        const found = table.get(id)?.filter((address) => address.pack === named) ?? [];
        if (found.length > 0) return found;
      }
    }
    const id = this.byId.has(typed) ? typed : slug(typed);
    const found = this.byId.get(id) ?? this.byAlias.get(id) ?? [];
    if (found.length < 2) return found;
    const own = found.filter((address) => address.pack === pack);
    const bundled = found.filter((address) => address.pack !== null);
    return [own, bundled].find((some) => some.length > 0) ?? found;
  }

  find(typed: string, pack: string | null, store: Omit<RecordStore, "records">, at: Place | null): Result<A> {
    const found = this.matches(typed, pack);
    if (found[0] && found.length === 1) return succeed(found[0]);
    if (found.length > 1) {
      const choices = listed(found.slice(0, 8).map((address) => `"${fullId(address)}"`));
      return refuse(at, `more than one ${store.singular} is called "${typed}"`, `write ${choices}`);
    }
    const ids = this.addresses.map((address) => (typed.includes("/") ? fullId(address) : address.id));
    const otherwise = ids.length > 12 ? `"sourcebook list ${store.name}" shows them all` : undefined;
    const wanted = typed.split("/").map(slug).join("/");
    const likely = suggestionsFor(wanted, ids).length;
    return coded(
      likely === 1 ? "misspelt-record" : "unknown-record",
      refuse(at, `there is no ${store.singular} "${typed}"`, didYouMean(wanted, ids, otherwise)),
      otherwise && likely === 0 ? { unlistedKind: store.name } : undefined,
    );
  }
}

function opened(records: readonly StoredRecord[]) {
  const storedOf = new Map<unknown, StoredRecord>(records.map((stored) => [stored.entry, stored]));
  const entries: readonly Entry[] = records.map(({ entry }) => entry).filter((entry) => entry !== null);
  return { index: new RecordIndex(records), entries, storedOf };
}

/** Of two stores with one name, the later is found by it. */
export function catalogFrom(stores: readonly RecordStore[]): Catalog {
  const all = stores.map((store) => ({ store, open: once(() => opened(store.records())) }));
  const ownFirst = all.toSorted((a, b) => Number(b.store.isOwn ?? false) - Number(a.store.isOwn ?? false));
  const isShared = new Set(stores.map(({ name }) => name)).size < stores.length;
  const builtIn = isShared ? catalogOf(ownFirst, null) : null;
  return catalogOf(all, builtIn);
}

function catalogOf(
  stores: readonly { store: RecordStore; open(): ReturnType<typeof opened> }[],
  builtIn: Catalog | null,
): Catalog {
  const byKind = new Map(stores.map((one) => [one.store.name, one]));
  const kinds = [...byKind.keys()];
  const storedOf = (entry: Entry<unknown>): StoredRecord | undefined => {
    for (const { store, open } of stores) {
      const stored = store.name === entry.kind && open().storedOf.get(entry);
      if (stored) return stored;
    }
    return undefined;
  };
  return {
    kinds,
    get builtIn() {
      return builtIn ?? this;
    },
    all: <K extends string>(kind: K) => (byKind.get(kind)?.open().entries ?? []) as readonly Entry<FieldsOf<K>>[],
    find<K extends string>(kind: K, id: string, from?: Entry<unknown> | null, at?: Place | null) {
      const place = at ?? from?.place ?? null;
      const known = byKind.get(kind);
      if (!known) return refuse(place, `"${kind}" is not a kind of record`, didYouMean(kind, kinds));
      const found = known.open().index.find(id, from?.pack ?? null, known.store, place);
      if (!found.ok) return found;
      const { entry, problems = [] } = found.value;
      return entry ? succeed(entry as Entry<FieldsOf<K>>) : fail(problems);
    },
    singularOf: (kind) => byKind.get(kind)?.store.singular ?? kind,
    idOf(entry) {
      const stored = storedOf(entry);
      const found = byKind.get(entry.kind)?.open().index.matches(entry.id, null) ?? [];
      return !stored || (found.length === 1 && found[0] === stored) ? entry.id : fullId(stored);
    },
    replacedPack: (entry) => (entry.pack === null ? (storedOf(entry)?.pack ?? null) : null),
    written: (entry) => storedOf(entry)?.tree() ?? { type: "map", place: entry.place, pairs: [] },
    locate(entry, path) {
      const stored = path.length === 0 ? undefined : storedOf(entry);
      if (!stored) return entry.place;
      const tree = stored.tree();
      const place = placeIn(tree, path);
      return place === tree.place ? entry.place : place;
    },
  };
}
