import { beforeEach, describe, expect, test } from "vitest";
import type { Project } from "../../../src/content/project/open.ts";
import { listMapSources, saveMap } from "../../../src/features/maps/saved.ts";
import { openProject } from "../../../src/features/open.ts";
import { unlockedOf } from "../../../src/features/outlines/outline.ts";
import { readTown } from "../../../src/features/towns/town.ts";
import { readTrip } from "../../../src/features/trips/trip-file.ts";
import { GAME_IDS } from "../../../src/games/registry.ts";
import { openRolled } from "../../../src/web/rolled.ts";
import { projectOf, unwrap } from "../../support/catalog.ts";
import { sessionOf } from "./session.ts";

let project: Project;
beforeEach(async () => {
  project = await projectOf();
});

const tripOf = ({ form }) => unwrap(readTrip(form.text, "trip.yaml")).value;
const townOf = ({ form }) => unwrap(readTown(form.text, "town.yaml")).value;
const namesIn = ({ form }, group) => form.parts.filter((part) => part.group === group).map(({ name }) => name);
const messageOf = (result) => result.problems[0]?.message;
const SMALL = { trips: { count: "5" }, gangs: { count: "3" }, towns: { size: "camp" } };

describe.each(Object.keys(SMALL))("every control of %s", (kind) => {
  /** One of each kind of part, since the rest are made alike. */
  const sample = ({ parts }) => parts.filter(({ id }) => !/-\d+$/.test(id) || /-2$/.test(id));

  test("shows no braces, and takes its own words back unchanged", () => {
    const session = sessionOf(project, kind, SMALL[kind]);
    const lines = ({ blocks }) => blocks.flatMap((block) => block.lines);
    for (const part of session.form.parts)
      for (const { key, text } of [...lines(part), ...(part.person?.form.fields ?? [])])
        if (key !== "tie") expect(text, `${part.id}/${key}`).not.toMatch(/[{}]/);
    for (const part of sample(session.form)) {
      const distinct = new Map(lines(part).map((line) => [line.key.replace(/\d+/g, ""), line]));
      for (const { key, text } of [...distinct.values()].filter((line) => line.text !== "")) {
        const after = unwrap(session.attempt({ do: "edit", id: `${part.id}/${key}`, typed: text }));
        expect(after.parts.map(lines), key).toEqual(session.form.parts.map(lines));
        // A name that was spelled out may gain braces, but none is lost.
        const [had, has] = [session.form, after].map((form) => form.text.match(/\{[^}]+\}/g) ?? []);
        const lost = has.reduce((left, braced) => (left[0] === braced ? left.slice(1) : left), had);
        expect(lost, key).toEqual([]);
      }
    }
  }, 120_000);

  test("changes something, or says why not", () => {
    const session = sessionOf(project, kind, SMALL[kind]);
    // Prices are worked out and not rolled, so only one that was changed can be put back.
    if (kind === "towns") session.edit("prices/new price", "Yak butter: $3");
    const { form } = session;
    const actions = sample(form).flatMap(({ id, actions = [], blocks }) => {
      const all = [...actions, ...blocks.flatMap((block) => block.actions ?? [])];
      return [...new Map(all.map((one) => [one.key.replace(/\d+/g, ""), one])).values()].map((one) => [id, one]);
    });
    const fields = sample(form).flatMap(({ id, person }) => {
      const keys = person?.form.fields.filter(({ canRoll }) => canRoll).map(({ key }) => key) ?? [];
      return (person ? [...keys, "stats", "portrait"] : []).map((key) => `${id}/person/${person.form.number}/${key}`);
    });
    for (const [part, { key, asks }] of [...form.actions.map((one) => ["", one]), ...actions]) {
      const done = session.attempt({ do: "act", id: `${part}/${key}`, answer: asks?.answers[0].id ?? "" });
      if (done.ok) expect(done.value.text, key).not.toBe(form.text);
      else expect(messageOf(done), key).toMatch(/party to the feud|has room for/);
    }
    for (const id of [...form.dice, ...fields]) expect(session.attempt({ do: "reroll-field", id }).ok, id).toBe(true);
  }, 120_000);

  test.each(GAME_IDS)(
    "leaves whoever is locked as they were, in %s",
    (game) => {
      const session = sessionOf(project, kind, SMALL[kind], game, game);
      const people = () => session.form.parts.filter(({ id, person }) => person && !id.startsWith("person"));
      for (const round of [0, 1, 2]) {
        const before = people();
        const spared = before.filter((_, at) => at % 4 === round);
        session.locked = spared.map(({ id }) => id);
        const rolled = unlockedOf(session.form.parts, session.locked);
        session.reroll(String(round));
        for (const { id, person } of before.filter((one) => session.part(one.id))) {
          const { name, portrait, stats } = session.part(id).person.form;
          if (rolled.includes(id)) expect(name).not.toBe(person.form.name);
          else
            expect({ name, portrait, stats }).toEqual({
              name: person.form.name,
              portrait: person.form.portrait,
              stats: person.form.stats,
            });
        }
      }
    },
    60_000,
  );
});

