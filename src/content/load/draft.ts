import type * as z from "zod";
import { memoize } from "../../base/memoize.ts";
import { describePlace, error, type Place, type Problem, type Result, refuse, warning } from "../../base/problem.ts";
import { closest, didYouMean } from "../../base/suggest.ts";
import { capitalised } from "../../base/words.ts";
import type { Credit } from "../catalog.ts";
import { type Address, fullId } from "../record-store.ts";
import { HEAD_KEYS, type Head, headSchema, type Kind } from "../schema/record.ts";
import { validate, validateTree } from "../schema/validate.ts";
import { keyMatcher, slug } from "../slug.ts";
import { isBlank, type MapTree, pairOf, placeIn, plainOf, type Tree } from "../yaml/tree.ts";

/** A record as one file has it, before anything that it extends is known. */
export interface RecordDraft {
  readonly pack: string | null;
  /** The credit of its file. */
  readonly credit: Credit | null;
  readonly head: Head;
  /** Its id or its name's slug, if it has either. */
  readonly id: string | null;
  readonly place: Place;
  readonly headTree: MapTree;
  /** The fields that belong to its kind. */
  readonly body: MapTree;
  /** For a record with no name: what was typed as its id, which is then what its card prints. */
  readonly typedId?: string | null;
  /** What is wrong with its head. */
  readonly problems: readonly Problem[];
}

const headKey = keyMatcher(HEAD_KEYS);
const knownKeys = new Map<string, boolean>();
const LABELS = ["name", "id", "extends", "replaces"] as const;
const NO_HEAD: Head = { id: null, name: null, tags: null, credit: null, extends: null, replaces: null };

const inHead = (key: string): boolean => memoize(knownKeys, key, () => headKey(key) !== undefined);

/** The id and name of a record whose other head fields are wrong, so that references to it still hold. */
function namesOnly(headTree: MapTree, singular: string): Head {
  const pairs = headTree.pairs.filter(({ key }) => /^(id|name|extends|replaces)$/.test(headKey(key) ?? ""));
  const named = validateTree(headSchema, { ...headTree, pairs }, singular);
  return named.ok ? named.value : NO_HEAD;
}

function namingProblems(head: Head, body: MapTree, place: Place, singular: string): Problem[] {
  if (head.name !== null) {
    return [error(place, `no id can be made from the name "${head.name}"`, 'give it an "id" of letters and digits')];
  }
  // A misspelt "name" is reported with the other unknown fields.
  if (body.pairs.some(({ key }) => closest(key, ["name"]) !== null && key.length > 3)) return [];
  const problem = error(place, `this ${singular} has no name`, 'add "name:" and its name');
  return [{ ...problem, code: "missing-field", values: { field: "name" } }];
}

type DraftOrigin = Pick<RecordDraft, "pack" | "credit">;

export function draftOf(
  tree: Tree,
  { singular, ownFields }: Kind,
  { pack, credit }: DraftOrigin,
): RecordDraft | Problem | null {
  if (isBlank(tree)) return null;
  if (tree.type !== "map") {
    const name = tree.type === "text" ? tree.text?.split("\n")[0]?.replace(/^name:/i, "") : "…";
    return error(tree.place, `each ${singular} must be a map of fields`, `write: - name: ${name}`);
  }
  const headTree = { type: tree.type, place: tree.place, pairs: tree.pairs.filter(({ key }) => inHead(key)) };
  const body = { type: tree.type, place: tree.place, pairs: tree.pairs.filter(({ key }) => !inHead(key)) };
  const validated = validateTree(headSchema, headTree, singular);
  const head = validated.ok ? validated.value : namesOnly(headTree, singular);
  const label = LABELS.find((key) => head[key] !== null);
  const place = placeIn(headTree, label ? [label] : []);
  const id = head.id ?? (slug(head.name ?? "") || null);
  const isNamed =
    id !== null || (ownFields !== undefined && head.name === null) || head.extends !== null || head.replaces !== null;
  const problems = validated.ok ? (isNamed ? [] : namingProblems(head, body, place, singular)) : validated.problems;
  return { pack, credit, head, id, place, headTree, body, problems };
}

