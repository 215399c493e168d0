// Playing cards as people type them, one at a time or as a row of a table: `Q♥`, `2-10 of spades`, `Any ace`, `Clubs`, `Joker`.
import { plainDigits } from "./digits.ts";

/** What a table that is drawn from a deck has in place of dice. */
export const CARDS = "cards";

const SUITS = ["♠", "♥", "♦", "♣"];
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;
const JOKERS = ["Red joker", "Black joker"];

/** The 52 cards that every table must cover. Jokers are in the deck only if a row names them. */
export const DECK: readonly string[] = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

const RANK_WORDS = "ace two|deuce three|trey four five sixe? seven eight nine ten jack|knave queen king".split(" ");
const SHORT_FORMS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:any|all|an|the|of|cards?)\b|\p{Variation_Selector}/giu, " "],
  [/\b(?:to|through)\b/gi, "-"],
  [/\b(?:or|and)\b|[/&]/gi, ","],
  [/\b(?:faces?|court)\b/gi, "J-K"],
  [/\bspades?\b|♤|(?<=\b(?:\d+|[AJQK]))S\b/gi, "♠"],
  [/\bhearts?\b|[♡❤]|(?<=\b(?:\d+|[AJQK]))H\b/gi, "♥"],
  [/\bdiamonds?\b|♢|(?<=\b(?:\d+|[AJQK]))D\b/gi, "♦"],
  [/\bclubs?\b|♧|(?<=\b(?:\d+|[AJQK]))C\b/gi, "♣"],
  [/\bred\b/gi, "♥♦"],
  [/\bblack\b/gi, "♠♣"],
  ...RANK_WORDS.map((words, index) => [new RegExp(`\\b(?:${words})s?\\b`, "gi"), RANKS[index] as string] as const),
];
/** One card with its spaces and hyphens taken out: `Q H`, `queen-of-hearts`. */
const CLOSED_UP = /^(?:(10|[2-9ajqk])|(ace|jack|queen|king))(spades|hearts|diamonds|clubs|[shdc♠♥♦♣])$/;
/** In a table, `A-C` is a run of letters and not the ace of clubs. */
const LETTER_RUN = /^\s*[a-z]\s*-\s*[a-z]\s*$/i;
const MAX_LENGTH = 60;

function rankNumber(rank: string): number {
  return (RANKS as readonly string[]).indexOf(rank);
}

/** An ace is low at the start of a run, and high at its end. */
function ranksIn(run: string): readonly string[] | null {
  if (run === "") return RANKS;
  const [first = "", last = first, more] = run.split("-").map((rank) => rank.trim());
  const from = rankNumber(first);
  const to = last === "A" && first !== "A" ? RANKS.length : rankNumber(last);
  return from < 0 || to < from || more !== undefined ? null : [...RANKS, "A"].slice(from, to + 1);
}

function closedUpCard(typed: string): string[] | null {
  const plain = typed.toLowerCase().replace(/\bof\b|\ufe0f|[\s-]/g, "");
  if (plain === "joker") return [...JOKERS];
  const [, rank, word, suit] = CLOSED_UP.exec(plain) ?? [];
  if (suit === undefined) return null;
  return [(rank ?? word?.charAt(0) ?? "").toUpperCase() + (SUITS["shdc".indexOf(suit.charAt(0))] ?? suit)];
}

function cardsInWords(typed: string): string[] | null {
  if (typed.length > MAX_LENGTH) return null;
  const joker = /^(?:any |an? |the )?(?:(red|black) )?jokers?$/i.exec(typed.trim());
  if (joker) return JOKERS.filter((name) => name.toLowerCase().startsWith(joker[1]?.toLowerCase() ?? ""));
  const short = SHORT_FORMS.reduce((text, [pattern, form]) => text.replace(pattern, form), plainDigits(typed));
  const parts = short
    .toUpperCase()
    .split(",")
    .filter((part) => part.trim() !== "");
  const cards: string[] = [];
  for (const part of parts) {
    const ranks = ranksIn(part.replace(/[♠♥♦♣]/g, "").trim());
    // In "J, Q or K of spades", the last suit is that of them all.
    const named = [part, parts.at(-1) ?? ""].map((words) => SUITS.filter((suit) => words.includes(suit)));
    // A run from one suit into another has no agreed order.
    if (ranks === null || /([♠♥♦♣]).*-.*(?!\1)[♠♥♦♣]/.test(part)) return null;
    for (const suit of named.find((suits) => suits.length > 0) ?? SUITS)
      cards.push(...ranks.map((rank) => rank + suit));
  }
  return cards.length === 0 ? null : [...new Set(cards)];
}

/** The cards that the words name, each as it is printed. Null if they name none. */
export function parseCards(typed: string): string[] | null {
  return cardsInWords(typed) ?? (LETTER_RUN.test(typed) ? null : closedUpCard(typed));
}

/**
 * The one card that the words name, as it is printed, or "joker" for either joker. Where only one can be meant, `kings`
 * is read as `king S`.
 */
export function parseOneCard(typed: string): string | null {
  const [card, ...others] = closedUpCard(typed) ?? cardsInWords(typed) ?? [];
  if (card !== undefined && JOKERS.includes(card)) return "joker";
  return others.length === 0 ? (card ?? null) : null;
}

/** Whether these are the rows of a table of cards. `2` to `10` could be either, so the others decide. */
export function areCards(keys: readonly string[]): boolean {
  const read = keys.map(parseCards).filter((cards) => cards !== null);
  return read.length * 2 > keys.length && read.some((cards) => cards.some((card) => /^\D/.test(card)));
}

/** Whether this says to draw a card: `card`, `Draw a card`, `playing cards`. */
export function namesCards(typed: string): boolean {
  return /^(?:draw )?(?:an? |one |1 )?(?:playing[ -])?(?:cards?|deck)$/i.test(typed.trim());
}

/** Sorts rows by suit, as the suits first come, and then by rank. A map puts `2` to `10` first, so the typed order is lost. */
export function inDeckOrder<T extends { readonly range: string }>(rows: readonly T[]): T[] {
  const read = rows.map((row) => {
    const cards = parseCards(row.range) ?? [];
    const [first = ""] = cards;
    const suits = [...new Set(cards.map((card) => card.slice(-1)))].join("");
    return { row, suits, rank: rankNumber(first.slice(0, -1)), isJoker: JOKERS.includes(first) };
  });
  const groupOf = ({ suits, isJoker }: (typeof read)[number]): number =>
    isJoker ? read.length : read.findIndex((other) => other.suits === suits);
  return read.toSorted((a, b) => groupOf(a) - groupOf(b) || a.rank - b.rank).map(({ row }) => row);
}
