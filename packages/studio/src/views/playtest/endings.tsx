import { counted } from '@turnwright/engine/base/numbers';
import { DEAD_END, GOAL } from '@turnwright/engine/runtime/scenario';
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, ProblemNote } from '../../controls';
import { useJob, useStudio } from '../../hooks';
import type { EndingOdds, Figure, Report } from '../../odds/report';
import { Shift } from '../../odds/shift';
import { chanceInWords, endingInWords, marginInWords, numberInWords } from '../../odds/words';
import { Working } from './progress';
import { ReplayBar } from './replay-bar';
import { Bar } from './summary';

const RESULTS = { win: 'win', lose: 'loss', neutral: '' };
const FIRST_ENDINGS = 20;

function Walkthrough({ ending }: { ending: string }): VNode {
  const { odds } = useStudio();
  const { result, error, isRunning, progress } = useJob('walkthroughTo', { scope: odds.scope, ending });
  if (isRunning) return <Working progress={progress} words="Looking for a way there" />;
  if (typeof result === 'object') return <ReplayBar replay={result} />;
  const message =
    result === 'impossible'
      ? 'No game can come to this ending.'
      : 'No way there was found, though there may be a rare one.';
  return <ProblemNote problem={error ?? { severity: 'warning', message }} role="status" />;
}

function Chance({ figure }: { figure: Figure | undefined }): VNode {
  const margin = figure && marginInWords(figure);
  return (
    <span class="playtest-chance" title={margin && `Very likely ${margin}`}>
      {figure ? chanceInWords(figure) : '…'}
    </span>
  );
}

function lengthInWords({ turns, isExact }: Report): string {
  if (!turns) return 'No game comes to an ending.';
  const { min, max, mean } = turns;
  const range =
    max === null
      ? `${counted(min, 'turn')} or more`
      : min === max
        ? counted(min, 'turn')
        : `${min.toLocaleString('en')} to ${counted(max, 'turn')}`;
  return `${isExact ? 'A game takes' : 'The random games took'} ${range}${mean === null || min === max ? '' : `, and ${numberInWords(mean, 2)} on average${isExact ? ' in random play' : ''}`}.`;
}

export function Endings({
  report,
  shown,
  onShow,
}: {
  report: Report;
  shown?: string;
  onShow(id: string | undefined): void;
}): VNode {
  const studio = useStudio();
  const { skilled, scope, isCurrent } = studio.odds;
  const [isWhole, setWhole] = useState(false);
  const { isExact, noEnding } = report;
  const endings = isWhole ? report.endings : report.endings.slice(0, FIRST_ENDINGS);
  const rowOf = ({ id, result, chance, turns }: EndingOdds): VNode => {
    const isNever = isExact && !turns;
    const hasWay = !isNever && (scope.goal === undefined || id === GOAL);
    return (
      <Fragment key={id}>
        <tr>
          <th scope="row">
            {id === GOAL || id === DEAD_END ? (
              endingInWords(id)
            ) : (
              <button class="playtest-name" onClick={() => studio.open({ is: 'ending', id })}>
                {id}
              </button>
            )}{' '}
            <span class="muted small">{RESULTS[result]}</span>
          </th>
          <td>
            <div class="odds-value">
              {isNever ? <span class="playtest-never">never</span> : <Chance figure={chance} />}{' '}
              {isCurrent && <Shift of={`ending ${id}`} />}
            </div>
            <Bar figure={chance} tone={result} />
          </td>
          {!isExact && (
            <td>
              <Chance figure={skilled?.endings.find((each) => each.id === id)?.chance} />
            </td>
          )}
          <td class="playtest-action">
            {hasWay && (
              <Button
                look="quiet"
                icon="play"
                aria-label={`Play a way to ${endingInWords(id)}`}
                aria-pressed={shown === id}
                disabled={!studio.overview.plays}
                onClick={() => onShow(shown === id ? undefined : id)}
              >
                Play
              </Button>
            )}
          </td>
        </tr>
        {shown === id && (
          <tr class="playtest-opened">
            <td colSpan={isExact ? 3 : 4}>
              <Walkthrough ending={id} />
            </td>
          </tr>
        )}
      </Fragment>
    );
  };
  return (
    <section class="stack">
      <div class="playtest-head">
        <h3>Endings</h3>
        <p class="muted">{lengthInWords(report)}</p>
      </div>
      <table class="playtest-table">
        <thead>
          <tr>
            <th>Ending</th>
            <th class="playtest-wide">Random play</th>
            {!isExact && <th>Skilled bot</th>}
            <th>
              <span class="unseen">Walkthrough</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {endings.map(rowOf)}
          {noEnding && (
            <tr>
              <th scope="row" class="playtest-never">
                No ending
              </th>
              <td>
                <Chance figure={noEnding} />
                <Bar figure={noEnding} tone="neutral" />
              </td>
              <td class="muted small" colSpan={isExact ? 1 : 2}>
                {isExact ? 'A trap or a fault' : 'A fault, or still going after 1,000 turns'}
              </td>
            </tr>
          )}
        </tbody>
      </table>
      {endings.length < report.endings.length && (
        <button class="link" onClick={() => setWhole(true)}>
          Show all {counted(report.endings.length, 'ending')}
        </button>
      )}
    </section>
  );
}
