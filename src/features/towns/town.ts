// A town as it is saved: finished words and lists of buildings, with no coordinates and nothing that points into a table.
import * as z from "zod";
import { isMap } from "../../base/is-map.ts";
import type { Result } from "../../base/problem.ts";
import {
  complain,
  either,
  fields,
  integerIn,
  listOf,
  mapOf,
  oneOf,
  optional,
  scalar,
  text,
  Unreadable,
  withDefault,
  yesNo,
} from "../../content/schema/fields.ts";
import { slug } from "../../content/slug.ts";
import { type Located, readYaml } from "../../content/yaml/read.ts";
import { withoutEmpties } from "../../content/yaml/write.ts";
import type { GameId } from "../../games/registry.ts";
import { savedFileSchema } from "../../games/saved-file.ts";
import { USUAL_YEAR } from "../../games/terms.ts";
import type { Passenger } from "../passengers/deck.ts";
import { passengerSchema } from "../passengers/deck-file.ts";
import { footprint, MATERIALS, YARD_NAMES } from "./kinds.ts";
import { SIDES } from "./layout/place.ts";

const TOWN_FORMAT = 1;

export const TOWN_HEADER = `A town, secrets and all. Rename, add, move or remove buildings, and the map follows. Print it with
  sourcebook town --from <this file>
A name in {braces} stands for the building, street or person with that id, so it follows one that you rename.`;

const words = optional(text);
const texts = withDefault(listOf(text), []);
const name = scalar((typed) => typed || new Unreadable("this name is empty", "write one"));

const fullBuilding = fields({
  name,
  id: words,
  kind: words,
  keeper: words,
  side: optional(oneOf(SIDES)),
  size: optional(footprint),
  built: optional(oneOf(MATERIALS)),
  storeys: optional(integerIn(1, 9)),
  porch: optional(yesNo),
  yard: optional(oneOf([...YARD_NAMES, "none"])),
  empty: optional(yesNo),
  about: words,
  secret: words,
});

export type Building = z.output<typeof fullBuilding>;

export const buildingSchema: z.ZodType<Building> = either(
  { named: name.transform((typed) => fullBuilding.parse({ name: typed })), full: fullBuilding },
  (value) => (isMap(value) ? "full" : "named"),
);

const buildings = withDefault(listOf(buildingSchema), []);

export interface Street {
  readonly name: string;
  readonly id: string | null;
  readonly buildings: readonly Building[];
  /** It was written as a key with its buildings under it, and is written back so. */
  readonly isKey?: boolean;
}

const streets: z.ZodType<readonly Street[]> = either(
  {
    list: z.array(fields({ name, id: words, buildings })),
    map: mapOf(buildings).transform((byName) =>
      Object.entries(byName).map(([key, own]) => ({ name: key, id: null, buildings: own, isKey: true })),
    ),
  },
  (value) => {
    if (typeof value === "object" && Object.keys(value ?? {}).length > 0) return Array.isArray(value) ? "list" : "map";
    return new Unreadable("a town needs a street", "write one with its buildings, as in Main Street: [Saloon, Bank]");
  },
);

/** One of a town's people: a passenger's fields, and the id by which texts name them. */
export type Resident = Passenger & { readonly id: string | null };

function residents(game: GameId): z.ZodType<readonly Resident[]> {
  const passenger = passengerSchema(game);
  const resident = z.unknown().transform((written, context) => {
    const { id = null, ...rest } = isMap(written) ? written : {};
    const parsed = passenger.safeParse(isMap(written) ? rest : written);
    for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
    return parsed.success ? { ...parsed.data, id: words.safeParse(id).data ?? null } : z.NEVER;
  });
  return withDefault(listOf(resident), []).transform((all, context) => {
    let last = Math.max(0, ...all.map(({ number }) => number ?? 0));
    return all.map((person, index) => {
      const twin = all.slice(0, index).find(({ number }) => number !== null && number === person.number);
      if (twin) complain(context, `${twin.name} is number ${twin.number} too`, "take out this line", [index, "number"]);
      return { ...person, number: person.number ?? ++last };
    });
  });
}

