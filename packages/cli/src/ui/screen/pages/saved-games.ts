import type { Pack } from '@turnwright/engine';
import { latestOf, listSaves, type SavedGame } from '@turnwright/session';
import { counted } from '../../../report/style';
import type { Skin } from '../skin';
import type { Action } from './dialogs';
import type { Lobby } from './lobby';
import { SavesPage } from './saves';

/** Continue and Saved games, for one pack or for all. Both are there without saves too, so that no number moves. */
export function savedGameActions(
  lobby: Lobby,
  skin: Skin,
  describe: (saved: SavedGame) => string,
  pack?: Pack,
): Action[] {
  const saves = listSaves(lobby.app.store, pack);
  const latest = latestOf(saves);
  const [hasLatest, hasAny] = [latest !== undefined, saves.length > 0];
  return [
    {
      label: 'Continue',
      aside: latest && describe(latest),
      enabled: hasLatest,
      isDefault: hasLatest,
      run: () => lobby.resume(latest!),
    },
    {
      label: 'Saved games',
      aside: hasAny ? counted(saves.length, 'save') : undefined,
      enabled: hasAny,
      run: () => lobby.app.open(new SavesPage(lobby, skin, pack)),
    },
  ];
}
