import { describe, expect, test } from "vitest";
import { deriveCharacter, writtenCharacter } from "../../../src/games/characters/derive.ts";
import { checkSixGunSound } from "../../../src/games/six-gun-sound/game.ts";
import { areOpposed } from "../../../src/games/six-gun-sound/traits.ts";
import { catalogOf, problemsOf } from "../../support/catalog.ts";
import { characterYaml, sheetWritten } from "../aces-and-eights/written.ts";

const PLAIN = { game: "six-gun-sound", type: "cowboy", "weapon-skill": 4, coolness: 3, morale: 5 };
const figure = (fields, more?) => sheetWritten({ ...PLAIN, ...fields }, more);
const catalog = catalogOf();
const having = (name, fields = {}) =>
  figure({ [`${catalog.find("traits", name).value.fields.side}s`]: [name], ...fields });
const dice = (sheet, id, condition = "sober") => {
  const { dice, keep } = sheet.rolls.find((row) => row.id === id)[condition];
  return keep === null ? dice : `${dice} ${keep}`;
};

describe("Constitution", () => {
  test.each([
    [4, ["townie", "citizen", "greenhorn", "easterner"]],
    [6, ["outlaw", "cowboy", "hired-gun"]],
    [7, ["warrior", "ranger", "marshal", "gunfighter"]],
  ])("is %d for %s", (constitution, types) => {
    for (const type of types) expect(figure({ type }).constitution).toBe(constitution);
  });

  test("changes on a 1 or a 6", () => {
    expect([1, 2, 5, 6].map((face) => figure({ "constitution-roll": face }).constitution)).toEqual([5, 6, 6, 7]);
  });

  test("is lower for a woman only by option", () => {
    const option = "rules:\n  - extends: six-gun-sound-characters\n    sex-modifier: yes";
    const sheets = [figure({ sex: "woman" }), figure({ sex: "woman" }, option), figure({ sex: "man" }, option)];
    expect(sheets.map(({ constitution }) => constitution)).toEqual([6, 5, 6]);
  });
});

test("a figure with no traits", () => {
  expect(figure({})).toMatchObject({ "rear-morale": 2, "second-pistol": 2, melee: 0, draw: 0, "falls-jumping": 3 });
});

test.each([
  ["Ambidextrous", {}, { "second-pistol": 4 }],
  ["Muscular", {}, { melee: 1 }],
  ["Strong as an Ox", {}, { melee: 2 }],
  ["Dandy", {}, { melee: -1 }],
  ["Runner", {}, { move: 10, estimated: { move: false } }],
  ["Bum Leg", {}, { move: 5 }],
  ["Constitution of a Horse", {}, { constitution: 7 }],
  ["Sickly", {}, { constitution: 5 }],
  ["Higher Weapon Skill", { "weapon-skill": 6 }, { "weapon-skill": 7 }],
  ["Lower Weapon Skill", { "weapon-skill": 2 }, { "weapon-skill": 1, "second-pistol": 1 }],
  ["Reroll Skill Upward", { "weapon-skill-reroll": 5 }, { "weapon-skill": 5 }],
  ["Reroll Skill Upward", { "weapon-skill-reroll": 2 }, { "weapon-skill": 4 }],
  ["Reroll Skill Downward", { "weapon-skill-reroll": 5 }, { "weapon-skill": 4 }],
  ["Reroll Skill Downward", { "weapon-skill-reroll": 2 }, { "weapon-skill": 2 }],
  ["Gunfighter", { type: "townie" }, { type: "Gunfighter", "former-type": "Townie", constitution: 7 }],
  ["Easterner", { type: "marshal" }, { type: "Easterner", constitution: 4 }],
  ["Easterner", { type: "greenhorn" }, { type: "Greenhorn", "former-type": null, constitution: 4 }],
  ["Quick Hands", {}, { draw: 1 }],
  ["Slow Hands", {}, { draw: -1 }],
  ["Coward", {}, { morale: 4 }],
  ["Lower Coolness", {}, { coolness: 2 }],
  ["Situational Awareness", {}, { "rear-morale": 5 }],
  ["Head Wrapped in Cotton", {}, { "rear-morale": 1 }],
  ["Head Wrapped in Cotton", { morale: 2 }, { "rear-morale": 1 }],
  ["Expert Rider", {}, { "falls-jumping": 1 }],
  ["Poor Rider", {}, { "falls-jumping": 4 }],
  ["Derringer", {}, { weapons: [{ impact: 3 }] }],
  ["Butt Stock", { weapons: ["colt-walker"] }, { weapons: [{ range: 18, estimated: { range: false } }] }],
  ["Knife Throwing", { weapons: ["bowie-knife"] }, { weapons: [{ range: 3 }] }],
  ["Knife Fighter", { weapons: ["bowie-knife"] }, { weapons: [{ impact: 3, range: null }] }],
])("%s with %j", (name, fields, expected) => {
  expect(having(name, fields)).toMatchObject(expected);
});

