import type { RouteStep, View } from '@turnwright/engine/play-api';
import type { Session } from './session';
import { sightsOf, symbolAt, travel, type Cell } from './travel';
import { WAYS } from './walk';

/** The cell that the player is picking to travel to. */
export interface Aim {
  cell: Cell;
  route: RouteStep[] | undefined;
}

/** Travel by keys: `t` brings up a cursor on the map, and Enter sets out, or goes on after a stop. */
export class TravelCursor {
  /** Each holds only for as long as the view that it was made at. */
  private aimed: { aim: Aim; view: View } | undefined;
  private unfinished: { cell: Cell; view: View } | undefined;

  constructor(private readonly session: Session) {}

  get aim(): Aim | undefined {
    return this.aimed?.view === this.session.view ? this.aimed.aim : undefined;
  }

  /** Where the last travel was bound, if it stopped short and nothing has happened since. */
  get destination(): Cell | undefined {
    return this.unfinished?.view === this.session.view ? this.unfinished.cell : undefined;
  }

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

  /** False for a key that is not the cursor's. Throws what an answer does. */
  key(name: string): boolean {
    const { session, aim, destination } = this;
    const focus = session.view.picture?.focus;
    if (aim) return this.pick(name, aim.cell);
    if (name === 't' && focus) this.aimAt(destination ?? sightsOf(session.game)[0] ?? focus);
    else if (name === 'enter' && destination) this.travelTo(destination);
    else return false;
    return true;
  }

  travelTo(cell: Cell): void {
    const { session } = this;
    const { turns } = session.game;
    this.aimed = undefined;
    const isOver = travel(session, cell) || session.error !== undefined || session.game.turns === turns;
    this.unfinished = isOver ? undefined : { cell, view: session.view };
  }

  /** Any key that has no part in picking ends it, and then does what it always does. */
  private pick(name: string, cell: Cell): boolean {
    const { game, view } = this.session;
    const way = WAYS.findIndex(({ keys }) => keys.includes(name));
    const after = (cells: readonly Cell[]): Cell =>
      cells[(cells.findIndex(({ x, y }) => x === cell.x && y === cell.y) + 1) % cells.length] ?? cell;
    if (name === 'enter' || WAYS[way]?.id === 'wait') this.travelTo(cell);
    else if (way >= 0) this.aimAt({ x: cell.x + (way % 3) - 1, y: cell.y + Math.floor(way / 3) - 1 });
    else if (name === 'tab') this.aimAt(after(sightsOf(game)));
    else if (name === 't') this.aimAt(after(view.picture!.landmarks ?? []));
    else {
      this.aimed = undefined;
      return name === 'escape';
    }
    return true;
  }

  private aimAt(cell: Cell): void {
    const { game, view } = this.session;
    if (symbolAt(view.picture!, cell) !== undefined) this.aimed = { aim: { cell, route: game.routeTo(cell) }, view };
  }
}
