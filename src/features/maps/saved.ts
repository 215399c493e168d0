// What a map can be made of, and maps that are kept. A saved map is a document of the project's own that extends a bundled one.

import * as z from "zod";
import { type Result, refuse, succeed } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import { listOf, text } from "../../content/schema/fields.ts";
import { slug } from "../../content/slug.ts";
import { readYaml } from "../../content/yaml/read.ts";
import { writeYaml } from "../../content/yaml/write.ts";
import { namesIn } from "../../host/disk.ts";
import { join } from "../../host/paths.ts";
import { type FileVersion, readUserFile, saveUserFile } from "../project/user-files.ts";

const FOLDER = "content/saved-maps";
const HEADER = "A map that was saved from the workbench, which writes this file anew when it is saved again.";

/** The recipe that prints a map or figures. Its other keys are print options. */
export const mapRecipeSchema = z.looseObject({
  extends: z.string(),
  from: listOf(text).optional(),
  only: listOf(text).optional(),
  with: z.record(z.string(), z.string()).optional(),
});

export type MapRecipe = z.output<typeof mapRecipeSchema>;

export interface SavedMap extends FileVersion {
  readonly name: string;
  readonly recipe: MapRecipe;
}

export interface MapSources {
  readonly plans: readonly { id: string; name: string; about: string | null; isOwn: boolean }[];
  readonly saved: readonly SavedMap[];
}

const fileSchema = z.strictObject({
  documents: z.tuple([mapRecipeSchema.extend({ name: z.string() })]),
});

/** A file that has been made into more than one map by hand is left to the editor of files. */
function savedMaps(project: Project): SavedMap[] {
  return namesIn(join(project.dir, FOLDER)).flatMap((name) => {
    const file = readUserFile(project, `${FOLDER}/${name}`);
    const read = file.ok ? readYaml(fileSchema, file.value.text, name, { noun: "map" }) : null;
    if (!file.ok || !read?.ok) return [];
    const [{ name: title, ...recipe }] = read.value.value.documents;
    return [{ ...file.value.version, name: title, recipe }];
  });
}

export function listMapSources(project: Project): Result<MapSources> {
  const { builtIn } = project.catalog;
  const plans = builtIn.all("plans").map((entry) => ({
    id: builtIn.idOf(entry),
    name: entry.name,
    about: entry.fields.about,
    isOwn: entry.pack === null,
  }));
  return succeed({ plans: plans.toSorted((a, b) => a.name.localeCompare(b.name)), saved: savedMaps(project) });
}

/** Saves a new map or, given the version that was `seen`, replaces the one of this name. */
export async function saveMap(
  project: Project,
  { name, recipe, seen }: { name: string; recipe: MapRecipe; seen: FileVersion | null },
): Promise<Result<FileVersion>> {
  const id = slug(name);
  if (id === "") return refuse(null, "the map needs a name", "give it one with a letter or a digit in it");
  const taken = seen === null && project.catalog.all("documents").find((entry) => entry.id === id);
  if (taken) return refuse(null, `something in the gallery is called "${taken.name}" already`, "choose another name");
  const [file, written] = [
    seen?.file ?? `${FOLDER}/${id}.yaml`,
    writeYaml({ documents: [{ name, ...recipe }] }, HEADER),
  ];
  const loaded = await project.withText(file, written);
  return loaded.ok ? saveUserFile(project, file, written, seen) : loaded;
}
