// What only the single file does: zips, folders and a static host.
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { host } from "../../src/host/host.ts";
import { LIBRARY, openArchive } from "../../src/web/page/single-file/archive.ts";
import { bytesOfText } from "../../src/web/page/single-file/bytes-as-text.ts";
import { libraryFiles } from "../../tools/library-files.mjs";
import { tempProject } from "../support/catalog.ts";
import { rasterise, readPdf } from "../support/pdf.ts";
import { sourcebook } from "../support/print.ts";
import { inBothShells, SINGLE_FILE } from "./browser.ts";

const OMENS = "tables:\n  - { name: Omens, rows: [Crows, Dust] }\n";

/** Gives the file at every address, as a plain web host would. */
async function staticHost() {
  const server = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(readFileSync(SINGLE_FILE)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/games/sourcebook.html`;
}

async function expectSamePages({ bytes, pages }, file) {
  const built = () => new Uint8Array(readFileSync(file));
  expect(pages).toEqual(await readPdf(built()));
  for (const index of pages.keys()) {
    const [ours, theirs] = [await rasterise(new Uint8Array(bytes), index, 24), await rasterise(built(), index, 24)];
    expect(Buffer.compare(ours.data, theirs.data), `page ${index + 1}`).toBe(0);
  }
}

test("it is at most 15 MB", () => {
  expect(statSync(SINGLE_FILE).size).toBeLessThanOrEqual(15_000_000);
});

test("every library file comes out of it as it went in", async () => {
  const [, text] = /type="application\/zip">([^<]*)/.exec(readFileSync(SINGLE_FILE, "utf8"));
  const [archive, names] = [await openArchive(bytesOfText(text)), libraryFiles()];
  const libraryFile = (name) => archive.read(`${LIBRARY}${name}`);
  expect(names).toContain("@hyzyla/pdfium/pdfium.wasm");
  expect(names.filter((name) => Buffer.compare(libraryFile(name), host.libraryFile(name)) !== 0)).toEqual([]);
});

inBothShells(
  (visit) => {
    test("for one seed, the starter kit has the same pages as the command line's", async () => {
      const { page, field, download } = await visit("gallery/starter-kit");
      await page.getByText("Print options").click();
      await field("Seed").fill("7");
      const { bytes, pages } = await download();
      const dir = tempProject({});
      sourcebook(dir, "build", "starter-kit", "--seed", "7");
      await expectSamePages({ bytes, pages }, join(dir, "out/starter-kit.pdf"));
    });

    test("the libraries that wait in the archive print what the command line's do", async () => {
      const names = ["halves.gif", "halves.webp", "halves-progressive.jpg", "halves-cmyk.jpg"];
      const pictures = {
        ...Object.fromEntries(names.map((name) => [name, readFileSync(`test/fixtures/pictures/${name}`)])),
        "dot.png": PNG.sync.write({ width: 2, height: 1, data: Buffer.of(255, 0, 0, 255, 0, 0, 255, 128) }),
      };
      const zine = [
        "---\ntitle: Polvo\nlanguage: es\nfont: Tinos\nseed: 1\n---\n# La diligencia",
        `[Arriba](#la-diligencia) :horse: שלום ${"desafortunadamente extraordinario ".repeat(20)}`,
        ...Object.keys(pictures).map((name) => `![${name}](${name}){width=20%}`),
      ];
      const files = { ...pictures, "polvo.md": zine.join("\n\n") };
      const { download } = await visit("gallery/polvo.md", files);
      const dir = tempProject(files);
      sourcebook(dir, "zine", "polvo.md", "--for", "screen");
      await expectSamePages(await download(), join(dir, "out/polvo-screen.pdf"));
    });

    test("a zip carries the project and the unsaved words, and replacing a project can be undone", async () => {
      const { page, field, press, go, downloadBy, openZip } = await visit("gallery/letter", OMENS);
      const reloadingBy = (name) => Promise.all([page.waitForEvent("load"), press(name)]);
      await field("Text").fill("Dear Ma");
      await go("project");
      const { bytes } = await downloadBy("Download as a zip");
      await press("New project");
      await reloadingBy("Start afresh");
      await page.getByText("It holds 0 files").waitFor();
      await reloadingBy("Bring back the earlier project");
      await page.getByText("It holds 1 file").waitFor();
      await reloadingBy("Bring back the earlier project");

      await openZip(Buffer.from("Dear Ma"), "letter.zip");
      await page.getByText("is not a zip").waitFor();
      await openZip(bytes);
      await reloadingBy("Open project.zip");
      await page.getByText("It holds 1 file").waitFor();
      await go("gallery/letter");
      expect(await field("Text").inputValue()).toBe("Dear Ma");
    });

    test("from a static host, it works in a folder", async () => {
      const { page, press, go, allow } = await visit("project");
      // The browser's own dialog cannot be driven, so it is given a real folder of the browser's private disk.
      await page.addInitScript(() => {
        globalThis.showDirectoryPicker = async () =>
          (await navigator.storage.getDirectory()).getDirectoryHandle("Friday", { create: true });
      });
      await page.context().setOffline(false);
      await page.goto(`${allow(await staticHost())}#project`);
      await Promise.all([page.waitForEvent("load"), press("Open a folder")]);
      await page.getByText("the folder “Friday”").waitFor();
      await go("characters");
      await page.locator(".pick").first().waitFor();
      await press("Save");
      await page.getByText("Saved in party.yaml").waitFor();
      const saved = await page.evaluate(async () => {
        const file = await (await showDirectoryPicker()).getFileHandle("party.yaml");
        const text = await (await file.getFile()).text();
        const stream = await file.createWritable();
        await stream.write(text.replace(/name: .*/, "name: Edited Elsewhere"));
        await stream.close();
        return text;
      });
      expect(saved).toMatch(/^characters:/m);
      await page.locator(".pick", { hasText: "Edited Elsewhere" }).waitFor();
      await go("project");
      await Promise.all([page.waitForEvent("load"), press("Close the folder")]);
      await page.getByText("It holds 0 files").waitFor();
    });
  },
  ["single file"],
);
