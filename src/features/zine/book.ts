// Lays a manuscript out as a book: covers, contents, chapters and credits.
import type { Font } from "fontkit";
import { gather, type Problem, type Result, refuse, succeed, warning, withWarnings } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import type { Job, PrintRun, Subject } from "../../print/recipe/job.ts";
import { openRenderContext, type RenderContext } from "../../print/render/context.ts";
import { sizeData } from "../../print/render/deck.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { INCH, type Size } from "../../typeset/frame/units.ts";
import type { LazyPage } from "../../typeset/impose/booklet.ts";
import { layOutPages, MAX_PAGES } from "../../typeset/layout/flow/pages.ts";
import { ambiguousReferences } from "../../typeset/layout/flow/references.ts";
import { type Element, rewrite } from "../../typeset/markup/element.ts";
import { withCurlyQuotes } from "../../typeset/markup/markdown/inline.ts";
import type { PdfOptions } from "../../typeset/pdf/writer.ts";
import { type Template, trusted } from "../../typeset/template/templates.ts";
import { fileBeside } from "./attachments.ts";
import { type Body, composeBody } from "./body.ts";
import { type IndexLetter, indexOf } from "./book-index.ts";
import { type Credits, creditsOf, licenceWarnings, noteFonts } from "./credits.ts";
import { checkMargins, designOf, themeOf } from "./design.ts";
import { type Heading, headingsIn, withDistinctIds } from "./headings.ts";
import { type Language, languageOf } from "./language.ts";
import { leastPages } from "./length.ts";
import { type Manuscript, overLimit, stemOf } from "./manuscript.ts";
import { reprintHelpers } from "./reprints.ts";

/** A manuscript, and its job with the front matter's settings in it. */
export interface Zine {
  readonly job: Job;
  readonly manuscript: Manuscript;
  readonly mini: boolean;
  readonly trim: Size;
  /** What it is made for: screen, booklet, mini or a print shop. */
  readonly target: string;
}

interface BookFormat {
  readonly trim: Size;
  readonly bleed: number;
  /** Eight small pages, with the credits on the back. */
  readonly mini: boolean;
}

export interface Book extends BookFormat {
  readonly title: string;
  readonly authors: readonly string[];
  readonly subtitle: string | null;
  readonly language: string;
  readonly front: LazyPage;
  /** From page 2 on. */
  readonly inside: readonly LazyPage[];
  readonly back: LazyPage;
  /** The page that is added when the binding needs more pages. */
  readonly padding: LazyPage;
  /** Page 1, where the cover is printed apart. */
  readonly titlePage: LazyPage;
  spine(width: number): Frame;
}

/** The front cover is page 1, in every edition. */
const FIRST_INSIDE = 2;

const TEMPLATES = [
  "front-cover",
  "contents",
  "index",
  "body",
  "credits",
  "back-cover",
  "padding",
  "title-page",
  "spine",
] as const;
type BookTemplate = (typeof TEMPLATES)[number];

const MAX_ONE_COLUMN_WIDTH = 7 * INCH;
const MIN_CHAPTERS_FOR_CONTENTS = 3;

/** What only some of the book's templates see. */
interface PartData {
  readonly stretches?: Body["stretches"];
  readonly headings?: readonly Heading[];
  readonly letters?: readonly IndexLetter[];
  readonly credits?: Credits;
  /** Our own notice is to be left out of the credits, since it would cost a page. */
  readonly cramped?: boolean;
}

