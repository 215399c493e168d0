import { isMap } from "../../base/is-map.ts";
import type { Path } from "../catalog.ts";

/** The value with each of its texts changed, however deep it lies. */
export function mapTexts<T>(value: T, change: (text: string, path: Path) => string, path: Path = []): T {
  if (typeof value === "string") return change(value, path) as T;
  if (Array.isArray(value)) return value.map((item, index) => mapTexts(item, change, [...path, index])) as T;
  if (!isMap(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapTexts(item, change, [...path, key])]),
  ) as T;
}
