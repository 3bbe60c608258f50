import { clamp, inside, lineWidth, type Canvas, type Line, type Rect, type Span } from '../canvas';
import type { Key } from '../input';
import type { Skin } from '../skin';
import { blank, oneLine, paragraph, type Styled } from '../styled';
import type { Hint } from './chrome';
import { Scroller } from './scroller';

export interface Item {
  label: Styled;
  /** A few words beside the label, such as why it is not enabled. */
  aside?: Styled;
  /** Lines of their own below the label. */
  detail?: string;
  enabled?: boolean;
  /** Whether it is selected at first. */
  isDefault?: boolean;
}

interface Row {
  index: number;
  line: Line;
}

const ONE_DIGIT = 9;
const SHORTEST_LABEL = 16;

/** A numbered list, answered by digit, by arrows and Enter, or by a click. */
export class ChoiceList {
  selected: number;
  /** Whether an empty line stands between the items. */
  isSpaced = false;
  /** Digits still answer. */
  hidesNumbers = false;
  /** Whether the items after the ninth go without a number, so that one digit always answers. */
  stopsAtNine = false;
  /** The digits so far, in a list too long for one digit to answer. */
  private typed = '';
  private readonly scroller = new Scroller();
  /** Whether the label of a disabled item is cut short to keep its aside on the same line. An aside is never cut. */
  private isTight = false;
  private readonly laid = new Map<string, Row[]>();

  /** `pick` gets a number from 1 as it was given, which may be that of no item or of a disabled one. */
  constructor(
    readonly items: readonly Item[],
    private readonly pick: (number: number) => void,
  ) {
    const first = items.find(({ isDefault }) => isDefault) ?? items.find(({ enabled }) => enabled !== false);
    this.selected = first ? items.indexOf(first) : 0;
  }

  get isLong(): boolean {
    return this.lastNumber > ONE_DIGIT;
  }

  private get lastNumber(): number {
    return Math.min(this.items.length, this.stopsAtNine ? ONE_DIGIT : Infinity);
  }

  hints({ glyphs, words }: Skin): Hint[] {
    const { length } = this.items;
    if (length === 1) return [[words('enterKey'), words('keyChoose'), 'enter']];
    return [
      ...(this.hidesNumbers
        ? []
        : [[`1-${this.lastNumber}${this.isLong ? ` ${words('enterKey')}` : ''}`, words('keyChoose')] as const]),
      [`${glyphs.upDown} ${words('enterKey')}`, words('keyTake'), 'enter'],
    ];
  }

  height(skin: Skin, width: number, room = Infinity): number {
    this.isTight = false;
    this.isTight = this.rows(skin, width).length > room;
    return this.rows(skin, width).length;
  }

  /** Draws a box with the list in it, below the lines of `lead`. */
  draw(canvas: Canvas, box: Rect, title: Styled = '', lead: readonly Line[] = []): void {
    const { skin } = canvas;
    const space = inside(box);
    const above = Math.min(lead.length, Math.max(0, space.height - 1));
    const list = { ...space, y: space.y + above, height: space.height - above };
    const rows = this.rows(skin, list.width);
    const first = rows.findIndex(({ index }) => index === this.selected);
    const last = rows.findLastIndex(({ index }) => index === this.selected);
    this.scroller.top = Math.min(first, Math.max(this.scroller.top, last + 1 - list.height));
    const shown = this.scroller.window(rows, list.height);

    canvas.box(box, title, this.note(skin, shown));
    canvas.lines({ ...space, height: above }, lead);
    const selected = this.linesOf(this.selected, skin, list.width, true);
    shown.forEach(({ index, line }, offset) => {
      const row = { ...list, y: list.y + offset, height: 1 };
      canvas.lines(row, [index === this.selected ? selected[this.scroller.top + offset - first]! : line]);
      if (index >= 0) canvas.onMouse(row, { click: () => this.choose(index + 1) });
    });
    this.scroller.drawBar(canvas, box, (lines) => this.select(this.selected + Math.sign(lines)));
  }

