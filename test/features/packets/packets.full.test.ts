import { expect, test } from "vitest";
import { withPacket } from "../../../src/features/packets/recipe.ts";
import { describeProject } from "../../../src/features/project/overview.ts";
import { openProject, packetPart, render } from "../../../src/index.ts";
import { tempProject, unwrap } from "../../support/catalog.ts";
import { readPdf } from "../../support/pdf.ts";

/** The words of every page, but for the one that says how to print a packet. */
async function pagesOf(files) {
  const read = files.map(async ({ bytes, parts: [first] }) =>
    (await readPdf(bytes)).slice(first.title === "How to print it" ? first.pages : 0).map(({ text }) => text),
  );
  return (await Promise.all(read)).flat();
}

test("every document has the same pages as a later part of a packet as it has alone", {
  timeout: 600_000,
}, async () => {
  const project = unwrap(await openProject(tempProject()));
  const first = unwrap(packetPart(project, "characters", { seed: "other", count: 1 }));
  const before = await pagesOf(unwrap(await render(project, ["characters"], { seed: "other", count: 1 })));
  for (const { key, form, game, each } of unwrap(describeProject(project)).printables) {
    if (form === "zine") continue;
    const only = key === "roll-table" ? ["summer-skies"] : undefined;
    const options = { seed: "7", game: game ?? "gunslinger", only, count: each === "weapons" ? 2 : undefined };
    const alone = await pagesOf(unwrap(await render(project, [key], options)));
    const packet = { name: "Sweep", settings: {}, parts: [first, unwrap(packetPart(project, key, options))] };
    const gathered = await pagesOf(unwrap(await withPacket(project, packet, (within, { id }) => render(within, [id]))));
    expect.soft(gathered.sort(), key).toEqual([...before, ...alone].sort());
  }
});
