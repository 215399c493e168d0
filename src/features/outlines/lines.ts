import type { Result } from "../../base/problem.ts";
import { capitalised } from "../../base/words.ts";
import type { Path } from "../../content/catalog.ts";
import { articleFor } from "../../content/tables/wording.ts";
import { valueAt } from "../../content/yaml/plain-data.ts";
import { wordAnswers } from "../../games/details.ts";
import { TONES } from "../passengers/deck.ts";
import type { Action, Block, Line, RollChoice } from "./outline.ts";
import { retyped, type Wording } from "./retyped.ts";

/** What a new scene or clue says until it is written, since it cannot be saved empty. */
export const UNWRITTEN = "To be written.";

export const DEALING_CHOICES: readonly RollChoice[] = [
  { key: "tone", label: "Tone", usual: "Mixed", answers: wordAnswers(TONES.filter((tone) => tone !== "mixed")) },
  {
    key: "unlike",
    label: "Unlike the people in",
    usual: "Once you have saved one, the next can avoid its names and secrets.",
    files: ["trips", "towns", "gangs", "passengers"],
    isFolded: true,
  },
];

type LineOptions<T> = Partial<Pick<Line<T>, "note" | "answers" | "isSecret" | "roll">> & {
  /** Null for words that never have braces, such as a name. */
  readonly wording?: Wording | null;
};

export type LineMaker<T> = ReturnType<typeof createLineMaker<T>>;

/** `write` gives the thing with the value at a path changed, or with null taken out. */
export function createLineMaker<T>(form: unknown, write: (path: Path, value: unknown) => Result<T>, usual?: Wording) {
  function line(label: string, path: Path, { wording: own = usual, ...more }: LineOptions<T> = {}): Line<T> {
    const [value, wording] = [valueAt(form, path) ?? "", more.answers ? null : own];
    const old = typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
    const set = (typed: string): Result<T> => write(path, (wording ? retyped(old, typed, wording) : typed) || null);
    return { key: path.join("."), label, text: wording?.fill(old) ?? old, ...more, set };
  }

  const listAt = (path: Path): unknown[] => (valueAt(form, path) as unknown[] | undefined) ?? [];
  const action = (label: string, path: Path, value: unknown): Action<T> => ({
    key: `${value === null ? "remove" : "add"} ${path.join(".")}`,
    label,
    does: "change",
    run: () => write(path, value),
  });

  return {
    line,
    action,
    /** Words that are saved just as they are typed. */
    plain: (label: string, path: Path, options?: LineOptions<T>): Line<T> =>
      line(label, path, { ...options, wording: null }),
    /** A line for each of a list of texts, and an empty one in which to add another. One that is emptied is taken out. */
    texts: (label: string, path: Path, options?: LineOptions<T>): Line<T>[] => [
      ...listAt(path).map((_, at) => line(`${label} ${at + 1}`, [...path, at], options)),
      line(`New ${label.toLowerCase()}`, [...path, listAt(path).length], options),
    ],
    /** A block for each of a list of maps, and a way to add `fresh`. */
    blocks(noun: string, path: Path, fresh: unknown, linesAt: (item: Path, at: number) => Line<T>[]): Block<T>[] {
      const items = listAt(path).map((_, at) => ({
        title: `${capitalised(noun)} ${at + 1}`,
        lines: linesAt([...path, at], at),
        actions: [action(`Remove ${noun} ${at + 1}`, [...path, at], null)],
      }));
      const add = action(`Add ${articleFor(noun)} ${noun}`, [...path, items.length], fresh);
      return [...items, { title: null, lines: [], actions: [add] }];
    },
  };
}
