// Tonight's packet: what was gathered from the other views, as one file for the players and one for the GM.

import type { JSX } from "preact";
import { OPTIONS } from "../../../../print/recipe/options.ts";
import { SelectField } from "../../components/fields.tsx";
import { Engraving, Heading } from "../../components/layout.tsx";
import { optionsOf } from "../../components/words.ts";
import { Preview, SkipToDownload } from "../../printing/preview.tsx";
import { usePrintJob } from "../../printing/print-job.ts";
import { linkTo } from "../../state/address.ts";
import { tonight } from "../../state/packet.ts";
import type { PageView } from "../view.ts";
import { AddPart } from "./add-part.tsx";
import { PacketDownloads } from "./downloads.tsx";
import "./packet.css";
import { PacketBar, SavedPackets, useIsSaved } from "./packet-files.tsx";
import { PartRow } from "./part-row.tsx";
import { wholePacket } from "./tonight.ts";

const LOOKS = optionsOf({ "": "As usual", ...OPTIONS.look.type });

function Empty(): JSX.Element {
  return (
    <div class="framed stack empty-packet">
      <Engraving src="art/scenes/stagecoach-team.svg" />
      <h2>Nothing aboard yet</h2>
      <p>
        Beside each download is a button, “Add to tonight’s packet”. It takes just what you see there, with your words
        and changes. Gather all that the evening needs, and print it at one go.
      </p>
      <p>
        Begin with a <a href={linkTo("trips")}>trip</a>, <a href={linkTo("passengers")}>passengers</a>,{" "}
        <a href={linkTo("weapons")}>weapon cards</a> or a handout from the <a href={linkTo("gallery")}>gallery</a>.
      </p>
      <AddPart />
    </div>
  );
}

function PacketView(): JSX.Element {
  const [{ parts, settings }, isSaved] = [tonight.state.value, useIsSaved()];
  const isEmpty = parts.length === 0;
  const job = usePrintJob(isEmpty ? null : { order: { document: "packet" }, packet: wholePacket() });
  const errors = job.problems.value.filter(({ severity }) => severity === "error");
  return (
    <div class="beside packet">
      <div class="work">
        <Heading title="Tonight’s packet">One file for the players, and one with the secrets for the GM.</Heading>
        {!isEmpty && <SkipToDownload />}
        <PacketBar isSaved={isSaved} nameFault={job.faultOf("name")} isRefused={job.state.value === "failed"} />
        {!isEmpty && (
          <div>
            <ol class="parts">
              {parts.map((part, index) => (
                <PartRow
                  key={part.id}
                  {...{ part, index }}
                  problem={errors.find(({ option }) => option === `parts.${index}`)}
                />
              ))}
            </ol>
            <AddPart />
            <div class="controls">
              <SelectField
                label="Look"
                title="For every part that has no look of its own."
                options={LOOKS}
                value={String(settings.look ?? "")}
                onChange={(id) =>
                  tonight.change("the look", {
                    ...tonight.state.value,
                    settings: { ...settings, look: id || undefined },
                  })
                }
              />
              <p class="remark wide">
                Paper is printed first, then card stock, then film. Parts that print alike keep this order.
              </p>
            </div>
          </div>
        )}
        {isEmpty ? <Empty /> : <SavedPackets />}
      </div>
      {isEmpty ? <SavedPackets /> : <Preview job={job} downloads={<PacketDownloads job={job} />} isSaved={isSaved} />}
    </div>
  );
}

export const packetView: PageView = {
  id: "packet",
  title: "Packet",
  Component: PacketView,
  count: () => tonight.state.value.parts.length,
};
