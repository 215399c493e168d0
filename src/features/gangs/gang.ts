// A gang as it is saved: finished words and rolled numbers.
import type * as z from "zod";
import {
  complain,
  fields,
  integerIn,
  listOf,
  oneOf,
  optional,
  text,
  withDefault,
} from "../../content/schema/fields.ts";
import { withoutEmpties } from "../../content/yaml/write.ts";
import { commonFields } from "../../games/characters/common-schema.ts";
import { upkeepFields } from "../../games/characters/upkeep-schema.ts";
import { type GameId, gameOf } from "../../games/registry.ts";
import { savedFileSchema } from "../../games/saved-file.ts";
import { USUAL_YEAR } from "../../games/terms.ts";

const GANG_FORMAT = 1;

export const MAX_MEMBERS = 100;
export const MAX_LEVEL = 20;
/** The totals of the two dice that are rolled against morale. */
export const MORALE = { low: 2, high: 12 };

const { year: _year, money: _money, portrait, ...personal } = commonFields;

const memberFields = {
  name: text.describe("The member's name."),
  role: optional(text).describe("The member's place in the gang."),
  origin: optional(text).describe("The people that the member comes of."),
  ...personal,
  does: optional(text).describe("What the member does in a fight."),
  ...upkeepFields,
};

export interface GangMember extends Readonly<z.output<z.ZodObject<typeof memberFields>>> {
  /** The game's own fields of a character. If null, they are rolled from the seed, as the portrait is. */
  readonly stats: Readonly<Record<string, unknown>> | null;
  readonly portrait: z.output<typeof portrait>;
}

const year = integerIn(1, 9999).describe("The year for which the gang was rolled.");

const gangFields = {
  year,
  seed: withDefault(text, "1").describe("The seed from which more members are rolled."),
  kind: withDefault(text, "outlaws").describe("The kind of gang, from which more members are rolled."),
  level: optional(integerIn(1, MAX_LEVEL)).describe("The level at which more members are rolled."),
  mode: optional(text).describe("The game's mode in which more members are rolled."),
  name: text.describe("The gang's name."),
  wants: optional(text).describe("What they want."),
  tactics: optional(text).describe("How they fight."),
  runs: optional(text).describe("What they do when their morale breaks."),
  morale: withDefault(integerIn(MORALE.low, MORALE.high), 7).describe("They break when 2d6 is over this."),
  notes: optional(text).describe("Anything else to print."),
};

export interface Gang extends Readonly<z.output<z.ZodObject<typeof gangFields>>> {
  readonly game: GameId;
  /** The first is the leader. */
  readonly members: readonly GangMember[];
}

/** The fields of a game's character that a member keeps under `stats`. */
export function statFields(game: GameId): z.ZodRawShape {
  const own = Object.entries(gameOf(game).characterFields);
  return Object.fromEntries(own.filter(([key]) => !Object.hasOwn(upkeepFields, key)));
}

/** The saved form of a gang in one game. Inside a larger thing, whose year it shares, it has no default for its own. */
export function gangSchema(game: GameId, ownYear: z.ZodType<number> = year): z.ZodType<Gang> {
  const member = fields({
    ...memberFields,
    stats: optional(fields(statFields(game))).describe("The game's own fields of a character."),
    portrait,
  });
  const members = listOf(member).superRefine((all, context) => {
    if (all.length >= 1 && all.length <= MAX_MEMBERS) return;
    complain(context, `a gang has from 1 to ${MAX_MEMBERS} members, not ${all.length}`, "add some, or split the gang");
  });
  return fields({
    format: withDefault(integerIn(1, GANG_FORMAT), GANG_FORMAT).describe("The version of this form."),
    game: withDefault(oneOf([game]), game).describe("The game that the stats are for."),
    ...gangFields,
    year: ownYear,
    members: members.describe("The members, with the leader first."),
  }).transform(({ format: _, ...gang }) => gang);
}

export const gangFileSchema: z.ZodType<Gang> = savedFileSchema({
  noun: "gang",
  command: "gang",
  key: "members",
  format: GANG_FORMAT,
  isGameOptional: true,
  schemaFor: (game) => gangSchema(game, withDefault(year, USUAL_YEAR)),
});

/** The plain data that is written, which `gangSchema` reads back. */
export function gangForm({ game, members, ...rest }: Gang): Record<string, unknown> {
  return withoutEmpties({ format: GANG_FORMAT, game, ...rest, members });
}
