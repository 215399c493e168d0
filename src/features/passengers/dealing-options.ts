// The tone and the files to differ from, on their way from a call or a document to the dealer.
import * as z from "zod";
import { isMap } from "../../base/is-map.ts";
import { andThen, gather, mapValue, type Place, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import { listOf, oneOf, text } from "../../content/schema/fields.ts";
import { slug } from "../../content/slug.ts";
import { readYaml } from "../../content/yaml/read.ts";
import { choiceOf } from "../../print/recipe/choices.ts";
import type { Job } from "../../print/recipe/job.ts";
import type { DealingOptions, UsedWords } from "./dealing.ts";
import { TEXTS, TONES, type Tone } from "./deck.ts";

/** The options of every operation that deals people. */
export interface ToneOptions {
  /** light, grim or mixed, which is the default. */
  readonly tone?: Tone;
  /** Saved files whose names and rows are not to be dealt again. */
  readonly unlike?: readonly string[];
}

/** Those options as they go under a call's `with`. */
export function toneChoices({ files }: Project, { tone, unlike = [] }: ToneOptions): Record<string, unknown> {
  return { ...(tone && { tone }), ...(unlike.length > 0 && { unlike: unlike.map(files.allowExternalPath) }) };
}

/** Everyone in a saved file of any kind, wherever in it they stand. A person is whatever has a name and a sex. */
function peopleIn(saved: unknown): UsedWords[] {
  if (Array.isArray(saved)) return saved.flatMap(peopleIn);
  if (!isMap(saved)) return [];
  const byKey = new Map(Object.entries(saved).map(([key, value]) => [slug(key), value]));
  if (!byKey.has("name") || !byKey.has("sex")) return Object.values(saved).flatMap(peopleIn);
  return [Object.fromEntries(["name", ...TEXTS].map((key) => [key, text.safeParse(byKey.get(key)).data ?? null]))];
}

export function peopleOfFile({ files }: Project, file: string, at: Place | null): Result<UsedWords[]> {
  const read = andThen(files.text(file, at), (written) => readYaml(z.unknown(), written, file, { noun: "file" }));
  return andThen(read, ({ value }) => {
    const people = peopleIn(value);
    return people.length > 0
      ? succeed(people)
      : refuse(at, `"${file}" holds no people`, "name a file made with --save");
  });
}

/** What a job's `with` says of `tone` and `unlike`. The tone is null if it says nothing. */
export function dealingOptionsFor(job: Job): Result<DealingOptions> {
  const tone = choiceOf(job, "tone", oneOf(TONES));
  if (!tone.ok) return tone;
  const files = choiceOf(job, "unlike", listOf(text));
  if (!files.ok) return files;
  const people = gather((files.value ?? []).map((file) => peopleOfFile(job.project, file, job.at("with", "unlike"))));
  return mapValue(people, (all) => ({ tone: tone.value, unlike: all.flat() }));
}
