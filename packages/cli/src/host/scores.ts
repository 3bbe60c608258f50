import type { EndingView, Pack } from '@turnwright/engine';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { gameKey, jsonFilesIn, uniqueName } from './data-folder';
import { readJson, writeAtomically } from './json-files';
import { discard } from './saves';

const SCORE_FORMAT = 1;
const MOST_KEPT = 20;

export interface Score {
  ending: string;
  result: EndingView['result'];
  score?: number;
  turns: number;
  /** In milliseconds since 1970. */
  time: number;
}

type Filed = Score & { path: string };

const folderOf = (data: string, pack: Pack): string => join(data, 'scores', gameKey(pack.packs).slice(0, 200));

/** The higher score first; among equals a win, then the shorter game, then the earlier. */
function byRank(a: Score, b: Score): number {
  const points = a.score === b.score ? 0 : (b.score ?? -Infinity) - (a.score ?? -Infinity);
  return points || Number(b.result === 'win') - Number(a.result === 'win') || a.turns - b.turns || a.time - b.time;
}

/** A file that is damaged, or from a later release, is passed over and left alone. */
function readScore(path: string): Filed[] {
  try {
    const filed = readJson(path, 'save') as Score & { format: unknown };
    const numbers = [filed.turns, filed.time, filed.score ?? 0];
    const isSound = filed.format === SCORE_FORMAT && typeof filed.ending === 'string' && numbers.every(Number.isFinite);
    return isSound ? [{ ...filed, score: filed.score ?? undefined, path }] : [];
  } catch {
    return [];
  }
}

export function bestScores(data: string, pack: Pack): Filed[] {
  return jsonFilesIn(folderOf(data, pack)).flatMap(readScore).sort(byRank);
}

/**
 * Keeps the best result of one game, which may end several times over undo. Each game has a file of its own, so two
 * processes never write the same one and need no lock.
 */
export class ScoreKeeper {
  private readonly name = uniqueName('score');
  private best: Score | undefined;

  constructor(private readonly data: string) {}

  /** Gives the result's place among the best, from 1, if it has one. Throws if the disk refuses. */
  record(pack: Pack, { id, result, score }: EndingView, turns: number): number | undefined {
    const entry: Score = { ending: id, result, score, turns, time: Date.now() };
    if ((score === undefined && result !== 'win') || (this.best && byRank(this.best, entry) <= 0)) return undefined;
    const folder = folderOf(this.data, pack);
    const path = join(folder, this.name);
    mkdirSync(folder, { recursive: true });
    writeAtomically(path, `${JSON.stringify({ format: SCORE_FORMAT, ...entry })}\n`);
    this.best = entry;
    const ranked = bestScores(this.data, pack);
    for (const beaten of ranked.slice(MOST_KEPT)) discard(beaten.path);
    return ranked.slice(0, MOST_KEPT).findIndex((filed) => filed.path === path) + 1 || undefined;
  }
}
