// Changes to a town that has been rolled or written: a part rolled again, a building added, edited or taken out.
import { seeded } from "../../base/dice/random.ts";
import { andThen, error, mapValue, type Result, refuse } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import { withRenamed } from "../../base/words.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import { slug } from "../../content/slug.ts";
import { catchRollError, RollError, valueOrThrow } from "../../content/tables/roll-error.ts";
import { emptiedToNull } from "../../content/yaml/plain-data.ts";
import { surnameOf } from "../../games/characters/names.ts";
import {
  dealKeepers,
  newBuilding,
  type Rolling,
  streetFor,
  tellerOf,
  withDetails,
  withKeepers,
  withNames,
} from "./buildings.ts";
import { withNamedKeepers } from "./named-keepers.ts";
import { namesFrom, withSides, withStories } from "./roll.ts";
import { STORY_PARTS, type StoryPart } from "./stories.ts";
import { findTrade, surveyTown } from "./survey.ts";
import {
  buildingSchema,
  buildingsOf,
  findNamed,
  type Resident,
  type Town,
  townForm,
  townSchema,
  withBuildings,
} from "./town.ts";

export interface TownRerollOptions {
  /** Each is one of `TOWN_PARTS`, or the number or name of a building that is to have a new keeper. */
  readonly parts: readonly (string | number)[];
  /** The town's own unless set. */
  readonly seed?: number | string;
}

export const TOWN_PARTS: readonly string[] = ["name", "map", "keepers", ...Object.keys(STORY_PARTS)];

/** The stream depends on the town as it is now, so that the same command gives something new each time. */
function changed(
  catalog: Catalog,
  town: Town,
  seed: number | string,
  change: (rolling: Rolling) => Town,
): Result<Town> {
  return andThen(catalog.builtIn.find("town-kinds", town.kind), (kind) =>
    catchRollError(() =>
      change({ catalog, kind, random: seeded(String(seed)).fork("instead of", JSON.stringify(townForm(town))) }),
    ),
  );
}

/** Buildings that bear an old name take the new one. Each keeps its id, so that texts follow it. */
export function renamed(town: Town, old: string, now: string, key?: number): Town {
  return withBuildings(town, (building, own) => {
    const name = (key ?? own) === own ? withRenamed(building.name, old, now) : building.name;
    return name === building.name ? building : { ...building, id: building.id ?? slug(building.name), name };
  });
}

function keyOf(town: Town, wanted: string | number): number | null {
  const buildings = buildingsOf(town);
  const found = /^\d+$/.test(String(wanted)) ? buildings[Number(wanted) - 1] : findNamed(buildings, String(wanted));
  return found ? buildings.indexOf(found) + 1 : null;
}

/** The newcomer takes the old keeper's id and sex, and with them the old keeper's place in every story. */
function withNewKeeper(rolling: Rolling, town: Town, key: number): Town {
  const { buildings } = tellerOf(rolling, town, "keeper");
  const building = buildings[key - 1];
  const old = findNamed(town.people, building?.written.keeper ?? null);
  if (!building || building.written.empty || building.trade.fields.keeper.length === 0)
    throw new RollError([
      error(null, `${building?.written.name} is not a building that has a keeper`, "choose a business that is open"),
    ]);
  if (!old) {
    const open = withBuildings(town, (one, own) => (own === key ? { ...one, keeper: null } : one));
    return withDetails(rolling, withKeepers(rolling, open, [key]), [key]);
  }
  const fresh = {
    ...(dealKeepers(rolling, town, [building], old)[0] as Resident),
    number: old.number,
    id: old.id ?? slug(old.name),
  };
  const people = town.people.map((person) => (person === old ? fresh : person));
  return withDetails(
    rolling,
    renamed({ ...town, people }, surnameOf(rolling.catalog, old.name), surnameOf(rolling.catalog, fresh.name), key),
    [key],
  );
}

