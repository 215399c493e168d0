import { andThen, type Place, type Problem, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Entry } from "../../content/catalog.ts";
import type { Files } from "../../content/project/files.ts";
import type { Located } from "../../content/yaml/read.ts";
import type { LayoutProblem, LayoutResources } from "../../typeset/layout/block.ts";
import { baseStyle } from "../../typeset/layout/style.ts";
import type { Element } from "../../typeset/markup/element.ts";
import type { Origins } from "../../typeset/markup/origins.ts";
import { markupReader } from "../../typeset/markup/parse.ts";
import type { Markup } from "../../typeset/markup/trace.ts";
import type { Helpers } from "../../typeset/template/helpers.ts";
import {
  createTemplateEngine,
  type Template,
  type TemplateEngine,
  type TemplateLoader,
} from "../../typeset/template/templates.ts";
import { typefacesOf } from "../../typeset/text/typeface.ts";
import type { Job, Subject } from "../recipe/job.ts";
import { blamed } from "./blame.ts";
import { DEFAULT_LOOK, filesInLook } from "./look.ts";
import { type Pictures, picturesOf } from "./pictures.ts";
import { parsedAs } from "./prepared.ts";
import { recordHelpers } from "./record-helpers.ts";
import { type LoadedTheme, loadTheme } from "./theme.ts";
import type { ThemeFile } from "./theme-schema.ts";

/** The templates, theme and fonts of one job, and the way from a record to its elements. */
export interface RenderContext {
  readonly job: Job;
  readonly theme: LoadedTheme;
  /** What the document itself laid over the themes of the look and the project. */
  readonly ownTheme?: Located<ThemeFile>;
  readonly templates: TemplateEngine;
  readonly origins: Origins;
  readonly pictures: Pictures;
  readonly resources: LayoutResources;
  /** The records that templates have fetched. */
  readonly used: ReadonlySet<Entry<unknown>>;
  use(subjects: readonly Subject[]): void;
  /** The `@` values of every template. */
  readonly globals: Readonly<Record<string, unknown>>;
  /** A template's markup for a subject; null if it has a problem. `data` adds `@` values. */
  render(template: Template, subject: Subject, data?: Readonly<Record<string, unknown>>): Markup | null;
  /** The cards or pages in some markup; null if it has a problem. */
  roots(markup: Markup, template: Template, tag: "card" | "page", subject: Subject): readonly Element[] | null;
  report(problems: readonly LayoutProblem[], subject: Subject | null): void;
}

/** One faulty template need not be reported for every card of a deck. */
const MAX_ALIKE = 3;

export function templateLoaderOf(files: Files): TemplateLoader {
  const names = [...files.templates().keys()].filter((path) => path.endsWith(".hbs")).map((path) => path.slice(0, -4));
  return {
    names: () => names,
    read(name) {
      const file = files.templates().get(`${name.replace(/\.hbs$/, "")}.hbs`);
      return file === undefined
        ? null
        : andThen(files.text(file), (text) => succeed({ file, text, tree: parsedAs("hbs", text, file) }));
    },
  };
}

function rootsOf(elements: readonly Element[], tag: "card" | "page", start: Place): Result<readonly Element[]> {
  const other = elements.find((element) => element.tag !== tag);
  if (other)
    return refuse(
      other.place,
      `this template is printed as a ${tag}, and begins with <${other.tag}>`,
      tag === "card"
        ? "use <card>, or name it under page: in the document"
        : "use <page>, or name it under front: in the document",
    );
  return tag === "card" && elements.length > 1
    ? refuse(elements[1]?.place ?? start, "a face is one <card>", "put the back in a template of its own")
    : succeed(elements);
}

interface ContextOptions {
  /** Whether anything has been rolled for the job, so that its seed is worth printing. */
  readonly rolled?: boolean;
  /** The language that words are hyphenated in. English unless set. */
  readonly language?: string;
  readonly ownTheme?: Located<ThemeFile>;
  moreHelpers?(context: () => RenderContext): Helpers;
}

/** What goes wrong from here on is added to `problems`, since it comes to light page by page. */
export function openRenderContext(
  job: Job,
  problems: Problem[],
  { rolled = true, language, ownTheme, moreHelpers }: ContextOptions = {},
): Result<RenderContext> {
  const { project, recipe } = job;
  const ink = recipe.ink ?? "low";
  const look = recipe.look ?? DEFAULT_LOOK;
  const files = filesInLook(project.files, look);
  return andThen(loadTheme(project.files, ink, look, ownTheme), (theme) => {
    const origins: Origins = [];
    const used = new Set<Entry<unknown>>();
    const use = (subjects: readonly Subject[]): void => {
      for (const { entry, sources = [] } of subjects)
        for (const each of entry ? [entry, ...sources] : sources) used.add(each);
    };
    const read = markupReader(theme, origins);
    const warn = (warning: Problem): void => report([warning], null);
    const pictures = picturesOf(files, warn);
    const fillable = recipe.fillable ?? false;
    const globals = {
      game: job.game,
      year: recipe.year,
      seed: job.seed,
      rolled,
      ink,
      look,
      fillable,
      formatted: recipe.formatted ?? false,
      title: job.title,
      with: recipe.with ?? {},
    };
    const alike = new Map<string, number>();

    const report: RenderContext["report"] = (found, subject) => {
      if (found.length === 0) return;
      const places = new Set<string>();
      for (const problem of found) {
        const { text, field, tooTall: _, ...plain } = problem;
        const place = `${problem.file}:${problem.line}:${problem.column}`;
        // Every cell of an overfull table has the same fault.
        if (text !== undefined && places.has(place + problem.hint)) continue;
        places.add(place + problem.hint);
        const key = `${place}:${text ?? problem.message}`;
        const count = (alike.get(key) ?? 0) + 1;
        alike.set(key, count);
        if (count <= (text === undefined ? 1 : MAX_ALIKE))
          problems.push(subject ? blamed(plain, field?.() ?? null, subject, job) : plain);
      }
    };
    const kept = <T>(result: Result<T>, subject: Subject): T | null => {
      report(result.problems, subject);
      return result.ok ? result.value : null;
    };

    const context: RenderContext = {
      job,
      theme,
      ownTheme,
      origins,
      pictures,
      used,
      use,
      globals,
      report,
      templates: createTemplateEngine(templateLoaderOf(files), origins, {
        ...recordHelpers(job, use),
        ...moreHelpers?.(() => context),
      }),
      resources: { ...pictures, typefaces: typefacesOf(theme.families, warn, language), style: baseStyle(), fillable },
      render(template, subject, data) {
        const rendered = template.render(subject.data, Object.assign({}, globals, data));
        if (rendered.ok) return kept(rendered, subject);
        // The tags have mistakes of their own to report, but for those that a missing value on their line may have caused.
        const inTags = rendered.attempt ? read(rendered.attempt, template.start).problems : [];
        const isNew = ({ file, line }: Problem): boolean =>
          rendered.problems.every((known) => known.file !== file || known.line !== line);
        return kept({ ...rendered, problems: [...rendered.problems, ...inTags.filter(isNew)] }, subject);
      },
      roots: (markup, { start }, tag, subject) =>
        kept(
          andThen(read(markup, start), (elements) => rootsOf(elements, tag, start)),
          subject,
        ),
    };
    return succeed(context);
  });
}
