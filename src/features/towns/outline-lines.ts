// What the parts of a town's outline share.
import type { Result } from "../../base/problem.ts";
import type { Path } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import { slug } from "../../content/slug.ts";
import { withValue } from "../../content/yaml/plain-data.ts";
import { createLineMaker, type LineMaker } from "../outlines/lines.ts";
import type { Line } from "../outlines/outline.ts";
import type { Wording } from "../outlines/retyped.ts";
import { rerollTown } from "./change.ts";
import { NameResolver } from "./names.ts";
import { buildingsOf, type Named, referenceTo, type Town, townForm, townSchema } from "./town.ts";
import type { TownView } from "./view.ts";

export interface TownLines extends LineMaker<Town> {
  readonly project: Project;
  readonly town: Town;
  readonly view: TownView;
  readonly wording: Wording;
  write(path: Path, value: unknown): Result<Town>;
  /** The name of a street or building. The old one becomes its id, so that the texts which name it follow. */
  nameLine(label: string, path: Path, old: Named): Line<Town>;
  rolling(part: string | number): (doing: { readonly seed: string }) => Result<Town>;
}

export function townLines(project: Project, town: Town, view: TownView): TownLines {
  // However the file has them, streets are a list here and buildings are maps, so that a path finds them.
  const form = { ...townForm(town), streets: town.streets.map(({ isKey: _, ...street }) => street) };
  function checked(written: unknown): Result<Town> {
    const read = validateOptions(townSchema, written, "town");
    const isKey = town.streets[0]?.isKey && read.ok && read.value.streets.every(({ id }) => id === null);
    return isKey
      ? { ...read, value: { ...read.value, streets: read.value.streets.map((one) => ({ ...one, isKey })) } }
      : read;
  }
  const write = (path: Path, value: unknown): Result<Town> => checked(withValue(form, path, value));
  const resolver = new NameResolver(town, () => null);
  const named = [...town.streets, ...town.people, ...buildingsOf(town)];
  const wording: Wording = {
    fill: (text) => resolver.text(text, []) ?? "",
    names: new Map([...named.map((one) => [one.name, `{${referenceTo(one)}}`] as const), [town.name, "{town}"]]),
  };
  const maker = createLineMaker(form, write, wording);
  return {
    ...{ ...maker, project, town, view, wording, write },
    nameLine: (label, path, { name, id }) => ({
      ...maker.plain(label, [...path, "name"]),
      set: (typed) => checked(withValue(withValue(form, [...path, "id"], id ?? slug(name)), [...path, "name"], typed)),
    }),
    rolling:
      (part) =>
      ({ seed }) =>
        rerollTown(project, town, { parts: [part], seed }),
  };
}
