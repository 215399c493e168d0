import type { Result } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import type { Printed } from "../../print/output/emit.ts";
import { type BuildOptions, printRequests } from "../../print/print.ts";
import { stemOf, ZINE_DOCUMENT } from "./manuscript.ts";

/** Prints a Markdown file as `<stem>-<target>.pdf`. The target is `for`: screen unless set. */
export function printZine(project: Project, file: string, options: BuildOptions = {}): Promise<Result<Printed[]>> {
  const target = options.for ?? "screen";
  const order = { document: ZINE_DOCUMENT, name: `${stemOf(file)}-${target}` };
  return printRequests(project, [order], { ...options, for: target, zine: project.files.allowExternalPath(file) });
}
