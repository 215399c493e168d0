// Rolls the smaller parts of a trip. These throw a RollError, which `catchRollError` turns into problems.
import type { Random } from "../../base/dice/random.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { byWeight, draw } from "../../content/tables/draw.ts";
import { Facts, plainValue } from "../../content/tables/facts.ts";
import { finalRowsOf } from "../../content/tables/final-rows.ts";
import { findTable } from "../../content/tables/open-table.ts";
import { valueOrThrow } from "../../content/tables/roll-error.ts";
import { runGenerator } from "../../content/tables/run-generator.ts";
import { textTable } from "../../content/tables/steps.ts";
import { isNameTaken, surnameOf, withSurname } from "../../games/characters/names.ts";
import { preferring } from "../../games/professions/profession.ts";
import { SEXES, type Sex } from "../../games/terms.ts";
import { tableRoller } from "../routes/roll.ts";
import type { Route } from "../routes/route.ts";
import { roleOf, type TripDraft } from "./people.ts";
import { KEEPERS, type Plot } from "./plot.ts";
import { castAboard, freeLegs, type Leg, lastStopOf, type Trip } from "./trip.ts";

type Setting = Pick<Trip, "year" | "month" | "tone" | "route" | "plot">;

interface Naming {
  readonly sex: Sex | null;
  readonly origin: string | null;
}

/** A trip's waybill has so many lines of freight. */
export const FREIGHT_LINES = 5;

const TRIES = 20;
const OPPOSITE_TONE = { light: "grim", grim: "light" } as const;

function factsOf({ year, month, tone, route, plot }: Setting): Facts {
  const facts = new Facts(year);
  facts.values.set("month", plainValue(month));
  facts.values.set("terrain", plainValue(route.terrain));
  facts.values.set("region", plainValue(route.region ?? route.terrain));
  for (const tag of plot.avoid) facts.ruledOut.add(tag);
  if (tone !== "mixed") facts.ruledOut.add(OPPOSITE_TONE[tone]);
  return facts;
}

/** Rolls whatever a text of `entry` has in square brackets, and leaves its braces for when it is printed. */
export function withRolls(catalog: Catalog, entry: Entry<unknown>, text: string, year: number, random: Random): string {
  return text.replace(/\[\[|\]\]|(\$?\[[^[\]\n]+\])/g, (whole, rolled?: string) => {
    if (rolled === undefined) return whole;
    const table = valueOrThrow(textTable(catalog, entry, [], rolled));
    return draw(table, { catalog, facts: new Facts(year), random, usage: null }).value.text;
  });
}

/** Someone whose name is like none in `taken`. The name is added to `taken`. */
function rollName(
  catalog: Catalog,
  year: number,
  { sex, origin }: Naming,
  taken: string[],
  random: Random,
): Naming & { name: string } {
  const generator = valueOrThrow(catalog.find("generators", "passengers/person"));
  for (let tries = 1; ; tries++) {
    const given = { sex: sex ?? random.fork(tries, "sex").pick(SEXES), origin };
    const [rolled] = valueOrThrow(runGenerator(catalog, generator, random.fork(tries), { year, given }));
    const name = rolled?.values.name ?? rolled?.result ?? "";
    if (tries < TRIES && isNameTaken(catalog, name, taken)) continue;
    taken.push(name);
    return { name, sex: given.sex, origin: rolled?.values.origin ?? null };
  }
}

/** One of the peoples of the route's region. Each call has its own roller, which keeps to the weights. */
function localOrigin(catalog: Catalog, setting: Setting, random: Random): string {
  return tableRoller(catalog, factsOf(setting), random)("keeper-origins").text;
}

/** The route with a keeper and a want at each stop that lacks them. Only a rolled keeper is given a look. */
export function withKeepers(catalog: Catalog, setting: Setting, taken: readonly string[], random: Random): Route {
  const { route, year } = setting;
  const names = [...taken, ...route.stops.flatMap(({ keeper }) => keeper ?? [])];
  const roll = tableRoller(catalog, factsOf(setting), random.fork("wants"));
  const looks = tableRoller(catalog, factsOf(setting), random.fork("looks"));
  const stops = route.stops.map((stop, index) => {
    const local = (): string => localOrigin(catalog, setting, random.fork("origin", index));
    const { name, ...person } =
      stop.keeper === null
        ? rollName(catalog, year, { sex: stop.sex, origin: stop.origin ?? local() }, names, random.fork(index))
        : { name: stop.keeper };
    return {
      ...stop,
      ...person,
      keeper: name,
      look: stop.look ?? (stop.keeper === null ? looks("keeper-looks").text : null),
      wants: stop.wants ?? roll(stop.tags.includes("small") ? "keeper-wants" : "agent-wants").text,
    };
  });
  return { ...route, stops };
}

/** The plot with a name for each of those who are not aboard. */
export function withOthers(catalog: Catalog, draft: TripDraft, taken: readonly string[], random: Random): Plot {
  const { plot, year } = draft;
  const names = [...taken];
  const others = Object.entries(plot.others).map(([id, other]) => {
    if (other.name !== null || Object.hasOwn(KEEPERS, id)) return [id, other];
    const kin = castAboard(draft).get(other.family ?? "");
    const origin = kin?.origin ?? other.origin ?? localOrigin(catalog, draft, random.fork("origin", id));
    const rolled = rollName(catalog, year, { ...other, origin }, names, random.fork(id));
    const name = kin ? withSurname(catalog, rolled.name, surnameOf(catalog, kin.name)) : rolled.name;
    return [id, { ...other, ...rolled, name }];
  });
  return { ...plot, others: Object.fromEntries(others) };
}

/** The plot with everyday freight after its own, to fill the waybill. */
export function withFreight(catalog: Catalog, draft: TripDraft, random: Random): Plot {
  const { plot } = draft;
  const roll = tableRoller(catalog, factsOf(draft), random);
  const more = Array.from({ length: FREIGHT_LINES - plot.freight.length }, () => roll("trip-freight").text);
  return { ...plot, freight: random.shuffled([...plot.freight, ...more]) };
}

/** A scene for each free leg, unlike those in `used`. The bystanders who are still aboard take turns in them. */
export function rollLegs(catalog: Catalog, draft: TripDraft, used: readonly Leg[], random: Random): Leg[] {
  const table = valueOrThrow(findTable(catalog, "trips/trip-legs"));
  const rows = finalRowsOf(catalog, table, factsOf(draft));
  const shuffled = random.shuffled(draft.passengers);
  const legs: Leg[] = [];
  for (const [turn, stop] of rows.length > 0 ? freeLegs(draft).entries() : []) {
    const aboard = shuffled.filter((person) => lastStopOf(draft.route, person) >= stop);
    const people = preferring(aboard, ({ number }) => !roleOf(draft.plot, number));
    const titleOf = ({ row }: (typeof rows)[number]): string => row.fields.values.title?.join(", ") ?? table.entry.name;
    const unused = (among: readonly Leg[]) => (one: (typeof rows)[number]) =>
      among.every(({ title }) => title !== titleOf(one));
    const chosen = byWeight(preferring(preferring(rows, unused(legs)), unused(used)), random);
    const text = withRolls(catalog, chosen.table.entry, chosen.row.fields.result, draft.year, random);
    const passenger = /\{passenger\b/i.test(text) ? (people[turn % people.length]?.number ?? null) : null;
    legs.push({ title: titleOf(chosen), text, passenger });
  }
  return legs;
}
