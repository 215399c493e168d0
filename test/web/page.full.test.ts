import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { describeProject, initProject, openProject, render } from "../../src/index.ts";
import { callName, OPTION_ROWS } from "../../src/print/recipe/options.ts";
import { commandFor } from "../../src/web/command.ts";
import { exportFiles } from "../../src/web/exports.ts";
import { faultText, wordsOf } from "../../src/web/page/components/words.ts";
import { bytesOfText, textOfBytes } from "../../src/web/page/single-file/bytes-as-text.ts";
import { readZip, zipOf } from "../../src/web/page/single-file/zip.ts";
import { rolledRow } from "../../src/web/page/views/tables/rolled-row.ts";
import { projectOf, tempProject, unwrap } from "../support/catalog.ts";
import { readPdf } from "../support/pdf.ts";
import { CLI, sourcebook } from "../support/print.ts";

const bytes = (text) => new TextEncoder().encode(text);

test("bytes come back from their text, which holds nothing that a browser would change", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 300 }), (given) => {
    const text = textOfBytes(given);
    expect(bytesOfText(text)).toEqual(given);
    expect([...text].filter((character) => "\0\r\n<".includes(character) || character > "\x7f")).toEqual([]);
  });
  const runs = [0, 1, 255].flatMap((byte) =>
    Array.from({ length: 16 }, (_, length) => [new Uint8Array(length).fill(byte)]),
  );
  fc.assert(property, { seed: 1, examples: runs, numRuns: 300 });
});

test("a zip is read as people make it, and what is no project is refused", () => {
  const files = { "sourcebook.yaml": bytes("year: 1881"), "content/é.yaml": bytes("tables: []") };
  const state = { "weapons/picks": { bow: 2 } };
  expect(unwrap(readZip("a.zip", zipOf({ files, state })))).toEqual({ files, state });
  const ofFolder = zipSync({
    "My game/sourcebook.yaml": files["sourcebook.yaml"],
    "My game\\content\\e\u0301.yaml": files["content/é.yaml"],
    "My game/out/deck.pdf": bytes("x"),
    "My game/../other.yaml": bytes("x"),
    "__MACOSX/My game/._sourcebook.yaml": bytes("x"),
  });
  expect(unwrap(readZip("a.zip", ofFolder)).files).toEqual(files);
  expect(Object.keys(unwrap(readZip("a.zip", zipSync({ "content/a.yaml": bytes("") }))).files)).toEqual([
    "content/a.yaml",
  ]);
  expect(readZip("a.zip", zipSync({ "cat.jpg": bytes("x") })).problems[0].message).toContain("holds no project");
  expect(readZip("a.zip", bytes("%PDF")).problems[0].message).toContain("not a zip");
});

test("the command takes the flag of every option that the page can offer", () => {
  const { stdout } = sourcebook(tempProject({}), "build", "--help");
  const flags = OPTION_ROWS.flatMap(([, { label, flag }]) => (label && flag ? /--[\w-]+/.exec(flag) : []));
  expect(flags.filter((flag) => !stdout.includes(`${flag} `))).toEqual([]);
  expect(commandFor({ document: "a", size: "tarot", marks: false, mirror: false, backOffset: "1mm" })).toBe(
    "sourcebook build a --card-size tarot --back-offset 1mm --no-marks",
  );
});

test("an export holds what its command writes, and leaves nothing in the project", async () => {
  const project = await projectOf();
  const order = { document: "weapon-cards", only: ["bow"], seed: "1", sides: "fold", size: "bridge" };
  const { command, files } = unwrap(await exportFiles(project, { format: "png", order, dpi: "20" }, undefined));
  expect(existsSync(join(project.dir, "out"))).toBe(false);
  execSync(command.replace("sourcebook", `"${process.execPath}" "${CLI}"`), { cwd: project.dir, stdio: "pipe" });
  const zipped = Object.entries(unzipSync(files[0].bytes));
  expect(zipped).toHaveLength(2);
  for (const [path, contents] of zipped)
    expect(readFileSync(join(project.dir, "out", path)).equals(contents)).toBe(true);
});

