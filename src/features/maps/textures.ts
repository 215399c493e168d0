// The engraver's marks for floors, walls and terrain, as lines in feet. Templates choose the pens.
import type { Random } from "../../base/dice/random.ts";
import type { Point, Rect } from "../../typeset/frame/geometry.ts";
import { closed, segmentsOf } from "../../typeset/frame/geometry.ts";
import {
  anywhere,
  between,
  cornersOf,
  distance,
  hatch,
  headingOf,
  isInside,
  type Line,
  type Span,
  scatter,
  step,
} from "./lines.ts";
import type { Room, Terrain } from "./schema.ts";
import { WALL_THICKNESS, type WallKind } from "./walls.ts";

export interface Texture {
  /** The ground that it blanks out. */
  readonly outline?: Line;
  readonly bold?: readonly Line[];
  readonly fine?: readonly Line[];
  readonly dots?: readonly Point[];
  readonly posts?: readonly Point[];
}

/** A point of a curve, and the way that the curve runs there. */
interface Station {
  readonly at: Point;
  readonly heading: number;
}

const DIAGONAL = -Math.PI / 4;
const USUAL_WIDTH = { road: 14, river: 20, shallows: 12, cliff: 4, railroad: 8 };
/** The standard gauge, 4 feet 8½ inches. */
const GAUGE = 4.71;
/** The width of a row of flagstones. */
const COURSE = 5 / 3;
/** The feet between the stations of a curve. */
const PACE = 0.5;

/** Points along a span, about `gap` apart, with both its ends. */
function evenly(span: Span, gap: number): Point[] {
  const count = Math.max(1, Math.round(distance(...span) / gap));
  return Array.from({ length: count + 1 }, (_, index) => between(...span, index / count));
}

/** A line with pieces left out. `ink` and `gap` are the most points in a piece and between pieces. */
function broken(line: Line, random: Random, ink: number, gap: number): Line[] {
  const pieces: Line[] = [];
  for (let from = random.between(0, gap); from < line.length - 1; from += random.between(1, gap)) {
    const count = random.between(Math.ceil(ink / 4) + 1, ink);
    pieces.push(line.slice(from, from + count));
    from += count - 1;
  }
  return pieces;
}

function ends(line: Line): Line {
  return [line[0] as Point, line.at(-1) as Point];
}

export function floorTexture(floor: Room["floor"], outline: Line, random: Random): Texture {
  const [longest] = segmentsOf(closed(outline)).sort((a, b) => distance(...b) - distance(...a));
  const along = headingOf(longest as Span);
  switch (floor) {
    case "planks": {
      const boards = hatch(outline, along, 1).map((span) => evenly(span, PACE));
      const joints = boards
        .flatMap((board) => broken(board, random, 2, 36))
        .map(([at]) => [at as Point, step(at as Point, along, 0, 1)]);
      const seams = boards.flatMap((board) => broken(board, random, 30, 4)).map(ends);
      return { outline, fine: [...seams, ...joints.filter((joint) => joint.every((end) => isInside(end, outline)))] };
    }
    case "flagstones": {
      const courses = hatch(outline, along, COURSE);
      const joints = courses
        .flatMap((course) => evenly(course, 2.4).slice(1, -1))
        .map((at) => step(at, along, anywhere(random, -0.8, 0.8)))
        .map((at) => [at, step(at, along, anywhere(random, -0.2, 0.2), COURSE)]);
      const seams = courses.map((course) =>
        evenly(course, 1).map((at) => step(at, along, 0, anywhere(random, -0.05, 0.05))),
      );
      return {
        outline,
        fine: [...seams, ...joints.filter((joint) => joint.every((end) => isInside(end, outline)))],
        dots: scatter(outline, 2.4, random),
      };
    }
    case "boardwalk":
      return { outline, fine: hatch(outline, along + Math.PI / 2, 5 / 7) };
    case "tiles":
      return {
        outline,
        fine: [DIAGONAL, -DIAGONAL].flatMap((slant) => hatch(outline, along + slant, 2.5 / Math.SQRT2)),
      };
    default:
      return { outline, dots: scatter(outline, 1.3, random) };
  }
}

