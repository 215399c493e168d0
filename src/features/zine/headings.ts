// A book's headings, for its contents.
import { elementsById } from "../../typeset/layout/flow/references.ts";
import { type Element, findElements, rewrite, textOf } from "../../typeset/markup/element.ts";

export interface Heading {
  readonly title: string;
  readonly id: string;
  readonly level: number;
}

/** Down to the second level a heading is listed if it has a bookmark, and below that if it has a level. */
export function headingsIn(roots: readonly Element[], depth: number): Heading[] {
  const isListed = ({ props: { id, bookmark, level = 1 } }: Element): boolean =>
    id !== undefined && level <= depth && (bookmark !== undefined || level > 2);
  return roots
    .flatMap((root) => findElements(root, isListed))
    .map((heading) => {
      const { bookmark = textOf(heading).trim(), id = "", level = 1 } = heading.props;
      return { title: bookmark, id, level };
    });
}

/**
 * Two headings may have one title, and the contents must tell them apart. The second element with the id "treasure"
 * gets "treasure-2", or the next such id that is free.
 */
export function withDistinctIds(roots: readonly Element[]): readonly Element[] {
  const byId = elementsById(roots);
  const renamed = new Map<Element, string>();
  for (const [id, [, ...later]] of byId) {
    let count = 2;
    for (const element of later) {
      while (byId.has(`${id}-${count}`)) count++;
      renamed.set(element, `${id}-${count++}`);
    }
  }
  function change(element: Element): Element {
    const id = renamed.get(element);
    return id === undefined ? element : rewrite({ ...element, props: { ...element.props, id } }, change);
  }
  return renamed.size === 0 ? roots : roots.map((root) => rewrite(change(root), change));
}
