// Obsidian's Fantasy Statblocks plugin has a monster as YAML: in a fence, or in the front matter of the note that shows it.
// Other plugins have an encounter or a character's numbers in the same way.

import { isMap } from "../../../../base/is-map.ts";
import { capitalised } from "../../../../base/words.ts";
import type { Found, NoteFacts } from "./draft.ts";

/** These say how the plugin draws the block. */
const SETTINGS =
  /^(?:name|monster|creature|extends|layout|image|dice|render|bestiary|columns?\w*|forceColumns|state_key)$/;
/** What the plugin shows of front matter. Its other keys belong to the note, and may be secret. */
const SHOWN =
  /^(?:size|(?:sub)?type|alignment|ac|hp|hit_dice|speed|stats|\w*saves|(?:damage|condition)_\w+|senses|languages|cr|spells|traits|\w*actions)$/;
/** The plugin's order for the six numbers of `stats`. */
const SCORES = ["STR", "DEX", "CON", "INT", "WIS", "CHA"];

function labelOf(key: string): string {
  return key.length <= 2 ? key.toUpperCase() : capitalised(key.replaceAll("_", " "));
}

function wordsOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(wordsOf).filter(Boolean).join(", ");
  if (isMap(value)) return wordsOf(Object.entries(value).map(([key, each]) => `${labelOf(key)} ${wordsOf(each)}`));
  return String(value ?? "")
    .replace(/(?<![\w`])dice: ?(?=\d*d\d)/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

function traitOf(trait: unknown): string {
  if (!isMap(trait)) return wordsOf(trait);
  const { name, desc, ...others } = trait;
  const title = wordsOf(name).replace(/\.$/, "");
  return `${title && `**${title}.**`} ${wordsOf(desc)} ${wordsOf(others)}`.trim();
}

function fieldMarkdown([key, value]: [string, unknown]): string {
  const items: unknown[] = Array.isArray(value) ? value : [];
  if (key === "stats" && items.length === SCORES.length) {
    const rows = [SCORES, SCORES.map(() => ":-:"), items.map(wordsOf)];
    return `\n${rows.map((cells) => `|${cells.join("|")}|\n`).join("")}\n`;
  }
  if (items.some((item) => isMap(item) && "desc" in item))
    return `\n### ${labelOf(key)}\n\n${items.map(traitOf).join("\n\n")}\n\n`;
  return wordsOf(value) && `**${labelOf(key)}** ${wordsOf(value)}  \n`;
}

/** A sidebar, since that may run on over pages. Null if the fence is not YAML. */
export function monsterMarkdown(yaml: string, note: NoteFacts, { warn }: Found): string | null {
  const given = note.readYaml(yaml);
  if (!isMap(given)) return null;
  const wanted = wordsOf(given.monster ?? given.creature ?? given.extends);
  const matter = wanted ? note.readYaml(note.frontMatter()) : null;
  const isHere = isMap(matter) && wordsOf(matter.name) === wanted;
  if (wanted && !isHere)
    warn("a stat block lacks the numbers that it takes from Obsidian's bestiary", "type them into the block");
  const fields = {
    ...Object.fromEntries(Object.entries(isHere ? matter : {}).filter(([key]) => SHOWN.test(key))),
    ...given,
  };
  const body = Object.entries(fields).filter(([key]) => !SETTINGS.test(key));
  return `::: sidebar ${wordsOf(given.name) || wanted}\n${body.map(fieldMarkdown).join("")}\n:::`;
}
