import { isWalk, type Session } from '@turnwright/player';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { layoutOf, type Layout, type Parts } from '../layout';
import type { Player } from '../player';
import { Ending } from './ending';
import { Glance } from './glance';
import { rem, useSize } from './measure';
import { Notices } from './notices';
import { Backdrop, backdropOf, Panels } from './panels';
import { Pause, Prompt } from './prompt';
import { Story } from './story';
import { TopBar } from './top-bar';

interface Props {
  player: Player;
  session: Session;
}

function partsOf({ player, session: { view } }: Props, isWalking: boolean): Parts {
  const { picture, ending, panels = [] } = view;
  // A picture with no place to stand in is no map, but what the choices are about.
  const map = ending ? 'finished' : isWalking || !picture?.focus ? 'needed' : 'idle';
  return { hasPanels: panels.length > 0, hasBackdrop: backdropOf(player) !== undefined, map: picture && map };
}

const classesOf = (classes: Record<string, unknown>): string =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');

export function GameScreen({ player, session }: Props): JSX.Element {
  const { prompt, ending, picture, panels = [] } = session.view;
  const { map, stage } = player.components;
  const isWalking = Boolean(prompt && isWalk(prompt) && map) && !player.isPaused;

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
  const hasPanelsAtSide = layout.panels === 'side' || layout.map === 'side' || (hasSide && hasMap);
  const backdrop = backdropOf(player);
  const foldedImage = layout.backdrop === 'folded' ? backdrop : undefined;
  const thumbnail =
    panels.flatMap(({ rows }) => rows.flatMap((row) => (row.type === 'text' && row.image) || []))[0] ?? foldedImage;
  const classes = {
    game: true,
    short: layout.isShort,
    spread: layout.isSpread,
    cramped: layout.isCramped,
    'two-columns': layout.hasTwoColumns,
    'has-map': hasMap,
    'has-side': hasSide,
  };

  let asked = prompt && <Prompt player={player} prompt={prompt} />;
  if (player.isPaused) asked = <Pause player={player} />;
  else if (ending) asked = <Ending player={player} ending={ending} />;
  else if (isWalking && map) asked = <map.Walk player={player} prompt={prompt!} />;

  return (
    <div ref={game} class={classesOf(classes)} data-scene={prompt?.scene}>
      <i class="one-rem" ref={probe} />
      <header>
        <TopBar player={player} session={session} />
        {positions.includes('folded') && (layout.panels || !ending) && (
          <Glance
            player={player}
            panels={panels}
            thumbnail={thumbnail && stage && <stage.Image player={player} id={thumbnail} />}
          />
        )}
        <Notices player={player} session={session} />
      </header>
      <main
        class={isWalking ? 'walking' : undefined}
        style={picture && { '--rows': picture.rows.length, '--columns': [...(picture.rows[0] ?? ' ')].length }}
      >
        {layout.backdrop === 'above' && <Backdrop player={player} />}
        {hasMap && map && <map.MapView player={player} picture={picture!} isWalking={isWalking} />}
        <Story player={player} session={session} isWalking={isWalking}>
          {asked}
        </Story>
        {isWalking && map && <map.Pad player={player} prompt={prompt!} />}
      </main>
      {hasSide && (
        <aside aria-label={player.words(hasPanelsAtSide ? 'panels' : 'picture')}>
          {layout.isSpread && stage && <stage.Image class="glow" player={player} id={backdrop!} isDecoration />}
          {layout.backdrop === 'side' && <Backdrop player={player} />}
          {hasPanelsAtSide && <Panels player={player} view={session.view} hasMap={!hasMap} isScrolled />}
        </aside>
      )}
    </div>
  );
}
