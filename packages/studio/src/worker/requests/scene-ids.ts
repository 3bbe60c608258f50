import type { Context } from '../context';
import { openables } from './subjects';

const MOST = 100;

/** The first ids of the scenes that a game can begin at, among those with these letters. The project's own come first. */
export function sceneIds(context: Context, letters: string): string[] {
  const found = openables(context).filter(
    ({ subject: { is, id } }) => (is === 'scene' || is === 'event') && id!.includes(letters),
  );
  const rank = ({ isOwn, subject }: (typeof found)[number]): number => (subject.id === letters ? 0 : isOwn ? 1 : 2);
  return found
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST)
    .map(({ subject }) => subject.id!);
}
