import { Fault, WorkFault } from '../base/fault';
import { limits } from '../base/limits';
import { withCommas } from '../base/numbers';
import type { Span } from '../base/span';
import { quote } from '../base/words';
import type { Machine } from '../model/machine';
import type { Program } from '../model/program';
import type { AskQuestion, Ending, Exit, Option, Prompt, Scene } from '../model/scene';

/** Finds the faults in panels, where no view is built that would meet them. */
export function checkPanels(machine: Machine): void {
  const { program, ending } = machine;
  for (let index = 0; index < program.panels.length; index++) program.panels[index]!.check(machine);
  ending?.captions?.forEach(([, text]) => text.check?.(machine));
}

/** Whether `checkPanels` has anything to check. */
export function hasPanels({ panels, endings }: Program): boolean {
  return panels.length > 0 || [...endings.values()].some(({ captions }) => captions?.length);
}

function finish(machine: Machine, ending: Ending): void {
  machine.ending = ending;
  ending.text?.show(machine);
  ending.run?.(machine);
  machine.score = ending.score?.(machine);
  const { goal } = machine.program;
  if (goal) machine.ending = goal.judge(machine, ending);
  machine.observer?.atRest?.(machine);
}

// What is rare stands in functions of its own, so that those of every turn are small enough to be inlined.

function playNextWaiting(machine: Machine, from: Span): void {
  const next = machine.waiting.pop();
  if (next) machine.scene = next;
  else if (machine.program.goal) finish(machine, machine.program.goal.deadEnd);
  else
    throw new Fault(
      'dead-end',
      from,
      'This is a dead end: there is no exit, and no scene is waiting.',
      'Add `goto`, `end` or, in a choice, `again: true`.',
    );
}

function updateWaiting(waiting: Scene[], { clear, later, at }: Exit): void {
  if (clear) waiting.length = 0;
  for (let index = 0; index < later.length; index++) waiting.push(later[index]!);
  if (waiting.length <= limits.waiting) return;
  const help =
    'Let the scenes of the list finish without a `goto` back, or write `clear: true` beside the `goto` that starts over.';
  throw new Fault('limit', at, `This passes the limit of ${withCommas(limits.waiting)} scenes waiting.`, help);
}

/** Takes an exit or, without one, goes on to the next waiting scene. `from` is what had no exit. */
function follow(machine: Machine, exit: Exit | undefined | void, from: Span): void {
  if (exit?.scene) {
    if (exit.later.length > 0 || machine.waiting.length > 0) updateWaiting(machine.waiting, exit);
    machine.scene = exit.scene;
  } else if (exit?.ending) finish(machine, exit.ending);
  else playNextWaiting(machine, exit ? exit.at : from);
}

function checkForAnswer(options: readonly Option[], scene: Scene): void {
  if (options.some((option) => option.enabled)) return;
  throw new Fault(
    'no-answer',
    scene.at,
    `No choice of the scene ${quote(scene.id)} is enabled, so the player would be stuck.`,
    'Add a choice without `when`, `enabled` or `once`, or an ending for this case.',
  );
}

function ask(machine: Machine, scene: Scene, prompt: Prompt): void {
  const question = prompt(machine);
  const { options } = question;
  if (options && !options[0]?.enabled) checkForAnswer(options, scene);
  scene.question?.check?.(machine);
  machine.question = question;
}

/** Builds the question of a machine that was copied while it waited for an answer. */
export function reopen(machine: Machine): void {
  machine.work = limits.work;
  if (!machine.ending) ask(machine, machine.scene, machine.scene.prompt!);
}

/** Plays `machine.scene`. Afterwards the game has a question, an ending, or another scene to play. */
export function playScene(machine: Machine): void {
  const { scene } = machine;
  machine.spend(1, scene.at);
  const hook = scene.gate?.(machine);
  if (hook) return follow(machine, hook, scene.at);
  if (scene.site >= 0) machine.pass(scene.site);
  const exit = scene.enter?.(machine);
  if (exit || !scene.prompt) return follow(machine, exit, scene.at);
  const { watched } = machine.program;
  for (let index = 0; index < watched.length; index++) {
    if (watched[index]!.when!(machine)) return finish(machine, watched[index]!);
  }
  ask(machine, scene, scene.prompt);
  machine.observer?.atRest?.(machine);
}

/** Only a turn with this many scenes is suspected of going round in circles. */
const MANY_SCENES = 50;

/** Plays scenes until the game needs an answer or ends. */
export function settle(machine: Machine): void {
  for (let count = 0; count < MANY_SCENES; count++) {
    if (machine.question || machine.ending) return;
    playScene(machine);
  }
  settleLongTurn(machine);
}

function settleLongTurn(machine: Machine): void {
  const recent: Scene[] = [];
  try {
    for (let count = 0; !machine.question && !machine.ending; count++) {
      recent[count % MANY_SCENES] = machine.scene;
      playScene(machine);
    }
  } catch (error) {
    if (!(error instanceof WorkFault) || error.blamed) throw error;
    const loop = [...new Set(recent)].sort((a, b) => a.site - b.site);
    const help =
      'Give one of these scenes a prompt, or an exit that leaves the loop. Endings with `when` are tried only before a prompt.';
    throw new WorkFault(
      loop[0]!.at,
      true,
      `The loop of scenes ${quote(loop.map((scene) => scene.id).join(', '))}`,
      help,
    );
  }
}

function beginTurn(machine: Machine): void {
  machine.question = undefined;
  machine.work = limits.work;
}

/** Runs an enabled option of the open question, up to the next scene or an ending. */
export function choose(machine: Machine, option: Option): void {
  beginTurn(machine);
  follow(machine, option.take(machine) ?? machine.scene.next, option.at ?? machine.scene.at);
}

/** The same for a valid answer to an `ask`. */
export function reply(machine: Machine, question: AskQuestion, value: number | string): void {
  beginTurn(machine);
  follow(machine, question.take(machine, value) ?? machine.scene.next, machine.scene.at);
}

/** Either of the two, as the answer needs. */
export function give(machine: Machine, answer: Option | number | string): void {
  if (typeof answer === 'object') choose(machine, answer);
  else reply(machine, machine.question as AskQuestion, answer);
}
