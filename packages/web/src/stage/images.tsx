import type { Look } from '@turnwright/engine/play-api';
import { assetOf } from '@turnwright/player/stage';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Player } from '../player';

interface Props {
  player: Player;
  /** That of an entry of `images`. */
  id: string;
  class?: string;
}

function imageOf({ pack, language, files }: Player, id: string): { src: string; alt: string } | undefined {
  const asset = assetOf(pack, 'images', id, language);
  const src = asset && files[asset.file];
  return src ? { src, alt: asset.description } : undefined;
}

/** Always an `img`, in which an SVG's scripts cannot run. One that `isDecoration` says nothing to a screen reader. */
export function Image({ player, id, isDecoration, ...rest }: Props & { isDecoration?: boolean }): JSX.Element | null {
  const image = imageOf(player, id);
  return image ? <img {...image} {...rest} {...(isDecoration && { alt: '' })} /> : null;
}

/** An image that the layout has cut or shrunk, and that a tap shows whole. */
export function Illustration({ player, id, class: name = 'illustration' }: Props): JSX.Element {
  return (
    <div class={name} onClick={() => player.open({ is: 'image', id })}>
      <Image key={id} player={player} id={id} />
    </div>
  );
}

/** The tiles of a legend that have loaded, by their symbols. The component is drawn again as each arrives. */
export function useTiles(player: Player, legend: readonly Look[]): ReadonlyMap<string, HTMLImageElement> {
  const bySource = useRef(new Map<string, HTMLImageElement>()).current;
  const [latestLoad, onload] = useState<Event>();
  return useMemo(() => {
    const tiles = new Map<string, HTMLImageElement>();
    for (const { symbol, image } of legend) {
      const src = image && imageOf(player, image)?.src;
      if (!src) continue;
      const tile = bySource.get(src) ?? Object.assign(document.createElement('img'), { src, onload });
      bySource.set(src, tile);
      if (tile.naturalWidth > 0) tiles.set(symbol, tile);
    }
    return tiles;
  }, [legend, latestLoad]);
}
