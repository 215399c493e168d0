// The lists from which people are made and changed, with the reason why anything in them is not to be had in a year.
import { type Result, succeed } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { inRange, type Range } from "../../content/values/range.ts";
import { partName } from "../../games/characters/sections.ts";
import type { Offer } from "../../games/details.ts";
import { partsIn, SLOTS } from "../../games/portraits/portrait.ts";
import { type GameId, gameOf } from "../../games/registry.ts";
import { present } from "../../games/stat.ts";
import { allWeapons } from "../../games/weapons/select.ts";

export type PeopleOffers = Readonly<Record<string, readonly Offer[]>>;

const MOUNT = "mount";

function whyNot(years: Range | null, year: number | null, until = "Not known until"): string | undefined {
  if (years === null || year === null || inRange(years, year)) return undefined;
  const reason = years.low !== null && year < years.low ? `${until} ${years.low}` : `Gone after ${years.high}`;
  return `${reason}, and the year is ${year}.`;
}

function weaponOffers(catalog: Catalog, game: GameId, year: number | null): Offer[] {
  return allWeapons(catalog).map((weapon) => ({
    id: catalog.idOf(weapon.entry),
    name: weapon.name,
    also: weapon.entry.fields["also-called"],
    note: present([weapon["category-name"], weapon.year, gameOf(game).weapons.summary(weapon, catalog).value]).join(
      " · ",
    ),
    unavailable: whyNot({ low: weapon.year, high: null }, year, "Not made until"),
  }));
}

/** The project's own generators that give what a passenger needs. */
function generatorOffers(catalog: Catalog): Offer[] {
  return catalog
    .all("generators")
    .filter(({ pack, fields }) => pack === null && "name" in fields.steps && "sex" in fields.steps)
    .map((entry) => ({ id: catalog.idOf(entry), name: entry.name }));
}

/** By the names that a `Detail` has under `offers`, and `routes` and `generators` for a new deck. */
export function peopleOffers(
  { catalog }: Project,
  { game, year }: { game: GameId; year: number | null },
): Result<PeopleOffers> {
  const lists: Record<string, Offer[]> = {
    weapons: weaponOffers(catalog, game, year),
    professions: catalog.all("professions").map((entry) => ({
      id: catalog.idOf(entry),
      name: entry.name,
      also: entry.fields["also-called"],
      unavailable: whyNot(entry.fields.years, year),
    })),
    mounts: catalog.builtIn
      .all("creatures")
      .flatMap(({ id, name, tags, pack }) => (pack === null || tags.includes(MOUNT) ? { id, name } : [])),
    routes: catalog.builtIn
      .all("routes")
      .map(({ id, name, fields }) => ({ id, name, unavailable: whyNot(fields.years, year, "Not run until") })),
    generators: generatorOffers(catalog),
    ...Object.fromEntries(
      SLOTS.map((slot) => [
        slot,
        partsIn(catalog, slot).flatMap((part) => (part.fields.blank ? [] : { id: part.id, name: partName(part) })),
      ]),
    ),
    ...gameOf(game).details.offers?.(catalog),
  };
  for (const list of Object.values(lists)) list.sort((a, b) => a.name.localeCompare(b.name));
  return succeed(lists);
}
