// Draws buildings with their porches, yards, numbers and names.

import { closed } from "../../../typeset/frame/geometry.ts";
import type { Material, Trade, Yard } from "../kinds.ts";
import {
  across,
  circle,
  distance,
  farAlong,
  frameAt,
  hatching,
  type Line,
  middleOf,
  moved,
  rectangle,
  type Spot,
  type Station,
  stationAt,
  turned,
} from "../layout/geometry.ts";
import type { Placed } from "../layout/place.ts";
import { letteringsOf, rounded, STYLES } from "./labels.ts";
import type { MapSheet } from "./sheet.ts";

/** A building on the sheet: its lot is in points. */
export interface DrawnBuilding {
  readonly lot: Placed;
  readonly key: number;
  readonly name: string;
  /** What to call it where its name does not fit. */
  readonly shortName: string | null;
  readonly look: Material | "ruin";
  readonly yard: Yard | null;
  readonly mark: Trade["mark"];
  readonly isDwelling: boolean;
}

export interface MapKey {
  readonly key: number;
  readonly x: number;
  readonly y: number;
  readonly r: number;
}

const KEY_RADIUS = 5.1;
const SHADOW: Spot = [1.1, 1.1];

/** A building's own frame, in which x runs along its front from the middle and y back, and its width and depth. */
function frameOf({ block, facing }: Placed): { at: (x: number, y: number) => Spot; width: number; depth: number } {
  const [a, b, c] = block as [Spot, Spot, Spot];
  const frame = frameAt({ at: middleOf([a, b]), along: across(facing) });
  return { at: (x, y) => frame([x, y]), width: distance(a, b), depth: distance(b, c) };
}

function roofOf({ lot, look }: DrawnBuilding): Line[] {
  const { outline, facing } = lot;
  const { at, width, depth } = frameOf(lot);
  const [half, ridge] = [width / 2, width > depth ? across(facing) : facing];
  switch (look) {
    case "canvas": {
      const hip = Math.min(width, depth) / 2;
      const [near, far] = [at(hip - half, hip), at(half - hip, depth - hip)];
      const [a, b] = width > depth ? [at(-half, depth), at(half, 0)] : [at(half, 0), at(-half, depth)];
      return [
        [at(-half, 0), near, a],
        [near, far],
        [at(half, depth), far, b],
      ];
    }
    case "frame": {
      if (outline.length > 4) return hatching(outline, across(ridge), 1.7);
      // One slope of the roof is in shade.
      const slope =
        width > depth
          ? [at(-half, depth / 2), at(half, depth / 2), at(half, depth), at(-half, depth)]
          : [at(0, 0), at(0, depth), at(half, depth), at(half, 0)];
      return [slope.slice(0, 2), ...hatching(slope, across(ridge), 1.5)];
    }
    case "log":
      return hatching(outline, ridge, 2.3);
    case "brick":
      return hatching(outline, turned(facing, 45), 2.1);
    case "stone":
      return [45, -45].flatMap((degrees) => hatching(outline, turned(facing, degrees), 2.2));
    case "adobe":
      return hatching(outline, turned(facing, 45), 2);
    case "ruin":
      return hatching(outline, turned(facing, 30), 3.6);
  }
}

function drawYard(sheet: MapSheet, { lot: { yard: plot, facing }, yard, look }: DrawnBuilding): void {
  if (!plot || look === "ruin") return;
  if (yard === "garden") {
    sheet.draw("gardens", hatching(plot, across(facing), 2.6));
    return;
  }
  sheet.outline("fences", [plot]);
  const [a, b, c] = plot as [Spot, Spot, Spot];
  if (yard === "pens")
    sheet.draw("fences", [
      ...hatching(plot, facing, distance(a, b) / 3),
      ...hatching(plot, across(facing), distance(b, c) / 2),
    ]);
  if (yard !== "lumber") return;
  for (const corner of plot) {
    const pile = rectangle(-6, -4, 6, 4).map(([x, y]) =>
      frameAt({ at: middleOf([corner, middleOf(plot)]), along: across(facing) })([x * sheet.scale, y * sheet.scale]),
    );
    sheet.outline("sheds", [pile]);
    sheet.draw("planks", hatching(pile, across(facing), 1.2));
  }
}

export function drawBuilding(sheet: MapSheet, building: DrawnBuilding): void {
  const { lot, look, mark } = building;
  const { at, width, depth } = frameOf(lot);
  sheet.outline("lots", [lot.bounds]);
  sheet.reserve("used", [lot.bounds]);
  sheet.reserve("solid", [lot.block, ...(lot.porch ? [lot.porch] : [])]);
  drawYard(sheet, building);
  sheet.outline(look, [lot.outline]);
  sheet.draw(`${look}-hatching`, roofOf(building));
  if (look === "ruin") return;
  if (look !== "canvas") sheet.outline("shadows", [lot.outline.map((point) => moved(point, SHADOW))]);
  if (lot.porch) {
    sheet.outline("porches", [lot.porch]);
    sheet.draw("planks", hatching(lot.porch, lot.facing, 1.5));
  }
  const leaf = Math.max(1.5, 2.2 * sheet.scale);
  sheet.draw("doors", [[-leaf, leaf].map((by) => moved(lot.door, across(lot.facing), by))]);
  if (mark === "stable")
    sheet.draw(
      "marks",
      [1, -1].map((way) => [at((way * width) / 2, 0), at((-way * width) / 2, depth)]),
    );
  else if (mark) sheet.mark(mark, width > depth ? at(width * 0.32, depth / 2) : at(0, depth * 0.72));
}

