import type { SavedGame } from '@turnwright/session';
import { counted } from '../report/style';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function whenInWords(time: number): string {
  const age = Date.now() - time;
  const unit = UNITS.find(([, length]) => age >= length);
  return unit ? `${counted(Math.floor(age / unit[1]), unit[0])} ago` : 'just now';
}

export function saveName({ title, name }: SavedGame): string {
  return name === undefined ? title : `${title}: ${name}`;
}

export function progressInWords({ problem, name, turns, time }: SavedGame): string {
  if (problem) return 'cannot be loaded';
  return `${name === undefined ? 'autosave, ' : ''}turn ${turns.toLocaleString('en-US')}, ${whenInWords(time)}`;
}

export function saveInWords(saved: SavedGame): string {
  return `${saveName(saved)}, ${progressInWords(saved)}`;
}
