import type { Pack } from '@turnwright/engine';
import type { Words } from '@turnwright/engine/model/words/index';
import { latestOf, listSaves, type SavedGame } from '@turnwright/player';
import type { Action } from './dialogs';
import type { Lobby } from './lobby';
import { SavesPage } from './saves';

/** Continue and Saved games, for one pack or for all. Both are there without saves too, so that no number moves. */
export function savedGameActions(
  lobby: Lobby,
  words: Words,
  describe: (saved: SavedGame) => string,
  pack?: Pack,
): Action[] {
  const saves = listSaves(lobby.app.host.store, pack);
  const latest = latestOf(saves);
  const [hasLatest, hasAny] = [latest !== undefined, saves.length > 0];
  return [
    {
      label: words('continue'),
      aside: latest && describe(latest),
      enabled: hasLatest,
      isDefault: hasLatest,
      run: () => lobby.resume(latest!),
    },
    {
      label: words('savedGames'),
      aside: hasAny ? words('saveCount', { n: saves.length }) : undefined,
      enabled: hasAny,
      run: () => lobby.app.open(new SavesPage(lobby, pack)),
    },
  ];
}
