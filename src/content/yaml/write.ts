import { Document, isScalar, visit } from "yaml";
import { isMap } from "../../base/is-map.ts";

const MAX_INLINE_LIST_LENGTH = 70;

function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutBlanks);
  const pairs = value instanceof Map ? [...value] : isMap(value) ? Object.entries(value) : null;
  if (pairs === null) return value;
  return new Map(pairs.filter(([, item]) => item != null).map(([key, item]) => [key, withoutBlanks(item)]));
}

/**
 * YAML as a person would type it, which reads back as the same text. Null fields are left out. Give a `Map` where keys
 * that look like numbers must keep their order.
 */
export function writeYaml(data: unknown, comment?: string): string {
  const document = new Document(withoutBlanks(data), { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      // Every scalar is read as text, so digits need no quotes to stay text.
      if (typeof node.value === "string" && String(Number.parseInt(node.value, 10)) === node.value) {
        node.value = Number(node.value);
      }
    },
    Seq(_, node) {
      const words = node.items.map((item) => (isScalar(item) ? String(item.value) : ","));
      node.flow =
        words.join(", ").length <= MAX_INLINE_LIST_LENGTH && words.every((word) => /^[\p{L}\p{N} .+-]+$/u.test(word));
    },
  });
  if (comment !== undefined) document.commentBefore = comment.replace(/^/gm, " ");
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function pruned(value: unknown): unknown {
  return Array.isArray(value) ? value.map(pruned) : isMap(value) ? withoutEmpties(value) : value;
}

/** The map with no null, empty list or empty map under any key at any depth. Those read back as they were, so they need not be written. */
export function withoutEmpties(map: object): Record<string, unknown> {
  const isEmpty = (item: unknown): boolean =>
    item == null || (typeof item === "object" && Object.keys(item).length === 0);
  return Object.fromEntries(Object.entries(map).flatMap(([key, item]) => (isEmpty(item) ? [] : [[key, pruned(item)]])));
}
