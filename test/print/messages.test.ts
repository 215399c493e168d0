import { expect, test } from "vitest";
import { check, listCharacters, render, roll } from "../../src/index.ts";
import { said } from "../content/read.ts";
import { projectOf, tempProject, unwrap } from "../support/catalog.ts";
import { faceProblems, numberedDeck, numberedWords } from "../support/decks.ts";
import { readPdf } from "../support/pdf.ts";
import { printed, rendered, sourcebook } from "../support/print.ts";

const FIRST_TRY = `
classes:
  - name: Sawbones
    hit-die: 1d6
    prime: Int
    abilities:
      Surgery: { value: 10 + 1/2 level, plus: Int bonus, text: To dig out a bullet. }
      Patch up: { value: { 1: 1d6, 5: 2d6 }, text: Heals this much. }
      Steady hands: +1 to hit with a knife.
weapons:
  - { name: Burgess, category: shotgun, action: slide-action, osr: { range: "20'" } }
characters:
  - { name: Doc, game: osr, class: sawbones, level: 5, strength: 9, dexterity: 9, constitution: 9, intelligence: 9, wisdom: 9, charisma: 9, hit-points: 12 }
tables:
  - { name: Trouble, rows: ["[person] is cheating"] }
kinds:
  - { name: horses, fields: { move: integer, hp: dice, quirk: text } }
horses:
  - { name: Biscuit, move: 18, hp: 2d8, quirk: Bites and kicks }
documents:
  - { name: Horse cards, each: horses }
`;

test("a first attempt at homebrew is taken as it was meant", async () => {
  const project = await projectOf(FIRST_TRY);
  expect(check(project).problems).toEqual([]);
  expect(unwrap(project.catalog.find("weapons", "burgess")).fields).toMatchObject({
    action: "pump-action",
    osr: { range: 20 },
  });
  const [{ abilities }] = unwrap(await listCharacters(project, { only: ["doc"] })).sheets;
  expect(abilities.map(({ name, shown }) => [name, shown])).toEqual([
    ["Surgery", "+12"],
    ["Patch up", "2d6"],
    ["Steady hands", null],
  ]);
  const { rolls } = unwrap(roll(project, "trouble", { count: 5, seed: 1 }));
  expect(new Set(rolls.map(({ result }) => /^(\p{Lu}\S+ .+) is cheating$/u.exec(result)[1])).size).toBe(5);
  const [card] = await readPdf(unwrap(await render(project, [], { for: "screen" }))[0].bytes);
  expect(card.text.replaceAll(" ", "")).toBe("BiscuitHORSEMOVE18HP2d8Quirk.Bitesandkicks");
});

test.each([
  ["weapons: [{ name: A, category: shotgun, gauge: 12 }]", '"calibre: 12 gauge"'],
  ["weapons: [{ name: A, category: shotgun, damage: 2d6 }]", '"osr: { damage: 2d6 }"'],
  ["weapons: [{ name: A, category: shotgun, osr: { damage: 2d6/3d6 } }]", '"damage: [2d6, 3d6]"'],
  ["professions: [{ name: A, class: scout }]", '"osr: { class: scout }"'],
  ["weapons: [{ name: A, category: shotgun, notes: Kicks, jams and sulks }]", 'notes: "Kicks, jams and sulks"'],
])("the hint for %s gives the corrected line", (yaml, line) => {
  expect(said(yaml)).toEqual([expect.stringContaining(line)]);
});

test("text that is too long says how much to cut, and cutting that much is enough", async () => {
  const [front, notes] = ["<card><text>{{notes}}</text></card>", numberedWords(500).join(" ")];
  const [{ file, line, message }] = await faceProblems(front, notes);
  const over = Number(/about ([\d,]+) characters too long/.exec(message)[1].replace(",", ""));
  expect([file, line]).toEqual(["content/deck.yaml", 5]);
  expect(await faceProblems(front, notes.slice(0, -over))).toEqual([]);
  expect(await faceProblems(front, notes.slice(0, 30 - over))).not.toEqual([]);
});

test.each([
  [
    "weapon-cards",
    { only: ["long"] },
    `weapons: [{ id: long, name: ${"Very long name ".repeat(30)}, category: revolver }]`,
    "content/test.yaml",
  ],
  ["telegram", { with: { text: "Help. ".repeat(2000) } }, "", null],
  [
    "own",
    {},
    `documents: [{ name: Own, extends: telegram, with: { text: ${"Help. ".repeat(2000)} } }]`,
    "content/test.yaml",
  ],
])("an overflow in %s is never placed in a bundled template", async (document, options, yaml, file) => {
  const { problems } = await rendered(yaml, document, options);
  expect(problems.length).toBeGreaterThan(0);
  for (const problem of problems) expect([problem.file, problem.message.includes(".hbs")]).toEqual([file, false]);
});

test("one run reports every mistake of a template", async () => {
  const front =
    '<card>\n<text>{{nmae}}</text>\n<text>{{shout name}}</text>\n<txt/>\n<text colour="red">a</text>\n{{> nowhere}}\n<image src="{{pictur}}"/>\n</card>';
  expect((await faceProblems(front)).map(({ line }) => line).sort()).toEqual([2, 3, 4, 5, 6, 7]);
});

test("in a packet, only the sheets that a seed decided show one, and it is their own", async () => {
  const yaml = `documents:
  - name: Night
    sides: fronts
    parts:
      - { print: osr-cards, name: Party, count: 1 }
      - { print: weapon-cards, only: lasso }
      - { print: weapon-cards, from: party }
      - { print: osr-cards, count: 1, seed: own }`;
  const { pages } = await printed(yaml, "night", { seed: "7" });
  const seeds = pages.slice(1).map(({ text }) => /sheet 1 of 1(?: · seed (\w+))?/.exec(text)[1]);
  expect(seeds).toEqual(["7", undefined, "7", "own"]);
});

test.each([
  ["weapon-cards", { only: ["lasso"] }],
  ["deck", {}],
  ["both", {}],
  ["faro", {}],
])("%s rolls nothing, so it shows no seed and always has the same bytes", async (document, options) => {
  const files = { ...numberedDeck(1), "content/both.yaml": "documents: [{ name: Both, parts: [deck, faro] }]" };
  const [a, b] = [
    await printed(files, document, { ...options, seed: 1 }),
    await printed(files, document, { ...options, seed: 2 }),
  ];
  expect([a.rolled, /seed/i.test(a.pages.map(({ text }) => text).join()), Buffer.compare(a.bytes, b.bytes)]).toEqual([
    false,
    false,
    0,
  ]);
});

test("the seed is shown where it made a difference, even if only a template rolled", async () => {
  expect((await printed({}, "passengers", { count: 1, seed: 77 })).pages[0].text).toContain("seed 77");
  const dir = tempProject({
    "content/a.yaml": "documents: [{ name: A, page: a }]",
    "templates/a.hbs": '<page>{{#with (record "person")}}<text>{{name}}</text>{{/with}}</page>',
  });
  const { stdout } = sourcebook(dir, "build", "a", "faro", "--seed", "77");
  expect(stdout.match(/^Wrote.*/gm).map((line) => line.includes("seed 77"))).toEqual([true, false]);
});

test("a table with a long name prints", async () => {
  const name = "Curious Landmarks to Scatter Along Your Stagecoach Road";
  for (const title of [name, `${name}, and ${name}`]) {
    const { pages } = await printed(
      `tables: [{ id: t, name: "${title}", rows: [${numberedWords(100)}] }]`,
      "roll-table",
      { only: ["t"] },
    );
    expect(pages[0].text).toContain(title);
  }
});
