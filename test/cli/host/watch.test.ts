import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadNoting } from '../../../packages/cli/src/host/load';
import { Reads } from '../../../packages/cli/src/host/reads';
import { folderWith } from '../../support/cli';
import { gust, packWith } from '../../support/plugins';

const CODE = `import data from './data/words.json'; export default ${gust('play.say(data.word)')}`;

async function loaded(files: Record<string, string>) {
  const folder = folderWith(packWith('p.js', { 'p.js': CODE, 'unused.js': '', ...files }));
  const reads = new Reads();
  await loadNoting(folder, { allowPlugins: true }, reads);
  const noticed = (path: string) => {
    const before = reads.changes();
    mkdirSync(join(folder, path, '..'), { recursive: true });
    writeFileSync(join(folder, path), '{ "word": "other" }');
    return reads.changes() !== before;
  };
  expect(reads.changes()).toBe('');
  return noticed;
}

test('watching follows what was read and what may be read, and nothing else', async () => {
  const noticed = await loaded({ 'data/words.json': '{ "word": "one" }' });
  expect(['save.json', 'game.html', 'unused.js', '.p.js.swp'].filter(noticed)).toEqual([]);
  const followed = ['data/words.json', 'p.js', 'pack.yaml', 'new.yaml', 'more/new.yaml'];
  expect(followed.filter(noticed)).toEqual(followed);
});

test('after a failure, the file that was missing is noticed', async () => {
  const noticed = await loaded({ 'data/other.json': '{}' });
  expect(noticed('data/words.json')).toBe(true);
});
