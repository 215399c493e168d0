import { join as joinNames, normalize } from "pathe";
import { once } from "../../base/memoize.ts";
import { andThen, coded, type Place, type Result, refuse, succeed } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import { isFolder, listFiles, namesIn, realPath, reasonFor } from "../../host/disk.ts";
import { BUNDLED, host } from "../../host/host.ts";
import { basename, dirname, join, resolve, within } from "../../host/paths.ts";
import { decodeText, textOf } from "../decode.ts";
import { MAX_FILE_BYTES, MAX_SAVED_BYTES } from "../limits.ts";

/**
 * The one way from content to the host's files. A file is named by its path from the project's folder, or as
 * `sourcebook:templates/theme.yaml` if it is bundled. `at` is the place that asks for it.
 */
export interface Files {
  bytes(file: string, at?: Place | null, maxBytes?: number): Result<Uint8Array>;
  /** Decoded, with composed characters and LF line ends. */
  text(file: string, at?: Place | null): Result<string>;
  exists(file: string): boolean;
  /** The full path of a file, with links followed. */
  pathOf(file: string): Result<string>;
  /** Each path below templates/, with the file that supplies it: the project's if it has one, else the bundled one. */
  templates(): ReadonlyMap<string, string>;
  /** The file that supplies one path below templates/, or null. */
  template(path: string): string | null;
  /**
   * The name under which to read a path that the user gave in the call itself, which may lie anywhere. A relative
   * path is taken from the current folder or, if nothing is there, from the project. Never pass it a path from content.
   */
  allowExternalPath(path: string): string;
  /** @deprecated The released name of `allowExternalPath`. */
  admit(path: string): string;
  /** The text of a file named in a problem, for its excerpt. */
  source(file: string): string | null;
}

const MAX_BINARY_BYTES = 200_000_000;
/** A web address, a drive, a full path or a way up. */
const LEADS_OUTSIDE = /^([a-z][a-z\d+.-]*:|\/|\.\.(\/|$))/i;
const BUNDLED_FOLDERS = /^(content|templates)\//;

/** The name of a file that is given relative to another. */
export function beside(file: string, path: string): string {
  return /^([a-z][a-z\d+.-]*:|[/\\])/i.test(path) ? path : joinNames(file, "..", path);
}

function maxTextBytes(file: string): number {
  return /^(?!content\/|templates\/|sourcebook\.).*\.ya?ml$/i.test(file) ? MAX_SAVED_BYTES : MAX_FILE_BYTES;
}

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 100_000) / 10} MB`;
}

/** A problem with no place is taken for a wrong call, so one that is the file's own fault is placed in it. */
function startOf(file: string): Place {
  return { file, line: 1, column: 1 };
}

function missing(file: string, path: string, at: Place | null): Result<never> {
  const beside = namesIn(dirname(path));
  const hint = didYouMean(basename(path), beside, "check its name and folder");
  return coded("no-file", refuse(at, `there is no file "${file}"`, hint));
}

/** `root` is the project's folder with links followed. */
export function filesOf(root: string): Files {
  const admitted = new Map<string, string>();

  function locate(file: string, at: Place | null): Result<string> {
    const given = admitted.get(file);
    if (given !== undefined) return realPath(given) === null ? missing(file, given, at) : succeed(given);
    const bundled = file.startsWith(BUNDLED);
    const base = bundled ? host.packageDir : root;
    const way = normalize(file.slice(bundled ? BUNDLED.length : 0));
    const outside = (how: string, place = at): Result<never> =>
      refuse(
        place,
        `"${file}" ${how} outside the project`,
        "copy it into the project and name it by its path from there",
      );
    if (LEADS_OUTSIDE.test(way)) return outside("is");
    if (bundled && !BUNDLED_FOLDERS.test(way)) return outside("is");
    const path = join(base, way);
    const real = realPath(path);
    const folder = real ?? realPath(dirname(path));
    if (!bundled && folder !== null && within(base, folder) === null)
      return outside("is a link to something", at ?? startOf(file));
    return real === null ? missing(file, path, at) : succeed(real);
  }

  function bytes(file: string, at: Place | null = null, maxBytes = MAX_BINARY_BYTES): Result<Uint8Array> {
    return andThen(locate(file, at), (path) => {
      try {
        const stats = host.stat(path);
        if (stats?.type !== "file")
          return refuse(at, `"${file}" is not a file`, "name a file, not a folder or a device");
        if (stats.size <= maxBytes) return succeed(host.read(path));
        const message = `"${file}" is ${megabytes(stats.size)}, over the limit of ${megabytes(maxBytes)}`;
        return refuse(at ?? startOf(file), message, "split it, or make it smaller");
      } catch (thrown) {
        const message = `"${file}" cannot be read: ${reasonFor(thrown)}`;
        return refuse(at ?? startOf(file), message, "check the file, and close other programs");
      }
    });
  }

  function exists(file: string): boolean {
    const path = locate(file, null);
    return path.ok && !isFolder(path.value);
  }

  function allowExternalPath(path: string): string {
    const real = realPath(resolve(path)) ?? realPath(resolve(root, path));
    const file = (real === null ? null : within(root, real)) || path;
    admitted.set(file, real ?? resolve(path));
    return file;
  }

  const templates = once(() => {
    const bundled = listFiles(host.packageDir, "templates").map((file) => `${BUNDLED}${file}`);
    const own = root === host.packageDir ? [] : listFiles(root, "templates").filter((file) => file !== "templates");
    return new Map([...bundled, ...own].map((file) => [file.slice(file.indexOf("/") + 1).normalize("NFC"), file]));
  });

  return {
    bytes,
    text: (file, at) => andThen(bytes(file, at, maxTextBytes(file)), (read) => decodeText(read, file)),
    exists,
    pathOf: (file) => locate(file, null),
    templates,
    template(path) {
      const file = joinNames("templates", path);
      if (!file.startsWith("templates/")) return null;
      // A link that leaves the project is still its override, so that reading it says what is wrong.
      if (root !== host.packageDir && realPath(join(root, file)) !== null && !isFolder(join(root, file))) return file;
      return exists(`${BUNDLED}${file}`) ? `${BUNDLED}${file}` : null;
    },
    allowExternalPath,
    admit: allowExternalPath,
    source(file) {
      const read = /\.xlsx$/i.test(file) ? null : bytes(file, null, maxTextBytes(file));
      return read?.ok ? textOf(read.value, file) : null;
    },
  };
}
