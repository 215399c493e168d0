// Applies the drafts of one kind to the records beneath them: new ids, `replaces`, `extends`, then validation.
import {
  describePlace,
  error,
  fail,
  type Place,
  type Problem,
  type Result,
  refuse,
  succeed,
} from "../../base/problem.ts";
import type { Entry } from "../catalog.ts";
import { MAX_NESTING } from "../limits.ts";
import { type Address, RecordIndex, type StoredRecord } from "../record-store.ts";
import { inheritCredit, type Kind } from "../schema/record.ts";
import { type MapTree, placeIn } from "../yaml/tree.ts";
import { aliasesOf, changesInPlace, fieldsOf, hidingWarning, type RecordDraft, validFields } from "./draft.ts";
import { mergeMaps } from "./merge.ts";

/** Whether an id belongs to a record that could not be read. That has been reported, so a reference to it is not. */
export type IsExcused = (id: string) => boolean;

/** One address, with the record beneath it and the drafts that replace or change that record. */
interface PendingRecord extends Address {
  readonly beneath: StoredRecord | null;
  aliases: readonly string[];
  start: RecordDraft | null;
  readonly changes: RecordDraft[];
}

/** A record with everything that it extends merged in. */
type Merged = Omit<Entry, "kind" | "fields"> & { readonly body: MapTree };

/** A broken record without the fields that are wrong, so that its references can be checked in the same run. */
interface PartialRecord {
  readonly entry: Entry;
  readonly body: MapTree;
}

export interface Stacked {
  readonly partial: readonly PartialRecord[];
  readonly records: readonly StoredRecord[];
  /** The valid records that the drafts made or changed. */
  readonly fresh: readonly Entry[];
  /** Whether a record beneath was changed or replaced. */
  readonly altered: boolean;
  readonly problems: readonly Problem[];
}

function applyDraft(base: Merged, draft: RecordDraft, kind: Kind): Merged {
  return {
    ...base,
    name: draft.head.name ?? base.name,
    tags: draft.head.tags ?? base.tags,
    credit: inheritCredit(base.credit, draft.head.credit),
    place: draft.place,
    body: mergeMaps(base.body, draft.body, kind.basisByPath),
  };
}

class Stack {
  readonly problems: Problem[] = [];
  readonly partial: PartialRecord[] = [];
  readonly pendingRecords: PendingRecord[];
  private readonly index: RecordIndex<PendingRecord>;
  private readonly merged = new Map<PendingRecord, Result<Merged>>();
  private readonly kind: Kind;
  private readonly isExcused: IsExcused;

  constructor(kind: Kind, beneath: readonly StoredRecord[], isExcused: IsExcused) {
    this.kind = kind;
    this.isExcused = isExcused;
    this.pendingRecords = beneath.map((stored) => {
      return { pack: stored.pack, id: stored.id, aliases: stored.aliases, beneath: stored, start: null, changes: [] };
    });
    this.index = new RecordIndex(this.pendingRecords);
  }

  add(draft: RecordDraft, id: string): void {
    const sharing = this.index.withId(id);
    const same = sharing.find((pending) => pending.pack === draft.pack);
    if (same?.start) {
      const message = `there are two ${this.kind.name} with the id "${id}": this one and the one at ${describePlace(same.start.place)}`;
      this.problems.push(error(draft.place, message, 'rename one, or give it an "id" of its own'));
      if (!draft.head.extends) this.problems.push(...fieldsOf(this.kind, id, draft.body, draft.place).problems);
    } else if (same) same.start = draft;
    else {
      const pending = { pack: draft.pack, id, aliases: aliasesOf(draft), beneath: null, start: draft, changes: [] };
      const hidden = draft.pack === null ? sharing[0] : undefined;
      if (hidden?.beneath?.entry)
        this.problems.push(hidingWarning(this.kind, draft, hidden, hidden.beneath.entry.place));
      this.pendingRecords.push(pending);
      this.index.add(pending);
    }
  }

  private target(draft: RecordDraft, key: "extends" | "replaces"): Result<PendingRecord> {
    const id = draft.head[key] ?? "";
    if (this.isExcused(id) && this.index.matches(id, draft.pack).length === 0) return fail([]);
    return this.index.find(id, draft.pack, this.kind, placeIn(draft.headTree, [key]));
  }

  replace(draft: RecordDraft): void {
    const found = this.target(draft, "replaces");
    this.problems.push(...found.problems);
    if (!found.ok) return;
    const pending = found.value;
    if (pending.start?.head.replaces) {
      const message = `"${pending.id}" is replaced twice: here and at ${describePlace(pending.start.place)}`;
      this.problems.push(error(draft.place, message, "keep one of them"));
      return;
    }
    pending.start = draft;
    const aliases = [draft.id ?? pending.id, ...aliasesOf(draft)].filter((id) => id !== pending.id);
    pending.aliases = [...new Set([...pending.aliases, ...aliases])];
    this.index.alias(pending, aliases);
  }

