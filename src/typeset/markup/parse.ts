import { XmlError } from "@rgrove/parse-xml";
import { error, type Place, type Problem, type Result, refuse, settle } from "../../base/problem.ts";
import { didYouMean, listed } from "../../base/suggest.ts";
import { overlay, readAttributes, type Theme } from "./attributes.ts";
import { type Element, isElement, type Node } from "./element.ts";
import { type Origins, originAt, type TagOrigin } from "./origins.ts";
import { type Markup, tracerOf } from "./trace.ts";
import { attributesOf, ELEMENTS, type ElementCategory, isTagName, type Props, type TagName } from "./vocabulary.ts";
import { type XmlNode, type XmlTag, xmlReader } from "./xml.ts";

const MAX_DEPTH = 100;

/** What some tags mean, as attributes. */
const IMPLIED: Readonly<Partial<Record<TagName, Props>>> = {
  b: { "font-weight": "bold" },
  i: { "font-style": "italic" },
  sup: { "font-size": { share: 0.85 } },
  rule: { "border-top": { width: 0.5, style: "solid", colour: "currentColor" } },
  checkbox: { width: 8, height: 8, border: { width: 0.6, style: "solid", colour: "currentColor" } },
};

/** Turns a template's output into its root elements. `start` is the template's first line. */
export type MarkupReader = (markup: Markup, start: Place) => Result<Element[]>;

/** The state of reading one template's output. */
interface MarkupState {
  readonly problems: Problem[];
  readonly tracer: ReturnType<typeof tracerOf>;
  /** How many elements have been read. */
  count: number;
}

type Categories = readonly ElementCategory[];

function tagsThatAre(categories: Categories): string[] {
  return Object.entries(ELEMENTS).flatMap(([tag, { is }]) =>
    is.some((category) => categories.includes(category)) ? [`<${tag}>`] : [],
  );
}

function inside({ tag }: XmlNode, depth: number): string {
  return depth === 0 ? "at the top of a template" : `in <${tag.name}>`;
}

/** Places a fault in the XML at the tag that was left open, or else at the last tag before the fault. */
function syntaxProblem(fault: XmlError, xml: string, origins: Origins, start: Place): Result<never> {
  const open: { name: string; place: Place }[] = [];
  let place = start;
  const before = [...xml].slice(0, fault.pos + 1).join("");
  for (const [, closing, name = "", number, rest] of before.matchAll(/<(\/?)([\w-]+)(?: _="(\d+)")?([^<>]*)/g)) {
    place = origins[Number(number)]?.place ?? place;
    if (closing) open.pop();
    else if (!rest?.endsWith("/")) open.push({ name, place });
  }
  const cause = fault.message.replace(/ \(line \d+[\s\S]*/, "");
  const unclosed = /^Missing end tag for element (.+)/.exec(cause)?.[1];
  if (unclosed === "template")
    return refuse(place, "an end tag has no start tag", "look for one </…> too many after this tag");
  if (unclosed) {
    const at = open.findLast(({ name }) => name === unclosed)?.place ?? place;
    const hint = `end it with </${unclosed}>, or write <${unclosed} …/> if it is empty`;
    return refuse(at, `<${unclosed}> is not closed`, hint);
  }
  return refuse(
    place,
    `the markup is not well formed at or just after this tag: ${cause}`,
    'put attribute values in straight "quotes" with plain spaces between them, and write &amp; for & and &lt; for <',
  );
}

export function markupReader(theme: Theme, origins: Origins): MarkupReader {
  const cache = new WeakMap<XmlTag, Props>();
  const readXml = xmlReader();

  function propsOf(tag: TagName, written: XmlTag, origin: TagOrigin, problems: Problem[]): Props {
    const known = cache.get(written);
    if (known) return known;
    const found = problems.length;
    const raw = {
      values: written.attributes,
      owner: `<${tag}>`,
      allowed: attributesOf(tag),
      placeOf: origin.placeOfAttribute,
    };
    const props = overlay(IMPLIED[tag] ?? {}, readAttributes(raw, theme, problems));
    for (const name of problems.length > found ? [] : (ELEMENTS[tag].needs ?? [])) {
      if (props[name] === undefined)
        problems.push(error(origin.place, `<${tag}> needs "${name}"`, `add ${name}="…", and see that it is not empty`));
    }
    if (problems.length === found) cache.set(written, props);
    return props;
  }

  function childrenOf(parent: XmlNode, holds: Categories, place: Place, depth: number, state: MarkupState): Node[] {
    const { problems, tracer } = state;
    const nodes: Node[] = [];
    const holdsWords = holds.includes("inline");
    if (depth > MAX_DEPTH) {
      problems.push(error(place, `elements are nested more than ${MAX_DEPTH} deep`, "flatten the template"));
      return nodes;
    }
    for (let index = 0; index < parent.children.length; index++) {
      const child = parent.children[index] as XmlNode | string;
      if (typeof child === "string") {
        if (holdsWords) nodes.push(child);
        else if (child.trim() !== "") {
          const message = `the text "${child.trim().slice(0, 30)}" cannot stand ${inside(parent, depth)}`;
          problems.push(error(place, message, "put it in <text>…</text>"));
        }
      } else {
        const origin = origins[child.origin] ?? originAt(place);
        const tag = child.tag.name;
        if (!isTagName(tag)) {
          problems.push(error(origin.place, `<${tag}> is not an element`, didYouMean(tag, Object.keys(ELEMENTS))));
        } else if (!ELEMENTS[tag].is.some((category) => holds.includes(category))) {
          const hint =
            holds.length > 0
              ? `use ${listed(tagsThatAre(holds))}`
              : `write <${parent.tag.name} …/> with nothing inside`;
          problems.push(error(origin.place, `<${tag}> cannot stand ${inside(parent, depth)}`, hint));
        } else {
          const props = propsOf(tag, child.tag, origin, problems);
          const position = state.count++;
          const children = childrenOf(child, ELEMENTS[tag].holds, origin.place, depth + 1, state);
          const trace: Element["trace"] = (part) => tracer(position, part);
          nodes.push({ tag, props, children, place: origin.usedAt ?? origin.place, trace });
        }
      }
    }
    return holds.length > 1 ? textOrBoxes(nodes, place, problems) : nodes;
  }

  return (markup, start) => {
    const state: MarkupState = { problems: [], tracer: tracerOf(markup), count: 0 };
    try {
      return settle(childrenOf(readXml(markup.xml), ["root"], start, 0, state).filter(isElement), state.problems);
    } catch (fault) {
      if (fault instanceof XmlError) return syntaxProblem(fault, `<template>${markup.xml}</template>`, origins, start);
      if (fault instanceof RangeError)
        return refuse(start, `elements are nested more than ${MAX_DEPTH} deep`, "flatten the template");
      throw fault;
    }
  };
}

function isInline(node: Node): boolean {
  return !isElement(node) || ELEMENTS[node.tag].is.includes("inline");
}

/** Whether an element that may hold either text or boxes holds text. */
export function holdsText(element: Element): boolean {
  return element.children.every(isInline);
}

function textOrBoxes(nodes: Node[], place: Place, problems: Problem[]): Node[] {
  if (nodes.every(isInline)) return nodes;
  const kept = nodes.filter((node) => isElement(node) || /\S/.test(node));
  if (kept.some((node) => !isElement(node) || !ELEMENTS[node.tag].is.includes("box"))) {
    problems.push(error(place, "a cell holds both loose text and boxes", "put the text in <text>…</text>"));
  }
  return kept;
}
