// The button beside every download that puts what is shown into tonight's packet.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../base/suggest.ts";
import type { PacketPart } from "../../../features/packets/part.ts";
import type { Problem } from "../../../index.ts";
import { call } from "../backend/backend.ts";
import { Button } from "../components/buttons.tsx";
import { confirm } from "../components/dialog.tsx";
import { faultText } from "../components/words.ts";
import { address, holdTab, leaveFor, linkTo, watchPlace } from "../state/address.ts";
import { addPart, hasChanged, isChangingHere, keepChanges, stopChanging, tonight } from "../state/packet.ts";
import type { PrintJob } from "./print-job.ts";

/** Asks first if that would lose changes. False if the user would rather go on. */
export async function mayStopChanging(): Promise<boolean> {
  const words = "The part stays in the packet as it was, and what you have changed in it since is lost.";
  return !hasChanged() || confirm({ title: "Drop your changes?", words, action: "Drop them" });
}

/** The view is left first, so that it does not start to draw the work that it gets back. */
function backToPacket(): void {
  leaveFor(linkTo("packet"));
  stopChanging();
}

async function offerWayBack(at: readonly string[], problem?: Problem): Promise<void> {
  const question = {
    title: "That did not go into the packet",
    words: faultText(problem) ?? "",
    action: "Go back to it",
  };
  if (await confirm(question)) location.assign(linkTo(...at));
}

interface Outcome {
  /** The request that it is about, as JSON. */
  readonly of: string;
  readonly added?: string;
  readonly fault?: string;
}

export function AddToPacket({ job, waitFor }: { job: PrintJob; waitFor?(): Promise<unknown> }): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [isBusy, setIsBusy] = useState(false);
  const [{ parts }, isRefused] = [tonight.state.value, job.state.value === "failed"];

  /** It goes on if the user leaves for another view meanwhile. */
  async function take(
    use: (part: PacketPart, at: readonly string[], isHere: boolean) => string | undefined,
  ): Promise<void> {
    const [at, isHere] = [address.value, watchPlace()];
    setIsBusy(true);
    const request = (await job.settled(waitFor?.())) && job.request();
    const answer = request ? await call("packet-part", request) : null;
    setIsBusy(false);
    if (!answer?.ok && !isHere()) return offerWayBack(at, (answer?.problems ?? job.problems.value)[0]);
    if (!answer) return;
    const of = JSON.stringify(request);
    setOutcome(
      answer.ok ? { of, added: use(answer.value, at, isHere()) } : { of, fault: faultText(answer.problems[0]) },
    );
  }

  function keep(part: PacketPart, at: readonly string[], isHere: boolean): undefined {
    keepChanges(part, at);
    if (isHere) backToPacket();
    else stopChanging();
  }

  const now = outcome?.of === JSON.stringify(job.request()) ? outcome : null;
  const fault = now?.fault && <span class="fault">{now.fault}</span>;
  if (isChangingHere()) {
    return (
      <div class="changing-part">
        <p role="status">
          {fault || "You are changing a part of tonight’s packet. What you had here before comes back afterwards."}
        </p>
        <Button disabled={isRefused || isBusy} onClick={() => holdTab(take(keep))}>
          Keep the changes
        </Button>
        <Button class="plain link" onClick={async () => (await mayStopChanging()) && backToPacket()}>
          Leave it as it was
        </Button>
      </div>
    );
  }
  return (
    <>
      <Button disabled={isRefused || isBusy} onClick={() => holdTab(take((part, at) => addPart(part, at).id))}>
        Add to tonight’s packet
      </Button>
      <p class="added" role="status">
        {fault}
        {parts.some(({ id }) => id === now?.added) && (
          <a href={linkTo("packet")}>Added. The packet has {counted(parts.length, "part")}.</a>
        )}
      </p>
    </>
  );
}
