import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { dealDeck } from "../../../src/features/passengers/deal.ts";
import { roll } from "../../../src/features/tables/roll.ts";
import { openProject } from "../../../src/index.ts";
import { jobFor, type PrintOptions, render, runOf } from "../../../src/print/print.ts";
import { subjectsOf } from "../../../src/print/recipe/sources.ts";
import { unwrap } from "../../support/catalog.ts";
import { readPdf } from "../../support/pdf.ts";
import { printed } from "../../support/print.ts";

// This folder has no content, and one project for all is much quicker than one each.
const project = unwrap(await openProject(fileURLToPath(new URL(".", import.meta.url))));
const { catalog } = project;
const rendered = (id: string, options: PrintOptions) => render(project, [id], { seed: 1, ...options });
const pagesOf = async (id: string, options: PrintOptions) => readPdf(unwrap(await rendered(id, options))[0].bytes);
const handouts = catalog.all("documents").filter(({ pack }) => pack === "handouts");
const dealt = (count: number) => unwrap(dealDeck(catalog, { count, year: 1876, game: "osr", seed: "1" })).passengers;

/** Letters and digits alone, so that line ends, capitals and spacing do not count. */
const bare = (text: string | null) => (text ?? "").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const wordsOf = (pages: readonly { text: string }[]) => bare(pages.map(({ text }) => text).join(""));

describe.each(["letter", "a4"])("on %s paper", (paper) => {
  it.each(handouts.map(({ id }) => id))("%s fits its pages", async (id) => {
    const pages = await pagesOf(id, { paper });
    expect(pages).toHaveLength({ faro: 2, "faro-table": 4 }[id] ?? 1);
  });

  it("has room on a poster for anyone, with an alias, and keeps their secrets", async () => {
    const pages = await pagesOf("wanted-poster", { paper, count: 8, with: { alias: "The Deacon" } });
    for (const [index, passenger] of dealt(8).entries()) {
      const words = wordsOf(pages.slice(index, index + 1));
      expect(words).toContain(bare(passenger.name));
      expect(words).toContain(bare(passenger.look));
      expect(words).not.toContain(bare(passenger.secret));
      expect(words).not.toContain(bare(passenger["hold-up"]));
    }
  });
});

describe("a wanted poster", () => {
  it("deals far enough to reach the passenger asked for, unless told how many", async () => {
    const passengers = dealt(20);
    const pages = await pagesOf("wanted-poster", { only: ["20", passengers[2].name] });
    expect(pages.map((page) => wordsOf([page]))).toEqual(
      [19, 2].map((index) => expect.stringContaining(bare(passengers[index].name))),
    );
    expect((await rendered("wanted-poster", { only: ["3"], count: 2 })).ok).toBe(false);
  });

  it("prints the name that it is given in place of the rolled one", async () => {
    const words = wordsOf(await pagesOf("wanted-poster", { with: { name: "Silas Crane" } }));
    expect(words).toContain(bare("Silas Crane"));
    expect(words).not.toContain(bare(dealt(1)[0].name));
  });

  it.each(["wanted-poster", "wanted-character"])(
    "%s is of the sex that is chosen, or that the name points to",
    (id) => {
      const sexesOf = (choices: Record<string, string>) => {
        const { job } = unwrap(jobFor(runOf(project, { seed: 1 }), id, { count: 6, with: choices }));
        return new Set(unwrap(subjectsOf(job)).map(({ data }) => data.sex));
      };
      for (const name of ["Dutch Annie Roos", "Calamity Jane", "Mrs. Tibbs"])
        expect(sexesOf({ name })).toEqual(new Set(["woman"]));
      expect(sexesOf({ name: "Black Bart" })).toEqual(new Set(["man"]));
      expect(sexesOf({ name: "Black Bart", sex: "woman" })).toEqual(new Set(["woman"]));
      expect(sexesOf({ name: "The Deacon" })).toEqual(sexesOf({}));
    },
  );

  it.each([
    ["for arson", "For arson"],
    ["Wanted for arson", "For arson"],
    ["forgery", "For forgery"],
  ])("prints the crime “%s” as “%s”", async (crime, words) => {
    const [{ text }] = await pagesOf("wanted-poster", { with: { crime, "last-seen": "Last seen in Yuma" } });
    expect(text).toContain(words);
    expect(bare(text)).not.toMatch(/forfor(?!gery)|lastseenlastseen/);
  });

  it("prints the crime and reward that it is given", async () => {
    const pages = await pagesOf("wanted-character", { with: { crime: "mule <theft>", reward: "12.5" } });
    expect(pages[0].text).toContain("For mule <theft>");
    expect(pages[0].text).toContain("$12.50");
  });
});

