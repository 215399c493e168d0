// A trip as it is saved: finished words and rolled numbers, with nothing that points into a table.
import type { Sex } from "../../games/terms.ts";
import type { Gang } from "../gangs/gang.ts";
import { type Deck, PASSENGER_GENERATOR, type Passenger, type Tone } from "../passengers/deck.ts";
import type { Route, Stop } from "../routes/route.ts";
import { type StopPlace, timetableOf } from "../routes/timetable.ts";
import { CREW, KEEPERS, LEADER, type Plot } from "./plot.ts";

/** A scene for a leg that the plot leaves free. */
export interface Leg {
  readonly title: string;
  readonly text: string;
  /** The number of the person whom the text calls {passenger}. */
  readonly passenger: number | null;
}

export interface Trip extends Pick<Deck, "game" | "year" | "seed"> {
  readonly tone: Tone;
  readonly month: number;
  readonly day: number;
  readonly plot: Plot;
  readonly route: Route;
  /** They fill the free legs in order. */
  readonly legs: readonly Leg[];
  readonly passengers: readonly Passenger[];
  /** The driver, then the guard. They are numbered along with the passengers. */
  readonly crew: readonly Passenger[];
  readonly opposition: Gang;
}

/** Someone whom a plot's text can name. */
export interface NamedPerson {
  readonly name: string;
  readonly sex: Sex | null;
  readonly profession?: string | null;
}

/** Nine ride inside a coach, and as many again can hold on to the roof. */
export const MAX_ABOARD = 18;

/** Everyone aboard, as a deck. */
export function deckOf({ game, year, seed, route, passengers, crew }: Omit<Trip, "opposition" | "legs">): Deck {
  const aboard = { passengers: [...passengers, ...crew], crew: crew.map(({ number }) => number) };
  return { game, year, seed, generator: PASSENGER_GENERATOR, route, ...aboard };
}

export function stopAt(route: Route, place: StopPlace): Stop | undefined {
  return timetableOf(route).find((call) => call.place === place)?.stop;
}

/** The position of the stop where someone gets off. Whoever is bound for a place that is not on the route rides to its end. */
export function lastStopOf({ stops }: Route, { destination }: Pick<Passenger, "destination">): number {
  const found = stops.findIndex(({ name }) => name === destination);
  return found > 0 ? found : stops.length - 1;
}

/** The positions of the stops that end a leg on which the plot has no scene. */
export function freeLegs({ route, plot }: Pick<Trip, "route" | "plot">): number[] {
  return timetableOf(route).flatMap(({ place }, index) =>
    index > 0 && !plot.scenes.some(({ at }) => at === place) ? [index] : [],
  );
}

/** Those aboard who have a name in the plot's text, by that name. */
export function castAboard({
  plot,
  passengers,
  crew,
}: Pick<Trip, "plot" | "passengers" | "crew">): Map<string, Passenger> {
  const aboard = [...passengers, ...crew];
  const usual = Object.keys(CREW).map((id, index) => [id, crew[index]] as const);
  const cast = Object.entries(plot.cast).map(
    ([id, role]) => [id, aboard.find(({ number }) => number === role["played-by"])] as const,
  );
  return new Map([...usual, ...cast].flatMap(([id, person]) => (person ? [[id, person]] : [])));
}

/** Every name that the trip has so far. */
export function namesIn(trip: Omit<Trip, "opposition" | "legs"> & Partial<Trip>): string[] {
  const people = [
    ...trip.passengers,
    ...trip.crew,
    ...Object.values(trip.plot.others),
    ...(trip.opposition?.members ?? []),
  ];
  return [...people.map(({ name }) => name), ...trip.route.stops.map(({ keeper }) => keeper)].filter(
    (name) => name !== null,
  );
}

/** Everyone whom the plot's text can name, by that name. */
export function namedPeople(trip: Trip): Map<string, NamedPerson> {
  const people = new Map<string, NamedPerson>(castAboard(trip));
  for (const [id, { name, sex }] of Object.entries(trip.plot.others)) if (name) people.set(id, { name, sex });
  for (const [id, place] of Object.entries(KEEPERS)) {
    const stop = stopAt(trip.route, place);
    if (stop?.keeper) people.set(id, { name: stop.keeper, sex: stop.sex });
  }
  const [leader] = trip.opposition.members;
  if (leader) people.set(LEADER, leader);
  return people;
}
