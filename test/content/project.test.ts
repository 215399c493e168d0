import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bundledFiles, readSnapshot, snapshotOf } from "../../src/content/project/bundled.ts";
import { catalogFrom } from "../../src/content/record-store.ts";
import { listRecords, readableRecords } from "../../src/features/project/list.ts";
import { PACKAGE_ROOT } from "../../src/host/node/package-root.ts";
import { openProject } from "../../src/index.ts";
import { link, loadBundled, projectOf, tempProject, unwrap } from "../support/catalog.ts";

const gun = (name: string) => `weapons: [{name: ${name}, category: revolver}]`;

async function ownGuns(dir: string) {
  const { catalog } = unwrap(await openProject(dir));
  return catalog.all("weapons").flatMap(({ pack, name }) => (pack === null ? [name] : []));
}

test("content is found in order under any folder name, without litter or a link's repeats", async () => {
  const files = {
    "B.YAML": gun("B"),
    "a (1)/a.yml": gun("A"),
    "~$weapons.xlsx": "x",
    "._c.yaml": "\0",
    "notes.txt": "x",
  };
  const outer = tempProject(
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`My Game (2e) [old]/content/${file}`, text])),
  );
  const dir = join(outer, "My Game (2e) [old]");
  symlinkSync(join(dir, "content"), join(dir, "content/loop"), "junction");
  expect(await ownGuns(dir)).toEqual(["B", "A"]);
});

test("the package's own folder is a project whose packs are loaded once", async () => {
  expect((await openProject(PACKAGE_ROOT)).problems).toEqual([]);
  expect(await ownGuns(PACKAGE_ROOT)).toEqual([]);
});

test("a problem comes with its line, and a missing folder is one", async () => {
  const { problems } = await openProject(tempProject({ "content/guns.yaml": "\nwepons: []" }));
  expect(problems).toMatchObject([{ file: "content/guns.yaml", line: 2, excerpt: "wepons: []" }]);
  expect((await openProject(join(tempProject(), "nowhere"))).problems[0]?.message).toContain("there is no folder");
});

test("settings are read, placed and checked with the content, and give it their credit", async () => {
  const project = await projectOf({
    "sourcebook.yaml": "credit: {title: Mine}\nYear: 1876",
    "content/a.yaml": gun("A"),
  });
  expect(project.settings.year).toBe(1876);
  expect(project.locateSetting(["year"])).toMatchObject({ file: "sourcebook.yaml", line: 2, column: 7 });
  expect(unwrap(project.catalog.find("weapons", "a")).credit?.title).toBe("Mine");
  const { problems } = await openProject(
    tempProject({ "sourcebook.yml": "papper: a4", "content/a.yaml": "wepons: []" }),
  );
  expect(problems.map(({ message }) => message)).toEqual([
    '"papper" is not a setting',
    '"wepons" is not a kind of record',
  ]);
});

test("a content file over 10 MB is refused", async () => {
  const dir = tempProject({ "content/big.yaml": "" });
  truncateSync(join(dir, "content/big.yaml"), 11_000_000);
  expect((await openProject(dir)).problems).toMatchObject([
    { file: "content/big.yaml", message: expect.stringContaining("limit of 10 MB") },
  ]);
});

test("a spreadsheet in a format that is not read is not passed over in silence", async () => {
  const { problems } = await openProject(tempProject({ "content/weapons.ods": "x", "content/guns.yaml.txt": "x" }));
  expect(problems.map(({ severity, file }) => `${severity} ${file}`)).toEqual([
    "warning content/guns.yaml.txt",
    "warning content/weapons.ods",
  ]);
});

