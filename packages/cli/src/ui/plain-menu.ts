import { readSave, type Pack } from '@turnwright/engine';
import { isAutosave, listSaves, type SavedGame } from '@turnwright/session';
import { run as play } from '../commands/play';
import { DiskStore } from '../host/disk-store';
import { naming, readJson } from '../host/json-files';
import { resolveLaunch } from '../host/launch';
import { Status } from '../report/failure';
import { printable } from '../report/style';
import { inputLines, print } from './lines';
import { saveInWords } from './save-words';

const MOST_SAVES = 10;

/** An autosave goes on following its game; a named save stays as it is. */
function resume(saved: SavedGame, store: DiskStore, allowPlugins?: boolean): Promise<number> {
  const path = store.pathOf(saved.key);
  const save = naming(path, () => readSave(readJson(path, 'save')));
  const { pack, with: mods } = resolveLaunch(save, path);
  return play(pack, { plain: true, with: mods, allowPlugins, load: path, save: isAutosave(saved) ? path : undefined });
}

/** The menu as numbered lines, for a screen reader or a simple terminal. It plays one game. */
export async function plainMenu(packs: readonly Pack[], allowPlugins?: boolean): Promise<number> {
  const store = new DiskStore();
  const saves = listSaves(store).slice(0, MOST_SAVES);
  const items = [
    ...packs.map(({ id, title, description }) => ({
      id,
      label: description ? `${title}: ${description}` : title,
      run: () => play(id, { plain: true }),
    })),
    ...saves.map((saved) => ({
      id: undefined,
      label: `Continue ${saveInWords(saved)}`,
      run: () => resume(saved, store, allowPlugins),
    })),
  ];
  const rows = items.map(({ label }, index) => `  ${index + 1}. ${printable(label).replaceAll('\n', ' ')}\n`);
  const cue = process.stdin.isTTY ? '> ' : '';
  await print(`Which game?\n${rows.join('')}${cue}`);
  const lines = inputLines();
  try {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const answer = line.value.trim().toLowerCase();
      const item = items.find(({ id }, index) => answer === id || answer === String(index + 1));
      if (item) return await item.run();
      if (answer === 'q') break;
      await print(`Answer with a number from 1 to ${items.length}, or q to quit.\n${cue}`);
    }
    return Status.ok;
  } finally {
    await lines.return(undefined);
  }
}
