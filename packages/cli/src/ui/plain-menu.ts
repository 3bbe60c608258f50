import { languageOf, readSave, type Pack } from '@turnwright/engine';
import { isAutosave, latestOf, listSaves, progressInWords, saveName, type SavedGame } from '@turnwright/player';
import { run as play, type PlayFlags } from '../commands/play';
import { DiskStore } from '../host/disk-store';
import { naming, readJson } from '../host/json-files';
import { requireTag } from '../host/language';
import { resolveLaunch } from '../host/launch';
import { Status } from '../report/failure';
import { printable } from '../report/style';
import { inputLines, print } from './lines';

const MOST_SAVES = 10;

type Flags = Pick<PlayFlags, 'allowPlugins' | 'lang'>;

/** An autosave goes on following its game; a named save stays as it is. */
function resume(saved: SavedGame, store: DiskStore, flags: Flags): Promise<number> {
  const path = store.pathOf(saved.key);
  const save = naming(path, () => readSave(readJson(path, 'save')));
  const { pack, with: mods } = resolveLaunch(save, path);
  return play(pack, { ...flags, plain: true, with: mods, load: path, save: isAutosave(saved) ? path : undefined });
}

/** The menu as numbered lines, for a screen reader or a simple terminal. It plays one game. */
export async function plainMenu(packs: readonly Pack[], flags: Flags): Promise<number> {
  const tags = flags.lang === undefined ? [] : [requireTag(flags.lang)];
  const { words } = languageOf(undefined, tags);
  const store = new DiskStore();
  const saves = listSaves(store).slice(0, MOST_SAVES);
  const latest = latestOf(saves);
  const items = [
    ...packs.map((pack) => ({
      id: pack.id,
      label: [pack.title, pack.description]
        .flatMap((text) => (text ? languageOf(pack, tags).translate(text) : []))
        .join(': '),
      run: () => play(pack.id, { plain: true, lang: flags.lang }),
    })),
    ...saves.map((saved) => ({
      id: undefined,
      label: `${words('continue')} ${saveName(
        saved,
        languageOf(
          packs.find(({ title }) => title === saved.title),
          tags,
        ),
      )}, ${progressInWords(saved, words)}`,
      run: () => resume(saved, store, flags),
    })),
  ];
  const rows = items.map(({ label }, index) => `  ${index + 1}. ${printable(label).replaceAll('\n', ' ')}\n`);
  const cue = process.stdin.isTTY ? '> ' : '';
  await print(`${words('whichGame')}\n${rows.join('')}${cue}`);
  const lines = inputLines();
  try {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const answer = line.value.trim().toLowerCase();
      if (answer === '' && latest) return await resume(latest, store, flags);
      const item = items.find(({ id }, index) => answer === id || answer === String(index + 1));
      if (item) return await item.run();
      if (answer === 'q') break;
      await print(`${words('pickOrQuit', { n: items.length })}\n${cue}`);
    }
    return Status.ok;
  } finally {
    await lines.return(undefined);
  }
}
