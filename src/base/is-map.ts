/** Whether plain data, as from YAML or JSON, is a map of keys and values. */
export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
