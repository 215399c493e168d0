// A town as the workbench shows and changes it.
import { andThen, succeed } from "../../base/problem.ts";
import { slug } from "../../content/slug.ts";
import { recordAnswers } from "../../games/choices.ts";
import { wordAnswers } from "../../games/details.ts";
import { DEALING_CHOICES } from "../outlines/lines.ts";
import {
  type Action,
  type Line,
  type Outline,
  type Outliner,
  type Part,
  type PartPerson,
  removal,
  reroll,
} from "../outlines/outline.ts";
import { passengerPerson } from "../outlines/people.ts";
import { PASSENGER_GENERATOR } from "../passengers/deck.ts";
import { addTownBuildings, rerollTown } from "./change.ts";
import { MATERIALS, YARD_NAMES } from "./kinds.ts";
import { SIDES } from "./layout/place.ts";
import { withNamedKeepers } from "./named-keepers.ts";
import { type TownLines, townLines } from "./outline-lines.ts";
import { pickLine, storyParts, YES_NO } from "./outline-stories.ts";
import { removeTownBuilding, removeTownPerson } from "./remove.ts";
import { SAVED_TOWN } from "./source.ts";
import type { SettledBuilding, Survey } from "./survey.ts";
import { buildingsOf, findNamed, type Resident, type Town } from "./town.ts";
import { type ResidentView, viewTown } from "./view.ts";

/** The passengers' tables would roll these as for someone on a journey. */
const OF_TRAVELLERS = ["destination", "reason", "luggage", "hold-up", "tie"];

function residentPerson({ project, town, view, wording }: TownLines, person: Resident): PartPerson<Town> {
  const { game, year, seed, people } = town;
  const passengers = people.map(({ id: _, ...one }) => one);
  return passengerPerson(project, {
    deck: { game, year, seed: `${seed} town`, generator: PASSENGER_GENERATOR, passengers },
    view: view.people[people.indexOf(person)] as ResidentView,
    written: { secret: person.secret ?? "", ...person.more },
    wording,
    unrolled: [...OF_TRAVELLERS, "secret", "profession", ...Object.keys(person.more)],
    hiddenIfEmpty: [...OF_TRAVELLERS, "tied-to"],
    // Someone who is renamed keeps the old name as an id, so that their building and the stories follow.
    within: (deck) => {
      const idOf = (old: Resident | undefined, name: string): string | null =>
        old?.id ?? (old && old.name !== name ? slug(old.name) : null);
      return succeed({
        ...town,
        people: deck.passengers.map((one, at) => ({ ...one, id: idOf(people[at], one.name) })),
      });
    },
  });
}

function canHaveKeeper({ written, trade }: SettledBuilding): boolean {
  return !written.empty && trade.fields.keeper.length > 0;
}

function movedTo(town: Town, { written }: SettledBuilding, street: number): Town {
  const streets = town.streets.map((one, at) => ({
    ...one,
    buildings: [
      ...one.buildings.filter((other) => other !== written),
      ...(at === street ? [{ ...written, side: null }] : []),
    ],
  }));
  return { ...town, streets };
}

