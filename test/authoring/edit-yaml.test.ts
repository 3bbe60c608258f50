import { EditRefused, verbatim, type YamlEdit } from '@turnwright/authoring/yaml/edit';
import { editYaml, writtenAt } from '@turnwright/authoring/yaml/edit-yaml';
import { excerptFor } from '@turnwright/authoring/yaml/excerpt';
import { describe, expect, it } from 'vitest';

const pathOf = (path: string) => path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
const set = (path: string, value: any, before?: string[]): YamlEdit => ({
  op: 'set',
  path: pathOf(path),
  value,
  before,
});
const remove = (path: string): YamlEdit => ({ op: 'remove', path: pathOf(path) });
const insert = (path: string, value: any, index?: number): YamlEdit => ({
  op: 'insert',
  path: pathOf(path),
  value,
  index,
});
const move = (path: string, to: string | number): YamlEdit => ({ op: 'move', path: pathOf(path), to });
const rename = (path: string, to: string): YamlEdit => ({ op: 'rename', path: pathOf(path), to });
const write = (path: string, yaml: string): YamlEdit => ({ op: 'write', path: pathOf(path), yaml });

it('sets the values of a whole sheet, in a file with an anchor and CRLF', () => {
  const ids = Array.from({ length: 300 }, (_, index) => index);
  const rows = (cost: number, more = '') =>
    ids.map((id) => `  w${id}:\r\n    cost: ${id + cost} # each\r\n${more}`).join('');
  const edits = ids.flatMap((id) => [set(`wares.w${id}.cost`, id + 1), set(`wares.w${id}.rare`, true)]);
  const head = 'first: &first 1\r\nwares:\r\n';
  expect(editYaml(head + rows(0), [...edits, set('wares.fresh', { cost: 0 })]).text).toBe(
    `${head}${rows(1, '    rare: true\r\n')}  fresh:\r\n    cost: 0\r\n`,
  );
});

