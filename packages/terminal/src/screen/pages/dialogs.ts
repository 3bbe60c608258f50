import type { Notice } from '@turnwright/engine';
import type { Words } from '@turnwright/engine/model/words/index';
import { confirmationActions, forPlayer, type Confirmation } from '@turnwright/player';
import type { Page } from '../app';
import { centered, inside, type Canvas, type Line } from '../canvas';
import type { Key } from '../input';
import type { Asking } from '../prompts/asking';
import { Typing } from '../prompts/typing';
import type { Skin } from '../skin';
import { paragraph } from '../styled';
import { ChoiceList, type Item } from '../widgets/choice-list';
import { drawKeyLine } from '../widgets/chrome';
import { Scroller } from '../widgets/scroller';

export type Content = (skin: Skin, width: number) => Line[];
export type Action = Item & { run(): void };

const READER_WIDTH = 100;
const QUESTION_WIDTH = 60;

/** A list whose items each do something. */
export function actionList(actions: readonly Action[]): ChoiceList {
  return new ChoiceList(actions, (number) => {
    const action = actions[number - 1];
    if (action?.enabled !== false) action?.run();
  });
}

export function noticeContent({ message, help }: Notice): Content {
  return (skin, width) => [
    ...paragraph(skin, forPlayer(message), width, skin.bad),
    ...paragraph(skin, forPlayer(help), width),
  ];
}

/** Something to read, over the page, which scrolls if it is long. */
export class Reader implements Page {
  private readonly scroller = new Scroller();

  constructor(
    private readonly title: string,
    private readonly content: Content,
    private readonly close: () => void,
    private readonly mostWidth = READER_WIDTH,
  ) {}

  draw(canvas: Canvas): void {
    const { skin } = canvas;
    const { words } = skin;
    const hints = [[skin.glyphs.upDown, words('keyScroll')] as const, ['Esc', words('keyClose'), 'escape'] as const];
    canvas.onMouse(canvas.area, { click: () => this.close() });
    const area = drawKeyLine(canvas, canvas.area, hints, (key) => this.key(key));
    const lines = this.content(skin, Math.min(area.width, this.mostWidth) - 4);
    const box = centered(area, this.mostWidth, lines.length + 2);
    const shown = this.scroller.window(lines, box.height - 2);
    canvas.box(box, this.title, this.scroller.hasMore ? `${skin.glyphs.down} ${words('moreBelow')}` : '', skin.accent);
    canvas.lines(inside(box), shown);
    this.scroller.drawBar(canvas, box);
  }

  key(key: Key): void {
    if (['escape', 'enter', 'q', '?', 'f1', 'tab', '!'].includes(key.name)) this.close();
    else this.scroller.key(key);
  }
}

/** A question over the page. Escape leaves it unanswered. */
class Question implements Page {
  constructor(
    private readonly title: string,
    private readonly text: string,
    private readonly asking: Asking,
    private readonly close: () => void,
  ) {}

  draw(canvas: Canvas): void {
    const { skin } = canvas;
    const hints = [...this.asking.hints(skin), ['Esc', skin.words('keyBack'), 'escape'] as const];
    const area = drawKeyLine(canvas, canvas.area, hints, (key) => this.key(key));
    const width = Math.min(area.width, QUESTION_WIDTH) - 4;
    const lead = this.text ? paragraph(skin, this.text, width) : [];
    const box = centered(area, QUESTION_WIDTH, lead.length + this.asking.height(skin, width) + 2);
    this.asking.draw(canvas, box, this.title, lead);
  }

  key(key: Key): void {
    if (!this.asking.key(key) && (key.name === 'escape' || key.name === 'q')) this.close();
  }
}

const closingFirst =
  <Values extends unknown[]>(close: () => void, run: (...values: Values) => void) =>
  (...values: Values): void => {
    close();
    run(...values);
  };

export function choicePage(title: string, text: string, actions: readonly Action[], close: () => void): Page {
  const closing = actions.map((action) => ({ ...action, run: closingFirst(close, action.run) }));
  return new Question(title, text, actionList(closing), close);
}

export function confirmationPage(question: Confirmation, words: Words, close: () => void): Page {
  return new Question(question.title, question.text, actionList(confirmationActions(question, words, close)), close);
}

export function askText(title: string, text: string, close: () => void, use: (answer: string) => void): Page {
  return new Question(title, text, new Typing('', closingFirst(close, use)), close);
}
