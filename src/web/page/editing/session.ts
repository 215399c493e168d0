// A deck, a party, a trip or the like while it is being edited. All of it is kept, its history and its locks too.

import { batch, signal } from "@preact/signals";
import { refuse } from "../../../base/problem.ts";
import type { FileVersion } from "../../../features/project/user-files.ts";
import type { Problem, Result } from "../../../index.ts";
import { createQueue } from "../../queue.ts";
import { call } from "../backend/backend.ts";
import { confirm } from "../components/dialog.tsx";
import { titled } from "../components/words.ts";
import { kept, patch } from "../state/kept.ts";
import { undoable } from "../state/undoable.ts";
import { createTyping } from "./typing.ts";

/** What a view shows of the text. It has `locked` after a step that has moved or made locks. */
interface AnyForm<Lock> {
  readonly text: string;
  readonly locked?: readonly Lock[];
}

/** How one kind of thing is read and changed. */
export interface Editor<Form, Step, Lock> {
  /** Names what is kept, and the files that can be opened. */
  readonly kind: string;
  /** "deal" or "roll". */
  readonly verb: string;
  change(step: Step, locked: readonly Lock[]): Promise<Result<Form>>;
  open(file: string): Promise<Result<Form & { readonly kept: FileVersion }>>;
  viewStep(text: string): Step;
  editStep(text: string, id: string, typed: string): Step;
  /** What an edit of this field locks. */
  locksOfField?(id: string): readonly Lock[];
  /** Everything that can be locked. */
  locksOf(form: Form): readonly Lock[];
}

interface Draft<Deal, Lock> {
  /** The YAML that the command line reads. */
  readonly text: string;
  /** The deal that gives exactly this text, until something is changed, locked or saved. */
  readonly deal: Deal | null;
  readonly locked: readonly Lock[];
  /** The file that it was last opened from or saved to. */
  readonly file: string | null;
  /** Whether it holds words of the user's own. */
  readonly isEdited: boolean;
}

/** A file as the page last read or wrote it, and what was locked in it. */
interface KnownFile<Lock> {
  readonly version: FileVersion;
  readonly text: string;
  readonly locked: readonly Lock[];
}

