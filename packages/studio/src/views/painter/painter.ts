// The Painter's tools, and the stroke that is being made. Strokes show at once, and reach the files a moment later.
import { samePlace, type Point } from '@turnwright/engine/grid/geometry';
import { GROUND, PLAYER } from '@turnwright/engine/grid/pieces';
import { Observable } from '../../observable';
import type { Studio } from '../../studio';
import type { Painting, Swatch } from '../../worker/requests/painting';
import { boxBetween, lineBetween, painted, patchAround, startOf, type Cells, type Stroke } from './cells';

export type Tool = 'brush' | 'box' | 'fill' | 'pick';

export class Painter extends Observable {
  tool: Tool = 'brush';
  /** That of the chosen piece. */
  symbol: string;
  /** The cell under the pointer, or where the arrow keys have led. */
  cursor: Point;
  private stroke: (Stroke & { tool: Tool; first: Point; under: Cells }) | undefined;
  /** The cells with the strokes that the files do not have yet. An undo, or a change from outside, overrules it. */
  private draft: { cells: Cells; upheavals: number } | undefined;

  constructor(
    readonly studio: Studio,
    readonly id: string,
    public painting: Painting,
  ) {
    super();
    this.symbol = painting.swatches[2]?.look.symbol ?? GROUND;
    this.cursor = startOf(painting.cells)!;
  }

  get cells(): Cells {
    return this.draft?.upheavals === this.studio.upheavals ? this.draft.cells : this.painting.cells;
  }

  get isPainting(): boolean {
    return this.stroke !== undefined;
  }

  /** Open ground, if the chosen piece has gone. */
  get swatch(): Swatch {
    return this.swatchOf(this.symbol) ?? this.swatchOf(GROUND)!;
  }

  swatchOf(symbol: string | undefined): Swatch | undefined {
    return this.painting.swatches.find(({ look }) => look.symbol === symbol);
  }

  use(tool: Tool): void {
    this.tool = tool;
    this.announce();
  }

  choose(symbol: string): void {
    this.symbol = symbol;
    if (this.tool === 'pick') this.tool = 'brush';
    this.announce();
  }

  /** Takes the cursor, and any stroke, to a cell or to the nearest that the map has. */
  moveTo({ x, y }: Point): void {
    const { cells, stroke, cursor: from } = this;
    const to = { x: Math.max(0, Math.min(cells[0]!.length - 1, x)), y: Math.max(0, Math.min(cells.length - 1, y)) };
    if (samePlace(from, to)) return;
    this.cursor = to;
    if (stroke?.symbol === PLAYER) this.show([to]);
    else if (stroke?.tool === 'brush') this.show([...stroke.points, ...lineBetween(from, to)]);
    else if (stroke?.tool === 'box') this.show(boxBetween(stroke.first, to));
    this.announce();
  }

  /** Puts a tool down at the cursor. */
  begin(tool = this.tool, symbol = this.swatch.look.symbol): void {
    const { cells, cursor } = this;
    if (this.stroke || !cells[cursor.y]?.[cursor.x]) return;
    if (tool === 'pick') return this.choose(cells[cursor.y]![cursor.x]!);
    this.stroke = { tool, symbol, first: cursor, under: cells, points: [] };
    this.show(tool === 'fill' && symbol !== PLAYER ? patchAround(cells, cursor) : [cursor]);
    this.announce();
  }

  /** Lifts the tool, and makes the stroke one step of undo. */
  async end(): Promise<void> {
    const { stroke, studio, id, draft } = this;
    if (!stroke) return;
    const { symbol, points, under } = stroke;
    this.stroke = undefined;
    this.announce();
    if (draft!.cells.some((row, y) => row.some((cell, x) => cell !== under[y]![x]))) {
      const label = symbol === PLAYER ? `Move the start of ${id}` : `Paint ${this.swatchOf(symbol)?.name} on ${id}`;
      await studio.edit(label, () => studio.ask('paint', { id, edit: { symbol, points } }));
      this.showInGame([symbol, ...points.map(({ x, y }) => under[y]![x]!).filter((old) => old !== PLAYER)]);
    } else if (symbol !== PLAYER && points.every(({ x, y }) => under[y]![x] === PLAYER)) {
      studio.say({
        message: 'The player starts here.',
        help: 'Choose Start in the palette, and put it elsewhere first.',
      });
    }
    await this.drop(draft);
  }

  /** Forgets the stroke that is being made. */
  cancel(): void {
    if (!this.stroke) return;
    this.show([]);
    this.stroke = undefined;
    this.announce();
    void this.drop(this.draft);
  }

  private show(points: readonly Point[]): void {
    const stroke = this.stroke!;
    stroke.points = points;
    this.draft = { cells: painted(stroke.under, stroke), upheavals: this.studio.upheavals };
  }

  /** A game keeps its own places for what moves. One that nobody has played yet loses nothing by beginning again. */
  private showInGame(symbols: readonly string[]): void {
    const { game } = this.studio;
    if (!game.isShown || !game.state || ![...new Set(symbols)].some((symbol) => this.swatchOf(symbol)?.moves)) return;
    if (game.state.turns === 0) game.restart();
    else
      this.studio.say({
        message: 'Restart the game to see this in it.',
        help: 'A game in play keeps its own places for whatever moves.',
      });
  }

  /** Once the files have caught up, unless there has been another stroke since. */
  private async drop(draft: typeof this.draft): Promise<void> {
    await this.studio.settled();
    if (this.draft !== draft) return;
    this.draft = undefined;
    this.announce();
  }
}
