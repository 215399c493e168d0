import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fieldOf } from "../../../src/content/yaml/typed.ts";
import { readPastedTable } from "../../../src/features/homebrew/table-rows.ts";
import { weaponsMatching } from "../../../src/games/weapons/select.ts";
import {
  importSpreadsheet,
  listHomebrew,
  readHomebrew,
  removeHomebrew,
  reviewSpreadsheet,
  saveHomebrew,
  usesOfHomebrew,
} from "../../../src/index.ts";
import { workbook } from "../../content/workbook.ts";
import { unwrap } from "../../support/catalog.ts";
import { faultsOf, homebrewIn } from "./project.ts";

const GUNS = `# My guns
weapons:
  # From the bank job
  - name: Old Thunder
    Category: shotgun # sawn off later
    shots: 2
    osr: { damage: 2d6 }
    notes: Kicks.

  - name: Whisper
    category: revolver
    tags: [quiet, small]
`;
const rowsOf = ({ fields }) => fields.rows.map(({ range, result }) => [range, result].filter(Boolean).join(" "));

describe("saving", () => {
  test("a change keeps the file's comments, spelling and other records", async () => {
    const { save, text } = homebrewIn({ "content/guns.yaml": GUNS.replaceAll("\n", "\r\n") });
    unwrap(
      await save("weapons", "old-thunder", { category: "rifle", "osr.range": "40", notes: "", name: "New Thunder" }),
    );
    const wanted = GUNS.replace("shotgun", "rifle")
      .replace("Old", "New")
      .replace("2d6 }\n    notes: Kicks.", "2d6, range: 40 }\n    id: old-thunder");
    expect(text("content/guns.yaml")).toBe(wanted.replaceAll("\n", "\r\n"));
  });

  test("each refused value names its field, and nothing is written", async () => {
    const { save, dir } = homebrewIn();
    const stops = [{ name: "Dry Fork", mile: 0 }, {}, { name: "Tipton", mile: "far" }];
    expect(faultsOf(await save("routes", null, { name: "Dry Line", stops }))).toEqual([
      'stops.2.mile: "far" is not a number',
    ]);
    expect(faultsOf(await save("weapons", null, { name: "Bang" }))).toEqual([
      "category: there is nothing under Category yet",
    ]);
    expect(faultsOf(await save("tables", null, { name: "Omens" }))).toEqual(["rows: there is nothing under Rows yet"]);
    const rows = new Map([
      ["1-2", "Dust"],
      ["4", "Rain"],
    ]);
    expect(faultsOf(await save("tables", null, { name: "Sky", rows }))).toEqual(["rows.4: no row covers 3 on d4"]);
    expect(existsSync(join(dir, "content"))).toBe(false);
  });

  test("what was changed elsewhere meanwhile is neither undone nor overwritten", async () => {
    const { open, dir, changed, entry } = homebrewIn({ "content/guns.yaml": GUNS });
    const seen = unwrap(readHomebrew(await open(), "weapons", "old-thunder")).fields;
    writeFileSync(join(dir, "content/guns.yaml"), GUNS.replace("shots: 2", "shots: 3"));
    const saving = async (changes) =>
      saveHomebrew(await open(), { kind: "weapons", id: "old-thunder", seen, fields: changed(seen, changes) });
    expect((await saving({ shots: "4" })).problems).toMatchObject([{ option: "shots", code: "file-changed" }]);
    unwrap(await saving({ price: "$9" }));
    expect((await entry("weapons", "old-thunder")).fields).toMatchObject({ shots: "3", price: "$9" });
  });

  test("a record that borrows through an alias does not change with the one that it borrows from", async () => {
    const { save, entry } = homebrewIn(
      "weapons:\n  - { name: A, category: rifle, osr: &n { range: 10 } }\n  - { name: B, category: rifle, osr: *n }\n",
    );
    unwrap(await save("weapons", "a", { "osr.range": "90" }));
    expect((await entry("weapons", "b")).fields.osr.range).toBe(10);
  });

  test("a bundled record is extended with only what differs, and can be put back", async () => {
    const { save, text, open, entry, dir } = homebrewIn();
    const before = await entry("classes", "gunslinger");
    const { file } = unwrap(await save("classes", "gunslinger", { "hit-die": "1d10" }));
    unwrap(await save("classes", "gunslinger", { summary: "" }));
    expect(text(file)).toBe(`classes:\n  - extends: ${before.pack}/gunslinger\n    hit-die: 1d10\n    summary: ~\n`);
    unwrap(await save("classes", "gunslinger", { abilities: { Glare: "Folk look away." } }));
    const { fields } = await entry("classes", "gunslinger");
    expect([Object.keys(fields.abilities), fields["hit-die"], fields.summary]).toEqual([["Glare"], "1d10", null]);
    expect(unwrap(listHomebrew(await open(), "classes")).records).toContainEqual({
      id: "gunslinger",
      name: "Gunslinger",
      also: ["Gunman", "Bounty hunter"],
      origin: "changed",
      file,
    });
    unwrap(await removeHomebrew(await open(), "classes", "gunslinger"));
    expect([await entry("classes", "gunslinger"), existsSync(join(dir, file))]).toEqual([before, false]);
  });

  test("a changed number of a copy is not passed off as the game's", async () => {
    const { save, entry } = homebrewIn();
    unwrap(await save("classes", "gunslinger", { name: "Shootist", "hit-die": "1d4" }, true));
    expect((await entry("classes", "shootist")).fields.basis).toEqual({ others: "rules", "hit-die": "house" });
  });

  test("a trade's weapon may go by its nickname, and a slip in that or in its years is explained", async () => {
    const { save, open } = homebrewIn();
    const slip = await save("professions", null, { name: "Well digger", weapons: "Peacemakr" });
    expect(slip.problems.map(({ hint }) => hint)).toEqual(['did you mean "Peacemaker"?']);
    const late = await save("professions", null, { name: "Well digger", years: "the eighties" });
    expect(late.problems.map(({ hint }) => hint)).toEqual(["write 1876, 1860-1880 or 1880+"]);
    unwrap(await save("professions", null, { name: "Well digger", weapons: "Peacemaker" }));
    const { catalog } = await open();
    const namesIn = (year: number) => weaponsMatching(catalog, "Peacemaker", year).map(({ name }) => name);
    expect([namesIn(1872), namesIn(1873)]).toEqual([[], ["Colt Single Action Army"]]);
  });

  test("a renamed record that is deleted and brought back has its values and its first id", async () => {
    const { save, open, entry } = homebrewIn({ "content/guns.yaml": GUNS });
    unwrap(await save("weapons", "old-thunder", { name: "New Thunder" }));
    const before = await entry("weapons", "old-thunder");
    const { id, fields } = unwrap(readHomebrew(await open(), "weapons", "old-thunder"));
    unwrap(await removeHomebrew(await open(), "weapons", id));
    unwrap(await saveHomebrew(await open(), { kind: "weapons", fields, seen: fields, formerId: id }));
    const after = await entry("weapons", "old-thunder");
    expect([after.name, after.fields]).toEqual(["New Thunder", before.fields]);
  });

  test("a project's own kind has a form, which offers the records that a field refers to", async () => {
    const { open } = homebrewIn(
      "kinds:\n  - name: riders\n    fields: { coat: 'one of bay, roan', job: optional professions }\n",
    );
    const [name, coat, job] = unwrap(listHomebrew(await open(), "riders")).form.fields;
    expect([name.key, coat.isRequired, coat.shape.choices.map(({ id }) => id), job.isRequired]).toEqual([
      "name",
      true,
      ["bay", "roan"],
      false,
    ]);
    expect(job.shape.choices).toContainEqual({ id: "gambler", name: "Gambler" });
  });
});

