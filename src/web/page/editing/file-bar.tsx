import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../components/buttons.tsx";
import { bind, SelectField, TextField } from "../components/fields.tsx";
import { asOptions } from "../components/words.ts";
import { kept } from "../state/kept.ts";
import { savedFiles } from "../state/project.ts";
import type { Typing } from "./typing.ts";

/** What the bar needs of a session. */
export interface FileSession {
  readonly kind: string;
  readonly draft: { readonly value: { readonly file: string | null } | null };
  readonly typing: Typing;
  savedAs(): string | null;
  save(file: string): Promise<boolean>;
  open(file: string): Promise<void>;
}

/** Those in folders, such as a saved packet's own copies, come last. */
function filesOf(kind: string): readonly string[] {
  return savedFiles(kind).toSorted((a, b) => Number(a.includes("/")) - Number(b.includes("/")));
}

export function unusedFileName(kind: string, stem: string): string {
  let number = 1;
  const name = (): string => `${stem}${number === 1 ? "" : `-${number}`}.yaml`;
  while (filesOf(kind).includes(name())) number++;
  return name();
}

/** A name that the user has typed is for the file that was open then, and is forgotten when another is. */
const typedName = ({ kind }: FileSession) =>
  kept<{ over: string | null; name: string } | null>(`${kind}/file-name`, null);

function shownName(session: FileSession, stem: string): string {
  const [typed, file] = [typedName(session).value, session.draft.value?.file ?? null];
  if (typed?.over === file) return typed.name;
  return file ?? unusedFileName(session.kind, stem);
}

/** What the file would be called if it were saved now. */
export function fileNameOf(session: FileSession, stem: string): string {
  const name = shownName(session, stem).trim() || stem;
  return /\.ya?ml$/i.test(name) ? name : `${name}.yaml`;
}

interface FileBarProps {
  readonly session: FileSession;
  /** A new file is named after it, as in `deck.yaml`. */
  readonly stem: string;
  /** Follows "Saved" or "Not saved". */
  readonly about: string;
}

/** Save and Open. Ctrl+S saves from anywhere in the view. */
export function FileBar({ session, stem, about }: FileBarProps): JSX.Element {
  const files = filesOf(session.kind);
  const picked = kept(`${session.kind}/file-to-open`, "");
  const toOpen = files.includes(picked.value) ? picked.value : files[0];
  const savedAs = session.typing.ids().length === 0 ? session.savedAs() : null;
  const lastFile = session.draft.value?.file ?? "";
  const unsaved = files.includes(lastFile) ? `Changes to ${lastFile} are not saved yet` : "Not saved in a file";
  async function save(): Promise<void> {
    if (await session.save(fileNameOf(session, stem))) typedName(session).value = null;
  }
  function rename(name: string): void {
    typedName(session).value = { over: session.draft.value?.file ?? null, name };
  }
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      void save();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [session]);
  return (
    <div class="controls file-controls">
      <TextField label="File" value={shownName(session, stem)} onChange={rename} />
      <Button onClick={save} title="Ctrl+S">
        Save
      </Button>
      {toOpen !== undefined && (
        <>
          <SelectField label="Saved files" options={asOptions(files)} {...bind(picked)} value={toOpen} />
          <Button onClick={() => session.open(toOpen)}>Open</Button>
        </>
      )}
      <p class="status" role="status">
        {savedAs === null ? unsaved : `Saved in ${savedAs}`}. {about}
      </p>
    </div>
  );
}
