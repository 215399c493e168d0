// Saves, opens and deletes maps.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { slug } from "../../../../content/slug.ts";
import type { SavedMap } from "../../../../features/maps/saved.ts";
import { call } from "../../backend/backend.ts";
import { Button, IconButton } from "../../components/buttons.tsx";
import { confirm } from "../../components/dialog.tsx";
import { TextField } from "../../components/fields.tsx";
import { faultText } from "../../components/words.ts";
import type { PrintJob } from "../../printing/print-job.ts";
import { kept } from "../../state/kept.ts";
import { kind, recipeFor, restore, stateOf } from "./map-state.ts";

const name = kept("maps/name", "");

function sorted(recipe: object): string {
  return JSON.stringify(Object.entries(recipe).toSorted(([a], [b]) => a.localeCompare(b)));
}

export function SavedMaps({ saved, job }: { saved: readonly SavedMap[]; job: PrintJob }): JSX.Element {
  const [fault, setFault] = useState<string>();
  const request = job.request();
  const shown =
    request && !request.drafts && saved.find(({ recipe }) => sorted(recipe) === sorted(recipeFor(request.order)));

  async function whyNotSaved(): Promise<string | undefined> {
    const isPrinted = await job.settled();
    const now = job.request();
    if (!isPrinted || !now) return "Nothing was saved, because the map cannot be drawn yet.";
    if (now.drafts) return "A saved map names the files that it is drawn from. Save those in their own views first.";
    const old = saved.find((one) => slug(one.name) === slug(name.value));
    const words = "The map that was saved under this name will be lost.";
    if (old && old !== shown && !(await confirm({ title: `Replace ${old.name}?`, words, action: "Replace" }))) return;
    const seen = old ? { file: old.file, stamp: old.stamp } : null;
    const result = await call("save-map", { name: name.value.trim(), recipe: recipeFor(now.order), seen });
    return result.ok ? undefined : faultText(result.problems[0]);
  }

  async function open(map: SavedMap): Promise<void> {
    const words = "The choices that you have made here are not saved as a map.";
    const hasChoices = Object.keys(stateOf(kind.value).choices.value).length > 0;
    if (!shown && hasChoices && !(await confirm({ title: `Open ${map.name}?`, words, action: "Open" }))) return;
    restore(map.recipe);
    name.value = map.name;
    setFault(undefined);
  }

  async function remove({ name: own, file, stamp }: SavedMap): Promise<void> {
    const words = "Its choices will be lost. The plan, town or picture that it shows will stay.";
    if (!(await confirm({ title: `Delete ${own}?`, words, action: "Delete" }))) return;
    const result = await call("remove-file", { file, seen: stamp });
    setFault(result.ok ? undefined : faultText(result.problems[0]));
  }

  function rename(typed: string): void {
    name.value = typed;
    setFault(undefined);
  }

  return (
    <section class="saved-maps stack" aria-label="Saved maps">
      <div class="controls">
        <TextField
          label="Save as"
          class="wide"
          placeholder="Fight at the ford"
          value={name.value}
          onChange={rename}
          fault={fault}
        />
        <Button onClick={async () => setFault(await whyNotSaved())}>Save</Button>
      </div>
      <p class="status" role="status">
        {shown ? `Saved as ${shown.name}. It is in the gallery too.` : "Not saved as a map."}
      </p>
      {saved.length > 0 && (
        <ul>
          {saved.map((map) => (
            <li key={map.file}>
              <Button class="plain link" label={`Open ${map.name}`} current={map === shown} onClick={() => open(map)}>
                {map.name}
              </Button>
              <IconButton icon="remove" label={`Delete ${map.name}`} onClick={() => remove(map)} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
