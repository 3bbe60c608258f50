import { describe, expect, test } from 'vitest';
import { Game } from 'turnwright';
import { DONE, packOf } from '../../support/packs';
import { faultOf, gust, HALL, loadAllowed, packWith, spot } from '../../support/plugins';

async function onlyError(code: string, files = {}, content = HALL) {
  const { pack, diagnostics } = await loadAllowed(packWith('p.js', { 'p.js': code, ...files }, content));
  expect(pack).toBeUndefined();
  expect(diagnostics).toHaveLength(1);
  return diagnostics[0]!;
}

describe('a file that cannot be loaded', () => {
  test.each([
    ['export default {\n  id: "a" "b" };', 'syntax error', 'p.js:2 "'],
    ['with (a) {}\nmodule.exports = {{};', 'syntax error', 'p.js:2 {'],
    ["import 'node:os';\n  throw new Error('no luck');", 'no luck', "p.js:2 new Error('no luck');"],
    ['await 0;\nnull.go();\nexport default {}', "reading 'go'", 'p.js:2 go();'],
    ["import './bad.js';", 'deep down', "bad.js:1 new Error('deep down');"],
    ["throw 'plain text';", 'plain text', 'pack.yaml:5 ./p.js'],
    ['throw Object.create(null);', '{}', 'pack.yaml:5 ./p.js'],
    ["export const plugin = { id: 'a' };", 'no default export', 'p.js:1 '],
    ['', 'no default export', 'p.js:1 '],
    ["\nimport './gone.js';", '`./gone.js` cannot be found', "p.js:2 './gone.js'"],
    ["import pad from 'not-installed';", '`not-installed` cannot be found', "p.js:1 'not-installed'"],
    ["\nrequire('./gone');", '`./gone` cannot be found', "p.js:2 require('./gone');"],
    ["import { definPlugin } from 'turnwright';", 'no export called `definPlugin`', 'p.js:1 definPlugin'],
    ["import data from './bad.json';", 'not valid JSON', 'bad.json:1 '],
  ])('%j', async (code, message, place) => {
    const error = await onlyError(code, { 'bad.js': "throw new Error('deep down');", 'bad.json': '{' });
    expect(error.message).toContain('The plugin `./p.js`');
    expect(error.message).toContain(message);
    expect(spot(error)).toBe(place);
  });
});

describe('an object of the wrong shape', () => {
  const step = (rest: string) => `{ id: 'a', steps: [{ key: 'gust', ${rest} }] }`;
  test.each([
    ['() => ({})', 'of type function', 'export default'],
    ['{}', 'needs an `id`', 'export default'],
    ["{ id: 'a', steps: {} }", '`steps` must be a list', 'steps'],
    ["{ id: 'a', stpes: [] }", 'unknown key `stpes`', 'stpes'],
    ["{ id: 'a', prompts: [null] }", 'item 1 of `prompts` needs a `key`', 'prompts'],
    [step('schema: {}'), '`compile` must be a function', 'gust'],
    [step('compile() {}'), '`schema` must be a schema', 'gust'],
    [step("compile() {}, schema: { properties: { gust: { type: 'text' } } }"), 'gust.type` must be', 'gust'],
    [step("compile() {}, schema: { properties: { gust: { pattern: '(' } } }"), 'not a valid JSON Schema', 'gust'],
    [step("compile() {}, schema: { type: 'number' }"), 'the whole mapping', 'gust'],
    ["{ id: 'a', functions: [{ name: 'f', parameters: ['int'], compile() {} }] }", '`parameters` must', 'f'],
    ["{ id: 'a', kinds: { clouds: { fields: { x: { type: 'array' } } } } }", 'the field `x` needs', 'clouds'],
    ["{ id: 'a', state: { id: 'a', start: () => ({}) } }", 'made with `defineState`', 'state'],
    ["{ id: 'a', checks: () => {} }", 'a list of functions', 'checks'],
    ["{ id: 'a', picture: [] }", 'must be a function', 'picture'],
  ])('%s', async (object, message, marked) => {
    const error = await onlyError(`\nexport default ${object};`);
    expect(error.message).toContain('The plugin `./p.js` cannot be used');
    expect(error.message).toContain(message);
    expect(spot(error)).toBe(`p.js:2 ${marked}`);
  });
});