describe("a trip", () => {
  const payroll = () => sessionOf(project, "trips", { plot: "payroll" });
  const castOf = (session) => Object.values(tripOf(session).plot.cast).map((role) => role["played-by"]);
  const bystanderOf = (session) => tripOf(session).passengers.find(({ number }) => !castOf(session).includes(number));

  test("keeps the plot that was asked for, and one that a locked person is in", () => {
    const session = payroll();
    expect(session.locked).toEqual(["plot"]);
    session.locked = [`aboard-${castOf(session)[0]}`];
    session.reroll();
    expect(tripOf(session).plot.id).toBe("payroll");
    expect(messageOf(session.attempt({ do: "act", id: "plot/Reroll the plot" }))).toContain("is locked");
  });

  test("casts a new plot around a locked bystander", () => {
    const session = payroll();
    const bystander = bystanderOf(session);
    session.locked = [`aboard-${bystander.number}`];
    session.act("plot/Reroll the plot");
    expect(tripOf(session).plot.id).not.toBe("payroll");
    expect(castOf(session)).not.toContain(bystander.number);
    expect(tripOf(session).passengers.map(({ name }) => name)).toContain(bystander.name);
  });

  test("has typed names follow the people and stops that they name", () => {
    const session = payroll();
    const [number] = castOf(session);
    const [name, stop] = [session.part(`aboard-${number}`).name, tripOf(session).route.stops[0].name];
    session.edit("clues/plot.clues.0.text", `${name} left a boot in ${stop}.`);
    session.edit(`aboard-${number}/person/${number}/name`, "Zelda Quill");
    session.edit("route/route.stops.0.name", "Nowhere");
    expect(session.line("clues", "plot.clues.0.text").text).toBe("Zelda Quill left a boot in Nowhere.");
    expect(session.locked).toEqual(["plot", `aboard-${number}`, "route"]);
  });

  test("loses a bystander, but none of its cast", () => {
    const session = payroll();
    const { number, name } = bystanderOf(session);
    session.act(`aboard-${number}/remove`);
    expect(session.form.text).not.toContain(name);
    expect(tripOf(session).passengers).toHaveLength(5);
    expect(session.attempt({ do: "act", id: `aboard-${castOf(session)[0]}/remove` }).ok).toBe(false);
  });
});

describe("a gang", () => {
  test("has its locks follow its members", () => {
    const session = sessionOf(project, "gangs", { count: "4" });
    const [first, second, , fourth] = namesIn(session, "Members");
    session.locked = ["member-3", "member-4"];
    session.act("member-3/remove");
    expect([namesIn(session, "Members"), session.locked]).toEqual([[first, second, fourth], ["member-3"]]);
    expect(session.act("member-3/lead").shown).toBe("member-1");
    expect([namesIn(session, "Members"), session.locked]).toEqual([[fourth, second, first], ["member-1"]]);
    expect(session.act("/member").shown).toBe("member-4");
  });

  test("takes a member's scores, and a weapon by its nickname", () => {
    const session = sessionOf(project, "gangs", { count: "1" });
    session.edit("member-1/person/1/stats/strength", "18");
    session.edit("member-1/person/1/weapons", "Peacemaker");
    expect(session.form.text).toMatch(/strength: 18/);
    expect(session.part("member-1").person.form.stats.attacks[0].label).toContain("Single Action");
    expect(messageOf(session.attempt({ do: "act", id: "member-1/remove" }))).toContain("at least one");
  });
});

