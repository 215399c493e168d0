import { expect, test } from "vitest";
import { unwrap } from "../support/catalog.ts";
import { numberedDeck } from "../support/decks.ts";
import { openPdf, readPdf } from "../support/pdf.ts";
import { printed, rendered } from "../support/print.ts";

const NIGHT = `
characters:
  - { name: Ada Quill, game: aces-and-eights, speed: -1, accuracy: 2, hit-points: 22, weapons: [lemat, bowie-knife] }
  - { name: Ben Oakes, game: aces-and-eights, speed: 1, accuracy: 3, hit-points: 21, weapons: [henry-rifle] }
documents:
  - name: Night
    game: aces-and-eights
    parts:
      - shot-clock
      - { print: characters, name: Party, only: [ada-quill, ben-oakes] }
      - { print: weapon-cards, from: party }
      - reference
      - { print: passengers, count: 6 }
      - { print: wanted-poster, from: passengers, only: 2 }
`;

test("a packet is sorted by stock, keeps the GM's pages apart, and its first page and bookmarks say where each part is", async () => {
  const [players, gm] = unwrap(await rendered({ "content/night.yaml": NIGHT }));
  expect([players.file, gm.file]).toEqual(["night.pdf", "night-gm.pdf"]);
  expect(gm.parts.map(({ title }) => title)).toEqual([
    expect.stringContaining("reference"),
    expect.stringContaining("roster"),
  ]);
  const stocks = players.parts.map(({ instructions }) => /paper|card stock|transparency/.exec(instructions[0])[0]);
  expect(stocks.filter((stock, at) => stock !== stocks[at - 1])).toEqual(["paper", "card stock", "transparency"]);

  const pages = await readPdf(players.bytes);
  const pdf = await openPdf(players.bytes);
  const bookmarks = (await pdf.getOutline()).flatMap(({ items }) => items);
  for (const [at, { title, firstPage }] of players.parts.slice(1).entries()) {
    expect(pages[0].text).toMatch(new RegExp(`${title}( \\(.*?\\))? pages? ${firstPage}\\b`));
    expect([bookmarks[at].title, (await pdf.getPageIndex(bookmarks[at].dest[0])) + 1]).toEqual([title, firstPage]);
  }

  const part = (title) => players.parts.find((each) => each.title.toLowerCase().includes(title));
  const textOf = (title) => pages[part(title).firstPage - 1].text.toLowerCase();
  expect(part("weapon").holds).toBe("3 cards");
  expect(textOf("weapon")).toMatch(/lemat.*bowie.*henry/);
  const surname = pages[part("passengers").firstPage - 1].pieces
    .map(({ text }) => text.toLowerCase())
    .filter((text) => /^\S+ \S+$/.test(text) && textOf("wanted").includes(text));
  expect(surname.length).toBeGreaterThan(0);
});

test("two parts of one document roll different people", async () => {
  const { pages } = await printed({ "content/n.yaml": "documents: [{ name: Two, parts: [characters, characters] }]" });
  expect(pages.at(-1).text).not.toBe(pages[1].text);
});

test("settings lie under a recipe, and the call's options over it", async () => {
  const widthOf = async (more, options = {}) =>
    Math.round(
      (await printed({ ...numberedDeck(1), "sourcebook.yaml": "paper: a4", ...more }, "deck", options)).pages[0].width,
    );
  const legal = { "content/z.yaml": "documents: [{ extends: deck, paper: 9x12in, orientation: portrait }]" };
  expect([await widthOf({}), await widthOf(legal), await widthOf(legal, { paper: "letter" })]).toEqual([595, 648, 612]);
});

test("the mistakes of all its parts are reported together, at their lines", async () => {
  const recipe =
    "documents:\n  - name: Night\n    parts:\n      - { print: characters, name: Party, with: { levle: 2 } }\n      - { print: weapon-cards, from: prty }\n      - { print: weapon-cards, only: [lemta] }";
  const { problems } = await rendered({ "content/night.yaml": recipe });
  expect(problems.map(({ line, hint }) => [line, hint])).toEqual([
    [4, 'did you mean "level"?'],
    [5, 'did you mean "party"?'],
    [6, 'did you mean "lemat"?'],
  ]);
});

test("the starter kit follows the year and the card size, and refuses what only a part can take", async () => {
  const { parts, pages } = await printed({}, null, { year: 1840, size: "tarot", for: "screen" });
  const cards = parts.find(({ title }) => title === "Weapon cards");
  expect(cards.holds).toBe("5 cards");
  expect(pages[cards.firstPage - 1]).toMatchObject({ width: 198, height: 342 });
  expect((await rendered({}, null, { year: 1840 })).problems).toEqual([]);
  expect((await rendered({}, null, { count: 3 })).problems).toMatchObject([
    { message: expect.stringContaining('"count"') },
  ]);
});

test("a party's weapon cards are for the party's game, unless their part names another", async () => {
  const cards = async (own) => {
    const parts = `[{ name: Party, print: characters, game: gunslinger }, { print: weapon-cards, from: party, ${own} }]`;
    const { pages } = await printed(`documents: [{ name: Night, game: osr, parts: ${parts} }]`);
    return pages.at(-2).text;
  };
  expect(await cards("copies: 1")).toContain("Gunslinger");
  expect(await cards("game: six-gun-sound")).toContain("Six Gun Sound");
  expect(await cards("each: Weapons")).toContain("Gunslinger");
});

test("a poster of someone from an earlier part cannot be given another sex", async () => {
  const parts = "[{ print: passengers, count: 2 }, { print: wanted-poster, from: passengers, with: { sex: female } }]";
  const { problems } = await rendered(`documents: [{ name: Night, parts: ${parts} }]`);
  expect(problems).toMatchObject([{ line: 1, message: expect.stringContaining("already dealt") }]);
});

test("a choice that is too long to print is an error at its own line", async () => {
  const poster = `documents:\n  - name: Poster\n    extends: wanted-poster\n    with:\n      heading: ${"W".repeat(300)}`;
  expect((await rendered(poster)).problems[0]).toMatchObject({ file: "content/test.yaml", line: 5 });
});

test("pages that are too many to keep are drawn again, and all are numbered as the guide says", async () => {
  const files = {
    "templates/leaf.hbs": "{{#each (times 25)}}<page><text>{{@title}} leaf {{this}}</text></page>{{/each}}",
    "content/kit.yaml":
      "documents:\n  - name: Kit\n    parts: [{ name: One, page: leaf }, { name: Two, page: leaf }]\n",
  };
  const [guide, ...leaves] = (await printed(files, "kit")).pages;
  expect(leaves.map(({ text }) => text)).toEqual(
    ["One", "Two"].flatMap((part) => Array.from({ length: 25 }, (_, index) => `${part} leaf ${index + 1}`)),
  );
  expect(guide.text).toContain("27–51");
});
