// Rolls a town's buildings, and the people who keep them.
import type { Random } from "../../base/dice/random.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { byWeight } from "../../content/tables/draw.ts";
import { valueOrThrow } from "../../content/tables/roll-error.ts";
import { inRange } from "../../content/values/range.ts";
import { findProfession, professionsIn } from "../../games/professions/profession.ts";
import { dealPeople } from "../passengers/deal.ts";
import type { DealingOptions } from "../passengers/dealing.ts";
import type { PersonRequest } from "../passengers/trades.ts";
import { sidesOf, type TownKind, type Trade } from "./kinds.ts";
import { withSecret } from "./stories.ts";
import { type SettledBuilding, settleBuildings } from "./survey.ts";
import { Teller } from "./teller.ts";
import { type Building, buildingSchema, buildingsOf, type Resident, type Town, withBuildings } from "./town.ts";

/** What a town is rolled with. Functions that take one throw a `RollError` for a fault in the content. */
export interface Rolling {
  readonly catalog: Catalog;
  readonly kind: Entry<TownKind>;
  readonly random: Random;
  /** People whose names and looks are not dealt again, such as those of the trip that ends here. */
  readonly unlike?: DealingOptions["unlike"];
  readonly tone?: DealingOptions["tone"];
  /** Who keeps the stage station or, if there is none, the first business. */
  readonly host?: Pick<PersonRequest, "name" | "sex" | "origin">;
}

/** The steps of the passenger generator that are about a journey. */
const NOT_TRAVELLING = Object.fromEntries(
  ["destination", "reason", "luggage", "secret", "hold-up", "other", "tie"].map((step) => [step, ""]),
);
/** How many in a hundred are of the origin that a kind of town names. */
const OF_OWN_ORIGIN = 85;
const NAME_TRIES = 30;

/** The trades of a new town: those that its kind needs first, then others by their weights. */
export function chooseTrades({ catalog, kind, random }: Rolling, year: number, count: number): Entry<Trade>[] {
  const { first, often, never } = kind.fields;
  const tradeOf = (id: string): Entry<Trade> => valueOrThrow(catalog.builtIn.find("town-trades", id, kind));
  const weights = new Map(Object.entries(often).map(([id, weight]) => [tradeOf(id).id, weight]));
  const barred = never.map((id) => tradeOf(id).id);
  const isOpen = ({ fields }: Entry<Trade>): boolean => inRange(fields.years, year);
  const needed = first.map(tradeOf).filter(isOpen);
  // The first four make a station. A larger place has room left for houses and for chance.
  const chosen = needed.slice(0, Math.min(count, Math.max(4, Math.round(count * 0.62))));
  const others = catalog.builtIn
    .all("town-trades")
    .filter(
      (trade) =>
        isOpen(trade) &&
        !barred.includes(trade.id) &&
        (trade.fields.in.length === 0 || trade.fields.in.map(slug).includes(kind.id)),
    );
  while (chosen.length < count) {
    const isSmall = count < needed.length;
    const choices = others
      .filter(
        (trade) =>
          chosen.filter((other) => other === trade).length <
          (isSmall && !trade.tags.includes("dwelling") ? 1 : trade.fields.most),
      )
      .filter(
        (trade) => !isSmall || needed.includes(trade) || trade.tags.includes("dwelling") || trade.fields.weight > 1,
      )
      .map((trade) => ({
        trade,
        weight: weights.get(trade.id) ?? Math.max(trade.fields.weight, needed.includes(trade) ? 4 : 0),
      }))
      .filter(({ weight }) => weight > 0);
    if (choices.length === 0) break;
    chosen.push(byWeight(choices, random).trade);
  }
  return chosen;
}

/** A building of a trade, as yet with no name of its own and no keeper. */
export function newBuilding({ kind, random }: Rolling, trade: Entry<Trade>, isEmpty = false): Building {
  const { built, storeys, shape, mark, size } = trade.fields;
  const usual = kind.fields.built.filter(
    (material) => material !== "canvas" || (storeys === 1 && shape !== "tower" && !mark),
  );
  const shared = built.filter((material) => usual.includes(material));
  const materials =
    usual.every((material) => material === "adobe") || built.length === 0 ? usual : shared.length > 0 ? shared : built;
  const [front, depth] = sidesOf(size).map((feet, at) =>
    Math.max(8, Math.round((feet * random.between(88, at === 0 ? 118 : 108)) / 100)),
  );
  const material = materials.length > 0 ? random.pick(materials) : null;
  return {
    ...buildingSchema.parse(trade.name),
    kind: trade.id,
    size: `${front}x${depth}`,
    built: material,
    empty: isEmpty || null,
  };
}

/** The position of the street that takes a trade and has least for its share. */
export function streetFor({ fields }: Entry<TownKind>, counts: readonly number[], trade: Entry<Trade>): number {
  const streets = counts.map((count, index) => ({
    index,
    count,
    ...(fields.streets[index] ?? { takes: ["main"], share: 1 }),
  }));
  const fitting = streets.filter(({ takes }) => takes.includes(trade.fields.quarter));
  const civil = streets.filter(({ takes }) => !takes.includes("post"));
  const open = fitting.length > 0 ? fitting : civil.length > 0 ? civil : streets;
  return open.reduce((least, one) => (one.count / one.share < least.count / least.share ? one : least)).index;
}

/** The name of the profession of a trade's keeper in a year. */
export function professionFor(catalog: Catalog, trade: Entry<Trade>, year: number): string | undefined {
  const open = professionsIn(catalog, year);
  const named = trade.fields.keeper.map((id) => valueOrThrow(catalog.find("professions", id, trade)));
  return (named.find((one) => open.some(({ id }) => id === one.id)) ?? named.at(-1))?.name;
}

