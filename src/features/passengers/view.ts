import { seeded } from "../../base/dice/random.ts";
import {
  andThen,
  error,
  fail,
  gather,
  mapValue,
  type Problem,
  type Result,
  succeed,
  warning,
} from "../../base/problem.ts";
import { labelOf } from "../../base/words.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { Character, CharacterSheet } from "../../games/characters/character.ts";
import { commonFields } from "../../games/characters/common-schema.ts";
import { deriveCharacter } from "../../games/characters/derive.ts";
import { PIPS, RANKS, SUITS } from "../../games/playing-cards.ts";
import { findWeapon } from "../../games/weapons/select.ts";
import { type Deck, type LocateInDeck, OTHER, type Passenger } from "./deck.ts";
import { recordsOf, rollPortrait, rollStats } from "./outfit.ts";

/** A passenger ready to print: the words, with the keys of the game's character sheet beside them. */
export type PassengerView = Omit<Passenger, "portrait" | "stats" | "more"> &
  Pick<CharacterSheet, "portrait" | "stat-block" | "game" | "game-name"> & {
    readonly year: number;
    /** Whether the stat block has a number that is our estimate. */
    readonly estimates: boolean;
    readonly more: readonly { readonly label: string; readonly text: string }[];
    readonly [key: string]: unknown;
  };

/** What a template gets for each passenger. */
export type PassengerCard = PassengerView & {
  readonly poker: PokerIndex | null;
  /** The passengers who are tied to this one. */
  readonly "tied-from": readonly Pick<Passenger, "number" | "name">[];
};

function tieOf(passenger: Passenger, names: ReadonlyMap<number, string>, at: LocateInDeck): Result<string | null> {
  const { tie, "tied-to": tiedTo } = passenger;
  const name = names.get(tiedTo ?? Number.NaN);
  if (name !== undefined || (tiedTo === null && !tie?.includes(OTHER))) {
    return succeed(tie?.replaceAll(OTHER, () => name ?? "") ?? null);
  }
  const message = `${passenger.name} is tied to ${tiedTo === null ? "nobody" : `passenger ${tiedTo}, who is not in the deck`}`;
  const hint = `write another passenger's number under tied-to, or take out tied-to and write a name in place of ${OTHER}`;
  return fail([error(at([tiedTo === null ? "tie" : "tied-to"]), message, hint)]);
}

function checkWeapon(catalog: Catalog, { weapon }: Passenger, at: LocateInDeck): Problem[] {
  if (weapon === null) return [];
  return findWeapon(catalog, weapon).problems.map(({ hint }) =>
    warning(at(["weapon"]), `"${weapon}" is not a known weapon, so it is printed without numbers`, hint),
  );
}

/** The passenger as the game's rules see them. A portrait or stats that were left out are rolled from the seed. */
export function characterOf(catalog: Catalog, deck: Deck, passenger: Passenger): Result<Character> {
  const { game, year } = deck;
  const { sex, age, stats, poster = null } = passenger;
  const random = seeded(deck.seed).fork(passenger.number);
  const portrait = passenger.portrait ?? rollPortrait(catalog, passenger, { year, traits: null, dealt: [] }, random);
  // A coach had a driver and a guard before those were trades of their own, so the crew are not held to the year.
  const isCrew = deck.crew?.includes(passenger.number);
  const common = { game, year: isCrew ? null : year, sex, age, poster, portrait, ...recordsOf(catalog, passenger) };
  const own = stats ? succeed(stats) : rollStats(catalog, passenger, deck, random);
  return mapValue(own, (fields) => ({ gear: [], money: null, notes: null, look: null, ...fields, ...common }));
}

function sheetOf(catalog: Catalog, deck: Deck, passenger: Passenger, at: LocateInDeck): Result<CharacterSheet> {
  const placeOf: LocateInDeck = (path) => {
    if (path[0] === "weapons") return at(["weapon"]);
    return at(Object.hasOwn(commonFields, path[0] ?? "") ? path : ["stats", ...path]);
  };
  return andThen(characterOf(catalog, deck, passenger), (fields) =>
    deriveCharacter({ name: passenger.name, fields, at: placeOf }, catalog),
  );
}

/** Each passenger with every number worked out. What is wrong in an edited deck is reported at its place. */
export function viewDeck(catalog: Catalog, deck: Deck, locate: LocateInDeck = () => null): Result<PassengerView[]> {
  const names = new Map(deck.passengers.map(({ number, name }) => [number, name]));
  const view = (passenger: Passenger, index: number): Result<PassengerView> => {
    const at: LocateInDeck = (path) => locate(["passengers", index, ...path]);
    const [tie, sheet] = [tieOf(passenger, names, at), sheetOf(catalog, deck, passenger, at)];
    const problems = [...tie.problems, ...sheet.problems, ...checkWeapon(catalog, passenger, at)];
    if (!tie.ok || !sheet.ok) return fail(problems);
    const { number, name, portrait: _, stats: __, poster: ___, more, ...words } = passenger;
    const { blank, gear, money, notes, ...numbers } = sheet.value;
    const lines = Object.entries(more).map(([key, text]) => ({ label: labelOf(key), text }));
    const { stats, attacks } = sheet.value["stat-block"];
    const estimates = [...stats, ...attacks].some(({ estimate }) => estimate);
    // In Node 20, an object that starts with a spread and then gains keys takes many times as long to make.
    const own = {
      name,
      ...words,
      "weapon-hidden": passenger["weapon-hidden"] === true,
      tie: tie.value,
      more: lines,
      year: deck.year,
      estimates,
    };
    return succeed({ number, ...own, ...numbers, ...own } as PassengerView, problems);
  };
  return gather(deck.passengers.map(view));
}

/** The same people in another game. Their stats are left to be rolled from the seed, as a fresh deal would roll them. */
export function inGame(deck: Deck, game: Deck["game"]): Deck {
  if (game === deck.game) return deck;
  return { ...deck, game, passengers: deck.passengers.map((passenger) => ({ ...passenger, stats: null })) };
}

type PokerIndex = (typeof PACK)[number];

/** The playing cards' corner indexes. A joker has the rank "Joker" and a star for its suit. */
const PACK = [
  ...SUITS.flatMap((suit) =>
    RANKS.map((rank) => ({ rank, suit, symbol: PIPS[suit], red: suit === "hearts" || suit === "diamonds" })),
  ),
  ...[false, true].map((red) => ({ rank: "Joker", suit: "joker", symbol: "★", red })),
];

/** Passengers 1 to 52 are a full pack, 53 and 54 its jokers, and 55 starts another. */
export function pokerIndexOf(number: number): PokerIndex {
  return PACK[(number - 1) % PACK.length] as PokerIndex;
}
