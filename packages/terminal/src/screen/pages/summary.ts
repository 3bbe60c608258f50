import { isShownScore, resultInWords, scoreInWords, type Score, type Session } from '@turnwright/player';
import { centered, inside, lineWidth, type Canvas, type Line, type Rect } from '../canvas';
import type { Skin } from '../skin';
import { paragraph } from '../styled';
import { widest, widthOf } from '../text';
import { artLines } from '../widgets/chrome';
import type { Card } from '../widgets/panels';

const GAP = 5;
/** Longer facts are wrapped. */
const WIDEST_FACTS = 40;

/** The top of the ending screen: a drawing, the result, and how the game went. */
export class Summary {
  constructor(
    private readonly session: Session,
    private readonly best: Score | undefined,
  ) {}

  /** As a banner. The drawing is left out where it would make that taller than `room`. */
  height(skin: Skin, width: number, room = Infinity): number {
    const [art, facts] = [this.artBeside(skin, width - 4), this.facts(skin, width - 4)];
    return Math.max(facts.length, art.length + 2 <= room ? art.length : 0) + 2;
  }

  /** For the side of a window that has no room for the banner. */
  card(skin: Skin): Card {
    const [art, facts] = [this.art(skin), this.facts(skin)];
    const artWidth = art[0] ? lineWidth(art[0]) : Infinity;
    const lines: Card['lines'] = (width, { isTight }) => {
      const wrapped = this.facts(skin, width);
      if (isTight || artWidth > width) return wrapped;
      return [...art.map((line): Line => [[' '.repeat((width - artWidth) >> 1), skin.text], ...line]), ...wrapped];
    };
    return { title: '', width: Math.max(...[...facts, ...art].map(lineWidth)), isFirm: true, lines };
  }

  draw(canvas: Canvas, box: Rect): void {
    const { skin } = canvas;
    const space = inside(box);
    const facts = this.facts(skin, space.width);
    const drawing = this.artBeside(skin, space.width);
    const art = drawing.length <= space.height ? drawing : [];
    const artWidth = art[0] ? lineWidth(art[0]) + GAP : 0;
    const factsWidth = Math.max(...facts.map(lineWidth));
    const { x, width } = centered(space, artWidth + factsWidth, 1);
    canvas.box(box);
    canvas.lines({ ...centered(space, width, art.length), x }, art);
    canvas.lines({ ...centered(space, width, facts.length), x: x + artWidth, width: width - artWidth }, facts);
  }

  private color(skin: Skin): string | undefined {
    if (skin.theme.hide.includes('verdict')) return skin.accent.color;
    return { win: skin.good, lose: skin.bad, neutral: skin.accent }[this.session.view.ending!.result].color;
  }

  private art(skin: Skin): Line[] {
    const { id, result } = this.session.view.ending!;
    return artLines(skin, skin.theme.endings.get(id) ?? skin.theme.art[result], [this.color(skin)]);
  }

  private artBeside(skin: Skin, width: number): Line[] {
    const art = this.art(skin);
    return art[0] && lineWidth(art[0]) + GAP + Math.max(...this.facts(skin).map(lineWidth)) <= width ? art : [];
  }

  private facts(skin: Skin, room = Infinity): Line[] {
    const width = Math.min(room, WIDEST_FACTS);
    const { game, rank, words } = this.session;
    const ending = game.view().ending!;
    const { turns } = game;
    const { hide } = skin.theme;
    const best = rank !== 1 && this.best && isShownScore(this.best, hide) ? this.best : undefined;
    const facts = [
      ...(ending.score === undefined
        ? []
        : [[ending.scoreLabel ?? words('score'), scoreInWords({ ...ending, turns }, words)]]),
      ...(hide.includes('turns') ? [] : [[words('turns'), words.number(turns)]]),
      ...(best ? [[words('best'), scoreInWords(best, words)]] : []),
    ].map((fact) => fact.map((text) => skin.fit(text)));
    const nameWidth = widest(facts.map(([name]) => name!)) + 2;
    const isInColumns = nameWidth + widest(facts.map(([, value]) => value!)) <= width;
    return [
      [
        [
          resultInWords(hide.includes('verdict') ? 'neutral' : ending.result, words),
          { color: this.color(skin), bold: true },
        ],
      ],
      ...(ending.title ? paragraph(skin, ending.title, width) : []),
      ...facts.flatMap(([name = '', value = '']): Line[] => {
        const column = isInColumns ? nameWidth : widthOf(name) + 2;
        if (column + widthOf(value) > width)
          return [...paragraph(skin, name, width, skin.muted), ...paragraph(skin, value, width, skin.strong)];
        return [
          [
            [name + ' '.repeat(column - widthOf(name)), skin.muted],
            [value, skin.strong],
          ],
        ];
      }),
      ...(rank === 1 && !hide.includes('scores') ? paragraph(skin, words('bestYet'), width, skin.accent) : []),
    ];
  }
}
