// A deck while it is being dealt into: what it has used, and how one more person takes a place in it.
import { type Random, seeded } from "../../base/dice/random.ts";
import { andThen, gather, mapValue, type Result, settle, succeed, withWarnings } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { Dealer, type DealerOptions, type Picker } from "../../content/tables/dealer.ts";
import { plainValue, type Value } from "../../content/tables/facts.ts";
import type { Item } from "../../content/tables/schema.ts";
import type { Choices } from "../../games/choices.ts";
import { checkRows } from "./check-rows.ts";
import { type Deck, type Passenger, TEXTS, type TextField, type Tone } from "./deck.ts";
import { destinationsOn } from "./journey.ts";
import {
  itemsOf,
  passengerOf,
  professionValue,
  rollMoney,
  rollPortrait,
  rollStats,
  STANDING,
  traitsOf,
  weaponPicker,
} from "./outfit.ts";
import { givenFor, openTrades, type PersonRequest, withStory } from "./trades.ts";

/** A place that people may be bound for. Rows test its tags, such as cold or small. */
export interface Destination {
  readonly name: string;
  readonly tags: readonly string[];
}

/** The words of somebody who was dealt before. A passenger will do. */
export type UsedWords = Partial<Pick<Passenger, "name" | TextField>>;

/** What shapes the people who are dealt next. */
export interface DealingOptions {
  /** The deck's own unless set. */
  readonly tone?: Tone | null;
  /** People whose names are not dealt again, and whose rows come up only after all the others. */
  readonly unlike?: readonly UsedWords[];
  /** Rows and professions with these tags do not come up. */
  readonly avoid?: readonly string[];
  /** The month of the journey, from 1 to 12, for rows that test it. */
  readonly month?: number;
  /** Where people are bound, in place of the generator's own table. */
  readonly destinations?: readonly Destination[];
}

/** A deck that is being dealt into. `items` and `passengers` are the same people, in the same order. */
export interface Dealing {
  readonly catalog: Catalog;
  readonly deck: Deck;
  readonly dealer: Dealer;
  readonly items: Item[];
  readonly passengers: Passenger[];
}

/** A new portrait is made to differ from this many of those near it in the deck. */
const PORTRAITS_COMPARED = 54;

const TONES_AVOIDED: Readonly<Record<Tone, readonly string[]>> = { light: ["grim"], grim: ["light"], mixed: [] };

function destinationValue({ name, tags }: Destination): Value {
  return { ...plainValue(name), tags };
}

function dealerOptions(catalog: Catalog, { year, tone, route }: Deck, options: DealingOptions): DealerOptions {
  const { destinations = [], avoid = [] } = options;
  const pickDestination: Picker = (_, random) => destinationValue(random.pick(destinations));
  return {
    year,
    month: options.month,
    terrain: route?.terrain,
    pickers: new Map([["weapons", weaponPicker(catalog, year)]]),
    narrowers: new Map([["professions", openTrades(catalog, year)]]),
    inPlaceOf: new Map(destinations.length > 0 ? [["destination", pickDestination]] : []),
    avoid: [...avoid.map(slug), ...TONES_AVOIDED[options.tone ?? tone ?? "mixed"]],
  };
}

/** A saved passenger's item, with the tags that it had when it was dealt. */
function restoredItem(dealer: Dealer, { year }: Deck, item: Item, { destinations }: DealingOptions): Result<Item> {
  const standing = dealer.sample(STANDING, item, seeded(STANDING));
  if (!standing.ok) return standing;
  const destination = destinations?.find(({ name }) => name === item.destination?.text);
  return mapValue(dealer.restore(withStory(dealer.catalog, year, item)), (restored) => ({
    ...restored,
    ...(standing.value && { [STANDING]: standing.value }),
    ...(destination && { destination: destinationValue(destination) }),
  }));
}

/** Only the words count. How many women another deck had, and who was tied to whom, has no bearing on this one. */
function usedItem(catalog: Catalog, person: UsedWords): Item {
  const words = (["name", ...TEXTS] as const).map((step) => [step, plainValue(person[step] ?? "")]);
  return { ...Object.fromEntries(words), profession: professionValue(catalog, person.profession ?? null) };
}

/** Gets ready to deal into a deck, so that nothing in it is dealt again. */
export function startDealing(catalog: Catalog, deck: Deck, given: DealingOptions = {}): Result<Dealing> {
  const options = { ...given, destinations: given.destinations ?? (deck.route ? destinationsOn(deck.route) : []) };
  const generator = catalog.find("generators", deck.generator);
  const made = andThen(generator, (entry) => Dealer.of(catalog, entry, dealerOptions(catalog, deck, options)));
  if (!made.ok) return made;
  const dealer = made.value;
  const others = (options.unlike ?? []).map((person) => dealer.restore(usedItem(catalog, person)));
  dealer.discountUses();
  const items = gather(itemsOf(catalog, deck.passengers).map((item) => restoredItem(dealer, deck, item, options)));
  const all = withWarnings(
    andThen(gather(others), () => items),
    made,
  );
  if (!all.ok) return all;
  const dealing = { catalog, deck, dealer, items: all.value, passengers: [...deck.passengers] };
  return withWarnings(settle(dealing, checkRows(dealer)), all);
}

/** Puts the person whom `item` describes at a position. Whichever of purse, portrait and stats is not `kept` is rolled. */
export function placePassenger(
  { catalog, deck, items, passengers }: Dealing,
  { position, number, item, choices }: { position: number; number: number; item: Item; choices?: Choices },
  random: Random,
  kept: Partial<Pick<Passenger, "portrait" | "stats">> = {},
): Result<null> {
  const described = passengerOf(item, number, passengers);
  if (!described.ok) return described;
  const person = described.value;
  const stats = kept.stats ? succeed(kept.stats) : rollStats(catalog, person, deck, random, choices);
  if (!stats.ok) return stats;
  const first = Math.max(0, Math.min(position, passengers.length - PORTRAITS_COMPARED));
  const dealt = passengers
    .slice(first, first + PORTRAITS_COMPARED)
    .map(({ portrait }) => portrait)
    .filter((portrait) => portrait !== null);
  const traits = traitsOf(item.look?.parts ?? {});
  const portrait = kept.portrait ?? rollPortrait(catalog, person, { year: deck.year, traits, dealt }, random);
  const purse = person.purse ?? rollMoney(catalog, person, random);
  [items[position], passengers[position]] = [item, { ...person, purse, portrait, stats: stats.value }];
  return succeed(null, stats.problems);
}

/** Deals a new passenger at a position. Only those before it can be tied to. */
export function dealPassenger(
  dealing: Dealing,
  position: number,
  number: number,
  random: Random,
  request: PersonRequest = {},
): Result<null> {
  const { dealer, deck, items } = dealing;
  const given = givenFor(dealer, deck.year, request, random.fork("given"));
  if (!given.ok) return given;
  const dealt = dealer.deal(random, position === items.length ? items : items.slice(0, position), given.value);
  return andThen(dealt, (item) =>
    placePassenger(dealing, { position, number, item, choices: request.choices }, random),
  );
}
