// A trip with every name filled in and every number worked out.
import { andThen, error, mapValue, type Problem, type Result, settle, warning } from "../../base/problem.ts";
import { lettersOf } from "../../base/words.ts";
import type { Catalog, Path } from "../../content/catalog.ts";
import { mapTexts } from "../../content/yaml/map-texts.ts";
import { type GangView, type MemberView, viewGang } from "../gangs/view.ts";
import type { Deck, LocateInDeck, Passenger } from "../passengers/deck.ts";
import { type PassengerView, viewDeck } from "../passengers/view.ts";
import type { Stop } from "../routes/route.ts";
import { PLACES, type StopPlace } from "../routes/timetable.ts";
import { type RouteView, type StopView, viewRoute } from "../routes/view.ts";
import { checkBraces, checkStory, rolesIn } from "./check-plot.ts";
import { oppositionOf } from "./opposition.ts";
import { KEEPERS, LEADER, type Plot } from "./plot.ts";
import { castAboard, deckOf, freeLegs, namedPeople, stopAt, type Trip } from "./trip.ts";
import { createFiller, dateOf, type FillText } from "./words.ts";

/** A part of a plot with the name of its stop in place of `at`. */
type AtStop<T> = Omit<T, "at"> & { readonly stop: string };

export interface RoleView {
  readonly role: string;
  readonly name: string;
  readonly as: string;
  readonly secret: string | null;
  readonly ties: readonly { readonly role: string; readonly name: string; readonly text: string }[];
}

export interface PlotView extends Pick<Plot, "id" | "title" | "truth" | "opening" | "endings"> {
  readonly cast: readonly (RoleView & Pick<Passenger, "number" | "profession">)[];
  /** Those who are not aboard, with the leader of the opposition last. */
  readonly others: readonly RoleView[];
  /** Every scene in the order of the road, those of the free legs included. */
  readonly scenes: readonly AtStop<Plot["scenes"][number]>[];
  readonly clues: readonly AtStop<Plot["clues"][number]>[];
  readonly props: readonly (AtStop<Plot["props"][number]> & { readonly letter: string })[];
  readonly opposition: AtStop<Omit<Plot["opposition"], "leader">> & { readonly leader: string };
}

export interface TripView extends Pick<Trip, "game" | "year" | "seed" | "tone"> {
  readonly date: string;
  readonly route: Omit<RouteView, "stops"> & { readonly stops: readonly (StopView & Pick<Stop, "look" | "wants">)[] };
  readonly crew: readonly PassengerView[];
  readonly passengers: readonly PassengerView[];
  readonly opposition: readonly MemberView[];
  /** What is said of the opposition as a whole. */
  readonly gang: Omit<GangView, "members">;
  readonly plot: PlotView;
}

export const FROM_ROLE = ["look", "manner", "reason", "luggage", "secret", "hold-up"] as const;

/** What an edit of a saved trip can leave wrong. */
function checkTrip(trip: Trip, locate: LocateInDeck): Problem[] {
  const { plot, route, legs } = trip;
  const [actors, people] = [castAboard(trip), namedPeople(trip)];
  const problems = checkStory(plot, (path) => locate(["plot", ...path]));
  if (route.stops.length < PLACES.length) {
    const message = `a trip needs at least ${PLACES.length} stops, not ${route.stops.length}`;
    return [error(locate(["route", "stops"]), message, "add some stations")];
  }
  for (const id of rolesIn(plot)) {
    if (Object.hasOwn(plot.cast, id) && !actors.has(id)) {
      const hint = "write the number of a passenger or one of the crew under played-by";
      problems.push(error(locate(["plot", "cast", id, "played-by"]), `nobody aboard plays "${id}"`, hint));
    } else if (!people.has(id)) {
      const stop = route.stops.indexOf(stopAt(route, KEEPERS[id] ?? "end") as never);
      const path = Object.hasOwn(KEEPERS, id) ? ["route", "stops", stop] : ["plot", "others", id];
      problems.push(
        error(locate(path), `the plot's "${id}" has no name`, "give this person a name, or this stop a keeper"),
      );
    }
  }
  const numbers = [...trip.passengers, ...trip.crew].map(({ number }) => number);
  for (const [index, { text, passenger }] of legs.entries()) {
    const named = [...rolesIn(plot), "from", "to", ...(passenger === null ? [] : ["passenger"])];
    problems.push(...checkBraces(text, named, false, locate(["legs", index, "text"])));
    if (passenger !== null && !numbers.includes(passenger)) {
      problems.push(
        error(locate(["legs", index, "passenger"]), `nobody aboard is number ${passenger}`, "write another number"),
      );
    }
  }
  const free = freeLegs(trip).length;
  if (legs.length > free) {
    problems.push(
      warning(
        locate(["legs", free]),
        "the route has no leg left for this scene, so it is not printed",
        "add a stop, or take the scene out",
      ),
    );
  }
  return problems;
}

/** Everyone aboard as a deck, with the words of their roles wherever they have none of their own. */
export function aboardOf(trip: Trip, fill: FillText): Deck {
  const roles = new Map([...castAboard(trip)].map(([id, person]) => [person, trip.plot.cast[id]]));
  const deck = deckOf(trip);
  const inRole = (person: Passenger): Passenger => {
    const texts = FROM_ROLE.map((key) => {
      const text = person[key] ?? roles.get(person)?.[key] ?? null;
      return [key, text && fill(text, { self: person, introduces: true })];
    });
    return { ...person, ...Object.fromEntries(texts) };
  };
  return { ...deck, passengers: deck.passengers.map(inRole) };
}

