// Bundles src/ into dist/. What is imported dynamically becomes a chunk of its own, so a command loads only what it uses.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { build } from "esbuild";
import { licencesOf } from "./bundling.mjs";
import { bundleLateLibraries, lateLibraries } from "./late-libraries.mjs";

/**
 * Libraries are inlined, since Node takes longer to find and read their files than to run them. These are large and
 * seldom needed, so they stay apart.
 */
const EXTERNAL = ["@hyzyla/pdfium", "hyphen", "jschardet"];

const inlining = {
  name: "inlining",
  setup(bundler) {
    // Under Node, fontkit's table of Unicode properties is a file beside its code. For browsers it is in the code.
    bundler.onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({
      path: `${resolveDir}/binaryTrie.browser.js`,
    }));
    // HarfBuzz shapes our text, so fontkit's rules for other scripts than Latin are never run.
    bundler.onLoad(
      { filter: /fontkit.*(Arabic|Hangul|Hebrew|Indic|Myanmar|Thai|Universal)Shaper\.js$/ },
      ({ path }) => ({
        contents: `export const ${parse(path).name} = { scripts: [] };`,
      }),
    );
    // Handlebars imports its source maps, and never runs them.
    bundler.onLoad({ filter: /source-map.source-map\.js$/ }, () => ({ contents: "module.exports = {};" }));
  },
};

const options = {
  metafile: true,
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  external: EXTERNAL,
  plugins: [inlining],
  minify: true,
  lineLimit: 200,
  logLevel: "warning",
};

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...options,
  entryPoints: { index: "src/index.ts", cli: "src/cli/bin.ts", "workbench-worker": "src/web/server/worker.ts" },
  splitting: true,
  format: "esm",
  plugins: [lateLibraries, inlining],
  // Inlined CommonJS asks for Node's own modules with require.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
const late = await bundleLateLibraries({
  ...options,
  // The package's own entry point hooks into require, and loads its command line's printer.
  alias: { handlebars: "handlebars/dist/cjs/handlebars.js" },
});
const inputs = Object.keys({ ...metafile.inputs, ...late.metafile.inputs });
writeFileSync("dist/LICENSES.txt", licencesOf(inputs).join("\n\n"));
process.exitCode =
  spawnSync(process.execPath, ["tools/run.mjs", "tools/snapshot.mjs"], { stdio: "inherit" }).status ?? 1;
