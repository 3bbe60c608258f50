import { themeOf, type Pack } from '@turnwright/engine/play-api';
import type { SavedGame } from '@turnwright/player';
import type { LocalPack } from './host';

/** Whether a save is of one of these games, and that hides its count of turns. */
export function hidesTurnsOf({ title }: SavedGame, packs: readonly Pack[], local: readonly LocalPack[]): boolean {
  return [...packs, ...local.map(({ pack }) => pack)].some(
    (pack) => pack?.title === title && themeOf(pack).hide.includes('turns'),
  );
}
