import type { Pack } from '@turnwright/engine/model/pack';
import { chartOf } from './build';
import { toDot } from './dot';
import { toMermaid } from './mermaid';

export interface StoryMapOptions {
  /** The default is `mermaid`. */
  format?: 'mermaid' | 'dot';
  /** The full id of a scene or an event. Only what it can lead to is drawn. */
  start?: string;
}

/** The flowchart of a pack, as source text. Throws a UsageError for a scene that is not there. */
export function storyMap(pack: Pack, { format = 'mermaid', start }: StoryMapOptions = {}): string {
  const chart = chartOf(pack.program, start);
  return format === 'dot' ? toDot(chart, pack.title) : toMermaid(chart);
}
