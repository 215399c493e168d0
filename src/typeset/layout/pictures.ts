// Images, icons and drawings: things with a shape of their own, scaled into their box.

import { type Result, succeed } from "../../base/problem.ts";
import { type Colour, clipped, type FrameItem, group } from "../frame/frame.ts";
import { IDENTITY, type Rect } from "../frame/geometry.ts";
import { rectPath } from "../frame/path.ts";
import { INCH, sum } from "../frame/units.ts";
import type { Element } from "../markup/element.ts";
import type { Props } from "../markup/vocabulary.ts";
import { artBounds, drawShape, fitting, placeArt } from "./art.ts";
import { type Art, type BoxLayout, type Canvas, type LayoutScope, tagged } from "./block.ts";
import { edgesOf, vertical, withBleed } from "./edges.ts";
import { paragraph, paragraphOf, sourceOf } from "./paragraph.ts";
import { drawPins } from "./pins.ts";
import { inherit, inkOf } from "./style.ts";

/** A picture that takes what room is left is at least this tall. */
const MIN_HEIGHT = INCH / 4;

interface Graphic {
  readonly bounds: Rect;
  draw(rect: Rect, canvas: Canvas): FrameItem[];
}

function isCover({ props }: Element): boolean {
  return props["object-fit"] === "cover";
}

function drawArt(art: Art, element: Element, rect: Rect, ink: Colour): FrameItem {
  const placed = placeArt(art, rect, ink, element.place, isCover(element));
  return isCover(element) ? clipped(rectPath(rect), [placed]) : placed;
}

function drawLabel(label: Element, paint: Props, outer: LayoutScope, canvas: Canvas): FrameItem[] {
  const { x = 0, y = 0, size } = label.props;
  const { fill } = paint;
  const style = inherit(outer.style, { ...paint, ...(size && { "font-size": size }), ...(fill && { color: fill }) });
  const scope = { ...outer, style, textScale: 1 };
  const plain = { ...label, props: {} };
  const width = paragraph.extent(plain, scope).max;
  const { lines, problems } = paragraphOf(plain, width, scope);
  canvas.problems.push(...problems);
  const items: FrameItem[] = [];
  let top = y - sum(lines.map((line) => line.height)) / 2;
  const left = x - width * (style.align === "center" ? 0.5 : style.align === "right" ? 1 : 0);
  for (const line of lines) {
    line.draw(items, left, top, sourceOf(label, scope));
    top += line.height;
  }
  return items;
}

function drawingGraphic(drawing: Element, scope: LayoutScope): Graphic {
  const bounds = drawing.props["view-box"] as Rect;
  return {
    bounds,
    draw(rect, canvas) {
      const extras = (element: Element, paint: Props): FrameItem[] => {
        if (element.tag === "label") return drawLabel(element, paint, scope, canvas);
        const { src = "", x = 0, y = 0, w: width = 0, h: height = 0 } = element.props;
        const art = scope.resources.image(src, element.place);
        canvas.problems.push(...art.problems);
        const ink = inkOf(paint.color ?? scope.style.colour, scope.style);
        return art.ok ? [drawArt(art.value, element, { x, y, width, height }, ink)] : [];
      };
      // The drawing's own font size and slant are in the scope already, and must not be applied twice.
      const root = {
        ...drawing,
        props: Object.assign({}, drawing.props, { "font-size": undefined, "font-style": undefined }),
      };
      return [group(fitting(bounds, rect), drawShape(root, {}, scope.style.colour, extras))];
    },
  };
}

function graphicOf(element: Element, scope: LayoutScope): Result<Graphic> {
  const { tag, props, place } = element;
  if (tag === "drawing") return succeed(drawingGraphic(element, scope));
  const { icon, image } = scope.resources;
  const art = tag === "icon" ? icon(props.name ?? "", place) : image(props.src ?? "", place);
  if (!art.ok) return art;
  const draw: Graphic["draw"] = (box, canvas) => [
    drawArt(art.value, element, isCover(element) ? withBleed(box, canvas) : box, scope.style.colour),
  ];
  return succeed({ bounds: artBounds(art.value), draw });
}

export const picture: BoxLayout = {
  extent(element, scope) {
    const { tag, props } = element;
    const graphic = graphicOf(element, scope);
    const { width, height } = graphic.ok ? graphic.value.bounds : { width: 1, height: 1 };
    const unsized = tag === "icon" ? scope.style.size : null;
    const given = props.height === undefined ? unsized : props.height - vertical(edgesOf(props).inset);
    return given === null ? { min: 0, max: width } : { min: (given * width) / height, max: (given * width) / height };
  },
  block(element, available, scope) {
    const graphic = graphicOf(element, scope);
    const { width } = available;
    const natural = graphic.ok ? (width * graphic.value.bounds.height) / graphic.value.bounds.width : 0;
    const unsized =
      element.tag === "icon" && element.props.width === undefined
        ? scope.style.size
        : Math.min(natural, element.props["max-height"] ?? Infinity);
    const { alt } = element.props;
    return {
      height:
        available.height ?? (available.grows ? Math.min(natural, element.props["min-height"] ?? MIN_HEIGHT) : unsized),
      baseline: null,
      draw(canvas, x, y, height) {
        canvas.problems.push(...graphic.problems);
        if (!graphic.ok) return;
        const held = Math.min(height, element.props["max-height"] ?? Infinity);
        const box = { x, y: y + (height - held) / 2, width, height: held };
        const items = graphic.value.draw(box, canvas);
        if (alt) canvas.items.push({ tag: tagged(scope, "Figure", alt), ...group(IDENTITY, items) });
        else canvas.items.push(...items);
        if (element.tag === "image")
          drawPins(element, graphic.value.bounds, isCover(element) ? withBleed(box, canvas) : box, scope, canvas);
      },
    };
  },
};
