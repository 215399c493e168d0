// Gives one of a town's buildings doors, windows and furniture. It works as if seen from the street: x runs to the right
// from the middle of the front door, and y runs from 0 at the front wall to minus the depth at the back.
import type * as z from "zod";
import { fields, listOf, oneOf, optional, text, withDefault } from "../../content/schema/fields.ts";
import { closed, outset, type Point, type Rect, segmentsOf } from "../../typeset/frame/geometry.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { between, boxAround, cornersOf, distance, isInside, type Line, sharedArea } from "./lines.ts";
import { DOOR_KINDS, FLOORS, type Opening, type Plan, type Thing, WINDOW_KINDS } from "./schema.ts";
import { USUAL_WIDTH } from "./walls.ts";

function furnishings(where: string): z.ZodType<string[]> {
  return withDefault(listOf(text), []).describe(`The furnishings ${where}.`);
}

export const interiorSchema = fields({
  trades: withDefault(listOf(text), []).describe(
    'The trades whose buildings have this interior. Any other has the interior "usual".',
  ),
  door: withDefault(oneOf(DOOR_KINDS), "single").describe("The front door."),
  windows: withDefault(oneOf(WINDOW_KINDS), "glazed").describe("The windows."),
  floor: withDefault(oneOf(FLOORS), "planks").describe("The floor."),
  partition: withDefault(oneOf(["plank", "bars"]), "plank").describe("The wall of the back room."),
  counter: optional(text).describe("A furnishing that runs along the left side, with room behind it."),
  behind: optional(text).describe("A furnishing on the wall behind the counter."),
  left: furnishings("along the left wall, from the front"),
  right: furnishings("along the right wall, from the front"),
  middle: furnishings("that fill the floor, in turn"),
  back: furnishings("of a back room, which a deep building has if any are listed"),
  outside: furnishings("in the street, to the left and the right of the door"),
});

export type Interior = z.output<typeof interiorSchema>;

declare module "../../content/catalog.ts" {
  interface Kinds {
    interiors: Interior;
  }
}

export interface Shell {
  readonly outline: Line;
  /** How far the porch or the yard in front reaches toward the street. */
  readonly frontYard: number;
}

export type Fittings = Pick<Plan, "walls" | "doors" | "windows" | "things">;

/** From the middle of a wall to the furniture against it, in feet. */
const OFF_WALL = 0.8;
const AISLE = 2.5;
const BACK_ROOM = { depth: 12, leastBuilding: 36 };
const WINDOW_SPACING = 20;

export function openingAt(at: Point, is: Opening["is"]): Opening {
  return { at, is, side: null, along: null, width: null, opens: "in" };
}

function around({ x, y }: Point, { width, height }: Size): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function openingsIn(outline: Line, interior: Interior): Pick<Fittings, "doors" | "windows"> {
  const edges = segmentsOf(closed(outline));
  const isFront = ([a, b]: readonly [Point, Point]): boolean => Math.abs(a.y) + Math.abs(b.y) < 0.1;
  const front = edges.find(isFront);
  // A round tank has no front, and no way in.
  if (!front) return { doors: [], windows: [] };
  const frontage = distance(...front);
  const door = USUAL_WIDTH[interior.door] + 2 < frontage ? interior.door : "single";
  const rear = edges.toSorted(([a, b], [c, d]) => a.y + b.y - c.y - d.y)[0] ?? front;
  const beside = (USUAL_WIDTH[door] + frontage) / 4;
  const spots = edges.flatMap((edge) => {
    if (edge === front) return frontage / 2 - beside > 2.5 ? [-beside, beside].map((x) => ({ x, y: 0 })) : [];
    const count = edge === rear ? 0 : Math.floor(distance(...edge) / WINDOW_SPACING);
    return Array.from({ length: count }, (_, index) => between(...edge, (index + 0.5) / count));
  });
  const backDoor =
    interior.windows === "barred" || distance(...rear) < 6 ? [] : [openingAt(between(...rear, 0.5), "single")];
  return {
    doors: [openingAt({ x: 0, y: 0 }, door), ...backDoor],
    windows: spots.map((at) => openingAt(at, interior.windows)),
  };
}

