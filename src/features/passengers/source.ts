import {
  andThen,
  gather,
  mapValue,
  type Place,
  type Result,
  refuse,
  succeed,
  withWarnings,
} from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Path } from "../../content/catalog.ts";
import { text, yesNo } from "../../content/schema/fields.ts";
import { slug } from "../../content/slug.ts";
import type { Job, Subject } from "../../print/recipe/job.ts";
import { isPreset } from "../../print/recipe/job.ts";
import { askedFor } from "../../print/saved.ts";
import { askedSex } from "../characters/asked-sex.ts";
import { yearFor } from "../routes/roll.ts";
import { dealDeck } from "./deal.ts";
import { dealingOptionsFor } from "./dealing-options.ts";
import type { Deck } from "./deck.ts";
import { readDeck } from "./deck-file.ts";
import { type Journey, withTickets } from "./journey.ts";
import { recordsOf } from "./outfit.ts";
import { inGame, type PassengerCard, type PassengerView, pokerIndexOf, viewDeck } from "./view.ts";

/** A deck, and where its values were written if it was read from a file. */
export interface LocatedDeck {
  readonly deck: Deck;
  readonly locate?: (path: Path) => Place;
}

const DEFAULT_COUNT = 18;

/** The first and last of "3" or "19-27"; null for a name. */
function numbersIn(wanted: string): [number, number] | null {
  const [, low, high = low] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(wanted) ?? [];
  return low === undefined ? null : [Number(low), Number(high)];
}

/** Unless the user has said how many, a deck is dealt far enough to hold those that `only` picks. */
function countFor(job: Job): number {
  const { count, only } = job.recipe;
  if (only === null || (count !== null && !isPreset(job, "count"))) return count ?? DEFAULT_COUNT;
  return Math.max(...only.map((wanted) => numbersIn(wanted)?.[1] ?? 0), count ?? 0, DEFAULT_COUNT);
}

/** Refuses a job that takes passengers who are already dealt, and yet asks for a sex. */
export function leavesSex(job: Job): Result<null> {
  if (job.recipe.with?.sex == null) return succeed(null);
  return refuse(job.at("with", "sex"), '"sex" cannot be chosen for a passenger who is already dealt', "leave it out");
}

/** The saved deck that the job names, or else a new one. */
export function deckFor(job: Job): Result<LocatedDeck> {
  const { project, recipe, game, seed } = job;
  const { from } = recipe;
  if (from === null) {
    const generator = text.safeParse(recipe.with?.generator).data;
    const route = { id: text.safeParse(recipe.with?.route).data ?? null, at: job.at("with", "route") };
    const year = recipe.year ?? yearFor(...(route.id ? [project.catalog.builtIn.find("routes", route.id)] : []));
    const sex = askedSex(job);
    if (!sex.ok) return sex;
    const request = { count: countFor(job), year, game, seed, generator, route, each: { sex: sex.value ?? undefined } };
    const dealt = andThen(dealingOptionsFor(job), (options) => dealDeck(project.catalog, { ...request, ...options }));
    return mapValue(dealt, (deck) => ({ deck }));
  }
  const written = andThen(leavesSex(job), () => project.files.text(from, job.at("from")));
  const read = andThen(written, (yaml) => readDeck(yaml, from));
  return andThen(read, ({ value: deck, locate }) => {
    const year = askedFor(job, "year") ?? deck.year;
    // A packet's year bears on its other parts too, so only the call's own is refused.
    if (year === deck.year || job.at("year") !== null) return succeed({ deck, locate });
    const hint = "leave out the year, or change it in the file";
    return refuse(null, `this deck was dealt for ${deck.year}, not ${year}`, hint);
  });
}

function passengersNamed(
  job: Job,
  views: readonly PassengerView[],
  wanted: string,
  at: Place | null,
): Result<PassengerView[]> {
  const numbers = numbersIn(wanted);
  const found = views.filter(({ name, number }) =>
    numbers ? number >= numbers[0] && number <= numbers[1] : slug(name) === slug(wanted),
  );
  const runsPast = numbers !== null && views.every(({ number }) => number < numbers[1]);
  if (found.length > 0 && !runsPast) return succeed(found);
  const names = views.map(({ name }) => name);
  const hint = didYouMean(wanted, names, `give a name, or a number up to ${views.at(-1)?.number}`);
  return refuse(at, `"${job.title}" has no passenger ${wanted}`, hint);
}

/** The passengers of a deck that the job prints, in the game that it asks for. */
export function viewsFor(job: Job, { deck, locate }: LocatedDeck): Result<PassengerView[]> {
  const { only, count, from } = job.recipe;
  const views = viewDeck(job.project.catalog, inGame(deck, askedFor(job, "game") ?? deck.game), locate);
  if (!views.ok) return views;
  if (only === null) return from === null ? views : succeed(views.value.slice(0, count ?? Infinity), views.problems);
  const chosen = gather(only.map((wanted, index) => passengersNamed(job, views.value, wanted, job.at("only", index))));
  return withWarnings(chosen.ok ? succeed(chosen.value.flat()) : chosen, views);
}

export function deckSubjects(job: Job, located: LocatedDeck, known: Omit<Journey, "route"> = {}): Result<Subject[]> {
  const { catalog } = job.project;
  const { deck, locate } = located;
  const isPoker = yesNo.safeParse(job.recipe.with?.poker ?? "no");
  if (!isPoker.success) return refuse(job.at("with", "poker"), '"poker" is not yes or no', "write yes or no");
  const generator = catalog.find("generators", deck.generator);
  const positions = new Map(deck.passengers.map(({ number }, position) => [number, position]));
  const tiedFrom = new Map<number | null, PassengerCard["tied-from"]>();
  for (const { number, name, "tied-to": other } of deck.passengers) {
    if (other !== null) tiedFrom.set(other, [...(tiedFrom.get(other) ?? []), { number, name }]);
  }
  const journey = { ...known, route: deck.route ?? null };
  const subjectOf = (view: PassengerView): Subject => ({
    name: view.name,
    data: {
      ticket: null,
      poker: isPoker.data ? pokerIndexOf(view.number) : null,
      "tied-from": tiedFrom.get(view.number) ?? [],
      ...view,
    } satisfies PassengerCard,
    carries: recordsOf(catalog, view).weapons,
    sources: generator.ok ? [generator.value] : [],
    locate: locate && ((path) => locate(["passengers", positions.get(view.number) ?? 0, ...path])),
  });
  return mapValue(viewsFor(job, located), (views) => withTickets(job, views.map(subjectOf), journey));
}

export function passengerSubjects(job: Job): Result<Subject[]> {
  return andThen(deckFor(job), (located) => deckSubjects(job, located));
}
