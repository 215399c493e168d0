// Loads one layer of content over what is beneath it: the bundled packs over nothing, a project over them.
import {
  distinct,
  error,
  fail,
  hasErrors,
  type Problem,
  type Result,
  refuse,
  settle,
  withHint,
} from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import { type Credit, type Entry, RESERVED_NAMES } from "../catalog.ts";
import { catalogFrom, type RecordStore, type StoredRecord } from "../record-store.ts";
import { KINDS, type OwnKind, ownKind, singularOf } from "../schema/own-kinds.ts";
import type { Kind } from "../schema/record.ts";
import { keyForm, slug } from "../slug.ts";
import { placeIn } from "../yaml/tree.ts";
import { crossCheck, type LayeredKind, tidyReferences } from "./cross-check.ts";
import { draftOf, type RecordDraft, withNames } from "./draft.ts";
import { type ContentFile, type FileSection, sectionsOf } from "./sections.ts";
import { type Stacked, stack } from "./stack.ts";

export interface ContentLayer {
  /** The built-in kinds. */
  readonly kinds: readonly Kind[];
  readonly beneath: readonly RecordStore[];
  readonly files: readonly ContentFile[];
  /** The credit of files that have none from a pack. */
  readonly credit: Credit | null;
  readonly checkSize?: CheckSize;
}

/**
 * Refuses a kind of the project's own for its number of records, before time is spent on validating them. `count`
 * leaves out those that give their own `copies`, and `earlier` has the layer's records of the built-in kinds.
 */
export type CheckSize = (kind: string, count: number, earlier: readonly Entry[]) => readonly Problem[];

export interface Loaded {
  readonly stores: readonly RecordStore[];
  /** The records that this layer made or changed. */
  readonly fresh: readonly Entry[];
}

type KindName = Pick<Kind, "name" | "singular">;

export function kindOf<K extends KindName>(section: FileSection, kinds: readonly K[]): K | undefined {
  for (const form of section.names.map(keyForm)) {
    const kind = kinds.find(({ name }) => keyForm(name) === form) ?? kinds.find((k) => keyForm(k.singular) === form);
    if (kind) return kind;
  }
  return undefined;
}

function unknownKind({ names: [name = ""], implied, place }: FileSection, kinds: readonly KindName[]): Problem {
  const known = kinds.map((kind) => kind.name);
  if (!implied) return error(place, `"${name}" is not a kind of record`, didYouMean(name, [...known, "credit"]));
  const otherwise = `name the file or its folder after a kind: ${known.join(", ")}`;
  return error(place, "nothing says what kind of record this file holds", didYouMean(name, known, otherwise));
}

/** The records that `sections` give for a kind. `onUnread` is told of each section that cannot be read. */
function draftsIn(
  sections: readonly FileSection[],
  kind: Kind,
  problems: Problem[][],
  onUnread: (section: FileSection) => void,
): RecordDraft[] {
  return sections.flatMap((section) => {
    const records = section.records(kind);
    if (!records.ok) onUnread(section);
    const origin = { pack: section.source.pack, credit: section.credit };
    const read = (records.ok ? records.value : []).flatMap((tree) => draftOf(tree, kind, origin) ?? []);
    problems.push([...records.problems, ...read.filter((draft) => "message" in draft)]);
    return read.filter((draft) => "head" in draft);
  });
}

/** Every kind in the order in which they claim a name: a project's own comes before any built in since format 1. */
function byClaim(builtIn: readonly Kind[], own: readonly KindName[]): KindName[] {
  const reserved = builtIn.filter(({ name }) => RESERVED_NAMES.includes(name));
  return [...reserved, ...own, ...builtIn.filter((kind) => !reserved.includes(kind))];
}

/** The kinds that `kinds` records declare. A broken one is still a name that files may use. */
function declaredKinds(records: readonly StoredRecord[], builtIn: readonly Kind[]) {
  const declared = records.map((stored) => ({ stored, entry: stored.entry as Entry<OwnKind> | null }));
  const named = declared.map(({ stored, entry }) => ({
    name: stored.id,
    singular: entry ? singularOf(entry) : stored.id,
  }));
  const kinds = declared.flatMap(({ stored, entry }) => {
    if (entry === null) return [];
    if (
      entry.id === "credit" ||
      builtIn.some(({ name }) => RESERVED_NAMES.includes(name) && keyForm(name) === keyForm(entry.id))
    )
      return [refuse(entry.place, `"${entry.id}" is built in`, "give your kind another name")];
    return [ownKind(entry, byClaim(builtIn, named), (path, part) => placeIn(stored.tree(), path, part))];
  });
  const usable = kinds.flatMap((kind) => (kind.ok ? [kind.value] : []));
  return { usable, named, problems: kinds.flatMap((kind) => kind.problems) };
}

