import { graphemes, limits, quote, type Compiler, type Node, type Span } from '../plugin-api';
import type { Point } from './geometry';
import { reportYamlSlip } from './layout-slips';
import { GROUND, PLAYER, type Piece } from './pieces';

/** More faults of one kind than this are one misunderstanding. */
const MOST_REPORTS = 10;

interface Row {
  /** Where its first cell is in the text of the layout. */
  readonly offset: number;
  /** Without blanks at either end. */
  readonly text: string;
  readonly indent: string;
  /** Each as its piece spells it. */
  readonly cells: readonly string[];
}

/** More code units than the longest emoji has. */
const LONGEST_SYMBOL = 32;

/** An editor or an emoji picker may spell one sign in several ways. */
const plainest = (symbol: string): string => symbol.normalize().replace(/[\ufe0e\ufe0f]/g, '');

const inCells = (count: number): string => `${count.toLocaleString('en-US')} cell${count === 1 ? '' : 's'}`;

function commonest<Item>(items: readonly Item[]): Item {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

/** The rows of a layout as they were written, and the checks that they make a rectangle of known symbols. */
export class Rows {
  readonly all: Row[] = [];
  private sound = true;

  constructor(
    readonly node: Node,
    private readonly symbols: ReadonlyMap<string, Piece>,
    private readonly compiler: Compiler,
  ) {
    const spellings = new Map([PLAYER, GROUND, ...symbols.keys()].map((symbol) => [plainest(symbol), symbol]));
    const symbolOf = (cell: string): string => (this.isSymbol(cell) ? cell : (spellings.get(plainest(cell)) ?? cell));
    let offset = 0;
    for (const line of node.text.trimEnd().split('\n', 2 * limits.mapSide)) {
      const text = line.trim();
      const indent = line.slice(0, line.indexOf(text));
      const cells = this.split(text).map(symbolOf);
      if (text || this.all.length > 0) this.all.push({ offset: offset + indent.length, text, indent, cells });
      offset += line.length + 1;
    }
  }

  /** The place of a cell in the file. */
  spanOf({ x, y }: Point): Span {
    const { offset, text } = this.all[y]!;
    const characters = this.split(text);
    const start = offset + characters.slice(0, x).join('').length;
    return this.node.spanOf(start, start + (characters[x]?.length ?? 0));
  }

  /** Reports every mistake, and says whether there was none. */
  check(): boolean {
    if (reportYamlSlip(this.node, (character) => this.isSymbol(character), this.compiler)) return false;
    if (this.all.length === 0)
      this.error('bad-layout', this.node.head, 'This layout has no rows.', 'Draw the map on the lines below it.');
    else this.checkSize();
    if (!this.sound) return false;
    this.checkSymbols();
    this.checkShape();
    this.checkStart();
    return this.sound;
  }

  /** The cells of a row as written, up to one past the limit. Symbols that would fuse into one character stay apart. */
  split(text: string): string[] {
    const isApart = (part: string): boolean => this.isSymbol(part) || /\p{Cf}/u.test(part);
    const most = limits.mapSide + 1;
    const found = graphemes(text.slice(0, LONGEST_SYMBOL * most)).slice(0, most);
    if (found.length === text.length) return found;
    return found.flatMap((cell) => (!this.isSymbol(cell) && [...cell].every(isApart) ? [...cell] : cell));
  }

  private isSymbol(character: string): boolean {
    return character === PLAYER || character === GROUND || this.symbols.has(character);
  }

  private error(...problem: Parameters<Compiler['error']>): void {
    this.sound = false;
    this.compiler.error(...problem);
  }

  private checkSize(): void {
    const side = limits.mapSide;
    const wide = this.all.findIndex(({ cells }) => cells.length > side);
    if (wide < 0 && this.all.length <= side) return;
    const limit = side.toLocaleString('en-US');
    const message = `This layout is too ${wide < 0 ? 'tall' : 'wide'}: it passes the limit of ${limit} by ${limit} cells.`;
    this.error('limit', this.spanOf(wide < 0 ? { x: 0, y: side } : { x: side, y: wide }), message, 'Make it two maps.');
  }

  private checkSymbols(): void {
    const unknown = new Map<string, Point & { count: number }>();
    this.all.forEach(({ cells }, y) => {
      cells.forEach((character, x) => {
        if (this.isSymbol(character)) return;
        if (!unknown.has(character)) unknown.set(character, { x, y, count: 0 });
        unknown.get(character)!.count++;
      });
    });
    for (const [character, first] of [...unknown].slice(0, MOST_REPORTS)) {
      const isBlank = /^[\s\p{C}\p{M}]/u.test(character);
      const blank = character === ' ' ? 'a space' : character === '\t' ? 'a tab' : 'an invisible character';
      const again = first.count > 1 ? ` It is used ${first.count} times.` : '';
      const message = `Row ${first.y + 1}, column ${first.x + 1} has ${isBlank ? blank : quote(character)}, which is the symbol of no piece.${again}`;
      const help = isBlank ? 'Write `.` for open ground, and nothing between the cells.' : this.adviceOn(character);
      this.error('unknown-symbol', this.spanOf(first), message, help);
    }
  }

  private adviceOn(character: string): string {
    const described = (piece: Piece): string => `${quote(piece.look.symbol)} (${piece.name})`;
    const meant = [character.toLowerCase(), character.toUpperCase(), { '0': 'O', '1': 'l' }[character] ?? '']
      .map((other) => this.symbols.get(other))
      .find(Boolean);
    if (meant) return `Did you mean ${described(meant)}?`;
    const pieces = [...this.symbols.values()].filter(({ look }) => look.symbol !== PLAYER && look.symbol !== GROUND);
    const known = ['`@` (the start)', '`.` (open ground)', ...pieces.slice(0, 20).map(described)];
    return `Use ${known.join(', ')}, or add a piece with this \`symbol\` under \`pieces\`.`;
  }

  private checkShape(): void {
    const rows = this.all.map((row, y) => ({ ...row, y, characters: row.cells }));
    const width = commonest(rows.filter(({ text }) => text).map(({ characters }) => characters.length));
    const uneven = rows.filter(({ characters, indent, text }) => {
      // A stray character, or a tab in place of several cells, has been reported already.
      const strays = characters.filter((character) => !this.isSymbol(character));
      const explained = strays.length > 0 && (characters.length - strays.length === width || /\s/.test(text));
      return indent || (characters.length !== width && !explained);
    });
    const indented = uneven.filter(({ indent }) => indent);
    for (const { y, indent, characters } of uneven.slice(0, MOST_REPORTS)) {
      const { length } = characters;
      if (indent && y === indented[0]!.y) {
        const message = `Row ${y + 1} starts with ${indent.includes('\t') ? 'a tab' : 'a space'}, so it is out of line with the others.`;
        const help = 'Indent every row alike, with spaces, and write `.` for open ground.';
        this.error('bad-layout', this.spanOf({ x: 0, y }), message, help);
      } else if (length === 0) {
        this.error('bad-layout', this.spanOf({ x: 0, y }), `Row ${y + 1} is empty.`, 'Take the blank line out.');
      } else if (!indent) {
        const message = `The rows are uneven: row ${y + 1} has ${inCells(length)}, but the layout is ${inCells(width)} wide.`;
        const change = length > width ? `Take ${inCells(length - width)} out` : `Add ${inCells(width - length)}`;
        const at = this.spanOf({ x: Math.min(length - 1, width), y });
        this.error('bad-layout', at, message, `${change}, so that every row is as long as the others.`);
      }
    }
  }

  private checkStart(): void {
    const starts: Point[] = [];
    this.all.forEach(({ cells }, y) => {
      if (starts.length < 2 && cells.includes(PLAYER))
        cells.forEach((character, x) => character === PLAYER && starts.push({ x, y }));
    });
    const [first, second] = starts;
    if (!first)
      this.error('bad-layout', this.node.head, 'This layout has no start.', 'Put `@` where the player is to begin.');
    else if (second)
      this.error('bad-layout', this.spanOf(second), 'This layout has a second start.', 'Keep one `@`.', [
        { at: this.spanOf(first), message: 'the first start' },
      ]);
  }
}
