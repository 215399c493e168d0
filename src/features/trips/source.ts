// What `each: trips` draws: a saved trip or a new one, with groups for the parts of a packet.
import * as z from "zod";
import { andThen, gather, mapValue, type Result, succeed } from "../../base/problem.ts";
import { listOf, text } from "../../content/schema/fields.ts";
import { readYaml } from "../../content/yaml/read.ts";
import { choiceOf } from "../../print/recipe/choices.ts";
import type { Job, Subject } from "../../print/recipe/job.ts";
import { askedFor, type Opened, openSaved, type Savable } from "../../print/saved.ts";
import { gangInGame, gangSubject } from "../gangs/view.ts";
import { namedPlan } from "../maps/layout.ts";
import { planSubject } from "../maps/source.ts";
import { dealingOptionsFor } from "../passengers/dealing-options.ts";
import { withTickets } from "../passengers/journey.ts";
import { deckSubjects } from "../passengers/source.ts";
import { yearFor } from "../routes/roll.ts";
import { oppositionOf } from "./opposition.ts";
import { pagesOf } from "./pages.ts";
import { FREIGHT_LINES } from "./parts.ts";
import { type Asked, rollTrip, type TripRequest, type Used } from "./roll.ts";
import { type EndTown, readEndTown } from "./town.ts";
import type { Trip } from "./trip.ts";
import { readTrip, tripForm } from "./trip-file.ts";
import { aboardOf, locateAboard, viewTrip } from "./view.ts";
import { createFiller, dateOf } from "./words.ts";

const DEFAULT_COUNT = 6;
/** The rest of the last sheet is filled with tickets that have no name, for the players' characters. */
const TICKETS_ON_A_SHEET = 10;

/** Only what tells one trip from another is read, so that any saved file will do. */
const savedNames = z.looseObject({
  plot: z.looseObject({ id: z.string() }).optional().catch(undefined),
  route: z.looseObject({ name: z.string() }).optional().catch(undefined),
});

function usedIn(job: Job, people: Used["people"]): Used {
  const saved = (listOf(text).safeParse(job.recipe.with?.unlike ?? []).data ?? []).flatMap((file) => {
    const read = readYaml(savedNames, job.project.files.source(file) ?? "", file, { noun: "file" });
    return read.ok ? [read.value.value] : [];
  });
  return {
    people,
    plots: saved.flatMap(({ plot }) => plot?.id ?? []),
    routes: saved.flatMap(({ route }) => route?.name ?? []),
  };
}

/** What a job's `with` asks for. */
export function choicesOf(job: Job): Result<Pick<TripRequest, "route" | "plot" | "unlike" | "tone">> {
  const asked = (key: string): Result<Asked | null> =>
    mapValue(choiceOf(job, key, text), (id) => (id === null ? null : { id, at: job.at("with", key) }));
  return andThen(gather([asked("route"), asked("plot")]), ([route, plot]) =>
    mapValue(dealingOptionsFor(job), ({ tone, unlike = [] }) => ({
      route,
      plot,
      tone: tone ?? "mixed",
      unlike: usedIn(job, unlike),
    })),
  );
}

/** The trip in the game that the job asks for. In another game than its own, its stats are left to be rolled. */
export function tripFor(job: Job, { value: trip }: Opened<Trip>): Trip {
  const game = askedFor(job, "game") ?? trip.game;
  if (game === trip.game) return trip;
  const unrolled = (people: Trip["crew"]): Trip["crew"] => people.map((person) => ({ ...person, stats: null }));
  return {
    ...trip,
    game,
    passengers: unrolled(trip.passengers),
    crew: unrolled(trip.crew),
    opposition: gangInGame(trip.opposition, game),
  };
}

