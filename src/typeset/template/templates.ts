import { memoize } from "../../base/memoize.ts";
import {
  andThen,
  error,
  fail,
  hasErrors,
  mapValue,
  type Place,
  type Problem,
  type Result,
  refuse,
  succeed,
} from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Trace } from "../frame/frame.ts";
import type { Origins } from "../markup/origins.ts";
import type { MarkedXml, Markup, SourceField } from "../markup/trace.ts";
import { compileTemplate, type TemplateCompiler } from "./compile.ts";
import { type Helpers, STANDARD_HELPERS } from "./helpers.ts";
import { type Run, RunStopped, step, TrustedMarkup } from "./run.ts";
import type { Drawable } from "./scope.ts";
import { parseTemplate, type TemplateSource } from "./source.ts";
import { FormattedText, withTraces } from "./traced.ts";

/** Where templates are found by name, such as "weapons/front". */
export interface TemplateLoader {
  names(): readonly string[];
  read(name: string): Result<TemplateSource> | null;
}

/** A text taken from an element that is already laid out, such as what a card's front passes to its back. */
export class CarriedText {
  readonly text: string;
  /** Null unless it has bold, italics or icons. */
  readonly markup: string | null;
  readonly trace: Trace | undefined;

  constructor(text: string, markup: string | null, trace: Trace | undefined) {
    this.text = text;
    this.markup = markup;
    this.trace = trace;
  }
}

type AtValues = Readonly<Record<string, unknown>>;

export interface Template {
  readonly start: Place;
  /** The mistakes that can be seen without drawing it. Drawing it reports these too. */
  readonly problems: readonly Problem[];
  /** `data` holds the `@` values, any of which may be a `CarriedText`. A failure may have the `attempt` that came of it. */
  render(context: unknown, data: AtValues): Result<Markup> & { readonly attempt?: Markup };
}

export interface TemplateEngine {
  named(name: string, at: Place | null): Result<Template>;
  from(source: TemplateSource): Result<Template>;
}

/** Markup made by the program, which a template puts in as it is. */
export function trusted(markup: string): unknown {
  return new TrustedMarkup(markup);
}

const MAX_DEPTH = 32;

interface CompiledTemplate extends Template {
  readonly draw: Drawable;
}

function plainValues(data: AtValues): AtValues {
  if (!Object.values(data).some((value) => value instanceof CarriedText)) return data;
  const plain = { ...data };
  for (const name in data) {
    const value = data[name];
    if (value instanceof CarriedText) plain[name] = value.markup ? new FormattedText(value.markup) : value.text;
  }
  return plain;
}

function tracedValues(data: AtValues): AtValues {
  const traced = (name: string, value: unknown): unknown => {
    if (!(value instanceof CarriedText)) return withTraces(value, [`@${name}`]);
    const [{ text, markup }, path] = [value, value.trace?.() ?? [`@${name}`]];
    return markup ? new FormattedText(markup, [{ path, text }]) : withTraces(text, path);
  };
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, traced(name, value)]));
}

export function createTemplateEngine(loader: TemplateLoader, origins: Origins, extraHelpers: Helpers): TemplateEngine {
  const helpers = { ...STANDARD_HELPERS, ...extraHelpers };
  const compiled = new Map<string, Result<CompiledTemplate>>();
  /** Partials that some template declares with `#*inline`. */
  const inlineNames = new Set<string>();
  let run: Run = { problems: [], depth: 0, steps: 0, place: null, fields: null };

  function missing(name: string, at: Place | null): Result<never> {
    return refuse(at, `there is no template "${name}"`, didYouMean(name, loader.names(), `make templates/${name}.hbs`));
  }

  function named(name: string, at: Place | null): Result<CompiledTemplate> {
    const known = compiled.get(name);
    if (known) return known;
    const source = loader.read(name);
    if (!source) return missing(name, at);
    return memoize(compiled, name, () => andThen(source, compile));
  }

  const drawPartial: TemplateCompiler["drawPartial"] = (name, at, context, data, inline) => {
    run.place = at;
    step(run);
    if (++run.depth > MAX_DEPTH) throw new RunStopped(`partials are nested more than ${MAX_DEPTH} deep`);
    const found = Object.hasOwn(inline, name) ? null : named(name, at);
    for (const problem of (found?.ok ? found.value : found)?.problems ?? []) run.problems.push(problem);
    const draw = found === null ? inline[name] : found.ok ? found.value.draw : undefined;
    const markup = draw?.(context, data, inline) ?? "";
    run.depth--;
    return markup;
  };

  function templateOf(draw: Drawable, start: Place, problems: readonly Problem[]): CompiledTemplate {
    const renderXml = (context: unknown, data: AtValues, fields: Run["fields"]): Result<string> => {
      const outer = run;
      const own = { problems: [...problems], depth: outer.depth, steps: 0, place: start, fields };
      run = own;
      try {
        return succeed(draw(context, { root: context, ...data }, {}), own.problems);
      } catch (fault) {
        if (!(fault instanceof RunStopped || fault instanceof RangeError)) throw fault;
        const hint = "look for a partial that includes itself or lacks its block, or for loops within loops";
        return fail([...own.problems, error(own.place, fault.message, hint)]);
      } finally {
        run = outer;
      }
    };
    const render: Template["render"] = (context, data) => {
      const marked = (): MarkedXml => {
        const fields: SourceField[][] = [];
        const again = renderXml(withTraces(context, []), tracedValues(data), fields);
        return { xml: again.ok ? again.value : "", fields };
      };
      const rendered = renderXml(context, plainValues(data), null);
      if (!rendered.ok) return rendered;
      const markup = { xml: rendered.value, marked };
      return hasErrors(rendered.problems)
        ? { ...fail(rendered.problems), attempt: markup }
        : succeed(markup, rendered.problems);
    };
    return { start, problems, draw, render };
  }

  function compile(source: TemplateSource): Result<CompiledTemplate> {
    return mapValue(parseTemplate(source), ({ program, placeOf, stamped }) => {
      const [problems, partials]: [Problem[], [name: string, at: Place][]] = [[], []];
      const compiler: TemplateCompiler = {
        helpers,
        problems,
        placeOf,
        drawPartial,
        run: () => run,
        stamped: (node) => stamped(node, origins),
        declares: (name) => void inlineNames.add(name),
        asksFor: (name, at) => void partials.push([name, at]),
      };
      const draw = compileTemplate(compiler, program);
      for (const [name, at] of partials)
        if (!inlineNames.has(name) && !loader.names().includes(name)) problems.push(...missing(name, at).problems);
      return templateOf(draw, source.at ?? { file: source.file, line: 1, column: 1 }, problems);
    });
  }

  return { named, from: compile };
}
