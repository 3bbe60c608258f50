import { counted } from '@turnwright/engine/base/numbers';
import type { TestFailure, TestResult } from '@turnwright/playtest';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Icon, ProblemNote, Words } from '../../controls';
import { useJob, useStudio } from '../../hooks';
import { isOwn } from '../../project/content';
import { Unplayable, Working } from './progress';
import { ReplayBar } from './replay-bar';

interface Showing {
  shown?: TestFailure;
  onShow(failure: TestFailure | undefined): void;
}

function Failure({ failure, shown, onShow }: { failure: TestFailure } & Showing): VNode {
  const studio = useStudio();
  const cause = failure.inMod ?? failure.related?.[0];
  return (
    <div class="stack playtest-flaw">
      <ProblemNote problem={failure} />
      <div class="row wrap">
        {failure.game && (
          <Button
            icon="play"
            aria-pressed={shown === failure}
            onClick={() => onShow(shown === failure ? undefined : failure)}
          >
            Play it
          </Button>
        )}
        {cause && <Button onClick={() => studio.goTo(cause)}>Show the cause</Button>}
        <Button onClick={() => studio.goTo(failure, 'text')}>Show the test</Button>
      </div>
      {shown === failure && <ReplayBar replay={{ game: failure.game! }} />}
    </div>
  );
}

function Result({ result, isStale, ...showing }: { result: TestResult; isStale: boolean } & Showing): VNode {
  const studio = useStudio();
  const { name, event, status, notes, failures, transcript, file, line, pack } = result;
  const remarks = [...(isOwn(file) ? [] : [`a rule of ${pack}`]), ...notes].join(' · ');
  const remove = async (): Promise<void> => {
    if (await studio.edit(`Delete the test ${name}`, () => studio.ask('testRemoval', { file, line, name })))
      studio.say({ message: `The test “${name}” is deleted. Undo brings it back.` });
  };
  return (
    <li class={`playtest-test ${status}`}>
      <Icon name={status === 'passed' ? 'check' : 'error'} />
      <div class="stack grow">
        <div>
          <span class="unseen">{status}: </span>
          <button class="playtest-name" onClick={() => studio.goTo({ file, line, column: 1 }, 'text')}>
            {name}
            {event && `: ${event}`}
          </button>
          {remarks && (
            <p class="muted small">
              <Words text={remarks} />
            </p>
          )}
        </div>
        {failures.map((failure) => (
          <Failure failure={failure} {...showing} />
        ))}
        {status === 'failed' && transcript && (
          <details>
            <summary>What the test was shown</summary>
            <pre class="playtest-transcript">{transcript.join('\n')}</pre>
          </details>
        )}
      </div>
      {status === 'failed' && isOwn(file) && (
        <Button look="quiet" icon="trash" label={`Delete the test ${name}`} disabled={isStale} onClick={remove} />
      )}
    </li>
  );
}

function NoTests(): VNode {
  const studio = useStudio();
  return (
    <div class="empty">
      <p>
        This game has no tests yet. A test plays it for you after every change, and tells you if something that worked
        no longer does.
      </p>
      <Button look="primary" icon="add" onClick={() => studio.edit('Add a first test', () => studio.ask('firstTest'))}>
        Add a first test
      </Button>
    </div>
  );
}

export function TestsView(): VNode {
  const { overview } = useStudio();
  const { result, error, isRunning, progress } = useJob('testResults', undefined, overview.plays);
  const [shown, setShown] = useState<TestFailure>();
  const all = overview.plays ? (result ?? (progress?.partial as TestResult[] | undefined) ?? []) : [];
  const [failed, passed, skipped] = (['failed', 'passed', 'skipped'] as const).map((status) =>
    all.filter((each) => each.status === status),
  ) as [TestResult[], TestResult[], TestResult[]];
  const ran = failed.length + passed.length;
  if (result && !isRunning && ran === 0 && overview.plays) return <NoTests />;
  return (
    <div class="page playtest">
      <Unplayable />
      {error && <ProblemNote problem={error} role="alert" />}
      {overview.plays && (
        <section class="stack">
          <div class="playtest-head" role="status">
            {isRunning ? (
              <Working progress={progress} words="Running the tests" />
            ) : (
              ran > 0 && (
                <h3>
                  {failed.length > 0
                    ? `${failed.length} of ${counted(ran, 'test')} failed`
                    : ran === 1
                      ? 'The test passes'
                      : `All ${counted(ran, 'test')} pass`}
                </h3>
              )
            )}
          </div>
          <ul>
            {[...failed, ...passed].map((each) => (
              <Result result={each} isStale={isRunning} shown={shown} onShow={setShown} />
            ))}
          </ul>
          {skipped.length > 0 && (
            <p class="muted small">
              A mod is held only to its game’s rules, so {counted(skipped.length, 'other test')} of that game did not
              run.
            </p>
          )}
        </section>
      )}
    </div>
  );
}
