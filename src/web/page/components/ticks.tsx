import type { JSX } from "preact";
import type { Named } from "../../../features/project/overview.ts";
import { CheckField } from "./fields.tsx";
import { asOptions } from "./words.ts";

interface TicksProps {
  readonly label: string;
  readonly all: readonly Named[];
  readonly ticked: readonly string[];
  onChange(ticked: string[] | undefined): void;
}

/** One that is ticked and no longer there stays in the list, so that it can be unticked. */
export function Ticks({ label, all, ticked, onChange }: TicksProps): JSX.Element {
  const gone = asOptions(ticked.filter((id) => all.every((one) => one.id !== id)));
  function tick(id: string, is: boolean): void {
    const next = is ? [...ticked, id] : ticked.filter((one) => one !== id);
    onChange(next.length > 0 ? next : undefined);
  }
  return (
    <fieldset class="ticks" aria-label={label}>
      {[...gone, ...all].map(({ id, name }) => (
        <CheckField key={id} label={name} value={ticked.includes(id)} onChange={(is) => tick(id, is)} />
      ))}
    </fieldset>
  );
}