function typeset(
  context: RenderContext,
  manuscript: Manuscript,
  format: BookFormat,
  templates: Readonly<Record<BookTemplate, Template>>,
  { tag: language, words }: Language,
): Result<Book> {
  const { file } = manuscript;
  const { value: matter, locate } = manuscript.matter;
  const { trim, bleed, mini } = format;
  const title = matter.title || stemOf(file);
  const columns = mini ? 1 : (matter.columns ?? (trim.width > MAX_ONE_COLUMN_WIDTH ? 2 : 1));
  const picture = (key: "cover" | "back-cover"): string | null => {
    const src = matter[key] && fileBeside(context.job.project.files, file, matter[key]);
    const found = src ? context.pictures.image(src, locate([key])) : null;
    context.report(found?.problems ?? [], null);
    return found?.ok ? src : null;
  };
  const { subtitle, issue, authors, licence, blurb, artists, editors, publisher, copyright } = matter;
  /** What each of the book's templates sees of the front matter. */
  const zine = {
    title: withCurlyQuotes(matter.title ?? title),
    subtitle: subtitle && withCurlyQuotes(subtitle),
    issue,
    authors,
    artists,
    "cover-artist": matter["cover-artist"],
    editors,
    publisher,
    copyright: copyright?.replace(/^(©|\(c\)|copyright\b|\s)+/i, "") ?? null,
    licence,
    blurb: blurb && withCurlyQuotes(blurb),
    cover: picture("cover"),
    "back-cover": picture("back-cover"),
  };
  const data = { size: sizeData(trim), columns, mini, language, words, design: designOf(matter) };
  const subject: Subject = {
    name: title,
    data: zine,
    locate: (path) => (Object.hasOwn(matter, path[0] ?? "") ? locate(path) : null),
  };
  const fonts = new Set<Font>();

  const rootsOf = (name: BookTemplate, more: PartData = {}, size = trim): readonly Element[] => {
    const template = templates[name];
    const markup = context.render(
      template,
      { ...subject, data: { ...zine, ...more } },
      { ...data, size: sizeData(size) },
    );
    return (markup === null ? null : context.roots(markup, template, "page", subject)) ?? [];
  };
  /** A problem with a cover's picture is placed in the front matter, where the user can fix it. */
  const coverOf = (name: BookTemplate, key: "cover" | "back-cover", more: PartData = {}): Element[] =>
    rootsOf(name, more).map((root) =>
      rewrite(root, (element) => (element.props.src === zine[key] ? { ...element, place: locate([key]) } : element)),
    );
  const pagesOf = (roots: readonly Element[], firstNumber: number, preliminaries = 0, size = trim): LazyPage[] => {
    const { resources } = context;
    const { pages, problems } = layOutPages(roots, { trim: size, bleed, resources, firstNumber, preliminaries });
    context.report(problems, null);
    return pages.map((page) => {
      const drawn = page.draw();
      // A fault in a template comes from the front matter's text; any other is already at its line of Markdown.
      const inTemplate = (problem: Problem): boolean => problem.file?.endsWith(".hbs") === true;
      const elsewhere = drawn.problems.filter((problem) => !inTemplate(problem));
      context.report(drawn.problems.filter(inTemplate), subject);
      context.report(elsewhere, null);
      noteFonts(drawn.frame, fonts);
      return () => drawn.frame;
    });
  };

  const sampled = (markup: string): number => {
    const roots = rootsOf("body", { stretches: [{ flows: true, body: trusted(markup) }] });
    return layOutPages(roots, { trim, bleed, resources: context.resources }).pages.length;
  };
  const [first] = manuscript.chapters;
  if (first && leastPages(manuscript.chapters, sampled) > MAX_PAGES)
    return overLimit(first, counted(MAX_PAGES, "page"));

  const composed = composeBody(context, manuscript, data);
  const written = rootsOf("body", { stretches: composed.stretches });
  const hint = 'end a heading at the one that you mean with an id, such as "{#second-look}", and link to that';
  context.report(ambiguousReferences(written, hint), null);
  const { marked, letters } = indexOf(withDistinctIds(written), language);
  const unmarked = "nothing is marked for the index, so there is none";
  if (matter.index && letters.length === 0)
    context.report([warning(locate(["index"]), unmarked, "write [word]{.index} in the text")], null);
  const index = matter.index && letters.length > 0 ? rootsOf("index", { letters }) : [];
  const chapters = withDistinctIds([...marked, ...index]);
  const headings = headingsIn(chapters, matter["contents-depth"]);
  const listed = matter.contents ?? (!mini && headingsIn(marked, 1).length >= MIN_CHAPTERS_FOR_CONTENTS);
  const fronts = pagesOf(coverOf("front-cover", "cover"), 1);
  const preliminaries = listed ? rootsOf("contents", { headings }) : [];
  const inside = pagesOf([...preliminaries, ...chapters], FIRST_INSIDE, preliminaries.length);
  let [last, backs, known]: [LazyPage[], LazyPage[], number] = [[], [], -1];
  // The credits may themselves be the first to use a font.
  while (fonts.size > known) {
    known = fonts.size;
    const credits = creditsOf(context, fonts, matter.credits);
    const creditPages = (cramped: boolean): LazyPage[] =>
      pagesOf(rootsOf("credits", { credits, cramped }), FIRST_INSIDE + inside.length);
    last = creditPages(false);
    const shorter = last.length > 1 ? creditPages(true) : last;
    if (shorter.length < last.length) last = shorter;
    backs = pagesOf(coverOf("back-cover", "back-cover", { credits }), 0);
  }
  context.report(licenceWarnings(composed, creditsOf(context, fonts, []), authors, file), null);
  const onlyPage = (name: BookTemplate, [page, extra]: readonly LazyPage[]): Result<LazyPage> =>
    page && !extra
      ? succeed(page)
      : refuse(templates[name].start, "this template must give exactly one page", "give it one <page>, with no <flow>");
  const paddings = pagesOf(rootsOf("padding"), 0);
  const singles = gather([
    onlyPage("front-cover", fronts),
    onlyPage("back-cover", backs),
    onlyPage("padding", paddings),
  ]);
  if (!singles.ok) return singles;
  const [front, back, padding] = singles.value as [LazyPage, LazyPage, LazyPage];
  // Only a print shop's edition has these two, so they are laid out when they are asked for.
  const singlePage = (name: BookTemplate, size: Size): Frame => {
    const page = onlyPage(name, pagesOf(rootsOf(name, {}, size), 1, 0, size));
    context.report(page.problems, null);
    return page.ok ? page.value() : { ...size, items: [] };
  };
  return succeed({
    ...{ ...format, title, authors, subtitle, language, front, inside: [...inside, ...last], back, padding },
    titlePage: () => singlePage("title-page", trim),
    spine: (width) => singlePage("spine", { ...trim, width }),
  });
}

