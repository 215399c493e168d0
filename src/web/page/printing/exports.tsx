// Downloads for other programs: pictures, Tabletop Simulator, Foundry and spreadsheets.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Printable } from "../../../features/project/overview.ts";
import type { InputOf } from "../../calls.ts";
import { type Answer, backend, call, download } from "../backend/backend.ts";
import { Button } from "../components/buttons.tsx";
import { bind, TextField } from "../components/fields.tsx";
import { Fold } from "../components/layout.tsx";
import { Problems } from "../components/problems.tsx";
import { adviceOf, faultText } from "../components/words.ts";
import { kept } from "../state/kept.ts";
import { Command } from "./download-panel.tsx";
import type { PrintJob } from "./print-job.ts";

export interface ExportOffer {
  readonly label: string;
  /** Asked at the click. Null if there is nothing to export. */
  request(): Promise<InputOf<"export"> | null> | InputOf<"export">;
  /** What to do with the download. */
  readonly advice?: string;
}

/** With no ids, it is of every table. */
export function foundryOffer(label: string, ids: string[]): ExportOffer {
  const advice = "In Foundry, make a table for each file, right-click it and choose Import Data.";
  return { label, advice, request: () => ({ format: "foundry", ids }) };
}

interface ExportsProps {
  readonly offers: readonly ExportOffer[];
  /** Fields that stand above the buttons. */
  children?(faultOf: (field: string) => string | undefined): ComponentChildren;
}

export function ExportButtons({ offers, children }: ExportsProps): JSX.Element {
  const [last, setLast] = useState<{ offer: ExportOffer; answer: Answer<"export"> | null } | null>(null);
  const [isBusy, problems] = [last !== null && last.answer === null, last?.answer?.problems ?? []];
  const made = last?.answer?.ok ? last.answer.value : null;
  async function run(offer: ExportOffer): Promise<void> {
    setLast({ offer, answer: null });
    const request = await offer.request();
    const answer = request && (await call("export", request));
    setLast(answer && { offer, answer });
    if (answer?.ok) answer.value.files.forEach(download);
  }
  const [file] = made?.files ?? [];
  const advice = adviceOf([last?.offer.advice ?? "", ...(file?.parts[0]?.instructions ?? [])]);
  return (
    <div class="stack">
      {children?.((field) => faultText(problems.find((problem) => problem.option === field)))}
      <div class="controls">
        {offers.map((offer) => (
          <Button key={offer.label} class="small" disabled={isBusy} onClick={() => run(offer)}>
            {offer.label}
          </Button>
        ))}
      </div>
      <p class="status" role="status">
        {isBusy ? "Making the files…" : file && `Downloaded ${file.file}. ${advice}`}
      </p>
      <Problems problems={problems.filter(({ option }) => option !== "dpi")} />
      {made && <Command command={made.command} lead="The same, from the command line" />}
    </div>
  );
}

const [dpi, webFolder] = [kept("exports/dpi", ""), kept("exports/url", "")];

interface PictureProps {
  readonly printable: Printable;
  readonly job: PrintJob;
  readonly more?: readonly ExportOffer[];
}

/** The document of a job as pictures, and for cards as a deck for Tabletop Simulator. */
export function PictureExports({ printable, job, more = [] }: PictureProps): JSX.Element {
  const isDeck = printable.form === "cards";
  const requestFor = (format: "png" | "tabletop-simulator") => async (): Promise<InputOf<"export"> | null> => {
    await job.settled();
    const request = job.request();
    const url = (format !== "png" && webFolder.value.trim()) || undefined;
    return request && { ...request, format, dpi: dpi.value.trim() || undefined, url };
  };
  const [isAsked, setIsAsked] = useState(false);
  const hasFolder = webFolder.value.trim() !== "";
  const tabletop: ExportOffer = {
    label: "Tabletop Simulator",
    advice: hasFolder ? undefined : "Unpack it into the project’s out folder, where the game will look for the sheets.",
    async request() {
      setIsAsked(true);
      return hasFolder || backend.knowsPaths ? requestFor("tabletop-simulator")() : null;
    },
  };
  const isFolderMissing = isAsked && !hasFolder && !backend.knowsPaths;
  const fault = isFolderMissing
    ? "The game loads cards from the web. Write the address where you will put them."
    : undefined;
  const help = "For Tabletop Simulator: where you will put the card sheets, so that every player can see them.";
  return (
    <Fold name="exports" summary="Other formats">
      <ExportButtons
        offers={[{ label: "PNG pictures", request: requestFor("png") }, ...(isDeck ? [tabletop] : []), ...more]}
      >
        {(faultOf) => (
          <div class="controls top-aligned">
            <TextField
              label="Pixels per inch"
              class="half"
              placeholder="As usual"
              fault={faultOf("dpi")}
              {...bind(dpi)}
            />
            {isDeck && (
              <TextField
                label="Web folder"
                class="whole"
                placeholder="https://example.com/decks"
                help={help}
                fault={fault}
                {...bind(webFolder)}
              />
            )}
          </div>
        )}
      </ExportButtons>
    </Fold>
  );
}
