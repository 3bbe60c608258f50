import type { Passage, Session } from '@turnwright/session';
import { inside, lineWidth, type Canvas, type Line, type Rect } from '../canvas';
import type { Key } from '../input';
import type { Skin } from '../skin';
import { titleArt } from './chrome';
import { Scroller } from './scroller';

/** Longer lines are hard to read, however wide the window. */
const MOST_COLUMNS = 100;

const layouts = new WeakMap<Passage, { skin: Skin; width: number; lines: Line[] }>();

/** A longer question is read with the story, where it can scroll. */
export const isLong = (question = ''): boolean => question.length > 200 || question.split('\n').length > 3;

function linesOf(passage: Passage, skin: Skin, boxWidth: number): Line[] {
  const width = Math.min(boxWidth - 4, MOST_COLUMNS);
  let laid = layouts.get(passage);
  if (laid?.skin !== skin || laid.width !== width) {
    const { answer, question } = passage;
    const text = isLong(question) ? [...passage.text, question!] : passage.text;
    const echo = answer === undefined ? [] : [`${skin.glyphs.answer} ${answer}`];
    const lines = [...echo, ...text.filter(Boolean)].flatMap((part, index): Line[] => {
      const style = index < echo.length ? { color: skin.accent.color } : skin.text;
      return [...(index > echo.length ? [[]] : []), ...skin.wrap(part, width).map((line): Line => [[line, style]])];
    });
    layouts.set(passage, (laid = { skin, width, lines }));
  }
  return laid.lines;
}

/** The story so far. The newest passage is marked, and shown from its start. */
export class StoryLog {
  private readonly scroller = new Scroller();
  /** The log as it was when the player last scrolled. Any other is shown from its newest passage. */
  private scrolled: readonly Passage[] | undefined;

  constructor(private readonly session: Session) {}

  get hasMore(): boolean {
    return this.scroller.hasMore;
  }

  /** The lines that the newest passage needs in a box of this width. */
  newestHeight(skin: Skin, boxWidth: number): number {
    return linesOf(this.session.log.at(-1)!, skin, boxWidth).length;
  }

  key(key: Key): boolean {
    const isTaken = this.scroller.key(key);
    if (isTaken) this.scrolled = this.session.log;
    return isTaken;
  }

  /** `moreKey` names the key that shows more of a long passage. */
  draw(canvas: Canvas, box: Rect, moreKey: string, withArt: boolean): void {
    const { skin } = canvas;
    const space = inside(box);
    const lines: Line[] = [];
    let newest = 0;
    for (const passage of this.session.log) {
      const own = linesOf(passage, skin, box.width);
      if (own.length > 0 && lines.length > 0) lines.push([]);
      newest = lines.length;
      for (const line of own) lines.push(line);
    }
    if (this.scrolled !== this.session.log) this.scroller.top = newest;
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
      this.scrolled = this.session.log;
      this.scroller.scroll(by);
    });
    if (this.hasMore) canvas.onMouse(box, { click: () => this.key({ name: 'page-down' }) });
  }
}
