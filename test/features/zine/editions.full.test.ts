import { describe, expect, test } from "vitest";
import { printedZine, zineProblems } from "../../support/zines.ts";

/** A zine of so many pages, each of which says P and its number. The back cover says Back. */
function numberedZine(count: number, options = {}, matter = "") {
  const markdown = Array.from({ length: count - 2 }, (_, at) => `P${at + 2}`).join("\n\n\\page\n\n");
  const templates = {
    "templates/zine/front-cover.hbs": '<page padding="1in"><text>P1</text></page>',
    "templates/zine/back-cover.hbs": '<page padding="1in"><text>Back</text></page>',
    "templates/zine/credits.hbs": "",
  };
  return printedZine(markdown, matter, { for: "booklet", ...options }, templates);
}

const marks = (page) => page.pieces.filter(({ text }) => /^(P\d+|Back)$/.test(text));

/** Turns each sheet over as the printer would, nests the sheets, folds them and reads from the front. */
function readFolded(sides, flip) {
  const read = (page, right, upsideDown) => {
    const mark = marks(page).find(({ x }) => x > page.width / 2 === (right !== upsideDown));
    if (mark) expect(mark.angle).toBe(upsideDown ? 180 : 0);
    return mark?.text ?? "blank";
  };
  const [going, coming] = [[], []];
  for (let at = 0; at < sides.length; at += 2) {
    going.push(read(sides[at], true, false), read(sides[at + 1], false, flip === "long"));
    coming.unshift(read(sides[at + 1], true, flip === "long"), read(sides[at], false, false));
  }
  return [...going, ...coming];
}

const inOrder = (count) => Array.from({ length: count }, (_, at) => `P${at + 1}`);

describe("a booklet", () => {
  test.each(
    [4, 8, 12, 32].flatMap((count) => [
      [count, "short"],
      [count, "long"],
    ]),
  )("of %i pages folds in order (%s edge)", async (count, flip) => {
    const { pages } = await numberedZine(count, { flip });
    expect(pages.map(({ width, height }) => [width, height])).toEqual(Array(count / 2).fill([792, 612]));
    expect(readFolded(pages, flip)).toEqual([...inOrder(count - 1), "Back"]);
  });

  test("of thirteen pages becomes sixteen, says so, and keeps its back cover last", async () => {
    const { pages, parts } = await numberedZine(13);
    expect(readFolded(pages, "short")).toEqual([...inOrder(12), "blank", "blank", "blank", "Back"]);
    expect(parts[0].instructions.join(" ")).toContain("13 pages made and 3 added as padding, 16 in all");
  });

  test("that needs no padding does not speak of it", async () => {
    const { parts } = await numberedZine(16);
    expect(parts[0].instructions).toContain("16 pages in all.");
  });

  test("for manual duplex has all its fronts first", async () => {
    const { pages } = await numberedZine(8, { sides: "manual" });
    expect(readFolded([pages[0], pages[2], pages[1], pages[3]], "short")).toEqual([...inOrder(7), "Back"]);
  });

  test("creeps toward the spine by a thickness a sheet", async () => {
    const [flat, crept] = await Promise.all(["0", "2pt"].map((creep) => numberedZine(12, { creep })));
    const shifts = crept.pages.map((page, side) =>
      marks(page).map(({ x }, at) => Math.round(x - marks(flat.pages[side])[at].x)),
    );
    expect(shifts).toEqual([
      [0, 0],
      [0, 0],
      [2, -2],
      [2, -2],
      [4, -4],
      [4, -4],
    ]);
  });

  test("is never scaled to smaller paper", async () => {
    const [problem] = await zineProblems("Text.", "size: letter", { for: "booklet", paper: "letter" });
    expect(problem.message).toContain("17 x 11 in");
  });

  test("breaks its lines just as the screen edition does", async () => {
    const prose =
      "Unaccountable quantities of nitroglycerine travelled toward the settlement beyond the mountains. ".repeat(90);
    const lines = async (target) => {
      const { pages } = await printedZine(prose, "", { for: target });
      return pages
        .flatMap(({ pieces }) =>
          pieces.filter(({ text }) => text.length > 30).map(({ text, y }) => `${Math.round(y)} ${text}`),
        )
        .sort();
    };
    const screen = await lines("screen");
    expect(screen.length).toBeGreaterThan(80);
    expect(await lines("booklet")).toEqual(screen);
  });
});

describe("a mini zine", () => {
  test.each(["letter", "a4"])(
    "has 5 4 3 2 upside down over 6 7 8 1, on eighths of the whole sheet (%s)",
    async (paper) => {
      const {
        pages: [sheet, other],
      } = await numberedZine(8, { for: "mini", paper });
      expect(other).toBeUndefined();
      const panels = [];
      for (const { text, x, y, angle } of marks(sheet))
        panels[Math.floor(x / (sheet.width / 4)) + (y > sheet.height / 2 ? 4 : 0)] = `${text} ${angle}`;
      expect(panels).toEqual(["P5 180", "P4 180", "P3 180", "P2 180", "P6 0", "P7 0", "Back 0", "P1 0"]);
      expect(marks(sheet).find(({ text }) => text === "P1").x).toBeCloseTo((sheet.width * 3) / 4 + 72, 1);
    },
  );

  test("of more than eight pages is refused with its count", async () => {
    const [problem] = await zineProblems("a\n\n\\page\n\n".repeat(7), "", { for: "mini" });
    expect(problem.message).toContain("comes to 9");
  });
});
