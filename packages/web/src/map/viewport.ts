import { graphemes, type Picture } from '@turnwright/engine/play-api';
import type { Cell } from '@turnwright/player';

/** The part of a picture that is on show, in cells, and the side of a cell in CSS pixels. */
export interface Viewport {
  left: number;
  top: number;
  across: number;
  down: number;
  cell: number;
}

export interface Framing {
  /** The room for the map, and the size of the player's text, in pixels. */
  width: number;
  height: number;
  rem: number;
  /** Whether all of it must show, however small that makes it. */
  isWhole: boolean;
  centre?: Cell;
}

/** The side of a cell in rem: the least that a finger can hit, and the most that looks well. */
const [TAPPABLE, LARGEST] = [1.625, 3.25];
/** The player, and two cells on either side. */
const FEWEST_CELLS = 5;

export const columnsOf = ({ rows }: Picture): number =>
  rows.reduce((most, row) => (row.length > most ? Math.max(most, graphemes(row).length) : most), 1);

/** All of the picture if it fits at a fair size, and otherwise the part round `centre`. */
export function viewportOf(columns: number, rows: number, { width, height, rem, isWhole, centre }: Framing): Viewport {
  const fitting = Math.min(LARGEST * rem, width / columns, height / rows);
  if (isWhole)
    return { left: 0, top: 0, across: columns, down: rows, cell: fitting > 8 ? Math.floor(fitting) : fitting };
  const least = Math.min(TAPPABLE * rem, width / FEWEST_CELLS, height / FEWEST_CELLS);
  const cell = Math.max(1, Math.floor(Math.max(least, fitting)));
  const part = (size: number, room: number, middle = 0): [first: number, count: number] => {
    const count = Math.min(size, Math.max(1, Math.floor(room / cell)));
    return [Math.max(0, Math.min(size - count, Math.round(middle) - (count >> 1))), count];
  };
  const [[left, across], [top, down]] = [part(columns, width, centre?.x), part(rows, height, centre?.y)];
  return { left, top, across, down, cell };
}

export const isInView = ({ left, top, across, down }: Viewport, { x, y }: Cell): boolean =>
  x >= left && x < left + across && y >= top && y < top + down;