describe("a town", () => {
  test("has its stories follow a renamed keeper and building", () => {
    const session = sessionOf(project, "towns", { size: "camp" });
    const { name, person } = session.part("building-1");
    session.edit("reason/truth", `${person.form.name} owns ${name} and no more.`);
    session.edit(`building-1/person/${person.form.number}/name`, "Zelda Quill");
    session.edit("building-1/streets.0.buildings.0.name", "Quill’s Rest");
    expect(session.line("reason", "truth").text).toMatch(/^Zelda Quill owns Quill’s Rest and no more\.$/);
  });

  test("gains, moves and loses a building, and says what still speaks of it", () => {
    const session = sessionOf(project, "towns", { size: "town", kind: "cattle" });
    const { shown } = session.act("/building", "bank");
    const { name, person } = session.part(shown);
    const last = townOf(session).streets.at(-1).name;
    const moved = session.edit(`${shown}/street`, String(townOf(session).streets.length - 1)).shown ?? shown;
    expect([session.part(moved).name, session.part(moved).group, session.locked]).toEqual([name, last, [moved]]);
    session.edit("law/law.truth", `${person.form.name} pays the marshal.`);
    const { warnings, text } = session.act(`${moved}/remove`);
    expect(warnings[0].message).toContain("still spoken of in the law");
    expect(text).toContain(`truth: ${person.form.name} pays the marshal.`);
    expect(townOf(session).people.map((one) => one.name)).not.toContain(person.form.name);
  });

  test("that was written by hand keeps its comments and its shape", async () => {
    const text = "# Mine.\nname: Dry Fork\nstreets:\n  Main Street: [Saloon, { name: Bank, keeper: Ada Pike }]\n";
    const own = await projectOf({ "town.yaml": text });
    const session = sessionOf(own, "towns", { size: "station" });
    session.form = unwrap(openRolled(own, { kind: "towns", file: "town.yaml" }));
    session.edit("building-1/streets.0.buildings.0.about", "Loud.");
    expect(session.form.text).toMatch(/^# Mine\.\n[\s\S]*Main Street:/);
    session.edit("map/streets.0.name", "Front Street");
    session.edit("building-2/person/1/age", "61");
    expect(townOf(session)).toMatchObject({ streets: [{ name: "Front Street" }], people: [{ age: 61 }] });
  });

  test("and a trip may each be rolled to the other", async () => {
    const [town, trip] = [sessionOf(project, "towns", { name: "Quillville" }), sessionOf(project, "trips")];
    const both = await projectOf({ "town.yaml": town.form.text, "trip.yaml": trip.form.text });
    const there = sessionOf(both, "trips", { to: "town.yaml" });
    there.reroll();
    expect(tripOf(there).route.stops.at(-1).name).toBe("Quillville");
    expect(sessionOf(both, "towns", { trip: "trip.yaml" }).form.title).toBe(tripOf(trip).route.stops.at(-1).name);
  });
});

test("a saved map is listed again, and takes no other document's name", async () => {
  const [own, recipe] = [await projectOf(), { extends: "maps/map", only: ["saloon"], with: { cells: "hex" } }];
  const version = unwrap(await saveMap(own, { name: "Bar fight", recipe, seen: null }));
  const again = unwrap(await openProject(own.dir));
  expect(unwrap(listMapSources(again)).saved).toEqual([{ ...version, name: "Bar fight", recipe }]);
  for (const name of ["bar  FIGHT", "Map", "?"])
    expect((await saveMap(again, { name, recipe, seen: null })).ok).toBe(false);
});
