// The weapons to pick from, and a homebrew one that is still being typed.

import { andThen, mapValue, type Problem, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import { slug } from "../../content/slug.ts";
import { writeYaml } from "../../content/yaml/write.ts";
import type { GameWeapons } from "../../games/game.ts";
import { GAMES, type GameId } from "../../games/registry.ts";
import { weaponSummary } from "../../games/weapons/card.ts";
import { allWeapons } from "../../games/weapons/select.ts";
import { type FileVersion, saveUserFile } from "../project/user-files.ts";
import { drawingNames, drawingPath } from "./source.ts";

export interface ListedWeapon {
  readonly id: string;
  readonly name: string;
  /** Its other names, such as Peacemaker. */
  readonly also: readonly string[];
  readonly category: string;
  readonly year: number | null;
  readonly calibre: string | null;
  readonly tags: readonly string[];
  readonly copies: number;
  /** Its numbers in one game, in a line. */
  readonly summary: string;
  readonly picture: string | null;
}

export interface WeaponList {
  readonly weapons: readonly ListedWeapon[];
  readonly categories: readonly { readonly id: string; readonly name: string }[];
  readonly drawings: readonly string[];
  /** The games' own fields for a new weapon. */
  readonly gameFields: NonNullable<GameWeapons["formFields"]>;
}

/** Fields as they were typed. A game's own is named `<game>.<field>`. */
export type TypedWeapon = Readonly<Record<string, string>>;

export interface ProjectWithWeapon {
  /** The project with the weapon in it. */
  readonly project: Project;
  readonly id: string;
  readonly file: string;
  readonly text: string;
}

const MAX_FILE_NAME = 60;

/** Every weapon with its numbers in one game, and the categories and drawings that a new one can use. */
export function listWeapons({ catalog, files }: Project, game: GameId): Result<WeaponList> {
  const drawings = drawingNames({ files });
  const weapons = allWeapons(catalog).map((weapon): ListedWeapon => {
    const { name, year, calibre, tags, copies, art } = weapon;
    return {
      ...{ name, year, calibre, tags, copies },
      id: catalog.idOf(weapon.entry),
      also: weapon.entry.fields["also-called"],
      category: weapon["category-name"],
      summary: weaponSummary(game, weapon, catalog).value,
      picture: art !== null && drawings.includes(slug(art)) ? drawingPath(art) : art,
    };
  });
  const categories = catalog.all("categories").map((entry) => ({ id: catalog.idOf(entry), name: entry.name }));
  const gameFields = GAMES.flatMap(({ id, weapons: { formFields = [] } }) =>
    formFields.map((field) => ({ ...field, key: `${id}.${field.key}` })),
  );
  return succeed({ weapons, categories, drawings, gameFields });
}

function recordOf(typed: TypedWeapon): Map<string, unknown> {
  const record = new Map<string, unknown>();
  for (const [path, text] of Object.entries(typed)) {
    const [key = "", inner] = path.split(".");
    if (text.trim() === "") continue;
    record.set(key, inner ? { ...(record.get(key) as object), [inner]: text.trim() } : text.trim());
  }
  return record;
}

/** The weapon as a file of its own, so that adding it rewrites nothing of the user's. */
export async function withTypedWeapon(project: Project, typed: TypedWeapon): Promise<Result<ProjectWithWeapon>> {
  const name = typed.name?.trim() ?? "";
  const file = `content/weapons/${[...slug(name)].slice(0, MAX_FILE_NAME).join("") || "homebrew"}.yaml`;
  const text = writeYaml({ weapons: [recordOf(typed)] });
  if (name !== "" && project.catalog.find("weapons", name).ok) {
    const taken = refuse({ file, line: 2, column: 5 }, `there is a "${name}" already`, "give yours another name");
    return { ...taken, problems: taken.problems.map((problem): Problem => ({ ...problem, excerpt: "name:" })) };
  }
  return andThen(await project.withText(file, text), ({ project: extended, entries: [entry] }) =>
    entry
      ? succeed({ project: extended, id: extended.catalog.idOf(entry), file, text })
      : refuse(null, "the weapon has no name", "give it one"),
  );
}

/** Checks a weapon and saves it as a new file in content/weapons/. */
export async function addWeapon(project: Project, typed: TypedWeapon): Promise<Result<FileVersion & { id: string }>> {
  const tried = await withTypedWeapon(project, typed);
  if (!tried.ok) return tried;
  const { id, file, text } = tried.value;
  return mapValue(await saveUserFile(project, file, text, null), (version) => ({ ...version, id }));
}
