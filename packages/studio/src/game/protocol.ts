import type { PlainValue } from '@turnwright/engine';
import type { NewGame } from '@turnwright/player';
import type { Location } from '../subject';

/** All that the frame needs to play the project. */
export interface Playable {
  /** A `PlayBundle` as JSON, which passes through the studio's own thread at the cost of a copy. */
  bundle: string;
  /** By the name of a pack in the bundle, what the project has before the paths of its files. */
  prefixes: Record<string, string>;
  /** The names of the built style sheets that its page has. */
  styles: string[];
  /** Its pictures, sounds and fonts, by the engine's key and the project's path. */
  files: { key: string; path: string; type: string }[];
  /** The theme's own. For the address of a file it has `FILE_MARK` and its index in `files`. */
  style: string;
}

export const FILE_MARK = 'studio-file:';

export type ToFrame =
  /** `contents` has only the files that the frame lacks. */
  | { is: 'pack'; playable: Playable; contents: Map<string, Uint8Array>; pageStyle: string; revision: number }
  | { is: 'start'; game: NewGame }
  | { is: 'set'; values: Record<string, PlainValue> }
  /** `game` is begun if there is none to go back to. */
  | { is: 'title'; isShown: boolean; game: NewGame }
  | { is: 'source' };

export interface GameState {
  /** That of the project when the pack on show was made. */
  revision: number;
  turns: number;
  /** The full id of the scene whose prompt is open. */
  scene?: string;
  /** The id of the ending that it has come to. */
  ending?: string;
  variables: Record<string, PlainValue>;
  /** Why the game is still on an older pack. */
  misfit?: string;
  /** Where the fault is written that the game has just met. */
  fault?: Location;
}

export type FromFrame =
  | { is: 'ready' }
  | { is: 'taken' }
  /** The scene that it was to begin at has gone, so it has begun at the start. */
  | { is: 'startLost' }
  | { is: 'state'; state: GameState }
  | { is: 'source'; at: Location }
  /** One of the studio's own keys, pressed in the game. */
  | { is: 'key'; key: { key: string; code: string; ctrlKey: boolean; metaKey: boolean; shiftKey: boolean } }
  | { is: 'failure'; message: string };
