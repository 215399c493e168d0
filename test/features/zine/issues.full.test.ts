import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { listFiles } from "../../../src/host/disk.ts";
import { printed, rendered } from "../../support/print.ts";

const OWN_SEED = { seed: undefined };

test("the issue is eight sheets of A4 with no padding", async () => {
  const { parts } = await printed({}, "dust-and-ribbons", { ...OWN_SEED, paper: "a4" });
  expect(parts[0].instructions.join(" ")).toContain("). 32 pages in all.");
});

test.each(["letter", "a4"])("the issue has all its matter, and no page is half empty (%s)", async (paper) => {
  const { pages } = await printed({}, "dust-and-ribbons", { ...OWN_SEED, for: "screen", paper });
  expect(pages).toHaveLength(32);
  for (const name of ["Soldier", "Cowboy", "Gambler", "Gunslinger", "Lawman", "Scout"]) {
    const page = Number(new RegExp(`${name} (\\d+)`).exec(pages[1].text)[1]);
    expect(pages[page - 1].text).toMatch(/Hit die .* 5 16,000 .* 10 \d{3},000 .*On the line/);
    expect(pages[11].text + pages[12].text).toContain(`${name} 2`);
  }
  const text = pages.map((page) => page.text).join(" ");
  expect(text.match(/Secret\./g)).toHaveLength(6);
  for (const words of ["Winchester 1873", "Empty saddle", "Adelia Pruitt", "unofficial aid"])
    expect(text).toContain(words);
  expect(pages[15].text).toContain("Fare, Eight Dollars");
  expect(pages[16].text).toContain("Never Lost a Letter");
  const riders = pages.findIndex((page) => page.text.includes("Slade’s Five Riders")) + 1;
  expect(pages[29].text).toContain(`riders, ${riders}`);
  const short = pages.slice(1, -1).filter(({ pieces, height }) => pieces.every(({ y }) => y < height * 0.6));
  expect(short.map((page) => page.text)).toEqual([]);
});

test("the issue passes Lulu's preflight", async () => {
  const { problems } = await rendered({}, "dust-and-ribbons", { ...OWN_SEED, for: "lulu" });
  expect(problems.map(({ message }) => message)).toEqual(['"OSR in the American West" has no known licence']);
});

test.each(["letter", "a4"])("the mini zine fills eight panels, a quarter inch inside each (%s)", async (paper) => {
  const { pages, parts } = await printed({}, "throw-down-the-box", { ...OWN_SEED, paper });
  expect(parts[0].instructions.join(" ")).toContain("). 8 pages in all.");
  const [{ width, height, pieces, text }] = pages;
  const isInside = (at, panel) => at % panel >= 17.9 && at % panel <= panel - 17.9;
  const astray = pieces.filter(
    ({ x, y, width: run, angle }) =>
      !(isInside(x, width / 4) && isInside(angle ? x - run : x + run, width / 4) && isInside(y, height / 2)),
  );
  expect(astray).toEqual([]);
  expect(text).toMatch(/Bitter.*unofficial aid/);
});

test("the zine that init starts prints as it stands", async () => {
  const folder = fileURLToPath(new URL("../../../docs/examples", import.meta.url));
  const files = listFiles(folder, "zine").map((file) => [file.slice(5), readFileSync(`${folder}/${file}`, "utf8")]);
  const { pages } = await printed(Object.fromEntries(files), null, { for: "screen" });
  expect(pages[0].text).toContain("The Gulch Gazette");
  expect(pages.map(({ text }) => text).join(" ")).toMatch(/townsfolk \(page 5\).*A fifth ace.*Copy at 100%/);
});
