// Bundles src/ into dist/. What is imported dynamically becomes a chunk of its own, so a command loads only what it uses.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { inlining, licencesOf } from "./bundling.mjs";
import { lateLibraries } from "./late-libraries.mjs";

/**
 * Libraries are inlined, since Node takes longer to find and read their files than to run them. These are large and
 * seldom needed, so they stay apart.
 */
const EXTERNAL = ["@hyzyla/pdfium", "hyphen"];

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

const late = lateLibraries((file) => `require("./${file}")`);

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...options,
  entryPoints: { index: "src/index.ts", cli: "src/cli/bin.ts", "workbench-worker": "src/web/server/worker.ts" },
  splitting: true,
  format: "esm",
  plugins: [late.plugin, inlining],
  // Inlined CommonJS asks for Node's own modules with require.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
const libraries = await late.bundle(options);
const inputs = Object.keys({ ...metafile.inputs, ...libraries.metafile.inputs });
writeFileSync("dist/LICENSES.txt", licencesOf(inputs).join("\n\n"));
process.exitCode =
  spawnSync(process.execPath, ["tools/run.mjs", "tools/snapshot.mjs"], { stdio: "inherit" }).status ?? 1;
