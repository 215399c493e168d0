// The first step: comments are taken out, and code is masked so that no later step changes it. Both happen in one pass
// from left to right, since a comment may hold a backtick and code may hold a comment's marks.
import { type Draft, draftOf, type Found, masked, type NoteFacts, pictureMarkdown, rewrite } from "./draft.ts";
import { monsterMarkdown } from "./monsters.ts";

const PATTERNS = {
  quotedFence:
    /^[ \t]*>[ \t>]*(?<quoted>`{3,}|~{3,})[^\n`]*\n(?:[ \t]*>.*\n?)*?(?:[ \t>]*\k<quoted>[`~]*[ \t]*$|(?![ \t]*>))/,
  fence:
    /^[ \t]*(?:[-*+] +|\d+[.)] +)?(?<fence>`{3,}|~{3,})[^\n`]*\n[\s\S]*?(?:^[ \t]*\k<fence>[`~]*[ \t]*$|(?![\s\S]))/,
  span: /(?<!`)(?<ticks>`{1,9})(?!`).{1,2000}?(?<!`)\k<ticks>(?!`)/,
  escape: /\\[!-/:-@[-`{-~]/,
  partial: /\{\{\s*>(?:[^\n}]|\}(?!\})|\n(?!\n)){0,2000}(?:\}\})?/,
  comment: /<!--[\s\S]*?(?:-->|(?![\s\S]))/,
  // A hundred-sided die is sometimes written d%%.
  obsidian: /(?<!\b\d*[dD])%%[\s\S]*?%%|(?<!\S)%%[\s\S]*/,
  liquid: /\{%-?\s*comment\s*-?%\}[\s\S]*?(?:\{%-?\s*endcomment\s*-?%\}|(?![\s\S]))/,
  kramdown: /\{::comment\}[\s\S]*?(?:\{:\/(?:comment)?\}|(?![\s\S]))/,
  mdx: /\{\/\*[\s\S]{0,5000}?\*\/\}/,
  pre: /<pre\b[^<>]*>[\s\S]{0,50000}?<\/pre>/,
  highlight: /\{(?:%|\{<)\s*highlight\b.*\n[\s\S]{0,50000}?\{(?:%\s*end|\{<\s*\/)highlight.*/,
};
const ANY = new RegExp(
  Object.values(PATTERNS)
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

/** Blocks that another program runs or draws. */
const RUN_ELSEWHERE =
  /^(?:dataview(?:js)?|datacore\w*|query|tasks|base|mermaid|plantuml|leaflet|zoommap|mapview|button|meta-bind[\w-]*|js-engine|chart|chartsview|tracker|calendarium|aat-vertical-timeline|custom-frames|dbfolder|ccard|event-btns|folder-overview|table-of-contents|toc|metadata|compressed-json)$/;
/** Blocks of YAML that a plugin draws as a box of numbers. */
const STAT_BLOCKS = /^(?:statblock|encounter(?:-table)?|ability|skills|badges|healthpoints|consumable)$/;
/** Languages that are meant to be read as they are typed. Any other word after a fence is likely to name a plugin. */
const LANGUAGES = new Set(
  `text txt plain plaintext none ascii code console markdown md yaml yml json toml ini csv tsv xml svg html css handlebars hbs
  sh bash shell zsh powershell bat js javascript ts typescript python py lua ruby perl php java kotlin swift c cpp cs csharp go rust
  r sql basic tex latex diff anydice`.split(/\s+/),
);
const MAP_PICTURE = /\[\[([^[\]|\n]+\.(?:png|jpe?g|gif|webp|svg))[|\]]/i;
const FENCE = /^(.*?)(`{3,}|~{3,})[ \t]*([\w-]*)(.*)\n/;

/** The inside of a fence that is printed as a box. Its warnings are given at the fence. */
function withCodeHidden(text: string, note: NoteFacts, { warn }: Found): string {
  const draft = draftOf(text);
  hideCodeAndComments(draft, note);
  for (const { message, hint } of draft.omissions.values()) warn(message, hint);
  return draft.text;
}

function fenced(whole: string, found: Found, note: NoteFacts): string {
  const [opening = "", prefix = "", fence = "", language = "", rest = ""] = FENCE.exec(whole) ?? [];
  const map = language === "leaflet" && MAP_PICTURE.exec(whole)?.[1];
  if (map) {
    found.warn(
      "a leaflet map is printed as its first picture, with no markers",
      "put a numbered key under the picture",
    );
    return prefix + pictureMarkdown(map, "") + (whole.endsWith("\n") ? "\n" : "");
  }
  if (RUN_ELSEWHERE.test(language)) {
    found.warn(
      `a ${language} block is left out, since only its own program can show it`,
      "paste in its result, or a picture",
    );
    return prefix + (whole.endsWith("\n") ? "\n" : "");
  }
  const inside = whole.slice(opening.length);
  const content = inside.replace(/[`~]{3,}\s*$/, "");
  const isMonster = STAT_BLOCKS.test(language) && prefix.trim() === "";
  const monster = isMonster ? monsterMarkdown(content, note, found) : null;
  if (monster !== null) return prefix + withCodeHidden(monster, note, found);
  if (!language.startsWith("ad-")) {
    if (language !== "" && !LANGUAGES.has(language.toLowerCase()))
      found.warn(
        `this ${language} block is printed as code, just as it was typed`,
        `if a plugin draws it, paste in its result or a picture; if it is meant as code, take out the word "${language}"`,
      );
    return prefix + masked(fence + language + rest) + masked(`\n${inside}`);
  }
  // Obsidian's Admonition plugin puts a callout in a fence, under some settings.
  const [settings = ""] = /^(?:(?:title|collapse|icon|color):.*\n)*/.exec(inside) ?? [];
  const body = withCodeHidden(content.slice(settings.length), note, found);
  return `${prefix}::: ${language.slice("ad-".length)} ${/^title:(.*)/m.exec(settings)?.[1] ?? ""}\n${body}:::`;
}

function span(whole: string, { warn }: Found, note: NoteFacts): string {
  const dice = /^`dice(?:-mod|[+-])?: *([^`|]+)[^`]*`$/.exec(whole)?.[1];
  // A button that rolls on a table has no words of its own. The table is printed where it stands.
  if (dice) return /^\[\]\(.*\)\s*$/.test(dice) ? "" : dice;
  if (!/^`(?:\$= ?(?:await |dv\.|[A-Z]\w+[.(])|= ?(?:this\.|\[\[|\w+\(this\.)|(?:INPUT|VIEW|BUTTON)\[)/.test(whole))
    return masked(whole);
  if (whole.startsWith("`BUTTON[")) {
    warn("a button is left out, since only its own program can show it", "type what the reader should do");
    return "";
  }
  const key = /^`(?:(?:= ?this|\$= ?dv\.current\(\))\.([\p{L}\d_.-]+) *`|VIEW\[\{([\w-]+)\}\]|INPUT\[.*:([\w-]+)\]`)/u
    .exec(whole)
    ?.slice(1)
    .find(Boolean);
  const value = key && note.property(key);
  if (value) return value;
  warn("a Dataview or Meta Bind field is printed as a dash, since it has no value here", "type its value");
  return "—";
}

function htmlComment(whole: string, { before, after }: Found): string {
  // One that ends too late or never is left for blocks.ts to refuse, since its words may be secret.
  if (!whole.endsWith("-->") || /^(?:(?!<!--).)*-->/.test(after())) return masked(whole);
  return /^[\s>]*$/.test(before()) && after().trim() === "" ? masked("<!---->") : "";
}

const ENTITIES: Readonly<Record<string, string>> = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };

function asFence(code: string): string {
  return `\n\`\`\`\`\n${masked(code.replace(/^\n|\n\s*$/g, ""))}\n\`\`\`\`\n`;
}

export function hideCodeAndComments(draft: Draft, note: NoteFacts): void {
  rewrite(draft, ANY, (found) => {
    const [whole = "", quotedFence, fence, ticks] = found.groups;
    if (quotedFence || fence) return fenced(whole, found, note);
    if (ticks) return span(whole, found, note);
    if (whole.startsWith("\\")) return `\\${masked(whole.slice(1))}`;
    if (/^\{\{\s*>/.test(whole)) return masked(whole.replace(/<!--.*?-->/g, ""));
    if (whole.startsWith("<!--")) return htmlComment(whole, found);
    if (whole.startsWith("<pre")) {
      const code = whole.replace(/<[^<>]*>/g, "").replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);
      return found.before().includes("|") ? `\`${masked(code.replace(/\s+/g, " "))}\`` : asFence(code);
    }
    if (/^\S+\s*highlight\b/.test(whole) && whole.startsWith("{"))
      return asFence(whole.slice(whole.indexOf("\n"), whole.lastIndexOf("\n")));
    if (whole.startsWith("%%") && !whole.slice(2).endsWith("%%"))
      found.warn("this comment is never closed, so the rest of the file is left out", 'end it with "%%"');
    return "";
  });
}
