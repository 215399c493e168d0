import { expect, test } from "vitest";
import { GAME_IDS, openProject, render } from "../../../src/index.ts";
import { catalogOf, unwrap } from "../../support/catalog.ts";
import { readPdf } from "../../support/pdf.ts";
import { printedZine } from "../../support/zines.ts";
import { expectSecretsKept, expectSoundTrip, variedOptions } from "./rules.ts";

const project = unwrap(await openProject(import.meta.dirname));

const idsOf = (kind: string) =>
  catalogOf()
    .all(kind)
    .map(({ id }) => id);

test("trips hold together over seeds, years, tones, games and sizes", { timeout: 300_000 }, async () => {
  for (let seed = 10; seed < 150; seed++) await expectSoundTrip(project, variedOptions(seed));
});

test.each(idsOf("routes"))("the route %s takes a trip, and its map is one page", async (route) => {
  await expectSoundTrip(project, { seed: 1, route });
  const [file] = unwrap(await render(project, ["trip-map"], { seed: 1, with: { route } }));
  expect(await readPdf(file.bytes)).toHaveLength(1);
});

test.each(idsOf("plots").map((plot, index) => [plot, index]))(
  "the plot %s fits two pages, and keeps its secrets from the players",
  { timeout: 120_000 },
  async (plot, index) => {
    const options = { seed: index, game: GAME_IDS[index % 4], paper: index % 3 ? "letter" : "a4", with: { plot } };
    const { view } = await expectSoundTrip(project, { ...options, plot });
    const [players, gm] = unwrap(await render(project, ["trip"], options));
    expect(gm.parts[0]).toMatchObject({ firstPage: 1, pages: 2 });
    expectSecretsKept(view, await readPdf(players.bytes), await readPdf(gm.bytes));
  },
);

test.each(GAME_IDS)(
  "the starter kit for %s is no longer than its 24 released pages",
  { timeout: 120_000 },
  async (game) => {
    const files = unwrap(await render(project, ["starter-kit"], { seed: 1, game }));
    const pages = await Promise.all(files.map(({ bytes }) => readPdf(bytes)));
    expect(pages.flat().length).toBeLessThanOrEqual(24);
  },
);

test("a zine prints a trip's plot only if secrets are asked for", { timeout: 120_000 }, async () => {
  const textOf = async (more: string) =>
    (await printedZine(`{{> trip plot="payroll" route="mercy-road" ${more}}}`)).pages.map(({ text }) => text).join(" ");
  const [plain, full] = [await textOf(""), await textOf('secrets="yes"')];
  for (const text of [plain, full]) expect(text).toContain("Ortega’s Crossing");
  expect(plain).not.toMatch(/washers|Secret/i);
  expect(full).toContain("iron washers");
});

test("a trip's tickets fill their sheet, and the spare ones have no name", async () => {
  const [{ bytes }] = unwrap(await render(project, ["trip"], { seed: 1, count: 4, with: { route: "mercy-road" } }));
  const sheets = (await readPdf(bytes)).filter(({ text }) => text.replace(/\s/g, "").includes("ISSUEDTO"));
  expect(sheets).toHaveLength(1);
  expect(sheets[0].text.match(/Mesa & Western/g)).toHaveLength(10);
  expect(sheets[0].text.replace(/\s/g, "").match(/ISSUEDTOPassengers/g)).toHaveLength(6);
});
