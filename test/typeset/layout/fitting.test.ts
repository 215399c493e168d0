import { expect, test } from "vitest";
import { wordsOf } from "../../../src/web/page/components/words.ts";
import { face, faceProblems, numberedWords, oneCard } from "../../support/decks.ts";
import { openPdf } from "../../support/pdf.ts";
import { printed, rendered } from "../../support/print.ts";

const NOTES = '<card padding="9pt" font-size="10pt"><text overflow="continue">{{notes}}</text></card>';
const BACK = '<card padding="9pt"><text>{{@continued}}</text></card>';

function expectInside({ pieces, width, height }, margin) {
  for (const piece of pieces) {
    expect(piece.x + piece.width).toBeLessThanOrEqual(width - margin + 0.1);
    expect(piece.y).toBeLessThanOrEqual(height - margin);
    expect(piece.size).toBeGreaterThanOrEqual(7);
  }
}

test("long text shrinks, and every word is printed", async () => {
  const words = numberedWords(160).join(" ");
  const page = await face(NOTES, words);
  expect(page.text).toBe(words);
  expect(page.pieces[0].size).toBeLessThan(10);
  expectInside(page, 9);
});

test("at the floor it goes on to the back", async () => {
  const words = numberedWords(330).join(" ");
  const { pages } = await printed(oneCard(NOTES, words, BACK), null, { for: "screen" });
  expect(`${pages[0].text} ${pages[1].text}`.replace(" …", "")).toBe(words);
  expect(pages[0].pieces[0].size).toBe(7);
});

test.each([
  ["there is no back", 330, null, {}],
  ["the back is not printed", 330, BACK, { sides: "fronts" }],
  ["the back leaves it out", 330, "<card/>", {}],
  ["the back is full too", 900, BACK, {}],
])("it fails at the card's field when %s", async (_, count, back, options) => {
  const { ok, problems } = await rendered(oneCard(NOTES, numberedWords(count).join(" "), back), null, options);
  expect(ok).toBe(false);
  expect(problems).toHaveLength(1);
  expect(problems[0]).toMatchObject({
    file: "content/deck.yaml",
    line: 5,
    message: expect.stringContaining('"notes" of "Biscuit"'),
  });
});

test("twelve short lines shrink to the height", async () => {
  const page = await face(
    '<card padding="9pt"><text font-size="24pt" white-space="pre-line">{{notes}}</text></card>',
    numberedWords(12).join("\n"),
  );
  expect(page.pieces.map(({ text }) => text)).toEqual(numberedWords(12));
  expectInside(page, 9);
});

test("a 45-letter word shrinks to the width, or is refused", async () => {
  const word = "pneumonoultramicroscopicsilicovolcanoconiosis";
  const page = await face('<card padding="2pt"><text font-size="14pt">{{notes}}</text></card>', word);
  expect(page.text).toBe(word);
  expectInside(page, 2);
  const [problem] = await faceProblems('<card padding="30pt"><text>{{notes}}</text></card>', word);
  expect(problem).toMatchObject({ line: 5, message: expect.stringContaining("even at 7pt") });
});

test("max-lines shrinks a heading to one line, and fit=width spares it from a crowded card", async () => {
  const page = await face(
    '<card><text font-size="20pt" max-lines="1">Smith and Wesson Schofield</text><text font-size="18pt" fit="width">1d6</text><text>{{notes}}</text></card>',
    numberedWords(170).join(" "),
  );
  expect(page.pieces[0]).toMatchObject({ text: "Smith and Wesson Schofield" });
  expect(page.find("1d6").size).toBe(18);
  expect(page.pieces.at(-1).size).toBeLessThan(10);
});

test.each([
  '<card><row><spacer width="2in"/><spacer width="1in"/></row></card>',
  '<card><stack width="3in"/></card>',
  '<card><stack height="4in"/></card>',
  '<card><grid columns="2in 2in"><text>a</text></grid></card>',
  '<card><table columns="1"><tr><td>a</td><td>b</td></tr></table></card>',
])("boxes that cannot fit are an error: %s", async (front) => {
  expect(await faceProblems(front)).toMatchObject([{ severity: "error", file: "templates/front.hbs", line: 1 }]);
});

test("optional elements get the room that is left, the lowest numbers first", async () => {
  const block = (name, rank, height) => `<text optional="${rank}" min-height="${height}pt">${name}</text>`;
  const { text } = await face(
    `<card>${block("a", "", 100)}${block("b", 2, 100)}${block("c", 1, 100)}${block("d", 3, 52)}</card>`,
  );
  expect(text).toBe("a c d");
});

test("a flow's last optional element takes the room that is left if it grows, and lies at the foot if not", async () => {
  const drop = async (attribute) => {
    const page = `<page><flow><text>a</text><stack optional="1" ${attribute}><text>b</text></stack></flow></page>`;
    const files = { "content/test.yaml": "documents: [{ name: Sheet, page: sheet }]", "templates/sheet.hbs": page };
    const [a, b] = (await printed(files, "sheet")).pages[0].pieces;
    return b.y - a.y;
  };
  expect(await drop('flex-grow="1"')).toBeLessThan(20);
  expect(await drop("")).toBeGreaterThan(600);
});

const SAMPLE = "ÁNGEL Muñoz Erdős ¡¿ ♠ −2 ½";

test.each([
  'font="display"',
  'font="heavy"',
  'font-weight="bold" font-style="italic"',
  'font-variant="small-caps"',
  'font="display" text-transform="uppercase"',
  'style="label"',
])("accents and symbols survive in %s", async (attributes) => {
  const { text } = await face(`<card><text ${attributes}>{{notes}}</text></card>`, SAMPLE.normalize("NFD"));
  const cased = /uppercase|label/.test(attributes) ? SAMPLE.toUpperCase() : SAMPLE;
  expect(text.replaceAll(" ", "")).toBe(cased.replaceAll(" ", ""));
});

test("a heading that the display font cannot spell is set whole in its stand-in, and every font is embedded", async () => {
  const { bytes } = await face('<card><text font="display">Erdős Ranch</text></card>');
  const file = Buffer.from(bytes).toString("latin1");
  expect(new Set(file.match(/(?<=\/BaseFont \/\w{6}\+)[\w-]+/g))).toEqual(new Set(["Bitter-Black"]));
  expect(file).toContain("/FontFile2");
  expect((await openPdf(bytes)).numPages).toBe(1);
});

test("a character that no font has is an error at its field, with how to add a font", async () => {
  const [problem] = await faceProblems(NOTES, "From 廣州");
  expect(problem).toMatchObject({ file: "content/deck.yaml", line: 5, hint: expect.stringContaining("theme.yaml") });
  expect(problem.message).toMatch(/Biscuit.*廣.*U\+5EE3/);
  expect(wordsOf(problem).hint).toMatch(/^Type another character\..*open Files, upload.*fonts: \{ extra/);
});
