// Rolls one member of a gang. These throw a RollError, which `catchRollError` turns into problems.

import type { Random } from "../../base/dice/random.ts";
import { error } from "../../base/problem.ts";
import type { Catalog, Entry, Path } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { RollError, valueOrThrow } from "../../content/tables/roll-error.ts";
import { inRange } from "../../content/values/range.ts";
import { deriveCharacter } from "../../games/characters/derive.ts";
import { rollCharacter } from "../../games/characters/roll.ts";
import { NO_UPKEEP } from "../../games/characters/upkeep-schema.ts";
import { choosePortrait } from "../../games/portraits/choose.ts";
import type { Portrait } from "../../games/portraits/portrait.ts";
import { tradesClosedTo } from "../../games/professions/closed-trades.ts";
import { findProfession, pickWeapon, preferring, rollAge, rollArsenal } from "../../games/professions/profession.ts";
import type { Profession } from "../../games/professions/profession-schema.ts";
import { gameOf } from "../../games/registry.ts";
import { SEXES, type Sex } from "../../games/terms.ts";
import { isFirearm } from "../../games/weapons/terms.ts";
import { type Gang, type GangMember, MAX_LEVEL, statFields } from "./gang.ts";
import { type GangRole, rolesOf } from "./kind.ts";
import { type GangSetting, rollLine, rollName } from "./wording.ts";

/** What is fixed about a member before the dice are rolled. */
export interface GivenMember {
  readonly name?: string;
  readonly role?: string | null;
  readonly profession?: string | null;
  readonly sex?: Sex | null;
  readonly age?: number | null;
  readonly origin?: string | null;
}

/** A leader is the best of this many times as many rolls as a member. */
const LEADER_ROLLS = 4;
/** The age at which someone of no stated age is drawn. */
const DEFAULT_AGE = 30;
const MARKS = ["[gangs/distinguishing-marks]."];
const COATS = ["[gangs/horse-coats]"];

/** The game's own fields. `level` is the level in a game that has levels, and in any other the number of rolls to choose among. */
export function rollStats(
  catalog: Catalog,
  { game, year, level, mode }: Pick<Gang, "game" | "year" | "level" | "mode">,
  member: Pick<GangMember, "name" | "profession" | "sex" | "age" | "weapons">,
  isLeader: boolean,
  random: Random,
): Record<string, unknown> {
  const rules = gameOf(game);
  const { name, profession, sex, age, weapons } = member;
  const person = { year, weapons, profession: profession ?? undefined, sex: sex ?? undefined, age: age ?? undefined };
  const rollOne = (role: "player" | "extra", choices: Record<string, string>, stream: Random) =>
    valueOrThrow(
      rollCharacter(game, { ...person, role, choices: { ...(mode && { mode }), ...choices } }, stream, catalog),
    );
  const ownOf = (character: Record<string, unknown>): Record<string, unknown> =>
    Object.fromEntries(Object.keys(statFields(game)).map((key) => [key, character[key]]));
  const hasLevels = Object.hasOwn(rules.choices, "level");
  // Ordinary people are of level 0 unless a level is asked for. A leader is one level above the rest.
  const usual = hasLevels ? (level ?? Number(Boolean(rollOne("extra", {}, random).level))) : 0;
  const own = hasLevels ? Math.min(MAX_LEVEL, usual + Number(isLeader)) : 0;
  const length = (hasLevels ? 1 : (level ?? 1)) * (isLeader ? LEADER_ROLLS : 1);
  const rolls = Array.from({ length }, (_, index) => {
    // A leader gets whatever a game keeps for players' characters, such as traits.
    const fields = rollOne(isLeader ? "player" : "extra", own === 0 ? {} : { level: String(own) }, random.fork(index));
    if (length === 1) return { fields, prowess: 0 };
    const sheet = deriveCharacter({ name, fields, at: () => null }, catalog);
    const isSound = sheet.ok && sheet.problems.length === 0;
    return { fields, prowess: isSound ? (rules.prowess?.(sheet.value) ?? 0) : -Infinity };
  });
  return ownOf(rolls.reduce((best, one) => (one.prowess > best.prowess ? one : best)).fields);
}

export function rollPortrait(
  catalog: Catalog,
  year: number,
  { profession, sex, age }: Pick<GangMember, "profession" | "sex" | "age">,
  others: readonly GangMember[],
  random: Random,
): Portrait {
  const found = profession === null ? null : findProfession(catalog, profession, null);
  const sitter = { sex: sex ?? "man", age: age ?? DEFAULT_AGE, year, profession: found?.ok ? found.value : null };
  const dealt = others.flatMap(({ portrait }) => portrait ?? []);
  return choosePortrait(sitter, random.fork("portrait"), catalog, dealt);
}

/** A role that nobody has yet, or one that many may have. Those come up twice as often. */
function chooseRole(
  { kind }: GangSetting,
  position: number,
  others: readonly GangMember[],
  given: GivenMember,
  random: Random,
) {
  const [leader, ...rest] = rolesOf(kind.fields) as [
    { role: GangRole; path: Path },
    ...{ role: GangRole; path: Path }[],
  ];
  if (position === 0 || rest.length === 0) return leader;
  const open = preferring(rest, ({ role }) => role.many || others.every((other) => other.role !== role.role));
  const named = rest.find(({ role }) => role.role === given.role);
  return named ?? random.pick(open.flatMap((one) => (one.role.many ? [one, one] : [one])));
}

/** A gang has no room for the story that excuses an exception, so a closed trade is closed to all its members. */
function isTradeOpen({ catalog, year }: GangSetting, trade: Entry<Profession>, sex: Sex, origin: string): boolean {
  return tradesClosedTo(catalog, year, sex, origin).every(({ fields }) =>
    fields.professions.every((word) => ![trade.id, ...trade.tags].includes(slug(word))),
  );
}