  /** False for a key that is not the list's. */
  key({ name }: Key): boolean {
    const { length } = this.items;
    if (/^\d$/.test(name)) {
      if (this.isLong) this.type(this.typed + name);
      else this.choose(Number(name));
    } else if (name === 'enter') this.choose(this.typed ? Number(this.typed) : this.selected + 1);
    else if (this.typed && (name === 'backspace' || name === 'escape'))
      this.type(name === 'escape' ? '' : this.typed.slice(0, -1));
    else if (name === 'up' || name === 'k') this.select((this.selected + length - 1) % length);
    else if (name === 'down' || name === 'j') this.select((this.selected + 1) % length);
    else if (name === 'left' || name === 'right') this.select(this.selected + (name === 'left' ? -10 : 10));
    else return false;
    return true;
  }

  private select(index: number): void {
    this.typed = '';
    this.selected = clamp(index, 0, this.items.length - 1);
  }

  private type(digits: string): void {
    this.typed = digits.slice(0, 8);
    if (this.items[Number(this.typed) - 1]) this.selected = Number(this.typed) - 1;
  }

  private choose(number: number): void {
    this.select(this.items[number - 1] ? number - 1 : this.selected);
    this.pick(number);
  }

  private note({ glyphs, words }: Skin, shown: readonly Row[]): string {
    if (this.typed) return words('thenEnter', { digits: this.typed });
    const indexes = shown.map(({ index }) => index).filter((index) => index >= 0);
    const [above, below] = [indexes[0] ?? 0, this.items.length - 1 - (indexes.at(-1) ?? 0)];
    if (below > 0) return `${glyphs.down} ${words('moreChoices', { n: below })}`;
    return above > 0 ? `${glyphs.up} ${words('moreChoices', { n: above })}` : '';
  }

  private rows(skin: Skin, width: number): Row[] {
    const key = `${width} ${this.isTight}`;
    const rows =
      this.laid.get(key) ??
      this.items.flatMap((_, index) => this.linesOf(index, skin, width).map((line) => ({ index, line })));
    this.laid.set(key, rows);
    if (!this.isSpaced) return rows;
    return rows.flatMap((row, at) =>
      at > 0 && rows[at - 1]!.index !== row.index ? [{ index: -1, line: [] }, row] : row,
    );
  }

  private linesOf(index: number, skin: Skin, width: number, isSelected = false): Line[] {
    const { label, aside = '', detail = '', enabled } = this.items[index]!;
    const { lastNumber } = this;
    const numeral = (index < lastNumber ? `${index + 1}.` : '').padStart(String(lastNumber).length + 1);
    const digits = this.hidesNumbers ? '' : ` ${numeral}`;
    const number = (isSelected ? skin.glyphs.pointer : ' ') + digits;
    const room = width - number.length - 2;
    const style = enabled === false ? skin.muted : isSelected ? skin.selected : skin.text;
    const margin: Span = [number, enabled === false && !isSelected ? skin.muted : skin.accent];
    const indent = blank(number.length, skin.muted);
    const note = oneLine(skin, aside, Infinity, skin.muted);
    const beside = room - lineWidth(note) - 1;
    const isCut = this.isTight && enabled === false && beside >= SHORTEST_LABEL;
    const labels = isCut ? [oneLine(skin, label, beside, style)] : paragraph(skin, label, room, style);
    const lines = labels.map((line, row): Line => [row === 0 ? margin : indent, [' ', style], ...line, [' ', style]]);
    const isBeside = lineWidth(labels.at(-1)!) <= beside;
    if (aside && isBeside) lines.push([...lines.pop()!, [' ', skin.muted], ...note]);
    const below = [isBeside ? '' : aside, detail].flatMap((text) =>
      text ? paragraph(skin, text, room, skin.muted) : [],
    );
    return [...lines, ...below.map((line): Line => [indent, [' ', skin.muted], ...line])];
  }
}
