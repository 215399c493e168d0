import { isMap } from "../../base/is-map.ts";
import { mapValue, type Result, succeed } from "../../base/problem.ts";
import type { Catalog, Credit, Entry } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { selectRecords } from "../../content/select.ts";
import { pairOf, type Tree } from "../../content/yaml/tree.ts";

/** A record as it was understood. A field that was left out is null, or has its default. */
export interface ListedRecord {
  /** The shortest id that finds it. */
  readonly id: string;
  readonly name: string;
  readonly tags: readonly string[];
  /** The bundled pack that it comes from, or null for the project's own. */
  readonly pack: string | null;
  readonly credit: Credit | null;
  readonly [field: string]: unknown;
}

/** The kinds of record, with how many there are of each. */
export function listKinds({ catalog }: Project): Result<{ name: string; records: number }[]> {
  return succeed(catalog.kinds.map((name) => ({ name, records: catalog.all(name).length })));
}

function listed(catalog: Catalog, entry: Entry): ListedRecord {
  const { name, fields, tags, pack, credit } = entry;
  return { id: catalog.idOf(entry), name, ...fields, tags, pack, credit };
}

/** The records of a kind that `ids` name, or all of them. */
export function listRecords({ catalog }: Project, kind: string, ids: readonly string[] = []): Result<ListedRecord[]> {
  return mapValue(selectRecords(catalog, kind, ids), ({ entries }) => entries.map((entry) => listed(catalog, entry)));
}

/** Whether it is a number or, as a size or a range is, a map of nothing else. */
function isMeasure(value: unknown): boolean {
  const parts = isMap(value) ? Object.values(value) : [value];
  return (
    parts.some((part) => typeof part === "number") && parts.every((part) => part === null || typeof part === "number")
  );
}

function withUnits(value: unknown, written: Tree | undefined): unknown {
  if (written?.type === "text") return written.text !== null && isMeasure(value) ? written.text : value;
  if (written?.type === "list" && Array.isArray(value))
    return value.map((item, at) => withUnits(item, written.items[at]));
  if (written?.type !== "map" || !isMap(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withUnits(item, pairOf(written, key)?.value)]),
  );
}

/** The same records for a person to read: lengths, sizes and ranges are as they were typed, and not in points or parts. */
export function readableRecords(project: Project, kind: string, ids: readonly string[]): Result<unknown[]> {
  const { catalog } = project;
  return mapValue(selectRecords(catalog, kind, ids), ({ entries }) =>
    entries.map((entry) => withUnits(listed(catalog, entry), catalog.written(entry))),
  );
}
