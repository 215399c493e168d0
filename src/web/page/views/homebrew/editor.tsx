// One record's form, beside its card or page as it would be printed.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { hasErrors, refuse } from "../../../../base/problem.ts";
import { isSame, NO_FIELDS, type Typed, type TypedMap, textAt, withField } from "../../../../content/yaml/typed.ts";
import type { OpenRecord, RecordList } from "../../../../features/homebrew/records.ts";
import { UNFILLED } from "../../../../features/homebrew/shape.ts";
import type { Problem } from "../../../../index.ts";
import { call } from "../../backend/backend.ts";
import { Button, UndoButtons } from "../../components/buttons.tsx";
import { Engraving } from "../../components/layout.tsx";
import { Problems } from "../../components/problems.tsx";
import { sentence } from "../../components/words.ts";
import { leaveFor, linkTo, watchPlace } from "../../state/address.ts";
import { settings } from "../../state/project.ts";
import { useCall } from "../../state/use-call.ts";
import { Fields } from "./controls.tsx";
import { Done } from "./done.tsx";
import { draftOf, forget, lastSaved, removeRecord, report } from "./drafts.ts";
import { Form } from "./form-state.ts";
import { hasUnusedPaste, TableRows } from "./table-rows.tsx";

const TYPING_PAUSE_MS = 250;
const UNUSED_PASTE = refuse(
  null,
  "the pasted rows are not in the table yet",
  "take them with a button under their box, or press Close to leave them out",
);

interface EditorProps {
  readonly list: RecordList;
  /** Null for a new one. */
  readonly record: OpenRecord | null;
  /** The view that opened it, if another did. */
  readonly from: string;
}

function whereabouts(record: OpenRecord | null): string {
  if (record === null) return "Fill in what you know. Whatever you type is kept until you save or discard it.";
  if (record.origin === "own") return `It is kept in ${record.file}.`;
  return "It comes with sourcebook. Your changes hold in this project only, and it can be put back as it was.";
}

function Picture({
  pictures,
  problems,
  isStale,
}: {
  pictures: readonly string[] | null;
  problems: readonly Problem[];
  isStale: boolean;
}): JSX.Element {
  const unfilled = problems.filter(({ code }) => code === UNFILLED).map(({ message }) => sentence(message));
  const faces = pictures?.length === 2 ? ["The front of its card", "The back of its card"] : ["Its page"];
  const waiting =
    unfilled.length > 0
      ? `It is drawn here once the form has what it needs. ${[...new Set(unfilled)].join(" ")}`
      : hasErrors(problems)
        ? "It is drawn here once it is mended."
        : pictures
          ? "No document prints these yet."
          : "Drawing…";
  return (
    <div class={`homebrew-pictures${isStale ? " stale" : ""}${pictures?.length === 2 ? " faces" : ""}`}>
      {pictures?.map((src, index) => (
        <img key={faces[index]} src={src} alt={faces[index]} />
      ))}
      {!pictures?.length && (
        <p class="remark">
          <Engraving src="art/ornaments/divider.svg" />
          {waiting}
        </p>
      )}
    </div>
  );
}

