import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadPack } from 'turnwright';
import { folderWith } from '../../../support/cli';
import { inProcess } from '../../../support/in-process';
import { HEADER, packOf, play } from '../../../support/packs';
import { faultOf, gust, HALL, loadAllowed, packWith, spot } from '../../../support/plugins';

async function said(entry: string, files: Record<string, string | Uint8Array>) {
  return play(await packOf(packWith(entry, files), { allowPlugins: true }), ['go']).text;
}

const HELLO = gust("play.say('hello')");

describe('the forms of a JavaScript plugin', () => {
  test.each([
    ['p.js', `import { definePlugin } from 'turnwright';\nexport default definePlugin(${HELLO});`],
    ['p.mjs', `import * as t from 'turnwright/engine';\nconst p = t.definePlugin(${HELLO});\nexport { p as default };`],
    ['p.js', `const { definePlugin } = require('turnwright');\nmodule.exports = definePlugin(${HELLO});`],
    ['p.cjs', `#!/usr/bin/env node\nexports.default = ${HELLO};`],
    [
      'deep/p.js',
      `const { definePlugin } = await import('turnwright');\nexport default definePlugin(${HELLO}); // end`,
    ],
    [
      'p.js',
      `import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);\nrequire('os');\nexport default ${HELLO}`,
    ],
    ['my plugins/é.cjs', `with (Math) var red = '\\033[31m' + PI;\nmodule.exports = ${HELLO};`],
    [
      'p.mjs',
      `import { dirname } from 'node:path';\nconst __dirname = dirname(import.meta.filename);\nexport default ${HELLO}`,
    ],
  ])('%s: %s', async (entry, code) => {
    expect(await said(entry, { [entry]: code })).toEqual(['hello']);
  });

  test('UTF-16 with CRLF reads the same', async () => {
    const code = Buffer.from(`\ufeff// Wind\r\nexport default ${HELLO};\r\n`, 'utf16le');
    expect(await said('p.js', { 'p.js': code })).toEqual(['hello']);
  });

  test("it imports files of the pack and Node's modules, with live bindings and cycles", async () => {
    const text = await said('p.js', {
      'p.js': `import { basename } from 'path';
        import { count, bump } from './lib/count.js';
        import old from './old.cjs';
        import data from './data.json' with { type: 'json' };
        export const step = 5;
        export default ${gust('bump(); play.say([count, old.word, data.n, basename(import.meta.filename)].join())')}`,
      'lib/count.js': `import { step } from '../p.js';
        export let count = await Promise.resolve(1);
        export function bump() { count += step; }`,
      'old.cjs': "try { require('./absent'); } catch { exports.word = require('./words').word; }",
      'words/index.js': "export const word = 'old';",
      'data.json': '{ "n": 7 }',
    });
    expect(text).toEqual(['6,old,7,p.js']);
  });

  test('each file knows where it is, and a path may be worked out', async () => {
    const code = `const path = ['.', 'data.json'].join('/'), name = 'b';
      const found = [require('./lib/a.js'), require(path).n, require(\`./lib/\${name}.json\`).n];
      module.exports = ${gust('play.say(found.join())')}`;
    const data = { 'data.json': '{ "n": 7 }', 'lib/b.json': '{ "n": 8 }' };
    const files = { 'p.js': code, 'lib/a.js': "module.exports = require('path').basename(__dirname);", ...data };
    const { pack } = await loadPack(folderWith(packWith('p.js', files)), { allowPlugins: true });
    expect(play(pack!, ['go']).text).toEqual(['lib,7,8']);
  });

  test('a place is right in a file with a space in its name, after letters of several bytes', async () => {
    const at = async (code: string) =>
      (await loadAllowed(packWith('é é.js', { 'é é.js': code }))).diagnostics.map(spot);
    expect(await at("'ééé'; import './gone.js';")).toEqual(["é é.js:1 './gone.js'"]);
    expect(await at("'ééé'; throw new Error('no');")).toEqual(["é é.js:1 new Error('no');"]);
  });

  test("`turnwright` is the running engine, so a plugin's Fault is kept as it is", async () => {
    const code = `import { Fault } from 'turnwright'; export default ${gust("throw new Fault('calm', node, 'No wind.', 'Wait.')")}`;
    const pack = await packOf(packWith('p.js', { 'p.js': code }), { allowPlugins: true });
    expect(faultOf(() => play(pack, ['go']))).toMatchObject({ code: 'calm', message: 'No wind.' });
  });
});

test('a function may take an entry', async () => {
  const functions = `functions: [{ name: 'cost_of', parameters: [{ entry: 'items' }], returns: 'number',
    compile: () => (play, item) => item.field('cost') }]`;
  const content = `${HALL.replace('label: Go', "label: '${cost_of(items.lamp)}'")}items: { lamp: { cost: 3 } }
kinds: { items: { fields: { cost: { type: number } } } }`;
  const files = packWith('p.js', { 'p.js': `export default ${gust('', functions)}` }, content);
  expect(play(await packOf(files, { allowPlugins: true })).view.prompt!.choices![0]!.label).toBe('3');
});

