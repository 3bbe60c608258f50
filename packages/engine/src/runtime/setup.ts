import { printNumber, readNumber } from '../base/numbers';
import { UsageError } from '../base/usage-error';
import { cleanText, quote } from '../base/words';
import type { Machine } from '../model/machine';
import type { Program } from '../model/program';
import { outermost } from '../model/scene';
import { describeType, type Type } from '../model/types';
import type { PlainValue, Slot, Value } from '../model/values';
import { isField, itemsOf, unknown, UnknownSetting } from './settings';

/** Where a game begins, to try one scene or one late moment. */
export interface Setup {
  /** The full id of a scene or an event. */
  start?: string;
  /**
   * Values by the full id of a variable, or by `kind.entry.state` or `kind.entry.field`. Text is read as the type needs
   * it: `12`, `yes`, the id of an entry, or the items of a list with commas between.
   */
  set?: Readonly<Record<string, PlainValue>>;
}

function readValue(given: PlainValue, type: Type, name: string): Value {
  const text = String(given).trim();
  if (type.is === 'list') return itemsOf(given).map((item) => readValue(item, type.item, name));
  if (type.is === 'text') return cleanText(String(given));
  if (type.is === 'entry') {
    const entry = type.kind.byId.get(text.replace(`${type.kind.id}.`, ''));
    if (entry) return entry;
    throw unknown(`entry of \`${type.kind.id}\``, text, type.kind.byId.keys());
  }
  if (type.is === 'boolean' && /^(true|yes|false|no)$/i.test(text)) return /^[ty]/i.test(text);
  const number = readNumber(text);
  if (type.is === 'number' && Number.isFinite(number)) return number!;
  throw new UsageError(
    `${quote(name)} holds ${describeType(type)}, and ${quote(text)} is not that.`,
    `Write it like ${quote(`${name}=${type.is === 'number' ? 10 : true}`)}.`,
  );
}

function findSlot(program: Program, name: string): { slot: Slot; store(machine: Machine, value: Value): void } {
  const variable = program.variables.get(name);
  if (variable) return { slot: variable, store: (machine, value) => void (machine.variables[variable.index] = value) };
  const [kindId, entryId = '', ...rest] = name.split('.');
  const kind = program.kinds.find(({ id }) => id === kindId);
  const entry = kind?.byId.get(entryId);
  const slot = kind?.state.get(rest.join('.'));
  if (!kind || !entry || !slot) throw unknown('variable', name, program.variables.keys(), UnknownSetting);
  return {
    slot,
    store: (machine, value) =>
      void (machine.entryState[kind.index]![entry.index * kind.state.size + slot.index] = value),
  };
}

/** A setting that was typed, as the number or the boolean that it means, unless the name holds text. */
export function typedSetting(program: Program, name: string, given: PlainValue): PlainValue {
  const [kindId, , field = ''] = name.split('.');
  const type = isField(program, name)
    ? program.kinds.find(({ id }) => id === kindId)!.fields.get(field)?.type
    : findSlot(program, name).slot.type;
  if (type?.is === 'text') return String(given);
  // `007` is no number, but a group of digits that a comma has cut off.
  if (typeof given !== 'string' || /^0\d/.test(given)) return given;
  return readNumber(given) ?? (/^(true|false)$/.test(given) ? given === 'true' : given);
}

/** Checks a setup once, and returns what applies it to a new machine. Fields are for `withSettings`. Throws a UsageError. */
export function prepare(program: Program, { start, set = {} }: Setup): (machine: Machine) => void {
  const scene = start === undefined ? program.start : program.scenes.get(start);
  if (!scene) throw unknown('scene', start!, program.scenes.keys());
  if (scene.outer) {
    const help = `Start at ${quote(outermost(scene).id)}, and take the choice.`;
    throw new UsageError(`${quote(scene.id)} is the prompt of a choice, so a game cannot start there.`, help);
  }
  const starts = Object.entries(set).filter(([name]) => !Object.hasOwn(program.fields ?? {}, name));
  const changes = starts.map(([name, given]) => {
    const { slot, store } = findSlot(program, name);
    const value = readValue(given, slot.type, name);
    if (typeof value === 'number' && (value < slot.min || value > slot.max)) {
      const bound = value < slot.min ? `at least ${printNumber(slot.min)}` : `at most ${printNumber(slot.max)}`;
      throw new UsageError(`${quote(name)} cannot be ${printNumber(value)}.`, `It must be ${bound}.`);
    }
    return { store, value };
  });
  return (machine) => {
    machine.scene = scene;
    for (const { store, value } of changes) store(machine, Array.isArray(value) ? value.slice() : value);
  };
}
