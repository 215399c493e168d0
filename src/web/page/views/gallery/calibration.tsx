// From printing the calibration sheet to keeping what it shows in the project.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Calibration } from "../../../../features/calibrate/reading.ts";
import type { Printable } from "../../../../features/project/overview.ts";
import type { Problem } from "../../../../index.ts";
import { OPTIONS } from "../../../../print/recipe/options.ts";
import { call } from "../../backend/backend.ts";
import { Button } from "../../components/buttons.tsx";
import { CheckField, SelectField, TextField } from "../../components/fields.tsx";
import { Heading } from "../../components/layout.tsx";
import { Problems } from "../../components/problems.tsx";
import { optionsOf } from "../../components/words.ts";
import { Preview } from "../../printing/preview.tsx";
import { usePrintJob } from "../../printing/print-job.ts";
import { linkTo } from "../../state/address.ts";
import { kept, patch } from "../../state/kept.ts";
import { chosenSettings, printerOptions, settings } from "../../state/project.ts";
import { useCall } from "../../state/use-call.ts";

interface Typed {
  readonly orientation?: "portrait" | "landscape";
  readonly flip?: Calibration["flip"];
  readonly right?: string;
  readonly down?: string;
  readonly isTried?: boolean;
}

const typed = kept<Typed>("gallery/documents/calibration/reading", {});

/** Three times what the scales show, and well within what an offset may be. */
const MAX_MM = 15;

/** A figure as people type it: +1.5, −2, 1,5 mm. Null if it is none. */
function millimetres(words: string): number | null {
  const figure = words
    .replace(/\s|mm\s*$/gi, "")
    .replace(/[−–]/, "-")
    .replace(",", ".");
  return /^([+-]?(\d+\.?\d*|\.\d+))?$/.test(figure) && Math.abs(Number(figure)) <= MAX_MM ? Number(figure) : null;
}

function inWords({ flip, right, down }: Calibration): string {
  const way = (mm: number, ahead: string, back: string) =>
    mm === 0 ? [] : `${Math.abs(mm)} mm ${mm > 0 ? ahead : back}`;
  const moves = [way(right, "right", "left"), way(down, "down", "up")].flat().join(" and ");
  return `This project flips on the ${flip} edge, and ${moves ? `moves the backs ${moves}` : "does not move the backs"}.`;
}

export function CalibrationPage({ printable }: { printable: Printable }): JSX.Element {
  const [saved, [problems, setProblems]] = [useCall("calibration", {}).value, useState<readonly Problem[]>([])];
  const { orientation = "portrait", flip = settings().flip, isTried = false } = typed.value;
  const words = {
    right: typed.value.right ?? `${saved?.right || ""}`,
    down: typed.value.down ?? `${saved?.down || ""}`,
  };
  const [right, down] = [millimetres(words.right), millimetres(words.down)];
  const reading = right === null || down === null ? null : { flip, right, down };
  const backOffset = isTried && reading ? `${right}mm,${down}mm` : undefined;
  const { paper } = chosenSettings.value;
  const job = usePrintJob({ order: { document: printable.document, paper, orientation, flip, backOffset } }, 2);
  const isOverruled = printerOptions.value.backOffset !== undefined || chosenSettings.value.flip !== undefined;
  const isSaved = !isOverruled && JSON.stringify(reading) === JSON.stringify(saved);

  async function save(): Promise<void> {
    const answer = reading && (await call("save-calibration", reading));
    setProblems(answer?.problems ?? []);
    if (!answer?.ok) return;
    // These two would overrule the project.
    patch(printerOptions, { backOffset: undefined });
    patch(chosenSettings, { flip: undefined });
  }
  const figure = (key: "right" | "down", label: string): JSX.Element => (
    <TextField
      label={label}
      class="half"
      placeholder="0"
      value={words[key]}
      fault={
        millimetres(words[key]) === null ? `Write a figure from −${MAX_MM} to +${MAX_MM}, such as −1.5.` : undefined
      }
      onChange={(next) => patch(typed, { [key]: next })}
    />
  );
  return (
    <div class="printable">
      <div class="work">
        <a class="back" href={linkTo("gallery")}>
          Back to the gallery
        </a>
        <Heading title="Line up your printer">So that backs land behind their fronts.</Heading>
        <ol class="panel stack steps">
          <li class="stack">
            <p>Print the sheet on both sides, as you print cards, and hold it to the light.</p>
            <div class="controls">
              <SelectField
                label="Your cards’ sheets"
                class="half"
                options={optionsOf(OPTIONS.orientation.type)}
                value={orientation}
                onChange={(id) => patch(typed, { orientation: id as Typed["orientation"] })}
              />
              <SelectField
                label="The star shows at"
                class="half"
                options={optionsOf(OPTIONS.flip.type)}
                value={flip}
                onChange={(id) => patch(typed, { flip: id as Typed["flip"] })}
              />
            </div>
          </li>
          <li class="stack">
            <p>Type the two figures, sign and all.</p>
            <div class="controls">
              {figure("right", "First, in mm")}
              {figure("down", "Second, in mm")}
            </div>
            <Button disabled={reading === null} onClick={save}>
              Keep in the project
            </Button>
            <p class="status" role="status">
              {saved && `${inWords(saved)}${isSaved ? "" : " What is on this page is not kept yet."}`}
            </p>
            <Problems problems={problems} />
          </li>
          <li>
            <p>To check, print it again. Both scales should then read 0.</p>
            <CheckField
              label="Try my figures on the sheet"
              value={isTried}
              onChange={(is) => patch(typed, { isTried: is })}
            />
          </li>
        </ol>
      </div>
      <Preview job={job} />
    </div>
  );
}
