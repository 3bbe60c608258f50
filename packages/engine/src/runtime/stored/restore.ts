import { SeededDice } from '../../base/dice';
import { limits } from '../../base/limits';
import { withCommas } from '../../base/numbers';
import { quote } from '../../base/words';
import { Machine } from '../../model/machine';
import type { Pack } from '../../model/pack';
import type { Loading, Section } from '../../model/plugin';
import { compareHooks, type HookName, type Scene } from '../../model/scene';
import type { StageView } from '../../model/view';
import { lackingCounts, loadCounts } from './counts';
import type { Settings } from '../settings';
import type { Tally } from '../tally';
import { withSavedFields } from './fields';
import { checkGame, damaged, DamageError, flawIn, SaveError, stampsOf, type Notice, type Save } from './formats';
import { SavedIds } from './ids';
import { MarkLoader } from './marks';
import { ValueLoader } from './values';

/** A scene that waits for a hook, with those of today's hooks still to come that go after that one. */
function behind(scene: Scene, hook: HookName): Scene {
  const rests = scene.afterHooks ?? [];
  return (
    rests.find(({ lastHook }) => lastHook!.id === hook.id) ??
    rests.findLast(({ lastHook }) => compareHooks(lastHook!, hook) < 0) ??
    scene
  );
}

function isTooDeep(data: unknown, depth = 0): boolean {
  if (typeof data !== 'object' || data === null) return false;
  return depth > limits.nesting || Object.values(data).some((inner) => isTooDeep(inner, depth + 1));
}

function loadPlugins(save: Save, machine: Machine, loading: Loading): void {
  const { states } = machine.program;
  for (const [id, saved] of Object.entries(save.plugins)) {
    const index = states.findIndex((state) => state.id === id);
    const state = states[index];
    if (!state) {
      loading.warn(
        `This save has state of the plugin ${quote(id)}, which the game no longer uses, so it is dropped.`,
        'If that is a mistake, put the plugin back before saving again.',
      );
      continue;
    }
    const flaw = isTooDeep(saved)
      ? `it passes the limit of ${limits.nesting} levels of nesting`
      : state.schema && flawIn(saved, state.schema, ['plugins', id]);
    if (flaw) throw damaged('save', flaw);
    try {
      const data = state.copy(saved);
      machine.pluginState[index] = state.restore ? state.restore(data, loading) : data;
    } catch (error) {
      if (error instanceof SaveError) throw error;
      throw new SaveError(
        `The plugin ${quote(id)} could not read its part of this save: ${(error as Error).message}`,
        'Use the version of the plugin that wrote the save.',
      );
    }
  }
}

function loadStage({ stage, text }: Save, { program: { staging } }: Machine, loading: Loading): StageView | undefined {
  if (!staging || stage === undefined) return staging && { cues: [] };
  const flaw = flawIn(stage, staging.schema, ['stage']);
  if (flaw) throw damaged('save', flaw);
  return staging.restore(stage, text, loading);
}

/**
 * Then the save's pack asked for the same counts as today's, and one that it lacks is 0. A version below 1 proves
 * nothing: `new` writes 0.1.0, and few authors raise it.
 */
function isOfSameVersion({ packs }: Save, pack: Pack): boolean {
  return stampsOf(pack).every(
    ({ id, version = '0' }) =>
      Number.parseInt(version) >= 1 && packs.some((each) => each.id === id && each.version === version),
  );
}

interface Restored {
  machine: Machine;
  warnings: Notice[];
  stage: StageView | undefined;
  tally: Tally;
}

/** A machine in the state of a save, about to put its scene's prompt. Of `set`, only fields are read. Throws a SaveError. */
export function restoreMachine(pack: Pack, save: Save, set?: Settings): Restored {
  checkGame(save.packs, pack, 'save');
  try {
    return fitToPack(pack, save, set);
  } catch (error) {
    if (error instanceof SaveError) error.isOutdated = !(error instanceof DamageError);
    throw error;
  }
}

function fitToPack(pack: Pack, save: Save, set?: Settings): Restored {
  const warnings = new Map<string, Notice>();
  const warn = (notice: Notice): void => {
    if (warnings.set(notice.message, notice).size > limits.saveWarnings)
      throw damaged('save', `it passes the limit of ${withCommas(limits.saveWarnings)} names that the game lacks`);
  };
  const { program } = withSavedFields(pack, save, warn, set);
  const absent = save.packs.map(({ id }) => id).filter((id) => !pack.packs.some((each) => each.id === id));
  const ids = new SavedIds(program.renames, absent);
  for (const id of absent) {
    warn({
      message: `This game was saved with the mod ${quote(id)}, which is not loaded, so it goes on by other rules.`,
      help: 'To keep the mod, play it by its folder or add it with `--with`, before saving again.',
    });
  }
  const sceneNamed = (id: string): Scene => {
    const scene = program.scenes.get(ids.today('scenes', id, program.scenes) ?? '');
    // A game that is over plays no more scenes.
    if (!scene && save.ending === undefined) throw ids.vanished('scene', 'scenes', id, program.scenes);
    return scene ?? program.start;
  };

  const machine = new Machine(program, SeededDice.fromState(save.dice.game), SeededDice.fromState(save.dice.messages));
  const current = sceneNamed(save.scene);
  machine.scene = current.loaded ?? current.resume;
  const hooks = new Map(save.hooks?.map((hook) => [hook.waiting, hook]));
  machine.waiting = save.waiting
    .map((each, index) => {
      if (typeof each !== 'string') return sceneNamed(each.prompt).resume;
      const hook = hooks.get(index);
      const id = hook && ids.today('scenes', hook.id, program.scenes);
      return hook ? behind(sceneNamed(each), { ...hook, id: id ?? hook.id }) : sceneNamed(each);
    })
    .reverse();
  const tally = loadCounts(save, machine, ids, warn);
  if (save.tally || !isOfSameVersion(save, pack))
    lackingCounts(save, program.countReadings, ({ index }) => index in machine.counts).forEach(warn);
  tally.fill(machine);
  machine.charts = new Map(
    Object.entries(save.charts).map(([key, { values, period }]) => [key, { values: [...values], period }]),
  );
  const values = new ValueLoader(machine, ids, warn);
  values.load(save);
  const loading: Loading = {
    section: <Data>(section: Section<Data>) => program.sections.get(section) as Data,
    entryId: (kind, id) => values.entry(values.kind(kind)!, id).id,
    findEntryId: (kind, id) => values.findEntry(values.kind(kind)!, id)?.id,
    warn: (message, help) => warn({ message, help }),
    refuse(message, help) {
      throw new SaveError(message, help);
    },
  };
  loadPlugins(save, machine, loading);
  const stage = loadStage(save, machine, loading);
  const marks = new MarkLoader(machine, ids, warn);
  machine.marks = new Set(save.once.flatMap((mark) => marks.today(mark)));
  if (save.ending !== undefined) {
    machine.ending = program.endings.get(ids.today('endings', save.ending, program.endings) ?? '');
    if (!machine.ending)
      throw new SaveError(
        `This game is over, with the ending ${quote(save.ending)}, which the pack no longer has.`,
        `Start a new game. ${ids.advice('endings', save.ending, program.endings)}`,
      );
    machine.score = machine.ending.score?.(machine);
  }
  return { machine, warnings: [...warnings.values()], stage, tally };
}
