// Turns a parsed template into a function that draws it. Handlebars' own compiler is not used: its strict mode misses
// names in #if, #each and helpers' arguments, its errors have no position, and it is several times slower.
import { error, type Place } from "../../base/problem.ts";
import { didYouMean } from "../../base/suggest.ts";
import {
  type Compiler,
  type Evaluate,
  expression,
  helperCall,
  type LocalNames,
  namedValues,
  writtenAs,
} from "./expressions.ts";
import { asText, isSomething } from "./helpers.ts";
import { RunStopped, shown } from "./run.ts";
import {
  type Contexts,
  type DataFrame,
  type Drawable,
  entering,
  type InlinePartials,
  type Scope,
  WithSettings,
} from "./scope.ts";

export interface TemplateCompiler extends Compiler {
  stamped(node: hbs.AST.ContentStatement): string;
  /** These are told each name that an inline partial declares, and each that a partial gives directly. */
  declares(name: string): void;
  asksFor(name: string, at: Place): void;
  drawPartial(name: string, at: Place, ...given: Parameters<Drawable>): string;
}

/** The inside of a block. */
interface Body {
  /** `given` are the values for its `as |…|`. */
  draw(around: Surroundings, context: unknown, data: DataFrame, given?: readonly unknown[]): string;
  /** The partials that it declares, on top of those around it. */
  inline(around: Surroundings): InlinePartials;
}

type Surroundings = Pick<Scope, "locals" | "inline"> & { readonly contexts: Contexts | null };
type PartialNode = hbs.AST.PartialStatement | hbs.AST.PartialBlockStatement;

const BLOCKS = ["if", "unless", "each", "with"];
const PARTIAL_BLOCK = "partial-block";

function report(compiler: Compiler, node: hbs.AST.Node, message: string, hint: string): void {
  compiler.problems.push(error(compiler.placeOf(node), message, hint));
}

function mustache(compiler: Compiler, node: hbs.AST.MustacheStatement, locals: LocalNames): Evaluate<string> {
  if (!node.escaped)
    report(compiler, node, "a value cannot be put in as markup", "use two braces, so that its text stays text");
  const isCall = node.params.length > 0 || node.hash;
  const value = isCall ? helperCall(compiler, node, locals) : expression(compiler, node.path, locals);
  const place = (): Place => compiler.placeOf(node.path);
  return (scope) => shown(compiler.run(), value(scope), place);
}

function drawEach(list: object, body: Body, scope: Scope): string | null {
  const isList = Array.isArray(list) || Symbol.iterator in list;
  const items = Array.isArray(list) ? list : isList ? [...(list as Iterable<unknown>)] : Object.values(list);
  if (items.length === 0) return null;
  const keys = isList ? null : Object.keys(list);
  const data: DataFrame = Object.assign({}, scope.data, { _parent: scope.data });
  let markup = "";
  for (let index = 0; index < items.length; index++) {
    data.key = keys?.[index] ?? index;
    data.index = index;
    data.first = index === 0;
    data.last = index === items.length - 1;
    markup += body.draw(scope, items[index], data, [items[index], data.key]);
  }
  return markup;
}

function block(compiler: TemplateCompiler, node: hbs.AST.BlockStatement, locals: LocalNames): Evaluate<string> {
  const opener = writtenAs(node.path);
  const param = BLOCKS.includes(opener) && node.params.length === 1 ? node.params[0] : undefined;
  if (!BLOCKS.includes(opener)) report(compiler, node.path, `"#${opener}" is not a block`, didYouMean(opener, BLOCKS));
  else if (!param)
    report(compiler, node.path, `"#${opener}" takes one value`, "put a helper in brackets, as in {{#if (eq a b)}}");
  const value = param && expression(compiler, param, locals);
  const [body, inverse] = [bodyOf(compiler, node.program, locals), bodyOf(compiler, node.inverse, locals)];
  const inPlace = (chosen: Body, scope: Scope): string => chosen.draw(scope, scope.contexts.value, scope.data);
  if (!value) return (scope) => inPlace(inverse, scope);
  if (opener === "if") return (scope) => inPlace(isSomething(value(scope)) ? body : inverse, scope);
  if (opener === "unless") return (scope) => inPlace(isSomething(value(scope)) ? inverse : body, scope);
  return (scope) => {
    const found = value(scope);
    if (!isSomething(found)) return inPlace(inverse, scope);
    if (opener === "with") return body.draw(scope, found, scope.data, [found]);
    if (typeof found === "object") return drawEach(found as object, body, scope) ?? inPlace(inverse, scope);
    const message = `"#each" needs a list, and was given "${asText(found).slice(0, 30)}"`;
    const hint = "print it as it is, or count with (times …)";
    compiler.run().problems.push(error(compiler.placeOf(node.path), message, hint));
    return inPlace(inverse, scope);
  };
}

