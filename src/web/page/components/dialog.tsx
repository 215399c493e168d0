import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./buttons.tsx";

interface DialogProps {
  readonly label: string;
  readonly class?: string;
  /** Called when Escape is pressed. */
  onClose(): void;
  readonly children: ComponentChildren;
}

/** A box over the page, for as long as it is drawn. The focus then goes back to where it was. */
export function Dialog({ label, class: name = "", onClose, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} class={`framed ${name}`} aria-label={label} onCancel={onClose}>
      {children}
    </dialog>
  );
}

export interface FormDialogProps {
  readonly title: string;
  /** The button that goes ahead, which Enter presses too. */
  readonly action: string;
  readonly class?: string;
  onSubmit(): unknown;
  onClose(): void;
  readonly children: ComponentChildren;
}

export function FormDialog({
  title,
  action,
  class: name = "",
  onSubmit,
  onClose,
  children,
}: FormDialogProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    await onSubmit();
    setBusy(false);
  }
  return (
    <Dialog label={title} class={`question ${name}`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <h2>{title}</h2>
        {children}
        <div class="controls">
          <Button onClick={onClose}>Cancel</Button>
          <button type="submit" class="chief">
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface Question {
  /** Such as "Delete Old Thunder?" */
  readonly title: string;
  /** What would be lost, and whether it can be had back. */
  readonly words: string;
  /** The button that goes ahead, such as "Delete". */
  readonly action: string;
}

const asked = signal<(Question & { answer(isYes: boolean): void }) | null>(null);

/** Asks before something is destroyed. True if the user goes ahead. */
export function confirm(question: Question): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    function answer(isYes: boolean): void {
      asked.value = null;
      resolve(isYes);
    }
    asked.value = { ...question, answer };
  });
}

/** Drawn once, by the app. Cancel comes first, so that a stray Enter destroys nothing. */
export function Confirmation(): JSX.Element | null {
  if (!asked.value) return null;
  const { title, words, action, answer } = asked.value;
  return (
    <Dialog label={title} class="question stack" onClose={() => answer(false)}>
      <h2>{title}</h2>
      <p>{words}</p>
      <div class="controls">
        <Button onClick={() => answer(false)}>Cancel</Button>
        <Button class="chief" onClick={() => answer(true)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
