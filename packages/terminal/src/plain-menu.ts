import { languageOf, type Pack } from '@turnwright/engine/play-api';
import { latestOf, progressInWords, saveName, type SavedGame } from '@turnwright/player';
import type { LocalPack } from './host';
import { inputLines, print } from './lines';
import { printable } from './printable';
import { hidesTurnsOf } from './saved-turns';

const MOST_SAVES = 10;

interface Menu {
  packs: readonly Pack[];
  local: readonly LocalPack[];
  /** The newest first. */
  saves: readonly SavedGame[];
  languages: readonly string[];
}

/** The id of a bundled pack or the folder of another, or a save. */
type Pick = string | SavedGame | { isStudio: true };

/** The menu as numbered lines, for a screen reader or a simple terminal. Undefined if the player picks nothing. */
export async function plainMenu({ packs, local, saves: all, languages }: Menu): Promise<Pick | undefined> {
  const { words } = languageOf(undefined, languages);
  const saves = all.slice(0, MOST_SAVES);
  const latest = latestOf(saves);
  const describe = (pack: Pack): string =>
    [pack.title, pack.description]
      .flatMap((text) => (text ? languageOf(pack, languages).translate(text) : []))
      .join(': ');
  const nameOf = (saved: SavedGame): string => {
    const pack = packs.find(({ title }) => title === saved.title);
    return saveName(saved, languageOf(pack, languages));
  };
  const items: [Pick, label: string][] = [
    ...packs.map((pack): [Pick, string] => [pack.id, describe(pack)]),
    ...local.map(({ pack, folder }): [Pick, string] => [
      folder,
      `${pack ? describe(pack) : words('cannotBeLoaded')} (${folder})`,
    ]),
    ...saves.map((saved): [Pick, string] => [
      saved,
      `${words('continue')} ${nameOf(saved)}, ${progressInWords(saved, words, hidesTurnsOf(saved, packs, local))}`,
    ]),
    [{ isStudio: true }, `${words('makeYourOwn')} (turnwright studio)`],
  ];
  const rows = items.map(([, label], index) => `  ${index + 1}. ${printable(label).replaceAll('\n', ' ')}\n`);
  const cue = process.stdin.isTTY ? '> ' : '';
  await print(`${words('whichGame')}\n${rows.join('')}${cue}`);
  const lines = inputLines();
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    const answer = line.value.trim().toLowerCase();
    if (answer === '' && latest) return latest;
    const item = items.find(([pick], index) => answer === pick || answer === String(index + 1));
    if (item) return item[0];
    if (answer === 'q') break;
    await print(`${words('pickOrQuit', { n: items.length })}\n${cue}`);
  }
  return undefined;
}
