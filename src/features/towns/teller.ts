// Rolls texts about one town, casting its keepers in the parts that a row names.
import type { Random } from "../../base/dice/random.ts";
import { roll } from "../../base/dice/roll.ts";
import type { Catalog, Entry } from "../../content/catalog.ts";
import { byWeight, draw } from "../../content/tables/draw.ts";
import { Facts, plainValue, type Value } from "../../content/tables/facts.ts";
import { nestedTable } from "../../content/tables/final-rows.ts";
import { findTable } from "../../content/tables/open-table.ts";
import { fill, piecesOf, valuesIn } from "../../content/tables/pieces.ts";
import { valueOrThrow } from "../../content/tables/roll-error.ts";
import type { Row } from "../../content/tables/table.ts";
import { surnameOf } from "../../games/characters/names.ts";
import type { SettledBuilding } from "./survey.ts";
import { findNamed, type Resident, referenceTo, type Town } from "./town.ts";

/** Someone who keeps a building. */
export interface Keeper {
  readonly person: Resident;
  readonly building: SettledBuilding;
}

/** Who plays each part. */
export type Cast = Readonly<Record<string, Keeper | undefined>>;

/** A row with its names filled in: `result`, and each further value. */
export interface Told {
  readonly cast: Cast;
  readonly texts: Readonly<Record<string, readonly string[]>>;
}

/** The parts that anybody may play. */
const OPEN_PARTS = ["a", "b", "c"];
export const FEUD_PARTS = ["first", "second", "between"];
/** Saved texts keep these in braces, so that they follow a change to the town. */
export const TOWN_WORDS = ["town", "water", "railroad", "graveyard", "population"] as const;

export function townWord(town: Town, word: (typeof TOWN_WORDS)[number]): string | null {
  return word === "town"
    ? town.name
    : word === "population"
      ? (town.population?.toLocaleString("en-US") ?? null)
      : town[word];
}

export function textOf(told: Told | null, key = "result"): string | null {
  return told?.texts[key]?.join(", ") ?? null;
}

/** Its methods throw a `RollError` for a fault in a table. */
export class Teller {
  readonly keepers: readonly Keeper[];
  readonly random: Random;
  private readonly catalog: Catalog;
  private readonly town: Town;
  private readonly standing: Cast;
  private readonly used = new Set<unknown>();
  /** How many open parts each keeper has had, so that the stories are spread over the town. */
  private readonly turns = new Map<Keeper, number>();

  constructor(catalog: Catalog, town: Town, buildings: readonly SettledBuilding[], random: Random) {
    this.catalog = catalog;
    this.town = town;
    this.random = random;
    this.keepers = buildings.flatMap((building) => {
      const person = findNamed(town.people, building.written.keeper);
      return person ? [{ person, building }] : [];
    });
    const tagged = (tag: string): Keeper | undefined =>
      this.keepers.find(({ building }) => building.trade.tags.includes(tag));
    const parties = [0, 1].map((side) => town.feud?.sides[side] ?? null).concat(town.feud?.between ?? null);
    this.standing = {
      ...Object.fromEntries(
        catalog.builtIn
          .all("town-trades")
          .map(({ id }) => [id, this.keepers.find(({ building }) => building.trade.id === id)]),
      ),
      ...Object.fromEntries(
        FEUD_PARTS.map((part, at) => [
          part,
          this.keepers.find(({ person }) => person === findNamed(town.people, parties[at] ?? null)),
        ]),
      ),
      law: tagged("law") ?? this.keepers[0],
      editor: tagged("press") ?? this.keepers.at(-1),
    };
  }

  playing(part: string): Keeper | undefined {
    return this.standing[part];
  }

  private valueOf(keeper: Keeper | undefined): Value {
    if (!keeper) return plainValue("");
    const { person, building } = keeper;
    const street = this.town.streets[building.street];
    const parts = {
      place: [`{${referenceTo(building.written)}}`],
      street: [street ? `{${referenceTo(street)}}` : ""],
      trade: [building.trade.name.toLowerCase()],
      sex: [person.sex],
    };
    return { ...plainValue(`{${referenceTo(person)}}`), parts };
  }

  private factsOf(cast: Cast, more: Readonly<Record<string, string>> = {}): Facts {
    const { town, random } = this;
    const facts = new Facts(town.year);
    const office = this.standing.law?.building.trade;
    const words = {
      ...Object.fromEntries(TOWN_WORDS.map((word) => [word, townWord(town, word) === null ? "" : `{${word}}`])),
      kind: town.kind,
      size: town.size ?? "",
      office: office?.tags.includes("law") ? office.id : "none",
      neighbor: town.roads.length > 0 ? random.pick(town.roads) : "",
      sum: `$${random.between(3, 9) * 100}`,
      ...(cast.keeper && { sex: cast.keeper.person.sex, surname: surnameOf(this.catalog, cast.keeper.person.name) }),
      ...more,
    };
    for (const [name, keeper] of Object.entries(cast)) facts.values.set(name, this.valueOf(keeper));
    for (const [name, text] of Object.entries(words)) facts.values.set(name, plainValue(text));
    return facts;
  }

