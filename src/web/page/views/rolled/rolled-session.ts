import { freshSeed } from "../../../../base/dice/random.ts";
import { refuse } from "../../../../base/problem.ts";
import { type Action, isLockable, type Shown } from "../../../../features/outlines/outline.ts";
import type { OutlineForm, OutlineStep } from "../../../../features/outlines/steps.ts";
import type { RolledKind } from "../../../rolled.ts";
import { call } from "../../backend/backend.ts";
import { createSession } from "../../editing/session.ts";
import { unlikeOf } from "../../editing/unlike.tsx";
import { kept } from "../../state/kept.ts";

export type RollStep = Extract<OutlineStep, { do: "roll" }>;
export type RolledSession = ReturnType<typeof createRolledSession>;
export type ShownAction = Shown<Action<unknown>>;

/** Parts are locked by their ids. The engine says what an edit locks. */
export function createRolledSession(kind: RolledKind) {
  const session = createSession<OutlineForm, OutlineStep, RollStep, string>({
    kind,
    verb: "roll",
    change: (step, locked) => call("change-rolled", { kind, step, locked }),
    open: (file) => call("open-rolled", { kind, file }),
    viewStep: (text) => ({ do: "view", text }),
    editStep: (text, id, typed) => ({ do: "edit", text, id, typed }),
    locksOf: ({ parts }) => parts.filter(isLockable).map(({ id }) => id),
  });

  const dice = () => ({ seed: freshSeed(), unlike: unlikeOf(kind) });

  /** Refused words are known by the place of their line, which an action may give to another. */
  async function act(part: string, { key, label, does }: ShownAction, answer: string): Promise<void> {
    await session.settled();
    if (session.typing.ids().length > 0) {
      const hint = "mend them or discard them, then try again";
      session.problems.value = refuse(null, "nothing was done, because some words were not taken", hint).problems;
      return;
    }
    const step = (text: string): OutlineStep => ({ do: "act", text, id: `${part}/${key}`, answer, ...dice() });
    await session.take(`“${label}”`, step, does === "reroll" ? {} : { isEdited: true });
  }

  return {
    ...session,
    ...{ kind, act },
    /** The id of the part in view. */
    chosen: () => kept(`${kind}/chosen`, ""),
    reroll: (): unknown => session.take("the reroll", (text) => ({ do: "reroll", text, ...dice() })),
    rerollField: (id: string): unknown =>
      session.take("the reroll", (text) => ({ do: "reroll-field", text, id, seed: freshSeed() })),
  };
}
