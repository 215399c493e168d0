// What a game's folder provides. `registry.ts` lists the games, and nothing else outside their folders names one.

import type * as z from "zod";
import type { Random } from "../base/dice/random.ts";
import type { Place, Problem, Result } from "../base/problem.ts";
import type { Catalog, Entry, Path } from "../content/catalog.ts";
import type { Kind } from "../content/schema/record.ts";
import type { YamlEdit } from "../content/yaml/edit.ts";
import type { CommonFields } from "./characters/common-schema.ts";
import type { ChoiceSet, Choices, ChosenValues, LocateChoice } from "./choices.ts";
import type { Changes, Details, Offer, TypedValue } from "./details.ts";
import type { Profession } from "./professions/profession-schema.ts";
import type { Harm, Stat, StatBlock } from "./stat.ts";
import type { Sex } from "./terms.ts";
import type { CardNumbers } from "./weapons/numbers.ts";
import type { Weapon } from "./weapons/weapon.ts";
import type { CategoryFields, WeaponFields } from "./weapons/weapon-schema.ts";

/** What holds for a blank sheet or a reference page. Callers give `choices` as typed, and a game gets their values. */
export interface GameSetting<Chosen = Choices> {
  readonly year: number;
  readonly choices: Chosen;
  readonly at?: LocateChoice;
}

/** What is fixed about a character before the dice are rolled. Whatever is left out is rolled. */
export interface CharacterRequest<Chosen = Choices> extends GameSetting<Chosen> {
  /** A player's character is always armed and starts with the game's money. An extra is anybody else. */
  readonly role: "player" | "extra";
  /** How many of the same party were rolled before this one. */
  readonly position?: number;
  readonly sex?: Sex;
  readonly age?: number;
  /** Ids of records. An empty list of weapons means unarmed. */
  readonly profession?: string;
  readonly weapons?: readonly string[];
}

/** A character's fields, with the records that they name. */
export interface Person<Own = unknown> {
  readonly fields: CommonFields & Own;
  readonly profession: Entry<Profession> | null;
  /** One for each of `fields.weapons`. */
  readonly weapons: readonly Weapon[];
  /** Where a field was written; for a rolled character, where it was asked for. */
  at(path: Path): Place | null;
}

/** A game's part of a character's sheet, with every number worked out. Templates and `--json` read its keys. */
export type GameSheet<Sheet> = Sheet & { readonly "stat-block": StatBlock };

/** The keys of a filled sheet, at every depth, with null allowed wherever a player writes. */
export type Blank<Filled> = Filled extends readonly (infer Item)[]
  ? readonly Blank<Item>[]
  : Filled extends object
    ? { readonly [Key in keyof Filled]: Blank<Filled[Key]> | null }
    : Filled;

/** A game's part of every weapon and category. */
export interface GameWeapons {
  /** The block under the game's id. Add its type to `WeaponBlocks`. */
  readonly schema: z.ZodType;
  /** The fields of that block that the form for a new weapon asks for. */
  readonly formFields?: readonly { readonly key: string; readonly label: string; readonly example: string }[];
  /** Checks a category, or a weapon that has a block of its own, together with its category. */
  check?(category: Entry<CategoryFields>, weapon: Entry<WeaponFields> | null, catalog: Catalog): readonly Problem[];
  /** One line of a stat block: "Colt 1851 Navy", "1d6, 25 ft". */
  summary(weapon: Weapon, catalog: Catalog): Stat;
  card(weapon: Weapon, catalog: Catalog): CardNumbers;
}

/** What a profession says about a game. */
export interface GameProfessions<Chosen> {
  /** The block under the game's id. Add its type to `ProfessionBlocks`. */
  readonly schema: z.ZodType;
  check?(profession: Entry<Profession>, catalog: Catalog): readonly Problem[];
  /** Whether the profession may be rolled for these choices. */
  suits?(profession: Entry<Profession>, choices: Chosen, catalog: Catalog): boolean;
}