test("Warrior's Weapons adds Impact to the bow, tomahawk and lance alone", () => {
  const weapons = ["bow", "tomahawk", "lance", "colt-walker"];
  const [plain, skilled] = [figure({ weapons }), having("Warrior's Weapons", { weapons })];
  expect(skilled.weapons.map(({ impact }, index) => impact - plain.weapons[index].impact)).toEqual([1, 1, 1, 0]);
});

test.each([
  ["Tough as Nails", "bad-wound", "3d10 lowest 2"],
  ["Wimpy", "bad-wound", "3d10 highest 2"],
  ["Ice Water in Veins", "coolness", "3d6 lowest 2"],
  ["Skittish", "coolness", "3d6 highest 2"],
  ["Good Shot with a Rifle", "rifle", "2d6 highest"],
  ["Good Shot with a Rifle", "pistol", "1d6"],
  ["Bad Shot with a Rifle", "rifle", "2d6 lowest"],
  ["Good Shot with a Pistol", "pistol", "2d6 highest"],
  ["Bad Shot with a Pistol", "pistol", "2d6 lowest"],
  ["Stone Cold", "scratch", "3d6 lowest 2"],
  ["Yellow", "reaction", "3d6 highest 2"],
  ["Brawler", "brawl", "3d6 lowest 2"],
  ["Afraid of Blades", "knife-brawl", "3d6 highest 2"],
  ["Afraid of Blades", "brawl", "2d6"],
])("%s rolls %s with %s", (name, roll, expected) => {
  expect(dice(having(name), roll)).toBe(expected);
});

test("drink changes the dice, and adds to what traits do", () => {
  const inDrink = (sheet, condition) =>
    ["pistol", "shot-at", "scratch", "bad-wound"].map((id) => dice(sheet, id, condition));
  expect(inDrink(figure({}), "drunk")).toEqual(["2d6 lowest", "Pass 2", "Pass 2", "3d10 lowest 2"]);
  expect(inDrink(figure({}), "hung-over")).toEqual(["2d6 lowest", "2d6", "3d6 highest 2", "3d10 highest 2"]);
  expect(dice(having("Tough as Nails"), "bad-wound", "drunk")).toBe("4d10 lowest 2");
  expect(dice(having("Tough as Nails"), "bad-wound", "hung-over")).toBe("2d10");
});

test("fifteen pairs cancel, and leave the figure as if it had neither", () => {
  const traits = catalog.all("traits");
  const pairs = traits
    .filter(({ fields }) => fields.side === "advantage")
    .flatMap((good) => traits.filter((bad) => areOpposed(good, bad, catalog)).map((bad) => [good.id, bad.id]));
  expect(Object.fromEntries(pairs)).toEqual({
    "tough-as-nails": "wimpy",
    "ice-water-in-veins": "skittish",
    "good-shot-with-a-rifle": "bad-shot-with-a-rifle",
    "good-shot-with-a-pistol": "bad-shot-with-a-pistol",
    "stone-cold": "yellow",
    runner: "bum-leg",
    muscular: "dandy",
    "constitution-of-a-horse": "sickly",
    "quick-hands": "slow-hands",
    deadeye: "maggies-drawers",
    "expert-rider": "poor-rider",
    "situational-awareness": "head-wrapped-in-cotton",
    "higher-weapon-skill": "lower-weapon-skill",
    "reroll-skill-upward": "reroll-skill-downward",
    gunfighter: "easterner",
  });
  const plain = figure({});
  for (const [good, bad] of pairs) {
    expect(figure({ advantages: [good], disadvantages: [bad] })).toEqual({ ...plain, cancelled: [expect.any(String)] });
  }
});

