// Markdown that was written for Obsidian, a website or the Homebrewery, and zines in other languages.
import fc from "fast-check";
import { expect, test } from "vitest";
import { filesOf } from "../../../src/content/project/files.ts";
import { readManuscript } from "../../../src/features/zine/manuscript.ts";
import { hyphenationPoints } from "../../../src/typeset/text/hyphenation.ts";
import { tempProject, unwrap } from "../../support/catalog.ts";
import { readMarkdown } from "../../support/markdown.ts";
import { openPdf } from "../../support/pdf.ts";
import { printedZine, zineProblems } from "../../support/zines.ts";

test.each([
  ["a %%secret%% b", "a  b"],
  ["a %%one ` two%% `b`", "a  `b`"],
  ["a\n\n%%\n```\nsecret\n%%\n\nb", "a\n\nb"],
  ["a {% comment %}secret{% endcomment %}{/* secret */}b", "a b"],
  ["> [!warning]- Snakes\n> Mind.", "::: sidebar Snakes\nMind.\n:::"],
  ['!!! note "Snakes"\n    Mind.\n\n    - a\n\nb', "::: sidebar Snakes\nMind.\n\n- a\n:::\n\nb"],
  [":::note[Snakes]\nMind.\n:::", "::: sidebar Snakes\nMind.\n:::"],
  ["```ad-note\ntitle: Snakes\nMind. %%secret%%\n```", "::: sidebar Snakes\nMind.\n:::"],
  ["{{descriptive\nDust.\n}}\n{{pageNumber,auto}}", "::: read-aloud\nDust.\n:::"],
  [
    "> [!infobox]\n> # Jo\n>  |\n> ---|---|\n> Race | `=this.race` |",
    "::: sidebar\n### Jo\n\n|||\n|-|-|\n|Race|Mule|\n:::",
  ],
  ["HP :: 7\nMood:: grim", "**HP** 7\\\n**Mood** grim"],
  ["![[my map.png|350]]", "![](<my map.png>){width=50%}"],
  ["![x](my map.png)", "![x](<my map.png>)"],
  ['<img src="a.png" width="350">', "![](a.png){width=50%}"],
  ["[![x](a.png)](https://example.com)", "![x](a.png)"],
  ["![x]({{ site.baseurl }}/a.png){: .shadow }", "![x](/a.png)"],
  ['{{< figure src="a.png" >}}', "![](a.png)"],
  ["# Camp\n{: .no_toc }\n\n1. TOC\n{:toc}\n\nBeans. ^a1b2c3", "# Camp\n\nBeans."],
  ["<h2>\n  Camp\n</h2><p><b>Cold <i>beans</b></p>", "## Camp\n\n**Cold *beans***"],
  ["<h1>a\n<!-- b -->\nc</h1>", "# a  c"],
  ["[a][b]\n\n[c]: ../c\n[b]: https://example.com", "[a](https://example.com)"],
  ["<ul>\n  <li>a</li>\n  <li>b</li>\n</ul>", "- a\n- b"],
  ["<table><tr><th>A<th>B<tr><td rowspan=2>x<td>y<tr><td>z</table>", "|A|B|\n|-|-|\n|x|y|\n||z|"],
  ["|||\n|-|-|\n|1|2|3|", "||||\n|-|-|-|\n|1|2|3|"],
  ["|a|b|c|\n|-|-|\n|1|`x|y`|3|", "|a|b|c|\n|-|-|-|\n|1|`x\\|y`|3|"],
  ["$\\frac{a+b}{2} \\times \\alpha$", "(a+b)/2 × α"],
  [":skull: at 1:100:2", "💀 at 1\\:100\\:2"],
  ["> [!gallery] Views\n![](a.png)\n\nb", "::: sidebar Views\n![](a.png)\n:::\n\nb"],
  ["Heals $2d8 + 4$ points.", "Heals 2d8 + 4 points."],
  ["Race: `$= dv.current().race`", "Race: Mule"],
  ["> **Age:** 40\n> 👤 **Trade**: smith\n> by day", "> **Age:** 40\\\n> 👤 **Trade**: smith by day"],
  ["`dice: [](a.md#^b)`\n\n| dice: d4 | A |\n|-|-|\n|1|⏤|\n^b-table", "|d4|A|\n|-|-|\n|1|—|"],
  ["![](a.webp#token)", "![](a.webp#token){right width=20%}"],
  ["> [!note] Jo\n> The #sheriff of #town/Gulch", "::: sidebar Jo\nThe sheriff of Gulch\n:::"],
  ["Ask #npc/Jo for #14 or #ff0000.", "Ask Jo for \\#14 or \\#ff0000."],
  [
    "```statblock\nname: Ox\nlayout: Basic\nhit_dice: 2d8\nsaves: [{con: +3}]\nactions:\n- name: Gore\n  desc: 1d6 %%secret%%\n```",
    "::: sidebar Ox\n**Hit dice** 2d8\\\n**Saves** Con +3\n\n### Actions\n\n**Gore.** 1d6\n:::",
  ],
  [
    "```statblock\nmonster: Mule\nstats: [1, 2, 3, 4, 5, 6]\n```",
    "::: sidebar Mule\n**AC** 12\n\n|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n|1|2|3|4|5|6|\n:::",
  ],
  ["> [! flowchart | wtiny]- Doors\n> Two.", "::: sidebar Doors\nTwo.\n:::"],
  ["![[a.png|cover hsmall right]]", "![](a.png){right}"],
  ["![](my%20table#^rows)\n\n![x](b.md)", "![[my table#^rows]]\n\n![[b]]"],
  ["- [  ] a", "- [ ] a"],
  ["#### Level:: 2", "#### Level: 2"],
  ["1 - Snakes\n2 - Rain", "1 - Snakes\\\n2 - Rain"],
  ["1-2 - Dust\n3 - 2d6 wolves\n4+ - *Rain*", "1-2 - Dust\\\n3 - 2d6 wolves\\\n4+ - *Rain*"],
  ["He was born in\n61 - or so he says -\nin Ohio.", "He was born in 61 - or so he says - in Ohio."],
  ["```YAML\na: 1\n```", "```\na: 1\n```"],
  [
    "> [!column|no-i]\n>> [!div-m|no-title]\n>> # Jo\n>\n>> [!Trail Lore]-\n>> Mind.",
    "### Jo\n\n::: sidebar Trail Lore\nMind.\n:::",
  ],
  [
    "```encounter\nname: Ford\nstate_key: a\nfoes: 'dice: 2d4 wolves'\n```",
    "::: sidebar Ford\n**Foes** 2d4 wolves\n:::",
  ],
  ["Of #town/Gulch\n**Cast** slowly\n![](a.png)\nEnd", "Of Gulch\\\n**Cast** slowly![](a.png)End"],
  [`Of #town/Gulch ${"and so ".repeat(9)}on\nto\nWells`, `Of Gulch ${"and so ".repeat(9)}on to Wells`],
  ["a\n\\newpage\nb", "a\n\\page\nb"],
  [`A 10' pole, 6'2" tall, in the 1870's.`, "A 10′ pole, 6′2″ tall, in the 1870’s."],
])("%j reads as %j", (foreign, ours) => {
  expect(readMarkdown(foreign)).toEqual({ markup: readMarkdown(ours).markup, problems: [] });
});

