// Deals the people aboard a trip: someone who suits each role, and bystanders for the other seats.
import type { Random } from "../../base/dice/random.ts";
import { andThen, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { plainValue } from "../../content/tables/facts.ts";
import { findTable } from "../../content/tables/open-table.ts";
import { rollTable } from "../../content/tables/roll-table.ts";
import type { Item } from "../../content/tables/schema.ts";
import type { Range } from "../../content/values/range.ts";
import { isNameTaken, surnameOf, withSurname } from "../../games/characters/names.ts";
import { tradesClosedTo } from "../../games/professions/closed-trades.ts";
import { professionsIn } from "../../games/professions/profession.ts";
import type { Profession } from "../../games/professions/profession-schema.ts";
import { SEXES, type Sex } from "../../games/terms.ts";
import { type Dealing, type Destination, dealPassenger, startDealing, type UsedWords } from "../passengers/dealing.ts";
import type { Passenger } from "../passengers/deck.ts";
import type { PersonRequest } from "../passengers/trades.ts";
import { timetableOf } from "../routes/timetable.ts";
import { CREW, type Role, type Story } from "./plot.ts";
import { deckOf, type Trip } from "./trip.ts";

export type TripDraft = Omit<Trip, "opposition" | "legs"> & Partial<Pick<Trip, "opposition" | "legs">>;

/** A place aboard that is to be filled. */
export interface Seat {
  readonly number: number;
  /** The profession of the post, for one of the crew. */
  readonly post?: string;
}

/** The steps that are rolled only for a role that has no words of its own for them. */
const OWN_WORDS = ["look", "manner", "reason", "luggage"] as const;
/** The tag that everyone with a role has, for the generator's clashes. */
const IN_PLOT = "in-plot";
const TRIES = 60;
/** The ages of someone whose role and profession set none. */
const ADULT = { low: 18, high: 72 };

function agesFor({ ages }: Role, { fields }: Entry<Profession>): { low: number; high: number } {
  const both = [ages, fields.ages].filter((one): one is Range => one !== null);
  return {
    low: Math.max(...both.map(({ low }) => low ?? ADULT.low), both.length > 0 ? 0 : ADULT.low),
    high: Math.min(...both.map(({ high }) => high ?? ADULT.high), both.length > 0 ? Infinity : ADULT.high),
  };
}

/** The professions that someone in a role could have in a year. */
export function tradesFor(catalog: Catalog, year: number, role: Role, post?: string): Entry<Profession>[] {
  const wanted = post ? [post] : role.trades;
  const isWanted = ({ id, tags }: Entry<Profession>): boolean =>
    wanted.length > 0 ? wanted.some((word) => word === id || tags.includes(word)) : !tags.includes("outlaw");
  // A coach had a driver and a guard before those were trades of their own.
  const open = post ? catalog.all("professions") : professionsIn(catalog, year);
  return open.filter((trade) => {
    const { sex, origins } = trade.fields;
    const { low, high } = agesFor(role, trade);
    const isOfOrigin = role.origin === null || origins.length === 0 || origins.map(slug).includes(slug(role.origin));
    const isCrews = !post && Object.values<string>(CREW).includes(trade.id);
    return isWanted(trade) && !isCrews && low <= high && (!sex || !role.sex || sex === role.sex) && isOfOrigin;
  });
}

/** What a role has words for is left empty in the person, and its tags keep clashing looks and manners away. */
function requestFor(catalog: Catalog, role: Role, trade: Entry<Profession>, random: Random): PersonRequest {
  const { low, high } = agesFor(role, trade);
  const given = {
    secret: { ...plainValue(""), tags: [...role.tags, IN_PLOT] },
    "hold-up": "",
    other: "",
    ...Object.fromEntries(OWN_WORDS.map((step) => [step, role[step] === null ? null : ""])),
    weapon: role.armed === false ? "" : null,
  };
  const [sex, origin] = [role.sex ?? undefined, role.origin ?? undefined];
  return { profession: catalog.idOf(trade), age: random.between(low, high), sex, origin, given };
}

/** A role's own reason leaves no room to tell how someone came by a closed trade, so it is never given to one who did. */
function suits({ catalog, dealer, deck }: Dealing, role: Role, person: Passenger, item: Item): boolean {
  const closed = tradesClosedTo(catalog, deck.year, person.sex, person.origin ?? "").flatMap(
    ({ fields }) => fields.professions,
  );
  const isClosed = role.reason !== null && closed.some((word) => item.profession?.tags.includes(slug(word)));
  const last = dealer.steps.at(-1);
  const ruledOut = last ? dealer.factsAt(last, { ...item, secret: plainValue("") }).ruledOut : new Set();
  const isArmed =
    role.weapons.length > 0
      ? role.weapons.some((tag) => item.weapon?.tags.includes(tag))
      : !role.armed || person.weapon !== null;
  return !isClosed && isArmed && !role.tags.some((tag) => ruledOut.has(tag));
}

function crewSex(catalog: Catalog, random: Random): Sex | undefined {
  const rolled = andThen(findTable(catalog, "trips/crew-sexes"), (table) => rollTable(catalog, table, random));
  return SEXES.find((sex) => rolled.ok && sex === rolled.value[0]?.result);
}

export function roleOf({ cast }: Story, number: number): Role | undefined {
  return Object.values(cast).find((role) => role["played-by"] === number);
}

/** The origin, and perhaps the surname, that someone new in a seat must keep because relatives have them too. */
function kinshipOf(catalog: Catalog, draft: TripDraft, number: number): { origin?: string; surname?: string } {
  const { plot, passengers, crew, opposition } = draft;
  const [id] = Object.entries(plot.cast).find(([, role]) => role["played-by"] === number) ?? [];
  const relative = Object.values(plot.others).find(({ family, name }) => family === id && name !== null);
  if (relative?.name) return { origin: relative.origin ?? undefined, surname: surnameOf(catalog, relative.name) };
  const origin = [...passengers, ...crew].find((one) => one.number === number)?.origin;
  return origin && plot.opposition["kin-of"] === id && opposition?.members[0]?.origin === origin ? { origin } : {};
}

/** Where those with no part in the plot may be bound, each place as many times as it is likely. Two in three ride to the end. */
function destinationsOf({ route, plot }: TripDraft): Destination[] {
  const places = timetableOf(route).map(({ place }) => place);
  const wayside = route.stops
    .slice(places.indexOf("dinner"), plot["everyone-stays"] ? 0 : -1)
    .map(({ name, tags }) => ({ name, tags: [...tags, "wayside"] }));
  return [
    ...wayside,
    ...new Array<Destination>(Math.max(1, 2 * wayside.length)).fill(route.stops.at(-1) as Destination),
  ];
}

/** Deals until the person suits the role and shares no name. If the tables have no such person, the last one serves. */
function fillSeat(
  dealing: Dealing,
  draft: TripDraft,
  { number, post }: Seat,
  taken: readonly string[],
  random: Random,
): Result<null> {
  const { catalog, passengers, items } = dealing;
  const { origin, surname } = kinshipOf(catalog, draft, number);
  const written = roleOf(draft.plot, number);
  const role = written && { ...written, origin: written.origin ?? origin ?? null };
  const { name: end, tags } = draft.route.stops.at(-1) as Destination;
  const isNeeded = role || post || draft.legs?.some(({ passenger }) => passenger === number);
  const bound = isNeeded ? { destination: { ...plainValue(end), tags } } : {};
  const trades = role ? tradesFor(catalog, draft.year, role, post) : [];
  if (role && trades.length === 0) {
    return refuse(
      null,
      `nobody could be "${role.as ?? role.secret}" in ${draft.year}`,
      "choose another year, or give that role more trades",
    );
  }
  const found = passengers.findIndex((one) => one.number === number);
  const position = found < 0 ? passengers.length : found;
  const names = [...taken, ...passengers.map(({ name }) => name)];
  for (let tries = 1; ; tries++) {
    const stream = random.fork(number, tries);
    const request: PersonRequest = role
      ? requestFor(catalog, role, stream.fork("trade").pick(trades), stream.fork("role"))
      : { profession: post, given: post ? { other: "" } : {} };
    const sex = request.sex ?? (post ? crewSex(catalog, stream.fork("sex")) : undefined);
    const dealt = dealPassenger(dealing, position, number, stream, {
      ...request,
      sex,
      given: { ...request.given, ...bound },
    });
    if (!dealt.ok) return dealt;
    const person = passengers[position] as Passenger;
    const isApart = !isNameTaken(catalog, person.name, names);
    if (tries < TRIES && !(isApart && (!role || suits(dealing, role, person, items[position] as Item)))) continue;
    // A rolled tie knows nothing of the plot, so it may lead only to another bystander.
    const other = passengers.find((one) => one.number === person["tied-to"]);
    const isFree = other && !roleOf(draft.plot, other.number) && !draft.crew.includes(other);
    passengers[position] = {
      ...person,
      name: surname ? withSurname(catalog, person.name, surname) : person.name,
      purse: role?.purse ?? person.purse,
      ...(!isFree && { tie: null, "tied-to": null }),
    };
    return dealt;
  }
}

/** The trip with new people in these seats. Whoever is in the plot or in a scene rides to the end of the line. */
export function dealAboard<T extends TripDraft>(
  catalog: Catalog,
  draft: T,
  seats: readonly Seat[],
  { unlike = [], taken, tone }: { unlike?: readonly UsedWords[]; taken: readonly string[]; tone: Trip["tone"] },
  random: Random,
): Result<T> {
  const destinations = destinationsOf(draft);
  const avoid = [...draft.plot.without, ...draft.plot.avoid, ...Object.values(CREW)];
  const dealGroup = (trip: T, key: "passengers" | "crew", generator: string): Result<T> => {
    const own = seats.filter(({ post }) => (post !== undefined) === (key === "crew"));
    const started = startDealing(
      catalog,
      { ...deckOf(trip), generator },
      { tone, unlike, destinations, avoid, month: draft.month },
    );
    return andThen(started, (dealing) => {
      for (const seat of own) {
        const dealt = fillSeat(dealing, trip, seat, taken, random);
        if (!dealt.ok) return dealt;
      }
      const numbers = new Set([...trip[key], ...own].map(({ number }) => number));
      return succeed({ ...trip, [key]: dealing.passengers.filter(({ number }) => numbers.has(number)) });
    });
  };
  return andThen(dealGroup(draft, "passengers", "trips/trip-passenger"), (trip) =>
    dealGroup(trip, "crew", "trips/trip-crew"),
  );
}
