import type { Node } from '../base/node';
import { printNumber, readNumber } from '../base/numbers';
import { quote } from '../base/words';
import { miswrittenStart } from '../model/miswritten';
import { variableSchema } from '../model/sections';
import type { Definition } from '../model/semantics';
import { describeType, types, type Type } from '../model/types';
import type { Group, Kind, Slot } from '../model/values';
import { check } from '../schema/check';
import { readBoolean } from '../schema/coerce';
import { explainEmpty } from '../schema/explain-value';
import type { Schema } from '../schema/schema';
import type { Declarations } from './declarations';
import { referenceType, schemaOfType, storedValue } from './stored-values';

function typeOfStart(start: Node, declarations: Declarations): Type {
  const { problems } = declarations;
  if (!start.usable) return types.unknown;
  if (start.kind === 'list' && start.items[0]?.kind === 'scalar') {
    const item = typeOfStart(start.items[0], declarations);
    return item.is === 'unknown' ? item : types.list(item);
  }
  const advice = 'Give it a starting value, such as `0`, `false` or `""` (empty text).';
  if (start.isEmpty) explainEmpty(start, quote(start.name), advice, problems);
  else if (start.kind !== 'scalar' || start.value === null) {
    const help =
      start.kind === 'list'
        ? 'Say what the list holds: `{ list: text }`, `{ list: number }`, or the id of a kind.'
        : `There is no null. ${advice}`;
    problems.error('wrong-type', start, 'This starting value does not tell the type of the variable.', help);
  } else if (readBoolean(start) !== undefined) return types.boolean;
  else if (typeof start.value === 'number') return types.number;
  else {
    const problem = miswrittenStart(start);
    if (problem) problems.add(problem, 'warning');
    return types.text;
  }
  return types.unknown;
}

/** The schema of a starting value for a slot. */
export function schemaOfSlot({ type, min, max }: Slot): Schema {
  return { ...schemaOfType(type), ...(min > -Infinity && { minimum: min }), ...(max < Infinity && { maximum: max }) };
}

function fixedBound({ number, string }: Node): number | undefined {
  const value = number ?? readNumber(string?.trim() ?? '');
  return Number.isFinite(value) ? value : undefined;
}

/** Reads a variable or a piece of state, in its bare or its long form. */
function readSlot(node: Node, id: string, index: number, declarations: Declarations, owner?: Type): Slot {
  const { problems } = declarations;
  const errors = problems.errorCount;
  const long = node.kind === 'map' ? check(node, variableSchema, problems) : node.get('');
  const start = node.kind === 'map' ? long.get('start') : node;
  const bound = [long.get('min'), long.get('max')].find((each) => each.usable);
  const [least, most] = [fixedBound(long.get('min')), fixedBound(long.get('max'))];
  let [min, max] = [least ?? -Infinity, most ?? Infinity];

  let type: Type;
  if (long.has('of') || long.has('list')) type = referenceType(long, declarations);
  else type = bound && start.usable ? types.number : typeOfStart(start, declarations);
  if (
    type.is === 'unknown' &&
    start.kind === 'absent' &&
    problems.errorCount === errors &&
    !long.has('of') &&
    !long.has('list')
  ) {
    problems.error(
      'missing-key',
      node.head,
      `${quote(node.name)} needs a \`start\`.`,
      `Add its starting value, as in \`start: ${printNumber(bound?.number ?? 0)}\`.`,
    );
  }
  if (bound && type.is !== 'number' && type.is !== 'unknown') {
    problems.error(
      'conflicting-keys',
      bound.head,
      `Only a number can have a \`${bound.name}\`, and this is ${describeType(type)}.`,
      'Take it out.',
    );
  } else if (min > max) {
    problems.error(
      'out-of-bounds',
      long.get('min'),
      `\`min\` must be at most \`max\`, which is ${printNumber(max)}.`,
      'Swap the two, or change one.',
    );
    [min, max] = [-Infinity, Infinity];
  }

  const remember =
    long.get('remember').text === 'now'
      ? 'now'
      : (long.get('remember').boolean ?? long.get('remember').text === 'true');
  const slot: Slot = { id, index, type, start: type.is === 'list' ? [] : 0, min, max, remember, at: node.head };
  const moving = {
    min: least === undefined ? long.pairs.get('min') : undefined,
    max: most === undefined ? long.pairs.get('max') : undefined,
  };
  if (moving.min || moving.max) {
    // Assignments may be compiled before the bounds are, and must know that there will be some.
    slot.keep = (_, value) => value;
    declarations.movingBounds.push({ slot, owner, ...moving });
  }
  declarations.whenEntriesExist(() => {
    if (start.kind !== 'absent')
      slot.start = storedValue(check(start, schemaOfSlot(slot), problems), type, declarations);
    else if (type.is === 'entry') {
      slot.start = type.kind.entries[0] ?? 0;
      if (slot.start === 0 && !problems.mayBeUnread(type.kind.id)) {
        const help = `Add an entry under \`${type.kind.id}\`, or write \`list: ${type.kind.id}\` for something that can be empty.`;
        problems.error(
          'unknown-entry',
          long.get('of'),
          `\`${type.kind.id}\` has no entry for ${quote(node.name)} to start as.`,
          help,
        );
      }
    }
  });
  return slot;
}

/** The state of a kind or a group. */
export function readState(
  node: Node,
  holder: Kind | Group | { state: Map<string, Slot> },
  declarations: Declarations,
  reserved: string[] = [],
): void {
  const owner = declarations.model.definitionOf(holder);
  const type = 'kind' in holder ? types.member(holder) : 'fields' in holder ? types.entry(holder) : types.unknown;
  for (const each of node.values()) {
    if (!declarations.isFree(each, ['id', 'type', ...reserved])) continue;
    const slot = readSlot(each, each.name, holder.state.size, declarations, type);
    if (slot.remember) {
      const help =
        'Take it out. To keep something of entries, put them in a variable: `{ list: KIND, remember: true }`.';
      const message = 'Only a variable can be remembered, and this is the state of a kind or a group.';
      declarations.problems.error('conflicting-keys', each.get('remember').head, message, help);
    }
    holder.state.set(slot.id, slot);
    declarations.model.define({ is: 'state', id: slot.id, at: slot.at, node: each, owner, type: slot.type }, slot);
  }
}

/** The variables of the pack, or those of a scene. */
export function declareVariables(node: Node, owner: Definition | undefined, declarations: Declarations): void {
  const prefix = owner ? `${owner.id}.` : '';
  for (const each of node.values()) {
    if (!declarations.isFree(each)) continue;
    const slot = readSlot(each, prefix + each.name, declarations.variables.size, declarations);
    declarations.variables.set(slot.id, slot);
    const { id, at, type } = slot;
    declarations.bind({ is: 'variable', id, at, node: each, owner, type }, { is: 'variable', slot }, slot);
  }
}