  change(draft: RecordDraft): void {
    const found = this.target(draft, "extends");
    if (found.ok) found.value.changes.push(draft);
    this.problems.push(...found.problems);
  }

  private asItWas({ beneath }: PendingRecord): Result<Merged> {
    return beneath?.entry ? succeed({ ...beneath.entry, body: beneath.tree() }) : fail(beneath?.problems ?? []);
  }

  private started(pending: PendingRecord, draft: RecordDraft, chain: readonly PendingRecord[]): Result<Merged> {
    const { head, pack, place, body } = draft;
    const id = head.id ?? pending.id;
    const credit = inheritCredit(draft.credit, head.credit);
    if (head.extends === null) {
      const name = head.name ?? pending.beneath?.entry?.name ?? id;
      return succeed({ id, pack, name, tags: head.tags ?? [], credit, place, body });
    }
    const found = this.target(draft, "extends");
    if (!found.ok) return found;
    const at = placeIn(draft.headTree, ["extends"]);
    const base =
      found.value === pending && pending.beneath
        ? this.asItWas(pending)
        : this.merge(found.value, [...chain, pending], at);
    if (!base.ok) return base;
    return succeed({ ...applyDraft(base.value, draft, this.kind), id, pack, credit: credit ?? base.value.credit });
  }

  private merge(pending: PendingRecord, chain: readonly PendingRecord[], at: Place | null): Result<Merged> {
    if (chain.includes(pending)) {
      const cycle = [...chain.slice(chain.indexOf(pending)), pending].map(({ id }) => id).join(" → ");
      return refuse(at, `these ${this.kind.name} extend each other in a ring: ${cycle}`, 'remove one "extends"');
    }
    if (chain.length > MAX_NESTING) {
      return refuse(at, `"extends" is nested more than ${MAX_NESTING} deep`, "extend the first record directly");
    }
    const known = this.merged.get(pending);
    if (known) return known;
    const start = pending.start ? this.started(pending, pending.start, chain) : this.asItWas(pending);
    const apply = (base: Merged, draft: RecordDraft): Merged => applyDraft(base, draft, this.kind);
    const merged = start.ok ? succeed(pending.changes.reduce(apply, start.value)) : start;
    this.merged.set(pending, merged);
    return merged;
  }

  /** A record beneath is kept when a change to it is wrong, so that what depends on it can still be checked. */
  finish(pending: PendingRecord): StoredRecord {
    if (pending.beneath && !pending.start && pending.changes.length === 0) return pending.beneath;
    const address = { pack: pending.pack, id: pending.id, aliases: pending.aliases };
    const merged = this.merge(pending, [], null);
    const fields = merged.ok ? fieldsOf(this.kind, pending.id, merged.value.body, merged.value.place) : merged;
    this.problems.push(...fields.problems);
    if (merged.ok) {
      const { id, pack, name, tags, credit, place, body } = merged.value;
      const valid = fields.ok ? fields.value : validFields(this.kind, pending.id, body);
      const extended = pack !== null && pending.changes.some((change) => change.pack === null) && { isExtended: true };
      const entry = { kind: this.kind.name, id, pack, ...extended, name, tags, credit, place, fields: valid } as Entry;
      const typedId = pending.start?.typedId;
      if (typedId !== undefined && fields.ok) Object.assign(fields.value as object, { id: typedId });
      if (fields.ok) return { entry, tree: () => body, ...address };
      if (valid !== undefined) this.partial.push({ entry, body });
    }
    if (pending.beneath) return { ...pending.beneath, ...address };
    const { body } = pending.start as RecordDraft;
    return { entry: null, problems: fields.problems, tree: () => body, ...address };
  }
}

export function stack(
  kind: Kind,
  beneath: readonly StoredRecord[],
  drafts: readonly RecordDraft[],
  isExcused: IsExcused,
): Stacked {
  const stacking = new Stack(kind, beneath, isExcused);
  const [replacing, changing]: [RecordDraft[], RecordDraft[]] = [[], []];
  for (const draft of drafts) {
    stacking.problems.push(...draft.problems);
    if (draft.head.replaces !== null) replacing.push(draft);
    else if (changesInPlace(draft)) changing.push(draft);
    else if (draft.id !== null) stacking.add(draft, draft.id);
    else if (!("byId" in kind.schema) || draft.problems.length === 0) {
      stacking.problems.push(...fieldsOf(kind, "", draft.body, draft.place).problems);
    }
  }
  for (const draft of replacing) stacking.replace(draft);
  for (const draft of changing) stacking.change(draft);
  const records = stacking.pendingRecords.map((pending) => stacking.finish(pending));
  const isFresh = (stored: StoredRecord, index: number): boolean =>
    stored.entry !== null && stored.entry !== beneath[index]?.entry;
  return {
    records,
    partial: stacking.partial,
    fresh: records.filter(isFresh).flatMap((stored) => stored.entry ?? []),
    altered: records.slice(0, beneath.length).some(isFresh),
    problems: stacking.problems,
  };
}
