// Points, lines and polygons on the ground. X runs to the right of the sheet and y down it.
import { closed, segmentsOf } from "../../../typeset/frame/geometry.ts";

export type Spot = readonly [x: number, y: number];
/** Points joined in order. As a polygon, the last is joined to the first. */
export type Line = readonly Spot[];

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A point of a line, and the direction in which the line runs there. */
export interface Station {
  readonly at: Spot;
  readonly along: Spot;
}

export function moved([x, y]: Spot, [dx, dy]: Spot, by = 1): Spot {
  return [x + dx * by, y + dy * by];
}

export function distance(a: Spot, b: Spot): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

export function dot(a: Spot, b: Spot): number {
  return a[0] * b[0] + a[1] * b[1];
}

export function direction(from: Spot, to: Spot): Spot {
  const length = distance(from, to) || 1;
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

/** Turned clockwise about the origin. */
export function turned([x, y]: Spot, degrees: number): Spot {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** A quarter turn clockwise, or with a `side` of -1 the other way. */
export function across([x, y]: Spot, side = 1): Spot {
  return [-y * side, x * side];
}

export function middleOf(points: Line): Spot {
  return points.reduce((sum, point) => moved(sum, point, 1 / points.length), [0, 0]);
}

export function lengthOf(line: Line): number {
  return segmentsOf(line).reduce((sum, [a, b]) => sum + distance(a, b), 0);
}

/** The point so far along a line. Beyond an end, the line is taken to run straight on. */
export function stationAt(line: Line, far: number): Station {
  let left = far;
  for (let index = 1; ; index++) {
    const [a, b] = [line[index - 1] as Spot, line[index] as Spot];
    const length = distance(a, b);
    if (left <= length || index === line.length - 1) {
      const along = direction(a, b);
      return { at: moved(a, along, left), along };
    }
    left -= length;
  }
}

/** How far along a line its nearest point to `point` lies. */
export function farAlong(line: Line, point: Spot): number {
  let [gone, best, nearest] = [0, 0, Infinity];
  for (const [a, b] of segmentsOf(line)) {
    const [along, length] = [direction(a, b), distance(a, b)];
    const part = Math.max(0, Math.min(length, dot(moved(point, a, -1), along)));
    const off = distance(point, moved(a, along, part));
    if (off < nearest) [best, nearest] = [gone + part, off];
    gone += length;
  }
  return best;
}

export function stretchOf(line: Line, from: number, to: number): Line {
  let gone = 0;
  const between = segmentsOf(line).flatMap(([a, b]) => {
    gone += distance(a, b);
    return gone > from + 1 && gone < to - 1 ? [b] : [];
  });
  return [stationAt(line, from).at, ...between, stationAt(line, to).at];
}

/** The line moved sideways, to its right for a positive distance. */
export function beside(line: Line, by: number): Line {
  return line.map((point, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    const into = before ? direction(before, point) : direction(point, after ?? point);
    const out = after ? direction(point, after) : into;
    return moved(point, across(moved(into, out)), by / Math.max(0.5, 1 + dot(into, out)));
  });
}

/** The outline of a road or a stream. */
export function bandOf(line: Line, width: number): Line {
  return [...beside(line, -width / 2), ...beside(line, width / 2).toReversed()];
}

/** The same ground as `bandOf`, in convex pieces. */
export function piecesOfBand(line: Line, width: number): Line[] {
  const [left, right] = [beside(line, -width / 2), beside(line, width / 2)];
  return line.slice(1).map((_, at) => [left[at], left[at + 1], right[at + 1], right[at]] as Line);
}

/** The line with its corners rounded off. */
export function smoothed(line: Line, times = 3): Line {
  if (times === 0) return line;
  const cut = segmentsOf(line).flatMap(([a, b]) => [middleOf([a, a, a, b]), middleOf([a, b, b, b])]);
  return smoothed([...line.slice(0, 1), ...cut.slice(1, -1), ...line.slice(-1)], times - 1);
}

/** Turns a point given as so far along a station's line and so far to its right into a point on the ground. */
export function frameAt({ at, along }: Station, side = 1): (point: Spot) => Spot {
  return ([x, y]) => moved(moved(at, along, x), across(along, side), y);
}

export function rectangle(left: number, top: number, right: number, bottom: number): Line {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

export function circle(centre: Spot, radius: number, corners = 20): Line {
  return Array.from({ length: corners }, (_, index) => moved(centre, turned([radius, 0], (index * 360) / corners)));
}

export function boundsOf(points: Line, margin = 0): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function isInside([x, y]: Spot, polygon: Line): boolean {
  let inside = false;
  for (let index = 0, last = polygon.length - 1; index < polygon.length; last = index++) {
    const [a, b] = [polygon[index] as Spot, polygon[last] as Spot];
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}

/** The points at which two lines cross. */
export function crossingsOf(one: Line, other: Line): Spot[] {
  const [found, others] = [[] as Spot[], segmentsOf(other)];
  for (const [a, b] of segmentsOf(one)) {
    const run = moved(b, a, -1);
    for (const [c, d] of others) {
      const [ex, ey, fx, fy] = [d[0] - c[0], d[1] - c[1], c[0] - a[0], c[1] - a[1]];
      const slant = run[0] * ey - run[1] * ex;
      const [own, theirs] = [(fx * ey - fy * ex) / slant, (fx * run[1] - fy * run[0]) / slant];
      if (own >= 0 && own < 1 && theirs >= 0 && theirs < 1) found.push(moved(a, run, own));
    }
  }
  return found;
}

/** Parallel strokes that fill a polygon, `gap` apart. */
export function hatching(polygon: Line, along: Spot, gap: number): Line[] {
  const side = across(along);
  const { left, top, right, bottom } = boundsOf(polygon.map((point) => [dot(point, along), dot(point, side)]));
  const frame = frameAt({ at: [0, 0], along });
  const count = Math.max(2, Math.round((bottom - top) / gap));
  return Array.from({ length: count - 1 }, (_, index) => top + ((index + 1) * (bottom - top)) / count).flatMap((y) => {
    const ends = crossingsOf([frame([left - 1, y]), frame([right + 1, y])], closed(polygon));
    return segmentsOf(ends.sort((a, b) => dot(a, along) - dot(b, along))).filter((_, at) => at % 2 === 0);
  });
}

/** Whether all of one polygon comes before all of another, going along an axis. */
function liesBefore(one: Line, other: Line, axis: Spot): boolean {
  const end = one.reduce((most, point) => Math.max(most, dot(point, axis)), -Infinity);
  return other.every((point) => dot(point, axis) > end);
}

function hasGapBetween(one: Line, other: Line): boolean {
  return one.some((corner, index) => {
    const axis = across(direction(corner, one[(index + 1) % one.length] as Spot));
    return liesBefore(one, other, axis) || liesBefore(other, one, axis);
  });
}

/** Ground that is taken, as convex polygons. */
export class TakenGround {
  private readonly pieces: { readonly polygon: Line; readonly bounds: Bounds }[] = [];

  take(polygons: readonly Line[]): this {
    for (const polygon of polygons) this.pieces.push({ polygon, bounds: boundsOf(polygon) });
    return this;
  }

  /** Whether a convex polygon touches nothing that is taken. */
  isFree(wanted: Line): boolean {
    const { left, top, right, bottom } = boundsOf(wanted);
    return this.pieces.every(
      ({ polygon, bounds }) =>
        bounds.left > right ||
        bounds.right < left ||
        bounds.top > bottom ||
        bounds.bottom < top ||
        hasGapBetween(wanted, polygon) ||
        hasGapBetween(polygon, wanted),
    );
  }
}
