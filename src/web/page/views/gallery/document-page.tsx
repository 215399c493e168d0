// One thing from the gallery, with its choices.

import type { JSX } from "preact";
import { freshSeed } from "../../../../base/dice/random.ts";
import type { Printable } from "../../../../features/project/overview.ts";
import type { DocumentRequest } from "../../../command.ts";
import { Button } from "../../components/buttons.tsx";
import { confirm } from "../../components/dialog.tsx";
import { SelectField, TextField } from "../../components/fields.tsx";
import { Heading } from "../../components/layout.tsx";
import { CharacterChoices, DocumentChoices, forGame } from "../../printing/choices.tsx";
import { PictureExports } from "../../printing/exports.tsx";
import {
  type Chosen,
  type DocumentState,
  documentState,
  isCounted,
  isTablePage,
  orderOf,
  usualCount,
} from "../../printing/order.ts";
import { Preview } from "../../printing/preview.tsx";
import { usePrintJob } from "../../printing/print-job.ts";
import { PrintOptions, TargetField } from "../../printing/print-options.tsx";
import { linkTo } from "../../state/address.ts";
import { patch } from "../../state/kept.ts";
import { gameName, overview, settings } from "../../state/project.ts";
import { RecordPicks, SavedPicks } from "./picks.tsx";

/** The view in which the subjects of a document are chosen one by one. */
const DETAIL_VIEWS: Readonly<Record<string, readonly [view: string, invitation: string]>> = {
  passengers: ["passengers", "Choose and edit the passengers"],
  characters: ["characters", "Choose and edit the characters"],
  trips: ["trips", "Lock, reroll and edit a trip"],
  gangs: ["gangs", "Lock, reroll and edit a gang"],
  towns: ["towns", "Lock, reroll and edit a town"],
  townsfolk: ["towns", "Lock, reroll and edit a town"],
  maps: ["maps", "Choose a map, and figures to stand on it"],
  figures: ["maps", "Choose a map, and figures to stand on it"],
  weapons: ["weapons", "Pick the weapons one by one"],
  overlays: ["shot-clock", "Try a shot on screen"],
  silhouettes: ["shot-clock", "Try a shot on screen"],
};

function leadOf({ about, game, year }: Printable): string {
  const own = [gameName(game), year].filter(Boolean);
  return [about, own.length > 0 && `This one is always for ${own.join(", ")}.`].filter(Boolean).join(" ");
}

/** A saved file has its own game and year, and whatever was picked is printed however few the document usually takes. */
function withPicks(order: DocumentRequest, { count }: Printable): DocumentRequest {
  if (order.from !== undefined) return { ...order, game: undefined, year: undefined };
  return count !== null && order.only ? { ...order, count: order.count ?? String(order.only.length) } : order;
}

function wholeOrder(state: DocumentState, game: string): DocumentRequest {
  const [order, { tables }] = [withPicks(orderOf(state), state.printable), overview()];
  if (state.printable.each === "characters") return { ...order, with: forGame(order.with as Chosen, game) };
  if (!isTablePage(state.printable)) return order;
  const table = tables.find(({ id }) => id === order.only?.[0]) ?? tables[0];
  return { ...order, only: table && [table.id] };
}

async function startOver({ options, choices }: DocumentState): Promise<void> {
  const words = "What you have typed and chosen for this document will be cleared.";
  if (await confirm({ title: "Start over?", words, action: "Clear it" })) [options.value, choices.value] = [{}, {}];
}

export function DocumentPage({ printable }: { printable: Printable }): JSX.Element {
  const { name, each, form, isRolled } = printable;
  const [state, game] = [documentState("gallery", printable), printable.game ?? settings().game];
  const order = wholeOrder(state, game);
  const job = usePrintJob({ order }, 2);
  const [{ options, choices }, onward] = [state, DETAIL_VIEWS[each ?? ""]];
  const isChanged = Object.keys({ ...options.value, ...choices.value }).length > 0;
  return (
    <div class="printable">
      <div class="work">
        <a class="back" href={linkTo("gallery")}>
          Back to the gallery
        </a>
        <Heading title={name}>{leadOf(printable)}</Heading>
        <div class="panel stack">
          <div class="controls">
            {form === "zine" && <TargetField state={state} job={job} />}
            {isTablePage(printable) && (
              <SelectField
                label="Table"
                class="whole"
                options={overview().tables}
                value={order.only?.[0] ?? ""}
                onChange={(id) => patch(options, { only: [id] })}
              />
            )}
            <SavedPicks state={state} job={job} />
            {isCounted(printable) && (
              <TextField
                label="How many"
                class="narrow"
                placeholder={usualCount(printable, order.from !== undefined)}
                value={String(options.value.count ?? "")}
                fault={job.faultOf("count")}
                onChange={(typed) => patch(options, { count: typed || undefined })}
              />
            )}
            {isRolled && order.from === undefined && (
              <Button onClick={() => patch(options, { seed: freshSeed() })}>Roll again</Button>
            )}
          </div>
          <div class="controls">
            {each === "characters" && <CharacterChoices game={game} chosen={choices} faultOf={job.faultOf} />}
            <DocumentChoices state={state} job={job} />
          </div>
          <div class="folds">
            {!isTablePage(printable) && <RecordPicks state={state} />}
            <PrintOptions state={state} job={job} />
            <PictureExports printable={printable} job={job} />
          </div>
          {isChanged && (
            <Button class="plain link" onClick={() => startOver(state)}>
              Start over
            </Button>
          )}
          {(job.printed.value?.files.length ?? 0) > 1 && (
            <p class="remark">This makes more than one file. Each has a tab above the download: take them all.</p>
          )}
          {onward && (
            <a class="onward" href={linkTo(onward[0])}>
              {onward[1]}
            </a>
          )}
        </div>
      </div>
      <Preview job={job} />
    </div>
  );
}
