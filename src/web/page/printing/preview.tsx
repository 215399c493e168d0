// The real pages of a PDF, with their download, their page controls and the command that makes the same.

import type { ComponentChildren, JSX } from "preact";
import { Button } from "../components/buttons.tsx";
import { Problems } from "../components/problems.tsx";
import { Command, DownloadPanel } from "./download-panel.tsx";
import { PageTurner } from "./page-turner.tsx";
import "./preview.css";
import type { PrintJob } from "./print-job.ts";

function Pager({ job }: { job: PrintJob }): JSX.Element {
  const [shown, { file, page }] = [job.file(), job.place.value];
  if (!shown || shown.files !== null) return <div class="pager" />;
  const turnTo = (wanted: number): void => void job.turnTo(file, wanted);
  return (
    <div class="pager">
      <PageTurner
        file={shown}
        page={page}
        previous={page - job.across}
        next={page + job.across}
        noun="page"
        onTurn={turnTo}
      />
    </div>
  );
}

/** Warnings stand under the pages, out of sight of whoever downloads them. */
function WarningsLink({ job }: { job: PrintJob }): JSX.Element | null {
  const warnings = job.problems.value.filter(({ severity }) => severity === "warning");
  if (warnings.length === 0 || job.state.value === "failed") return null;
  const show = (): void => document.querySelector(".sheets > .notice")?.scrollIntoView({ block: "center" });
  return (
    <Button class="plain link warnings" onClick={show}>
      Read {warnings.length === 1 ? "the warning" : "the warnings"} before you print
    </Button>
  );
}

interface PreviewProps {
  readonly job: PrintJob;
  /** Work that a download must wait for, since it may change what is printed. */
  waitFor?(): Promise<unknown>;
  /** Controls that stand above the download. */
  readonly children?: ComponentChildren;
  /** Stands in for the usual download. */
  readonly downloads?: ComponentChildren;
  /** Whether the command would make the same as things are. Unless set, it would if the request has no draft. */
  readonly isSaved?: boolean;
}

export function Preview({ job, waitFor, children, downloads, isSaved }: PreviewProps): JSX.Element {
  const [state, printed, problems] = [job.state.value, job.printed.value, job.problems.value];
  const errors = problems.filter(({ severity }) => severity === "error");
  const isDraft = !(isSaved ?? job.request()?.draft === undefined);
  return (
    <section class="preview" aria-label="Preview" data-state={state}>
      {children && <div class="printing stack">{children}</div>}
      {downloads ?? <DownloadPanel job={job} waitFor={waitFor} />}
      <WarningsLink job={job} />
      <div class="sheets">
        <div class="viewer">
          <Pager job={job} />
          <div class="pages">
            {job.images.value.map((src, index) => (
              <img key={index === 0 ? "left" : "right"} src={src} alt={`Page ${job.place.value.page + index}`} />
            ))}
          </div>
          <Problems problems={errors} />
        </div>
        <Problems problems={errors.length > 0 ? [] : problems} />
        {printed && (
          <Command
            command={printed.command}
            lead={`${isDraft ? "Once it is saved" : "The same"}, from the command line`}
          />
        )}
      </div>
    </section>
  );
}

/** Takes the keyboard past a long list. It shows only while it has the focus. */
export function SkipToDownload(): JSX.Element {
  return (
    <Button class="skip" onClick={() => document.querySelector<HTMLElement>(".download button")?.focus()}>
      Skip to the download
    </Button>
  );
}
