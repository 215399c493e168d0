// The table from the name of a call to its operation. Nothing here needs Node, so a browser's worker can run it too.

import * as z from "zod";
import { type Result, refuse, succeed, withWarnings } from "../base/problem.ts";
import type { Project } from "../content/project/open.ts";
import { readCalibration, saveCalibration } from "../features/calibrate/reading.ts";
import { addWeapon, listWeapons } from "../features/cards/weapon-list.ts";
import { listHomebrew, listHomebrewKinds, readHomebrew } from "../features/homebrew/records.ts";
import { removeHomebrew, usesOfHomebrew } from "../features/homebrew/remove.ts";
import { readPastedTable } from "../features/homebrew/table-rows.ts";
import { listMapSources, saveMap } from "../features/maps/saved.ts";
import { openProject } from "../features/open.ts";
import { deletePacket, listPackets, openPacket, savePacket } from "../features/packets/saved.ts";
import { peopleOffers } from "../features/people/offers.ts";
import { check } from "../features/project/check.ts";
import { bundledTemplates, copyTemplates, initProject } from "../features/project/init.ts";
import { describeProject } from "../features/project/overview.ts";
import {
  listProjectFiles,
  readProjectFile,
  removeProjectFile,
  renameProjectFile,
  writeProjectFile,
} from "../features/project/project-files.ts";
import { saveUserFile } from "../features/project/user-files.ts";
import { listZineInserts } from "../features/project/zine-inserts.ts";
import { listZines, removeZine, renameZine, startZine } from "../features/project/zines.ts";
import { listTargets, shoot } from "../features/shot-clock/shoot.ts";
import { odds, roll } from "../features/tables/roll.ts";
import { linesOnPages } from "../features/zine/page-lines.ts";
import { GAME_IDS } from "../games/registry.ts";
import { explained } from "../print/print.ts";
import { pageAsPng } from "../typeset/pdf/rasterise.ts";
import { exportFiles, exportSchema } from "./exports.ts";
import * as files from "./files.ts";
import * as homebrew from "./homebrew.ts";
import { saveMapSchema, townPlaces, townPlacesSchema } from "./maps.ts";
import { listOffers } from "./offers.ts";
import { orderSchema, partSchema } from "./order.ts";
import * as packets from "./packets.ts";
import { changePeople, changeSchema, offersSchema, openPeople, openSchema } from "./people.ts";
import { preview, previewSchema, print } from "./printing.ts";
import {
  changeRolled,
  changeRolledSchema,
  openRolled,
  openRolledSchema,
  rollChoices,
  rollChoicesSchema,
} from "./rolled.ts";
import type { WorkerTask } from "./tasks.ts";
import { printSchema, weaponSchema } from "./unsaved.ts";
import * as zines from "./zines.ts";

type Answer<Subject, Input, Output> = (
  subject: Subject,
  input: Input,
  signal: AbortSignal,
) => Result<Output> | Promise<Result<Output>>;

interface Call<Input, Output> {
  readonly schema: z.ZodType<Input>;
  answer(dir: string, input: Input, signal: AbortSignal): Result<Output> | Promise<Result<Output>>;
}

/** A call on the project's folder. It is answered even while the project's content is broken. */
function folderCall<Input, Output>(
  schema: z.ZodType<Input>,
  answer: Answer<string, Input, Output>,
): Call<Input, Output> {
  return { schema, answer };
}

/** A call on the project, which is opened anew each time, so that no answer is out of date. */
function call<Input, Output>(schema: z.ZodType<Input>, answer: Answer<Project, Input, Output>): Call<Input, Output> {
  return folderCall(schema, async (dir, input, signal) => {
    const opened = await openProject(dir);
    if (!opened.ok) return opened;
    return explained(opened.value, withWarnings(await answer(opened.value, input, signal), opened));
  });
}

const nothing = z.strictObject({});
const rollable = z.strictObject({ what: z.string(), year: z.string(), modifier: z.int().optional() });
const rolling = rollable.extend({
  count: z.int().optional(),
  unique: z.boolean().optional(),
  seed: z.string().optional(),
});

