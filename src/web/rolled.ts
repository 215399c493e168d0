// The calls that roll, change and open a trip, a gang or a town.
import * as z from "zod";
import { andThen, mapValue, type Result, succeed } from "../base/problem.ts";
import type { Project } from "../content/project/open.ts";
import { listGang } from "../features/gangs/gangs.ts";
import { gangOutliner } from "../features/gangs/outline.ts";
import type { Outliner, RollChoice } from "../features/outlines/outline.ts";
import { type OutlineForm, takeStep, viewOutline } from "../features/outlines/steps.ts";
import { type FileVersion, readUserFile } from "../features/project/user-files.ts";
import { listTown } from "../features/towns/towns.ts";
import { tripOutliner } from "../features/trips/outline.ts";
import { endTownOutliner } from "../features/trips/outline-town.ts";
import { listTrip } from "../features/trips/trips.ts";
import { GAME_IDS } from "../games/registry.ts";
import type { SavedHead } from "../print/saved.ts";
import { commandOf, flagsFor } from "./command.ts";
import type { RenderedPrint } from "./printing.ts";
import { printSchema, withoutDraftPlaces, withUnsaved } from "./unsaved.ts";

const kind = z.enum(["trips", "gangs", "towns"]);
export type RolledKind = z.output<typeof kind>;

const OUTLINERS: Readonly<Record<RolledKind, Outliner<SavedHead>>> = {
  trips: tripOutliner,
  gangs: gangOutliner,
  towns: endTownOutliner,
};

const [text, seed, id, game, year] = [z.string(), z.string(), z.string(), z.enum(GAME_IDS), z.int()];
const unlike = z.array(z.string()).readonly().optional();

const step = z.discriminatedUnion("do", [
  z.strictObject({ do: z.literal("roll"), game, year, seed, unlike, choices: z.record(z.string(), z.string()) }),
  z.strictObject({ do: z.literal("view"), text }),
  z.strictObject({ do: z.literal("reroll"), text, seed, unlike }),
  z.strictObject({ do: z.literal("edit"), text, id, typed: z.string() }),
  z.strictObject({ do: z.literal("reroll-field"), text, id, seed }),
  z.strictObject({ do: z.literal("act"), text, id, seed, unlike, answer: z.string() }),
]);

export const rollChoicesSchema = z.strictObject({ kind, game, year });
export const changeRolledSchema = z.strictObject({ kind, step, locked: z.array(id).readonly() });
export const openRolledSchema = z.strictObject({ kind, file: z.string() });

export function rollChoices(project: Project, asked: z.output<typeof rollChoicesSchema>): Result<RollChoice[]> {
  return succeed(OUTLINERS[asked.kind].choices(project, asked.game, asked.year));
}

export function changeRolled(project: Project, asked: z.output<typeof changeRolledSchema>): Result<OutlineForm> {
  return withoutDraftPlaces(takeStep(project, OUTLINERS[asked.kind], asked.step, asked.locked));
}

export function openRolled(
  project: Project,
  { kind: wanted, file }: z.output<typeof openRolledSchema>,
): Result<OutlineForm & { kept: FileVersion }> {
  return andThen(readUserFile(project, file), ({ text: written, version }) =>
    mapValue(viewOutline(project, OUTLINERS[wanted], written, file), (form) => ({ ...form, kept: version })),
  );
}

export const rolledJsonSchema = printSchema.extend({ format: z.literal("json"), kind });

const LISTERS = { trips: ["trip", listTrip], gangs: ["gang", listGang], towns: ["town", listTown] } as const;

/** What the command of this kind prints with `--json`, as a file. */
export async function rolledJson(
  project: Project,
  request: z.output<typeof rolledJsonSchema>,
): Promise<Result<RenderedPrint>> {
  const [[name, list], { from, game: wanted }] = [LISTERS[request.kind], request.order];
  const listed = await withUnsaved<{ view: unknown }>(project, request, (within, options) =>
    list(within, { from: [options.from].flat()[0], game: wanted }),
  );
  return mapValue(withoutDraftPlaces(listed), ({ view }) => {
    const [file, bytes] = [`${name}.json`, new TextEncoder().encode(`${JSON.stringify(view, null, 2)}\n`)];
    return {
      command: commandOf([name, ...flagsFor({ from, game: wanted }), "--json"]),
      files: [{ file, bytes, files: [file], pages: 0, seed: "", parts: [] }],
    };
  });
}
