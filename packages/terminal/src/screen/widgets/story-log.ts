import type { Passage, Session } from '@turnwright/player';
import { inside, lineWidth, type Canvas, type Line, type Rect } from '../canvas';
import type { Key } from '../input';
import type { Skin } from '../skin';
import { paragraph, runsIn } from '../styled';
import { titleArt } from './chrome';
import { Scroller } from './scroller';

/** Longer lines are hard to read, however wide the window. */
const MOST_COLUMNS = 100;

const layouts = new WeakMap<Passage, { skin: Skin; width: number; lines: Line[]; echo: number }>();

/** A longer question is read with the story, where it can scroll. */
export const isLong = (question = ''): boolean => question.length > 200 || question.split('\n').length > 3;

function linesOf(passage: Passage, skin: Skin, boxWidth: number): Line[] {
  const width = Math.min(boxWidth - 4, MOST_COLUMNS);
  let laid = layouts.get(passage);
  if (laid?.skin !== skin || laid.width !== width) {
    const { answer, asked, question } = passage;
    const own = passage.text.flatMap((part, index) => (part ? [passage.styled?.[index] ?? part] : []));
    const text = isLong(question) ? [...own, passage.styledQuestion ?? question!] : own;
    const echo = [
      ...(asked && !isLong(asked) ? paragraph(skin, asked, width, skin.muted) : []),
      ...(answer === undefined
        ? []
        : paragraph(skin, [{ text: `${skin.glyphs.answer} ` }, ...runsIn(passage.styledAnswer ?? answer)], width, {
            color: skin.accent.color,
          })),
    ];
    const told = text.flatMap((part, index) => [...(index > 0 ? [[]] : []), ...paragraph(skin, part, width)]);
    layouts.set(passage, (laid = { skin, width, lines: [...echo, ...told], echo: echo.length }));
  }
  return laid.lines;
}

/** A passage that is a little too long gives up its empty lines, and then the answer that it begins with. */
function fitted(passage: Passage, skin: Skin, { width, height }: Rect): { lines: Line[]; skipped: number } {
  const lines = linesOf(passage, skin, width);
  const dense = lines.filter((line) => line.length > 0);
  const skipped = Math.max(0, dense.length - (height - 2));
  return lines.length > height - 2 && skipped <= layouts.get(passage)!.echo
    ? { lines: dense, skipped }
    : { lines, skipped: 0 };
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
    const { log } = this.session;
    const last = fitted(log.at(-1)!, skin, box);
    for (const passage of log) {
      const own = passage === log.at(-1) ? last.lines : linesOf(passage, skin, box.width);
      if (own.length > 0 && lines.length > 0) lines.push([]);
      newest = lines.length;
      for (const line of own) lines.push(line);
    }
    if (this.scrolled !== log) this.scroller.top = newest + last.skipped;
    const shown = this.scroller.window(lines, space.height);
    canvas.box(box, '', this.hasMore ? `${skin.glyphs.down} ${skin.words('moreBy', { key: moreKey })}` : '');

    // The title's drawing fills the room that a young story leaves.
    const art = withArt ? titleArt(skin) : [];
    const fits = art.length > 0 && lineWidth(art[0]!) <= space.width && art.length + lines.length < space.height;
    if (fits) canvas.centerLines(space, art);
    shown.forEach((line, offset) => {
      const y = space.y + offset + (fits ? art.length + 1 : 0);
      const isNew = this.scroller.top + offset >= newest;
      if (isNew) canvas.write(box.x + 1, y, skin.glyphs.fresh, skin.accent);
      canvas.lines({ ...space, y }, [isNew ? line : line.map(([text, style]) => [text, { ...style, ...skin.muted }])]);
    });
    this.scroller.drawBar(canvas, box, (by) => {
      this.scrolled = this.session.log;
      this.scroller.scroll(by);
    });
    if (this.hasMore) canvas.onMouse(box, { click: () => this.key({ name: 'page-down' }) });
  }
}
