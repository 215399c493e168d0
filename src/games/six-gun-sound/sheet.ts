import { gather, mapValue, type Result, succeed, withWarnings } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { Blank, GameSheet, Person } from "../game.ts";
import { rulesOf } from "../rules.ts";
import { present, type Stat, stat } from "../stat.ts";
import { isEstimate } from "../weapons/layers.ts";
import type { Weapon } from "../weapons/weapon.ts";
import { type DrinkTexts, drinkOf, type RollRow, rollRows } from "./dice-in-play.ts";
import { type LegalFigure, legalFigure } from "./legal.ts";
import type { DrinkCondition, FigureFields, SixGunRules } from "./schema.ts";
import { added, type FigureType, findType, isAbout, replaced, type Trait, type TraitSide } from "./traits.ts";
import { type SixGunWeapon, sixGunWeapon } from "./weapon.ts";

/** A weapon in this figure's hands. */
interface FigureWeapon extends SixGunWeapon {
  /** Null for an attack that a trait gives. */
  readonly id: string | null;
  readonly name: string;
  readonly capacity: number;
}

function withTrait(weapon: FigureWeapon, { fields }: Trait): FigureWeapon {
  if (fields.weapons === null) return weapon;
  const { range, impact, "impact-bonus": bonus } = fields.weapons;
  const isGuess = isEstimate(fields, "weapons");
  const base = impact ?? weapon.impact;
  return {
    ...weapon,
    range: range ?? weapon.range,
    impact: base === null ? null : base + (bonus ?? 0),
    estimated: {
      ...weapon.estimated,
      range: range === null ? weapon.estimated.range : isGuess,
      impact: impact === null ? weapon.estimated.impact : isGuess,
    },
  };
}

function traitAttack({ fields }: Trait): FigureWeapon[] {
  if (fields.attack === null) return [];
  const estimated = { range: false, impact: isEstimate(fields, "attack"), targets: false, reload: false, blast: false };
  const noGun = { range: null, targets: 1, reload: null, blast: null, special: [], capacity: 0 };
  return [{ id: null, ...fields.attack, ...noGun, estimated }];
}

function figureWeapons(weapons: readonly Weapon[], traits: readonly Trait[], catalog: Catalog): FigureWeapon[] {
  const exclusive = catalog.all("traits").filter(({ fields }) => fields.weapons?.exclusive);
  const carried = weapons.map((weapon) => {
    const stats = sixGunWeapon(weapon, catalog);
    const range = exclusive.some((trait) => isAbout(trait, weapon)) ? null : stats.range;
    const plain = { id: catalog.idOf(weapon.entry), name: weapon.name, capacity: weapon.capacity, ...stats, range };
    return traits.filter((trait) => isAbout(trait, weapon)).reduce<FigureWeapon>(withTrait, plain);
  });
  return [...carried, ...traits.flatMap(traitAttack)];
}

function attackLine({ name, impact, range, estimated }: FigureWeapon): Stat {
  const parts = [impact !== null && `Impact ${impact}`, range !== null && `${range} in`];
  return stat(name, present(parts).join(", "), estimated.impact || (range !== null && estimated.range));
}

type FigureValues = Readonly<Record<"weapon-skill" | "coolness" | "constitution" | "morale", number>>;

type FigureNumber = "rear-morale" | "second-pistol" | "move" | "melee" | "draw" | "falls-jumping";

export interface FigureSheet extends FigureValues, Readonly<Record<FigureNumber, number>> {
  readonly type: string;
  /** Its type before a trait changed it. */
  readonly "former-type": string | null;
  readonly estimated: { readonly move: boolean };
  readonly condition: DrinkCondition | null;
  readonly drink: DrinkTexts;
  readonly advantages: readonly string[];
  readonly disadvantages: readonly string[];
  readonly traits: readonly { readonly name: string; readonly side: TraitSide; readonly text: string }[];
  readonly cancelled: readonly string[];
  readonly rolls: readonly (RollRow & { readonly value: number })[];
  readonly weapons: readonly FigureWeapon[];
}

/** A trait that changes the type leaves alone a figure that has one of its types already. */
function typeAfterTraits({ type, active }: LegalFigure, catalog: Catalog): Result<FigureType> {
  const trait = active.findLast(({ fields }) => fields.becomes.length > 0);
  if (trait === undefined) return succeed(type);
  const choices = trait.fields.becomes.map((id) => findType(catalog, id, catalog.locate(trait, ["becomes"])));
  return mapValue(gather(choices), (types) => types.find(({ id }) => id === type.id) ?? types[0] ?? type);
}

