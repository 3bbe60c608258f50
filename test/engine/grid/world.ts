import type { Pack, StartOptions, View } from 'turnwright';
import { dedent, packOf, play } from '../../support/packs';

export interface World {
  /** Spaces part the rows. */
  rows: string;
  /** By id, each in YAML's flow style. There is always a wall, `#`. */
  pieces?: Record<string, string>;
  /** More keys of the map, more maps, the keys of the walk, more scenes, and more sections. */
  map?: string;
  maps?: string;
  walk?: string;
  scenes?: string;
  more?: string;
}

/** A pack that walks on the map `room`. It has the variable `n` to count with, and `log` to note the order of things. */
export function worldText({
  rows,
  pieces = {},
  map = '',
  maps = '',
  walk = '',
  scenes = '',
  more = '',
}: World): string {
  return dedent(`
    plugins: [grid]
    variables: { n: 0, log: '' }
    formulas: { both: "[n, count([log])]" }
    pieces:
      wall: { symbol: '#', blocks: true }
      ${Object.entries(pieces)
        .map(([id, keys]) => `${id}: { ${keys} }`)
        .join('\n      ')}
    maps:
      room: { name: Room, layout: ${JSON.stringify(rows.replaceAll(' ', '\n'))}, ${map} }
      ${maps}
    scenes:
      hall: { do: { enter: maps.room }, walk: { ${walk} } }
      ${scenes}
    ${more}
  `);
}

export const world = (parts: World): Promise<Pack> => packOf(worldText(parts));

const WORDS: Record<string, string> = { n: 'north', e: 'east', s: 'south', w: 'west', '.': 'wait' };

/** Moves written as `n`, `e`, `s`, `w`, and `.` for a wait. */
export const moves = (letters: string): string[] => [...letters].map((letter) => WORDS[letter]!);

export const walk = (pack: Pack, letters = '', options?: StartOptions) => play(pack, moves(letters), options);

export const rowsOf = (view: View): string => view.picture!.rows.join(' ');
