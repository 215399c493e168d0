import { type Result, refuse, succeed } from "../base/problem.ts";
import { parseOneCard, RANKS } from "../content/values/cards.ts";

export { RANKS };

export const SUITS = ["spades", "hearts", "clubs", "diamonds"] as const;
export type Suit = (typeof SUITS)[number];

export type Rank = (typeof RANKS)[number];

export interface SuitedCard {
  readonly rank: Rank;
  readonly suit: Suit;
}

export type PlayingCard = SuitedCard | "joker";

export const PIPS: Readonly<Record<Suit, string>> = { spades: "♠", hearts: "♥", clubs: "♣", diamonds: "♦" };
const RANK_NAMES: Readonly<Partial<Record<Rank, string>>> = { A: "ace", J: "jack", Q: "queen", K: "king" };

/** "queen of hearts", "10 of clubs". */
export function nameOfCard(card: PlayingCard): string {
  return card === "joker" ? card : `${RANK_NAMES[card.rank] ?? card.rank} of ${card.suit}`;
}

/** Reads `QH`, `10c`, `Q♥`, `queen of hearts` or `joker`. */
export function parseCard(typed: string): Result<PlayingCard> {
  const card = parseOneCard(typed);
  if (card === "joker") return succeed(card);
  const [rank, suit] = [RANKS.find((one) => card?.startsWith(one)), SUITS.find((one) => card?.endsWith(PIPS[one]))];
  if (rank && suit) return succeed({ rank, suit });
  return refuse(null, `"${typed}" is not a playing card`, 'write one such as QH, 10c, "ace of spades" or joker');
}
