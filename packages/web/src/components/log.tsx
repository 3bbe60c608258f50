import type { Passage } from '@turnwright/player';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { directionOf } from '../direction';
import type { Player } from '../player';
import { fitted, isLaidOut, styled } from './text';

interface Props {
  player: Player;
  passage: Passage;
}

/** `data-line` is its index in the passage's `text`, by which an editor can lead from a line to its source. */
export function Line({ player, passage, index }: Props & { index: number }): JSX.Element {
  const line = passage.text[index]!;
  return (
    <p
      data-line={index}
      dir={directionOf(line, player.language.dir)}
      {...(isLaidOut(line) && { class: 'drawn', style: fitted(line.split('\n')) })}
    >
      {styled(line, passage.styled?.[index], player)}
    </p>
  );
}

function paragraphsOf({ player, passage }: Props): JSX.Element {
  const { answer, styledAnswer, asked, text } = passage;
  return (
    <>
      {/* A screen reader has just said this, as it was chosen or typed. */}
      {answer !== undefined && (
        <p class="answer" aria-live="off">
          {asked && <span>{`${asked} `}</span>}
          <bdi dir={directionOf(answer, player.language.dir)}>{styled(answer, styledAnswer, player)}</bdi>
        </p>
      )}
      {text.map((_, index) => (
        <Line player={player} passage={passage} index={index} />
      ))}
    </>
  );
}

function Told(props: Props): JSX.Element {
  return useMemo(() => paragraphsOf(props), [props.passage, props.player.palette]);
}

/** The story so far. A passage keeps its elements, so that a screen reader hears only what is added. */
export function Log({ player, log }: { player: Player; log: readonly Passage[] }): JSX.Element {
  const { words, language } = player;
  return (
    <div role="log" aria-label={words('story')} lang={language.storyTag}>
      {log
        .filter(({ answer, text }) => answer !== undefined || text.length > 0)
        .map((passage) => (
          <div
            key={passage.turn}
            data-turn={passage.turn}
            {...(passage === log.at(-1) ? { class: 'passage newest', id: 'newest' } : { class: 'passage' })}
          >
            <Told player={player} passage={passage} />
          </div>
        ))}
    </div>
  );
}
