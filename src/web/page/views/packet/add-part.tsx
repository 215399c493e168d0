// Adds a document as it usually prints, without a visit to its view.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { freshSeed } from "../../../../base/dice/random.ts";
import { call } from "../../backend/backend.ts";
import { Button } from "../../components/buttons.tsx";
import { SelectField } from "../../components/fields.tsx";
import { faultText } from "../../components/words.ts";
import { isForPacket, isTablePage, plainOrder } from "../../printing/order.ts";
import { holdTab } from "../../state/address.ts";
import { changeParts, tonight, withId } from "../../state/packet.ts";
import { overview } from "../../state/project.ts";

export function AddPart(): JSX.Element {
  const [[key, setKey], [fault, setFault]] = [useState(""), useState<string | undefined>(undefined)];
  const all = overview().printables.filter((one) => isForPacket(one) && !isTablePage(one));
  const chosen = all.find((one) => one.key === key);
  async function add(): Promise<void> {
    if (!chosen) return;
    setKey("");
    const order = { ...plainOrder(chosen), seed: chosen.seed ?? freshSeed() };
    const part = await call("packet-part", { order });
    setFault(part.ok ? undefined : faultText(part.problems[0]));
    if (part.ok) changeParts(`adding “${chosen.name}”`, [...tonight.state.value.parts, withId(part.value)]);
  }
  const named = all.map(({ key: id, name }) => ({ id, name })).sort((a, b) => a.name.localeCompare(b.name));
  return (
    <div class="controls add-part">
      <SelectField
        label="Add from the gallery"
        class="wide"
        options={[{ id: "", name: "Choose something…" }, ...named]}
        value={key}
        fault={fault}
        onChange={setKey}
      />
      <Button disabled={!chosen} onClick={() => holdTab(add())}>
        Add it
      </Button>
    </div>
  );
}