test.each([
  ["From $5 to $10, or d%% and d%%.", />From \$5 to \$10, or d%% and d%%\.</],
  ["Find us at #osr.", />Find us at #osr\.</],
  ["Dear <name>,", />Dear &lt;name&gt;,</],
  ["`%%a%% [[b]] <i>`", />%%a%% \[\[b\]\] &lt;i&gt;</],
  ["```\n+--+\n|  |\n```", /<code>\+--\+\n\|/],
  ["Go.\n~ Twain", />Go\. ~ Twain</],
  ["- [ ] a\n- [x] b", /"☐".*>a<.*"☑".*>b</],
  ["==a==", /"zine-highlight">a</],
  ["Mule\n: A hybrid.", /"zine-term">Mule<.*"zine-definition".*>A hybrid\.</],
])("%j is printed", (typed, markup) => {
  expect(readMarkdown(typed)).toEqual({ markup: expect.stringMatching(markup), problems: [] });
});

test.each([
  ["```dataview\nLIST\n```", /dataview block is left out/],
  ["{% include a.html %}", /template code/],
  ["<script>\nrun()\n</script>", /<script> is left out/],
  ["#npc #town", /line of tags/],
  ["%% secret", /never closed/],
  ["![[rules.pdf]]", /embedded file/],
])("%j is left out, with a warning at its own line", (typed, message) => {
  const above = "%%\n\n%%\n<div>a</div>\n\n";
  expect(readMarkdown(above + typed)).toEqual({
    markup: readMarkdown("a").markup,
    problems: [expect.objectContaining({ severity: "warning", line: 6, message: expect.stringMatching(message) })],
  });
});

test.each([
  ["```timeline\n1876: Gold\n```", /timeline block is printed as code/, "<code>1876: Gold"],
  ["> ~~~hex-map\n> 0101 hills\n> ~~~", /hex-map block is printed as code/, "<code>0101 hills"],
  ["````ad-note\nMind.\n```dataview\nLIST\n```\n````", /dataview block is left out/, "Mind."],
])("the plugin's block in %j has a warning", (typed, message, printed) => {
  expect(readMarkdown(`a\n\n${typed}`)).toEqual({
    markup: expect.stringContaining(printed),
    problems: [expect.objectContaining({ severity: "warning", line: 3, message: expect.stringMatching(message) })],
  });
});

test("a table that is too wide is cut into tables that each have its first column, and no cell is lost", () => {
  const names = Array.from({ length: 20 }, (_, index) => `Heading${index}`);
  const { markup, problems } = readMarkdown(`|${names.join("|")}|\n${"|-".repeat(20)}|`);
  const tables = [...markup.matchAll(/<markdown-table>([^<]*)/g)].map(([, cells]) => cells.split("¦"));
  expect(tables.length).toBeGreaterThan(1);
  expect(new Set(tables.map(([first]) => first))).toEqual(new Set([names[0]]));
  expect(tables.flatMap((cells) => cells.slice(1))).toEqual(names.slice(1));
  expect(problems).toMatchObject([{ severity: "warning" }]);
});

test("any mixture of marks gives tags that pair, and a comment before them is never printed", () => {
  const marks =
    "<b> </b> <i> <a/href='#x'> </a> <p> <li> <table> <td> </table> ** == [[x]] ![](a.png) [ ](#x) | $ {{a }} a".split(
      " ",
    );
  const pieces = fc.constantFrom(...marks.map((mark) => mark.replace("a/", "a ")), " ", "\n", "\n\n", "- ", "> ", "# ");
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 25, size: "max" }), (typed) => {
      const { markup } = readMarkdown(`%%secret%%${typed.join("")}`);
      expect(markup).not.toMatch(/secret|<\?/);
      const open = [];
      for (const [, closes, tag] of markup.matchAll(/<(\/?)([\w-]+)[^<>]*(?<!\/)>/g))
        closes ? expect(open.pop()).toBe(tag) : open.push(tag);
      expect(open).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

function matterOf(text: string) {
  return readManuscript(filesOf(tempProject({ "zine.md": text })), "zine.md", null);
}

test("front matter keys that are not ours are passed over, and only a near miss is warned of", () => {
  const read = matterOf("---\ntags:\n- a\ndate: {{date}}: x\nname: N\ntitle: Camp\nauthor: Ann\nsubtitel: x\n---\n");
  expect(unwrap(read).matter.value).toMatchObject({ title: "Camp", authors: ["Ann"] });
  expect(read.problems).toMatchObject([{ severity: "warning", line: 8, hint: 'did you mean "subtitle"?' }]);
  expect(unwrap(matterOf('+++\ntitle = "Camp"\ndraft = true\n+++\n')).matter.value.title).toBe("Camp");
});

test("a value that we cannot use is an error in our own front matter, and a warning in another program's", () => {
  expect(matterOf("---\nsize: Large\n---\n").problems).toMatchObject([{ severity: "error", line: 2 }]);
  expect(matterOf("---\nsize: Large\nhp: 7\n---\n").problems).toMatchObject([{ severity: "warning", line: 2 }]);
});

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

test("a vault's links, embeds and pictures are found wherever their files are", async () => {
  const files = {
    "people/Doc Pell.md": "---\nvices: [gin, rye]\n---\n\\page\n\nHe drinks `=this.vices`.\n\n# Loot\n\nA saw.",
    "notes/Rumours.md": "## True\nGold. ![[Rumours]]\n\n![[Rumours#True]]\n## False\nSilver.",
    "files/dot.png": Buffer.from(PIXEL, "base64"),
  };
  const text = `# Loot\n\nAsk [[Doc Pell|him]] for [it](people/Doc%20Pell.md#loot), not [[Ida]]. Ω 🎲\n\n![[Rumours#True]]\n\n![[dot.png|20]]\n\n![](data:image/png;base64,${PIXEL}){width=5%}\n\n\`\`\`\niiii.\nMMMM.\n\`\`\`\n\n## Beans\n\n## Beans\n\n[More](#beans-1)`;
  const zine = [text, "chapters: [people/Doc Pell.md]", {}, files] as const;
  const [{ pages }, problems] = [await printedZine(...zine), await zineProblems(...zine)];
  expect(pages[1].text).toMatch(/Ask him \(page 3\) for it \(page 4\), not Ida\. Ω ?🎲 .*Gold\..*More \(page 2\)/s);
  expect(pages[1].text).not.toContain("Silver");
  expect(pages[2].text).toContain("He drinks gin, rye.");
  const [narrow, wide] = ["iiii.", "MMMM."].map((line) => pages[1].pieces.find((piece) => piece.text === line).width);
  expect(narrow).toBeCloseTo(wide);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/embedded in itself/),
    expect.stringMatching(/1 link leads nowhere.*"Ida"/),
  ]);
});

