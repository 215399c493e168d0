// Horses and other animals: their fields, and their numbers in one game.

import type * as z from "zod";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { integerIn, mapOf, optional, text, withDefault, years } from "../../content/schema/fields.ts";
import { type Bases, basisAt } from "../../content/values/basis.ts";
import { type GameId, gameOf } from "../registry.ts";
import { type Fight, fightOf, present, type Stat, type StatBlock, stat } from "../stat.ts";

/** The fields of a creature, before each game's block is added. */
export const creatureFields = {
  about: optional(text).describe("What it is, in a line."),
  habits: optional(text).describe("What it does when it meets people or gunfire."),
  special: withDefault(mapOf(text), {}).describe("Rules that only it has, by their names."),
  carries: optional(integerIn(1, 99_999)).describe("The pounds that it can carry all day."),
  "miles-a-day": optional(integerIn(1, 999)).describe("How far it travels, day after day."),
  years: optional(years).describe("When the West had it: 1856+."),
  art: optional(text).describe("The path of its picture."),
  icon: optional(text).describe("The name of an icon, for one that has no picture."),
};

export type Creature = z.output<z.ZodObject<typeof creatureFields>> & {
  readonly basis: Bases | null;
} & Readonly<Partial<Record<GameId, unknown>>>;

declare module "../../content/catalog.ts" {
  interface Kinds {
    creatures: Creature;
  }
}

/** A creature in one game. Its `stat-block` and `fight` are shaped as a character's are. */
export interface CreatureView extends Pick<Creature, "about" | "habits" | "art" | "icon"> {
  readonly id: string;
  readonly name: string;
  readonly tags: readonly string[];
  readonly game: GameId;
  readonly "game-name": string;
  readonly special: readonly Stat[];
  /** What it carries, and how far. */
  readonly work: readonly Stat[];
  /** It has no stats if the record has no block for the game. */
  readonly "stat-block": StatBlock;
  readonly fight: Fight;
  readonly estimates: boolean;
}

export function creatureView(
  { id, name, tags, fields }: Entry<Creature>,
  game: GameId,
  catalog: Catalog,
): CreatureView {
  const { about, habits, art, icon, carries, "miles-a-day": miles } = fields;
  const isEstimate = (...path: string[]): boolean => basisAt(fields.basis, path) === "estimate";
  const block = fields[game];
  const numbers = block ? gameOf(game).creatures?.numbers(block, catalog) : undefined;
  const special = Object.entries(fields.special).map(([label, rule]) =>
    stat(label, rule, isEstimate("special", label)),
  );
  const work = present([
    carries !== null && stat("Carries", `${carries} lb`, isEstimate("carries")),
    miles !== null && stat("In a day", `${miles} mi`, isEstimate("miles-a-day")),
  ]);
  const statBlock = {
    heading: name,
    stats: (numbers?.stats ?? []).map(([label, value, field]) => stat(label, value, isEstimate(game, field))),
    attacks: Object.entries(numbers?.attacks ?? {}).map(([label, value]) =>
      stat(label, value, isEstimate(game, "attacks", label)),
    ),
    notes: Object.keys(fields.special),
  };
  return {
    ...{ id, name, tags, about, habits, art, icon, game, special, work },
    "game-name": gameOf(game).name,
    "stat-block": statBlock,
    fight: fightOf(numbers?.harm ?? { track: null, states: [] }, statBlock),
    estimates: [...statBlock.stats, ...special, ...work].some(({ estimate }) => estimate),
  };
}
