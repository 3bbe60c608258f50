import type { TextRun } from '@turnwright/engine/play-api';
import type { Passage } from '@turnwright/player';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { directionOf } from '../direction';
import type { Player } from '../player';
import { fitted, isLaidOut, styled, type Links } from './text';

interface LineProps {
  player: Player;
  links: Links;
  /** Its index in the passage's `text`. With the passage's `data-turn`, an editor can lead from a click to the source. */
  line: number;
  text: string;
  styled?: TextRun[];
  /** What goes before the text, such as who says it. */
  children?: ComponentChildren;
}

export function Line({ player, links, line, text, styled: runs, children }: LineProps): JSX.Element {
  return (
    <p
      data-line={line}
      dir={directionOf(text, player.language.dir)}
      {...(isLaidOut(text) && { class: 'drawn', style: fitted(text.split('\n')) })}
    >
      {children}
      {styled(text, runs, player, links)}
    </p>
  );
}

function Told({ player, passage, isNewest }: { player: Player; passage: Passage; isNewest: boolean }): JSX.Element {
  const { answer, styledAnswer, asked, text } = passage;
  const { palette, language, files, components } = player;
  const links = isNewest ? 'live' : 'spent';
  const pausesPassed = isNewest ? player.pausesPassed : Infinity;
  return useMemo(
    () => (
      <>
        {/* A screen reader has just said this, as it was chosen or typed. */}
        {answer !== undefined && (
          <p class="answer" aria-live="off">
            {asked && <span>{`${asked} `}</span>}
            <bdi dir={directionOf(answer, language.dir)}>{styled(answer, styledAnswer, player)}</bdi>
          </p>
        )}
        {components.stage ? (
          <components.stage.Beats {...{ player, passage, links, pausesPassed }} />
        ) : (
          text.map((each, line) => <Line {...{ player, links, line }} text={each} styled={passage.styled?.[line]} />)
        )}
      </>
    ),
    [passage, palette, language, files, links, pausesPassed],
  );
}

/** The story so far. A passage keeps its elements, so that a screen reader hears only what is added. */
export function Log({ player, log }: { player: Player; log: readonly Passage[] }): JSX.Element {
  const { words, language } = player;
  return (
    <div role="log" aria-label={words('story')} lang={language.storyTag}>
      {log
        .filter(({ answer, text, stage }) => answer !== undefined || text.length > 0 || stage?.cues.length)
        .map((passage) => (
          <div
            key={passage.turn}
            data-turn={passage.turn}
            {...(passage === log.at(-1) ? { class: 'passage newest', id: 'newest' } : { class: 'passage' })}
          >
            <Told player={player} passage={passage} isNewest={passage === log.at(-1)} />
          </div>
        ))}
    </div>
  );
}
