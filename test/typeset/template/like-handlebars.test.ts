import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { createTemplateEngine } from "../../../src/typeset/template/templates.ts";

const PARTIALS = {
  name: "[{{name}}]",
  sized: "{{name}}:{{size}}",
  frame: "({{> @partial-block}})",
  twice: "{{#> frame}}{{> @partial-block}}{{/frame}}{{> @partial-block}}",
  slot: "{{> filling}}!",
  indexed: "{{@index}}{{@root.name}}",
};
const COACH = {
  name: "Concord",
  which: "name",
  none: [],
  gone: null,
  "odd key": "odd",
  fares: { Mesilla: 5, Tucson: 9 },
  riders: [
    { name: "Ada", bags: ["trunk", "hat box"] },
    { name: "Lee", bags: [] },
  ],
};

test.each([
  "{{name}} {{this.name}} {{./name}} {{[odd key]}} {{riders.[1].name}} {{riders.length}} {{gone}}",
  "{{#each riders}}{{@index}}{{name}}{{#if @first}}F{{/if}}{{#unless @last}},{{/unless}}{{/each}}",
  "{{#each fares}}{{@key}} {{this}} {{@index}};{{/each}}",
  "{{#each none}}x{{else}}{{name}}{{/each}} {{#with gone}}x{{else}}{{name}}{{/with}}",
  "{{#each riders}}{{#each bags}}{{this}} {{../name}} {{../../name}} {{@../index}} {{@root.name}};{{/each}}{{/each}}",
  "{{#each riders}}{{#if name}}{{../name}}{{/if}}{{/each}}",
  "{{#each riders as |rider at|}}{{#each bags as |bag|}}{{at}}{{rider.name}}{{bag}}{{/each}}{{/each}}",
  "{{#with riders.[0] as |name|}}{{name.name}} {{this.name}}{{/with}}",
  "{{#if gone}}a{{else if none}}b{{else if name}}c{{else}}d{{/if}}{{^if gone}}e{{/if}}",
  "a  {{~name~}}  b {{! note }} {{!-- }} --}} \\{{name}}",
  "a\n  {{#if name}}\n  b\n  {{/if}}\nc\n  {{> name}}\nd",
  '{{> name}} {{> name riders.[0]}} {{> sized size="9pt"}} {{> sized riders.[1] size=3}} {{> (lookup this "which")}}',
  "{{#each riders}}{{> indexed}}{{#> frame}}{{name}}{{@index}}{{../name}}{{/frame}}{{/each}}",
  "{{#> twice}}{{name}}{{/twice}}",
  '{{#*inline "own"}}{{name}}?{{/inline}}{{#each riders}}{{> own}}{{/each}}',
  '{{#> slot}}{{#*inline "filling"}}{{name}}{{/inline}}{{/slot}}',
  '{{#*inline "all"}}{{#each this}}{{@key}} {{/each}}{{> sized name="B"}}{{/inline}}{{> all riders.[1] size=3 name="A"}}',
  '{{#*inline "up"}}{{#with this}}{{size}}{{#each bags}}{{../size}}{{../name}}{{/each}}{{/with}}{{/inline}}{{> up riders.[0] size=3}}',
  '{{#*inline "name"}}mine{{/inline}}{{> name}}',
])("%j draws what Handlebars draws", (text) => {
  const read = (name) => ({ ok: true, value: { file: name, text: PARTIALS[name] }, problems: [] });
  const engine = createTemplateEngine({ names: () => Object.keys(PARTIALS), read }, [], {});
  const drawn = engine.from({ file: "test", text }).value.render(COACH, {});
  expect(drawn.problems).toEqual([]);
  expect(drawn.value.xml).toBe(Handlebars.compile(text, { preventIndent: true })(COACH, { partials: PARTIALS }));
});
