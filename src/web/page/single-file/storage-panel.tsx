// Where the single file's project is kept, and the ways in and out.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../../base/suggest.ts";
import type { Problem } from "../../../index.ts";
import { Button, FileButton, Icon } from "../components/buttons.tsx";
import { confirm } from "../components/dialog.tsx";
import { Fold } from "../components/layout.tsx";
import { Problems } from "../components/problems.tsx";
import { openShelf } from "../state/database.ts";
import { downloadBytes } from "../state/files.ts";
import { allKept, replaceKept } from "../state/kept.ts";
import { changesBetween } from "./files.ts";
import { ACCESS, chooseFolder, type FolderHandle } from "./folder.ts";
import type { ProjectStore } from "./project-store.ts";
import { type PackedProject, readZip, zipOf } from "./zip.ts";

/** The browser's project as it was before it was last replaced. */
const replaced = openShelf<PackedProject>("replaced");

function packed({ files }: ProjectStore): PackedProject {
  return { files: files.value, state: allKept() };
}

async function switchTo(folder: FolderHandle | null): Promise<void> {
  await chooseFolder(folder);
  location.reload();
}

/** Closing the browser's own dialog is no fault. */
async function pickFolder(): Promise<void> {
  const folder = await showDirectoryPicker?.(ACCESS).catch(() => null);
  if (folder) await switchTo(folder);
}

export function FolderAlert({ store }: { store: ProjectStore }): JSX.Element | null {
  const { folder, trouble } = store;
  if (folder === null || trouble.value === null) return null;
  return (
    <div class="problem stack" role="alert">
      <p>{`The folder “${folder.name}” cannot be read: ${trouble.value}. Nothing can be saved until it is open.`}</p>
      <div class="controls">
        <Button class="chief" onClick={() => folder.requestPermission(ACCESS).then(store.latest)}>
          Open it again
        </Button>
        <Button onClick={() => switchTo(null)}>Close the folder</Button>
      </div>
    </div>
  );
}

export function StoragePanel({
  store,
  licences,
}: {
  store: ProjectStore;
  licences(): Uint8Array<ArrayBuffer>;
}): JSX.Element {
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [earlier, setEarlier] = useState<PackedProject | undefined>(undefined);
  useEffect(
    () =>
      void replaced.read().then(
        ({ project }) => setEarlier(project),
        () => {},
      ),
    [],
  );
  const names = Object.keys(store.files.value).filter((name) => !name.startsWith("."));

  async function replaceWith(next: PackedProject): Promise<void> {
    await replaced.write({ project: packed(store) });
    const written = await store.write(changesBetween(store.files.value, next.files));
    if (!written.ok) return setProblems(written.problems);
    await replaceKept(next.state);
    location.reload();
  }
  async function replaceAfterAsking(next: PackedProject, action: string): Promise<void> {
    const words =
      "It takes the place of all that is here now. Until you replace it once more, “Bring back the earlier project” undoes this.";
    if (await confirm({ title: "Replace this project?", words, action })) await replaceWith(next);
  }
  async function openZip(file: File): Promise<void> {
    const read = readZip(file.name, new Uint8Array(await file.arrayBuffer()));
    setProblems(read.problems);
    if (read.ok) await replaceAfterAsking(read.value, `Open ${file.name}`);
  }

  const { folder } = store;
  return (
    <section class="panel stack">
      <h2>Where it is kept</h2>
      <p>
        {folder
          ? `This project is the folder “${folder.name}”. What you save goes straight into it, and a file that you change there with another program is shown here.`
          : "This project is kept in this browser, on this computer. Clearing the browser’s data erases it, so download a zip now and then. The zip also carries it to another computer."}
      </p>
      <div class="controls">
        <Button
          class="chief"
          onClick={() => downloadBytes(`${folder?.name ?? "sourcebook-project"}.zip`, zipOf(packed(store)))}
        >
          <Icon name="download" />
          Download as a zip
        </Button>
        {!folder && (
          <FileButton accept=".zip" onFile={openZip}>
            Open a zip
          </FileButton>
        )}
        {globalThis.showDirectoryPicker && <Button onClick={pickFolder}>Open a folder</Button>}
        {folder && <Button onClick={() => switchTo(null)}>Close the folder</Button>}
        {!folder && (
          <Button onClick={() => replaceAfterAsking({ files: {}, state: {} }, "Start afresh")}>New project</Button>
        )}
        {!folder && earlier && <Button onClick={() => replaceWith(earlier)}>Bring back the earlier project</Button>}
      </div>
      <Problems problems={problems} />
      <Fold name="project/files" summary={`It holds ${counted(names.length, "file")}`}>
        <ul>
          {names.sort().map((name) => (
            <li key={name}>{name}</li>
          ))}
        </ul>
      </Fold>
      <div>
        <Button class="plain link" onClick={() => downloadBytes("LICENSES.txt", licences())}>
          Licences
        </Button>
      </div>
    </section>
  );
}
