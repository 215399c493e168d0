import { expect, test } from "vitest";
import { listZineInserts } from "../../../src/features/project/zine-inserts.ts";
import { insertLine } from "../../../src/features/zine/insert-line.ts";
import { linesOnPages } from "../../../src/features/zine/page-lines.ts";
import { withDraft } from "../../../src/games/characters/editable.ts";
import { check, openProject } from "../../../src/index.ts";
import { tempProject, unwrap } from "../../support/catalog.ts";
import { sourcebook } from "../../support/print.ts";

/** Long lists are sampled at so many even steps. */
const SAMPLES = 5;

test("everything that the Insert menu offers is laid out without a problem", async () => {
  const dir = tempProject({ "zines/all.md": "# All" });
  for (const command of ["character", "passengers", "trip", "gang", "town"])
    expect(sourcebook(dir, command, "--seed", "1", "--save", `my ${command}.yaml`, "--json").status).toBe(0);
  const project = unwrap(await openProject(dir));
  expect(check(project).problems).toEqual([]);
  const inserts = unwrap(listZineInserts(project));
  const saved = inserts.flatMap(({ partial, questions }) =>
    questions[0].answers.flatMap(({ id }) => (id.startsWith("from") ? [[partial, id]] : [])),
  );
  expect(saved).toEqual(
    ["character", "passengers", "trip", "gang", "town"].map((kind) => [kind, `from="my ${kind}.yaml"`]),
  );

  const faults = inserts.flatMap(({ partial, questions: [first, ...others] }) => {
    const step = Math.ceil(first.answers.length / SAMPLES);
    return first.answers
      .filter((_, index) => index % step === 0)
      .flatMap((answer, turn) => {
        const line = insertLine(partial, [answer, ...others.map(({ answers }) => answers[turn % answers.length])], "1");
        const draft = withDraft(project, `# One\n\nWords.\n\n${line}\n`, "zines/all.md");
        const { value: pages = [], problems } = linesOnPages(draft, "press/zine", { zine: "zines/all.md", seed: "1" });
        if (!pages.some((page) => page["zines/all.md"]?.includes(5)))
          return [`${line} is on no page: ${problems[0]?.message}`];
        return problems.filter(({ message }) => !/licence/.test(message)).map(({ message }) => `${line}: ${message}`);
      });
  });
  expect(faults).toEqual([]);
}, 300_000);
