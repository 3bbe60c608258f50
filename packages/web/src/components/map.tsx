import type { Picture } from '@turnwright/engine/play';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { colorsOf, drawMap, viewportOf } from '../draw-map';
import type { Player } from '../player';

interface Props {
  player: Player;
  picture: Picture;
}

/** `go` gets the cell that was clicked or tapped. */
export function MapView({ player, picture, go }: Props & { go?(x: number, y: number): void }): JSX.Element {
  const { palette, language } = player;
  const [room, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const [[width, height], setSize] = useState([0, 0]);
  const view = viewportOf(picture, width!, height!);
  const { left, top, across, down, cell, columns } = view;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setSize([room.current!.clientWidth, room.current!.clientHeight]));
    observer.observe(room.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => drawMap(canvas.current!, picture, view, palette), [picture, width, height, palette]);
  const goesOn = {
    top: top > 0,
    bottom: top + down < picture.rows.length,
    left: left > 0,
    right: left + across < columns,
  };
  return (
    <figure class="map" style={{ '--rows': picture.rows.length, '--columns': columns }} lang={language.storyTag}>
      <h2 aria-hidden="true">{picture.title}</h2>
      <div class="room" ref={room} dir="ltr">
        <div class="cells">
          <canvas
            ref={canvas}
            role="img"
            aria-label={picture.title}
            class={go && 'walkable'}
            style={{ width: `${across * cell}px`, height: `${down * cell}px` }}
            onClick={({ offsetX, offsetY }) =>
              go?.(left + Math.floor(offsetX / cell), top + Math.floor(offsetY / cell))
            }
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

export function Legend({ player: { words, palette }, picture: { legend, caption } }: Props): JSX.Element {
  return (
    <section class="card legend">
      <h2>{words('legend')}</h2>
      <ul>
        {legend.map(
          (look) =>
            look.name && (
              <li>
                <span class="glyph" aria-hidden="true" style={colorsOf(look, palette)}>
                  {look.glyph ?? look.symbol}
                </span>
                <span>{look.name}</span>
              </li>
            ),
        )}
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
