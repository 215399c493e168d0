// A queue of tasks for one worker, which is replaced if it dies or will not stop.

import { type Result, refuse } from "../../../base/problem.ts";
import { createQueue } from "../../queue.ts";
import { GRACE_MS, STOPPED, type WorkerTask } from "../../tasks.ts";
import type { Archive } from "./archive.ts";
import { changesBetween, type ProjectFiles } from "./files.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import type { ProjectStore } from "./project-store.ts";

const CRASHED = refuse(null, "the browser stopped the work", "ask for less at a time, or load the page again");
/** Starting a worker again costs more than letting a short task run on. */
const PATIENCE_MS = 3 * GRACE_MS;

export type RunTask = (task: WorkerTask, signal?: AbortSignal) => Promise<Result<unknown>>;

export function createWorkerQueue(script: string, archive: Promise<Archive>, project: Promise<ProjectStore>): RunTask {
  let [worker, sent]: [Worker, ProjectFiles] = [spawn(), {}];
  const inTurn = createQueue();

  function spawn(): Worker {
    const spawned = new Worker(script);
    void archive.then(({ bytes }) => spawned.postMessage({ archive: bytes } satisfies ToWorker));
    return spawned;
  }

  function ask(task: WorkerTask, files: ProjectFiles, signal?: AbortSignal): Promise<FromWorker> {
    return new Promise((resolve) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      function finish(answer: FromWorker): void {
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
        resolve(answer);
      }
      function restart(result: Result<never>): void {
        worker.terminate();
        [worker, sent] = [spawn(), {}];
        finish({ result, changes: {} });
      }
      function stop(): void {
        worker.postMessage("stop" satisfies ToWorker);
        timer = setTimeout(() => restart(STOPPED), PATIENCE_MS);
      }
      signal?.addEventListener("abort", stop);
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = () => restart(CRASHED);
      worker.postMessage({ task, changes: changesBetween(sent, files) } satisfies ToWorker);
      sent = files;
    });
  }

  async function perform(task: WorkerTask, signal?: AbortSignal): Promise<Result<unknown>> {
    const store = await project;
    const files = await store.latest();
    if (signal?.aborted) return STOPPED;
    const { result, changes } = await ask(task, files, signal);
    if (Object.keys(changes).length === 0) return result;
    const written = await store.write(changes);
    return written.ok ? result : written;
  }

  return (task, signal) => inTurn(() => perform(task, signal));
}
