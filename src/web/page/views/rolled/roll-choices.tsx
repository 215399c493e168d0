// What can be chosen for a new trip, gang or town.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { RollChoice } from "../../../../features/outlines/outline.ts";
import type { ChoiceAnswer } from "../../../../games/choices.ts";
import type { RolledKind } from "../../../rolled.ts";
import { SelectField, TextField } from "../../components/fields.tsx";
import { Fold } from "../../components/layout.tsx";
import { asOptions } from "../../components/words.ts";
import { Unlike, unlikeOf } from "../../editing/unlike.tsx";
import type { Chosen } from "../../printing/order.ts";
import { patch } from "../../state/kept.ts";
import { savedFiles } from "../../state/project.ts";

const UNLIKE = "unlike";
const SEED: RollChoice = { key: "seed", label: "Seed", usual: "A new one each time", isFolded: true };

function answersOf({ answers, files }: RollChoice): readonly ChoiceAnswer[] | undefined {
  return files ? asOptions(savedFiles(...files)) : answers;
}

function isAnswered(choice: RollChoice, chosen: Chosen): boolean {
  const value = chosen[choice.key]?.trim() ?? "";
  return answersOf(choice)?.some(({ id }) => id === value) ?? value !== "";
}

function openOf(choices: readonly RollChoice[], chosen: Chosen): RollChoice[] {
  const ruledOut = choices.flatMap((choice) => (isAnswered(choice, chosen) && choice.rulesOut) || []);
  return choices.filter(({ key }) => !ruledOut.includes(key));
}

/** The choices that hold. One that this game or year has not stays kept for when they come back. */
export function inForce(kind: RolledKind, choices: readonly RollChoice[], chosen: Chosen) {
  const open = openOf(choices, chosen);
  const made = open.filter((choice) => isAnswered(choice, chosen));
  return {
    choices: Object.fromEntries(made.map(({ key }) => [key, chosen[key]?.trim() ?? ""])),
    unlike: open.some(({ key }) => key === UNLIKE) ? unlikeOf(kind) : [],
  };
}

interface ChoicesProps {
  readonly kind: RolledKind;
  readonly choices: readonly RollChoice[];
  readonly chosen: Signal<Chosen>;
  faultOf(key: string): string | undefined;
}

function Choice({ kind, choice, chosen, faultOf }: ChoicesProps & { choice: RollChoice }): JSX.Element {
  const [{ key, label, usual }, answers, typed] = [choice, answersOf(choice), chosen.value[choice.key] ?? ""];
  if (key === UNLIKE) return <Unlike {...{ kind, label }} files={savedFiles(...(choice.files ?? []))} none={usual} />;
  const shared = {
    label,
    fault: faultOf(key),
    onChange: (next: string) => patch(chosen, { [key]: next || undefined }),
  };
  if (!answers)
    return <TextField {...shared} class={key === "count" ? "narrow" : ""} value={typed} placeholder={usual} />;
  const options = [{ id: "", name: usual }, ...answers];
  return <SelectField {...shared} options={options} value={isAnswered(choice, chosen.value) ? typed : ""} />;
}

/** The usual choices, and the rest in a fold that names those which are made. */
export function RollChoices(props: ChoicesProps): JSX.Element {
  const { kind, choices, chosen, faultOf } = props;
  const open = openOf([...choices, SEED], chosen.value);
  const [usual, folded] = [open.filter(({ isFolded }) => !isFolded), open.filter(({ isFolded }) => isFolded)];
  const made = folded.filter((one) => (one.key === UNLIKE ? unlikeOf(kind).length > 0 : isAnswered(one, chosen.value)));
  const summary = `More choices${made.length > 0 ? `: ${made.map(({ key, label }) => (key === UNLIKE ? key : label.toLowerCase())).join(", ")}` : ""}`;
  const fields = (some: readonly RollChoice[]): JSX.Element => (
    <div class="controls top-aligned">
      {some.map((choice) => (
        <Choice key={choice.key} {...props} choice={choice} />
      ))}
    </div>
  );
  return (
    <div class="rolling">
      {fields(usual)}
      <Fold name={`${kind}/more`} summary={summary} mustOpen={folded.some(({ key }) => faultOf(key))}>
        {fields(folded)}
      </Fold>
    </div>
  );
}