test.each([
  [{ type: "cowbot" }, 4, "not a type"],
  [{ "weapon-skill": 7 }, 5, "7 cannot be rolled"],
  [{ morale: 1 }, 7, "1 cannot be rolled"],
  [{ "constitution-roll": 0 }, 8, "0 cannot be rolled"],
  [{ "weapon-skill-reroll": 3 }, 8, "rolls Weapon Skill again"],
  [{ advantages: ["Luckey"] }, 8, "Luckey"],
  [{ advantages: ["Wimpy"] }, 8, "not one of the advantages"],
  [{ advantages: ["Lucky", "lucky"] }, 8, "twice"],
  [{ advantages: ["Lucky", "Runner"] }, 8, "call for 1 disadvantage"],
  [{ advantages: ["Lucky", "Runner"], "lost-rolls": 1 }, 8, "call for 1 disadvantage"],
  [{ advantages: ["Lucky", "Runner", "Brawler", "Deadeye"] }, 8, "at most 3 advantages"],
  [{ disadvantages: ["Wimpy", "Jumpy", "Yellow"] }, 8, "at most 2 disadvantages"],
  [{ disadvantages: ["Double Trouble"] }, 8, "call for 2 disadvantages"],
])("%j is illegal", (fields, line, message) => {
  expect(problemsOf(characterYaml({ ...PLAIN, ...fields }))).toMatchObject([
    { severity: "error", line, message: expect.stringContaining(message) },
  ]);
});

test("a user's traits and tables are checked", () => {
  expect(checkSixGunSound(catalog)).toEqual([]);
  const own = catalogOf(`traits:
  - { name: Hawk Eye, side: advantage, text: Sees far., better: rifel, becomes: rangr, needs: carbin }
tables:
  - { replaces: six-gun-sound/advantages, name: Mine, rows: [Hawk Eye, Wimpy] }`);
  expect(checkSixGunSound(own).map(({ line, hint }) => [line, hint])).toEqual([
    [2, 'did you mean "rifle"?'],
    [2, 'did you mean "ranger"?'],
    [2, 'did you mean "carbine"?'],
    [4, "move it to the table of disadvantages"],
  ]);
});

test.each(["revolver", "colt-single-action-army", "Peacemaker"])("a trait that needs %s changes that gun", (word) => {
  const trait = `traits: [{ name: Fanner, side: advantage, text: Far., needs: ${word}, weapons: { range: 77 } }]`;
  const { weapons } = figure({ advantages: ["Fanner"], weapons: ["colt-single-action-army", "henry-rifle"] }, trait);
  expect(weapons.map(({ range }) => range === 77)).toEqual([true, false]);
});

test("a trait that rolls Weapon Skill again warns when the second roll is left out", () => {
  const written = catalogOf(characterYaml({ ...PLAIN, advantages: ["Reroll Skill Upward"] }));
  const { ok, problems } = deriveCharacter(writtenCharacter(written.find("characters", "kid").value, written), written);
  expect(ok).toBe(true);
  expect(problems).toMatchObject([{ severity: "warning", hint: "write that roll as weapon-skill-reroll" }]);
});

test("a field that is part of a longer one's name is pointed to that one", () => {
  const problems = problemsOf("characters: [{ name: Ike, game: six-gun-sound, type: outlaw, constitution: 5 }]");
  expect(problems.map(({ hint }) => hint)).toContain('did you mean "constitution-roll"?');
});
