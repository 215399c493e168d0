// Chooses a route, and rolls whatever its record leaves open.
import type { Random } from "../../base/dice/random.ts";
import { andThen, type Place, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { drawEvenly } from "../../content/tables/draw.ts";
import { Facts, plainValue, type Value } from "../../content/tables/facts.ts";
import { findTable } from "../../content/tables/open-table.ts";
import { catchRollError, valueOrThrow } from "../../content/tables/roll-error.ts";
import { UsageCounts } from "../../content/tables/usage.ts";
import { formatRange, inRange } from "../../content/values/range.ts";
import { USUAL_YEAR } from "../../games/terms.ts";
import { HEADINGS, NO_KEEPER, type Route, type RouteFields, type Stop } from "./route.ts";
import { PLACES, timedForNight } from "./timetable.ts";

/** What `--route` takes for passengers who share no route. */
export const ANYWHERE = "anywhere";

export interface RouteRequest {
  /** A route's id or name. Without one, any route of the year that `suits`. */
  readonly id: string | null;
  readonly at?: Place | null;
  readonly year: number;
  /** Stations are rolled into the longest legs until it has all the stops that a plot needs. */
  readonly forPlot?: boolean;
  /** No rolled stop has one of these tags. */
  readonly avoid?: readonly string[];
  suits?(route: Entry<RouteFields>): boolean;
}

const ROLLED_STATIONS = { least: 4, most: 5 };

/** Rolls on the bundled tables of trips, using every row once before any twice. */
export function tableRoller(catalog: Catalog, facts: Facts, random: Random): (table: string) => Value {
  const usage = new UsageCounts();
  return (id) =>
    drawEvenly(valueOrThrow(findTable(catalog, `trips/${id}`)), { catalog, facts, random, usage }, () => true).value;
}

function stopOf({ text, tags, parts }: Value, mile: number): Stop {
  const unset = { estimate: null, time: null, dinner: null, river: null, ...NO_KEEPER };
  return { name: text, mile, ...unset, tags: [...tags], about: parts.about?.join(", ") ?? null };
}

function rolledStops(roll: (table: string) => Value, random: Random): Stop[] {
  const stations = Array.from(
    { length: random.between(ROLLED_STATIONS.least, ROLLED_STATIONS.most) },
    () => "route-stations",
  );
  let mile = 0;
  return ["route-towns", ...stations, "route-towns"].map((table, index) => {
    if (index > 0) mile += Math.max(1, Number.parseFloat(roll("route-miles").text) || 1);
    return stopOf(roll(table), mile);
  });
}

function withStations(given: readonly Stop[], roll: (table: string) => Value): Stop[] {
  const stops = [...given];
  while (stops.length < PLACES.length) {
    const legs = stops.slice(1).map(({ mile }, index) => mile - (stops[index]?.mile ?? 0));
    const longest = Math.max(...legs);
    const index = legs.indexOf(longest);
    const half = longest >= 2 ? Math.round(longest / 2) : longest / 2;
    stops.splice(index + 1, 0, stopOf(roll("route-stations"), (stops[index]?.mile ?? 0) + half));
  }
  return stops;
}

/** A table with few rows may give one name twice, and the stops of a route must be told apart. */
function namedApart(stops: readonly Stop[]): Stop[] {
  return stops.map((stop, index) => {
    const twins = stops.slice(0, index).filter(({ name }) => slug(name) === slug(stop.name)).length;
    return twins === 0 ? stop : { ...stop, name: `${stop.name} ${twins + 1}` };
  });
}

export function routeFrom(
  catalog: Catalog,
  entry: Entry<RouteFields>,
  request: Omit<RouteRequest, "id">,
  random: Random,
): Result<Route> {
  const { years: _, company, heading, stops: written, ...line } = entry.fields;
  const facts = new Facts(request.year);
  facts.values.set("terrain", plainValue(line.terrain));
  for (const tag of request.avoid ?? []) facts.ruledOut.add(tag);
  const roll = tableRoller(catalog, facts, random);
  return catchRollError(() => {
    const listed = written ?? rolledStops(roll, random);
    const stops = namedApart(request.forPlot ? withStations(listed, roll) : listed);
    facts.values.set("start", plainValue(stops[0]?.name ?? ""));
    facts.values.set("end", plainValue(stops.at(-1)?.name ?? ""));
    return timedForNight({
      name: written || entry.pack === null ? entry.name : roll("route-names").text,
      company: company ?? roll("stage-companies").text,
      heading: heading ?? random.pick(HEADINGS),
      ...line,
      stops,
    });
  });
}

/** The year to take when none is asked for: the usual one, or the nearest to it that these records allow. */
export function yearFor(...records: readonly Result<Entry<Pick<RouteFields, "years">>>[]): number {
  const spans = records.flatMap((found) => (found.ok && found.value.fields.years) || []);
  const latest = Math.min(USUAL_YEAR, ...spans.map(({ high }) => high ?? Infinity));
  return Math.max(latest, ...spans.map(({ low }) => low ?? -Infinity));
}

export function chooseRoute(
  catalog: Catalog,
  { id, at = null, year, suits }: RouteRequest,
  random: Random,
): Result<Entry<RouteFields>> {
  if (id === null) {
    const open = catalog.builtIn
      .all("routes")
      .filter((entry) => inRange(entry.fields.years, year) && (suits?.(entry) ?? true));
    if (open.length > 0) return succeed(random.pick(open));
    return refuse(at, `no route suits in ${year}`, "add one to your project, or choose another year");
  }
  return andThen(catalog.builtIn.find("routes", id, null, at), (entry) => {
    const { years } = entry.fields;
    if (years === null || inRange(years, year)) return succeed(entry);
    return refuse(
      at,
      `${entry.name} ran in ${formatRange(years)}, not in ${year}`,
      `give a year such as ${years.low ?? years.high}, or choose another route`,
    );
  });
}

export function rollRoute(catalog: Catalog, request: RouteRequest, random: Random): Result<Route> {
  return andThen(chooseRoute(catalog, request, random.fork("which")), (entry) =>
    routeFrom(catalog, entry, request, random),
  );
}
