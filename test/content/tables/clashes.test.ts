import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../../src/base/dice/random.ts";
import { allowedRows } from "../../../src/content/tables/allowed-rows.ts";
import { Facts, plainValue } from "../../../src/content/tables/facts.ts";
import { findTable } from "../../../src/content/tables/open-table.ts";
import { runGenerator } from "../../../src/content/tables/run-generator.ts";
import { recordValue } from "../../../src/content/tables/steps.ts";
import { catalogOf, unwrap } from "../../support/catalog.ts";

function results(steps: string, count = 60) {
  const catalog = catalogOf(`generators:\n  - name: Mine\n${steps}`);
  const made = runGenerator(catalog, unwrap(catalog.find("generators", "mine")), seeded("1"), { count });
  return unwrap(made).map(({ result }) => result);
}

test("tags that clash never meet, whichever comes first", () => {
  const made = results(`
    steps:
      sky: { one-of: [{ result: Snow, tags: Cold }, { result: Sun, tags: hot }] }
      coat: { one-of: [{ result: fur, tags: cold }, { result: linen, tags: hot }] }
    clashes: { cold: hot }`);
  expect(new Set(made)).toEqual(new Set(["Snow, fur", "Sun, linen"]));
});

test("a condition compares two values", () => {
  const made = results(`
    steps:
      from: { one-of: [Taos, Yuma] }
      to: { one-of: [{ result: home, when: { from: Yuma } }, Taos] }
      note: { text: round trip, when: { to: "{from}" } }`);
  expect(new Set(made)).toEqual(new Set(["Taos, Taos, round trip", "Yuma, Taos", "Yuma, home"]));
});

test("a step rolls the dice that an earlier value holds, and gives nothing if it holds none", () => {
  const made = results(`
    steps:
      job: { one-of: [{ result: Clerk, pay: d2+10 }, Idler] }
      pay: { roll: "{job.pay}" }`);
  expect(new Set(made)).toEqual(new Set(["Clerk, 11", "Clerk, 12", "Idler"]));
});

test("looking rows up gives the same rows as testing each", () => {
  const catalog = catalogOf(`
    tables:
      - name: Passenger oddities
        rows:
          - { result: Either word, when: { sex: [woman, any] }, tags: kin }
          - { result: Both ways, when: { profession: law }, unless: { profession: sheriff } }
          - { result: A word or a range, when: { age: [none, 30-50] } }
          - { result: Neither, unless: { age: [none, 30-50], destination: Taos } }
          - { result: Same town, when: { other.destination: [Yuma, "{destination}"] } }`);
  const ids = ["secrets", "ties", "looks", "oddities"];
  const tables = ids.map((id) => unwrap(findTable(catalog, `passenger-${id}`)));
  const maybe = (values) => fc.option(values, { nil: undefined });
  const known = fc.record({
    age: maybe(fc.oneof(fc.integer({ min: 18, max: 72 }), fc.constant("")).map(plainValue)),
    sex: maybe(fc.constantFrom("man", "woman").map(plainValue)),
    profession: maybe(fc.constantFrom(...catalog.all("professions").map((one) => recordValue(catalog, one)))),
    destination: maybe(fc.constantFrom("Taos", "Yuma").map(plainValue)),
    other: maybe(fc.constant({ ...plainValue("Ann"), parts: { destination: ["Taos"], age: ["30"] } })),
  });
  const property = fc.property(known, fc.subarray(["grim", "kin", "lettered"]), (values, tags) => {
    const facts = new Facts(1860);
    for (const [name, value] of Object.entries(values)) if (value) facts.values.set(name, value);
    for (const tag of tags) facts.ruledOut.add(tag);
    for (const table of tables) {
      const tested = table.rows.filter((row) => facts.allowRow(row));
      expect(allowedRows(table, facts).map(({ index }) => index)).toEqual(tested.map(({ index }) => index));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
