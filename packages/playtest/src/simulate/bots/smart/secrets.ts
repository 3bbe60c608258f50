import { SeededDice, streams, type Dice } from '@turnwright/engine/base/dice';
import { Fault } from '@turnwright/engine/base/fault';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Scene } from '@turnwright/engine/model/scene';
import { plainValue } from '@turnwright/engine/model/values';
import { reopen, settle } from '@turnwright/engine/runtime/flow';
import { withSurroundings } from '@turnwright/engine/runtime/view';
import { takeAction, type Action } from '../../../actions';
import { hashOfBytes } from '../../../solve/explore/byte-table';
import { Codec } from '../../../solve/explore/codec';
import { Relevance } from '../../../solve/relevance/relevance';
import { Fingerprints } from '../../../solve/secrets/fingerprint';
import type { GameRunner } from '../../game-runner';
import { candidatesOf, type Candidate, type Picker } from '../candidates';
import { measuresOf, type Measure } from './measures';
import { TwinDice } from './twin-dice';

/** How many twins each turn that rolls dice is given, how many the start is, and how many are followed further. */
const NEW_TWINS = 3;
const FIRST_TWINS = 12;
const MOST_TWINS = 6;
const MOST_GAMES = 200;
const LONGEST_GAME = 500;
/** What looking at a prompt costs, in units of work. */
const LOOK_COST = 200;

/** A game after a turn, with what the turn has shown. */
interface Turn {
  readonly machine: Machine;
  readonly look: number;
}

/**
 * What the player of a large game cannot know. It is found by playing twins beside practice games: games in which some
 * dice fell otherwise. Whatever differs between two games that have looked the same is a secret.
 */
export class Secrets {
  /** Writes all of a state that rules read. */
  readonly codec: Codec;
  /** Whether any secret is in that. */
  matter = false;
  /** By its place among `measuresOf`, whether a measure is secret. */
  readonly measures: Uint8Array;
  /** The lines that have told a game from its twin, and in how many games. */
  readonly clues = new Map<string, number>();
  private readonly variables = new Set<string>();
  /** For a prompt whose scene or whose ids are secret, the next towards the one that stands for all like it. */
  private readonly alike = new Map<Scene, Scene>();
  private readonly all: Measure[];
  private readonly whole: Codec;
  private readonly fingerprints: Fingerprints;
  private work = 0;

  constructor(private readonly runner: GameRunner) {
    const { program } = runner;
    this.codec = new Codec(program, new Relevance(program, true).layout);
    this.whole = new Codec(program);
    this.fingerprints = new Fingerprints(program);
    this.all = measuresOf(program);
    this.measures = new Uint8Array(this.all.length);
  }

  /** The same for all prompts that a player may take for this one. */
  sceneOf({ scene }: Machine): Scene {
    let found = scene.resume;
    for (let next = this.alike.get(found); next && next !== found; next = this.alike.get(found)) found = next;
    return found;
  }

  /** Neither they nor their names give a secret away. */
  candidatesAt(machine: Machine, dice: Dice): Candidate[] {
    const question = machine.question!;
    if (!question.options || !this.alike.has(machine.scene.resume))
      return candidatesOf(machine, question, dice, undefined, this.variables);
    return question.options.flatMap((action, place) => (action.enabled ? { name: `${place}`, action } : []));
  }

  /** Plays games for about this much work. */
  probe(pick: Picker, dice: Dice, work: number): void {
    const limit = this.work + work;
    for (let game = 0; game < MOST_GAMES && this.work < limit; game++) {
      try {
        this.probeGame(pick, dice, limit + work);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
      }
    }
  }

  private probeGame(pick: Picker, dice: Dice, limit: number): void {
    let before = this.runner.harness.begin(dice, dice);
    let twins: Machine[] = [];
    let move: Action | undefined;
    const noted = new Set<string>();
    for (let turns = 0; turns < Math.min(LONGEST_GAME, this.runner.maxTurns) && this.work < limit; turns++) {
      const place = typeof move === 'object' ? before.question!.options!.indexOf(move) : -1;
      const messages = SeededDice.from(dice.int(2 ** 32), streams.messages);
      const play = (from: Machine, luck: Dice): Turn | undefined =>
        this.play(from.copy(luck, messages.copy()), (machine) => {
          if (move === undefined) return settle(machine);
          reopen(machine);
          takeAction(machine, machine.question!.options?.[place] ?? move);
        });
      const luck = new TwinDice(dice);
      const turn = play(before, luck);
      if (!turn) return;
      const older = twins.flatMap((twin) => play(twin, luck.repeated()) ?? []);
      for (const twin of older) if (twin.look !== turn.look) this.noteClues(noted, turn.machine, twin.machine);
      const count = luck.hasRolled ? (turns === 0 ? FIRST_TWINS : NEW_TWINS) : 0;
      const newer = Array.from({ length: count }, () => play(before, luck.altered()) ?? []).flat();
      twins = [...older, ...newer]
        .filter(({ machine, look }) => look === turn.look && this.noteDifferences(turn.machine, machine))
        .slice(0, MOST_TWINS)
        .map(({ machine }) => machine);
      before = turn.machine;
      const candidates = this.candidatesAt(before, dice);
      if (candidates.length === 0) return;
      move = candidates[candidates.length > 1 ? pick(before, turns, candidates) : 0]!.action;
    }
  }

  /** Undefined if the game is over. */
  private play(machine: Machine, turn: (machine: Machine) => void): Turn | undefined {
    const { meter } = this.runner;
    [machine.output, machine.cues] = [[], []];
    try {
      turn(machine);
      this.work += LOOK_COST + meter.charge(machine);
      meter.spend(LOOK_COST);
      if (!machine.question) return undefined;
      // A cue names its picture or its sound by an id, which a fingerprint would pass over.
      const cues = machine.cues.map((cue) => ('id' in cue ? { [cue.type]: cue.id } : cue));
      return { machine, look: this.fingerprints.of([machine.output, cues, withSurroundings({}, machine)]) };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.work += meter.charge(machine);
      return undefined;
    }
  }

  /** A line counts once in a game, however many twins it tells apart: `noted` has those that did. */
  private noteClues(noted: Set<string>, ...pair: [Machine, Machine]): void {
    const [mine, theirs] = pair.map(({ output }) => new Set(output!.map(({ text }) => text)));
    for (const line of [...mine!, ...theirs!]) {
      if (mine!.has(line) === theirs!.has(line) || noted.has(line)) continue;
      noted.add(line);
      this.clues.set(line, (this.clues.get(line) ?? 0) + 1);
    }
  }

  /** For two games that have looked the same. False if they are the same. */
  private noteDifferences(one: Machine, other: Machine): boolean {
    const differIn = (read: (machine: Machine) => unknown): boolean => read(one) !== read(other);
    const bytesBy =
      (codec: Codec) =>
      (machine: Machine): number => {
        codec.write(machine);
        return hashOfBytes(codec.writer);
      };
    if (!differIn(bytesBy(this.whole))) return false;
    this.matter ||= differIn(bytesBy(this.codec));
    this.all.forEach((measure, index) => (this.measures[index] ||= Number(differIn((machine) => measure(machine, 0)))));
    for (const { id, index } of one.program.variables.values())
      if (differIn(({ variables }) => JSON.stringify(plainValue(variables[index]!)))) this.variables.add(id);
    if (differIn(({ scene, question }) => `${scene.resume.id} ${question!.options?.map(({ id }) => id).join()}`)) {
      const scene = this.sceneOf(one);
      this.alike.set(this.sceneOf(other), scene).set(scene, scene);
    }
    return true;
  }
}
