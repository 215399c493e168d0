// The kinds of record that the games share, each with the blocks that the games add to it.

import type * as z from "zod";
import { boundsOf } from "../base/dice/expression.ts";
import { diceOf } from "../base/dice/parse.ts";
import { error, type Problem } from "../base/problem.ts";
import type { Catalog, Entry } from "../content/catalog.ts";
import { fields, optional } from "../content/schema/fields.ts";
import type { Kind } from "../content/schema/record.ts";
import { type Character, characterSchema } from "./characters/character.ts";
import { deriveCharacter, writtenCharacter } from "./characters/derive.ts";
import { type Creature, creatureFields } from "./creatures/creature.ts";
import type { Game } from "./game.ts";
import { checkPart } from "./portraits/check.ts";
import { type PartFields, partSchema } from "./portraits/portrait.ts";
import { closedTrades } from "./professions/closed-trades.ts";
import { type Profession, professionFields } from "./professions/profession-schema.ts";
import { GAMES } from "./registry.ts";
import { checkWeaponWords } from "./weapons/select.ts";
import { weaponOf } from "./weapons/weapon.ts";
import { type CategoryFields, categoryFields, type WeaponFields, weaponFields } from "./weapons/weapon-schema.ts";

function checkProfession(profession: Entry<Profession>, catalog: Catalog): Problem[] {
  const { weapons, purse } = profession.fields;
  const problems = checkWeaponWords(weapons, (index) => catalog.locate(profession, ["weapons", index]), catalog);
  if (boundsOf(diceOf(purse)).low < 0) {
    const at = catalog.locate(profession, ["purse"]);
    problems.push(error(at, `a purse of ${purse} can hold less than nothing`, "write dice that never total below 0"));
  }
  return [...problems, ...GAMES.flatMap((game) => game.professions.check?.(profession, catalog) ?? [])];
}

/** A field for each game, under its id. */
function gameBlocks(schemaOf: (game: Game) => z.ZodType): z.ZodRawShape {
  return Object.fromEntries(GAMES.map((game) => [game.id, schemaOf(game)]));
}

function checkBlocks(category: Entry<CategoryFields>, weapon: Entry<WeaponFields> | null, catalog: Catalog): Problem[] {
  const written = GAMES.filter(({ id }) => weapon === null || weapon.fields[id] !== null);
  return written.flatMap((game) => game.weapons.check?.(category, weapon, catalog) ?? []);
}

const categories: Kind<CategoryFields> = {
  name: "categories",
  singular: "category",
  schema: fields({
    ...categoryFields,
    ...gameBlocks(({ name, weapons }) => weapons.schema.describe(`Its numbers in ${name}.`)),
  }) as z.ZodType<CategoryFields>,
  check: (entry, catalog) => checkBlocks(entry, null, catalog),
};

const weapons: Kind<WeaponFields> = {
  name: "weapons",
  singular: "weapon",
  schema: fields({
    ...weaponFields,
    ...gameBlocks(({ name, weapons }) => optional(weapons.schema).describe(`Its own numbers in ${name}.`)),
  }) as z.ZodType<WeaponFields>,
  references: ({ category }) => [{ kind: "categories", id: category, path: ["category"] }],
  check: (entry, catalog) => checkBlocks(weaponOf(entry, catalog).defaults, entry, catalog),
};

const rules: Kind = {
  name: "rules",
  singular: "set of rules",
  schema: { byId: Object.fromEntries(GAMES.flatMap((game) => Object.entries(game.rules))) },
};

const { basis, ...beforeBasis } = professionFields;

const professions: Kind<Profession> = {
  name: "professions",
  singular: "profession",
  schema: fields({
    ...beforeBasis,
    ...gameBlocks(({ name, professions }) => optional(professions.schema).describe(`What it means in ${name}.`)),
    basis,
  }) as z.ZodType<Profession>,
  check: checkProfession,
};

const characters: Kind<Character> = {
  name: "characters",
  singular: "character",
  schema: characterSchema,
  check: (entry, catalog) => deriveCharacter(writtenCharacter(entry, catalog), catalog).problems,
};

const creatures: Kind<Creature> = {
  name: "creatures",
  singular: "creature",
  basisByPath: true,
  schema: fields({
    ...creatureFields,
    ...Object.fromEntries(
      GAMES.flatMap(({ id, name, creatures: own }) =>
        own ? [[id, optional(own.schema).describe(`Its numbers in ${name}.`)]] : [],
      ),
    ),
    basis,
  }) as z.ZodType<Creature>,
};

export const gameKinds: readonly Kind[] = [
  categories,
  weapons,
  rules,
  professions,
  closedTrades,
  ...GAMES.flatMap((game) => game.kinds ?? []),
  characters,
  creatures,
];

const portraitParts: Kind<PartFields> = {
  name: "portrait-parts",
  singular: "portrait part",
  schema: partSchema,
  check: checkPart,
};

export const portraitKinds: readonly Kind[] = [portraitParts];
