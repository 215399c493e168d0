import { mapValue, type Result, refuse } from "../../base/problem.ts";
import { number } from "../../content/schema/fields.ts";
import { slug } from "../../content/slug.ts";
import { inRange } from "../../content/values/range.ts";
import { USUAL_YEAR } from "../../games/terms.ts";
import type { Feature } from "../../print/feature.ts";
import type { Job, Subject } from "../../print/recipe/job.ts";
import { chosenRecords } from "../../print/recipe/records.ts";
import { goodSchema, priceIndexSchema, priceOf } from "./prices.ts";

const MAX_MARKUP = 100;

/** Goods in the order of their sections, so that a user's own stand with the bundled ones under the same heading. */
function goodSubjects(job: Job): Result<Subject[]> {
  const { recipe, project } = job;
  const year = recipe.year ?? USUAL_YEAR;
  const markup = number.safeParse(recipe.with?.markup ?? 1).data ?? 0;
  if (markup <= 0 || markup > MAX_MARKUP) {
    const hint = `write how many times the usual price is asked, up to ${MAX_MARKUP}, such as 1.5 or 3`;
    return refuse(job.at("with", "markup"), `"${recipe.with?.markup}" is not a markup`, hint);
  }
  return mapValue(chosenRecords(job, "goods"), (all) => {
    const sold = all
      .filter((entry) => recipe.only !== null || inRange(entry.fields.years, year))
      .slice(0, recipe.count ?? Infinity);
    return [...new Set(sold.map(({ fields }) => slug(fields.section)))].flatMap((section) =>
      sold
        .filter(({ fields }) => slug(fields.section) === section)
        .map((entry, index) => ({
          name: entry.name,
          entry,
          data: { ...priceOf(entry, year, project.catalog, markup), "opens-section": index === 0 },
        })),
    );
  });
}

export const goods: Feature = {
  kinds: [
    { name: "goods", singular: "good", schema: goodSchema },
    { name: "price-indexes", singular: "price index", schema: priceIndexSchema },
  ],
  sources: { goods: { subjects: goodSubjects } },
};
