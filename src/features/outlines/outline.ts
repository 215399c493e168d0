// A trip, gang or town as a form shows it: parts, their lines, and what can be done to each.
import type { Result } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import type { PersonForm } from "../../games/characters/editable.ts";
import type { ChoiceAnswer } from "../../games/choices.ts";
import type { GameId } from "../../games/registry.ts";
import type { Opened, Savable, SavedHead } from "../../print/saved.ts";

export interface Line<T> {
  /** Unique in its part. */
  readonly key: string;
  readonly label: string;
  /** With names filled in, as it is printed. */
  readonly text: string;
  readonly note?: string;
  /** If given, it is picked from these and not typed. */
  readonly answers?: readonly ChoiceAnswer[];
  readonly isSecret?: boolean;
  set(typed: string): Result<T>;
  roll?(seed: string): Result<T>;
}

export interface Doing {
  readonly seed: string;
  /** The id of one of the action's answers, or "". */
  readonly answer: string;
  readonly locked: readonly string[];
  /** Saved files whose names, plots and routes are not to come up again. */
  readonly unlike?: readonly string[];
}

export interface Action<T> {
  /** Unique in its part. */
  readonly key: string;
  readonly label: string;
  /** `reroll` and `remove` are of the whole part. */
  readonly does: "reroll" | "remove" | "change";
  /** Something to choose before it is done. */
  readonly asks?: { readonly label: string; readonly answers: readonly ChoiceAnswer[] };
  run(doing: Doing): Result<T>;
}

/** Lines that belong together, such as those of one scene. */
export interface Block<T> {
  readonly title: string | null;
  /** It is seldom needed, and shown only when asked for. */
  readonly isFolded?: boolean;
  readonly lines: readonly Line<T>[];
  readonly actions?: readonly Action<T>[];
}

export interface PartPerson<T> {
  readonly form: PersonForm;
  set(field: string, typed: string): Result<T>;
  roll(field: string, seed: string): Result<T>;
}

export interface Part<T> {
  /** It has no slash. One that counts a place in a list ends in a hyphen and that number. */
  readonly id: string;
  readonly group: string;
  readonly name: string;
  readonly detail: string;
  readonly about?: string;
  /** The part whose lock keeps this one: itself unless set, and null if no reroll changes it. */
  readonly lockedWith?: string | null;
  /** The parts that would change with it. While one of them is locked, it is not rolled again. */
  readonly heldBy?: readonly string[];
  readonly actions?: readonly Action<T>[];
  readonly blocks: readonly Block<T>[];
  readonly person?: PartPerson<T>;
}

export interface Outline<T> {
  readonly title: string;
  readonly parts: readonly Part<T>[];
  /** Ways to add a part. */
  readonly actions: readonly Action<T>[];
}

/** Something that can be chosen for a new one. Left empty, it is rolled. */
export interface RollChoice {
  readonly key: string;
  readonly label: string;
  /** What is done when it is left empty. */
  readonly usual: string;
  readonly answers?: readonly ChoiceAnswer[];
  /** It is seldom needed, and shown only when asked for. */
  readonly isFolded?: boolean;
  /** It names a saved file of one of these kinds. `unlike` may name several. */
  readonly files?: readonly string[];
  /** The choices that mean nothing once this one is made. */
  readonly rulesOut?: readonly string[];
}

export interface RollRequest {
  readonly game: GameId;
  readonly year: number;
  readonly seed: string;
  readonly choices: Readonly<Record<string, string>>;
  readonly unlike?: readonly string[];
}

/** All that a form needs of one kind of thing. */
export interface Outliner<T extends SavedHead> {
  readonly saved: Savable<T>;
  choices(project: Project, game: GameId, year: number): RollChoice[];
  /** For choices that its document does not know. Null leaves the rolling to the document. */
  roll?(project: Project, request: RollRequest): Result<T> | null;
  /** The part that each choice settles. It starts locked, so that a reroll keeps to the choice. */
  readonly settledBy?: Readonly<Record<string, readonly string[]>>;
  outline(project: Project, opened: Opened<T>): Result<Outline<T>>;
  /** Rolls the parts with these ids again, and spares those that are locked. */
  reroll(project: Project, value: T, ids: readonly string[], doing: Doing): Result<T>;
}

/** The same without its functions, as it is sent to the page. */
export type Shown<T> = T extends readonly (infer Item)[]
  ? readonly Shown<Item>[]
  : T extends object
    ? { readonly [Key in keyof T as NonNullable<T[Key]> extends CallableFunction ? never : Key]: Shown<T[Key]> }
    : T;

export function reroll<T>(label: string, run: Action<T>["run"], asks?: Action<T>["asks"]): Action<T> {
  return { key: label, label, does: "reroll", asks, run };
}

export function removal<T>(label: string, run: Action<T>["run"]): Action<T> {
  return { key: "remove", label, does: "remove", run };
}

export function isLockable({ lockedWith }: { readonly lockedWith?: string | null }): boolean {
  return lockedWith === undefined;
}

/** The ids of the parts that a reroll would change. */
export function unlockedOf(parts: readonly Shown<Part<unknown>>[], locked: readonly string[]): string[] {
  return parts
    .filter((part) => isLockable(part) && ![part.id, ...(part.heldBy ?? [])].some((id) => locked.includes(id)))
    .map(({ id }) => id);
}
