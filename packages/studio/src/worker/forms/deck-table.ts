import { Fault } from '@turnwright/engine/base/fault';
import { percent } from '@turnwright/engine/base/numbers';
import { oddsOfAll } from '@turnwright/engine/link/decks';
import { Machine } from '@turnwright/engine/model/machine';
import type { Schema } from '@turnwright/engine/schema/schema';
import type { Cell, Control } from './parts';
import { textOf, type Reader } from './reader';
import { adding, rowOf, type RowSource, type TableSource } from './table-source';

/** By the id of each event. None while the pack does not load, or if the odds cannot be worked out at its start. */
function oddsOf({ context }: Reader, id: string): Map<string, number> {
  const program = context.analysis.pack?.program;
  const deck = program?.decks.get(id);
  try {
    const odds = deck ? oddsOfAll(deck, Machine.seeded(program!, 1)) : [];
    return new Map(odds.map((share, index) => [deck!.events[index]!.scene.id, share]));
  } catch (error) {
    if (error instanceof Fault) return new Map();
    throw error;
  }
}

const EVENT_KEYS = ['weight', 'chance', 'when', 'once'];

export function deckTable(reader: Reader, id: string): TableSource | undefined {
  const schema = reader.context.analysis.vocabulary?.event;
  const nodes =
    reader
      .nodeAt(['events'])
      ?.values()
      .filter((node) => node.get('deck').text === id) ?? [];
  if (!schema || nodes.length === 0) return undefined;
  const odds = oddsOf(reader, id);
  const rules = (key: string): { control: Control; schema: Schema } | undefined => {
    const own = schema.properties![key];
    return own && EVENT_KEYS.includes(key)
      ? { control: { ...reader.controls.of(own, { key })!, example: undefined }, schema: own }
      : undefined;
  };
  const oddsText = (event: string): string => (odds.has(event) ? percent(odds.get(event)!, 1) : '');
  const cell = ({ node, path }: RowSource, key: string): Cell => {
    const place = {
      path: [...path, key],
      title: key,
      name: `${key} of ${node.name}`,
      before: ['variables', 'text', 'do', 'question', 'choices'],
    };
    const { control } = rules(key)!;
    const isDefault = key === 'weight' && !node.has('weight') && !node.has('chance');
    return isDefault
      ? reader.inherited('1', 'the default', control, place)
      : reader.cell(node.pairs.get(key), control, place);
  };
  const varies = nodes.some(
    (node) => node.has('when') || node.has('once') || node.get('chance').string || node.get('weight').string,
  );
  return {
    section: 'events',
    idColumn: 'event',
    noun: 'event',
    addition: (name) => adding(reader, 'events', name, { deck: id, text: 'To be written.' }, 'weight'),
    note: varies
      ? 'The odds are those of one draw while every event can happen, with the values that a game starts with.'
      : 'The odds are those of one draw.',
    columns: [
      { key: 'odds', look: 'number', isDerived: true },
      ...EVENT_KEYS.map((key) => ({
        key,
        hint: schema.properties![key]!.description,
        look: key === 'weight' ? ('number' as const) : rules(key)!.control.is,
      })),
    ],
    rows: nodes.map((node) => rowOf('events', node, { is: 'event', id: node.name, kind: id })),
    text: ({ node }, key) =>
      key === 'odds'
        ? oddsText(node.name)
        : node.has(key)
          ? textOf(node.get(key), rules(key)!.control)
          : key === 'weight' && !node.has('chance')
            ? '1'
            : '',
    cells: (row) => [
      { is: 'derived', text: oddsText(row.id), share: odds.get(row.id) },
      ...EVENT_KEYS.map((key) => cell(row, key)),
    ],
    rules,
  };
}
