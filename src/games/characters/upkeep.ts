// A character's wounds and horse, as a sheet shows them.

import { fail, type Place, type Result, succeed, withHint } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { articleFor, uncapitalised } from "../../content/tables/wording.ts";
import { type CreatureView, creatureView } from "../creatures/creature.ts";
import type { GameId } from "../registry.ts";
import { present } from "../stat.ts";
import type { Upkeep } from "./upkeep-schema.ts";

export interface HorseView {
  /** "Biscuit, a dun cow pony". */
  readonly title: string;
  readonly creature: CreatureView;
}

export function horseView(
  horse: Upkeep["horse"],
  game: GameId,
  catalog: Catalog,
  at: Place | null,
): Result<HorseView | null> {
  if (horse === null) return succeed(null);
  const found = catalog.builtIn.find("creatures", horse.kind, null, at);
  if (!found.ok) {
    const hint = `write a kind from "sourcebook list creatures", or give its name as { name: ${horse.kind} }`;
    return fail(
      found.problems.map((problem) => (problem.code === "unknown-record" ? withHint(problem, hint) : problem)),
    );
  }
  const kind = present([horse.coat, uncapitalised(found.value.name)]).join(" ");
  const title = present([horse.name, `${articleFor(kind)} ${kind}`]).join(", ");
  return succeed({ title, creature: creatureView(found.value, game, catalog) });
}

/** "Left arm (−3), in a sling". */
export function describeWound({ location, damage, note }: Upkeep["wounds"][number]): string {
  const words = present([location, note]).join(", ");
  if (damage === null) return words;
  return words === "" ? `−${damage}` : `${words} (−${damage})`;
}
