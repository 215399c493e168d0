// Draws the streets, the roads, the water and the track.

import { closed, segmentsOf } from "../../../typeset/frame/geometry.ts";
import {
  across,
  bandOf,
  beside,
  crossingsOf,
  direction,
  distance,
  farAlong,
  frameAt,
  isInside,
  type Line,
  lengthOf,
  middleOf,
  moved,
  piecesOfBand,
  rectangle,
  type Spot,
  type Station,
  stationAt,
  stretchOf,
} from "../layout/geometry.ts";
import { type LaidStreet, type Layout, ROAD_WIDTH } from "../layout/layout.ts";
import type { MapSheet } from "./sheet.ts";

/** Stations every `step` along a line that are on the sheet or near it. */
export function stationsOn(sheet: MapSheet, line: Line, step: number): Station[] {
  const found: Station[] = [];
  let far = 0;
  for (const [a, b] of segmentsOf(line)) {
    const [along, length] = [direction(a, b), distance(a, b)];
    for (; far < length; far += step) {
      const at = moved(a, along, far);
      if (sheet.labeller.isOnMap([at], -12)) found.push({ at, along });
    }
    far -= length;
  }
  return found;
}

function drawStream(sheet: MapSheet, { stream, plan, streets, roads, track }: Layout): void {
  if (!stream) return;
  const { line, width } = stream;
  const bank = (hand: number): Line =>
    beside(line, (hand * width) / 2).map((at, index) =>
      moved(at, [Math.sin(index * 0.9 + hand), Math.cos(index * 0.7)], width * 0.04),
    );
  const banks = [bank(1), bank(-1)];
  sheet.reserve("ways", piecesOfBand(line, width + 2));
  if (plan === "fork") {
    sheet.draw("wash", banks);
    const grains = stationsOn(sheet, line, 1.1).map(({ at, along }) =>
      moved(at, across(along), (sheet.random.between(-40, 40) * width) / 100),
    );
    sheet.draw(
      "sand",
      grains.map((at) => [at, moved(at, [0.1, 0])]),
    );
    return;
  }
  sheet.outline("water", [bandOf(line, width)]);
  sheet.draw("banks", banks);
  const shares = width > 16 ? [0.42, 0.3, -0.3, -0.42] : width > 7 ? [0.2, -0.2] : [0];
  sheet.draw(
    "ripples",
    shares.map((share) => beside(line, share * width)),
  );
  const crossers = [
    ...streets,
    ...roads.map((road) => ({ line: road, width: ROAD_WIDTH * sheet.scale })),
    { line: track, width: 9 },
  ];
  for (const { line: way, width: wide } of crossers)
    for (const at of way ? crossingsOf(way, line) : []) {
      const [frame, half] = [frameAt(stationAt(way as Line, farAlong(way as Line, at))), width * 0.62 + 2];
      const rail = (hand: number): Line => [
        frame([-half - 3, hand * (wide / 2 + 3)]),
        frame([-half, (hand * wide) / 2]),
        frame([half, (hand * wide) / 2]),
        frame([half + 3, hand * (wide / 2 + 3)]),
      ];
      sheet.draw("bridges", [rail(1), rail(-1)]);
      sheet.draw(
        "planks",
        Array.from({ length: Math.floor(half) + 1 }, (_, index) =>
          [1, -1].map((hand) => frame([index * 2 - half, (hand * wide) / 2])),
        ),
      );
      sheet.reserve("solid", [rectangle(-half, -wide / 2, half, wide / 2).map(frame)]);
    }
}

function drawRails(sheet: MapSheet, line: Line): void {
  const gauge = Math.max(1.4, 2.4 * sheet.scale);
  sheet.draw("rails", [beside(line, gauge), beside(line, -gauge)]);
  sheet.draw(
    "ties",
    stationsOn(sheet, line, gauge * 1.7).map(({ at, along }) =>
      [1.8, -1.8].map((by) => moved(at, across(along), by * gauge)),
    ),
  );
  sheet.reserve("ways", piecesOfBand(line, gauge * 4));
  sheet.reserve("solid", piecesOfBand(line, gauge * 3.6));
}

