import { parseStored } from '@turnwright/player';
import { Game, limits } from 'turnwright';
import { expect, test } from 'vitest';
import { DONE, packOf } from '../support/packs';

test('a save with too many values is refused unparsed, and signs inside a text do not count', () => {
  expect(() => parseStored(`[${'{},'.repeat(limits.savedValues)}0]`, 'save')).toThrow('limit of 8,000,000');
  expect(() => parseStored(`{${'"key_0001":0,'.repeat(limits.size)}"a":0}`, 'save')).toThrow('1,000,000 keys');
  const text = `"${'['.repeat(limits.savedValues + 1)}`;
  expect(parseStored(JSON.stringify([text]), 'save')).toHaveLength(1);
});

test('a save with too many names that the game lacks is refused', async () => {
  const pack = await packOf(`scenes: { hall: { end: done } }\n${DONE}`);
  const once = Array.from({ length: limits.saveWarnings + 1 }, (_, index) => `e${index}`);
  expect(() => Game.restore(pack, { ...Game.start(pack, { seed: 1 }).save(), once })).toThrow('limit of 100,000');
});
