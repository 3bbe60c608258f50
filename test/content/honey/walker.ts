import type { Game, View } from 'turnwright';

const WAYS = [
  ['north', 0, -1],
  ['east', 1, 0],
  ['south', 0, 1],
  ['west', -1, 0],
  ['north_east', 1, -1],
  ['south_east', 1, 1],
  ['south_west', -1, 1],
  ['north_west', -1, -1],
] as const;

/** The extra cost of a cell with a bee on it, beside it, or two cells away. */
const DANGER = [60, 20, 2];
const SPARE_MOVES = 6;

interface Routes {
  cost: number[];
  moves: number[];
  first: string[];
}

/** The cheapest way from one cell to every other, by Dijkstra's method with a bucket for each cost. */
function routes(cells: string, width: number, from: number, danger: number[]): Routes {
  const isOpen = (cell: number) => cells[cell] !== undefined && cells[cell] !== '#' && cells[cell] !== '~';
  const [cost, moves] = [Array(cells.length).fill(Infinity), Array(cells.length).fill(Infinity)];
  const first = Array(cells.length).fill('wait');
  const buckets = [[from]];
  cost[from] = moves[from] = 0;
  for (let price = 0; price < buckets.length; price++) {
    for (const cell of buckets[price] ?? []) {
      if (cost[cell] < price || (cells[cell] === 'H' && cell !== from)) continue;
      for (const [id, dx, dy] of WAYS) {
        const next = cell + dy * width + dx;
        const total = price + 1 + (danger[next] ?? 0);
        if (!(total < cost[next]) || !isOpen(next) || !isOpen(cell + dx) || !isOpen(cell + dy * width)) continue;
        cost[next] = total;
        moves[next] = moves[cell] + 1;
        first[next] = cell === from ? id : first[cell];
        (buckets[total] ??= []).push(next);
      }
    }
  }
  return { cost, moves, first };
}

function dangerOf(cells: string, width: number): number[] {
  const danger = Array(cells.length).fill(0);
  for (let bee = cells.indexOf('b'); bee >= 0; bee = cells.indexOf('b', bee + 1))
    for (let dy = -2; dy <= 2; dy++)
      for (let dx = -2; dx <= 2; dx++) {
        const cell = bee + dy * width + dx;
        if (cell >= 0 && cell < cells.length) danger[cell] += DANGER[Math.max(Math.abs(dx), Math.abs(dy))];
      }
  return danger;
}

/**
 * A capable player for one forest, who knows only the picture and the panel. It goes for whatever pays most for the
 * walk, keeps away from bees, and turns for home with enough honey or just enough daylight.
 */
export function walker(): (view: View) => string {
  let fromHome: Routes | undefined;
  return ({ picture, panels, prompt }) => {
    if (prompt!.type !== 'walk') return 'next_round';
    const gauge = (name: string) => (panels![0]!.rows.find((row: any) => row.label === name) as any).value;
    const [honey, life, daylight] = ['Honey', 'Life', 'Daylight'].map(gauge);
    // A column of trees between the rows keeps a step from wrapping round.
    const width = picture!.rows[0]!.length + 1;
    const cells = picture!.rows.join('#');
    const home = cells.indexOf('H');
    fromHome ??= routes(cells, width, home, []);
    const fromPooh = routes(cells, width, cells.indexOf('@'), dangerOf(cells, width));
    const flower = life < 45 ? 3 : life < 75 ? 1 : 0;
    const worth: Record<string, number> = honey < 22 ? { h: 1, P: 1, E: cells.includes('b') ? 1.5 : 0, O: 2.5 } : {};
    worth.f = honey >= 22 && life >= 45 ? 0 : flower;

    let [target, best] = [home, 0];
    for (let cell = 0; cell < cells.length; cell++) {
      const pay = (worth[cells[cell]!] ?? 0) / fromPooh.cost[cell]!;
      const inTime = fromPooh.moves[cell]! + fromHome.moves[cell]! * 1.2 + SPARE_MOVES <= daylight;
      if (pay > best && inTime) [target, best] = [cell, pay];
    }
    const isLate = fromPooh.moves[home]! >= daylight - 1;
    const way = (isLate ? routes(cells, width, cells.indexOf('@'), []) : fromPooh).first[target]!;
    // A bee over the water hides it.
    return prompt!.choices!.find(({ id }) => id === way)!.enabled ? way : 'wait';
  };
}

/** Plays a game to its end, and returns the last view. */
export function playOut(game: Game, forest: string, choose: (view: View) => string): View {
  let view = game.answer(`forest.${forest}`);
  while (!view.ending) {
    view = game.answer(choose(view));
    if (view.error) throw new Error(view.error);
  }
  return view;
}
