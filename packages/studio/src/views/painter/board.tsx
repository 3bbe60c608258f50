import type { Point } from '@turnwright/engine/grid/geometry';
import { GROUND } from '@turnwright/engine/grid/pieces';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { placed } from '../../controls/pixels';
import { draw, type Scene } from './draw';
import type { Painter } from './painter';
import type { Sprites } from './sprites';

/** The sides that a cell can have, in CSS pixels. */
export const SIZES = [4, 6, 8, 10, 13, 16, 20, 26, 32, 40, 52, 64];
/** A map opens with cells between these, however much of it then shows. */
const [SMALLEST_AT_FIRST, LARGEST_FIT] = [16, 52];
/** Round the map. */
const MARGIN = 12;

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -10],
  PageDown: [0, 10],
};

/** The next size up, or with -1 down. */
export const sizeAfter = (size: number, way: number): number =>
  (way > 0 ? SIZES.find((each) => each > size) : SIZES.findLast((each) => each < size)) ?? size;

function onKey(event: KeyboardEvent, painter: Painter): boolean {
  const { key, shiftKey } = event;
  const { cursor, tool } = painter;
  const step = STEPS[key];
  if (step) {
    if (shiftKey && tool !== 'fill' && tool !== 'pick') painter.begin();
    painter.moveTo({ x: cursor.x + step[0], y: cursor.y + step[1] });
  } else if (key === 'Escape') painter.cancel();
  else if (key === ' ' || key === 'Enter') {
    // A box takes one press for each of two corners.
    const isFirstCorner = tool === 'box' && !painter.isPainting;
    painter.begin();
    if (!isFirstCorner) void painter.end();
  } else if (key === 'Delete' || key === 'Backspace') {
    painter.begin('brush', GROUND);
    void painter.end();
  } else if (painter.swatchOf(key)) painter.choose(key);
  else return false;
  return true;
}

interface Props {
  painter: Painter;
  sprites: Sprites;
  /** The side of a cell. Until the author has chosen, the map is fitted as far as it stays legible. */
  zoom: number | 'whole' | undefined;
  onZoom(size: number): void;
  onDrawn(size: number): void;
}

/** The map in a window that scrolls. */
export function Board({ painter, sprites, zoom, onZoom, onDrawn }: Props): VNode {
  const [window, sheet, canvas] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLCanvasElement>(null),
  ];
  const [sight, setSight] = useState({ x: 0, y: 0, width: 0, height: 0 });
  const drawn = useRef<Scene>(undefined);
  /** The cursor as the pointer left it. Anywhere else, it must be scrolled to. */
  const pointedAt = useRef(painter.cursor);
  const { cells, cursor, painting } = painter;
  const [columns, rows] = [cells[0]!.length, cells.length];
  const fitting = Math.floor(Math.min((sight.width - 2 * MARGIN) / columns, (sight.height - 2 * MARGIN) / rows));
  const least = zoom === 'whole' ? 2 : SMALLEST_AT_FIRST;
  const size = typeof zoom === 'number' ? zoom : Math.max(least, Math.min(LARGEST_FIT, fitting));
  const firstOf = (offset: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor((offset - MARGIN) / size)));
  const [left, top] = [firstOf(sight.x, columns), firstOf(sight.y, rows)];
  const across = Math.min(columns - left, Math.ceil(sight.width / size) + 1);
  const down = Math.min(rows - top, Math.ceil(sight.height / size) + 1);

  const look = (): void => {
    const { scrollLeft: x, scrollTop: y, offsetWidth: width, offsetHeight: height } = window.current!;
    setSight({ x, y, width, height });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(look);
    observer.observe(window.current!);
    look();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const [before, view] = [drawn.current, window.current!];
    const scene = { cells, cutOff: painting.cutOff, sprites, size, left, top, across, down };
    draw(canvas.current!, (drawn.current = scene), before);
    if (before?.size === size) return;
    onDrawn(size);
    // The cursor stays where it is on the screen.
    const growth = size - (before?.size ?? size);
    view.scrollTo(sight.x + (cursor.x + 0.5) * growth, sight.y + (cursor.y + 0.5) * growth);
    look();
  }, [cells, painting, sprites, size, left, top, across, down]);
  useLayoutEffect(() => {
    if (cursor !== pointedAt.current)
      sheet.current!.querySelector('.painter-cursor')!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursor]);

  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const { x, y } = sheet.current!.getBoundingClientRect();
    const { left, right, top, bottom } = window.current!.getBoundingClientRect();
    // A stroke that leaves the window goes on a cell at a time, and so never far out of sight.
    const cellAt = (at: number, origin: number, low: number, high: number): number =>
      Math.floor((Math.max(low - size, Math.min(high + size, at)) - origin) / size);
    painter.moveTo({ x: cellAt(clientX, x, left, right), y: cellAt(clientY, y, top, bottom) });
    if (!painter.isPainting) pointedAt.current = painter.cursor;
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0 && event.button !== 2) return;
    sheet.current!.setPointerCapture(event.pointerId);
    follow(event);
    painter.begin(event.altKey ? 'pick' : painter.tool, event.button === 2 ? GROUND : undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (!isCommand && onKey(event, painter)) event.preventDefault();
  };
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const wanted = size * Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 120);
    onZoom(Math.max(SIZES[0]!, Math.min(SIZES.at(-1)!, event.deltaY < 0 ? Math.ceil(wanted) : Math.floor(wanted))));
  };
  const placeOf = ({ x, y }: Point, width = 1, height = 1): string =>
    placed({ x: x * size, y: y * size, width: width * size, height: height * size });
  return (
    <div
      class="painter-window"
      ref={window}
      style={{ padding: `${MARGIN}px` }}
      role="application"
      aria-label="Map"
      aria-describedby="painter-keys"
      tabIndex={0}
      onScroll={look}
      onKeyUp={({ key }) => key === 'Shift' && painter.end()}
      onBlur={() => painter.end()}
      {...{ onKeyDown, onWheel }}
    >
      <div
        class="painter-sheet"
        ref={sheet}
        style={placed({ width: columns * size, height: rows * size })}
        onPointerDown={onPointerDown}
        onPointerMove={follow}
        onPointerUp={() => painter.end()}
        onPointerCancel={() => painter.cancel()}
        onContextMenu={(event) => event.preventDefault()}
      >
        <canvas ref={canvas} style={placeOf({ x: left, y: top }, across, down)} />
        {painting.problems.flatMap(({ cell }) => (cell ? <span class="painter-lost" style={placeOf(cell)} /> : []))}
        <span
          class="painter-cursor"
          style={placeOf({ x: Math.min(cursor.x, columns - 1), y: Math.min(cursor.y, rows - 1) })}
        />
      </div>
    </div>
  );
}