describe("deleting", () => {
  test("it is refused while another record needs it, and says which", async () => {
    const tables =
      "# Mine\ntables:\n  - name: Omens\n    rows: [Crows, Smoke]\n  - name: Dawn\n    rows: ['[omens]', Quiet]\n  - name: Dusk\n    rows: [Owls, Bats]\n";
    const { open, text } = homebrewIn({ "content/t.yaml": tables, "zine.md": "{{table dawn}}" });
    expect(faultsOf(await removeHomebrew(await open(), "tables", "omens"))).toEqual([
      'undefined: "Omens" is needed by the table "Dawn"',
    ]);
    expect(unwrap(await usesOfHomebrew(await open(), "tables", "dawn"))).toEqual({
      needs: [],
      mentions: ['"zine.md"'],
    });
    unwrap(await removeHomebrew(await open(), "tables", "dawn"));
    expect(text("content/t.yaml")).toBe(tables.replace(/ {2}- name: Dawn\n.*\n/, ""));
  });
});

describe("a record in a spreadsheet", () => {
  test("its row of CSV is changed and removed, and the other lines stay", async () => {
    const csv =
      'My guns\r\nName;Category;# painted;notes\r\nAce;rifle;yes;"two\r\nlines"\r\n\r\n"Deuce" ;revolver;no;\r\n';
    const { save, text, open } = homebrewIn({ "content/weapons.csv": csv });
    unwrap(await save("weapons", "ace", { notes: "=loud; very", "osr.damage": "1d8" }));
    const head = "My guns\r\nName;Category;# painted;notes;osr.damage\r\n";
    expect(text("content/weapons.csv")).toBe(
      `${head}Ace;rifle;yes;"'=loud; very";1d8\r\n\r\n"Deuce" ;revolver;no;\r\n`,
    );
    unwrap(await removeHomebrew(await open(), "weapons", "ace"));
    expect(text("content/weapons.csv")).toBe(`${head}\r\n"Deuce" ;revolver;no;\r\n`);
  });

  test("a table that is a whole sheet keeps its remarks beside their rows", async () => {
    const { save, text, entry } = homebrewIn({
      "content/tables/sky.csv": "d4,Weather,# why\n1-3,Dust,dry year\n4,Rain,rare\n",
    });
    const rows = new Map([
      ["2-6", "Rain"],
      ["7", "Hail"],
      ["8-12", "Dust"],
    ]);
    unwrap(await save("tables", "sky", { roll: "2d6", rows, notes: "At dawn" }));
    expect(rowsOf(await entry("tables", "sky"))).toEqual(["2-6 Rain", "7 Hail", "8-12 Dust"]);
    expect(text("content/tables/sky.csv")).toBe(
      "roll:,2d6\nnotes:,At dawn\nRoll,Weather,# why\n'2-6,Rain,rare\n7,Hail\n'8-12,Dust,dry year\n",
    );
  });

  test("the cells of a workbook are changed on their own tab", async () => {
    const book = workbook({
      Goods: [
        ["name", "price"],
        ["Tonic", "$1"],
      ],
      Weapons: [
        ["name", "category"],
        ["Ace", "rifle"],
        ["Deuce", "revolver"],
      ],
    });
    const { save, entry, open } = homebrewIn({ "content/book.xlsx": book });
    unwrap(await save("weapons", "deuce", { category: "shotgun", shots: "2", notes: "<b> & co" }));
    unwrap(await removeHomebrew(await open(), "weapons", "ace"));
    expect((await entry("weapons", "deuce")).fields).toMatchObject({
      category: "shotgun",
      shots: "2",
      notes: "<b> & co",
    });
    const { catalog } = await open();
    expect([catalog.find("weapons", "ace").ok, catalog.find("goods", "tonic").ok]).toEqual([false, true]);
  });
});

