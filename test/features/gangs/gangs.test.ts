import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withMember } from "../../../src/features/gangs/change.ts";
import { gangForm, gangSchema } from "../../../src/features/gangs/gang.ts";
import { rollGang } from "../../../src/features/gangs/roll.ts";
import { viewGang } from "../../../src/features/gangs/view.ts";
import { surnameOf, withSurname } from "../../../src/games/characters/names.ts";
import { tradesClosedTo } from "../../../src/games/professions/closed-trades.ts";
import { addGangMembers, editGang, GAME_IDS, listGang, listPassengers, rerollGang } from "../../../src/index.ts";
import { catalogOf, problemsOf, projectOf, unwrap } from "../../support/catalog.ts";
import { printed } from "../../support/print.ts";

const catalog = catalogOf();
const roll = (request = {}) =>
  unwrap(rollGang(catalog, { game: "osr", year: 1876, seed: "1", kind: "outlaws", ...request }));

test.each(GAME_IDS)("a gang in %s is on one page, and reads back as it was saved", async (game) => {
  const gang = roll({ game });
  expect(gangSchema(game).parse(gangForm(gang))).toEqual(gang);
  const { pages } = await printed({}, "gang", { game });
  expect(pages).toHaveLength(1);
  for (const { name } of gang.members) expect(pages[0].text).toContain(name);
});

test("a member has every key of a passenger, and the leader is a member", async () => {
  const [passenger] = unwrap(await listPassengers(await projectOf(), { count: 1, seed: 1 })).passengers;
  const view = unwrap(viewGang(catalog, roll()));
  expect(Object.keys(view.members[0])).toEqual(expect.arrayContaining(Object.keys(passenger)));
  expect(view.leader).toBe(view.members[0].name);
});

test("members are of the level asked for, and the leader one higher", () => {
  expect(roll({ level: 3, count: 4 }).members.map(({ stats }) => stats.level)).toEqual([4, 3, 3, 3]);
});

test("a family shares a surname, wherever its people put it", () => {
  for (const origin of ["Chinese", "Lakota", "Irish"]) {
    const { members, name } = roll({ kind: "outlaw-family", leader: { origin } });
    const surnames = new Set(members.map((member) => surnameOf(catalog, member.name)));
    expect([...surnames].map((surname) => `The ${surname} Family`)).toEqual([name]);
  }
});

test("the hold-up table's gangs are the kinds tagged hold-up, in its order", () => {
  const titles = unwrap(catalog.find("tables", "road-agents")).fields.rows.map(({ values }) => values.title[0]);
  const kinds = catalog.all("gang-kinds").filter(({ tags }) => tags.includes("hold-up"));
  expect(kinds.map(({ name }) => name)).toEqual(titles);
});

test("rerolling changes only what is named, and adding makes the gang that a larger roll gives", async () => {
  const project = await projectOf();
  const gang = roll({ count: 3 });
  const after = unwrap(rerollGang(project, gang, { numbers: [2], parts: ["wants"] }));
  expect([after.members[1].name === gang.members[1].name, after.wants === gang.wants]).toEqual([false, false]);
  expect({ ...after, wants: gang.wants, members: after.members.with(1, gang.members[1]) }).toEqual(gang);
  expect(unwrap(addGangMembers(project, gang, { count: 1 }))).toEqual(roll({ count: 4 }));
  expect(unwrap(editGang(gang, 3, { name: "Slim", horse: "" })).members[2]).toMatchObject({
    name: "Slim",
    horse: null,
  });
  expect(rerollGang(project, gang, { parts: ["want"] }).problems[0].hint).toContain("wants");
});

test("a saved gang keeps its comments and edits, and a mistake is reported at its line", async () => {
  const project = await projectOf();
  const file = join(project.dir, "gang.yaml");
  unwrap(await listGang(project, { count: 2, seed: 1, save: file }));
  writeFileSync(file, `${readFileSync(file, "utf8")}  # My own.\n  - name: Slim\n    wounds: 1\n`);
  const { view } = unwrap(await listGang(project, { from: file, reroll: [2] }));
  expect(view.members[2]).toMatchObject({ name: "Slim", fight: { track: { lost: 1 } } });
  const text = readFileSync(file, "utf8");
  expect(text).toContain("# My own.\n  - name: Slim\n");
  writeFileSync(file, `${text}    weapons: [raygun]\n`);
  const { problems } = await listGang(await projectOf(), { from: file });
  expect(problems).toMatchObject([{ line: text.split("\n").length, message: expect.stringContaining("raygun") }]);
});

test("a gang that is written by hand needs only names", async () => {
  const project = await projectOf({
    "gang.yaml": "name: The Pike boys\nmembers:\n  - name: Abe Pike\n  - name: Slim\n",
  });
  const { view } = unwrap(await listGang(project, { from: join(project.dir, "gang.yaml") }));
  expect(view).toMatchObject({ year: 1876, leader: "Abe Pike", members: [{}, { name: "Slim" }] });
});

