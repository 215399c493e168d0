// The kinds that have forms, their records, and where each of the project's own is written.

import { andThen, mapValue, type Result, refuse, succeed } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import { labelOf } from "../../base/words.ts";
import type { Entry } from "../../content/catalog.ts";
import { draftOf, type RecordDraft } from "../../content/load/draft.ts";
import { kindOf } from "../../content/load/load.ts";
import { type ContentFile, sectionsOf } from "../../content/load/sections.ts";
import type { Project } from "../../content/project/open.ts";
import { readContent } from "../../content/project/own-content.ts";
import type { Kind } from "../../content/schema/record.ts";
import { fileOfSheet } from "../../content/sheets/grid.ts";
import type { MapTree } from "../../content/yaml/tree.ts";
import { pairsOf, type TypedMap, tidied, typedFrom, typedOf } from "../../content/yaml/typed.ts";
import { BUNDLED } from "../../host/host.ts";
import { kindsIn } from "../registry.ts";
import { formOf } from "./form.ts";
import { type GroupShape, withFormKeys } from "./shape.ts";
import { KIND_WORDS } from "./words.ts";

export interface HomebrewKind {
  readonly id: string;
  readonly title: string;
  /** What one record is called. */
  readonly one: string;
  /** How many records of it the project has made or changed. */
  readonly count: number;
}

export interface HomebrewRecord {
  readonly id: string;
  readonly name: string;
  /** Its other names, such as Peacemaker. */
  readonly also: readonly string[];
  /** `changed` is a bundled record that the project extends or replaces. */
  readonly origin: "own" | "changed" | "bundled";
  /** The project's file that it is written in. */
  readonly file: string | null;
}

export interface RecordList extends HomebrewKind {
  readonly form: GroupShape;
  readonly records: readonly HomebrewRecord[];
}

export interface OpenRecord extends HomebrewRecord {
  /** Its fields as they were typed, with those of any record that it extends. */
  readonly fields: TypedMap;
}

/** A record as one of the project's files has it. */
export interface WrittenRecord {
  readonly content: ContentFile;
  readonly tree: MapTree;
  readonly draft: RecordDraft;
  /** Its position among the file's records of its kind. */
  readonly index: number;
}

export function findKind({ catalog }: Project, name: string): Result<Kind> {
  const kinds = kindsIn(catalog).filter(({ schema }) => !("byId" in schema));
  const kind = kinds.find((one) => one.name === name);
  const names = kinds.map((one) => one.name);
  return kind
    ? succeed(kind)
    : refuse(null, `"${name}" is not a kind of record that has a form`, didYouMean(name, names));
}

function isOwnPlace({ place }: Entry): boolean {
  return !place.file.startsWith(BUNDLED);
}

function summaryOfKind({ catalog }: Project, { name, singular, ownFields }: Kind): HomebrewKind {
  const words = ownFields ? undefined : KIND_WORDS[name];
  const count = catalog.all(name).filter(isOwnPlace).length;
  return { id: name, title: words?.title ?? labelOf(name), one: words?.one ?? singular, count };
}

/** The built-in kinds that GMs add to, then the project's own. */
export function listHomebrewKinds(project: Project): Result<HomebrewKind[]> {
  const all = kindsIn(project.catalog);
  const builtIn = Object.keys(KIND_WORDS).flatMap(
    (name) => all.find((kind) => kind.name === name && !kind.ownFields) ?? [],
  );
  return succeed([...builtIn, ...all.filter(({ ownFields }) => ownFields)].map((kind) => summaryOfKind(project, kind)));
}

/** The pack whose record this is, or whose record it replaces. */
export function packOf({ catalog }: Project, entry: Entry): string | null {
  return entry.pack ?? catalog.replacedPack(entry);
}

function summaryOfRecord(project: Project, entry: Entry): HomebrewRecord {
  const file = isOwnPlace(entry) ? fileOfSheet(entry.place.file) : null;
  const origin = file === null ? "bundled" : packOf(project, entry) === null ? "own" : "changed";
  const also = [entry.fields["also-called"]].flat().filter((one) => typeof one === "string");
  return { id: project.catalog.idOf(entry), name: entry.name, also, origin, file };
}

/** A kind's form, and its own and bundled records. */
export function listHomebrew(project: Project, kindName: string): Result<RecordList> {
  return mapValue(findKind(project, kindName), (kind) => ({
    ...summaryOfKind(project, kind),
    form: formOf(project.catalog, kind),
    records: project.catalog.all(kind.name).map((entry) => summaryOfRecord(project, entry)),
  }));
}

export function fieldsOf({ catalog }: Project, form: GroupShape, entry: Entry): TypedMap {
  const body = pairsOf(withFormKeys(form, typedOf(catalog.written(entry))));
  const credit = tidied(typedFrom(entry.credit));
  return { pairs: [["name", entry.name], ...body, ["tags", entry.tags.join(", ")], ["credit", credit]] };
}

/** Every record of a kind that one file holds. */
export function recordsIn({ catalog }: Project, kind: Kind, content: ContentFile): WrittenRecord[] {
  const kinds = kindsIn(catalog);
  return sectionsOf([content], null)
    .sections.filter((section) => kindOf(section, kinds)?.name === kind.name)
    .map((section) => section.records(kind))
    .flatMap((trees) => (trees.ok ? trees.value : []))
    .flatMap((tree) => {
      const draft = draftOf(tree, kind, { pack: null, credit: null });
      return tree.type === "map" && draft && "head" in draft ? [{ content, tree, draft }] : [];
    })
    .map((record, index) => ({ ...record, index }));
}

/** Where the project makes or last changes a record. Null for a bundled one that it leaves alone. */
export function writtenRecord(project: Project, kind: Kind, entry: Entry): Result<WrittenRecord | null> {
  if (!isOwnPlace(entry)) return succeed(null);
  const { file, line, column } = entry.place;
  return andThen(readContent(project.files, fileOfSheet(file)), (content) => {
    const found = recordsIn(project, kind, content).find(
      ({ draft: { place } }) => place.file === file && place.line === line && place.column === column,
    );
    return found ? succeed(found) : refuse(null, `"${content.file}" has changed since it was read`, "try again");
  });
}

/** One record, to be changed or copied and handed to `saveHomebrew`. */
export function readHomebrew(project: Project, kindName: string, id: string): Result<OpenRecord> {
  return andThen(findKind(project, kindName), (kind) =>
    mapValue(project.catalog.find(kind.name, id), (entry) => ({
      ...summaryOfRecord(project, entry),
      fields: fieldsOf(project, formOf(project.catalog, kind), entry),
    })),
  );
}
