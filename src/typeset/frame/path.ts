import svgpath from "svgpath";
import type { Matrix, Rect } from "./geometry.ts";
import { parsePathText, type Segment, type VectorPath } from "./segments.ts";

export type { Segment, VectorPath };

/** How far from the corner, as a share of the radius, the control points of a quarter circle lie. */
const BEND = 1 - 0.5522847498;

export function linePath(x1: number, y1: number, x2: number, y2: number): VectorPath {
  return [
    ["M", x1, y1],
    ["L", x2, y2],
  ];
}

/** A rectangle with rounded corners. Radii of half its sides make an ellipse. */
export function rectPath({ x, y, width, height }: Rect, radiusX = 0, radiusY = radiusX): VectorPath {
  if (radiusX <= 0 || radiusY <= 0) return [["R", x, y, width, height]];
  const [rx, ry] = [Math.min(radiusX, width / 2), Math.min(radiusY, height / 2)];
  const [right, bottom, bx, by] = [x + width, y + height, rx * BEND, ry * BEND];
  return [
    ["M", x + rx, y],
    ["L", right - rx, y],
    ["C", right - bx, y, right, y + by, right, y + ry],
    ["L", right, bottom - ry],
    ["C", right, bottom - by, right - bx, bottom, right - rx, bottom],
    ["L", x + rx, bottom],
    ["C", x + bx, bottom, x, bottom - by, x, bottom - ry],
    ["L", x, y + ry],
    ["C", x, y + by, x + bx, y, x + rx, y],
    ["Z"],
  ];
}

/** Straight lines through pairs of coordinates. */
export function through(points: readonly number[]): Segment[] {
  return points.flatMap((x, index): Segment[] =>
    index % 2 === 0 && index + 1 < points.length ? [[index === 0 ? "M" : "L", x, points[index + 1] ?? 0]] : [],
  );
}

export function transformPath(path: VectorPath, matrix: Matrix): VectorPath {
  const [a, b, c, d, e, f] = matrix;
  return path.flatMap((segment): VectorPath => {
    if (segment[0] === "text") return transformPath(parsePathText(segment[1]), matrix);
    if (segment[0] === "R") {
      const [, x, y, width, height] = segment;
      return transformPath([...through([x, y, x + width, y, x + width, y + height, x, y + height]), ["Z"]], matrix);
    }
    const [verb, ...points] = segment as readonly [string, ...number[]];
    const moved = points.map((value, index) =>
      index % 2 === 0 ? a * value + c * (points[index + 1] ?? 0) + e : b * (points[index - 1] ?? 0) + d * value + f,
    );
    return [[verb, ...moved] as unknown as Segment];
  });
}

/** SVG path data, with its arcs and short forms spelt out. */
export function parsePath(typed: string): VectorPath | undefined {
  const parsed = svgpath(typed);
  if (parsed.err) return undefined;
  const segments: Segment[] = [];
  const twoThirds = (from: number, to: number): number => from + ((to - from) * 2) / 3;
  parsed
    .abs()
    .unarc()
    .unshort()
    .iterate((segment, _, x, y) => {
      if (segment[0] === "M" || segment[0] === "L") segments.push([segment[0], segment[1], segment[2]]);
      else if (segment[0] === "C") segments.push(segment);
      else if (segment[0] === "H") segments.push(["L", segment[1], y]);
      else if (segment[0] === "V") segments.push(["L", x, segment[1]]);
      else if (segment[0] === "Q") {
        const [, cx, cy, toX, toY] = segment;
        segments.push(["C", twoThirds(x, cx), twoThirds(y, cy), twoThirds(toX, cx), twoThirds(toY, cy), toX, toY]);
      } else segments.push(["Z"]);
    });
  const inRange = (value: string | number): boolean => typeof value === "string" || Math.abs(value) < 1e9;
  return segments.every((segment) => segment.every(inRange)) ? segments : undefined;
}
