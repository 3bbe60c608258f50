import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPack } from 'turnwright';
import { folderWith, turnwright } from '../../../support/cli';
import { packOf, play } from '../../../support/packs';
import { faultOf, HALL, loadAllowed, packWith, spot } from '../../../support/plugins';

const CONTENT = `${HALL}variables: { gold: 1, held: { of: items } }
kinds: { items: { fields: { cost: { type: number } } } }
items: { lamp: { cost: 3 } }
`;

/** The body of `compile` starts on line 3. */
const plugin = (body: string, before = '', more = '') => `import { definePlugin } from 'turnwright'; ${before}
export default definePlugin({ id: 'wind', ${more} steps: [{ key: 'gust', schema: {}, compile(node, compiler) {
${body}
} }] });`;

test('a plugin of several files runs, and a fault points at its TypeScript', async () => {
  const body = `const [gold, items] = [compiler.variable('gold'), compiler.entries('items')] as const;
    return (play) => gold.set(play, earn(gold.get(play) + items(play)[0].cost + data.bonus + EOL.trim().length));`;
  const imports =
    "import { earn } from './lib/earn.js'; import data from './data.json'; import { EOL } from 'node:os';";
  const files = {
    'p.ts': plugin(body, imports),
    'lib/earn.ts': `import { twice } from './twice.mjs';\ninterface Unused {\n  a: 1;\n}\nenum Most { Gold = 20 }
export function earn(gold: number): number {
  if (gold > Most.Gold) throw new Error('too rich');
  return twice(gold) || Math.random();
}`,
    'lib/twice.mjs': 'export const twice = (n) => n * 2;',
    'data.json': '{ "bonus": 5 }',
  };
  const { pack, diagnostics } = await loadAllowed(packWith('p.ts', files, CONTENT));
  expect(diagnostics.filter(({ code }) => code === 'plugin-chance').map(spot)).toEqual(['lib/earn.ts:8 Math.random']);
  const { game, view } = play(pack!, ['go']);
  expect(view.variables.gold).toBe(18);
  expect(faultOf(() => game.answer('go')).related!.map(spot)).toEqual(["lib/earn.ts:7 new Error('too rich');"]);
});

test('every type error is reported against the engine and the pack, and nothing runs', async () => {
  const body = `compiler.variable('glod');
compiler.entries('itmes');
compiler.expresion(node, 'number');
const same = (value) => value;
return (play) => { compiler.variable('gold').set(play, 'much');
compiler.variable('held').set(play, 'sword');
compiler.entries('items')(play)[0].price; };`;
  const marking = "import { writeFileSync } from 'node:fs'; writeFileSync(`${import.meta.dirname}/ran`, '');";
  const folder = folderWith(packWith('p.ts', { 'p.ts': plugin(body, marking) }, CONTENT));
  const { pack, diagnostics } = await loadPack(folder, { allowPlugins: true });
  expect(pack).toBeUndefined();
  expect(diagnostics.map((each) => spot(each).replace(/.*p\.ts:/, ''))).toEqual([
    ...["3 'glod'", "4 'itmes'", '5 expresion', '6 value', "7 'much'", "8 'sword'", '9 price'],
  ]);
  expect(diagnostics.slice(0, 3).map(({ help }) => help)).toEqual(
    ['gold', 'items', 'expression'].map((name) => `Did you mean \`${name}\`?`),
  );
  for (const { code, message } of diagnostics)
    expect([code, message]).toEqual(['plugin-type', expect.stringMatching(/^The plugin `.\/p.ts` has a type error/)]);
  expect(readdirSync(folder).sort()).toEqual(['p.ts', 'pack.yaml']);
});

test('a syntax error is one message', async () => {
  const { diagnostics } = await loadAllowed(packWith('p.ts', { 'p.ts': plugin('const a = (1;') }));
  expect(diagnostics.map((each) => [each.code, spot(each)])).toEqual([['plugin-error', 'p.ts:3 ;']]);
});

test('an error in the YAML is not reported in the plugin as well', async () => {
  const body = "const gold = compiler.variable('gold'); return (play) => gold.set(play, gold.get(play) + 1);";
  const { diagnostics } = await loadAllowed(
    packWith('p.ts', { 'p.ts': plugin(body), 'v.yaml': 'variables: { gold: 1' }),
  );
  expect(diagnostics.map(({ code }) => code)).toEqual(['yaml-syntax']);
});

test("a plugin's own kinds are typed, and declarations that were kept for an editor are brought up to date", async () => {
  const files = {
    'p.ts': plugin(
      `const clouds = compiler.entries('clouds');
      return (play) => play.say(clouds(play).map((cloud: Clouds) => cloud.height.toFixed(1)).join());`,
      "import type { Clouds } from './pack.js';",
      "kinds: { clouds: { description: 'A cloud.', fields: { height: { type: 'number' } } } },",
    ),
    'pack.d.ts': '// Written by `turnwright types`.\nexport interface Old {}',
  };
  const pack = await packOf(packWith('p.ts', files, `${HALL}clouds: { low: { height: 2 } }`), { allowPlugins: true });
  expect(play(pack, ['go']).text).toEqual(['2.0']);
});

test('a check is remembered between runs, except by play in lines, and never outlives an edit', () => {
  const code = plugin("const gold = compiler.variable('gold'); return (play) => gold.set(play, 5);");
  const files = packWith('p.ts', { 'p.ts': code }, `${HALL}variables: { gold: 1 }`);
  const cwd = folderWith(files);
  // Node names each CommonJS module that it loads.
  const env = { XDG_CACHE_HOME: folderWith(), NODE_DEBUG: 'module' };
  const run = (...args: string[]) => {
    const { status, stderr } = turnwright([...args, '.', '--allow-plugins'], { cwd, env });
    return { status, checked: stderr.includes('ts-morph') };
  };
  expect(run('play', '--json')).toEqual({ status: 0, checked: true });
  expect(existsSync(join(env.XDG_CACHE_HOME, 'turnwright'))).toBe(false);
  expect(run('simulate', '--jobs', '2')).toEqual({ status: 0, checked: true });
  expect(run('play', '--json')).toEqual({ status: 0, checked: false });
  writeFileSync(join(cwd, 'pack.yaml'), files['pack.yaml'].replace('gold: 1', 'gold: much'));
  expect(run('play', '--json')).toEqual({ status: 1, checked: true });
});

test('loading again in one process picks up an edit', async () => {
  const saying = (word: string) =>
    `export = { id: 'wind', picture: () => () => ({ title: '${word}', rows: [], legend: [] }) };`;
  const folder = folderWith(packWith('p.cts', { 'p.cts': saying('one') }, HALL.replace('{ gust: 2 }', '{ say: hi }')));
  const title = async () => play((await loadPack(folder, { allowPlugins: true })).pack!).view.picture!.title;
  expect(await title()).toBe('one');
  writeFileSync(join(folder, 'p.cts'), saying('two'));
  expect(await title()).toBe('two');
});