describe('a plugin that fails while the pack is compiled', () => {
  test('is named once, with its own line, however often it is used', async () => {
    const code = `const winds = { key: 'winds', schema: {}, compile() {\nthrow new Error('no winds');\n} };
      export default { id: 'wind', sections: [winds],
        steps: [{ key: 'gust', schema: {}, compile: (node, compiler) => compiler.section(winds).step }] };`;
    const error = await onlyError(code, {}, HALL.replace('{ gust: 2 }', '{ gust: 2 }, { gust: 3 }'));
    expect(error.message).toBe('The plugin `wind` failed: no winds');
    expect(error.related!.map(spot)).toEqual(["p.js:2 new Error('no winds');"]);
  });

  test.each([
    ["{ id: 'wind', steps: [{ key: 'gust', schema: {}, compile() {} }] }", 'compiled to a function'],
    ["{ id: 'wind', steps: [{ key: 'gust', schema: {}, async compile() { throw 1; } }] }", 'Take out `async`'],
    [gust('', "checks: [() => { throw new Error('bad check'); }]"), 'bad check'],
    [gust('', 'picture: () => ({})'), 'compiled to a function'],
    [gust('', "checks: [(compiler) => compiler.variable('glod')]"), 'no variable called `glod`. Did you mean `gold`?'],
  ])('%s', async (object, message) => {
    const error = await onlyError(`export default ${object}`, {}, `${HALL}variables: { gold: 1 }\n`);
    expect(error.message).toMatch(/^The plugin `wind` failed/);
    expect(error.message).toContain(message);
  });

  test('it cannot take a key that the engine has', async () => {
    const error = await onlyError(
      `export default ${gust('', "sections: [{ key: 'scenes', schema: {}, compile() {} }]")}`,
    );
    expect(error.code).toBe('plugin-conflict');
  });
});

describe('a plugin that fails in play', () => {
  const load = (object: string, content = HALL) => {
    const code = `import { defineState } from 'turnwright';\nexport default ${object}`;
    return packOf(packWith('p.js', { 'p.js': code }, content), { allowPlugins: true });
  };

  test('is named with both places, and the game stays as it was', async () => {
    const game = Game.start(await load(gust('play.dice.int(6);\nplay.blow();\n')));
    const before = game.save();
    const fault = faultOf(() => game.answer('go'));
    expect(fault.message).toBe('The plugin `wind` failed: play.blow is not a function');
    expect([fault, ...fault.related!].map(spot)).toEqual(['pack.yaml:9 gust', 'p.js:3 blow();']);
    expect(game.save()).toEqual(before);
  });

  const asking = `scenes: { hall: { steer: 1 } }\n${DONE}`;
  const prompt = (question: string) =>
    `{ id: 'wind', prompts: [{ key: 'steer', schema: {}, compile: () => (play) => (${question}) }] }`;
  const state = (rest: string) => gust('', `state: defineState({ id: 'wind', ${rest} })`);
  const counting = (result: string) =>
    gust('', `functions: [{ name: 'f', parameters: [], returns: 'number', compile: () => (play) => ${result} }]`);
  test.each([
    [gust("return Promise.reject(new Error('late'))"), HALL, 'Take out `async`'],
    [prompt('undefined'), asking, 'its prompt must give'],
    [prompt("{ type: 'choice', options: ['left'] }"), asking, 'each option'],
    [prompt("{ type: 'number', min: 2, max: 1, take() {} }"), asking, 'no valid answer'],
    [
      prompt("{ type: 'choice', options: [{ id: 'a', enabled: true, label: () => x, take() {} }] }"),
      asking,
      'x is not',
    ],
    [state('start: () => ({ seen: new Set() })'), HALL, '`state.seen` is not'],
    [state('start: () => 0'), HALL, 'an object or a list'],
    [state("start: () => ({ n: 'a' }), schema: { properties: { n: { type: 'number' } } }"), HALL, '`state.n` does not'],
    [gust('', "picture: () => () => ({ title: 'Sky' })"), HALL, 'its picture needs'],
    [prompt('play.dice.int(2)'), asking, 'rolled dice outside a step'],
    [gust('', 'picture: () => (play) => play.dice.chance(0.5)'), HALL, 'rolled dice outside a step'],
    [counting('play.dice.int(2)'), HALL.replace('label: Go', "label: '${f()}'"), 'rolled dice outside a step'],
    [counting('NaN'), HALL.replace('label: Go', "label: '${f()}'"), 'must return a number'],
  ])('%s', async (object, content, message) => {
    const pack = await load(object, content);
    const fault = faultOf(() => Game.start(pack).answer('1'));
    expect(fault.message).toMatch(/^The plugin `wind` failed/);
    expect(fault.message).toContain(message);
  });
});
