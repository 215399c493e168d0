// A plan with everything in its place, or the mistakes that prevent that.
import { error, type Place, type Problem, type Result, settle } from "../../base/problem.ts";
import type { Catalog, Entry, Path } from "../../content/catalog.ts";
import { outset, type Point, type Rect } from "../../typeset/frame/geometry.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { boxAround, cornersOf, distance, type Line, sharedArea, step } from "./lines.ts";
import type { Furnishing, Plan } from "./schema.ts";
import {
  type Complain,
  describePoint,
  openingsOf,
  outlineOf,
  type PlacedOpening,
  spanOf,
  uncovered,
  type Wall,
  wallsOf,
} from "./walls.ts";

/** A plan, from a record or made from something else, such as a town. */
export interface NamedPlan {
  readonly name: string;
  readonly plan: Plan;
  readonly entry?: Entry<Plan>;
  /** Degrees clockwise from the top, where north is not up. */
  readonly north?: number;
  locate(path: Path): Place | null;
}

export interface PlacedThing extends Size {
  readonly furnishing: Furnishing;
  readonly at: Point;
  readonly heading: number;
  readonly outline: Line;
}

export interface PlanLayout {
  readonly plan: Plan;
  /** The ground that the map shows. */
  readonly bounds: Rect;
  readonly walls: readonly Wall[];
  readonly doors: readonly PlacedOpening[];
  readonly windows: readonly PlacedOpening[];
  readonly things: readonly PlacedThing[];
}

/** The open ground left round a plan that gives no size, in feet. Its edges fall on multiples of this. */
const SPARE = 5;

export function namedPlan(catalog: Catalog, entry: Entry<Plan>): NamedPlan {
  return { name: entry.name, plan: entry.fields, entry, locate: (path) => catalog.locate(entry, path) };
}

function thingsOf(catalog: Catalog, { plan, entry, locate }: NamedPlan, problems: Problem[]): PlacedThing[] {
  return plan.things.flatMap(({ is, at: places, turn, size }, index) => {
    const found = catalog.builtIn.find("furnishings", is, entry, locate(["things", index, "is"]));
    problems.push(...found.problems);
    if (!found.ok) return [];
    const [furnishing, heading] = [found.value.fields, (turn * Math.PI) / 180];
    const { width, height } = size ?? furnishing.size;
    const corners = cornersOf({ x: -width / 2, y: -height / 2, width, height });
    return places.map((at) => ({
      furnishing,
      at,
      heading,
      width,
      height,
      outline: corners.map(({ x, y }) => step(at, heading, x, y)),
    }));
  });
}

function boundsOf(plan: Plan, things: readonly PlacedThing[]): Rect {
  if (plan.size) return { x: 0, y: 0, ...plan.size };
  const points = [
    ...plan.rooms.flatMap(outlineOf),
    ...plan.walls.flatMap(({ through }) => through),
    ...plan.terrain.flatMap(({ through, outline }) => through ?? outline ?? []),
    ...plan.labels.map(({ at }) => at),
    ...things.flatMap(({ outline }) => outline),
  ];
  const { x, y, width, height } = outset(boxAround(points), SPARE);
  const [left, top] = [Math.floor(x / SPARE + 0.01) * SPARE, Math.floor(y / SPARE + 0.01) * SPARE];
  const upTo = (length: number): number => Math.ceil(length / SPARE - 0.01) * SPARE;
  return { x: left, y: top, width: upTo(x + width - left), height: upTo(y + height - top) };
}

function checkShapes({ rooms, terrain }: Plan, complain: Complain): void {
  rooms.forEach(({ size, outline }, index) => {
    if ((size === null) === (outline === null))
      complain(
        ["rooms", index],
        "a room needs either a size or an outline",
        "write size: 20x15, in feet across by feet down",
      );
  });
  terrain.forEach(({ is, through, outline }, index) => {
    if (is === "grass" ? through !== null : through === null || outline !== null)
      complain(
        ["terrain", index],
        is === "grass"
          ? "grass has an outline, and runs through nothing"
          : `a ${is} runs through places, and has no outline`,
        `write ${is === "grass" ? "outline" : "through"}: [[0, 10], [20, 10], [30, 25]]`,
      );
  });
}

/** Whatever would not show at all is a mistake. A room or a road may run off the edge. */
function checkInSight({ plan, bounds, doors, windows }: PlanLayout, complain: Complain): void {
  const check = (path: Path, what: string, points: Line, width = 0): void => {
    if (points.length > 0 && sharedArea(outset(boxAround(points), width / 2 + 0.01), bounds) === 0)
      complain(
        path,
        `this ${what} at ${describePoint(points[0] as Point)} is off the plan, which is ${bounds.width} by ${bounds.height} feet`,
        "move it, or make the plan's size larger",
      );
  };
  for (const [index, room] of plan.rooms.entries()) check(["rooms", index], "room", outlineOf(room));
  for (const [index, { through }] of plan.walls.entries()) check(["walls", index], "wall", through);
  for (const [index, { is, through, outline, width }] of plan.terrain.entries())
    check(["terrain", index], is, through ?? outline ?? [], width ?? 0);
  for (const [index, { at }] of plan.labels.entries()) check(["labels", index], "label", [at]);
  for (const [index, { is, at }] of plan.things.entries())
    for (const place of at) check(["things", index, "at"], is, [place]);
  for (const { path, at } of doors) check(path, "door", [at]);
  for (const { path, at } of windows) check(path, "window", [at]);
}

function checkApart(openings: readonly PlacedOpening[], complain: Complain): void {
  openings.forEach((opening, index) => {
    const isWhole = ([left]: readonly (readonly [Point, Point])[]): boolean =>
      left !== undefined && distance(...left) > opening.width - 0.05;
    const other = openings.slice(0, index).find((earlier) => !isWhole(uncovered(spanOf(opening), [spanOf(earlier)])));
    if (other)
      complain(
        opening.path,
        `this opening runs into the door or window at ${describePoint(other.at)}`,
        'move one along the wall, as in "south 5"; a door between two rooms is written in only one of them',
      );
  });
}

export function layOutPlan(catalog: Catalog, named: NamedPlan): Result<PlanLayout> {
  const { plan } = named;
  const problems: Problem[] = [];
  const complain: Complain = (path, message, hint) => problems.push(error(named.locate(path), message, hint));
  checkShapes(plan, complain);
  const [walls, things] = [wallsOf(plan), thingsOf(catalog, named, problems)];
  const [doors, windows] = [openingsOf(plan, walls, "doors", complain), openingsOf(plan, walls, "windows", complain)];
  const layout = { plan, bounds: boundsOf(plan, things), walls, doors, windows, things };
  if (Number.isFinite(layout.bounds.width)) checkInSight(layout, complain);
  else if (problems.length === 0)
    complain([], `"${named.name}" has nothing on it`, "give it a size, as in 40x30, or some rooms");
  checkApart([...doors, ...windows], complain);
  return settle(layout, problems);
}
