// A gang as the workbench shows and changes it, by itself or as the opposition of a trip.
import { mapValue, type Result, succeed } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import type { Path } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import { withValue } from "../../content/yaml/plain-data.ts";
import { recordAnswers, summariseChoices } from "../../games/choices.ts";
import { wordAnswers } from "../../games/details.ts";
import { gameOf } from "../../games/registry.ts";
import { createLineMaker } from "../outlines/lines.ts";
import { type Action, type Outliner, type Part, removal, reroll } from "../outlines/outline.ts";
import { addGangMembers, removeGangMember, rerollGang, withMember } from "./change.ts";
import { type Gang, type GangMember, gangForm, gangSchema, MAX_LEVEL } from "./gang.ts";
import { memberPerson } from "./member-form.ts";
import { GANG_PARTS, type GangPart } from "./roll.ts";
import { SAVED_GANG } from "./source.ts";
import { type MemberView, viewGang } from "./view.ts";

/** Puts a changed gang back into whatever holds it. */
type Within<T> = (changed: Result<Gang>) => Result<T>;

export function memberId(number: number): string {
  return `member-${number}`;
}

/** The numbers of the members among some parts' ids. */
export function membersAmong({ members }: Gang, ids: readonly string[]): number[] {
  return members.map((_, at) => at + 1).filter((number) => ids.includes(memberId(number)));
}

export function memberParts<T>(
  project: Project,
  gang: Gang,
  views: readonly MemberView[],
  group: string,
  within: Within<T>,
): Part<T>[] {
  return views.map((view, at): Part<T> => {
    const [number, person] = [at + 1, memberPerson(project, gang, view)];
    const member = gang.members[at] as GangMember;
    const leader = gang.members[0] as GangMember;
    const lead: Action<T> = {
      ...{ key: "lead", label: "Make leader", does: "change" },
      run() {
        const { name, members } = withMember(project, gang, 0, { ...member, role: leader.role });
        return within(succeed({ ...gang, name, members: members.with(at, { ...leader, role: member.role }) }));
      },
    };
    return {
      ...{ id: memberId(number), group, name: view.name, detail: `${number}. ${view.role ?? ""}`, blocks: [] },
      person: {
        form: person.form,
        set: (field, typed) => within(person.set(field, typed)),
        roll: (field, seed) => within(person.roll(field, seed)),
      },
      actions: [
        reroll("Reroll this member", ({ seed }) => within(rerollGang(project, gang, { numbers: [number], seed }))),
        ...(at > 0 ? [lead] : []),
        removal("Remove this member", () => within(removeGangMember(gang, number))),
      ],
    };
  });
}

export function addMember<T>(project: Project, gang: Gang, label: string, within: Within<T>): Action<T> {
  const run: Action<T>["run"] = ({ seed }) => within(addGangMembers(project, gang, { count: 1, seed }));
  return { key: "member", label, does: "change", run };
}

export const GANG_LABELS: Readonly<Record<GangPart, string>> = {
  name: "Name",
  wants: "They want",
  tactics: "Tactics",
  runs: "If they break",
  morale: "Morale",
};

export const MORALE_NOTE = "They break when 2d6 is over this.";

function storyPart(project: Project, gang: Gang, kind: string): Part<Gang> {
  const form = gangForm(gang);
  const write = (path: Path, value: unknown): Result<Gang> =>
    validateOptions(gangSchema(gang.game), withValue(form, path, value), "gang");
  const { line } = createLineMaker(form, write);
  const rolling = (parts: readonly string[], seed: string): Result<Gang> => rerollGang(project, gang, { parts, seed });
  const lines = GANG_PARTS.map((key) =>
    line(GANG_LABELS[key], [key], {
      roll: (seed) => rolling([key], seed),
      note: key === "morale" ? MORALE_NOTE : undefined,
    }),
  );
  return {
    ...{ id: "gang", group: "The gang", name: gang.name },
    detail: `${kind}, ${counted(gang.members.length, "member")}`,
    actions: [reroll("Reroll all of this", ({ seed }) => rolling(GANG_PARTS, seed))],
    blocks: [{ title: null, lines: [...lines, line("Notes", ["notes"])] }],
  };
}

export const gangOutliner: Outliner<Gang> = {
  saved: SAVED_GANG,
  choices({ catalog }, game, year) {
    const { mode } = summariseChoices(gameOf(game).choices, catalog);
    const levels = Array.from({ length: MAX_LEVEL }, (_, at) => String(at + 1));
    return [
      { key: "kind", label: "Kind", usual: "As usual", answers: recordAnswers(catalog.builtIn, "gang-kinds", year) },
      { key: "count", label: "How many", usual: "Usual" },
      { key: "level", label: "Level", usual: "Usual", answers: wordAnswers(levels) },
      ...(mode ? [{ key: "mode", label: mode.label, usual: "As usual", answers: mode.answers }] : []),
    ];
  },
  outline(project, { value: gang, locate }) {
    const same: Within<Gang> = (changed) => changed;
    return mapValue(viewGang(project.catalog, gang, locate), (view) => ({
      title: gang.name,
      parts: [
        storyPart(project, gang, view["kind-name"]),
        ...memberParts(project, gang, view.members, "Members", same),
      ],
      actions: [addMember(project, gang, "Add a member", same)],
    }));
  },
  reroll(project, gang, ids, { seed }) {
    const isStoryRolled = ids.includes("gang");
    const options = { numbers: membersAmong(gang, ids), parts: isStoryRolled ? GANG_PARTS : [], seed };
    return mapValue(rerollGang(project, gang, options), (now) => (isStoryRolled ? now : { ...now, name: gang.name }));
  },
};
