import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { editorWith } from './client';
import { INN } from './inn';

async function labels(text: string, path = 'inn/new.yaml') {
  const editor = await editorWith(INN);
  return (await editor.ask('completion', editor.type(path, text))).map(({ label }: any) => label);
}

const scene = (body: string) => `scenes:\n  hall:\n    ${body.replaceAll('\n', '\n    ')}\n`;

test.each<[string, string, string[], string[]]>([
  ['sections', 'sc‸', ['scenes', 'pets', 'tests', 'routines', 'hooks'], ['format', 'patch']],
  ['keys of a scene', scene('text: Hi\n‸'), ['do', 'goto', 'choices', 'next'], ['text', 'label', 'deck']],
  ['a key that is begun', scene('cho‸\ntext: Hi'), ['choices'], ['label']],
  ['keys of a choice', scene('choices:\n  a:\n    ‸'), ['label', 'when', 'once', 'choices'], ['variables']],
  [
    'keys of a nested choice',
    scene('choices:\n  a:\n    label: A\n    choices:\n      b:\n        la‸'),
    ['label'],
    [],
  ],
  ['keys in braces', scene('choices:\n  a: { label: A, ‸'), ['goto'], ['label']],
  ['keys of an entry', 'pets:\n  dog:\n    name: Dog\n    ‸', ['cost', 'size', 'extends'], ['name']],
  ['keys of a hook', 'hooks:\n  early:\n    ‸', ['before', 'order'], []],
  ['keys of a trigger', 'triggers:\n  late:\n    ‸', ['when', 'once'], ['choices']],
  ['keys of a routine', 'routines:\n  rest:\n    ‸', ['takes', 'do'], []],
  ['keys of a test step', 'tests:\n  - name: A\n    play:\n      - ‸', ['answer', 'expect', 'leave'], []],
  ['steps', scene('do:\n  - ‸'), ['if', 'say', 'one_of', 'first_of', 'let', 'gold', 'pay'], ['floor']],
  ['keys of a step', scene('do:\n  - if: rich\n    ‸'), ['then', 'else'], ['say']],
  ['keys of an outcome', scene('do:\n  - one_of:\n      - ‸'), ['weight', 'text'], ['if']],
  ['scenes', scene('goto: ‸'), ['yard', 'bar', 'hall'], ['home', 'gold']],
  ['scenes in an open list', scene('goto: [yard, b‸'), ['bar'], []],
  ['what a hook is before', 'hooks:\n  early:\n    before: ‸', ['bar'], []],
  ['endings', scene('end: ‸'), ['home', 'broke'], ['bar']],
  ['decks', scene('draw: ‸'), ['sky'], ['rain']],
  ['entries to extend', 'pets:\n  dog:\n    extends: ‸', ['cat', 'kitten'], []],
  ['entries after a dot', scene('do:\n  - pet = pets.‸'), ['cat', 'kitten'], ['cost']],
  ['fields after a dot', scene('text: It is ${pet.‸'), ['name', 'cost', 'boast', 'id'], ['gold']],
  ['fields of `this`', 'pets:\n  dog: { name: D, cost: 1, boast: "${this.‸}" }', ['cost'], []],
  ["a scene's variables", scene('text: ${bar.‸}'), ['rounds'], ['gold']],
  ['names in an open text', scene('text: "😀 You have ${‸'), ['gold', 'rich', 'bar.rounds', 'money', 'price'], ['pay']],
  ['names in a block of text', scene('text: |-\n  One.\n  ${1 + go‸} coins.'), ['gold'], []],
  [
    'locals',
    scene('do:\n  - let own = 1\n  - for: each in pets\n    do:\n      - gold = max(1, ‸'),
    ['own', 'each'],
    [],
  ],
  ['no local past its steps', scene('do:\n  - let own = 1\nquestion: ${‸}'), ['gold'], ['own']],
  ['parameters', 'routines:\n  rest:\n    takes: { hours: number }\n    do:\n      - gold += ‸', ['hours'], []],
  ['fields in a comprehension', scene('text: ${sum(x.‸ for x in pets)}'), ['cost'], []],
  ['scenes that are counted', scene("text: ${visits('‸"), ['bar', 'yard'], ['gold']],
  ['choices that are counted', scene("text: ${chosen('bar', '‸')}"), ['buy', 'talk'], ['bar']],
  ['options of a field', 'pets:\n  dog:\n    size: ‸', ['small', 'large'], []],
  ['true and false', scene('choices:\n  a:\n    once: ‸'), ['true', 'false'], []],
  ['past broken lines', scene('text: "open\ngoto: ‸') + '   oops: [\n', ['bar'], []],
  ['below a broken line', 'variables:\n  a: 1\n    b: 2\n' + scene('end: ‸'), ['home'], []],
])('%s', async (_, text, wanted, unwanted) => {
  const found = await labels(text);
  expect(found).toEqual(expect.arrayContaining(wanted));
  expect(found.filter((label: string) => unwanted.includes(label) || label.includes('zz'))).toEqual([]);
});

test('nothing is offered in prose or in a comment', async () => {
  for (const body of ['text: You have go‸', 'text: |-\n  go‸', 'goto: bar # go‸'])
    expect(await labels(scene(body))).toEqual([]);
});

test('a patch is offered what its base has', async () => {
  const mod = 'format: 1\nid: rich\ntitle: Rich\nextends: ../inn\npatch:\n  ';
  expect(await labels(`${mod}‸`, 'rich/pack.yaml')).toContain('pets');
  expect(await labels(`${mod}pets:\n    ‸`, 'rich/pack.yaml')).toEqual(['cat', 'kitten']);
  expect(await labels(`${mod}pets:\n    cat:\n      ‸`, 'rich/pack.yaml')).toEqual(
    expect.arrayContaining(['cost', 'size']),
  );
});

test('an item replaces the word that is begun, and a key brings its colon', async () => {
  const editor = await editorWith(INN);
  const insert = async (text: string, label: string) => {
    const typed = text.replaceAll('\n', '\r\n');
    const items = await editor.ask('completion', editor.type('inn/new.yaml', typed));
    const { textEdit } = items.find((item: any) => item.label === label);
    return TextDocument.applyEdits(TextDocument.create('', '', 0, typed.replace('‸', '')), [textEdit]);
  };
  expect(await insert(scene('text: 😀 ${pet.na‸}!'), 'name')).toContain('😀 ${pet.name}!\r\n');
  expect(await insert(scene('go‸'), 'goto')).toContain('    goto: \r\n');
});
