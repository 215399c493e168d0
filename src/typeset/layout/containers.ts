// Stacks, rows and layers: children one above another, side by side, or on top of one another.
import { maxOf, sum, TOLERANCE } from "../frame/units.ts";
import { boxesOf, type Element } from "../markup/element.ts";
import {
  type BoxLayout,
  type Extent,
  extentOf,
  type LayoutScope,
  type MeasuredBox,
  measure,
  overflow,
  tooWide,
} from "./block.ts";
import {
  alignmentOf,
  growthOf,
  justify,
  limited,
  oneAboveAnother,
  rowGapOf,
  shareWidth,
  shiftFor,
  sideBySide,
  statedWidth,
  widthWithin,
} from "./sizing.ts";

export const stack: BoxLayout = {
  extent(element, scope) {
    const extents = boxesOf(element).map((child) => extentOf(child, scope));
    return { min: maxOf(extents.map(({ min }) => min)), max: maxOf(extents.map(({ max }) => max)) };
  },
  block(element, { width }, scope) {
    const gap = rowGapOf(element);
    const children = boxesOf(element).map((child) => {
      const alignment = alignmentOf(child, element);
      const own = widthWithin(child, width, alignment, scope);
      const growth = growthOf(child);
      const block = measure(child, { width: own, grows: growth > 0 }, scope);
      return { element: child, block, growth, excess: own - width, x: shiftFor(alignment, width - own) };
    });
    const needed = sum(children.map(({ block }) => block.height)) + gap * Math.max(0, children.length - 1);
    const growth = sum(children.map((child) => child.growth));
    return {
      height: needed,
      baseline: children[0]?.block.baseline ?? null,
      draw(canvas, x, y, height) {
        const spare = Math.max(0, height - needed);
        const { start, between } = justify(element.props, growth > 0 ? 0 : spare, children.length);
        let top = y + start;
        for (let index = 0; index < children.length; index++) {
          const child = children[index] as (typeof children)[number];
          const own = child.block.height + (growth > 0 ? (spare * child.growth) / growth : 0);
          if (child.excess > TOLERANCE) canvas.problems.push(tooWide(child.element, element, child.excess));
          child.block.draw(canvas, x + child.x, top, own);
          top += own + gap + between;
        }
      },
    };
  },
};

/** A child of a row, while its width is worked out. `min` and `max` are 0 if it states its width. */
interface Member extends Extent {
  readonly element: Element;
  readonly stated: number | null;
  readonly growth: number;
  width: number;
}

function memberOf(element: Element, available: number, scope: LayoutScope): Member {
  const stated = statedWidth(element, available);
  if (stated !== null) return { element, stated, growth: 0, min: 0, max: 0, width: 0 };
  const growth = growthOf(element);
  const { min, max } = extentOf(element, scope);
  return { element, stated, growth, min, max: growth ? min : limited(element, max, available), width: 0 };
}

/** A member whose share would be less than it needs keeps what it needs, and the others share again. */
function grow(growing: readonly Member[], room: number): void {
  const each = room / sum(growing.map(({ growth }) => growth));
  const short = growing.filter(({ growth, width }) => each * growth < width);
  if (short.length === 0) for (const member of growing) member.width = each * member.growth;
  else
    grow(
      growing.filter((member) => !short.includes(member)),
      room - sum(short.map(({ width }) => width)),
    );
}

/** Stated widths come first, then what children need, and those that grow share the rest. */
function widthsOf(children: readonly Element[], width: number, gaps: number, scope: LayoutScope): number[] {
  const members = children.map((child) => memberOf(child, width, scope));
  const room = width - gaps - sum(members.map(({ stated }) => stated ?? 0));
  const shares = shareWidth(members, room);
  const growing: Member[] = [];
  let taken = 0;
  members.forEach((member, index) => {
    member.width = shares[index] ?? 0;
    if (member.growth) growing.push(member);
    else taken += member.width;
  });
  if (growing.length > 0) grow(growing, room - taken);
  return members.map((member) => limited(member.element, member.stated ?? member.width, width));
}

