import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { tempProject } from "../support/catalog.ts";
import { oneCard } from "../support/decks.ts";
import { readPdf } from "../support/pdf.ts";
import { sourcebook } from "../support/print.ts";

const read = (dir, file) => readFileSync(join(dir, file));

test("a project with a kind of its own builds, and says what it wrote and how to print it", async () => {
  const dir = tempProject();
  cpSync("test/fixtures/livery", join(dir, "My Game (2e) [old]"), { recursive: true });
  const { status, stdout, stderr } = sourcebook(dir, "build", "--project", "My Game (2e) [old]");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/horse-cards\.pdf: 3 cards on 2 pages.*\n.*flip on the long edge, at 100%/);
  const [front] = await readPdf(read(dir, "My Game (2e) [old]/out/horse-cards.pdf"));
  expect(front.text).toMatch(/Doña Inés.*Senator.* 0 2d6 \$1,200 .*Bain & Sons/);
});

test.each(["utf8", "utf16le", "latin1"])("the built program reads a file in %s", (encoding) => {
  const yaml = "tables: [{ name: Riders, rows: [Doña Inés of the café] }]\n";
  const dir = tempProject({ "content/riders.yaml": "" });
  writeFileSync(join(dir, "content/riders.yaml"), (encoding === "utf16le" ? "\ufeff" : "") + yaml, encoding);
  expect(sourcebook(dir, "roll", "riders").stdout).toContain("Doña Inés of the café");
});

test("an empty folder gets the starter kit, and the same seed gives the same bytes", async () => {
  const dir = tempProject();
  const kit = (out, seed) => {
    expect(sourcebook(dir, "build", "--seed", seed, "--out", out)).toMatchObject({ status: 0, stderr: "" });
    return Buffer.concat(readdirSync(join(dir, out)).map((file) => read(dir, `${out}/${file}`)));
  };
  const first = kit("a", "7");
  expect(readdirSync(join(dir, "a"))).toEqual([".sourcebook-files.json", "starter-kit-gm.pdf", "starter-kit.pdf"]);
  expect(kit("b", "7").equals(first)).toBe(true);
  expect(kit("c", "8").equals(first)).toBe(false);
  const [guide] = await readPdf(read(dir, "a/starter-kit.pdf"));
  for (const part of [
    "character sheet",
    "Weapon cards",
    "Passengers and crew (8 cards)",
    "The plot and the road",
    "Shot Clock",
  ])
    expect(guide.text).toContain(part);
});

test("two outputs with one name are refused before either is written", () => {
  const files = {
    ...oneCard("<card/>"),
    "content/more.yaml":
      "documents: [{ name: Night, parts: [deck, { print: deck, audience: gm }] }, { name: Night GM, each: things, front: front }]",
  };
  const dir = tempProject(files);
  const { status, stderr } = sourcebook(dir, "build");
  expect(status).toBe(1);
  expect(stderr).toMatch(/content\/more\.yaml:1.*would both be written to night-gm\.pdf/);
  expect(existsSync(join(dir, "out")) ? readdirSync(join(dir, "out")) : []).toEqual([]);
});

test("a failed run leaves the last good PDF, and an edited one is kept unless forced", () => {
  const dir = tempProject(oneCard("<card><text>{{name}}</text></card>"));
  sourcebook(dir, "build");
  const good = read(dir, "out/deck.pdf");
  writeFileSync(join(dir, "templates/front.hbs"), "<card><text>{{nmae}}</text></card>");
  expect(sourcebook(dir, "build")).toMatchObject({ status: 1, stdout: "" });
  expect(readdirSync(join(dir, "out"))).toEqual([".sourcebook-files.json", "deck.pdf"]);
  expect(read(dir, "out/deck.pdf").equals(good)).toBe(true);
  writeFileSync(join(dir, "templates/front.hbs"), "<card/>");
  appendFileSync(join(dir, "out/deck.pdf"), "9 0 obj\n(filled in)\nendobj\n%%EOF\n");
  expect(sourcebook(dir, "build").stderr).toContain("--force");
  expect(read(dir, "out/deck.pdf").includes("filled in")).toBe(true);
  expect(sourcebook(dir, "build", "--force").status).toBe(0);
  expect(read(dir, "out/deck.pdf").includes("filled in")).toBe(false);
});

