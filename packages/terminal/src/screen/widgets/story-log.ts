import type { Controller, Passage, Session } from '@turnwright/player';
import { inside, lineWidth, type Canvas, type Line, type Rect } from '../canvas';
import type { Key } from '../input';
import type { Skin } from '../skin';
import { titleArt } from './chrome';
import { layOut, spaced } from './passage';
import { Scroller } from './scroller';

/** The newest passage, as far as the player has come. */
interface Newest {
  /** What they had read before they last read on. */
  read: Line[];
  fresh: Line[];
  /** How many of the fresh lines are the answer that it begins with. */
  echo: number;
}

/** Fresh lines that are a little too many give up the empty ones, and then the answer that they begin with. */
function fitted({ fresh, echo }: Newest, { height }: Rect): { lines: Line[]; skipped: number } {
  const dense = fresh.filter((line) => line.length > 0);
  const skipped = Math.max(0, dense.length - (height - 2));
  return fresh.length > height - 2 && skipped <= echo ? { lines: dense, skipped } : { lines: fresh, skipped: 0 };
}

/** The story so far. The newest passage is marked, and shown from its start. */
export class StoryLog {
  private readonly scroller = new Scroller();
  /** The log as it was when the player last scrolled. Any other is shown from its newest passage. */
  private scrolled: readonly Passage[] | undefined;

  /** How far the newest passage was shown, and the first beat of that which was new then. */
  private shown = { turn: -1, pausesPassed: 0, firstFresh: 0 };

  constructor(
    private readonly session: Session,
    private readonly reader: Pick<Controller, 'pausesPassed'>,
  ) {}

  get hasMore(): boolean {
    return this.scroller.hasMore;
  }

  /** The lines that the newest passage needs in a box of this width. */
  newestHeight(skin: Skin, boxWidth: number): number {
    return this.newest(skin, boxWidth).fresh.length;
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
    const { log, game } = this.session;
    const latest = this.newest(skin, box.width);
    const last = fitted(latest, box);
    const older = log.slice(0, -1).map((passage) => {
      const { echo, beats } = layOut(passage, game, skin, box.width);
      return [...echo, ...spaced(beats)];
    });
    for (const own of [...older, latest.read, last.lines]) {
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

  private newest(skin: Skin, boxWidth: number): Newest {
    const { log, game } = this.session;
    const passage = log.at(-1)!;
    const [{ turn }, { pausesPassed }, before] = [passage, this.reader, this.shown];
    if (turn !== before.turn || pausesPassed !== before.pausesPassed) {
      const hasReadOn = turn === before.turn && pausesPassed > before.pausesPassed;
      this.shown = { turn, pausesPassed, firstFresh: hasReadOn ? before.pausesPassed + 1 : 0 };
      this.scrolled = undefined;
    }
    const { echo, beats } = layOut(passage, game, skin, boxWidth);
    const { firstFresh } = this.shown;
    const fresh = spaced(beats.slice(firstFresh, pausesPassed + 1));
    if (firstFresh === 0) return { read: [], fresh: [...echo, ...fresh], echo: echo.length };
    return { read: [...echo, ...spaced(beats.slice(0, firstFresh))], fresh, echo: 0 };
  }
}
