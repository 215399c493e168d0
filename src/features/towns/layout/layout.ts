// From lists of buildings to a town on the ground. The result depends on the seed, the plan and the buildings' order and
// sizes, and never on a name.
import { type Random, seeded } from "../../../base/dice/random.ts";
import type { PlanName } from "../kinds.ts";
import {
  across,
  bandOf,
  boundsOf,
  crossingsOf,
  dot,
  farAlong,
  frameAt,
  type Line,
  lengthOf,
  middleOf,
  moved,
  piecesOfBand,
  rectangle,
  type Spot,
  stretchOf,
  TakenGround,
  turned,
} from "./geometry.ts";
import { lotSizeOf } from "./lots.ts";
import { type BuildingToPlace, groundOf, type Placed, placeAlong, TRACK_WIDTH, type Unplaced } from "./place.ts";
import { planOf, type Stream, type StreetPlan } from "./plans.ts";
import type { PlannedStreet } from "./streets.ts";

export interface LayoutRequest {
  readonly plan: PlanName;
  readonly seed: string;
  /** Degrees clockwise from the top of the sheet. Null leaves it to suit the sides that the first street asks for. */
  readonly north: number | null;
  readonly streets: readonly (readonly BuildingToPlace[])[];
  readonly hasStream: boolean;
  readonly hasTrack: boolean;
}

export interface LaidStreet {
  /** Its middle. A square has none. */
  readonly line: Line | null;
  readonly width: number;
  readonly outline: Line;
  /** Its ground in convex pieces. */
  readonly pieces: readonly Line[];
  readonly buildings: readonly Placed[];
}

export interface Layout {
  readonly plan: PlanName;
  readonly north: number;
  readonly streets: readonly LaidStreet[];
  /** The roads out of town, each from its street outward. */
  readonly roads: readonly Line[];
  readonly stream: Stream | null;
  readonly track: Line | null;
  readonly enclosure: Line | null;
  readonly graveyard: Line;
  /** Points that a map must show. */
  readonly extent: Line;
}

export type LayoutFault =
  | { readonly cause: "streets"; readonly most: number }
  | (Unplaced & { readonly street: number; readonly building: number });

export const ROAD_WIDTH = 18;
/** A street is carried on to meet another that is no farther than this from its last building. */
const NEAR = 120;
/** A square that proves too small is made this much larger, so many times. */
const [GROWTH, TRIES] = [1.1, 8];

function isPlaced(result: Placed | Unplaced): result is Placed {
  return "door" in result;
}

/** How far along its line each street starts and ends. */
function spansOf(streets: readonly PlannedStreet[], placed: readonly (readonly Placed[])[]): [number, number][] {
  const needed = streets.map(({ line, anchor }, index) => [
    ...[-30, 30].map((by) => farAlong(line, anchor) + by * (streets[index]?.before ? 1 : Number(by > 0))),
    ...(placed[index] ?? []).flatMap(({ bounds, far }) =>
      [-1, 1].map((way) => far + way * (lengthOf(bounds.slice(0, 2)) / 2 + 12)),
    ),
  ]);
  const reach = (index: number, at: Spot): void => {
    needed[index]?.push(farAlong((streets[index] as PlannedStreet).line, at));
  };
  const isNear = (index: number, at: Spot): boolean => {
    const [far, own] = [farAlong((streets[index] as PlannedStreet).line, at), needed[index] ?? []];
    return far > Math.min(...own) - NEAR && far < Math.max(...own) + NEAR;
  };
  for (const [index, { joins }] of streets.entries()) {
    if (!joins) continue;
    const { line, width } = streets[index] as PlannedStreet;
    const parent = farAlong((streets[joins[0]] as PlannedStreet).line, joins[1]);
    needed[index]?.push(farAlong(line, joins[1]));
    needed[joins[0]]?.push(parent - width / 2, parent + width / 2);
  }
  for (const [index, { line, width }] of streets.entries())
    for (const [other, earlier] of streets.slice(0, index).entries())
      for (const at of width > 0 && earlier.width > 0 ? crossingsOf(line, earlier.line) : []) {
        if (!isNear(index, at) || !isNear(other, at)) continue;
        const far = farAlong(earlier.line, at);
        reach(index, at);
        needed[other]?.push(far - width / 2, far + width / 2);
      }
  return needed.map((own) => [Math.max(0, Math.min(...own)), Math.max(...own)]);
}

/** A line that passes the town on one side, bending away from it by up to twice `swing`. */
function passing(town: Line, outward: Spot, clearance: number, swing: number, random: Random): Line {
  const edge = town.reduce((most, point) => (dot(point, outward) > dot(most, outward) ? point : most));
  const frame = frameAt({ at: moved(edge, outward, clearance), along: across(outward, -1) });
  const [wave, phase] = [random.between(70, 120), random.between(-10, 10) / 10];
  return Array.from({ length: 181 }, (_, index) => {
    const x = (index - 90) * 18;
    return frame([x, swing * (1 - 0.7 * Math.cos(x / wave + phase) - 0.3 * Math.cos(x / 47))]);
  });
}

/** The free place that makes the map least larger, a little apart from the houses. */
function graveyardOf(ground: TakenGround, town: Line, [width, depth]: Spot, random: Random): Line {
  const [centre, tilt] = [middleOf(town), random.between(-20, 20)];
  const { left, top, right, bottom } = boundsOf(town);
  let [chosen, least] = [[] as Line, Infinity];
  for (let degrees = random.between(0, 14); degrees < 360; degrees += 15) {
    for (let far = 100; far < 4000; far += 20) {
      const frame = frameAt({ at: moved(centre, turned([far, 0], degrees)), along: turned([1, 0], tilt) });
      if (!ground.isFree(rectangle(-width / 2 - 42, -depth / 2 - 42, width / 2 + 42, depth / 2 + 42).map(frame)))
        continue;
      const plot = rectangle(-width / 2, -depth / 2, width / 2, depth / 2).map(frame);
      const all = boundsOf([...plot, [left, top], [right, bottom]]);
      const cost = Math.max((all.right - all.left) * 1.3, all.bottom - all.top) + random.between(0, 40) + far / 8;
      if (cost < least) [chosen, least] = [plot, cost];
      break;
    }
  }
  return chosen;
}

