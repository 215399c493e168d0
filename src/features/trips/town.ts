// A trip that ends in a town, and a town at the end of a trip. Either may come first, and they share their people.
import type { Random } from "../../base/dice/random.ts";
import { andThen, mapValue, type Result, refuse, succeed } from "../../base/problem.ts";
import { withRenamed } from "../../base/words.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { slug } from "../../content/slug.ts";
import { Facts, plainValue } from "../../content/tables/facts.ts";
import { uncapitalised } from "../../content/tables/wording.ts";
import { inRange } from "../../content/values/range.ts";
import type { Job } from "../../print/recipe/job.ts";
import type { Passenger } from "../passengers/deck.ts";
import { tableRoller } from "../routes/roll.ts";
import type { Route, RouteFields, Stop } from "../routes/route.ts";
import { rollTown, type TownRequest } from "../towns/roll.ts";
import { findNamed, readTown, type Town } from "../towns/town.ts";
import { type ResidentView, type TownView, viewTown } from "../towns/view.ts";
import { roleOf } from "./people.ts";
import type { Trip } from "./trip.ts";
import { aboardOf } from "./view.ts";
import { createFiller } from "./words.ts";

/** A saved town that a new trip is to end in. */
export interface EndTown {
  readonly town: Town;
  readonly view: TownView;
  /** What is true of it, as a stop's tags. */
  readonly tags: readonly string[];
  /** Whoever meets the coach. */
  readonly host: ResidentView | undefined;
}

const SMALL = "small";
/** So many of the town's people ride home in the coach, if it has the seats. */
const RIDING_HOME = 2;

export function readEndTown(job: Job, file: string): Result<EndTown> {
  const { catalog, files } = job.project;
  const read = andThen(files.text(file, job.at("with", "to")), (text) => readTown(text, file));
  return andThen(read, ({ value: town, locate }) =>
    mapValue(viewTown(catalog, town, town.game, locate), ({ view, survey }) => {
      const keepers = survey.buildings.flatMap(({ key, trade }) => {
        const person = view.people.find((one) => one.key === key);
        return person ? [{ person, isStage: trade.tags.includes("stage") }] : [];
      });
      const host = (keepers.find(({ isStage }) => isStage) ?? keepers[0])?.person;
      return { town, view, host, tags: [...survey.kind.tags, ...(town.size === "station" ? [SMALL] : [])] };
    }),
  );
}

/** Whether a route can be made to end in the town: it does already, or its stops are rolled and its country suits. */
export function canEndIn({ view, tags }: EndTown, { fields }: Entry<RouteFields>): boolean {
  if (fields.stops !== null) return slug(fields.stops.at(-1)?.name ?? "") === slug(view.name);
  const country = tags.find((tag) => tag === "desert" || tag === "mountains");
  return country === undefined || fields.terrain === country;
}

/** The route with the town as its last stop, kept by one of the town's own people. */
export function routeTo({ view, tags, host }: EndTown, route: Route, entry: Entry<RouteFields>): Result<Route> {
  const last = route.stops.at(-1) as Stop;
  if (entry.fields.stops !== null && slug(last.name) !== slug(view.name))
    return refuse(
      null,
      `${route.name} ends in ${last.name}, not in ${view.name}`,
      `leave out the route, or call the town ${last.name}`,
    );
  const wants = host?.more.find(({ label }) => slug(label) === "wants")?.text;
  const stop: Stop = {
    ...{ ...last, name: view.name, tags: [...tags], about: entry.fields.stops && last.about },
    ...(host && {
      keeper: host.name,
      sex: host.sex,
      origin: host.origin,
      look: null,
      wants: wants ? uncapitalised(wants) : null,
    }),
  };
  const others = route.stops
    .slice(0, -1)
    .map((one) => (slug(one.name) === slug(view.name) ? { ...one, name: last.name } : one));
  return succeed({ ...route, name: withRenamed(route.name, last.name, view.name), stops: [...others, stop] });
}

/** The trip with some of the town's keepers in the seats that the plot leaves free. They keep their faces and secrets. */
export function withTownsfolk(catalog: Catalog, trip: Trip, { town, view, host }: EndTown, random: Random): Trip {
  const free = trip.passengers.filter(({ number }) => !roleOf(trip.plot, number)).slice(0, RIDING_HOME);
  const riders = random.shuffled(view.people.filter((person) => person !== host && person.place !== null));
  const taken = free.slice(0, riders.length).map(({ number }) => number);
  const passengers = trip.passengers.map((seat): Passenger => {
    const untied = taken.includes(seat["tied-to"] ?? 0) ? { ...seat, tie: null, "tied-to": null } : seat;
    const rider = riders[taken.indexOf(seat.number)];
    const saved = rider && findNamed(town.people, rider.name);
    if (!rider || !saved) return untied;
    const facts = new Facts(trip.year);
    facts.values.set("sex", plainValue(rider.sex));
    const roll = tableRoller(catalog, facts, random.fork(seat.number));
    const { id: _, ...person } = saved;
    return {
      ...{ ...person, number: seat.number, home: view.name, destination: view.name, tie: null, "tied-to": null },
      ...{ reason: roll("homecomings").text, luggage: roll("homecoming-luggage").text, secret: rider.secret },
      more: {
        keeps: `${rider.place} (${rider.key} on the map of ${view.name}).`,
        ...Object.fromEntries(rider.more.map(({ label, text }) => [slug(label), text])),
      },
      stats: trip.game === town.game ? person.stats : null,
    };
  });
  return { ...trip, passengers };
}

/** A new town at a trip's last stop. The stop's keeper meets the coach, and everyone aboard is in town. */
export function townAtEndOf(
  { catalog }: Project,
  trip: Trip,
  asked: Partial<Pick<TownRequest, "kind" | "size" | "seed">> = {},
): Result<Town> {
  const [before, stop] = trip.route.stops.slice(-2) as [Stop, Stop];
  const suited = catalog.builtIn.all("town-kinds").filter(({ fields }) => inRange(fields.years, trip.year));
  // A kind's first tag is the one that says most about it, such as "mining".
  const kind =
    suited.find(({ id }) => stop.tags.includes(id)) ?? suited.find(({ tags }) => stop.tags.includes(tags[0] ?? ""));
  const aboard = aboardOf(trip, createFiller(catalog, trip)).passengers;
  return rollTown(catalog, {
    ...{ game: trip.game, year: trip.year, seed: asked.seed ?? trip.seed, name: stop.name, roads: [before.name] },
    kind: asked.kind ?? kind?.id,
    avoid: ["fort", "dying"],
    size: asked.size ?? (stop.tags.includes(SMALL) ? "station" : "town"),
    host:
      stop.keeper === null
        ? undefined
        : { name: stop.keeper, sex: stop.sex ?? undefined, origin: stop.origin ?? undefined },
    visitors: aboard,
  });
}
