// What was read from the calibration sheet, as it is kept in the project's settings.
import { type Result, refuse, succeed } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import { settingsIn } from "../../content/project/own-content.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import { editYaml } from "../../content/yaml/edit.ts";
import { writeYaml } from "../../content/yaml/write.ts";
import { settingsSchema } from "../../print/recipe/recipe-schema.ts";
import { MILLIMETRE, rounded } from "../../typeset/frame/units.ts";
import type { Flip } from "../../typeset/impose/grid.ts";
import { readProjectFile, writeProjectFile } from "../project/project-files.ts";
import type { FileVersion } from "../project/user-files.ts";

export interface Calibration {
  readonly flip: Flip;
  /** How far the backs are moved, in millimetres. */
  readonly right: number;
  readonly down: number;
}

export function readCalibration({ settings }: Project): Result<Calibration> {
  const { x, y } = settings["back-offset"] ?? { x: 0, y: 0 };
  return succeed({
    flip: settings.flip ?? "long",
    right: rounded(x / MILLIMETRE, 2),
    down: rounded(y / MILLIMETRE, 2),
  });
}

/** Sets `flip` and `back-offset` in sourcebook.yaml. Its other settings and its comments stay. */
export async function saveCalibration(
  { dir }: Project,
  { flip, right, down }: Calibration,
): Promise<Result<FileVersion>> {
  const changes = { flip, "back-offset": right === 0 && down === 0 ? null : `${right}mm,${down}mm` };
  const checked = validateOptions(settingsSchema, { flip, "back-offset": changes["back-offset"] ?? "0,0" });
  if (!checked.ok) return checked;
  const { file } = settingsIn(dir);
  if (file === undefined) return writeProjectFile(dir, "sourcebook.yaml", writeYaml(changes));
  const read = readProjectFile(dir, file);
  if (!read.ok) return read;
  const { text, stamp } = read.value;
  const edits = Object.entries(changes).map(([key, value]) => ({ path: [key], value }));
  const hasNoSettings = text.split("\n").every((line) => /^\s*(#.*|---)?$/.test(line));
  const changed = hasNoSettings ? `${text}\n${writeYaml(changes)}`.trimStart() : editYaml(text, edits);
  if (changed !== null) return writeProjectFile(dir, file, changed, stamp);
  return refuse(
    { file, line: 1, column: 1 },
    "these settings cannot be changed from here",
    "write the two lines in the file",
  );
}
