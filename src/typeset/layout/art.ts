// Draws art: the shapes of drawings and SVG files, and pictures scaled into a rectangle.

import { memoize } from "../../base/memoize.ts";
import type { Place } from "../../base/problem.ts";
import { type Colour, type FrameItem, type Group, group, type Stamp } from "../frame/frame.ts";
import { atOrigin, boundsOf, compose, IDENTITY, type Matrix, type Rect } from "../frame/geometry.ts";
import { linePath, rectPath, through, transformPath, type VectorPath } from "../frame/path.ts";
import type { UserSvg } from "../image/svg/read.ts";
import { boxesOf, type Element } from "../markup/element.ts";
import type { Svg, SvgShape } from "../markup/svg.ts";
import { CURRENT_COLOUR } from "../markup/values.ts";
import type { Props } from "../markup/vocabulary.ts";
import type { Art } from "./block.ts";

// The shapes of drawings and of SVG files.

function pathOf({ tag, props }: Element): VectorPath {
  const { x = 0, y = 0, w = 0, h = 0, cx = 0, cy = 0, r = 0, rx = props.ry ?? r, ry = rx, points = [] } = props;
  switch (tag) {
    case "rect":
      return rectPath({ x, y, width: w, height: h }, rx, ry);
    case "circle":
    case "ellipse":
      return rectPath({ x: cx - rx, y: cy - ry, width: 2 * rx, height: 2 * ry }, rx, ry);
    case "line":
      return linePath(props.x1 ?? 0, props.y1 ?? 0, props.x2 ?? 0, props.y2 ?? 0);
    case "polyline":
      return through(points);
    case "polygon":
      return points.length < 2 ? [] : [...through(points), ["Z"]];
    default:
      return props.d ?? [];
  }
}

/** All the outlines of some shapes as one path. */
function unionOf(shapes: readonly Element[], outer: Matrix): VectorPath {
  return shapes.flatMap((shape) => {
    const matrix = compose(outer, shape.props.transform ?? IDENTITY);
    return [...transformPath(pathOf(shape), matrix), ...unionOf(boxesOf(shape), matrix)];
  });
}

function painted(shape: Element, paint: Props, ink: Colour): FrameItem[] {
  const inked = (colour: Colour | null): Colour | null => (colour === CURRENT_COLOUR ? (paint.color ?? ink) : colour);
  const fill = shape.tag === "line" ? null : inked(paint.fill === undefined ? CURRENT_COLOUR : paint.fill);
  const [colour, width] = [inked(paint.stroke ?? null), paint["stroke-width"] ?? 1];
  const stroke =
    colour && width > 0
      ? { colour, width, dash: paint["stroke-dasharray"], cap: paint["stroke-linecap"], join: paint["stroke-linejoin"] }
      : null;
  const path = pathOf(shape);
  if (path.length === 0 || !(fill || stroke)) return [];
  return [{ kind: "shape", path, fill, stroke, evenOdd: paint["fill-rule"] === "evenodd" }];
}

/** Draws what is not a plain shape: a drawing's labels and art. */
export type Extras = (element: Element, paint: Props) => FrameItem[];

/** `inherited` holds the attributes of the groups around. */
export function drawShape(shape: SvgShape, inherited: Props, ink: Colour, extras: Extras): FrameItem[] {
  const paint: Props = Object.assign({}, inherited, shape.props);
  let items: FrameItem[];
  if (shape.tag === "g" || shape.tag === "drawing")
    items = boxesOf(shape).flatMap((child) => drawShape(child, paint, ink, extras));
  else if (shape.tag === "label" || shape.tag === "art") items = extras(shape, paint);
  else items = painted(shape, paint, ink);
  const { transform } = shape.props;
  if (!transform && !shape.clip) return items;
  return [{ kind: "group", matrix: transform ?? IDENTITY, items, clip: shape.clip && unionOf(shape.clip, IDENTITY) }];
}

/** What each Exif orientation from 2 to 8 does to the stored pixels. */
const TURNS: readonly Matrix[] = [
  [-1, 0, 0, 1, 0, 0],
  [-1, 0, 0, -1, 0, 0],
  [1, 0, 0, -1, 0, 0],
  [0, 1, 1, 0, 0, 0],
  [0, 1, -1, 0, 0, 0],
  [0, -1, -1, 0, 0, 0],
  [0, -1, 1, 0, 0, 0],
];

const stamps = new WeakMap<Svg | UserSvg, Map<Colour, Stamp>>();

function stampOf(svg: Svg | UserSvg, ink: Colour): Stamp {
  const byInk = memoize(stamps, svg, () => new Map<Colour, Stamp>());
  return memoize(byInk, ink, () => ({
    kind: "stamp",
    bounds: svg.viewBox,
    items: "root" in svg ? drawShape(svg.root, {}, ink, () => []) : svg.draw(ink),
  }));
}

function turnOf(orientation: number): Matrix {
  return TURNS[orientation - 2] ?? IDENTITY;
}

/** The rectangle that a picture takes up in its own coordinates, the right way up. */
export function artBounds(art: Art): Rect {
  if ("kind" in art) return art.bounds;
  return "viewBox" in art ? art.viewBox : boundsOf(atOrigin(art.raster), turnOf(art.orientation));
}

/** Scales `bounds` evenly to the centre of `rect`: wholly inside it, or for `cover` wholly over it. */
export function fitting(bounds: Rect, rect: Rect, cover = false): Matrix {
  const scale = (cover ? Math.max : Math.min)(rect.width / bounds.width, rect.height / bounds.height);
  const x = rect.x + (rect.width - bounds.width * scale) / 2 - bounds.x * scale;
  return [scale, 0, 0, scale, x, rect.y + (rect.height - bounds.height * scale) / 2 - bounds.y * scale];
}

export function placeArt(art: Art, rect: Rect, ink: Colour, place: Place, cover = false): Group {
  const matrix = fitting(artBounds(art), rect, cover);
  if ("kind" in art) return group(matrix, [art]);
  if ("viewBox" in art) return group(matrix, [stampOf(art, ink)]);
  return group(compose(matrix, turnOf(art.orientation)), [{ kind: "picture", raster: art.raster, place }]);
}
