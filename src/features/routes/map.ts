// The geometry of a route's sketch map. The road runs from left to right, and the compass is turned to suit.
import { type Random, seeded } from "../../base/dice/random.ts";
import type { Point } from "../../typeset/frame/geometry.ts";
import { rounded } from "../../typeset/frame/units.ts";
import { HEADINGS, type Route, type Stop, TERRAINS } from "./route.ts";

interface MapBox extends Point {
  readonly w: number;
  readonly h: number;
}

interface MapStop extends Point {
  readonly name: string;
  readonly kind: "town" | "fort" | "station";
  readonly picture: MapBox;
  readonly label: Point;
}

export interface RouteMap {
  readonly width: number;
  readonly height: number;
  readonly road: string;
  readonly stops: readonly MapStop[];
  readonly rivers: readonly (Point & { path: string; name: string | null })[];
  /** `kind` names a picture. They are in order from the back. */
  readonly scenery: readonly (MapBox & { kind: string })[];
  readonly compass: Point & { turn: number; north: Point };
  readonly scale: Point & { length: number; miles: number };
}

const [WIDTH, HEIGHT, MARGIN] = [500, 320, 46];
/** About how wide a letter of a name is, with room for the larger type of a map that is printed small. */
const LETTER = 6.6;
const SCALE_MILES = [1, 2, 5, 10, 20, 50, 100, 200, 500];
const SCENERY_TRIES = 900;
const SCENERY_KINDS = 3;

const pathThrough = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${rounded(x, 1)} ${rounded(y, 1)}`).join("L")}`;
const boxAround = ({ x, y }: Point, w: number, h: number): MapBox => ({ x: x - w / 2, y: y - h / 2, w, h });
const overlap = (a: MapBox, b: MapBox): boolean =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
const steps = (from: number, to: number, by: number): number[] =>
  Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, index) => from + index * by);

/** A smooth wobble: the sum of waves, each given by its height and its length. */
function wobble(random: Random, waves: readonly (readonly [number, number])[]): (along: number) => number {
  const phases = waves.map(() => random.between(0, 628) / 100);
  return (along) =>
    waves.reduce(
      (sum, [size, length], index) => sum + size * Math.sin((along / length) * 2 * Math.PI + (phases[index] ?? 0)),
      0,
    );
}

/** Puts a stop's picture and name at the nearest place above or below the road that is clear, and adds them to `taken`. */
function placeStop({ name, tags }: Stop, at: Point, index: number, taken: MapBox[]): MapStop {
  const kind = tags.includes("small") ? "station" : tags.includes("fort") ? "fort" : "town";
  const [w, h, wide] = [kind === "station" ? 30 : 42, kind === "station" ? 22 : 31, name.length * LETTER + 4];
  const x = Math.min(Math.max(at.x, wide / 2 + 2), WIDTH - wide / 2 - 2);
  const choices = steps(7, 70, 3).flatMap((away) =>
    (index % 2 === 0 ? [-1, 1] : [1, -1]).map((side) => ({
      picture: boxAround({ x: at.x, y: at.y + side * (away + h / 2) }, w, h),
      label: { x, y: at.y + side * (away + h + 7) },
    })),
  );
  const boxesOf = ({ picture, label }: Pick<MapStop, "picture" | "label">): MapBox[] => [
    picture,
    boxAround(label, wide, 13),
  ];
  const clashes = choices.map(
    (choice) => boxesOf(choice).flatMap((box) => taken.filter((other) => overlap(box, other))).length,
  );
  const chosen = choices[clashes.indexOf(Math.min(...clashes))] as (typeof choices)[number];
  taken.push(...boxesOf(chosen));
  return { ...at, name, kind, ...chosen };
}

/** A river runs across the map just beyond its stop, and swings clear of the stops' names where it can. */
function placeRiver(name: string | null, at: Point, random: Random, taken: MapBox[]): RouteMap["rivers"][number] {
  const courses = steps(1, 40, 1).map(() => {
    const [bend, slant] = [
      wobble(random, [
        [16, 190],
        [4, 47],
      ]),
      random.between(-70, 70) / 100,
    ];
    const points = steps(0, HEIGHT, 4).map((y) => ({ x: at.x + 9 + bend(y) - bend(at.y) + slant * (y - at.y), y }));
    const inside = points.filter(({ x }) => x > 2 && x < WIDTH - 2);
    const hits = inside.filter((point) => taken.some((box) => overlap(box, boxAround(point, 7, 4)))).length;
    const pieces = inside.filter((point, index) => point.y - (inside[index - 1]?.y ?? -99) > 4).length;
    return { inside, cost: hits + 99 * (pieces - 1) };
  });
  const { inside } = courses.reduce((best, course) => (course.cost < best.cost ? course : best));
  taken.push(...inside.map((point) => boxAround(point, 6, 4)));
  const wide = (name?.length ?? 0) * LETTER * 0.8;
  const spots = inside.flatMap(({ x, y }) =>
    [x + 10, x - 10 - wide].map((left) => ({ x: left, y: y - 6, w: wide, h: 12 })),
  );
  const spot = spots.find(
    (box) =>
      box.y > 12 &&
      box.y < HEIGHT - 20 &&
      box.x > 4 &&
      box.x + wide < WIDTH - 4 &&
      !taken.some((other) => overlap(box, other)),
  );
  if (spot) taken.push(spot);
  return { path: pathThrough(inside), name: spot ? name : null, x: spot?.x ?? 0, y: (spot?.y ?? 0) + 6 };
}