/** `origins` are those that the member may be of, or none if any will do. */
function chooseProfession(
  setting: GangSetting,
  { role, path }: { role: GangRole; path: Path },
  others: readonly GangMember[],
  { given, origins }: { given: GivenMember; origins: readonly string[] },
  random: Random,
): Entry<Profession> {
  const { catalog, kind, year } = setting;
  const all = (given.profession ? [given.profession] : role.professions).map((id) =>
    valueOrThrow(findProfession(catalog, id, null)),
  );
  const open = all.filter(({ fields }) => given.profession || inRange(fields.years, year));
  if (open.length === 0) {
    const at = kind.pack === null ? catalog.locate(kind, [...path, "professions"]) : null;
    const message = `no profession of the role "${role.role}" is open in ${year}`;
    throw new RollError([error(at, message, "choose a later year, or another kind of gang")]);
  }
  const sex = given.sex ?? role.sex;
  const ofSex = preferring(open, ({ fields }) => !sex || (fields.sex ?? sex) === sex);
  const suited = preferring(ofSex, (trade) =>
    (sex ? [sex] : SEXES).some((one) =>
      (origins.length > 0 ? origins : [""]).some((origin) => isTradeOpen(setting, trade, one, origin)),
    ),
  );
  return random.pick(preferring(suited, (one) => others.every(({ profession }) => profession !== catalog.idOf(one))));
}

/** Whoever is left without a gun in this year takes the profession's weapons, unless they are brawlers. */
function rollArms(
  { catalog, kind, year }: GangSetting,
  role: GangRole,
  owner: Entry<Profession>,
  random: Random,
): string[] {
  const own = role.weapons.flatMap((word, index) => pickWeapon(word, owner, year, random.fork(index), catalog));
  if (kind.fields.fists === null && own.every(({ family }) => !isFirearm(family)))
    return rollArsenal(owner, year, random, catalog);
  return own.map(({ entry }) => catalog.idOf(entry));
}

function rollHorse(setting: GangSetting, role: GangRole, position: number, random: Random): GangMember["horse"] {
  const { mounts, riders } = setting.kind.fields;
  if (mounts.length === 0 || position >= (riders ?? Infinity)) return null;
  const coat = rollLine(setting, { lines: COATS }, { leader: "", sex: null }, random.fork("coat"));
  return { kind: role.mount ?? random.pick(mounts), name: null, coat };
}

/** The member for a position, who differs from the rest of `gang.members` and has none of the names in `avoid`. */
export function rollMember(
  setting: GangSetting,
  gang: Pick<Gang, "game" | "year" | "level" | "mode" | "members">,
  { position, given = {}, avoid = [] }: { position: number; given?: GivenMember; avoid?: readonly string[] },
  random: Random,
): GangMember {
  const { catalog, kind, year } = setting;
  const others = gang.members.filter((_, index) => index !== position);
  const { role, path } = chooseRole(setting, position, others, given, random.fork("role"));
  const kin = kind.fields.family ? others[0] : undefined;
  const fixed = given.origin ?? kin?.origin;
  const asked = fixed ? [fixed] : kind.fields.origins;
  const trade = chooseProfession(setting, { role, path }, others, { given, origins: asked }, random.fork("profession"));
  const isOpenTo = (sex: Sex, origin: string): boolean => isTradeOpen(setting, trade, sex, origin);
  const isWoman = random.fork("sex").between(1, 100) <= kind.fields.women;
  const sexes: Sex[] = isWoman ? ["woman", "man"] : ["man", "woman"];
  const sex = given.sex ?? role.sex ?? trade.fields.sex ?? sexes.find((one) => isOpenTo(one, fixed ?? "")) ?? "man";
  const ages = role.ages ?? trade.fields.ages;
  const age = given.age ?? rollAge({ ...trade, fields: { ...trade.fields, ages } }, random.fork("age"));
  const origins = preferring(asked.length > 0 ? asked : trade.fields.origins, (origin) => isOpenTo(sex, origin));
  const known = { sex, age, origin: origins.length > 0 ? random.fork("origin").pick(origins) : undefined };
  const taken = [...avoid, ...gang.members.map(({ name }) => name)];
  const rolled = rollName(
    setting,
    known,
    { taken, kin: kin?.name ?? null, suits: (origin) => isOpenTo(sex, origin) },
    random.fork("name"),
  );
  const name = given.name ?? rolled.name;
  const speaking = { leader: position === 0 ? name : (gang.members[0]?.name ?? name), sex };
  const usedAs = (key: "does" | "look"): (string | null)[] => gang.members.map((member) => member[key]);
  const does = { lines: role.does, path: [...path, "does"], used: usedAs("does") };
  const weapons = rollArms(setting, role, trade, random.fork("weapons"));
  const person = { name, profession: catalog.idOf(trade), sex, age, weapons };
  return {
    name,
    role: role.role,
    origin: given.name === undefined ? rolled.origin : (given.origin ?? null),
    ...{ profession: person.profession, sex, age, weapons, gear: [] },
    look: rollLine(setting, { lines: MARKS, used: usedAs("look") }, speaking, random.fork("look")),
    notes: null,
    poster: null,
    does: rollLine(setting, does, speaking, random.fork("does")),
    ...NO_UPKEEP,
    horse: rollHorse(setting, role, position, random.fork("horse")),
    stats: rollStats(catalog, gang, person, position === 0, random.fork("stats")),
    portrait: rollPortrait(catalog, year, person, others, random),
  };
}
