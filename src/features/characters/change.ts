// The `reroll` and `advance` options of the character command, which change a saved party before it is printed.

import { andThen, mapValue, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import { withDraft } from "../../games/characters/editable.ts";
import type { FileChange } from "../../host/write.ts";
import { type BuildOptions, jobFor, runOf } from "../../print/print.ts";
import { type SaveOptions, saveTarget } from "../../print/saving.ts";
import { advanceCharacters } from "./advance.ts";
import { readParty } from "./party-file.ts";
import { rerollCharacters } from "./reroll.ts";
import { pickedFrom } from "./written.ts";

interface ChangedParty {
  /** The project and the options under which the party is read as it is now. */
  readonly project: Project;
  readonly options: BuildOptions;
  readonly changes: readonly FileChange[];
}

type ChangeOptions = BuildOptions & SaveOptions & { readonly reroll?: readonly number[]; readonly advance?: boolean };

/** Those who advance are those who are printed. */
function advanced(
  project: Project,
  text: string,
  options: ChangeOptions & { from: string },
  into?: string,
): Result<string> {
  const { from, only, tagged, count, seed } = options;
  const found = jobFor(runOf(project, options), "west/characters", { from, only, tagged, count });
  const numbers = andThen(found, ({ job }) =>
    andThen(readParty(text, from, project.catalog), (party) =>
      mapValue(pickedFrom(job, party), (some) =>
        some.slice(0, job.recipe.count ?? Infinity).map((one) => party.indexOf(one) + 1),
      ),
    ),
  );
  return andThen(numbers, (all) => advanceCharacters(project, text, { numbers: all, class: into, seed, file: from }));
}

/** `into` is the class in which a level is gained. */
export function changedParty(project: Project, options: ChangeOptions, into?: string): Result<ChangedParty> {
  const { from, reroll: numbers = [] } = options;
  if (from === undefined) return refuse(null, "there is no party to change", "name a saved party with --from");
  const target = saveTarget(project, options, true);
  if (!target.ok) return target;
  const { seed } = runOf(project, options);
  let text = project.files.text(from);
  if (numbers.length > 0) text = andThen(text, (old) => rerollCharacters(project, old, { numbers, seed, file: from }));
  if (options.advance) text = andThen(text, (old) => advanced(project, old, { ...options, from, seed }, into));
  // The catalog still holds the old characters of a file in content/. Under another name, its new text is read instead.
  const name = project.catalog.all("characters").some(({ place }) => place.file === from) ? `./${from}` : from;
  return andThen(text, (now) =>
    mapValue(target.value?.holding(now) ?? succeed([]), (changes) => ({
      project: withDraft(project, now, name),
      options: { seed, from: name },
      changes,
    })),
  );
}
