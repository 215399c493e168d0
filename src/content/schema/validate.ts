import type * as z from "zod";
import { isMap } from "../../base/is-map.ts";
import { distinct, error, fail, type Place, type Problem, type Result, succeed } from "../../base/problem.ts";
import { closest, didYouMean, listed } from "../../base/suggest.ts";
import type { Path } from "../catalog.ts";
import { keyForm, slug } from "../slug.ts";
import { articleFor } from "../tables/wording.ts";
import { quoted } from "../yaml/syntax-problems.ts";
import { placeIn, plainOf, type Tree } from "../yaml/tree.ts";

/** A value to validate, with what its messages need. */
export interface ValidationInput {
  readonly value: unknown;
  /** What the whole is called: "weapon", "setting". */
  readonly noun: string;
  /** Keys that were taken off the value before it came here, and may have been meant by an unknown one. */
  readonly otherKeys?: readonly string[];
  locate(path: Path, part: "key" | "value"): Place | null;
  /** The fields that have a field of this name inside them. */
  ownersOf?(key: string): readonly string[];
}

function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const step of path) {
    if (Array.isArray(value)) value = value[Number(step)];
    else if (isMap(value) && step !== 0) {
      const keys = Object.keys(value);
      const key = keys.includes(String(step)) ? step : keys.find((typed) => keyForm(typed) === keyForm(String(step)));
      value = key === undefined ? undefined : value[key];
    } else if (step !== 0) return undefined;
  }
  return value;
}

function withArticle(noun: string): string {
  return `${articleFor(noun)} ${noun}`;
}

function nameAt(path: Path, noun: string): string {
  const key = path.findLast((step) => typeof step === "string");
  if (key === undefined) return `this ${noun}`;
  return typeof path.at(-1) === "number" ? `this item of "${key}"` : `"${key}"`;
}

/** The text that was meant, if YAML read it as a map (`Note: he lies`) or a list (`[trail-omens]`). */
function meantAsText(value: unknown): string | null {
  if (Array.isArray(value)) return value.length === 1 && typeof value[0] === "string" ? `[${value[0]}]` : null;
  const [pair, ...others] = isMap(value) ? Object.entries(value) : [];
  if (pair === undefined || others.length > 0) return null;
  if (pair[1] === null) return `{${pair[0]}}`;
  return typeof pair[1] === "string" ? `${pair[0]}: ${pair[1]}` : null;
}

function wrongShape(expected: string, path: Path, input: ValidationInput): Problem {
  const value = valueAt(input.value, path);
  const name = nameAt(path, input.noun);
  const place = input.locate(path, "value");
  if (value === undefined) {
    const owner = nameAt(path.slice(0, -1), input.noun);
    const field = String(path.at(-1));
    const problem = error(place, `${name} is missing from ${owner}`, `add "${field}:" and its value`);
    return { ...problem, code: "missing-field", values: { field } };
  }
  if (value === null) return error(place, `${name} has no value`, "give it one");
  const found = Array.isArray(value) ? "a list" : isMap(value) ? "a map of keys and values" : "a single value";
  if (expected === "array") return error(place, `${name} must be a list, not ${found}`, 'begin each item with "- "');
  if (expected === "object" || expected === "record") {
    const message = `${name} must be a map of keys and values, not ${found}`;
    return error(place, message, 'write each on a line of its own as "key: value", with a space after the colon');
  }
  const meant = meantAsText(value);
  const hint = meant === null ? "write one value" : `if it is text, put it in quotes: ${quoted(meant)}`;
  return error(place, `${name} must be a single value, not ${found}`, hint);
}

/** Other words for fields that many kinds have. */
export const SYNONYMS: Readonly<Record<string, string>> = {
  gauge: "calibre",
  bore: "calibre",
  cost: "price",
  description: "notes",
  capacity: "shots",
  type: "category",
};

/** What to write in place of a key that is not misspelt, but is in the wrong place or is no key at all. */
function correctedLine(path: Path, known: readonly string[], input: ValidationInput): string | null {
  const [key, value, map] = [String(path.at(-1)), valueAt(input.value, path), valueAt(input.value, path.slice(0, -1))];
  const keys = isMap(map) ? Object.keys(map) : [];
  const before = keys.slice(0, keys.indexOf(key)).findLast((other) => valueAt(map, [other]) !== null);
  // Between braces, YAML ends a value at a comma, and takes the rest for a key with no value.
  if (value === null && key.includes(" ") && before !== undefined && typeof valueAt(map, [before]) === "string") {
    const whole = [valueAt(map, [before]), ...keys.slice(keys.indexOf(before) + 1, keys.indexOf(key) + 1)].join(", ");
    return `a value with a comma in it needs quotes here: ${before}: ${quoted(whole)}`;
  }
  if (typeof value !== "string" || closest(key, known) !== null) return null;
  const meant = Object.hasOwn(SYNONYMS, slug(key)) ? SYNONYMS[slug(key)] : undefined;
  if (meant !== undefined && known.includes(meant))
    return `write "${meant}: ${value}${meant === "calibre" ? ` ${slug(key)}` : ""}"`;
  const owners = path.length === 1 ? (input.ownersOf?.(key) ?? []) : [];
  return owners.length > 0
    ? `it belongs inside another field: write ${listed(owners.map((owner) => `"${owner}: { ${key}: ${value} }"`))}`
    : null;
}

