// Saves a record where it lives. Nothing is written unless the project still opens with the change.
import { bytesOf } from "../../base/bytes.ts";
import { fail, mapValue, type Problem, type Result, succeed, withWarnings } from "../../base/problem.ts";
import type { Entry } from "../../content/catalog.ts";
import { changesInPlace } from "../../content/load/draft.ts";
import type { Project } from "../../content/project/open.ts";
import type { Kind } from "../../content/schema/record.ts";
import { slug } from "../../content/slug.ts";
import { recordAsYaml } from "../../content/yaml/rewrite.ts";
import type { MapTree } from "../../content/yaml/tree.ts";
import {
  fieldOf,
  isSame,
  keysOf,
  NO_FIELDS,
  pairsOf,
  type Typed,
  type TypedMap,
  textAt,
  tidied,
  typedOf,
  withField,
  withoutFields,
} from "../../content/yaml/typed.ts";
import { openWithoutContent } from "../open.ts";
import { changedFields, NEEDS_WHOLE, withHouseBasis } from "./changes.ts";
import { atFields, faultAt, gapsIn } from "./faults.ts";
import { commit, type FileEdit, newFileFor, rewritten } from "./files.ts";
import { formOf } from "./form.ts";
import { fieldsOf, findKind, recordsIn, type WrittenRecord, writtenRecord } from "./records.ts";
import { type GroupShape, withFormKeys } from "./shape.ts";
import { withDiceFromRows } from "./table-rows.ts";

export interface HomebrewChange {
  readonly kind: string;
  /** The record to change. Left out, a new one is made. */
  readonly id?: string;
  readonly fields: TypedMap;
  /** The fields as they were read, for a change or a copy. Only what differs from them is changed. */
  readonly seen?: TypedMap;
  /** For a new record that is a deleted one brought back: the id by which decks and zines still name it. */
  readonly formerId?: string;
}

export interface SavedRecord {
  readonly id: string;
  readonly name: string;
  readonly file: string;
}

/** A change that the project opens with. */
export interface TriedChange extends FileEdit {
  readonly project: Project;
  readonly entry: Entry;
  readonly tree: MapTree;
}

interface Target {
  readonly project: Project;
  readonly kind: Kind;
  readonly form: GroupShape;
}

/** The file as it would be, and which of its records is this one. */
type Planned = FileEdit & { readonly index: number };

function nameTaken({ project, kind }: Target, name: string, except?: Entry): Problem[] {
  const other = project.catalog.all(kind.name).find((entry) => entry !== except && slug(entry.name) === slug(name));
  if (slug(name) === "") return [faultAt(["name"], "a name needs a letter or a digit", "add one")];
  return other ? [faultAt(["name"], `there is a "${other.name}" already`, "give yours another name")] : [];
}

function inNewFile({ project, kind }: Target, name: string, record: Typed): Result<Planned> {
  const file = newFileFor(project, kind, slug(name), "yaml");
  return succeed({ file, bytes: bytesOf(recordAsYaml(kind.name, record)), old: null, index: 0 });
}

function planNew(target: Target, seen: Typed, after: TypedMap, formerId?: string): Result<Planned> {
  const [name, { project, kind, form }] = [textAt(after, "name"), target];
  const taken = nameTaken(target, name);
  if (taken.length > 0) return fail(taken);
  // A record that was renamed keeps its first id.
  const ids = new Set(project.catalog.all(kind.name).map(({ id }) => id));
  let id = slug(formerId ?? "") || slug(name);
  for (let count = 2; ids.has(id); count++) id = `${slug(name)}-${count}`;
  const whole = withHouseBasis(seen, after, kind.basisByPath);
  const fields = form.fields.map(({ key }) => [key, fieldOf(whole, key)] as const);
  return inNewFile(target, id, tidied({ pairs: [...fields, ["id", id === slug(name) ? "" : id]] }));
}

/** The record as it is now with what the form has changed, so that a change made elsewhere meanwhile is not undone. */
function rebased(now: TypedMap, seen: Typed, fields: TypedMap): Result<TypedMap> {
  const changed = [...new Set([...keysOf(seen), ...keysOf(fields)])].filter(
    (key) => !isSame(fieldOf(seen, key), fieldOf(fields, key)),
  );
  const clashes = changed.filter((key) => [seen, fields].every((one) => !isSame(fieldOf(one, key), fieldOf(now, key))));
  if (clashes.length === 0)
    return succeed(changed.reduce((all, key) => withField(all, key, fieldOf(fields, key)), now));
  const hint = "discard your changes to see it as it is now";
  return fail(
    clashes.map((key) => faultAt([key], "this was changed somewhere else since you opened it", hint, "file-changed")),
  );
}

