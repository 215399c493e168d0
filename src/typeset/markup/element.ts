import type { Place } from "../../base/problem.ts";
import type { Trace } from "../frame/frame.ts";
import type { Props, TagName } from "./vocabulary.ts";

export interface Element {
  readonly tag: TagName;
  /** Shared between elements that were written alike, so it can be a cache's key. */
  readonly props: Props;
  readonly children: readonly Node[];
  /** Where its tag was written. */
  readonly place: Place;
  readonly trace?: Trace;
}

export type Node = Element | string;

export function isElement(node: Node): node is Element {
  return typeof node !== "string";
}

/** The children of an element that holds no text. */
export function boxesOf(element: Element): readonly Element[] {
  return element.children as readonly Element[];
}

export function textOf(node: Node): string {
  if (!isElement(node)) return node;
  if (node.tag === "note") return "";
  return node.tag === "br" ? "\n" : node.children.map(textOf).join("");
}

/** The first element at or under `root` that passes the test. */
export function findElement(root: Element, test: (element: Element) => boolean): Element | null {
  if (test(root)) return root;
  const { children } = root;
  for (let index = 0; index < children.length; index++) {
    const child = children[index] as Node;
    const found = typeof child === "string" ? null : findElement(child, test);
    if (found) return found;
  }
  return null;
}

export function findElements(root: Element, test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  findElement(root, (element) => {
    if (test(element)) found.push(element);
    return false;
  });
  return found;
}

/** The tree with each element under `root` replaced, or dropped for null. What is unchanged keeps its identity. */
export function rewrite(root: Element, change: (element: Element) => Node | null): Element {
  const children: Node[] = [];
  let same = true;
  for (const child of root.children) {
    const changed = isElement(child) ? change(child) : child;
    const kept = changed === child && isElement(child) ? rewrite(child, change) : changed;
    if (kept !== null) children.push(kept);
    same &&= kept === child;
  }
  return same ? root : { ...root, children };
}
