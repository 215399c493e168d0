// The build puts a call of this in place of each library that tools/late-libraries.mjs names.
import { host } from "../../../host/host.ts";

/** Runs a CommonJS file of the archive, and gives its exports. */
export function runLibrary(file: string): unknown {
  const module = { exports: {} };
  new Function("module", "exports", new TextDecoder().decode(host.libraryFile(file)))(module, module.exports);
  return module.exports;
}
