// Reads a template's output as XML. A deck repeats the same few tags on every card, so the text is cut at its tags and
// the XML parser reads each distinct tag once. It still judges all that is not plain, and words every fault.
import { ORIGIN_ATTRIBUTE } from "./origins.ts";
import { parseWrapped } from "./trace.ts";

/** A start tag without its origin. Tags that are written alike share one. */
export interface XmlTag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
}

export interface XmlNode {
  readonly tag: XmlTag;
  /** The number of its origin, or NaN. */
  readonly origin: number;
  readonly children: (XmlNode | string)[];
}

/** Tags that differ on every card would otherwise be kept for the whole deck. */
const MAX_CACHED = 5000;

const NAME = String.raw`[^\s"'<>/!?]+`;
/** In turn: a start tag's name, origin and attributes; an end tag's name; and what only looks like a tag. */
const TAG = new RegExp(
  String.raw`<(${NAME})(?: ${ORIGIN_ATTRIBUTE}="(\d+)")?((?:[ \t\r\n/][^"'<>]*(?:(?:"[^"]*"|'[^']*')[^"'<>]*)*)?)>` +
    String.raw`|</(${NAME})[ \t\r\n]*>|<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>`,
  "gs",
);
/** Finds any character that XML may read as more than itself, or may refuse. */
const NOT_PLAIN = /[^\t\n -%'-;=-\\^-\ud7ff]/;

/** Throws an `XmlError`, with its place in `<template>${xml}</template>`, unless the XML is well formed. */
export type XmlReader = (xml: string) => XmlNode;

export function xmlReader(): XmlReader {
  const tags = new Map<string, XmlTag>();

  /** By origin, how its tag was last written. Comparing the two texts is quicker than looking one up. */
  const latest: { readonly rest: string; readonly tag: XmlTag }[] = [];

  function tagAt(origin: number, name: string, rest: string): XmlTag {
    const last = latest[origin];
    if (last?.rest === rest && last.tag.name === name) return last.tag;
    const tag = tagOf(name, rest);
    if (origin < MAX_CACHED) latest[origin] = { rest, tag };
    return tag;
  }

  function tagOf(name: string, rest: string): XmlTag {
    const key = name + rest;
    const known = tags.get(key);
    if (known) return known;
    const tag = { name, attributes: parseWrapped(`<${key}${rest.endsWith("/") ? "" : "/"}>`)?.attributes ?? {} };
    if (tags.size >= MAX_CACHED) tags.clear();
    tags.set(key, tag);
    return tag;
  }

  function addText({ children }: XmlNode, typed: string): void {
    if (typed === "") return;
    const text = NOT_PLAIN.test(typed) ? (parseWrapped(`<text>${typed}</text>`)?.text ?? "") : typed;
    if (text !== "") children.push(text);
  }

  function read(xml: string): XmlNode {
    const root: XmlNode = { tag: { name: "template", attributes: {} }, origin: Number.NaN, children: [] };
    const around: XmlNode[] = [];
    let open = root;
    let from = 0;
    TAG.lastIndex = 0;
    for (let found = TAG.exec(xml); found !== null; found = TAG.exec(xml)) {
      const name = found[1];
      const closed = found[4];
      if (name === undefined && closed === undefined) continue;
      addText(open, xml.slice(from, found.index));
      from = TAG.lastIndex;
      if (name !== undefined) {
        const rest = found[3] ?? "";
        const origin = Number(found[2]);
        const node: XmlNode = { tag: tagAt(origin, name, rest), origin, children: [] };
        open.children.push(node);
        if (rest.endsWith("/")) continue;
        around.push(open);
        open = node;
      } else if (closed === open.tag.name && open !== root) open = around.pop() as XmlNode;
      else throw new Error(`</${closed}> closes nothing`);
    }
    if (open !== root) throw new Error(`<${open.tag.name}> is not closed`);
    addText(root, xml.slice(from));
    return root;
  }

  return (xml) => {
    try {
      return read(xml);
    } catch (fault) {
      // Only the whole text shows where a fault is.
      parseWrapped(`<template>${xml}</template>`);
      throw fault;
    }
  };
}