/** The records of a project's own kind that have no name are numbered, and called by their id as typed if they have one. */
export function withNames(drafts: readonly RecordDraft[], { singular }: Kind): RecordDraft[] {
  const reserved = new Set(drafts.map(({ id }) => id));
  const given = new Set<string>();
  return drafts.map((draft, index) => {
    const { head } = draft;
    if ((head.name ?? head.extends ?? head.replaces) !== null) return draft;
    const typed = pairOf(draft.headTree, "id")?.value;
    const name = (typed?.type === "text" && typed.text) || `${capitalised(singular)} ${index + 1}`;
    let id = draft.id ?? slug(name);
    // Two counters may well bear the same number.
    while (given.has(id) || (id !== draft.id && reserved.has(id))) id = `${id}-${index + 1}`;
    given.add(id);
    return { ...draft, id, head: { ...head, id, name }, typedId: typed?.type === "text" ? typed.text : null };
  });
}

/** With no name or id of its own, or the very one that it extends, a draft changes a record where it stands. */
export function changesInPlace({ head, id }: RecordDraft): boolean {
  if (head.extends === null || head.replaces !== null) return false;
  return id === null || id === slug(head.extends) || id === slug(head.extends.slice(head.extends.indexOf("/") + 1));
}

export function aliasesOf({ head, id }: RecordDraft): string[] {
  const name = head.id === null ? null : slug(head.name ?? "");
  return name && name !== id ? [name] : [];
}

/** For a project's draft that has the id of the bundled record at `place`. */
export function hidingWarning(kind: Kind, draft: RecordDraft, hidden: Address, place: Place): Problem {
  const message = `the bundled ${kind.singular} at ${describePlace(place)} also has the id "${hidden.id}"; your files get this one`;
  const hint = `add "replaces: ${fullId(hidden)}" to use this one everywhere, or give it an "id" of its own`;
  return warning(draft.place, message, hint);
}

function schemaFor({ schema }: Kind, id: string): z.ZodType | undefined {
  if (!("byId" in schema)) return schema;
  return Object.hasOwn(schema.byId, id) ? schema.byId[id] : undefined;
}

/** Validates a record's own fields. A problem with the record as a whole is shown at `place`, its name. */
export function fieldsOf(kind: Kind, id: string, body: MapTree, place: Place): Result<unknown> {
  const schema = schemaFor(kind, id);
  if (schema === undefined) {
    const ids = "byId" in kind.schema ? Object.keys(kind.schema.byId) : [];
    return refuse(place, `there is no ${kind.singular} "${id}"`, didYouMean(id, ids));
  }
  const read = (tree: MapTree): Result<unknown> =>
    validate(schema, {
      value: plainOf(tree),
      noun: kind.singular,
      otherKeys: HEAD_KEYS,
      locate(path, part) {
        const found = placeIn(body, path, part);
        return found === body.place ? place : found;
      },
    });
  const shown = read(body);
  if (shown.ok) return shown;
  const bare = read(withBareNumbers(body, shown.problems) as MapTree);
  return bare.ok ? bare : shown;
}

/** Where a field has refused what a cell shows, such as "30 yd" for a whole number, it is offered the number behind it. */
function withBareNumbers(tree: Tree, refused: readonly Problem[]): Tree {
  if (tree.type === "list") return { ...tree, items: tree.items.map((item) => withBareNumbers(item, refused)) };
  if (tree.type === "map")
    return { ...tree, pairs: tree.pairs.map((pair) => ({ ...pair, value: withBareNumbers(pair.value, refused) })) };
  const isRefused = refused.some(({ line, column }) => line === tree.place.line && column === tree.place.column);
  return isRefused ? { ...tree, text: tree.bare ?? tree.text } : tree;
}

/** The fields of a broken record once those at fault are dropped, or undefined if it cannot do without them. */
export function validFields(kind: Kind, id: string, body: MapTree): unknown {
  const schema = kind.references && schemaFor(kind, id);
  const issues = schema?.safeParse(plainOf(body)).error?.issues ?? [];
  const faulty = new Set(issues.map(({ path }) => pairOf(body, String(path[0]))));
  return schema?.safeParse(plainOf({ ...body, pairs: body.pairs.filter((pair) => !faulty.has(pair)) })).data;
}
