import { PLAYER } from '@turnwright/engine/grid/pieces';
import { drawMap, LEGIBLE } from '@turnwright/web/map/draw-map';
import { Palette } from '@turnwright/web/palette';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { dataAddressOf } from '../../controls/data-address';
import type { Project } from '../../project/project';
import type { Painting } from '../../worker/requests/painting';

const MOST_KEPT = 2000;

/** Each piece as the game's page draws it, drawn once and then copied. */
export class Sprites {
  readonly palette: Palette;
  private readonly drawn = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly painting: Pick<Painting, 'swatches' | 'theme'>,
    private readonly tiles: ReadonlyMap<string, HTMLImageElement>,
    dark: boolean,
  ) {
    this.palette = new Palette(painting.theme, { dark, moreContrast: false });
  }

  /** Every other cell `isShaded`, as on a chessboard. */
  of(symbol: string, size: number, isShaded = false): HTMLCanvasElement {
    const key = `${symbol} ${size} ${isShaded}`;
    if (this.drawn.size > MOST_KEPT) this.drawn.clear();
    return this.drawn.get(key) ?? this.drawn.set(key, this.draw(symbol, size, Number(isShaded))).get(key)!;
  }

  private draw(symbol: string, size: number, top: number): HTMLCanvasElement {
    const legend = this.painting.swatches.flatMap(({ look }) => (look.symbol === symbol ? look : []));
    const focus = symbol === PLAYER ? { x: 0, y: top } : undefined;
    // A canvas has a font only while it is in the document.
    const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { className: 'sprite' }));
    drawMap(canvas, {
      picture: { title: '', rows: [symbol, symbol], legend, focus },
      view: { left: 0, top, across: 1, down: 1, cell: focus ? Math.max(size, LEGIBLE) : size },
      palette: this.palette,
      tiles: this.tiles,
    });
    canvas.remove();
    return canvas;
  }
}

const images = new WeakMap<Uint8Array, Promise<HTMLImageElement | undefined>>();

/** Undefined for a file that is no picture, whose piece then shows its glyph. */
async function imageOf(path: string, bytes: Uint8Array): Promise<HTMLImageElement | undefined> {
  const image = Object.assign(new Image(), { src: await dataAddressOf(path, bytes) });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

function useDark(): boolean {
  const query = useMemo(() => matchMedia('(prefers-color-scheme: dark)'), []);
  const [isDark, setDark] = useState(query.matches);
  useEffect(() => {
    query.onchange = () => setDark(query.matches);
    return () => void (query.onchange = null);
  }, []);
  return isDark;
}

/** The same from stroke to stroke, until a look changes. */
export function useSprites(painting: Painting, project: Project): Sprites {
  const [tiles, setTiles] = useState<ReadonlyMap<string, HTMLImageElement>>(new Map());
  useEffect(() => {
    let isWanted = true;
    const loads = painting.swatches.map(async ({ tile, look }) => {
      const bytes = tile && project.bytes(tile);
      if (bytes && !images.has(bytes)) images.set(bytes, imageOf(tile, bytes));
      const image = bytes && (await images.get(bytes));
      return image ? [[look.symbol, image] as const] : [];
    });
    void Promise.all(loads).then((all) => {
      const loaded = new Map(all.flat());
      const isSame = (old: typeof tiles): boolean =>
        old.size === loaded.size && [...loaded].every(([symbol, image]) => old.get(symbol) === image);
      if (isWanted) setTiles((old) => (isSame(old) ? old : loaded));
    });
    return () => void (isWanted = false);
  }, [painting]);
  const isDark = useDark();
  return useMemo(
    () => new Sprites(painting, tiles, isDark),
    [JSON.stringify([painting.swatches, painting.theme.colors]), tiles, isDark],
  );
}
