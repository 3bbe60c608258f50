import { graphemes, type Look, type Picture } from '@turnwright/engine/play-api';
import type { Cell } from '@turnwright/player';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { colorsOf, dangerColor, drawMap, viewportOf, type Viewport } from '../draw-map';
import type { Player } from '../player';
import { Icon } from './controls';

interface Props {
  player: Player;
  picture: Picture;
}

function Glyph({ player, look }: { player: Player; look: Look }): JSX.Element {
  return (
    <span class="glyph" aria-hidden="true" style={colorsOf(look, player.palette)}>
      {look.glyph ?? look.symbol}
    </span>
  );
}

/** A sign at the edge of the map for each landmark beyond it. The caption says the same in words. */
function Pointers({
  picture: { landmarks = [], legend, focus },
  view,
}: {
  picture: Picture;
  view: Viewport;
}): JSX.Element {
  const { left, top, across, down } = view;
  const share = (at: number, size: number): string => `${100 * Math.max(0, Math.min(1, at / Math.max(1, size - 1)))}%`;
  const beyond = landmarks.filter(({ x, y }) => x < left || x >= left + across || y < top || y >= top + down);
  return (
    <>
      {beyond.map(({ symbol, x, y }) => {
        const [sideways, upright] = [share(x - left, across), share(y - top, down)];
        const look = legend.find((each) => each.symbol === symbol);
        const [dx, dy] = [x - (focus?.x ?? left), y - (focus?.y ?? top)];
        return (
          <span
            class="pointer"
            aria-hidden="true"
            style={{ left: sideways, top: upright, translate: `-${sideways} -${upright}` }}
          >
            {look?.glyph ?? symbol}
            <Icon name="arrow" turn={(Math.atan2(dx, -dy) * 180) / Math.PI} />
          </span>
        );
      })}
    </>
  );
}

export function MapView({ player, picture, isWalking }: Props & { isWalking: boolean }): JSX.Element {
  const { palette, language, session } = player;
  const [room, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const [[width, height], setSize] = useState<[number, number]>([0, 0]);
  const [aim, setAim] = useState<Cell & { on: Picture }>();
  const view = viewportOf(picture, width, height, isWalking);
  const { left, top, across, down, cell, columns } = view;
  const cellAt = ({ offsetX, offsetY }: MouseEvent): Cell => ({
    x: left + Math.floor(offsetX / cell),
    y: top + Math.floor(offsetY / cell),
  });
  const aimed = aim?.on === picture ? aim : undefined;
  const onPointerMove = (event: PointerEvent): void => {
    const { x, y } = cellAt(event);
    if (event.pointerType === 'mouse' && (aimed?.x !== x || aimed.y !== y)) setAim({ x, y, on: picture });
  };
  useLayoutEffect(() => {
    const measure = (): void => setSize([room.current!.clientWidth, room.current!.clientHeight]);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(room.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const route = isWalking && aimed && session!.game.routeTo(aimed);
    drawMap(canvas.current!, picture, view, palette, route || []);
  }, [picture, width, height, palette, aimed]);
  const goesOn = {
    top: top > 0,
    bottom: top + down < picture.rows.length,
    left: left > 0,
    right: left + across < columns,
  };
  const symbolAimedAt = aimed && graphemes(picture.rows[aimed.y] ?? '')[aimed.x];
  return (
    <figure class="map" style={{ '--rows': picture.rows.length, '--columns': columns }} lang={language.storyTag}>
      <h2 aria-hidden="true">{picture.title}</h2>
      <div class="room" ref={room} dir="ltr">
        <div class="cells">
          <canvas
            ref={canvas}
            role="img"
            aria-label={picture.title}
            title={picture.legend.find(({ symbol }) => symbol === symbolAimedAt)?.name}
            style={{ width: `${across * cell}px`, height: `${down * cell}px` }}
            onClick={(event) => isWalking && player.travel(cellAt(event))}
            onPointerMove={onPointerMove}
            onPointerLeave={() => setAim(undefined)}
          />
          {Object.entries(goesOn).map(([side, isMore]) => isMore && <i class={`more ${side}`} />)}
          <Pointers picture={picture} view={view} />
        </div>
      </div>
      <figcaption class="unseen" aria-live="polite" aria-atomic="true">
        {picture.caption}
      </figcaption>
    </figure>
  );
}

export function Legend({ player, picture: { legend, caption, threats } }: Props): JSX.Element {
  const { words, palette, language } = player;
  const named = legend.filter(({ name }) => name);
  const danger = { color: dangerColor(palette), background: palette.colors.ground };
  return (
    <section class="card legend">
      <h2>{words('legend')}</h2>
      <ul>
        {[...named.filter((look) => !look.description), ...named.filter((look) => look.description)].map((look) => (
          <li class={look.description && 'wide'} lang={language.storyTag}>
            <Glyph player={player} look={look} />
            <span>
              {look.name} {look.description && <small>{look.description}</small>}
            </span>
          </li>
        ))}
        {threats &&
          (['threatNext', 'threatLater'] as const).map((threat) => (
            <li>
              <span class={`glyph ${threat}`} style={danger} />
              <small>{words(threat)}</small>
            </li>
          ))}
      </ul>
      {caption && (
        <details>
          <summary>{words('mapInWords')}</summary>
          {caption}
        </details>
      )}
    </section>
  );
}