function unknownKey(path: Path, known: readonly string[], input: ValidationInput): Problem {
  const key = String(path.at(-1));
  const owner = path.slice(0, -1).findLast((step) => typeof step === "string");
  const what = /(option|setting)$/.test(input.noun) ? input.noun : `${input.noun} field`;
  const message = `"${key}" is not ${owner === undefined ? withArticle(what) : `a field of "${owner}"`}`;
  const tight = /^([^:]+):(\S.*)$/.exec(key);
  const place = input.locate(path, "key");
  if (tight) return error(place, message, `put a space after the colon: ${tight[1]}: ${tight[2]}`);
  const isRemark = /\.(csv|tsv|xlsx)(#|$)/i.test(place?.file ?? "") && closest(key, known) === null;
  const outer = isRemark && path.length === 1 ? known.find((field) => slug(key).startsWith(`${field}-`)) : undefined;
  if (outer !== undefined) {
    const inner = `${outer}.${slug(key).slice(outer.length + 1)}`;
    return error(place, message, `head it "${inner}" if it is a field of "${outer}", or "# ${key}" if it is your own`);
  }
  const corrected = isRemark ? null : correctedLine(path, known, input);
  if (corrected !== null) return error(place, message, corrected);
  const remark = isRemark ? `head a column of your own "# ${key}", or ` : "";
  return error(place, message, `${remark}${didYouMean(key, known)}`);
}

/** The code of a problem with a field's value. Unlike the others, its message does not name the field. */
const BAD_VALUE = "bad-value";
const MAX_QUOTED_LENGTH = 80;

/** `message` with what the user typed cut short, if that is long. */
function withShortQuote(message: string, typed: unknown): string {
  const text = typeof typed === "string" ? typed.trim() : "";
  return text.length > MAX_QUOTED_LENGTH
    ? message.replace(text, () => `${text.slice(0, MAX_QUOTED_LENGTH)}…`)
    : message;
}

function problemsOf(issues: readonly z.core.$ZodIssue[], input: ValidationInput): Problem[] {
  const problems: Problem[] = [];
  const missing = new Map<string, Problem>();
  const misspelt: string[] = [];
  for (const issue of issues) {
    const path = issue.path as Path;
    const params = issue.code === "custom" ? issue.params : undefined;
    if (params?.known) {
      const known: string[] = [...params.known, ...(path.length === 1 ? (input.otherKeys ?? []) : [])];
      problems.push(unknownKey(path, known, input));
      misspelt.push([...path.slice(0, -1), closest(String(path.at(-1)), known)].join());
    } else if (issue.code === "unrecognized_keys") {
      problems.push(...issue.keys.map((key) => unknownKey([...path, key], [], input)));
    } else if (issue.code === "invalid_type") {
      const problem = wrongShape(issue.expected, path, input);
      if (valueAt(input.value, path) === undefined) missing.set(path.join(), problem);
      else problems.push(problem);
    } else {
      const hint = params?.hint ?? `change ${nameAt(path, input.noun)}`;
      const message = [valueAt(input.value, path), path.at(-1)].reduce(withShortQuote, issue.message);
      problems.push({ ...error(input.locate(path, params?.part ?? "value"), message, hint), code: BAD_VALUE });
    }
  }
  // A field is not reported missing as well as misspelt.
  for (const path of misspelt) missing.delete(path);
  return distinct([...problems, ...missing.values()]);
}

export function validate<T>(schema: z.ZodType<T>, input: ValidationInput): Result<T> {
  const parsed = schema.safeParse(input.value);
  if (parsed.success) return succeed(parsed.data);
  const { issues } = parsed.error;
  const known: string[] = issues.flatMap(
    (issue) => (issue.code === "custom" && issue.path.length === 1 && issue.params?.known) || [],
  );
  const ownersOf = (key: string): string[] => [...new Set(known)].filter((owner) => hasField(schema, owner, key));
  return fail(problemsOf(issues, { ...input, ownersOf }));
}

/** Asks the schema itself: a map that lacks a field answers with the list of those that it has. */
function hasField(schema: z.ZodType, owner: string, key: string): boolean {
  const issues = schema.safeParse({ [owner]: { "?": "" } }).error?.issues ?? [];
  return issues.some(
    (issue) => issue.code === "custom" && issue.path[0] === owner && issue.params?.known?.includes(slug(key)),
  );
}

export function validateTree<T>(schema: z.ZodType<T>, tree: Tree, noun: string): Result<T> {
  return validate(schema, { value: plainOf(tree), noun, locate: (path, part) => placeIn(tree, path, part) });
}

/** Validates options given in code or as flags. Their problems have no place, so each names its option. */
export function validateOptions<T>(schema: z.ZodType<T>, options: unknown, noun = "option"): Result<T> {
  const parsed = schema.safeParse(options);
  if (parsed.success) return succeed(parsed.data);
  const input = { value: options, noun, locate: (): null => null };
  return fail(
    parsed.error.issues.flatMap((issue) =>
      problemsOf([issue], input).map((problem) => {
        const key = issue.path.findLast((step) => typeof step === "string");
        const named = key === undefined || problem.code !== BAD_VALUE;
        return named ? problem : { ...problem, option: key, message: `${key}: ${problem.message}` };
      }),
    ),
  );
}
