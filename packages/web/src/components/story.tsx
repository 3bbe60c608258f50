import type { Session } from '@turnwright/player';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Player } from '../player';
import { bringIntoSight, followFocus, isInSight, wantedIn } from '../sight';
import { EndingArt } from './ending';
import { Log } from './log';
import { rem, useResize } from './measure';
import { MoreBelow, updateSigns } from './more-below';

/** In rem: what the prompt leaves to a long text, unless the first answer needs it, and what is left even then. */
const [FOR_TEXT, LEAST_FOR_TEXT] = [15, 3];
/** In rem: room for the sign below an answer, and the space above the newest text. */
const [SIGN, ABOVE] = [1.6, 0.5];

/** How far below the top of the prompt an element ends. */
const depthOf = (element: Element, prompt: HTMLElement): number =>
  element.getBoundingClientRect().bottom - prompt.getBoundingClientRect().top + prompt.scrollTop;

const isBesideText = (story: HTMLElement, prompt: HTMLElement): boolean =>
  prompt.offsetWidth < 0.6 * story.firstElementChild!.clientWidth;

/** The likeliest answer, or the very first where so many impossible ones come before it that the text would be lost. */
function firstAnswer(story: HTMLElement, prompt: HTMLElement): HTMLElement | undefined {
  const wanted = wantedIn(prompt);
  const reach = story.clientHeight * (isBesideText(story, prompt) ? 0.9 : 0.6);
  const isFar =
    wanted &&
    story.scrollHeight + prompt.scrollHeight > story.clientHeight + prompt.clientHeight + 1 &&
    depthOf(wanted, prompt) > reach;
  return (isFar && prompt.querySelector<HTMLElement>('.choices button')) || wanted;
}

/** Holds the start of the prompt at the foot of the story. `leastForText` is in rem. */
function holdPrompt(story: HTMLElement, prompt: HTMLElement, leastForText: number): void {
  const [room, height] = [story.clientHeight, prompt.offsetHeight];
  const first = depthOf(prompt.querySelector('.field') ?? firstAnswer(story, prompt) ?? prompt, prompt);
  const usual = Math.min(room / 2, room - FOR_TEXT * rem());
  const share = Math.min(room - leastForText * rem(), Math.max(usual, first + SIGN * rem()));
  const shown = height <= share + (share === usual ? 2 * rem() : 1) ? height : share;
  story.style.setProperty('--hanging', String(height - shown));
  story.style.setProperty('--covered', String(isBesideText(story, prompt) ? 0 : shown));
}

/** Gives the focus to the first answer, and scrolls nothing. A link that is still to come leaves it to the story. */
function focusAnswer(story: HTMLElement, prompt: HTMLElement): void {
  let target = wantedIn(story.closest('main'));
  if (target && prompt.contains(target)) target = firstAnswer(story, prompt);
  else if (target && story.contains(target) && !isInSight(target)) target = story;
  if (target === document.activeElement) return;
  target?.focus({ preventScroll: true });
  if (target instanceof HTMLInputElement) target.select();
}

/** Shows as much of the prompt as can be, without passing the start of what has not been read. */
function showNewest(story: HTMLElement, prompt: HTMLElement): void {
  prompt.scrollTop = 0;
  let newest = story.querySelector('.newest .unread') ?? story.querySelector('.newest');
  // The echo of the player's own answer gives way where there is little room.
  const isTight = story.clientHeight - Math.min(prompt.offsetHeight, story.clientHeight / 2) < 9 * rem();
  if (isTight) newest = newest?.querySelector('.answer + *') ?? newest;
  const top = newest ? newest.getBoundingClientRect().top - story.getBoundingClientRect().top : story.scrollHeight;
  story.scrollTop += top - ABOVE * rem();
}

interface Props {
  player: Player;
  session: Session;
  isWalking: boolean;
  /** What the player is asked. */
  children: ComponentChildren;
}

/** The story so far and the prompt, which scroll as one, and below them the reason for a refusal. */
export function Story({ player, session: { log, error, game, view }, isWalking, children }: Props): JSX.Element {
  const [story, text, prompt] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  /** Whether the player has had a hand in the scrolling since the newest text came. Until then the page keeps it in sight. */
  const isHandled = useRef(false);
  /** What the page itself gave the focus to, which it may change when the layout does. */
  const given = useRef<Element | null>(null);
  const last = useRef({ width: 0, scrolled: 0 });
  const takeOver = (): void => void (isHandled.current = true);

  const settle = (takesFocus = false): void => {
    const [element, asked] = [story.current!, prompt.current!];
    // A player who is picking a place to go to looks at the map.
    holdPrompt(element, asked, player.cursor?.aim ? 0 : LEAST_FOR_TEXT);
    // Turning a phone lays the text out anew, and would leave the player pages back.
    const { width, scrolled } = last.current;
    // A key or a tap that has scrolled nothing, such as one that brings a notice, does not count either.
    if (width !== element.clientWidth || scrolled === element.scrollTop + asked.scrollTop) isHandled.current = false;
    if (!isHandled.current) {
      showNewest(element, asked);
      last.current = { width: element.clientWidth, scrolled: element.scrollTop };
    }
    if (takesFocus || (!isHandled.current && document.activeElement === given.current)) {
      focusAnswer(element, asked);
      given.current = document.activeElement;
    }
    const focused = document.activeElement!;
    const isAsked = focused.matches('input') || error !== undefined;
    // A finger needs no focus, so for it the unread text stays.
    const isLost = focused.matches(':focus-visible') && !isInSight(focused);
    if (asked.contains(focused) && (isAsked || isLost)) bringIntoSight(focused);
    updateSigns(element);
  };

  useLayoutEffect(() => {
    isHandled.current = false;
    settle(player.dialogs.length === 0 && !keepsFocus(player));
  }, [log, player.pausesPassed, player.cursor?.aim]);
  useLayoutEffect(() => settle(), [error]);
  useLayoutEffect(() => {
    addEventListener('keydown', takeOver, true);
    return () => removeEventListener('keydown', takeOver, true);
  }, []);
  useResize([story, text, prompt], settle);

  return (
    <div class="page">
      <div
        class="story"
        ref={story}
        tabIndex={isWalking ? 0 : -1}
        onScrollCapture={() => updateSigns(story.current!)}
        onWheel={takeOver}
        onPointerDown={takeOver}
        onFocusIn={followFocus}
      >
        <div>
          <div class="text" ref={text}>
            <Log player={player} log={log} />
            {view.ending && !player.isPaused && <EndingArt player={player} ending={view.ending} />}
            <MoreBelow />
          </div>
          <div class="prompt" ref={prompt}>
            <div key={isWalking || `${game.turns} ${player.isPaused}`}>{children}</div>
            <MoreBelow />
          </div>
        </div>
      </div>
      <div role="alert" class="refusal">
        {error && <p>{error}</p>}
      </div>
    </div>
  );
}

/** Undo keeps the focus, since the player may well press it again, and so does a key of the pad unless travel is to go on. */
function keepsFocus({ cause, cursor }: Player): boolean {
  const focused = document.activeElement;
  return Boolean(
    focused?.closest('.top-bar') ? cause === 'undo' : focused?.closest('.pad') && !cursor?.aim && !cursor?.destination,
  );
}
