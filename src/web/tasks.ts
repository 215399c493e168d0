// What the server and the single file both need to know to hand out work. It loads none of the engine.
import { type Result, refuse } from "../base/problem.ts";

export type WorkerTask =
  | { readonly call: string; readonly body: unknown }
  | { readonly pdf: Uint8Array; readonly page: number; readonly dpi: number };

/** Calls that lay out pages. They wait in a queue of their own, so that they hold up no small call. */
export const SLOW_CALLS: readonly string[] = [
  "print",
  "glance",
  "thumbnail",
  "homebrew-preview",
  "packet-picture",
  "export",
  "check",
  "zine-lines",
];

/** Calls that give a `RenderedPrint`. The page gets an address in place of each file's bytes. */
export const FILE_CALLS: readonly string[] = ["print", "export"];

/** The largest file that may be brought into the project through the page. */
export const MAX_UPLOAD_BYTES = 50_000_000;

/** The sharpest picture of a page that may be asked for. */
export const MAX_DPI = 300;

/** Work stops by itself between two pages. Dealing a huge deck has no such pause, so its thread is terminated after this long. */
export const GRACE_MS = 1500;

export const STOPPED = refuse(null, "the work was stopped", "ask for it again");

/** What the user is told when our own code has thrown. */
export function bug(thrown: unknown): Result<never> {
  return refuse(null, `sourcebook has a bug: ${thrown}`, "please report it, with what you were doing");
}
