// The zip inside the single file. It holds the package's own files and those of libraries.
import startDecoder, { decompress } from "brotli-dec-wasm/web";
import { unzipSync } from "fflate";
import { memoize } from "../../../base/memoize.ts";

/** The WebAssembly that unpacks the rest. */
export const DECODER = "brotli.wasm";
export const LICENCES = "LICENSES.txt";
export const PACKAGE = "package/";
export const LIBRARY = "library/";

/**
 * Files that are used together are joined into one pack and compressed with Brotli, which is far smaller than the zip's
 * own method. The index lists the files of each pack in order, with their sizes.
 */
export const INDEX = "index.json";
export type ArchiveIndex = Record<string, [name: string, size: number][]>;

/** Those of styles/fonts.css. They are a pack of their own, since the page needs them at once. */
export const PAGE_FONTS = [
  { family: "Rye", name: "@expo-google-fonts/rye/400Regular/Rye_400Regular.ttf" },
  { family: "Bitter", name: "@expo-google-fonts/bitter/400Regular/Bitter_400Regular.ttf" },
  {
    family: "Bitter",
    name: "@expo-google-fonts/bitter/400Regular_Italic/Bitter_400Regular_Italic.ttf",
    style: "italic",
  },
  { family: "Bitter", name: "@expo-google-fonts/bitter/700Bold/Bitter_700Bold.ttf", weight: "700" },
];

export interface Archive {
  readonly bytes: Uint8Array;
  has(name: string): boolean;
  /** A pack is unpacked when one of its files is first read. */
  read(name: string): Uint8Array<ArrayBuffer>;
  /** The files below a folder, by their paths in it. Each is read only when it is asked for. */
  folder(path: string): Readonly<Record<string, Uint8Array>>;
}

export async function openArchive(bytes: Uint8Array): Promise<Archive> {
  const entry = (name: string): Uint8Array =>
    unzipSync(bytes, { filter: (file) => file.name === name })[name] as Uint8Array;
  await startDecoder({ module_or_path: entry(DECODER) });
  const index: ArchiveIndex = JSON.parse(new TextDecoder().decode(entry(INDEX)));
  const places = new Map<string, { pack: string; start: number; end: number }>();
  const unpacked = new Map<string, Uint8Array>();
  for (const [pack, files] of Object.entries(index)) {
    let start = 0;
    for (const [name, size] of files) {
      places.set(name, { pack, start, end: start + size });
      start += size;
    }
  }

  function read(name: string): Uint8Array<ArrayBuffer> {
    const place = places.get(name);
    if (!place) throw new Error(`${name} was left out of the single file`);
    const { pack, start, end } = place;
    return memoize(unpacked, pack, () => decompress(entry(pack))).slice(start, end);
  }

  function folder(path: string): Record<string, Uint8Array> {
    const files = {};
    for (const name of [...places.keys()].filter((one) => one.startsWith(path)))
      Object.defineProperty(files, name.slice(path.length), { enumerable: true, get: () => read(name) });
    return files;
  }

  return { bytes, has: (name) => places.has(name), read, folder };
}
