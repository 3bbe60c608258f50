import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { loadPack, memorySource, runTests } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { gameDraft, STARTERS } from '../../packages/authoring/src';
import { ROOT } from '../support/cli';
import { filesBelow } from '../support/editor';

describe.each(STARTERS)('the starter $id', (starter) => {
  test('has every file of its folder', () => {
    const folder = join(ROOT, 'packages/authoring/starters', starter.id);
    const files = filesBelow(folder).map((file) => [
      relative(folder, file).replaceAll('\\', '/'),
      readFileSync(file, 'utf8'),
    ]);
    expect(starter.files).toEqual(Object.fromEntries(files));
    expect(starter.files).toHaveProperty([starter.firstFile]);
  });

  test('takes its header as text, has no problem, and passes its own tests', async () => {
    const header = { id: 'mine', title: 'No: ${1} #1' };
    const source = memorySource(Object.fromEntries(gameDraft(starter, header)));
    const { pack, diagnostics } = await loadPack('', { source });
    expect([pack, diagnostics]).toMatchObject([header, []]);
    expect(new Set([...runTests(pack!)].map(({ status }) => status))).toEqual(new Set(['passed']));
  });
});
