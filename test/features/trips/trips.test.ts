import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { surnameOf } from "../../../src/games/characters/names.ts";
import { changeTrip, editTrip, listPassengers, listTrip, openProject, render } from "../../../src/index.ts";
import { problemsOf, projectOf, unwrap } from "../../support/catalog.ts";
import { readPdf } from "../../support/pdf.ts";
import { printed } from "../../support/print.ts";
import { expectSecretsKept, expectSoundTrip, variedOptions } from "./rules.ts";

const project = unwrap(await openProject(import.meta.dirname));

const viewOf = async (options, within = project) => unwrap(await listTrip(within, { seed: 1, ...options })).view;
const names = (people) => people.map(({ name }) => name);

test.each([1, 2, 3, 4, 5, 6])("trip %i holds together", async (seed) => {
  await expectSoundTrip(project, variedOptions(seed));
});

test("there are 24 plots or more, and everyone in each is tied to somebody", () => {
  const plots = project.catalog.all("plots");
  expect(plots.length).toBeGreaterThanOrEqual(24);
  for (const { id, fields } of plots) {
    const roles = Object.entries({ ...fields.cast, ...fields.others, leader: fields.opposition.leader });
    const tied = roles.flatMap(([role, { ties }]) => Object.keys(ties).flatMap((other) => [role, other]));
    expect(
      roles.map(([role]) => role).filter((role) => !tied.includes(role)),
      id,
    ).toEqual([]);
  }
});

test("the players' file has no secret, and the GM's has the trip on two pages", async () => {
  const options = { seed: 3, with: { plot: "deserter", route: "deadwood" } };
  const [players, gm] = unwrap(await render(project, ["trip"], options));
  expectSecretsKept(await viewOf(options), await readPdf(players.bytes), await readPdf(gm.bytes));
  expect(gm.parts[0]).toMatchObject({ firstPage: 1, pages: 2 });
});

test("the waybill has the plot's freight, and those who get off on the way pay less", async () => {
  const options = { seed: 118, with: { plot: "payroll", route: "mercy-road" } };
  const { trip, view } = unwrap(await listTrip(project, options));
  const [file] = unwrap(await render(project, ["trip"], options));
  const { text } = (await readPdf(file.bytes)).find((page) => page.text.includes("WAYBILL"));
  expect(trip.plot.freight.join()).toContain("said to hold $6,000");
  for (const line of trip.plot.freight) expect(text).toContain(line);
  const fares = view.passengers.map(
    ({ destination }) => view.route.stops.find(({ name }) => name === destination).fare,
  );
  expect(new Set(fares).size).toBeGreaterThan(1);
  expect(text.match(/\$\d+/g).slice(0, 6)).toEqual(fares);
});

test("morale is the only rule that counts the fallen", () => {
  const lines = [
    ...project.catalog.all("plots").map(({ fields }) => fields.opposition.runs),
    ...project.catalog.all("gang-kinds").flatMap(({ fields }) => fields.runs),
  ];
  expect(
    lines.filter((line) => /^When|\b(is|are) (down|hit|killed|caught|hurt)\b|\bfalls\b|first death/.test(line)),
  ).toEqual([]);
});

test("whatever a plot avoids is the tag of some row", () => {
  const tags = project.catalog
    .all("tables")
    .flatMap(({ fields }) => fields.rows.flatMap(({ values }) => values.tags ?? []));
  const avoided = project.catalog.all("plots").flatMap(({ fields }) => fields.avoid);
  expect(avoided.filter((tag) => !tags.includes(tag))).toEqual([]);
});

test("keepers come of their region's peoples", async () => {
  const originsOn = async (route) =>
    unwrap(await listTrip(project, { seed: 1, route, count: 3 })).trip.route.stops.map(({ origin }) => origin);
  const nation = await originsOn("choctaw-road");
  expect(nation.filter((origin) => !["Choctaw", "Cherokee", "Anglo-American", "Scottish"].includes(origin))).toEqual(
    [],
  );
  expect(nation).toContain("Choctaw");
  expect(await originsOn("butterfield")).toContain("Mexican");
});

test("relatives share an origin, and a family its surname, also after one is rolled again", async () => {
  const rerolled = async (plot, role) => {
    const { trip } = unwrap(await listTrip(project, { seed: 2, plot }));
    const number = trip.plot.cast[role]["played-by"];
    const after = unwrap(changeTrip(project, trip, { reroll: [number] }));
    return { ...after, person: after.passengers.find((one) => one.number === number) };
  };
  const ward = await rerolled("elopement", "bride");
  expect(new Set(ward.opposition.members.map(({ origin }) => origin))).toEqual(new Set([ward.person.origin]));
  const { person, plot } = await rerolled("pardon", "pleader");
  expect(surnameOf(project.catalog, person.name)).toBe(surnameOf(project.catalog, plot.others.condemned.name));
});