test("a zine's own words and its PDF are in its language, and a project can change a word", async () => {
  const files = { "templates/zine/words.yaml": "es: { credits: Colofón }" };
  const { pages, bytes } = await printedZine("# Uno\n\n[](#uno)", "language: Spanish\ncontents: yes", {}, files);
  const all = pages.map(({ text }) => text).join(" ");
  for (const word of [/Índice/, /página 3/, /Colofón/]) expect(all).toMatch(word);
  expect(all).not.toMatch(/Contents|Credits|Licence|unofficial/i);
  expect((await (await openPdf(bytes)).getMetadata()).info.Language).toBe("es");
});

test("a language with no words or patterns is warned of", async () => {
  expect(await zineProblems("Hej.", "language: sv")).toMatchObject([
    { severity: "warning", message: expect.stringMatching(/in English/) },
    { severity: "warning", message: expect.stringMatching(/not hyphenated/) },
  ]);
});

test.each([
  ["es-MX", "¿ca-ba-lle-ros?"],
  ["fr", "l’aven-tu-rier"],
  ["de", "Post-kut-sche"],
  ["it", "di-li-genza"],
  ["sv", "diligensen"],
])("in %s a word breaks as %s", (language, broken) => {
  const word = broken.replaceAll("-", "");
  const points = hyphenationPoints(word, language);
  expect([...word].map((letter, at) => (points.includes(at) ? `-${letter}` : letter)).join("")).toBe(broken);
});