test("check reports the problems of content and of templates as JSON", () => {
  const json = (files) => {
    const { status, stdout } = sourcebook(tempProject(files), "check", "--json");
    return { status, ...JSON.parse(stdout) };
  };
  expect(json({ "content/guns.yaml": "weapons:\n  - name: Old\n    category: revolver\n    calibur: .45" })).toEqual({
    status: 1,
    problems: [
      {
        severity: "error",
        file: "content/guns.yaml",
        line: 4,
        column: 5,
        message: '"calibur" is not a weapon field',
        hint: 'did you mean "calibre"?',
      },
    ],
  });
  const templates = {
    ...oneCard("<card>{{ntoes}}</card>"),
    "templates/unused.hbs": "\n{{#if x}}",
    "templates/parts/sheet-note.hbs": '<card colr="black"/>',
  };
  expect(
    json(templates)
      .problems.map(({ file }) => file)
      .sort(),
  ).toEqual(["templates/front.hbs", "templates/parts/sheet-note.hbs", "templates/unused.hbs"]);
  const both = { "content/guns.yaml": "weapons: [{ name: Old }]", "templates/unused.hbs": "\n{{#if x}}" };
  expect(json(both).problems.map(({ file }) => file)).toEqual(Object.keys(both));
  expect(json({})).toEqual({ status: 0, problems: [] });
});

test.each([
  [["biuld"], /did you mean build/i],
  [["build", "--papr", "a4"], /did you mean --paper/i],
  [["build", "--paper", "a44"], /did you mean "a4"/],
  [["build", "starter-kti"], /did you mean "starter-kit"/],
  [["build", "weapon-cards", "--copies", "20000"], /limit of 20,000 cards/],
  [["build", "--project", "nowhere"], /no folder/],
])("a wrong call ends with status 2: %j", (words, message) => {
  expect(sourcebook(tempProject(), ...words)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("--version and --help", () => {
  expect(sourcebook(".", "--version").stdout).toBe(`${manifest.version}\n`);
  expect(sourcebook(".", "cards", "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:") });
  expect(sourcebook(".", "export", "tts", "--help").stdout).toContain("six-gun-sound");
});

test.each([[[]], [["--zine"]]])(
  "init %j makes a project that builds, with schemas, and overwrites nothing",
  (flags) => {
    const dir = tempProject();
    expect(sourcebook(dir, "init", "mine", ...flags).status).toBe(0);
    expect(JSON.parse(String(read(dir, "mine/.schemas/content.json"))).properties).toHaveProperty("weapons");
    expect(sourcebook(dir, "build", "--project", "mine").status).toBe(0);
    writeFileSync(join(dir, "mine/sourcebook.yaml"), "paper: a4");
    expect(sourcebook(dir, "init", "mine", ...flags).status).toBe(2);
    expect(String(read(dir, "mine/sourcebook.yaml"))).toBe("paper: a4");
  },
);

test("init --template copies a bundled template, and keeps one that the user has", () => {
  const dir = tempProject({ "templates/theme.yaml": "# mine" });
  expect(sourcebook(dir, "init", "--template", "weapons/card-front").status).toBe(0);
  expect(read(dir, "templates/weapons/card-front.hbs")).toEqual(read(".", "templates/weapons/card-front.hbs"));
  expect(sourcebook(dir, "init", "--template", "theme.yaml").status).toBe(2);
  expect(String(read(dir, "templates/theme.yaml"))).toBe("# mine");
});

test("check warns of records that lie outside content/", () => {
  const dir = tempProject({ "guns.yaml": "weapons: []", "party.yaml": "characters: []", "weapons.csv": "name" });
  const { problems } = JSON.parse(sourcebook(dir, "check", "--json").stdout);
  expect(problems.map(({ severity, file }) => `${severity} ${file}`)).toEqual([
    "warning guns.yaml",
    "warning weapons.csv",
  ]);
});
