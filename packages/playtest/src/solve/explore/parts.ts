import { withCommas } from '@turnwright/engine/base/numbers';
import { quote } from '@turnwright/engine/base/words';
import type { Counter } from '@turnwright/engine/model/counters';
import type { Machine } from '@turnwright/engine/model/machine';
import { plainValue, type Slot, type Value } from '@turnwright/engine/model/values';
import { Unsolvable } from '../unsolvable';
import { inFixedOrder, type Layout } from './codec';
import { NodeKind, type States } from './states';

export const SCENE = 'the scene';

/** As content asks for it. */
function nameOfCount({ kind, id }: Counter): string {
  if (kind === 'visits' || kind === 'chosen') return `${kind}('${id.replace('/', "', '")}')`;
  return `the line of ${id}`;
}

/** Each part of a machine's state that a layout keeps, by a name that an author knows, with its value as a text. */
export function partsOf(machine: Machine, { leftOut, unordered, counts, overwritten }: Layout): Map<string, string> {
  const { variables, kinds, groups, states } = machine.program;
  const parts = new Map<string, string>();
  const add = (name: string, value: unknown): void => void parts.set(name, JSON.stringify(value));
  const kept = (slots: ReadonlyMap<string, Slot>): Slot[] => [...slots.values()].filter((slot) => !leftOut.has(slot));
  const plain = (slot: Slot, value: Value): unknown =>
    plainValue(unordered.has(slot) ? inFixedOrder(value as Value[]) : value);
  const unread = overwritten.get(machine.scene.id);
  for (const slot of kept(variables))
    add(slot.id, plain(slot, slot === unread ? slot.start : machine.variables[slot.index]!));
  for (const kind of kinds) {
    const [entries, values] = [machine.entriesOf(kind), machine.entryState[kind.index]!];
    add(
      kind.id,
      entries.slice(kind.entries.length).map(({ fields }) => fields.map(plainValue)),
    );
    for (const slot of kept(kind.state))
      add(
        `${kind.id}.*.${slot.id}`,
        entries.map(({ index }) => plain(slot, values[index * kind.state.size + slot.index]!)),
      );
  }
  for (const group of groups) {
    const slots = kept(group.state);
    add(
      group.id,
      machine
        .membersOf(group)
        .map(({ entry, state }) => [entry.id, slots.map((slot) => plain(slot, state[slot.index]!))]),
    );
  }
  for (const { counter, limit, period } of counts) {
    const count = machine.counts[counter.index] ?? 0;
    add(nameOfCount(counter), period ? count % period : Math.min(count, limit));
  }
  states.forEach(({ id }, index) => add(`the ${id}`, machine.pluginState[index]));
  add('what is used up by once', [...machine.marks].sort());
  add(
    'the scenes waiting',
    machine.waiting.map(({ id }) => id),
  );
  add(SCENE, machine.scene.id);
  return parts;
}

/** How many states, and how many characters of them, are looked through for a refusal. */
const SAMPLE = 5_000;
const SAMPLE_CHARACTERS = 20_000_000;
const MOST_CULPRITS = 3;

/** Adds to the refusal of a game that is too large the parts of its state that took the most values. */
export function withCulprits(error: unknown, states: States, layout: Layout): unknown {
  if (!(error instanceof Unsolvable) || error.reason !== 'too-large' || error.place) return error;
  const values = new Map<string, Set<string>>();
  const stride = Math.ceil(states.size / SAMPLE);
  for (let node = states.size - 1, characters = 0; node >= 0 && characters < SAMPLE_CHARACTERS; node -= stride) {
    if (states.kinds.data[node]! < NodeKind.prompt) continue;
    states.load(node);
    for (const [name, value] of partsOf(states.machine, layout)) {
      values.set(name, (values.get(name) ?? new Set<string>()).add(value));
      characters += value.length;
    }
  }
  error.culprits = [...values]
    .flatMap(([name, { size }]) => (size > 1 && name !== SCENE ? { name, values: size } : []))
    .sort((a, b) => b.values - a.values)
    .slice(0, MOST_CULPRITS);
  const listed = error.culprits.map(
    ({ name, values: count }) => `${/^[\w.*]+($|\()/.test(name) ? quote(name) : name} (${withCommas(count)})`,
  );
  if (listed.length > 0)
    error.message += ` In a sample of its states, these took the most values: ${listed.join(', ')}.`;
  return error;
}
