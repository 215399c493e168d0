// The bundled packs, and their snapshot: plain JSON, checked when the package was built, that needs no parser or schema.
import { once } from "../../base/memoize.ts";
import { exists, listBelow } from "../../host/disk.ts";
import { fingerprintOf } from "../../host/fingerprint.ts";
import { BUNDLED, host } from "../../host/host.ts";
import { join } from "../../host/paths.ts";
import type { ContentFile } from "../load/sections.ts";
import type { RecordStore, StoredRecord } from "../record-store.ts";
import type { MapTree } from "../yaml/tree.ts";

export const CONTENT_FILE = /\.(ya?ml|csv|tsv|xlsx)$/i;

/** The files of the bundled packs, which are the folders of the package's content/. */
export function bundledFiles(): ContentFile[] {
  return listBelow(join(host.packageDir, "content"))
    .map(({ name }) => `content/${name}`)
    .sort()
    .flatMap((file) => {
      const [, pack = "", inside] = file.split("/");
      if (inside === undefined || !CONTENT_FILE.test(file) || file.includes("/~")) return [];
      return [{ file: `${BUNDLED}${file}`, pack, bytes: host.read(join(host.packageDir, file)) }];
    });
}

interface Contents {
  readonly fingerprint: string;
  readonly kinds: readonly Omit<RecordStore, "records">[];
}

function fingerprintOfAll(files: readonly ContentFile[]): string {
  return fingerprintOf(files.map(({ file, bytes }) => `${file} ${fingerprintOf(bytes)}`).join("\n"));
}

/** The text of each file of a snapshot, by its name. The contents come last, so that a build which is cut short leaves none. */
export function snapshotOf(files: readonly ContentFile[], stores: readonly RecordStore[]): Record<string, string> {
  const snapshot: Record<string, string> = {};
  for (const { name, records } of stores) {
    snapshot[`${name}.records.json`] = JSON.stringify(records());
    const trees = records().map((stored) => `${JSON.stringify(stored.tree())}\n`);
    snapshot[`${name}.trees.jsonl`] = trees.join("");
  }
  return { ...snapshot, "contents.json": JSON.stringify({ fingerprint: fingerprintOfAll(files), kinds: stores }) };
}

const LINE_FEED = 10;

/** The lines are not decoded, since a run needs few of them. */
function linesOf(bytes: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  let start = 0;
  for (let end = bytes.indexOf(LINE_FEED); end >= 0; end = bytes.indexOf(LINE_FEED, start)) {
    lines.push(bytes.subarray(start, end));
    start = end + 1;
  }
  return lines;
}

function parsed<T>(bytes: Uint8Array | undefined): T {
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** Null unless there is a snapshot of exactly these files. A kind, or a record's tree, is read when it is first asked for. */
export function readSnapshot(files: readonly ContentFile[], folder = host.snapshotDir): RecordStore[] | null {
  const read = (name: string): Uint8Array => host.read(join(folder, name));
  if (!exists(join(folder, "contents.json"))) return null;
  const { fingerprint, kinds } = parsed<Contents>(read("contents.json"));
  if (fingerprint !== fingerprintOfAll(files)) return null;
  return kinds.map((kind) => {
    const trees = once(() => linesOf(read(`${kind.name}.trees.jsonl`)));
    const withTree = (stored: Omit<StoredRecord, "tree">, index: number): StoredRecord => ({
      tree: once(() => parsed<MapTree>(trees()[index])),
      ...stored,
    });
    return { ...kind, records: once(() => parsed<StoredRecord[]>(read(`${kind.name}.records.json`)).map(withTree)) };
  });
}
