import type { Local } from '@turnwright/engine/model/compiler';
import type { LoopWatch } from '@turnwright/engine/model/observer';
import { exitTo, type Exit } from '@turnwright/engine/model/scene';
import { Member, type Value } from '@turnwright/engine/model/values';
import type { Budget } from '../budget';
import { ByteTable } from './byte-table';
import type { CountingDice } from './counting-dice';
import type { States } from './states';

/** A round of a loop inside a scene. Play cannot be resumed there, so it is replayed from the action's start. */
interface Junction {
  /** The junction that it was first reached from, and the draws on the way. */
  readonly parent: Junction | undefined;
  readonly draws: readonly number[];
  /** All the draws, and all the rounds of any loop, from the action's start. */
  readonly depth: number;
  readonly rounds: number;
  readonly loop: number;
}

const START: Junction = { parent: undefined, draws: [], depth: 0, rounds: 0, loop: -1 };

const holdsMember = (value: Value): boolean =>
  Array.isArray(value) ? value.some(holdsMember) : value instanceof Member;

/**
 * Stops a run at each round of a loop that rolls dice. Two runs that are in the same run of the same loop, with the same
 * state and locals, have the same future. So a hundred coins are 5,000 junctions, and rolling until a six is a cycle.
 */
export class Junctions implements LoopWatch {
  /** Those of the present action. The first is its start. */
  readonly all: Junction[] = [START];
  /** Where the present run was stopped, or 0. */
  stoppedAt = 0;
  /** Told when a run has been played again up to the junction that it starts from. */
  onResume: (() => void) | undefined;
  private table: ByteTable | undefined;
  private origin = START;
  private stops = true;
  private rounds = 0;
  private loops = 0;
  /** By loop of the present run, the draws before it began. */
  private readonly drawsBefore: number[] = [];
  private readonly stop: Exit;

  constructor(
    private readonly states: States,
    private readonly dice: CountingDice,
    private readonly budget: Budget,
  ) {
    const { start } = states.machine.program;
    this.stop = exitTo(start, start.at);
  }

  clear(): void {
    if (this.table) this.all.length = 1;
    this.table = undefined;
  }

  /** Sets the dice to count on from a junction, or else to play on from it once, without a stop. */
  startFrom(index: number, counts: boolean): void {
    this.origin = this.all[index]!;
    this.stops = counts;
    if (index === 0) return this.dice.reset();
    const parts: (readonly number[])[] = [];
    for (let junction: Junction | undefined = this.origin; junction; junction = junction.parent)
      parts.push(junction.draws);
    const draws: number[] = [];
    for (const part of parts.reverse()) for (const draw of part) draws.push(draw);
    this.dice.reset(draws, !counts);
  }

  beginRun(): void {
    this.stoppedAt = this.rounds = this.loops = 0;
  }

  begin(): number {
    this.drawsBefore[this.loops] = this.dice.draws;
    return this.loops++;
  }

  round(loop: number, place: number, locals: readonly Local[]): Exit | undefined {
    const { dice, origin } = this;
    if (this.stoppedAt) return this.stop;
    if (++this.rounds === origin.rounds) this.onResume?.();
    if (this.rounds <= origin.rounds || dice.draws === this.drawsBefore[loop] || !this.stops) return undefined;
    if (dice.draws === origin.depth && loop === origin.loop) return undefined;
    // The bytes of a state do not tell one member from its twin.
    if (locals.some(({ value }) => holdsMember(value))) return undefined;

    const { codec, machine } = this.states;
    const { writer } = codec;
    codec.write(machine);
    writer.count(loop);
    writer.count(place);
    writer.count(this.drawsBefore[loop]!);
    for (const draw of dice.history(0, this.drawsBefore[loop]!)) writer.count(draw);
    for (const { value } of locals) codec.writeValue(value);
    this.budget.play.left -= writer.length;
    const table = (this.table ??= new ByteTable());
    this.stoppedAt = table.find(writer) + 1;
    if (!this.stoppedAt) {
      this.stoppedAt = table.add(writer) + 1;
      const draws = dice.history(origin.depth, dice.draws);
      this.all.push({ parent: origin, draws, depth: dice.draws, rounds: this.rounds, loop });
    }
    return this.stop;
  }
}
