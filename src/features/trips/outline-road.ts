// A trip's route and the scenes along it, as the workbench shows and changes them.
import type { Result } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import { capitalised, withRenamed } from "../../base/words.ts";
import { recordAnswers } from "../../games/choices.ts";
import { wordAnswers } from "../../games/details.ts";
import { SEXES } from "../../games/terms.ts";
import { UNWRITTEN } from "../outlines/lines.ts";
import { type Action, type Block, type Part, reroll } from "../outlines/outline.ts";
import { HEADINGS, TERRAINS } from "../routes/route.ts";
import type { TripLines } from "./outline-lines.ts";
import { freeLegs, type Trip } from "./trip.ts";
import { editTrip, tripForm } from "./trip-file.ts";

/** Those who were bound for a stop follow it to its new name. */
function withStopName(trip: Trip, index: number, name: string): Result<Trip> {
  const old = trip.route.stops[index]?.name ?? "";
  const rebooked = (people: Trip["crew"]): Trip["crew"] =>
    people.map((one) => (one.destination === old ? { ...one, destination: name } : one));
  const isEnd = index === 0 || index === trip.route.stops.length - 1;
  const route = isEnd ? { ...trip.route, name: withRenamed(trip.route.name, old, name) } : trip.route;
  const moved = { ...trip, route, passengers: rebooked(trip.passengers), crew: rebooked(trip.crew) };
  return editTrip(moved, ["route", "stops", index, "name"], name);
}

function stopBlocks({ trip, view, plain, action }: TripLines): Block<Trip>[] {
  const { stops } = trip.route;
  return stops.map((stop, index) => {
    const [path, next] = [["route", "stops", index], stops[index + 1]];
    const fresh = { name: `Station ${stops.length + 1}`, mile: (stop.mile + (next?.mile ?? 0)) / 2, tags: ["small"] };
    const longer = [...(tripForm(trip).route as { stops: unknown[] }).stops].toSpliced(index + 1, 0, fresh);
    const add = { ...action(`Add a stop after ${stop.name}`, ["route", "stops"], longer), key: `add stop ${index}` };
    const isPlots = stop.wants !== null && view.route.stops[index]?.wants === null;
    return {
      title: `${index + 1}. ${stop.name}`,
      lines: [
        { ...plain("Stop", [...path, "name"]), set: (typed) => withStopName(trip, index, typed) },
        plain("Mile", [...path, "mile"]),
        plain("Time", [...path, "time"], { note: stop.time === null ? "Worked out unless you give one." : undefined }),
        plain("Remarks", [...path, "about"]),
        plain("Keeper", [...path, "keeper"]),
        plain("Sex", [...path, "sex"], { answers: wordAnswers(SEXES, "Not said") }),
        ...(isPlots ? [] : [plain("Wants", [...path, "wants"], { isSecret: true })]),
      ],
      actions: [...(next ? [add] : []), ...(next && index > 0 ? [action(`Remove ${stop.name}`, path, null)] : [])],
    };
  });
}

function legBlocks({ trip, line, plain, wording, action }: TripLines): Block<Trip>[] {
  const [free, aboard, { stops }] = [freeLegs(trip), [...trip.passengers, ...trip.crew], trip.route];
  const blocks = trip.legs.map((leg, index): Block<Trip> => {
    const [from, to] = [-1, 0].map((back) => stops[(free[index] ?? -1) + back]?.name);
    const passenger = aboard.find(({ number }) => number === leg.passenger);
    const answers = aboard.map(({ number, name }) => ({ id: String(number), name }));
    return {
      title: to ? `${from} to ${to}` : "Not printed, since no stretch of road is left for it",
      lines: [
        plain("Title", ["legs", index, "title"]),
        line("What happens", ["legs", index, "text"], { wording: wording({ also: { passenger, from, to } }, false) }),
        ...(passenger ? [plain("To whom", ["legs", index, "passenger"], { answers })] : []),
      ],
      actions: [action(`Remove “${leg.title}”`, ["legs", index], null)],
    };
  });
  const add = action("Add a scene", ["legs", trip.legs.length], { title: "A new scene", text: UNWRITTEN });
  return [...blocks, ...(trip.legs.length < free.length ? [{ title: null, lines: [], actions: [add] }] : [])];
}

export function roadParts(lines: TripLines, rollRoute: Action<Trip>["run"]): Part<Trip>[] {
  const { project, trip, plain, change } = lines;
  const { route, legs } = trip;
  const routes = [{ id: "", name: "Any that suits" }, ...recordAnswers(project.catalog.builtIn, "routes", trip.year)];
  const own = [
    plain("Route", ["route", "name"]),
    plain("Company", ["route", "company"]),
    plain("Country", ["route", "terrain"], { answers: wordAnswers(TERRAINS) }),
    plain("Heading", ["route", "heading"], { answers: HEADINGS.map((id) => ({ id, name: capitalised(id) })) }),
    plain("Cents a mile", ["route", "cents-a-mile"]),
    plain("Miles an hour", ["route", "mph"]),
  ];
  return [
    {
      ...{ id: "route", group: "The road", name: route.name },
      detail: `${counted(route.stops.length, "stop")} and their keepers`,
      actions: [
        reroll("Reroll the route", rollRoute, { label: "New route", answers: routes }),
        reroll("Reroll the keepers", ({ seed }) => change({ reroll: ["keepers"], seed })),
      ],
      blocks: [{ title: null, lines: own }, ...stopBlocks(lines)],
    },
    {
      ...{ id: "legs", group: "The road", name: "On the way", detail: counted(legs.length, "scene") },
      about: "Scenes for the stretches of road that the plot leaves free.",
      actions: [reroll("Reroll these scenes", ({ seed }) => change({ reroll: ["legs"], seed }))],
      blocks: legBlocks(lines),
    },
  ];
}
