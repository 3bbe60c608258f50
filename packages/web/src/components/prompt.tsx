import type { PromptView } from '@turnwright/engine/play-api';
import { wantedAnswer } from '@turnwright/player';
import type { JSX } from 'preact';
import { directionOf } from '../direction';
import type { Player } from '../player';
import { Choices, Field } from './controls';
import { styled } from './text';

interface Props {
  player: Player;
  prompt: PromptView;
}

export function Prompt({ player, prompt }: Props): JSX.Element {
  const { words, language, session } = player;
  const { choices, type, min = -1, integer } = prompt;
  const question = prompt.question && styled(prompt.question, prompt.styledQuestion, player);
  // A phone's pad of digits has no minus.
  const inputMode = type !== 'number' || min < 0 ? 'text' : integer ? 'numeric' : 'decimal';
  // A screen reader announces only what is added to a log, so the opening is read as the prompt's description.
  const opening = player.cause === 'start' || player.cause === 'load' ? 'newest' : undefined;
  if (!choices) {
    return (
      <Field
        label={question || words('yourAnswer')}
        hint={wantedAnswer(prompt, words)}
        button={words('giveAnswer')}
        value={player.draft}
        inputMode={inputMode}
        isInvalid={Boolean(session!.error)}
        submit={(text) => player.answer(text)}
      />
    );
  }
  const actions = choices.map(({ label, styledLabel, enabled, reason, styledReason }, index) => ({
    label: styled(label, styledLabel, player),
    aside: !enabled && styled(reason ?? words('notPossibleNow'), styledReason, player),
    dir: directionOf(label, language.dir),
    isDisabled: !enabled,
    run: () => player.choose(index + 1),
  }));
  return (
    <div
      role="group"
      aria-labelledby={question ? 'question' : undefined}
      aria-describedby={opening}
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
