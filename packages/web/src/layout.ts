// Where each part of a game goes. The rule: what the next answer needs is in sight, and the rest gives way to it.

/** In rem, so that larger text is laid out as a smaller window would be. */
export interface Room {
  width: number;
  height: number;
}

export interface Parts {
  hasPanels: boolean;
  hasBackdrop: boolean;
  /** A map is `needed` while it is walked on, `idle` during a question, and `finished` at an ending. */
  map?: 'needed' | 'idle' | 'finished';
}

/** What is `folded` is behind the strip under the top bar, which sums it up. */
export type Position = 'above' | 'side' | 'folded';

export interface Layout {
  panels?: Exclude<Position, 'above'>;
  map?: Position;
  backdrop?: Position;
  /** A phone on its side: parts stand beside each other, and the top bar shares its row with the strip. */
  isShort: boolean;
  /** Too small for words beside a walk's pad: the map goes there, and the story has the whole width. */
  isCramped: boolean;
  /** Like an open book: the backdrop and the panels have one half of the window, and the story the other. */
  isSpread: boolean;
  /** Whether the choices have a column of their own beside the text. */
  hasTwoColumns: boolean;
}

const LEAST_WIDTH_FOR_SIDE = 54;
const LEAST_HEIGHT_FOR_IDLE_MAP = 38;
const LEAST_HEIGHT_FOR_STRIP_AND_BACKDROP = 26;

export function layoutOf({ width, height }: Room, { hasPanels, hasBackdrop, map }: Parts): Layout {
  const isWide = width >= LEAST_WIDTH_FOR_SIDE;
  const isShort = height < 28 && width >= Math.max(30, 1.25 * height);
  const away = isWide ? 'side' : 'folded';
  const hasRoomForIdleMap = height >= LEAST_HEIGHT_FOR_IDLE_MAP && (isWide || !hasBackdrop);
  const isMapAbove = map === 'needed' || (map === 'idle' && hasRoomForIdleMap);

  let backdrop: Position = 'above';
  if (isWide || (isShort && !isMapAbove)) backdrop = 'side';
  else if (isMapAbove || (hasPanels && height < LEAST_HEIGHT_FOR_STRIP_AND_BACKDROP)) backdrop = 'folded';

  return {
    panels: hasPanels ? away : undefined,
    map: map && (isMapAbove ? 'above' : away),
    backdrop: hasBackdrop ? backdrop : undefined,
    isShort,
    isCramped: !isShort && (width < 19.5 || height < 27),
    isSpread: hasBackdrop && backdrop === 'side' && !isMapAbove,
    hasTwoColumns: isShort && !isMapAbove && !hasBackdrop,
  };
}
