import type { VNode } from 'preact';
import { Button, ProblemNote } from '../../controls';
import { useChanges, useStudio } from '../../hooks';
import type { Progress } from '../../worker/protocol';

export function Working({ progress, words }: { progress: Progress | undefined; words: string }): VNode {
  return (
    <p class="playtest-working row muted">
      <progress key={progress?.share === undefined} aria-label={words} value={progress?.share} />
      <span class="clipped">{progress?.words ?? words}…</span>
    </p>
  );
}

/** How far `studio.odds` has come. */
export function WorkingOnOdds({ words = 'Working out the odds' }: { words?: string }): VNode {
  const { work } = useStudio().odds;
  useChanges(work);
  return <Working progress={work.progress} words={words} />;
}

/** Why nothing can be played, if that is so. */
export function Unplayable(): VNode | null {
  const studio = useStudio();
  const error = studio.diagnostics.find(({ severity }) => severity === 'error');
  if (studio.overview.hasCode) {
    const help = 'Use `turnwright solve`, `simulate` or `test`, with `--allow-plugins`.';
    return (
      <ProblemNote
        problem={{ severity: 'info', message: 'This game has code of its own, which the studio never runs.', help }}
      />
    );
  }
  if (studio.overview.plays || !error) return null;
  return (
    <ProblemNote
      problem={{
        severity: 'warning',
        message: 'The game has an error, so it cannot be playtested yet.',
        help: error.message,
      }}
    >
      <Button onClick={() => studio.showProblem(error)}>Show me</Button>
    </ProblemNote>
  );
}
