import { inside, lineWidth, type Canvas, type Line, type Rect } from '../canvas';
import type { Key } from '../input';
import type { Skin } from '../skin';
import { titleArt } from './chrome';
import { Scroller } from './scroller';

/** What one answer brought. */
interface Passage {
  answer?: string;
  text: readonly string[];
  laid?: { skin: Skin; width: number; lines: Line[] };
}

const MOST_PASSAGES = 1000;
/** Longer lines are hard to read, however wide the window. */
const MOST_COLUMNS = 100;

function linesOf(passage: Passage, skin: Skin, boxWidth: number): Line[] {
  const width = Math.min(boxWidth - 4, MOST_COLUMNS);
  if (passage.laid?.skin !== skin || passage.laid.width !== width) {
    const { answer, text } = passage;
    const echo = answer === undefined ? [] : [`${skin.glyphs.answer} ${answer}`];
    const lines = [...echo, ...text.filter(Boolean)].flatMap((part, index): Line[] => {
      const style = index < echo.length ? { color: skin.accent.color } : skin.text;
      return [...(index > echo.length ? [[]] : []), ...skin.wrap(part, width).map((line): Line => [[line, style]])];
    });
    passage.laid = { skin, width, lines };
  }
  return passage.laid.lines;
}

/** The story so far. The newest passage is marked, and shown from its start. */
export class StoryLog {
  private readonly passages: Passage[] = [];
  private readonly scroller = new Scroller();
  /** Until the player scrolls, the view goes with the newest passage, also when the window changes. */
  private isFollowing = true;

  get hasMore(): boolean {
    return this.scroller.hasMore;
  }

  /** Every answer adds one passage, even an empty one, so that undo can take it off. */
  add(text: readonly string[], answer?: string): void {
    if (this.passages.push({ text, answer }) > MOST_PASSAGES) this.passages.shift();
    this.isFollowing = true;
  }

  /** Gives the newest passage other text; with `back`, the one before it, as after an undo. */
  rewrite(text: readonly string[], back = false): void {
    if (back) this.passages.pop();
    this.add(text, this.passages.pop()?.answer);
  }

  /** The lines that the newest passage needs in a box of this width. */
  newestHeight(skin: Skin, boxWidth: number): number {
    return linesOf(this.passages.at(-1)!, skin, boxWidth).length;
  }

  key(key: Key): boolean {
    const isTaken = this.scroller.key(key);
    if (isTaken) this.isFollowing = false;
    return isTaken;
  }

  /** `moreKey` names the key that shows more of a long passage. */
  draw(canvas: Canvas, box: Rect, moreKey: string, withArt: boolean): void {
    const { skin } = canvas;
    const space = inside(box);
    const lines: Line[] = [];
    let newest = 0;
    for (const passage of this.passages) {
      const own = linesOf(passage, skin, box.width);
      if (own.length > 0 && lines.length > 0) lines.push([]);
      newest = lines.length;
      for (const line of own) lines.push(line);
    }
    if (this.isFollowing) this.scroller.top = newest;
    const shown = this.scroller.window(lines, space.height);
    canvas.box(box, '', this.hasMore ? `${skin.glyphs.down} more: ${moreKey}` : '');

    // The title's drawing fills the room that a young story leaves.
    const art = withArt ? titleArt(skin) : [];
    const fits = art.length > 0 && lineWidth(art[0]!) <= space.width && art.length + lines.length < space.height;
    if (fits) canvas.centerLines(space, art);
    shown.forEach((line, offset) => {
      const y = space.y + offset + (fits ? art.length + 1 : 0);
      const isNew = this.scroller.top + offset >= newest;
      if (isNew) canvas.write(box.x + 1, y, skin.glyphs.fresh, skin.accent);
      canvas.lines({ ...space, y }, [isNew ? line : line.map(([text]) => [text, skin.muted])]);
    });
    this.scroller.drawBar(canvas, box, (by) => {
      this.isFollowing = false;
      this.scroller.scroll(by);
    });
    if (this.hasMore) canvas.onMouse(box, { click: () => this.key({ name: 'page-down' }) });
  }
}
