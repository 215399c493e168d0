// The engine as the single file runs it: in two workers, so that a long print holds up no small call.
import { mapValue } from "../../../base/problem.ts";
import type { Rendered } from "../../../index.ts";
import { pictureType } from "../../picture-types.ts";
import type { RenderedPrint } from "../../printing.ts";
import { FILE_CALLS, SLOW_CALLS } from "../../tasks.ts";
import type { Backend, ReadyFile } from "../backend/backend.ts";
import { type Archive, LICENCES, PACKAGE } from "./archive.ts";
import type { ProjectFiles } from "./files.ts";
import { openProjectStore } from "./project-store.ts";
import { FolderAlert, StoragePanel } from "./storage-panel.tsx";
import { createWorkerQueue } from "./worker-queue.ts";

/** How many of the latest files and pictures of pages stay in memory. */
const MAX_ADDRESSES = 40;

function addressOf(bytes: Uint8Array, type: string | undefined): string {
  return URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
}

/** Gives addresses to bytes, and lets the oldest go. */
function createAddresses(): (bytes: Uint8Array, type: string) => string {
  const live: string[] = [];
  return (bytes, type) => {
    live.push(addressOf(bytes, type));
    for (const old of live.splice(0, live.length - MAX_ADDRESSES)) URL.revokeObjectURL(old);
    return live.at(-1) ?? "";
  };
}

/** A picture is looked for as a template's is: in the project's templates/, in the bundled one, then in the project. */
function createPictures(archive: Archive, filesNow: () => ProjectFiles): (src: string) => string {
  const [bundled, urls] = [new Map<string, Uint8Array>(), new WeakMap<Uint8Array, string>()];
  return (src) => {
    const path = src.startsWith("sourcebook:") ? src.slice("sourcebook:".length) : `templates/${src}`;
    if (!bundled.has(path) && archive.has(`${PACKAGE}${path}`)) bundled.set(path, archive.read(`${PACKAGE}${path}`));
    const bytes = filesNow()[`templates/${src}`] ?? bundled.get(path) ?? filesNow()[src];
    if (!bytes || !pictureType(src)) return "data:,";
    const url = urls.get(bytes) ?? addressOf(bytes, pictureType(src));
    urls.set(bytes, url);
    return url;
  };
}

/** `script` is the address of the workers' script. */
export async function singleFileBackend(script: string, unread: Promise<Archive>): Promise<Backend> {
  const opening = openProjectStore();
  const [quick, slow] = [createWorkerQueue(script, unread, opening), createWorkerQueue(script, unread, opening)];
  const [archive, store] = await Promise.all([unread, opening]);
  const [fileAddress, pageAddress] = [createAddresses(), createAddresses()];
  const pdfs = new WeakMap<ReadyFile, Uint8Array>();

  function ready({ bytes, ...printed }: Rendered): ReadyFile {
    const file = {
      ...printed,
      url: fileAddress(bytes, printed.files ? "application/octet-stream" : "application/pdf"),
    };
    pdfs.set(file, bytes);
    return file;
  }

  return {
    projectId: store.id,
    knowsPaths: false,
    async call(call, input, signal) {
      // The server is sent JSON, which leaves out whatever is undefined.
      const body: unknown = JSON.parse(JSON.stringify(input));
      const result = await (SLOW_CALLS.includes(call) ? slow : quick)({ call, body }, signal);
      if (!FILE_CALLS.includes(call)) return result;
      return mapValue(result, (value) => ({
        ...(value as RenderedPrint),
        files: (value as RenderedPrint).files.map(ready),
      }));
    },
    async pageImage(file, page, dpi, signal) {
      const png = await slow({ pdf: pdfs.get(file) ?? new Uint8Array(), page, dpi }, signal);
      return png.ok ? pageAddress(png.value as Uint8Array, "image/png") : "data:,";
    },
    pictureUrl: createPictures(archive, () => store.files.peek()),
    follow: (changed) => void store.files.subscribe(() => changed()),
    Alert: () => <FolderAlert store={store} />,
    Storage: () => <StoragePanel store={store} licences={() => archive.read(LICENCES)} />,
  };
}
