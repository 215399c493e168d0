/** A spot in a file. Lines and columns count from 1; `length` is how many characters to underline. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly length?: number;
}

/** What the words of a problem name, for a form that says it in words of its own. */
export interface ProblemValues {
  /** The name of what was being drawn. */
  readonly subject?: string;
  /** The field that is at fault, or missing. */
  readonly field?: string;
  /** The dice that a table has, or should have. */
  readonly dice?: string;
  /** The totals that those dice give: "2-12". */
  readonly totals?: string;
  /** The kind of record that has too many names for a hint to list. */
  readonly unlistedKind?: string;
  /** The part of the hint that holds wherever the text came from. */
  readonly advice?: string;
}

/** A user's mistake. One with no file is in the call itself: a flag, an argument or an option. */
export interface Problem {
  readonly severity: "error" | "warning";
  readonly file: string | null;
  readonly line: number | null;
  readonly column: number | null;
  readonly length?: number;
  /** Names the kind of problem, for code that must tell kinds apart. It never changes, though the message may. */
  readonly code?: string;
  readonly values?: ProblemValues;
  /** The option or choice of the call that is at fault, such as `bleed` or `with.text`, so that a form can mark it. */
  readonly option?: string;
  readonly message: string;
  readonly hint: string;
  /** The text of the line at fault. */
  readonly excerpt?: string;
}

/** What a stage returns. A success may still carry warnings. */
export type Result<T> = { readonly ok: true; readonly value: T; readonly problems: readonly Problem[] } | Failure;

export interface Failure {
  readonly ok: false;
  readonly problems: readonly Problem[];
}

export function error(place: Place | null, message: string, hint: string): Problem {
  return { severity: "error", file: null, line: null, column: null, ...place, message, hint };
}

export function warning(place: Place | null, message: string, hint: string): Problem {
  return { ...error(place, message, hint), severity: "warning" };
}

/** The same problems, marked with a `code`. */
export function coded(code: string, { problems }: Failure, values?: ProblemValues): Failure {
  return fail(problems.map((problem) => ({ ...problem, code, ...(values && { values }) })));
}

/** The problem with another hint. Its values go, so that no form puts the old hint back together from them. */
export function withHint({ values: _, ...problem }: Problem, hint: string): Problem {
  return { ...problem, hint };
}

/** The result, with its problems put down to one option of the call. */
export function ofOption<R extends Pick<Failure, "problems">>(option: string, result: R): R {
  return { ...result, problems: result.problems.map((problem) => ({ ...problem, option })) };
}

export function succeed<T>(value: T, problems: readonly Problem[] = []): Result<T> {
  return { ok: true, value, problems };
}

export function fail(problems: readonly Problem[]): Failure {
  return { ok: false, problems };
}

/** A failure with one error. */
export function refuse(place: Place | null, message: string, hint: string): Failure {
  return fail([error(place, message, hint)]);
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === "error");
}

/** Succeeds with `value` unless one of `problems` is an error. */
export function settle<T>(value: T, problems: readonly Problem[]): Result<T> {
  return hasErrors(problems) ? fail(problems) : succeed(value, problems);
}

/** All the values, or every problem of every result. */
export function gather<T>(results: readonly Result<T>[]): Result<T[]> {
  const values: T[] = [];
  const problems: Problem[] = [];
  for (const result of results) {
    if (result.ok) values.push(result.value);
    for (const problem of result.problems) problems.push(problem);
  }
  return settle(values, problems);
}

/** `result`, with the warnings of the steps before it. For a function that returns early when a step fails. */
export function withWarnings<T>(result: Result<T>, ...earlier: readonly Pick<Failure, "problems">[]): Result<T> {
  if (earlier.every(({ problems }) => problems.length === 0)) return result;
  return { ...result, problems: [...earlier, result].flatMap(({ problems }) => problems) };
}

/** Runs `next` on a success, keeping the warnings of both steps. For one step only: a longer chain returns early. */
export function andThen<T, U>(result: Result<T>, next: (value: T) => Result<U>): Result<U> {
  return result.ok ? withWarnings(next(result.value), result) : result;
}

/** The same result with its value changed, by a step that cannot fail. */
export function mapValue<T, U>(result: Result<T>, change: (value: T) => U): Result<U> {
  return result.ok ? succeed(change(result.value), result.problems) : result;
}

export function placeOf({ file, line, column, length }: Problem): Place | null {
  return file === null || line === null ? null : { file, line, column: column ?? 1, length };
}

/** The place of the character at `offset` in a file's text. */
export function placeInText(file: string, text: string, offset: number): Place {
  const lines = text.slice(0, Math.max(0, offset)).split("\n");
  return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

export function describePlace(place: Place): string {
  return `${place.file}:${place.line}:${place.column}`;
}

export function distinct(problems: readonly Problem[]): Problem[] {
  const key = (problem: Problem): string => `${problem.file}:${problem.line}:${problem.column}:${problem.message}`;
  return [...new Map(problems.map((problem) => [key(problem), problem])).values()];
}
