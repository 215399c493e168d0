// The choices that only some games have, such as a class or a level. Flags, form controls and checks all come from them.

import { error, fail, type Place, type Result, refuse, settle, succeed } from "../base/problem.ts";
import { didYouMean, listed } from "../base/suggest.ts";
import type { Catalog } from "../content/catalog.ts";
import { slug } from "../content/slug.ts";
import { inRange, type Range } from "../content/values/range.ts";

/** Choices by name, as they were typed. */
export type Choices = Readonly<Record<string, string>>;

/** Where a choice, or another key of a request, was written. It is null for a flag or an option in code. */
export type LocateChoice = (name: string) => Place | null;

export interface ChoiceAnswer {
  readonly id: string;
  readonly name: string;
}

export type GameChoice<T = unknown> = {
  readonly label: string;
  readonly help: string;
  /** The answer that holds when none is given. Without one, the dice or the profession decide. */
  default?(catalog: Catalog): string;
  read(typed: string, at: Place | null, catalog: Catalog, all: Choices): Result<T>;
} & (
  | { readonly type: "word"; answers(catalog: Catalog): readonly ChoiceAnswer[] }
  | { readonly type: "number"; range(catalog: Catalog): Range }
);

/** A game's choices by name. `Chosen` has the type of each one's value. */
export type ChoiceSet<Chosen> = { readonly [Name in keyof Chosen]-?: GameChoice<Exclude<Chosen[Name], undefined>> };

export type ChosenValues = Readonly<Record<string, unknown>>;

/** A choice as plain data, for a form. */
export interface ChoiceSummary extends Pick<GameChoice, "label" | "help" | "type"> {
  /** Empty for a number. */
  readonly answers: readonly ChoiceAnswer[];
  readonly range: Range | null;
  /** The default. */
  readonly usual?: string;
}

export function summariseChoices(choices: ChoiceSet<ChosenValues>, catalog: Catalog): Record<string, ChoiceSummary> {
  const summary = (choice: GameChoice): ChoiceSummary => ({
    label: choice.label,
    help: choice.help,
    type: choice.type,
    answers: choice.type === "word" ? choice.answers(catalog) : [],
    range: choice.type === "number" ? choice.range(catalog) : null,
    usual: choice.default?.(catalog),
  });
  return Object.fromEntries(Object.entries(choices).map(([name, choice]) => [name, summary(choice)]));
}

/** The value of each choice that was given. A choice that the game does not have is an error. */
export function readChoices(
  game: { readonly name: string; readonly choices: ChoiceSet<ChosenValues> },
  { choices, at }: { readonly choices: Choices; readonly at?: LocateChoice },
  catalog: Catalog,
): Result<ChosenValues> {
  const known = Object.keys(game.choices);
  const hint = known.length === 0 ? "leave it out" : `leave it out; this game's choices are ${listed(known, "and")}`;
  const unknown = Object.keys(choices).filter((name) => !known.includes(name));
  if (unknown.length > 0) {
    return fail(unknown.map((name) => error(at?.(name) ?? null, `${game.name} has no choice of "${name}"`, hint)));
  }
  const values: Record<string, unknown> = {};
  const problems = Object.entries(game.choices).flatMap(([name, choice]) => {
    const typed = choices[name];
    if (typed === undefined) return [];
    const read = choice.read(typed, at?.(name) ?? null, catalog, choices);
    if (read.ok) values[name] = read.value;
    return read.problems;
  });
  return settle(values, problems);
}

export function answersOf(words: readonly string[]): ChoiceAnswer[] {
  return words.map((id) => ({ id, name: id }));
}

/** Every record of a kind as an answer, in the order of their names. With a year, only those that it has. */
export function recordAnswers(catalog: Catalog, kind: string, year?: number): ChoiceAnswer[] {
  return catalog
    .all(kind)
    .filter(({ fields }) => year === undefined || inRange((fields as { years?: Range | null }).years ?? null, year))
    .map((entry) => ({ id: catalog.idOf(entry), name: entry.name }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** The one of `options` that was typed, in any case and spacing. */
export function optionOf<K extends string>(
  typed: string,
  options: readonly K[],
  what: string,
  at: Place | null,
): Result<K> {
  const option = options.find((known) => slug(known) === slug(typed));
  return option === undefined ? refuse(at, `"${typed}" is not ${what}`, didYouMean(typed, options)) : succeed(option);
}
