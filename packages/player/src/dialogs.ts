import type { Words } from '@turnwright/engine/model/words/index';
import type { SavedGame } from './saves';

/** One item of a numbered list. */
export interface Action {
  label: string;
  /** A few words that go with the label, and are no part of its name. */
  note?: string;
  isDisabled?: boolean;
  /** Whether Enter takes it when its list is first shown. */
  isDefault?: boolean;
  run(): void;
}

/** A question before something that cannot be taken back. */
export interface Confirmation {
  is: 'confirm';
  title: string;
  text: string;
  yes: string;
  run(): void;
}

export interface Problem {
  is: 'problem';
  title: string;
  /** In English. */
  error?: unknown;
  /** In the player's language, in place of the error's own help. */
  advice?: string;
  /** It was met in play, at the opening with this `seed`, or on loading what is `saved`. */
  isInPlay?: boolean;
  seed?: number;
  saved?: SavedGame;
}

/** What stands over the game, as data for a screen to draw. */
export type Dialog =
  | { is: 'menu' | 'help' | 'save' | 'saves' | 'panels' | 'legend' }
  /** One of the controller's `panelsToOpen`. */
  | { is: 'panel'; id: string }
  /** One of the pack's `images`, shown whole. */
  | { is: 'image'; id: string }
  /** A file as text, to be copied where it cannot be downloaded; or without one, a box to paste a save into. */
  | { is: 'text'; text?: string }
  | Confirmation
  | Problem;

/** `text` says which save it is. */
export function deletionOf(text: string, words: Words, run: () => void): Confirmation {
  return { is: 'confirm', title: words('deleteSave'), text, yes: words('deleteIt'), run };
}

/** The two answers to a confirmation. No comes first, so that Enter alone loses nothing. */
export function confirmationActions({ yes, run }: Confirmation, words: Words, close: () => void): Action[] {
  const agree = (): void => {
    close();
    run();
  };
  return [
    { label: words('noGoBack'), run: close },
    { label: yes, run: agree },
  ];
}