/** The record that a written one extends, as it is without that one's changes. */
async function baseOf(
  { project, kind }: Target,
  written: WrittenRecord,
): Promise<{ project: Project; entry: Entry } | null> {
  const { draft } = written;
  if (draft.head.extends === null) return null;
  let beneath = project;
  if (changesInPlace(draft) || draft.head.replaces !== null) {
    const edit = rewritten(kind, written, typedOf(written.tree), null);
    const without = edit.ok ? await project.withContent(edit.value.file, edit.value.bytes) : edit;
    const opened = without.ok ? without : await openWithoutContent(project.dir);
    if (opened.ok) beneath = opened.value;
  }
  const found = beneath.catalog.find(kind.name, draft.head.extends);
  return found.ok ? { project: beneath, entry: found.value } : null;
}

async function planChange(target: Target, entry: Entry, { seen, fields }: HomebrewChange): Promise<Result<Planned>> {
  const { project, kind, form } = target;
  const before = fieldsOf(project, form, entry);
  const [merged, found] = [rebased(before, seen ?? before, fields), writtenRecord(project, kind, entry)];
  if (!merged.ok) return merged;
  if (!found.ok) return found;
  const [after, written, name] = [merged.value, found.value, textAt(merged.value, "name")];
  const taken = slug(name) === slug(entry.name) ? [] : nameTaken(target, name, entry);
  if (taken.length > 0) return fail(taken);

  const own = written
    ? withFormKeys(form, typedOf(written.tree))
    : withField("", "extends", `${entry.pack}/${entry.id}`);
  const beneath = written ? await baseOf(target, written) : { project, entry };
  const base = beneath ? fieldsOf(beneath.project, form, beneath.entry) : "";
  const isInPlace = !written || changesInPlace(written.draft);
  let record = changedFields(form, { own, base, before, after });
  if (record === NEEDS_WHOLE) {
    const head = pairsOf(own).flatMap(([key, value]) => {
      if (key === "extends") return isInPlace ? [["replaces", value] as const] : [];
      return key === "id" || key === "replaces" ? [[key, value] as const] : [];
    });
    record = tidied({ pairs: [...head, ...pairsOf(withHouseBasis(before, after, kind.basisByPath))] }) as TypedMap;
  } else if (!isInPlace && textAt(record, "name") === "" && keysOf(own).includes("name")) {
    record = withField(record, "name", name);
  }
  // Decks, zines and other records name it by its id, so that stays when it is renamed.
  if (slug(name) !== entry.id && name !== entry.name && textAt(record, "id") === "")
    record = withField(record, "id", entry.id);
  if (!written) return inNewFile(target, entry.id, record);
  return mapValue(rewritten(kind, written, own, record), (edit) => ({ ...edit, index: written.index }));
}

/** The project as it would be with a record saved. Problems with the record name their fields in `option`. */
export async function tryHomebrew(project: Project, change: HomebrewChange): Promise<Result<TriedChange>> {
  const known = findKind(project, change.kind);
  if (!known.ok) return known;
  const kind = known.value;
  const target = { project, kind, form: formOf(project.catalog, kind) };
  const [seen, typed] = [change.seen ?? NO_FIELDS, withoutFields(change.fields, "id", "extends", "replaces")];
  const gaps = gapsIn(target.form, typed, seen);
  if (gaps.length > 0) return fail(gaps);
  const fields = kind.name === "tables" ? withDiceFromRows(typed) : typed;
  const old = change.id === undefined ? null : project.catalog.find(kind.name, change.id);
  if (old?.ok === false) return old;
  const planned = old
    ? await planChange(target, old.value, { ...change, fields })
    : planNew(target, seen, fields, change.formerId);
  if (!planned.ok) return planned;

  const { file, bytes, index } = planned.value;
  const opened = await project.withContent(file, bytes);
  const written = bytes ? recordsIn(project, kind, { file, pack: null, bytes })[index] : undefined;
  const problems = atFields(opened.problems, written?.tree, fields);
  if (!opened.ok) return fail(problems);
  const isWritten = ({ place }: Entry): boolean => JSON.stringify(place) === JSON.stringify(written?.draft.place);
  const entry = opened.value.catalog.all(kind.name).find(isWritten);
  if (entry && written)
    return succeed({ ...planned.value, project: opened.value, entry, tree: written.tree }, problems);
  return fail([faultAt([], `this cannot be written into "${file}"`, "change it in that file itself")]);
}

export async function commitHomebrew(tried: TriedChange): Promise<Result<SavedRecord>> {
  const { project, entry, file } = tried;
  return mapValue(await commit(project, tried), () => ({ id: project.catalog.idOf(entry), name: entry.name, file }));
}

/**
 * Makes a record in a file of its own, or changes one in the YAML file or spreadsheet that holds it. A bundled record is
 * changed by a new one that extends it.
 */
export async function saveHomebrew(project: Project, change: HomebrewChange): Promise<Result<SavedRecord>> {
  const tried = await tryHomebrew(project, change);
  return tried.ok ? withWarnings(await commitHomebrew(tried.value), tried) : tried;
}