function keptSkill(figure: FigureFields, traits: readonly Trait[]): number {
  const rolls = [figure["weapon-skill"], figure["weapon-skill-reroll"] ?? figure["weapon-skill"]];
  const keep = traits.find(({ fields }) => fields["second-roll"] !== null)?.fields["second-roll"];
  if (keep === undefined) return figure["weapon-skill"];
  return keep === "higher" ? Math.max(...rolls) : Math.min(...rolls);
}

function valuesOf(
  { fields }: Person<FigureFields>,
  type: FigureType,
  traits: readonly Trait[],
  rules: SixGunRules,
): FigureValues {
  const { base, faces, woman } = rules.constitution;
  const luck = faces[(fields["constitution-roll"] ?? 0) - 1] ?? 0;
  const bySex = rules["sex-modifier"] && fields.sex === "woman" ? woman : 0;
  const finish = (key: keyof FigureValues, value: number): number =>
    Math.max(rules["least-value"], value + added(traits, key));
  return {
    "weapon-skill": finish("weapon-skill", keptSkill(fields, traits)),
    coolness: finish("coolness", fields.coolness),
    constitution: finish("constitution", base + type.constitution + luck + bySex),
    morale: finish("morale", fields.morale),
  };
}

function sheetOf(
  person: Person<FigureFields>,
  figure: LegalFigure,
  type: FigureType,
  catalog: Catalog,
): GameSheet<FigureSheet> {
  const [rules, play] = [rulesOf(catalog, "six-gun-sound-characters"), rulesOf(catalog, "six-gun-sound-play")];
  const { active, cancelled } = figure;
  const values = valuesOf(person, type, active, rules);
  const floored = (value: number): number => Math.max(rules["least-value"], Math.floor(value));
  const namesOn = (side: TraitSide): string[] =>
    active.filter(({ fields }) => fields.side === side).map(({ name }) => name);
  const arms = figureWeapons(person.weapons, active, catalog);
  const effects = active.map(({ fields }) => fields);
  return {
    type: type.name,
    "former-type": type.id === figure.type.id ? null : figure.type.name,
    ...values,
    "rear-morale": floored(values.morale / 2 ** Math.max(0, rules["rear-halvings"] + added(active, "rear-halvings"))),
    "second-pistol": floored(values["weapon-skill"] + (replaced(active, "second-pistol") ?? rules["second-pistol"])),
    move: replaced(active, "move") ?? rules.move,
    melee: added(active, "melee"),
    draw: added(active, "draw"),
    "falls-jumping": replaced(active, "falls-jumping") ?? play.horses["falls-jumping"],
    estimated: { move: replaced(active, "move") === null && isEstimate(rules, "move") },
    condition: person.fields.condition,
    drink: drinkOf(catalog),
    advantages: namesOn("advantage"),
    disadvantages: namesOn("disadvantage"),
    traits: active.map(({ name, fields }) => ({ name, side: fields.side, text: fields.text })),
    cancelled: cancelled.map((pair) => pair.map(({ name }) => name).join(" and ")),
    rolls: rollRows(play, effects).map((row) => ({ ...row, value: values[row.with] })),
    weapons: arms,
    "stat-block": {
      heading: type.name,
      stats: [
        stat("Skill", values["weapon-skill"]),
        stat("Cool", values.coolness),
        stat("Con", values.constitution),
        stat("Morale", values.morale),
      ],
      attacks: arms.map(attackLine),
      notes: active.map(({ name }) => name),
    },
  };
}

export function deriveFigure(person: Person<FigureFields>, catalog: Catalog): Result<GameSheet<FigureSheet>> {
  const figure = legalFigure(person, catalog);
  if (!figure.ok) return figure;
  const type = withWarnings(typeAfterTraits(figure.value, catalog), figure);
  return type.ok ? succeed(sheetOf(person, figure.value, type.value, catalog), type.problems) : type;
}

export function blankFigure(catalog: Catalog): Blank<FigureSheet> {
  return {
    type: null,
    "former-type": null,
    "weapon-skill": null,
    coolness: null,
    constitution: null,
    morale: null,
    "rear-morale": null,
    "second-pistol": null,
    move: null,
    melee: null,
    draw: null,
    "falls-jumping": null,
    estimated: { move: false },
    condition: null,
    drink: drinkOf(catalog),
    advantages: [],
    disadvantages: [],
    traits: [],
    cancelled: [],
    rolls: rollRows(rulesOf(catalog, "six-gun-sound-play"), []).map((row) => ({ ...row, value: null })),
    weapons: [],
  };
}
