// The questions that are asked before a picture or live data goes into the text.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { freshSeed } from "../../../../base/dice/random.ts";
import { insertLine } from "../../../../features/zine/insert-line.ts";
import { FormDialog } from "../../components/dialog.tsx";
import { bind, CheckField, SelectField, TextField } from "../../components/fields.tsx";
import { PictureField } from "../../components/picture-field.tsx";
import { Problems } from "../../components/problems.tsx";
import { kept, patch } from "../../state/kept.ts";
import { useCall } from "../../state/use-call.ts";
import { type PictureChoice, pictureLine } from "./markdown-commands.ts";

interface InsertProps {
  /** Is given the line of Markdown, or null if the user thinks better of it. */
  onDone(line: string | null): void;
}

const PLACINGS = [
  { id: "", name: "As wide as the column" },
  { id: "width=60%", name: "Smaller, in the middle" },
  { id: "left", name: "At the left, with the text round it" },
  { id: "right", name: "At the right, with the text round it" },
  { id: "wide", name: "Across all the columns" },
  { id: "full whole", name: "On a page of its own" },
  { id: "full", name: "Filling a page, cropped to its edges" },
  { id: "spread", name: "Filling two facing pages" },
];

export const pictureChoice = kept<PictureChoice>("zines/picture", {
  file: "",
  description: "",
  hasCaption: false,
  placing: "",
});

/** The bundled engravings, which a zine may show as it shows the project's own pictures. */
export function useEngravings(): string[] {
  return (useCall("templates", {}).value ?? []).filter((file) => /^art\/(scenes|creatures)\//.test(file));
}

export function PictureDialog({ onDone }: InsertProps): JSX.Element {
  const [choice, engravings] = [pictureChoice.value, useEngravings()];
  const [isTried, setTried] = useState(false);
  const field = <Key extends keyof PictureChoice>(key: Key) => ({
    value: choice[key],
    onChange: (value: PictureChoice[Key]): void => patch(pictureChoice, { [key]: value }),
  });
  function submit(): void {
    setTried(true);
    if (choice.file === "") return;
    patch(pictureChoice, { file: "", description: "" });
    onDone(pictureLine(choice));
  }
  const fault = isTried && choice.file === "" ? "Choose a picture, or drop one here." : undefined;
  return (
    <FormDialog title="Add a picture" action="Add it" onSubmit={submit} onClose={() => onDone(null)}>
      <PictureField label="Picture" none="Choose one" others={engravings} fault={fault} {...field("file")} />
      <SelectField label="Placing" options={PLACINGS} {...field("placing")} />
      <TextField label="What it shows" help="For readers who cannot see it." {...field("description")} />
      <CheckField label="Print these words as its caption" {...field("hasCaption")} />
    </FormDialog>
  );
}

export function DataDialog({ onDone }: InsertProps): JSX.Element {
  const { value: inserts, problems } = useCall("zine-inserts", {});
  const [partial, chosen] = [kept("zines/insert", "table"), kept<Record<string, string>>("zines/insert/answers", {})];
  const insert = inserts?.find((one) => one.partial === partial.value) ?? inserts?.[0];
  const asked = (insert?.questions ?? []).map(({ label, answers }) => {
    const key = `${insert?.partial}/${label}`;
    return { key, label, answers, answer: answers.find(({ id }) => id === chosen.value[key]) ?? answers[0] };
  });
  const answers = asked.flatMap(({ answer }) => answer ?? []);
  const submit = (): unknown => insert && onDone(insertLine(insert.partial, answers, freshSeed()));
  const kinds = (inserts ?? []).map(({ partial: id, name }) => ({ id, name }));
  return (
    <FormDialog title="Insert live data" action="Insert it" onSubmit={submit} onClose={() => onDone(null)}>
      <SelectField label="What" options={kinds} help={insert?.about} {...bind(partial)} />
      {asked.map(({ key, label, answers: options, answer }) => (
        <SelectField
          key={key}
          {...{ label, options }}
          value={answer?.id ?? ""}
          onChange={(id) => patch(chosen, { [key]: id })}
        />
      ))}
      <p class="remark">
        {answers.some(({ isRolled }) => isRolled)
          ? "It comes out the same at each printing. To roll another, change the seed in its line."
          : "It is read afresh at each printing, so the zine follows any change that you make to it."}
      </p>
      <Problems problems={problems.filter(({ severity }) => severity === "error")} />
    </FormDialog>
  );
}
