// Puts a trip's names, places and dates into the texts of its plot.
import type { Catalog } from "../../content/catalog.ts";
import { Facts, plainValue, type Value } from "../../content/tables/facts.ts";
import { fill, piecesOf, type RowPiece } from "../../content/tables/pieces.ts";
import { surnameOf } from "../../games/characters/names.ts";
import { formatTime } from "../routes/clock.ts";
import { dayOf, PLACES, timetableOf } from "../routes/timetable.ts";
import { type NamedPerson, namedPeople, type Trip } from "./trip.ts";

/** What may follow a person's role and a dot. */
export const PERSON_PARTS = ["name", "surname", "initials", "profession", "sex"];

/** What a text may name, other than people. */
export const TRIP_WORDS = [...PLACES, "company", "year", "last-year", "date", "eve", "arrival", "arrival-day", "due"];

export interface FillOptions {
  /** Gives a person's whole name the first time in the text, and the surname after that. */
  readonly introduces?: boolean;
  /** Whom {he/she} stands for. */
  readonly self?: NamedPerson;
  /** Further people and places that this text may name. */
  readonly also?: Readonly<Record<string, NamedPerson | string | undefined>>;
}

export type FillText = (text: string, options?: FillOptions) => string;

/** A date so many days after the coach sets out. */
export function dateOf({ year, month, day }: Trip, later: number, form: Intl.DateTimeFormatOptions): string {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day + later);
  return date.toLocaleDateString("en-US", { ...form, timeZone: "UTC" });
}

export function initialsOf(name: string): string {
  return name.replace(/(\S)\S*/gu, "$1.");
}

function tripWords(trip: Trip): Record<string, string> {
  const calls = timetableOf(trip.route);
  const due = calls.at(-1)?.arrives ?? 0;
  const dayAndMonth = { month: "long", day: "numeric" } as const;
  const dated = (later: number): string => dateOf(trip, later, { ...dayAndMonth, year: "numeric" });
  return {
    ...Object.fromEntries(calls.flatMap(({ place, stop }) => (place ? [[place, stop.name]] : []))),
    company: trip.route.company,
    "last-year": String(trip.year - 1),
    date: dated(0),
    eve: dated(-1),
    arrival: dated(dayOf(due)),
    "arrival-day": dateOf(trip, dayOf(due), dayAndMonth),
    due: formatTime(due),
  };
}

export function createFiller(catalog: Catalog, trip: Trip): FillText {
  const people = namedPeople(trip);
  const everyone = [...people.values(), ...trip.passengers];
  const valueFor = (person: NamedPerson | string): Value => {
    if (typeof person === "string") return plainValue(person);
    const { name, sex, profession } = person;
    const surname = surnameOf(catalog, name);
    const isShared = everyone.some((other) => other.name !== name && surnameOf(catalog, other.name) === surname);
    const parts = { name, surname, initials: initialsOf(name), profession, sex };
    return {
      ...plainValue(isShared ? name : surname),
      parts: Object.fromEntries(Object.entries(parts).map(([key, part]) => [key, [part ?? ""]])),
    };
  };
  const known = [...Object.entries(tripWords(trip)), ...people].map(([id, one]) => [id, valueFor(one)] as const);
  return (text, { introduces = false, self, also = {} } = {}) => {
    const facts = new Facts(trip.year);
    for (const [id, value] of known) facts.values.set(id, value);
    for (const [id, one] of Object.entries(also)) if (one) facts.values.set(id, valueFor(one));
    if (self?.sex) facts.values.set("sex", plainValue(self.sex));
    const met = new Set<string>();
    const pieces = piecesOf(text).map((piece): RowPiece => {
      if (piece.type !== "value" || !introduces || met.has(piece.name) || !facts.get(piece.name)?.parts.name)
        return piece;
      met.add(piece.name);
      return { ...piece, name: `${piece.name}.name` };
    });
    // Dice were rolled when the trip was, so any brackets that are left are the user's own.
    return fill(pieces, facts, ({ typed }) => `[${typed}]`);
  };
}
