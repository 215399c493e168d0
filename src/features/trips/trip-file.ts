// A trip as YAML.
import type * as z from "zod";
import type { Result } from "../../base/problem.ts";
import type { Path } from "../../content/catalog.ts";
import {
  complain,
  fields,
  integerIn,
  listOf,
  oneOf,
  optional,
  text,
  withDefault,
} from "../../content/schema/fields.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import { formatRange } from "../../content/values/range.ts";
import { withValue } from "../../content/yaml/plain-data.ts";
import { type Located, readYaml } from "../../content/yaml/read.ts";
import { withoutEmpties } from "../../content/yaml/write.ts";
import type { GameId } from "../../games/registry.ts";
import { savedFileSchema } from "../../games/saved-file.ts";
import { gangForm, gangSchema } from "../gangs/gang.ts";
import { type Passenger, TONES } from "../passengers/deck.ts";
import { passengerSchema } from "../passengers/deck-file.ts";
import { savedRouteSchema } from "../routes/route.ts";
import { savedPlotSchema } from "./plot.ts";
import type { Trip } from "./trip.ts";

const TRIP_FORMAT = 1;

const leg = fields({
  title: text.describe("A few words."),
  text: text.describe("What happens, unless it is prevented."),
  passenger: optional(integerIn(1, 999_999)).describe("The number of the person whom the text calls {passenger}."),
});

function daysIn({ year, month }: Pick<Trip, "year" | "month">): number {
  const last = new Date(0);
  last.setUTCFullYear(year, month, 0);
  return last.getUTCDate();
}

function tripOf(game: GameId): z.ZodType<Trip> {
  return fields({
    format: withDefault(integerIn(1, TRIP_FORMAT), TRIP_FORMAT).describe("The version of this form."),
    game: oneOf([game]).describe("The game that the stats are for."),
    year: integerIn(1, 9999).describe("The year in which the coach sets out."),
    month: withDefault(integerIn(1, 12), 6).describe("The month, from 1 to 12."),
    day: withDefault(integerIn(1, 31), 1).describe("The day of the month."),
    seed: withDefault(text, "1").describe("The seed from which its parts are rolled again."),
    tone: withDefault(oneOf(TONES), "mixed").describe("The tone in which they are."),
    plot: savedPlotSchema.describe("The plot."),
    route: savedRouteSchema.describe("The route, with its keepers."),
    legs: withDefault(listOf(leg), []).describe("Scenes for the legs that the plot leaves free, in order."),
    passengers: listOf(passengerSchema(game)).describe("The passengers, as in a saved deck."),
    crew: listOf(passengerSchema(game)).describe("The driver, then the guard."),
    opposition: gangSchema(game).describe("The opposition, as in a saved gang."),
  }).transform(({ format: _, ...trip }, context) => {
    const taken = new Map<number, string>();
    let last = Math.max(0, ...[...trip.passengers, ...trip.crew].map(({ number }) => number ?? 0));
    const numbered = (key: "passengers" | "crew"): Passenger[] =>
      trip[key].map((person, index) => {
        const number = person.number ?? ++last;
        if (taken.has(number)) {
          complain(
            context,
            `${taken.get(number)} is number ${number} too`,
            `take out this line, or write ${last + 1}`,
            [key, index, "number"],
          );
        }
        taken.set(number, person.name);
        return { ...person, number };
      });
    const days = daysIn(trip);
    if (trip.day > days)
      complain(context, `this month has only ${days} days, and the day is ${trip.day}`, "choose an earlier day", [
        "day",
      ]);
    if (trip.crew.length < 2)
      complain(context, "a trip needs a driver and a guard", "list both under crew, with the driver first", ["crew"]);
    return { ...trip, passengers: numbered("passengers"), crew: numbered("crew") };
  });
}

const tripSchema: z.ZodType<Trip> = savedFileSchema({
  noun: "trip",
  command: "trip",
  key: "plot",
  format: TRIP_FORMAT,
  schemaFor: tripOf,
});

export function readTrip(written: string, file: string): Result<Located<Trip>> {
  return readYaml(tripSchema, written, file, { noun: "trip" });
}

export function tripForm({
  game,
  year,
  month,
  day,
  seed,
  tone,
  plot,
  route,
  legs,
  passengers,
  crew,
  opposition,
}: Trip): Record<string, unknown> {
  const { format: _format, game: _game, ...gang } = gangForm(opposition);
  const roles = Object.entries(plot.cast).map(([id, { "played-by": number, ages, ...role }]) => [
    id,
    { "played-by": number, ...role, ages: ages && formatRange(ages) },
  ]);
  const head = { format: TRIP_FORMAT, game, year, month, day, seed, tone };
  const parts = { plot: { ...plot, cast: Object.fromEntries(roles) }, route, legs, passengers, crew, opposition: gang };
  return withoutEmpties({ ...head, ...parts });
}

/**
 * The trip with one value of its saved form changed, such as `["plot", "truth"]` or `["passengers", 0, "name"]`. The value
 * is given as a user would type it. "" takes it out, and a position past the end of a list adds to the list.
 */
export function editTrip(trip: Trip, path: Path, value: unknown): Result<Trip> {
  return validateOptions(tripSchema, withValue(tripForm(trip), path, value === "" ? null : value), "trip");
}
