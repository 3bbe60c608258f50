import { limits } from '@turnwright/engine/play-api';
import { inside, splitBottom, type Canvas, type Line, type Rect } from '../canvas';
import type { Key } from '../input';
import type { Skin } from '../skin';
import type { Styled } from '../styled';
import type { Hint } from '../widgets/chrome';
import { TextField } from '../widgets/text-field';
import type { Asking } from './asking';

/** A typed answer. Every character goes into it, but for those of `commands` while the player has typed nothing. */
export class Typing implements Asking {
  // Room for more than the limit, so that too long an answer is refused and not cut short in silence.
  readonly field = new TextField(4 * limits.answerLength);
  private last = '';

  constructor(
    private readonly wanted: string,
    private readonly answer: (text: string) => void,
    private readonly commands: readonly string[] = [],
    private readonly draft = '',
  ) {
    this.field.value = draft;
  }

  height(): number {
    return 1;
  }

  draw(canvas: Canvas, box: Rect, title: Styled, lead: readonly Line[]): void {
    const [above, row] = splitBottom(inside(box), 1);
    canvas.box(box, title, this.wanted);
    canvas.lines(above, lead);
    this.field.draw(canvas, row);
  }

  key(key: Key): boolean {
    const { field } = this;
    if (key.name === 'enter') {
      [this.last, field.value] = [field.value, ''];
      this.answer(this.last);
    } else if (key.name === 'up' && this.last) field.value = this.last;
    else return !(['', this.draft].includes(field.value) && this.commands.includes(key.name)) && field.key(key);
    return true;
  }

  hints({ words }: Skin): Hint[] {
    return [[words('enterKey'), words('keyAnswer'), 'enter']];
  }
}