describe("bringing in", () => {
  test("rows are read as people paste them, and their dice are worked out", async () => {
    const { open, entry } = homebrewIn();
    const project = await open();
    const d66 = [1, 2, 3, 4, 5, 6].map((ten) => `${ten}1-${ten}6 Row ${ten}`).join("\n");
    const pastes = [
      ["Dust\nRain, then hail", null, "Rain, then hail"],
      ["1. Dust\n2. Rain\n3. Hail", null, "2 Rain"],
      ["2-6\tDust\r\n7-12\tRain", "2d6", "7-12 Rain"],
      ['Result\td4\nDust\t1-3\n"Rain,\nthen hail"\t4', null, "4 Rain,\nthen hail"],
      ['Roll,Result\n1-3,Dust\n4,"Rain, then hail"', null, "4 Rain, then hail"],
      ["Result;d4\r\nDust;1-3\r\nRain, then hail;4", null, "4 Rain, then hail"],
      ['1-3,Dust\n4,"Rain, then hail"', null, "4 Rain, then hail"],
      [d66, "d66", "21-26 Row 2"],
    ];
    for (const [index, [text, roll, second]] of pastes.entries()) {
      const rows = fieldOf(unwrap(readPastedTable(project, text)), "rows");
      unwrap(
        await saveHomebrew(project, {
          kind: "tables",
          fields: {
            pairs: [
              ["name", `Paste ${index}`],
              ["rows", rows],
            ],
          },
        }),
      );
      const table = await entry("tables", `paste-${index}`);
      expect([table.fields.roll, rowsOf(table)[1]]).toEqual([roll, second]);
    }
  });

  test("a spreadsheet's headings are understood, and its wrong rows are named and left out", async () => {
    const { open, entry } = homebrewIn();
    const csv =
      "Our guns\n\nWeapon;Type;Cost;Damage;Owner\nAce;rifle;$20;1d8;Jo\nDeuce;riffle;$5;;\nTrey;revolver;$7;1d6;\n";
    const request = { kind: "weapons", file: "Guns.csv", bytes: Buffer.from(csv), game: "osr" };
    const review = unwrap(await reviewSpreadsheet(await open(), request));
    expect(review.columns.map(({ field }) => field)).toEqual(["name", "category", "price", "osr.damage", ""]);
    expect(review.records.map(({ line, name, problems }) => [line, name, problems.length])).toEqual([
      [4, "Ace", 0],
      [5, "Deuce", 1],
      [6, "Trey", 0],
    ]);
    expect(unwrap(await importSpreadsheet(await open(), { ...request, columns: { Owner: "notes" } })).count).toBe(2);
    expect((await entry("weapons", "ace")).fields).toMatchObject({
      price: "$20",
      notes: "Jo",
      osr: { damage: ["1d8"] },
    });
  });
});
