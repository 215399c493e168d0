// The three ways to a new file: an empty one, one from the user's computer, and a copy of a bundled template.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mapValue, refuse } from "../../../../base/problem.ts";
import type { Result } from "../../../../index.ts";
import { pictureType } from "../../../picture-types.ts";
import { call } from "../../backend/backend.ts";
import { Button, FileButton } from "../../components/buttons.tsx";
import { FormDialog } from "../../components/dialog.tsx";
import { bind, SelectField, TextField } from "../../components/fields.tsx";
import { NameDialog } from "../../components/name-dialog.tsx";
import { faultText, matchesSearch } from "../../components/words.ts";
import { address, linkTo } from "../../state/address.ts";
import { uploadFile } from "../../state/files.ts";
import { kept } from "../../state/kept.ts";
import { fileVersion } from "../../state/project.ts";
import { useCall } from "../../state/use-call.ts";

/** Opens the file that was made, unless the user has left for another view meanwhile. */
function shown(made: Result<{ file: string }>): Result<unknown> {
  if (!made.ok) return made;
  fileVersion.value++;
  if (address.value[0] === "files") location.assign(linkTo("files", made.value.file));
  return made;
}

async function create(file: string): Promise<Result<unknown>> {
  if (/[^/]\.\w+$/.test(file)) return shown(await call("write-file", { file, text: "", seen: null }));
  return refuse(null, "the name needs an ending", "end it with .yaml for records, .md for a zine or .txt for notes");
}

function suggestedName({ name }: File): string {
  if (pictureType(name)) return `art/${name}`;
  return /\.(ttf|otf)$/i.test(name) ? `fonts/${name}` : /\.md$/i.test(name) ? `zines/${name}` : name;
}

function TemplateDialog({ own, onClose }: { own: readonly string[]; onClose(): void }): JSX.Element {
  const [search, chosen] = [kept("files/template-search", ""), kept("files/template", "theme.yaml")];
  const [fault, setFault] = useState<string>();
  const all = useCall("templates", {}).value;
  // Without the endings, telegram.hbs comes before telegram-form.hbs.
  const stem = (file: string): string => file.replace(/\.\w+$/, "");
  const found = (all ?? [])
    .filter((file) => matchesSearch(file, search.value))
    .sort((a, b) => stem(a).localeCompare(stem(b)));
  const file = found.includes(chosen.value) ? chosen.value : found[0];
  async function copy(): Promise<void> {
    if (file === undefined) return;
    const made = { file: `templates/${file}` };
    const copied = own.includes(made.file)
      ? ({ ok: true, value: [], problems: [] } as const)
      : await call("copy-template", { file });
    if (shown(mapValue<unknown, typeof made>(copied, () => made)).ok) onClose();
    else setFault(faultText(copied.problems[0]));
  }
  const options = found.map((id) => ({ id, name: own.includes(`templates/${id}`) ? `${id} (copied already)` : id }));
  return (
    <FormDialog title="Change a bundled template" action="Copy and open it" onSubmit={copy} onClose={onClose}>
      <p>Your copy is used in place of ours until you delete it. Fonts and colours are in theme.yaml.</p>
      <TextField label="Search" isSearch placeholder="Such as telegram" {...bind(search)} />
      <SelectField
        label="Template"
        options={options}
        {...bind(chosen)}
        value={file ?? ""}
        fault={all && !file ? "No template has those words in its name." : fault}
      />
    </FormDialog>
  );
}

export function AddFiles({ own }: { own: readonly string[] }): JSX.Element {
  const [asking, ask] = useState<"new" | "template" | File | null>(null);
  const onClose = (): void => ask(null);
  const help = "Records such as weapons and tables are read only from the folder content/.";
  return (
    <div class="controls add-files">
      <Button onClick={() => ask("new")}>New file</Button>
      <FileButton accept="" onFile={ask}>
        Upload
      </FileButton>
      <Button onClick={() => ask("template")}>Change a template</Button>
      {asking === "new" && (
        <NameDialog
          title="A new file"
          label="Name"
          action="Make it"
          initial="content/"
          help={help}
          onName={create}
          onClose={onClose}
        />
      )}
      {asking === "template" && <TemplateDialog own={own} onClose={onClose} />}
      {asking instanceof File && (
        <NameDialog
          title={`Upload ${asking.name}`}
          label="Name in the project"
          action="Upload it"
          initial={suggestedName(asking)}
          help={`${help} If the name is taken, a number is added.`}
          onName={async (name) => shown(await uploadFile(asking, "", name))}
          onClose={onClose}
        />
      )}
    </div>
  );
}