/** Where a value of `aboardOf`'s deck was written in the trip. */
export function locateAboard<P>(trip: Trip, locate: (path: Path) => P): (path: Path) => P {
  return ([, position = 0, ...rest]) => {
    const inCrew = Number(position) - trip.passengers.length;
    const person = trip.passengers[Number(position)] ?? trip.crew[inCrew];
    const [role] = [...castAboard(trip)].find(([id, one]) => one === person && trip.plot.cast[id]) ?? [];
    const isRoles = FROM_ROLE.some((key) => key === rest[0] && person?.[key] === null);
    if (role && isRoles) return locate(["plot", "cast", role, ...rest]);
    return locate(inCrew < 0 ? ["passengers", position, ...rest] : ["crew", inCrew, ...rest]);
  };
}

function scenesOf(trip: Trip, fill: FillText): PlotView["scenes"] {
  const { route, plot, legs } = trip;
  const free = freeLegs(trip);
  return route.stops.flatMap((stop, index) => {
    const own = plot.scenes.filter(({ at }) => stopAt(route, at) === stop);
    const leg = legs[free.indexOf(index)];
    if (!leg) return own.map(({ at: _, ...scene }) => ({ stop: stop.name, ...mapTexts(scene, (text) => fill(text)) }));
    const passenger = deckOf(trip).passengers.find(({ number }) => number === leg.passenger);
    const also = { passenger, from: route.stops[index - 1]?.name, to: stop.name };
    return [{ stop: stop.name, title: leg.title, "read-aloud": null, text: fill(leg.text, { also }), unless: null }];
  });
}

function viewPlot(trip: Trip, fill: FillText): PlotView {
  const { plot, route } = trip;
  const gang = oppositionOf(trip, fill);
  const [actors, people] = [castAboard(trip), namedPeople(trip)];
  const nameOf = (id: string): string => people.get(id)?.name ?? id;
  const stopName = (place: StopPlace): string => stopAt(route, place)?.name ?? "";
  const filled = <T>(part: T): T => mapTexts(part, (text) => fill(text));
  const placed = <T extends { at: StopPlace }>({ at, ...part }: T): AtStop<T> => ({
    stop: stopName(at),
    ...filled(part),
  });
  const roleView = (
    role: string,
    person: Pick<Plot["others"][string], "as" | "ties"> | null,
    secret: string | null,
  ): RoleView => ({
    role,
    name: nameOf(role),
    as: person?.as ?? `The ${role.replaceAll("-", " ")}`,
    secret: secret && fill(secret, { self: people.get(role) }),
    ties: Object.entries(person?.ties ?? {}).map(([other, text]) => ({ role: other, name: nameOf(other), text })),
  });
  const inOrder = <T extends { at: StopPlace }>(parts: readonly T[]): T[] =>
    parts.toSorted((a, b) => PLACES.indexOf(a.at) - PLACES.indexOf(b.at));
  return {
    id: plot.id,
    title: fill(plot.title),
    truth: fill(plot.truth, { introduces: true }),
    opening: fill(plot.opening, { introduces: true }),
    cast: Object.entries(plot.cast).map(([id, role]) => {
      const { number, profession, secret } = actors.get(id) as Passenger;
      return { ...roleView(id, role, secret ?? role.secret), number, profession };
    }),
    others: [
      ...Object.entries(plot.others).map(([id, other]) => roleView(id, other, other.secret)),
      roleView(LEADER, plot.opposition.leader, null),
    ],
    scenes: scenesOf(trip, fill),
    clues: inOrder(plot.clues).map(placed),
    props: inOrder(plot.props).map((prop, index) => ({
      ...placed({ ...prop, date: prop.date ?? (prop.kind === "telegram" ? "{date}" : null) }),
      letter: lettersOf(index),
    })),
    opposition: {
      ...placed(plot.opposition),
      name: gang.name,
      wants: gang.wants,
      runs: gang.runs,
      count: gang.members.length,
      leader: nameOf(LEADER),
    },
    endings: filled(plot.endings),
  };
}

export function viewTrip(catalog: Catalog, trip: Trip, locate: LocateInDeck = () => null): Result<TripView> {
  const { game, year, seed, tone, plot } = trip;
  const checked = settle(null, checkTrip(trip, locate));
  if (!checked.ok) return checked;
  const fill = createFiller(catalog, trip);
  const aboard = andThen(checked, () => viewDeck(catalog, aboardOf(trip, fill), locateAboard(trip, locate)));
  const route = viewRoute(trip.route, (day) => dateOf(trip, day, { weekday: "short" }));
  const stops = route.stops.map((stop, index) => {
    const [id = ""] = Object.entries(KEEPERS).find(([, place]) => place === stop.place) ?? [];
    return {
      ...stop,
      look: trip.route.stops[index]?.look ?? null,
      wants: plot.others[id]?.secret ? null : (trip.route.stops[index]?.wants ?? null),
    };
  });
  return andThen(aboard, (people) =>
    mapValue(
      viewGang(catalog, oppositionOf(trip, fill), (path) => locate(["opposition", ...path])),
      ({ members, ...gang }) => ({
        ...{ game, year, seed, tone },
        date: dateOf(trip, 0, { weekday: "long", month: "long", day: "numeric", year: "numeric" }),
        route: { ...route, stops },
        crew: people.slice(trip.passengers.length),
        passengers: people.slice(0, trip.passengers.length),
        opposition: members,
        gang,
        plot: viewPlot(trip, fill),
      }),
    ),
  );
}
