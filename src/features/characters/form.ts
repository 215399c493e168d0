// One written character as a form shows it, and what typing into that form changes.
import { andThen, fail, mapValue, type Result, succeed, withHint } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import { type CharacterSheet, characterSchema, type NamedCharacter } from "../../games/characters/character.ts";
import { deriveCharacter } from "../../games/characters/derive.ts";
import type { PersonForm } from "../../games/characters/editable.ts";
import { changesFrom, sectionsOf } from "../../games/characters/sections.ts";
import { type Changes, detailsOf } from "../../games/details.ts";
import { findProfession } from "../../games/professions/profession.ts";
import { gameOf } from "../../games/registry.ts";
import { findWeapon } from "../../games/weapons/select.ts";

const FIELDS = ["name", "age", "profession", "sex", "weapons", "gear", "money", "look", "notes"];
const WRITTEN_ONLY = ["sex", "gear", "look", "notes"];
/** Gear may have a comma in it. */
const BETWEEN_ITEMS = "; ";

export function characterForm(
  catalog: Catalog,
  { fields }: NamedCharacter,
  sheet: CharacterSheet,
  number: number,
): PersonForm {
  const { name, profession, portrait } = sheet;
  const weapons = fields.weapons.map((id) => {
    const weapon = findWeapon(catalog, id);
    return weapon.ok ? weapon.value.name : id;
  });
  const shown: Record<string, unknown> = { ...fields, name, profession, weapons };
  const [sections, { words, list }] = [sectionsOf(fields, catalog), detailsOf(shown)];
  const carried = [
    list("weapons", { label: "Add a weapon", offers: "weapons" }, (row) => [
      words(row, { label: "Weapon", offers: "weapons" }),
    ]),
    list("gear", { label: "Add to the gear" }, (row) => [words(row, { label: "Item" })]),
  ];
  return {
    ...{ number, name, profession, portrait, game: fields.game, year: fields.year },
    canAdvance: gameOf(fields.game).advance !== undefined,
    stats: sheet["stat-block"],
    sections: { ...sections, belongings: [...carried, ...sections.belongings] },
    fields: FIELDS.map((key) => ({
      key,
      text: [shown[key] ?? ""].flat().join(BETWEEN_ITEMS),
      isSecret: false,
      canRoll: !WRITTEN_ONLY.includes(key),
      note: null,
    })),
  };
}

/** A weapon is written by its id, whichever of its names was typed. What is in no list is refused in a form's words. */
function listed(catalog: Catalog, field: string, typed: string): Result<string> {
  if (typed === "" || !/^(profession$|weapons\/)/.test(field)) return succeed(typed);
  const found =
    field === "profession"
      ? mapValue(findProfession(catalog, typed, null), () => typed)
      : mapValue(findWeapon(catalog, typed), ({ entry }) => catalog.idOf(entry));
  const hint = "choose one from the list, or make your own first";
  return found.ok ? found : fail(found.problems.map((problem) => withHint(problem, hint)));
}

/** The values of a character that change when `typed` is put in `field`. They are refused unless the rules allow them. */
export function characterChanges(
  catalog: Catalog,
  member: NamedCharacter,
  field: string,
  typed: string,
): Result<Changes> {
  if (field === "name") return succeed({ name: typed });
  const items = typed.split(field === "weapons" ? /[;,]/ : ";").flatMap((item) => item.trim() || []);
  const changes = andThen(listed(catalog, field, typed), (words) =>
    ["weapons", "gear"].includes(field)
      ? succeed({ [field]: items })
      : changesFrom(member.fields, field, words, catalog),
  );
  return andThen(changes, (all: Changes) =>
    andThen(validateOptions(characterSchema, { ...member.fields, ...all }, "character"), (fields) => {
      const derived = deriveCharacter({ name: member.name, fields, at: () => null }, catalog);
      const isChanged = (key: string): boolean => JSON.stringify(fields[key]) !== JSON.stringify(member.fields[key]);
      const changed = Object.keys(all).filter(isChanged);
      return mapValue(derived, () => Object.fromEntries(changed.map((key) => [key, fields[key]])));
    }),
  );
}
