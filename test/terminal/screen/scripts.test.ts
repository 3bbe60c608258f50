import { expect, test } from 'vitest';
import { widthOf } from '../../../packages/terminal/src/screen/text';
import { TextField } from '../../../packages/terminal/src/screen/widgets/text-field';
import { packOf } from '../../support/packs';
import { expectStraightBorders, screenOf } from './harness';
import { COUNTER } from './packs';

const saying = (text: string) =>
  packOf(`scenes:\n  hall:\n    text: ${text}\n    choices:\n      go: { label: Go, again: true }`);

test.each([
  ['น้ำ', 2],
  ['स्त्री', 4],
  ['ক্ষে', 3],
  ['👨‍👩‍👧', 2],
  ['\u1112\u1161\u11ab', 2],
  ['e\u0301', 1],
])('%s takes %i columns', (text, columns) => {
  expect(widthOf(text)).toBe(columns);
});

test.each(['ดื่มน้ำแล้วไปทำงาน', 'स्त्री और क्षत्रियों', 'ພາສາລຳ'])('no letter of %s is overwritten', async (text) => {
  const screen = await screenOf(await saying(text));
  expect(screen.text().replaceAll(' ', '')).toContain(text.replaceAll(' ', ''));
  expectStraightBorders(screen);
});

test.each(['г', 'θ', 'ו', 'ع', 'ｕ'])('%s is on the key that undoes', async (letter) => {
  const screen = await screenOf(await packOf(COUNTER));
  await screen.press('1', '1', letter);
  expect(screen.game.turns).toBe(1);
});

test('a text field counts and deletes whole graphemes, and types the letters of any layout', () => {
  const field = new TextField(3);
  field.key({ name: 'u', text: 'г' });
  field.key({ name: 'paste', text: '👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧' });
  expect(field.value).toBe('г👨‍👩‍👧👨‍👩‍👧');
  field.key({ name: 'backspace' });
  expect(field.value).toBe('г👨‍👩‍👧');
});