/** The names are released: each is the route `/calls/NAME`. */
const CALLS = {
  overview: call(nothing, describeProject),
  print: call(printSchema, print),
  glance: call(previewSchema, preview),
  thumbnail: call(previewSchema, preview),
  export: call(exportSchema, exportFiles),
  start: folderCall(z.strictObject({ zine: z.boolean() }), initProject),
  change: call(changeSchema, changePeople),
  "people-offers": call(offersSchema, peopleOffers),
  open: call(openSchema, openPeople),
  save: call(
    z.strictObject({ file: z.string(), text: z.string(), seen: files.seenSchema }),
    (project, { file, text, seen }) => saveUserFile(project, file, text, seen),
  ),
  files: folderCall(nothing, listProjectFiles),
  "read-file": folderCall(files.nameSchema, (dir, { file }) => readProjectFile(dir, file)),
  "read-bytes": folderCall(files.nameSchema, files.readBytes),
  "write-file": folderCall(files.writeSchema, (dir, { file, text, seen }) => writeProjectFile(dir, file, text, seen)),
  upload: folderCall(files.uploadSchema, files.upload),
  "rename-file": folderCall(files.renameSchema, (dir, { file, to }) => renameProjectFile(dir, file, to)),
  "remove-file": folderCall(files.removeSchema, (dir, { file, seen }) => removeProjectFile(dir, file, seen)),
  check: folderCall(nothing, (dir) => check(dir)),
  templates: folderCall(nothing, () => succeed(bundledTemplates())),
  "copy-template": folderCall(files.nameSchema, (dir, { file }) => copyTemplates(dir, [file])),
  keys: folderCall(zines.keysSchema, zines.keyForm),
  zines: call(nothing, listZines),
  "zine-lines": call(orderSchema, (project, { document, ...options }) => linesOnPages(project, document, options)),
  "zine-inserts": call(nothing, listZineInserts),
  "start-zine": call(zines.startSchema, startZine),
  "rename-zine": call(zines.renameSchema, (project, { file, title }) => renameZine(project, file, title)),
  "remove-zine": call(files.nameSchema, (project, { file }) => removeZine(project, file)),
  "roll-choices": call(rollChoicesSchema, rollChoices),
  "change-rolled": call(changeRolledSchema, changeRolled),
  "open-rolled": call(openRolledSchema, openRolled),
  "map-sources": call(nothing, listMapSources),
  "town-places": call(townPlacesSchema, townPlaces),
  "save-map": call(saveMapSchema, saveMap),
  armoury: call(z.strictObject({ game: z.enum(GAME_IDS) }), (project, { game }) => listWeapons(project, game)),
  "add-weapon": call(weaponSchema, addWeapon),
  "homebrew-kinds": call(nothing, listHomebrewKinds),
  "homebrew-list": call(homebrew.kindSchema, (project, { kind }) => listHomebrew(project, kind)),
  "homebrew-read": call(homebrew.recordSchema, (project, { kind, id }) => readHomebrew(project, kind, id)),
  "homebrew-preview": call(homebrew.changeSchema, homebrew.preview),
  "homebrew-save": call(homebrew.changeSchema, homebrew.save),
  "homebrew-uses": call(homebrew.recordSchema, (project, { kind, id }) => usesOfHomebrew(project, kind, id)),
  "homebrew-remove": call(homebrew.recordSchema, (project, { kind, id }) => removeHomebrew(project, kind, id)),
  "paste-table": call(homebrew.pasteSchema, (project, { text }) => readPastedTable(project, text)),
  "review-sheet": call(homebrew.sheetSchema, homebrew.reviewSheet),
  "import-sheet": call(homebrew.sheetSchema, homebrew.importSheet),
  roll: call(rolling, (project, { what, ...options }) => roll(project, what, options)),
  odds: call(rollable, (project, { what, ...options }) => odds(project, what, options)),
  "packet-part": call(printSchema, packets.partOf),
  "packet-picture": call(partSchema, packets.pictureOf),
  packets: call(nothing, listPackets),
  "open-packet": call(files.nameSchema, (project, { file }) => openPacket(project, file)),
  "save-packet": call(packets.saveSchema, (project, { packet, ...options }) => savePacket(project, packet, options)),
  "delete-packet": call(files.nameSchema, (project, { file }) => deletePacket(project, file)),
  offers: call(z.strictObject({ document: z.string() }), (project, { document }) => listOffers(project, document)),
  calibration: call(nothing, readCalibration),
  "save-calibration": call(
    z.strictObject({ flip: z.enum(["long", "short"]), right: z.number(), down: z.number() }),
    saveCalibration,
  ),
  targets: call(z.strictObject({ clock: z.string().optional() }), (project, { clock }) => listTargets(project, clock)),
  shoot: call(
    z.strictObject({
      pose: z.string(),
      aim: z.strictObject({ x: z.number(), y: z.number() }),
      modifier: z.number(),
      shotgun: z.number().optional(),
      roll: z.number().optional(),
      card: z.string().optional(),
      clock: z.string().optional(),
      seed: z.string(),
    }),
    shoot,
  ),
};

export type CallName = keyof typeof CALLS;
export type InputOf<Name extends CallName> = Parameters<(typeof CALLS)[Name]["answer"]>[1];
export type OutputOf<Name extends CallName> = (typeof CALLS)[Name] extends Call<infer _, infer Output> ? Output : never;

async function answerCall(dir: string, name: string, body: unknown, signal: AbortSignal): Promise<Result<unknown>> {
  const found: Call<unknown, unknown> | null = Object.hasOwn(CALLS, name) ? CALLS[name as CallName] : null;
  const input = found?.schema.safeParse(body);
  if (found && input?.success) return found.answer(dir, input.data, signal);
  const fault = input?.error?.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; ");
  return refuse(null, `the workbench cannot "${name}" with that`, fault ?? "load the page again");
}

/** All that a worker does, be it a thread of the server or a worker of the browser. */
export function performTask(dir: string, task: WorkerTask, signal: AbortSignal): Promise<Result<unknown>> {
  return "pdf" in task ? pageAsPng(task.pdf, task.page, task.dpi) : answerCall(dir, task.call, task.body, signal);
}
