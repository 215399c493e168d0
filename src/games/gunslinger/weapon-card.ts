import { signed } from "../../base/dice/modifier.ts";
import { counted } from "../../base/suggest.ts";
import type { Catalog } from "../../content/catalog.ts";
import { rulesOf } from "../rules.ts";
import { present, type Stat, stat } from "../stat.ts";
import { isEstimate } from "../weapons/layers.ts";
import { type CardNumbers, type CardRow, remindersFor } from "../weapons/numbers.ts";
import { isFirearm } from "../weapons/terms.ts";
import type { Weapon } from "../weapons/weapon.ts";
import {
  describeDivisor,
  farthestHex,
  type GunslingerFirearms,
  type GunslingerWeapon,
  gunslingerWeapon,
} from "./weapon.ts";

/** The columns of a card's trajectory table. */
const AIM_LOST = [0, 1, 2, 3, 4];

function ladder(stats: GunslingerWeapon, rules: GunslingerFirearms): CardRow[] {
  const { trajectory, "range-bonus": bonus, estimated } = stats;
  if (trajectory === null) return [];
  const line = (label: string, bracing: number): CardRow => ({
    label,
    cells: AIM_LOST.map((lost) => String(farthestHex(lost, { "range-bonus": bonus, trajectory, bracing }))),
    estimate: estimated["range-bonus"] || estimated.trajectory,
  });
  return present([
    { label: "Lob aim", cells: AIM_LOST.map((lost) => signed(-lost)), estimate: false },
    line("To hex", 1),
    stats.bracing.length > 0 && line("Braced", rules.bracing.divisor),
  ]);
}

function headline(weapon: Weapon, stats: GunslingerWeapon): Stat[] {
  const { estimated, wielding, reach, blast } = stats;
  const shoots = isFirearm(weapon.family) || weapon.family === "bow";
  const divisor = (by: number | null): string => (by === null || by === 1 ? "–" : describeDivisor(by));
  return present([
    stats.impact !== null && stat("Impact", stats.impact, estimated.impact),
    shoots && stat("Range", divisor(stats["range-bonus"]), estimated["range-bonus"]),
    shoots && stat("Trajectory", divisor(stats.trajectory), estimated.trajectory),
    !shoots && wielding !== null && stat("Wielding", signed(wielding), estimated.wielding),
    !shoots && blast !== null && stat("Blast", `${blast} hex`, estimated.blast),
    !shoots && reach !== null && stat("Range", `${reach} hex`, estimated.reach),
  ]);
}

function ownRules(weapon: Weapon, stats: GunslingerWeapon, rules: GunslingerFirearms): Stat[] {
  const { recoil, "braced-recoil": braced } = stats;
  const loading = weapon.capacity > 0 ? rules.loadings[weapon.loading] : null;
  const ways = stats.bracing.map((way) => `${way.aim}+ ${way.name}`).join(", or ");
  const steadier = braced !== null && braced !== recoil ? ` ${braced.effect} on firing.` : "";
  return present([
    recoil && stat("Recoil", `${recoil.effect}.`),
    ways !== "" && stat("Braced", `At aim ${ways}. Range ${describeDivisor(rules.bracing.divisor)}.${steadier}`),
    loading && stat("Loading", loading.note, isEstimate(loading, "note")),
  ]);
}

function costs({ costs: steps, estimated }: GunslingerWeapon, rules: GunslingerFirearms): CardRow[] {
  if (steps.length < 2) return [];
  return [
    { label: "From", cells: steps.map((step) => String(step.year)), estimate: false },
    {
      label: "Cost",
      cells: steps.map((step) => String(step.cost)),
      estimate: estimated.cost || isEstimate(rules.prices, "falls"),
    },
  ];
}

export function gunslingerCard(weapon: Weapon, catalog: Catalog): CardNumbers {
  const rules = rulesOf(catalog, "gunslinger-firearms");
  const sneakGuns = rulesOf(catalog, "gunslinger-sneak-guns");
  const stats = gunslingerWeapon(weapon, catalog);
  return {
    code: stats.code,
    headline: headline(weapon, stats),
    ladder: ladder(stats, rules),
    details: present([
      stats.recoil && stat("Recoil", stats.recoil.brief),
      stats["hits-as"] !== null && stat("Hits as", stats["hits-as"], stats.estimated["hits-as"]),
      stat("Takes", counted(stats.hands, "hand")),
      weapon.family === "handgun" && stat("Sneak", stats.sneak ? "yes (L)" : "no", stats.estimated.sneak),
    ]),
    costs: costs(stats, rules),
    special: stats.special,
    rules: ownRules(weapon, stats, rules),
    reminders: present([
      stats.sneak && stat("Sneak gun", sneakGuns.reminder, isEstimate(sneakGuns, "reminder")),
      ...remindersFor(weapon, rules.reminders),
    ]),
  };
}
