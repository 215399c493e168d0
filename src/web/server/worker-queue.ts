// A queue of tasks for one worker thread, which is replaced if it dies or will not stop.

import { Worker } from "node:worker_threads";
import { type Result, refuse } from "../../base/problem.ts";
import { createQueue } from "../queue.ts";
import { bug, GRACE_MS, STOPPED, type WorkerTask } from "../tasks.ts";
import type { ServerFiles } from "./files.ts";

const MAX_HEAP_MB = 1536;

function crashed(thrown: NodeJS.ErrnoException): Result<never> {
  return thrown.code === "ERR_WORKER_OUT_OF_MEMORY"
    ? refuse(null, "this is too large for the workbench", 'ask for less, or print it with "sourcebook build"')
    : bug(thrown.message);
}

export function createWorkerQueue({ worker: script, dir }: ServerFiles) {
  let worker: Worker | null = null;
  const inTurn = createQueue();
  let isClosed = false;

  function terminate(): void {
    void worker?.terminate();
    worker = null;
  }

  function spawn(): Worker {
    const resourceLimits = { maxOldGenerationSizeMb: MAX_HEAP_MB, maxYoungGenerationSizeMb: 96, stackSizeMb: 4 };
    const spawned = new Worker(script, { workerData: dir, resourceLimits });
    return spawned.on("error", () => worker === spawned && terminate());
  }

  function perform(task: WorkerTask, signal: AbortSignal): Promise<Result<unknown>> {
    if (signal.aborted || isClosed) return Promise.resolve(STOPPED);
    worker ??= spawn();
    const thread = worker;
    return new Promise((resolve) => {
      let timer: NodeJS.Timeout | undefined;
      const onError = (thrown: Error): void => finish(crashed(thrown));
      const onExit = (): void => finish(STOPPED);
      function stop(): void {
        thread.postMessage("stop");
        timer = setTimeout(terminate, GRACE_MS);
      }
      function finish(result: Result<unknown>): void {
        clearTimeout(timer);
        signal.removeEventListener("abort", stop);
        thread.off("message", finish).off("error", onError).off("exit", onExit);
        resolve(result);
      }
      signal.addEventListener("abort", stop);
      thread.on("message", finish).on("error", onError).on("exit", onExit).postMessage(task);
    });
  }

  return {
    run: (task: WorkerTask, signal: AbortSignal): Promise<Result<unknown>> => inTurn(() => perform(task, signal)),
    close(): void {
      isClosed = true;
      terminate();
    },
  };
}
