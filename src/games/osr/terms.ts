export const MODES = ["traditional", "spaghetti"] as const;
export type OsrMode = (typeof MODES)[number];

export const ATTRIBUTES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Scores = Readonly<Record<Attribute, number>>;

/** What an ability may add to its value: an attribute's score, or its bonus. */
export const ADDENDS = ATTRIBUTES.flatMap((attribute) => [attribute, `${attribute}-bonus` as const]);
export type Addend = (typeof ADDENDS)[number];

/** The numbers of a sheet that an ability may change. */
export const EFFECTS = [
  "melee-attack",
  "ranged-attack",
  "firearm-attack",
  "lasso-attack",
  "attacks",
  "initiative",
  "firearm-initiative",
  "free-draw",
  "armour-class",
  "saving-throw",
  "riding",
  "gambling",
  "cheating",
] as const;
export type AbilityEffect = (typeof EFFECTS)[number];

export function byAttribute<T>(value: (attribute: Attribute) => T): Record<Attribute, T> {
  const values = {} as Record<Attribute, T>;
  for (const attribute of ATTRIBUTES) values[attribute] = value(attribute);
  return values;
}
