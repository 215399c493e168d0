// Grids and tables. A table is a grid whose rows are written out.
import { error } from "../../base/problem.ts";
import { filled, group, type Tag } from "../frame/frame.ts";
import { IDENTITY } from "../frame/geometry.ts";
import { linePath, rectPath } from "../frame/path.ts";
import { maxOf, sum, TOLERANCE } from "../frame/units.ts";
import { boxesOf, type Element, textOf } from "../markup/element.ts";
import { type ColumnSize, resolve } from "../markup/values.ts";
import {
  type BoxLayout,
  drawAnchor,
  type Extent,
  extentOf,
  type LayoutScope,
  type MeasuredBox,
  measure,
  overflow,
  tagged,
} from "./block.ts";
import { drawBackground, drawBorder, drawBorders, edgesOf } from "./edges.ts";
import { alignmentOf, oneAboveAnother, rowGapOf, shareWidth, sideBySide, widthWithin } from "./sizing.ts";
import { inherit, inkOf } from "./style.ts";

interface GridCell {
  readonly element: Element;
  readonly column: number;
  readonly span: number;
}

interface CellRow {
  /** A table's `<tr>`. */
  readonly element: Element | null;
  readonly cells: readonly GridCell[];
  readonly scope: LayoutScope;
}

export interface GridRow extends MeasuredBox {
  readonly element: Element | null;
}

const NO_PROPS = {};

function tracksOf(grid: Element): readonly ColumnSize[] {
  return grid.props.columns ?? [];
}

function fractionOf(track: ColumnSize): number {
  return typeof track === "object" && "fraction" in track ? track.fraction : 0;
}

/** Puts elements into rows of at most `columns`. */
function inRows(elements: readonly Element[], columns: number): GridCell[][] {
  const rows: GridCell[][] = [];
  let column = Infinity;
  for (const element of elements) {
    const span = element.props["column-span"] ?? 1;
    if (rows.length === 0 || column + span > columns) {
      rows.push([]);
      column = 0;
    }
    rows.at(-1)?.push({ element, column, span: Math.min(span, columns) });
    column += span;
  }
  return rows;
}

function rowsOf(grid: Element, scope: LayoutScope): CellRow[] {
  if (grid.tag === "grid")
    return inRows(boxesOf(grid), tracksOf(grid).length).map((cells) => ({ element: null, cells, scope }));
  return boxesOf(grid).map((element) => ({
    element,
    cells: inRows(boxesOf(element), Infinity)[0] ?? [],
    scope: { ...scope, style: inherit(scope.style, element.props), tag: tagged(scope, "TR") },
  }));
}

function columnExtent(grid: Element, rows: readonly CellRow[], column: number): Extent {
  const extent = { min: 0, max: 0 };
  for (const { cells, scope } of rows) {
    const cell = cells.find((each) => each.column === column && each.span === 1);
    if (!cell) continue;
    const { min, max } = extentOf(cell.element, scope, grid.props["cell-padding"]);
    extent.min = Math.max(extent.min, min);
    extent.max = Math.max(extent.max, max);
  }
  return extent;
}

function columnWidths(grid: Element, rows: readonly CellRow[], room: number, scope: LayoutScope): number[] {
  const tracks = tracksOf(grid);
  const stated = tracks.map((track) =>
    track === "auto" || (typeof track === "object" && "fraction" in track) ? 0 : resolve(track, room),
  );
  const fractions = sum(tracks.map(fractionOf));
  const anyAuto = tracks.includes("auto");
  const extents = tracks.map((track, column) => {
    if (track === "auto") return columnExtent(grid, rows, column);
    const min = anyAuto && fractionOf(track) > 0 ? Math.max(columnExtent(grid, rows, column).min, scope.style.size) : 0;
    return { min, max: min };
  });
  const widths = shareWidth(extents, room - sum(stated));
  const shared = widths.map((width, column) => (tracks[column] === "auto" ? width : 0));
  const spare = Math.max(0, room - sum(stated) - sum(shared));
  return tracks.map((track, column) => {
    const own = shared[column] ?? 0;
    const extra = fractions > 0 ? fractionOf(track) / fractions : own / (sum(shared) || 1);
    return (stated[column] ?? 0) + own + spare * extra;
  });
}