/** Each building's number, on its roof near the front. Where small buildings crowd, a number moves back. */
export function placeKeys(sheet: MapSheet, buildings: readonly DrawnBuilding[]): MapKey[] {
  const taken: Spot[] = [];
  return buildings.map(({ lot, key }) => {
    const { at, depth } = frameOf(lot);
    const first = Math.min(depth / 2, Math.max(KEY_RADIUS + 3, depth * 0.28));
    const tried = Array.from({ length: 24 }, (_, step) => at(0, first + step * 1.5));
    const spot =
      tried.find((one) => taken.every((other) => distance(one, other) > 2 * KEY_RADIUS + 0.3)) ?? at(0, first);
    taken.push(spot);
    sheet.reserve("solid", [circle(spot, KEY_RADIUS + 0.5, 8)]);
    return { key, x: rounded(spot[0]), y: rounded(spot[1]), r: KEY_RADIUS };
  });
}

/** How far a point is from the rectangle round a building. */
function gapTo(point: Spot, { block }: Placed): number {
  const edge = closed(block);
  return distance(point, stationAt(edge, farAlong(edge, point)).at);
}

/** Letters a name behind its building or beside it. One that fits nowhere is left to the directory. */
function nameBuilding(sheet: MapSheet, { lot }: DrawnBuilding, text: string, all: readonly DrawnBuilding[]): boolean {
  const { at, width, depth } = frameOf(lot);
  const [back, along] = [lot.facing, across(lot.facing)];
  const near = all.filter((other) => other.lot !== lot && distance(other.lot.door, lot.door) < 150 + depth);
  const isClear = (box: Line): boolean => sheet.ways.isFree(box);
  // A name that does not point at its building must be nearer to it than to any other, from end to end.
  const isOwn = (box: Line): boolean =>
    isClear(box) &&
    [
      [0, 3],
      [1, 2],
      [0, 2],
    ].every((corners) => {
      const point = middleOf(corners.map((corner) => box[corner] as Spot));
      return near.every((other) => gapTo(point, other.lot) > gapTo(point, lot));
    });
  const style = { ...STYLES.building, size: Math.max(7, Math.min(9.5, rounded(sheet.scale * 7))) };
  const places = letteringsOf(text, style).flatMap((lettering) => {
    const { width: length, height, lines } = lettering;
    const endOn = [0, -2.5, 2.5].flatMap((x) =>
      [2.5, 6].map((gap): Station => ({ at: at(x, depth + gap + length / 2), along: back })),
    );
    const flat = [2.5, 6].map((gap): Station => ({ at: at(0, depth + gap + height / 2), along }));
    const beside = [1, -1].flatMap((way) =>
      [Math.max(depth, length) / 2, depth / 2].map(
        (y): Station => ({ at: at(way * (width / 2 + 2.5 + height / 2), y), along: back }),
      ),
    );
    const isLevel = Math.abs(along[0]) > 0.7;
    const flatCost = isLevel && length < width + 30 ? length / 200 : length < width + 8 ? 1.5 : 4;
    return [
      { lettering, stations: flat, allows: isOwn, cost: flatCost },
      {
        lettering,
        stations: endOn,
        allows: isClear,
        cost: 1 + (lines.length > 1 && height > width - 1 ? 2 : 0) + length / 200,
      },
      { lettering, stations: beside, allows: isOwn, cost: 5 + lines.length },
    ];
  });
  return places
    .sort((a, b) => a.cost - b.cost)
    .some(({ lettering, stations, allows }) => sheet.labeller.put(lettering, stations, allows));
}

/** Businesses are named before houses, and whole names before short ones. */
export function nameBuildings(sheet: MapSheet, buildings: readonly DrawnBuilding[]): void {
  for (const isDwelling of [false, true]) {
    const own = buildings.filter((building) => building.isDwelling === isDwelling);
    const unnamed = own.filter((building) => !nameBuilding(sheet, building, building.name, buildings));
    for (const building of unnamed)
      if (building.shortName) nameBuilding(sheet, building, building.shortName, buildings);
  }
}

/** A privy or a shed in a back corner of each lot that has the room. */
export function drawSheds(sheet: MapSheet, buildings: readonly DrawnBuilding[]): void {
  for (const { lot, yard, look } of buildings) {
    if (yard !== null || look === "ruin") continue;
    const corner = lot.bounds[sheet.random.between(2, 3)] as Spot;
    const [long, wide] = [sheet.random.between(2, 4) * sheet.scale, 2.4 * sheet.scale];
    const at = middleOf([corner, corner, corner, corner, middleOf(lot.bounds.slice(2)), middleOf(lot.bounds)]);
    const shed = rectangle(-long, -wide, long, wide).map(frameAt({ at, along: across(lot.facing) }));
    if (!sheet.solid.isFree(shed)) continue;
    sheet.outline("sheds", [shed]);
    sheet.draw("planks", [[shed[0], shed[2]] as Line]);
  }
}