/** `sizeOf` gives a furnishing's usual size. */
export function furnish({ outline, frontYard }: Shell, interior: Interior, sizeOf: (id: string) => Size): Fittings {
  const box = boxAround(outline);
  const [left, right] = [box.x + OFF_WALL, box.x + box.width - OFF_WALL];
  const { doors, windows } = openingsIn(outline, interior);
  if (doors.length === 0) return { walls: [], doors, windows, things: [] };
  const hasBackRoom = interior.back.length > 0 && outline.length === 4 && box.height >= BACK_ROOM.leastBuilding;
  const end = hasBackRoom ? box.y + BACK_ROOM.depth : box.y;
  if (hasBackRoom) doors.push(openingAt({ x: 0, y: end }, interior.partition === "bars" ? "barred" : "single"));
  const things: Thing[] = [];
  const taken = doors.map(({ at, is }) => around(at as Point, { width: USUAL_WIDTH[is] + 1, height: 9 }));

  /** Adds a thing if it is indoors and `clear` feet from all else. A quarter turn swaps its sides. */
  function put(is: string, at: Point, turn: number, clear: number, size: Size | null = null): boolean {
    const { width, height } = size ?? sizeOf(is);
    const rect = around(at, turn % 180 === 0 ? { width, height } : { width: height, height: width });
    const isFree = taken.every((other) => sharedArea(outset(rect, clear), other) === 0);
    if (!isFree || !cornersOf(outset(rect, OFF_WALL - 0.1)).every((corner) => isInside(corner, outline))) return false;
    taken.push(rect);
    things.push({ is, at: [at], turn, size });
    return true;
  }

  /** Spreads things along a side wall from `from` back to `to`. Each moves back until it finds room. */
  function lineWall(ids: readonly string[], isLeft: boolean, from: number, to: number): void {
    for (const [index, is] of ids.entries()) {
      const start = from + ((to - from) * index) / (ids.length + 1);
      const { width, height } = sizeOf(is);
      const x = isLeft ? left + height / 2 : right - height / 2;
      for (let y = start - width / 2 - 1; y - width / 2 > to + OFF_WALL; y--)
        if (put(is, { x, y }, isLeft ? 270 : 90, 0.6)) break;
    }
  }

  const run = Math.min(25, Math.floor((-end - 9) / 5) * 5);
  if (interior.counter && run >= 5) {
    const long = (is: string): Size => ({ width: run, height: sizeOf(is).height });
    const y = -5 - run / 2;
    if (interior.behind)
      put(interior.behind, { x: left + long(interior.behind).height / 2, y }, 270, 0, long(interior.behind));
    put(interior.counter, { x: left + 5.2, y }, 270, 0, long(interior.counter));
    taken.push({ x: left, y: y - run / 2 - AISLE, width: 5, height: run + 2 * AISLE });
  }
  lineWall(interior.left, true, 0, end);
  lineWall(interior.right, false, 0, end);
  if (hasBackRoom)
    for (const side of [0, 1])
      lineWall(
        interior.back.filter((_, index) => index % 2 === side),
        side === 0,
        end,
        box.y,
      );
  const walls = hasBackRoom
    ? [{ is: interior.partition, through: [box.x, box.x + box.width].map((x) => ({ x, y: end })) }]
    : [];
  taken.push({ ...box, height: end - box.y + 0.1 });
  // Things that stand in turn are set well apart; one kind alone, such as pews, stands in rows.
  const apart = interior.middle.length > 1 ? AISLE * 1.2 : AISLE * 0.8;
  for (let y = -6, count = 0; y > end && interior.middle.length > 0; y--)
    for (let x = left + 5; x < right - 4.5; x++)
      if (put(interior.middle[count % interior.middle.length] as string, { x, y }, 0, apart)) count++;
  for (const [index, is] of interior.outside.slice(0, 2).entries()) {
    const { width, height } = sizeOf(is);
    things.push({
      is,
      at: [{ x: (index * 2 - 1) * (width / 2 + 3), y: frontYard + height / 2 + 1 }],
      turn: 0,
      size: null,
    });
  }
  const clearOfPartition = windows.filter(({ at }) => !hasBackRoom || Math.abs((at as Point).y - end) > 2.5);
  return { walls, doors, windows: clearOfPartition, things };
}
