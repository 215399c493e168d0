// The saved files whose names, secrets and plots are not to come up again in what is next dealt or rolled.
import type { JSX } from "preact";
import { CheckField } from "../components/fields.tsx";
import { kept } from "../state/kept.ts";
import { savedFiles } from "../state/project.ts";

const tickedOf = (kind: string) => kept<readonly string[]>(`${kind}/unlike`, []);

/** Those that are ticked and still there. */
export function unlikeOf(kind: string): string[] {
  return savedFiles().filter((file) => tickedOf(kind).value.includes(file));
}

interface UnlikeProps {
  readonly kind: string;
  readonly label: string;
  readonly files: readonly string[];
  /** What is said while there is no file to tick. */
  readonly none: string;
}

export function Unlike({ kind, label, files, none }: UnlikeProps): JSX.Element {
  const ticked = tickedOf(kind);
  const tick = (file: string) => (isOn: boolean) => {
    ticked.value = [...ticked.value.filter((other) => other !== file), ...(isOn ? [file] : [])];
  };
  return (
    <fieldset class="unlike">
      <legend class="label">{label}</legend>
      {files.length === 0 && <small>{none}</small>}
      {files.map((file) => (
        <CheckField key={file} label={file} value={ticked.value.includes(file)} onChange={tick(file)} />
      ))}
    </fieldset>
  );
}
