import type { Passage } from '@turnwright/session';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Palette } from '../palette';
import type { Player } from '../player';
import { fitted, isLaidOut, styled } from './text';

function paragraphsOf({ answer, styledAnswer, asked, text, styled: runs }: Passage, palette: Palette): JSX.Element {
  return (
    <>
      {/* A screen reader has just said this, as it was chosen or typed. */}
      {answer !== undefined && (
        <p class="answer" aria-live="off">
          {asked && <span>{`${asked} `}</span>}
          <bdi>{styled(answer, styledAnswer, palette)}</bdi>
        </p>
      )}
      {text.map((each, index) => (
        <p dir="auto" {...(isLaidOut(each) && { class: 'drawn', style: fitted(each.split('\n')) })}>
          {styled(each, runs?.[index], palette)}
        </p>
      ))}
    </>
  );
}

function Told({ passage, palette }: { passage: Passage; palette: Palette }): JSX.Element {
  return useMemo(() => paragraphsOf(passage, palette), [passage, palette]);
}

/** The story so far. A passage keeps its elements, so that a screen reader hears only what is added. */
export function Log({ player, log }: { player: Player; log: readonly Passage[] }): JSX.Element {
  const { palette, words, language } = player;
  return (
    <div role="log" aria-label={words('story')} lang={language.storyTag}>
      {log
        .filter(({ answer, text }) => answer !== undefined || text.length > 0)
        .map((passage) => (
          <div key={passage.turn} class={passage === log.at(-1) ? 'passage newest' : 'passage'} tabIndex={-1}>
            <Told passage={passage} palette={palette} />
          </div>
        ))}
    </div>
  );
}
