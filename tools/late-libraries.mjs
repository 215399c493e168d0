// Most commands use few of our libraries, and each takes time to read. So each of these is bundled into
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

/** A .cjs file of src/ requires these when they are first used. */
const REQUIRED = /^(jschardet|hyphen\/.*|pngjs\/browser\.js)$/;

const fileOf = (name) => `libraries/${name.replace(/\.js$/, "").replace(/\W+/g, "-").replace(/^-/, "")}`;

async function standIn(name, loading) {
  if (REQUIRED.test(name)) return `module.exports = ${loading};`;
  const library = await import(name);
  const names = Object.keys({ ...library.default, ...library }).filter((key) => key !== "default");
  return `
    let library;
    const load = () => (library ??= ${loading});
    module.exports = (...values) => (load().default ?? load())(...values);
    for (const name of ${JSON.stringify(names)})
      Object.defineProperty(module.exports, name, { enumerable: true, get: () => load()[name] });`;
}

/** `loadingOf` gives the code that runs a library's file and gives its exports. */
export function lateLibraries(loadingOf) {
  const used = new Set();
  function setup(bundler) {
    const isExternal = (name) => bundler.initialOptions.external?.includes(name.split("/")[0]);
    const isLate = (name) => (LATE.includes(name) || REQUIRED.test(name)) && !isExternal(name);
    bundler.onResolve({ filter: /^[@\w]/ }, ({ path }) => (isLate(path) ? { path, namespace: "late" } : null));
    bundler.onResolve({ filter: /\.cjs$/, namespace: "late" }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /./, namespace: "late" }, async ({ path }) => {
      used.add(path);
      return { contents: await standIn(path, loadingOf(`${fileOf(path)}.cjs`)), resolveDir: "." };
    });
  }
  return {
    plugin: { name: "late-libraries", setup },
    /** Makes the files of the libraries that the plugin has met. */
    bundle: (options) =>
      build({
        ...options,
        entryPoints: Object.fromEntries([...used].sort().map((name) => [fileOf(name), name])),
        format: "cjs",
        outExtension: { ".js": ".cjs" },
        alias: {
          // The package's own entry point hooks into require, and loads its command line's printer.
          handlebars: "handlebars/dist/cjs/handlebars.js",
          // Its other entry points are bundles, of which no part can be left out.
          jschardet: "./node_modules/jschardet/build/index.js",
        },
        // The codecs are handed their WebAssembly, and never look for it.
        define: { "import.meta.url": '"file:///"' },
      }),
  };
}
