import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import {
  error,
  mapValue,
  type Place,
  type Problem,
  placeInText,
  type Result,
  refuse,
  settle,
} from "../../base/problem.ts";
import type { Rect } from "../frame/geometry.ts";
import { asTextPath } from "../frame/segments.ts";
import { readAttributes, type Theme } from "./attributes.ts";
import type { Element } from "./element.ts";
import { descendantsOf } from "./trace.ts";
import { viewBox } from "./values.ts";
import { attributesOf, ELEMENTS, GROUPS, isTagName } from "./vocabulary.ts";

/** A shape of an SVG file. Unlike one in a template, it may be clipped to other shapes. */
export interface SvgShape extends Element {
  readonly clip?: readonly Element[];
}

export interface Svg {
  readonly viewBox: Rect;
  readonly root: SvgShape;
}

const COLOURS = {
  black: "#000000",
  white: "#ffffff",
  gray: "#808080",
  grey: "#808080",
  red: "#ff0000",
  green: "#008000",
  blue: "#0000ff",
  transparent: null,
};
const PLAIN: Theme = { colours: new Map(Object.entries(COLOURS)), fonts: [], styles: new Map() };

const PAINT = Object.keys(GROUPS.paint);
const UNDRAWN = /^(defs|clipPath|symbol|title|desc|metadata|.+:.+)$/;
/** Attributes that would change the picture, and the values at which they do not. */
const UNSUPPORTED = /^((fill-|stroke-)?opacity|style|mask|filter|marker(-\w+)?)$/;
const HARMLESS = /^(1|1\.0*|none)$/;
const RENAMED: Readonly<Record<string, string>> = { width: "w", height: "h" };

const HINT = "save the picture as PNG, or as plain SVG with solid colours and its text turned to paths";

function shapesOf(svg: XmlElement, file: string, source: string): Result<SvgShape> {
  const problems: Problem[] = [];
  const all = [svg, ...descendantsOf(svg)];
  const byId = new Map(all.flatMap((node) => (node.attributes.id ? [[node.attributes.id, node]] : [])));
  const start: Place = { file, line: 1, column: 1 };
  const placeOf = (node: XmlElement): Place => placeInText(file, source, node.start);
  const refuseFeature = (node: XmlElement, feature: string): SvgShape[] => {
    if (problems.length === 0)
      problems.push(error(placeOf(node), `this SVG uses ${feature}, which cannot be drawn`, HINT));
    return [];
  };

  const inside = (node: XmlElement): SvgShape[] =>
    node.children.flatMap((child) => (child instanceof XmlElement && !UNDRAWN.test(child.name) ? convert(child) : []));

  function convert(node: XmlElement): SvgShape[] {
    if (problems.length > 0) return [];
    const { attributes } = node;
    const tag = node === svg ? "g" : node.name;
    if (!isTagName(tag) || !ELEMENTS[tag].is.includes("shape")) return refuseFeature(node, `<${node.name}>`);
    if (attributes.display === "none" || attributes.visibility === "hidden") return [];
    const allowed = tag === "g" ? PAINT : attributesOf(tag);
    const values: Record<string, string> = {};
    for (const [name, value] of Object.entries(attributes)) {
      if (UNSUPPORTED.test(name) && !HARMLESS.test(value)) return refuseFeature(node, name);
      if (allowed.includes(RENAMED[name] ?? name)) values[RENAMED[name] ?? name] = value.replace(/px$/, "");
    }
    const children = inside(node);
    const clipId = /^url\(["']?#(.+?)["']?\)$/.exec(attributes["clip-path"] ?? "")?.[1];
    const clip = byId.get(clipId ?? "");
    if (clipId !== undefined && !clip) return refuseFeature(node, `a missing clip path "${clipId}"`);
    const props = readAttributes({ values, owner: `<${tag}>`, allowed, placeOf: () => placeOf(node) }, PLAIN, problems);
    return [
      {
        tag,
        props: props.d ? { ...props, d: asTextPath(props.d) } : props,
        children,
        place: start,
        clip: clip && inside(clip),
      },
    ];
  }

  // A style sheet may lie among the definitions, where nothing else would come across it.
  const sheet = all.find((node) => node.name === "style" && node.text.trim() !== "");
  if (sheet) refuseFeature(sheet, "<style>");
  const [root = { tag: "g", props: {}, children: [], place: start }] = convert(svg);
  const hinted = problems.map((problem) => ({ ...problem, hint: HINT }));
  return settle(root, hinted);
}

/** Reads the bundled art and icons, which are plain shapes, without starting resvg. Whatever else would show in it is an error, never left out. */
export function readSvg(source: string, file: string): Result<Svg> {
  try {
    const svg = parseXml(source, { includeOffsets: true }).root;
    const { viewBox: typed, width = "", height = "" } = svg?.attributes ?? {};
    const box = viewBox.read(typed ?? `0 0 ${Number.parseFloat(width)} ${Number.parseFloat(height)}`, PLAIN);
    const start = { file, line: 1, column: 1 };
    if (svg?.name !== "svg" || !box)
      return refuse(start, "this is not an SVG picture with a size", 'it must begin <svg viewBox="…">');
    return mapValue(shapesOf(svg, file, source), (root) => ({ viewBox: box, root }));
  } catch (fault) {
    if (!(fault instanceof XmlError || fault instanceof RangeError)) throw fault;
    const { line = 1, column = 1 } = fault as Partial<XmlError>;
    const message = `this SVG is damaged: ${fault.message.split(" (line")[0]}`;
    return refuse({ file, line, column }, message, "save it again from the program that made it");
  }
}
