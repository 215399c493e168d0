import { expect, test } from "vitest";
import { seeded } from "../../../src/base/dice/random.ts";
import { chooseTrades } from "../../../src/features/towns/buildings.ts";
import { renamed } from "../../../src/features/towns/change.ts";
import { buildingsOf, townSchema } from "../../../src/features/towns/town.ts";
import { catalogOf, problemsOf, unwrap } from "../../support/catalog.ts";

test("a kind of town names its trades in any way that finds them", () => {
  const tradesOf = (keys: string) => {
    const catalog = catalogOf(`town-kinds: [{ extends: cattle, name: Own, first: [], ${keys} }]`);
    const kind = unwrap(catalog.find("town-kinds", "own"));
    return chooseTrades({ catalog, kind, random: seeded("1") }, 1876, 30).map(({ id }) => id);
  };
  expect(tradesOf("often: { Saloon: 1000 }").slice(0, 2)).toEqual(["saloon", "saloon"]);
  expect(tradesOf("never: [towns/saloon]")).not.toContain("saloon");
});

test("a trade sells only goods that there are", () => {
  const problems = problemsOf("town-trades:\n  - name: Tavern\n    sells: [Beer, whisky]");
  expect(problems).toMatchObject([{ line: 3, hint: expect.stringContaining("whiskey") }]);
});

test("a town's new name goes only to the buildings that bore the old one", () => {
  const town = townSchema.parse({ name: "Ash", streets: { Main: ["Bank of Ash", "Ashton’s Store"] } });
  expect(buildingsOf(renamed(town, "Ash", "Elm")).map(({ name }) => name)).toEqual(["Bank of Elm", "Ashton’s Store"]);
});
