import type { Size } from "./units.ts";

/** x runs right and y runs down from the top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

/** As in SVG and PDF: x' = ax + cy + e, y' = bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function translation(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y];
}

/** Applies `inner` first. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  if (outer === IDENTITY) return inner;
  const [a, b, c, d, e, f] = outer;
  const [g, h, i, j, k, l] = inner;
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

/** `matrix` with `centre` as its fixed point. */
export function about(centre: Point, matrix: Matrix): Matrix {
  return compose(translation(centre.x, centre.y), compose(matrix, translation(-centre.x, -centre.y)));
}

/** Clockwise on the page. */
export function rotation(degrees: number): Matrix {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [cos, sin, -sin, cos, 0, 0];
}

export function centreOf(rect: Rect): Point {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

/** Grown on all four sides. */
export function outset(rect: Rect, by: number): Rect {
  return { x: rect.x - by, y: rect.y - by, width: rect.width + 2 * by, height: rect.height + 2 * by };
}

export function atOrigin({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

/** The upright rectangle around `rect` once it is transformed. */
export function boundsOf(rect: Rect, [a, b, c, d, e, f]: Matrix): Rect {
  const width = Math.abs(a * rect.width) + Math.abs(c * rect.height);
  const height = Math.abs(b * rect.width) + Math.abs(d * rect.height);
  const { x, y } = centreOf(rect);
  return { x: a * x + c * y + e - width / 2, y: b * x + d * y + f - height / 2, width, height };
}

export function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** The point at a distance from the origin, so many degrees clockwise from straight up. */
export function polar(radius: number, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

/** A polygon's corners as a line that comes back to its start. */
export function closed<P>(polygon: readonly P[]): P[] {
  return [...polygon, ...polygon.slice(0, 1)];
}

/** Each point of a line with the next. */
export function segmentsOf<P>(line: readonly P[]): [P, P][] {
  return line.slice(1).map((point, index) => [line[index] as P, point]);
}