function rerolled(rolling: Rolling, town: Town, typed: string | number): Town {
  const part = slug(String(typed)).replace("rumours", "rumors");
  if (part === "name") {
    const [name = town.name] = namesFrom(rolling, town, "[town-names]", 1, [town.name]);
    return renamed({ ...town, name }, town.name, name);
  }
  if (part === "map")
    return withSides(rolling, { ...town, survey: String(rolling.random.fork("map").between(1, 999_999)) });
  if (part === "keepers") {
    const keys = buildingsOf(town).map((_, index) => index + 1);
    const named = valueOrThrow(withNamedKeepers(rolling.catalog, town, tellerOf(rolling, town, "named").buildings));
    return withDetails(rolling, withKeepers(rolling, named, keys), keys);
  }
  if (Object.hasOwn(STORY_PARTS, part)) {
    // The rumors and the newspaper tell of the feud, and would be wrong about a new one.
    const echoes = part === "feud" ? [town.rumors.length > 0 && "rumors", town.newspaper && "newspaper"] : [];
    const roads = town.roads.length > 0 ? town.roads : namesFrom(rolling, town, "[town-neighbors]", 2);
    const told = withStories(rolling, { ...town, roads }, [part, ...echoes] as StoryPart[]);
    if (part !== "feud" || told.feud) return told;
    throw new RollError([
      error(null, "a feud needs three keepers, and this town has fewer", 'roll "keepers" first, or add businesses'),
    ]);
  }
  const key = keyOf(town, typed);
  if (key !== null) return withNewKeeper(rolling, town, key);
  const hint = `write ${TOWN_PARTS.join(", ")}, or a building's number from 1 to ${buildingsOf(town).length}`;
  throw new RollError([
    error(null, `a town has no "${typed}" to roll again`, didYouMean(String(typed), TOWN_PARTS, hint)),
  ]);
}

/** The town with some parts rolled again, and all else as it was. */
export function rerollTown(
  { catalog }: Project,
  town: Town,
  { parts, seed = town.seed }: TownRerollOptions,
): Result<Town> {
  return changed(catalog, town, seed, (rolling) =>
    parts.reduce<Town>(
      (now, part, index) => rerolled({ ...rolling, random: rolling.random.fork(index) }, now, part),
      town,
    ),
  );
}

/** The town with one more building of each of these trades, named and kept, at the end of a street that suits it. */
export function addTownBuildings(
  { catalog }: Project,
  town: Town,
  trades: readonly string[],
  seed: number | string = town.seed,
): Result<Town> {
  const add = (rolling: Rolling, now: Town, id: string): Town => {
    const trade = valueOrThrow(findTrade(catalog, id, null));
    const counts = now.streets.map(({ buildings }) => buildings.length);
    const [at, building] = [streetFor(rolling.kind, counts, trade), newBuilding(rolling, trade)];
    const streets = now.streets.map((street, index) =>
      index === at ? { ...street, buildings: [...street.buildings, building] } : street,
    );
    const keys = [buildingsOf({ streets }).indexOf(building) + 1];
    return withDetails(rolling, withNames(rolling, withKeepers(rolling, { ...now, streets }, keys), keys), keys);
  };
  return changed(catalog, town, seed, (rolling) =>
    trades.reduce((now, id, index) => add({ ...rolling, random: rolling.random.fork(index) }, now, id), town),
  );
}

type Changes = Readonly<Record<string, unknown>>;

/** The town with some of its own keys changed. They are given as a user would type them; "" empties one. */
export function editTown({ catalog }: Project, town: Town, changes: Changes): Result<Town> {
  return andThen(validateOptions(townSchema, { ...townForm(town), ...emptiedToNull(changes) }, "town"), (edited) =>
    mapValue(surveyTown(catalog, edited), () => edited),
  );
}

/** The town with one building changed in the same way or, with null, taken out. `which` is its number or its name. */
export function editTownBuilding(
  { catalog }: Project,
  town: Town,
  which: number | string,
  changes: Changes | null,
): Result<Town> {
  const key = keyOf(town, which);
  const old = buildingsOf(town)[(key ?? 0) - 1];
  if (!old)
    return refuse(
      null,
      `${town.name} has no building "${which}"`,
      `give its name, or a number up to ${buildingsOf(town).length}`,
    );
  const typed = { ...old, id: old.id ?? (changes?.name ? slug(old.name) : null), ...emptiedToNull(changes ?? {}) };
  return andThen(validateOptions(buildingSchema, typed, "building"), (building) => {
    const edited = withBuildings(town, (one, own) => (own !== key ? one : changes && building));
    return mapValue(surveyTown(catalog, edited), () => edited);
  });
}
