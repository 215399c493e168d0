// A zine's chapters as markup, with their partials drawn.

import {
  andThen,
  describePlace,
  type Place,
  type Problem,
  placeOf,
  type Result,
  refuse,
  warning,
} from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import { capitalised } from "../../base/words.ts";
import type { Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { readForeignYaml } from "../../content/yaml/foreign.ts";
import { BUNDLED } from "../../host/host.ts";
import { type RenderContext, templateLoaderOf } from "../../print/render/context.ts";
import { markdownBlocks } from "../../typeset/markup/markdown/blocks.ts";
import type { MarkdownContext } from "../../typeset/markup/markdown/chapter.ts";
import { bookLinks } from "../../typeset/markup/markdown/links.ts";
import { usedAt } from "../../typeset/markup/origins.ts";
import { type Template, trusted } from "../../typeset/template/templates.ts";
import { attachmentsOf } from "./attachments.ts";
import type { Language } from "./language.ts";
import type { Manuscript } from "./manuscript.ts";

export type Body = ReturnType<typeof composeBody>;

const PARTIAL_NAME = /^\{\{>\s*([\w/.-]+)/;
/** A break that asks for no side does nothing at the start of a page. */
const PLAIN_BREAK = /^<break[^>]* to="(?:page|column)"/;
const WHOLE_PAGE = /^\s*<page[\s>]/;
/** The kinds of box that other programs have. */
const CALLOUTS =
  /^(?:note|tip|hint|info|important|warning|attention|caution|danger|error|bug|failure|success|question|faq|example|abstract|summary|todo|details|seealso|statblock)$/;
/** How much of a page's width lies inside its margins. */
const TEXT_WIDTH = 0.8;

type BookData = Readonly<Record<string, unknown>> &
  Pick<Language, "words"> & { readonly size: Readonly<Record<string, number>> };

/** The writer can change only the Markdown, so a template's problem is placed at the line that called it. */
function atLine(problem: Problem, at: Place): Problem {
  const place = placeOf(problem);
  if (place && !place.file.endsWith(".hbs")) return problem;
  const message = place && !place.file.startsWith(BUNDLED) ? `${problem.message} (${describePlace(place)})` : null;
  return { ...problem, ...at, excerpt: undefined, message: message ?? problem.message };
}

const NUMERALS = { M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };

function romanNumeral(number: number): string {
  const largest = Object.entries(NUMERALS).find(([, value]) => value <= number);
  return largest ? largest[0] + romanNumeral(number - largest[1]) : "";
}

export function composeBody(context: RenderContext, { chapters, matter }: Manuscript, data: BookData) {
  const names = templateLoaderOf(context.job.project.files).names();
  const zineNames = names.flatMap((name) => (name.startsWith("zine/") ? [name.slice("zine/".length)] : []));
  const problems: Problem[] = [];
  /** The line that first brought in each record. */
  const firstUses = new Map<Entry<unknown>, Place>();

  /** By their markup: each heading's fields, and how to draw a partial's whole pages again under some headings. */
  const headings = new Map<string, Readonly<Record<string, unknown>>>();
  const wholePages = new Map<string, (above: readonly object[]) => string>();

  /** The headings just above whole pages move on to the first of them, if its template prints `@headings`. */
  function withHeadingsCarried(blocks: readonly string[]): string[] {
    const kept: string[] = [];
    for (const markup of blocks.filter((block) => block.trim() !== "")) {
      const drawUnder = wholePages.get(markup);
      const from = drawUnder ? kept.findLastIndex((block) => !headings.has(block)) + 1 : kept.length;
      const above = kept.slice(from).map((block) => headings.get(block) ?? {});
      const reported = problems.length;
      const headed = above.length > 0 ? (drawUnder?.(above) ?? "") : "";
      problems.length = reported;
      if (headed && above.every(({ id }) => headed.includes(` id="${id}"`))) kept.splice(from, Infinity, headed);
      else kept.push(markup);
    }
    return kept;
  }

  function draw(
    name: string,
    open: (full: string) => Result<Template>,
    fields: object,
    at: Place,
    above: readonly object[] = [],
  ): string {
    const full = [`zine/${name}`, name].find((each) => names.includes(each));
    const hint = (): string => didYouMean(name, [...zineNames, ...names], `make templates/${name}.hbs`);
    const template = full ? open(full) : refuse(at, `there is no template "${name}"`, hint());
    const markup = andThen(template, ({ render }) => render(fields, { ...context.globals, ...data, headings: above }));
    problems.push(...markup.problems.map((problem) => atLine(problem, at)));
    if (context.used.size > firstUses.size)
      for (const entry of context.used) if (!firstUses.has(entry)) firstUses.set(entry, at);
    return markup.ok ? usedAt(markup.value.xml, at, context.origins) : "";
  }

  /** A box with no template of its own is a sidebar, under the name of its kind. */
  function box(name: string, isCallout: boolean, at: Place): ReturnType<MarkdownContext["box"]> {
    const kind = name.toLowerCase();
    if (isCallout && /^(?:read-?aloud|recite)$/.test(kind)) return { template: "read-aloud", title: "" };
    if (!isCallout && (zineNames.includes(name) || names.includes(name))) return { template: name, title: "" };
    if (!isCallout && !CALLOUTS.test(kind)) {
      const hint = didYouMean(name, [...zineNames, ...names], `make templates/${name}.hbs`);
      problems.push(warning(at, `there is no template "${name}", so this is printed as a sidebar`, hint));
      return { template: "sidebar", title: "" };
    }
    const word = CALLOUTS.test(kind) ? data.words[kind] : undefined;
    return { template: "sidebar", title: word ?? capitalised(kind) };
  }

  const anchor = (name: string): string => slug(name) || "section";
  const links = bookLinks(anchor, data.words.page ?? "");
  let chapterCount = 0;
  const markdownContext: MarkdownContext = {
    ...attachmentsOf(context, problems),
    readYaml: readForeignYaml,
    links,
    box,
    anchor,
    typeface: context.resources.typefaces(context.resources.style.font, false, false, "normal"),
    room: (data.size.width ?? 0) * TEXT_WIDTH,
    origins: context.origins,
    problems,
    trusted,
    template(name, given, at) {
      const opensChapter = name === "heading" && given.level === 1;
      const fields = opensChapter ? { ...given, chapter: ++chapterCount, numeral: romanNumeral(chapterCount) } : given;
      const markup = draw(name, (full) => context.templates.named(full, at), fields, at);
      if (name === "heading" && !markup.includes("<note")) headings.set(markup, fields);
      return markup;
    },
    partial(source, at) {
      const open = (full: string): Result<Template> =>
        context.templates.from({ file: at.file, text: source.replace(PARTIAL_NAME, `{{> ${full}`), at });
      const drawUnder = (above: readonly object[]): string =>
        draw(PARTIAL_NAME.exec(source)?.[1] ?? "", open, {}, at, above);
      const markup = drawUnder([]);
      if (WHOLE_PAGE.test(markup)) wholePages.set(markup, drawUnder);
      return markup;
    },
    usedIds: new Set(),
    footnotes: 0,
  };

  /** Stretches of flowing text, and between them the whole pages that some partials give. */
  const stretches: { flows: boolean; markup: string }[] = [];
  for (const markup of withHeadingsCarried(chapters.flatMap((chapter) => markdownBlocks(chapter, markdownContext)))) {
    const flows = !WHOLE_PAGE.test(markup);
    const last = stretches.at(-1);
    if (last?.flows && flows) last.markup += markup;
    else if (!PLAIN_BREAK.test(markup)) stretches.push({ flows, markup });
  }
  const linked = links.resolve(
    stretches.map(({ markup }) => markup),
    matter.value.index ? ["index"] : [],
  );
  context.report([...problems, ...linked.problems], null);
  return {
    stretches: stretches.map(({ flows }, index) => ({ flows, body: trusted(linked.markups[index] ?? "") })),
    usedAt: firstUses,
  };
}
