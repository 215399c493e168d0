import { expect, test } from "vitest";
import { pricesIn } from "../../../src/features/goods/prices.ts";
import { catalogOf, problemsOf } from "../../support/catalog.ts";
import { printed } from "../../support/print.ts";

const catalog = catalogOf();
const priceOf = (id: string, year: number, from = catalog, markup = 1) =>
  pricesIn(from, year, markup).find((price) => price.id === id);

test("every year has a hundred prices or more, and nothing before its time", () => {
  for (const year of [1830, 1850, 1864, 1876, 1899]) expect(pricesIn(catalog, year).length).toBeGreaterThan(100);
  expect([priceOf("dynamite", 1860), priceOf("pony-express-letter", 1862)]).toEqual([undefined, undefined]);
});

test("a price follows the index, and is an estimate in any year but its own", () => {
  const own = catalogOf("goods:\n  - { name: Piano, price: { 1875: $330 } }\n  - { name: Kiss, price: 5c }");
  expect(priceOf("piano", 1875, own)).toMatchObject({ price: "$330", estimate: false });
  // The index stood at 33 in 1875, and at 47 in 1864.
  expect(priceOf("piano", 1864, own)).toMatchObject({ price: "$470", estimate: true });
  expect(priceOf("kiss", 1864, own)).toMatchObject({ price: "5¢", estimate: false });
  expect(priceOf("piano", 1875, own, 3)).toMatchObject({ price: "$990", estimate: true });
});

test("a rate set by law holds until it is changed, whatever the markup", () => {
  expect([1861, 1863, 1864].map((year) => priceOf("army-private", year).price)).toEqual(["$13", "$13", "$16"]);
  expect(priceOf("letter-postage", 1876, catalog, 5)).toMatchObject({ price: "3¢", estimate: false });
});

test("a price under something that is no year is refused at its line", () => {
  expect(problemsOf("goods:\n  - name: Piano\n    price:\n      soon: $3")).toMatchObject([{ line: 4 }]);
});

test("the price list is one page, with a user's goods under their heading", async () => {
  const { pages } = await printed("goods:\n  - { name: Oysters, section: provisions, price: $2 }", "price-list");
  expect(pages).toHaveLength(1);
  expect(pages[0].text).toMatch(/Plug tobacco.*Oysters.*Clothing/s);
});
