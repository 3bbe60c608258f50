import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
import type { Point } from '@turnwright/playtest/story-map/layout';
import type { Area, Size } from './cards';

/** The point of the map that is in the middle of the window, and how large it is drawn. */
export type Framing = Point & { scale: number };

/** A press on an element with this class does not pan. */
export const NO_PAN = 'no-pan';
const [LEAST_SCALE, MOST_SCALE] = [0.08, 2];
/** Below this the words on a card cannot be read. */
export const LEGIBLE_SCALE = 0.7;
/** Below this a card shows only its name, in large letters. */
const FAR_SCALE = 0.5;
/** In pixels: what is kept clear round a thing that is brought into sight. */
const MARGIN = 28;

/** Pans and zooms a sheet that is as large as its window, and whose content may reach far beyond it. */
export class Camera {
  private readonly panzoom: PanzoomObject;
  private readonly window: HTMLElement;

  constructor(sheet: HTMLElement) {
    this.window = sheet.parentElement!;
    this.panzoom = Panzoom(sheet, {
      canvas: true,
      cursor: '',
      excludeClass: NO_PAN,
      // With `hidden`, the browser would scroll the window to whatever has the focus.
      overflow: 'clip',
      minScale: LEAST_SCALE,
      maxScale: MOST_SCALE,
      handleStartEvent: () => {},
    });
    sheet.addEventListener('panzoomchange', () =>
      sheet.toggleAttribute('data-far', this.panzoom.getScale() < FAR_SCALE),
    );
    this.window.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
  }

  get framing(): Framing {
    const { x, y } = this.panzoom.getPan();
    return { x: this.size.width / 2 - x, y: this.size.height / 2 - y, scale: this.panzoom.getScale() };
  }

  set framing({ x, y, scale }: Framing) {
    this.panzoom.zoom(scale);
    this.panzoom.pan(this.size.width / 2 - x, this.size.height / 2 - y);
  }

  get size(): Size {
    return { width: this.window.clientWidth, height: this.window.clientHeight };
  }

  /** The point of the map under a pointer. */
  pointAt({ clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>): Point {
    const [{ left, top, width, height }, { x, y, scale }] = [this.window.getBoundingClientRect(), this.framing];
    return { x: x + (clientX - left - width / 2) / scale, y: y + (clientY - top - height / 2) / scale };
  }

  /** In pixels of the screen. */
  panBy(across: number, down: number): void {
    const { x, y, scale } = this.framing;
    this.framing = { x: x + across / scale, y: y + down / scale, scale };
  }

  zoomBy(factor: number): void {
    this.panzoom.zoom(this.panzoom.getScale() * factor);
  }

  scaleToFit({ width, height }: Size): number {
    return Math.min(1, (this.size.width - MARGIN) / width, (this.size.height - MARGIN) / height);
  }

  fit(whole: Size): void {
    this.framing = { x: whole.width / 2, y: whole.height / 2, scale: this.scaleToFit(whole) };
  }

  /** Pans no further than it takes. Of what is too large, the top left shows. */
  reveal(area: Area): void {
    const { x, y, scale } = this.framing;
    const nearest = (middle: number, start: number, length: number, room: number): number => {
      const half = (room / 2 - MARGIN) / scale;
      return Math.min(Math.max(middle, start + length - half), start + half);
    };
    const { width, height } = this.size;
    this.framing = { x: nearest(x, area.x, area.width, width), y: nearest(y, area.y, area.height, height), scale };
  }

  /** As `reveal`, but what is quite out of sight comes to the middle. */
  goTo(area: Area): void {
    const [{ x, y, scale }, { width, height }] = [this.framing, this.size];
    const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
    const isInSight = Math.abs(middle.x - x) * scale < width / 2 && Math.abs(middle.y - y) * scale < height / 2;
    if (!isInSight) this.framing = { ...middle, scale };
    this.reveal(area);
  }

  destroy(): void {
    this.panzoom.destroy();
  }

  /** A pinch on a touchpad comes as the wheel with Ctrl. */
  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY, shiftKey } = event;
    if (!event.ctrlKey && !event.metaKey) return shiftKey ? this.panBy(deltaX + deltaY, 0) : this.panBy(deltaX, deltaY);
    const factor = Math.exp(-Math.max(-25, Math.min(25, deltaY)) / 120);
    this.panzoom.zoomToPoint(Math.max(LEAST_SCALE, Math.min(MOST_SCALE, this.panzoom.getScale() * factor)), event);
  }
}
