import { Game, loadPack, memorySource } from '../../dist/index.js';

const SIDE = 200;
const CHASERS = 50;
const MOVES = 1000;
const WARM_UP = 100;

/** A wall on one cell in eleven, and the chasers spread evenly round the player. */
function layout() {
  const cell = (x, y) => ((x * 7 + y * 3) % 11 === 0 ? '#' : '.');
  const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => cell(x, y)));
  for (let index = 0; index < CHASERS; index++) rows[20 + 40 * Math.floor(index / 10)][10 + 20 * (index % 10)] = 'c';
  rows[SIDE / 2][SIDE / 2] = '@';
  return rows.map((row) => `      ${row.join('')}`).join('\n');
}

const content = (style) => `
format: 1
id: chase
title: Chase
plugins: [grid]
start: field
variables: { caught: 0 }
pieces:
  wall: { symbol: '#', blocks: true }
  coin: { symbol: o, pickup: true }
  chaser: { symbol: c, moves: ${style}, meet: { do: caught += 1 } }
maps:
  field:
    name: Field
    scatter: { coin: { chance: 0.1 } }
    layout: |
${layout()}
scenes:
  field:
    do: { enter: maps.field }
    walk: {}
`;

/**
 * The median milliseconds of one move through `Game.answer`, view included, on a 200 by 200 map with 50 chasers.
 * With the style `hunt` they search the whole map for their way at every move.
 */
export async function measure(style = 'chase') {
  const { pack, diagnostics } = await loadPack('.', { source: memorySource({ 'pack.yaml': content(style) }) });
  if (!pack) throw new Error(diagnostics[0].message);
  const game = Game.start(pack, { seed: 1 });
  const times = [];
  for (let move = 0; move < WARM_UP + MOVES; move++) {
    const open = game.view().prompt.choices.filter(({ enabled }) => enabled);
    const { id } = open[(move >> 4) % open.length];
    const start = performance.now();
    game.answer(id);
    times.push(performance.now() - start);
  }
  const { movers } = game.save().plugins.grid.board;
  if (movers.length !== CHASERS || game.view().variables.caught === 0) throw new Error('the chasers did not chase');
  return times.slice(WARM_UP).sort((a, b) => a - b)[MOVES / 2];
}
