// The schemas of plans, furnishings and ground scales. Every length in them is in feet.
import * as z from "zod";
import { isMap } from "../../base/is-map.ts";
import { didYouMean } from "../../base/suggest.ts";
import {
  either,
  fields,
  listOf,
  number,
  oneOf,
  optional,
  scalar,
  text,
  Unreadable,
  withDefault,
  yesNo,
} from "../../content/schema/fields.ts";
import type { Point } from "../../typeset/frame/geometry.ts";
import type { Size } from "../../typeset/frame/units.ts";

export const CELL_SHAPES = ["square", "hex", "none"] as const;
const SIDES = ["north", "east", "south", "west"] as const;
/** The heaviest first: where two walls lie on one line, the heavier is drawn. */
export const WALL_KINDS = ["adobe", "stone", "log", "plank", "canvas", "bars", "rail", "fence"] as const;
export const DOOR_KINDS = ["single", "double", "batwing", "barred", "barn", "gate", "open"] as const;
export const WINDOW_KINDS = ["glazed", "barred"] as const;
export const FLOORS = ["planks", "boardwalk", "tiles", "flagstones", "dirt", "none"] as const;
const TERRAIN_KINDS = ["road", "river", "shallows", "cliff", "railroad", "grass"] as const;

const MAX_FEET = 5000;