export function Editor({ list, record, from }: EditorProps): JSX.Element {
  const [kind, id] = [list.id, record?.id ?? null];
  const draft = draftOf(kind, id);
  const start = record?.fields ?? NO_FIELDS;
  const { fields, seen } = draft.state.value ?? { fields: start, seen: start };
  const { game, year, ink } = settings();
  const [setting, change] = [
    { game, year, ink },
    { kind, id: id ?? undefined, fields, seen },
  ];
  const named = textAt(fields, "name") === "" ? withField(fields, "name", `Your ${list.one}`) : fields;
  const preview = useCall("homebrew-preview", { change: { ...change, fields: named }, setting }, TYPING_PAUSE_MS);
  const [refusal, setRefusal] = useState<{ of: TypedMap; problems: readonly Problem[] } | null>(null);
  const [isSaving, setSaving] = useState(false);
  const form = useRef<HTMLFormElement>(null);

  const isRefused = refusal?.of === fields;
  // An empty field is no fault until Save has been tried.
  const problems = (isRefused ? refusal.problems : preview.problems).filter(
    ({ code }) => refusal !== null || code !== UNFILLED,
  );
  const isAtField = ({ option, severity }: Problem): boolean =>
    severity === "error" && list.form.fields.some(({ key }) => `${option}.`.startsWith(`${key}.`));
  const faults = problems.filter(isAtField);
  const isChanged = !isSame(fields, seen);
  const back = from === "" ? linkTo("homebrew", kind) : linkTo(from);

  function onChange(next: Typed, step?: string): void {
    const changed = { fields: next as TypedMap, seen };
    if (step) draft.change(step, changed);
    else draft.state.value = changed;
  }
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (isSaving) return;
    if (kind === "tables" && hasUnusedPaste()) return setRefusal({ of: fields, problems: UNUSED_PASTE.problems });
    if (record && !isChanged) return void location.assign(back);
    const isHere = watchPlace();
    setSaving(true);
    const result = await call("homebrew-save", { change, setting });
    setSaving(false);
    if (!result.ok) {
      setRefusal({ of: fields, problems: result.problems });
      return void requestAnimationFrame(() =>
        form.current
          ?.querySelector<HTMLElement>('[aria-invalid="true"], .refused :is(.result, input, button)')
          ?.focus(),
      );
    }
    forget(draft);
    report(kind, `${result.value.name} is saved in ${result.value.file}.`, result.problems);
    lastSaved.value = { view: from, id: result.value.id, isNew: record === null };
    if (isHere()) leaveFor(back);
  }
  async function remove(): Promise<void> {
    const isHere = watchPlace();
    if (record && (await removeRecord(kind, record.id)) && isHere()) leaveFor(back);
  }
  const { dice = null, ranges = [], pictures = null } = preview.value ?? {};
  return (
    <form ref={form} class="homebrew-editor" onSubmit={save}>
      <div class="form-bar">
        <div>
          <a class="back" href={back}>
            {from === "" ? `All ${list.title.toLowerCase()}` : `Back to ${list.title}`}
          </a>
          <h1>{record?.name ?? `A new ${list.one}`}</h1>
        </div>
        <div class="controls">
          <p class={isRefused ? "fault" : "status"} role="status">
            {isSaving ? "Saving…" : isRefused ? "Not saved: mend what is marked." : isChanged && "Not saved yet."}
          </p>
          <button type="submit" class="chief">
            Save
          </button>
          <Button disabled={!isChanged} onClick={() => draft.change("discarding", null)}>
            Discard
          </Button>
          <UndoButtons of={draft} />
          {record && record.origin !== "bundled" && (
            <Button onClick={remove}>{record.origin === "own" ? "Delete" : "Put back"}</Button>
          )}
        </div>
      </div>
      <Done kind={kind} />
      <div class="form-and-preview">
        {/* Words typed during the saving would be in neither the file nor the draft. */}
        <div class="panel" inert={isSaving}>
          <p class="aside">{whereabouts(record)}</p>
          <Problems problems={isRefused ? problems.filter((problem) => !isAtField(problem)) : []} />
          <Form.Provider value={{ kind, fields, onChange, faults, dice, ranges }}>
            <Fields
              shape={list.form}
              special={kind === "tables" ? { rows: TableRows } : {}}
              path={[]}
              value={fields}
              onChange={onChange}
            />
          </Form.Provider>
        </div>
        <section class="homebrew-preview" aria-label="Preview">
          <Problems problems={isRefused ? [] : problems.filter((problem) => !isAtField(problem))} />
          <Picture pictures={pictures} problems={preview.problems} isStale={hasErrors(preview.problems)} />
        </section>
      </div>
    </form>
  );
}