/** New people for these buildings, from the passengers' generator. `like` fixes the sex of one who replaces another. */
export function dealKeepers(
  rolling: Rolling,
  town: Town,
  buildings: readonly SettledBuilding[],
  like?: Resident,
): Resident[] {
  const { catalog, kind, random, unlike = [] } = rolling;
  const hosted =
    buildings.find(({ trade }) => trade.tags.includes("stage")) ??
    buildings.find(({ trade }) => !trade.tags.includes("official"));
  const people = buildings.map(({ trade, key }) => {
    const profession = professionFor(catalog, trade, town.year);
    const record = findProfession(catalog, profession ?? "", null);
    const origins = record.ok ? record.value.fields.origins : null;
    const { origin } = kind.fields;
    const suits = origin !== null && (!origins?.length || origins.includes(origin));
    const isLocal =
      suits && (trade.fields.in.length > 0 || random.fork("origin", key).between(1, 100) <= OF_OWN_ORIGIN);
    return {
      profession,
      origin: isLocal ? origin : undefined,
      sex: like?.sex,
      given: NOT_TRAVELLING,
      ...(key === hosted?.key && rolling.host),
    };
  });
  const seed = `${town.seed} town ${random.fork("people").between(0, 1e9)}`;
  const dealt = dealPeople(catalog, {
    game: town.game,
    year: town.year,
    seed,
    people,
    tone: rolling.tone,
    unlike: [...unlike, ...town.people],
    avoid: ["aboard"],
  });
  const last = Math.max(0, ...town.people.map(({ number }) => number));
  return valueOrThrow(dealt).map((person, index) => ({ ...person, number: last + index + 1, id: slug(person.name) }));
}

export function tellerOf(
  { catalog, kind, random }: Rolling,
  town: Town,
  label: string,
): { teller: Teller; buildings: SettledBuilding[] } {
  const buildings = valueOrThrow(settleBuildings(catalog, town, kind));
  return { teller: new Teller(catalog, town, buildings, random.fork(label)), buildings };
}

/** The town with a keeper in each of these buildings that needs one and has none. */
export function withKeepers(rolling: Rolling, town: Town, keys: readonly number[]): Town {
  const open = tellerOf(rolling, town, "keepers").buildings.filter(
    ({ key, written, trade }) =>
      keys.includes(key) && written.keeper === null && !written.empty && trade.fields.keeper.length > 0,
  );
  const dealt = dealKeepers(rolling, town, open);
  const kept = withBuildings(town, (building, key) => ({
    ...building,
    keeper: dealt[open.findIndex((one) => one.key === key)]?.name ?? building.keeper,
  }));
  return { ...kept, people: [...town.people, ...dealt] };
}

/** The town with a name, unlike any other in it, for each of these buildings. */
export function withNames(rolling: Rolling, town: Town, keys: readonly number[]): Town {
  const { teller, buildings } = tellerOf(rolling, town, "names");
  const others = [...buildingsOf(town).filter((_, at) => !keys.includes(at + 1)), ...town.people, ...town.streets];
  const taken = new Set(others.flatMap(({ name, id }) => [slug(name), slug(id ?? name)]));
  const signs = new Set<string>();
  return withBuildings(town, (building, key) => {
    if (!keys.includes(key)) return building;
    const { trade } = buildings[key - 1] as SettledBuilding;
    const keeper = teller.keepers.find((one) => one.building.key === key)?.person;
    const patterns = trade.fields.names.map((pattern) =>
      keeper ? pattern : pattern.replaceAll("{surname}", "[anglo-surnames]"),
    );
    let name = trade.name;
    const firstWord = (): string => slug(name.split(" ")[0] ?? "");
    for (let tries = 0; patterns.length > 0 && tries < NAME_TRIES; tries++) {
      name = teller.name(trade, teller.random.pick(patterns), keeper);
      if (!taken.has(slug(name)) && (!signs.has(firstWord()) || tries > NAME_TRIES / 2)) break;
    }
    const plain = name;
    for (let number = 2; taken.has(slug(name)); number++) name = `${plain} No. ${number}`;
    taken.add(slug(name));
    signs.add(firstWord());
    return { ...building, name, id: slug(name) };
  });
}

/** The town with a description of each of these buildings, and a secret for it or for a keeper who has none. */
export function withDetails(rolling: Rolling, town: Town, keys: readonly number[]): Town {
  const { teller, buildings } = tellerOf(rolling, town, "details");
  const described = withBuildings(town, (building, key) => {
    if (!keys.includes(key)) return building;
    const { trade } = buildings[key - 1] as SettledBuilding;
    const keeper = teller.keepers.find((one) => one.building.key === key);
    const ruin = building.empty ? teller.tell("town-ruins") : null;
    const about = building.empty ? ruin?.texts.result?.[0] : teller.oneOf(trade, trade.fields.about, keeper);
    const secret = building.empty
      ? ruin?.texts.secret?.[0]
      : building.keeper === null
        ? teller.oneOf(trade, trade.fields.secrets)
        : null;
    return { ...building, about: building.about ?? about ?? null, secret: building.secret ?? secret ?? null };
  });
  const people = town.people.map((person) => {
    const keeper = teller.keepers.find((one) => one.person === person && keys.includes(one.building.key));
    return keeper && person.secret === null ? withSecret(teller, keeper) : person;
  });
  return { ...described, people };
}
