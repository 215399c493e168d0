import { memoize } from "../../base/memoize.ts";
import { type FrameItem, filled, stroked } from "../frame/frame.ts";
import { outset, type Rect } from "../frame/geometry.ts";
import { linePath, rectPath, type VectorPath } from "../frame/path.ts";
import { TOLERANCE } from "../frame/units.ts";
import { type Border, type BoxSides, type Relative, resolve } from "../markup/values.ts";
import type { Props } from "../markup/vocabulary.ts";
import type { Canvas } from "./block.ts";
import { inkOf, type TextStyle } from "./style.ts";

/** An element's margin, border and padding, side by side. */
export interface Edges {
  readonly margin: BoxSides<number>;
  readonly borders: BoxSides<Border | null>;
  /** Border and padding together. */
  readonly inset: BoxSides<number>;
  readonly painted: boolean;
}

const NONE: BoxSides<number> = [0, 0, 0, 0];
const unpadded = new WeakMap<Props, Edges>();
const padded = new WeakMap<BoxSides<number>, WeakMap<Props, Edges>>();

function sides<T>(props: Props, name: "margin" | "padding" | "border", all: BoxSides<T>): BoxSides<T> {
  const side = (which: "top" | "right" | "bottom" | "left", index: 0 | 1 | 2 | 3): T => {
    const own = props[`${name}-${which}`] as T | undefined;
    return own === undefined ? all[index] : own;
  };
  return [side("top", 0), side("right", 1), side("bottom", 2), side("left", 3)];
}

function computeEdges(props: Props, padding: BoxSides<number>): Edges {
  const border = props.border ?? null;
  const borders = sides(props, "border", [border, border, border, border]);
  const inner = sides(props, "padding", props.padding ?? padding);
  const inset = (index: 0 | 1 | 2 | 3): number => inner[index] + (borders[index]?.width ?? 0);
  return {
    margin: sides(props, "margin", props.margin ?? NONE),
    borders,
    inset: [inset(0), inset(1), inset(2), inset(3)],
    painted: Boolean(props.background) || borders.some(Boolean),
  };
}

/** `padding` is what a table gives its cells. */
export function edgesOf(props: Props, padding = NONE): Edges {
  const byProps = padding === NONE ? unpadded : memoize(padded, padding, () => new WeakMap<Props, Edges>());
  return byProps.get(props) ?? memoize(byProps, props, () => computeEdges(props, padding));
}

export function horizontal(sizes: BoxSides<number>): number {
  return sizes[1] + sizes[3];
}

export function vertical(sizes: BoxSides<number>): number {
  return sizes[0] + sizes[2];
}

/** `rect`, carried into the bleed on each side where it reaches the trim edge. */
export function withBleed(rect: Rect, { trim, bleed }: Canvas): Rect {
  const left = rect.x < TOLERANCE ? Math.min(rect.x, -bleed) : rect.x;
  const top = rect.y < TOLERANCE ? Math.min(rect.y, -bleed) : rect.y;
  const far = (edge: number, limit: number): number =>
    edge > limit - TOLERANCE ? Math.max(edge, limit + bleed) : edge;
  const [right, bottom] = [far(rect.x + rect.width, trim.width), far(rect.y + rect.height, trim.height)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The outline of a box, `inward` from its edge. */
export function outline(rect: Rect, radius: Relative | undefined, inward = 0): VectorPath {
  const corner = (side: number): number => resolve(radius ?? 0, side) - inward;
  return rectPath(outset(rect, -inward), corner(rect.width), corner(rect.height));
}

/** A line of a border: where it lies and how thick it is, as shares of the whole width. */
const line = (middle: number, width: number) => ({ middle, width });

const BORDER_LINES = {
  solid: [line(0.5, 1)],
  dashed: [line(0.5, 1)],
  dotted: [line(0.5, 1)],
  double: [line(1 / 8, 1 / 4), line(7 / 8, 1 / 4)],
  "thick-thin": [line(0.25, 0.5), line(0.93, 0.14)],
};

/** Draws a border along the path that `pathAt` gives for each distance from its outer edge. */
export function drawBorder(
  border: Border,
  style: TextStyle,
  items: FrameItem[],
  pathAt: (inward: number) => VectorPath,
): void {
  const colour = inkOf(border.colour, style);
  const dash = border.style === "dashed" ? [3 + border.width * 2, 2 + border.width] : undefined;
  const dots = border.style === "dotted" ? ({ dash: [0, 1.4 + border.width * 2], cap: "round" } as const) : {};
  for (const { middle, width } of BORDER_LINES[border.style]) {
    items.push(stroked(pathAt(middle * border.width), { colour, width: width * border.width, dash, ...dots }));
  }
}

export function drawBackground(props: Props, rect: Rect, style: TextStyle, canvas: Canvas): void {
  if (!props.background) return;
  const radius = props["border-radius"];
  canvas.items.push(filled(outline(radius ? rect : withBleed(rect, canvas), radius), inkOf(props.background, style)));
}

export function drawBorders(props: Props, { borders }: Edges, rect: Rect, style: TextStyle, items: FrameItem[]): void {
  const [top, right, bottom, left] = borders;
  if (top && top === right && top === bottom && top === left) {
    drawBorder(top, style, items, (inward) => outline(rect, props["border-radius"], inward));
    return;
  }
  const [x1, y1, x2, y2] = [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height];
  if (top) drawBorder(top, style, items, (inward) => linePath(x1, y1 + inward, x2, y1 + inward));
  if (right) drawBorder(right, style, items, (inward) => linePath(x2 - inward, y1, x2 - inward, y2));
  if (bottom) drawBorder(bottom, style, items, (inward) => linePath(x1, y2 - inward, x2, y2 - inward));
  if (left) drawBorder(left, style, items, (inward) => linePath(x1 + inward, y1, x1 + inward, y2));
}
