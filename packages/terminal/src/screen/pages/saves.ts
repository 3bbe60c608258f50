import { deleteSave, deletionOf, listSaves, type SavedGame } from '@turnwright/player';
import type { Key } from '../input';
import type { Skin } from '../skin';
import type { Hint } from '../widgets/chrome';
import { confirmationPage, type Action } from './dialogs';
import { ListPage, type Block } from './list-page';

/** The saves of every game, or of one. */
export class SavesPage extends ListPage {
  private saves: SavedGame[] = [];

  protected get title(): string {
    return this.skin.words('savedGames');
  }

  protected override hints(skin: Skin): Hint[] {
    return [['d', skin.words('keyDelete'), 'd'], ...super.hints(skin)];
  }

  override key(key: Key): void {
    const { lobby, skin, list } = this;
    const { words } = skin;
    const { selected } = list;
    const saved = this.saves[selected];
    if (key.name !== 'd' && key.name !== 'delete') super.key(key);
    else if (saved) {
      const text = `${lobby.nameOf(saved)}, ${lobby.progressOf(saved, words)}`;
      const question = deletionOf(text, words, () => this.remove(saved));
      lobby.app.show((close) => confirmationPage(question, words, close));
    }
  }

  protected actions(): Action[] {
    const { lobby, pack } = this;
    const { words } = this.skin;
    this.saves = listSaves(lobby.app.host.store, pack);
    return [
      ...this.saves.map((saved) => ({
        label: lobby.nameOf(saved),
        aside: lobby.progressOf(saved, words),
        run: () => lobby.resume(saved),
      })),
      { label: words('back'), run: () => lobby.app.dismiss(this) },
    ];
  }

  protected blocks(): Block[] {
    return [];
  }

  private remove(saved: SavedGame): void {
    const { app } = this.lobby;
    const { words } = this.skin;
    const refusal = {
      message: words('fileNotDeleted', { file: app.host.store.pathOf(saved.key) }),
      help: words('maybeReadOnly'),
    };
    if (!deleteSave(app.host.store, saved))
      this.lobby.explain(words('notDeleted'), { diagnostics: [], notices: [refusal] });
  }
}
