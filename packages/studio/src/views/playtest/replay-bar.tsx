import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../controls';
import { useStudio } from '../../hooks';
import type { Replay } from '../../odds/report';

/** Milliseconds for each answer while it plays by itself. A long game is hurried, down to the least. */
const PACE = { most: 1500, least: 200, whole: 20_000 };

/** Plays a game in the live game, to its end at first. The author can then go to any of its answers, or watch it all. */
export function ReplayBar({ replay: { game, labels = game.answers } }: { replay: Replay }): VNode {
  const studio = useStudio();
  const total = game.answers.length;
  const [[given, setGiven], [isRunning, setRunning]] = [useState(total), useState(false)];
  useEffect(() => studio.game.start({ ...game, answers: game.answers.slice(0, given) }), [given]);
  useEffect(() => {
    if (given === total) setRunning(false);
    if (!isRunning || given === total) return undefined;
    const timer = setTimeout(() => setGiven(given + 1), Math.max(PACE.least, Math.min(PACE.most, PACE.whole / total)));
    return () => clearTimeout(timer);
  }, [isRunning, given]);
  if (total === 0) return <p class="playtest-replay muted">It is in the game now. It comes before the first answer.</p>;
  const toggle = (): void => {
    if (!isRunning && given === total) setGiven(0);
    setRunning(!isRunning);
  };
  const words = given === 0 ? 'before the first answer' : `after answer ${given} of ${total}, “${labels[given - 1]}”`;
  return (
    <div class="playtest-replay" role="group" aria-label="Replay">
      <div class="row">
        <Button icon={isRunning ? 'pause' : 'play'} onClick={toggle}>
          {isRunning ? 'Pause' : 'Watch'}
        </Button>
        <input
          type="range"
          class="grow"
          aria-label="Answers given"
          aria-valuetext={words}
          max={total}
          value={given}
          onInput={({ currentTarget }) => {
            setRunning(false);
            setGiven(currentTarget.valueAsNumber);
          }}
        />
      </div>
      <p class="muted small clipped">The game shows it {words}</p>
    </div>
  );
}