test('loading again picks up an edit of an imported file, and the hash changes', async () => {
  const code = `import { word } from './word.js'; export default ${gust('play.say(word)')}`;
  const folder = folderWith(packWith('p.js', { 'p.js': code, 'word.js': "export const word = 'one';" }));
  const before = (await loadPack(folder, { allowPlugins: true })).pack!;
  writeFileSync(join(folder, 'word.js'), "export const word = 'two';");
  const after = (await loadPack(folder, { allowPlugins: true })).pack!;
  expect([before, after].map((pack) => play(pack, ['go']).text)).toEqual([['one'], ['two']]);
  expect(after.hash).not.toBe(before.hash);
  expect(readdirSync(folder).sort()).toEqual(['p.js', 'pack.yaml', 'word.js']);
});

describe('without --allow-plugins', () => {
  const marking = `require('node:fs').writeFileSync(__dirname + '/ran', ''); module.exports = ${HELLO};`;

  test.each(['validate', 'play', 'test', 'simulate', 'solve', 'graph', 'show', 'schema', 'types'])(
    '%s says so and runs nothing',
    async (command) => {
      const folder = folderWith(packWith('p.js', { 'p.js': marking }));
      const { status, stdout, stderr } = await inProcess([command, folder]);
      expect([status, existsSync(join(folder, 'ran'))]).toEqual([1, false]);
      expect(stdout + stderr).toContain('--allow-plugins');
    },
  );

  test('neither a recording nor a mod grants it', async () => {
    const mod = 'format: 1\nid: mod\ntitle: Mod\nextends: ..\n';
    const cwd = folderWith(packWith('p.js', { 'p.js': marking, 'mod/pack.yaml': mod }));
    expect((await inProcess(['validate', './mod'], { cwd })).status).toBe(1);
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
    await inProcess(['play', './mod', '--allow-plugins', '--record', 'game.json'], { cwd, answers: ['go'] });
    expect(existsSync(join(cwd, 'ran'))).toBe(true);
    expect((await inProcess(['replay', 'game.json'], { cwd })).status).toBe(1);
    expect((await inProcess(['replay', 'game.json', '--allow-plugins'], { cwd })).stdout).toContain('hello');
  });
});

describe('a file that is not in the pack', () => {
  test('a missing one gets the nearest name', async () => {
    const { diagnostics } = await loadAllowed(packWith('wnid.js', { 'wind.js': '' }));
    expect(diagnostics).toMatchObject([
      { code: 'unknown-plugin', file: 'pack.yaml', help: 'Did you mean `./wind.js`?' },
    ]);
  });

  test.each([
    ['./link.js', /`link.js` is a link that leads outside/],
    ['./linked/outside.js', /`linked` is a link that leads outside/],
    ['../outside.js', /outside the pack's folder/],
    ['./imports-link.js', /`link.js` is a link that leads outside/],
    ['./imports-parent.js', /not a relative path inside/],
  ])('%s is refused', async (entry, message) => {
    const folder = folderWith({
      'outside.js': `require('node:fs').writeFileSync(__dirname + '/ran', '');`,
      'pack/pack.yaml': `${HEADER}plugins: [${entry}]\n${HALL}`,
      'pack/imports-link.js': "import './link.js';",
      'pack/imports-parent.js': "import '../outside.js';",
    });
    symlinkSync('../outside.js', join(folder, 'pack/link.js'));
    symlinkSync('..', join(folder, 'pack/linked'));
    const { diagnostics } = await loadPack(join(folder, 'pack'), { allowPlugins: true });
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
      { message: expect.stringMatching(message) },
    ]);
    expect([...readdirSync(folder), ...readdirSync(join(folder, 'pack'))]).not.toContain('ran');
  });
});

test.each([
  ['Math.random()', 'Math.random'],
  ["Math['random']()", "Math['random']"],
  ['Date.now()', 'Date.now'],
  ['new Date()', 'new Date()'],
  ['crypto.randomUUID()', 'randomUUID'],
])('%s gets a warning, but not in a comment or a text', async (use, marked) => {
  const code = `// ${use}\nconst text = "${use}", day = new Date(0);\nexport default ${gust(use)}`;
  const { pack, diagnostics } = await loadAllowed(packWith('p.js', { 'p.js': code }));
  expect(pack).toBeDefined();
  expect(diagnostics.map((each) => [each.severity, each.code, spot(each)])).toEqual([
    ['warning', 'plugin-chance', `p.js:3 ${marked}`],
  ]);
});
