// What the page's script can do without, because a pack is checked before it goes into a page.
import type { Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { parseAst } from 'rollup/parseAst';

/** Makes each function of these modules of the engine find nothing, so that what they import is left out too. */
export function hollow(...modules: string[]): Plugin {
  const filter = new RegExp(`engine/src/(${modules.join('|')})\\.ts$`.replaceAll('/', '[/\\\\]'));
  return {
    name: 'hollow',
    setup: (build) =>
      build.onLoad({ filter }, ({ path }) => {
        const names = [...readFileSync(path, 'utf8').matchAll(/^export (?:function|const) (\w+)/gm)];
        return { contents: names.map(([, name]) => `export const ${name} = () => [];`).join('\n') };
      }),
  };
}

interface Syntax {
  type: string;
  start: number;
  end: number;
  [part: string]: unknown;
}

type Cut = [start: number, end: number, replacement: string];

/** The methods of `schema` whose first two arguments are a description and an example. */
const DESCRIBED = /^(text|name|number|integer|boolean|expression|steps|any|list|byId)$/;

const part = (node: Syntax | undefined, name: string): Syntax | undefined => node?.[name] as Syntax | undefined;
const parts = (node: Syntax, name: string): Syntax[] => (node[name] ?? []) as Syntax[];
const isWords = (node?: Syntax): boolean => node?.type === 'TemplateLiteral' || typeof node?.value === 'string';

function cutIn(node: Syntax, builders: Set<unknown>): Cut | undefined {
  if (node.type === 'VariableDeclarator' && part(node, 'init')?.name === 'schema') {
    const taken = parts(part(node, 'id')!, 'properties').filter((each) =>
      DESCRIBED.test(String(part(each, 'key')?.name)),
    );
    for (const each of taken) builders.add(part(each, 'value')?.name);
  }
  const said = part(node, 'value');
  if (part(node, 'key')?.name === 'description' && typeof said?.value === 'string') return [said.start, said.end, '""'];
  if (node.type !== 'CallExpression') return undefined;
  const [callee, values] = [part(node, 'callee')!, parts(node, 'arguments')];
  const [first, second, third] = values;
  const method = String(part(callee, 'property')?.name);
  if (/^(error|warning)$/.test(method) && third && /^[a-z-]+$/.test(String(first?.value)))
    return [third.start, values.at(-1)!.end, `${JSON.stringify(first!.value)}, ""`];
  const isBuilder = part(callee, 'object')?.name === 'schema' ? DESCRIBED.test(method) : builders.has(callee.name);
  return isBuilder && isWords(first) && second ? [first!.start, second.end, '"", 0'] : undefined;
}

function nodesIn(node: unknown, found: Syntax[] = []): Syntax[] {
  if (typeof node !== 'object' || node === null) return found;
  if ('type' in node) found.push(node as Syntax);
  for (const child of Object.values(node)) nodesIn(child, found);
  return found;
}

/** A `message` or a `help` that a block builds only for a call that is cut. */
function cutsOfConstants(block: Syntax, cuts: readonly Cut[]): Cut[] {
  const isCut = ({ start, end }: Syntax): boolean => cuts.some(([from, to]) => from <= start && end <= to);
  return parts(block, 'body')
    .flatMap((statement) => (statement.kind === 'const' ? parts(statement, 'declarations') : []))
    .flatMap((declaration): Cut[] => {
      const [id, value] = [part(declaration, 'id')!, part(declaration, 'init')!];
      if (!/^(message|help|advice)\d*$/.test(String(id.name))) return [];
      const uses = nodesIn(block).filter((node) => node.name === id.name && node !== id);
      return uses.every(isCut) ? [[value.start, value.end, '0']] : [];
    });
}

/** A script without the words of schemas and of problems found at load. Faults in play and refused saves keep theirs. */
export function withoutAuthorsWords(code: string): string {
  const nodes = nodesIn(parseAst(code));
  const builders = new Set<unknown>();
  const calls = nodes.map((node) => cutIn(node, builders)).filter((cut) => cut !== undefined);
  const constants = nodes.flatMap((node) => (node.type === 'BlockStatement' ? cutsOfConstants(node, calls) : []));
  let [text, done] = ['', 0];
  for (const [start, end, replacement] of [...calls, ...constants].sort(([a], [b]) => a - b)) {
    if (start >= done) [text, done] = [text + code.slice(done, start) + replacement, end];
  }
  return text + code.slice(done);
}
