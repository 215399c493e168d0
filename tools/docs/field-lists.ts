// A JSON Schema as a list of fields, indented as they are in YAML, in which nothing is described twice.
import type { JsonSchema } from "../../src/content/schema/json-schema.ts";
import { slug } from "../../src/content/slug.ts";
import { GAME_IDS } from "../../src/games/registry.ts";
import { anchorOf, code, codes, escaped } from "./markdown.ts";

export type Row = readonly [field: string, takes: string, meaning: string, depth?: number];

/** Where each field, group of fields and long list of allowed words, was first given on a page. */
export type Described = Map<string, Place>;

interface Place {
  readonly heading: string;
  readonly path: string;
}

/** A group of fewer fields is quicker to read again than to look up. */
const WORTH_A_LINK = 3;
/** So is a list of fewer allowed words. */
const WORDS_WORTH_A_LINK = 5;
/** And so is a shorter meaning, if the link leads to another section or if it does not. */
const LETTERS_WORTH_A_LINK = { far: 40, near: 20 };
/** These say nothing that the field's meaning does not. */
const PLAIN_TYPES = ["text", "value", "fields"];

export function shapesOf(schema: JsonSchema): JsonSchema[] {
  if (schema.anyOf && !schema.title) return schema.anyOf.flatMap(shapesOf);
  return schema.type === "null" ? [] : [schema];
}

function signatureOf({ properties = {} }: JsonSchema): string {
  return JSON.stringify(properties);
}

function isSame(one: JsonSchema | undefined, other: JsonSchema): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function typeOfShape({ title, examples, items, properties, additionalProperties: values }: JsonSchema): string {
  if (title) return title;
  if (examples) return codes(examples.map(String));
  if (items) return `list of ${typeOf(items)}`;
  if (properties) return "fields";
  return values ? `map of ${typeOf(values)}` : "value";
}

function typeOf(schema: JsonSchema): string {
  if (schema.title || schema.examples) return typeOfShape(schema);
  const shapes = shapesOf(schema);
  // A list's one item may always stand alone, which the page says once.
  const items = shapes.flatMap(({ items }) => (items ? shapesOf(items) : []));
  const types = shapes.filter((shape) => !items.some((item) => isSame(item, shape))).map(typeOfShape);
  return [...new Set(types)].join(" or ");
}

function defaultOf({ default: value }: JsonSchema): string {
  if (value === undefined || typeof value === "object" || value === "" || value === false) return "";
  return `Default: ${code(value === true ? "yes" : String(value))}.`;
}

/** The groups of fields inside a field, each with the path that leads to it. */
function groupsIn(schema: JsonSchema, path: string): [string, JsonSchema][] {
  const groups = shapesOf(schema).flatMap((shape): [string, JsonSchema][] => {
    if (shape.properties) return [[path, shape]];
    if (shape.items) return groupsIn(shape.items, path);
    return shape.additionalProperties ? groupsIn(shape.additionalProperties, `${path}.*`) : [];
  });
  return groups.filter(([, group], index) => groups.findIndex(([, other]) => isSame(other, group)) === index);
}

/** Words that add nothing to a field's name and type. */
const FILLER = new Set("a an the its their it of in to for as is or be box score numbers text words dice".split(" "));
const JUST_A_NAME = /^(?:As it is printed|What the (?:cards call|sheet calls) it)\.$/;

/** A field's meaning, unless that only says its name or its choices again, as "The Damage box" does. */
function meaningOf(key: string, { description = "", examples = [] }: JsonSchema): string {
  if (GAME_IDS.some((id) => id === key)) return "";
  const isNamed = (word: string): boolean => FILLER.has(word) || [...key.split("-"), ...examples].includes(word);
  return (key === "name" && JUST_A_NAME.test(description)) || slug(description).split("-").every(isNamed)
    ? ""
    : description;
}

