import { andThen, error, type Place, type Result, refuse, settle, succeed } from "../../base/problem.ts";
import { didYouMean, withFullStop } from "../../base/suggest.ts";
import { formattedMarkup } from "../markup/formatted.ts";
import { FormattedText, TracedText } from "./traced.ts";

export interface Helper {
  /** How it is called: "add a b". */
  readonly usage: string;
  readonly about: string;
  readonly minValues: number;
  readonly maxValues: number;
  /** Whether it takes `name=value` settings. */
  readonly takesNames: boolean;
  /** Whether it only selects among its values. It is then given traced texts as they are, so that each keeps its field. */
  readonly selects?: boolean;
  run(values: readonly unknown[], named: Readonly<Record<string, unknown>>, at: Place): Result<unknown>;
}

export type Helpers = Readonly<Record<string, Helper>>;

const MAX_TIMES = 20_000;

/** Unlike in plain Handlebars, 0 counts as something: a pace of 0 is still printed. */
export function isSomething(value: unknown): boolean {
  return Array.isArray(value)
    ? value.length > 0
    : value !== null && value !== undefined && value !== false && value !== "";
}

export function asText(value: unknown): string {
  return value === null || value === undefined ? "" : String(value);
}

/** The number of values is read from the usage: `[x]` may be left out, `…` may repeat, and `x=…` allows named values. */
export function helper(usage: string, about: string, run: Helper["run"]): Helper {
  const [, ...words] = usage.split(" ").filter((word) => !word.includes("="));
  const minValues = words.filter((word) => !word.startsWith("[") && word !== "…").length;
  const maxValues = words.includes("…") ? Infinity : words.length;
  return { usage, about, minValues, maxValues, takesNames: usage.includes("="), run };
}

function plain(usage: string, about: string, run: (...values: unknown[]) => unknown): Helper {
  return helper(usage, about, (values) => succeed(run(...values)));
}

function selecting(given: Helper): Helper {
  return { ...given, selects: true };
}

function numeric(usage: string, about: string, run: (...numbers: number[]) => unknown): Helper {
  return helper(usage, about, (values, _, at) => {
    const numbers = values.map((value) =>
      isSomething(value) && (typeof value !== "object" || value instanceof TracedText) ? Number(value) : Number.NaN,
    );
    const wrong = numbers.findIndex((number) => !Number.isFinite(number));
    const hint = "test for an empty value with {{#if}} first";
    if (wrong >= 0) return refuse(at, `"${usage}" needs numbers, and was given "${asText(values[wrong])}"`, hint);
    const result = run(...numbers);
    return typeof result === "number" && !Number.isFinite(result)
      ? refuse(at, `"${usage}" has no answer for ${numbers.join(" and ")}`, "test for it with {{#if}} first")
      : succeed(result);
  });
}

function optionalNumber(usage: string, about: string, run: (number: number) => string): Helper {
  const given = numeric(usage, about, run);
  return {
    ...given,
    run: (values, named, at) => (isSomething(values[0]) ? given.run(values, named, at) : succeed(null)),
  };
}

function onList(usage: string, about: string, run: (list: unknown[], ...others: unknown[]) => unknown): Helper {
  return helper(usage, about, ([list, ...others], _, at) =>
    Array.isArray(list) || !isSomething(list)
      ? succeed(run(Array.isArray(list) ? list : [], ...others))
      : refuse(at, `"${usage}" needs a list first`, "name a field that holds a list"),
  );
}

/** A helper on a list that would give nonsense unless all that `numbersOf` picks out are numbers. */
function withNumbers(given: Helper, numbersOf: (values: readonly unknown[]) => readonly unknown[]): Helper {
  const check = numeric(given.usage, given.about, () => null);
  return {
    ...given,
    run: (values, named, at) =>
      andThen(check.run(numbersOf(values).filter(isSomething), named, at), () => given.run(values, named, at)),
  };
}

/** A helper that cuts a list up at the numbers that follow it. */
const cutting: typeof onList = (...given) => selecting(withNumbers(onList(...given), (values) => values.slice(1)));

function fieldOf(map: unknown, key: unknown): unknown {
  return typeof map === "object" && map !== null && Object.hasOwn(map, asText(key))
    ? (map as Record<string, unknown>)[asText(key)]
    : null;
}

function chunked(list: readonly unknown[], size: number): unknown[][] {
  const step = Math.max(1, Math.floor(size) || 1);
  return Array.from({ length: Math.ceil(list.length / step) }, (_, index) =>
    list.slice(index * step, (index + 1) * step),
  );
}

const same = (value: unknown): unknown => value;
const lengthOf = (value: unknown): number => (Array.isArray(value) ? value : asText(value)).length;

