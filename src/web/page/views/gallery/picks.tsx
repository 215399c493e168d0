// Which records or saved people a document draws.

import type { JSX } from "preact";
import { capitalised } from "../../../../base/words.ts";
import type { Printable } from "../../../../features/project/overview.ts";
import { SelectField } from "../../components/fields.tsx";
import { Fold } from "../../components/layout.tsx";
import { Ticks } from "../../components/ticks.tsx";
import { asOptions } from "../../components/words.ts";
import type { DocumentState } from "../../printing/order.ts";
import type { PrintJob } from "../../printing/print-job.ts";
import { patch } from "../../state/kept.ts";
import { savedFiles } from "../../state/project.ts";
import { useCall } from "../../state/use-call.ts";

/** These draw anyone from any number of saved files. */
const OF_ANYONE = ["people", "figures"];
const WHERE_PEOPLE_COME_FROM =
  "These people are freshly rolled. For your own, save a party, gang or deck, or add this to tonight’s packet after them.";

export function RecordPicks({ state: { printable, options } }: { state: DocumentState }): JSX.Element | null {
  const records = useCall("offers", { document: printable.document }).value?.records ?? [];
  const only = options.value.only ?? [];
  if (records.length < 2) return null;
  const all = records.map(({ id, name }) => ({ id, name: capitalised(name) }));
  return (
    <Fold name="only" summary={`Only some of them${only.length > 0 ? `: ${only.length} ticked` : ""}`}>
      <Ticks label="Only these" all={all} ticked={only} onChange={(next) => patch(options, { only: next })} />
    </Fold>
  );
}

function savedFor({ each }: Printable): string[] {
  if (OF_ANYONE.includes(each ?? "")) return savedFiles();
  return savedFiles(each === "townsfolk" ? "towns" : (each ?? ""));
}

export function SavedPicks({ state: { printable, options }, job }: { state: DocumentState; job: PrintJob }) {
  const from = [options.value.from ?? []].flat();
  const files = asOptions([...new Set([...savedFor(printable), ...from])]);
  const isOfAnyone = OF_ANYONE.includes(printable.each ?? "");
  if (files.length === 0) return isOfAnyone ? <small class="whole">{WHERE_PEOPLE_COME_FROM}</small> : null;
  if (!isOfAnyone) {
    return (
      <SelectField
        label="Taken from"
        class="whole"
        options={[{ id: "", name: "A fresh roll" }, ...files]}
        value={from[0] ?? ""}
        fault={job.faultOf("from")}
        onChange={(file) => patch(options, { from: file || undefined })}
      />
    );
  }
  return (
    <div class="whole">
      <p class="label">Who is on it</p>
      <Ticks
        label="Who is on it"
        all={files}
        ticked={from}
        onChange={(next) => patch(options, { from: next as never })}
      />
      {from.length === 0 && <small>With none ticked, passengers are rolled.</small>}
    </div>
  );
}
