import { expect, test } from 'vitest';
import { LEGEND } from '../../packages/lsp/src/features/tokens';
import { editorWith } from './client';
import { INN } from './inn';

const [PACK, STORY, TESTS, MOD] = Object.keys(INN) as [string, string, string, string];

test.each([
  [STORY, '${go‸ld}', 'inn/pack.yaml:7 gold'],
  [STORY, 'goto: b‸ar', 'inn/story.yaml:5 bar'],
  [STORY, '${b‸ar.rounds}', 'inn/story.yaml:5 bar'],
  [STORY, '${bar.r‸ounds}', 'inn/story.yaml:7 rounds'],
  [STORY, '${beast.na‸me}', 'inn/pack.yaml:25 name'],
  [STORY, '${be‸ast.name}', 'inn/story.yaml:10 beast'],
  [STORY, 'p‸ay(price', 'inn/pack.yaml:17 pay'],
  [STORY, 'pay(pr‸ice', 'inn/pack.yaml:12 price'],
  [STORY, "'bar', 'ta‸lk'", 'inn/story.yaml:17 talk'],
  [STORY, "visits('b‸ar')", 'inn/story.yaml:5 bar'],
  [STORY, 'again: b‸ar', 'inn/story.yaml:5 bar'],
  [STORY, 'before: b‸ar', 'inn/story.yaml:5 bar'],
  [PACK, '-= am‸ount', 'inn/pack.yaml:18 amount'],
  [TESTS, 'b‸uy.cat', 'inn/story.yaml:9 buy'],
  [TESTS, 'buy.c‸at', 'inn/pack.yaml:31 cat'],
  [MOD, '${go‸ld}', 'inn/pack.yaml:7 gold'],
  [MOD, 'le‸ave:', 'inn/story.yaml:26 leave'],
])('the definition from %s at %s', async (path, around, expected) => {
  const editor = await editorWith(INN);
  expect((await editor.ask('definition', editor.at(path, around))).map(editor.show)).toEqual([expected]);
});

test('a definition may be in a bundled pack', async () => {
  const editor = await editorWith({
    'pack.yaml': 'format: 1\nid: m\ntitle: M\nextends: zoo\nformulas:\n  f: animals.tiger.cost\n',
  });
  const [found] = await editor.ask('definition', editor.at('pack.yaml', 'ti‸ger'));
  expect(editor.show(found)).toMatch(/content\/zoo\/animals.yaml:\d+ tiger$/);
});

test('references reach tests and the mods in the workspace, and no prose', async () => {
  const editor = await editorWith(INN);
  const find = async (includeDeclaration: boolean) =>
    (await editor.ask('references', { ...editor.at(PACK, 'go‸ld: {'), context: { includeDeclaration } }))
      .map(editor.show)
      .sort();
  const uses = ['inn/pack.yaml:11', 'inn/pack.yaml:20', 'inn/story.yaml:3', 'inn/story.yaml:42', 'inn/story.yaml:46']
    .concat('inn/tests.yaml:4', 'inn/tests.yaml:7', 'rich/pack.yaml:20')
    .map((place) => `${place} gold`);
  expect(await find(false)).toEqual(uses);
  expect(await find(true)).toEqual([...uses, 'inn/pack.yaml:7 gold', 'rich/pack.yaml:8 gold'].sort());
});

test.each([
  [STORY, '${go‸ld}', ['variable, a number', 'Coins in the \\*purse\\*', 'start: 3', 'Set in pack.yaml:7']],
  [MOD, '${go‸ld}', ['50', 'Set in pack.yaml:8 of rich', 'Defined in pack.yaml:7 of inn']],
  [STORY, 'pets.c‸at', ['entry of pets', 'name: Cat']],
  [STORY, 'p‸ay(', ['routine', 'takes: { amount: number }']],
  [STORY, 'if: ri‸ch', ['formula, true or false', 'gold >= 5']],
  [STORY, 'vis‸its(', ["visits('inn'): how often"]],
  [STORY, 'gold <‸ 0', ['This expression is true or false']],
  [STORY, 'on‸ce: true', ['Hides the choice']],
])('hover in %s at %s', async (path, around, parts) => {
  const editor = await editorWith(INN);
  const { contents } = await editor.ask('hover', editor.at(path, around));
  for (const part of parts) expect(contents.value).toContain(part);
});

test('hover on a field of an entry names the file that set what it inherits', async () => {
  const editor = await editorWith(INN);
  const { contents } = await editor.ask('hover', editor.type('rich/new.yaml', 'formulas:\n  f: pets.kitten.co‸st\n'));
  for (const part of ['What it sells for', 'cost: 2', 'Set in pack.yaml:11 of rich'])
    expect(contents.value).toContain(part);
});

test('every function of the engine says what it does', async () => {
  const editor = await editorWith(INN);
  const items = await editor.ask('completion', editor.type('inn/new.yaml', 'formulas:\n  f: ‸\n'));
  const functions = items.filter(({ detail }: any) => detail === 'function');
  expect(functions.length).toBeGreaterThan(30);
  expect(functions.filter(({ documentation }: any) => !documentation)).toEqual([]);
});

const names = (symbols: any[]): string =>
  symbols.map(({ name, children }) => (children.length > 0 ? `${name}(${names(children)})` : name)).join(' ');

test('the outline follows the file, also while a line of it is broken', async () => {
  const editor = await editorWith(INN);
  expect(names(await editor.ask('documentSymbol', editor.type(MOD)))).toBe(
    'patch(variables(gold) pets(cat) scenes(bar(leave))) scenes(porch)',
  );
  const expected = 'scenes(yard bar(rounds buy talk(news) leave)) events(rain sun) hooks(toll) triggers(ruin)';
  expect(names(await editor.ask('documentSymbol', editor.type(STORY)))).toBe(expected);
  expect(names(await editor.ask('documentSymbol', editor.type(STORY, INN[STORY].replace('    goto', '   goto'))))).toBe(
    expected,
  );
  expect(names(await editor.ask('documentSymbol', editor.type(TESTS)))).toBe('tests(Buying a cat costs gold)');
});

test('workspace symbols come from packs with no open file, each once', async () => {
  const editor = await editorWith(INN);
  const found = await editor.ask('workspace/symbol', { query: 'Rnds' });
  expect(found.map(({ name, location }: any) => `${name} ${editor.show(location)}`)).toEqual([
    'bar.rounds inn/story.yaml:7 rounds',
  ]);
});

test('expressions are coloured inside text, and prose is not', async () => {
  const editor = await editorWith(INN);
  const text =
    'scenes:\r\n  hall:\r\n    text: "😀 gold \\"${money(pet.cost + 1) if rich else \'no\'}\\""\r\n    goto: bar\r\n';
  const { data } = await editor.ask('semanticTokens/full', editor.type('inn/new.yaml', text));
  const tokens = [];
  for (let [at, line, character] = [0, 0, 0]; at < data.length; at += 5) {
    [line, character] = [line + data[at], data[at + 1] + (data[at] > 0 ? 0 : character)];
    tokens.push(
      `${text.split('\n')[line]!.slice(character, character + data[at + 2])} ${LEGEND.tokenTypes[data[at + 3]]}`,
    );
  }
  expect(tokens.join(', ')).toBe(
    "hall class, ${ keyword, money function, ( operator, pet variable, . operator, cost property, + operator, 1 number, ) operator, if keyword, rich function, else keyword, 'no' string, } keyword, bar class",
  );
});
