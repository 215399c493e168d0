// The gang that stands against the party in a trip.
import type { Random } from "../../base/dice/random.ts";
import { mapValue, type Result } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { professionsIn } from "../../games/professions/profession.ts";
import type { Gang } from "../gangs/gang.ts";
import { rollGang } from "../gangs/roll.ts";
import type { TripDraft } from "./people.ts";
import { castAboard, type Trip } from "./trip.ts";
import type { FillText } from "./words.ts";

/** What the plot says of the gang is left out of it, and so is any rolled tactic, since the scenes say how they fight. */
export function rollOpposition(
  catalog: Catalog,
  draft: TripDraft,
  taken: readonly string[],
  random: Random,
): Result<Gang> {
  const { game, year, plot } = draft;
  const { kind, count, name, leader, wants, runs } = plot.opposition;
  const origin = castAboard(draft).get(plot.opposition["kin-of"] ?? "")?.origin;
  const trades = professionsIn(catalog, year).filter(({ id, tags }) =>
    leader?.trades.some((word) => word === id || tags.includes(word)),
  );
  const trade = trades.length > 0 ? random.pick(trades) : null;
  const given = {
    sex: leader?.sex,
    age: leader?.age,
    origin: leader?.origin,
    profession: trade && catalog.idOf(trade),
  };
  const seed = String(random.between(100_000, 999_999));
  const request = { game, year, seed, kind, count, name: name ?? undefined, leader: given, origin, avoid: taken };
  return mapValue(rollGang(catalog, request), (gang) => ({
    ...gang,
    wants: wants === null ? gang.wants : null,
    runs: runs === null ? gang.runs : null,
    tactics: null,
    members: gang.members.map((member, index) => ({
      ...member,
      ...(plot.opposition["on-foot"] && { horse: null }),
      ...(index === 0 && leader?.as && { role: leader.as, does: null }),
    })),
  }));
}

/** The gang with the plot's words wherever it has none of its own. */
export function oppositionOf({ opposition: gang, plot }: Trip, fill: FillText): Gang {
  const filled = (text: string | null): string | null => text && fill(text);
  const { wants, runs } = plot.opposition;
  return { ...gang, name: fill(gang.name), wants: filled(gang.wants ?? wants), runs: filled(gang.runs ?? runs) };
}