describe("routes", () => {
  test("the Deadwood road has the miles of its survey, and the coach lies over at the last station", async () => {
    const { stops } = (await viewOf({ route: "deadwood" })).route;
    expect(stops.map(({ mile }) => mile).slice(0, 6)).toEqual([0, 48, 88, 148, 177, 221]);
    expect(stops.map(({ place }) => place)).toEqual(["start", null, null, "first", "dinner", "night", "end"]);
    expect(stops[5]).toMatchObject({ time: "7.30 p.m.", leaves: "5.00 a.m.", fare: "$24" });
  });

  test("a route or plot brings its own year, and is refused in another", async () => {
    expect((await viewOf({ route: "butterfield" })).year).toBe(1861);
    expect((await viewOf({ plot: "free-papers" })).year).toBe(1860);
    const { problems } = await listTrip(project, { route: "butterfield", year: 1876 });
    expect(problems[0].message).toContain("ran in 1858-1861");
  });

  test("a route of two stops gets stations, and times by its speed that reach the last one at dusk", async () => {
    const own = await projectOf(
      "routes: [{ name: Short, mph: 5, stops: [{ name: A, mile: 0 }, { name: B, mile: 40 }] }]",
    );
    const { stops } = (await viewOf({ route: "short", plot: "payroll" }, own)).route;
    expect(stops.map(({ mile }) => mile)).toEqual([0, 10, 20, 30, 40]);
    expect(stops.map(({ time }) => time)).toEqual(["11.30 a.m.", "1.30 p.m.", "3.45 p.m.", "6.30 p.m.", "7.00 a.m."]);
  });

  test("a route's own times are kept, and the night still falls at the last station", async () => {
    const stops = (night) => `[{ name: A, mile: 0, time: 8.00 a.m. }, { name: B, mile: 10 }, { name: C, mile: 24 },
      { name: D, mile: 36${night} }, { name: E, mile: 50 }]`;
    const own = await projectOf(
      `routes: [{ name: Loose, stops: ${stops("")} }, { name: Fixed, stops: ${stops(", time: 2.00 p.m.")} }]`,
    );
    const timesOf = async (route) =>
      (await viewOf({ route, plot: "payroll" }, own)).route.stops.map(({ time }) => time);
    expect((await timesOf("loose")).filter((_, index) => index % 3 === 0)).toEqual(["8.00 a.m.", "6.30 p.m."]);
    expect((await timesOf("fixed"))[3]).toBe("2.00 p.m.");
    const [file] = unwrap(await render(own, ["trip-plot"], { seed: 1, with: { route: "fixed", plot: "payroll" } }));
    expect((await readPdf(file.bytes))[1].text).toContain("The coach is in early");
  });

  test("the map of a line that has closed is of its last year", async () => {
    const { pages } = await printed("routes: [{ name: Old road, years: 1860 or less }]", "route-map", {
      only: ["old-road"],
    });
    expect(pages[0].text).toContain("1860");
  });

  test("keepers look like their region's people", async () => {
    const { rows } = unwrap(project.catalog.find("tables", "keeper-looks")).fields;
    for (const [route, region] of [
      ["butterfield", "southwest"],
      ["bannack-road", "northern-rockies"],
    ]) {
      const own = rows.filter(({ when }) => when?.region.includes(region) ?? true).map(({ result }) => result);
      const looks = (await viewOf({ route })).route.stops.flatMap(({ look }) => look ?? []);
      expect(looks.length).toBeGreaterThan(2);
      expect(own).toEqual(expect.arrayContaining(looks));
    }
  });

  test("a deck's cards, tickets and waybill share one route", async () => {
    const options = { seed: 2, count: 10, with: { route: "raton-pass" } };
    const { deck } = unwrap(await listPassengers(project, options));
    const miles = new Map(deck.route.stops.slice(1).map(({ name, mile }) => [name, mile]));
    const fares = deck.passengers.map(({ destination }) => Math.round(miles.get(destination) * 0.15));
    const files = unwrap(await render(project, ["stage-tickets"], options));
    const [tickets, waybill] = await Promise.all(files.map(async ({ bytes }) => (await readPdf(bytes))[0].text));
    const dollars = (text) => text.match(/\$\d+/g).map((sum) => Number(sum.slice(1)));
    expect(dollars(tickets)).toEqual(fares);
    expect(dollars(waybill).slice(0, 11)).toEqual([...fares, fares.reduce((sum, fare) => sum + fare)]);
    for (const text of [tickets, waybill]) expect(text).toMatch(/Barlow & Sanderson.*Trinidad/);
  });

  test("the backs of a deck's cards name the line that it rides", async () => {
    const backOf = async (route: string) => {
      const [{ bytes }] = unwrap(await render(project, ["passengers"], { seed: 2, count: 1, with: { route } }));
      return (await readPdf(bytes))[1].text.replace(/\s/g, "");
    };
    expect(await backOf("raton-pass")).toContain("Barlow&Sanderson");
    expect(await backOf("anywhere")).toContain("StageLine");
  });

  test("anywhere, or towns of one's own, leave a deck with no route", async () => {
    expect(unwrap(await listPassengers(project, { count: 2, route: "anywhere" })).deck.route).toBeNull();
    const own = await projectOf("tables: [{ replaces: stage-towns, rows: [Perdition] }]");
    expect(unwrap(await listPassengers(own, { count: 2 })).passengers[0].destination).toBe("Perdition");
  });
});

