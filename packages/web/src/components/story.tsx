import type { Passage } from '@turnwright/player';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Palette } from '../palette';
import type { Player } from '../player';
import { Icon } from './controls';
import { fitted, isLaidOut, styled } from './text';

/** In pixels: what is left blank below the prompt. */
const MARGIN = 24;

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

/** Scrolls the story by most of its height. False if it goes no further that way. */
export function turnPage(direction: number): boolean {
  const story = document.querySelector('.story')!;
  const room = direction < 0 ? story.scrollTop : story.scrollHeight - story.clientHeight - story.scrollTop;
  story.scrollBy(0, direction * story.clientHeight * 0.8);
  return room > MARGIN;
}

/** A sign at the foot of the story while there is more below it. */
export function ReadOn(): JSX.Element {
  const end = useRef<HTMLDivElement>(null);
  const [isMore, setMore] = useState(false);
  useLayoutEffect(() => {
    const options = { root: end.current!.parentElement, rootMargin: `${MARGIN}px` };
    const observer = new IntersectionObserver((seen) => setMore(!seen.at(-1)!.isIntersecting), options);
    observer.observe(end.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div ref={end} />
      <div class="read-on" aria-hidden="true">
        {isMore && (
          <span onClick={() => turnPage(1)}>
            <Icon name="unfold" />
          </span>
        )}
      </div>
    </>
  );
}
