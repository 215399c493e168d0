// Which view is shown. It is the part of the address after "#", so the browser's Back button works.
import { signal } from "@preact/signals";

function partsOf(hash: string): string[] {
  try {
    return hash.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** The view's id, then whatever the view makes of the rest. */
export const address = signal(partsOf(location.hash));

const holds = new Set<Promise<unknown>>();

addEventListener("hashchange", async () => {
  if (holds.size > 0) await Promise.allSettled(holds);
  address.value = partsOf(location.hash);
});

/** Keeps the view that is open until some short work that needs it is done. A link that is followed meanwhile waits. */
export async function holdView(work: Promise<unknown>): Promise<void> {
  holds.add(work);
  await work.finally(() => holds.delete(work));
}

/** For work that is not kept until it is done. If the tab is closed or reloaded meanwhile, the browser asks first. */
export async function holdTab<T>(work: Promise<T>): Promise<T> {
  const ask = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", ask);
  return work.finally(() => removeEventListener("beforeunload", ask));
}

/** Call it before slow work. What it gives tells afterwards whether the user is still here, and so may be led on. */
export function watchPlace(): () => boolean {
  const from = location.hash;
  return () => location.hash === from;
}

/** Follows a link, and leaves the open view at once, so that it does not first draw what has just changed. */
export function leaveFor(link: string): void {
  location.assign(link);
  address.value = partsOf(link);
}

export function linkTo(...parts: readonly string[]): string {
  return `#${parts.map(encodeURIComponent).join("/")}`;
}
