import { describe, expect, test } from "vitest";
import { seeded } from "../../../src/base/dice/random.ts";
import { deriveCharacter, writtenCharacter } from "../../../src/games/characters/derive.ts";
import { rollCharacter } from "../../../src/games/characters/roll.ts";
import { gunslinger } from "../../../src/games/gunslinger/game.ts";
import { gunslingerWeapon } from "../../../src/games/gunslinger/weapon.ts";
import { weaponCard } from "../../../src/games/weapons/card.ts";
import { findWeapon } from "../../../src/games/weapons/select.ts";
import { catalogOf, problemsOf, unwrap } from "../../support/catalog.ts";

const catalog = catalogOf();
const weapon = (id) => unwrap(findWeapon(catalog, id));
const stats = (id) => gunslingerWeapon(weapon(id), catalog);
const reference = unwrap(gunslinger.reference({ year: 1880, choices: {} }, catalog));
const written = (fields) => `characters:\n  - { name: Ada, game: gunslinger, ${fields} }`;

function sheetOf(fields) {
  const own = catalogOf(written(fields));
  return unwrap(deriveCharacter(writtenCharacter(own.all("characters").at(-1), own), own));
}

describe("shooting", () => {
  const aimAt = (aim, hexes, farthest) => aim - farthest.findIndex((most) => hexes <= Number(most));

  test("a W44 at aim 8 and 29 hexes lobs with aim 7, or 8 when braced", () => {
    const [, free, braced] = weaponCard("gunslinger", weapon("winchester-1873"), catalog).ladder;
    expect([aimAt(8, 29, free.cells), aimAt(8, 29, braced.cells)]).toEqual([7, 8]);
    const line = reference["trajectory-table"].find((each) => each["range-bonus"] === "D4");
    expect([aimAt(8, 29, line.free), aimAt(8, 29, line.braced)]).toEqual([7, 8]);
  });

  test("the trajectory table agrees with dividing step by step", () => {
    for (const line of reference["trajectory-table"]) {
      const [bonus, factor] = [line["range-bonus"], line.trajectory].map((text) => Number(text.slice(1)) || 1);
      for (let hexes = 0; hexes <= line.free.at(-1); hexes++) {
        expect(aimAt(0, hexes, line.free) + Math.floor(Math.floor(hexes / bonus) / factor)).toBe(0);
        expect(aimAt(0, hexes, line.braced) + Math.floor(Math.floor(Math.floor(hexes / bonus) / 2) / factor)).toBe(0);
      }
    }
  });

  test("half of three aim markers is two lost", () => {
    expect(reference.halves).toContainEqual({ held: 3, lost: 2, kept: 1 });
  });

  test("moving the aim costs more the nearer the target is", () => {
    expect(reference.transfers.map(Object.values)).toEqual([
      ["0", null],
      ["1–3", 3],
      ["4–9", 2],
      ["10+", 1],
    ]);
  });

  test.each([
    ["sharps-1874", "all aim, Delay", "all aim", 4, [7]],
    ["winchester-1873-carbine", "all aim", "1 marker", 4, [7, 9]],
    ["colt-1851-navy", "1 marker", "none", 3, [7, 9]],
    ["colt-1849-pocket", "none", "none", 3, [7, 9]],
    ["single-barrel-shotgun", "all aim, Delay", undefined, null, []],
    ["dynamite", undefined, undefined, null, []],
  ])("%s kicks, braces and lobs by its Impact and family", (id, recoil, braced, trajectory, aims) => {
    const gun = stats(id);
    expect([gun.recoil?.brief, gun["braced-recoil"]?.brief, gun.trajectory]).toEqual([recoil, braced, trajectory]);
    expect(gun.bracing.map(({ aim }) => aim)).toEqual(aims);
  });
});

describe("characters", () => {
  test.each([
    [39, 0],
    [40, 1],
    [49, 1],
    [50, 2],
    [60, 3],
    [64, 3],
    [65, 4],
    [70, 5],
    [79, 6],
  ])("at %i, age has taken %i Ability", (age, lost) => {
    expect(sheetOf(`age: ${age}, ability: 8`)).toMatchObject({ "ability-lost": lost, "ability-left": 8 - lost });
  });

  test("a sheet gives each weapon its skill and its cost in the year of play", () => {
    const sheet = sheetOf(
      "year: 1880, skills: { One handed: +2, two-handed: -1, brawling: 1, whip: 5, other-hand: no }, " +
        "weapons: [colt-single-action-army, henry-rifle, whip, lasso]",
    );
    expect(sheet.weapons.map(({ skill, cost }) => [skill, cost])).toEqual([
      ["+2", 14],
      ["−1", 16],
      ["+5", 2.5],
      ["+1", 3],
    ]);
    expect(sheet).toMatchObject({ endurance: 20, skills: { "other-hand": null, rope: null } });
  });

  test.each([
    ["skills: { one-handed: 4 }", /\+4 is out of range/],
    ["skills: { brawlin: 1 }", /not a Gunslinger skill/],
    ["endurance: 90", /out of range/],
    ["age: 65, ability: 4", /dead/],
  ])("%s is an error", (fields, message) => {
    expect(problemsOf(written(fields))).toMatchObject([{ line: 2, message: expect.stringMatching(message) }]);
  });

  test("whoever is rolled is legal, at any age", () => {
    for (let age = 16; age <= 110; age++) {
      const request = { year: 1830 + (age % 70), age, role: "player", choices: {} };
      const fields = unwrap(rollCharacter("gunslinger", request, seeded(String(age)), catalog));
      expect(deriveCharacter({ name: "Ada", fields, at: () => null }, catalog).problems).toEqual([]);
    }
  });
});

describe("the reminder on a sneak gun's card", () => {
  function reminderWith(files) {
    const own = catalogOf(files);
    const { reminders } = weaponCard("gunslinger", unwrap(findWeapon(own, "remington-double-derringer")), own);
    return reminders.find(({ label }) => label === "Sneak gun")?.value;
  }

  test("can be reworded", () => {
    expect(reminderWith("rules: [{ extends: gunslinger-sneak-guns, reminder: Palm it. }]")).toBe("Palm it.");
  });

  test("stays when the firearms rules are replaced", () => {
    const fields =
      "trajectory: {}, recoil: [], bracing: { divisor: D2, ways: {} }, prices: { falls: [] }, loadings: {}";
    expect(reminderWith(`rules: [{ replaces: gunslinger-firearms, ${fields}, reminders: {} }]`)).toBe(
      "If nobody is alerted, start with it in hand, uncocked.",
    );
  });
});
