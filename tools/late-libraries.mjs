// Most commands use few of our libraries, and Node takes time over each that it reads. So each of these is bundled into
// a file of its own, and what imports it gets a stand-in that reads that file when one of its exports is first used.
import { build } from "esbuild";

/** A default export must be a function that is called without `new`, or a map of named exports. */
const LATE = [
  "@jsquash/jpeg/codec/dec/mozjpeg_dec.js",
  "@jsquash/jpeg/codec/enc/mozjpeg_enc.js",
  "@jsquash/webp/codec/dec/webp_dec.js",
  "bidi-js",
  "github-slugger",
  "handlebars",
  "jpeg-js",
  "markdown-it",
  "markdown-it-emoji",
  "omggif",
  "yaml",
];

const fileOf = (name) => `libraries/${name.replace(/\.js$/, "").replace(/\W+/g, "-").replace(/^-/, "")}`;

async function standIn(name) {
  const library = await import(name);
  const names = Object.keys({ ...library.default, ...library }).filter((key) => key !== "default");
  return `
    let library;
    const load = () => (library ??= require("./${fileOf(name)}.cjs"));
    module.exports = (...values) => (load().default ?? load())(...values);
    for (const name of ${JSON.stringify(names)})
      Object.defineProperty(module.exports, name, { enumerable: true, get: () => load()[name] });`;
}

export const lateLibraries = {
  name: "late-libraries",
  setup(bundler) {
    bundler.onResolve({ filter: /^[@\w]/ }, ({ path }) => (LATE.includes(path) ? { path, namespace: "late" } : null));
    bundler.onResolve({ filter: /\.cjs$/, namespace: "late" }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /./, namespace: "late" }, async ({ path }) => ({ contents: await standIn(path) }));
  },
};

/** Writes the libraries' own files. */
export function bundleLateLibraries(options) {
  return build({
    ...options,
    entryPoints: Object.fromEntries(LATE.map((name) => [fileOf(name), name])),
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    // The codecs are handed their WebAssembly, and never look for it.
    define: { "import.meta.url": '""' },
  });
}
