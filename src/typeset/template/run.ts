// The state of one render of a template, and what uses it: calling helpers, printing values and counting steps.
import { error, type Place, type Problem, type Result } from "../../base/problem.ts";
import { escapeMarkup } from "../markup/origins.ts";
import { markOf, type SourceField } from "../markup/trace.ts";
import { asText, type Helper } from "./helpers.ts";
import { FormattedText, TracedText, withoutTraces } from "./traced.ts";

const MAX_STEPS = 2_500_000;

export type NamedValues = Readonly<Record<string, unknown>>;

export interface Run {
  readonly problems: Problem[];
  /** How many partials are open, and where the last was asked for. */
  depth: number;
  place: Place | null;
  steps: number;
  /** The fields of each value printed so far. Null unless a problem is being traced. */
  readonly fields: (readonly SourceField[])[] | null;
}

/** Stops a template that would never end, or cannot go on. */
export class RunStopped extends Error {}

/** Markup made by the program, which a template puts in as it is. */
export class TrustedMarkup {
  readonly #markup: string;

  constructor(markup: string) {
    this.#markup = markup;
  }

  toString(): string {
    return this.#markup;
  }
}

export function step(run: Run): void {
  if (++run.steps > MAX_STEPS) throw new RunStopped(`the template takes over ${MAX_STEPS} steps`);
}

/** Calls a helper while tracing. A text that it makes comes from all the fields that it was given. */
function callTraced(helper: Helper, values: readonly unknown[], named: NamedValues, at: Place): Result<unknown> {
  if (helper.selects) return helper.run(values, named, at);
  const { plain, fields } = withoutTraces({ values, named });
  const result = helper.run(plain.values, plain.named, at);
  if (result.ok && result.value instanceof FormattedText)
    return { ...result, value: new FormattedText(result.value.markup, fields) };
  return result.ok && typeof result.value === "string" && result.value !== ""
    ? { ...result, value: new TracedText(result.value, fields) }
    : result;
}

export function callHelper(
  run: Run,
  helper: Helper,
  values: readonly unknown[],
  named: NamedValues,
  at: Place,
): unknown {
  const result = run.fields ? callTraced(helper, values, named, at) : helper.run(values, named, at);
  if (result.problems.length > 0) for (const problem of result.problems) run.problems.push(problem);
  run.steps += result.ok && Array.isArray(result.value) ? result.value.length : 0;
  step(run);
  return result.ok ? result.value : null;
}

/** A value as markup. */
export function shown(run: Run, value: unknown, at: () => Place): string {
  if (typeof value !== "object" || value === null) return escapeMarkup(asText(value));
  if (value instanceof TrustedMarkup) return String(value);
  if (value instanceof FormattedText || value instanceof TracedText) {
    const mark = run.fields ? markOf(run.fields.push(value.fields) - 1) : "";
    return mark + (value instanceof FormattedText ? value.markup : escapeMarkup(String(value)));
  }
  const hint = Array.isArray(value)
    ? "use {{join …}} or {{#each …}}"
    : `name one of its parts: ${Object.keys(value).join(", ")}`;
  const message = `this is a ${Array.isArray(value) ? "list" : "map"}, which cannot be printed as it is`;
  run.problems.push(error(at(), message, hint));
  return "";
}
