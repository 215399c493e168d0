// The six street plans, in feet. Each offers its streets in order, and every street joins an earlier one, so a town may
// use as few as it likes. The streets are longer than any town needs, and are cut back once the buildings stand.
import type { Random } from "../../../base/dice/random.ts";
import type { PlanName } from "../kinds.ts";
import { direction, type Line, middleOf, moved, rectangle, type Spot, smoothed, turned } from "./geometry.ts";
import { crossing, lane, type PlannedStreet, REACH, through, turnOff, wandering } from "./streets.ts";

export interface Stream {
  readonly line: Line;
  readonly width: number;
}

export interface StreetPlan {
  readonly streets: readonly PlannedStreet[];
  /** Degrees by which the whole is turned on the sheet. */
  readonly tilt: number;
  /** The least and the most room between neighbors. */
  readonly gaps: readonly [number, number];
  /** A stream that runs through the town. */
  readonly stream?: Stream;
  /** The width of a stream that runs past the town, wherever that comes to end. */
  readonly passingStream?: number;
  readonly track?: Line;
  /** The corners of a post's wall or boundary. */
  readonly enclosure?: Line;
}

/** What the buildings of the first street need: their frontage in all, and the depth of the deepest lot. */
export interface Needs {
  readonly frontage: number;
  readonly depth: number;
}

const [DOWN, RIGHT]: [Spot, Spot] = [
  [0, 1],
  [1, 0],
];

function either(random: Random): number {
  return random.pick([-1, 1]);
}

/** One very wide street with a grid about it, and a river to water the herds. */
function trail(random: Random, { frontage }: Needs): StreetPlan {
  const [width, side] = [Math.min(random.between(76, 104), frontage < 280 ? 60 : 104), either(random)];
  const [south, north] = [random.between(90, 150), -random.between(110, 170)];
  const bend = random.pick([0, 0, 16, 24, 32]) * either(random);
  const slant = bend === 0 ? random.pick([0, 18, 28]) * either(random) : bend / 2;
  const corner: Spot = [0, south];
  const line: Line = [[0, -REACH], corner, moved(corner, turned(DOWN, bend), REACH)];
  const back = width / 2 + 215;
  const parallel = (x: number): PlannedStreet => ({ ...crossing(2, [x, north], DOWN, 44), anchor: [x, north / 3] });
  return {
    streets: [
      { line, width, anchor: [0, 0], before: 0.5, exits: [true, true] },
      { ...crossing(0, corner, turned(RIGHT, slant), 56), exits: [side > 0, side < 0] },
      { ...crossing(0, [0, north], RIGHT, 50), before: random.pick([0.2, 0.5, 0.8]) },
      parallel(back * side),
      crossing(0, ...turnOff(line, corner, 235, -90), 46),
      crossing(0, [0, north - 235], RIGHT, 46),
      parallel(-back * side),
    ],
    tilt: random.between(-14, 14),
    gaps: [1, 9],
    passingStream: random.between(36, 60),
  };
}

/** A narrow street that winds with its creek, and lanes that climb the side gulches. */
function gulch(random: Random): StreetPlan {
  const [swing, wave, phase] = [random.between(35, 70), random.between(135, 190), random.between(0, 62) / 10];
  const xAt = (y: number): number => swing * Math.sin(y / wave + phase);
  const line = Array.from({ length: 75 }, (_, index): Spot => [xAt(index * 30 - REACH), index * 30 - REACH]);
  const [anchor, side] = [[xAt(0), 0] as Spot, either(random)];
  const gulches = [
    [-70, 118],
    [60, -70],
    [150, 62],
    [-190, -120],
    [-290, 128],
    [290, -58],
  ].map(([far = 0, degrees = 0]) => {
    const [at] = turnOff(line, anchor, far + random.between(-25, 25), 0);
    return lane(0, at, turned(DOWN, side * (degrees + random.between(-12, 12))), 28, 28, random);
  });
  const creek = line.map(([x, y]): Spot => [x + side * (150 + 9 * Math.sin(y / 37)), y]);
  return {
    streets: [{ line, width: 42, anchor, before: 0.5, exits: [true, true] }, ...gulches],
    tilt: random.between(-32, 32),
    gaps: [1, 7],
    stream: { line: smoothed(creek, 1), width: 15 },
  };
}

/** A row that faces the track, and the company's grid behind it. */
function tracks(random: Random): StreetPlan {
  const side = either(random);
  const [front, cross, block] = [108 * side, random.between(-70, 70), random.between(225, 255)];
  const east: Spot = [side, 0];
  const { joins: _, ...row } = crossing(0, [front, 0], DOWN, 66);
  const avenue = (y: number, width: number, before: number): PlannedStreet => ({
    ...crossing(0, [front, y], east, width),
    before,
  });
  return {
    streets: [
      { ...row, trackSide: side, exits: [false, true] },
      { ...avenue(cross, 66, 0), exits: [random.pick([true, false]), true] },
      { ...crossing(1, [-58 * side, cross], DOWN, 50), trackSide: -side, before: random.pick([0.2, 0.5, 0.8]) },
      crossing(1, [front + 290 * side, cross], DOWN, 46),
      avenue(cross + block, 46, 0),
      avenue(cross - block, 46, 0),
      crossing(1, [-275 * side, cross], DOWN, 42),
    ],
    tilt: random.pick([0, 12, 24, 38, 52, 78]) * either(random),
    gaps: [2, 12],
    track: [
      [0, -2 * REACH],
      [0, 2 * REACH],
    ],
  };
}