function feetIn(typed: string): number {
  return number.safeParse(typed.replace(/\s*(ft\.?|feet|foot|['’′])$/i, "")).data ?? Number.NaN;
}

export function feetBetween(least: number, most: number): z.ZodType<number> {
  return scalar((typed) => {
    const feet = feetIn(typed);
    return feet >= least && feet <= most
      ? feet
      : new Unreadable(`"${typed}" is not a number of feet from ${least} to ${most}`, "write one such as 5 or 7.5");
  }).meta({ title: "feet" });
}

const distance = feetBetween(-MAX_FEET, MAX_FEET);
const length = feetBetween(0.1, MAX_FEET);

/** Two numbers, as a list or as one text. */
function pairOf(separator: RegExp, part: z.ZodType<number>, wrong: Unreadable): z.ZodType<number[]> {
  const list = listOf(part);
  const typed = scalar((both) => {
    const pair = list.safeParse(both.split(separator)).data;
    return pair?.length === 2 ? pair : wrong;
  });
  return either({ list, typed }, (value) => (!Array.isArray(value) ? "typed" : value.length === 2 ? "list" : wrong));
}

const point: z.ZodType<Point> = pairOf(
  /\s*[,;]\s*|\s+/,
  distance,
  new Unreadable("a place is two numbers", "write the feet across and the feet down in brackets, as in [15, 20]"),
).transform(([x = 0, y = 0]) => ({ x, y }));

const size: z.ZodType<Size> = pairOf(
  /\s*(?:[x×*]|by)\s*/i,
  length,
  new Unreadable("a size is two numbers above 0", "write the feet across by the feet down, as in 20x15"),
).transform(([width = 0, height = 0]) => ({ width, height }));

function isOnePoint(value: unknown): boolean {
  return !Array.isArray(value) || value.every((part) => !Array.isArray(part) && !Number.isNaN(feetIn(String(part))));
}

const places: z.ZodType<Point[]> = either({ one: point.transform((one) => [one]), many: listOf(point) }, (value) =>
  isOnePoint(value) ? "one" : "many",
);

function pointsOf(least: number): z.ZodType<Point[]> {
  const few = new Unreadable(`this needs at least ${least} places`, "write them as [[0, 10], [20, 10], [30, 25]]");
  return either({ many: listOf(point) }, (value) =>
    isOnePoint(value) || (value as unknown[]).length < least ? few : "many",
  );
}

/** A door or window. One of a room names a side; one of the whole plan names a place. */
export interface Opening {
  readonly at: Point | null;
  readonly side: (typeof SIDES)[number] | null;
  readonly along: number | null;
  readonly is: (typeof DOOR_KINDS)[number] | (typeof WINDOW_KINDS)[number];
  readonly width: number | null;
  readonly opens: "in" | "out";
}

type OpeningKinds = readonly [Opening["is"], ...Opening["is"][]];

function openingFields(kinds: OpeningKinds): { [K in "is" | "width" | "opens"]: z.ZodType<Opening[K]> } {
  return {
    is: withDefault(oneOf(kinds), kinds[0]).describe("Its kind."),
    width: optional(length).describe("Its width, if not the usual one for its kind."),
    opens: withDefault(oneOf(["in", "out"]), "in").describe("Which way a door swings."),
  };
}

/** A room's opening, as a map or in words such as "south 12.5 double out". */
function roomOpening(kinds: OpeningKinds): z.ZodType<Opening> {
  const full = fields({
    side: oneOf(SIDES).describe("The wall that it is in. North is up."),
    along: optional(distance).describe(
      "The feet from that wall's west or north end to its middle. Halfway unless set.",
    ),
    ...openingFields(kinds),
  }).transform((opening) => ({ ...opening, at: null }));
  const choices = { side: SIDES, is: kinds, opens: ["in", "out"] };
  const words = scalar((typed) => {
    const given: Record<string, string> = {};
    for (const word of typed.toLowerCase().split(/\s+(?!ft|feet)/)) {
      const [named] = Object.entries(choices).find(([, known]) => known.some((one) => one === word)) ?? [];
      const key = named ?? (distance.safeParse(word).success ? "along" : null);
      const example = `write a side, then the feet along it and a kind if need be, as in "south 10 ${kinds[1]}"`;
      if (key === null || key in given)
        return new Unreadable(
          `"${word}" does not belong in "${typed}"`,
          key ? example : didYouMean(word, Object.values(choices).flat(), example),
        );
      given[key] = word;
    }
    return (
      full.safeParse(given).data ?? new Unreadable(`"${typed}" names no side`, "begin with north, east, south or west")
    );
  });
  return either({ words, full }, (value) => (isMap(value) ? "full" : "words"));
}

function placedOpening(kinds: OpeningKinds): z.ZodType<Opening> {
  const full = fields({ at: point.describe("Its middle, which must be on a wall."), ...openingFields(kinds) });
  const place = point.transform((at) => ({ at, is: kinds[0], width: null, opens: "in" as const }));
  return either({ place, full }, (value) => (isMap(value) ? "full" : "place")).transform((opening) => ({
    ...opening,
    side: null,
    along: null,
  }));
}

function placedOpenings(kinds: OpeningKinds): z.ZodType<Opening[]> {
  const list = listOf(placedOpening(kinds));
  const one = z.preprocess((value) => [value], list);
  return withDefault(
    either({ list, one }, (value) => (Array.isArray(value) && value.length > 0 && isOnePoint(value) ? "one" : "list")),
    [],
  );
}

const room = fields({
  name: optional(text).describe("Printed where the floor is clear."),
  at: withDefault(point, { x: 0, y: 0 }).describe("Its top left corner."),
  size: optional(size).describe("Feet across by feet down, as in 20x15."),
  outline: optional(pointsOf(3)).describe("Its corners, in place of at and size, for any other shape."),
  walls: withDefault(oneOf([...WALL_KINDS, "none"]), "plank").describe("What its walls are made of."),
  floor: withDefault(oneOf(FLOORS), "planks").describe("What its floor is made of."),
  doors: withDefault(listOf(roomOpening(DOOR_KINDS)), []).describe(
    'Its doors, such as "south" or "east 10 double out".',
  ),
  windows: withDefault(listOf(roomOpening(WINDOW_KINDS)), []).describe(
    'Its windows, such as "north" or "west 5 barred".',
  ),
});

const wall = fields({
  is: withDefault(oneOf(WALL_KINDS), "plank").describe("What it is made of."),
  through: pointsOf(2).describe("Its ends and corners."),
});

const thing = fields({
  is: text.describe("A furnishing's id."),
  at: places.describe("Its middle, or a list of places for several alike."),
  turn: withDefault(number, 0).describe(
    "Degrees clockwise. Unturned, its back is to the north, and a horse or wagon heads east.",
  ),
  size: optional(size).describe("Its size before it is turned, if not the usual one."),
});

const terrain = fields({
  is: oneOf(TERRAIN_KINDS).describe("What it is."),
  through: optional(pointsOf(2)).describe(
    "The places that it curves through. A cliff falls away to the right of the line.",
  ),
  width: optional(feetBetween(1, 500)).describe("Its width, if not the usual one."),
  outline: optional(pointsOf(3)).describe("For grass: its corners. It covers all the open ground unless set."),
});

const label = fields({ text: text.describe("The words."), at: point.describe("Their middle.") });

export const planSchema = fields({
  about: optional(text).describe("A sentence for the foot of the map."),
  size: optional(size).describe("Feet across by feet down. Unless set, it takes in everything with 5 feet to spare."),
  rooms: withDefault(listOf(room), []).describe("Rooms, yards and porches."),
  walls: withDefault(listOf(wall), []).describe("Walls and fences that are no room's."),
  doors: placedOpenings(DOOR_KINDS).describe("Doors by their place, in any wall."),
  windows: placedOpenings(WINDOW_KINDS).describe("Windows by their place, in any wall."),
  things: withDefault(listOf(thing), []).describe("Furniture, animals, rocks and trees. Later ones lie on top."),
  terrain: withDefault(listOf(terrain), []).describe("Roads, water, cliffs and grass. Later ones lie on top."),
  labels: withDefault(listOf(label), []).describe("Words on the map."),
});

export const furnishingSchema = fields({
  size: size.describe("Feet across by feet down."),
  art: listOf(text).describe("A picture of it from above, in the proportions of its size. Several are used in turn."),
  cover: optional(oneOf(["full", "low", "screen"])).describe(
    "Full covers one who stands, low one who crouches, and a screen only hides.",
  ),
  shadow: optional(oneOf(["box", "round"])).describe("The shape of the hatched shadow that it casts."),
  repeats: withDefault(yesNo, false).describe(
    "A longer one repeats the picture, as a counter does, and does not stretch it.",
  ),
  flat: withDefault(yesNo, false).describe("It lies on the floor, beneath the cells."),
});

export const feetToTheInch: z.ZodType<number> = feetBetween(1, 20);

export const groundScaleSchema = fields({
  cells: oneOf(CELL_SHAPES).describe("The cells of a map for the game whose id this record has."),
  feet: feetToTheInch.describe("The feet that one inch, and so one cell, stands for."),
});

export type Plan = z.output<typeof planSchema>;
export type Room = z.output<typeof room>;
export type Thing = z.output<typeof thing>;
export type Terrain = z.output<typeof terrain>;
export type Furnishing = z.output<typeof furnishingSchema>;
export type GroundScale = z.output<typeof groundScaleSchema>;

declare module "../../content/catalog.ts" {
  interface Kinds {
    plans: Plan;
    furnishings: Furnishing;
    "ground-scales": GroundScale;
  }
}
