import type { Pack } from '@turnwright/engine';
import { ENGLISH } from '@turnwright/engine/internal';
import { bestScores, scoreInWords } from '@turnwright/session';
import { saveInWords } from '../../save-words';
import { Skin } from '../skin';
import { artLines, paragraph, type Hint } from '../widgets/chrome';
import type { Action } from './dialogs';
import { ListPage, type Block } from './list-page';
import type { Lobby } from './lobby';
import { savedGameActions } from './saved-games';
import { TitlePage } from './title';

const LOGO = [
  '╺┳╸ ╻ ╻ ┏━┓ ┏┓╻ ╻ ╻ ┏━┓ ╻ ┏━╸ ╻ ╻ ╺┳╸',
  ' ┃  ┃ ┃ ┣┳┛ ┃┗┫ ┃╻┃ ┣┳┛ ┃ ┃╺┓ ┣━┫  ┃ ',
  ' ╹  ┗━┛ ╹┗╸ ╹ ╹ ┗┻┛ ╹┗╸ ╹ ┗━┛ ╹ ╹  ╹ ',
];

/** The first page: every bundled game, and the ways back into saved ones. */
export class MenuPage extends ListPage {
  protected override readonly title = 'Turnwright';
  protected override readonly leaveHint: Hint = ['q', 'quit', 'q'];

  constructor(
    lobby: Lobby,
    private readonly packs: readonly Pack[],
  ) {
    super(lobby, new Skin(lobby.app.display));
  }

  protected actions(): Action[] {
    const { lobby } = this;
    const { app } = lobby;
    const games = this.packs.map((pack): Action => {
      const best = bestScores(app.store, pack).filter(({ score }, rank) => rank < (score === undefined ? 1 : 3));
      return {
        label: pack.title,
        aside: best.length > 0 ? `best: ${best.map((score) => scoreInWords(score, ENGLISH)).join(' / ')}` : undefined,
        detail: pack.description?.replaceAll('\n', ' '),
        run: () => app.open(new TitlePage(lobby, pack)),
      };
    });
    return [
      ...games,
      ...savedGameActions(lobby, this.skin, saveInWords),
      { label: 'Quit', run: () => app.dismiss(this) },
    ];
  }

  protected blocks(width: number): Block[] {
    const { skin } = this;
    const logo = skin.display.unicode ? LOGO : ['T U R N W R I G H T'];
    return [
      { lines: artLines(skin, logo, ['bright-cyan', 'cyan', 'blue']), worth: 2 },
      {
        lines: paragraph(skin, 'To write a game of your own: turnwright new game my-game', width, skin.muted),
        worth: 1,
        isBelow: true,
      },
    ];
  }
}