/** `point` is the feet in one point of the paper, which keeps hatching as fine at any scale. */
export function wallTexture(is: WallKind, spans: readonly Span[], point: number, random: Random): Texture {
  const half = WALL_THICKNESS[is] / 2;
  const bodies = spans.map((span) => {
    const [[a, b], heading] = [span, headingOf(span)];
    return [
      step(a, heading, -half, -half),
      step(b, heading, half, -half),
      step(b, heading, half, half),
      step(a, heading, -half, half),
    ];
  });
  const hatched = (slant: number, gap: number): Span[] => bodies.flatMap((body) => hatch(body, slant, gap * point));
  switch (is) {
    case "adobe":
      return { dots: bodies.flatMap((body) => scatter(body, 2.6 * point, random)) };
    case "stone":
      return { fine: [...hatched(DIAGONAL, 3), ...hatched(-DIAGONAL, 3)] };
    case "plank":
      return { fine: hatched(DIAGONAL, 2) };
    case "log": {
      const grain = (span: Span, off: number): Line =>
        evenly(span, PACE).map((at) => step(at, headingOf(span), 0, off * half));
      return {
        fine: spans.flatMap((span) =>
          [-0.55, -0.2, 0.2, 0.55].flatMap((off) => broken(grain(span, off), random, 12, 2).map(ends)),
        ),
      };
    }
    default:
      return { posts: spans.flatMap((span) => evenly(span, is === "bars" ? 0.5 : is === "rail" ? 2.5 : 5)) };
  }
}

/** A Catmull-Rom curve through some places. */
function curveThrough(places: Line): Station[] {
  const points = segmentsOf(places).flatMap(([b, c], index) => {
    const [a, d] = [places[index - 1] ?? between(c, b, 2), places[index + 2] ?? between(b, c, 2)];
    const count = Math.ceil(distance(b, c) / PACE);
    return Array.from({ length: count }, (_, at) => {
      const t = at / count;
      const on = (axis: keyof Point): number => {
        const [p, q, r, s] = [a[axis], b[axis], c[axis], d[axis]];
        return q + (t / 2) * (r - p + t * (2 * p - 5 * q + 4 * r - s + t * (3 * (q - r) + s - p)));
      };
      return { x: on("x"), y: on("y") };
    });
  });
  return segmentsOf([...points, ...places.slice(-1)]).map((span) => ({ at: span[0], heading: headingOf(span) }));
}

/** A gentle wandering between -1 and 1, by the index of a station. */
function wander(random: Random): (index: number) => number {
  const [a, b, c] = [anywhere(random, 0, 6), anywhere(random, 0, 6), anywhere(random, 0, 6)];
  return (index) => 0.55 * Math.sin(index / 9 + a) + 0.3 * Math.sin(index / 3.7 + b) + 0.15 * Math.sin(index / 1.4 + c);
}

function grass(outline: Line, random: Random): Texture {
  const tuft = (at: Point): Line[] =>
    [-2, -1, 0, 1, 2].map((blade) => {
      const root = step(at, 0, blade * 0.12);
      return [root, step(root, blade * 0.3 - Math.PI / 2, anywhere(random, 0.35, 0.65) - Math.abs(blade) * 0.08)];
    });
  return { fine: scatter(outline, 5.5, random).flatMap(tuft), dots: scatter(outline, 2.6, random) };
}

