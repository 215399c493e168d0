import { andThen, gather, mapValue, type Result, refuse, succeed } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Project } from "../../content/project/open.ts";
import { slug } from "../../content/slug.ts";
import { GAME_IDS } from "../../games/registry.ts";
import { weaponCard, weaponSummary } from "../../games/weapons/card.ts";
import { selectWeapons } from "../../games/weapons/select.ts";
import type { Weapon } from "../../games/weapons/weapon.ts";
import { type Job, layerNamed, type Subject } from "../../print/recipe/job.ts";

const DRAWINGS = "art/weapons/";

export function drawingPath(name: string): string {
  return `${DRAWINGS}${slug(name)}.svg`;
}

/** The names that a weapon's `art` can take. */
export function drawingNames({ files }: Pick<Project, "files">): string[] {
  const paths = [...files.templates().keys()].filter((path) => path.startsWith(DRAWINGS) && path.endsWith(".svg"));
  return paths.map((path) => path.slice(DRAWINGS.length, -".svg".length));
}

/** The path of a weapon's picture. A missing one is reported at the `art` field, not in the template. */
function pictureOf({ art, entry, defaults }: Weapon, { files, catalog }: Project): Result<string | null> {
  if (art === null) return succeed(null);
  const drawing = drawingPath(art);
  if (files.template(drawing) !== null) return succeed(drawing);
  if (files.template(art) !== null) return succeed(art);
  const at = catalog.locate(entry.fields.art === null ? defaults : entry, ["art"]);
  if (/[./\\]/.test(art)) return files.exists(art) ? succeed(art) : mapValue(files.bytes(art, at), () => art);
  return refuse(at, `there is no drawing "${art}"`, didYouMean(art, drawingNames({ files })));
}

function subjectOf(weapon: Weapon, { project, game }: Job): Result<Subject> {
  const { name, entry, defaults, copies, tags } = weapon;
  const { catalog } = project;
  return andThen(pictureOf(weapon, project), (art) => {
    const data = { ...weaponCard(game, weapon, catalog), summary: weaponSummary(game, weapon, catalog), tags, art };
    return succeed({ name, entry, copies, data, sources: [defaults] });
  });
}

export function weaponSubjects(job: Job): Result<Subject[]> {
  const { only, tagged, year, count } = job.recipe;
  const chosen = selectWeapons(
    job.project.catalog,
    { names: only ?? [], tags: tagged ?? [], year },
    { from: job.setBy("only"), at: (list, index) => job.at(list === "names" ? "only" : "tagged", index) },
  );
  return andThen(chosen, (weapons) =>
    gather(weapons.slice(0, count ?? Infinity).map((weapon) => subjectOf(weapon, job))),
  );
}

/** A card for each weapon that the people of an earlier part carry. */
export function carriedWeaponSubjects(job: Job, people: readonly Subject[]): Result<Subject[]> {
  if (people.every(({ carries }) => !carries)) return succeed([...people]);
  // Unless the part names a game of its own, a card is for the game of whoever carries the weapon.
  const named = layerNamed(job, "part")?.values.game;
  const cardOf = (id: string, { data }: Subject): Result<Subject[]> =>
    weaponSubjects({
      ...job,
      game: named ?? GAME_IDS.find((game) => game === data.game) ?? job.game,
      recipe: { ...job.recipe, only: [id], year: null, from: null, count: null },
    });
  const cards = gather(people.flatMap((person) => (person.carries ?? []).map((id) => cardOf(id, person))));
  return mapValue(cards, (each) => each.flat().map((subject) => ({ ...subject, copies: 1 })));
}
