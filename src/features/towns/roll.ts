// Rolls a whole town.
import { type Random, seeded } from "../../base/dice/random.ts";
import { type Result, refuse, succeed, warning } from "../../base/problem.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { byWeight } from "../../content/tables/draw.ts";
import { catchRollError, RollError, valueOrThrow } from "../../content/tables/roll-error.ts";
import { formatRange, inRange, type Range } from "../../content/values/range.ts";
import type { Passenger } from "../passengers/deck.ts";
import {
  chooseTrades,
  newBuilding,
  type Rolling,
  streetFor,
  tellerOf,
  withDetails,
  withKeepers,
  withNames,
} from "./buildings.ts";
import type { TownSize } from "./kinds.ts";
import { STORY_PARTS, type StoryPart } from "./stories.ts";
import { surveyTown } from "./survey.ts";
import { type Building, buildingsOf, type Town, townSchema, withBuildings } from "./town.ts";

export interface TownRequest extends Pick<Town, "game" | "year" | "seed">, Pick<Rolling, "tone" | "unlike"> {
  readonly kind?: string | null;
  readonly size?: string | null;
  readonly name?: string | null;
  /** The places that its roads lead to, as far as they are known. */
  readonly roads?: readonly string[];
  /** Kinds that are not rolled unless they are asked for. */
  readonly avoid?: readonly string[];
  readonly host?: Rolling["host"];
  /** People who are in town and keep nothing there, such as those who came on a trip. */
  readonly visitors?: readonly Passenger[];
}

/** However much of a town is abandoned, its first few businesses are open. */
const ALWAYS_OPEN = 4;
const SURVEYS = 20;
const ROADS = 3;
const DRAWS = 20;

function within({ low, high }: Range, random: Random): number {
  return random.between(low ?? 1, high ?? low ?? 1);
}

/** Different names from a text, as many as there are up to `count`. */
export function namesFrom(
  rolling: Rolling,
  town: Town,
  text: string,
  count = 1,
  taken: readonly string[] = [],
): string[] {
  const { teller } = tellerOf(rolling, { ...town, streets: [] }, `${text} ${taken.length}`);
  const names = new Set<string>();
  for (let tries = 0; names.size < count && tries < DRAWS * count; tries++) {
    const name = teller.name(rolling.kind, text);
    if (!taken.includes(name)) names.add(name);
  }
  return [...names];
}

/** The town with these parts told anew. */
export function withStories(rolling: Rolling, town: Town, parts: readonly StoryPart[]): Town {
  const inOrder = (Object.keys(STORY_PARTS) as StoryPart[]).filter((part) => parts.includes(part));
  let told = town;
  for (const part of inOrder)
    told = { ...told, ...STORY_PARTS[part]({ ...rolling, town: told, ...tellerOf(rolling, told, part) }) };
  return told;
}

/**
 * The town with the side of the street written into each building, so that adding one later moves no other across the
 * street. If the buildings do not fit the plan that the seed gives, other plans are tried.
 */
export function withSides({ catalog, random }: Rolling, town: Town): Town {
  const free = withBuildings(town, (building) => ({ ...building, side: null }));
  for (let tries = 1; ; tries++) {
    const tried = {
      ...free,
      north: town.north ?? 0,
      survey: tries === 1 ? town.survey : String(random.fork("survey", tries).between(1, 999_999)),
    };
    const survey = surveyTown(catalog, tried);
    if (survey.ok) {
      const sided = withBuildings(tried, (building, key) => ({
        ...building,
        side: survey.value.buildings[key - 1]?.lot.side ?? null,
      }));
      // Two sides of a crooked square can have one name, and then the town must be laid out again to be sure of it.
      if (survey.value.layout.streets[0]?.line || surveyTown(catalog, sided).ok) return sided;
    }
    if (tries >= SURVEYS) throw new RollError(survey.problems);
  }
}

