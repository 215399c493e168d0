// A trip as the workbench shows and changes it.
import { andThen, mapValue, type Result, succeed } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import type { Project } from "../../content/project/open.ts";
import { recordAnswers } from "../../games/choices.ts";
import { jobFor, runOf } from "../../print/print.ts";
import { rerollGang } from "../gangs/change.ts";
import type { Gang } from "../gangs/gang.ts";
import { addMember, GANG_LABELS, MORALE_NOTE, memberId, memberParts, membersAmong } from "../gangs/outline.ts";
import { DEALING_CHOICES } from "../outlines/lines.ts";
import { type Doing, type Line, type Outline, type Outliner, type Part, removal, reroll } from "../outlines/outline.ts";
import { passengerPerson } from "../outlines/people.ts";
import { changeTrip, removeTripPassenger, TRIP_PARTS, type TripChanges } from "./change.ts";
import { type TripLines, tripLines } from "./outline-lines.ts";
import { plotParts } from "./outline-plot.ts";
import { roadParts } from "./outline-road.ts";
import { roleOf } from "./people.ts";
import { choicesOf, SAVED_TRIP } from "./source.ts";
import { deckOf, type Trip } from "./trip.ts";
import { FROM_ROLE, viewTrip } from "./view.ts";

function personId(number: number): string {
  return `aboard-${number}`;
}

function numbersAmong(trip: Trip, ids: readonly string[]): number[] {
  return deckOf(trip).passengers.flatMap(({ number }) => (ids.includes(personId(number)) ? [number] : []));
}

function withOpposition(trip: Trip, changed: Result<Gang>): Result<Trip> {
  return mapValue(changed, (opposition) => ({ ...trip, opposition }));
}

/** Changes the trip, and steers clear of what the files in `unlike` have used. */
function changeUnlike(project: Project, trip: Trip, changes: TripChanges, { seed, unlike = [] }: Doing): Result<Trip> {
  const job = jobFor(runOf(project, { seed }), SAVED_TRIP.document, { with: { unlike } });
  const asked = andThen(job, (made) => choicesOf(made.job));
  return andThen(asked, ({ unlike: used }) => changeTrip(project, trip, { ...changes, seed, unlike: used }));
}

/** Rolls the parts and people with these ids again. `answer` names the new plot or route, if only one is rolled. */
function rerolled(project: Project, trip: Trip, ids: readonly string[], doing: Doing): Result<Trip> {
  const { seed, locked, answer } = doing;
  const members = membersAmong(trip.opposition, ids);
  const isGangNew =
    ids.includes("plot") || (ids.includes("opposition") && members.length === trip.opposition.members.length);
  const parts = TRIP_PARTS.filter((part) => ids.includes(part) && (part !== "opposition" || isGangNew));
  const asked = answer === "" ? null : { id: answer, at: null };
  const changes = { reroll: [...parts, ...numbersAmong(trip, ids)], keep: numbersAmong(trip, locked) };
  return andThen(changeUnlike(project, trip, { ...changes, plot: asked, route: asked }, doing), (changed) => {
    const now = locked.includes("legs") ? { ...changed, legs: trip.legs } : changed;
    return isGangNew || members.length === 0
      ? succeed(now)
      : withOpposition(now, rerollGang(project, now.opposition, { numbers: members, seed }));
  });
}

