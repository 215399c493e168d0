// The project as a whole: where it is kept, examples to start from, and its records for other programs.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Answer, backend, call } from "../../backend/backend.ts";
import { Button } from "../../components/buttons.tsx";
import { bind, SelectField } from "../../components/fields.tsx";
import { Heading } from "../../components/layout.tsx";
import { Problems } from "../../components/problems.tsx";
import { titled } from "../../components/words.ts";
import { ExportButtons, type ExportOffer, foundryOffer } from "../../printing/exports.tsx";
import { linkTo } from "../../state/address.ts";
import { kept } from "../../state/kept.ts";
import { bundled, lastOverview, overview, projectProblems } from "../../state/project.ts";
import type { PageView } from "../view.ts";
import { ProjectSettings } from "./project-settings.tsx";
import "./project.css";

function Examples(): JSX.Element {
  const [answer, setAnswer] = useState<Answer<"start"> | null>(null);
  const start = (zine: boolean) => async (): Promise<void> => setAnswer(await call("start", { zine }));
  return (
    <section class="panel stack">
      <h2>Start from an example</h2>
      <p>An example adds a few files to the project, to print as they are or to change. It replaces none of yours.</p>
      <div class="controls">
        <Button onClick={start(false)}>A game night</Button>
        <Button onClick={start(true)}>A zine</Button>
      </div>
      <p role="status">
        {answer?.ok && <a href={linkTo("gallery")}>Added. It is in the gallery, under “Your own”.</a>}
      </p>
      <Problems problems={answer?.problems ?? []} />
    </section>
  );
}

function Records(): JSX.Element {
  const kind = kept("project/export-kind", "weapons");
  const offers: ExportOffer[] = [
    { label: "Spreadsheet (CSV)", request: () => ({ format: "csv", kind: kind.value, ids: [] }) },
    foundryOffer("Tables for Foundry VTT", []),
  ];
  const kinds = overview().kinds.map((id) => ({ id, name: titled(id) }));
  return (
    <section class="panel stack">
      <h2>For other programs</h2>
      <p>
        Any kind of record as a spreadsheet, or your tables for Foundry. Pictures and decks for Tabletop Simulator are
        beside each document, under “Other formats”.
      </p>
      <ExportButtons offers={offers}>
        {() => <SelectField label="Records" options={kinds} {...bind(kind)} />}
      </ExportButtons>
    </section>
  );
}

function Printer(): JSX.Element {
  return (
    <section class="panel stack">
      <h2>Your printer</h2>
      <p>
        If the backs of your cards miss their fronts, print the calibration sheet and type in what it shows. The project
        then moves every back to suit.
      </p>
      <a class="onward" href={linkTo("gallery", bundled("calibration").key)}>
        Line up your printer
      </a>
    </section>
  );
}

function Project(): JSX.Element {
  return (
    <>
      <Heading title="Your project">Everything that you save, write or make up belongs to one project.</Heading>
      <Problems problems={projectProblems.value} />
      <div class="project">
        <div>
          <backend.Storage />
          <Examples />
          {lastOverview.value && <Printer />}
        </div>
        <div>
          <ProjectSettings />
          {lastOverview.value && <Records />}
        </div>
      </div>
    </>
  );
}

export const projectView: PageView = { id: "project", title: "Project", Component: Project, worksWhenBroken: true };