export function layOutBook(run: PrintRun, job: Job, manuscript: Manuscript, format: BookFormat): Result<Book> {
  const { files } = job.project;
  const margins = checkMargins(manuscript.matter, format.trim);
  if (!margins.ok) return margins;
  const language = languageOf(files, manuscript);
  if (!language.ok) return language;
  const context = openRenderContext(job, run.problems, {
    language: language.value.tag,
    ownTheme: themeOf(manuscript.matter, files, (path) => fileBeside(files, manuscript.file, path)),
    moreHelpers: (opened) => reprintHelpers(run, opened),
  });
  if (!context.ok) return context;
  const found = gather(TEMPLATES.map((name) => context.value.templates.named(`zine/${name}`, null)));
  if (!found.ok) return withWarnings(found, context);
  const templates = Object.fromEntries(TEMPLATES.map((name, index) => [name, found.value[index]]));
  const book = typeset(context.value, manuscript, format, templates as Record<BookTemplate, Template>, language.value);
  return withWarnings(book, language, context, found);
}

export function detailsOf({ title, authors, subtitle, language }: Book): PdfOptions {
  return { title, author: authors.join(", "), subject: subtitle ?? undefined, language };
}

export function madeAndPadded(made: number, padded: number): string {
  if (padded === made) return `${counted(made, "page")} in all.`;
  return `${counted(made, "page")} made and ${padded - made} added as padding, ${padded} in all.`;
}
