import { expect, test } from 'vitest';
import { HEADER } from '../support/packs';
import { editorWith } from './client';

const GAME = `${HEADER}variables: { luck: 1 }
endings:
  won: { result: win, text: Won. }
  lost: { result: lose, text: Lost. }
scenes:
  hall:
    choices:
      pray: { label: Pray, do: [luck += 2], goto: table }
      hurry: { label: Hurry, goto: table }
      fly: { label: Fly, when: luck > 9, goto: sky }
  table:
    choices:
      bet: { label: Bet, do: [{ if: chance(luck / 4), then: [{ end: won }] }], end: lost }
      fold: { label: Fold, end: lost }
  sky: { end: won }
`;
const ALL = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };

async function opened(text: string) {
  const editor = await editorWith({ 'pack.yaml': HEADER });
  const { textDocument } = editor.type('pack.yaml', text);
  return { editor, textDocument, hints: () => editor.ask('inlayHint', { textDocument, range: ALL }) };
}

test('each choice of the unsaved text has its chance, with the state or the range that it is for', async () => {
  const hints = await (await opened(GAME)).hints();
  const before = ({ line, character }: any) => GAME.split('\n')[line]!.slice(0, character).trim();
  expect(hints.map(({ position, label }: any) => `${before(position)} ${label}`).sort()).toEqual([
    'bet: win 25% to 75% in 2 states',
    'fly: no game can take this',
    'fold: win 0% in all 2 states',
    'hurry: win 25% with the starting values',
    'pray: win 75% with the starting values',
    'sky: no game reaches this',
  ]);
  expect(hints.find(({ label }: any) => label.includes(' to ')).tooltip).toContain('Most at luck = 3.');
});

test('other requests are answered meanwhile, and an edit cancels the solving', async () => {
  const { editor, textDocument, hints } = await opened(GAME);
  let isSettled = false;
  const waiting = hints()
    .catch((error) => error)
    .finally(() => (isSettled = true));
  expect(await editor.ask('documentSymbol', { textDocument })).toHaveLength(3);
  expect(isSettled).toBe(false);
  editor.type('pack.yaml', GAME.replace('luck += 2', 'luck += 3'));
  expect(await waiting).toMatchObject({ code: -32801 });
  expect((await hints()).map(({ label }: any) => label)).toContain('win 100% with the starting values');
});

test('a pack that has an error has no hints', async () => {
  expect(await (await opened(GAME.replace('goto: sky', 'goto: ski'))).hints()).toEqual([]);
});

test('the first scene of a pack that cannot be solved says why it has no hints', async () => {
  const text = GAME.replace('luck: 1', "luck: 1, word: ''")
    .replace('  sky:', '  gate: { ask: { into: word, end: won } }\n  sky:')
    .replace('Hurry, goto: table', 'Hurry, goto: gate');
  expect(await (await opened(text)).hints()).toMatchObject([
    { label: 'no odds: a question has endlessly many answers', tooltip: expect.stringContaining('`gate`') },
  ]);
});

test('a hint does not know a roll that was not shown', async () => {
  const text = GAME.replace('luck += 2', '"luck = pick([1, 3])"').replace('Hurry, goto: table', 'Hurry, goto: sky');
  const labels = (await (await opened(text)).hints()).map(({ label }: any) => label);
  expect(labels.filter((label: string) => label.startsWith('win 50%'))).toHaveLength(2);
});
