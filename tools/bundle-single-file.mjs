// Makes dist/sourcebook.html: the page, the engine, the packs and the fonts in one file. Run it with tools/run.mjs.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { listFiles } from "../src/host/disk.ts";
import { host } from "../src/host/host.ts";
import { PREPARED } from "../src/print/render/prepared.ts";
import { DECODER, INDEX, LIBRARY, LICENCES, PACKAGE, PAGE_FONTS } from "../src/web/page/single-file/archive.ts";
import { textOfBytes } from "../src/web/page/single-file/bytes-as-text.ts";
import { openServerFiles } from "../src/web/server/files.ts";
import { BROWSERS, inlining, licencesOf } from "./bundling.mjs";
import { lateLibraries } from "./late-libraries.mjs";
import { libraryFiles } from "./library-files.mjs";

const MAX_BYTES = 15_000_000;
/** Brotli's quality 10 is many times slower than 9, so it is kept for the packs that it shrinks most. */
const SQUEEZED = /pdfium|resvg/;
const PACKAGE_FOLDERS = ["content", "templates", "docs/examples", "dist/snapshot"];

const served = openServerFiles(".").value;

/** A picture that the server would give, as a `data:` address. */
function dataUrlOf(address) {
  const { type, bytes } = served.picture(address.replace("/picture?src=", ""));
  return `data:${type};base64,${Buffer.from(bytes).toString("base64")}`;
}

const inlineAssets = {
  name: "inline-assets",
  setup(bundler) {
    bundler.onResolve({ filter: /^\/picture\?/ }, ({ path }) => ({ path: dataUrlOf(path), external: true }));
  },
};

/** Libraries that are seldom needed wait in the archive. */
const late = lateLibraries((file) => `require("./src/web/page/single-file/run-library.ts").runLibrary("${file}")`);

const options = {
  outdir: "dist",
  write: false,
  metafile: true,
  bundle: true,
  minify: true,
  target: BROWSERS,
  logLevel: "warning",
};
const { outputFiles, metafile } = await build({
  ...options,
  entryPoints: { main: "src/web/page/single-file/main.ts", worker: "src/web/page/single-file/worker.ts" },
  format: "iife",
  define: { "import.meta.url": '"file:///sourcebook.html"' },
  // fontkit's own decoder takes long to start, and the archive's is there already.
  alias: { "brotli/decompress.js": "brotli-dec-wasm/web" },
  plugins: [inlineAssets, late.plugin, inlining],
});
const scripts = await late.bundle({ ...options, plugins: [inlining] });
const output = (name) => outputFiles.find(({ path }) => path.endsWith(name));

/** The name of the pack that holds a file. What is seldom needed is apart from what every print needs. */
function packOf(name) {
  if (PAGE_FONTS.some((font) => name === `${LIBRARY}${font.name}`)) return "page fonts";
  if (name.endsWith(".trees.jsonl") || name.endsWith(".cjs")) return name;
  return /^library\/(@[^/]+\/)?[^/]+|^package\/(templates\/art\/[^/]+(?=\/)|[^/]+)/.exec(name)?.[0] ?? name;
}

async function archiveOf(files) {
  const index = {};
  for (const [name, bytes] of Object.entries(files))
    index[packOf(name)] = [...(index[packOf(name)] ?? []), [name, bytes.length]];
  const compress = ([pack, held]) => {
    const params = {
      [constants.BROTLI_PARAM_QUALITY]: SQUEEZED.test(pack) ? 10 : 9,
      [constants.BROTLI_PARAM_LGWIN]: 24,
    };
    return promisify(brotliCompress)(Buffer.concat(held.map(([name]) => files[name])), { params });
  };
  const packed = await Promise.all(Object.entries(index).map(compress));
  const entries = Object.fromEntries(Object.keys(index).map((pack, at) => [pack, [packed[at], { level: 0 }]]));
  const decoder = host.libraryFile("brotli-dec-wasm/web/bg.wasm");
  return zipSync(
    { [DECODER]: decoder, [INDEX]: Buffer.from(JSON.stringify(index)), ...entries },
    { mtime: "2000-01-01" },
  );
}

const libraries = libraryFiles();
const inputs = [
  ...Object.keys({ ...metafile.inputs, ...scripts.metafile.inputs }),
  ...libraries.map((name) => `node_modules/${name}`),
];
// There is no room for the parsed templates and art, so the single file parses those that it uses.
const own = PACKAGE_FOLDERS.flatMap((folder) => listFiles(host.packageDir, folder)).filter(
  (file) => !file.includes(`/${PREPARED}/`),
);
const archive = await archiveOf({
  ...Object.fromEntries(
    scripts.outputFiles.map(({ path, contents }) => [`${LIBRARY}libraries/${basename(path)}`, contents]),
  ),
  [LICENCES]: Buffer.from([readFileSync("LICENSE", "utf8"), ...licencesOf(inputs)].join("\n\n")),
  ...Object.fromEntries(own.map((file) => [`${PACKAGE}${file}`, readFileSync(file)])),
  ...Object.fromEntries(libraries.map((name) => [`${LIBRARY}${name}`, host.libraryFile(name)])),
});

const [script, style] = [output("main.js").text, output("main.css").text];
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
// No source on the network is allowed, so the browser itself holds the page offline. Some libraries build functions with eval.
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'unsafe-eval'`,
  `style-src ${hashOf(style)}`,
  "worker-src blob:",
  "img-src blob: data:",
  "object-src blob:",
  "frame-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sourcebook</title>
<link rel="icon" href="${dataUrlOf("/picture?src=art/ornaments/star.svg")}">
<style>${style}</style>
</head>
<body>
<p class="opening">Opening Sourcebook…</p>
<noscript>Sourcebook needs JavaScript. Turn it on, and open this page again.</noscript>
<script id="engine" type="application/gzip">${textOfBytes(gzipSync(output("worker.js").contents))}</script>
<script>${script}</script>
<script id="archive" type="application/zip">${textOfBytes(archive)}</script>
</body>
</html>
`;

const size = Buffer.byteLength(page);
if (size > MAX_BYTES) throw new Error(`dist/sourcebook.html would be ${size} bytes, and may be ${MAX_BYTES} at most`);
writeFileSync("dist/sourcebook.html", page);
