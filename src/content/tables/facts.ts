import { remembering } from "../../base/memoize.ts";
import { slug } from "../slug.ts";
import { inRange, parseRange, parseYears, type Range } from "../values/range.ts";

/** What a step gave. */
export interface Value {
  /** Empty when the step was skipped. */
  readonly text: string;
  /** The id of the record that was picked, if one was. */
  readonly id: string | null;
  readonly tags: readonly string[];
  /** A row's further values, a record's fields, or an earlier item's steps. */
  readonly parts: Readonly<Record<string, readonly string[]>>;
}

/** Conditions as they are written: for each name, the words or ranges of which one must match. */
export type Conditions = Readonly<Record<string, readonly string[]>>;

export interface Condition {
  readonly name: string;
  readonly words: readonly string[];
  readonly ranges: readonly Range[];
  /** Other values, written `{destination}`, that it may equal. */
  readonly sameAs: readonly string[];
}

/** A value as conditions see it. */
export interface Answer {
  readonly words: readonly string[];
  readonly number: number;
}

/** Conditions parsed once, to be tested many times. */
export interface ParsedConditions {
  readonly when: readonly Condition[];
  readonly unless: readonly Condition[];
}

export function plainValue(text: string | number): Value {
  return { text: String(text), id: null, tags: [], parts: {} };
}

/** A row's tone counts as one of its tags. */
export function tagsIn({ tags = [], tone }: Value["parts"]): readonly string[] {
  return tone ? tags.concat(tone) : tags;
}

/** The value of a text that a row gave. */
export function rowValue(text: string, parts: Value["parts"]): Value {
  return { text, id: null, tags: tagsIn(parts), parts };
}

export function partOf({ parts }: Value, name: string): Value {
  const texts = (Object.hasOwn(parts, name) && parts[name]) || [];
  return { text: texts.join(", "), id: null, tags: texts, parts: {} };
}

const NAMED_VALUE = /^\{([^{}]+)\}$/;

/** Takes a name and its words as one JSON list, since hundreds of rows have the same few, such as `sex: woman`. */
const parseCondition = remembering((json): Condition => {
  const [name, typed] = JSON.parse(json) as [string, string[]];
  const named = typed.filter((word) => NAMED_VALUE.test(word));
  return {
    name,
    words: typed.filter((word) => !named.includes(word)).map(slug),
    ranges: typed.map(name === "year" ? parseYears : parseRange).filter((range) => range !== null),
    sameAs: named.map((word) => word.slice(1, -1).toLowerCase()),
  };
});

function conditionList(conditions: Conditions | null): Condition[] {
  return conditions === null ? [] : Object.entries(conditions).map((pair) => parseCondition(JSON.stringify(pair)));
}

export function parseConditions({ when, unless }: Record<"when" | "unless", Conditions | null>): ParsedConditions {
  return { when: conditionList(when), unless: conditionList(unless) };
}

export function namesTested({ when, unless }: ParsedConditions): string[] {
  return [...when, ...unless].flatMap(({ name, sameAs }) => [name, ...sameAs]);
}

function answerOf({ text, id, tags }: Value): Answer {
  const names = text === "" ? ["none"] : ["any", text, id ?? text, ...tags];
  return { words: names.map(slug), number: text === "" ? Number.NaN : Number(text) };
}

/** What is known so far about the item being made: the year, and each step's value. */
export class Facts {
  readonly values = new Map<string, Value>();
  /** Rows and records with one of these tags do not come up. */
  readonly ruledOut = new Set<string>();
  private readonly answers = new Map<string, Answer>();

  constructor(year: number | null) {
    if (year !== null) this.values.set("year", plainValue(year));
  }

  /** The value of `step` or `step.part`, or null if there is no such step. */
  get(name: string): Value | null {
    if (!name.includes(".")) return this.values.get(name) ?? null;
    const [step = "", part = ""] = name.split(".");
    const value = this.values.get(step);
    return value === undefined ? null : partOf(value, part);
  }

  /** A condition on something unknown rules nothing out, so that one table serves many generators. */
  allow({ when, unless }: ParsedConditions): boolean {
    for (const test of when) if (this.passes(test) === false) return false;
    for (const test of unless) if (this.passes(test)) return false;
    return true;
  }

  /** Whether the row's conditions hold, and none of its tags is ruled out. */
  allowRow({ conditions, tags }: { conditions: ParsedConditions; tags: readonly string[] }): boolean {
    return this.allowTags(tags) && this.allow(conditions);
  }

  allowTags(tags: readonly string[]): boolean {
    for (const tag of tags) if (this.ruledOut.has(tag)) return false;
    return true;
  }

  answerTo(name: string): Answer | null {
    const known = this.answers.get(name);
    if (known !== undefined) return known;
    const value = this.get(name);
    if (value === null) return null;
    const answer = answerOf(value);
    this.answers.set(name, answer);
    return answer;
  }

  /** Null if what the condition tests is unknown. */
  passes({ name, words, ranges, sameAs }: Condition): boolean | null {
    const answer = this.answerTo(name);
    if (answer === null) return null;
    if (sameAs.some((other) => this.get(other)?.text === this.get(name)?.text)) return true;
    const { words: known, number } = answer;
    if (ranges.length > 0 && !Number.isNaN(number)) return ranges.some((range) => inRange(range, number));
    return words.some((word) => known.includes(word));
  }
}
