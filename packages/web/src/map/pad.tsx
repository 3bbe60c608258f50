import type { PromptView } from '@turnwright/engine/play-api';
import { WAYS } from '@turnwright/player';
import type { JSX } from 'preact';
import type { Player } from '../player';
import { Icon } from '../components/controls';
import { styled } from '../components/text';

/** The way that each key of the pad points, in reading order. The middle one waits. */
const ANGLES = [-45, 0, 45, -90, undefined, 90, -135, 180, 135];

/** A map is never mirrored, so neither is its pad. The focus rests on Wait, which is what Space does. */
export function Pad({ player, prompt: { choices, question } }: { player: Player; prompt: PromptView }): JSX.Element {
  const resting = choices!.find(({ id }) => id === 'wait') ?? choices![0];
  return (
    <div class="pad" role="group" aria-label={question ?? player.words('yourAnswer')} dir="ltr">
      {WAYS.map(({ id }, index) => {
        const choice = choices!.find((each) => each.id === id);
        if (!choice) return <span />;
        const { label, enabled, reason } = choice;
        return (
          <button
            aria-label={label}
            title={reason ?? label}
            aria-disabled={!enabled}
            data-focus={choice === resting || undefined}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => player.answer(id)}
          >
            <Icon name={ANGLES[index] === undefined ? 'wait' : 'arrow'} turn={ANGLES[index]} />
          </button>
        );
      })}
    </div>
  );
}

/** What a walk says below the story: its question, or what travel would come to. */
export function Walk({
  player,
  prompt: { question, styledQuestion },
}: {
  player: Player;
  prompt: PromptView;
}): JSX.Element {
  const { aim, status, destination } = player.cursor!;
  const bound = aim?.cell ?? destination;
  return (
    <>
      {question && !bound && <p class="question">{styled(question, styledQuestion, player, 'live')}</p>}
      <div role="status">{status && <p class="question">{status}</p>}</div>
      {bound && (
        <div class="steps">
          <button data-focus onClick={() => player.travel(bound)}>
            {player.words(aim ? 'travelThere' : 'travelOn')}
          </button>
        </div>
      )}
    </>
  );
}
