import { modeOf, MODES } from '@turnwright/engine/schema/varying';
import type { Cell } from './parts';
import type { Reader } from './reader';
import { adding, type RowSource, type TableSource } from './table-source';

export function messageTable(reader: Reader): TableSource {
  const rows = (reader.nodeAt(['messages'])?.values() ?? []).flatMap((pool) => {
    const [mode, list = pool] = modeOf(pool) ?? [];
    const lines = list.kind === 'list' && list.items.length > 0 ? list.items : [list];
    const path = ['messages', pool.name, ...(mode ? [mode] : [])];
    return lines.map((node, index) => ({
      key: `${pool.name} ${index}`,
      id: pool.name,
      path: [...path, index],
      node,
      line: { index, count: lines.length },
    }));
  });
  const modeIn = ({ path }: RowSource): string => (path.length > 3 ? String(path[2]) : '');
  const order = { ...reader.controls.pick(MODES), example: 'random' };
  const orderCell = (row: RowSource): Cell => ({
    ...reader.cell(undefined, order, { path: row.path.slice(0, 2), title: 'order', name: `order of ${row.id}` }),
    text: modeIn(row),
    canVary: true,
  });
  return {
    section: 'messages',
    idColumn: 'pool',
    noun: 'pool',
    addition(name) {
      const added = adding(reader, 'messages', name, ['To be written.'], 0);
      return { ...added, key: `${added.key} 0` };
    },
    note: 'A `message` step shows one line of a pool.',
    columns: [
      { key: 'line', look: 'prose' },
      {
        key: 'order',
        look: 'pick',
        hint: 'How the next line is picked: at random, in sequence, in a cycle, or shuffled.',
      },
    ],
    rows,
    text: (row, key) => (key === 'order' ? modeIn(row) : row.node.text.trimEnd()),
    cells: (row) => [
      reader.cell(
        row.node,
        { is: 'prose' },
        { path: row.path, title: 'line', name: `line ${row.line!.index + 1} of ${row.id}`, isRequired: true },
      ),
      row.line!.index === 0 ? orderCell(row) : undefined,
    ],
    rules: (key) => (key === 'line' ? { control: { is: 'prose' }, schema: {}, isRequired: true } : undefined),
  };
}