function buildingPart(lines: TownLines, building: SettledBuilding): Part<Town> {
  const { project, town, line, plain, nameLine, rolling } = lines;
  const { key, written, trade, street } = building;
  const { name: group = "", buildings = [] } = town.streets[street] ?? {};
  const [path, keeper] = [
    ["streets", street, "buildings", buildings.indexOf(written)],
    findNamed(town.people, written.keeper),
  ];
  const streetLine: Line<Town> = {
    ...{ key: "street", label: "Street", text: String(street) },
    answers: town.streets.map(({ name }, at) => ({ id: String(at), name })),
    set: (typed) => succeed(Number(typed) === street ? town : movedTo(town, building, Number(typed))),
  };
  const trades = recordAnswers(project.catalog.builtIn, "town-trades");
  const told = [
    nameLine("Building", path, written),
    line("What is known", [...path, "about"]),
    line("Hidden here", [...path, "secret"], { isSecret: true }),
    pickLine(lines, "Kept by", [...path, "keeper"], town.people, "Nobody"),
  ];
  const built = [
    { ...plain("Trade", [...path, "kind"], { answers: trades }), text: project.catalog.builtIn.idOf(trade) },
    streetLine,
    plain("Side", [...path, "side"], { answers: wordAnswers(SIDES, "Any") }),
    {
      ...plain("Size", [...path, "size"], { note: "Front by depth, in feet." }),
      text: `${building.front}x${building.depth}`,
    },
    { ...plain("Built of", [...path, "built"], { answers: wordAnswers(MATERIALS) }), text: building.built },
    { ...plain("Storeys", [...path, "storeys"]), text: String(building.storeys) },
    { ...plain("Porch", [...path, "porch"], { answers: YES_NO }), text: building.hasPorch ? "yes" : "no" },
    {
      ...plain("Yard", [...path, "yard"], { answers: wordAnswers(["none", ...YARD_NAMES]) }),
      text: building.yard ?? "none",
    },
    { ...plain("Abandoned", [...path, "empty"], { answers: YES_NO }), text: written.empty ? "yes" : "no" },
  ];
  return {
    ...{ id: `building-${key}`, group, name: written.name, detail: `${key}. ${keeper?.name ?? trade.name}` },
    ...(!canHaveKeeper(building) && { lockedWith: null }),
    person: keeper && residentPerson(lines, keeper),
    actions: [
      ...(canHaveKeeper(building) ? [reroll(keeper ? "Reroll the keeper" : "Roll a keeper", rolling(key))] : []),
      removal("Remove the building", () => removeTownBuilding(town, key)),
    ],
    blocks: [
      { title: null, lines: told },
      { title: "On the map", isFolded: true, lines: built },
    ],
  };
}

function outlineOf(lines: TownLines, { kind, buildings }: Survey): Outline<Town> {
  const { project, town } = lines;
  const keepers = buildingsOf(town).map(({ keeper }) => findNamed(town.people, keeper));
  const others = town.people
    .filter((person) => !keepers.includes(person))
    .map(
      (person): Part<Town> => ({
        ...{ id: `person-${person.number}`, group: "Also in town", name: person.name, detail: person.profession ?? "" },
        ...{ lockedWith: null, blocks: [], person: residentPerson(lines, person) },
        actions: [removal("Remove this person", () => removeTownPerson(town, person.number))],
      }),
    );
  const add: Action<Town> = {
    ...{ key: "building", label: "Add a building", does: "change" },
    asks: { label: "New building", answers: recordAnswers(project.catalog.builtIn, "town-trades", town.year) },
    run: ({ seed, answer }) => addTownBuildings(project, town, [answer], seed),
  };
  return {
    title: town.name,
    parts: [...storyParts(lines, kind.name), ...buildings.map((one) => buildingPart(lines, one)), ...others],
    actions: [add],
  };
}

export const townOutliner: Outliner<Town> = {
  saved: SAVED_TOWN,
  choices: ({ catalog }, _, year) => [
    { key: "kind", label: "Kind", usual: "Any", answers: recordAnswers(catalog.builtIn, "town-kinds", year) },
    { key: "size", label: "Size", usual: "Any", answers: recordAnswers(catalog.builtIn, "town-sizes") },
    { key: "name", label: "Called", usual: "Any name" },
    ...DEALING_CHOICES,
  ],
  settledBy: { name: ["name"] },
  outline(project, { value, locate }) {
    return andThen(viewTown(project.catalog, value, value.game, locate), ({ view, survey }) => {
      const whole = withNamedKeepers(project.catalog, value, survey.buildings);
      return whole.ok ? succeed(outlineOf(townLines(project, whole.value, view), survey)) : whole;
    });
  },
  reroll(project, town, ids, { seed }) {
    const keys = ids.flatMap((id) => /^building-(\d+)$/.exec(id)?.[1] ?? []);
    const has = {
      law: town.law,
      feud: town.feud,
      rumors: town.rumors[0],
      prices: Object.keys(town.prices)[0],
      newspaper: town.newspaper,
    };
    // The stories are told last, of the new keepers. One that the town is without is not brought back.
    const stories = ["feud", "reason", "law", "rumors", "prices", "newspaper"].filter(
      (id) => has[id as keyof typeof has] || id === "reason",
    );
    const wanted = (parts: readonly string[]): string[] => parts.filter((id) => ids.includes(id));
    return rerollTown(project, town, { parts: [...wanted(["name", "map"]), ...keys, ...wanted(stories)], seed });
  },
};
