import { fingerprint } from '@turnwright/engine/base/hash';
import type { Save } from '@turnwright/engine/play-api';
import type { Values } from './remembered';

/** What a session adds to a save, to tell which game it is and what that may leave behind. */
export interface Labels {
  /** Eight hex digits, the same in every save of one game. */
  play?: string;
  /** The `key` of its pack. */
  key?: string;
  /** The scene that it began at, in a page that was exported to begin there. */
  opening?: string;
  /** It sets no score and leaves nothing remembered. */
  practice?: true;
  /** The remembered values that it began with. */
  began?: Values;
}

/** The labels of a save, which may be damaged or have none. */
export function labelsOf(save: Save): Labels {
  const { play, key, opening, practice, began } = save as Partial<Record<keyof Labels, unknown>>;
  return {
    ...(typeof play === 'string' && /^[0-9a-f]{8}$/.test(play) && { play }),
    ...(typeof key === 'string' && { key }),
    ...(typeof opening === 'string' && { opening }),
    ...(practice === true && { practice }),
    ...(typeof began === 'object' && began !== null && { began: began as Values }),
  };
}

/** A game without the label is known by its seed. */
export const playOf = ({ play }: Labels, seed: number): string => play ?? fingerprint([String(seed)]).slice(0, 8);
