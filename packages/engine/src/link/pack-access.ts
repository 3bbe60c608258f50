import { limits } from '../base/limits';
import { withCommas } from '../base/numbers';
import { cleanText, didYouMean, nearest, quote } from '../base/words';
import type { Play } from '../model/machine';
import type { EntryData, KindName, Variable, VariableName, VariableValue } from '../model/pack-types';
import type { Evaluate } from '../model/scene';
import { describeType, type Type } from '../model/types';
import { clamp, plainValue, type PlainValue, type Value } from '../model/values';
import type { Declarations } from './declarations';

// What is thrown here is a mistake in a plugin's code, which the guard reports with the plugin's name.

function unknown(what: string, name: string, known: Iterable<string>): Error {
  const guess = nearest(String(name), known);
  return new Error(`the pack has no ${what} called ${quote(String(name))}.${guess ? ` ${didYouMean(guess)}` : ''}`);
}

/** Undefined if the data is not of the type. */
function stored(data: unknown, type: Type, machine: Play): Value | undefined {
  if ((typeof data === 'string' || Array.isArray(data)) && data.length > limits.size)
    throw new Error(`a value would pass the limit of ${withCommas(limits.size)} items or characters`);
  switch (type.is) {
    case 'number':
      return Number.isFinite(data) ? (data as number) : undefined;
    case 'boolean':
      return typeof data === 'boolean' ? data : undefined;
    case 'text':
      return typeof data === 'string' ? cleanText(data) : undefined;
    case 'entry':
      return type.kind.byId.get(data as string) ?? machine.entriesOf(type.kind).find(({ id }) => id === data);
    case 'list': {
      const items = Array.isArray(data) ? Array.from(data, (item) => stored(item, type.item, machine)) : undefined;
      return items?.every((item) => item !== undefined) ? items : undefined;
    }
    default:
      return undefined;
  }
}

export function variableOf<Name extends VariableName>(
  name: Name,
  { variables, model, problems }: Declarations,
): Variable<VariableValue<Name>> {
  const slot = variables.get(name);
  // The error that hid it has been reported, and no game will start.
  if (!slot && problems.mayBeUnread(name)) return { get: () => 0 as VariableValue<Name>, set: () => undefined };
  if (!slot) throw unknown('variable', name, variables.keys());
  model.usedByPlugins.add(model.definitionOf(slot));
  return {
    get: (play) => plainValue(play.variables[slot.index]!) as VariableValue<Name>,
    set(play, data) {
      const value = stored(data, slot.type, play);
      if (value === undefined) {
        const shown = typeof data === 'number' ? String(data) : String(JSON.stringify(data));
        throw new Error(`${quote(name)} holds ${describeType(slot.type)}, so it cannot be set to ${quote(shown)}`);
      }
      play.variables[slot.index] = slot.keep && typeof value === 'number' ? slot.keep(play, value) : clamp(value, slot);
    },
  };
}

export function entriesOf<Name extends KindName>(
  name: Name,
  { kinds, problems }: Declarations,
): Evaluate<EntryData<Name>[]> {
  const kind = kinds.get(name);
  if (!kind && problems.mayBeUnread(name)) return () => [];
  if (!kind) throw unknown('kind', name, kinds.keys());
  return (play) =>
    play.entriesOf(kind).map((entry) => {
      const state = play.entryState[kind.index]!;
      const data: Record<string, PlainValue> = { id: entry.id };
      for (const { id, index, code, isOptional, at } of kind.fields.values()) {
        // Only when it is asked for, since the plugin may be what a live field calls.
        if (code?.read)
          Object.defineProperty(data, id, { enumerable: true, get: () => plainValue(code.read!(play, entry, at)) });
        else if (isOptional && !entry.fields[index]) data[id] = '';
        else if (!code) data[id] = plainValue(entry.fields[index]!);
      }
      for (const { id, index } of kind.state.values())
        data[id] = plainValue(state[entry.index * kind.state.size + index]!);
      return data as EntryData<Name>;
    });
}
