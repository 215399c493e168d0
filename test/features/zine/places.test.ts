import { expect, test } from "vitest";
import { numberedWords } from "../../support/decks.ts";
import { rendered } from "../../support/print.ts";
import { printedZine, zineProblems } from "../../support/zines.ts";

test("the contents give each of two like headings, and a class printed twice, its own page", async () => {
  const scout = '{{> class id="scout" levels=1}}';
  const { pages } = await printedZine(["## Loot", scout, "## Loot", scout].join("\n\n\\page\n\n"), "contents: yes");
  expect(pages[1].text).toContain("Loot 3 Scout 4 Loot 5 Scout 6");
});

test("a link that could mean either of two headings is warned of, with both places", async () => {
  const more = { "b.md": "## Loot\n\nSee [](#loot-2).\n\nSee [it](#loot)." };
  expect(await zineProblems("## Loot\n\nGold.", "chapters: [b.md]", {}, more)).toMatchObject([
    { severity: "warning", file: "b.md", line: 5, message: expect.stringMatching(/zine\.md:5.*b\.md:1/) },
  ]);
});

test("so is a template's reference to an id that two elements have", async () => {
  const { problems } = await rendered({
    "content/d.yaml": "documents: [{ name: Twice, page: twice }]",
    "templates/twice.hbs":
      '<page>\n<text id="x">a</text>\n<text id="x">b</text>\n<text><a href="#x">c</a></text>\n</page>',
  });
  expect(problems).toMatchObject([{ severity: "warning", line: 4 }]);
});

test("text before the first chapter is not headed Contents", async () => {
  const { pages } = await printedZine("A foreword.\n\n# One", "contents: yes");
  expect(pages[2].text).toBe("3 A foreword.");
});

test("the note on estimates never opens a page", async () => {
  const trial = (lines) => `\\page\n\n${"filler\\\n".repeat(lines)}filler\n\n{{> weapons year=1873 count=4}}\n\n`;
  const { pages } = await printedZine(Array.from({ length: 12 }, (_, at) => trial(26 + at)).join(""));
  const noted = pages.filter(({ text }) => text.includes("An estimate"));
  expect(noted).toHaveLength(12);
  for (const { text } of noted) expect(text).toMatch(/price/i);
});

test("a list's numbers of three digits stay inside the margin", async () => {
  const { pages } = await printedZine("99. a\n100. b", "size: half-letter");
  expect(pages[1].pieces.find(({ text }) => text.startsWith("100")).x).toBeGreaterThanOrEqual(38);
});

test("a picture that is too wide is called a picture", async () => {
  expect(await zineProblems("![x](art/scenes/mesa.svg){width=9in}")).toMatchObject([
    { line: 4, message: expect.stringMatching(/^this picture is 332pt wider/) },
  ]);
});

test("creep that would cut into the inner pages is warned of", async () => {
  const problems = (creep) => zineProblems(numberedWords(2000).join(" "), "", { for: "booklet", creep });
  expect(await problems("0.2mm")).toEqual([]);
  expect(await problems("20mm")).toMatchObject([{ severity: "warning", message: expect.stringContaining("creep") }]);
});

test.each(["", " \n\n", "---\ntitle: Dust\n---\n"])(
  "a zine with no text is printed with a warning: %j",
  async (text) => {
    expect(await rendered({ "zine.md": text }, "zine", { for: "screen" })).toMatchObject({
      ok: true,
      problems: [{ severity: "warning", file: "zine.md", line: 1, message: expect.stringContaining("has no text") }],
    });
  },
);

test("a zine's first file needs no text if it lists chapters", async () => {
  expect(await zineProblems("", "chapters: [b.md]", {}, { "b.md": "Gold." })).toEqual([]);
});
