// What the overlay templates are given. Lengths are points, at the clock's scale. The overlay is
// printed on clear film, where nothing can be painted out, so rings and spokes are broken where a number lies on them.

import { basisOf } from "../../content/values/basis.ts";
import { RANKS } from "../../games/playing-cards.ts";
import type { Point } from "../../typeset/frame/geometry.ts";
import { polar } from "../../typeset/frame/geometry.ts";
import { rounded } from "../../typeset/frame/units.ts";
import {
  type Clock,
  farPatternsOf,
  highestMiss,
  numberedPellets,
  patternsOf,
  type Ring,
  radiusOf,
  ringsOf,
  roundedPoint,
  type Spoke,
  spokesOf,
} from "./clock.ts";
import { highestRoll } from "./strike.ts";

/** The radius kept clear around a ring's number: room for two digits of 8 pt. */
export const NUMBER_RADIUS = 6;
/** The radius of the smallest dial whose card labels of 8 pt stay apart. */
export const MIN_RADIUS = 90;
/** How far beyond the outer ring a spoke ends, and its suit, its rank and the rim lie. */
const BEYOND = { spoke: 4, suit: 10.5, rank: 21.5, rim: 29 };
/** Every so many spokes and rings are heavier, for the eye to follow. */
const HEAVY = { spokes: 3, rings: 5 };

interface RingNumber extends Point {
  readonly ring: Ring;
  readonly angle: number;
}

function at(radius: number, angle: number): string {
  const { x, y } = roundedPoint(polar(radius, angle));
  return `${x} ${y}`;
}

/** The angles half-way between the spokes of each suit's `place`th card and the card before it. */
function gapsBefore(spokes: readonly Spoke[], places: readonly number[]): number[] {
  return spokes
    .filter((_, index) => places.includes(index % RANKS.length))
    .map(({ angle }) => angle - 180 / spokes.length);
}

/** Numbers stand between the suits. The smallest rings have room for only two, and the largest for more. */
function numbersOf(ring: Ring, spokes: readonly Spoke[]): RingNumber[] {
  const room = 2 * Math.PI * ring.radius;
  const third = Math.floor(RANKS.length / 3);
  const fitsBetweenSpokes = room / spokes.length > 2 * NUMBER_RADIUS;
  const angles = gapsBefore(spokes, fitsBetweenSpokes ? [0, third, RANKS.length - third] : [0]);
  const crowded = angles.length * 2 * NUMBER_RADIUS > room / 3;
  return angles
    .filter((_, index) => !crowded || index % 2 === 0)
    .map((angle) => ({ ...polar(ring.radius, angle), ring, angle }));
}

function ringPath(ring: Ring, numbers: readonly RingNumber[]): string {
  const angles = numbers.filter((number) => number.ring === ring).map(({ angle }) => angle);
  const gap = (Math.asin(NUMBER_RADIUS / ring.radius) * 180) / Math.PI;
  const radius = rounded(ring.radius, 3);
  return angles
    .map((angle, index) => {
      const next = angles[(index + 1) % angles.length] as number;
      return `M${at(radius, angle + gap)}A${radius} ${radius} 0 0 1 ${at(radius, next - gap)}`;
    })
    .join("");
}

function spokePath({ angle }: Spoke, from: number, to: number, numbers: readonly RingNumber[]): string {
  const along = polar(1, angle);
  let [path, start] = ["", from];
  for (const { x, y } of numbers) {
    const [distance, aside] = [x * along.x + y * along.y, Math.abs(x * along.y - y * along.x)];
    if (distance < 0 || aside >= NUMBER_RADIUS) continue;
    const half = Math.sqrt(NUMBER_RADIUS ** 2 - aside ** 2);
    if (distance - half > start) path += `M${at(start, angle)}L${at(distance - half, angle)}`;
    start = Math.max(start, distance + half);
  }
  return start < to ? `${path}M${at(start, angle)}L${at(to, angle)}` : path;
}

function dialOf(clock: Clock) {
  const [rings, spokes, outer] = [ringsOf(clock), spokesOf(clock), radiusOf(clock.size)];
  const numbers = rings.flatMap((ring) => numbersOf(ring, spokes));
  return {
    rim: outer + BEYOND.rim,
    rings: rings.map((ring, index) => ({
      ...ring,
      path: ringPath(ring, numbers),
      heavy: (index + 1) % HEAVY.rings === 0,
    })),
    numbers: numbers.map((number) => ({ ...roundedPoint(number), total: number.ring.total })),
    spokes: spokes.map((spoke) => ({
      ...spoke,
      path: spokePath(spoke, outer / clock.rings, outer + BEYOND.spoke, numbers),
      heavy: RANKS.indexOf(spoke.rank) % HEAVY.spokes === 0,
      "suit-at": roundedPoint(polar(outer + BEYOND.suit, spoke.angle)),
      "rank-at": roundedPoint(polar(outer + BEYOND.rank, spoke.angle)),
    })),
    /** Strokes across the rim between one suit and the next. */
    dividers: gapsBefore(spokes, [0])
      .map((angle) => `M${at(outer + NUMBER_RADIUS, angle)}L${at(outer + BEYOND.rim, angle)}`)
      .join(""),
  };
}

export type OverlayView = ReturnType<typeof clockView> | NonNullable<ReturnType<typeof shotgunView>>;

/** Room for the thickness of the outermost line and the marks on it. */
const EDGE = 4;

/** The side of the square that holds a drawing, and its coordinates with the bullseye at 0 0. */
function squareAround(radius: number): { side: number; "view-box": string } {
  const half = Math.ceil(radius + EDGE);
  return { side: 2 * half, "view-box": `${-half} ${-half} ${2 * half} ${2 * half}` };
}

/** The numbers that a how-to quotes. */
function clockRules(clock: Clock) {
  const { roll, bullseye, joker, scale, size } = clock;
  const miss = highestMiss(clock);
  const totals = { bullseye, "inner-ring": bullseye - 1, "outer-ring": miss + 1, miss };
  return { roll, "bonus-die": clock["bonus-die"], "highest-roll": highestRoll(clock), ...totals, joker, scale, size };
}

export function clockView(clock: Clock) {
  const dial = dialOf(clock);
  return { ...clockRules(clock), ...dial, radius: radiusOf(clock.size), ...squareAround(dial.rim) };
}

/** Null for a clock with no patterns. */
export function shotgunView(clock: Clock) {
  const patterns = patternsOf(clock).map(({ range, radius, pellets }) => ({
    range,
    radius,
    ...squareAround(radius),
    pellets: numberedPellets({ pellets }).map(roundedPoint),
  }));
  if (clock.shotgun === null || patterns.length === 0) return null;
  const estimated = basisOf(clock.shotgun.basis, "patterns") === "estimate";
  const far = farPatternsOf(clock).map(({ range, pellets }) => ({ range, pellets: pellets.length }));
  const thinning = {
    far,
    "far-estimated": basisOf(clock.shotgun.basis, "far") === "estimate",
    "last-range": patterns.at(-1)?.range,
  };
  return { ...clockRules(clock), pellets: clock.shotgun.pellets, estimated, patterns, ...thinning };
}
