import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Dialog, Field, ProblemNote } from '../controls';
import { SceneInput } from '../controls/scene-input';
import { useStudio } from '../hooks';
import { OddsBadge } from '../odds/badge';
import { keepPreference, preference } from '../shell/preferences';
import { Splitter } from '../shell/splitter';
import { Variables } from './variables';
import './game.css';

/** Without `allow-same-origin` the game has no storage, and no way into the studio. */
const SANDBOX = 'allow-scripts allow-forms allow-downloads allow-popups allow-popups-to-escape-sandbox';
const USUAL_SHARE = 32;

function BeginDialog({ onClose }: { onClose(): void }): VNode {
  const studio = useStudio();
  const [scene, setScene] = useState('');
  const run = async (): Promise<void> => {
    if (scene && (await studio.ask('sceneIds', scene))[0] !== scene)
      throw new Error(`There is no scene called \`${scene}\`.`);
    studio.game.startAt(scene || undefined);
    onClose();
  };
  return (
    <Dialog title="Begin the game at a scene" onClose={onClose} action={{ label: 'Play', run }}>
      <Field
        label="Scene"
        hint="Leave it empty to begin at the start. This is only for trying things out: it changes no file."
      >
        {(control) => <SceneInput {...control} value={scene} placeholder="the start" onChange={setScene} />}
      </Field>
    </Dialog>
  );
}

/** Why the game does not show the latest edit. */
function Lag(): VNode | null {
  const studio = useStudio();
  const { game, overview } = studio;
  const error = studio.diagnostics.find(({ severity }) => severity === 'error');
  if (overview.hasCode) {
    const help = 'You can edit it here as text, and play it with `turnwright play --allow-plugins`.';
    return (
      <ProblemNote
        problem={{
          severity: 'info',
          message: 'This game has code of its own, which the studio never runs, so it does not play here.',
          help,
        }}
      />
    );
  }
  if (error && !overview.plays)
    return (
      <ProblemNote
        problem={{
          severity: 'warning',
          message: game.state
            ? 'This is the game from before the error.'
            : 'The game will play once its errors are mended.',
        }}
      >
        <Button onClick={() => studio.showProblem(error)}>Show me</Button>
      </ProblemNote>
    );
  const { fault, misfit } = game.state ?? {};
  const showFault = fault && <Button onClick={() => studio.goTo(fault)}>Show me</Button>;
  if (!misfit)
    return fault ? <ProblemNote problem={{ message: 'The game has met a fault.' }}>{showFault}</ProblemNote> : null;
  return (
    <ProblemNote
      problem={{ severity: 'warning', message: 'This game cannot go on with your last edit.', help: misfit }}
    >
      {showFault}
      <Button onClick={() => game.restart()}>Restart</Button>
    </ProblemNote>
  );
}

export function GamePane(): VNode {
  const studio = useStudio();
  const { game } = studio;
  const frame = useRef<HTMLIFrameElement>(null);
  const [share, setShare] = useState(Number(preference('game width')) || USUAL_SHARE);
  const [[showsVariables, setShowsVariables], [isChoosing, setChoosing]] = [useState(false), useState(false)];
  useLayoutEffect(() => game.attach(frame.current!), [game]);
  const resize = (wanted: number): void => {
    setShare(wanted);
    keepPreference('game width', String(wanted));
  };
  return (
    <aside class="game-pane" aria-label="Live game" hidden={!game.isShown} style={{ width: `${share}vw` }}>
      <Splitter share={share} onChange={resize} />
      <div class="game-tools row">
        <Button look="quiet" icon="restart" label="Restart" disabled={!game.state} onClick={() => game.restart()} />
        <button
          class="button quiet begins"
          title="Begin at another scene"
          disabled={!game.state}
          onClick={() => setChoosing(true)}
        >
          <span class="clipped">
            <span class="muted">From</span> {game.beginsAt ?? 'the start'}
          </span>
        </button>
        {game.beginsAt && (
          <Button look="quiet" icon="close" label="Play from the start" onClick={() => game.startAt(undefined)} />
        )}
        <span class="grow" />
        <Button
          look="quiet"
          icon="edit"
          label="Edit what the game is showing"
          disabled={!game.state}
          onClick={() => game.showSource()}
        />
        <Button
          look="quiet"
          icon="variable"
          label="Variables of this game"
          aria-pressed={showsVariables}
          disabled={!game.state}
          onClick={() => setShowsVariables(!showsVariables)}
        />
      </div>
      <iframe ref={frame} title="Game" sandbox={SANDBOX} allow="autoplay; fullscreen" />
      {showsVariables && <Variables />}
      <OddsBadge />
      <div class="game-lag" role="status">
        <Lag />
      </div>
      {isChoosing && <BeginDialog onClose={() => setChoosing(false)} />}
    </aside>
  );
}
