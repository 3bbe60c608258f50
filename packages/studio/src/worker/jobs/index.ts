import { hintsFor } from '@turnwright/lsp/odds/chances';
import type { Hints } from '@turnwright/lsp';
import type { Context } from '../context';
import { exported } from './export';
import { odds, skilledOdds, testResults, walkthroughTo } from './playtest';
import { plot } from './plot';
import { storyLayout } from './story-layout';

/**
 * Work that may take long. A job is written like a request, and may `report` its progress. Each runs in a thread of its
 * own, which an edit ends. A view gets one with `useJob`, or `studio.analyst.run`.
 */
export const JOBS = {
  exported,
  hints: ({ analysis: { pack } }: Context): Hints => (pack ? hintsFor(pack) : new Map()),
  odds,
  plot,
  skilledOdds,
  testResults,
  walkthroughTo,
  storyLayout,
};
