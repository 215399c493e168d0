// Tonight's packet as the engine takes it, and as it comes back from a saved file.

import type { Packet } from "../../../../features/packets/recipe.ts";
import type { SavedPacket } from "../../../../features/packets/saved.ts";
import type { Printable } from "../../../../features/project/overview.ts";
import { callName, OPTION_ROWS } from "../../../../print/recipe/options.ts";
import { patch } from "../../state/kept.ts";
import { type GatheredPart, knownPackets, type Origin, origins, tonight, withId } from "../../state/packet.ts";
import { chooseSetting, chosenSettings, overview, type PageSettings, printerOptions } from "../../state/project.ts";
import { namesIn } from "./drawn-from.ts";

/** The packet under the paper, ink and printer that are chosen on the page. */
export function wholePacket(): Packet {
  const [{ name, settings, parts }, { paper, ink, sides, flip }] = [tonight.state.value, chosenSettings.value];
  const { margin, backOffset } = printerOptions.value;
  const chosen = Object.entries({ paper, ink, sides, flip, margin, "back-offset": backOffset });
  return {
    name,
    settings: { ...settings, ...Object.fromEntries(chosen.filter(([, value]) => value?.trim())) },
    parts: parts.map(({ recipe, files }) => ({ recipe, files })),
  };
}

export function noteSaved(file: string, stamp: string, packet: Packet, parts: readonly GatheredPart[]): void {
  patch(knownPackets, { [file]: { stamp, ids: parts.map(({ id }) => id), as: JSON.stringify(packet) } });
}

/** The paper, ink and sides that it was saved with go to the top of the page, where they are seen and can be changed. */
export function adoptSaved({ file, stamp, packet }: SavedPacket): void {
  const known = knownPackets.value[file];
  const ids = known?.stamp === stamp ? known.ids : [];
  const parts = packet.parts.map((part, index) => (ids[index] ? { ...part, id: ids[index] } : withId(part)));
  const { paper, ink, sides, flip, ...settings } = packet.settings;
  for (const [key, value] of Object.entries({ paper, ink, sides, flip }))
    if (typeof value === "string") chooseSetting(key as keyof PageSettings, value);
  tonight.change(`opening “${packet.name}”`, { name: packet.name, settings, parts, file });
  noteSaved(file, stamp, wholePacket(), parts);
}

export function printableOf({ recipe }: GatheredPart): Printable | undefined {
  return overview().printables.find(({ key }) => key === recipe.print);
}

export function nameOf(part: GatheredPart): string {
  return String(part.recipe.name ?? printableOf(part)?.name ?? part.recipe.print ?? "A part of your own");
}

/** A part that was added in another browser, or written by hand, is changed in the gallery. Null if it cannot be. */
export function originOf(part: GatheredPart): Origin | null {
  const [known, key] = [origins.value[part.id], printableOf(part)?.key];
  if (known) return known;
  const isFromPart = namesIn(part).length > 0;
  if (key === undefined || (isFromPart && ("only" in part.recipe || Object.keys(part.files).length > 0))) return null;
  const rows = OPTION_ROWS.filter(
    ([name, { label }]) => label && name in part.recipe && !(isFromPart && name === "from"),
  );
  const called = rows.map(([name, { type }]) => {
    const value = part.recipe[name];
    if (type === "yes-no") return [name, /^(true|yes|y|on)$/i.test(String(value))] as const;
    return [name, type === "list" ? [value].flat() : value] as const;
  });
  const options = called.filter(([name]) => name !== "with").map(([name, value]) => [callName(name), value]);
  const prefix = `gallery/documents/${key}`;
  return {
    address: ["gallery", key],
    values: { [`${prefix}/options`]: Object.fromEntries(options), [`${prefix}/choices`]: part.recipe.with ?? {} },
    recipe: { print: key, ...Object.fromEntries(called) },
  };
}
