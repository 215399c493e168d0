// The box around every element: margin, border, padding, stated sizes, and shrinking text to fit a stated height.
import { clipped, group, type Tag } from "../frame/frame.ts";
import { about, centreOf, compose, type Matrix, type Rect, rotation } from "../frame/geometry.ts";
import { TOLERANCE } from "../frame/units.ts";
import type { Element } from "../markup/element.ts";
import { holdsText } from "../markup/parse.ts";
import type { BoxSides } from "../markup/values.ts";
import type { Props, TagName } from "../markup/vocabulary.ts";
import {
  type BoxLayout,
  type Canvas,
  drawAnchor,
  type Extent,
  type LayoutResources,
  type LayoutScope,
  type MeasuredBox,
  type Measurer,
  overflow,
  type Room,
  tagged,
} from "./block.ts";
import { checkbox, empty, region, strayBreak } from "./childless.ts";
import { layers, row, stack } from "./containers.ts";
import { drawBackground, drawBorders, edgesOf, horizontal, outline, vertical } from "./edges.ts";
import { grid } from "./grid.ts";
import { loweringOf, paragraph, paragraphOf, sourceOf } from "./paragraph.ts";
import { picture } from "./pictures.ts";
import { inherit } from "./style.ts";

const BOX_LAYOUTS: Readonly<Partial<Record<TagName, BoxLayout>>> = {
  row,
  grid,
  table: grid,
  layers,
  flow: region,
  text: paragraph,
  field: paragraph,
  checkbox,
  rule: empty,
  spacer: empty,
  break: strayBreak,
  image: picture,
  icon: picture,
  drawing: picture,
};

/** The scales that a crowded box tries in turn. Each text stops at its own floor. */
const TEXT_SCALES = [0.97, 0.94, 0.91, 0.88, 0.85, 0.82, 0.78, 0.74, 0.7, 0.65, 0.6, 0.5, 0.4, 0];

const ROLES = { list: "L", item: "LI", quote: "BlockQuote", caption: "Caption", table: "Table", note: "Note" } as const;
const MARKER_GAP = 0.4;
const MARKER_STYLE: Props = { "text-align": "left", "text-indent": 0 };

function layoutOf(element: Element): BoxLayout {
  return BOX_LAYOUTS[element.tag] ?? (element.tag === "td" && holdsText(element) ? paragraph : stack);
}

/** The scope of what is inside an element. */
export function scopeOf({ tag: name, props }: Element, outer: LayoutScope): LayoutScope {
  const role = props.role ?? (name === "table" || name === "note" ? name : null);
  const tag = role === null ? outer.tag : role === "decoration" ? null : tagged(outer, ROLES[role]);
  return { resources: outer.resources, measurer, style: inherit(outer.style, props), textScale: outer.textScale, tag };
}

function fitted(element: Element, available: Room, scope: LayoutScope): MeasuredBox {
  let block = layoutOf(element).block(element, available, scope);
  const room = (available.height ?? Infinity) + TOLERANCE;
  if (block.height <= room) return block;

  const attempt = (textScale: number): MeasuredBox =>
    layoutOf(element).block(element, available, { ...scope, textScale });
  const tightest = attempt(0);
  for (const textScale of tightest.height > room ? [] : TEXT_SCALES) {
    if (textScale < scope.textScale) block = attempt(textScale);
    if (block.height <= room) return block;
  }
  return {
    ...tightest,
    draw(canvas, x, y) {
      const fits = (changed: Element): boolean =>
        layoutOf(changed).block(changed, available, { ...scope, textScale: 0 }).height <= room;
      canvas.problems.push(overflow(element, "tall", tightest.height - room, fits));
      tightest.draw(canvas, x, y, tightest.height);
    },
  };
}