function lineOf(row: Element, children: readonly Element[], width: number, scope: LayoutScope): MeasuredBox {
  const gap = row.props.gap ?? 0;
  const gaps = gap * Math.max(0, children.length - 1);
  const widths = widthsOf(children, width, gaps, scope);
  const spare = width - gaps - sum(widths);
  const { start, between } = justify(row.props, spare, children.length);
  let left = start;
  const line = sideBySide(
    children.map((child, index) => {
      const own = widths[index] ?? 0;
      const x = left;
      left += own + gap + between;
      return { block: measure(child, { width: own }, scope), x, alignment: alignmentOf(child, row) };
    }),
  );
  return spare > -TOLERANCE
    ? line
    : { ...line, draw: (canvas) => void canvas.problems.push(overflow(row, "wide", -spare)) };
}

function wrapped(row: Element, width: number, scope: LayoutScope): Element[][] {
  const lines: Element[][] = [];
  let used = Infinity;
  for (const child of boxesOf(row)) {
    const own = widthWithin(child, width, "start", scope);
    if (used + own > width + TOLERANCE) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(child);
    used += own + (row.props.gap ?? 0);
  }
  return lines;
}

export const row: BoxLayout = {
  extent(element, scope) {
    const extents = boxesOf(element).map((child) => extentOf(child, scope));
    const gaps = (element.props.gap ?? 0) * Math.max(0, extents.length - 1);
    const minimums = extents.map(({ min }) => min);
    return {
      min: element.props["flex-wrap"] === "wrap" ? maxOf(minimums) : sum(minimums) + gaps,
      max: sum(extents.map(({ max }) => max)) + gaps,
    };
  },
  block(element, { width }, scope) {
    if (element.props["flex-wrap"] !== "wrap") return lineOf(element, boxesOf(element), width, scope);
    const lines = wrapped(element, width, scope).map((children) => lineOf(element, children, width, scope));
    return oneAboveAnother(lines, rowGapOf(element), () => false);
  },
};

type Pins = readonly [top?: number, right?: number, bottom?: number, left?: number];

function pinsOf({ props }: Element): Pins {
  const [top, right, bottom, left] = props.inset ?? [];
  return [props.top ?? top, props.right ?? right, props.bottom ?? bottom, props.left ?? left];
}

export function isPinned(element: Element): boolean {
  const { inset, top, right, bottom, left } = element.props;
  return (inset ?? top ?? right ?? bottom ?? left) !== undefined;
}

/** Where something starts along one axis: at a pin if it has one, else in the middle. */
function startOf(near: number | undefined, far: number | undefined, spare: number): number {
  return near ?? (far === undefined ? spare / 2 : spare - far);
}

/** A pinned layer is measured when it is drawn, because the height that it is pinned to is not known before. */
function pinnedLayer(child: Element, width: number, scope: LayoutScope): MeasuredBox {
  const [top, right, bottom, left] = pinsOf(child);
  const room = width - (left ?? 0) - (right ?? 0);
  const own = widthWithin(child, room, left !== undefined && right !== undefined ? "stretch" : "start", scope);
  return {
    height: 0,
    baseline: null,
    draw(canvas, x, y, height) {
      const spanned = top !== undefined && bottom !== undefined ? height - top - bottom : undefined;
      const block = measure(child, { width: own, height: spanned }, scope);
      const [across, down] = [startOf(left, right, width - own), startOf(top, bottom, height - block.height)];
      block.draw(canvas, x + across, y + down, block.height);
    },
  };
}

function unpinnedLayer(child: Element, width: number, scope: LayoutScope): MeasuredBox {
  const alignment = child.props["align-self"] ?? "stretch";
  const own = widthWithin(child, width, alignment, scope);
  const block = measure(child, { width: own, grows: growthOf(child) > 0 }, scope);
  return {
    ...block,
    draw: (canvas, x, y, height) => block.draw(canvas, x + shiftFor(alignment, width - own), y, height),
  };
}

export const layers: BoxLayout = {
  extent: (element, scope) =>
    stack.extent({ ...element, children: boxesOf(element).filter((child) => !isPinned(child)) }, scope),
  block(element, { width }, scope) {
    const blocks = boxesOf(element).map((child) =>
      (isPinned(child) ? pinnedLayer : unpinnedLayer)(child, width, scope),
    );
    return {
      height: maxOf(blocks.map((block) => block.height)),
      baseline: blocks.find((block) => block.baseline !== null)?.baseline ?? null,
      draw(canvas, x, y, height) {
        for (const block of blocks) block.draw(canvas, x, y, height);
      },
    };
  },
};
