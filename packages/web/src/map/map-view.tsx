import type { Picture } from '@turnwright/engine/play-api';
import { symbolAt, type Cell } from '@turnwright/player';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { drawMap } from './draw-map';
import type { Player } from '../player';
import { columnsOf, isInView, viewportOf, type Viewport } from './viewport';
import { Icon } from '../components/controls';
import { Glyph } from './legend';
import { rem, useSize } from '../components/measure';

interface Props {
  player: Player;
  picture: Picture;
}

/** In pixels: how far a finger may slip and still tap, and the least cell that it can mean. */
const [SLIP, LEAST_TAPPED] = [8, 16];

/** For each landmark that is out of view, its way and how many cells off it is. The caption says the same in words. */
function Signs({ player, picture: { landmarks = [], legend, focus }, view }: Props & { view: Viewport }): JSX.Element {
  const signs = landmarks
    .filter((landmark) => !isInView(view, landmark))
    .map(({ symbol, x, y }) => {
      const [dx, dy] = [x - (focus?.x ?? view.left), y - (focus?.y ?? view.top)];
      const look = legend.find((each) => each.symbol === symbol) ?? { symbol };
      return { look, far: Math.max(Math.abs(dx), Math.abs(dy)), angle: (Math.atan2(dx, -dy) * 180) / Math.PI };
    })
    .sort((one, other) => one.far - other.far);
  return (
    <span class="signs" aria-hidden="true">
      {signs.map(({ look, far, angle }) => (
        <span class="sign" title={look.name}>
          <Glyph player={player} look={look} />
          <Icon name="arrow" turn={angle} />
          {player.words.number(far)}
        </span>
      ))}
    </span>
  );
}

/** A value that lasts only as long as the picture does, so until the next move. */
function useUntilMove<Value>(picture: Picture): [Value | undefined, (value?: Value) => void] {
  const [kept, keep] = useState<{ value?: Value; on: Picture }>();
  return [kept?.on === picture ? kept.value : undefined, (value) => keep({ value, on: picture })];
}

export function MapView({ player, picture, isWalking }: Props & { isWalking?: boolean }): JSX.Element {
  const { palette, language, session, words, isMapWhole: isWhole } = player;
  const [room, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const [width, height] = useSize(room);
  const [panned, pan] = useUntilMove<Cell>(picture);
  const [hovered, hover] = useUntilMove<Cell>(picture);
  const drag = useRef<{ x: number; y: number; from: Cell; hasMoved?: boolean }>(undefined);

  const [columns, rows] = [useMemo(() => columnsOf(picture), [picture]), picture.rows.length];
  // A page has the stage or lacks it for good, so the hooks keep their order.
  const tiles = player.components.stage?.useTiles(player, picture.legend);
  const picked = isWalking ? player.cursor?.aim : undefined;
  const centre = picked?.cell ?? panned ?? picture.focus;
  const view = viewportOf(columns, rows, { width, height, rem: rem(), isWhole, centre });
  const { left, top, across, down, cell } = view;
  const goesOn = { top: top > 0, bottom: top + down < rows, left: left > 0, right: left + across < columns };
  const isCut = Object.values(goesOn).includes(true);

  useLayoutEffect(() => {
    const pointed =
      isWalking && hovered && cell >= LEAST_TAPPED
        ? { cell: hovered, route: session!.game.routeTo(hovered) }
        : undefined;
    drawMap(canvas.current!, { picture, view, palette, tiles, aim: picked ?? pointed });
  }, [picture, left, top, across, down, cell, palette, tiles, hovered, picked]);

  useLayoutEffect(() => void (isWhole && pan()), [isWhole]);

  const cellAt = ({ offsetX, offsetY }: MouseEvent): Cell => ({
    x: left + Math.floor(offsetX / cell),
    y: top + Math.floor(offsetY / cell),
  });
  const onPointerDown = ({ x, y, pointerId }: PointerEvent): void => {
    drag.current = { x, y, from: { x: left + (across >> 1), y: top + (down >> 1) } };
    canvas.current!.setPointerCapture(pointerId);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const held = event.buttons ? drag.current : undefined;
    const { x, y } = cellAt(event);
    if (held && (held.hasMoved ||= Math.hypot(event.x - held.x, event.y - held.y) > SLIP))
      pan({ x: held.from.x + (held.x - event.x) / cell, y: held.from.y + (held.y - event.y) / cell });
    else if (event.pointerType === 'mouse' && (hovered?.x !== x || hovered.y !== y)) hover({ x, y });
  };
  const onClick = (event: MouseEvent): void => {
    if (!isWalking || drag.current?.hasMoved) return;
    if (!isWhole || cell >= LEAST_TAPPED) return player.travel(cellAt(event));
    // No finger can pick so small a cell, so the tap goes in closer.
    pan(cellAt(event));
    player.showWholeMap(false);
  };

  return (
    <figure class="map" lang={language.storyTag}>
      <div class="map-bar">
        <h2 aria-hidden="true">{picture.title}</h2>
        <Signs player={player} picture={picture} view={view} />
        {isWalking && (
          <button
            class="tool"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => player.open({ is: 'legend' })}
          >
            {words('legend')}
          </button>
        )}
        <button
          class="tool"
          hidden={!isCut && !isWhole}
          aria-label={words('wholeMap')}
          title={words('wholeMap')}
          aria-pressed={isWhole}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => player.showWholeMap(!isWhole)}
        >
          <Icon name={isWhole ? 'closer' : 'whole'} />
        </button>
      </div>
      <div class="room" ref={room} dir="ltr">
        <div class="cells">
          <canvas
            ref={canvas}
            role="img"
            aria-label={picture.title}
            title={hovered && picture.legend.find(({ symbol }) => symbol === symbolAt(picture, hovered))?.name}
            style={{ width: `${across * cell}px`, height: `${down * cell}px` }}
            data-cells={[left, top, across, down].join(' ')}
            onPointerLeave={() => hover()}
            {...{ onClick, onPointerDown, onPointerMove }}
          />
          {Object.entries(goesOn).map(([side, isMore]) => isMore && <i class={`more ${side}`} />)}
        </div>
      </div>
      <figcaption class="unseen" aria-live="polite" aria-atomic="true">
        {picture.caption}
      </figcaption>
    </figure>
  );
}
