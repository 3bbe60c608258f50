import type { EndingView, Pack } from '@turnwright/engine/play-api';
import { discard, keyOfPack, readStored, uniqueName, type Store } from './store';

const SCORE_FORMAT = 1;
const MOST_KEPT = 20;

export interface Score {
  ending: string;
  result: EndingView['result'];
  score?: number;
  /** As the ending gave them, if it did. */
  title?: string;
  scoreText?: string;
  turns: number;
  /** In milliseconds since 1970. */
  time: number;
}

type StoredScore = Score & { key: string };

const folderOf = (pack: Pack): string => `scores/${keyOfPack(pack).slice(0, 200)}`;

/** The higher score first; among equals a win, then the shorter game, then the earlier. */
function byRank(a: Score, b: Score): number {
  const points = a.score === b.score ? 0 : (b.score ?? -Infinity) - (a.score ?? -Infinity);
  return points || Number(b.result === 'win') - Number(a.result === 'win') || a.turns - b.turns || a.time - b.time;
}

/** One that is damaged, or from a later release, is passed over and left alone. */
function readScore(store: Store, key: string): StoredScore[] {
  try {
    const kept = readStored(store, key) as Score & { format: unknown };
    const numbers = [kept.turns, kept.time, kept.score ?? 0];
    const isSound = kept.format === SCORE_FORMAT && typeof kept.ending === 'string' && numbers.every(Number.isFinite);
    const [title, scoreText] = [kept.title, kept.scoreText].map((text) =>
      typeof text === 'string' ? text : undefined,
    );
    return isSound ? [{ ...kept, score: kept.score ?? undefined, title, scoreText, key }] : [];
  } catch {
    return [];
  }
}

export function bestScores(store: Store, pack: Pack): StoredScore[] {
  const items = store.list(folderOf(pack));
  return items.flatMap(({ key }) => readScore(store, key)).sort(byRank);
}

/** Keeps the best result of one game, which may end several times over undo. */
export class ScoreKeeper {
  private name: string | undefined;
  private best: Score | undefined;

  /** Gives the result's place among the best, from 1, if it has one. Throws if the store refuses. */
  record(
    store: Store,
    pack: Pack,
    { id, result, score, title, scoreText }: EndingView,
    turns: number,
  ): number | undefined {
    const entry: Score = { ending: id, result, score, title, scoreText, turns, time: Date.now() };
    if ((score === undefined && result !== 'win') || (this.best && byRank(this.best, entry) <= 0)) return undefined;
    const key = `${folderOf(pack)}/${(this.name ??= uniqueName(store, 'score'))}`;
    store.write(key, `${JSON.stringify({ format: SCORE_FORMAT, ...entry })}\n`);
    this.best = entry;
    const ranked = bestScores(store, pack);
    for (const beaten of ranked.slice(MOST_KEPT)) discard(store, beaten.key);
    return ranked.slice(0, MOST_KEPT).findIndex((kept) => kept.key === key) + 1 || undefined;
  }
}
