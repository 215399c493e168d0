// The calls that deal, change and open a deck or a party.

import * as z from "zod";
import { andThen, mapValue, type Result, refuse, succeed, withWarnings } from "../base/problem.ts";
import type { Project } from "../content/project/open.ts";
import { partyEditor } from "../features/characters/edit.ts";
import { deckEditor } from "../features/passengers/edit.ts";
import { type FileVersion, readUserFile } from "../features/project/user-files.ts";
import { DRAFT, type PeopleEditor, type PeopleForm } from "../games/characters/editable.ts";
import { GAME_IDS } from "../games/registry.ts";
import { withoutDraftPlaces } from "./unsaved.ts";

const EDITORS = { passengers: deckEditor, characters: partyEditor };

const kindSchema = z.enum(["passengers", "characters"]);
const [text, seed, field, number] = [z.string(), z.string(), z.string(), z.int()];

const count = z.int().min(1).max(1000);
const [game, year, numbers] = [z.enum(GAME_IDS), z.int(), z.array(number)];
const choices = z.record(z.string(), z.string());
const dealing = { choices: choices.optional(), unlike: z.array(z.string()).optional() };

const stepSchema = z.discriminatedUnion("do", [
  z.strictObject({ do: z.literal("deal"), count, game, year, ...dealing, choices, seed }),
  z.strictObject({ do: z.literal("view"), text }),
  z.strictObject({ do: z.literal("reroll"), text, numbers, seed, ...dealing }),
  z.strictObject({ do: z.literal("reroll-field"), text, number, field, seed, ...dealing }),
  z.strictObject({ do: z.literal("add"), text, count, seed: seed.optional(), ...dealing }),
  z.strictObject({ do: z.literal("remove"), text, number }),
  z.strictObject({ do: z.literal("advance"), text, numbers, seed }),
  z.strictObject({ do: z.literal("move"), text, game, year }),
  z.strictObject({ do: z.literal("edit"), text, number, field, typed: z.string() }),
]);

export const changeSchema = z.strictObject({ kind: kindSchema, step: stepSchema });
export const offersSchema = z.strictObject({ game, year: year.nullable() });
export const openSchema = z.strictObject({ kind: kindSchema, file: z.string() });

export type PeopleKind = z.output<typeof kindSchema>;
export type EditStep = z.output<typeof stepSchema>;

function textAfter(project: Project, editor: PeopleEditor, step: EditStep): Result<string> {
  switch (step.do) {
    case "deal":
      return editor.deal(project, step);
    case "view":
      return succeed(step.text);
    case "reroll":
      return editor.reroll(project, step.text, step);
    case "reroll-field":
      return editor.reroll(project, step.text, { ...step, numbers: [step.number] });
    case "add":
      return editor.add(project, step.text, step);
    case "remove":
      return editor.remove(project, step.text, step.number);
    case "advance":
      return editor.advance?.(project, step.text, step) ?? refuse(null, "passengers do not advance", "type the level");
    case "move":
      return editor.move(project, step.text, step);
    case "edit":
      return editor.edit(project, step.text, step.number, step.field, step.typed);
  }
}

export function changePeople(project: Project, { kind, step }: z.output<typeof changeSchema>): Result<PeopleForm> {
  const editor = EDITORS[kind];
  return withoutDraftPlaces(andThen(textAfter(project, editor, step), (now) => editor.view(project, now, DRAFT)));
}

export function openPeople(
  project: Project,
  { kind, file }: z.output<typeof openSchema>,
): Result<PeopleForm & { kept: FileVersion }> {
  const read = readUserFile(project, file);
  if (!read.ok) return read;
  const people = EDITORS[kind].view(project, read.value.text, file);
  return mapValue(withWarnings(people, read), (form) => ({ ...form, kept: read.value.version }));
}
