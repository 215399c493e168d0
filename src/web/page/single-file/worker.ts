// The engine in a worker of the browser, on a copy of the project in memory.
import { useHost as setHost } from "../../../host/host.ts";
import { type MemoryHostOptions, memoryHost } from "../../../host/memory-host.ts";
import { performTask } from "../../calls.ts";
import { bug, type WorkerTask } from "../../tasks.ts";
import { LIBRARY, openArchive, PACKAGE } from "./archive.ts";
import { changesBetween, type ProjectFiles, withChanges } from "./files.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

let packaged: Promise<MemoryHostOptions>;
let files: ProjectFiles = {};
let current = new AbortController();

async function answer(task: WorkerTask, signal: AbortSignal): Promise<FromWorker> {
  const host = memoryHost({ ...(await packaged), files });
  setHost(host);
  try {
    const result = await performTask(".", task, signal);
    return { result, changes: changesBetween(files, host.projectFiles()) };
  } catch (thrown) {
    return { result: bug(thrown), changes: {} };
  }
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if (data === "stop") return current.abort();
  if ("archive" in data) {
    packaged = openArchive(data.archive).then(({ folder, read }) => ({
      bundled: folder(PACKAGE),
      libraryFile: (name) => read(`${LIBRARY}${name}`),
    }));
    return;
  }
  [files, current] = [withChanges(files, data.changes), new AbortController()];
  postMessage(await answer(data.task, current.signal));
});
