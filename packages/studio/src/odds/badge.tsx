import { counted } from '@turnwright/engine/base/numbers';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../controls';
import { useChanges, useStudio } from '../hooks';
import type { Studio } from '../studio';
import { findingsOf } from './findings';
import { figureOf, leadingMeasure, type Measure } from './measures';
import { Shift } from './shift';
import { chanceInWords, measureInWords } from './words';
import './odds.css';

function Pair({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <span class="odds-pair">
      <span class="muted small clipped">{title} </span>
      <span class="odds-value">{children} </span>
    </span>
  );
}

function stateOf({ odds, overview, analysed }: Studio): string {
  if (analysed >= 0 && !overview.plays) return 'paused by an error';
  if (odds.failure) return 'not worked out';
  if (!odds.isCurrent) return 'working…';
  return odds.report!.isExact ? 'exact' : 'estimated';
}

/** The odds in small, under the game, whatever view is open. */
export function OddsBadge(): VNode | null {
  const studio = useStudio();
  const { report, skilled, scope, isCurrent, work } = studio.odds;
  useChanges(work);
  if (studio.overview.hasCode) return null;
  const measures = report ? (['best', leadingMeasure(report)] as (Measure | undefined)[]) : [];
  const flaws = report ? findingsOf(report, skilled).flaws.length : 0;
  return (
    <button
      class={`odds-badge ${isCurrent ? '' : 'outdated'}`}
      title="Open Playtest"
      onClick={() => studio.open({ is: 'playtest' })}
    >
      <span class="odds-progress" style={{ width: `${100 * (work.progress?.share ?? 0)}%` }} />
      <span class="row small">
        <Icon name="chart" />
        <span class="clipped">
          <span class="unseen">Odds: </span>
          <b>{scope.title}</b>{' '}
        </span>
        <span class="muted odds-state">{stateOf(studio)} </span>
        {flaws > 0 && (
          <span class="odds-flaws">
            <Icon name="error" /> {counted(flaws, 'flaw')}{' '}
          </span>
        )}
      </span>
      <span class="odds-pairs">
        {report?.canWin && !report.isExact && (
          <Pair title="A skilled bot wins">
            {skilled ? <b>{chanceInWords(skilled.win)}</b> : <span class="muted">…</span>}
          </Pair>
        )}
        {measures.map((measure) => {
          const figure = measure && figureOf(report!, measure);
          return (
            figure && (
              <Pair title={measureInWords(measure)}>
                <b>{chanceInWords(figure)}</b> {isCurrent && <Shift of={measure} />}
              </Pair>
            )
          );
        })}
      </span>
    </button>
  );
}