/** An animal's numbers in one game. */
export interface CreatureNumbers {
  /** `field` is the one of the block that the value comes from. */
  readonly stats: readonly (readonly [label: string, value: string | number, field: string])[];
  readonly attacks: Readonly<Record<string, string>>;
  readonly harm: Harm;
}

/** A game's part of every creature. */
export interface GameCreatures<Block = unknown> {
  /** The block under the game's id. */
  readonly schema: z.ZodType<Block>;
  numbers(block: Block, catalog: Catalog): CreatureNumbers;
}

/** A kind of record that only one game has. */
export interface GameKind<Fields = unknown, Chosen = ChosenValues> extends Kind<Fields> {
  /** What templates see of a record, where that is more than its fields. */
  readonly view?: {
    /** The names of the game's choices that bear on it. */
    readonly choices: readonly string[];
    data(entry: Entry<Fields>, choices: Chosen, catalog: Catalog): object;
  };
}

export interface GameDetails<Own> {
  numbers(person: Person<Own>, catalog: Catalog): Details;
  /** What is carried or worn. One with the key of a common detail takes its place. */
  belongings?(person: Person<Own>, catalog: Catalog): Details;
  offers?(catalog: Catalog): Record<string, Offer[]>;
  /** What typing a value changes, with all that follows from it. Left out, it is `typedInto`. */
  change?(person: Person<Own>, value: TypedValue, random: Random, catalog: Catalog): Result<Changes>;
}

/**
 * One game. `Own` is what it adds to the common fields of a character, `Chosen` has the values of its choices, and
 * `Sheet` is what it adds to the data of a sheet.
 */
export interface Game<Id extends string = string, Own = unknown, Chosen = ChosenValues, Sheet = object> {
  /** The value of `--game`, and the name of its folders in content/ and templates/. */
  readonly id: Id;
  readonly name: string;
  readonly choices: ChoiceSet<Chosen>;
  /** The schema of `Own`. */
  readonly characterFields: z.ZodRawShape;
  /** The schema of each of its `rules` records, by id. Add their types to `Rules`. */
  readonly rules: Readonly<Record<string, z.ZodType>>;
  readonly kinds?: readonly GameKind<unknown, Chosen>[];
  readonly weapons: GameWeapons;
  readonly professions: GameProfessions<Chosen>;
  readonly creatures?: GameCreatures;
  /** What a homebrew form says of a field of its block, such as `weapons.damage`, in place of the schema's words. */
  readonly formWords?: Readonly<Record<string, Partial<Record<"label" | "help" | "choices" | "item" | "key", string>>>>;
  /** Checks that the game's own records agree with each other. */
  check?(catalog: Catalog): readonly Problem[];
  /**
   * Only the dice and the choices, exactly as the game's schema would return them, so that saving and reading back
   * changes nothing. The common fields are rolled already; any that are returned take their place.
   */
  roll(
    person: Person,
    request: CharacterRequest<Chosen>,
    random: Random,
    catalog: Catalog,
  ): Result<Own & Partial<CommonFields>>;
  /** Works out the derived values. An illegal value is an error at `person.at(path)`. */
  derive(person: Person<Own>, catalog: Catalog): Result<GameSheet<Sheet>>;
  /** Its own fields of a character, as a form asks for them. */
  readonly details: GameDetails<Own>;
  /** In a game with levels, the changes to a written character, by their paths in it, that raise it by one. */
  advance?(person: Person<Own>, choices: Chosen, random: Random, catalog: Catalog): Result<YamlEdit[]>;
  /** The boxes that a roster gives this character. Those already lost are worked out from its wounds. */
  harm?(sheet: Sheet, catalog: Catalog): Harm;
  /** A number that is higher for a better fighter. A gang's leader is the best of several. */
  prowess?(sheet: Sheet): number;
  blank(setting: GameSetting<Chosen>, catalog: Catalog): Blank<Sheet>;
  /** The data of the GM's reference pages. */
  reference(setting: GameSetting<Chosen>, catalog: Catalog): Result<object>;
}
