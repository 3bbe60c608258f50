import { themeOf, type Pack } from '@turnwright/engine';
import { ENGLISH } from '@turnwright/engine/internal';
import { bestScores, scoreInWords, type Score } from '@turnwright/session';
import { counted } from '../../../report/style';
import { progressInWords, whenInWords } from '../../save-words';
import type { Line } from '../canvas';
import { Skin } from '../skin';
import { widest, widthOf } from '../text';
import { paragraph, titleArt } from '../widgets/chrome';
import type { Action } from './dialogs';
import { forgetActions } from './forget';
import { ListPage, type Block } from './list-page';
import type { Lobby } from './lobby';
import { savedGameActions } from './saved-games';

/** A game's own front page. */
export class TitlePage extends ListPage {
  protected override readonly boxWidth = 56;
  protected override readonly title: string;
  private scores: Score[] = [];

  constructor(
    lobby: Lobby,
    private readonly pack: Pack,
  ) {
    super(lobby, new Skin(lobby.app.display, themeOf(pack)));
    this.title = pack.title;
  }

  protected actions(): Action[] {
    const { lobby, pack } = this;
    const { app } = lobby;
    this.scores = bestScores(app.store, pack).slice(0, 10);
    return [
      { label: 'New game', run: () => lobby.start(pack) },
      ...savedGameActions(lobby, this.skin, progressInWords, pack),
      { label: 'Back', run: () => app.dismiss(this) },
      ...forgetActions(app, pack, ENGLISH),
    ];
  }

  protected blocks(width: number): Block[] {
    const { skin, pack } = this;
    return [
      { lines: titleArt(skin), worth: 4 },
      { lines: paragraph(skin, pack.description ?? '', Math.min(width, 72)), worth: 5 },
      { lines: this.scoreLines(), worth: 3, isBelow: true, least: 2 },
    ];
  }

  private scoreLines(): Line[] {
    const { skin, scores } = this;
    const table = scores.map(({ score, scoreText, turns, ending, title, time }, index) => [
      `${index + 1}.`,
      score === undefined ? 'won' : skin.fit(scoreInWords({ score, scoreText, turns }, ENGLISH), 20),
      skin.fit(title ?? ending.replaceAll('_', ' '), 28),
      counted(turns, 'turn'),
      whenInWords(time),
    ]);
    const lines = table.map((cells) =>
      cells.map((cell, column) => {
        const gap = ' '.repeat(widest(table.map((row) => row[column]!)) - widthOf(cell));
        return [` ${column < 2 ? gap + cell : cell + gap} `, column === 1 ? skin.strong : skin.muted] as const;
      }),
    );
    return lines.length > 0 ? [[['Best scores', skin.accent]], ...lines] : [];
  }
}
