import type { Pack } from '@turnwright/engine';
import { deleteSave, listSaves, type SavedGame } from '@turnwright/session';
import { progressInWords, saveInWords, saveName } from '../../save-words';
import type { Key } from '../input';
import type { Skin } from '../skin';
import type { Hint } from '../widgets/chrome';
import { confirm, noticeContent, Reader, type Action } from './dialogs';
import { ListPage, type Block } from './list-page';
import type { Lobby } from './lobby';

/** The saves of every game, or `only` of one. */
export class SavesPage extends ListPage {
  protected override readonly title = 'Saved games';
  protected override readonly moreHints: Hint[] = [['d', 'delete', 'd']];
  private saves: SavedGame[] = [];

  constructor(
    lobby: Lobby,
    skin: Skin,
    private readonly only?: Pack,
  ) {
    super(lobby, skin);
  }

  override key(key: Key): void {
    const { selected } = this.list;
    const saved = this.saves[selected];
    if (key.name !== 'd' && key.name !== 'delete') super.key(key);
    else if (saved)
      confirm(this.lobby.app, 'Delete this save?', saveInWords(saved), 'Delete it', () => this.remove(saved));
  }

  protected actions(): Action[] {
    const { lobby, only } = this;
    this.saves = listSaves(lobby.app.store, only);
    return [
      ...this.saves.map((saved) => ({
        label: saveName(saved),
        aside: progressInWords(saved),
        run: () => lobby.resume(saved),
      })),
      { label: 'Back', run: () => lobby.app.dismiss(this) },
    ];
  }

  protected blocks(): Block[] {
    return [];
  }

  private remove(saved: SavedGame): void {
    const { app } = this.lobby;
    const refusal = {
      message: `${app.store.pathOf(saved.key)} could not be deleted.`,
      help: 'Its folder may be read-only.',
    };
    if (!deleteSave(app.store, saved)) app.open(new Reader(app, 'Not deleted', noticeContent(refusal)));
  }
}
