import { number } from "../../content/schema/fields.ts";
import { uncapitalised } from "../../content/tables/wording.ts";
import { paperOf } from "../../print/output/paper.ts";
import type { Job } from "../../print/recipe/job.ts";
import type { Spot } from "./layout/geometry.ts";
import { drawMap, type TownMap } from "./map/map.ts";
import type { Survey } from "./survey.ts";
import type { Town } from "./town.ts";
import type { TownView } from "./view.ts";

/** What the bundled page takes from the paper for its margins, title and legend, in points. */
const PAGE_SURROUND: Spot = [69, 170];
/** What the directory holds in 8.8 point type, counting the blank ends of its lines. */
const LETTERS_ON_A_PAGE = 5300;
const SMALLEST_MAP = 150;
/** The advertisements that stand in the two outer columns of the front page. Any more follow the news. */
const BOXED_ADVERTISEMENTS = 10;

export function mapOf(town: Town, { buildings, layout }: Survey, size: Spot): TownMap {
  const { water, railroad, graveyard, camp, claims } = town;
  const drawn = buildings.map(({ key, written, trade, built, yard, isDwelling }) => ({
    ...{ key, name: written.name, yard, isDwelling, mark: trade.fields.mark },
    shortName: isDwelling || trade.fields.names.length === 0 ? null : (trade.fields.sign ?? trade.name),
    look: written.empty ? ("ruin" as const) : built,
  }));
  const words = { seed: town.survey ?? town.seed, water, railroad, graveyard, camp, mines: claims, buildings: drawn };
  return drawMap(
    layout,
    { ...words, streets: town.streets.map(({ name }) => name), roads: town.roads.map((place) => `To ${place}`) },
    size,
  );
}

export function mapSizeOf(job: Job): Spot {
  const { width, height } = paperOf(job);
  const asked = (key: string, usual: number): number =>
    Math.max(SMALLEST_MAP, number.safeParse(job.recipe.with?.[key]).data ?? usual);
  return [asked("map-width", width - PAGE_SURROUND[0]), asked("map-height", height - PAGE_SURROUND[1])];
}

/** The size of type, in points, at which the directory about fills one page or, for a large town, two. */
function directoryType({ buildings, streets, prices, law }: TownView): number {
  const entries = buildings.map(
    ({ name, keeper, about }) => `${name}${about ?? ""}`.length + (keeper ? keeper.length + 16 : 0) + 24,
  );
  const rules = [law?.about ?? "", ...(law?.ordinances ?? [])].map(({ length }) => length + 20);
  const letters = [...entries, ...rules].reduce(
    (sum, count) => sum + count,
    70 * (streets.length + 2) + 42 * prices.length,
  );
  const fitting = (pages: number): number => 8.8 * ((LETTERS_ON_A_PAGE * pages) / letters) ** 0.54;
  const size =
    fitting(1) >= 7.5
      ? Math.min(fitting(1), buildings.length > 8 ? 11 : 13)
      : Math.max(8, Math.min(fitting(2.1), 10.5));
  return Math.floor(size * 10) / 10;
}

/** The view, arranged as the templates go through it. */
export function pageData(view: TownView, { kind, buildings: settled }: Survey): Record<string, unknown> {
  const { feud, newspaper } = view;
  const people = view.people.map((person) => ({
    ...person,
    trade: person.profession && uncapitalised(person.profession),
  }));
  const named = (name: string | null): (typeof people)[number] | null =>
    people.find((person) => person.name === name) ?? null;
  const buildings = view.buildings.map((building) => {
    const person = named(building.keeper);
    return { ...building, person, "is-first-kept": person?.key === building.key };
  });
  const parties = [...(feud?.sides ?? []), feud?.between ?? null].flatMap((name) => {
    const person = named(name);
    return person ? [{ ...person, between: name === feud?.between }] : [];
  });
  const advertisements = (newspaper?.advertisements ?? []).map((advertisement) => {
    const building = buildings.find(({ name }) => name === advertisement.for);
    const picture = building ? (settled[building.key - 1]?.trade.fields.picture ?? null) : null;
    return { ...advertisement, keeper: building?.keeper ?? null, street: building?.street ?? null, picture };
  });
  const boxed = advertisements.slice(0, BOXED_ADVERTISEMENTS);
  const rank = ({ key }: (typeof people)[number]): number =>
    kind.fields.first.indexOf(buildings[(key ?? 0) - 1]?.kind ?? "") >>> 0;
  return {
    ...{ ...view, people, buildings, "kind-name": kind.name, picture: kind.fields.picture },
    "directory-type": directoryType(view),
    "game-name": people[0]?.["game-name"] ?? null,
    streets: view.streets.map((street, at) => ({
      ...street,
      buildings: buildings.filter(({ key }) => settled[key - 1]?.street === at),
    })),
    citizens: people.filter(({ key }) => key !== null).sort((a, b) => rank(a) - rank(b)),
    visitors: people.filter(({ key }) => key === null),
    feud: feud && { ...feud, parties },
    "feud-keys": parties.flatMap(({ key }) => key ?? []),
    newspaper: newspaper && {
      ...{ ...newspaper, advertisements, more: advertisements.slice(BOXED_ADVERTISEMENTS) },
      ...{ left: boxed.filter((_, at) => at % 2 === 0), right: boxed.filter((_, at) => at % 2 === 1) },
    },
  };
}
