import { bestScores, isAutosave, latestOf, listSaves, readStored, Session } from '@turnwright/player';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DiskStore } from '../../packages/cli/src/host/disk-store';
import { packOfSave } from '../../packages/cli/src/host/launch';
import { folderWith, ROOT } from '../support/cli';
import { bundled } from '../support/packs';

function releasedStore(release = 1) {
  const folder = folderWith();
  cpSync(join(ROOT, `test/fixtures/release-${release}/data`), folder, { recursive: true });
  return new DiskStore(folder);
}

test.each([
  [1, ['auto honey', 'named zoo']],
  [2, ['auto boss', 'auto zoo', 'auto zoo+zoo-safari+zoo-season', 'named zoo+zoo-safari+zoo-season']],
])('the autosaves and named saves of release %i open whole', async (release, expected) => {
  const store = releasedStore(release);
  const saves = listSaves(store);
  const held = saves.map(({ key }) => readStored(store, key) as any);
  expect(saves.map((saved) => `${isAutosave(saved) ? 'auto' : 'named'} ${saved.game}`).sort()).toEqual(expected);
  for (const [index, saved] of saves.entries()) {
    const data = held[index];
    const { pack } = await packOfSave(data, store.pathOf(saved.key));
    const session = Session.resume(pack, data, { store });
    const { variables, groups, plugins, dice, turns, text } = data;
    expect(session.notices).toEqual([]);
    expect(session.save()).toMatchObject({ variables, groups, plugins, dice, turns, text });
  }
});

test('what release 2 remembered begins the next game', async () => {
  const session = Session.start(await bundled('boss'), { store: releasedStore(2) });
  expect(session.view.variables.ledger_deaths).toEqual(['Fanned']);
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
