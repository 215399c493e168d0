// What the templates of a trip get, beyond what `--json` gives.

import { mapTexts } from "../../content/yaml/map-texts.ts";
import { gameOf } from "../../games/registry.ts";
import type { GangView } from "../gangs/view.ts";
import type { PassengerCard, PassengerView } from "../passengers/view.ts";
import { type RouteMap, routeMap } from "../routes/map.ts";
import { type Call, isEarly, timetableOf } from "../routes/timetable.ts";
import { type Diagram, diagramOf } from "./diagram.ts";
import { LEADER } from "./plot.ts";
import { castAboard, lastStopOf, namedPeople, stopAt, type Trip } from "./trip.ts";
import type { PlotView, TripView } from "./view.ts";
import { initialsOf } from "./words.ts";

type Face = PassengerView["portrait"] | null;

interface DiagramPerson {
  readonly name: string;
  readonly as: string;
  readonly initials: string;
  readonly aboard: boolean;
  readonly portrait: Face;
}

export type TripPages = Omit<TripView, "route"> & {
  readonly "game-name": string;
  readonly route: TripView["route"] & { readonly map: RouteMap };
  /** Each stop with all that the plot puts there. */
  readonly road: readonly (TripView["route"]["stops"][number] &
    Pick<PlotView, "clues" | "props"> & {
      /** The names of those who get off here, short of the end of the line. */
      readonly leaving: readonly string[];
      /** The coach is in long before dark, and the night's scenes wait for it. */
      readonly early: boolean;
      readonly scenes: readonly (PlotView["scenes"][number] & { readonly "stop-after-title": boolean })[];
    })[];
  /** About how many characters the road has, so that a page can choose a size of type that fills it. */
  readonly "road-length": number;
  readonly papers: readonly (PlotView["props"][number] & { readonly portrait: Face })[];
  /** Those aboard who have no part in the plot. */
  readonly bystanders: readonly PassengerView[];
  readonly roster: readonly PassengerCard[];
  readonly enemies: GangView;
  readonly diagram: Diagram<DiagramPerson>;
};

/** A stop's heading and its keeper's name take as much room as this many characters. */
const STOP_HEADING = 90;

function lengthOf(texts: unknown): number {
  let length = 0;
  mapTexts(texts, (text) => {
    length += text.length;
    return text;
  });
  return length;
}

export function pagesOf(trip: Trip, view: TripView): TripPages {
  const { plot, route } = view;
  const aboard = [...view.passengers, ...view.crew];
  const [actors, people] = [castAboard(trip), namedPeople(trip)];
  const faceOf = (role: string | null): Face =>
    (role === LEADER ? view.opposition[0] : aboard.find(({ number }) => number === actors.get(role ?? "")?.number))
      ?.portrait ?? null;
  const roles = [...plot.cast, ...plot.others];
  const ids = [
    ...new Set([...roles.map(({ role }) => role), ...roles.flatMap(({ ties }) => ties.map(({ role }) => role))]),
  ];
  const shown = ids.map((id): DiagramPerson => {
    const name = people.get(id)?.name ?? id;
    const as = roles.find(({ role }) => role === id)?.as ?? `The ${id}`;
    return { name, as, initials: initialsOf(name).replace(/\s/g, ""), aboard: actors.has(id), portrait: faceOf(id) };
  });
  const lines = roles.flatMap(({ role, ties }) =>
    ties.flatMap((tie) =>
      tie.role === role ? [] : [{ from: ids.indexOf(role), to: ids.indexOf(tie.role), text: tie.text }],
    ),
  );
  const at = <T extends { stop: string }>(name: string, parts: readonly T[]): T[] =>
    parts.filter(({ stop }) => stop === name);
  const crossing = trip.plot["river-at"] && stopAt(trip.route, trip.plot["river-at"]);
  const stops = trip.route.stops.map((stop) => (stop === crossing ? { ...stop, tags: [...stop.tags, "river"] } : stop));
  const calls = timetableOf(trip.route);
  const road = route.stops.map((stop, index) => ({
    ...stop,
    early: isEarly(calls[index] as Call),
    leaving: view.passengers
      .filter((person) => index < stops.length - 1 && lastStopOf(trip.route, person) === index)
      .map(({ name }) => name),
    scenes: at(stop.name, plot.scenes).map((scene) => ({
      ...scene,
      "stop-after-title": !/[.?!]$/.test(scene.title),
    })),
    clues: at(stop.name, plot.clues),
    props: at(stop.name, plot.props),
  }));
  return {
    ...view,
    "game-name": gameOf(view.game).name,
    route: { ...route, map: routeMap({ ...trip.route, stops }) },
    road,
    "road-length":
      lengthOf([
        plot.opening,
        plot.scenes,
        plot.clues,
        plot.props.map(({ note }) => note),
        route.stops.map(({ wants, look }) => [wants, look]),
      ]) +
      STOP_HEADING * road.length,
    papers: plot.props.map((prop) => ({ ...prop, portrait: faceOf(prop.of) })),
    roster: aboard.map((person) => ({
      ...person,
      poker: null,
      "tied-from": aboard.filter((other) => other["tied-to"] === person.number),
    })),
    enemies: { ...view.gang, members: view.opposition },
    bystanders: aboard.filter(({ number }) => !plot.cast.some((role) => role.number === number)),
    diagram: diagramOf(shown, lines),
  };
}
