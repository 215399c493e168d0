import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../index.ts";
import { kept } from "../state/kept.ts";
import { FormDialog, type FormDialogProps } from "./dialog.tsx";
import { TextField } from "./fields.tsx";
import { faultText } from "./words.ts";

interface NameDialogProps extends Pick<FormDialogProps, "title" | "action" | "onClose"> {
  readonly label: string;
  readonly initial: string;
  readonly help?: string;
  readonly suggestions?: readonly string[];
  /** The dialog closes if this succeeds, and otherwise shows why not. */
  onName(name: string): Promise<Result<unknown>>;
}

/** Asks for one name. What was typed is there again if the same question is asked after a reload. */
export function NameDialog({
  label,
  initial,
  help,
  suggestions,
  onName,
  onClose,
  ...frame
}: NameDialogProps): JSX.Element {
  const typed = kept<string | null>(`names/${frame.title}`, null);
  const [fault, setFault] = useState<string>();
  function close(): void {
    typed.value = null;
    onClose();
  }
  function onChange(value: string): void {
    typed.value = value;
    setFault(undefined);
  }
  async function submit(): Promise<void> {
    const result = await onName((typed.value ?? initial).trim());
    if (result.ok) close();
    else setFault(faultText(result.problems[0]));
  }
  return (
    <FormDialog {...frame} onSubmit={submit} onClose={close}>
      <TextField {...{ label, help, suggestions, fault, onChange }} value={typed.value ?? initial} />
    </FormDialog>
  );
}
