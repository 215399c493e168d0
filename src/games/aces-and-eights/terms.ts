export const MODES = ["basic", "advanced"] as const;
export type AcesMode = (typeof MODES)[number];
export const DEFAULT_MODE: AcesMode = "basic";

export const HANDEDNESS = ["right", "left", "either"] as const;

/** The abilities that are rolled. Looks comes before Charisma, which it modifies. */
export const ROLLED_ABILITIES = [
  "strength",
  "intelligence",
  "wisdom",
  "dexterity",
  "constitution",
  "looks",
  "charisma",
] as const;
export const ABILITIES = [...ROLLED_ABILITIES, "reputation", "fame"] as const;

export type RolledAbility = (typeof ROLLED_ABILITIES)[number];
export type Ability = (typeof ABILITIES)[number];

export const BOX_LABELS = {
  damage: "Damage",
  lift: "Lift",
  carry: "Carry",
  drag: "Drag",
  accuracy: "Accuracy",
  speed: "Speed",
  "bp-bonus": "BP bonus",
  learning: "Learning",
  "hit-points": "Hit points",
  charisma: "Charisma",
  reputation: "Reputation",
  fame: "Fame",
  compatriots: "Compatriots",
} as const;

export type AbilityBox = keyof typeof BOX_LABELS;

/** The columns of each ability's table, which are its boxes on the sheet. */
export const BOXES: Readonly<Record<Ability, readonly AbilityBox[]>> = {
  strength: ["damage", "lift", "carry", "drag"],
  intelligence: ["accuracy", "bp-bonus", "learning"],
  wisdom: ["speed", "bp-bonus", "learning"],
  dexterity: ["speed", "accuracy"],
  constitution: ["hit-points"],
  looks: ["charisma", "reputation", "fame"],
  charisma: ["bp-bonus", "learning", "compatriots", "reputation"],
  reputation: ["bp-bonus"],
  fame: [],
};

export function byKey<K extends string, T>(keys: readonly K[], value: (key: K) => T): Record<K, T> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, T>;
}

/** A score is held in hundredths, as its fraction is a d100: 10/89 is 1089. */
export const POINT = 100;

/** Reads `10` or `10/89`. */
export function parseScore(typed: string): number | null {
  const match = /^(\d{1,4})(?:\s*\/\s*(\d{1,2}))?$/.exec(typed.trim());
  return match === null ? null : Number(match[1]) * POINT + Number(match[2] ?? 0);
}

export function wholeOf(score: number): number {
  return Math.floor(score / POINT);
}

export function fractionOf(score: number): string {
  return String(score % POINT).padStart(2, "0");
}

export function formatScore(score: number): string {
  return `${wholeOf(score)}/${fractionOf(score)}`;
}

/** The scores that a table's row covers: `10`, `3-5`, `10/51` to the end of 10, or `10/51-11/50`. */
export function parseScoreRange(typed: string): { readonly low: number; readonly high: number } | null {
  const [first = "", last = first.split("/")[0] ?? "", ...more] = typed.split(/[-–]/);
  const [low, end] = [parseScore(first), parseScore(last)];
  if (low === null || end === null || more.length > 0) return null;
  const high = last.includes("/") ? end : end + POINT - 1;
  return low <= high ? { low, high } : null;
}
