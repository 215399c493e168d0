// The route that a deck's passengers share: where they are bound along it, and what their tickets say.
import { seeded } from "../../base/dice/random.ts";
import { onceEach } from "../../base/memoize.ts";
import { type Place, type Result, succeed } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { text } from "../../content/schema/fields.ts";
import { slug } from "../../content/slug.ts";
import { BUNDLED } from "../../host/host.ts";
import { isPreset, type Job, type Subject } from "../../print/recipe/job.ts";
import { ANYWHERE, rollRoute } from "../routes/roll.ts";
import type { Route, Stop } from "../routes/route.ts";
import { dollarsTo } from "../routes/timetable.ts";
import type { Deck } from "./deck.ts";

/** What tickets and waybills know of the coach. A trip knows more than a deck does. */
export interface Journey {
  readonly route: Route | null;
  readonly date?: string;
  readonly driver?: string;
  readonly guard?: string;
  readonly freight?: readonly string[];
}

/** What a ticket says. `dollars` is null where the fare cannot be worked out from the route. */
export interface Ticket {
  readonly company: string | null;
  readonly from: string | null;
  readonly dollars: number | null;
  readonly date: string | null;
  readonly driver: string | null;
  readonly guard: string | null;
  /** What the coach carries. Where it is not known, a waybill rolls its own. */
  readonly freight?: readonly string[];
}

/** Whether the generator sends people to our own list of towns. Someone who has written their own towns means to see them. */
function usesBundledTowns(catalog: Catalog, generator: string): boolean {
  const entry = catalog.find("generators", generator);
  const id = entry.ok ? entry.value.fields.steps.destination?.table : null;
  const table = entry.ok && id ? catalog.find("tables", id, entry.value) : null;
  if (!table?.ok) return false;
  const { value: towns } = table;
  // Asking where a row was written reads every bundled table's tree.
  if (towns.pack !== null && !towns.isExtended) return true;
  return towns.fields.rows.every((row, index) =>
    catalog.locate(towns, ["rows", row.range ?? index]).file.startsWith(BUNDLED),
  );
}

/** The route of a new deck, or null if its people are bound anywhere. */
export function deckRoute(
  catalog: Catalog,
  { year, seed, generator }: Deck,
  id: string | null,
  at: Place | null,
): Result<Route | null> {
  if (id === null ? !usesBundledTowns(catalog, generator) : slug(id) === ANYWHERE) return succeed(null);
  const rolled = rollRoute(catalog, { id, at, year }, seeded(seed).fork("route"));
  if (!rolled.ok) return rolled;
  // A deck has no use for keepers, and their wants are a trip's secrets.
  const stops = rolled.value.stops.map((stop) => ({ ...stop, keeper: null, sex: null, origin: null, wants: null }));
  return succeed({ ...rolled.value, stops }, rolled.problems);
}

/** Where people get off, each place as many times as it is likely. About half ride to the end. */
export function destinationsOn({ stops }: Route): Stop[] {
  const between = stops.slice(1, -1).flatMap((stop) => (stop.tags.includes("small") ? [stop] : [stop, stop, stop]));
  return [...between, ...stops.slice(-1).flatMap((end) => new Array<Stop>(between.length + 1).fill(end))];
}

/** The user's own choices win over the route, and the route over the bundled document's. */
function ticketWriter(job: Job, { route, date, driver, guard, freight }: Journey): (destination: unknown) => Ticket {
  const given = (key: string): string | null => text.safeParse(job.recipe.with?.[key]).data || null;
  const own = (key: string): string | null => (isPreset(job, "with", key) ? null : given(key));
  const stops = new Map(route?.stops.toReversed().map((stop) => [slug(stop.name), stop]));
  const stopCalled = (name: unknown): Stop | undefined => stops.get(slug(String(name)));
  const [from, to] = [own("starting-at"), own("bound-for")];
  const start = from === null ? route?.stops[0] : stopCalled(from);
  const shared: Ticket = {
    company: own("company") ?? route?.company ?? given("company"),
    from: from ?? start?.name ?? given("starting-at"),
    dollars: null,
    date: given("date") ?? date ?? null,
    driver: given("driver") ?? driver ?? null,
    guard: given("guard") ?? guard ?? null,
    ...(freight && { freight }),
  };
  return (destination) => {
    // Someone bound beyond the line pays to the end of it.
    const end = to === null ? (stopCalled(destination) ?? route?.stops.at(-1)) : stopCalled(to);
    return { ...shared, dollars: route && start && end && start !== end ? dollarsTo(route, end, start) : null };
  };
}

const journeys = new WeakMap<Subject["data"], Journey>();

/** The subjects, each with its `ticket` for this job. Without `shared`, each keeps the journey of an earlier part. */
export function withTickets(job: Job, subjects: readonly Subject[], shared?: Journey): Subject[] {
  const writerFor = onceEach((journey: Journey) => ticketWriter(job, journey));
  return subjects.map((subject) => {
    const journey = shared ?? journeys.get(subject.data);
    if (journey === undefined) return subject;
    const data = { ...subject.data, ticket: writerFor(journey)(subject.data.destination) };
    journeys.set(data, journey);
    return { ...subject, data };
  });
}