function cliff(stations: readonly Station[], width: number, random: Random): Texture {
  const [edge, depth] = [wander(random), wander(random)];
  const top = stations.map(({ at, heading }, index) =>
    step(at, heading, 0, edge(index * 1.6) * 0.9 + anywhere(random, -0.12, 0.12)),
  );
  const fall = (index: number): number => width * (0.85 + 0.25 * depth(index * 2));
  const foot = stations.map(({ heading }, index) => step(top[index] as Point, heading, 0, fall(index)));
  const hachures = segmentsOf(top).flatMap((span, index) =>
    [1, 0.3, 0.6].map((reach, third) => {
      const from = between(...span, third / 3);
      return [
        from,
        step(
          from,
          stations[index]?.heading ?? 0,
          anywhere(random, -0.08, 0.08),
          fall(index) * reach * anywhere(random, 0.7, 1),
        ),
      ];
    }),
  );
  const scree = foot.map((at) => step(at, anywhere(random, 0, 6.3), anywhere(random, 0, 0.8)));
  return { outline: [...top, ...foot.toReversed()], bold: [top], fine: hachures, dots: scree };
}

export function terrainTexture({ is, through, outline, width }: Terrain, bounds: Rect, random: Random): Texture {
  if (is === "grass") return grass(outline ?? cornersOf(bounds), random);
  const stations = curveThrough(through ?? []);
  const half = (width ?? USUAL_WIDTH[is]) / 2;
  if (is === "cliff") return cliff(stations, 2 * half, random);
  const beside = (off: number, sway = 0, by = wander(random)): Line =>
    stations.map(({ at, heading }, index) => step(at, heading, 0, off + sway * by(index)));
  const banks = [-1, 1].map((side) => ({ side, by: wander(random) }));
  const sway = { road: 0.5, river: Math.min(1.3, half / 4), shallows: 1.2, railroad: 0 }[is];
  const edges = banks.map(({ side, by }) => beside(side * half, sway, by));
  const band = edges.flatMap((edge, index) => (index === 0 ? edge : edge.toReversed()));
  switch (is) {
    case "road": {
      const tracks = half > 10 ? [-half / 2.5, half / 3] : [0];
      const ruts = tracks.flatMap((track) =>
        [-2.9, -2.5, 2.5, 2.9].flatMap((off) => broken(beside(track + off, 0.15), random, 26, 9)),
      );
      return {
        outline: band,
        bold: edges.flatMap((edge) => broken(edge, random, 16, 3)),
        fine: ruts,
        dots: scatter(band, 1.9, random),
      };
    }
    case "river": {
      // Water lines follow each bank, and grow fewer and more broken toward the middle.
      const fine: Line[] = [];
      for (let off = 0.3, gap = 0.3; off < half; gap = Math.min(gap * 1.28, 1.3), off += gap)
        for (const { side, by } of banks)
          fine.push(
            ...broken(
              beside(side * (half - off), sway * (1 - (0.6 * off) / half), by),
              random,
              off < 1.5 ? 90 : 22,
              Math.ceil(off),
            ),
          );
      return { outline: band, bold: edges, fine };
    }
    case "shallows": {
      const pebble = (at: Point, size = anywhere(random, 0.12, 0.3)): Line =>
        closed([0, 1, 2, 3, 4, 5].map((turn) => step(at, turn * 1.05, size * anywhere(random, 0.7, 1.2))));
      const ripple = (at: Point): Line =>
        [0, 1, 2, 3, 4, 5, 6].map((wave) => step(at, 0, wave * 0.25, (wave % 2) * 0.14));
      const fine = [...scatter(band, 2.2, random).map((at) => pebble(at)), ...scatter(band, 3.2, random).map(ripple)];
      return {
        outline: band,
        bold: edges.flatMap((edge) => broken(edge, random, 3, 2)),
        fine,
        dots: scatter(band, 0.9, random),
      };
    }
    default: {
      const tie = cornersOf({ x: -0.35, y: -half, width: 0.7, height: 2 * half });
      const ties = stations
        .filter((_, index) => index % 4 === 0)
        .map(({ at, heading }) => closed(tie.map(({ x, y }) => step(at, heading, x, y))));
      const rails = [-1, 1].flatMap((side) => [0, 0.2].map((off) => beside(side * (GAUGE / 2 + off))));
      return { outline: band, bold: rails, fine: ties, dots: scatter(band, 1, random) };
    }
  }
}