/** The country round each stop follows its tags. Ranges of hills lie in bands, away from the road. */
function placeScenery(route: Route, stops: readonly MapStop[], random: Random, taken: MapBox[]): RouteMap["scenery"] {
  const [across, down] = [wobble(random, [[1, 210]]), wobble(random, [[1, 150]])];
  const unmarked = new Set(stops.keys());
  const scenery = steps(1, SCENERY_TRIES, 1).flatMap(() => {
    const at = { x: random.between(22, WIDTH - 22), y: random.between(18, HEIGHT - 18) };
    const away = stops.map(({ x }) => Math.abs(x - at.x));
    const nearest = away.indexOf(Math.min(...away));
    const tags = route.stops[nearest]?.tags ?? [];
    const relief = across(at.x + at.y / 2) + down(at.y - at.x / 3);
    const isHigh = tags.includes("mountains") || (route.terrain === "mountains" && relief > 0.5);
    const low =
      TERRAINS.find((one) => one !== "mountains" && tags.includes(one)) ?? route.terrain.replace("mountains", "forest");
    const isNear = unmarked.has(nearest) && Math.abs(at.y - (stops[nearest]?.y ?? 0)) < 70;
    const trade = isNear ? ["mining", "cattle"].find((tag) => tags.includes(tag)) : undefined;
    const size = trade ? 28 : isHigh ? random.between(34, 48) : random.between(26, 34);
    const box = boxAround(at, size, size * 0.75);
    if (taken.some((other) => overlap(box, other))) return [];
    const room = isHigh && !trade ? 0.12 : low === "forest" && relief > -0.3 ? 0.5 : 1.7;
    taken.push(boxAround(at, size * room, size * room * 0.75));
    if (trade) unmarked.delete(nearest);
    return [{ ...box, kind: trade ?? `${isHigh ? "mountains" : low}-${random.between(1, SCENERY_KINDS)}` }];
  });
  return scenery.toSorted((a, b) => a.y + a.h - b.y - b.h);
}

/** A route of one name always has the same map. */
export function routeMap(route: Route): RouteMap {
  const random = seeded(route.name);
  const [from, to] = [route.stops[0]?.mile ?? 0, route.stops.at(-1)?.mile ?? 1];
  const perMile = (WIDTH - 2 * MARGIN) / (to - from);
  const bend = wobble(random, [
    [34, 430],
    [11, 150],
    [route.terrain === "mountains" ? 3.5 : 1.5, 41],
  ]);
  const onRoad = (x: number): Point => ({ x, y: HEIGHT / 2 - 8 + bend(x) });
  const road = steps(MARGIN, WIDTH - MARGIN, 3).map(onRoad);
  const miles = SCALE_MILES.findLast((round) => round * perMile < 130) ?? to - from;
  const scale = { x: WIDTH - 16 - miles * perMile, y: HEIGHT - 16, length: miles * perMile, miles };
  const turn = 90 - HEADINGS.indexOf(route.heading) * 45;
  const north = { x: 31 * Math.sin((turn * Math.PI) / 180), y: -31 * Math.cos((turn * Math.PI) / 180) };
  const compass = { x: 42, y: HEIGHT - 42, turn, north };
  const taken = [
    ...road.map((point) => boxAround(point, 4, 8)),
    boxAround(compass, 74, 74),
    { x: scale.x - 4, y: scale.y - 16, w: scale.length + 8, h: 24 },
  ];
  const stops = route.stops.map((stop, index) =>
    placeStop(stop, onRoad(MARGIN + (stop.mile - from) * perMile), index, taken),
  );
  const rivers = route.stops.flatMap(({ river, tags }, index) =>
    river || tags.includes("river") ? [placeRiver(river, stops[index] as MapStop, random.fork(index), taken)] : [],
  );
  const scenery = placeScenery(route, stops, random.fork("scenery"), taken);
  return { width: WIDTH, height: HEIGHT, road: pathThrough(road), stops, rivers, scenery, compass, scale };
}
