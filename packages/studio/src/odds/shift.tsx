import type { VNode } from 'preact';
import { Icon } from '../controls';
import { useStudio } from '../hooks';
import { figureOf, type Measure } from './measures';
import { chanceInWords } from './words';

/** How the last edit moved a figure, if it clearly did. Neither way is good or bad: that is for the author to say. */
export function Shift({ of }: { of: Measure }): VNode | null {
  const { odds } = useStudio();
  const movement = odds.movement(of);
  if (movement?.is !== 'up' && movement?.is !== 'down') return null;
  const from = chanceInWords(movement.from);
  const isSlight = from === chanceInWords(figureOf(odds.report!, of)!);
  return (
    <span class="odds-shift small">
      <Icon name={movement.is === 'up' ? 'rise' : 'fall'} />
      <span class="unseen">{movement.is} </span>
      {isSlight ? 'slightly' : `from ${from}`}
    </span>
  );
}
