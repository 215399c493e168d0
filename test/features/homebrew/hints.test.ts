import { expect, test } from "vitest";
import { previewHomebrew } from "../../../src/features/homebrew/preview.ts";
import { readPastedTable } from "../../../src/features/homebrew/table-rows.ts";
import { reviewSpreadsheet } from "../../../src/index.ts";
import { unwrap } from "../../support/catalog.ts";
import { homebrewIn } from "./project.ts";

const save = (kind: string, fields: object) => homebrewIn().save(kind, null, fields);
const open = () => homebrewIn().open();
const hintsOf = ({ problems }) => problems.map(({ hint }) => hint);
const rows = (...ranges: string[]) => new Map(ranges.map((range) => [range, `Row ${range}`]));
const PAIRS = [1, 2, 3, 4, 5, 6].flatMap((ten) => [1, 2, 3, 4, 5, 6].map((unit) => `${ten}-${unit}`));

test.each([
  ["leave Dice empty to have the die worked out, or give each row its range", "d4", ["Dust", "Rain", "Hail"]],
  ["under Dice, write d66", "d20", rows(...PAIRS)],
  ["under Dice, write cards", "d4", rows("Red", "Black")],
  ["d4 gives 1-4: change the range or the dice, or name what is added under Modifier", "d4", rows("1-4", "9")],
])("a table's form says: %s", async (hint, roll, typed) => {
  expect(hintsOf(await save("tables", { name: "Sky", roll, rows: typed }))).toEqual([hint]);
});

test("a form does not send its user to the command line for a list of names", async () => {
  expect(hintsOf(await save("weapons", { name: "Bang", category: "qqqqqq" }))).toEqual(["check its spelling"]);
});

test("a hint that was given in place of that one stays", async () => {
  expect(hintsOf(await save("tables", { name: "Sky", rows: ["[qqqqqq]", "Rain"] }))).toEqual([
    "add that table, or write [[qqqqqq]] for plain brackets",
  ]);
});

test("a creature with no numbers is told to get them in the form", async () => {
  const change = { kind: "creatures", fields: homebrewIn().changed({ pairs: [] }, { name: "Jackalope" }) };
  expect(hintsOf(await previewHomebrew(await open(), change, { game: "osr", year: 1876 }))).toEqual([
    "fill them in, or go back to the list and copy one that is like it",
  ]);
});

test("pasted rows are told of Dice, and not of the formats of files", async () => {
  const project = await open();
  expect(hintsOf(readPastedTable(project, "2-6 Dust\n7-12 Rain"))).toEqual(["change Dice if that is wrong"]);
  expect(hintsOf(readPastedTable(project, "<!doctype html><html><body><p>Dust</p></body></html>"))).toEqual([
    "open it in a browser, and copy the table from there",
  ]);
});

test("a spreadsheet's row is told which column to fill in", async () => {
  const bytes = new TextEncoder().encode("Name,Category,Price\nAce,,$2\n,rifle,$3\n");
  const { records } = unwrap(await reviewSpreadsheet(await open(), { kind: "weapons", file: "guns.csv", bytes }));
  expect(records.flatMap(hintsOf)).toEqual([
    'fill it in, in a column headed "category"',
    'fill it in, in a column headed "name"',
  ]);
});
