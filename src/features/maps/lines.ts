// Points, lines and hatching on the ground.
import type { Random } from "../../base/dice/random.ts";
import type { Point, Rect } from "../../typeset/frame/geometry.ts";
import { closed, segmentsOf } from "../../typeset/frame/geometry.ts";
import { rounded, sum } from "../../typeset/frame/units.ts";

export type Line = readonly Point[];
export type Span = readonly [Point, Point];

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** In radians, clockwise from east. */
export function headingOf([a, b]: Span): number {
  return Math.atan2(b.y - a.y, b.x - a.x);
}

/** The point so far ahead along a heading, and so far to the right of it. */
export function step({ x, y }: Point, heading: number, ahead: number, right = 0): Point {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return { x: x + ahead * cos - right * sin, y: y + ahead * sin + right * cos };
}

/** The reverse of `step`: x is how far ahead a point is, and y how far to the right. */
export function seenFrom(origin: Point, heading: number, { x, y }: Point): Point {
  return step({ x: 0, y: 0 }, -heading, x - origin.x, y - origin.y);
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function boxAround(points: Line): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points)
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The area that two rectangles share. */
export function sharedArea(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Spans that follow on from each other, as unbroken lines, so that a pen turns their corners cleanly. */
export function joined(spans: readonly Span[]): Line[] {
  const lines: Point[][] = [];
  for (const [from, to] of spans) {
    const last = lines.at(-1);
    if (last && distance(last.at(-1) as Point, from) < 0.01) last.push(to);
    else lines.push([from, to]);
  }
  return lines;
}

/** Going clockwise, the inside is on the right of every edge. */
export function clockwise(outline: Line): Line {
  return sum(segmentsOf(closed(outline)).map(([a, b]) => a.x * b.y - b.x * a.y)) < 0 ? outline.toReversed() : outline;
}

/** Where a level line crosses some edges, from left to right. */
function crossings(edges: readonly Span[], y: number): number[] {
  return edges
    .filter(([a, b]) => a.y <= y !== b.y <= y)
    .map(([a, b]) => between(a, b, (y - a.y) / (b.y - a.y)).x)
    .sort((a, b) => a - b);
}

export function isInside(point: Point, outline: Line): boolean {
  return crossings(segmentsOf(closed(outline)), point.y).filter((x) => x < point.x).length % 2 === 1;
}

/** Parallel lines that fill an outline. They are counted from the plan's origin, so neighbouring fills line up. */
export function hatch(outline: Line, heading: number, gap: number): Span[] {
  const origin = { x: 0, y: 0 };
  const level = outline.map((point) => seenFrom(origin, heading, point));
  const [edges, box] = [segmentsOf(closed(level)), boxAround(level)];
  const spans: Span[] = [];
  for (let y = (Math.floor(box.y / gap) + 0.5) * gap; y < box.y + box.height; y += gap) {
    const ends = crossings(edges, y).map((x) => step(origin, heading, x, y));
    for (let at = 1; at < ends.length; at += 2) spans.push([ends[at - 1] as Point, ends[at] as Point]);
  }
  return spans;
}

export function anywhere(random: Random, low: number, high: number): number {
  return low + ((high - low) * random.between(0, 1000)) / 1000;
}

/** Points strewn over an outline, about `gap` apart. */
export function scatter(outline: Line, gap: number, random: Random): Point[] {
  return hatch(outline, 0.4, gap)
    .flatMap(([a, b]) => {
      const count = Math.floor(distance(a, b) / gap + anywhere(random, 0, 1));
      return Array.from({ length: count }, (_, index) =>
        step(between(a, b, (index + anywhere(random, 0, 1)) / count), 0.4, 0, anywhere(random, -gap, gap) / 2),
      );
    })
    .filter((point) => isInside(point, outline));
}

/** Takes places in feet to points on the paper. */
export interface Projection {
  /** Points to the foot. */
  readonly scale: number;
  place(point: Point): Point;
  /** SVG path data. A line of one point is a dot, for a round pen. */
  path(lines: readonly Line[]): string;
  /** An SVG transform to a place, with x along a heading. */
  frame(point: Point, heading: number): string;
}

export function projectionOf(origin: Point, scale: number): Projection {
  const place = ({ x, y }: Point): Point => ({
    x: rounded((x - origin.x) * scale),
    y: rounded((y - origin.y) * scale),
  });
  const pair = (point: Point): string => Object.values(place(point)).join(" ");
  return {
    scale,
    place,
    path: (lines) => lines.map((line) => `M${line.map(pair).join("L")}${line.length === 1 ? "h.01" : ""}`).join(""),
    frame: (point, heading) => `translate(${pair(point)}) rotate(${rounded((heading * 180) / Math.PI)})`,
  };
}