function withStreets(rolling: Rolling, town: Town, size: TownSize): Town {
  const { kind, random } = rolling;
  const dice = { ...rolling, random: random.fork("buildings") };
  const trades = chooseTrades(dice, town.year, within(size.buildings, dice.random));
  const lists = kind.fields.streets.slice(0, size.streets).map((): Building[] => []);
  for (const [index, trade] of trades.entries()) {
    const isEmpty =
      index >= ALWAYS_OPEN && !trade.tags.includes("press") && dice.random.between(1, 100) <= kind.fields.empty;
    lists[
      streetFor(
        kind,
        lists.map(({ length }) => length),
        trade,
      )
    ]?.push(newBuilding(dice, trade, isEmpty));
  }
  const names: string[] = [];
  const streets = lists.slice(0, lists.findLastIndex(({ length }) => length > 0) + 1).map((buildings, index) => {
    const [name = `Street ${index + 1}`] = namesFrom(rolling, town, kind.fields.streets[index]?.name ?? "", 1, names);
    names.push(name);
    return { name, id: slug(name), buildings: dice.random.shuffled(buildings) };
  });
  const lived = buildingsOf({ streets }).filter(({ empty }) => !empty).length;
  const crowd = within(size.residents, dice.random) * (1 - kind.fields.empty / 100) ** 2;
  return { ...town, streets, population: Math.round(lived * Math.max(2, crowd)) + dice.random.between(0, lived) };
}

function rolled(rolling: Rolling, request: TownRequest, size: Entry<TownSize>): Town {
  const { kind, random } = rolling;
  const { game, year, seed, roads = [] } = request;
  const blank = {
    ...townSchema.parse({ name: kind.name, game, streets: { [kind.name]: [] } }),
    kind: kind.id,
    size: size.id,
    year,
    seed,
  };
  const one = (text: string | null): string | null =>
    text === null ? null : (namesFrom(rolling, blank, text)[0] ?? null);
  const name = request.name ?? one("[town-names]") ?? kind.name;
  const bare = withStreets(rolling, { ...blank, name }, size.fields);
  const count = buildingsOf(bare).length;
  const keys = Array.from({ length: count }, (_, index) => index + 1);
  const placed = withSides(rolling, {
    ...bare,
    north: random.fork("north").between(-4, 4) * 5,
    water: one(kind.fields.water),
    railroad: one(kind.fields.railroad),
    graveyard: one("[town-graveyards]"),
    camp: one(kind.fields.camp),
    claims:
      kind.fields.claims === null ? [] : namesFrom(rolling, blank, kind.fields.claims, 2 + Math.floor(count / 14)),
    roads: [
      ...roads,
      ...namesFrom(rolling, blank, "[town-neighbors]", Math.max(0, ROADS - roads.length), [name, ...roads]),
    ],
  });
  const peopled = withNames(rolling, withKeepers(rolling, placed, keys), keys);
  const told = withDetails(rolling, withStories(rolling, peopled, Object.keys(STORY_PARTS) as StoryPart[]), keys);
  const after = told.people.length;
  const visitors = (request.visitors ?? []).map((person) => ({
    ...person,
    id: null,
    number: after + person.number,
    "tied-to": person["tied-to"] && after + person["tied-to"],
  }));
  return { ...told, people: [...told.people, ...visitors] };
}

/** A new town. Its kind and its size are rolled unless they are asked for. */
export function rollTown(catalog: Catalog, request: TownRequest): Result<Town> {
  const random = seeded(request.seed).fork("town");
  const { year, host, tone, unlike = [], visitors = [] } = request;
  const kinds = catalog.builtIn
    .all("town-kinds")
    .filter((kind) => inRange(kind.fields.years, year) && !request.avoid?.includes(kind.id));
  if (!request.kind && kinds.length === 0)
    return refuse(null, `no kind of town is rolled in ${year}`, "ask for one with --kind");
  const sizes = catalog.builtIn.all("town-sizes").map((size) => ({ size, weight: size.fields.weight }));
  const town = catchRollError(() => {
    const kind = request.kind
      ? valueOrThrow(catalog.builtIn.find("town-kinds", request.kind))
      : random.fork("kind").pick(kinds);
    const size = request.size
      ? valueOrThrow(catalog.builtIn.find("town-sizes", request.size))
      : byWeight(sizes, random.fork("size")).size;
    return {
      kind,
      town: rolled(
        { catalog, kind, random: random.fork(kind.id, size.id), host, tone, unlike: [...unlike, ...visitors] },
        request,
        size,
      ),
    };
  });
  if (!town.ok) return town;
  const { name, fields } = town.value.kind;
  if (fields.years === null || inRange(fields.years, year)) return succeed(town.value.town);
  const message = `${year} is outside the years of the ${name.toLowerCase()} (${formatRange(fields.years)}), so some of its stories may be out of their time`;
  return succeed(town.value.town, [warning(null, message, "choose another year or another kind")]);
}
