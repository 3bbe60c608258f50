import type { Session } from '@turnwright/player';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Player } from '../player';
import { bringIntoSight, focusWithin, followFocus, isInSight, wantedIn } from '../sight';
import { EndingArt } from './ending';
import { Log } from './log';
import { rem, useResize } from './measure';
import { MoreBelow, updateSigns } from './more-below';

/** In rem: what the prompt leaves to a long text, unless the first answer needs it, and what is left even then. */
const [FOR_TEXT, LEAST_FOR_TEXT] = [15, 3];
/** In rem: room for the sign below an answer, and the space above the newest text. */
const [SIGN, ABOVE] = [1.6, 0.5];

/** Holds the start of the prompt at the foot of the story. */
function holdPrompt(story: HTMLElement, prompt: HTMLElement): void {
  const [room, height] = [story.clientHeight, prompt.offsetHeight];
  const first =
    (prompt.querySelector('.field') ?? wantedIn(prompt) ?? prompt).getBoundingClientRect().bottom -
    prompt.getBoundingClientRect().top;
  const usual = Math.min(room / 2, room - FOR_TEXT * rem());
  const share = Math.min(room - LEAST_FOR_TEXT * rem(), Math.max(usual, first + SIGN * rem()));
  const shown = height <= share + (share === usual ? 2 * rem() : 1) ? height : share;
  story.style.setProperty('--hanging', String(height - shown));
  story.style.setProperty(
    '--covered',
    String(prompt.offsetWidth < 0.6 * story.firstElementChild!.clientWidth ? 0 : shown),
  );
}

/** Shows as much of the prompt as can be, without passing the start of what has not been read. */
function showNewest(story: HTMLElement, prompt: HTMLElement): void {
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
  const lastWidth = useRef(0);
  const takeOver = (): void => void (isHandled.current = true);

  const settle = (): void => {
    const element = story.current!;
    holdPrompt(element, prompt.current!);
    // Turning a phone lays the text out anew, and would leave the player pages back.
    if (lastWidth.current !== element.clientWidth) isHandled.current = false;
    lastWidth.current = element.clientWidth;
    if (!isHandled.current) showNewest(element, prompt.current!);
    const focused = document.activeElement!;
    const isAsked = focused.matches('input') || error !== undefined;
    if (prompt.current!.contains(focused) && (isAsked || !isInSight(focused))) bringIntoSight(focused);
    updateSigns(element);
  };

  useLayoutEffect(() => {
    isHandled.current = false;
    prompt.current!.scrollTop = 0;
    settle();
    if (player.dialogs.length === 0 && !keepsFocus(player)) focusWithin(story.current!.closest('main'));
  }, [log, player.pausesPassed, player.cursor?.aim]);
  useLayoutEffect(settle, [error]);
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
        tabIndex={isWalking ? 0 : undefined}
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
