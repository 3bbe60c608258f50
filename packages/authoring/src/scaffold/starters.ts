// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Every project that imports this file needs it.
/// <reference path="./raw.d.ts" />
import cavePack from '../../starters/cave/pack.yaml?raw';
import caveStory from '../../starters/cave/story.yaml?raw';
import caveTests from '../../starters/cave/tests.yaml?raw';
import type { Draft } from './draft';
import { withHeader, type Header } from './header';

/** A game to grow into one's own. Its files are a pack in packages/authoring/starters. */
export interface Starter {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  /** The file that an author would change first. */
  readonly firstFile: string;
  readonly files: Readonly<Record<string, string>>;
}

/** The first is what `new game` makes unless it is told otherwise. */
export const STARTERS: readonly Starter[] = [
  {
    id: 'cave',
    title: 'Two scenes',
    description: 'The least that plays: a cave, a goose and some coins',
    firstFile: 'story.yaml',
    files: { 'pack.yaml': cavePack, 'story.yaml': caveStory, 'tests.yaml': caveTests },
  },
];

export function gameDraft({ files }: Starter, header: Header): Draft {
  return new Map(Object.entries(files)).set('pack.yaml', withHeader(files['pack.yaml']!, header));
}