  /** Everybody that the texts name, each a different person. Null if the town lacks somebody or something that they need. */
  private castFor(texts: readonly string[], given: Cast, open: readonly string[]): Cast | null {
    const names = new Set(texts.flatMap((text) => valuesIn(piecesOf(text))).map((name) => name.split(".")[0] ?? ""));
    if (TOWN_WORDS.some((word) => names.has(word) && townWord(this.town, word) === null)) return null;
    if (names.has("neighbor") && this.town.roads.length === 0) return null;
    const cast: Record<string, Keeper | undefined> = { ...given };
    for (const name of names)
      if (!open.includes(name) && Object.hasOwn(this.standing, name)) cast[name] ??= this.standing[name];
    for (const name of open.filter((part) => !Object.hasOwn(cast, part) && (names.has(part) || open !== OPEN_PARTS))) {
      const free = this.keepers.filter(({ person }) => Object.values(cast).every((other) => other?.person !== person));
      // Most stories suit someone in trade better than an officer or a priest.
      const cost = (keeper: Keeper): number =>
        (keeper.building.trade.tags.includes("official") ? 2.5 : 0) + (this.turns.get(keeper) ?? 0);
      cast[name] = this.random.shuffled(free).sort((a, b) => cost(a) - cost(b))[0];
    }
    const people = Object.values(cast).map((keeper) => keeper?.person);
    return people.includes(undefined) || new Set(people).size < people.length ? null : cast;
  }

  private filled(entry: Entry<unknown>, text: string, facts: Facts): string {
    const { catalog, random } = this;
    return fill(piecesOf(text), facts, (piece) =>
      piece.type === "dice"
        ? String(roll(piece.dice, random))
        : draw(nestedTable(catalog, entry, piece.typed), { catalog, facts, random, usage: null }).value.text,
    );
  }

  private countTurns(cast: Cast): void {
    for (const keeper of Object.values(cast)) if (keeper) this.turns.set(keeper, (this.turns.get(keeper) ?? 0) + 1);
  }

  /** A name, made from a text of `entry`. It has the town's own name in it, and no braces. */
  name(entry: Entry<unknown>, text: string, keeper?: Resident): string {
    const more = { town: this.town.name, ...(keeper && { surname: surnameOf(this.catalog, keeper.name) }) };
    return this.filled(entry, text, this.factsOf({}, more));
  }

  /** One of a record's texts that has not been used and that the town can cast. */
  oneOf(entry: Entry<unknown>, texts: readonly string[], keeper?: Keeper): string | null {
    for (const text of this.random.shuffled(texts.filter((one) => !this.used.has(one)))) {
      const cast = this.castFor([text], keeper ? { keeper } : {}, OPEN_PARTS);
      if (cast === null || (!keeper && /\{(keeper|surname|\w+\/)/i.test(text))) continue;
      this.used.add(text);
      this.countTurns(cast);
      return this.filled(entry, text, this.factsOf(cast));
    }
    return null;
  }

  /** A row of a bundled table that has not been used and that the town can cast. A feud's row casts its three parts anew. */
  tell(
    id: string,
    { keeper, isFeud, only }: { keeper?: Keeper; isFeud?: boolean; only?: (row: Row) => boolean } = {},
  ): Told | null {
    const table = valueOrThrow(findTable(this.catalog, `towns/${id}`));
    const known = this.factsOf(keeper ? { keeper } : {});
    let rows = table.rows.filter((row) => !this.used.has(row) && known.allow(row.conditions) && (only?.(row) ?? true));
    while (rows.length > 0) {
      const row = byWeight(rows, this.random);
      const written = Object.entries({ result: [row.fields.result], ...row.fields.values });
      const sides = (row.fields.values.sides ?? []).map((trade, at) => [FEUD_PARTS[at], this.standing[trade]]);
      const given = isFeud ? Object.fromEntries(sides) : keeper ? { keeper } : {};
      const cast = this.castFor(
        written.flatMap(([, texts]) => texts),
        given,
        isFeud ? FEUD_PARTS : OPEN_PARTS,
      );
      rows = rows.filter((other) => other !== row);
      if (cast === null) continue;
      this.used.add(row);
      this.countTurns(cast);
      const facts = this.factsOf(cast);
      return {
        cast,
        texts: Object.fromEntries(
          written.map(([key, texts]) => [key, texts.map((text) => this.filled(table.entry, text, facts))]),
        ),
      };
    }
    return null;
  }

  /** Up to so many different rows. */
  several(id: string, count: number): Told[] {
    return Array.from({ length: Math.max(0, count) }, () => this.tell(id)).filter((told) => told !== null);
  }

  /** A further value of the row that the town's feud came from, told of its own three people. */
  ofFeud(key: string): string | null {
    const table = valueOrThrow(findTable(this.catalog, "towns/town-feuds"));
    const row = table.rows.find(({ fields }) => fields.values.title?.[0] === this.town.feud?.title);
    return this.oneOf(table.entry, row?.fields.values[key] ?? []);
  }
}
