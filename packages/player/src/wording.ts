import type { Words } from '@turnwright/engine/model/words/index';
import type { Language, PromptView, Result, Theme } from '@turnwright/engine/play-api';
import { boundsInWords } from '@turnwright/engine/runtime/answers';
import type { SavedGame } from './saves';
import type { Score } from './scores';

const UNITS = [
  ['daysAgo', 86_400_000],
  ['hoursAgo', 3_600_000],
  ['minutesAgo', 60_000],
] as const;

export function whenInWords(time: number, words: Words): string {
  const age = Date.now() - time;
  const unit = UNITS.find(([, length]) => age >= length);
  return unit ? words(unit[0], { n: Math.floor(age / unit[1]) }) : words('justNow');
}

export function saveName({ title, name }: SavedGame, language: Language): string {
  return name === undefined ? language.translate(title) : `${language.translate(title)}: ${name}`;
}

export function progressInWords(
  { problem, name, turns, time, isInUse }: SavedGame,
  words: Words,
  hidesTurns = false,
): string {
  if (problem) return words('cannotBeLoaded');
  const parts = [
    ...(hidesTurns ? [] : [words('turnNumber', { n: turns })]),
    isInUse ? words('openElsewhere') : whenInWords(time, words),
  ];
  return (name === undefined ? [words('autosave'), ...parts] : parts).join(', ');
}

export const resultInWords = (result: Result, words: Words): string =>
  words(({ win: 'youWin', lose: 'youLose', neutral: 'theEnd' } as const)[result]);

/** Whether a theme that hides these lets a best score be told. One without a number would be told by its turns. */
export const isShownScore = ({ score }: Pick<Score, 'score'>, hide: Theme['hide']): boolean =>
  !hide.includes('scores') && (score !== undefined || !hide.includes('turns'));

/** A score as its ending wrote it. A result without one is a win, and is told by its length. */
export function scoreInWords(
  { score, scoreText, turns }: Pick<Score, 'score' | 'scoreText' | 'turns'>,
  words: Words,
): string {
  return scoreText ?? (score === undefined ? words('wonIn', { n: turns }) : words.number(score));
}

/** The engine marks names as code, for authors and programs. A player reads quotation marks. */
export const forPlayer = (message: string): string => message.replace(/`([^`\n]*)`/g, '"$1"');

/** What an `ask` wants, such as "a whole number, from 1 to 100". */
export function wantedAnswer({ type, min, max, integer }: PromptView, words: Words): string {
  const bounds = (min ?? max) !== undefined && boundsInWords({ min, max }, words);
  if (type === 'text') return bounds ? words('wantTextOf', { bounds, n: max ?? min! }) : words('wantText');
  return `${words(integer ? 'wantWholeNumber' : 'wantNumber')}${bounds ? `, ${bounds}` : ''}`;
}
