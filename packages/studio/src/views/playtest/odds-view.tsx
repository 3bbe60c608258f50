import type { Opening } from '@turnwright/playtest';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ProblemNote } from '../../controls';
import { useStudio } from '../../hooks';
import { findingsOf } from '../../odds/findings';
import { exactly, WHOLE_GAME, type Flaw, type Report } from '../../odds/report';
import { chanceInWords } from '../../odds/words';
import { Endings } from './endings';
import { Flaws, Reassurance, Unseen } from './findings';
import { Unplayable, WorkingOnOdds } from './progress';
import { ScopePicker } from './scope-picker';
import { Summary } from './summary';
import './playtest.css';

const MOST_MOVES = 12;

function FirstMoves({ opening: { moves } }: { opening: Opening }): VNode {
  const isOneBetter = moves.some(({ isBest }) => !isBest);
  return (
    <section class="stack">
      <div class="playtest-head">
        <h3>The first choice</h3>
        <p class="muted">The chance of a win after each answer.</p>
      </div>
      <table class="playtest-table">
        <thead>
          <tr>
            <th>Answer</th>
            <th>Then best play</th>
            <th>Then random play</th>
          </tr>
        </thead>
        <tbody>
          {moves.slice(0, MOST_MOVES).map(({ label, best, bestRange: [low, high] = [0, 0], random, isBest }) => (
            <tr>
              <th scope="row">
                {label} {isBest && isOneBetter && <span class="playtest-best small">best</span>}
              </th>
              <td>{chanceInWords(best === null ? { is: 'range', value: low, low, high } : exactly(best))}</td>
              <td>{chanceInWords(exactly(random))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {moves.length > MOST_MOVES && <p class="muted small">The other answers are no better.</p>}
    </section>
  );
}

function Findings({ report }: { report: Report }): VNode {
  const { odds, project } = useStudio();
  // The live game plays one thing at a time: the way to an ending, or to a flaw.
  const [shown, setShown] = useState<string | Flaw>();
  useLayoutEffect(() => setShown(undefined), [project.revision, odds.scope.id]);
  const { flaws, unseen } = findingsOf(report, odds.skilled);
  const isWhole = odds.scope.start === undefined && odds.scope.goal === undefined;
  return (
    <>
      <Summary report={report} />
      {flaws.length > 0 && (
        <Flaws flaws={flaws} shown={typeof shown === 'object' ? shown : undefined} onShow={setShown} />
      )}
      <Endings report={report} shown={typeof shown === 'string' ? shown : undefined} onShow={setShown} />
      {report.opening && report.opening.moves.length > 1 && <FirstMoves opening={report.opening} />}
      {unseen.length > 0 && <Unseen report={report} unseen={unseen} />}
      <div>
        {flaws.length === 0 && (
          <Reassurance>
            {report.isExact
              ? `${odds.scope.id === WHOLE_GAME.id ? 'No' : 'In this part, no'} player can get stuck, and no rule can fail.`
              : 'No rule failed in these games. Only exact odds can show that nobody gets stuck.'}
          </Reassurance>
        )}
        {unseen.length === 0 && isWhole && <Reassurance>Every scene and choice can be reached.</Reassurance>}
      </div>
    </>
  );
}

export function OddsView(): VNode {
  const { odds, overview, analysed } = useStudio();
  useEffect(() => odds.watch(), [odds]);
  const isWorking = !odds.report && !odds.failure && (overview.plays || analysed < 0);
  return (
    <>
      <ScopePicker />
      <div class={`page playtest ${odds.isCurrent ? '' : 'outdated'}`}>
        <Unplayable />
        {odds.failure && <ProblemNote problem={odds.failure} role="alert" />}
        {isWorking && <WorkingOnOdds />}
        {odds.report && <Findings report={odds.report} />}
      </div>
    </>
  );
}
