// The calls of the view of maps.

import * as z from "zod";
import { andThen, mapValue, type Result, succeed } from "../base/problem.ts";
import type { Project } from "../content/project/open.ts";
import { mapRecipeSchema } from "../features/maps/saved.ts";
import { buildingsOf, readTown } from "../features/towns/town.ts";
import type { ChoiceAnswer } from "../games/choices.ts";
import { seenSchema } from "./files.ts";

export const saveMapSchema = z.strictObject({
  name: z.string(),
  recipe: mapRecipeSchema,
  seen: seenSchema,
});

export const townPlacesSchema = z.strictObject({ file: z.string(), draft: z.string().optional() });

/** The streets and buildings that a map can show. A building goes by its name unless another has that too. */
export function townPlaces(
  { files }: Project,
  { file, draft }: z.output<typeof townPlacesSchema>,
): Result<ChoiceAnswer[]> {
  const read = andThen(draft === undefined ? files.text(file) : succeed(draft), (text) => readTown(text, file));
  return mapValue(read, ({ value: town }) => {
    const streets = town.streets.filter(({ buildings }) => buildings.length > 0);
    const names = buildingsOf(town).map(({ name }) => name);
    const isUnique = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name);
    return [
      ...streets.map(({ name }) => ({ id: name, name })),
      ...names.map((name, at) => ({ id: isUnique(name) ? name : String(at + 1), name: `${at + 1}. ${name}` })),
    ];
  });
}
