// A plan's walls, and the doors and windows that are cut in them.
import type { Path } from "../../content/catalog.ts";
import type { Point } from "../../typeset/frame/geometry.ts";
import { closed, segmentsOf } from "../../typeset/frame/geometry.ts";
import { rounded } from "../../typeset/frame/units.ts";
import { between, clockwise, cornersOf, distance, headingOf, type Line, type Span, seenFrom, step } from "./lines.ts";
import { type Opening, type Plan, type Room, WALL_KINDS } from "./schema.ts";

export type WallKind = (typeof WALL_KINDS)[number];

export interface Wall {
  readonly is: WallKind;
  readonly span: Span;
}

/** A door or window in its wall. A door swings to the right of its heading. */
export interface PlacedOpening {
  readonly is: Opening["is"];
  readonly at: Point;
  readonly heading: number;
  readonly width: number;
  readonly wall: WallKind;
  readonly path: Path;
}

/** Reports a mistake at a path of the plan. */
export type Complain = (path: Path, message: string, hint: string) => void;

// biome-ignore format: one short table
export const WALL_THICKNESS: Readonly<Record<WallKind, number>> =
  { adobe: 1.3, stone: 1.1, log: 0.9, plank: 0.6, canvas: 0.12, bars: 0.1, rail: 0.26, fence: 0.22 };
// biome-ignore format: one short table
export const USUAL_WIDTH: Readonly<Record<Opening["is"], number>> =
  { single: 3, double: 5, batwing: 4.5, barred: 3, barn: 9, gate: 4, open: 4, glazed: 3 };
/** The heading of each side's wall, going clockwise round a room. */
const SIDE_HEADING = { north: 0, east: Math.PI / 2, south: Math.PI, west: -Math.PI / 2 };

/** A door may be given this many feet off the middle of its wall. */
const REACH = 0.75;
const SLACK = 0.02;

export function outlineOf({ at, size, outline }: Room): Line {
  return clockwise(outline ?? (size ? cornersOf({ ...at, ...size }) : []));
}

function edgesOf(line: Line): Span[] {
  return segmentsOf(line).filter((span) => distance(...span) > SLACK);
}

/** What is left of a span without the stretches of others that lie on its line. */
export function uncovered(span: Span, others: readonly Span[]): Span[] {
  const [[start], heading] = [span, headingOf(span)];
  let pieces: (readonly [number, number])[] = [[0, distance(...span)]];
  for (const other of others) {
    const [a, b] = [seenFrom(start, heading, other[0]), seenFrom(start, heading, other[1])];
    if (Math.abs(a.y) > SLACK || Math.abs(b.y) > SLACK) continue;
    pieces = pieces
      .flatMap(([from, to]) => [
        [from, Math.min(to, a.x, b.x)] as const,
        [Math.max(from, Math.min(a.x, b.x) + Math.abs(b.x - a.x)), to] as const,
      ])
      .filter(([from, to]) => to - from > SLACK);
  }
  return pieces.map(([from, to]) => [step(start, heading, from), step(start, heading, to)]);
}

/** Every wall of a plan, the heaviest first. Rooms that share a wall each give it. */
export function wallsOf({ rooms, walls }: Plan): Wall[] {
  const ofRooms = rooms.flatMap((room) =>
    room.walls === "none" ? [] : [{ is: room.walls, through: closed(outlineOf(room)) }],
  );
  return [...ofRooms, ...walls]
    .flatMap(({ is, through }) => edgesOf(through).map((span) => ({ is, span })))
    .sort((a, b) => WALL_KINDS.indexOf(a.is) - WALL_KINDS.indexOf(b.is));
}

export function spanOf({ at, heading, width }: Pick<PlacedOpening, "at" | "heading" | "width">, spare = 0): Span {
  return [step(at, heading, -width / 2 - spare), step(at, heading, width / 2 + spare)];
}

