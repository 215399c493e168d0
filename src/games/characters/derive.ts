import { fail, gather, hasErrors, mapValue, type Problem, type Result, succeed, warning } from "../../base/problem.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { formatRange, inRange } from "../../content/values/range.ts";
import type { Path } from "../../content/yaml/tree.ts";
import { readChoices } from "../choices.ts";
import type { GameSetting, Person } from "../game.ts";
import { checkPortrait } from "../portraits/check.ts";
import { portraitView } from "../portraits/portrait.ts";
import { findProfession, professionName } from "../professions/profession.ts";
import { type GameId, gameOf } from "../registry.ts";
import { fightOf, present } from "../stat.ts";
import { findWeapon } from "../weapons/select.ts";
import type { Character, CharacterSheet, NamedCharacter, Sheet } from "./character.ts";
import type { CommonFields } from "./common-schema.ts";
import { describeWound, horseView } from "./upkeep.ts";
import { damageOf, upkeepIn } from "./upkeep-schema.ts";

/** Looks up the records that a character names. */
export function personOf(fields: CommonFields, at: Person["at"], catalog: Catalog): Result<Person> {
  const profession =
    fields.profession === null ? succeed(null) : findProfession(catalog, fields.profession, at(["profession"]));
  const weapons = gather(fields.weapons.map((id, index) => findWeapon(catalog, id, null, at(["weapons", index]))));
  if (!profession.ok || !weapons.ok) return fail([...profession.problems, ...weapons.problems]);
  const person = { fields, profession: profession.value, weapons: weapons.value, at };
  return succeed(person, fields.year === null ? [] : yearWarnings(person, fields.year));
}

function yearWarnings({ fields, profession, weapons, at }: Person, year: number): Problem[] {
  const warn = (path: Path, fact: string, hint: string): Problem =>
    warning(at(path), `${fact}, and this character's year is ${year}`, hint);
  const tooNew = weapons.flatMap(({ name, year: made }, index) =>
    made !== null && made > year
      ? [warn(["weapons", index], `the ${name} dates from ${made}`, "choose an older weapon or a later year")]
      : [],
  );
  const years = profession?.fields.years;
  if (!years || inRange(years, year)) return tooNew;
  const fact = `the profession "${fields.profession}" is for the years ${formatRange(years)}`;
  return [warn(["profession"], fact, "choose another profession or another year"), ...tooNew];
}

/** Gear or notes of more characters than this are `wordy`, and need more room than the foot of a page. */
const FEW_LINES = 140;
/** The characters that a horse's numbers take among the gear. */
const HORSE_NUMBERS = 70;

export function writtenCharacter(entry: Entry<Character>, catalog: Catalog): NamedCharacter {
  return { name: entry.name, fields: entry.fields, at: (path) => catalog.locate(entry, path) };
}

/** Works out a character's sheet by the rules of its game. An illegal value is an error at its place. */
export function deriveCharacter({ name, fields, at }: NamedCharacter, catalog: Catalog): Result<CharacterSheet> {
  const game = gameOf(fields.game);
  const { portrait, profession } = fields;
  const portraitProblems = portrait === null ? [] : checkPortrait(portrait, catalog, (slot) => at(["portrait", slot]));
  const person = personOf(fields, at, catalog);
  // The game still sees a character whose profession or weapon is unknown, so that one run reports everything.
  const own = game.derive(person.ok ? person.value : { fields, profession: null, weapons: [], at }, catalog);
  const { wounds, armour, horse: ridden } = upkeepIn(fields);
  const horse = horseView(ridden, game.id, catalog, at(["horse"]));
  const problems = [...portraitProblems, ...person.problems, ...own.problems, ...horse.problems];
  if (!person.ok || !own.ok || !horse.ok || hasErrors(problems)) return fail(problems);
  const found = person.value.profession;
  const injuries = wounds.map(describeWound);
  const { track = null, states = [] } = game.harm?.(own.value, catalog) ?? {};
  const harm = { track: track && { ...track, lost: Math.min(track.boxes, damageOf(wounds)) }, states };
  const gear =
    present([...fields.gear, armour, horse.value?.title]).join(", ").length + (horse.value ? HORSE_NUMBERS : 0);
  const sheet: CharacterSheet = {
    name,
    game: game.id,
    "game-name": game.name,
    blank: false,
    profession: found === null || profession === null ? null : professionName(found, profession),
    sex: fields.sex,
    age: fields.age,
    year: fields.year,
    gear: fields.gear,
    money: fields.money,
    look: fields.look,
    notes: fields.notes,
    ...(fields.poster && { poster: fields.poster }),
    wordy: Math.max(gear, present([...injuries, fields.notes]).join("; ").length) > FEW_LINES,
    portrait: portrait === null ? null : portraitView(portrait, catalog),
    armour,
    injuries,
    horse: horse.value,
    fight: fightOf(harm, own.value["stat-block"], person.value.weapons),
    ...own.value,
  };
  return succeed(sheet, problems);
}

export function blankSheet(id: GameId, setting: GameSetting, catalog: Catalog): Result<Sheet> {
  const game = gameOf(id);
  return mapValue(readChoices(game, setting, catalog), (choices) => ({
    name: null,
    game: id,
    "game-name": game.name,
    blank: true,
    profession: null,
    sex: null,
    age: null,
    year: null,
    gear: [],
    money: null,
    look: null,
    notes: null,
    wordy: false,
    portrait: null,
    armour: null,
    injuries: [],
    horse: null,
    ...game.blank({ ...setting, choices }, catalog),
  }));
}
