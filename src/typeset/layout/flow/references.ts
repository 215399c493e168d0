// Links and page references within a document, and what is wrong with them.

import { memoize } from "../../../base/memoize.ts";
import { describePlace, error, type Problem, warning } from "../../../base/problem.ts";
import { didYouMean } from "../../../base/suggest.ts";
import { type Element, findElements, type Node, rewrite } from "../../markup/element.ts";
import { asSpan, isReference } from "./master.ts";

function targetsOf({ props }: Element): string[] {
  const target = props.of ?? /^#(.*)/.exec(props.href ?? "")?.[1];
  return props.ids?.split(/\s+/) ?? (target === undefined ? [] : [target]);
}

function referencesIn(roots: readonly Element[]): { element: Element; id: string }[] {
  return roots
    .flatMap((root) => findElements(root, ({ props }) => (props.href ?? props.of ?? props.ids) !== undefined))
    .flatMap((element) => targetsOf(element).map((id) => ({ element, id })));
}

/** Each page once and in order, with a run of them as "7–9". A number leads to the first of the ids on its page. */
function pageList(list: Element, pageOf: ReadonlyMap<string, number>): Node {
  const idOn = new Map(
    targetsOf(list)
      .toReversed()
      .map((id) => [pageOf.get(id) ?? 0, id]),
  );
  const firsts = [...idOn.keys()].filter((page) => !idOn.has(page - 1)).sort((a, b) => a - b);
  const children = firsts.flatMap((first, index): Node[] => {
    let last = first;
    while (idOn.has(last + 1)) last++;
    const pages = last > first ? `${first}–${last}` : String(first);
    const link: Element = { ...list, tag: "a", props: { href: `#${idOn.get(first)}` }, children: [pages] };
    return index > 0 ? [", ", link] : [link];
  });
  return { ...list, tag: "span", children };
}

/** A page with the numbers that its references have so far. */
export function withReferences(root: Element, pageOf: ReadonlyMap<string, number>): Element {
  return rewrite(root, (element) => {
    if (element.tag === "page-list") return pageList(element, pageOf);
    return isReference(element) ? asSpan(element, String(pageOf.get(element.props.of ?? "") ?? 0)) : element;
  });
}

/** The elements that have each id, in order. */
export function elementsById(roots: readonly Element[]): Map<string, Element[]> {
  const holders = new Map<string, Element[]>();
  for (const element of roots.flatMap((root) => findElements(root, ({ props }) => Boolean(props.id))))
    memoize(holders, element.props.id ?? "", () => []).push(element);
  return holders;
}

export function brokenReferences(roots: readonly Element[], pageOf: ReadonlyMap<string, number>): Problem[] {
  return referencesIn(roots)
    .filter(({ id }) => !pageOf.has(id))
    .map(({ element, id }) =>
      error(element.place, `nothing here has the id "${id}"`, didYouMean(id, [...pageOf.keys()].filter(Boolean))),
    );
}

/** A reference leads to the first holder of its id, which may not be the one that was meant. */
export function ambiguousReferences(roots: readonly Element[], hint: string): Problem[] {
  const references = referencesIn(roots);
  const holders = elementsById(references.length > 0 ? roots : []);
  return references.flatMap(({ element, id }) => {
    const [first, second] = holders.get(id) ?? [];
    if (!first || !second) return [];
    const message = `"${id}" is at ${describePlace(first.place)} and at ${describePlace(second.place)}, and this leads to the first`;
    return [warning(element.place, message, hint)];
  });
}
