import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../controls';
import { placed } from '../../controls/pixels';
import type { Painter } from './painter';
import type { Sprites } from './sprites';

const SIZE = 26;

function Sprite({ sprites, symbol }: { sprites: Sprites; symbol: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const sprite = sprites.of(symbol, SIZE);
    Object.assign(canvas.current!, { width: sprite.width, height: sprite.height })
      .getContext('2d')!
      .drawImage(sprite, 0, 0);
  }, [sprites, symbol]);
  return <canvas ref={canvas} style={placed({ width: SIZE, height: SIZE })} aria-hidden="true" />;
}

/** The pieces to paint with. */
export function Swatches({ painter, sprites, onAdd }: { painter: Painter; sprites: Sprites; onAdd(): void }): VNode {
  const chosen = painter.swatch;
  return (
    <div class="swatches">
      <div role="radiogroup" aria-label="Pieces">
        {painter.painting.swatches.map((swatch) => {
          const { name, role, look } = swatch;
          return (
            <label key={look.symbol} title={`${name}${role && `: ${role}`} (${look.symbol})`}>
              <input
                type="radio"
                name="swatch"
                checked={swatch === chosen}
                onChange={() => painter.choose(look.symbol)}
              />
              <Sprite sprites={sprites} symbol={look.symbol} />
              <span class="clipped">{name}</span>
            </label>
          );
        })}
      </div>
      <Button look="quiet" icon="add" onClick={onAdd}>
        New piece
      </Button>
      <Button
        look="quiet"
        icon="edit"
        title={`Change how ${chosen.name} looks, and what it does`}
        disabled={!chosen.id}
        onClick={() => painter.studio.open({ is: 'entry', kind: 'pieces', id: chosen.id })}
      >
        Edit piece
      </Button>
    </div>
  );
}