function joined(...sentences: (string | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** A map with a key for each of some words and the same fields under each, such as a rate of fire for each action. */
function sharedByKeys({ properties = {} }: JsonSchema): JsonSchema | null {
  const [first, ...others] = Object.values(properties).flatMap((field) => shapesOf(field).slice(0, 1));
  const alike = first?.properties && others.every((other) => signatureOf(other) === signatureOf(first));
  return alike && others.length > 0 ? first : null;
}

function linkTo({ heading, path }: Place, here: string): string {
  const section = `[${heading}](#${anchorOf(heading)})`;
  if (path === "") return section;
  return heading === here ? code(path) : `${code(path)} of ${section}`;
}

/** "List of text or fields" is just a list, whose meaning says of what. The page says once that numbers are whole. */
function shortened(type: string): string {
  return type
    .replaceAll("list of feet or value", "pair of feet")
    .replace(/`[^`]*`| (?:of|or) (?:text|value|fields)\b/g, (found) => (found.startsWith("`") ? found : ""))
    .replace(/(?<!`)(whole )?number/g, (_, whole) => (whole ? "number" : "decimal"));
}

/** A long list of words is given the first time, and pointed at after that. */
function wordsOnce(words: string, here: Place, described: Described): string {
  const earlier = described.get(words);
  if (earlier) return `as for ${linkTo(earlier, here.heading)}`;
  if (words.split(", ").length >= WORDS_WORTH_A_LINK) described.set(words, here);
  return words;
}

function takesOf(field: JsonSchema, here: Place, described: Described): string {
  const type = typeOf(field);
  if (PLAIN_TYPES.includes(type)) return "";
  return shortened(type)
    .replace(/`.*`/, (words) => wordsOnce(words, here, described))
    .replace(" of as for", ", as for");
}

export function rowsOf(group: JsonSchema, heading: string, described: Described, under = "", depth = 0): Row[] {
  return Object.entries(group.properties ?? {}).flatMap(([key, field], index, siblings): Row[] => {
    // The page says once what a basis is.
    if (key === "basis") return [];
    const path = `${under}${key}`;
    const name = group.required?.includes(key) ? `**${code(key)}**` : code(key);
    const signature = JSON.stringify([key, field]);
    const twin = described.get(signature);
    const worth = LETTERS_WORTH_A_LINK[twin?.heading === heading && twin.path !== "" ? "near" : "far"];
    if (twin && meaningOf(key, field).length > worth) return [[name, "", `As in ${linkTo(twin, heading)}.`, depth]];
    described.set(signature, { heading, path: under.replace(/(\.\*)?\.$/, "") });
    const takes = takesOf(field, { heading, path }, described);
    const notes: string[] = [];
    const inner = groupsIn(field, path).flatMap(([start, whole]) => {
      const shared = sharedByKeys(whole);
      const keys = codes(Object.keys(whole.properties ?? {}));
      if (shared) notes.push(`Its keys are ${wordsOnce(keys, { heading, path }, described)}.`);
      const [at, child] = shared ? [`${start}.*`, shared] : [start, whole];
      const fields = Object.entries(child.properties ?? {});
      const earlier = described.get(signatureOf(child));
      if (earlier && fields.length >= WORTH_A_LINK) {
        notes.push(`Fields as in ${linkTo(earlier, heading)}.`);
        return [];
      }
      described.set(signatureOf(child), { heading, path: at });
      const own = fields.filter(([name, schema]) => !isSame(group.properties?.[name], schema));
      if (own.length + WORTH_A_LINK > fields.length) return rowsOf(child, heading, described, `${at}.`, depth + 1);
      notes.push("Each also takes the fields above.");
      return rowsOf({ ...child, properties: Object.fromEntries(own) }, heading, described, `${at}.`, depth + 1);
    });
    // Neighbours that mean the same but hold other fields, such as the tables of nine abilities, say it once.
    const isRepeat = inner.length > 0 && siblings[index - 1]?.[1].description === field.description;
    return [[name, takes, joined(isRepeat ? "" : meaningOf(key, field), defaultOf(field), ...notes), depth], ...inner];
  });
}

/** Neighbours that take and mean the same, such as seven abilities, share a line. */
export function fieldList(rows: readonly Row[]): string {
  const merged: { fields: string[]; rest: string; depth: number }[] = [];
  for (const [field, takes, meaning, depth = 0] of rows) {
    const [last, rest] = [merged.at(-1), `${takes && ` (${takes})`}${meaning && `: ${meaning}`}`];
    if (last?.rest === rest && last.depth === depth) last.fields.push(field);
    else merged.push({ fields: [field], rest, depth });
  }
  return merged
    .map(({ fields, rest, depth }) => `${"  ".repeat(depth)}- ${fields.join(", ")}${escaped(rest)}`)
    .join("\n");
}