function groupsOf(outer: Job, trip: Trip, locate: Opened<Trip>["locate"]): Subject["groups"] {
  const { catalog } = outer.project;
  const job = {
    ...outer,
    game: trip.game,
    recipe: { ...outer.recipe, game: trip.game, from: null, only: null, count: null },
  };
  const fill = createFiller(catalog, trip);
  const [driver, guard] = trip.crew.map(({ name }) => name);
  const date = dateOf(trip, 0, { month: "short", day: "numeric", year: "numeric" });
  // Spare lines are left blank, since freight that the waybill rolled for itself could clash with the plot.
  const lines = Math.max(FREIGHT_LINES, trip.plot.freight.length);
  const freight = Array.from({ length: lines }, (_, index) => fill(trip.plot.freight[index] ?? ""));
  const known = { driver, guard, date, freight };
  const aboard = (): Result<Subject[]> =>
    deckSubjects(job, { deck: aboardOf(trip, fill), locate: locate && locateAboard(trip, locate) }, known);
  const gang = (): Result<Subject> =>
    gangSubject(catalog, oppositionOf(trip, fill), (path) => locate?.(["opposition", ...path]) ?? null);
  const members = (): Result<Subject[]> => andThen(gang(), ({ groups }) => groups?.members?.() ?? succeed([]));
  const plan = (): Result<Subject[]> => {
    const id = trip.plot.opposition.plan;
    if (id === null) return succeed([]);
    const found = catalog.builtIn.find("plans", id, null, locate?.(["plot", "opposition", "plan"]));
    return gather([andThen(found, (entry) => planSubject(job, namedPlan(catalog, entry)))]);
  };
  const passengers = (): Result<Subject[]> => mapValue(aboard(), (all) => all.slice(0, trip.passengers.length));
  const spareTicket = (): Subject => {
    const data = { name: "", year: trip.year, destination: trip.route.stops.at(-1)?.name };
    return withTickets(job, [{ name: "a spare ticket", data }], { ...known, route: trip.route })[0] as Subject;
  };
  const spare = (TICKETS_ON_A_SHEET - (trip.passengers.length % TICKETS_ON_A_SHEET)) % TICKETS_ON_A_SHEET;
  return {
    aboard,
    passengers,
    tickets: () => mapValue(passengers(), (all) => [...all, ...Array.from({ length: spare }, spareTicket)]),
    crew: () => mapValue(aboard(), (all) => all.slice(trip.passengers.length)),
    opposition: () => gather([gang()]),
    enemies: members,
    people: () => mapValue(gather([aboard(), members()]), (all) => all.flat()),
    map: plan,
  };
}

/** A trip to a town is of the town's year and game unless others are asked for, and deals none of its names again. */
function tripTo(job: Job, to: EndTown, unlike: Used = { people: [], plots: [], routes: [] }): Partial<TripRequest> {
  const { year, game, people } = to.town;
  const names = people.map(({ name }) => ({ name }));
  return {
    to,
    year: askedFor(job, "year") ?? year,
    game: askedFor(job, "game") ?? game,
    unlike: { ...unlike, people: [...unlike.people, ...names] },
  };
}

export const SAVED_TRIP: Savable<Trip> = {
  noun: "trip",
  document: "trips/trip",
  header: `A trip, secrets and all. Change any words, then print it with
  sourcebook trip --from <this file>
A word in braces, such as {night} or {leader}, stands for a stop or a person, so the plot follows any name that you change.
The reason, luggage and secret of someone in the plot are under the role whose played-by is that person's number.`,
  roll: (job) => {
    const { project, recipe, game, seed } = job;
    const named = <K extends "route" | "plot">(key: K) =>
      project.catalog.builtIn.find(`${key}s` as const, String(recipe.with?.[key] ?? ""));
    const request = {
      game,
      seed,
      year: recipe.year ?? yearFor(named("route"), named("plot")),
      count: recipe.count ?? DEFAULT_COUNT,
    };
    const end = andThen(choiceOf(job, "to", text), (file) =>
      file === null ? succeed<EndTown | null>(null) : readEndTown(job, file),
    );
    return andThen(end, (to) =>
      andThen(choicesOf(job), (choices) =>
        rollTrip(project.catalog, { ...request, ...choices, ...(to && tripTo(job, to, choices.unlike)) }),
      ),
    );
  },
  read: readTrip,
  form: tripForm,
  subjects: (job, opened) => {
    const { catalog } = job.project;
    const trip = tripFor(job, opened);
    const plot = catalog.builtIn.find("plots", trip.plot.id);
    return mapValue(viewTrip(catalog, trip, opened.locate), (view) => [
      {
        // The name shows in messages and bookmarks, so it gives away nothing of the plot.
        name: trip.route.name,
        data: pagesOf(trip, view),
        locate:
          opened.locate &&
          ((path) => opened.locate?.(path[0] === "papers" ? ["plot", "props", ...path.slice(1)] : path) ?? null),
        sources: plot.ok ? [plot.value] : [],
        groups: groupsOf(job, trip, opened.locate),
      },
    ]);
  },
};

export function tripSubjects(job: Job): Result<Subject[]> {
  return andThen(openSaved(job, SAVED_TRIP), (opened) => SAVED_TRIP.subjects(job, opened));
}
