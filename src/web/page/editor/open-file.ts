// A text file that is being edited. Each key goes at once into a kept draft, and soon after into the file, but never
// over a version that was not seen here.

import { batch, computed, type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { base64Of, bytesOf } from "../../../base/bytes.ts";
import type { Problem } from "../../../index.ts";
import { createQueue } from "../../queue.ts";
import { call } from "../backend/backend.ts";
import { kept, patch } from "../state/kept.ts";
import { fileVersion } from "../state/project.ts";

interface Version {
  readonly text: string;
  /** Null while there is no such file. */
  readonly stamp: string | null;
}

/** Words that are not in the file yet. The stamp is that of the version that they were typed over. */
interface Draft extends Version {
  /** The text of a save that was begun. If the page closed before the answer came, the file may hold it. */
  readonly sent?: string;
}

export type OpenFile = ReturnType<typeof createOpenFile>;

const SAVE_PAUSE_MS = 300;
const drafts = kept<Readonly<Record<string, Draft>>>("editor/drafts", {});
const opened = new Map<string, OpenFile>();
const NO_KEYS: Readonly<Record<string, string>> = {};

/** Saving needs no click, so the steps to undo are kept too: they are the way back after a reload. */
export const keptHistory = (file: string): Signal<unknown> => kept(`editor/history/${file}`, null);
/** What was typed into a form of the file's keys, and is not in the file yet. */
export const keptKeys = (file: string): Signal<typeof NO_KEYS> => kept(`editor/keys/${file}`, NO_KEYS);

function createOpenFile(file: string) {
  const [disk, problems] = [signal<Version | null>(null), signal<readonly Problem[]>([])];
  const [isInConflict, setAsideAs] = [signal(false), signal<string | null>(null)];
  const draft = computed(() => drafts.value[file]);
  const setDraft = (next: Draft | undefined): void => patch(drafts, { [file]: next });
  /** Readings and savings go one at a time, so that an old reading never follows a new save. */
  const inTurn = createQueue();
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function read(): Promise<Version | null> {
    const result = await call("read-file", { file });
    const isMissing = result.problems[0]?.code === "no-file";
    const found = result.ok ? result.value : isMissing ? { text: "", stamp: null } : null;
    batch(() => {
      problems.value = isMissing ? [] : result.problems;
      if (found) disk.value = found;
    });
    return found;
  }

  /** The file now holds `saved`. Whatever was typed meanwhile stays a draft, over that version. */
  function settle(saved: Version): void {
    const text = draft.value?.text ?? saved.text;
    batch(() => {
      [disk.value, problems.value, isInConflict.value] = [saved, [], false];
      setDraft(text === saved.text ? undefined : { text, stamp: saved.stamp });
    });
  }

  async function write(): Promise<boolean> {
    const mine = draft.value;
    if (!mine) {
      isInConflict.value = false;
      return true;
    }
    setDraft({ ...mine, sent: mine.text });
    const result = await call("write-file", { file, text: mine.text, seen: mine.stamp });
    if (result.ok) {
      settle({ text: mine.text, stamp: result.value.stamp });
      return write();
    }
    const isChanged = ["file-changed", "file-exists"].includes(result.problems[0]?.code ?? "");
    const theirs = isChanged ? await read() : null;
    if (theirs?.stamp && [mine.text, mine.sent].includes(theirs.text)) {
      settle(theirs);
      return write();
    }
    if (theirs) isInConflict.value = true;
    else if (!isChanged) problems.value = result.problems;
    return false;
  }

  /** False if some words could not be saved. They are still kept. */
  function save(): Promise<boolean> {
    clearTimeout(timer);
    return inTurn(write);
  }

  /** The version that is not chosen goes into set-aside/, under a name that is neither printed nor read as content. */
  async function resolve(keep: "mine" | "theirs"): Promise<boolean> {
    const [theirs, mine] = [await read(), draft.value];
    if (!theirs || !mine) return write();
    if (keep === "theirs" || theirs.stamp !== null) {
      const base64 = base64Of(bytesOf((keep === "mine" ? theirs : mine).text));
      const copy = await call("upload", { file: `set-aside/${file.replace(/.*\//, "")}.txt`, base64 });
      problems.value = copy.problems;
      if (!copy.ok) return false;
      setAsideAs.value = copy.value.file;
      fileVersion.value++;
    }
    setDraft(keep === "mine" ? { text: (draft.value ?? mine).text, stamp: theirs.stamp } : undefined);
    return write();
  }

  return {
    ...{ file, problems, isInConflict, setAsideAs, save },
    /** Null until the file has been read. */
    text: computed(() => draft.value?.text ?? disk.value?.text ?? null),
    isMissing: computed(() => disk.value?.stamp === null && !draft.value),
    isSaved: computed(() => !draft.value),
    type(text: string): void {
      const over = draft.value ?? disk.value;
      if (!over || text === over.text) return;
      setDraft({ ...draft.value, text, stamp: over.stamp });
      clearTimeout(timer);
      timer = setTimeout(save, SAVE_PAUSE_MS);
    },
    refresh: (): Promise<unknown> => inTurn(async () => (await read()) && write()),
    resolve: (keep: "mine" | "theirs"): Promise<boolean> => inTurn(() => resolve(keep)),
    /** For a file that the user has deleted, or renamed as `to`. No word of it stays behind under the old name. */
    forget(to?: string): void {
      clearTimeout(timer);
      setDraft(undefined);
      opened.delete(file);
      if (to !== undefined)
        [keptHistory(to).value, keptKeys(to).value] = [keptHistory(file).peek(), keptKeys(file).peek()];
      [keptHistory(file).value, keptKeys(file).value] = [null, NO_KEYS];
    },
    isForgotten: (): boolean => opened.get(file)?.save !== save,
  };
}

export function openFile(file: string): OpenFile {
  const known = opened.get(file) ?? createOpenFile(file);
  opened.set(file, known);
  return known;
}

/** A file that is read again whenever the project changes. */
export function useOpenFile(file: string): OpenFile {
  const open = openFile(file);
  useEffect(() => void open.refresh(), [open, fileVersion.value]);
  return open;
}

/** The files that have words which could not be saved, or not yet. */
export function unsavedFiles(): OpenFile[] {
  return Object.keys(drafts.value).map(openFile);
}

/** Saves every draft, such as those of a tab that was closed in mid-word. False if one could not be saved. */
export async function saveDrafts(): Promise<boolean> {
  return (await Promise.all(unsavedFiles().map((open) => open.save()))).every(Boolean);
}
