// The project as the page knows it, and the settings that hold for every view.
import { signal } from "@preact/signals";
import type { Printable, ProjectOverview } from "../../../features/project/overview.ts";
import type { Problem } from "../../../index.ts";
import type { CallOptions } from "../../../print/recipe/options.ts";
import { backend, call, newestOnly } from "../backend/backend.ts";
import { kept, patch } from "./kept.ts";

export type PageSettings = ProjectOverview["defaults"];

/** As it was when the project last opened. Null until it first has. */
export const lastOverview = signal<ProjectOverview | null>(null);
export const projectProblems = signal<readonly Problem[]>([]);
/** Goes up whenever a file changes. */
export const fileVersion = signal(0);

/** The settings that the user has changed on the page. */
export const chosenSettings = kept<Partial<PageSettings>>("settings", {});
/** What the user has said of their printer, such as how far to move the backs. */
export const printerOptions = kept<CallOptions>("printer", {});

/** For views, which are drawn only once the project has opened. */
export function overview(): ProjectOverview {
  if (lastOverview.value === null) throw new Error("the project has not opened yet");
  return lastOverview.value;
}

export function settings(): PageSettings {
  return { ...overview().defaults, ...chosenSettings.value };
}

/** A setting that is put back to the project's own follows the project again. */
export function chooseSetting(key: keyof PageSettings, value: string | number | undefined): void {
  patch(chosenSettings, { [key]: value === overview().defaults[key] ? undefined : value });
}

export function gameName(game: unknown): string | undefined {
  return overview().games.find(({ id }) => id === game)?.name;
}

/** The files that hold decks, parties and the like of these kinds or, with none named, of any. */
export function savedFiles(...kinds: readonly string[]): string[] {
  const saved: Readonly<Record<string, readonly string[]>> = overview().saved;
  return [...new Set((kinds.length > 0 ? kinds : Object.keys(saved)).flatMap((kind) => saved[kind] ?? []))];
}

/** A bundled document, whether or not one of the project's own has its id. */
export function bundled(id: string): Printable {
  const found = overview().printables.find(({ key }) => key === id || key.endsWith(`/${id}`));
  if (!found) throw new Error(`the document "${id}" is not bundled`);
  return found;
}

export function followProject(): void {
  const nextOverview = newestOnly();
  backend.follow(async () => {
    // A preview need not wait to hear whether the gallery has changed.
    fileVersion.value++;
    const stop = nextOverview();
    const result = await call("overview", {}, stop);
    if (stop.aborted) return;
    projectProblems.value = result.problems;
    if (result.ok) lastOverview.value = result.value;
  });
}