const HELPERS: readonly Helper[] = [
  plain("eq a b", "Whether the two print as the same text.", (a, b) => asText(a) === asText(b)),
  plain("ne a b", "Whether they differ.", (a, b) => asText(a) !== asText(b)),
  numeric("lt a b", "Less than.", (a, b) => a < b),
  numeric("lte a b", "At most.", (a, b) => a <= b),
  numeric("gt a b", "More than.", (a, b) => a > b),
  numeric("gte a b", "At least.", (a, b) => a >= b),
  plain("and a …", "Whether none of them is empty or false.", (...values) => values.every(isSomething)),
  selecting(plain("or a …", "The first that is not empty or false.", (...values) => values.find(isSomething) ?? null)),
  plain("not a", "Whether it is empty or false.", (value) => !isSomething(value)),
  helper(
    "yes value",
    "Whether a choice such as @with.odds is yes. `#if` alone would take the word no as true.",
    ([value], _, at) =>
      /^(yes|true|no|false|)$/i.test(asText(value))
        ? succeed(/^(yes|true)$/i.test(asText(value)))
        : refuse(at, `"${asText(value)}" is not yes or no`, "write yes or no"),
  ),
  selecting(plain("choose test yes [no]", "One of two values.", (test, yes, no) => (isSomething(test) ? yes : no))),
  selecting(plain("maybe name", "The value of a name that may not exist, such as a partial's optional setting.", same)),
  numeric("add a …", "The sum.", (...numbers) => numbers.reduce((a, b) => a + b)),
  numeric("subtract a b", "The difference.", (a, b) => a - b),
  numeric("multiply a b", "The product.", (a, b) => a * b),
  numeric("divide a b", "The quotient.", (a, b) => a / b),
  numeric("mod a b", "The remainder.", (a, b) => a % b),
  numeric("floor a", "Rounded down.", Math.floor),
  numeric("round a", "The nearest whole number.", Math.round),
  optionalNumber("signed a", "The number with its sign, such as +2, +0 or −1.", (a) => (a < 0 ? `−${-a}` : `+${a}`)),
  optionalNumber("number a", "The number as it is printed, such as 128,000 or −2.", (a) =>
    String(a)
      .replace("-", "−")
      .replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ","),
  ),
  numeric("times n", "The numbers 1 to n, for `#each`.", (n) =>
    n > MAX_TIMES ? Number.NaN : Array.from({ length: n }, (_, index) => index + 1),
  ),
  selecting(
    plain("plural n one [many]", "The word that fits the number.", (n, one, many) =>
      Number(n) === 1 ? one : (many ?? `${asText(one)}s`),
    ),
  ),
  plain("capital text", "With its first letter a capital.", (text) =>
    asText(text).replace(/\p{L}/u, (letter) => letter.toUpperCase()),
  ),
  plain(
    "formatted text",
    "Inside a `<text>`: with its `**bold**`, `*italics*` and `:icon-names:` set as such.",
    (text) =>
      text instanceof FormattedText || !isSomething(text) ? text : new FormattedText(formattedMarkup(asText(text))),
  ),
  plain("full-stop text", "With a full stop after it, unless it ends in one already, as “Pike & Co.” does.", (text) =>
    withFullStop(asText(text)),
  ),
  selecting(
    plain(
      "after words text",
      "The text without those words at its start, for where the page has just printed them.",
      (words, text) => {
        const [start, whole] = [asText(words).toLowerCase(), asText(text)];
        const rest = /^[\s:,]+(\S.*)$/s.exec(whole.slice(start.length))?.[1];
        return rest && whole.toLowerCase().startsWith(start) ? rest : text;
      },
    ),
  ),
  plain("words id", "With spaces for its hyphens.", (id) => asText(id).replaceAll("-", " ")),
  plain("concat a …", "The texts run together.", (...values) => values.map(asText).join("")),
  selecting(plain("list a …", "A list of these values.", (...values) => values)),
  selecting(
    plain(
      "as-list value",
      "A list as it is, or a text as a list of its lines or of its parts between semicolons.",
      (value) =>
        Array.isArray(value) ? value : (asText(value).match(/[^;\s][^;\n]*/g) ?? []).map((item) => item.trim()),
    ),
  ),
  onList("join list [separator]", "The items as one text, with commas unless told otherwise.", (list, separator) =>
    list.map(asText).join(asText(separator ?? ", ")),
  ),
  plain("length list", "How many items, or for a text how many characters.", lengthOf),
  selecting(
    onList("pluck list key", "That field of each item.", (list, key) => list.map((item) => fieldOf(item, key))),
  ),
  withNumbers(
    onList("sum list", "The total of its numbers.", (list) =>
      list.reduce<number>((total, item) => total + Number(item), 0),
    ),
    ([list]) => (Array.isArray(list) ? list : []),
  ),
  cutting("slice list from [to]", "The items from one position up to another, counting from 0.", (list, from, to) =>
    list.slice(Number(from), Number(to ?? list.length)),
  ),
  cutting("chunk list size", "The items in lists of that size.", (list, size) => chunked(list, Number(size))),
  onList("includes list item", "Whether the list has it.", (list, item) => list.map(asText).includes(asText(item))),
  selecting(plain("lookup map key", "The value under a key or at a position, or nothing.", fieldOf)),
  helper("refuse message hint", "Stops with an error.", ([message, hint], _, at) =>
    refuse(at, asText(message), asText(hint)),
  ),
  helper(
    "expects this needs=… takes=…",
    "In a partial: an error if a name that it needs is missing, or one that it does not take is given.",
    ([given], { needs, takes }, at) => {
      const [needed = [], taken = []] = [needs, takes].map((names): string[] => asText(names).match(/[^\s,]+/g) ?? []);
      const unknown = Object.keys(given ?? {}).filter((key) => !needed.includes(key) && !taken.includes(key));
      const absent = unknown.length > 0 ? [] : needed.filter((key) => !isSomething(fieldOf(given, key)));
      return settle(null, [
        ...unknown.map((key) => error(at, `"${key}" is not a setting here`, didYouMean(key, [...needed, ...taken]))),
        ...absent.map((key) => error(at, `this needs ${key}="…"`, `add ${key}="…" to the line`)),
      ]);
    },
  ),
];

export function byName(helpers: readonly Helper[]): Helpers {
  return Object.fromEntries(helpers.map((each) => [each.usage.split(" ")[0], each]));
}

export const STANDARD_HELPERS: Helpers = byName(HELPERS);
