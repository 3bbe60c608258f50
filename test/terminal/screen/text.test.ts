import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInput } from '../../../packages/terminal/src/screen/input';
import { graphemes, toAscii, widthOf } from '../../../packages/terminal/src/screen/text';
import { wrap } from '../../../packages/terminal/src/screen/wrap';

const pieces = fc.constantFrom('a', 'word', ' ', ' ', '\n', '虎', '🐼', '👨‍👩‍👧', 'e\u0301', 'x'.repeat(30));
const texts = fc.array(pieces, { maxLength: 400, size: 'max' }).map((parts) => parts.join(''));
const SEEDED = { seed: 1, numRuns: 40 };

test('wrapping breaks at spaces, and keeps indentation', () => {
  expect(wrap('one two three\n\n  four five', 9)).toEqual(['one two', 'three', '', '  four', 'five']);
});

test.each([
  ['足を止めた。誰も', 10, ['足を止め', 'た。誰も']],
  ['他说：「你好」', 8, ['他说：', '「你好」']],
  ['ดื่มน้ำแล้วไปทำงาน', 10, ['ดื่มน้ำแล้วไป', 'ทำงาน']],
  ['Il dit bonjour !', 14, ['Il dit', 'bonjour !']],
  ['run --allow-plugins a/b', 16, ['run', '--allow-plugins', 'a/b']],
])('%s breaks where its script allows', (text, width, lines) => {
  expect(wrap(text, width)).toEqual(lines);
});

test('wrapping loses nothing, and no line is too wide', () => {
  const property = fc.property(texts, fc.integer({ min: 2, max: 50 }), (text, width) => {
    const lines = wrap(text, width);
    expect(lines.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
  });
  fc.assert(property, SEEDED);
});

test('long text is split into the same characters as short text', () => {
  const property = fc.property(texts, (text) => {
    expect(graphemes(text)).toEqual([...new Intl.Segmenter().segment(text)].map(({ segment }) => segment));
  });
  fc.assert(property, SEEDED);
});

test('ASCII takes the nearest that it has', () => {
  expect(toAscii('“Café”—naïve… 虎👨‍👩‍👧')).toBe('"Cafe"--naive... ??');
});

test('input reads the same wherever it is cut in two', () => {
  const sent = 'a\x1b[A\x1b[<0;200;3M\x1b[<0;200;3m\x1b[200~x\x1b[201~\x1b[1;2B\x1bOM\x03';
  for (let cut = 0; cut <= sent.length; cut++) {
    const first = readInput(sent.slice(0, cut));
    const names = [...first.inputs, ...readInput(first.rest + sent.slice(cut)).inputs].map(({ name }) => name);
    expect(names).toEqual(['a', 'up', 'click', 'paste', 'shift-down', 'enter', 'ctrl-c']);
  }
});
