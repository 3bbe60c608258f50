import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadPack } from 'turnwright';
import { bundled, play } from '../support/packs';

// Mods that the first release loaded without a word, and that meet what the bundled games have gained since.

const scratch = mkdtempSync(join(tmpdir(), 'turnwright-mods-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function written(base: string, yaml: string): string {
  const folder = mkdtempSync(join(scratch, 'mod-'));
  writeFileSync(join(folder, 'pack.yaml'), `format: 1\nid: older\ntitle: Older\nextends: ${base}\n${yaml}\n`);
  return folder;
}
const mod = (base: string, yaml: string) => bundled(written(base, yaml));

test.each([
  ['day + 7', 7],
  ['null', undefined],
])('a score patched to %s is not shown in the words of the old one', async (score, value) => {
  const pack = await mod(
    'zoo',
    `scenes: { quit: { choices: { now: { label: Now, end: retired }, later: { label: Later, goto: opening } } } }
start: quit
patch: { endings: { retired: { score: ${score} } } }`,
  );
  const title = 'Retired after 0 days';
  expect(play(pack, ['now']).view.ending).toEqual({ id: 'retired', result: 'neutral', title, score: value });
});

test.each(['[Ouch, That hurt!]', '[Hello there, good day, hi]', '[ow, oh no!]'])(
  'the pool %s has no slip',
  async (pool) => void (await mod('zoo', `messages: { sickness: ${pool} }`)),
);

test('a pool whose sentence is cut by a comma has one', async () => {
  const { diagnostics } = await loadPack(written('zoo', 'messages: { sickness: [Oh dear, oh dear, it died.] }'));
  expect(diagnostics.map(({ code }) => code)).toEqual(['split-by-comma']);
});
