// Deals a deck, more passengers into one, or people to order for a trip, a gang or a town.
import { seeded } from "../../base/dice/random.ts";
import { andThen, mapValue, type Place, type Result, refuse, succeed, withWarnings } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { professionsIn } from "../../games/professions/profession.ts";
import { type DealingOptions, dealPassenger, startDealing } from "./dealing.ts";
import { type Deck, MAX_PASSENGERS, PASSENGER_GENERATOR, type Passenger } from "./deck.ts";
import { deckRoute } from "./journey.ts";
import type { PersonRequest } from "./trades.ts";

export interface DeckRequest extends Pick<Deck, "game" | "year" | "seed">, DealingOptions {
  readonly count: number;
  readonly generator?: string | null;
  /** What is fixed about every one of them. */
  readonly each?: PersonRequest;
  /** The id of the route that they share, or "anywhere". Any route of the year unless set. */
  readonly route?: { readonly id: string | null; readonly at: Place | null };
}

export interface PeopleRequest extends Omit<DeckRequest, "count" | "route" | "each"> {
  /** What is fixed about each person. `{}` is anybody. */
  readonly people: readonly PersonRequest[];
  /** People already in the same company. The new ones are numbered after them, unlike them, and may be tied to them. */
  readonly earlier?: readonly Passenger[];
}

export interface AddPassengersOptions extends DealingOptions {
  /** How many more to deal. */
  readonly count: number;
  /** The deck's own unless set. */
  readonly seed?: number | string;
}

function dealInto(
  catalog: Catalog,
  deck: Deck,
  people: readonly PersonRequest[],
  seed: string,
  options: DealingOptions,
): Result<Deck> {
  const started = startDealing(catalog, deck, options);
  if (!started.ok) return started;
  const { passengers } = started.value;
  let number = passengers.reduce((most, passenger) => Math.max(most, passenger.number), 0);
  for (const person of people) {
    number++;
    const dealt = dealPassenger(started.value, passengers.length, number, seeded(seed).fork(number), person);
    if (!dealt.ok) return withWarnings(dealt, started);
  }
  return succeed({ ...deck, passengers }, started.problems);
}

function extendDeck(
  catalog: Catalog,
  deck: Deck,
  count: number,
  seed: string,
  options: DealingOptions,
  each: PersonRequest = {},
): Result<Deck> {
  if (!Number.isInteger(count) || count < 1 || deck.passengers.length + count > MAX_PASSENGERS) {
    const message = `a deck holds from 1 to ${counted(MAX_PASSENGERS, "passenger")}, not ${deck.passengers.length + count}`;
    return refuse(null, message, "ask for a whole number within that");
  }
  return dealInto(catalog, deck, new Array<PersonRequest>(count).fill(each), seed, options);
}

function emptyDeck(catalog: Catalog, { game, year, seed, generator, tone }: Omit<DeckRequest, "count">): Result<Deck> {
  if (professionsIn(catalog, year).length === 0) {
    return refuse(null, `no profession is open in ${year}`, "choose a later year, or add professions for this one");
  }
  const own = { generator: generator ?? PASSENGER_GENERATOR, tone: tone === "mixed" ? null : (tone ?? null) };
  return succeed({ game, year, seed, ...own, passengers: [] });
}

/** The deck with more passengers after its last. Those already in it stay as they are. */
export function addPassengers(
  { catalog }: Project,
  deck: Deck,
  { count, seed = deck.seed, ...options }: AddPassengersOptions,
): Result<Deck> {
  if (Number.isInteger(count) && count >= 1) return extendDeck(catalog, deck, count, String(seed), options);
  return refuse(null, `${count} passengers cannot be added`, "ask for a whole number, 1 or more");
}

/** A new deck. A passenger depends only on those before, so with one seed a longer deck starts with a shorter one. */
export function dealDeck(catalog: Catalog, request: DeckRequest): Result<Deck> {
  const { id = null, at = null } = request.route ?? {};
  const routed = andThen(emptyDeck(catalog, request), (deck) =>
    mapValue(deckRoute(catalog, deck, id, at), (route) => ({ ...deck, route })),
  );
  return andThen(routed, (deck) => extendDeck(catalog, deck, request.count, deck.seed, request, request.each));
}

/** One new person for each of `people`, with portrait and stats. */
export function dealPeople(catalog: Catalog, request: PeopleRequest): Result<Passenger[]> {
  const { people, earlier = [], seed } = request;
  const dealt = andThen(emptyDeck(catalog, request), (deck) =>
    dealInto(catalog, { ...deck, passengers: earlier }, people, seed, request),
  );
  return mapValue(dealt, ({ passengers }) => passengers.slice(earlier.length));
}
