// Makes people of the keepers that a hand-written town gives only by name.
import { type Result, succeed, warning } from "../../base/problem.ts";
import { closest } from "../../base/suggest.ts";
import type { Catalog } from "../../content/catalog.ts";
import { sexOfName } from "../../games/characters/names.ts";
import { passengerSchema } from "../passengers/deck-file.ts";
import { professionFor } from "./buildings.ts";
import type { LocateInTown, SettledBuilding } from "./survey.ts";
import { findNamed, type Town } from "./town.ts";

/** The town with a person for each keeper who is only named. One whose name is nearly a listed person's is warned of. */
export function withNamedKeepers(
  catalog: Catalog,
  town: Town,
  buildings: readonly SettledBuilding[],
  locate: LocateInTown = () => null,
): Result<Town> {
  const people = [...town.people];
  const problems = buildings.flatMap(({ written: { keeper }, trade, path }) => {
    if (!keeper || findNamed(people, keeper)) return [];
    const [sex, profession] = [sexOfName(catalog, keeper) ?? "man", professionFor(catalog, trade, town.year)];
    const number = Math.max(0, ...people.map((person) => person.number)) + 1;
    people.push({ ...passengerSchema(town.game).parse({ name: keeper, sex, profession }), number, id: null });
    const meant = closest(
      keeper,
      town.people.map(({ name }) => name),
    );
    return meant === null
      ? []
      : [
          warning(
            locate([...path, "keeper"]),
            `${keeper} is not under "people", and is taken for somebody new`,
            `did you mean "${meant}"?`,
          ),
        ];
  });
  return succeed({ ...town, people }, problems);
}
