import type { PromptView } from '@turnwright/engine/play-api';
import { wantedAnswer } from '@turnwright/player';
import type { JSX } from 'preact';
import { listedChoices } from '../actions';
import { directionOf } from '../direction';
import type { Player } from '../player';
import { Choices, Field } from './controls';
import { styled } from './text';

interface Props {
  player: Player;
  prompt: PromptView;
}

/** A screen reader announces only what is added to a log, so the opening is read as the prompt's description. */
const openingOf = ({ cause, pausesPassed }: Player): string | undefined =>
  (cause === 'start' || cause === 'load') && (pausesPassed === 0 || pausesPassed === Infinity) ? 'newest' : undefined;

/** The ways on from a pause. */
export function Pause({ player }: { player: Player }): JSX.Element {
  return (
    <div class="pause" role="group" aria-describedby={openingOf(player)}>
      <Choices actions={player.choiceActions} />
    </div>
  );
}

export function Prompt({ player, prompt }: Props): JSX.Element {
  const { words, language, session } = player;
  const { choices, type, min = -1, integer } = prompt;
  const question = prompt.question && styled(prompt.question, prompt.styledQuestion, player, 'live');
  // A phone's pad of digits has no minus.
  const inputMode = type !== 'number' || min < 0 ? 'text' : integer ? 'numeric' : 'decimal';
  if (!choices) {
    return (
      <Field
        label={question || words('yourAnswer')}
        hint={wantedAnswer(prompt, words)}
        button={words('giveAnswer')}
        value={player.draft}
        inputMode={inputMode}
        context={openingOf(player)}
        isInvalid={Boolean(session!.error)}
        submit={(text) => player.answer(text)}
      />
    );
  }
  const actions = listedChoices(player).map(({ label, styledLabel, enabled, reason, styledReason, run }) => ({
    label: styled(label, styledLabel, player),
    aside: !enabled && styled(reason ?? words('notPossibleNow'), styledReason, player),
    dir: directionOf(label, language.dir),
    isDisabled: !enabled,
    run,
  }));
  return (
    <div
      role="group"
      aria-labelledby={question ? 'question' : undefined}
      aria-describedby={openingOf(player)}
      lang={language.storyTag}
    >
      {question && (
        <p class="question" id="question" dir={directionOf(prompt.question!, language.dir)}>
          {question}
        </p>
      )}
      <Choices actions={actions} />
    </div>
  );
}
