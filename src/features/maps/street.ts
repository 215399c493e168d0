// A stretch of a town's street as a plan, with every building where the town's own map has it.
import { type Random, seeded } from "../../base/dice/random.ts";
import { type Place, type Result, succeed } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { closed, outset, type Point, type Rect, segmentsOf } from "../../typeset/frame/geometry.ts";
import { crossingsOf, farAlong, lengthOf, type Spot, stationAt } from "../towns/layout/geometry.ts";
import { ROAD_WIDTH } from "../towns/layout/layout.ts";
import { PORCH } from "../towns/layout/lots.ts";
import type { TownSubject } from "../towns/source.ts";
import type { Survey } from "../towns/survey.ts";
import type { NamedPlan } from "./layout.ts";
import {
  boxAround,
  cornersOf,
  distance,
  headingOf,
  isInside,
  type Line,
  type Span,
  scatter,
  seenFrom,
  sharedArea,
  step,
} from "./lines.ts";
import type { Plan, Terrain, Thing } from "./schema.ts";
import { headingOfFront, partsOf, pointOf, roomOf } from "./street-buildings.ts";
import { framing, stretchAt } from "./stretch.ts";
import { spanOf, uncovered } from "./walls.ts";

const STREET_INTERIOR = "street";
/** In feet: how far what stands in a street keeps from its sides, and from the next thing. */
const TRAFFIC = { edge: 12, apart: 30 };

/** Wagons, horses and goods that stand about in the street, clear of each other and of the hitching rails. */
function trafficIn(catalog: Catalog, street: Line, shown: Rect, random: Random): Thing[] {
  const found = catalog.builtIn.find("interiors", STREET_INTERIOR);
  const ids = found.ok ? found.value.fields.middle : [];
  const things: Thing[] = [];
  for (const at of random.shuffled(scatter(cornersOf(outset(shown, -PORCH)), TRAFFIC.apart / 4, random))) {
    const is = ids[things.length % ids.length];
    const isClear = cornersOf(outset({ ...at, width: 0, height: 0 }, TRAFFIC.edge)).every((corner) =>
      isInside(corner, street),
    );
    if (is && isClear && things.every((other) => distance(at, other.at[0] as Point) > TRAFFIC.apart))
      things.push({ is, at: [at], turn: random.pick([0, 180]) + random.between(-15, 15), size: null });
  }
  return things;
}

/** The roads, water and track, each cut down to the part that passes near `centre`. The stretch's own street lies on top. */
function terrainOf(
  { layout }: Survey,
  own: number,
  centre: Spot,
  reach: number,
  onPlan: (point: Point) => Point,
): Terrain[] {
  const passing = (is: Terrain["is"], line: readonly Spot[] | null, width: number | null): Terrain[] => {
    if (!line) return [];
    const far = farAlong(line, centre);
    const [from, to] = [Math.max(0, far - reach), Math.min(lengthOf(line), far + reach)];
    const count = Math.ceil((to - from) / 12);
    const through = Array.from({ length: count + 1 }, (_, index) =>
      onPlan(pointOf(stationAt(line, from + ((to - from) * index) / count).at)),
    );
    return count > 0 ? [{ is, through, width, outline: null }] : [];
  };
  const streets = layout.streets.toSorted(
    (a, b) => Number(a === layout.streets[own]) - Number(b === layout.streets[own]),
  );
  return [
    ...passing("river", layout.stream?.line ?? null, layout.stream?.width ?? null),
    ...layout.roads.flatMap((road) => passing("road", road, ROAD_WIDTH)),
    ...streets.flatMap(({ line, width }) => passing("road", line, width)),
    ...passing("railroad", layout.track, null),
  ];
}

/** A fort's wall, with a gateway wherever a street or road passes through it. */
function stockadeOf({ layout: { enclosure, streets, roads } }: Survey): Span[] {
  const ways = [...streets.flatMap(({ line }) => (line ? [line] : [])), ...roads];
  return segmentsOf(closed((enclosure ?? []).map(pointOf))).flatMap((span) => {
    const crossings = ways.flatMap((way) =>
      crossingsOf(
        way,
        span.map(({ x, y }): Spot => [x, y]),
      ),
    );
    return uncovered(
      span,
      crossings.map((at) => spanOf({ at: pointOf(at), heading: headingOf(span), width: ROAD_WIDTH })),
    );
  });
}

/** `place` is a street or a building; null is the town's first street. `length` is how many feet of the street to show. */
export function streetPlan(
  catalog: Catalog,
  town: TownSubject,
  place: string | null,
  length: number | null,
  at: Place | null,
): Result<NamedPlan> {
  const stretch = stretchAt(town, place, at);
  if (!stretch.ok) return stretch;
  const { survey } = town;
  const { name, building } = stretch.value;
  const { size, door } = framing(stretch.value, survey, length);
  const turn = headingOfFront(building);
  const corner = step(pointOf(building.lot.door), turn, -door.x, -door.y);
  const onPlan = (point: Point): Point => seenFrom(corner, turn, point);
  const shown = { x: 0, y: 0, ...size };
  const isShown = (points: Line, width = 0): boolean =>
    points.length > 0 && sharedArea(outset(boxAround(points), width / 2 + 0.005), shown) > 0;
  const lineOnPlan = (line: readonly Spot[]): Line => line.map((spot) => onPlan(pointOf(spot)));
  const parts = survey.buildings
    .filter(({ lot }) => isShown(lineOnPlan(lot.bounds)))
    .map((one) => partsOf(catalog, one, onPlan, turn, shown));
  const squares = survey.layout.streets.flatMap(({ line, outline }) =>
    line ? [] : [roomOf(lineOnPlan(outline), "none", "dirt")],
  );
  const stockade = stockadeOf(survey).map((span) => ({ is: "log" as const, through: span.map(onPlan) }));
  const terrain = terrainOf(survey, building.street, building.lot.door, Math.hypot(size.width, size.height), onPlan);
  const plan: Plan = {
    about: stretch.value.isWhole ? `${town.streets[building.street]}, ${town.name}` : town.name,
    size,
    rooms: [...squares, ...parts.flatMap(({ rooms }) => rooms)].filter(({ outline }) => isShown(outline ?? [])),
    walls: [...stockade, ...parts.flatMap(({ walls }) => walls)].filter(({ through }) => isShown(through)),
    doors: parts.flatMap(({ doors }) => doors).filter((opening) => isShown([opening.at as Point])),
    windows: parts.flatMap(({ windows }) => windows).filter((opening) => isShown([opening.at as Point])),
    things: [
      ...parts.flatMap(({ things }) => things),
      ...trafficIn(catalog, lineOnPlan(survey.layout.streets[building.street]?.outline ?? []), shown, seeded(name)),
    ].map((thing) => ({ ...thing, at: thing.at.filter((spot) => isShown([spot])) })),
    terrain: [
      { is: "grass", through: null, width: null, outline: null },
      ...terrain.filter(({ through, width }) => isShown(through ?? [], width ?? 0)),
    ],
    labels: [],
  };
  return succeed({ name, plan, north: survey.layout.north - (turn * 180) / Math.PI, locate: () => at });
}