describe('an edit to YAML', () => {
  it.each<[string, string, YamlEdit, string]>([
    ['changes one number', 'a:\n  b:   5   # five\n', set('a.b', 6), 'a:\n  b:   6   # five\n'],
    ['leaves a number that is spelt otherwise', 'a: 0.20\n', set('a', 0.2), 'a: 0.20\n'],
    ['writes a number as it is spelt', 'a: 1\n', set('a', verbatim('0.20')), 'a: 0.20\n'],
    ['keeps quotes', `a: 'x'\n`, set('a', "it's"), `a: 'it''s'\n`],
    ['keeps to yes and no', 'a: Yes\n', set('a', false), 'a: No\n'],
    ['quotes text that would be misread', 'a: x\n', set('a', '*y: #1'), 'a: "*y: #1"\n'],
    ['writes prose as a block', 'a: x # c\nb: 1\n', set('a', 'One.\n\nTwo.'), 'a: |- # c\n  One.\n\n  Two.\nb: 1\n'],
    ['keeps a block', 'a: |-\n    x\nb: 1\n', set('a', 'y'), 'a: |-\n    y\nb: 1\n'],
    [
      'keeps the wrapping of folded text',
      'a: >-\n  one two\n  three four\n',
      set('a', 'one 2 three four'),
      'a: >-\n  one 2\n  three four\n',
    ],
    ['lets no block swallow a comment', 'a: x\n    # c\n', set('a', 'y\nz'), 'a: "y\\nz"\n    # c\n'],
    ['keeps line ends and the mark', '\ufeffa: 1\r\nb: 2\n', set('a', 'x\ny'), '\ufeffa: |-\r\n  x\r\n  y\r\nb: 2\n'],
    [
      'indents as the file does',
      'a:\n    b: 1\n',
      set('a.c.d', [1]),
      'a:\n    b: 1\n    c:\n        d:\n            - 1\n',
    ],
    [
      'spaces entries as the file does',
      'a:\n  b:\n    x: 1\n\n  c:\n    x: 2\n',
      set('a.d.x', 3),
      'a:\n  b:\n    x: 1\n\n  c:\n    x: 2\n\n  d:\n    x: 3\n',
    ],
    ['adds a key ahead of others', 'a: 1\n# of c\nc: 3\n', set('b', 2, ['z', 'c']), 'a: 1\nb: 2\n# of c\nc: 3\n'],
    ['adds in flow style', 'a: { b: 1 }\n', set('a.c', 'x, y'), 'a: { b: 1, c: "x, y" }\n'],
    ['fills empty brackets in block style', 'a: {}\n', set('a.b', 1), 'a:\n  b: 1\n'],
    ['begins a file', '# note\n', set('a.b', 1), '# note\na:\n  b: 1\n'],
    ['finds the document', 'a: 1\n---\nb: { c: 1 }\n', set('b.c', 2), 'a: 1\n---\nb: { c: 2 }\n'],
    [
      'changes only what differs in a list',
      'a:\n  - x # 1\n  - z # 3\n',
      set('a', ['x', 'y', 'z']),
      'a:\n  - x # 1\n  - y\n  - z # 3\n',
    ],
    [
      'makes a list of one item alone',
      'do: a = 1 # c\n',
      insert('do', { say: 'Hi' }),
      'do:\n  - a = 1 # c\n  - say: Hi\n',
    ],
    ['takes one item alone for the first', 'do: { say: x }\n', set('do.0.say', 'y'), 'do: { say: y }\n'],
    [
      'removes an entry with one of its gaps',
      'a:\n  b: 1\n\n  c: 2\n\n  d: 3\n',
      remove('a.c'),
      'a:\n  b: 1\n\n  d: 3\n',
    ],
    ['removes the key beside a dash', '- a: 1\n  b: 2\n', remove('0.a'), '- b: 2\n'],
    ['leaves brackets for the last key', 'a: # c\n  b: 1\nd: 2\n', remove('a.b'), 'a: {} # c\nd: 2\n'],
    ['renames a key', 'a:\n  "b": 1 # c\n', rename('a.b', 'c'), 'a:\n  "c": 1 # c\n'],
    [
      'moves an item with its comments',
      'a:\n  # one\n  - x\n\n  - y # two\n',
      move('a.0', 1),
      'a:\n  - y # two\n\n  # one\n  - x\n',
    ],
    ['keeps an anchor', 'a: &n 1\nb: *n\n', set('a', 2), 'a: &n 2\nb: *n\n'],
    [
      'overrules a merged key',
      'a: &n { x: 1 }\nb:\n  <<: *n\n',
      set('b.x', 2),
      'a: &n { x: 1 }\nb:\n  <<: *n\n  x: 2\n',
    ],
    [
      'takes typed YAML',
      'a:\n  b: 1\n',
      write('a.b', 'c: [1]\n# d\ne: 2'),
      'a:\n  b:\n    c: [1]\n    # d\n    e: 2\n',
    ],
    [
      'is not stopped by a mistake far away',
      'a:\n  b: 1\nc:\n  d: x: y\n',
      set('a.b', 2),
      'a:\n  b: 2\nc:\n  d: x: y\n',
    ],
  ])('%s', (_, text, edit, expected) => expect(editYaml(text, [edit]).text).toBe(expected));

  const SHARED = 'a: &n\n  x: 1\nb: *n\nc:\n  <<: *n\n';
  it.each<[string, string, YamlEdit, string]>([
    ['through an alias', SHARED, set('b.x', 2), 'a copy of what is marked `&n`'],
    ['that drops an anchor in use', SHARED, remove('a'), '`*n` uses further down'],
    ['that types an anchor away', SHARED, write('a', 'x: 1'), 'with no `&name` above it'],
    ['that moves an alias above its anchor', SHARED, move('b', 'a'), 'must stay above'],
    ['that removes a merged key', SHARED, remove('c.x'), 'copied here by `<<`'],
    ['to a name that is taken', SHARED, rename('a', 'c'), 'There is a `c` here already'],
    ['whose typed YAML spills over', 'a: { b: 1 }\n', write('a.b', '1, c: 2'), 'not YAML that can stand here'],
    ['to what is not there', 'a: [1]\n', set('a.3', 1), 'There is no `a.3`'],
    ['where the YAML is broken', 'a: [1\n', set('a.0', 2), 'has a mistake'],
  ])('is refused %s', (_, text, edit, message) => {
    expect(() => editYaml(text, [edit])).toThrow(EditRefused);
    expect(() => editYaml(text, [edit])).toThrow(message);
  });

  it('gives a value as it is written, without the indentation of its place', () => {
    const text = 'a:\n  - b: &n |- # c\n      x\n    d: *n\n';
    expect(writtenAt(text, ['a', 0]).source()).toBe('b: &n |- # c\n  x\nd: *n');
    expect(writtenAt(text, ['a', 0, 'b']).source()).toBe('&n |- # c\n  x');
  });

  it('parses only a few lines of a long file', () => {
    const text = `a:\n${Array.from({ length: 1000 }, (_, at) => `  e${at}:\n    x: 1\n`).join('')}`;
    for (const path of ['a.e500.x', 'a.e500', 'a.fresh.x']) {
      const { start, end } = excerptFor(text, pathOf(path));
      expect(end - start).toBeLessThan(60);
    }
  });
});
