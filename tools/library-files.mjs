// The files of libraries that the engine reads with `host.libraryFile`. All of them go into dist/sourcebook.html.
import { readdirSync, readFileSync } from "node:fs";
import { BUNDLED_FONTS } from "../src/print/render/font-files.ts";

/**
 * A name that is written out in the call, as in `libraryFile("a/b.wasm")`, is found by itself. A file of src/ that works
 * its names out lists them here, and the build fails until it does.
 */
const WORKED_OUT = {
  "src/host/wasm.ts": [
    "harfbuzzjs/dist/harfbuzz.wasm",
    "@resvg/resvg-wasm/index_bg.wasm",
    "@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm",
    "@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm",
    "@jsquash/webp/codec/dec/webp_dec.wasm",
  ],
  // The build makes these files itself.
  "src/web/page/single-file/run-library.ts": [],
  "src/print/render/font-files.ts": Object.values(BUNDLED_FONTS).map((path) => `@expo-google-fonts/${path}.ttf`),
};

export function libraryFiles() {
  const sources = readdirSync("src", { recursive: true })
    .map((file) => `src/${file.replaceAll("\\", "/")}`)
    .filter((file) => file.endsWith(".ts") && (file in WORKED_OUT || !file.startsWith("src/host/")));
  const names = sources.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/\.libraryFile\(\s*(?:"([^"]+)")?/g)].flatMap(([, name]) => {
      const found = name ?? WORKED_OUT[file];
      if (!found)
        throw new Error(
          `${file} reads library files by a name that it works out: list them in tools/library-files.mjs`,
        );
      return found;
    }),
  );
  return [...new Set(names)];
}
