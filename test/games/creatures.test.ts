import { expect, test } from "vitest";
import { withField } from "../../src/content/yaml/typed.ts";
import { creatureView } from "../../src/games/creatures/creature.ts";
import { GAME_IDS, openProject, readHomebrew, saveHomebrew } from "../../src/index.ts";
import { catalogOf, projectOf, unwrap } from "../support/catalog.ts";
import { rendered } from "../support/print.ts";

const catalog = catalogOf();

test.each(GAME_IDS)("every creature has numbers in %s, marked as estimates", (game) => {
  expect(catalog.all("creatures").length).toBeGreaterThanOrEqual(20);
  for (const entry of catalog.all("creatures")) {
    const { stats, attacks } = creatureView(entry, game, catalog)["stat-block"];
    expect([stats.length > 2, attacks.length > 0]).toEqual([true, true]);
    expect([...stats, ...attacks].filter(({ estimate }) => !estimate)).toEqual([]);
  }
});

test("an animal's ascending armour class and attack follow from the OSR rules", () => {
  const bear = creatureView(unwrap(catalog.find("creatures", "grizzly-bear")), "osr", catalog)["stat-block"];
  expect(bear.stats[1].value).toBe("5 [14]");
  expect(bear.attacks[1]).toMatchObject({ label: "Bite", value: "+7, 2d6" });
});

test("a creature with only a name is printed, with a warning", async () => {
  const result = await rendered("creatures:\n  - name: Jackalope", "creature-cards", { only: ["jackalope"] });
  expect(result).toMatchObject({ ok: true, problems: [{ message: expect.stringContaining("has no numbers") }] });
});

/** The labels of the numbers that print without a dagger. */
function unmarked(from, id: string, game) {
  const { stats, attacks } = creatureView(unwrap(from.find("creatures", id)), game, from)["stat-block"];
  return [...stats, ...attacks].filter(({ estimate }) => !estimate).map(({ label }) => label);
}

test.each([
  ["osr", "osr: { hit-dice: 4, hit-points: 20 }", ["HP", "Save"]],
  ["osr", "osr: { Armor Class: 3, attacks: { bite: 1d4 } }", ["AC", "bite"]],
  ["osr", "osr: { move: 9 }, basis: estimate", []],
  ["osr", "osr: { move: 9 }, basis: { osr: estimate }", []],
  ["osr", "osr: { move: 9, morale: 3 }, basis: { osr.move: estimate }", ["Morale"]],
  ["osr", "gunslinger: { move: 9 }", []],
  ["aces-and-eights", "aces-and-eights: { accuracy: 2, move: 9 }", ["Accuracy", "Ft/sec"]],
  ["six-gun-sound", "six-gun-sound: { coolness: 2, attacks: { Stamp: 1 } }", ["Cool", "Stamp"]],
  ["gunslinger", "gunslinger: { endurance: 9 }", ["End"]],
])("in %s, extending a creature with %s takes the dagger from %j alone", (game, change, labels) => {
  const own = catalogOf(`creatures:
  - { name: Old Red, extends: mustang, ${change} }
  - { name: Young Red, extends: old-red, carries: 9 }`);
  expect([unmarked(own, "old-red", game), unmarked(own, "young-red", game)]).toEqual([labels, labels]);
});

test("a creature that is copied in a form keeps the daggers of the numbers that were left alone", async () => {
  const project = await projectOf();
  const seen = unwrap(readHomebrew(project, "creatures", "wolf")).fields;
  const osr = withField(Object.fromEntries(seen.pairs).osr, "move", "9");
  const fields = withField(withField(seen, "name", "Lame wolf"), "osr", osr);
  unwrap(await saveHomebrew(project, { kind: "creatures", fields, seen }));
  expect(unmarked(unwrap(await openProject(project.dir)).catalog, "lame-wolf", "osr")).toEqual(["Move"]);
});
