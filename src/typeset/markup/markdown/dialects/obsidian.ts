// Obsidian's links, embeds, tags and fields. Its comments are in code.ts, and its callouts in syntax.ts.
import { type Draft, type Found, masked, type NoteFacts, pictureMarkdown, rewrite, unmasked } from "./draft.ts";

/** The scheme of the link that `[[Page#Heading]]` becomes. */
export const WIKI = "wiki:";

const PICTURE = /\.(?:png|jpe?g|gif|webp|svg|avif|bmp|tiff?)$/i;
const OTHER_FILE = /\.(?:pdf|mp[34]|m4a|wav|ogg|flac|webm|mov|mkv|canvas|base|excalidraw)$/i;
const PIXELS = /^(\d+)(?:x\d+)?$/;
/** Words that themes read as a picture's size or place. */
const STYLE =
  /^(?:left|right|cent(?:er|re)|cover|banner|circle|clean|no-\w+|[hw]m?-?(?:micro|tiny|small|sm|med|tall|full))$/;
const TAG_LINE = /^(?:[Tt]ags?::? *)?(?:#\p{L}[\p{L}\d_/-]*(?:,? +|$))+$/gmu;

function wikilink({ groups: [, embeds, inside = ""], before, after, warn }: Found): string {
  const [target = "", ...labels] = unmasked(inside)
    .split(/\\?\|/)
    .map((part) => part.trim());
  const [page = "", ...headings] = target.split("#");
  if (embeds && PICTURE.test(page)) {
    const isStyle = (label: string): boolean => label.split(/ +/).every((word) => STYLE.test(word));
    const side = /left|right/.exec([...labels, ...headings].filter(isStyle).join())?.[0];
    const alt = labels.find((label) => !PIXELS.test(label) && !isStyle(label));
    const width = labels.map((label) => PIXELS.exec(label)?.[1]).find(Boolean);
    const picture = pictureMarkdown(page, alt ?? "", width, side);
    // Obsidian shows no caption, and themes use these words for styles.
    return alt ? picture.replace(/\}$|(\))$/, (_, bracket) => (bracket ? "){plain}" : " plain}")) : picture;
  }
  if (embeds && OTHER_FILE.test(page)) {
    warn("an embedded file is left out, since it is not a picture or a note", "save it as a PNG, and embed that");
    return "";
  }
  if (embeds && /^[\s>]*$/.test(before()) && after().trim() === "") return masked(`![[${target}]]`);
  const name = page.replace(/^.*\//, "").replace(/\.md$/i, "");
  const words = labels.at(-1) || [name, ...headings.filter((each) => !each.startsWith("^"))].filter(Boolean).join(": ");
  return `[${masked(words)}](<${WIKI}${masked(target.replace(/[<>\\]/g, ""))}>)`;
}

