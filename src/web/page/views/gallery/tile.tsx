import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Printable } from "../../../../features/project/overview.ts";
import type { DocumentRequest } from "../../../command.ts";
import { createQueue } from "../../../queue.ts";
import { call } from "../../backend/backend.ts";
import { plainOrder } from "../../printing/order.ts";
import { linkTo } from "../../state/address.ts";
import { patch } from "../../state/kept.ts";
import { fileVersion } from "../../state/project.ts";

const ONE_PAGE = { file: 0, count: 1, dpi: 48 };

/** By a document's key: its picture, or null if it could not be drawn, and what it is a picture of. */
const thumbnails = signal<Readonly<Record<string, { src: string | null; of: string }>>>({});
/** They are drawn one at a time, so that a document that is opened waits for one at most. */
const inTurn = createQueue();
/** The tiles in sight that have no picture yet. The one with the lowest rank is next. */
const waiting: { readonly rank: number; draw(): Promise<void> }[] = [];

function enqueue(tile: (typeof waiting)[number]): void {
  waiting.push(tile);
  // The pause lets all the tiles that came into sight together join first.
  const drawNext = (): unknown =>
    waiting
      .sort((a, b) => a.rank - b.rank)
      .shift()
      ?.draw();
  setTimeout(() => inTurn(drawNext));
}

/** A packet opens with its list of contents. One that is all about a trip or a town shows the page after, if it has one. */
async function pictureOf({ form, each }: Printable, order: DocumentRequest, stop: AbortSignal): Promise<string | null> {
  for (const page of form === "packet" && each !== null ? [2, 1] : [1]) {
    const result = await call("thumbnail", { order, view: { ...ONE_PAGE, page } }, stop);
    if (!result.ok || result.value[0]) return (result.ok && result.value[0]) || null;
  }
  return null;
}

/** The same for every visit. A zine shows its cover. */
function sampleOf(printable: Printable): DocumentRequest {
  const order = { ...plainOrder(printable), seed: printable.seed ?? "1" };
  return printable.form === "zine" ? { ...order, for: "screen" } : order;
}

interface TileProps {
  readonly printable: Printable;
  /** Where it leads, if not to its page in the gallery. */
  readonly href?: string;
  /** What stands below it. */
  readonly children?: ComponentChildren;
}

export function Tile({ printable, href, children }: TileProps): JSX.Element {
  const { key, name, about } = printable;
  const [frame, order, drawn] = [useRef<HTMLDivElement>(null), sampleOf(printable), thumbnails.value[key]];
  const wanted = JSON.stringify([order, fileVersion.value]);
  useEffect(() => {
    const stop = new AbortController();
    async function draw(): Promise<void> {
      if (stop.signal.aborted || thumbnails.value[key]?.of === wanted) return;
      const src = await pictureOf(printable, order, stop.signal);
      if (!stop.signal.aborted) patch(thumbnails, { [key]: { src, of: wanted } });
    }
    function onSeen(entries: readonly IntersectionObserverEntry[]): void {
      const seen = entries.find(({ isIntersecting }) => isIntersecting);
      // Row by row from the top. A packet takes the longest, so it is the last of its row.
      if (seen) enqueue({ rank: seen.boundingClientRect.top + Number(printable.form === "packet"), draw });
    }
    const observer = new IntersectionObserver(onSeen, { rootMargin: "200px" });
    if (frame.current) observer.observe(frame.current);
    return () => {
      stop.abort();
      observer.disconnect();
    };
  }, [wanted]);
  return (
    <li>
      <a class="tile" href={href ?? linkTo("gallery", key)}>
        <div ref={frame} class="thumbnail">
          {drawn && (drawn.src ? <img src={drawn.src} alt="" /> : <span>Open it to see what is wrong.</span>)}
        </div>
        <h3>{name}</h3>
        {about && <p>{about}</p>}
      </a>
      {children}
    </li>
  );
}
