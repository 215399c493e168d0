// Traits, their tables and the types of figure.

import type { Dice } from "../../base/dice/expression.ts";
import { andThen, gather, type Place, type Result, refuse, succeed, withWarnings } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { openTable } from "../../content/tables/open-table.ts";
import type { Row, Table } from "../../content/tables/table.ts";
import type { Range } from "../../content/values/range.ts";
import { rulesOf } from "../rules.ts";
import { answersTo } from "../weapons/select.ts";
import type { Weapon } from "../weapons/weapon.ts";
import type { TraitFields } from "./schema.ts";

export type Trait = Entry<TraitFields>;
export type TraitSide = TraitFields["side"];

/** Cancelling is written on one trait of a pair and holds both ways. */
export function areOpposed(first: Trait, second: Trait, catalog: Catalog): boolean {
  const names = (trait: Trait, other: Trait): boolean => {
    const found = trait.fields.cancels === null ? null : catalog.find("traits", trait.fields.cancels, trait);
    return found?.ok === true && found.value === other;
  };
  return names(first, second) || names(second, first);
}

export interface TraitsInEffect {
  /** The traits that take effect. */
  readonly active: readonly Trait[];
  readonly cancelled: readonly (readonly [Trait, Trait])[];
}

export function traitsInEffect(held: readonly Trait[], catalog: Catalog): TraitsInEffect {
  const active: Trait[] = [];
  const cancelled: [Trait, Trait][] = [];
  for (const trait of held.filter(({ fields }) => fields["extra-rolls"] === 0)) {
    const opposite = active.find((other) => areOpposed(trait, other, catalog));
    if (opposite === undefined) active.push(trait);
    else {
      active.splice(active.indexOf(opposite), 1);
      cancelled.push([opposite, trait]);
    }
  }
  return { active, cancelled };
}

export function added(traits: readonly Trait[], key: keyof NonNullable<TraitFields["adds"]>): number {
  return traits.reduce((sum, { fields }) => sum + (fields.adds?.[key] ?? 0), 0);
}

export function replaced(traits: readonly Trait[], key: keyof NonNullable<TraitFields["sets"]>): number | null {
  return traits.reduce<number | null>((value, { fields }) => fields.sets?.[key] ?? value, null);
}

export function isAbout(trait: Trait, weapon: Weapon): boolean {
  return trait.fields.needs.some((word) => answersTo(weapon, word));
}

interface TraitRow {
  readonly range: Range;
  readonly trait: Trait;
}

export interface TraitTable {
  readonly dice: Dice;
  readonly notes: string | null;
  readonly rows: readonly TraitRow[];
}

function traitRow(row: Row, { entry }: Table, side: TraitSide, catalog: Catalog): Result<TraitRow> {
  const at = catalog.locate(entry, row.path);
  return andThen(catalog.find("traits", row.fields.result, null, at), (trait) =>
    trait.fields.side === side
      ? succeed({ range: row.range, trait })
      : refuse(at, `${trait.name} is not one of the ${side}s`, `move it to the table of ${trait.fields.side}s`),
  );
}

/** The table of advantages or of disadvantages, with the trait that each row names. */
export function traitTable(catalog: Catalog, side: TraitSide): Result<TraitTable> {
  const entry = catalog.find("tables", `six-gun-sound/${side}s`);
  if (!entry.ok) return entry;
  const table = withWarnings(openTable(catalog, entry.value), entry);
  if (!table.ok) return table;
  const rows = withWarnings(gather(table.value.rows.map((row) => traitRow(row, table.value, side, catalog))), table);
  if (!rows.ok) return rows;
  if (rows.value.every(({ trait }) => trait.fields["extra-rolls"] > 0)) {
    const message = "every row of this table only calls for more rolls";
    return withWarnings(refuse(entry.value.place, message, "add a row with a plain trait"), rows);
  }
  return succeed({ dice: table.value.dice, notes: entry.value.fields.notes, rows: rows.value }, rows.problems);
}

export interface FigureType {
  readonly id: string;
  readonly name: string;
  readonly constitution: number;
}

export function figureTypes(catalog: Catalog): FigureType[] {
  return Object.entries(rulesOf(catalog, "six-gun-sound-characters").types).map(([id, type]) => ({ id, ...type }));
}

/** A type by id or name. With none given, the usual one. */
export function findType(catalog: Catalog, typed: string | null | undefined, at: Place | null): Result<FigureType> {
  const wanted = typed ?? rulesOf(catalog, "six-gun-sound-characters")["usual-type"];
  const types = figureTypes(catalog);
  const type = types.find(({ id, name }) => [slug(id), slug(name)].includes(slug(wanted)));
  if (type !== undefined) return succeed(type);
  const ids = types.map(({ id }) => id);
  return refuse(at, `"${wanted}" is not a type of figure in Six Gun Sound`, didYouMean(wanted, ids));
}
