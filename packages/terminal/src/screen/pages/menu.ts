import { themeOf, type Pack } from '@turnwright/engine/play-api';
import { bestScores, isShownScore, scoreInWords } from '@turnwright/player';
import type { LocalPack } from '../../host';
import type { Skin } from '../skin';
import { artLines, type Hint } from '../widgets/chrome';
import type { Action } from './dialogs';
import { languageActions } from './language';
import { ListPage, type Block } from './list-page';
import { savedGameActions } from './saved-games';
import { TitlePage } from './title';

const LOGO = [
  '╺┳╸ ╻ ╻ ┏━┓ ┏┓╻ ╻ ╻ ┏━┓ ╻ ┏━╸ ╻ ╻ ╺┳╸',
  ' ┃  ┃ ┃ ┣┳┛ ┃┗┫ ┃╻┃ ┣┳┛ ┃ ┃╺┓ ┣━┫  ┃ ',
  ' ╹  ┗━┛ ╹┗╸ ╹ ╹ ┗┻┛ ╹┗╸ ╹ ┗━┛ ╹ ╹  ╹ ',
];

/** The first page: every bundled game, those in the working folder, and the ways back into saved ones. */
export class MenuPage extends ListPage {
  protected override readonly stopsAtNine = true;

  protected get title(): string {
    return 'Turnwright';
  }

  protected override hints(skin: Skin): Hint[] {
    return [...super.hints(skin).slice(0, -1), ['q', skin.words('keyQuit'), 'q']];
  }

  protected actions(): Action[] {
    const { lobby } = this;
    const { app } = lobby;
    const { words } = this.skin;
    const game = (pack: Pack, folder?: string): Action => {
      const language = app.languageFor(pack);
      const best = bestScores(app.host.store, pack, language).filter(
        (each, rank) => rank < (each.score === undefined ? 1 : 3) && isShownScore(each, themeOf(pack).hide),
      );
      return {
        label: language.translate(pack.title),
        aside:
          best.length > 0
            ? words('bestAre', { scores: best.map((score) => scoreInWords(score, words)).join(' / ') })
            : folder,
        detail: pack.description && language.translate(pack.description).replaceAll('\n', ' '),
        run: () => app.open(new TitlePage(lobby, pack)),
      };
    };
    const broken = (local: LocalPack): Action => ({
      label: local.folder,
      aside: words('cannotBeLoaded'),
      run: () => lobby.explain(words('cannotStart'), local),
    });
    const studio: Action = {
      label: words('makeYourOwn'),
      aside: 'turnwright studio',
      run: () => {
        app.host.wantStudio!();
        app.dismiss(this);
      },
    };
    return [
      ...lobby.packs.map((pack) => game(pack)),
      ...lobby.local.map((local) => (local.pack ? game(local.pack, local.folder) : broken(local))),
      ...savedGameActions(lobby, words, (saved) => `${lobby.nameOf(saved)}, ${lobby.progressOf(saved, words)}`),
      ...(app.host.wantStudio ? [studio] : []),
      { label: words('quit'), run: () => app.dismiss(this) },
      ...languageActions(app, undefined),
    ];
  }

  protected blocks(): Block[] {
    const { skin } = this;
    const logo = skin.display.unicode ? LOGO : ['T U R N W R I G H T'];
    return [{ lines: artLines(skin, logo, ['bright-cyan', 'cyan', 'blue']), worth: 2 }];
  }
}
