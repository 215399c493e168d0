// The parts of a packet, each as a job and what it draws. A part may be a packet itself.

import { watchingRolls } from "../../base/dice/random.ts";
import { andThen, error, fail, gather, mapValue, type Result, refuse, settle, succeed } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Entry } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { sameSize } from "../../typeset/frame/units.ts";
import { CARD_SIZES } from "../../typeset/impose/sizes.ts";
import { ownLayout } from "../feature.ts";
import { clashingLayouts, unusedKeys } from "../recipe/check.ts";
import type { Job, OptionLayer, PrintRun, Subject } from "../recipe/job.ts";
import { jobOf, layerNamed, layerOf, layersBut, sharedLayer, takingFrom } from "../recipe/job.ts";
import { SHARED_KEYS } from "../recipe/options.ts";
import type { Document, Part } from "../recipe/recipe.ts";
import { groupOf, subjectsFrom, subjectsOf } from "../recipe/sources.ts";
import { documentJob, overruled, settingsLayer, type Task, withCompanions } from "./plan.ts";

const PACKET_KEYS: readonly string[] = [...SHARED_KEYS, "about", "size", "with", "parts", "print", "name", "audience"];

/** A packet with an `each` rolls or reads something once, for all its parts to draw from. */
const CHOOSING_KEYS: readonly string[] = ["each", "from", "only", "tagged", "count"];

/** What a packet shares with the packets inside it. */
interface Assembly {
  readonly run: PrintRun;
  /** How many parts so far have rolled each kind of thing. */
  readonly rolled: Map<string, number>;
  /** The packets that are open, outermost first. */
  readonly open: readonly Entry<Document>[];
}

/** Each earlier part, by its name and by its document's. Null for a part that failed. */
type Earlier = Map<string, Task | null>;

/** Two parts that roll the same kind of thing must not roll the same ones, so each after the first has a seed of its own. */
function seedFor({ rolled }: Assembly, packet: Job, part: Part, document: Partial<Document> = {}): string {
  const each = part.each ?? document.each ?? null;
  if (each === null || (part.from ?? document.from ?? null) !== null) return packet.seed;
  const number = (rolled.get(slug(each)) ?? 0) + 1;
  rolled.set(slug(each), number);
  return number === 1 ? packet.seed : `${packet.seed}-${number}`;
}

function partJob(assembly: Assembly, packet: Job, entry: Entry<Document>, part: Part, index: number): Result<Job> {
  const { run, open } = assembly;
  const { project } = run;
  const own = layerOf("part", project, entry, part, ["parts", index]);
  const above = (document?: Document): OptionLayer[] => [
    ...layersBut(packet, "settings").map((layer) => sharedLayer("packet", layer)),
    { name: "packet", values: { seed: seedFor(assembly, packet, part, document) }, locate: () => null },
    own,
  ];
  const checked = (job: Job): Result<Job> => {
    const clashes = clashingLayouts(job.recipe, own.locate);
    return settle(job, clashes.length > 0 ? clashes : unusedKeys(job));
  };
  if (part.print === null) {
    const hint = "give it print: and a document, or a front, page or list";
    if ((part.front ?? part.page ?? part.list) === null)
      return refuse(own.locate([]), "this part does not say what to print", hint);
    const name = part.name ?? `Part ${index + 1}`;
    return checked(jobOf(project, slug(name), name, [settingsLayer(project), ...above()], run.seed));
  }
  const found = project.catalog.find("documents", part.print, entry);
  if (!found.ok) return found;
  const { name, fields } = found.value;
  if (ownLayout(project, fields))
    return refuse(own.locate(["print"]), `"${name}" cannot be part of a packet`, "build it by itself");
  if (open.includes(found.value))
    return refuse(own.locate(["print"]), `"${name}" would be a part of itself`, "take this part out");
  // The packet's size is that of its playing cards, and leaves tickets and pages as they are.
  const playing = fields.front !== null && sameSize(fields.size ?? CARD_SIZES.poker, CARD_SIZES.poker);
  const size = playing || fields.parts !== null ? packet.recipe.size : null;
  const sized: OptionLayer = { name: "packet", values: { size }, locate: () => packet.at("size") };
  return andThen(documentJob(run, found.value, [sized, ...above(fields)], part.name ?? name), checked);
}

/** A name in `from` as that of a part and, after a slash, of a group. */
function partAndGroup(from: string, earlier: Earlier): [part: string, group?: string] {
  const [name = "", group] = earlier.has(slug(from)) ? [from] : from.split("/");
  return [name, group];
}

