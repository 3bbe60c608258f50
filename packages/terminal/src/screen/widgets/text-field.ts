import type { Canvas, Rect } from '../canvas';
import type { Key } from '../input';
import { graphemes, widthOf } from '../text';

/** In UTF-16 units. Marks can be piled on one letter without end. */
const LONGEST_GRAPHEME = 16;

/** One line of text that the player edits. */
export class TextField {
  private before = '';
  private after = '';

  /** `most` bounds the length in graphemes, against a paste of any size. */
  constructor(private readonly most: number) {}

  get value(): string {
    return this.before + this.after;
  }

  set value(text: string) {
    [this.before, this.after] = [text, ''];
  }

  /** False for a key that does not edit. */
  key({ name, text }: Key): boolean {
    const { before, after } = this;
    if (text !== undefined) {
      const typed = text.replace(/[\r\n\t]+/g, ' ').replace(/\p{Cc}/gu, '');
      const room = this.most - graphemes(after).length;
      this.before = graphemes((before + typed).slice(0, room * LONGEST_GRAPHEME))
        .slice(0, room)
        .join('');
      return true;
    }
    const [last, next] = [graphemes(before).at(-1) ?? '', graphemes(after)[0] ?? ''];
    const [shorter, rest] = [before.slice(0, before.length - last.length), after.slice(next.length)];
    const edits: Record<string, [string, string]> = {
      backspace: [shorter, after],
      delete: [before, rest],
      left: [shorter, last + after],
      right: [before + next, rest],
      home: ['', before + after],
      'ctrl-a': ['', before + after],
      end: [before + after, ''],
      'ctrl-e': [before + after, ''],
      'ctrl-u': ['', after],
      'ctrl-k': [before, ''],
      'ctrl-w': [before.replace(/\S*\s*$/, ''), after],
    };
    [this.before, this.after] = edits[name] ?? [before, after];
    return name in edits;
  }

  draw(canvas: Canvas, { x, y, width }: Rect): void {
    const { skin } = canvas;
    const start = canvas.write(x, y, `${skin.glyphs.answer} `, skin.accent);
    const room = x + width - start;
    const seen = graphemes(skin.fit(this.before)).slice(-room);
    while (seen.length > 0 && widthOf(seen.join('')) >= room) seen.shift();
    const cursor = canvas.write(start, y, seen.join(''), skin.strong, room);
    canvas.write(cursor, y, this.after, skin.strong, x + width - cursor);
    canvas.cursor = { x: cursor, y };
  }
}