describe("a saved trip", () => {
  test("reads back, follows a new name, and keeps comments and edits through a reroll", async () => {
    const own = await projectOf();
    const from = join(own.dir, "trip.yaml");
    const first = await viewOf({ plot: "witness", save: from }, own);
    expect(await viewOf({ from, seed: undefined }, own)).toEqual(first);

    const [witness, escort] = first.plot.cast;
    writeFileSync(from, `${readFileSync(from, "utf8").replace(witness.name, "Zed Quux # mine")}`);
    const reopen = async () => unwrap(await openProject(own.dir));
    const second = await viewOf({ from, reroll: [escort.number, "opposition"], add: 1 }, await reopen());
    expect(second.plot.truth).toContain("Zed Quux");
    expect(second.plot.props[0].to).toBe("To Zed Quux");
    expect(second.plot.cast[1]).toMatchObject({ number: escort.number, profession: "Deputy" });
    expect(second.plot.truth).not.toContain(escort.name);
    expect(second.plot.truth).toContain(second.opposition[0].name);
    expect(second.passengers).toHaveLength(7);
    expect(names(second.crew)).toEqual(names(first.crew));
    expect(readFileSync(from, "utf8")).toContain("Zed Quux # mine");
    expect(await viewOf({ from, seed: undefined }, await reopen())).toEqual(second);
  });

  test("keeps its road and bystanders under a new plot, and its people on a new road", async () => {
    const { trip, view } = unwrap(await listTrip(project, { seed: 5, plot: "witness", route: "mercy-road" }));
    const replotted = await viewOf({ trip, reroll: ["plot"], plot: "impostor" });
    const bystanders = ({ passengers, plot }) => names(passengers).filter((name) => !names(plot.cast).includes(name));
    expect(bystanders(replotted)).toEqual(bystanders(view));
    expect(replotted.route).toEqual(view.route);
    const moved = await viewOf({ trip, reroll: ["route"], route: "deadwood" });
    expect(names(moved.passengers)).toEqual(names(view.passengers));
    expect(moved.plot.truth).toContain("Deadwood");
    expect(changeTrip(project, trip, { reroll: ["plto"] }).problems[0].hint).toContain('"plot"');
  });

  test("is checked after an edit", async () => {
    const { trip } = unwrap(await listTrip(project, { seed: 5, plot: "witness" }));
    const problemOf = async (path, value) =>
      (await listTrip(project, { trip: unwrap(editTrip(trip, path, value)) })).problems[0];
    expect((await problemOf(["plot", "truth"], "{witnes} saw it.")).hint).toContain('"witness"');
    expect((await problemOf(["plot", "cast", "escort", "played-by"], 99)).message).toContain(
      'nobody aboard plays "escort"',
    );
    expect(editTrip(trip, ["route", "stops", 1, "mile"], "far").ok).toBe(false);
  });

  test("sets out on a day that its month has", async () => {
    const trip = { ...unwrap(await listTrip(project, { seed: 1, year: 1876 })).trip, month: 2 };
    expect([29, 30].map((day) => editTrip(trip, ["day"], day).ok)).toEqual([true, false]);
  });

  test("is avoided by unlike", async () => {
    const own = await projectOf();
    const file = join(own.dir, "last.yaml");
    const [first, second] = [await viewOf({ save: file }, own), await viewOf({ unlike: [file] }, own)];
    expect(second.plot.id).not.toBe(first.plot.id);
    expect(second.route.name).not.toBe(first.route.name);
    expect(names(second.passengers).filter((name) => names(first.passengers).includes(name))).toEqual([]);
  });
});

test.each([
  ["plots: [{ extends: payroll, truth: '{paymastr} did it.' }]", /no role or place/],
  ["plots: [{ extends: payroll, truth: 'It was {he/she}.' }]", /whose he or she/],
  ["plots: [{ extends: payroll, without: [lawr] }]", /no profession/],
  ["routes: [{ name: R, stops: [{ name: A, mile: 9 }, { name: B, mile: 3 }] }]", /no farther/],
  ["routes: [{ name: R, stops: [{ name: A, mile: 0, time: 25.00 }, { name: B, mile: 3 }] }]", /not a time/],
])("%s is an error at its line", (yaml, message) => {
  expect(problemsOf(yaml)).toMatchObject([
    { file: "content/test.yaml", line: 1, message: expect.stringMatching(message) },
  ]);
});
