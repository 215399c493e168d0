// Checks a rolled town's geometry, with arithmetic of its own, so that a fault in the layout's cannot hide itself.
import { expect } from "vitest";
import { mapOf } from "../../../src/features/towns/pages.ts";
import { rollTown } from "../../../src/features/towns/roll.ts";
import { viewTown } from "../../../src/features/towns/view.ts";
import { unwrap } from "../../support/catalog.ts";

export const KINDS = ["cattle", "mining", "railhead", "fort", "plaza", "dying"];
export const SIZES = { station: [4, 6], camp: [11, 17], town: [25, 36], boom: [54, 60] };
const [WIDTH, HEIGHT] = [526, 622];

const edges = (polygon) => polygon.map((point, at) => [point, polygon[(at + 1) % polygon.length]]);
const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const cross = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

/** By the winding number. */
export function holds(polygon, point) {
  const winding = edges(polygon).reduce((sum, [a, b]) => {
    if (a[1] <= point[1] && b[1] > point[1] && turn(a, b, point) > 0) return sum + 1;
    return a[1] > point[1] && b[1] <= point[1] && turn(a, b, point) < 0 ? sum - 1 : sum;
  }, 0);
  return winding !== 0;
}

export function overlap(one, other) {
  const apart = (axis, a, b) => Math.max(...a.map((point) => point[axis])) < Math.min(...b.map((point) => point[axis]));
  if ([0, 1].some((axis) => apart(axis, one, other) || apart(axis, other, one))) return false;
  return holds(one, other[0]) || holds(other, one[0]) || edges(one).some((a) => edges(other).some((b) => cross(a, b)));
}

export const pairs = (items) => items.flatMap((one, at) => items.slice(0, at).map((other) => [one, other]));

/** What is wrong with a town on the ground, in words. */
export function groundFaults({ buildings, streets }, layout) {
  const faults = pairs(buildings).flatMap(([a, b]) =>
    overlap(a.outline, b.outline) ? `${a.name} overlaps ${b.name}` : [],
  );
  for (const { name, outline, door, facing, street } of buildings) {
    if (layout.streets.some((one) => overlap(outline, one.outline))) faults.push(`${name} stands in a street`);
    if (overlap(outline, layout.graveyard)) faults.push(`${name} stands in the graveyard`);
    for (const line of [layout.stream?.line, layout.track])
      if (
        line &&
        edges(line)
          .slice(0, -1)
          .some((a) => edges(outline).some((b) => cross(a, b)))
      )
        faults.push(`${name} is on the water or the track`);
    const step = (feet) => [door[0] + facing[0] * feet, door[1] + facing[1] * feet];
    if (!holds(outline, step(-1)) || holds(outline, step(1))) faults.push(`the door of ${name} is in no wall`);
    const own = streets.find((one) => one.name === street).outline;
    const walk = Array.from({ length: 30 }, (_, feet) => step(feet + 1));
    const arrival = walk.findIndex((point) => holds(own, point));
    const isBlocked = walk.slice(0, arrival).some((point) => buildings.some((other) => holds(other.outline, point)));
    if (arrival < 0 || isBlocked) faults.push(`${name} is not reached from ${street}`);
  }
  const joined = [layout.streets[0]];
  for (const one of joined)
    joined.push(...layout.streets.filter((other) => !joined.includes(other) && overlap(one.outline, other.outline)));
  return joined.length === layout.streets.length ? faults : [...faults, "a street joins no other"];
}

function mapFaults({ labels, keys, lines }, { streets, buildings }) {
  const words = (label) => label.lines.map(({ text }) => text).join(" ");
  const disc = ({ x, y, r }) =>
    Array.from({ length: 8 }, (_, at) => [x + r * Math.cos((at * Math.PI) / 4), y + r * Math.sin((at * Math.PI) / 4)]);
  const boxes = [
    ...labels.map((label) => [words(label), label.box]),
    ...keys.map((key) => [`key ${key.key}`, disc(key)]),
  ];
  const walls = ["frame", "log", "brick", "stone", "adobe", "canvas", "ruin"]
    .flatMap((layer) => lines[layer].split("Z").filter(Boolean))
    .map((path) => path.match(/-?[\d.]+ -?[\d.]+/g).map((pair) => pair.split(" ").map(Number)));
  return [
    ...pairs(boxes).flatMap(([[a, one], [b, other]]) => (overlap(one, other) ? `${a} touches ${b}` : [])),
    ...labels.flatMap((label) =>
      walls.some((wall) => overlap(wall, label.box)) ? `${words(label)} lies on a building` : [],
    ),
    ...boxes.flatMap(([text, box]) =>
      box.every(([x, y]) => x > 0 && y > 0 && x < WIDTH && y < HEIGHT) ? [] : `${text} is off the map`,
    ),
    ...streets.flatMap(({ name }) =>
      labels.some((label) => words(label).toUpperCase() === name.toUpperCase()) ? [] : `${name} is not lettered`,
    ),
    ...(walls.length >= buildings.length && keys.length === buildings.length ? [] : ["a building is not drawn"]),
  ];
}

/** Rolls the town of a seed, going through every kind and size in turn, and holds it to every rule. */
export function checkSeed(catalog, seed) {
  const [kind, size] = [KINDS[seed % 6], Object.keys(SIZES)[Math.floor(seed / 6 + seed) % 4]];
  const town = unwrap(rollTown(catalog, { game: "osr", year: 1865 + (seed % 31), seed: String(seed), kind, size }));
  const viewed = viewTown(catalog, town);
  const { view, survey } = unwrap(viewed);
  const faults = [
    ...viewed.problems.map(({ message }) => message),
    ...groundFaults(view, survey.layout),
    ...mapFaults(mapOf(town, survey, [WIDTH, HEIGHT]), view),
    ...(JSON.stringify(view).match(/\{[\p{L}][^"]*\}|\[[a-z]+-[a-z-]+\]/gu) ?? []),
  ];
  expect.soft(faults, `${kind} ${size}, seed ${seed}`).toEqual([]);
  expect(view.buildings.length).toBeGreaterThanOrEqual(SIZES[size][0]);
  expect(view.buildings.length).toBeLessThanOrEqual(SIZES[size][1]);
  const names = view.people.map(({ name }) => name);
  expect(view.buildings.flatMap(({ keeper }) => keeper ?? []).sort()).toEqual(names.toSorted());
  expect(new Set([...names, ...view.buildings.map(({ name }) => name)]).size).toBe(
    names.length + view.buildings.length,
  );
  expect(new Set([...view.feud.sides, view.feud.between].filter((name) => names.includes(name))).size).toBe(3);
  expect(new Set(view.rumors.map((rumor) => rumor["is-true"])).size).toBe(2);
  expect
    .soft([view.reason, view.law.about, ...view.people.map(({ secret }) => secret)], `seed ${seed}`)
    .not.toContain(null);
}
