// A table of playing cards is rolled as one die with a face for each card, so whatever rolls tables can draw from it.
import { error, type Problem, type Result, refuse, settle } from "../../base/problem.ts";
import { listed } from "../../base/suggest.ts";
import { CARDS, DECK, parseCards } from "../values/cards.ts";
import type { Range } from "../values/range.ts";
import { type LocateInTable, listedFew, needsDice, type Ranges } from "./ranges.ts";
import type { RowFields } from "./schema.ts";

export function rangesOfCards(roll: string | null, rows: readonly RowFields[], locate: LocateInTable): Result<Ranges> {
  if (roll !== null && roll !== CARDS)
    return needsDice(CARDS, locate(["roll"]), `the rows are playing cards, which ${roll} cannot give`);
  const keys = rows.map(({ range }) => range ?? "");
  if (keys.some((key) => parseCards(key) === null))
    return refuse(
      locate(["roll"]),
      "these rows do not name playing cards",
      "begin each with its cards, as in J-K: Rain",
    );
  const owners = new Map<string, string>();
  const problems: Problem[] = [];
  const ranges = keys.map((key): Range => {
    const cards = parseCards(key) ?? [];
    const taken = cards.filter((card) => owners.has(card));
    if (taken.length > 0) {
      const others = new Set(taken.map((card) => owners.get(card) as string));
      const message = `rows ${listed([...others, key], "and")} overlap on ${listedFew(taken)}`;
      problems.push(error(locate(["rows", key]), message, "give each card to one row only"));
    }
    const low = owners.size + 1;
    for (const card of cards) owners.set(card, key);
    return { low, high: owners.size };
  });
  const missed = DECK.filter((card) => !owners.has(card));
  if (missed.length > 0)
    problems.push(error(locate(["rows"]), `no row covers ${listedFew(missed)}`, "widen a row, or add one"));
  return settle({ dice: `d${owners.size}`, ranges, cards: [...owners.keys()] }, problems);
}
