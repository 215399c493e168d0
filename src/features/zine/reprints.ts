// Lets a zine show the cards or pages of any other document.
import { andThen, type Problem, type Result, refuse, succeed, withWarnings } from "../../base/problem.ts";
import { cardSizeOf, pageSizeOf } from "../../print/output/home.ts";
import { documentJob } from "../../print/output/plan.ts";
import type { Job, PrintRun, Subject } from "../../print/recipe/job.ts";
import { subjectsOf } from "../../print/recipe/sources.ts";
import { openRenderContext, type RenderContext } from "../../print/render/context.ts";
import { drawDeck, sizeData } from "../../print/render/deck.ts";
import { drawPages } from "../../print/render/pages.ts";
import { withNamed } from "../../print/render/record-helpers.ts";
import type { CardFaces } from "../../typeset/impose/cards.ts";
import { asText, byName, type Helpers, helper } from "../../typeset/template/helpers.ts";

function drawAll(context: RenderContext, subjects: readonly Subject[]): Result<CardFaces[]> {
  const { job } = context;
  if (job.recipe.front === null) {
    return andThen(drawPages(context, subjects, pageSizeOf(job), 0), (pages) =>
      succeed([...pages()].map((front) => ({ front, back: null }))),
    );
  }
  return andThen(drawDeck(context, subjects, cardSizeOf(job, subjects), 0, true), (deck) =>
    succeed(Array.from({ length: deck.count }, (_, index) => ({ ...deck.card(index) }))),
  );
}

/** Each card or page as the `printed` helper gives it to a template. `front` and `back` are the `src` of an image. */
function reprint(zine: RenderContext, job: Job, problems: Problem[]) {
  const subjects = subjectsOf(job);
  if (!subjects.ok) return subjects;
  const context = openRenderContext({ ...job, recipe: { ...job.recipe, fillable: false } }, problems, {
    ownTheme: zine.ownTheme,
  });
  if (!context.ok) return withWarnings(context, subjects);
  const drawn = drawAll(context.value, subjects.value);
  if (!drawn.ok) return withWarnings(drawn, subjects, context);
  zine.use([...subjects.value, { name: job.title, data: {}, sources: [...context.value.used] }]);
  const { adopt, gameIcons } = zine.pictures;
  for (const icon of context.value.pictures.gameIcons) gameIcons.add(icon);
  const reprints = drawn.value.map(({ front, back }) => ({
    title: job.title,
    front: adopt(front),
    back: back && adopt(back),
    ...sizeData(front),
  }));
  return withWarnings(succeed(reprints), subjects, context, drawn);
}

export function reprintHelpers(run: PrintRun, zine: () => RenderContext): Helpers {
  return byName([
    helper(
      "printed document only=…",
      "In a zine: a document's cards or pages, each with a front and back to use as an image's src, and a width and height in points.",
      ([id], named, at) => {
        const found = run.project.catalog.find("documents", asText(id), null, at);
        if (!found.ok) return found;
        const { name, fields } = found.value;
        if (fields.parts || fields.zine)
          return refuse(at, `"${name}" cannot be shown inside a zine`, "name a document of cards or pages");
        const reprints = withNamed(zine().job, named, at, (layers) =>
          andThen(documentJob(run, found.value, layers), (job) => reprint(zine(), job, run.problems)),
        );
        return withWarnings(reprints, found);
      },
    ),
  ]);
}
