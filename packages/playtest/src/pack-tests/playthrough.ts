import { counted } from '@turnwright/engine/base/numbers';
import { Fault } from '@turnwright/engine/base/fault';
import type { Span } from '@turnwright/engine/base/span';
import { quote } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import type { View } from '@turnwright/engine/model/view';
import { readMove } from '@turnwright/engine/runtime/answers';
import { give, settle } from '@turnwright/engine/runtime/flow';
import { viewOf } from '@turnwright/engine/runtime/view';
import { Harness } from '../harness';
import type { Meter } from '@turnwright/engine/runtime/meter';
import { ChoiceChecks } from './choice-checks';
import { findingOf, findingOfFault, whereabouts, type Miss, type Outcome, type Witness } from './failure';
import { answersIn, type PlayStep, type Trial, type Written } from '@turnwright/engine/test-section/model';
import { removedIds } from './mods';
import { Script } from './script';
import { checkStep } from './step-checks';

/** How many answers one `until` may take. */
const MOST_REPEATS = 1000;

const onlyForces = (step: PlayStep): boolean =>
  Object.entries(step).every(([key, part]) => key === 'events' || key === 'rolls' || [part ?? []].flat().length === 0);

/** Told of each answer that a test names, while the game is at the prompt that it is meant for. */
type Listener = (answer: Written<string>, machine: Machine) => void;

class Playthrough {
  readonly script: Script;
  readonly answers: string[] = [];
  readonly transcript: string[] = [];
  private readonly machine: Machine;
  private readonly choices: ChoiceChecks;
  private readonly meter: Meter;
  private view: View | undefined;

  /** `at` is the part of the test that is being played, which is blamed for a fault. */
  constructor(
    { pack, scenario, seed, meter }: Trial,
    public at: Span,
    private readonly listen?: Listener,
  ) {
    const { program } = pack;
    this.meter = meter;
    this.choices = new ChoiceChecks(program, removedIds(pack));
    const machine = (this.machine = new Harness(pack, scenario).seeded(seed));
    const script = (machine.dice = this.script = new Script(machine.dice));
    const seen = new Uint32Array(program.sites.length);
    machine.observer = { seen, draw: (deck, eligible) => script.draw(deck, eligible) };
    this.forget();
  }

  run(steps: readonly PlayStep[]): Miss[] {
    for (const step of steps) {
      // The game begins as late as it can, so that steps at the top can force the scenes before the first prompt.
      if (!this.view && !onlyForces(step)) this.advance();
      this.script.add(step);
      const misses = this.view ? this.take(step) : [];
      if (misses.length > 0) return misses;
    }
    if (!this.view) this.advance();
    const miss = this.script.miss ?? this.script.leftOver();
    return miss ? [miss] : [];
  }

  private take(step: PlayStep): Miss[] {
    const { machine, script, choices } = this;
    if (step.answers.length > 0) this.forget();
    const unmet = step.until && this.repeat(step.answers, step.until);
    if (unmet) return [unmet];
    for (const answer of step.until ? [] : step.answers) {
      const miss = script.miss ?? this.give(answer);
      if (miss) return [miss];
    }
    if (script.miss) return [script.miss];

    for (const answer of answersIn(step)) this.listen?.(answer, machine);
    const reasons: string[] = [];
    for (const { at, value } of step.refusals) {
      const move = readMove(machine, value);
      const expected = `the answer ${quote(value)} to be refused`;
      if (machine.ending) return [{ at, expected, actual: whereabouts(machine) }];
      if (!('error' in move)) return [{ at, expected, actual: `${quote(machine.scene.id)} accepts it` }];
      // A step that reads the reason means to give this very answer.
      const isMeant = step.shown.some((text) => move.error.includes(text.value));
      const miss = isMeant ? undefined : choices.refusalMiss({ at, value }, machine);
      if (miss) return [miss];
      reasons.push(move.error);
      this.transcript.push(`> ${value}`, move.error);
    }
    return checkStep(step, { machine, view: this.view!, reasons, choices });
  }

  /** Gives the answers in turn, round and round, and stops as soon as the checks pass. That may be at once. */
  private repeat(answers: Written<string>[], until: Written<PlayStep>): Miss | undefined {
    const { machine, script, choices } = this;
    for (let given = 0; ; given++) {
      this.at = until.at;
      // These checks read no text, and all that was shown so far would make each round longer than the last.
      const [unmet] = checkStep(until.value, { machine, view: { ...this.view!, text: [] }, reasons: [], choices });
      if (!unmet) return undefined;
      const after = `after ${counted(given, 'answer')}`;
      if (machine.ending) return { ...unmet, actual: `${whereabouts(machine)} ${after}` };
      if (given === MOST_REPEATS) return { ...unmet, actual: `${after} ${unmet.actual}` };
      const miss = script.miss ?? this.give(answers[given % answers.length]!);
      if (miss) return miss;
    }
  }

  private give(answer: Written<string>): Miss | undefined {
    const { machine } = this;
    const { at, value } = answer;
    this.listen?.(answer, machine);
    this.at = at;
    this.transcript.push(`> ${value}`);
    const move = readMove(machine, value);
    if ('error' in move) {
      const expected = `the answer ${quote(value)} to be accepted`;
      return { at, expected, actual: whereabouts(machine), help: machine.ending ? undefined : move.error };
    }
    this.answers.push(move.recorded);
    this.advance(() => give(machine, move.answer));
    return undefined;
  }

  private forget(): void {
    this.machine.output = [];
    this.machine.cues = this.machine.program.staging && [];
    this.machine.observer!.seen!.fill(0);
  }

  private advance(take?: () => void): void {
    const { machine, transcript } = this;
    const output = machine.output!;
    const before = output.length;
    // The view and the checks since the last answer.
    this.meter.charge(machine);
    try {
      take?.();
      settle(machine);
    } finally {
      for (const line of output.slice(before)) transcript.push(line.text);
    }
    this.meter.charge(machine);
    for (const panel of machine.program.panels) panel.sample(machine);
    const { prompt } = (this.view = viewOf(machine, { text: output.map(({ text }) => text) }));
    if (prompt?.question) transcript.push(prompt.question);
    for (const { id } of prompt?.choices ?? []) this.choices.met.add(id);
  }
}

/** Plays the steps up to the first that fails. `at` is the test. */
export function playThrough(trial: Trial, steps: PlayStep[], at: Span, listen?: Listener): Outcome {
  const playthrough = new Playthrough(trial, at, listen);
  const { script, answers, transcript } = playthrough;
  const witness = (): Witness | undefined => (script.hasForced ? undefined : { seed: trial.seed, answers });
  try {
    return { findings: playthrough.run(steps).map((miss) => findingOf(miss, witness())), notes: [], transcript };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const finding = script.miss ? findingOf(script.miss) : findingOfFault(error.diagnostic, playthrough.at, witness());
    return { findings: [finding], notes: [], transcript };
  }
}
