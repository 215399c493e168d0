// Changes to a trip that is already rolled. Each gives a new trip and leaves the old one as it was.
import { type Random, seeded } from "../../base/dice/random.ts";
import { type Result, refuse, succeed } from "../../base/problem.ts";
import { didYouMean, listed } from "../../base/suggest.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { slug } from "../../content/slug.ts";
import { catchRollError, valueOrThrow } from "../../content/tables/roll-error.ts";
import { chooseRoute, routeFrom } from "../routes/roll.ts";
import type { Route } from "../routes/route.ts";
import { NO_KEEPER } from "../routes/route.ts";
import { rollOpposition } from "./opposition.ts";
import { rollLegs, withKeepers } from "./parts.ts";
import { dealAboard, roleOf, type Seat } from "./people.ts";
import { CREW, monthsIn } from "./plot.ts";
import {
  choosePlot,
  plotFrom,
  refuseCount,
  rollDate,
  routeFor,
  type TripRequest,
  toneOf,
  withPlotPeople,
} from "./roll.ts";
import { namesIn, type Trip } from "./trip.ts";

/** The parts of a trip, other than single people, that can be rolled again. They are rolled in this order. */
export const TRIP_PARTS = ["route", "plot", "keepers", "crew", "opposition", "legs"] as const;

export interface TripChanges extends Pick<TripRequest, "route" | "plot" | "unlike"> {
  /** People by their numbers, and parts by their names. */
  readonly reroll?: readonly (number | string)[];
  /** The numbers of people whom a new plot leaves as they are, outside its cast. */
  readonly keep?: readonly number[];
  /** How many more passengers to deal. */
  readonly add?: number;
  /** The trip's own unless set. */
  readonly seed?: number | string;
}

type Change = (catalog: Catalog, trip: Trip, changes: TripChanges, random: Random) => Trip;

function seatsOf({ passengers, crew }: Trip): Seat[] {
  const posts = Object.values(CREW);
  return [
    ...passengers.map(({ number }) => ({ number })),
    ...crew.map(({ number }, index) => ({ number, post: posts[index] ?? CREW.guard })),
  ];
}

function withPeople(
  catalog: Catalog,
  trip: Trip,
  seats: readonly Seat[],
  { unlike }: TripChanges,
  random: Random,
): Trip {
  return valueOrThrow(
    dealAboard(catalog, trip, seats, { unlike: unlike?.people, taken: namesIn(trip), tone: toneOf(trip) }, random),
  );
}

function withRoute(catalog: Catalog, trip: Trip, route: Route, random: Random): Trip {
  return { ...trip, route: withKeepers(catalog, { ...trip, route, tone: toneOf(trip) }, namesIn(trip), random) };
}

const newLegs: Change = (catalog, trip, _, random) => ({
  ...trip,
  legs: rollLegs(catalog, { ...trip, tone: toneOf(trip) }, trip.legs, random),
});

/** The same people and plot on another road. */
const newRoute: Change = (catalog, trip, changes, random) => {
  const { year, plot } = trip;
  const needs = changes.reroll?.includes("plot") ? { terrains: [], "real-routes": true } : plot;
  const { terrains } = needs;
  const used = [trip.route.name, ...(changes.unlike?.routes ?? [])];
  const line = valueOrThrow(
    changes.route
      ? chooseRoute(catalog, { ...changes.route, year }, random)
      : routeFor(catalog, year, needs, used, random),
  );
  if (terrains.length > 0 && !terrains.some((one) => one === line.fields.terrain)) {
    valueOrThrow(
      refuse(
        null,
        `the plot "${plot.title}" needs ${listed(terrains)}`,
        "choose another route, or reroll the plot too",
      ),
    );
  }
  const route = valueOrThrow(
    routeFrom(catalog, line, { year, forPlot: true, avoid: trip.plot.avoid }, random.fork("route")),
  );
  const [was, now] = [trip.route, route].map(({ stops }) => stops.at(-1)?.name ?? "");
  const rebooked = (people: Trip["crew"]): Trip["crew"] =>
    people.map((person) => ({
      ...person,
      destination: now ?? null,
      secret: person.secret?.replaceAll(was ?? "", () => now ?? "") ?? null,
    }));
  const moved = {
    ...withRoute(catalog, trip, route, random),
    passengers: rebooked(trip.passengers),
    crew: rebooked(trip.crew),
  };
  return newLegs(catalog, moved, changes, random.fork("legs"));
};