/** What one name of a part's `from` gives: an earlier part, a group of what that drew ("the ride/crew"), or a saved file. */
function namedSubjects(job: Job, from: string, earlier: Earlier, index: number): Result<readonly Subject[]> {
  const [name, group] = partAndGroup(from, earlier);
  const source = earlier.get(slug(name));
  const at = job.at("from", ...(job.from.length > 1 ? [index] : []));
  if (source === null) return fail([]);
  if (from.includes(".") && (source === undefined || group !== undefined)) return subjectsOf(takingFrom(job, from));
  if (source === undefined) return refuse(at, `no earlier part is called "${name}"`, didYouMean(name, earlier.keys()));
  return group === undefined ? succeed(source.subjects) : groupOf(source.subjects, group, at);
}

function partSubjects(job: Job, part: Part, earlier: Earlier): Result<Subject[]> {
  const [first = ""] = job.from;
  const isOneFile = job.from.length === 1 && first.includes(".") && !earlier.has(slug(first));
  if (part.from === null || isOneFile) return subjectsOf(job);
  const named = gather(job.from.map((from, index) => namedSubjects(job, from, earlier, index)));
  return andThen(named, (all) => subjectsFrom(job, all.flat()));
}

/** A part counts as rolled if its seed rolled anything, either for it or for an earlier part that it takes from. */
function partTask(job: Job, part: Part, earlier: Earlier): Result<Task> {
  const sources = job.from.map((from) => earlier.get(slug(partAndGroup(from, earlier)[0])));
  const rolls = { seed: job.seed, rolled: sources.some((one) => one?.rolled && one.job.seed.startsWith(job.seed)) };
  const found = watchingRolls(rolls, () => partSubjects(job, part, earlier));
  return mapValue(found, (subjects) => ({ job, subjects, rolled: rolls.rolled }));
}

function withRolledCompanions(run: PrintRun, main: Task): Result<Task[]> {
  const rolls = { seed: main.job.seed, rolled: main.rolled ?? false };
  const tasks = watchingRolls(rolls, () => withCompanions(run, main));
  return mapValue(tasks, (all) => all.map((task) => ({ ...task, rolled: rolls.rolled })));
}

function tasksIn(assembly: Assembly, packet: Task, entry: Entry<Document>): Result<Task[]> {
  const { job: outer } = packet;
  const allowed = outer.recipe.each === null ? PACKET_KEYS : [...PACKET_KEYS, ...CHOOSING_KEYS];
  const misplaced = Object.entries(outer.recipe).filter(([key, value]) => value !== null && !allowed.includes(key));
  const hint = "set it on one of the packet's parts, or build that document by itself";
  if (misplaced.length > 0)
    return fail(misplaced.map(([key]) => error(outer.at(key), `"${key}" cannot be set for a whole packet`, hint)));

  const inner = { ...assembly, open: [...assembly.open, entry] };
  const earlier: Earlier = new Map(outer.recipe.each === null ? [] : [[slug(outer.recipe.each), packet]]);

  function tasksOfPart(part: Part, index: number): Result<Task[]> {
    const task = andThen(partJob(inner, outer, entry, part, index), (job) => partTask(job, part, earlier));
    for (const name of [part.name, part.print])
      if (name !== null && !earlier.has(slug(name))) earlier.set(slug(name), task.ok ? task.value : null);
    return andThen(task, (main) => {
      // A party that carries no weapons simply has no weapon cards.
      if (main.subjects.length === 0 && part.from !== null) return succeed([]);
      const document = layerNamed(main.job, "document")?.entry as Entry<Document> | undefined;
      // A packet that is given a seed of its own rolls as it would alone, whatever was rolled before it.
      const within = part.seed === null ? inner : { ...inner, rolled: new Map() };
      return document?.fields.parts ? tasksIn(within, main, document) : withRolledCompanions(assembly.run, main);
    });
  }

  const isForGm = outer.recipe.audience === "gm";
  return mapValue(gather((entry.fields.parts ?? []).map(tasksOfPart)), (tasks) =>
    tasks.flat().map((task) => (isForGm ? overruled(task, { audience: "gm" }) : task)),
  );
}

/** Every task of a packet, in the order of its parts. `packet.subjects` are what its own `each` gave. */
export function packetTasks(run: PrintRun, packet: Task, entry: Entry<Document>): Result<Task[]> {
  return tasksIn({ run, rolled: new Map(), open: [] }, { ...packet, rolled: run.rolls?.rolled }, entry);
}
