import { existsSync } from 'node:fs';
import { discard, listSaves, type SavedGame } from '../../../host/saves';
import { progressInWords, saveInWords, saveName } from '../../save-words';
import type { Key } from '../input';
import type { Skin } from '../skin';
import type { Hint } from '../widgets/chrome';
import { confirm, noticeContent, Reader, type Action } from './dialogs';
import { ListPage, type Block } from './list-page';
import type { Lobby } from './lobby';

/** The saves of every game, or of the one whose key is `only`. */
export class SavesPage extends ListPage {
  protected override readonly title = 'Saved games';
  protected override readonly moreHints: Hint[] = [['d', 'delete', 'd']];
  private saves: SavedGame[] = [];

  constructor(
    lobby: Lobby,
    skin: Skin,
    private readonly only?: string,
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
    this.saves = listSaves(lobby.app.data).filter(({ game }) => only === undefined || game === only);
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

  private remove({ path }: SavedGame): void {
    const { app } = this.lobby;
    discard(path);
    const refusal = { message: `${path} could not be deleted.`, help: 'Its folder may be read-only.' };
    if (existsSync(path)) app.open(new Reader(app, 'Not deleted', noticeContent(refusal)));
  }
}
