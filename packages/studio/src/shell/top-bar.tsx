import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Icon } from '../controls';
import { timeAgo } from '../controls/time';
import { useStudio } from '../hooks';

function SavedState(): VNode {
  const { saver } = useStudio();
  const isBehind = saver.unsavedPaths.length > 0;
  const { isStuck } = saver;
  return (
    <span class={`saved-state row small ${isStuck ? 'stuck' : 'muted'}`} title={`Kept in ${saver.store.summary.where}`}>
      <Icon name={isStuck ? 'error' : isBehind ? 'clock' : 'check'} />
      <span role="status" aria-live={isStuck ? 'polite' : 'off'}>
        {isStuck ? 'Not saved' : isBehind ? 'Saving…' : 'Saved'}
      </span>
    </span>
  );
}

function StepButton({ way, word }: { way: 'undo' | 'redo'; word: string }): VNode {
  const studio = useStudio();
  const label = studio.project.history.next(way);
  return (
    <Button
      look="quiet"
      icon={way}
      label={word}
      title={label ? `${word}: ${label}` : word}
      disabled={!label}
      onClick={() => studio.step(way)}
    />
  );
}

/** In the browser, a download is the only copy that clearing its data would leave. */
function LastDownload(): VNode | null {
  const studio = useStudio();
  const { isInBrowser, downloaded } = studio.saver.store.summary;
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 30_000);
    return () => clearInterval(timer);
  }, []);
  if (!isInBrowser) return null;
  return (
    <button
      class="button quiet muted small"
      title="Download the project, as a copy outside this browser"
      onClick={() => studio.downloadProject()}
    >
      <Icon name="download" />
      {downloaded ? `Downloaded ${timeAgo(downloaded)}` : 'Never downloaded'}
    </button>
  );
}

/** `onLeave` is missing where the home has no other projects. */
export function TopBar({ onLeave }: { onLeave?: () => void }): VNode {
  const studio = useStudio();
  const { game } = studio;
  return (
    <header class="top-bar row">
      {onLeave && (
        <Button look="quiet" icon="back" onClick={onLeave}>
          Projects
        </Button>
      )}
      <h1>
        <button
          class="button quiet"
          title="Change the game’s title and look"
          onClick={() => studio.open({ is: 'theme' })}
        >
          <span class="clipped">{studio.overview.title || studio.saver.store.summary.title}</span>
          <Icon name="edit" />
        </button>
      </h1>
      <SavedState />
      <LastDownload />
      <span class="grow" />
      <StepButton way="undo" word="Undo" />
      <StepButton way="redo" word="Redo" />
      <Button look="quiet" icon="search" label="Find and replace" onClick={() => studio.open({ is: 'search' })} />
      <Button look="quiet" icon="clock" label="Earlier versions" onClick={() => studio.open({ is: 'versions' })} />
      <Button look="quiet" icon="keyboard" label="Keys" onClick={() => studio.showDialog({ is: 'keys' })} />
      <Button
        look="quiet"
        icon="game"
        label="Show the game"
        aria-pressed={game.isShown}
        onClick={() => game.show(!game.isShown)}
      />
      <Button look="primary" icon="share" onClick={() => studio.open({ is: 'share' })}>
        Share
      </Button>
    </header>
  );
}
