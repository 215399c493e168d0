// A stage line and its stops, as a record and as it is kept in a saved deck or trip.
import type * as z from "zod";
import {
  complain,
  fields,
  integerIn,
  listOf,
  number,
  oneOf,
  optional,
  scalar,
  text,
  Unreadable,
  withDefault,
  years,
  yesNo,
} from "../../content/schema/fields.ts";
import type { Kind } from "../../content/schema/record.ts";
import { slug } from "../../content/slug.ts";
import { withoutEmpties } from "../../content/yaml/write.ts";
import { SEXES } from "../../games/terms.ts";
import { formatTime, parseTime } from "./clock.ts";

export const TERRAINS = ["desert", "plains", "mountains", "forest"] as const;

/** Clockwise from north, an eighth of a turn apart. */
export const HEADINGS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
] as const;

const MAX_STOPS = 16;

const time: z.ZodType<string> = scalar((typed) => {
  const minutes = parseTime(typed);
  return minutes === null
    ? new Unreadable(`"${typed}" is not a time`, "write 6.30 a.m. or 18:30")
    : formatTime(minutes);
}).meta({ title: "time" });

const stopSchema = fields({
  name: text.describe("The name of the town or station."),
  mile: number.describe("How far it is from the start."),
  estimate: optional(yesNo).describe("The mile is a guess, and is printed with a mark."),
  time: optional(time).describe("When the coach arrives, or at the first stop leaves. Worked out unless given."),
  dinner: optional(yesNo).describe("The coach stops here for dinner: the middle stop unless one says so."),
  tags: withDefault(listOf(scalar(slug)), []).describe(
    "What is true of it, from small, cold, desert, mountains, river, mining, cattle and fort.",
  ),
  river: optional(text).describe("The name of a river that the road crosses here."),
  about: optional(text).describe("A few words for the players' timetable."),
  keeper: optional(text).describe("Who is in charge: rolled unless given."),
  sex: optional(oneOf(SEXES)).describe("The keeper's sex."),
  origin: optional(text).describe("The keeper's origin, such as Mexican."),
  look: optional(text).describe("A few words on the keeper's look or old trade, which follow the name."),
  wants: optional(text).describe('Words for the GM that follow "wants": rolled unless given.'),
});

export type Stop = z.output<typeof stopSchema>;

export const NO_KEEPER = { keeper: null, sex: null, origin: null, look: null, wants: null };

const stops: z.ZodType<Stop[]> = listOf(stopSchema).transform((all, context) => {
  if (all.length < 2 || all.length > MAX_STOPS) {
    complain(
      context,
      `a route has from 2 to ${MAX_STOPS} stops, not ${all.length}`,
      "list the chief ones, with both ends",
    );
  }
  all.forEach(({ name, mile }, index) => {
    const before = all[index - 1];
    if (before && mile <= before.mile) {
      const hint = "list the stops in order, each with its distance from the start";
      complain(context, `${name} is at mile ${mile}, which is no farther than ${before.name}`, hint, [index, "mile"]);
    }
    if (all.findIndex((other) => slug(other.name) === slug(name)) < index) {
      complain(context, `two stops are called ${name}`, "give each a name of its own", [index, "name"]);
    }
  });
  return all;
});

const LINE_FIELDS = {
  terrain: withDefault(oneOf(TERRAINS), "plains").describe("The country that the road crosses."),
  region: optional(scalar(slug)).describe(
    "Where it runs, for the origins and looks of its keepers: southwest, indian-territory, california, high-plains or northern-rockies. Its terrain unless set.",
  ),
  "cents-a-mile": withDefault(integerIn(0, 1000), 10).describe("The fare for each mile, in cents."),
  mph: withDefault(integerIn(1, 60), 6).describe("The speed from which times are worked out."),
  source: optional(text).describe("Where the facts of a real line come from. It is printed under the timetable."),
};

const routeFields = fields({
  company: optional(text).describe("The name on the tickets: rolled unless given."),
  years: optional(years).describe("When the line ran."),
  heading: optional(oneOf(HEADINGS)).describe("Which way the road runs, such as north-west: rolled unless given."),
  ...LINE_FIELDS,
  stops: optional(stops).describe("The stops in order, each with a name and a mile. With none, they are rolled."),
});

export const savedRouteSchema = fields({
  name: text.describe("The route's name."),
  company: text.describe("The name on the tickets."),
  heading: withDefault(oneOf(HEADINGS), "east").describe("Which way the road runs."),
  ...LINE_FIELDS,
  stops: stops.describe("The stops in order."),
});

export type RouteFields = z.output<typeof routeFields>;

/** A route with nothing left to roll but, in a deck, its keepers. */
export type Route = z.output<typeof savedRouteSchema>;

declare module "../../content/catalog.ts" {
  interface Kinds {
    routes: RouteFields;
  }
}

export const routeKind: Kind<RouteFields> = { name: "routes", singular: "route", schema: routeFields };

/** The plain data that is written, which `savedRouteSchema` reads back. */
export function routeForm({ stops: all, ...line }: Route): unknown {
  return withoutEmpties({ ...line, stops: all });
}