/** The first error on each tab of a workbook says how to have that tab left out, since it may hold totals or notes. */
function withTabHints(problems: readonly Problem[], sections: readonly FileSection[]): Problem[] {
  const tabs = new Map(sections.flatMap(({ place, tab }) => (tab === undefined ? [] : [[place.file, tab]])));
  return problems.map((problem) => {
    const tab = problem.severity === "error" ? tabs.get(problem.file ?? "") : undefined;
    if (tab === undefined) return problem;
    tabs.delete(problem.file ?? "");
    return withHint(problem, `${problem.hint}; or, if this tab holds no records, name it "# ${tab}"`);
  });
}

function inFileOrder(problems: readonly Problem[]): Problem[] {
  const byFile = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return distinct(problems).sort(
    (a, b) => byFile(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
  );
}

export function loadLayer(layer: ContentLayer): Result<Loaded> {
  const { sections, ...found } = sectionsOf(layer.files, layer.credit);
  const problems = [found.problems];
  /** The ids of records that could not be read. A reference to one is not reported as well. */
  const unread = new Set(found.unread);
  const mayBeUnread = (id: string): boolean => unread.has(slug(id));
  const markUnread = (section: FileSection): void => {
    for (const id of section.ids()) unread.add(id);
  };
  const builtIn = [...layer.kinds, KINDS];
  const storeBeneath = (kind: Kind): RecordStore | undefined =>
    layer.beneath.find(({ name, isOwn = false }) => name === kind.name && isOwn !== builtIn.includes(kind));
  const recordsBeneath = (kind: Kind): readonly StoredRecord[] => storeBeneath(kind)?.records() ?? [];

  let earlier: readonly Entry[] = [];
  const tooMany: Problem[] = [];

  /** Null if this layer has no records of the kind. */
  function stackKind(kind: Kind, kinds: readonly KindName[]): Stacked | null {
    const own = sections.filter((section) => kindOf(section, kinds)?.name === kind.name);
    const drafts = draftsIn(own, kind, problems, markUnread);
    if (drafts.length === 0) return null;
    const single = (): number =>
      drafts.filter(({ body }) => !body.pairs.some(({ key }) => /^copies$/i.test(key))).length;
    tooMany.push(...((kind.ownFields && layer.checkSize?.(kind.name, single(), earlier)) ?? []));
    if (tooMany.length > 0) return null;
    const stacked = stack(kind, recordsBeneath(kind), kind.ownFields ? withNames(drafts, kind) : drafts, mayBeUnread);
    problems.push([...stacked.problems]);
    if (!kind.ownFields) earlier = earlier.concat(stacked.fresh);
    return stacked;
  }

  const declared = stackKind(KINDS, builtIn);
  const own = declaredKinds(declared?.records ?? recordsBeneath(KINDS), builtIn);
  const names = byClaim(builtIn, own.named);
  const unknown = sections.filter((section) => !kindOf(section, names));
  const unexcused = unknown.filter(({ names: [name = ""] }) => !mayBeUnread(name));
  problems.push([...own.problems, ...unexcused.map((section) => unknownKind(section, names))]);
  unknown.forEach(markUnread);
  const layered = [...builtIn, ...own.usable].map((kind): LayeredKind => {
    const { name, singular } = kind;
    const isOwn = !builtIn.includes(kind);
    const hasLostName = !isOwn && names.find((other) => other.name === name) !== kind;
    const stacked = kind === KINDS ? declared : hasLostName ? null : stackKind(kind, names);
    const beneath = storeBeneath(kind);
    const store = !stacked && beneath ? beneath : { name, singular, isOwn, records: () => stacked?.records ?? [] };
    return { kind, store, stacked, beneath: stacked && beneath ? beneath.records() : [] };
  });
  if (tooMany.length > 0) return fail(tooMany);
  const stores = layered.map(({ store }) => store);
  const catalog = catalogFrom(stores);
  // A project's own templates print a reference as it was typed.
  for (const { kind, stacked } of layered.slice(0, builtIn.length)) {
    for (const entry of stacked?.fresh ?? []) tidyReferences(kind, entry, catalog.builtIn);
  }
  // Checks may count on the bundled records, so they cannot run while those are themselves broken.
  if (layer.beneath.length > 0 || !hasErrors(problems.flat())) {
    problems.push(crossCheck(layered, catalog, mayBeUnread));
  }
  const fresh = layered.flatMap(({ stacked }) => stacked?.fresh ?? []);
  return settle({ stores, fresh }, withTabHints(inFileOrder(problems.flat()), sections));
}
