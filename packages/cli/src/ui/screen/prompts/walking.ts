import type { RouteStep } from '@turnwright/engine';
import { sightsOf, symbolAt, travel, WAYS, type Cell, type Session } from '@turnwright/player';
import type { Canvas, Line, Rect } from '../canvas';
import type { Key } from '../input';
import type { Styled } from '../styled';
import type { Hint } from '../widgets/chrome';
import type { Asking } from './asking';

/** The cell that the player is picking to travel to. */
export interface Aim {
  cell: Cell;
  route: RouteStep[] | undefined;
}

/** Walks by arrows, number pad or vi keys, and travels to a cell that is clicked, or picked after `t`. */
export class Walking implements Asking {
  aim: Aim | undefined;
  /** Where the last travel was bound, if it stopped short and nothing has happened since. */
  private unfinished: { cell: Cell; view: unknown } | undefined;

  /** `play` runs whatever gives answers, and deals with a fault. */
  constructor(
    private readonly session: Session,
    private readonly play: (answering: () => void) => void,
  ) {}

  /** What is on the cell that is being picked, and how far it is. */
  get status(): string | undefined {
    const { aim, session } = this;
    if (!aim) return undefined;
    const { picture } = session.view;
    const look = picture!.legend.find(({ symbol }) => symbol === symbolAt(picture!, aim.cell));
    const thing = [look?.name, look?.description].filter(Boolean).join(': ');
    const way = aim.route ? session.words('moveCount', { n: aim.route.length }) : session.words('noWayThere');
    return thing ? `${thing} (${way})` : way;
  }

  height(): number {
    return 0;
  }

  /** A walk has no box, only a line for its question or a refusal. */
  draw(canvas: Canvas, box: Rect, _: Styled, lead: readonly Line[]): void {
    canvas.lines({ ...box, x: box.x + 2, width: box.width - 4 }, lead);
  }

  key({ name }: Key): boolean {
    const { session, aim, destination } = this;
    const { picture } = session.view;
    const way = WAYS.findIndex(({ keys }) => keys.includes(name));
    if (aim) return this.pick(name, way, aim.cell);
    if (way >= 0) this.play(() => session.answer(WAYS[way]!.id));
    else if (name === 't' && picture?.focus) this.aimAt(destination ?? sightsOf(session.game)[0] ?? picture.focus);
    else if (name === 'enter' && destination) this.travelTo(destination);
    else return false;
    return true;
  }

  travelTo(cell: Cell): void {
    const { session } = this;
    this.aim = undefined;
    this.play(() => {
      const { turns } = session.game;
      const isOver = travel(session, cell) || session.error !== undefined || session.game.turns === turns;
      this.unfinished = isOver ? undefined : { cell, view: session.view };
    });
  }

  hints(): Hint[] {
    const { words, view } = this.session;
    if (!this.aim) {
      const onward: Hint[] = this.destination ? [[words('enterKey'), words('keyTravelOn'), 'enter']] : [];
      return [
        ...onward,
        [words('keysToWalk'), words('keyWalk')],
        ['.', words('keyWait'), '.'],
        ['t', words('keyTravel'), 't'],
      ];
    }
    const landmark = view.picture!.legend.find(({ symbol }) => symbol === view.picture!.landmarks?.[0]?.symbol);
    return [
      [words('keysToWalk'), words('keyPick')],
      ['Tab', words('keyNext'), 'tab'],
      ...(landmark?.name ? [['t', landmark.name, 't'] as const] : []),
      [words('enterKey'), words('keyGo'), 'enter'],
      ['Esc', words('keyCancel'), 'escape'],
    ];
  }

  private get destination(): Cell | undefined {
    return this.unfinished?.view === this.session.view ? this.unfinished.cell : undefined;
  }

  /** Any key that has no part in picking ends it, and then does what it always does. */
  private pick(name: string, way: number, cell: Cell): boolean {
    const { game, view } = this.session;
    const after = (cells: readonly Cell[]): Cell =>
      cells[(cells.findIndex(({ x, y }) => x === cell.x && y === cell.y) + 1) % cells.length] ?? cell;
    if (name === 'enter' || WAYS[way]?.id === 'wait') this.travelTo(cell);
    else if (way >= 0) this.aimAt({ x: cell.x + (way % 3) - 1, y: cell.y + Math.floor(way / 3) - 1 });
    else if (name === 'tab') this.aimAt(after(sightsOf(game)));
    else if (name === 't') this.aimAt(after(view.picture!.landmarks ?? []));
    else {
      this.aim = undefined;
      return name === 'escape';
    }
    return true;
  }

  private aimAt(cell: Cell): void {
    const { game, view } = this.session;
    if (symbolAt(view.picture!, cell) !== undefined) this.play(() => (this.aim = { cell, route: game.routeTo(cell) }));
  }
}
