// Changes to a gang that is already rolled. Each gives a new gang and leaves the old one as it was.
import { type Random, seeded } from "../../base/dice/random.ts";
import { andThen, type Result, refuse, succeed } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import { withRenamed } from "../../base/words.ts";
import type { Project } from "../../content/project/open.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import { slug } from "../../content/slug.ts";
import { catchRollError } from "../../content/tables/roll-error.ts";
import { emptiedToNull } from "../../content/yaml/plain-data.ts";
import { surnameOf } from "../../games/characters/names.ts";
import { type Gang, type GangMember, gangForm, gangSchema } from "./gang.ts";
import { rollMember, rollStats } from "./member.ts";
import { GANG_PARTS, refuseCount, rollPart } from "./roll.ts";
import type { GangSetting } from "./wording.ts";

export interface RerollGangOptions {
  /** The members to replace, by their numbers on the page. The leader is 1. */
  readonly numbers?: readonly number[];
  /** Rolls only this field of theirs: name, weapons, look, does, horse, stats or portrait. */
  readonly field?: string;
  /** The parts of the gang itself to roll again: name, wants, tactics, runs or morale. */
  readonly parts?: readonly string[];
  /** The gang's own unless set. */
  readonly seed?: number | string;
}

export interface AddMembersOptions {
  readonly count: number;
  /** The gang's own unless set. */
  readonly seed?: number | string;
}

export const MEMBER_FIELDS = ["name", "weapons", "look", "does", "horse", "stats", "portrait"] as const;

function changing({ catalog }: Project, gang: Gang, change: (setting: GangSetting) => Gang): Result<Gang> {
  return andThen(catalog.builtIn.find("gang-kinds", gang.kind), (kind) =>
    catchRollError(() => change({ catalog, kind, year: gang.year })),
  );
}

function refuseNumber({ members }: Gang, number: number): Result<never> | null {
  if (members[number - 1] !== undefined) return null;
  return refuse(null, `the gang has no member ${number}`, `its members are numbered from 1 to ${members.length}`);
}

/** A gang that was named for its leader is named for the new one. */
export function withMember(
  { catalog }: Pick<GangSetting, "catalog">,
  gang: Gang,
  position: number,
  member: GangMember,
): Gang {
  const members = gang.members.with(position, member);
  const [was, now] = [gang.members[0]?.name ?? "", members[0]?.name ?? ""];
  if (was === now) return { ...gang, members };
  const [old, fresh] = gang.name.includes(was) ? [was, now] : [surnameOf(catalog, was), surnameOf(catalog, now)];
  return { ...gang, name: withRenamed(gang.name, old, fresh), members };
}

function rerolledMember(
  setting: GangSetting,
  gang: Gang,
  position: number,
  field: (typeof MEMBER_FIELDS)[number] | undefined,
  random: Random,
): GangMember {
  const old = gang.members[position] as GangMember;
  if (field === "stats") return { ...old, stats: rollStats(setting.catalog, gang, old, position === 0, random) };
  // The gang's own texts may speak of its leader as he or she.
  const whole = position === 0 ? { sex: old.sex } : {};
  const { role, profession, sex, age, origin } = old;
  const given = field === undefined ? whole : { role, profession, sex, age, origin };
  const fresh = rollMember(setting, gang, { position, given }, random);
  return field === undefined ? fresh : { ...old, [field]: fresh[field] };
}

/** The gang with new members in the places of some, or with parts of its own rolled again. */
export function rerollGang(project: Project, gang: Gang, options: RerollGangOptions): Result<Gang> {
  const { numbers = [], parts = [], seed = gang.seed } = options;
  const field = MEMBER_FIELDS.find((known) => known === slug(options.field ?? ""));
  if (options.field !== undefined && field === undefined)
    return refuse(null, `a member has no "${options.field}" to roll`, didYouMean(options.field, MEMBER_FIELDS));
  const unknown = parts.find((part) => !GANG_PARTS.some((known) => known === slug(part)));
  if (unknown !== undefined) {
    const otherwise = `write a member's number, or one of ${GANG_PARTS.join(", ")}`;
    return refuse(null, `a gang has no "${unknown}" to roll`, didYouMean(unknown, GANG_PARTS, otherwise));
  }
  const missing = numbers.map((number) => refuseNumber(gang, number)).find((failure) => failure !== null);
  // Each stream depends on what is there now, so that the same command gives something new each time.
  const streamFor = (label: string | number, old: unknown): Random =>
    seeded(String(seed)).fork("gang", label, "instead of", JSON.stringify(old));
  const reroll = (setting: GangSetting): Gang => {
    let now = gang;
    for (const number of new Set(numbers)) {
      const random = streamFor(number, gang.members[number - 1]);
      now = withMember(setting, now, number - 1, rerolledMember(setting, now, number - 1, field, random));
    }
    for (const part of GANG_PARTS.filter((known) => parts.map(slug).includes(known)))
      now = { ...now, ...rollPart(setting, part, now.members, now[part], streamFor(part, now[part])) };
    return now;
  };
  return missing ?? changing(project, gang, reroll);
}

/** The gang with more members after its last. */
export function addGangMembers(
  project: Project,
  gang: Gang,
  { count, seed = gang.seed }: AddMembersOptions,
): Result<Gang> {
  if (!Number.isInteger(count) || count < 1)
    return refuse(null, `${count} members cannot be added`, "ask for a whole number, 1 or more");
  const add = (setting: GangSetting): Gang => {
    const members = [...gang.members];
    for (let position = members.length; position < gang.members.length + count; position++) {
      const random = seeded(String(seed)).fork("gang", setting.kind.id).fork(position);
      members.push(rollMember(setting, { ...gang, members }, { position }, random));
    }
    return { ...gang, members };
  };
  return refuseCount(gang.members.length + count) ?? changing(project, gang, add);
}

/** The gang without the member of this number. If that is the leader, the next one leads. */
export function removeGangMember(gang: Gang, number: number): Result<Gang> {
  if (gang.members.length === 1) return refuse(null, "a gang needs at least one member", "add another first");
  return refuseNumber(gang, number) ?? succeed({ ...gang, members: gang.members.toSpliced(number - 1, 1) });
}

/**
 * The gang with some fields changed: those of the member with this number, or with null its own. They are given as a
 * user would type them, and "" empties one.
 */
export function editGang(gang: Gang, number: number | null, changes: Readonly<Record<string, unknown>>): Result<Gang> {
  const typed = emptiedToNull(changes);
  const form = gangForm(gang);
  const members = (form.members as object[]).map((one, index) => (index + 1 === number ? { ...one, ...typed } : one));
  const written = number === null ? { ...form, ...typed } : { ...form, members };
  return refuseNumber(gang, number ?? 1) ?? validateOptions(gangSchema(gang.game), written, "gang");
}
