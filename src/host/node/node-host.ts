// The host under Node: the disk, and Node's own compression and hashing.
import { createHash } from "node:crypto";
import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { chmod, chown, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { FileType, Host } from "../types.ts";
import { CODE_DIR, PACKAGE_ROOT } from "./package-root.ts";

/** Loads what most commands never need at the moment that it is needed. */
const load = createRequire(import.meta.url);
const zlib = (): typeof import("node:zlib") => load("node:zlib");

function typeOf(found: Pick<Dirent, "isFile" | "isDirectory" | "isSymbolicLink">): FileType {
  if (found.isSymbolicLink()) return "link";
  return found.isDirectory() ? "folder" : found.isFile() ? "file" : "other";
}

function orNull<T>(ask: () => T): T | null {
  try {
    return ask();
  } catch {
    return null;
  }
}

/** Windows refuses to make a drive's root, even though it is there. */
async function makeFolderOf(file: string): Promise<void> {
  if (!existsSync(path.dirname(file))) await mkdir(path.dirname(file), { recursive: true });
}

export const defaultHost: Host = {
  paths: path,
  fileUrl: (file) => pathToFileURL(file).href,

  packageDir: PACKAGE_ROOT,
  // Beside the code, which is how it is known to be of the same build: each build begins by emptying dist/.
  snapshotDir: path.join(CODE_DIR, "snapshot"),
  libraryFile: (name) => readFileSync(load.resolve(name)),

  realPath: (file) => orNull(() => realpathSync.native(file)),
  stat(file) {
    const stats = orNull(() => statSync(file, { throwIfNoEntry: false }));
    if (!stats) return null;
    return { type: typeOf(stats), size: stats.size, modified: stats.mtimeMs, isReadOnly: (stats.mode & 0o222) === 0 };
  },
  list(folder) {
    const entries = orNull(() => readdirSync(folder, { withFileTypes: true })) ?? [];
    return entries.map((entry) => ({ name: entry.name, type: typeOf(entry) }));
  },
  read: (file) => readFileSync(file),

  async create(file, contents, like) {
    await makeFolderOf(file);
    const old = like === undefined ? null : orNull(() => statSync(like));
    await writeFile(file, contents, { flag: "wx", mode: old?.mode });
    if (!old) return;
    // Some disks have no owners or permissions, and only an administrator may give a file away.
    await chown(file, old.uid, old.gid).catch(() => {});
    await chmod(file, old.mode).catch(() => {});
  },
  async rename(from, to) {
    await makeFolderOf(to);
    await rename(from, to);
  },
  remove: (file) => rm(file, { force: true }),
  async watch(folder, { ignores, onChange, onError }) {
    const { watch } = await import("chokidar");
    const watcher = watch(folder, {
      ignoreInitial: true,
      // It would hold back a removal in case the file returns. Our caller gathers the steps of a save by itself.
      atomic: false,
      followSymlinks: false,
      ignored: (file, stats) => stats !== undefined && ignores(path.resolve(file), stats.isDirectory()),
    });
    watcher.on("all", (_event, file) => onChange(file)).on("error", onError);
    await new Promise<void>((ready) => watcher.once("ready", ready));
    return () => void watcher.close();
  },

  deflate: (bytes, level) => zlib().deflateSync(bytes, { level }),
  deflateQuickly: async (bytes) => zlib().deflateSync(bytes, { level: 1 }),
  decodePng: ({ buffer, byteOffset, length }) =>
    (load("pngjs") as typeof import("pngjs")).PNG.sync.read(Buffer.from(buffer, byteOffset, length)).data,
  sha256: (bytes) => createHash("sha256").update(bytes).digest(),
  pause: (milliseconds) => new Promise((done) => (milliseconds ? setTimeout(done, milliseconds) : setImmediate(done))),
  processId: process.pid,
  isRunning(id) {
    try {
      return process.kill(id, 0);
    } catch (thrown) {
      return (thrown as NodeJS.ErrnoException).code === "EPERM";
    }
  },
};
