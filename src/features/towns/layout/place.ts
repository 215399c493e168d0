// Stands buildings along the sides of planned streets, in the order in which they are listed.
import type { Random } from "../../../base/dice/random.ts";
import { closed, segmentsOf } from "../../../typeset/frame/geometry.ts";
import {
  across,
  dot,
  farAlong,
  frameAt,
  type Line,
  lengthOf,
  piecesOfBand,
  rectangle,
  type Spot,
  stationAt,
  TakenGround,
  turned,
} from "./geometry.ts";
import { type Lot, lotOf, lotSizeOf, type Structure } from "./lots.ts";
import type { StreetPlan } from "./plans.ts";
import type { PlannedStreet } from "./streets.ts";

export const SIDES = ["north", "east", "south", "west"] as const;
export type Side = (typeof SIDES)[number];

export interface BuildingToPlace extends Structure {
  readonly side: Side | null;
}

export interface Placed extends Lot {
  readonly side: Side;
  /** The direction from the door to the street. */
  readonly facing: Spot;
  /** How far along its street's line the middle of the lot lies. */
  readonly far: number;
}

/** A building that has no place: its street has no such side as it asks for, or no room. */
export interface Unplaced {
  readonly sides: readonly Side[];
  readonly cause: "side" | "room";
}

/** One side of a street. */
interface Frontage {
  readonly line: Line;
  readonly hand: number;
  readonly start: number;
  readonly outward: Spot;
  readonly isTrackSide: boolean;
  readonly queue: number[];
  /** How far building has got, backward and forward. */
  readonly reached: [number, number];
}

const STEP = 3;
/** On a bend, a lot must stand back a little for its corners to clear the street. */
const SET_BACKS = [0.3, 2.5, 6];
/** The ends of a street are left clear, so that it can leave town. */
const CLEAR_END = 250;
export const TRACK_WIDTH = 54;

function frontagesOf({ line, width, anchor, trackSide }: PlannedStreet): Frontage[] {
  const sides: [Line, number][] =
    width === 0 ? segmentsOf(closed(line)).map((edge) => [edge, -1]) : [1, -1].map((hand) => [line, hand]);
  return sides.map(([edge, hand]) => {
    const start = width === 0 ? lengthOf(edge) / 2 : farAlong(edge, anchor);
    const outward = across(stationAt(edge, start).along, hand);
    return { line: edge, hand, start, outward, isTrackSide: hand === trackSide, queue: [], reached: [start, start] };
  });
}

function compassOf(side: Side, north: number): Spot {
  return turned([0, -1], north + 90 * SIDES.indexOf(side));
}

function best<T>(items: readonly T[], score: (item: T) => number): T {
  return items.reduce((most, item) => (score(item) > score(most) ? item : most));
}

/** The ground that no lot may take. */
export function groundOf({ streets, stream, track, enclosure }: StreetPlan, count: number): TakenGround {
  return new TakenGround().take([
    ...streets.slice(0, count).flatMap(({ line, width }) => (width === 0 ? [line] : piecesOfBand(line, width))),
    ...(stream ? piecesOfBand(stream.line, stream.width + 10) : []),
    ...(track ? piecesOfBand(track, TRACK_WIDTH) : []),
    ...(enclosure ? segmentsOf(closed(enclosure)).flatMap((wall) => piecesOfBand(wall, 14)) : []),
  ]);
}

/** Places one street's buildings, and takes their lots out of `ground`. */
export function placeAlong(
  street: PlannedStreet,
  wanted: readonly BuildingToPlace[],
  { ground, gaps, north, random }: { ground: TakenGround; gaps: StreetPlan["gaps"]; north: number; random: Random },
): (Placed | Unplaced)[] {
  const frontages = frontagesOf(street);
  const sideOf = ({ outward }: Frontage): Side => best(SIDES, (side) => dot(outward, compassOf(side, north)));
  const sides = frontages.map(sideOf);
  const results: (Placed | Unplaced)[] = wanted.map(() => ({ sides, cause: "side" }));
  const widthOf = (index: number): number => lotSizeOf(wanted[index] as BuildingToPlace)[0];
  const load = ({ queue }: Frontage): number => queue.reduce((sum, index) => sum + widthOf(index) + gaps[1], 0);

  for (const [index, { side, isRailroad }] of wanted.entries()) {
    const agreement = (frontage: Frontage): number => (side ? dot(frontage.outward, compassOf(side, north)) : 1);
    const room = (frontage: Frontage): number =>
      (street.width === 0 ? lengthOf(frontage.line) : 0) -
      load(frontage) -
      (frontage.isTrackSide === isRailroad ? 0 : 1e6);
    const chosen = best(frontages, side ? agreement : room);
    if (agreement(chosen) > 0.35) chosen.queue.push(index);
  }

  function tryPlacing(index: number, frontage: Frontage, way: 0 | 1): Placed | null {
    const { line, hand, reached } = frontage;
    const [structure, sign] = [wanted[index] as BuildingToPlace, way * 2 - 1];
    const [width, depth] = lotSizeOf(structure);
    const gap = gaps[0] + (gaps[1] - gaps[0]) * (random.fork(index).between(0, 100) / 100) ** 2;
    // A building may overhang the corner of a square, so long as its door does not.
    const clear = street.width === 0 ? -Math.max(0, Math.min(12, width / 2 - 8)) : CLEAR_END;
    const [low, high] = [street.width === 0 ? clear : street.before === 0 ? 0 : clear, lengthOf(line) - clear];
    for (
      let far = reached[way] + sign * (gap + width / 2);
      far - width / 2 >= low && far + width / 2 <= high;
      far += sign * STEP
    ) {
      const station = stationAt(line, far);
      const frame = frameAt(station, hand);
      for (const setBack of SET_BACKS) {
        const place = ([x, y]: Spot): Spot => frame([x, y + street.width / 2 + setBack]);
        const bounds = rectangle(-width / 2, 0, width / 2, depth).map(place);
        if (!ground.isFree(bounds)) continue;
        ground.take([bounds]);
        reached[way] = far + (sign * width) / 2;
        return { ...lotOf(structure, place), side: sideOf(frontage), facing: across(station.along, -hand), far };
      }
    }
    return null;
  }

  for (const frontage of frontages) {
    const { queue, reached } = frontage;
    // A square's side is filled from one end, and a street from its anchor outward, which keeps the town together.
    if (street.width === 0) reached.fill(Math.max(0, frontage.start - load(frontage) / 2 - 8));
    const split = street.width === 0 ? 0 : Math.round(queue.length * street.before - 0.01);
    const turns = [
      ...queue.slice(split).map((index) => [index, 1] as const),
      ...queue
        .slice(0, split)
        .map((index) => [index, 0] as const)
        .toReversed(),
    ];
    for (const [index, way] of turns) {
      const placed = tryPlacing(index, frontage, way) ?? tryPlacing(index, frontage, way === 0 ? 1 : 0);
      results[index] = placed ?? { sides, cause: "room" };
    }
  }
  return results;
}
