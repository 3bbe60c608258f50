// Dragging an arrow out of a row.
import type { Point } from '@turnwright/playtest/story-map/layout';
import type { Spot, StoryMap } from './story-map';

export interface Drag {
  from: Spot;
  to: Point;
  /** The key of the card under the pointer. */
  over?: string;
}

/** In pixels: how far a press moves before it is a drag, and how near the edge of the window a drag pans. */
const SLACK = 6;
const EDGE = 32;

function drop(map: StoryMap, { from, over }: Drag): void {
  const { card } = map.find(over === undefined ? undefined : { card: over });
  if (!card || card.shape === 'folded') map.askWhere(from, !card);
  else if (card.shape !== 'note') void map.lead(from, card.key);
}

/** Follows a press until it is let go. It comes to nothing at Escape, outside the window, or on its own rows. */
export function beginDrag(
  press: PointerEvent,
  from: Spot,
  map: StoryMap,
  show: (drag: Drag | undefined) => void,
): void {
  const window = press.currentTarget as HTMLElement;
  const stop = new AbortController();
  let [pointer, drag]: [PointerEvent, Drag | undefined] = [press, undefined];
  const under = (): Element | null => document.elementFromPoint(pointer.clientX, pointer.clientY);
  const update = (): void => {
    const over = under()?.closest('.story-card')?.querySelector<HTMLElement>('[data-card]')?.dataset.card;
    show((drag = { from, to: map.camera!.pointAt(pointer), over }));
  };
  const panAtEdge = (): void => {
    if (stop.signal.aborted) return;
    const { left, right, top, bottom } = window.getBoundingClientRect();
    const past = (at: number, low: number, high: number): number =>
      Math.max(-EDGE, Math.min(EDGE, Math.min(0, at - low - EDGE) + Math.max(0, at - high + EDGE))) / 3;
    const [across, down] = [past(pointer.clientX, left, right), past(pointer.clientY, top, bottom)];
    if (drag && (across || down)) {
      map.camera!.panBy(across, down);
      update();
    }
    requestAnimationFrame(panAtEdge);
  };
  const end = (): void => {
    stop.abort();
    show(undefined);
  };
  const onMove = (event: PointerEvent): void => {
    pointer = event;
    if (!drag && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK) return;
    // The game's frame would keep the pointer's events to itself.
    if (!drag) window.setPointerCapture(event.pointerId);
    update();
  };
  const onUp = (): void => {
    const isSlip = drag?.over === from.card && (!from.row || under()?.closest('.story-row'));
    if (drag && !isSlip && window.contains(under())) drop(map, drag);
    end();
  };
  const { signal } = stop;
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', end, { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && end(), { signal });
  panAtEdge();
}
