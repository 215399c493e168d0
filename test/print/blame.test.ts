import { expect, test } from "vitest";
import { wordsOf } from "../../src/web/page/components/words.ts";
import { rendered } from "../support/print.ts";

const LONG = "Pneumonoultramicroscopicsilicovolcanoconiosis".repeat(3);

/** Every field holds the same word, so only the template can tell which of them was printed. */
function project(body: string, look = "front: face") {
  return {
    "content/deck.yaml": [
      "kinds: [{ name: things, fields: { first: text, second: text, tricks: list of text } }]",
      "documents:",
      `  - { name: Deck, each: things, ${look}, marks: no,`,
      `      with: { motto: ${LONG} } }`,
      "things:",
      "  - name: Biscuit",
      `    first: ${LONG}`,
      `    second: ${LONG}`,
      "    tricks:",
      "      - sit",
      `      - ${LONG}`,
      "      - 廣",
    ].join("\n"),
    "templates/face.hbs": body,
    "templates/line.hbs": "<text>{{words}}</text>",
    "templates/own.hbs": "<text>{{second}}</text>",
    "templates/block.hbs": "<stack>{{> @partial-block}}</stack>",
  };
}

async function problemsOf(body: string, look?: string) {
  return (await rendered(project(body, look))).problems;
}

test.each([
  ["<text>{{first}}</text>", "first", 7],
  ["<text>{{second}}</text>", "second", 8],
  ['<text alt="{{first}}">{{name}}, a horse of some note: <b>{{second}}</b></text>', "second", 8],
  ["<text>{{@with.motto}}</text>", "motto", 4],
  ["{{#each (slice tricks 1 2)}}<text>{{this}}</text>{{/each}}", "tricks.1", 11],
  ["{{#each tricks as |trick|}}{{#if (eq @index 1)}}<text>{{trick}}</text>{{/if}}{{/each}}", "tricks.1", 11],
  ["{{#each (list 1)}}<text>{{../second}}</text>{{/each}}", "second", 8],
  ["{{#with second}}<text>{{this}}</text>{{/with}}", "second", 8],
  ["{{#with @with}}<text>{{@root.second}}</text>{{/with}}", "second", 8],
  ["{{> line words=second}}", "second", 8],
  ["{{> own extra=first}}", "second", 8],
  ["{{#> block}}<text>{{second}}</text>{{/block}}", "second", 8],
  ["<text>{{choose false first second}}</text>", "second", 8],
  ['<text>{{capital (concat name " " second)}}</text>', "second", 8],
  ['<text>{{lookup this "second"}}</text>', "second", 8],
  ["<text>{{join (slice tricks 0 2)}}</text>", "tricks.1", 11],
  ['<text text-transform="uppercase">{{money second}}</text>', "second", 8],
  ["<text>{{name}} can {{tricks.[0]}} and {{tricks.[2]}}</text>", "tricks.2", 12],
  ['<layers><text left="160pt" width="90pt">{{name}}</text></layers>', "name", 6],
])("%s is traced to %s", async (body, field, line) => {
  expect(await problemsOf(`<card>${body}</card>`)).toMatchObject([
    { file: "content/deck.yaml", line, message: expect.stringContaining(`"${field}" of "Biscuit" cannot be printed`) },
  ]);
});

test("the template's own words are not blamed on a field that happens to hold them", async () => {
  expect(await problemsOf(`<card><text>{{name}}</text>\n<text>${LONG}</text></card>`)).toMatchObject([
    { file: "templates/face.hbs", line: 2, message: expect.stringContaining('(drawing "Biscuit")') },
  ]);
});

test("an item of a list document is traced to its own record", async () => {
  const page = '<page>{{#each items}}<text width="1in">{{second}}</text>{{/each}}</page>';
  expect(await problemsOf(page, "list: face")).toMatchObject([{ file: "content/deck.yaml", line: 8 }]);
});

test("a reported problem is plain data", async () => {
  const problems = await problemsOf("<card><text>{{first}}</text></card>");
  expect(structuredClone(problems)).toEqual(problems);
});

test("the workbench names what does not fit without reading the message", async () => {
  const [problem] = await problemsOf("<card><text>{{second}}</text></card>");
  expect(wordsOf({ ...problem, message: "" }).message).toBe('"second" of "Biscuit" does not fit on the page.');
});

test("a misspelt picture is matched with those in templates/", async () => {
  const files = { ...project('<card><image src="brnad.svg"/></card>'), "templates/brand.svg": "<svg/>" };
  expect((await rendered(files)).problems).toMatchObject([{ hint: 'did you mean "brand.svg"?' }]);
});
