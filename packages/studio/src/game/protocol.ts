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
}

export type ToFrame =
  | { is: 'pack'; playable: Playable; style: string; revision: number }
  | { is: 'start'; game: NewGame }
  | { is: 'set'; values: Record<string, PlainValue> };

export interface GameState {
  /** That of the project when the pack on show was made. */
  revision: number;
  /** The full id of the scene whose prompt is open. */
  scene?: string;
  /** The id of the ending that it has come to. */
  ending?: string;
  variables: Record<string, PlainValue>;
  /** Why the game is still on an older pack. */
  misfit?: string;
}

export type FromFrame =
  | { is: 'ready' }
  | { is: 'state'; state: GameState }
  | { is: 'source'; at: Location }
  | { is: 'failure'; message: string };
