// Matches people and trades: the trades that are open to a person, and a person who could hold a given trade.
import type { Random } from "../../base/dice/random.ts";
import { memoize, once, onceEach } from "../../base/memoize.ts";
import { type Result, succeed } from "../../base/problem.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import type { Dealer, Narrower } from "../../content/tables/dealer.ts";
import { plainValue, type Value } from "../../content/tables/facts.ts";
import { type Given, itemOf } from "../../content/tables/run-generator.ts";
import type { Item } from "../../content/tables/schema.ts";
import type { Candidate } from "../../content/tables/steps.ts";
import type { Choices } from "../../games/choices.ts";
import { type ClosedTrade, tradesClosedTo } from "../../games/professions/closed-trades.ts";
import { professionName, rollAge } from "../../games/professions/profession.ts";
import { SEXES, type Sex } from "../../games/terms.ts";
import { professionOf, professionValue } from "./outfit.ts";

/** What is fixed about one person. Whatever is left out is rolled to agree with it. */
export interface PersonRequest {
  /** A profession's id or name, or any words. */
  readonly profession?: string;
  readonly sex?: Sex;
  readonly age?: number;
  readonly origin?: string;
  readonly name?: string;
  /** Other steps, such as `secret`. An empty text leaves one out, and a value's tags clash as a row's do. */
  readonly given?: Given;
  /** The game's own choices for the stats, as typed: `{ level: "3" }`. */
  readonly choices?: Choices;
}

/** The tag of a profession that someone holds although it was closed to them. The rule's id is a tag too. */
const BARRED = "barred";
const TRIES_FOR_A_HOLDER = 200;

type Rules = readonly Entry<ClosedTrade>[];

const tradesNamedBy = onceEach(({ fields }: Entry<ClosedTrade>) => new Set(fields.professions.map(slug)));

function rulesAgainst(rules: Rules, { tags }: Value): Rules {
  return rules.filter((rule) => {
    const named = tradesNamedBy(rule);
    return tags.some((tag) => named.has(tag));
  });
}

/**
 * The profession as its holder has it, or null if it is closed. `luck`, from 1 to 100, decides who is an exception.
 * A story explains one rule, so nobody is an exception to two.
 */
function heldAgainst(rules: Rules, profession: Value, luck: number): Value | null {
  const rule = rules[0];
  if (rule === undefined) return profession;
  if (rules.length > 1 || luck > rule.fields.exceptions) return null;
  return { ...profession, tags: [...profession.tags, BARRED, rule.id] };
}

function heldBy(catalog: Catalog, year: number, { sex, origin }: Item, profession: Value, luck: number): Value | null {
  const rules = tradesClosedTo(catalog, year, sex?.text ?? "", origin?.text ?? "");
  return heldAgainst(rulesAgainst(rules, profession), profession, luck);
}

/** Keeps a pick of professions to those that are open to the person. */
export function openTrades(catalog: Catalog, year: number): Narrower {
  const known = new Map<string, Map<Value, Rules>>();
  return (candidates, facts, random) => {
    const [sex, origin] = [facts.get("sex")?.text ?? "", facts.get("origin")?.text ?? ""];
    const byTrade = memoize(known, `${sex} ${origin}`, () => new Map<Value, Rules>());
    const rules = once(() => tradesClosedTo(catalog, year, sex, origin));
    const luck = random?.fork("exception").between(1, 100) ?? 1;
    const open: Candidate[] = [];
    for (const candidate of candidates) {
      const against = memoize(byTrade, candidate.value, (trade) => rulesAgainst(rules(), trade));
      const value = heldAgainst(against, candidate.value, luck);
      if (value !== null) open.push(value === candidate.value ? candidate : { ...candidate, value });
    }
    return open;
  };
}

/** The item, with its profession tagged if the person is an exception who has a story to tell. */
export function withStory(catalog: Catalog, year: number, item: Item): Item {
  const profession = item.profession && heldBy(catalog, year, item, item.profession, 1);
  return profession ? { ...item, profession } : item;
}

/**
 * The steps that a request fixes. With a profession, they include a sex, an age and an origin that could hold it.
 * If nobody who fits the request could, the request wins.
 */
export function givenFor(dealer: Dealer, year: number, request: PersonRequest, random: Random): Result<Item> {
  const { catalog } = dealer;
  const { profession: typed, sex, age, origin, name } = request;
  const asked = itemOf({ sex, age, origin, name, ...request.given });
  const known = dealer.withRows(asked);
  if (typed === undefined) return succeed(known);
  const record = professionOf(catalog, typed);
  const profession = professionValue(catalog, record ? professionName(record, typed) : typed);
  if (record === null) return succeed({ ...known, profession });
  const origins = record.fields.origins.map(slug);
  for (let tries = 1; ; tries++) {
    const stream = random.fork(tries);
    const rolled = dealer.sample("origin", {}, stream.fork("origin"));
    if (!rolled.ok) return rolled;
    const person: Item = {
      sex: plainValue(record.fields.sex ?? stream.fork("sex").pick(SEXES)),
      age: plainValue(rollAge(record, stream.fork("age"))),
      ...(rolled.value && { origin: rolled.value }),
      ...known,
    };
    const held = heldBy(catalog, year, person, profession, stream.between(1, 100));
    const isOfOrigin = origins.length === 0 || origins.includes(slug(person.origin?.text ?? ""));
    if (held !== null && isOfOrigin) return succeed({ ...person, profession: held });
    if (tries === TRIES_FOR_A_HOLDER) return succeed({ ...person, profession });
  }
}
