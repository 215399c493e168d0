// Makes a user's SVG whole in itself, with its size, fonts and linked pictures settled, for resvg to read.
import type { XmlElement } from "@rgrove/parse-xml";
import { memoize } from "../../../base/memoize.ts";
import { ADDED_FONT } from "../../frame/missing-glyph.ts";
import type { Size } from "../../frame/units.ts";
import { restateNewer } from "./newer.ts";
import { type FontChooser, simplifyStyles } from "./styles.ts";
import { elementsIn, linkOf, parseSvg, SvgRefusal, treeOf, unsupported, xmlOf } from "./xml.ts";

/** The fonts of one SVG, gathered as its styles and words are read. */
export interface SvgFonts {
  /** The family that is used for a CSS list of them, and whether it looks like the one that was asked for. */
  choose(families: readonly string[]): { readonly family: string; readonly isAlike: boolean };
  /** Makes sure of a font for a character, among those chosen or else any other. Null if there is none. */
  cover(character: string): { readonly family: string; readonly isChosen: boolean } | null;
  files(): Uint8Array[];
}

export interface SvgResources {
  readonly fonts: SvgFonts;
  /** A linked or embedded picture as a `data:` address that resvg reads. Throws an SvgRefusal if it cannot be had. */
  embed(link: string, node: XmlElement): string;
  warn(node: XmlElement, message: string, hint: string): void;
}

/** Its size is in the units of its view box, if that has the picture's shape. */
export interface PreparedSvg extends Size {
  /** How wide a browser shows it, in CSS pixels. */
  readonly shownWidth: number;
  readonly background: string | null;
  readonly defaultFont: string;
  /** An `svg` element that fills whatever it is put in. */
  readonly xml: string;
}

const PIXELS_IN: Readonly<Record<string, number>> = {
  "": 1,
  px: 1,
  pt: 96 / 72,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  em: 16,
  ex: 8,
};
const MAX_SHAPES = 200_000;
const MAX_DEPTH = 64;
const UNSEEN = /^(metadata|title|desc|script|foreignObject|flowRoot)$/;

function pixelsOf(length = ""): number {
  const [, number, unit = ""] = /^\s*([\d.]+(?:e[+-]?\d+)?)\s*([a-z]*)\s*$/i.exec(length) ?? [];
  return Number(number) * (PIXELS_IN[unit.toLowerCase()] ?? Number.NaN) || 0;
}

/** Gives the root a view box, and leaves its size to what holds it. */
function takeSize(root: XmlElement): Size & { shownWidth: number } {
  const { attributes } = root;
  const [width, height] = [pixelsOf(attributes.width), pixelsOf(attributes.height)];
  attributes.viewBox ??= `0 0 ${width} ${height}`;
  const [, , across = 0, down = 0] = attributes.viewBox
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (root.name !== "svg" || !(across > 0 && down > 0 && Number.isFinite(across * down)))
    throw new SvgRefusal(root, "this is not an SVG picture with a size", 'it must begin <svg viewBox="…">');
  for (const name of ["x", "y", "width", "height"]) delete attributes[name];
  const isReshaped = width * height > 0 && Math.abs((width * down) / (height * across) - 1) > 0.001;
  return { ...(isReshaped ? { width, height } : { width: across, height: down }), shownWidth: width || across };
}

/** Each `use` is a copy, so a small file can stand for more shapes than there is memory for. */
function checkCopies(root: XmlElement, nodes: readonly XmlElement[]): void {
  const byId = new Map(nodes.map((node) => [`#${node.attributes.id}`, node]));
  const counts = new Map<XmlElement, number>();
  const count = (node: XmlElement, depth: number): number =>
    memoize(counts, node, () => {
      const link = node.name === "use" ? linkOf(node) : "";
      if (/^[^#]/.test(link)) throw unsupported(node, "a link to something outside it");
      const parts = [...elementsIn(node), byId.get(link) ?? []].flat();
      const total = depth > MAX_DEPTH ? Infinity : parts.reduce((sum, part) => sum + count(part, depth + 1), 1);
      if (total > MAX_SHAPES) throw unsupported(node, `over ${MAX_SHAPES} shapes or ${MAX_DEPTH} levels`);
      return total;
    });
  count(root, 0);
}

/** Refuses what a browser would show and resvg would not. Gives the elements that can be seen. */
function visibleIn(node: XmlElement, resources: SvgResources): XmlElement[] {
  node.name = node.name.replace(/^svg:/, "");
  const hasFallback = (node.parent as XmlElement | null)?.name === "switch";
  if (node.name === "foreignObject" && !hasFallback && node.text.trim() !== "")
    throw unsupported(
      node,
      "HTML in a <foreignObject>",
      "save the picture as PNG, or with its labels as plain SVG text",
    );
  if (node.name === "flowRoot" && node.text.trim() !== "")
    resources.warn(
      node,
      "this SVG has flowed text, which is left out as it is in a browser",
      "in Inkscape, choose Text > Convert to Text",
    );
  if (UNSEEN.test(node.name) || node.name.includes(":")) return [];
  return [node, ...elementsIn(node).flatMap((child) => visibleIn(child, resources))];
}

function fontChooser({ fonts, warn }: SvgResources): FontChooser {
  return (list, node) => {
    const names = list
      .replace(/!important|["']/g, "")
      .split(",")
      .map((name) => name.trim());
    const { family, isAlike } = fonts.choose(names);
    const hint = `turn the picture's text to paths, or put that font in the project's fonts folder, and ${ADDED_FONT}`;
    if (!isAlike) warn(node, `this SVG asks for the font "${names[0]}", and is printed with ${family}`, hint);
    return family;
  };
}

function coverText(node: XmlElement, { fonts, warn }: SvgResources): void {
  const hint = `turn the picture's text to paths, or put a font that has it in the project's fonts folder, and ${ADDED_FONT}`;
  for (const character of new Set(node.text.match(/[^\s\p{C}\p{Variation_Selector}]/gu))) {
    const found = fonts.cover(character);
    if (!found) throw new SvgRefusal(node, `no font has the character "${character}" of this SVG`, hint);
    // resvg sets a whole line in another font if that one has all its characters.
    if (!found.isChosen)
      warn(node, `the fonts of this SVG lack "${character}", so text with it may be printed in ${found.family}`, hint);
  }
}

export function prepareSvg(source: string, resources: SvgResources): PreparedSvg {
  const root = parseSvg(source);
  const nodes = visibleIn(root, resources);
  const size = takeSize(root);
  checkCopies(root, treeOf(root));
  const texts = nodes.filter((node) => node.name === "text" && node.text.trim() !== "");
  const chooseFont = texts.length > 0 ? fontChooser(resources) : () => "none";
  const defaultFont = chooseFont("serif", root);
  simplifyStyles(nodes, chooseFont);
  restateNewer(root, nodes);
  for (const node of texts) coverText(node, resources);
  for (const node of nodes) {
    const link = /^(image|feImage)$/.test(node.name) ? linkOf(node) : "";
    if (!/^[^#]/.test(link)) continue;
    delete node.attributes.href;
    node.attributes["xlink:href"] = resources.embed(link, node);
  }
  const [, background = null] =
    /(?:^|;)background(?:-color)?:([#\w(),.% ]+)(?:;|$)/.exec(root.attributes.style ?? "") ?? [];
  return { ...size, background, defaultFont, xml: xmlOf(root, ({ name }) => !UNSEEN.test(name)) };
}
