// Finds every problem in a project without writing anything.
import { andThen, fail, hasErrors, type Problem, type Result, settle, warning } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import { slug } from "../../content/slug.ts";
import { checkGames, GAME_IDS } from "../../games/registry.ts";
import { namesIn } from "../../host/disk.ts";
import { BUNDLED } from "../../host/host.ts";
import { join } from "../../host/paths.ts";
import { noPages } from "../../print/output/emit.ts";
import { explained, ownDocuments, type PrintOptions, planOutputs, runOf } from "../../print/print.ts";
import { jobOf } from "../../print/recipe/job.ts";
import { openRenderContext } from "../../print/render/context.ts";
import { openProject, openWithoutContent } from "../open.ts";
import { IN_ZINES_FOLDER, ZINE_DOCUMENT } from "../zine/manuscript.ts";

/** Files of records that lie beside content/ rather than in it, and so are not read. Saved characters belong there. */
function misplacedFiles({ dir, files, catalog }: Project): Problem[] {
  const kinds = catalog.kinds.filter((kind) => kind !== "characters");
  return namesIn(dir).flatMap((file) => {
    const [, stem = "", ending = ""] = /^(.*)\.(ya?ml|csv|xlsx)$/i.exec(file) ?? [];
    const keys = /^y/i.test(ending) ? (files.source(file)?.match(/^\w[\w -]*(?=:)/gm) ?? []) : [stem];
    const kind = keys.map(slug).find((key) => kinds.includes(key));
    if (kind === undefined) return [];
    const message = `this file of ${kind} is not read, since it is not in content/`;
    return warning({ file, line: 1, column: 1 }, message, "move it into the project's content folder");
  });
}

/** Lays a document out and throws its pages away. The seed is fixed so that a check always says the same. */
function dryRun(project: Project, document: string, options: PrintOptions = {}): Problem[] {
  const run = { ...runOf(project, {}), seed: "1" };
  for (const output of planOutputs(run, [{ document }], options)) {
    let pages = 0;
    for (const section of output.sections) for (const _ of section.pages()) pages++;
    if (pages === 0 && !hasErrors(run.problems)) run.problems.push(noPages(output));
  }
  return run.problems;
}

/** A template that overrides a bundled one is tried in the bundled documents, until each has been used. */
function dryRunOverrides(project: Project, overrides: readonly string[]): Problem[] {
  const unused = new Set(overrides);
  const text: Project["files"]["text"] = (file, at) => {
    unused.delete(file);
    return project.files.text(file, at);
  };
  const watched = { ...project, files: { ...project.files, text } };
  const problems: Problem[] = [];
  for (const game of GAME_IDS) {
    for (const { pack, id, fields } of project.catalog.all("documents")) {
      if (unused.size === 0 || pack === null || (fields.game ?? game) !== game) continue;
      problems.push(...dryRun(watched, `${pack}/${id}`, { game }).filter(({ file }) => overrides.includes(file ?? "")));
    }
  }
  return problems;
}

/** The project's weapons may never be printed as cards, so what would stop their cards is only a warning. */
function dryRunWeapons(project: Project): Problem[] {
  const { catalog } = project;
  const only = catalog.all("weapons").flatMap((entry) => (entry.pack === null ? [catalog.idOf(entry)] : []));
  const problems = only.length === 0 ? [] : dryRun(project, "weapon-cards", { only });
  return problems
    .filter(({ file }) => file?.startsWith("content/"))
    .map((problem) => ({ ...problem, severity: "warning" }));
}

/** Any table can be printed, so one that cannot is an error. Bundled tables count once the project has changed them. */
function dryRunTables(project: Project): Problem[] {
  const { catalog } = project;
  const only = catalog
    .all("tables")
    .flatMap((entry) => (entry.pack === null || entry.isExtended ? [catalog.idOf(entry)] : []));
  return only.length === 0 ? [] : dryRun(project, "roll-table", { only });
}

/** The zines in zines/ that no document prints. */
function dryRunZines(project: Project): Problem[] {
  const printed = project.catalog.all("documents").map(({ fields }) => fields.zine);
  return namesIn(join(project.dir, "zines"))
    .map((name) => `zines/${name}`)
    .filter((zine) => IN_ZINES_FOLDER.test(zine) && !printed.includes(zine))
    .flatMap((zine) => dryRun(project, ZINE_DOCUMENT, { zine, for: "screen" }));
}

function isSamePlace(a: Problem, b: Problem): boolean {
  return (
    a.file !== null && a.file === b.file && a.line === b.line && a.column === b.column && a.severity === b.severity
  );
}

function ownTemplates({ files }: Project): [path: string, file: string][] {
  return [...files.templates()].filter(([path, file]) => path.endsWith(".hbs") && !file.startsWith(BUNDLED));
}

/** What can be found in the theme and the project's templates without drawing anything. */
function readTemplates(project: Project): Problem[] {
  const run = runOf(project, {});
  const context = openRenderContext(jobOf(project, "check", "check", [], run.seed), run.problems, {
    moreHelpers: (own) =>
      Object.assign({}, ...project.registry.features.map(({ layout }) => layout?.helpers(run, own))),
  });
  if (!context.ok) return [...context.problems];
  const { templates } = context.value;
  return [
    ...context.problems,
    ...ownTemplates(project).flatMap(([path]) => {
      const found = templates.named(path, null);
      return (found.ok ? found.value : found).problems;
    }),
  ];
}

/** Checks the game data, the theme and the templates, and lays out the project's own documents. */
function checkProject(project: Project): Result<null> {
  const overrides = ownTemplates(project)
    .filter(([path]) => project.files.exists(`${BUNDLED}templates/${path}`))
    .map(([, file]) => file);
  const problems = [
    ...misplacedFiles(project),
    ...checkGames(project.catalog),
    ...project.registry.features.flatMap((feature) => feature.check?.(project) ?? []),
    ...ownDocuments(project).flatMap((document) => dryRun(project, document)),
    ...dryRunZines(project),
    ...dryRunOverrides(project, overrides),
    ...dryRunWeapons(project),
    ...dryRunTables(project),
  ];
  // A template's fault that a dry run has met is reported once, as the dry run gave it: with the record's name.
  const unmet = readTemplates(project).filter((problem) => !problems.some((other) => isSamePlace(problem, other)));
  return explained(project, settle(null, [...problems, ...unmet]));
}

/** Opens a project and checks it. If its content has errors, its theme and templates are read but not drawn. */
async function checkFolder(folder: string): Promise<Result<null>> {
  const project = await openProject(folder);
  if (project.ok) return andThen(project, checkProject);
  const bare = await openWithoutContent(folder);
  return bare.ok ? explained(bare.value, fail([...project.problems, ...readTemplates(bare.value)])) : project;
}

/** Finds every problem in a project. Given its folder, it can check one that is too broken to open. */
export function check(folder: string): Promise<Result<null>>;
export function check(project: Project): Result<null>;
export function check(project: Project | string): Result<null> | Promise<Result<null>> {
  return typeof project === "string" ? checkFolder(project) : checkProject(project);
}
