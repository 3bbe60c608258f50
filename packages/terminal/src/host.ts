import type { Diagnostic, Notice, Pack } from '@turnwright/engine/play-api';
import type { SavedGame, Session, Store } from '@turnwright/player';

/** What came of reading a pack. It has a `pack` unless something is wrong. */
export interface Loaded {
  pack?: Pack;
  diagnostics: Diagnostic[];
  notices: Notice[];
}

/** A pack in the working folder. */
export interface LocalPack extends Loaded {
  /** As the player would type it. */
  folder: string;
}

/** A fault met in play, with a command that meets it again. */
export interface FaultReport {
  diagnostic: Diagnostic;
  command: string;
}

/** What the full screen needs of the program round it, which alone knows the disk and the command line. */
export interface Host {
  /** The folder and the paths are only shown to the player. */
  readonly store: Store & { readonly folder: string; pathOf(key: string): string };
  /** The languages that the player reads, the best first. */
  readonly languages: readonly string[];
  packOfSave(saved: SavedGame): Promise<Loaded>;
  /** A command that meets the same fault: that of a session's last answer, or of the opening with this seed. */
  reproduce(pack: Pack, game: Session | number): string;
  /** With its frame of code, as the command line prints it. */
  describe(diagnostic: Diagnostic): string;
  /** Called as the menu closes, if the player has chosen the studio. */
  wantStudio?(): void;
}
