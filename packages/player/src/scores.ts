import { Fault, type EndingView, type Game, type Language, type Pack } from '@turnwright/engine/play-api';
import { playOf, type Labels } from './labels';
import { discard, readStored, shelfOf, type Store } from './store';

const SCORE_FORMAT = 1;
const MOST_KEPT = 20;

/** As the ending gave them, if it did. */
interface Captions {
  title?: string;
  scoreText?: string;
}

export interface Score extends Captions {
  ending: string;
  result: EndingView['result'];
  score?: number;
  turns: number;
  /** In milliseconds since 1970. */
  time: number;
  /** The captions in the pack's other languages, by tag. */
  told?: Record<string, Captions>;
}

type StoredScore = Score & { key: string };

export const scoresFolder = (shelf: string): string => `scores/${shelf}`;

/** The higher score first; among equals a win, then the shorter game, then the earlier. */
function byRank(a: Score, b: Score): number {
  const points = a.score === b.score ? 0 : (b.score ?? -Infinity) - (a.score ?? -Infinity);
  return points || Number(b.result === 'win') - Number(a.result === 'win') || a.turns - b.turns || a.time - b.time;
}

function captionsIn(kept: Score, language: Language | undefined): Captions {
  const told = language && kept.told?.[language.storyTag];
  const [title, scoreText] = [(told ?? kept).title, (told ?? kept).scoreText].map((text) => {
    if (typeof text !== 'string') return undefined;
    return language && !kept.told ? language.translate(text) : text;
  });
  return { title, scoreText };
}

/** One that is damaged, or from a later release, is passed over and left alone. */
function readScore(store: Store, key: string, language?: Language): StoredScore[] {
  try {
    const kept = readStored(store, key) as Score & { format: unknown };
    const numbers = [kept.turns, kept.time, kept.score ?? 0];
    const isSound = kept.format === SCORE_FORMAT && typeof kept.ending === 'string' && numbers.every(Number.isFinite);
    return isSound ? [{ ...kept, score: kept.score ?? undefined, ...captionsIn(kept, language), key }] : [];
  } catch {
    return [];
  }
}

export function bestScores(store: Store, pack: Pack, language?: Language): StoredScore[] {
  const items = store.list(scoresFolder(shelfOf(store, pack)));
  return items.flatMap(({ key }) => readScore(store, key, language)).sort(byRank);
}

/** A caption may hold values, so it can only be had while the game is there. */
function captionsInOtherLanguages(game: Game): Score['told'] {
  const others = game.pack.translations.tags().filter((tag) => tag !== game.language.storyTag);
  const told = others.flatMap((tag) => {
    try {
      const { title, scoreText } = game.fork().setLanguage(tag).ending!;
      return [[tag, { title, scoreText }] as const];
    } catch (error) {
      if (error instanceof Fault) return [];
      throw error;
    }
  });
  return told.length > 0 ? Object.fromEntries(told) : undefined;
}

/**
 * Keeps the best result of one game, which may end several times, by undo or from a save. Gives the result's place among
 * the best, from 1, if it has one. Throws if the store refuses.
 */
export function recordScore(store: Store, game: Game, labels: Labels): number | undefined {
  const { pack, turns, seed } = game;
  const { id, result, score, title, scoreText } = game.view().ending!;
  if (score === undefined && result !== 'win') return undefined;
  const entry: Score = { ending: id, result, score, title, scoreText, turns, time: Date.now() };
  const key = `${scoresFolder(shelfOf(store, pack))}/score.0.${playOf(labels, seed)}.json`;
  // An older release gave a game's score a name by chance, so only the result itself can tell that it is this game's.
  const isOwn = (kept: StoredScore): boolean =>
    kept.key === key || (!labels.play && kept.ending === id && kept.score === score && kept.turns === turns);
  const isAsGood = (kept: Score): boolean => byRank({ ...kept, time: entry.time }, entry) <= 0;
  if (bestScores(store, pack).some((kept) => isOwn(kept) && isAsGood(kept))) return undefined;
  const told = (title ?? scoreText) === undefined ? undefined : captionsInOtherLanguages(game);
  store.write(key, `${JSON.stringify({ format: SCORE_FORMAT, ...entry, told })}\n`);
  const ranked = bestScores(store, pack);
  for (const beaten of ranked.slice(MOST_KEPT)) discard(store, beaten.key);
  return ranked.slice(0, MOST_KEPT).findIndex((kept) => kept.key === key) + 1 || undefined;
}
