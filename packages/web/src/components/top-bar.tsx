import type { Session } from '@turnwright/player';
import type { JSX } from 'preact';
import type { Player } from '../player';
import { Icon } from './controls';

interface Props {
  player: Player;
  session: Session;
}

/** Of the menu's panels, so many have a button here too, where the window is wide. */
const MOST_PANELS = 2;

export function TopBar({ player, session: { game, view, isSaved } }: Props): JSX.Element {
  const { words } = player;
  const tool = (name: 'undo' | 'save' | 'menu', run: () => void): JSX.Element => (
    <button key={name} class="tool" onClick={run}>
      <Icon name={name} />
      <span>{words(name)}</span>
    </button>
  );
  return (
    <div class="top-bar">
      <h1 lang={player.language.storyTag}>{player.title}</h1>
      {isSaved || view.ending ? (
        <small>{!player.hides('turns') && words('turnNumber', { n: game.turns })}</small>
      ) : (
        <small class="unsaved">{words('unsaved')}</small>
      )}
      {player.panelActions.slice(0, MOST_PANELS).map(({ label, run }) => (
        <button class="tool opener" onClick={run}>
          {label}
        </button>
      ))}
      {tool('undo', () => player.undo())}
      {!view.ending && tool('save', () => player.open({ is: 'save' }))}
      {tool('menu', () => player.open({ is: 'menu' }))}
    </div>
  );
}
