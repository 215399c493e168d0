// The controls for a document's own choices, and for those of a game's characters.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { capitalised } from "../../../base/words.ts";
import type { Named } from "../../../features/project/overview.ts";
import { Button } from "../components/buttons.tsx";
import { CheckField, SelectField, TextField } from "../components/fields.tsx";
import { PictureField } from "../components/picture-field.tsx";
import { titled } from "../components/words.ts";
import { patch } from "../state/kept.ts";
import { overview } from "../state/project.ts";
import { useCall } from "../state/use-call.ts";
import type { Chosen, DocumentState } from "./order.ts";
import type { PrintJob } from "./print-job.ts";

const LONG_TEXTS = ["text", "notes", "description", "postscript", "subtitle", "freight"];
/** These belong to dealing, and are set in the view that deals. */
const NOT_OFFERED = ["generator", "unlike"];
const HELP: Readonly<Record<string, string>> = {
  crime: "It follows the word “For”.",
  freight: "One article on each line. Left empty, they are rolled.",
  scale: "Feet to an inch on the battle map. Left empty, it suits the game.",
  width: "How wide to print your picture, such as 30in.",
  length: "How many feet of a town’s street to show.",
  horses: "How many horses to add.",
  markup: "1.5 makes everything half as dear again.",
  modifiers: "The modifiers whose odds are printed, with commas between.",
};
const WORDING: Readonly<Record<string, string>> = {
  poker: "Playing-card corners",
  blank: "Blank, to fill in by hand",
  odds: "Show the odds",
};

function choicesOfGame(game: string) {
  return overview().games.find(({ id }) => id === game)?.choices ?? {};
}

function isOfSomeGame(key: string): boolean {
  return overview().games.some(({ choices }) => key in choices);
}

/** The choices without those of other games, which stay kept for when their game comes back. */
export function forGame(chosen: Chosen, game: string): Chosen {
  const own = choicesOfGame(game);
  const applies = ([key, value]: [string, string]): boolean => {
    const answers = own[key]?.answers;
    return answers ? answers.length === 0 || answers.some(({ id }) => id === value) : !isOfSomeGame(key);
  };
  return Object.fromEntries(Object.entries(chosen).filter(applies));
}

interface CharacterProps {
  readonly game: string;
  readonly chosen: Signal<Chosen>;
  readonly omitted?: readonly string[];
  faultOf(field: string): string | undefined;
}

/** Class, level and the like. */
export function CharacterChoices({ game, chosen, omitted, faultOf }: CharacterProps): JSX.Element {
  const values = forGame(chosen.value, game);
  const controls = Object.entries(choicesOfGame(game)).map(([key, { label, help, answers, usual = "" }]) => {
    if (omitted?.includes(key)) return null;
    const onChange = (value: string): void =>
      patch(chosen, { [key]: value === usual || value === "" ? undefined : value });
    const shared = { label, title: help, onChange, fault: faultOf(`with.${key}`) };
    if (answers.length === 0)
      return <TextField key={key} {...shared} class="narrow" value={values[key] ?? ""} placeholder={usual} />;
    const any = usual === "" ? [{ id: "", name: "Any" }] : [];
    const options = [...any, ...answers.map(({ id, name }) => ({ id, name: id === name ? titled(id) : name }))];
    return <SelectField key={key} {...shared} options={options} value={values[key] ?? usual} />;
  });
  return <>{controls}</>;
}

interface ChoicesProps {
  readonly state: DocumentState;
  readonly job: PrintJob;
  readonly omitted?: readonly string[];
}

/** A value that is no longer offered stays in the list, so that it is seen why it is refused. */
function answersFor(known: readonly Named[], usual: string, value: string): Named[] {
  const others = [...new Set([usual, value])].filter((id) => known.every((one) => one.id !== id));
  const all = [...others.map((id) => ({ id, name: id || "Any" })), ...known];
  return all.map(({ id, name }) => ({ id, name: capitalised(name) }));
}

/** A control for each key of a document's `with`, but for those that say how its characters are rolled. */
export function DocumentChoices({ state: { printable, choices }, job, omitted = [] }: ChoicesProps): JSX.Element {
  const offered = useCall("offers", { document: printable.document }).value?.answers ?? {};
  const { towns = [] }: Readonly<Record<string, readonly string[]>> = overview().saved;
  const answers = printable.each === "trips" ? { ...offered, to: towns.map((id) => ({ id, name: id })) } : offered;
  const isForRolling = (key: string): boolean =>
    printable.each === "characters" && (["age", "weapons"].includes(key) || isOfSomeGame(key));
  // The words of a letter or a telegram are what the user came to write.
  const ordered = Object.entries(printable.choices).sort(([a], [b]) => Number(b === "text") - Number(a === "text"));
  const controls = ordered.map(([key, usual]) => {
    if ([...NOT_OFFERED, ...omitted].includes(key) || isForRolling(key)) return null;
    const value = choices.value[key] ?? usual;
    const set = (next: string): void => patch(choices, { [key]: next === usual ? undefined : next });
    const shared = { label: WORDING[key] ?? titled(key), fault: job.faultOf(`with.${key}`) };
    const [, known] = Object.entries(answers).find(([name]) => name === key) ?? [];
    if (known) {
      const options = answersFor(known, usual, value);
      return (
        options.length > 1 && <SelectField key={key} {...shared} class="wide" {...{ options, value }} onChange={set} />
      );
    }
    if (key === "picture") {
      return (
        <div key={key} class="whole">
          <PictureField {...shared} value={value} onChange={set} />
          {usual !== "" && value !== usual && (
            <Button class="plain link" onClick={() => set(usual)}>
              Back to the usual picture
            </Button>
          )}
        </div>
      );
    }
    if (usual === "yes" || usual === "no")
      return (
        <CheckField
          key={key}
          {...shared}
          class="whole"
          value={value === "yes"}
          onChange={(is) => set(is ? "yes" : "no")}
        />
      );
    const size = LONG_TEXTS.includes(key) ? { class: "whole", rows: 4 } : { class: "wide" };
    return <TextField key={key} {...shared} {...size} help={HELP[key]} value={value} onChange={set} />;
  });
  return <>{controls}</>;
}