/** The `@` values of a partial that is given a block. The block itself still sees the block that its own template was given. */
function withBlock(body: Body, scope: Scope): DataFrame {
  const outer = scope.data[PARTIAL_BLOCK];
  const draw: Drawable = (context, data) =>
    body.draw(scope, context, Object.assign({}, data, { _parent: data, [PARTIAL_BLOCK]: outer }));
  return Object.assign({}, scope.data, { _parent: scope.data, [PARTIAL_BLOCK]: draw });
}

function partial(compiler: TemplateCompiler, node: PartialNode, locals: LocalNames): Evaluate<string> {
  const [param, extra] = node.params;
  if (extra) report(compiler, extra, "a partial takes one value", 'give the others names, as in size="9pt"');
  const given = param && expression(compiler, param, locals);
  const named = node.hash && namedValues(compiler, node.hash, locals);
  const [written, place] = [
    node.name.type === "SubExpression" ? null : writtenAs(node.name),
    compiler.placeOf(node.name),
  ];
  const isBlock = written === `@${PARTIAL_BLOCK}`;
  if (written !== null && !isBlock) compiler.asksFor(written, place);
  const name = written === null ? expression(compiler, node.name, locals) : () => written;
  const body = "program" in node ? bodyOf(compiler, node.program, locals) : null;
  const indent = "indent" in node ? node.indent : "";
  return (scope) => {
    const chosen = asText(name(scope));
    const base = given ? given(scope) : scope.contexts.value;
    const context = named ? new WithSettings(base, named(scope)) : base;
    const data = body ? withBlock(body, scope) : scope.data;
    const inline = body ? body.inline(scope) : scope.inline;
    if (!isBlock) return indent + compiler.drawPartial(chosen, place, context, data, inline);
    const draw = (scope.data[PARTIAL_BLOCK] ?? data[PARTIAL_BLOCK]) as Drawable | undefined;
    if (!draw) throw new RunStopped("this partial was given no block");
    return indent + draw(context, data, inline);
  };
}

function bodyOf(compiler: TemplateCompiler, program: hbs.AST.Program | undefined, outer: LocalNames): Body {
  const names = program?.blockParams ?? [];
  const locals = [...outer, ...names];
  const parts: (string | Evaluate<string>)[] = [];
  const declared: [name: string, body: Body][] = [];
  for (const node of program?.body ?? []) {
    if (node.type === "ContentStatement") parts.push(compiler.stamped(node as hbs.AST.ContentStatement));
    else if (node.type === "MustacheStatement")
      parts.push(mustache(compiler, node as hbs.AST.MustacheStatement, locals));
    else if (node.type === "BlockStatement") parts.push(block(compiler, node as hbs.AST.BlockStatement, locals));
    else if (node.type.startsWith("Partial")) parts.push(partial(compiler, node as PartialNode, locals));
    else if (node.type.startsWith("Decorator")) {
      const { path, params, program: inside } = node as hbs.AST.DecoratorBlock;
      const name = writtenAs(path) === "inline" && params[0]?.type === "StringLiteral" ? writtenAs(params[0]) : null;
      if (name === null)
        report(compiler, node, "this is not an inline partial", 'write {{#*inline "name"}}…{{/inline}}');
      else compiler.declares(name);
      declared.push([name ?? "", bodyOf(compiler, inside, outer)]);
    }
  }

  function inline(around: Surroundings): InlinePartials {
    if (declared.length === 0) return around.inline;
    const all: Record<string, Drawable> = Object.assign({}, around.inline);
    for (const [name, body] of declared)
      all[name] = (context, data, seen) => body.draw({ ...around, inline: { ...all, ...seen } }, context, data);
    return all;
  }

  return {
    inline,
    draw(around, context, data, given) {
      const scope: Scope = {
        contexts: entering(around.contexts, context),
        data,
        locals: names.length === 0 ? around.locals : [...around.locals, ...names.map((_, index) => given?.[index])],
        inline: inline(around),
      };
      let markup = "";
      for (let index = 0; index < parts.length; index++) {
        const part = parts[index] as (typeof parts)[number];
        markup += typeof part === "string" ? part : part(scope);
      }
      return markup;
    },
  };
}

export function compileTemplate(compiler: TemplateCompiler, program: hbs.AST.Program): Drawable {
  const body = bodyOf(compiler, program, []);
  return (context, data, inline) => body.draw({ contexts: null, locals: [], inline }, context, data);
}