function aboardParts({ project, trip, view, wording }: TripLines): Part<Trip>[] {
  const deck = deckOf(trip);
  const views = [...view.passengers, ...view.crew];
  return deck.passengers.map((passenger, at): Part<Trip> => {
    const { number, name } = passenger;
    const [role, isCrew] = [roleOf(trip.plot, number), at >= trip.passengers.length];
    const fromRole = FROM_ROLE.filter((key) => passenger[key] === null && role?.[key] != null);
    const person = passengerPerson(project, {
      deck,
      view: views[at] as (typeof views)[number],
      written: Object.fromEntries(FROM_ROLE.map((key) => [key, passenger[key] ?? role?.[key] ?? ""])),
      wording: wording({ self: passenger, introduces: true }, role !== undefined),
      unrolled: ["destination", ...fromRole, ...(role ? ["tie"] : [])],
      within: ({ passengers: all }): Result<Trip> => {
        const count = trip.passengers.length;
        return succeed({ ...trip, passengers: all.slice(0, count), crew: all.slice(count) });
      },
    });
    return {
      ...{ id: personId(number), group: isCrew ? "Crew" : "Passengers", name, person, blocks: [] },
      detail: `${number}. ${role?.as ?? passenger.profession ?? ""}`,
      about: role && `In the plot: ${role.as ?? "has a part"}. Whoever is rolled in this seat takes the part.`,
      actions: [
        reroll("Reroll this person", (doing) => changeUnlike(project, trip, { reroll: [number] }, doing)),
        ...(isCrew || role ? [] : [removal("Take off the coach", () => removeTripPassenger(trip, number))]),
      ],
    };
  });
}

function oppositionPart(
  { project, trip, view, line, plain, places }: TripLines,
  heldBy: readonly string[],
): Part<Trip> {
  const { opposition: gang } = trip;
  const said = (key: "wants" | "runs"): Line<Trip> =>
    line(GANG_LABELS[key], gang[key] === null ? ["plot", "opposition", key] : ["opposition", key]);
  const plans = [{ id: "", name: "None" }, ...recordAnswers(project.catalog.builtIn, "plans")];
  const lines = [
    line(GANG_LABELS.name, ["opposition", "name"]),
    said("wants"),
    plain(GANG_LABELS.tactics, ["opposition", "tactics"]),
    said("runs"),
    plain(GANG_LABELS.morale, ["opposition", "morale"], { note: MORALE_NOTE }),
    plain("Fight at", ["plot", "opposition", "at"], { answers: places }),
    plain("Ground", ["plot", "opposition", "plan"], { answers: plans }),
  ];
  return {
    ...{ id: "opposition", group: "Opposition", name: view.gang.name, heldBy },
    detail: counted(gang.members.length, "member"),
    actions: [reroll("Reroll them all", ({ seed }) => changeTrip(project, trip, { reroll: ["opposition"], seed }))],
    blocks: [{ title: null, lines }],
  };
}

function outlineOf(lines: TripLines): Outline<Trip> {
  const { project, trip, view } = lines;
  const members = trip.opposition.members.map((_, at) => memberId(at + 1));
  const cast = Object.values(trip.plot.cast).map((role) => personId(role["played-by"] ?? 0));
  const within = (changed: Result<Gang>): Result<Trip> => withOpposition(trip, changed);
  return {
    title: view.plot.title,
    parts: [
      ...plotParts(lines, [...cast, "opposition", ...members], (doing) => rerolled(project, trip, ["plot"], doing)),
      ...roadParts(lines, (doing) => rerolled(project, trip, ["route"], doing)),
      ...aboardParts(lines),
      oppositionPart(lines, members),
      ...memberParts(project, trip.opposition, view.opposition, "Opposition", within),
    ],
    actions: [
      {
        key: "passenger",
        label: "Add a passenger",
        does: "change",
        run: (doing) => changeUnlike(project, trip, { add: 1 }, doing),
      },
      addMember(project, trip.opposition, "Add an enemy", within),
    ],
  };
}

export const tripOutliner: Outliner<Trip> = {
  saved: SAVED_TRIP,
  choices: ({ catalog }, _, year) => [
    { key: "route", label: "Route", usual: "Any", answers: recordAnswers(catalog.builtIn, "routes", year) },
    { key: "plot", label: "Plot", usual: "Any", answers: recordAnswers(catalog.builtIn, "plots", year) },
    { key: "count", label: "Passengers", usual: "Usual" },
    ...DEALING_CHOICES,
    { key: "to", label: "Ends in the town", usual: "None", isFolded: true, files: ["towns"] },
  ],
  settledBy: { route: ["route"], plot: ["plot"], to: ["route"] },
  outline: (project, { value, locate }) =>
    mapValue(viewTrip(project.catalog, value, locate), (view) => outlineOf(tripLines(project, value, view))),
  reroll: rerolled,
};
