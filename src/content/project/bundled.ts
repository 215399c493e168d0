// The bundled packs, and their snapshot: plain JSON, checked when the package was built, that needs no parser or schema.
import { once } from "../../base/memoize.ts";
import { exists } from "../../host/disk.ts";
import { fingerprintOf } from "../../host/fingerprint.ts";
import { BUNDLED, host } from "../../host/host.ts";
import { join } from "../../host/paths.ts";
import type { ContentFile } from "../load/sections.ts";
import type { RecordStore, StoredRecord } from "../record-store.ts";
import type { MapTree } from "../yaml/tree.ts";

export const CONTENT_FILE = /\.(ya?ml|csv|tsv|xlsx)$/i;

/** Every command lists these, so the library behind `listFiles` is not loaded for it. */
function filesBelow(folder: string): string[] {
  return host
    .list(join(host.packageDir, folder))
    .filter(({ name }) => !/^[.~]/.test(name))
    .flatMap(({ name, type }) => (type === "folder" ? filesBelow(`${folder}/${name}`) : [`${folder}/${name}`]));
}

/** The files of the bundled packs, which are the folders of the package's content/. */
export function bundledFiles(): ContentFile[] {
  return filesBelow("content")
    .sort()
    .flatMap((file) => {
      const [, pack = "", inside] = file.split("/");
      if (inside === undefined || !CONTENT_FILE.test(file)) return [];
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
    snapshot[`${name}.trees.json`] = JSON.stringify(records().map((stored) => stored.tree()));
  }
  return { ...snapshot, "contents.json": JSON.stringify({ fingerprint: fingerprintOfAll(files), kinds: stores }) };
}

/** Null unless there is a snapshot of exactly these files. Each kind is read when it is first asked for. */
export function readSnapshot(files: readonly ContentFile[], folder = host.snapshotDir): RecordStore[] | null {
  const read = <T>(name: string): T => JSON.parse(new TextDecoder().decode(host.read(join(folder, `${name}.json`))));
  if (!exists(join(folder, "contents.json"))) return null;
  const { fingerprint, kinds } = read<Contents>("contents");
  if (fingerprint !== fingerprintOfAll(files)) return null;
  return kinds.map((kind) => {
    const trees = once(() => read<MapTree[]>(`${kind.name}.trees`));
    const withTree = (stored: Omit<StoredRecord, "tree">, index: number): StoredRecord =>
      Object.assign(stored, { tree: () => trees()[index] as MapTree });
    return { ...kind, records: once(() => read<StoredRecord[]>(`${kind.name}.records`).map(withTree)) };
  });
}
