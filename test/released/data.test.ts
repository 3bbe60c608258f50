import { bestScores, isAutosave, latestOf, listSaves, readStored, Session } from '@turnwright/player';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DiskStore } from '../../packages/cli/src/host/disk-store';
import { packOfSave } from '../../packages/cli/src/host/launch';
import { folderWith, ROOT } from '../support/cli';
import { bundled } from '../support/packs';

function releasedStore() {
  const folder = folderWith();
  cpSync(join(ROOT, 'test/fixtures/release-1/data'), folder, { recursive: true });
  return new DiskStore(folder);
}

test('an autosave and a named save of the release open whole', async () => {
  const store = releasedStore();
  const saves = listSaves(store);
  expect(saves.map((saved) => [saved.game, isAutosave(saved)]).sort()).toEqual([
    ['honey', true],
    ['zoo', false],
  ]);
  for (const saved of saves) {
    const data = readStored(store, saved.key) as any;
    const { pack } = await packOfSave(data, store.pathOf(saved.key));
    const session = Session.resume(pack, data, { store });
    const { variables, groups, plugins, dice, turns, text } = data;
    expect(session.notices).toEqual([]);
    expect(session.save()).toMatchObject({ variables, groups, plugins, dice, turns, text });
  }
});

test('saving under a name of the release replaces that very file', async () => {
  const [store, zoo] = [releasedStore(), await bundled('zoo')];
  const { name, key } = latestOf(listSaves(store, zoo))!;
  const session = Session.start(zoo, { store });
  expect(session.hasNamed(name!)).toBe(true);
  session.saveAs(name!);
  expect(listSaves(store).filter((saved) => saved.name === name)).toMatchObject([{ key, turns: 0 }]);
});

test.each(['zoo', 'boss'])('the score of %s is read as it was written', async (id) => {
  const store = releasedStore();
  const [best, ...others] = bestScores(store, await bundled(id));
  expect(best).toMatchObject(JSON.parse(readFileSync(store.pathOf(best!.key), 'utf8')));
  expect(others).toEqual([]);
});