test.each([
  ["[Dry Fork](Dry Fork) [a](/b c/)", "Dry Fork a", /link/],
  ["## Jo #npc/law\n\nShe rides. #todo #town", "## Jo\n\nShe rides.", /tags at the end of a line .*1 more/],
  ["```leaflet\nid: a\nimage: [[my map.png]]\n```", "![](<my map.png>)", /no markers/],
  ["`BUTTON[new]` Quests", "Quests", /button is left out/],
  ["```chartsview\ntype: Column\n```", "", /chartsview block is left out/],
  ["```statblock\nmonster: Ox\nhp: 9\n```", "::: sidebar Ox\n**HP** 9\n:::", /bestiary/],
])("%j reads as %j, with a warning", (foreign, ours, message) => {
  expect(readMarkdown(foreign)).toMatchObject({
    markup: readMarkdown(ours).markup,
    problems: [{ severity: "warning", line: 1, message: expect.stringMatching(message) }],
  });
});

test("a note that opens with words between two rules prints them", async () => {
  const files = { "zine.md": "\n---\n*I came west.*\n\n---\n\nSo she said." };
  const { value, problems } = readManuscript(filesOf(tempProject(files)), "zine.md", null);
  expect(value.chapters[0].text).toBe(files["zine.md"]);
  expect(problems).toMatchObject([{ severity: "warning", message: expect.stringMatching(/not read as front matter/) }]);
});

test("a note embedded in a callout opens no chapter, and a link to its own file gives no page", async () => {
  const files = { "Jo.md": "# Jo\n\nShe rides." };
  const { pages } = await printedZine("# [Camp](zine.md)\n\n> [!note] Hands\n> ![[Jo]]\n\nBeans.", "", {}, files);
  expect(pages[1].text).toMatch(/Camp Hands Jo She rides\. Beans\./);
});

test("an Excalidraw drawing's data is not printed", async () => {
  const zine = [
    "==⚠ Switch to EXCALIDRAW VIEW ⚠==\n\nMy map.\n\n# Excalidraw Data\nc2c884: [[a.png]]",
    "excalidraw-plugin: parsed",
  ];
  expect((await printedZine(...zine)).pages[1].text).toMatch(/^[^⚠]*My map\.$/i);
  expect(await zineProblems(...zine)).toMatchObject([{ message: "an Excalidraw drawing is left out" }]);
});
