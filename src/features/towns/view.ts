// A town ready to print or to list: its names filled in, its people's numbers worked out and its buildings on the ground.
import { type Result, refuse, succeed } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { GameId } from "../../games/registry.ts";
import { rounded } from "../../typeset/frame/units.ts";
import { PASSENGER_GENERATOR } from "../passengers/deck.ts";
import { inGame, type PassengerView, viewDeck } from "../passengers/view.ts";
import type { Material, Yard } from "./kinds.ts";
import type { Line, Spot } from "./layout/geometry.ts";
import type { Side } from "./layout/place.ts";
import { withNamedKeepers } from "./named-keepers.ts";
import { NameResolver } from "./names.ts";
import { type LocateInTown, type Survey, surveyTown } from "./survey.ts";
import { findNamed, type Resident, type Town } from "./town.ts";

/** Lengths and points are in feet, with x to the right of the map and y down it. */
export interface BuildingView {
  readonly key: number;
  readonly name: string;
  readonly kind: string;
  readonly keeper: string | null;
  readonly street: string;
  readonly side: Side;
  readonly built: Material;
  readonly front: number;
  readonly depth: number;
  readonly storeys: number;
  readonly empty: boolean;
  readonly about: string | null;
  readonly secret: string | null;
  readonly outline: Line;
  /** The middle of the front door, and the direction from it to the street. */
  readonly door: Spot;
  readonly facing: Spot;
  readonly porch: Line | null;
  readonly yard: { readonly kind: Yard; readonly outline: Line } | null;
}

export interface StreetView {
  readonly name: string;
  /** Its middle, and its width. A square has no middle, and a width of 0. */
  readonly line: Line | null;
  readonly width: number;
  readonly outline: Line;
}

/** A passenger's keys, and the building that the person keeps. */
export type ResidentView = PassengerView & {
  readonly key: number | null;
  readonly place: string | null;
  readonly street: string | null;
};

type Told =
  "name" | "kind" | "size" | "year" | "game" | "seed" | "population" | "water" | "railroad" | "graveyard" | "roads";

export interface TownView extends Pick<Town, Told | "reason" | "truth" | "law" | "feud" | "rumors" | "newspaper"> {
  /** Degrees clockwise from the top of the map. */
  readonly north: number;
  readonly streets: readonly StreetView[];
  readonly buildings: readonly BuildingView[];
  readonly people: readonly ResidentView[];
  readonly prices: readonly { readonly item: string; readonly price: string }[];
}

function spot([x, y]: Spot): Spot {
  return [rounded(x) + 0, rounded(y) + 0];
}

function newspaperOf(
  { newspaper, people }: Town,
  buildings: Survey["buildings"],
  names: NameResolver,
): Town["newspaper"] {
  if (newspaper === null) return null;
  const text = (saved: string | null, ...path: (string | number)[]): string =>
    names.text(saved, ["newspaper", ...path]) ?? "";
  const advertisements = newspaper.advertisements.flatMap((advertisement, at) => {
    const building = findNamed(
      buildings.map(({ written }) => written),
      advertisement.for,
    );
    if (advertisement.for !== null && !building) {
      names.noteMissing(
        advertisement.for,
        ["newspaper", "advertisements", at, "for"],
        "so its advertisement is left out",
      );
      return [];
    }
    const headline = text(advertisement.headline, "advertisements", at, "headline") || (building?.name ?? null);
    return [{ for: building?.name ?? null, headline, text: text(advertisement.text, "advertisements", at, "text") }];
  });
  return {
    ...newspaper,
    name: text(newspaper.name, "name"),
    motto: text(newspaper.motto, "motto") || null,
    editor: findNamed(people, newspaper.editor)?.name ?? newspaper.editor,
    stories: newspaper.stories.map((story, at) => ({
      headline: text(story.headline, "stories", at, "headline"),
      text: text(story.text, "stories", at, "text"),
    })),
    items: names.texts(newspaper.items, ["newspaper", "items"]),
    advertisements,
  };
}