export function createSession<Form extends AnyForm<Lock>, Step, Deal extends Step & { readonly seed: string }, Lock>(
  editor: Editor<Form, Step, Lock>,
) {
  type Changes = Partial<Draft<Deal, Lock>>;
  const { kind, verb } = editor;
  const history = undoable<Draft<Deal, Lock> | null>(`${kind}/draft`, null);
  const draft = history.state;
  const files = kept<Readonly<Record<string, KnownFile<Lock>>>>(`${kind}/files`, {});
  /** The draft's text as a form shows it. It lags behind the text until the engine has answered. */
  const form = signal<Form | null>(null);
  const problems = signal<readonly Problem[]>([]);
  const typing = createTyping(`${kind}/typing`, edit);
  /** Why the text could not be shown, as when it names a record that was deleted. It is said only until that is mended. */
  let unreadable: readonly Problem[] | null = null;
  /** Steps run in turn, so that each starts from the text as the one before left it. */
  const enqueue = createQueue();
  const idle = (): Promise<void> => enqueue(() => {});

  function known(): KnownFile<Lock> | undefined {
    return files.value[draft.value?.file ?? ""];
  }

  /** The file that holds exactly the present text. */
  function savedAs(): string | null {
    return draft.value && known()?.text === draft.value.text ? draft.value.file : null;
  }

  function rememberLocks(): void {
    const file = known();
    if (file && draft.value) patch(files, { [file.version.file]: { ...file, locked: draft.value.locked } });
  }

  /** A `label` of null leaves nothing to undo. */
  function adopt(label: string | null, shown: Form, changes: Changes): void {
    const next = { locked: [], file: null, isEdited: false, ...draft.value, deal: null, text: shown.text, ...changes };
    batch(() => {
      if (label === null || draft.value === null) draft.value = next;
      else history.change(label, next);
      form.value = shown;
    });
  }

  async function run(label: string | null, step: Step, changes: Changes = {}): Promise<Result<Form>> {
    const before = draft.value?.locked ?? [];
    const result = await editor.change(step, changes.locked ?? before);
    if (!result.ok) return result;
    // A click on a lock ends an edit, and so comes while that edit is on its way.
    const now = draft.value?.locked ?? [];
    const stayed = (result.value.locked ?? changes.locked)?.filter((one) => now.includes(one) || !before.includes(one));
    const locked = stayed && [...new Set([...stayed, ...now.filter((one) => !before.includes(one))])];
    adopt(label, result.value, { ...changes, ...(locked && { locked }) });
    return result;
  }

  function report(result: Result<unknown>): boolean {
    problems.value = result.ok ? [] : result.problems;
    return result.ok;
  }

  /** Whatever is edited by hand is locked, so that the next reroll spares it. */
  function edit(id: string, typed: string): Promise<Result<unknown>> {
    return enqueue(async () => {
      const { text = "", locked = [] } = draft.value ?? {};
      const changes = { isEdited: true, locked: [...new Set([...locked, ...(editor.locksOfField?.(id) ?? [])])] };
      const result = await run("the edit", editor.editStep(text, id, typed), changes);
      if (result.ok) problems.value = [];
      return result;
    });
  }

  /** Brings the form up to the text, after a reload, an undo or a change in another tab. */
  async function refreshForm(): Promise<void> {
    if (draft.value === null) return;
    const result = await editor.change(editor.viewStep(draft.value.text), draft.value.locked);
    if (result.ok) {
      form.value = result.value;
      if (problems.value === unreadable) problems.value = [];
    } else if (form.value?.text !== draft.value.text) {
      report(result);
      unreadable = problems.value;
    }
  }

  async function read(file: string, isNew: boolean): Promise<Result<unknown>> {
    const result = await editor.open(file);
    if (!result.ok) return result;
    const [shown, { kept: version, text }] = [result.value, result.value];
    // Nothing is known of what was edited by hand in a file that this browser has not seen, so everything is locked.
    const remembered = files.value[file]?.text === text ? files.value[file]?.locked : undefined;
    const locked = (isNew ? remembered : draft.value?.locked) ?? editor.locksOf(shown);
    const isSame = text === draft.value?.text;
    batch(() => {
      patch(files, { [file]: { version, text, locked } });
      adopt(isSame ? null : `opening ${file}`, shown, { file, locked, isEdited: true });
    });
    return result;
  }

  async function mayReplace(action: string): Promise<boolean> {
    await typing.commitAll();
    await idle();
    if (typing.ids().length === 0 && (!draft.value?.isEdited || savedAs() !== null)) return true;
    const words = "You have changes here that are not saved in a file. Undo can bring back all that was taken.";
    return confirm({ title: "Replace what you have edited?", words, action });
  }

  function replace(work: () => Promise<Result<unknown>>): Promise<void> {
    return enqueue(async () => {
      rememberLocks();
      if (report(await work())) typing.dropAll();
    });
  }

  async function save(file: string): Promise<boolean> {
    await typing.commitAll();
    return enqueue(async () => {
      const now = draft.value;
      if (now === null) return false;
      if (typing.ids().length > 0) {
        const hint = "mend them or press Escape in them, then save again";
        return report(refuse(null, "nothing was saved, because the words marked in red were not taken", hint));
      }
      const result = await call("save", { file, text: now.text, seen: known()?.version ?? null });
      if (result.ok) {
        patch(files, { [file]: { version: result.value, text: now.text, locked: now.locked } });
        draft.value = { ...(draft.value ?? now), file, deal: null };
      }
      return report(result);
    });
  }

  /** The step waits its turn, and the form then catches up with it. */
  const stepping = (move: () => void) => (): void =>
    void enqueue(() => {
      move();
      problems.value = [];
      return refreshForm();
    });

  return {
    ...{ kind, draft, form, problems, typing, savedAs, save },
    history: { ...history, undo: stepping(history.undo), redo: stepping(history.redo) },
    refresh: (): Promise<void> => enqueue(refreshForm),
    /** Settles once every word that was typed has been taken or refused. */
    settled: (): Promise<unknown> => typing.commitAll().then(idle),

    /** Changes the text by a step that can be undone. `label` completes "Undo …". `changes` may say who is locked then. */
    take: (label: string, step: (text: string) => Step, changes: Changes = {}): Promise<boolean> =>
      enqueue(async () => report(await run(label, step(draft.value?.text ?? ""), changes))),

    async deal(step: Deal): Promise<void> {
      const fresh = { deal: step, locked: [], file: null, isEdited: false };
      if (await mayReplace(`${titled(verb)} afresh`)) await replace(() => run(`the ${verb}`, step, fresh));
    },

    async open(file: string): Promise<void> {
      if (await mayReplace(`Open ${file}`)) await replace(() => read(file, true));
    },

    /** An untouched deal follows the controls, and a saved text its file. Anything else is only shown again. */
    follow: (dealWith: (seed: string | null) => Deal): Promise<void> =>
      enqueue(async () => {
        const [now, file] = [draft.value, savedAs()];
        if (now === null || (now.deal !== null && typing.ids().length === 0)) {
          const step = dealWith(now?.deal?.seed ?? null);
          if (report(await run(null, step, { deal: step }))) return;
        } else if (file !== null && (await read(file, false)).ok) return;
        await refreshForm();
      }),

    setLocked(locked: readonly Lock[]): void {
      if (draft.value) draft.value = { ...draft.value, locked, deal: null };
      rememberLocks();
    },
  };
}
