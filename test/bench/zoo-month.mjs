import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Game, simulate } from '../../dist/index.js';
import { diceOf, quickDice } from './dice.mjs';
import { here, interleaved, packFrom, turnsPerSecond } from './measure.mjs';
import { opening, playDay } from './zoo-rules.mjs';

const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');
const { original } = require('immer');

// Copies of their own: code that has seen Immer's proxies stays slow for plain objects too.
const { playByHand } = await import('./zoo-rules.mjs?by-hand');
const plain = await import('./zoo-rules.mjs?on-copies');

/** A move as boardgame.io's manual has it: it changes a draft. */
const onDraft = (state, dice) => void playDay(state, dice);
/** The same without the draft's proxies, by copying the state by hand. */
function onCopy(draft, dice) {
  const state = original(draft);
  return plain.playDay({ ...state, zoo: state.zoo.map((animal) => ({ ...animal })) }, dice);
}

/** Plays months on the bare reducer, with no client and no undo. */
function reducerPlayer(move) {
  let dice;
  const game = {
    setup: opening,
    disableUndo: true,
    moves: { next: ({ G }) => move(G, dice) },
    endIf: ({ G }) => G.day >= 30,
  };
  const reduce = CreateGameReducer({ game });
  const start = InitializeGame({ game, numPlayers: 1 });
  return (given) => {
    dice = given;
    let state = start;
    while (!state.ctx.gameover)
      state = reduce(state, { type: 'MAKE_MOVE', payload: { type: 'next', args: [], playerID: '0' } });
    return state.G;
  };
}

export async function rows() {
  const pack = await packFrom(readFileSync(here('../cases/play/zoo-month.yaml'), 'utf8'));
  const [drafting, copying] = [onDraft, onCopy].map(reducerPlayer);
  for (let seed = 0; seed < 200; seed++) {
    const game = Game.start(pack, { seed });
    const banks = [drafting, copying, playByHand].map((play) => play(diceOf(game)).bank);
    while (game.view().prompt) game.answer('next');
    assert.deepEqual(banks, Array(3).fill(game.view().ending.score));
  }
  const speeds = await interleaved({
    ours: () => turnsPerSecond((seed) => simulate(pack, { runs: 2000, seed }).turns),
    drafting: () => turnsPerSecond(() => drafting(quickDice).day),
    copying: () => turnsPerSecond(() => copying(quickDice).day),
    byHand: () => turnsPerSecond(() => playByHand(quickDice).day),
  });
  const row = (work, speed, peer) => ({
    work,
    value: speed / peer,
    from: [
      [speed, 'turns/s'],
      [peer, 'for boardgame.io'],
    ],
  });
  return [
    { ...row('Zoo month: `simulate` against boardgame.io', speeds.ours, speeds.drafting), least: 15 },
    { ...row('Zoo month: the same, where the move gets round Immer', speeds.ours, speeds.copying), least: 40 },
    row('Zoo month: a hand-written loop against boardgame.io', speeds.byHand, speeds.drafting),
  ];
}
