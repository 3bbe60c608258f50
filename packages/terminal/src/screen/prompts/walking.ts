import type { Aim, Cell, Controller } from '@turnwright/player';
import type { Canvas, Line, Rect } from '../canvas';
import type { Styled } from '../styled';
import type { Hint } from '../widgets/chrome';
import type { Asking } from './asking';

/** Shows a walk. Its keys, and those of travel, are the controller's. */
export class Walking implements Asking {
  constructor(private readonly controller: Controller) {}

  get aim(): Aim | undefined {
    return this.controller.cursor!.aim;
  }

  get status(): string | undefined {
    return this.controller.cursor!.status;
  }

  height(): number {
    return 0;
  }

  /** A walk has no box, only a line for its question or a refusal. */
  draw(canvas: Canvas, box: Rect, _: Styled, lead: readonly Line[]): void {
    canvas.lines({ ...box, x: box.x + 2, width: box.width - 4 }, lead);
  }

  key(): boolean {
    return false;
  }

  travelTo(cell: Cell): void {
    this.controller.travel(cell);
  }

  hints(): Hint[] {
    const { words, cursor, session } = this.controller;
    if (!this.aim) {
      const onward: Hint[] = cursor!.destination ? [[words('enterKey'), words('keyTravelOn'), 'enter']] : [];
      return [
        ...onward,
        [words('keysToWalk'), words('keyWalk')],
        ['.', words('keyWait'), '.'],
        ['t', words('keyTravel'), 't'],
      ];
    }
    const { legend, landmarks } = session!.view.picture!;
    const landmark = legend.find(({ symbol }) => symbol === landmarks?.[0]?.symbol);
    return [
      [words('keysToWalk'), words('keyPick')],
      ['Tab', words('keyNext'), 'tab'],
      ...(landmark?.name ? [['t', landmark.name, 't'] as const] : []),
      [words('enterKey'), words('keyGo'), 'enter'],
      ['Esc', words('keyCancel'), 'escape'],
    ];
  }
}