describe("nothing outside the project is read", () => {
  const at = { file: "content/a.yaml", line: 3, column: 4 };

  test("by a path", async () => {
    const outer = tempProject({ "secret.txt": "x", "game/a.txt": "inside" });
    const { files } = unwrap(await openProject(join(outer, "game")));
    symlinkSync(outer, join(outer, "game/up"), "junction");
    const paths = [
      "../secret.txt",
      "a/../../secret.txt",
      "..\\secret.txt",
      join(outer, "secret.txt"),
      "up/secret.txt",
      "C:\\secret.txt",
      "https://example.org/a.png",
      "sourcebook:../x",
      "sourcebook:package.json",
    ];
    for (const path of paths) {
      expect(files.text(path, at).problems, path).toMatchObject([
        { ...at, message: expect.stringContaining("outside the project") },
      ]);
      expect(files.source(path)).toBeNull();
    }
    expect(unwrap(files.text("./a.txt"))).toBe("inside");
    expect(files.text("b.txt").problems[0]?.hint).toBe('did you mean "a.txt"?');
    expect(unwrap(files.text(files.allowExternalPath(join(outer, "secret.txt"))))).toBe("x");
  });

  test.for(["content/more", "content/more.yaml"])("by a link at %s", async (name, { skip }) => {
    const outer = tempProject({ "other/a.yaml": gun("A"), "game/content/b.yaml": gun("B") });
    skip(!link(join(outer, name.endsWith("yaml") ? "other/a.yaml" : "other"), join(outer, "game", name)));
    const { problems } = await openProject(join(outer, "game"));
    expect(problems).toMatchObject([
      { file: name, message: expect.stringContaining("is a link to something outside") },
    ]);
  });
});

test("records of a further file lie on top, and leave the project as it was", async () => {
  const project = await projectOf({ "content/a.yaml": gun("A"), "saved.yaml": gun("B") });
  const { project: extended, entries } = unwrap(await project.withFile("saved.yaml"));
  expect(entries.map(({ id }) => id)).toEqual(["b"]);
  expect([extended, project].map(({ catalog }) => catalog.find("weapons", "b").ok)).toEqual([true, false]);
  expect(unwrap(await project.withFile("content/a.yaml")).entries).toHaveLength(1);
});

test("a record is shown to a person with its lengths, sizes and ranges as they were typed", async () => {
  const project = await projectOf("vendors: [{ extends: lulu, name: Corner shop, size: 6x9in, Safe Margin: 12mm }]");
  expect(unwrap(readableRecords(project, "vendors", ["corner-shop"]))).toMatchObject([
    { bleed: "0.125in", "safe-margin": "12mm", size: "6x9in", pages: "4-48", "back-first": false },
  ]);
  expect(unwrap(listRecords(project, "vendors", ["corner-shop"]))).toMatchObject([{ bleed: 9 }]);
});

test("records are listed as they were understood", async () => {
  const project = await projectOf("weapons: [{Name: Odd Gun, category: Revolver, price: 17.5, tags: 'Mine, rare'}]");
  expect(unwrap(listRecords(project, "weapon", ["Odd gun"]))).toMatchObject([
    { id: "odd-gun", name: "Odd Gun", category: "revolver", price: "$17.50", tags: ["mine", "rare"], pack: null },
  ]);
  expect(listRecords(project, "wepons").problems[0]?.hint).toBe('did you mean "weapons"?');
});

test("the snapshot holds the bundled packs exactly, and only while their files are unchanged", () => {
  const [folder, files, { stores }] = [tempProject(), bundledFiles(), unwrap(loadBundled())];
  expect(readSnapshot(files, folder)).toBeNull();
  for (const [name, text] of Object.entries(snapshotOf(files, stores))) writeFileSync(join(folder, name), text);
  const [parsed, read] = [catalogFrom(stores), catalogFrom(readSnapshot(files, folder) ?? [])];
  for (const kind of parsed.kinds) {
    expect(read.all(kind), kind).toEqual(parsed.all(kind));
    expect(read.all(kind).slice(-1).map(read.written)).toEqual(parsed.all(kind).slice(-1).map(parsed.written));
  }
  const edited = files.map((file, index) =>
    index === 0 ? { ...file, bytes: Buffer.from(file.bytes).fill(32, 0, 1) } : file,
  );
  expect(readSnapshot(edited, folder)).toBeNull();
  expect(readSnapshot(files.slice(1), folder)).toBeNull();
});
