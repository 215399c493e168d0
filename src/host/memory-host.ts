// A host that keeps its files in memory and needs nothing of Node. It has no links and no empty folders.
import { sha256 } from "@noble/hashes/sha2.js";
import { zlibSync } from "fflate";
import * as posix from "pathe";
import { bytesOf, joinBytes } from "../base/bytes.ts";
import { loadPng } from "./load-png.cjs";
import type { Contents, FolderEntry, Host, WatchRequest } from "./types.ts";

type FilesByPath = Readonly<Record<string, string | Uint8Array>>;

export interface MemoryHostOptions {
  /**
   * The package's content/, templates/ and docs/examples/, by their paths in it. With dist/snapshot/, it starts sooner.
   * A file is looked up only when it is used, so a getter may unpack it then.
   */
  readonly bundled: FilesByPath;
  /** Gives a font, the icons or WebAssembly. It is asked only for what is used, so it may unpack them then. */
  libraryFile(name: string): Uint8Array;
  /** The project's files, by their paths in it. The project is the current folder. */
  readonly files?: FilesByPath;
}

export interface MemoryHost extends Host {
  /** The project's files as they are now, in the form that `MemoryHostOptions` takes. */
  projectFiles(): Record<string, Uint8Array>;
}

const PACKAGE_DIR = "/sourcebook";
const PROJECT_DIR = "/project";

const resolve = (...parts: string[]): string => posix.resolve(PROJECT_DIR, ...parts);

function refusal(code: string, syscall: string, path: string): Error {
  return Object.assign(new Error(`${code}: ${syscall} ${path}`), { code, syscall });
}

function foldersAbove(path: string): string[] {
  return path === "/" ? [] : [posix.dirname(path), ...foldersAbove(posix.dirname(path))];
}

/** Always a copy, so that the caller may go on to change its own bytes. */
async function collected(contents: Contents): Promise<Uint8Array> {
  if (typeof contents === "string" || contents instanceof Uint8Array) return joinBytes([bytesOf(contents)]);
  const chunks: Uint8Array[] = [];
  for await (const chunk of contents) chunks.push(chunk);
  return joinBytes(chunks);
}

export function memoryHost({ bundled, libraryFile, files: own = {} }: MemoryHostOptions): MemoryHost {
  const files = new Map<string, Uint8Array>();
  const watches = new Set<{ folder: string; request: WatchRequest }>();
  const bundledPaths = Object.keys(bundled).map((name) => `${PACKAGE_DIR}/${name}`);
  for (const [name, contents] of Object.entries(own)) files.set(resolve(name), bytesOf(contents));

  const bundledName = (path: string): string | null => {
    const name = path.slice(PACKAGE_DIR.length + 1);
    return path.startsWith(`${PACKAGE_DIR}/`) && Object.hasOwn(bundled, name) ? name : null;
  };
  const isFile = (path: string): boolean => files.has(path) || bundledName(path) !== null;

  function bytesAt(path: string): Uint8Array | undefined {
    const name = bundledName(path);
    return name === null ? files.get(path) : bytesOf(bundled[name] ?? "");
  }

  function namesBelow(folder: string): string[] {
    const start = resolve(folder).replace(/\/?$/, "/");
    const paths = start.startsWith(`${PACKAGE_DIR}/`) ? bundledPaths : [...files.keys()];
    return paths.filter((path) => path.startsWith(start)).map((path) => path.slice(start.length));
  }

  function stat(path: string): ReturnType<Host["stat"]> {
    const bytes = bytesAt(resolve(path));
    if (bytes) return { type: "file", size: bytes.length };
    return resolve(path) === PROJECT_DIR || namesBelow(path).length > 0 ? { type: "folder", size: 0 } : null;
  }

  function read(path: string): Uint8Array {
    const bytes = bytesAt(resolve(path));
    if (!bytes) throw refusal(stat(path) ? "EISDIR" : "ENOENT", "read", path);
    return bytes;
  }

  function announce(path: string): void {
    for (const { folder, request } of watches) {
      const between = foldersAbove(path).filter((above) => above.length > folder.length);
      const isIgnored = request.ignores(path, false) || between.some((above) => request.ignores(above, true));
      if (foldersAbove(path).includes(folder) && !isIgnored) request.onChange(path);
    }
  }

  function put(path: string, bytes: Uint8Array): void {
    if (stat(path)?.type === "folder") throw refusal("EISDIR", "write", path);
    if (foldersAbove(path).some(isFile)) throw refusal("ENOTDIR", "write", path);
    if (foldersAbove(path).includes(PACKAGE_DIR)) throw refusal("EROFS", "write", path);
    files.set(path, bytes);
    announce(path);
  }

  async function remove(path: string): Promise<void> {
    if (files.delete(resolve(path))) announce(resolve(path));
  }

  return {
    paths: { ...posix, sep: "/", resolve, relative: (from, to) => posix.relative(resolve(from), resolve(to)) },
    fileUrl: (path) => `file://${resolve(path).split("/").map(encodeURIComponent).join("/")}`,

    packageDir: PACKAGE_DIR,
    snapshotDir: `${PACKAGE_DIR}/dist/snapshot`,
    libraryFile,

    realPath: (path) => (stat(path) ? resolve(path) : null),
    stat,
    list(folder) {
      const firsts = new Set(namesBelow(folder).map((name) => name.replace(/\/.*/s, "")));
      return [...firsts].map(
        (name): FolderEntry => ({ name, type: isFile(resolve(folder, name)) ? "file" : "folder" }),
      );
    },
    read,

    async create(path, contents) {
      const bytes = await collected(contents);
      if (isFile(resolve(path))) throw refusal("EEXIST", "write", path);
      put(resolve(path), bytes);
    },
    async rename(from, to) {
      put(resolve(to), read(from));
      if (resolve(from) !== resolve(to)) await remove(from);
    },
    remove,
    async watch(folder, request) {
      const watch = { folder: resolve(folder), request };
      watches.add(watch);
      return () => void watches.delete(watch);
    },

    deflate: (bytes, level) => zlibSync(bytes, { level }),
    async deflateQuickly(bytes) {
      const deflating = new Response(bytes).body?.pipeThrough(new CompressionStream("deflate"));
      return new Uint8Array(await new Response(deflating).arrayBuffer());
    },
    decodePng(bytes) {
      const { PNG } = loadPng();
      // This build reads only its own kind of byte array, which it does not export.
      const own = new PNG({ width: 1, height: 1 }).data.constructor as unknown as { from(bytes: Uint8Array): never };
      return PNG.sync.read(own.from(bytes)).data;
    },
    sha256,
    pause: (milliseconds) => new Promise((done) => setTimeout(done, milliseconds)),
    processId: 1,
    isRunning: (id) => id === 1,

    projectFiles: () => Object.fromEntries(namesBelow(PROJECT_DIR).map((name) => [name, read(name)])),
  };
}
