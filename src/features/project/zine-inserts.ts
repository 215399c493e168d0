// The live data that can be put into a zine, with the choices that this project offers for each.
import { type Result, succeed } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import { describeProject, type Named, type ProjectOverview } from "./overview.ts";

/** One answer to a question. Its id is the settings that it adds to the partial's line, such as `odds="yes"`. */
export type InsertAnswer = Named & { readonly isRolled?: boolean };

export interface InsertQuestion {
  readonly label: string;
  /** The first is the usual one. */
  readonly answers: readonly InsertAnswer[];
}

export interface ZineInsert {
  readonly name: string;
  readonly about: string;
  readonly partial: string;
  readonly questions: readonly InsertQuestion[];
}

const setting = (key: string, value: string | number): string => `${key}="${String(value).replaceAll('"', '\\"')}"`;
const rolled = (name: string, id = ""): InsertAnswer => ({ id, name, isRolled: true });

function yesNo(label: string, key: string, no: string, yes: string): InsertQuestion {
  return {
    label,
    answers: [
      { id: "", name: no },
      { id: setting(key, "yes"), name: yes },
    ],
  };
}

/** The project's own come first. */
function recordsOf({ catalog }: Project, kind: string, key: string): InsertAnswer[] {
  return catalog.builtIn
    .all(kind)
    .toSorted((a, b) => Number(a.pack !== null) - Number(b.pack !== null) || a.name.localeCompare(b.name))
    .map((entry) => ({ id: setting(key, catalog.builtIn.idOf(entry)), name: entry.name }));
}

export function listZineInserts(project: Project): Result<ZineInsert[]> {
  const overview = describeProject(project);
  if (!overview.ok) return overview;
  const records = (kind: string, key = "id"): InsertAnswer[] => recordsOf(project, kind, key);
  // What is under content/ is offered as records.
  const saved = (kind: keyof ProjectOverview["saved"]): InsertAnswer[] =>
    overview.value.saved[kind]
      .filter((file) => !/^(?:content|templates)\//.test(file))
      .map((file) => ({ id: setting("from", file), name: `Saved in ${file}` }));
  const rolledFrom = (kind: string, key: string): InsertAnswer[] =>
    records(kind, key).map(({ id, name }) => rolled(`Rolled: ${name}`, id));
  const tables = overview.value.tables
    .filter(({ isForPlay }) => isForPlay)
    .toSorted((a, b) => Number(a.pack !== null) - Number(b.pack !== null));
  const games = overview.value.games.map(({ id, name }) => ({ id: setting("game", id), name }));
  const game = { label: "Game", answers: [{ id: "", name: "The zine’s own" }, ...games] };
  const secrets = yesNo("Secrets", "secrets", "Left out", "Printed, for the GM");
  const cells = ["square", "hex", "none"].map((id, index) => ({
    id: setting("cells", id),
    name: ["Squares", "Hexes", "None"][index] ?? id,
  }));
  const insert = (
    name: string,
    partial: string,
    about: string,
    label: string,
    answers: InsertAnswer[],
    ...more: InsertQuestion[]
  ): ZineInsert => ({ name, partial, about, questions: [{ label, answers }, ...more] });
  return succeed([
    insert(
      "A table to roll on",
      "table",
      "Its dice, ranges and results.",
      "Table",
      tables.map(({ id, name }) => ({ id: setting("id", id), name })),
      yesNo("Odds", "odds", "Left out", "Printed beside each row"),
    ),
    insert(
      "Weapons",
      "weapons",
      "A dealer’s list, with pictures, numbers and prices.",
      "Weapon",
      [{ id: "", name: "All of the zine’s year" }, ...records("weapons", "only")],
      game,
    ),
    insert(
      "A class",
      "class",
      "An OSR class, with its abilities and its table of levels.",
      "Class",
      records("classes"),
    ),
    insert(
      "A profession",
      "profession",
      "A trade’s gear, and what it means in the game.",
      "Profession",
      records("professions"),
      game,
    ),
    insert(
      "A creature",
      "creature",
      "An animal’s stat block, with its picture.",
      "Creature",
      records("creatures"),
      game,
    ),
    insert("A character", "character", "A stat block with a portrait, or one for everyone in a saved party.", "Who", [
      ...saved("characters"),
      rolled("Rolled: anyone"),
      ...records("characters"),
    ]),
    insert(
      "Passengers",
      "passengers",
      "Strangers, with their portraits.",
      "Who",
      [...saved("passengers"), ...[6, 4, 2, 1].map((count) => rolled(`Rolled: ${count}`, setting("count", count)))],
      secrets,
    ),
    insert(
      "A trip",
      "trip",
      "A stage road’s map, timetable and people. With its secrets it is a whole adventure.",
      "Trip",
      [...saved("trips"), rolled("Rolled: any road"), ...rolledFrom("routes", "route")],
      secrets,
    ),
    insert("A gang", "gang", "What it wants and how it fights, with a short stat block for each member.", "Gang", [
      ...saved("gangs"),
      ...rolledFrom("gang-kinds", "kind"),
    ]),
    insert(
      "A town",
      "town",
      "Its map and its gazetteer.",
      "Town",
      [...saved("towns"), rolled("Rolled: any kind"), ...rolledFrom("town-kinds", "kind")],
      secrets,
    ),
    insert(
      "A map",
      "map",
      "A battle map on a page of its own, with how far to enlarge it for play.",
      "Plan",
      records("plans"),
      { label: "Cells", answers: [{ id: "", name: "As the game has them" }, ...cells] },
    ),
    insert(
      "A weapon’s card",
      "cards",
      "A card at its true size, on a page to copy and cut.",
      "Weapon",
      records("weapons", "only").map(({ id, name }) => ({ id: `${setting("id", "weapon-cards")} ${id}`, name })),
      game,
    ),
    insert("A blank character sheet", "sheet", "A page to copy, with how far to enlarge it.", "Game", game.answers),
  ]);
}