const STORY_FIELDS = {
  name,
  kind: withDefault(text, "cattle"),
  size: words,
  year: withDefault(integerIn(1, 9999), USUAL_YEAR),
  seed: withDefault(text, "1"),
  /** The seed of the street plan, once that has been rolled apart from the rest. */
  survey: words,
  north: optional(integerIn(-360, 360)),
  population: optional(integerIn(0, 1_000_000)),
  water: words,
  railroad: words,
  graveyard: words,
  camp: words,
  claims: texts,
  roads: texts,
  reason: words,
  truth: words,
  streets,
  law: optional(fields({ about: words, truth: words, ordinances: texts })),
  feud: optional(fields({ title: words, sides: texts, between: words, about: text, truth: words, next: texts })),
  rumors: withDefault(listOf(fields({ says: text, "is-true": withDefault(yesNo, false), truth: words })), []),
  prices: withDefault(mapOf(text), {}),
  newspaper: optional(
    fields({
      name,
      motto: words,
      issue: words,
      date: words,
      editor: words,
      stories: withDefault(listOf(fields({ headline: text, text })), []),
      items: texts,
      advertisements: withDefault(listOf(fields({ for: words, headline: words, text })), []),
    }),
  ),
};

export type Town = z.output<z.ZodObject<typeof STORY_FIELDS>> & {
  readonly game: GameId;
  readonly people: readonly Resident[];
};

function townOf(game: GameId): z.ZodType<Town> {
  const format = optional(integerIn(1, TOWN_FORMAT));
  return fields({ format, game: withDefault(oneOf([game]), game), ...STORY_FIELDS, people: residents(game) }).transform(
    ({ format: _, ...town }) => town,
  );
}

export const townSchema: z.ZodType<Town> = savedFileSchema({
  noun: "town",
  command: "town",
  key: "streets",
  format: TOWN_FORMAT,
  isGameOptional: true,
  schemaFor: townOf,
});

export function readTown(written: string, file: string): Result<Located<Town>> {
  return readYaml(townSchema, written, file, { noun: "town" });
}

/** The plain data that is saved, in the order in which it reads best. */
export function townForm(town: Town): Record<string, unknown> {
  const brief = (building: Building): unknown =>
    Object.keys(withoutEmpties(building)).length > 1 ? withoutEmpties(building) : building.name;
  const listed = town.streets.map(({ name, id, buildings: own }) => ({ name, id, buildings: own.map(brief) }));
  const people = town.people.map(({ number, name, id, ...rest }) => ({ number, name, id, ...rest }));
  const ordered = Object.fromEntries(Object.keys(STORY_FIELDS).map((key) => [key, town[key as keyof Town]]));
  const form = withoutEmpties({ format: TOWN_FORMAT, game: town.game, ...ordered, streets: listed, people });
  if (!town.streets[0]?.isKey) return form;
  return { ...form, streets: Object.fromEntries(listed.map((street) => [street.name, street.buildings])) };
}

export function buildingsOf({ streets: all }: Pick<Town, "streets">): Building[] {
  return all.flatMap((street) => street.buildings);
}

/** The town with each building changed. A building's key is its place in the whole town's list, counted from 1. */
export function withBuildings(town: Town, change: (building: Building, key: number) => Building | null): Town {
  let key = 0;
  const changed = (street: Street): Street => ({
    ...street,
    buildings: street.buildings.flatMap((one) => change(one, ++key) ?? []),
  });
  return { ...town, streets: town.streets.map(changed) };
}

export interface Named {
  readonly name: string;
  readonly id: string | null;
}

/** The one with this id, or failing that with this name. */
export function findNamed<T extends Named>(all: readonly T[], wanted: string | null): T | undefined {
  if (wanted === null) return undefined;
  const key = slug(wanted);
  return all.find(({ id }) => id !== null && slug(id) === key) ?? all.find((one) => slug(one.name) === key);
}

/** The words by which a saved text names something: its name, unless it has been renamed since it got its id. */
export function referenceTo({ name: own, id }: Named): string {
  return id === null || slug(id) === slug(own) ? own : id;
}