/** Half the width and half the height of a square whose sides hold a frontage. */
function halvesFor(frontage: number, random: Random): Spot {
  const [both, share] = [Math.max(105, frontage / 4 + 22), random.between(42, 60) / 100];
  return [both * share, both * (1 - share)];
}

/** Quarters round a parade ground, and a settlement strung along the road from the gate. */
function parade(random: Random, { frontage, depth }: Needs): StreetPlan {
  const [x, y] = halvesFor(frontage + 40, random);
  const [wall, side] = [depth + 16, either(random)];
  const [start, gate]: [Spot, Spot] = [
    [0, y - 2],
    [0, y + wall + 30],
  ];
  const heading = turned(DOWN, random.between(0, 38) * side);
  const line = [start, ...smoothed([gate, ...wandering(moved(gate, DOWN, 30), heading, 12, random, 220)], 1)];
  const off = (far: number, degrees: number): PlannedStreet =>
    lane(1, ...turnOff(line, gate, far, degrees + random.between(-8, 8)), 34, 14, random);
  return {
    streets: [
      { line: rectangle(-x, -y, x, y), width: 0, anchor: [0, 0], before: 0.5 },
      { line, width: 44, anchor: gate, before: 0, joins: [0, start], exits: [false, true] },
      off(125, -95 * side),
      off(190, 80 * side),
      off(330, -95 * side),
      off(400, 80 * side),
    ],
    tilt: random.pick([0, 0, 180]) + random.between(-24, 24),
    gaps: [5, 16],
    passingStream: random.between(28, 46),
    enclosure: rectangle(-x - wall, -y - wall, x + wall, y + wall),
  };
}

/** Houses wall to wall round a plaza, with crooked lanes from its corners. */
function plaza(random: Random, { frontage }: Needs): StreetPlan {
  const [x, y] = halvesFor(frontage + 50, random);
  const corners = rectangle(-x, -y, x, y).map((at) => moved(at, [random.between(-9, 9), random.between(-9, 9)]));
  const first = random.between(0, 1);
  const corner = (index: number): Spot => middleOf([...Array(9).fill(corners[(first + index) % 4]), [0, 0]]);
  const outward = (index: number): Spot => turned(direction([0, 0], corner(index)), random.pick([-38, -25, 25, 38]));
  const out = (index: number): Line =>
    wandering(corner(index), turned([0, Math.sign(corner(index)[1])], random.between(-14, 14)), 22, random, 90);
  const road = [...out(0).toReversed(), ...out(2)];
  const off = (index: number, far: number, degrees: number): PlannedStreet =>
    lane(1, ...turnOff(road, corner(index), far, degrees + random.between(-12, 12)), 22, 30, random);
  const turn = first === 0 ? 1 : -1;
  return {
    streets: [
      { line: corners, width: 0, anchor: [0, 0], before: 0.5 },
      { line: road, width: 32, anchor: [0, 0], before: 0.5, joins: [0, [0, 0]], exits: [true, true] },
      lane(0, corner(1), outward(1), 24, 30, random),
      lane(0, corner(3), outward(3), 24, 30, random),
      off(0, -150, 85 * turn),
      off(2, 150, -85 * turn),
      off(2, 210, 80 * turn),
    ],
    tilt: random.between(-25, 25),
    gaps: [0.4, 0.4],
    passingStream: 9,
  };
}

/** What is left at a fork of the road, with more gaps than houses and a dry wash through it. */
function fork(random: Random): StreetPlan {
  const side = either(random);
  const line = through([0, 0], DOWN, 9, random);
  const [split, heading] = turnOff(line, [0, 0], random.between(-20, 70), side * random.between(42, 62));
  const cross = (far: number, before: number): PlannedStreet => ({
    ...crossing(0, ...turnOff(line, [0, 0], far, 90 * side), 40),
    before,
  });
  const wash = through([side * random.between(190, 230), 0], turned(DOWN, random.between(-16, 16)), 38, random);
  return {
    streets: [
      { line, width: 60, anchor: [0, -30], before: 0.55, exits: [true, true] },
      { ...lane(0, split, heading, 40, 12, random), exits: [false, true] },
      cross(-random.between(130, 190), 0.3),
      lane(0, ...turnOff(line, [0, 0], 190, -80 * side), 36, 0, random),
      cross(-400, 0.5),
      lane(0, ...turnOff(line, [0, 0], 390, -90 * side), 36, 0, random),
    ],
    tilt: random.pick([0, 180]) + random.between(-25, 25),
    gaps: [3, 30],
    stream: { line: wash, width: 26 },
  };
}

const PLANS: Readonly<Record<PlanName, (random: Random, needs: Needs) => StreetPlan>> = {
  trail,
  gulch,
  tracks,
  parade,
  plaza,
  fork,
};

/** A plan as it lies on the sheet. `isUpright` keeps its first street running up and down. */
export function planOf(name: PlanName, random: Random, needs: Needs, isUpright: boolean): StreetPlan {
  const plan = PLANS[name](random, needs);
  const spot = (at: Spot): Spot => turned(at, isUpright ? 0 : plan.tilt);
  return {
    ...plan,
    streets: plan.streets.map((street) => ({
      ...street,
      line: street.line.map(spot),
      anchor: spot(street.anchor),
      joins: street.joins && [street.joins[0], spot(street.joins[1])],
    })),
    stream: plan.stream && { ...plan.stream, line: plan.stream.line.map(spot) },
    track: plan.track?.map(spot),
    enclosure: plan.enclosure?.map(spot),
  };
}
