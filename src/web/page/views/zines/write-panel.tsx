// The text of a zine, with its toolbar and its problems.
import { EditorView } from "@codemirror/view";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ListedZine, Problem } from "../../../../index.ts";
import { SelectField } from "../../components/fields.tsx";
import { Editor, jumpTo } from "../../editor/editor.tsx";
import { useOpenFile } from "../../editor/open-file.ts";
import { goToProblem, ProblemList } from "../../editor/problem-list.tsx";
import { uploadPicture } from "../../state/files.ts";
import { kept, patch } from "../../state/kept.ts";
import { incoming } from "./incoming.ts";
import { DataDialog, PictureDialog, pictureChoice } from "./insert-dialogs.tsx";
import { block, type Edit } from "./markdown-commands.ts";
import { MoreDialog } from "./more-dialog.tsx";
import { type Asking, applyEdit, formatKeys, Toolbar } from "./toolbar.tsx";

/** Which of a zine's files is in the editor. */
export const chosenPart = ({ file }: ListedZine): Signal<string> => kept(`zines/${file}/chapter`, file);

interface WriteProps {
  readonly zine: ListedZine;
  readonly problems: readonly Problem[];
  onCursor(file: string, line: number): void;
}

export function WritePanel({ zine, problems, onCursor }: WriteProps): JSX.Element {
  const files = [zine.file, ...zine.chapters];
  const chosen = chosenPart(zine);
  const open = useOpenFile(files.includes(chosen.value) ? chosen.value : zine.file);
  const view = useSignal<EditorView | null>(null);
  const asking = kept<Asking | null>("zines/asking", null);
  // What could not be pasted or dropped is told until the text next changes.
  const [refused, setRefused] = useState<{ text: string | null; problems: readonly Problem[] } | null>(null);
  const refusals = refused?.text === open.text.value ? refused.problems : [];
  const setRefusals = (problems: readonly Problem[]): void => setRefused({ text: open.text.peek(), problems });
  const [target, setTarget] = useState<Problem | null>(null);
  // Pictures that were dropped together are asked about one after another.
  const [dropped, setDropped] = useState<readonly string[]>([]);
  const [ready, setReady] = useState<{ edit: Edit } | null>(null);

  function askAbout([file, ...rest]: readonly string[]): void {
    setDropped(rest);
    if (file !== undefined) patch(pictureChoice, { file });
    asking.value = file === undefined ? null : "picture";
  }
  async function addPictures(given: File[]): Promise<void> {
    const added = await Promise.all(given.map(uploadPicture));
    setRefusals(added.flatMap((result) => result.problems));
    askAbout(added.flatMap((result) => (result.ok ? [result.value.file] : [])));
  }
  function onEdit(edit: Edit | null): void {
    askAbout(dropped);
    setReady(edit && { edit });
  }
  const onDone = (line: string | null): void => onEdit(line === null ? null : block(line));
  function onJump(problem: Problem & { file: string }): void {
    if (files.includes(problem.file)) {
      chosen.value = problem.file;
      setTarget(problem);
    } else goToProblem(problem);
  }
  // Both wait for the next drawing: a dialog holds the focus until it is gone, and another file needs its own editor.
  useEffect(() => {
    if (ready !== null && view.value) applyEdit(view.value, ready.edit);
    setReady(null);
  }, [ready]);
  // Before the next key, which is meant for that line.
  useLayoutEffect(() => {
    if (!target || !view.value || target.file !== open.file) return;
    jumpTo(view.value, target.line ?? 1, target.column ?? 1);
    setTarget(null);
  }, [target, view.value]);

  const tellCursor = EditorView.updateListener.of(({ selectionSet, state }) => {
    if (selectionSet) onCursor(open.file, state.doc.lineAt(state.selection.main.head).number);
  });
  const takeIn = incoming({ onPictures: addPictures, onRefused: (problem) => setRefusals([problem]) });
  function onAsk(what: Asking): void {
    asking.value = what;
  }
  return (
    <div class="writing">
      {files.length > 1 && (
        <SelectField
          label="Part"
          class="zine-part"
          options={files.map((id) => ({ id, name: id.replace(/.*\//, "") }))}
          value={open.file}
          onChange={(file) => Object.assign(chosen, { value: file })}
        />
      )}
      <Toolbar view={view.value} onAsk={onAsk} />
      <Editor {...{ open, problems, view }} extensions={[formatKeys, takeIn, tellCursor]} />
      <ProblemList problems={[...refusals, ...problems]} file={open.file} onJump={onJump} />
      {asking.value === "picture" && <PictureDialog key={dropped.length} onDone={onDone} />}
      {asking.value === "data" && <DataDialog onDone={onDone} />}
      {asking.value === "more" && <MoreDialog onDone={onEdit} />}
    </div>
  );
}