function matrixOf({ rotate, flip = "none" }: Props, rect: Rect): Matrix | null {
  if (!rotate && flip === "none") return null;
  const sign = (way: string): number => (flip === way || flip === "both" ? -1 : 1);
  const mirror: Matrix = [sign("horizontal"), 0, 0, sign("vertical"), 0, 0];
  return about(centreOf(rect), compose(rotation(rotate ?? 0), mirror));
}

/** What an element adds at its start: its anchor, and the marker that hangs left of `x` on its first baseline. */
export function drawOpening(
  element: Element,
  scope: LayoutScope,
  canvas: Canvas,
  x: number,
  y: number,
  baseline: number | null,
): void {
  const { marker } = element.props;
  drawAnchor(element, canvas, x, y);
  if (marker === undefined) return;
  const label: Element = { ...element, tag: "label", props: {}, children: [marker] };
  const plain = { ...scope, style: inherit(scope.style, MARKER_STYLE) };
  const width = paragraph.extent(label, plain).max;
  const { lines, problems } = paragraphOf(label, width, plain);
  canvas.problems.push(...problems);
  const left = x - width - MARKER_GAP * scope.style.size;
  const from = sourceOf(label, scope);
  for (const line of lines) line.draw(canvas.items, left, y + (baseline ?? line.baseline) - line.baseline, from);
}

function block(element: Element, available: Room, outer: LayoutScope): MeasuredBox {
  const { props } = element;
  const scope = scopeOf(element, outer);
  const edges = edgesOf(props, available.padding);
  const { margin, inset } = edges;
  const border = edges.borders[0]?.width;
  const width = available.width - horizontal(margin);
  const stated = props.height ?? (available.height === undefined ? undefined : available.height - vertical(margin));
  const room = {
    width: Math.max(0, width - horizontal(inset)),
    height: stated === undefined ? undefined : Math.max(0, stated - vertical(inset)),
    grows: available.grows,
  };
  const content = fitted(element, room, scope);
  const needed = stated ?? Math.max(content.height + vertical(inset), props["min-height"] ?? 0);
  const lowered = loweringOf(props) * (needed - vertical(inset) - content.height);
  return {
    height: needed + vertical(margin),
    baseline: content.baseline === null ? null : content.baseline + margin[0] + inset[0] + lowered,
    draw(canvas, left, top, given) {
      const { items } = canvas;
      const rect = { x: left + margin[3], y: top + margin[0], width, height: props.height ?? given - vertical(margin) };
      const x = rect.x + inset[3];
      const y = rect.y + inset[0];
      const first = items.length;
      drawBackground(props, rect, scope.style, canvas);
      drawOpening(element, scope, canvas, x, y, content.baseline);
      const inside = items.length;
      content.draw(canvas, x, y, rect.height - vertical(inset));
      if (props.clip) items.push(clipped(outline(rect, props["border-radius"], border), items.splice(inside)));
      if (edges.painted) drawBorders(props, edges, rect, scope.style, items);
      const matrix = matrixOf(props, rect);
      if (matrix) items.push(group(matrix, items.splice(first)));
    },
  };
}

function extent(element: Element, outer: LayoutScope, padding?: BoxSides<number>): Extent {
  const { props } = element;
  const { margin, inset } = edgesOf(props, padding);
  const outside = horizontal(margin);
  if (typeof props.width === "number") return { min: props.width + outside, max: props.width + outside };
  const { min, max } = layoutOf(element).extent(element, scopeOf(element, outer));
  const cap = typeof props["max-width"] === "number" ? props["max-width"] : Infinity;
  const held = (width: number): number =>
    Math.max(Math.min(width + horizontal(inset), cap), props["min-width"] ?? 0) + outside;
  return { min: held(min), max: held(max) };
}

const measurer: Measurer = { block, extent };

/** The scope of a card or page. `tag` is the root of its reading order, if it has one. */
export function rootScope(resources: LayoutResources, tag: Tag | null): LayoutScope {
  return { resources, measurer, style: resources.style, textScale: 1, tag };
}
