import type { JSX } from "preact";
import { slug } from "../../../content/slug.ts";
import { type FieldProps, SelectField } from "../components/fields.tsx";
import { optionsOf } from "../components/words.ts";

interface KeySelectProps extends FieldProps<string> {
  /** The words for each value. That of "" says what holds while the key is not set. */
  readonly names: Readonly<Record<string, string>>;
}

/** A choice for a key of a file. A value that was typed there and is not among the names is offered too. */
export function KeySelect({ names, value, ...frame }: KeySelectProps): JSX.Element {
  const chosen = slug(value) in names ? slug(value) : value;
  const all = { ...names, [chosen]: names[chosen] ?? chosen };
  const options = optionsOf(all).sort((a, b) => Number(a.id !== "") - Number(b.id !== ""));
  return <SelectField class="half" {...frame} value={chosen} options={options} />;
}
