import { andThen, type Problem } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import { hasTopKey } from "../../games/saved-file.ts";
import { namesIn } from "../../host/disk.ts";
import { join } from "../../host/paths.ts";
import type { Feature } from "../../print/feature.ts";
import { peopleIn } from "../people/feature.ts";
import { townKinds } from "./kinds.ts";
import { townSubjects, townsfolkSubjects } from "./source.ts";
import { readTown } from "./town.ts";
import { viewTown } from "./view.ts";

const SAVED_KEY = "streets";

/** Reads and lays out every town that is saved in the project's own folder or in its towns/ folder. */
function checkTowns({ dir, files, catalog }: Project): Problem[] {
  const names = [...namesIn(dir), ...namesIn(join(dir, "towns")).map((name) => `towns/${name}`)];
  return names.flatMap((file) => {
    const text = /\.ya?ml$/i.test(file) ? files.source(file) : null;
    if (!text || !hasTopKey(text, SAVED_KEY)) return [];
    return andThen(readTown(text, file), ({ value, locate }) => viewTown(catalog, value, value.game, locate)).problems;
  });
}

export const towns: Feature = {
  kinds: townKinds,
  sources: {
    towns: { subjects: townSubjects, usesGame: true, savedKey: SAVED_KEY },
    townsfolk: { subjects: townsfolkSubjects, expand: peopleIn, usesGame: true },
  },
  check: checkTowns,
};
