// What the bundlers share.
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";

export const BROWSERS = ["chrome111", "firefox136", "safari17"];

/** Leaves out the parts of libraries that are never run, and brings in what they would read from the disk. */
export const inlining = {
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
    // jschardet guesses a text's language after its encoding. We never ask for it, and its models take 23 MB to open.
    bundler.onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({
      contents: "export const fillLanguages = (_, results) => results;",
    }));
    // Its models are unpacked with Node's zlib, or else with a module of its own for browsers.
    bundler.onResolve({ filter: /runtime\/decompress\.js$/ }, ({ path, resolveDir }) =>
      bundler.initialOptions.platform === "node" ? null : { path: join(resolveDir, path.replace(/js$/, "browser.js")) },
    );
    // Handlebars imports its source maps, and never runs them.
    bundler.onLoad({ filter: /source-map.source-map\.js$/ }, () => ({ contents: "module.exports = {};" }));
  },
};

/** A library's licence files or, where it ships none, the licence that its manifest names. */
function licenceOf(folder) {
  const read = (file) => readFileSync(`${folder}/${file}`, "utf8");
  const { name, license, author = "" } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map(read);
  return `${name}\n\n${texts.join("\n\n") || `Licence: ${license}. ${author.name ?? author}`}`;
}

export function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders].sort().map(licenceOf);
}
