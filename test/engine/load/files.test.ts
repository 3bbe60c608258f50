import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { loadPack } from 'turnwright';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../../support/cli';
import { DONE, HEADER, load, packOf, play } from '../../support/packs';

const PACK = `${HEADER}${DONE}kinds: { pets: { fields: { name: { type: string, default: x } } } }\nscenes: { hall: { text: "\${[p.id for p in pets]}", end: done } }\n`;
const pet = (id: string) => `pets: { ${id}: {} }\n`;

test('files are read in code-point order of their paths, and some are passed over', async () => {
  const pack = await packOf({
    'pack.yaml': PACK + pet('first'),
    '😀.yaml': pet('emoji'),
    '～.yaml': pet('tilde'),
    'a/z.yml': pet('nested'),
    'a.YAML': pet('lower'),
    'Z.yaml': `---\n${pet('upper')}---\n---\n${pet('again')}...\n`,
    '.hidden.yaml': pet('no1'),
    '.git/x.yaml': pet('no2'),
    'node_modules/x.yaml': pet('no3'),
    'other/pack.yaml': 'not: [read',
    'other/x.yaml': pet('no4'),
  });
  expect(play(pack).text[0]).toBe('first, upper, again, lower, nested, tilde, emoji');
});

test('an id defined twice shows both places', async () => {
  const { diagnostics } = await load({ 'pack.yaml': PACK, 'a.yaml': pet('cat'), 'b.yaml': `\n${pet('cat')}` });
  expect(diagnostics).toMatchObject([
    { code: 'duplicate-id', file: 'b.yaml', line: 2, related: [{ file: 'a.yaml', line: 1 }] },
  ]);
});

test.each(['007', '1.10', 'No', 'true', 'null', '0x1F', '1e3', '12:30', '2001-01-01'])(
  '%s is text as written where text is wanted',
  async (written) => {
    const pack = await packOf({
      'pack.yaml': PACK.replace('p.id', 'p.name'),
      'a.yaml': `pets:\n  cat:\n    name: ${written}\n`,
    });
    expect(play(pack).text[0]).toBe(written);
  },
);

test('the start of a variable gives its type', async () => {
  const variables = 'a: yes\nb: No\nc: "yes"\nd: "500"\ne: { start: "5", min: 0 }\nf: [a, 2]\ng: on';
  const pack = await packOf({ 'pack.yaml': PACK, 'a.yaml': `variables:\n${variables.replace(/^/gm, '  ')}` });
  expect(play(pack).view.variables).toEqual({ a: true, b: false, c: 'yes', d: '500', e: 5, f: ['a', '2'], g: 'on' });
});

test('merge keys: own keys win, then the first of a list', async () => {
  const pets =
    'pets:\n  a: &a { name: A }\n  b: &b { name: B }\n  c: { <<: [*b, *a] }\n  d: { name: D, <<: *a }\n  e: *a\n';
  expect(play(await packOf({ 'pack.yaml': PACK.replace('p.id', 'p.name') + pets })).text[0]).toBe('A, B, B, D, A');
});

test('text may follow steps that a merge key brought', async () => {
  const pack = await packOf(`scenes:\n  first: &a { do: { say: b } }\n  hall: { <<: *a, text: a, end: done }\n${DONE}`);
  expect(play(pack).text).toEqual(['a', 'b', 'Done.']);
});

const utf16be = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16();

test.each<[string, (text: string) => string | Uint8Array]>([
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR alone', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', utf16be],
  ['no last line break', (text) => text.trimEnd()],
  ['document markers', (text) => `---\n${text}...\n`],
  [
    'twice the indentation',
    (text) => text.replace(/^( +)(- )?/gm, (_, indent, dash) => indent + indent + (dash ? '-   ' : '')),
  ],
])('the zoo plays the same when saved with %s', async (_, save) => {
  const folder = join(ROOT, 'content/zoo');
  const names = readdirSync(folder).filter((name) => name.endsWith('.yaml') && !/^(theme|templates)/.test(name));
  const played = async (change: typeof save) => {
    const pack = await packOf(
      Object.fromEntries(names.map((name) => [name, change(readFileSync(join(folder, name), 'utf8'))])),
    );
    const { text, view } = play(pack, ['one', 'two', 'two', 'feed.cheap', 'buy.tiger']);
    return { text, view };
  };
  expect(await played(save)).toEqual(await played((text) => text));
});

test.each([
  ['Windows-1252', Buffer.from('# ok\r\n\r\n# caf\xe9 x\r\n', 'latin1'), 3],
  [
    'a bad byte after a real replacement character',
    Buffer.concat([Buffer.from('# \ufffd\n# '), Buffer.from([0xff])]),
    2,
  ],
  ['a character cut off at the end', Buffer.from('#\n# é').subarray(0, -1), 2],
  ['UTF-16 without a byte-order mark', Buffer.from('pets: {}', 'utf16le'), 1],
])('%s is an error at the line of the first bad byte', async (_, bytes, line) => {
  const { diagnostics } = await load({ 'pack.yaml': PACK, 'a.yaml': bytes });
  expect(diagnostics).toMatchObject([
    { code: 'bad-encoding', file: 'a.yaml', line, help: expect.stringContaining('UTF-8') },
  ]);
});

test('a replacement character that was really written is no error', async () => {
  expect((await load({ 'pack.yaml': `${PACK}# \ufffd` })).diagnostics).toEqual([]);
});

test('links that leave the pack or loop, and what is no regular file, are skipped with a warning', async () => {
  const root = folderWith({
    'pack/pack.yaml': PACK,
    'pack/.kept/cat.yaml': pet('cat'),
    'outside/dog.yaml': pet('dog'),
  });
  const folder = join(root, 'pack');
  const links = {
    'cat.yaml': '.kept/cat.yaml',
    'dog.yaml': '../outside/dog.yaml',
    out: '../outside',
    self: '.',
    'loop.yaml': 'loop.yaml',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  execFileSync('mkfifo', [join(folder, 'pipe.yaml')]);
  const { pack, diagnostics } = await loadPack(folder);
  expect(diagnostics.map(({ severity, code, file }) => `${severity} ${code} ${file.split('/').at(-1)}`)).toEqual(
    ['dog.yaml', 'loop.yaml', 'out', 'pipe.yaml', 'self'].map((name) => `warning skipped-file ${name}`),
  );
  expect(play(pack!).text[0]).toBe('cat');
});