describe("stage tickets", () => {
  const sums = async (options: PrintOptions) =>
    (await pagesOf("waybill", options)).flatMap(({ text }) => text.match(/\$[\d.,]+/g) ?? []);

  it("have their fares added up on the waybill", async () => {
    for (const choices of [{}, { "bound-for": "Yuma" }]) {
      const fares = (await sums({ count: 40, with: choices })).map((sum) => Number(sum.replace(/\D/g, "")));
      expect(fares).toHaveLength(41);
      expect(fares.pop()).toBe(fares.reduce((total, fare) => total + fare));
    }
    expect(await sums({ count: 3, with: { fare: "2.50" } })).toEqual(["$2.50", "$2.50", "$2.50", "$7.50"]);
  });

  it("have room for a company's long name", async () => {
    const company = "The Central Overland California & Pike’s Peak Express Company";
    for (const { bytes } of unwrap(await rendered("stage-tickets", { with: { company } })))
      expect(wordsOf(await readPdf(bytes))).toContain(bare(company));
  });

  it("agree with the waybill on names and fares, however long the list", async () => {
    const files = unwrap(await rendered("stage-tickets", { count: 30 }));
    const [tickets, waybill] = await Promise.all(files.map(({ bytes }) => readPdf(bytes)));
    const fares = (pages: typeof tickets) => pages.flatMap(({ text }) => text.match(/\$\d+/g) ?? []);
    expect(fares(tickets)).toHaveLength(30);
    expect(fares(waybill).slice(0, -1)).toEqual(fares(tickets));
    for (const { name, secret } of dealt(30)) {
      for (const words of [wordsOf(tickets), wordsOf(waybill)]) {
        expect(words).toContain(bare(name));
        expect(words).not.toContain(bare(secret));
      }
    }
  });
});

it.each([
  ["wanted-notice", /telegraph|night express|Stock Growers/],
  ["stage-freight", /Blasting|Sewing machine/],
])("%s keeps to its year", (generator, modern) => {
  const rolled = (year: number) => JSON.stringify(unwrap(roll(project, generator, { year, count: 100, seed: 1 })));
  expect([modern.test(rolled(1830)), modern.test(rolled(1880))]).toEqual([false, true]);
});

describe("a packet", () => {
  it("gives characters their own tickets, poster and markers", async () => {
    const packet = `documents:
      - name: Night
        parts:
          - { print: wanted-character, name: gang, count: 2 }
          - { print: stage-tickets, from: gang, with: { bound-for: Tucson } }
          - { print: count-up, from: gang }`;
    const { pages } = await printed(packet, "night");
    // Two tickets, and two lines of the waybill.
    expect(wordsOf(pages).match(/tucson/g)).toHaveLength(4);
  });
});

describe("the user's own text", () => {
  const lines = Array.from({ length: 80 }, (_, index) => `Line ${index} ends here.`);

  it("runs on through the pages of a letter", async () => {
    const pages = await pagesOf("letter", { with: { text: lines.join("\n"), signed: "Ned" } });
    expect(pages.length).toBeGreaterThan(1);
    expect(wordsOf(pages)).toContain(bare(`${lines.join("")}Ned`));
  });

  it("keeps its own marks in a letter's greeting and closing", async () => {
    const [{ text }] = await pagesOf("letter", { with: { to: "Dear Sir:", text: "No.", closing: "Yours," } });
    expect(text).toMatch(/Dear Sir:\s*No\.\s*Yours,\s*$/);
  });

  it("is refused, not cut, when a telegram cannot hold it", async () => {
    expect((await rendered("telegram", { with: { text: lines.join("\n") } })).ok).toBe(false);
  });
});

describe("a roll table", () => {
  const table = "tables:\n  - name: Luck\n    roll: 2d6\n    rows: { 2: Snake, 3-11: Plain, 12: Boxcars }";

  it("shows its ranges, and its odds only if asked", async () => {
    const textWith = async (odds: string) =>
      (await printed(table, "roll-table", { only: ["luck"], with: { odds } })).pages[0].text;
    expect(await textWith("yes")).toMatch(/3–11\s*Plain\s*17\/18\s*94\.4%/);
    expect(await textWith("no")).toMatch(/3–11\s*Plain\s*12/);
  });

  it("has room for a row with many values", async () => {
    const values = [..."abcdefghijkl"].map((letter) => `particular-${letter}: ${letter}${letter}`);
    const wide = `tables:\n  - name: Wide\n    rows: [{ result: First, ${values.join(", ")} }, Second]`;
    const { pages } = await printed(wide, "roll-table", { only: ["wide"] });
    expect(wordsOf(pages)).toContain(bare(values.join("")));
  });

  it.each([
    [120, 1],
    [24, 12],
    [6, 150],
  ])("keeps every one of %i rows of %i words", async (count, length) => {
    const rows = Array.from({ length: count }, (_, index) => `${"dusty ".repeat(length)}row${index}x`);
    const { pages } = await printed(`tables:\n  - name: Long\n    rows: [${rows}]`, "roll-table", { only: ["long"] });
    const words = wordsOf(pages);
    for (const row of rows) expect(words).toContain(bare(row));
  });
});

describe("the Count Up", () => {
  it("puts markers past the twentieth on a further page", async () => {
    const pages = await pagesOf("count-up", { count: 25 });
    expect(pages).toHaveLength(2);
    expect(pages[1].text).toMatch(/21\s*22\s*23\s*24\s*25/);
  });
});
