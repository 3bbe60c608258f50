import type { PromptView } from '@turnwright/engine/play-api';
import { wantedAnswer, WAYS } from '@turnwright/player';
import type { JSX } from 'preact';
import type { Player } from '../player';
import { Choices, Field, Icon } from './controls';
import { styled } from './text';

interface Props {
  player: Player;
  prompt: PromptView;
}

/** The way that each key of the pad points, in reading order. The middle one waits. */
const ANGLES = [-45, 0, 45, -90, undefined, 90, -135, 180, 135];

/** A map is never mirrored, so neither is its pad. */
export function Pad({ player, prompt: { choices, question } }: Props): JSX.Element {
  return (
    <div
      class="pad"
      role="group"
      aria-label={question ?? player.words('yourAnswer')}
      dir="ltr"
      tabIndex={-1}
      data-focus
    >
      {WAYS.map(({ id }, index) => {
        const choice = choices!.find((each) => each.id === id);
        if (!choice) return <span />;
        const { label, enabled, reason } = choice;
        return (
          <button aria-label={label} title={reason ?? label} aria-disabled={!enabled} onClick={() => player.answer(id)}>
            <Icon name={ANGLES[index] === undefined ? 'wait' : 'arrow'} turn={ANGLES[index]} />
          </button>
        );
      })}
    </div>
  );
}

export function Prompt({ player, prompt }: Props): JSX.Element {
  const { palette, words, language, session } = player;
  const { choices, type, min = -1, integer } = prompt;
  const question = prompt.question && styled(prompt.question, prompt.styledQuestion, palette);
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
        isInvalid={Boolean(session!.error)}
        submit={(text) => player.answer(text)}
      />
    );
  }
  const actions = choices.map(({ label, styledLabel, enabled, reason, styledReason }, index) => ({
    label: styled(label, styledLabel, palette),
    aside: !enabled && styled(reason ?? words('notPossibleNow'), styledReason, palette),
    isDisabled: !enabled,
    run: () => player.choose(index + 1),
  }));
  return (
    <div role="group" aria-labelledby={question ? 'question' : undefined} lang={language.storyTag}>
      {question && (
        <p class="question" id="question" dir="auto">
          {question}
        </p>
      )}
      <Choices actions={actions} />
    </div>
  );
}
