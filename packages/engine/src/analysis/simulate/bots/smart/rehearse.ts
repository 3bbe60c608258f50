import type { Dice } from '../../../../base/dice';
import { Machine } from '../../../../model/machine';
import { settle } from '../../../../runtime/flow';
import type { Table } from '../../table';
import { Habits, type Decision } from './habits';
import { FAILED, FIRST_LINE, Imagination, WORTH, type Ended, type Picker } from './imagine';
import { Senses } from './senses';

/** The work of the whole rehearsal: a few seconds. */
const WORK = 40_000_000;
/** Random games, which show what is usual for the senses. */
const FIRST_GAMES = 50;
const GAMES_A_LESSON = 20;
const MOST_LESSONS = 1000;
/** After this many lessons in a row in which every game came out the same, there is nothing more to learn. */
const PATIENCE = 50;
/** A game's standing is among this many of the latest. */
const RECENT_GAMES = 200;
/** However many turns a real game may take, a practice game is given up after this many. */
const LONGEST_GAME = 5_000;
const PASTIME_TURNS = 250;
/** A loss that comes sooner than in all but this share of games is too rare to look out for. */
const RARE_LOSSES = 0.02;

interface Practice extends Ended {
  /** The answers before its last decision. */
  turns: number;
}

/** What the bot has learnt, and how its last practice games went. */
export interface Rehearsal {
  habits: Habits;
  /** The bot means to have finished in this many answers. */
  maxTurns: number;
  winRate: number;
  /** Hardly a game was lost in fewer answers than this. */
  safeTurns: number;
}

const compare = (a: Ended, b: Ended): number => Math.sign(WORTH[a.result] - WORTH[b.result] || a.score - b.score);

/** From -1 to 1: the share of games that this one came out better than, less the share that it came out worse than. */
function standing(game: Ended, games: readonly Ended[]): number {
  return games.reduce((total, other) => total + compare(game, other), 0) / games.length;
}

/** Plays practice games from the start, with dice that no real game uses. */
class Rehearser {
  readonly senses: Senses;
  readonly habits: Habits;
  imagination: Imagination;
  recent: Practice[] = [];

  constructor(
    private readonly table: Table,
    private readonly dice: Dice,
  ) {
    this.senses = new Senses(table.program);
    this.habits = new Habits(this.senses);
    this.imagination = new Imagination(table.maxTurns);
  }

  get work(): number {
    return this.imagination.work + this.habits.work;
  }

  /** Plays at random, to tune the senses. */
  lookAround(): Practice[] {
    const games: Practice[] = [];
    const pick: Picker = (machine, turns, candidates) => {
      this.senses.observe(machine, turns);
      return this.dice.int(candidates.length);
    };
    while (games.length < FIRST_GAMES && this.work < WORK / 10) games.push(this.practise(pick));
    this.senses.settle();
    return games;
  }

  /** False if all recent games came out the same, so that there was nothing to learn. */
  takeLesson(): boolean {
    const { habits } = this;
    const games: { game: Practice; decisions: Decision[] }[] = [];
    while (games.length < GAMES_A_LESSON && this.work < WORK) {
      const decisions: Decision[] = [];
      const game = this.practise((machine, turns, candidates) => {
        decisions.push(habits.decide(machine, turns, candidates, this.dice, 1));
        return decisions.at(-1)!.picked;
      });
      games.push({ game, decisions });
    }
    this.recent = [...this.recent, ...games.map(({ game }) => game)].slice(-RECENT_GAMES);
    if (this.recent.every((game) => compare(game, this.recent[0]!) === 0)) return false;
    // The standing shows the way even while no game is won, as long as scores differ.
    for (const { game, decisions } of games)
      habits.review(decisions, Number(game.result === 'win') + standing(game, this.recent));
    habits.learn();
    return true;
  }

  private practise(pick: Picker): Practice {
    const machine = new Machine(this.table.program, this.dice, FIRST_LINE);
    this.table.setUp(machine);
    let last = 0;
    const counting: Picker = (now, turns, candidates) => pick(now, (last = turns), candidates);
    const outcome = this.imagination.play(machine, () => settle(machine), 0, LONGEST_GAME, counting, this.dice);
    return { ...(outcome ?? FAILED), turns: last };
  }
}

/** Whether nothing can be won, and the player may walk away: such a game could be dragged out for ever for its score. */
function isPastime({ program }: Table, games: readonly Practice[]): boolean {
  const left = games.filter(({ result, turns }) => result === 'neutral' && turns < PASTIME_TURNS);
  return 2 * left.length > games.length && [...program.endings.values()].every(({ result }) => result !== 'win');
}

/** Learns habits from how practice games end. */
export function rehearse(table: Table, dice: Dice): Rehearsal {
  const rehearser = new Rehearser(table, dice);
  const { habits } = rehearser;
  const first = rehearser.lookAround();
  const maxTurns = Math.min(table.maxTurns, isPastime(table, first) ? PASTIME_TURNS : Infinity);
  rehearser.imagination = new Imagination(maxTurns);
  for (let lesson = 0, idle = 0; lesson < MOST_LESSONS && idle < PATIENCE && rehearser.work < WORK; lesson++) {
    idle = rehearser.takeLesson() ? 0 : idle + 1;
    const latest = rehearser.recent.at(-1)!;
    if (idle > 0 && latest.result !== 'win' && standing(latest, first) <= 0) habits.shake(dice);
  }
  const { recent } = rehearser;
  const lost = recent.filter(({ result }) => WORTH[result] <= WORTH.lose).sort((a, b) => a.turns - b.turns);
  return {
    habits,
    maxTurns,
    winRate: recent.filter(({ result }) => result === 'win').length / recent.length,
    safeTurns: lost[Math.floor(RARE_LOSSES * recent.length)]?.turns ?? maxTurns,
  };
}