test("a new leader's surname takes the place of a whole word only", () => {
  const gang = roll({ count: 2, leader: { name: "Abe Lee" }, name: "The Leesburg Boys" });
  const renamed = (name: string) =>
    withMember({ catalog }, { ...gang, name }, 0, { ...gang.members[0], name: "Abe Pike" }).name;
  expect(["The Leesburg Boys", "Lee’s Leesburg Boys"].map(renamed)).toEqual([
    "The Leesburg Boys",
    "Pike’s Leesburg Boys",
  ]);
  expect(withSurname(catalog, "Martina Martin", "Pike")).toBe("Martina Pike");
});

test("a kind of gang is checked", () => {
  const kind = `gang-kinds:
  - name: Pirates
    morale: 3d6
    called: "{surnam}’s crew"
    leader: { role: Captain, professions: [corsair], weapons: [cannon] }`;
  expect(problemsOf(kind).map(({ line }) => line)).toEqual([3, 4, 5, 5]);
});

const FIGHT = `documents:
  - name: Fight
    game: aces-and-eights
    parts:
      - { print: aces-and-eights-cards, name: The party, count: 3 }
      - { print: aces-and-eights-roster, name: The others, count: 3 }
      - { print: gang, name: The gang, count: 16 }
      - { print: count-up, from: [the party, the others, the gang] }`;

test("the Count Up markers take everyone from several parts, and no two parts roll the same person", async () => {
  const text = (await printed(FIGHT, "fight")).pages.map((page) => page.text).join(" ");
  const names = [...text.matchAll(/\b\d+\s+(\p{Lu}[^·\d]+?)\s*·/gu)].map(([, name]) => name.replace(/\s+/g, " "));
  expect(text).toMatch(/\b22\s+\p{Lu}/u);
  expect(names.length).toBeGreaterThanOrEqual(20);
  expect(new Set(names).size).toBe(names.length);
});

test("nobody holds a trade that the year closed to them", () => {
  const requests = [
    ...["posse", "soldiers", "hired-guns", "outlaw-family"].map((kind) => ({ kind, year: 1860 })),
    ...["buffalo-soldiers", "vigilantes", "inside-job"].map((kind) => ({ kind, year: 1876 })),
    ...["Chinese", "Lakota"].map((origin) => ({ kind: "outlaw-family", year: 1876, leader: { origin } })),
  ];
  const broken = requests.flatMap((request) =>
    ["1", "2", "3"].flatMap((seed) =>
      roll({ ...request, seed }).members.flatMap(({ profession, sex, origin }) => {
        const { id, tags } = unwrap(catalog.find("professions", profession));
        return tradesClosedTo(catalog, request.year, sex, origin)
          .filter(({ fields }) => fields.professions.some((word) => [id, ...tags].includes(word)))
          .map(({ name }) => `${request.kind}, ${id}: ${name}`);
      }),
    ),
  );
  expect(broken).toEqual([]);
});

test.each(GAME_IDS)("eight members fit one page in %s", async (game) => {
  expect((await printed({}, "gang", { game, count: 8 })).pages).toHaveLength(1);
});

test("a list of skills is parted by semicolons, and a skill's own comma is in brackets", async () => {
  const gang = "gang-kinds: [{ extends: outlaws, name: Guns, leader: { role: Boss, professions: [gunfighter] } }]";
  const { pages } = await printed(gang, "gang", { count: 1, with: { kind: "guns", level: 1 } });
  expect(pages[0].text).toContain("Fast draw; Draw and fire; Steely gaze (2 HD, 2 a day)");
});

test("one who is met alone has no leader to turn on, and no others to lead", () => {
  for (const kind of ["outlaws", "posse", "soldiers", "rustlers", "hired-guns", "vigilantes"]) {
    for (const seed of ["1", "2", "3"]) {
      const { name, wants, tactics, runs, members } = roll({ kind, seed, count: 1 });
      expect(name).toBe(members[0].name);
      expect([wants, tactics, runs, members[0].does].join(" ")).not.toMatch(/\b(they|their|leader|others)\b/i);
    }
  }
  expect(roll({ kind: "lone-poet" }).tactics).toContain("broomsticks");
});

test.each(GAME_IDS)("rowdies in %s have fists, and only their leader has a gun", (game) => {
  const { members } = unwrap(viewGang(catalog, roll({ game, kind: "rowdies" })));
  for (const { fight } of members) expect(fight.arms[0]).toMatchObject({ name: "Fists", estimate: true });
  expect(members.slice(1).flatMap(({ fight }) => fight.arms.filter(({ shots }) => shots > 1))).toEqual([]);
});

test("soldiers have given up the musket by the 1890s", () => {
  const members = ["1", "2", "3", "4"].flatMap(
    (seed) => roll({ kind: "soldiers", year: 1895, seed, count: 8 }).members,
  );
  const rifles = members.filter(({ role }) => role === "Marksman").map(({ weapons }) => weapons[0]);
  expect(new Set(rifles)).toEqual(new Set(["springfield-1873"]));
});
