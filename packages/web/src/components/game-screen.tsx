import { isWalk, type Session } from '@turnwright/player';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { layoutOf, type Layout, type Parts } from '../layout';
import type { Player } from '../player';
import { Ending } from './ending';
import { Glance } from './glance';
import { rem, useSize } from './measure';
import { Notices } from './notices';
import { Panels } from './panels';
import { Prompt } from './prompt';
import { Story } from './story';
import { TopBar } from './top-bar';

interface Props {
  player: Player;
  session: Session;
}

function partsOf({ session: { view } }: Props, isWalking: boolean): Parts {
  const { picture, ending, panels = [] } = view;
  // A picture with no place to stand in is no map, but what the choices are about.
  const map = ending ? 'finished' : isWalking || !picture?.focus ? 'needed' : 'idle';
  return { hasPanels: panels.length > 0, hasBackdrop: false, map: picture && map };
}

const classesOf = (classes: Record<string, unknown>): string =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');

export function GameScreen({ player, session }: Props): JSX.Element {
  const { prompt, ending, picture, panels = [] } = session.view;
  const { MapView, Pad, Walk } = player.components;
  const isWalking = Boolean(prompt && isWalk(prompt) && Pad);

  const [game, probe] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  const [width, height] = useSize(game, [innerWidth, innerHeight]);
  const [oneRem] = useSize(probe, [rem(), 0]);
  const layout: Layout = layoutOf(
    { width: width / oneRem, height: height / oneRem },
    partsOf({ player, session }, isWalking),
  );
  const positions = [layout.panels, layout.map, layout.backdrop];
  const hasMap = layout.map === 'above';
  const hasSide = positions.includes('side');
  const classes = {
    game: true,
    short: layout.isShort,
    cramped: layout.isCramped,
    'two-columns': layout.hasTwoColumns,
    'has-map': hasMap,
    'has-side': hasSide,
  };

  return (
    <div ref={game} class={classesOf(classes)} data-scene={prompt?.scene}>
      <i class="one-rem" ref={probe} />
      <header>
        <TopBar player={player} session={session} />
        {positions.includes('folded') && (layout.panels || !ending) && <Glance player={player} panels={panels} />}
        <Notices player={player} session={session} />
      </header>
      <main
        class={isWalking ? 'walking' : undefined}
        style={picture && { '--rows': picture.rows.length, '--columns': [...(picture.rows[0] ?? ' ')].length }}
      >
        {hasMap && MapView && <MapView player={player} picture={picture!} isWalking={isWalking} />}
        <Story player={player} session={session} isWalking={isWalking}>
          {ending && <Ending player={player} ending={ending} />}
          {prompt &&
            (isWalking && Walk ? <Walk player={player} prompt={prompt} /> : <Prompt player={player} prompt={prompt} />)}
        </Story>
        {isWalking && Pad && <Pad player={player} prompt={prompt!} />}
      </main>
      {hasSide && (
        <aside aria-label={player.words('panels')}>
          <Panels player={player} view={session.view} hasMap={!hasMap} isScrolled />
        </aside>
      )}
    </div>
  );
}
