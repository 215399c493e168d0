import { expect, test } from "vitest";
import { parseCards } from "../../src/content/values/cards.ts";
import { PIPS, parseCard, RANKS, SUITS } from "../../src/games/playing-cards.ts";

const NAMES = { A: "ace", J: "jack", Q: "queen", K: "king" };
const cardIn = (typed: string) => {
  const read = parseCard(typed);
  return read.ok ? read.value : null;
};

test("every card is read by its rank or name, and its suit, letter or pip, however they are joined", () => {
  for (const suit of SUITS)
    for (const rank of RANKS)
      for (const start of [rank, NAMES[rank] ?? rank])
        for (const end of [suit, suit.charAt(0), PIPS[suit], `${PIPS[suit]}\ufe0f`])
          for (const typed of ["", " ", "-", " of ", "-of-"].map((joint) => start + joint + end)) {
            expect(cardIn(typed), typed).toEqual({ rank, suit });
            if (!/^([AJQK]-.|(ace|jack|queen|king)s)$/.test(typed) || /[♠-♦]/.test(typed))
              expect(parseCards(typed), typed).toEqual([rank + PIPS[suit]]);
          }
});

test.each([
  ["the deuce of clubs", { rank: "2", suit: "clubs" }],
  ["Ten of Diamonds", { rank: "10", suit: "diamonds" }],
  ["knave ♡", { rank: "J", suit: "hearts" }],
  ["Red joker", "joker"],
  ["JOKER", "joker"],
])("a drawn card may be written as in a table: %s", (typed, card) => {
  expect(cardIn(typed)).toEqual(card);
});

test.each(["", "Q", "hearts", "red queen", "J-K of spades", "11H", "1S"])("%j is not one card", (typed) => {
  expect(cardIn(typed)).toBeNull();
});

test("in a table, a plural is all four cards and a run of letters is none", () => {
  expect([parseCards("Kings"), parseCards("A-C")]).toEqual([["K♠", "K♥", "K♦", "K♣"], null]);
});
