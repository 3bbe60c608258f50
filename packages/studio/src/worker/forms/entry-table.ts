import { singular } from '@turnwright/authoring/scaffold/names';
import type { Node } from '@turnwright/engine/base/node';
import { Entries } from './entries';
import type { Cell, Control } from './parts';
import { isAlias, type Reader } from './reader';
import { adding, rowOf, type TableSource } from './table-source';

function summaryOf(node: Node | undefined, noun: string): string {
  const count = !node ? 0 : node.kind === 'list' ? node.items.length : noun === 'step' ? 1 : node.pairs.size || 1;
  return count === 0 ? '' : `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function entryTable(reader: Reader, id: string): TableSource | undefined {
  const kind = reader.context.analysis.model.kinds.get(id);
  if (!kind) return undefined;
  const entries = new Entries(reader, kind);
  const nodes = entries.section?.values() ?? [];
  const keys = entries.keys.filter((key) => key !== 'abstract' || nodes.some((node) => node.has(key)));
  const isHidden = (key: string): boolean =>
    key === 'extends' && keys.length > 1 && !nodes.some((node) => node.has(key));
  const shown = keys.filter((key) => !isHidden(key));
  /** Text is given the room of prose only in a column where some of it is long. */
  const controlOf = (key: string): Control => {
    const control = entries.controlOf(key);
    const isLong = ({ text }: Node): boolean => text.length > 40 || text.trimEnd().includes('\n');
    if (control?.is === 'prose' && !nodes.some((node) => isLong(node.get(key)))) return { ...control, is: 'text' };
    return !control || control.is === 'drawing' ? { is: 'summary' } : control;
  };
  const controls = new Map(keys.map((key) => [key, controlOf(key)]));
  const cell = (entry: Node, key: string): Cell => {
    const control = controls.get(key)!;
    if (control.is !== 'summary') return entries.cell(entry, key, control);
    const { node, from } = entries.holding(entry, key);
    const { items, type } = entries.schemaOf(key);
    const text = type === 'string' && node ? 'drawn' : summaryOf(node, items?.role === 'step' ? 'step' : 'item');
    return {
      is: 'cell',
      control,
      text,
      inherited: text ? from : undefined,
      ...reader.describe(from ? undefined : node, entries.placeOf(entry, key)),
    };
  };
  return {
    section: id,
    idColumn: 'id',
    note: kind.schema.description,
    noun: singular(id),
    hasOwnFields: reader.nodeAt(['kinds', id]) !== undefined,
    addition(name) {
      const needed = keys.filter((key) => key !== 'name' && kind.schema.required!.includes(key));
      const value = {
        ...(keys.includes('name') && { name }),
        ...Object.fromEntries(needed.map((key) => [key, entries.blankOf(key)])),
      };
      return adding(
        reader,
        id,
        name,
        value,
        needed[0] ?? keys.find((key) => key !== 'name' && key !== 'extends') ?? keys[0]!,
      );
    },
    columns: keys.map((key) => ({
      key,
      hint: entries.schemaOf(key).description,
      look: controls.get(key)!.is,
      isHidden: isHidden(key),
    })),
    rows: nodes.map((node) => rowOf(id, node, { is: 'entry', id: node.name, kind: id })),
    text: ({ node }, key) => entries.textOf(node, key),
    cells: ({ node, path }) =>
      (isAlias(node) && reader.isOwn(node)) || !(node.kind === 'map' || node.isEmpty)
        ? [reader.asText(node, { path, title: node.name, name: `keys of ${node.name}` })]
        : shown.map((key) => cell(node, key)),
    rules(key) {
      const control = keys.includes(key) ? entries.controlOf(key) : undefined;
      return control && { control, schema: entries.schemaOf(key), isRequired: kind.schema.required!.includes(key) };
    },
  };
}