/** At a railhead the rails stop just past the town, where a siding leaves them and only the grade goes on. */
function drawTrack(sheet: MapSheet, { track, plan, streets }: Layout): void {
  if (!track) return;
  if (plan !== "tracks") {
    drawRails(sheet, track);
    return;
  }
  const row = streets[0]?.line ?? track;
  const [from, to] = [row[0], row.at(-1)].map((at) => farAlong(track, at as Spot)) as [number, number];
  const [end, feet] = [from - 25 * sheet.scale, sheet.scale];
  drawRails(sheet, stretchOf(track, end, lengthOf(track)));
  const frame = frameAt(stationAt(track, 0));
  const hand = distance(frame([from, 1]), row[0] as Spot) < distance(frame([from, -1]), row[0] as Spot) ? 1 : -1;
  const siding: Line = [
    [from, 0],
    [from + 45 * feet, hand * 17 * feet],
    [to - 25 * feet, hand * 17 * feet],
    [to + 20 * feet, 0],
  ];
  if (to - from > 90 * feet) drawRails(sheet, siding.map(frame));
  const grade = stretchOf(track, 0, end);
  sheet.draw("grade", [beside(grade, 6 * feet), beside(grade, -6 * feet)]);
  sheet.draw("bridges", [[frame([end, -7 * feet]), frame([end, 7 * feet])]]);
  sheet.reserve("ways", piecesOfBand(grade, 13 * feet));
}

function drawEnclosure(sheet: MapSheet, { enclosure, streets }: Layout): void {
  if (!enclosure) return;
  const isStockade = sheet.random.between(0, 2) > 0;
  const isGate = ({ at }: Station): boolean => isInside(at, streets[1]?.outline ?? []);
  for (const wall of segmentsOf(closed(enclosure))) {
    const gate = stationsOn(sheet, wall, 1).filter(isGate);
    const parts =
      gate.length > 0
        ? [
            [wall[0], gate[0]?.at],
            [gate.at(-1)?.at, wall[1]],
          ]
        : [wall];
    sheet.draw(isStockade ? "stockade" : "boundary", parts as Line[]);
    sheet.reserve("used", piecesOfBand(wall, 6));
  }
  for (const index of isStockade ? [0, 2] : []) {
    const [at, half] = [enclosure[index] as Spot, 7 * sheet.scale];
    const tower = rectangle(-half, -half, half, half).map(frameAt({ at, along: direction(at, middleOf(enclosure)) }));
    sheet.outline("log", [tower]);
    sheet.draw(
      "marks",
      [0, 1].map((corner) => [tower[corner], tower[corner + 2]] as Line),
    );
    sheet.reserve("solid", [tower]);
  }
  sheet.reserve("used", [enclosure]);
}

/** A street that ends in open country is left open there, and fades out. */
function drawOpenEnds(sheet: MapSheet, street: LaidStreet, { streets }: Layout): void {
  const { line, width } = street;
  for (const end of line ? [line, line.toReversed()] : []) {
    const frame = frameAt(stationAt(end, 0));
    if (streets.some((other) => other !== street && isInside(frame([1.5, 0]), other.outline))) continue;
    sheet.outline("openings", [rectangle(-2, -width / 2, 1, width / 2).map(frame)]);
    sheet.draw(
      "fading",
      [1, -1].map((hand) => [0, -9].map((x) => frame([x, hand * (width / 2 + 0.35)]))),
    );
  }
}

/** A road is as wide as its street where it leaves it, and narrows from there. */
function drawRoad(sheet: MapSheet, road: Line, { streets }: Layout): void {
  const [width, start] = [ROAD_WIDTH * sheet.scale, road[0] as Spot];
  const wide = streets.find(({ outline }) => isInside(start, outline))?.width || width;
  const [length, steps] = [wide * 1.5, 8];
  const edge = (hand: number): Line => [
    ...Array.from({ length: steps }, (_, step) => {
      const spare = ((wide - width) * (1 + Math.cos((Math.PI * step) / steps))) / 2;
      return frameAt(stationAt(road, (step * length) / steps), hand)([0, (width + spare) / 2]);
    }),
    ...beside(stretchOf(road, length, lengthOf(road)), (hand * width) / 2),
  ];
  sheet.outline("trails", [[...edge(1), ...edge(-1).toReversed()]]);
  sheet.reserve("ways", [
    ...piecesOfBand(road, width),
    [edge(1)[0], edge(1)[steps], edge(-1)[steps], edge(-1)[0]] as Line,
  ]);
}

export function drawWays(sheet: MapSheet, layout: Layout): void {
  for (const street of layout.streets) {
    const { line, width, outline, pieces } = street;
    sheet.outline("streets", [outline]);
    sheet.reserve("ways", pieces);
    drawOpenEnds(sheet, street, layout);
    if (!line) sheet.outline("openings", [outline]);
    else if (width > 24)
      sheet.draw(
        "ruts",
        [0.27, 0.33, -0.27, -0.33].map((share) => beside(line, share * width)),
      );
  }
  for (const road of layout.roads) drawRoad(sheet, road, layout);
  drawStream(sheet, layout);
  drawTrack(sheet, layout);
  drawEnclosure(sheet, layout);
}
