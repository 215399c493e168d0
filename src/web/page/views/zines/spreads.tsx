// A zine's pages as they will face each other. The front cover is page 1, and even pages are on the left.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../components/buttons.tsx";
import { PageTurner } from "../../printing/page-turner.tsx";
import type { PrintJob } from "../../printing/print-job.ts";
import { kept } from "../../state/kept.ts";

/** One page at a time is large enough to read. On a phone, two never are. */
export const isOnePage = kept("zines/one-page", innerWidth < 640);

const firstOfSpread = (page: number): number => (page === 1 ? 1 : page - (page % 2));

/** `wanted` is the page to show, which stays as it is while the zine is too short to have it. */
export function Spreads({ job, wanted }: { job: PrintJob; wanted: Signal<number> }): JSX.Element {
  const [state, file] = [job.state.value, job.file()];
  const pages = file?.pages;
  const page = Math.min(wanted.value, pages ?? wanted.value);
  const isAlone = job.across === 1;
  const first = isAlone ? page : firstOfSpread(page);
  const next = first + (isAlone || first === 1 ? 1 : 2);
  useLayoutEffect(() => {
    if (pages === undefined) job.place.value = { file: 0, page: first };
    else if (job.place.value.page !== first) void job.turnTo(0, first);
  }, [job, first, pages === undefined, job.place.value.page]);
  function turnTo(number: number): void {
    wanted.value = Math.max(1, number);
  }
  const [one, two] = job.images.value;
  const [left, right] = first === 1 && !isAlone ? [undefined, one] : [one, two];
  return (
    <section class="preview spreads" aria-label="Pages" data-state={state}>
      <div class="viewer">
        <div class="pager">
          {file && <PageTurner {...{ file, page, next }} previous={first - job.across} noun="pages" onTurn={turnTo} />}
          <Button class="plain link" onClick={() => Object.assign(isOnePage, { value: !isAlone })}>
            {isAlone ? "Two pages" : "One page"}
          </Button>
        </div>
        <div class={`spread${isAlone ? " alone" : ""}`}>
          {left && <img class="left" src={left} alt={`Page ${first}`} />}
          {right && <img class="right" src={right} alt={`Page ${first === 1 ? 1 : first + 1}`} />}
        </div>
        {state === "failed" && (
          <p class="stale" role="status">
            {one
              ? "These are the pages from before the mistake."
              : "The pages will be drawn once the mistake is mended."}
          </p>
        )}
      </div>
    </section>
  );
}
