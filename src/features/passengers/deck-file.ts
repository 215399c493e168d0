import * as z from "zod";
import { isMap } from "../../base/is-map.ts";
import { mapValue, type Result, refuse, succeed, withWarnings } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import {
  complain,
  fields,
  integerIn,
  mapOf,
  oneOf,
  optional,
  scalar,
  text,
  withDefault,
  yesNo,
} from "../../content/schema/fields.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import { formatMoney, parseMoney } from "../../content/values/money.ts";
import { editYaml, type YamlEdit } from "../../content/yaml/edit.ts";
import { type Located, readYaml } from "../../content/yaml/read.ts";
import { withoutEmpties, writeYaml } from "../../content/yaml/write.ts";
import { posterField } from "../../games/characters/common-schema.ts";
import { portraitField } from "../../games/portraits/portrait.ts";
import { type GameId, gameOf } from "../../games/registry.ts";
import { savedFileSchema } from "../../games/saved-file.ts";
import { SEXES } from "../../games/terms.ts";
import { routeForm, savedRouteSchema } from "../routes/route.ts";
import {
  type Deck,
  MAX_PASSENGERS,
  PASSENGER_GENERATOR,
  type Passenger,
  positionOf,
  type TextField,
  TONES,
} from "./deck.ts";

/** The version of the saved form. It goes up only when an older reader would misread a file. */
const DECK_FORMAT = 1;

const number = integerIn(1, 999_999);

function words(description: string): z.ZodType<string | null> {
  return optional(text).describe(description);
}

function purseOf(typed: string): string {
  const dollars = parseMoney(typed);
  return dollars === null ? typed : formatMoney(dollars);
}

const texts: Record<TextField, z.ZodType<string | null>> = {
  origin: words("The people that the passenger comes of."),
  home: words("Where the passenger is from."),
  profession: words("A profession's name, or any words."),
  look: words("What strikes the eye."),
  manner: words("How the passenger talks."),
  destination: words("Where the passenger is bound."),
  reason: words("Why, in words that follow the destination."),
  luggage: words("What the passenger has brought."),
  purse: optional(scalar(purseOf)).describe("The money carried."),
  weapon: optional(scalar((typed) => (/^(none|unarmed)$/i.test(typed) ? null : typed))).describe(
    "A weapon's name, or none.",
  ),
  "hold-up": words("What the passenger does in a hold-up."),
  secret: words("What only the GM knows."),
  tie: words("The bond with another passenger, whose name is written {other}."),
};

export function passengerSchema(game: GameId): z.ZodType<Omit<Passenger, "number"> & { number: number | null }> {
  return fields({
    number: optional(number).describe("The number on the card; one more than the last unless given."),
    name: text.describe("The passenger's name."),
    sex: oneOf(SEXES).describe("woman or man."),
    age: optional(integerIn(1, 120)).describe("Age in years."),
    ...texts,
    "weapon-hidden": optional(yesNo).describe("Whether the weapon is left off the players' card."),
    "tied-to": optional(number).describe("The number of the passenger whom the tie is with."),
    more: withDefault(mapOf(text), {}).describe("Further lines for the GM, by their labels."),
    poster: posterField,
    portrait: optional(portraitField).describe("The parts of the cameo, or the path of a picture."),
    stats: optional(fields(gameOf(game).characterFields)).describe("The game's own fields of a character."),
  });
}

function numbered(game: GameId): z.ZodType<Passenger[]> {
  return z.array(passengerSchema(game)).transform((written, context) => {
    if (written.length === 0 || written.length > MAX_PASSENGERS) {
      const message = `a deck holds from 1 to ${counted(MAX_PASSENGERS, "passenger")}, not ${written.length}`;
      complain(context, message, "add some, or split the file");
    }
    const taken = new Map<number, string>();
    let last = written.reduce((most, passenger) => Math.max(most, passenger.number ?? 0), 0);
    return written.map((passenger, index) => {
      const own = passenger.number ?? ++last;
      if (taken.has(own)) {
        const hint = `take out this line, or write ${last + 1}`;
        complain(context, `${taken.get(own)} is number ${own} too`, hint, [index, "number"]);
      }
      taken.set(own, passenger.name);
      return { ...passenger, number: own };
    });
  });
}

