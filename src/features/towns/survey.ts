// Settles what each of a town's buildings is, and lays the town out.
import {
  error,
  fail,
  gather,
  mapValue,
  type Place,
  type Problem,
  type Result,
  refuse,
  succeed,
} from "../../base/problem.ts";
import { counted, listed } from "../../base/suggest.ts";
import type { Catalog, Entry, Path } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { sidesOf, type TownKind, type Trade } from "./kinds.ts";
import { type Layout, type LayoutFault, layOut } from "./layout/layout.ts";
import type { BuildingToPlace, Placed } from "./layout/place.ts";
import type { Building, Town } from "./town.ts";

/** Where a value of a town was written. One that was just rolled has no places. */
export type LocateInTown = (path: Path) => Place | null;

/** A building with everything that it leaves out taken from its trade and its town. */
export interface SettledBuilding extends BuildingToPlace {
  readonly key: number;
  readonly written: Building;
  readonly trade: Entry<Trade>;
  readonly storeys: number;
  /** The position of its street. */
  readonly street: number;
  readonly path: Path;
}

export interface Survey {
  readonly kind: Entry<TownKind>;
  readonly layout: Layout;
  readonly buildings: readonly (SettledBuilding & { readonly lot: Placed })[];
}

/** The trade of a building whose name tells nothing. */
const PLAIN_TRADE = "towns/building";
const MAX_BUILDINGS = 150;

/** The trade that some words name. The longest match wins, and then the later one: a Bank Saloon is a saloon. */
function tradeNamedIn(catalog: Catalog, words: string): Entry<Trade> | undefined {
  const typed = `-${slug(words)}-`;
  const matches = catalog.builtIn.all("town-trades").flatMap((trade) =>
    [trade.id, trade.name, ...trade.fields["also-called"]].map(slug).flatMap((word) => {
      const at = typed.lastIndexOf(`-${word}-`);
      // A Drover's House or a Masonic Hall may be anything, so a vague word gives way to any other.
      const rank = trade.tags.includes("dwelling") ? 0 : 1000 * word.split("-").length;
      return at < 0 ? [] : [{ trade, score: rank + at + (word === trade.id ? 0.5 : 0) }];
    }),
  );
  return matches.sort((a, b) => b.score - a.score)[0]?.trade;
}

export function findTrade(catalog: Catalog, typed: string, at: Place | null): Result<Entry<Trade>> {
  const found = catalog.builtIn.find("town-trades", typed, null, at);
  const other = found.ok
    ? null
    : catalog.builtIn.all("town-trades").find(({ fields }) => fields["also-called"].map(slug).includes(slug(typed)));
  return other ? succeed(other) : found;
}

function tradeOf(catalog: Catalog, { kind, name }: Building, at: Place | null): Result<Entry<Trade>> {
  if (kind !== null) return findTrade(catalog, kind, at);
  const named = tradeNamedIn(catalog, name);
  return named ? succeed(named) : catalog.builtIn.find("town-trades", PLAIN_TRADE);
}

export function settleBuildings(
  catalog: Catalog,
  town: Town,
  kind: Entry<TownKind>,
  locate: LocateInTown = () => null,
): Result<SettledBuilding[]> {
  let count = 0;
  const settled = town.streets.flatMap(({ buildings, isKey, name }, street) =>
    buildings.map((written, index) => {
      const [key, path] = [++count, isKey ? ["streets", name, index] : ["streets", street, "buildings", index]];
      return mapValue(tradeOf(catalog, written, locate([...path, "kind"])), (trade): SettledBuilding => {
        const { fields } = trade;
        const [front, depth] = sidesOf(written.size ?? fields.size);
        const isRailroad = fields.quarter === "rail";
        const isShallow = isRailroad || (street === 0 && kind.fields.plan === "parade");
        const yard = written.yard ?? (isShallow ? null : fields.yard);
        const usual = kind.fields.built.find((material) => material !== "canvas") ?? "frame";
        return {
          ...{ key, written, trade, street, path, front, depth, isRailroad, isShallow },
          side: written.side,
          shape: fields.shape,
          storeys: written.storeys ?? (written.built === "canvas" ? 1 : fields.storeys),
          built: written.built ?? fields.built[0] ?? usual,
          hasPorch: written.porch ?? (fields.porch && written.built !== "canvas"),
          yard: yard === "none" ? null : yard,
          isDwelling: trade.tags.includes("dwelling"),
        };
      });
    }),
  );
  return gather(settled);
}

function problemOf(
  fault: LayoutFault,
  town: Town,
  buildings: readonly SettledBuilding[],
  kind: string,
  locate: LocateInTown,
): Problem {
  if (fault.cause === "streets") {
    const extra = town.streets[fault.most];
    const message = `${extra?.name} cannot be placed: the plan of this ${kind} has room for ${counted(fault.most, "street")}`;
    return error(
      locate(["streets", extra?.isKey ? extra.name : fault.most]),
      message,
      "move its buildings to another street",
    );
  }
  const { written, path, front, depth } = buildings.filter(({ street }) => street === fault.street)[
    fault.building
  ] as SettledBuilding;
  const street = town.streets[fault.street]?.name;
  if (fault.cause === "side")
    return error(
      locate([...path, "side"]),
      `${street} has no ${written.side} side for ${written.name}`,
      `write ${listed(fault.sides)}, or leave out the side`,
    );
  const message = `${written.name} cannot be placed: there is no room on ${street} for a building of ${front} by ${depth} feet`;
  return error(locate(path), message, `move it to another street${written.side ? " or side" : ""}, or make it smaller`);
}

/** The town on the ground. A building that cannot be placed is an error at its line. */
export function surveyTown(catalog: Catalog, town: Town, locate: LocateInTown = () => null): Result<Survey> {
  const kind = catalog.builtIn.find("town-kinds", town.kind, null, locate(["kind"]));
  if (!kind.ok) return kind;
  const settled = settleBuildings(catalog, town, kind.value, locate);
  if (!settled.ok) return settled;
  const extra = settled.value[MAX_BUILDINGS];
  if (extra)
    return refuse(
      locate(extra.path),
      `${extra.written.name} cannot be placed: a map holds ${MAX_BUILDINGS} buildings`,
      "make two towns of it",
    );
  const layout = layOut({
    plan: kind.value.fields.plan,
    seed: town.survey ?? town.seed,
    north: town.north,
    streets: town.streets.map((_, index) => settled.value.filter(({ street }) => street === index)),
    hasStream: town.water !== null,
    hasTrack: town.railroad !== null,
  });
  if (Array.isArray(layout))
    return fail(layout.map((fault) => problemOf(fault, town, settled.value, kind.value.name.toLowerCase(), locate)));
  const lots = layout.streets.flatMap(({ buildings }) => buildings);
  const buildings = settled.value.map((building, index) => ({ ...building, lot: lots[index] as Placed }));
  return succeed({ kind: kind.value, layout, buildings });
}