function storiesOf(town: Town, names: NameResolver): Pick<Town, "reason" | "truth" | "law" | "feud" | "rumors"> {
  const { law, feud } = town;
  const party = (typed: string, key: string): string => {
    const person = findNamed(town.people, typed);
    if (!person) names.noteMissing(typed, ["feud", key]);
    return person?.name ?? typed;
  };
  return {
    reason: names.text(town.reason, ["reason"]),
    truth: names.text(town.truth, ["truth"], true),
    law: law && {
      about: names.text(law.about, ["law", "about"]),
      truth: names.text(law.truth, ["law", "truth"], true),
      ordinances: names.texts(law.ordinances, ["law", "ordinances"]),
    },
    feud: feud && {
      title: feud.title,
      sides: feud.sides.map((side) => party(side, "sides")),
      between: feud.between && party(feud.between, "between"),
      about: names.text(feud.about, ["feud", "about"], true) ?? "",
      truth: names.text(feud.truth, ["feud", "truth"], true),
      next: names.texts(feud.next, ["feud", "next"]),
    },
    rumors: town.rumors.map((rumor, at) => ({
      ...rumor,
      says: names.text(rumor.says, ["rumors", at, "says"], true) ?? "",
      truth: names.text(rumor.truth, ["rumors", at, "truth"]),
    })),
  };
}

/** The town in a game, with its survey. What is wrong in an edited town is reported at its place. */
export function viewTown(
  catalog: Catalog,
  saved: Town,
  game: GameId = saved.game,
  locate: LocateInTown = () => null,
): Result<{ view: TownView; survey: Survey }> {
  const surveyed = surveyTown(catalog, saved, locate);
  if (!surveyed.ok) return surveyed;
  const survey = surveyed.value;
  if (survey.buildings.length === 0)
    return refuse(locate(["streets"]), `${saved.name} has no buildings`, "list some under a street");
  const completed = withNamedKeepers(catalog, saved, survey.buildings, locate);
  if (!completed.ok) return completed;
  const town = completed.value;
  const names = new NameResolver(town, locate);
  const passengers = town.people.map(({ id: _, ...person }: Resident, at) => ({
    ...person,
    secret: names.text(person.secret, ["people", at, "secret"], true),
    more: Object.fromEntries(
      Object.entries(person.more).map(([key, text]) => [
        key,
        names.text(text, ["people", at, "more", key], true) ?? "",
      ]),
    ),
  }));
  const deck = {
    game: town.game,
    year: town.year,
    seed: `${town.seed} town`,
    generator: PASSENGER_GENERATOR,
    passengers,
  };
  const views = viewDeck(catalog, inGame(deck, game), ([, ...path]) => locate(["people", ...path]));
  if (!views.ok) return views;
  const keepers = survey.buildings.map(({ written }) => findNamed(town.people, written.keeper));
  const buildings = survey.buildings.map(
    ({ key, written, trade, street, lot, built, front, depth, storeys, yard, path }): BuildingView => ({
      ...{ key, name: written.name, kind: trade.id, keeper: keepers[key - 1]?.name ?? null },
      ...{
        street: town.streets[street]?.name ?? "",
        side: lot.side,
        built,
        front,
        depth,
        storeys,
        empty: written.empty ?? false,
      },
      about: names.text(written.about, [...path, "about"]),
      secret: names.text(written.secret, [...path, "secret"], true),
      outline: lot.outline.map(spot),
      door: spot(lot.door),
      facing: lot.facing,
      porch: lot.porch?.map(spot) ?? null,
      yard: yard && lot.yard && { kind: yard, outline: lot.yard.map(spot) },
    }),
  );
  const people = views.value.map((person, at) => {
    const building = buildings[keepers.indexOf(town.people[at])];
    return { ...person, key: building?.key ?? null, place: building?.name ?? null, street: building?.street ?? null };
  });
  const streets = town.streets.map(({ name }, at): StreetView => {
    const { line = null, width = 0, outline = [] } = survey.layout.streets[at] ?? {};
    return { name, line: line?.map(spot) ?? null, width, outline: outline.map(spot) };
  });
  const { name, size, year, seed, population, water, railroad, graveyard, roads } = town;
  const view: TownView = {
    ...{ name, kind: survey.kind.id, size, year, game, seed, population, water, railroad, graveyard, roads },
    ...storiesOf(town, names),
    ...{ north: survey.layout.north, streets, buildings, people },
    prices: Object.entries(town.prices).map(([item, price]) => ({ item, price })),
    newspaper: newspaperOf(town, survey.buildings, names),
  };
  return succeed({ view, survey }, [...completed.problems, ...views.problems, ...names.problems]);
}