function deckOf(game: GameId): z.ZodType<Deck> {
  return fields({
    format: withDefault(integerIn(1, DECK_FORMAT), DECK_FORMAT).describe("The version of this form."),
    game: oneOf([game]).describe("The game that the stats are for."),
    year: integerIn(1, 9999).describe("The year for which the deck was dealt."),
    seed: withDefault(text, "1").describe("The seed from which more passengers are dealt."),
    generator: withDefault(text, PASSENGER_GENERATOR).describe("The generator that deals them."),
    tone: optional(oneOf(TONES)).describe("The tone in which more passengers are dealt; mixed unless given."),
    route: optional(savedRouteSchema).describe(
      "The route on which fares are worked out and more passengers are bound.",
    ),
    passengers: numbered(game).describe("The passengers, in order."),
  }).transform(({ format: _, ...deck }) => deck);
}

const deckSchema: z.ZodType<Deck> = savedFileSchema({
  noun: "deck",
  command: "passengers",
  key: "passengers",
  format: DECK_FORMAT,
  schemaFor: deckOf,
});

const HEADER = `A deck of stagecoach passengers, secrets and all. Change any words, then print it with
  sourcebook passengers --from <this file>
In a tie, {other} stands for the passenger whose number is under tied-to.`;

function savedForm(passenger: Passenger): Record<string, unknown> {
  return withoutEmpties(passenger);
}

export function readDeck(text: string, file: string): Result<Located<Deck>> {
  return readYaml(deckSchema, text, file, { noun: "deck" });
}

export function writeDeck({ game, year, seed, generator, tone, route, passengers }: Deck): string {
  const own = generator === PASSENGER_GENERATOR ? null : generator;
  const line = route && routeForm(route);
  const data = {
    format: DECK_FORMAT,
    game,
    year,
    seed,
    generator: own,
    tone,
    route: line,
    passengers: passengers.map(savedForm),
  };
  return writeYaml(data, HEADER)
    .replace(/(?<!passengers:)\n(?= {2}- number:)/g, "\n\n")
    .replace(/^(route|passengers):/gm, "\n$1:");
}

function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (!isMap(a) || !isMap(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

function editsBetween(before: Deck, after: Deck): YamlEdit[] {
  const head = (["game", "year", "seed", "generator", "tone"] as const).filter(
    (key) => (before[key] ?? null) !== (after[key] ?? null),
  );
  const cards = after.passengers.flatMap((passenger, index): YamlEdit[] => {
    const [old, now] = [before.passengers[index], savedForm(passenger)];
    if (old === undefined) return [{ path: ["passengers", index], value: now }];
    const was = savedForm(old);
    // Numbers that were left out are counted on from the highest, so they are fixed before more are added.
    const keys = Object.keys({ ...now, ...was }).filter((key) => key === "number" || !isSame(was[key], now[key]));
    return keys.map((key) => ({ path: ["passengers", index, key], value: now[key] ?? null }));
  });
  const dropped = before.passengers.slice(after.passengers.length);
  return [
    ...head.map((key) => ({ path: [key], value: after[key] ?? null })),
    ...cards,
    ...dropped.map(() => ({ path: ["passengers", after.passengers.length], value: null })),
  ];
}

/** A saved deck's text brought up to date with `deck`. Its comments, and every value that is the same, stay. */
export function updateDeck(text: string, file: string, deck: Deck): Result<string> {
  const read = readDeck(text, file);
  if (!read.ok) return read;
  if (isSame(read.value.value, deck)) return succeed(text, read.problems);
  const updated = editYaml(text, editsBetween(read.value.value, deck));
  const reread = updated === null ? null : readDeck(updated, file);
  const [wanted, got] = [deck, reread?.ok ? reread.value.value : null].map((one) => one?.passengers.map(savedForm));
  if (updated !== null && isSame(wanted, got)) return succeed(updated, read.problems);
  const message = "this deck cannot be changed without changing other cards too";
  const hint = "write out its anchors (&) and aliases (*) in full, and keep it to one document";
  return withWarnings(refuse({ file, line: 1, column: 1 }, message, hint), read);
}

/** The deck with some fields of one passenger changed. They are given as a user would type them; "" empties one. */
export function editPassenger(deck: Deck, number: number, changes: Readonly<Record<string, unknown>>): Result<Deck> {
  const position = positionOf(deck, number);
  if (!position.ok) return position;
  const typed = Object.entries(changes).map(([key, value]) => [key, value === "" ? null : value]);
  const written = { ...savedForm(deck.passengers[position.value] as Passenger), ...Object.fromEntries(typed) };
  return mapValue(validateOptions(passengerSchema(deck.game), written, "passenger"), (passenger) => ({
    ...deck,
    passengers: deck.passengers.with(position.value, { ...passenger, number }),
  }));
}
