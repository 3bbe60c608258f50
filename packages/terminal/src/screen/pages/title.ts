import type { Pack } from '@turnwright/engine';
import { scoreInWords, whenInWords, type Score } from '@turnwright/player';
import type { Line } from '../canvas';
import { paragraph } from '../styled';
import { widest, widthOf } from '../text';
import { titleArt } from '../widgets/chrome';
import type { Action } from './dialogs';
import { languageActions } from './language';
import { ListPage, type Block } from './list-page';
import type { Lobby } from './lobby';
import { savedGameActions } from './saved-games';

/** A game's own front page. */
export class TitlePage extends ListPage {
  protected override readonly boxWidth = 56;
  private scores: Score[] = [];

  constructor(
    lobby: Lobby,
    protected override readonly pack: Pack,
  ) {
    super(lobby, pack);
  }

  protected get title(): string {
    return this.language.translate(this.pack.title);
  }

  protected actions(): Action[] {
    const { lobby, pack } = this;
    const { app } = lobby;
    const { words } = this.skin;
    const controller = lobby.controllerOf(pack);
    this.scores = controller.hides('scores') ? [] : controller.scores.slice(0, 10);
    return [
      { label: words('newGame'), run: () => controller.start() },
      ...savedGameActions(lobby, words, (saved) => lobby.progressOf(saved, words), pack),
      ...controller.panelActions,
      { label: words('back'), run: () => app.dismiss(this) },
      ...controller.upkeepActions,
      ...languageActions(app, pack),
    ];
  }

  protected blocks(width: number): Block[] {
    const { skin, pack } = this;
    return [
      { lines: titleArt(skin), worth: 4 },
      { lines: paragraph(skin, this.language.translate(pack.description ?? ''), Math.min(width, 72)), worth: 5 },
      { lines: this.scoreLines(width), worth: 3, isBelow: true, least: 2 },
    ];
  }

  private scoreLines(width: number): Line[] {
    const { skin, scores, language } = this;
    const { words } = skin;
    const rows = scores.map(({ score, scoreText, turns, ending, title, time }, index) => [
      `${index + 1}.`,
      score === undefined ? words('won') : skin.fit(scoreInWords({ score, scoreText, turns }, words), width >> 1),
      skin.fit(language.translate(title ?? ending.replaceAll('_', ' '))),
      skin.theme.hide.includes('turns') ? '' : words('turnCount', { n: turns }),
      whenInWords(time, words),
    ]);
    const widthOfColumn = (column: number): number => widest(rows.map((row) => row[column]!)) + 2;
    const needed = (columns: number): number =>
      [0, 1, 2, 3, 4].slice(0, columns).reduce((total, column) => total + widthOfColumn(column), 0);
    // The time and then the turns give way before a title is cut.
    const columns = [5, 4].find((count) => needed(count) <= width + 4) ?? 3;
    const table = rows.map((row) => row.slice(0, columns).with(2, skin.fit(row[2]!, width + 2 - needed(2))));
    const lines = table.map((cells) =>
      cells.map((cell, column) => {
        const gap = ' '.repeat(widest(table.map((row) => row[column]!)) - widthOf(cell));
        return [` ${column < 2 ? gap + cell : cell + gap} `, column === 1 ? skin.strong : skin.muted] as const;
      }),
    );
    return lines.length > 0 ? [[[words('bestScores'), skin.accent]], ...lines] : [];
  }
}