/** A cell with no words still has its place in the reading order, or a screen reader would shift those after it. */
function announced(cell: MeasuredBox, tag: Tag | null): MeasuredBox {
  return {
    ...cell,
    draw(canvas, ...place) {
      canvas.items.push({ tag, ...group(IDENTITY, []) });
      cell.draw(canvas, ...place);
    },
  };
}

export function gridRows(grid: Element, width: number, scope: LayoutScope): GridRow[] {
  const { props } = grid;
  const gap = props.gap ?? 0;
  const rows = rowsOf(grid, scope);
  const columns = tracksOf(grid).length;
  const widths = columnWidths(grid, rows, width - gap * (columns - 1), scope);
  const lefts = [...widths, 0].map((_, column) => sum(widths.slice(0, column)) + gap * column);
  const leftOf = (column: number): number => lefts[column] ?? 0;
  const excess = leftOf(columns) - gap - width;
  const headers = rows.filter(({ element }) => element?.props.header).length;
  return rows.map(({ element, cells, scope: inner }, index) => {
    const line = sideBySide(
      cells
        .filter(({ column }) => column < columns)
        .map((cell) => {
          const room = leftOf(cell.column + cell.span) - leftOf(cell.column) - gap;
          const own = Math.min(room, widthWithin(cell.element, room, "stretch", inner));
          const role = element && tagged(inner, element.props.header ? "TH" : "TD");
          const tag = role ? { columns: cell.span, ...role } : inner.tag;
          const measured = measure(
            cell.element,
            { width: own, padding: props["cell-padding"] },
            tag === inner.tag ? inner : { ...inner, tag },
          );
          const block = role && textOf(cell.element).trim() === "" ? announced(measured, tag) : measured;
          return { block, x: leftOf(cell.column), alignment: alignmentOf(cell.element, grid) };
        }),
    );
    const edges = edgesOf(element?.props ?? NO_PROPS);
    const [above, , below] = edges.inset;
    return {
      element,
      height: Math.max(line.height + above + below, element?.props.height ?? element?.props["min-height"] ?? 0),
      baseline: line.baseline === null ? null : line.baseline + above,
      draw(canvas, x, y, height) {
        const { items } = canvas;
        const rect = { x, y, width, height };
        if (excess > TOLERANCE) canvas.problems.push(overflow(grid, "wide", excess));
        if (element && sum(cells.map((cell) => cell.span)) > columns) {
          const message = `this row has more cells than the table's ${columns} columns`;
          canvas.problems.push(error(element.place, message, "add to the table's columns"));
        }
        if (props.stripe && index >= headers && (index - headers) % 2 === 1)
          items.push(filled(rectPath(rect), inkOf(props.stripe, scope.style)));
        if (element) drawBackground(element.props, rect, inner.style, canvas);
        if (element) drawAnchor(element, canvas, x, y);
        line.draw(canvas, x, y + above, height - above - below);
        if (element) drawBorders(element.props, edges, rect, scope.style, items);
        const { "row-border": across, "column-border": upright } = props;
        if (across && index < rows.length - 1 && !edges.borders[2]) {
          const at = y + height + (rowGapOf(grid) - across.width) / 2;
          drawBorder(across, scope.style, items, (inward) => linePath(x, at + inward, x + width, at + inward));
        }
        if (!upright) return;
        for (const { column } of cells.slice(1)) {
          const at = x + leftOf(column) - (gap + upright.width) / 2;
          drawBorder(upright, scope.style, items, (inward) => linePath(at + inward, y, at + inward, y + height));
        }
      },
    };
  });
}

export const grid: BoxLayout = {
  extent(element, scope) {
    const rows = rowsOf(element, scope);
    const tracks = tracksOf(element);
    const extents = tracks.map((track, column) =>
      typeof track === "number" ? { min: track, max: track } : columnExtent(element, rows, column),
    );
    const gaps = (element.props.gap ?? 0) * (tracks.length - 1);
    // Columns in proportion all grow until the one that needs most has its width.
    const fractions = tracks.map(fractionOf);
    const total = (widths: readonly number[]): number => {
      const each = maxOf(fractions.map((share, column) => (share > 0 ? (widths[column] ?? 0) / share : 0)));
      return gaps + sum(fractions.map((share, column) => (share > 0 ? each * share : (widths[column] ?? 0))));
    };
    return { min: total(extents.map(({ min }) => min)), max: total(extents.map(({ max }) => max)) };
  },
  block: (element, { width }, scope) =>
    oneAboveAnother(gridRows(element, width, scope), rowGapOf(element), (row) => !row.element?.props.header),
};
