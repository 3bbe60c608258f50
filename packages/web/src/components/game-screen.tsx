import { forPlayer, isWalk, type Session } from '@turnwright/player';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Player } from '../player';
import { focusWithin, Icon } from './controls';
import { Ending } from './ending';
import { Glance, Panel } from './panels';
import { Pad, Prompt } from './prompt';
import { Log, ReadOn } from './story';

interface Props {
  player: Player;
  session: Session;
}

function TopBar({ player, session: { game, view, isSaved } }: Props): JSX.Element {
  const { words } = player;
  const tool = (name: 'undo' | 'save' | 'menu', run: () => void, isDisabled?: boolean): JSX.Element => (
    <button onClick={run} aria-disabled={isDisabled}>
      <Icon name={name} />
      <span>{words(name)}</span>
    </button>
  );
  return (
    <div class="top-bar">
      <h1 lang={player.language.storyTag}>{player.title}</h1>
      {isSaved || view.ending ? (
        <small>{words('turnNumber', { n: game.turns })}</small>
      ) : (
        <small class="unsaved">{words('unsaved')}</small>
      )}
      {tool('undo', () => player.undo())}
      {!view.ending && tool('save', () => player.open({ is: 'save' }))}
      {tool('menu', () => player.open({ is: 'menu' }))}
    </div>
  );
}

function Notices({ player, session }: Props): JSX.Element {
  const { notices } = player;
  const { isSaved, view } = session;
  return (
    <div role="status" class="notices">
      <span class="unseen">{player.announcement}</span>
      {notices.length > 0 && (
        <div>
          <p>{forPlayer(notices.join('\n'))}</p>
          {!isSaved && !view.ending && (
            <button onClick={() => player.downloadSave()}>{player.words('download')}</button>
          )}
          <button aria-label={player.words('close')} onClick={() => player.dismissNotices()}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}

/** Shows as much of the prompt as can be, without passing the start of what has not been read. */
function reveal(story: HTMLElement, behavior?: ScrollBehavior): void {
  const newest = story.querySelector<HTMLElement>('.newest') ?? story.querySelector<HTMLElement>('.next')!;
  story.scrollTo({ top: newest.offsetTop - 12, behavior });
}

export function GameScreen({ player, session }: Props): JSX.Element {
  const { view, log, error, game } = session;
  const { prompt, ending, picture, panels = [] } = view;
  const { MapView, Legend } = player.components;
  const isWalking = Boolean(prompt && isWalk(prompt));
  const hasSide = panels.length > 0 || Boolean(picture);
  const [main, story] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const isOpening = useRef(true);
  const isCovered = player.dialogs.length > 0;

  useLayoutEffect(() => {
    reveal(story.current!, isOpening.current || isWalking ? 'instant' : undefined);
    if (isCovered || (isWalking && document.activeElement?.closest('.pad'))) return;
    // A screen reader announces only what is added to a log, so the opening is read by having the focus.
    const opening = isOpening.current && prompt?.choices && main.current!.querySelector<HTMLElement>('.newest');
    if (opening) opening.focus({ preventScroll: true });
    else focusWithin(main.current, true);
    isOpening.current = false;
  }, [log]);
  // A refusal must not cover the text box that it is about.
  useLayoutEffect(() => {
    if (error && !prompt?.choices) story.current!.scrollTop = story.current!.scrollHeight;
  }, [error]);
  // Turning a phone lays the text out anew, and would leave the player pages back. Its keyboard changes only the height.
  useLayoutEffect(() => {
    let width = innerWidth;
    const onResize = (): void => {
      if (width !== innerWidth) reveal(story.current!, 'instant');
      width = innerWidth;
    };
    addEventListener('resize', onResize);
    return () => removeEventListener('resize', onResize);
  }, []);

  return (
    <div class={`game${hasSide ? ' has-side' : ''}${picture ? ' has-map' : ''}`}>
      <header>
        <TopBar player={player} session={session} />
        {hasSide && <Glance player={player} panels={panels} />}
        <Notices player={player} session={session} />
      </header>
      <main ref={main} class={isWalking ? 'walking' : undefined}>
        {picture && MapView && <MapView player={player} picture={picture} isWalking={isWalking} />}
        <div class="story" ref={story} tabIndex={isWalking ? 0 : undefined}>
          <div class="column">
            <Log player={player} log={log} />
            <div class="next" key={game.turns}>
              {ending && <Ending player={player} ending={ending} />}
              {prompt && !isWalking && <Prompt player={player} prompt={prompt} />}
              {isWalking && <p class="question">{prompt!.question}</p>}
            </div>
            <p role="alert" class="refusal">
              {error}
            </p>
          </div>
          <ReadOn />
        </div>
        {isWalking && <Pad player={player} prompt={prompt!} />}
      </main>
      {hasSide && (
        <aside
          id="panels"
          class={player.showsPanels ? 'open' : undefined}
          aria-label={player.words('panels')}
          tabIndex={0}
        >
          {panels.map((panel) => (
            <Panel key={panel.id} player={player} panel={panel} />
          ))}
          {picture && Legend && <Legend player={player} picture={picture} />}
        </aside>
      )}
    </div>
  );
}
