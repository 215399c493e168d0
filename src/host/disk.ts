// Finding files on the host, and saying why it refused one.
import { host } from "./host.ts";
import { basename, dirname, join, resolve, within } from "./paths.ts";
import type { FolderEntry } from "./types.ts";

const REASONS: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied, or another program has it open",
  EBUSY: "another program has it open",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is a file, not a folder",
  EEXIST: "a part of its path is a file, not a folder",
  ENOENT: "it does not exist",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
  ELOOP: "it is a link that leads back to itself",
  ENAMETOOLONG: "its name is too long",
};

/** Why the system refused, in plain words. Anything that did not come from the system is a bug, and is thrown again. */
export function reasonFor(thrown: unknown): string {
  const { code, syscall, message } = thrown as { code?: string; syscall?: string; message: string };
  if (code === undefined || syscall === undefined) throw thrown;
  return REASONS[code] ?? message;
}

/** The full path with every link followed, or null if it leads nowhere. */
export function realPath(path: string): string | null {
  return host.realPath(path);
}

/** Where a file would really lie if it were written: links are followed as far as the path exists. */
export function realPathAhead(path: string): string {
  const full = resolve(path);
  return realPath(full) ?? (dirname(full) === full ? full : join(realPathAhead(dirname(full)), basename(full)));
}

export function exists(path: string): boolean {
  return host.stat(path) !== null;
}

export function isFolder(path: string): boolean {
  return host.stat(path)?.type === "folder";
}

/** The names in a folder, sorted. One that cannot be read has none. */
export function namesIn(folder: string): string[] {
  return host
    .list(folder)
    .map(({ name }) => name)
    .sort();
}

/** The files and links at every depth of a folder, but for hidden ones and packages. Links are not followed. */
export function listBelow(folder: string): FolderEntry[] {
  return host.list(folder).flatMap(({ name, type }) => {
    if (name.startsWith(".") || name === "node_modules") return [];
    if (type !== "folder") return [{ name, type }];
    return listBelow(join(folder, name)).map((below) => ({ name: `${name}/${below.name}`, type: below.type }));
  });
}

/** What editors, Office and archivers leave beside a user's files. */
const LITTER = /(^|\/)(~\$[^/]*|#[^/]*#|[^/]*~|__MACOSX)(\/|$)/;

/**
 * The files below `folder` of `root`, sorted, by their paths from `root`. A link to a folder inside `root` is followed
 * once. Any other link is listed, to be refused if it is read.
 */
export function listFiles(root: string, folder: string, seen = new Set<string>()): string[] {
  const real = realPath(join(root, folder));
  if (real === null || [...seen].some((done) => within(done, real) !== null)) return [];
  if (within(root, real) === null || !isFolder(real)) return [folder];
  if (seen.size > 0 && real === root) return [];
  seen.add(real);
  return listBelow(real)
    .filter(({ name }) => !LITTER.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap(({ name, type }) => {
      const file = `${folder}/${name}`;
      return type === "link" && isFolder(join(root, file)) ? listFiles(root, file, seen) : [file];
    });
}