export function fromObsidian(draft: Draft, note: NoteFacts): void {
  if (note.property("excalidraw-plugin"))
    rewrite(draft, /^(?:==⚠.*|#+ (?:Excalidraw Data|Text Elements)$[\s\S]*)/gm, ({ groups: [whole = ""], warn }) => {
      if (whole.startsWith("#")) warn("an Excalidraw drawing is left out", "export it as an SVG, and embed that");
      return "";
    });
  // A note may also be embedded as a picture is.
  rewrite(
    draft,
    /!\[[^[\]\n]*\]\(([^()[\]:.#\n]{1,200}(?:\.md(?:#[^()[\]\n]{1,100})?|#\^[\w-]+))\)/g,
    ({ groups: [, target = ""] }) => `![[${target.replaceAll("%20", " ")}]]`,
  );
  rewrite(draft, /(!?)\[\[([^[\]\n]{0,300})\]\](?!\(\S*\))/g, wikilink);
  rewrite(draft, /!\[([^[\]\n|]*)\|(\d+)(?:x\d+)?\](\([^()\n]*\))/g, ({ groups: [, alt, width, src] }) => {
    return `![${alt}]${src}{width=${width}}`;
  });
  // Editors let a file's name have spaces in it, and some take a size after it.
  rewrite(draft, /\]\(([^()<>"\n]{1,300}\.(?:png|jpe?g|gif|webp|svg|md))(?: =(\d*)x\d*)?\)/gi, ({ groups }) => {
    return `](<${groups[1]?.trim()}>)${groups[2] && `{width=${groups[2]}}`}`;
  });
  // Themes read what follows a picture's "#" as its place. A token is a monster's small portrait.
  rewrite(
    draft,
    /(!\[[^[\]\n]*\]\([^()\s#]+#(left|right|token)(?: "[^"\n]*")?\))(?!\{)/g,
    ({ groups: [, picture, place] }) => {
      return `${picture}{${place === "token" ? "right width=20%" : place}}`;
    },
  );
  // The lines straight under a callout's title belong to it, even with no ">" of their own.
  rewrite(draft, /^(> ?\[!\w.*)((?:\n(?:!\[|\p{L}).*)+)/gmu, ({ groups: [, title, lines = ""] }) => {
    return title + lines.replaceAll("\n", "\n> ");
  });
  rewrite(draft, /^([ \t>]*#+ [^:\n]{1,60})::(?= |$)/gm, ({ groups: [, label] }) => `${label}:`);
  // The Dice Roller plugin marks the head of a table's first column.
  rewrite(draft, /^([ \t>]*\| *)dice: ?(?=\d*d[\d%])/gm, ({ groups: [, start = ""] }) => start);
  rewrite(draft, /(?:^| )\^[a-z\d][a-z\d-]{3,}[ \t]*$/gim, () => "");
  rewrite(draft, TAG_LINE, ({ groups: [whole = ""], warn }) => {
    // One word with a capital is likelier to be a heading that lacks its space.
    if (/^#\p{Lu}[^\s/]*\s*$/u.test(whole)) return whole;
    warn("a line of tags is left out", 'to print it, put "\\" before it; for a heading, put a space after the "#"');
    return "";
  });
  rewrite(
    draft,
    /[[(](\p{L}[\p{L}\d _-]{0,40}):: ([^[\]()\n]{0,300})[\])]/gu,
    ({ groups: [whole = "", key, value = ""] }) => (whole.startsWith("(") ? value : `**${key}** ${value}`),
  );
}

const TAG = String.raw`#(?![\da-fA-F]{3,8}\b(?<=\d\w*))\p{L}[\p{L}\d_/-]*`;
/** Not a link's address, nor the "#Title" that is likelier a heading which lacks its space. */
const INLINE_TAGS = new RegExp(String.raw`(?:(?<!\]:|\s)[ \t]+|^(?!#\p{Lu}))${TAG}(?:,? +${TAG})*`, "gmu");
const SIGN_OF_A_VAULT = new RegExp(String.raw`\(<${WIKI}|^> ?\[!\w|\s#\p{L}+/\p{L}`, "mu");

/**
 * Tags after the end of a sentence, or at the end of a heading, only file the note. Any other stands for a word.
 * Outside a vault "#osr" is meant as it is typed.
 */
export function fromInlineTags(draft: Draft, note: NoteFacts): void {
  if (!draft.text.match(INLINE_TAGS)) return;
  if (!SIGN_OF_A_VAULT.test(draft.text) && !note.property("tags") && !note.property("aliases")) return;
  rewrite(draft, INLINE_TAGS, ({ groups: [whole = ""], before, after, warn }) => {
    if (after().trim() !== "" || !/^#+ .*\S|[.!?)"”]$/.test(before()))
      return whole.replace(/#(?:[^\s/]*\/)*(?=[^\s/])/g, "");
    warn("tags at the end of a line are left out", 'to print one, put "\\" before it');
    return "";
  });
}
