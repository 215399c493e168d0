// What the parts of a trip's outline share.
import { seeded } from "../../base/dice/random.ts";
import { andThen, type Result } from "../../base/problem.ts";
import type { Catalog, Path } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { catchRollError } from "../../content/tables/roll-error.ts";
import { surnameOf } from "../../games/characters/names.ts";
import type { ChoiceAnswer } from "../../games/choices.ts";
import { createLineMaker, type LineMaker } from "../outlines/lines.ts";
import type { Wording } from "../outlines/retyped.ts";
import { PLACES } from "../routes/timetable.ts";
import { changeTrip, type TripChanges } from "./change.ts";
import { withKeepers } from "./parts.ts";
import { KEEPERS } from "./plot.ts";
import { toneOf } from "./roll.ts";
import { namedPeople, namesIn, stopAt, type Trip } from "./trip.ts";
import { editTrip, tripForm } from "./trip-file.ts";
import type { TripView } from "./view.ts";
import { createFiller, type FillOptions } from "./words.ts";

/** Words that outlast the plot, as a bystander's do, must not name its roles. */
function createWording(catalog: Catalog, trip: Trip): (options?: FillOptions, isOfPlot?: boolean) => Wording {
  const fill = createFiller(catalog, trip);
  const places = PLACES.map((place): [string, string] => [stopAt(trip.route, place)?.name ?? "", `{${place}}`]);
  const people = [...namedPeople(trip)].flatMap(([id, { name }]): [string, string][] => [
    [surnameOf(catalog, name), `{${id}.surname}`],
    [name, `{${id}.name}`],
  ]);
  return (options, isOfPlot = true) => ({
    fill: (text) => fill(text, options),
    names: new Map([...places, ...(isOfPlot ? people : [])]),
  });
}

export interface TripLines extends LineMaker<Trip> {
  readonly project: Project;
  readonly trip: Trip;
  readonly view: TripView;
  readonly wording: ReturnType<typeof createWording>;
  /** The five stops at which a plot's things can happen. */
  readonly places: readonly ChoiceAnswer[];
  change(changes: TripChanges): Result<Trip>;
}

/** A change to the stops can move the plot to one that had no keeper, such as a new one. That stop is given one. */
function withPlotKeepers(catalog: Catalog, trip: Trip): Trip {
  const { route } = trip;
  const unkept = Object.values(KEEPERS)
    .map((place) => stopAt(route, place))
    .filter((stop) => stop?.keeper === null);
  if (unkept.length === 0) return trip;
  const random = seeded(trip.seed).fork("keepers", JSON.stringify(route));
  const kept = withKeepers(catalog, { ...trip, tone: toneOf(trip) }, namesIn(trip), random).stops;
  const stops = route.stops.map((stop, at) => (unkept.includes(stop) && kept[at]) || stop);
  return { ...trip, route: { ...route, stops } };
}

export function tripLines(project: Project, trip: Trip, view: TripView): TripLines {
  const wording = createWording(project.catalog, trip);
  function write(path: Path, value: unknown): Result<Trip> {
    const edited = editTrip(trip, path, value);
    if (path[0] !== "route" || path.at(-1) === "keeper") return edited;
    return andThen(edited, (now) => catchRollError(() => withPlotKeepers(project.catalog, now)));
  }
  return {
    ...createLineMaker(tripForm(trip), write, wording()),
    ...{ project, trip, view, wording },
    places: PLACES.map((id) => ({ id, name: stopAt(trip.route, id)?.name ?? id })),
    change: (changes) => changeTrip(project, trip, changes),
  };
}