test("freight is typed as lines, or with semicolons", async () => {
  const freight = "Two sacks of mail, wet; A piano\n\n A goat ";
  const [file] = unwrap(await render(await projectOf(), ["waybill"], { count: 1, seed: 1, with: { freight } }));
  expect((await readPdf(file.bytes))[0].text).toMatch(/1\s+Two sacks of mail, wet\s+2\s+A piano\s+3\s+A goat/);
});

test("a new project's game night prints in an early year", async () => {
  const dir = tempProject({});
  unwrap(await initProject(dir));
  expect((await render(unwrap(await openProject(dir)), ["game-night"], { year: 1850, seed: 1 })).ok).toBe(true);
});

test("a zine with a slip in its front matter is listed with its problem, and plain Markdown is not", async () => {
  const files = {
    "a.md": "---\ntitel: Dust\n---\n",
    "b.md": "---\ntitle Dust\nsize: a5\n---\n",
    "c.md": "title: Dust\n\n# One\n",
    "mini.md": "---\ntitle: Pocket\nsize: mini\nseed: 4\n---\n",
    "README.md": "# Notes\n\n---\n\ntitle: none\n",
  };
  const own = unwrap(describeProject(await projectOf(files))).printables.filter(({ isOwn }) => isOwn);
  expect(own.map(({ key, problems }) => [key, problems.length > 0])).toEqual([
    ["a.md", true],
    ["b.md", true],
    ["c.md", true],
    ["mini.md", false],
  ]);
  expect(own[3]).toMatchObject({ name: "Pocket", isMini: true, seed: "4" });
});

test("the rolled row is found in every form of range", () => {
  const rows = ["-3 or less", "-2 to 0", "1–4", "5", "6+"].map((range) => ({ range, result: "Same" }));
  const found = (roll) =>
    rows.filter((row) => row === rolledRow(rows, { roll, result: "Same" })).map(({ range }) => range);
  expect([-9, -1, 4, 5, 30].map(found)).toEqual(rows.map(({ range }) => [range]));
  expect(rolledRow([{ result: 19 }, { result: "20 or more" }], { roll: 26, result: 26 })?.result).toBe("20 or more");
});

test("a problem is put without points, bundled templates or commands", () => {
  const problem = {
    ...{ severity: "error", file: "content/a.yaml", line: 1, column: 1 },
    message: "this picture is 36pt wider than its room (sourcebook:templates/a.hbs:3:1)",
    hint: 'write dice such as 2d6, or see "sourcebook list tables", or add --force',
  };
  expect(wordsOf(problem)).toEqual({
    message: "This picture is 0.5 in wider than its room.",
    hint: "Write dice such as 2d6.",
  });
  const hint = "use larger paper, or add --tile; nothing is scaled to fit";
  expect(wordsOf({ ...problem, hint }).hint).toBe("Use larger paper; nothing is scaled to fit.");
});

test("a slip in any option is refused in a GM's words", async () => {
  const project = await projectOf();
  const typed = OPTION_ROWS.filter(
    ([, { label, flag, type }]) => label && flag && !["yes-no", "values", "seed"].includes(type),
  );
  expect(typed.length).toBeGreaterThan(10);
  for (const [key, { type }] of typed.filter(([key]) => key !== "from")) {
    const options = { count: 1, [callName(key)]: type === "list" ? ["a lot"] : "a lot" };
    const { ok, problems } = await render(project, ["weapon-cards"], options);
    expect.soft(ok, key).toBe(false);
    expect.soft(problems.map(faultText).join(" "), key).not.toMatch(/\dpt\b|\.hbs|[<{]|--[a-z]|sourcebook /);
  }
});