/** A new plot takes the seats of the old one's cast first, so that the bystanders stay. */
const newPlot: Change = (catalog, trip, { plot: asked, unlike, keep = [] }, random) => {
  const { year, tone, crew } = trip;
  const passengers = trip.passengers.filter(({ number }) => !keep.includes(number));
  const keptPosts = Object.keys(CREW).filter((_, index) => keep.includes(crew[index]?.number ?? 0));
  const needingKept = catalog.builtIn.all("plots").filter(({ fields }) => keptPosts.some((id) => id in fields.cast));
  const avoided = [trip.plot.id, ...(unlike?.plots ?? []), ...needingKept.map((one) => catalog.builtIn.idOf(one))];
  const used = { people: [], routes: [], plots: avoided };
  const request = {
    year,
    tone,
    count: passengers.length,
    terrain: trip.route.terrain,
    isReal: trip.route.source !== null,
    plot: asked,
    unlike: used,
  };
  const chosen = choosePlot(catalog, request, random);
  if (!chosen.ok && keep.length > 0 && choosePlot(catalog, { ...request, count: trip.passengers.length }, random).ok)
    valueOrThrow(refuse(null, "too few passengers are free to be in a new plot", "unlock some, or add passengers"));
  const entry = valueOrThrow(chosen);
  const wasCast = (number: number): boolean => roleOf(trip.plot, number) !== undefined;
  const numbers = random
    .shuffled(passengers.map(({ number }) => number))
    .toSorted((a, b) => Number(wasCast(b)) - Number(wasCast(a)));
  const plot = plotFrom(
    catalog,
    entry,
    year,
    numbers,
    crew.map(({ number }) => number),
    random.fork("dice"),
  );
  const date = monthsIn(entry.fields.months).includes(trip.month) ? {} : rollDate(entry, random);
  const seats = seatsOf(trip).filter(({ number }) => wasCast(number) || roleOf(plot, number));
  const needed = [...trip.passengers, ...crew].find(
    ({ number }) => keep.includes(number) && seats.some((seat) => seat.number === number),
  );
  if (needed) valueOrThrow(refuse(null, `${needed.name} would change with the plot`, `unlock ${needed.name} first`));
  return withPlotPeople(catalog, { ...trip, ...date, plot }, seats, unlike, random);
};

const CHANGES: Readonly<Record<(typeof TRIP_PARTS)[number], Change>> = {
  route: newRoute,
  plot: newPlot,
  keepers: (catalog, trip, _, random) => {
    const stops = trip.route.stops.map((stop) => ({ ...stop, ...NO_KEEPER }));
    return withRoute(catalog, trip, { ...trip.route, stops }, random);
  },
  crew: (catalog, trip, changes, random) =>
    withPeople(
      catalog,
      trip,
      seatsOf(trip).filter(({ post }) => post),
      changes,
      random,
    ),
  opposition: (catalog, trip, _, random) => ({
    ...trip,
    opposition: valueOrThrow(rollOpposition(catalog, trip, namesIn(trip), random)),
  }),
  legs: newLegs,
};

/** The trip with some people or parts rolled again, or with more passengers. Someone in a role is replaced by another who suits it. */
export function changeTrip({ catalog }: Pick<Project, "catalog">, trip: Trip, given: TripChanges): Result<Trip> {
  const reroll = (given.reroll ?? []).map((one) => (typeof one === "string" ? slug(one) : one));
  const { add = 0, seed = trip.seed } = given;
  const changes = { ...given, reroll };
  const seats = seatsOf(trip);
  const last = Math.max(...seats.map(({ number }) => number));
  const unknown = reroll.find(
    (one) => !TRIP_PARTS.some((part) => part === one) && !seats.some(({ number }) => number === one),
  );
  if (typeof unknown === "number")
    return refuse(null, `nobody aboard is number ${unknown}`, `the numbers run up to ${last}`);
  if (unknown !== undefined) {
    return refuse(
      null,
      `a trip has no "${unknown}" to roll`,
      didYouMean(unknown, TRIP_PARTS, `write a person's number, or ${listed(TRIP_PARTS)}`),
    );
  }
  // The stream depends on the trip as it is now, so that the same command gives something new each time.
  const random = seeded(String(seed)).fork("trip", "instead of", JSON.stringify(trip));
  const changed = (): Trip => {
    const added = Array.from({ length: add }, (_, index) => ({ number: last + 1 + index }));
    let now = add > 0 ? withPeople(catalog, trip, added, changes, random.fork("add")) : trip;
    for (const part of TRIP_PARTS.filter((one) => reroll.includes(one)))
      now = CHANGES[part](catalog, now, changes, random.fork(part));
    const people = seats.filter(({ number }) => reroll.includes(number));
    return people.length > 0 ? withPeople(catalog, now, people, changes, random.fork("people")) : now;
  };
  return (add === 0 ? null : refuseCount(trip.passengers.length + add)) ?? catchRollError(changed);
}

/** The trip without a passenger who has no part in its plot. Ties to them are dropped, and their scenes go to another. */
export function removeTripPassenger(trip: Trip, number: number): Result<Trip> {
  const gone = trip.passengers.find((one) => one.number === number);
  const left = trip.passengers.filter((one) => one !== gone);
  if (!gone) return refuse(null, `no passenger is number ${number}`, "the driver and the guard cannot be taken off");
  if (roleOf(trip.plot, number))
    return refuse(null, `the plot cannot do without ${gone.name}`, "reroll this person, and another takes the part");
  const heir = left.findLast((one) => !roleOf(trip.plot, one.number)) ?? left.at(-1);
  if (!heir) return refuse(null, "a coach needs a passenger", "add another first");
  const untied = (people: Trip["crew"]): Trip["crew"] =>
    people.map((one) => (one["tied-to"] === number ? { ...one, tie: null, "tied-to": null } : one));
  const legs = trip.legs.map((leg) => (leg.passenger === number ? { ...leg, passenger: heir.number } : leg));
  return succeed({ ...trip, passengers: untied(left), crew: untied(trip.crew), legs });
}