function finished(
  request: LayoutRequest,
  plan: StreetPlan,
  placed: readonly (readonly Placed[])[],
  north: number,
): Layout {
  const random = seeded(request.seed).fork("town land");
  // A post needs its road, even if nothing stands on it.
  const planned = plan.streets.slice(0, Math.max(placed.length, plan.streets[0]?.width === 0 ? 2 : 1));
  const spans = spansOf(planned, placed);
  const roads: Line[] = [];
  const streets = planned.map(({ line: whole, width, exits }, index): LaidStreet => {
    const [buildings, [from, to]] = [placed[index] ?? [], spans[index] as [number, number]];
    if (width === 0) return { line: null, width, outline: whole, pieces: [whole], buildings };
    if (exits?.[0]) roads.push(stretchOf(whole, 0, from + 2).toReversed());
    if (exits?.[1]) roads.push(stretchOf(whole, to - 2, lengthOf(whole)));
    const line = stretchOf(whole, from, to);
    return { line, width, outline: bandOf(line, width), pieces: piecesOfBand(line, width), buildings };
  });
  const lots = placed.flat().map(({ bounds }) => bounds);
  const built = [...lots.flat(), ...streets.flatMap(({ outline }) => outline), ...(plan.enclosure ?? [])];
  const { left, top, right, bottom } = boundsOf(built);
  const isTall = bottom - top > 1.3 * (right - left);
  const outward = turned([0, 1], random.pick(isTall ? [90, 270] : [0, 180]) + random.between(-32, 32));
  const width = plan.passingStream ?? (request.hasStream && !plan.stream ? 20 : 0);
  const stream =
    plan.stream ?? (width ? { width, line: passing(built, outward, width / 2 + 26, 12 + width / 3, random) } : null);
  const track = plan.track ?? (request.hasTrack ? passing(built, turned(outward, 180), 50, 0, random) : null);
  const ground = new TakenGround().take([
    ...lots,
    ...streets.flatMap(({ pieces }) => pieces),
    ...roads.flatMap((road) => piecesOfBand(road, 4)),
    ...(stream ? piecesOfBand(stream.line, stream.width) : []),
    ...(track ? piecesOfBand(track, TRACK_WIDTH) : []),
    ...(plan.enclosure ? [plan.enclosure] : []),
  ]);
  const side = (30 + lots.length * 0.8) * (request.plan === "fork" ? 1.5 : 1);
  const graveyard = graveyardOf(ground, built, [side * 1.3, side], random);
  const nearest = (line: Line): Spot => {
    const gap = (point: Spot): number => Math.min(...lots.map((lot) => lengthOf([point, middleOf(lot)])));
    return line.reduce((most, point) => (gap(point) < gap(most) ? point : most));
  };
  const passed = [stream?.line, plan.track ? null : track].flatMap((line) =>
    line && lots.length > 0 ? [nearest(line)] : [],
  );
  const shown = passed.flatMap(([x, y]) => rectangle(x - 24, y - 24, x + 24, y + 24));
  const enclosure = plan.enclosure ?? null;
  return {
    plan: request.plan,
    north,
    streets,
    roads,
    stream,
    track,
    enclosure,
    graveyard,
    extent: [...built, ...graveyard, ...shown],
  };
}

/** The town on the ground, or every reason why it cannot be laid out. */
export function layOut(request: LayoutRequest): Layout | LayoutFault[] {
  const random = seeded(request.seed).fork("town plan");
  const first = request.streets[0] ?? [];
  const sizes = first.map(lotSizeOf);
  const frontage = sizes.reduce((sum, [width]) => sum + width + 4, 0);
  const depth = Math.max(30, ...sizes.map(([, length]) => length));
  const isUpright = request.north === null && request.streets.flat().some(({ side }) => side !== null);
  let faults: LayoutFault[] = [];
  for (let tries = 0; tries < TRIES; tries++) {
    const plan = planOf(
      request.plan,
      random.fork("streets"),
      { frontage: frontage * GROWTH ** tries, depth },
      isUpright,
    );
    if (request.streets.length > plan.streets.length) return [{ cause: "streets", most: plan.streets.length }];
    const isSquare = plan.streets[0]?.width === 0;
    const runsEast = !isSquare && first.some(({ side }) => side === "north" || side === "south");
    const north = request.north ?? (runsEast ? -90 : 0);
    const ground = groundOf(plan, Math.max(request.streets.length, isSquare ? 2 : 1));
    const results = request.streets.map((wanted, index) => {
      const options = { ground, gaps: plan.gaps, north, random: random.fork(index) };
      const placed = placeAlong(plan.streets[index] as PlannedStreet, wanted, options);
      if (index === 0 && plan.enclosure) ground.take([plan.enclosure]);
      return placed;
    });
    faults = results.flatMap((own, street) =>
      own.flatMap((result, building) => (isPlaced(result) ? [] : [{ ...result, street, building }])),
    );
    if (faults.length === 0)
      return finished(
        request,
        plan,
        results.map((own) => own.filter(isPlaced)),
        north,
      );
    if (!isSquare || results[0]?.every(isPlaced)) break;
  }
  return faults;
}