function nearestOn(span: Span, point: Point): Point {
  const share = seenFrom(span[0], headingOf(span), point).x / distance(...span);
  return between(...span, Math.min(1, Math.max(0, share)));
}

export function describePoint({ x, y }: Point): string {
  return `[${rounded(x, 1)}, ${rounded(y, 1)}]`;
}

/** The longest of the edges that face most nearly that way. */
function sideOf(room: Room, side: keyof typeof SIDE_HEADING): Span | undefined {
  const facing = (span: Span): number => rounded(Math.cos(headingOf(span) - SIDE_HEADING[side]));
  return edgesOf(closed(outlineOf(room))).sort((a, b) => facing(b) - facing(a) || distance(...b) - distance(...a))[0];
}

type Located = Pick<PlacedOpening, "at" | "heading"> | { readonly why: string; readonly hint: string };

function onSide(room: Room, side: keyof typeof SIDE_HEADING, along: number | null): Located {
  const span = sideOf(room, side);
  if (!span) return { why: "its room has no shape", hint: "give the room a size, as in 20x15" };
  const length = distance(...span);
  const share = along === null ? 0.5 : along / length;
  if (share >= 0 && share <= 1)
    return { at: between(...span, side === "south" || side === "west" ? 1 - share : share), heading: headingOf(span) };
  const end = side === "north" || side === "south" ? "west" : "north";
  return {
    why: `the ${side} side is only ${rounded(length, 1)} feet long`,
    hint: `count the feet from that side's ${end} end`,
  };
}

function onNearestWall(walls: readonly Wall[], point: Point): Located {
  const away = (wall: Wall): number => rounded(distance(point, nearestOn(wall.span, point)));
  const [wall] = walls.toSorted((a, b) => away(a) - away(b));
  if (!wall) return { why: "the plan has none", hint: "add a room or a wall for it" };
  const at = nearestOn(wall.span, point);
  if (away(wall) <= REACH) return { at, heading: headingOf(wall.span) };
  return {
    why: `there is none at ${describePoint(point)}`,
    hint: `move it on to one: the nearest is at ${describePoint(at)}`,
  };
}

/** A plan's doors or windows, each in its wall. One that is in none is left out, with a complaint. */
export function openingsOf(
  plan: Plan,
  walls: readonly Wall[],
  key: "doors" | "windows",
  complain: Complain,
): PlacedOpening[] {
  const noun = key === "doors" ? "door" : "window";
  const spans = walls.map(({ span }) => span);

  function place(opening: Opening, path: Path, room: Room | null): PlacedOpening[] {
    const { is, side, along, opens } = opening;
    const found = room && side ? onSide(room, side, along) : onNearestWall(walls, opening.at as Point);
    if ("why" in found) {
      complain(path, `this ${noun} is in no wall: ${found.why}`, found.hint);
      return [];
    }
    const placed = {
      is,
      path,
      at: found.at,
      heading: found.heading + (opens === "out" ? Math.PI : 0),
      width: opening.width ?? USUAL_WIDTH[is],
    };
    const middle = spanOf({ ...placed, width: placed.width / 10 });
    const wall = walls.find(
      ({ span }) => !uncovered(middle, [span]).some((left) => distance(...left) > placed.width / 11),
    );
    if (wall && uncovered(spanOf(placed), spans).length === 0) return [{ ...placed, wall: wall.is }];
    if (wall)
      complain(
        path,
        `this ${noun} is ${placed.width} feet wide, and runs past the end of its wall`,
        "move it along the wall, or give it a smaller width",
      );
    else
      complain(
        path,
        `this ${noun} is in no wall: there is none at ${describePoint(placed.at)}`,
        "give its room walls, or take it out",
      );
    return [];
  }

  return [
    ...plan.rooms.flatMap((room, at) => room[key].flatMap((one, index) => place(one, ["rooms", at, key, index], room))),
    ...plan[key].flatMap((one, index) => place(one, [key, index], null)),
  ];
}
