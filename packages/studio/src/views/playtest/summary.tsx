import { counted } from '@turnwright/engine/base/numbers';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon, Words } from '../../controls';
import { useStudio } from '../../hooks';
import type { Measure } from '../../odds/measures';
import type { Figure, Report } from '../../odds/report';
import { Shift } from '../../odds/shift';
import { chanceInWords, marginInWords } from '../../odds/words';
import { WorkingOnOdds } from './progress';
import { ScopeDialog } from './scope-picker';

const OBSTACLES = {
  'too-large': 'This game can go too many ways to try them all.',
  'open-question': 'This game lets the player type an answer, so not every way can be tried.',
  precision: 'This game has a loop that is too hard to leave for exact odds.',
};

export function Bar({ figure: { value, low, high }, tone = '' }: { figure: Figure; tone?: string }): VNode {
  return (
    <span class={`playtest-bar ${tone}`} aria-hidden>
      <span style={{ width: `${100 * value}%` }} />
      <span class="doubt" style={{ left: `${100 * low}%`, width: `${100 * (high - low)}%` }} />
    </span>
  );
}

/** A word such as "about" is smaller than its number. */
function Large({ figure }: { figure: Figure }): VNode {
  const parts = chanceInWords(figure).split(/([a-z]+)/);
  return <span class="playtest-figure">{parts.map((part, index) => (index % 2 ? <small>{part}</small> : part))}</span>;
}

function Card({
  title,
  figure,
  measure,
  children,
}: {
  title: string;
  figure?: Figure;
  measure?: Measure;
  children: ComponentChildren;
}): VNode {
  const { odds } = useStudio();
  const margin = figure && marginInWords(figure);
  return (
    <div class="card playtest-card" role="group" aria-label={title}>
      <h4>{title}</h4>
      {figure ? (
        <p class="odds-value">
          <Large figure={figure} /> {measure && odds.isCurrent && <Shift of={measure} />}
        </p>
      ) : (
        odds.isCurrent && !odds.failure && <WorkingOnOdds words="Warming up" />
      )}
      {figure && !figure.isAverage && <Bar figure={figure} />}
      <p class="muted small">
        {margin && `Very likely ${margin}. `}
        {children}
      </p>
    </div>
  );
}

function Cards({ report, skilled }: { report: Report; skilled?: Report }): VNode {
  const { canWin, isExact, best, allSeeing } = report;
  const secrets = allSeeing?.secrets
    .slice(0, 5)
    .map((name) => `\`${name}\``)
    .join(', ');
  return (
    <div class="playtest-cards">
      {best && (
        <Card title="Best play" figure={best} measure="best">
          A player who knows your rules, remembers all that was shown, and never slips.
          {best.is === 'range' && ' The true figure is proved to lie in this range.'}
        </Card>
      )}
      {!isExact && (
        <Card title="A skilled bot" figure={canWin ? skilled?.win : skilled?.score}>
          {skilled && `From ${counted(skilled.size, 'game')}. `}
          {skilled?.fellBack && 'It found nothing better than picking at random. '}A person may do better. The bot
          learns afresh after each edit, so its figure also moves by luck.
        </Card>
      )}
      <Card title="Random play" figure={canWin ? report.win : report.score} measure={canWin ? 'win' : 'score'}>
        A player who picks any answer, without reading.
      </Card>
      {allSeeing && (
        <Card title="Seeing every secret" figure={allSeeing.win}>
          <Words
            text={`A cheat who can see ${secrets || 'what the game hides'}. More clues would bring best play nearer to this.`}
          />
        </Card>
      )}
    </div>
  );
}

/** What the last edit did, in a sentence. The figures that moved say by how much. */
function Verdict({ report }: { report: Report }): VNode | null {
  const { odds } = useStudio();
  const measures: Measure[] = ['best', 'win', 'score', ...report.endings.map(({ id }) => `ending ${id}` as const)];
  const movements = new Set(measures.flatMap((measure) => odds.movement(measure)?.is ?? []));
  if (movements.size === 0) return null;
  const edits = odds.editsCompared > 1 ? `Your last ${odds.editsCompared} edits` : 'Your last edit';
  if (movements.has('up') || movements.has('down')) return <>{edits} moved the figures that have an arrow.</>;
  if (movements.has('unclear'))
    return (
      <>
        {edits} made no difference that can be told from {report.isExact ? 'the doubt in the figures' : 'luck'}.
      </>
    );
  return (
    <>
      {edits} {report.isExact ? 'left the odds as they were.' : 'changed nothing in these random games.'}
    </>
  );
}

function Method({ report: { size, obstacle } }: { report: Report }): VNode {
  const [isEditing, setEditing] = useState(false);
  if (!obstacle)
    return (
      <p class="playtest-method muted">
        <Icon name="check" />
        <span>
          <b>Exact.</b> Every way to play was tried, with every fall of the dice: {counted(size, 'position')}.
        </span>
      </p>
    );
  return (
    <div class="playtest-method muted">
      <Icon name="info" />
      <p>
        <b>Estimated</b> from {counted(size, 'random game')}. {OBSTACLES[obstacle.reason]}{' '}
        <span class="small">
          (<Words text={obstacle.message} />)
        </span>{' '}
        <button class="link" onClick={() => setEditing(true)}>
          {obstacle.reason === 'open-question' ? 'Name the answers to try' : 'Try a smaller part'}
        </button>
      </p>
      {isEditing && <ScopeDialog onClose={() => setEditing(false)} />}
    </div>
  );
}

/** The leading figures, how they were come by, and what the last edit did to them. */
export function Summary({ report }: { report: Report }): VNode {
  const { odds, overview } = useStudio();
  const hasFigures = report.canWin || report.score !== undefined;
  return (
    <section class="stack">
      <div class="playtest-head">
        <h3>{report.canWin ? 'Chance of a win' : report.score ? 'Average score' : 'No ending is a win'}</h3>
        {odds.isCurrent ? (
          <p class="muted" role="status">
            <Verdict report={report} />
          </p>
        ) : overview.plays && !odds.failure ? (
          <WorkingOnOdds />
        ) : (
          <p class="muted">From before your last edit.</p>
        )}
      </div>
      {hasFigures && <Cards report={report} skilled={odds.skilled} />}
      {!report.canWin && (
        <p class="muted">
          This game is not one to win. To see the chance of something else, give it a goal under “Start and goal”.
        </p>
      )}
      <Method report={report} />
    </section>
  );
}
