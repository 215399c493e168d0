// Rewrites the Markdown of other programs as the Markdown of zines.
import { hideCodeAndComments } from "./code.ts";
import { type Draft, draftOf, type NoteFacts, rewrite, unmasked } from "./draft.ts";
import { fromHomebrewery, fromTerms } from "./homebrewery.ts";
import { fromHtml } from "./html.ts";
import { fromLabelledLines, keepsLineEnds } from "./line-ends.ts";
import { fromMath } from "./math.ts";
import { fromInlineTags, fromObsidian } from "./obsidian.ts";
import { fromSites, fromTemplates } from "./sites.ts";
import { fromLooseTables } from "./tables.ts";

/** "~ Mark Twain" under a quotation names its author, where the plugin for definition lists would see a definition. */
function keepTildes(draft: Draft): void {
  rewrite(draft, /^([ \t>]*)~(?=[ \t])/gm, ({ groups: [, prefix] }) => `${prefix}\\~`);
}

/** Addresses are filled in before links are read, and bars are gone from links before a table's cells are counted. */
const STEPS: readonly ((draft: Draft, note: NoteFacts) => void)[] = [
  fromHomebrewery,
  fromTemplates,
  fromMath,
  fromSites,
  fromObsidian,
  fromHtml,
  fromInlineTags,
  fromTerms,
  fromLabelledLines,
  fromLooseTables,
  keepTildes,
];

export function inOurDialect(text: string, note: NoteFacts): Draft & { readonly keepsLineEnds: boolean } {
  const draft = draftOf(text);
  hideCodeAndComments(draft, note);
  const keeps = keepsLineEnds(draft, note);
  for (const step of STEPS) step(draft, note);
  return { ...draft, text: unmasked(draft.text), keepsLineEnds: keeps };
}
