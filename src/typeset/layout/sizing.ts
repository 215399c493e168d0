// Sharing out room among children: the arithmetic common to stacks, rows, grids and layers.

import { sum } from "../frame/units.ts";
import type { Element } from "../markup/element.ts";
import { resolve } from "../markup/values.ts";
import type { Props } from "../markup/vocabulary.ts";
import { type Extent, extentOf, type LayoutScope, type MeasuredBox } from "./block.ts";
import { edgesOf, horizontal } from "./edges.ts";

export type Alignment = NonNullable<Props["align-items"]>;

export function alignmentOf(child: Element, parent: Element): Alignment {
  return child.props["align-self"] ?? parent.props["align-items"] ?? "stretch";
}

export function shiftFor(alignment: Alignment, spare: number): number {
  return alignment === "center" ? spare / 2 : alignment === "end" ? spare : 0;
}

export function rowGapOf({ props }: Element): number {
  return props["row-gap"] ?? props.gap ?? 0;
}

export function growthOf({ tag, props }: Element): number {
  const sized = props.width !== undefined || props.height !== undefined;
  return props["flex-grow"] ?? ((tag === "spacer" && !sized) || tag === "flow" ? 1 : 0);
}

/** The width, with margins, that a child states. */
export function statedWidth({ props }: Element, available: number): number | null {
  if (props.width === undefined) return null;
  const margins = horizontal(edgesOf(props).margin);
  return resolve(props.width, available - margins) + margins;
}

/** `width`, held to the child's min-width and max-width. */
export function limited({ props }: Element, width: number, available: number): number {
  const margins = horizontal(edgesOf(props).margin);
  const max = resolve(props["max-width"] ?? Infinity, available) + margins;
  return Math.max(Math.min(width, max), (props["min-width"] ?? 0) + margins);
}

/** The width of a child that has `available` to itself. */
export function widthWithin(child: Element, available: number, alignment: Alignment, scope: LayoutScope): number {
  const fills = alignment === "stretch" || child.tag === "rule" || child.tag === "flow";
  const width = statedWidth(child, available) ?? (fills ? available : Math.min(available, extentOf(child, scope).max));
  return limited(child, width, available);
}

/** Widths for things that each want their `most`. When room is short, those that can wrap give way first. */
export function shareWidth(extents: readonly Extent[], room: number): number[] {
  const min = sum(extents.map((extent) => extent.min));
  const max = sum(extents.map((extent) => extent.max));
  if (max <= room) return extents.map((extent) => extent.max);
  if (min >= room) return extents.map((extent) => (min > 0 ? (extent.min * Math.max(0, room)) / min : 0));
  return extents.map((extent) => extent.min + ((extent.max - extent.min) * (room - min)) / (max - min));
}

/** Where the first child starts and what is added to each gap, when `spare` room is left along a row or stack. */
export function justify(props: Props, spare: number, count: number): { start: number; between: number } {
  const how = props["justify-content"];
  if (spare <= 0) return { start: 0, between: 0 };
  switch (how) {
    case "space-between":
      return { start: 0, between: count > 1 ? spare / (count - 1) : 0 };
    case "space-around":
      return { start: spare / count / 2, between: spare / count };
    case "space-evenly":
      return { start: spare / (count + 1), between: spare / (count + 1) };
    default:
      return { start: shiftFor(how ?? "start", spare), between: 0 };
  }
}

/** Blocks one above another. Spare height is shared among those that `stretches` holds for. */
export function oneAboveAnother<T extends MeasuredBox>(
  blocks: readonly T[],
  gap: number,
  stretches: (block: T) => boolean,
): MeasuredBox {
  const needed = sum(blocks.map((block) => block.height)) + gap * Math.max(0, blocks.length - 1);
  return {
    height: needed,
    baseline: blocks[0]?.baseline ?? null,
    draw(canvas, x, y, height) {
      const extra = Math.max(0, height - needed) / (blocks.filter(stretches).length || 1);
      let top = y;
      for (const block of blocks) {
        const own = block.height + (stretches(block) ? extra : 0);
        block.draw(canvas, x, top, own);
        top += own + gap;
      }
    },
  };
}

interface AlignedBox {
  readonly block: MeasuredBox;
  readonly x: number;
  readonly alignment: Alignment;
}

/** Blocks side by side: a line of a row, or a row of a grid. */
export function sideBySide(members: readonly AlignedBox[]): MeasuredBox {
  let baseline = 0;
  for (const { block, alignment } of members)
    if (alignment === "baseline") baseline = Math.max(baseline, block.baseline ?? block.height);
  const drop = ({ block, alignment }: AlignedBox, height: number): number =>
    alignment === "baseline" ? baseline - (block.baseline ?? block.height) : shiftFor(alignment, height - block.height);
  const needed = members.reduce(
    (most, member) => Math.max(most, member.block.height + drop(member, member.block.height)),
    0,
  );
  const first = members.find(({ block }) => block.baseline !== null);
  return {
    height: needed,
    baseline: first ? (first.block.baseline ?? 0) + drop(first, needed) : null,
    draw(canvas, x, y, height) {
      for (const member of members) {
        const { block, alignment } = member;
        block.draw(canvas, x + member.x, y + drop(member, height), alignment === "stretch" ? height : block.height);
      }
    },
  };
}
