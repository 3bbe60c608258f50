import { variableSchema } from '@turnwright/engine/model/sections';
import type { Control } from './parts';
import { fits, isAlias, textOf, type Reader } from './reader';
import { typeInWords, VARIABLE_KEYS, variableCells, variableControl } from './variables';
import { adding, rowOf, type Column, type TableSource } from './table-source';

export function variableTable(reader: Reader): TableSource {
  const looks: Record<string, Column['look']> = {
    start: 'name',
    min: 'number',
    max: 'number',
    remember: 'pick',
    description: 'prose',
  };
  return {
    section: 'variables',
    idColumn: 'variable',
    noun: 'variable',
    addition: (name, start = 0) => adding(reader, 'variables', name, start, 'start'),
    note: 'What play changes. In text, `${gold}` shows the value of `gold`.',
    columns: [
      { key: 'type', look: 'text', isDerived: true },
      ...VARIABLE_KEYS.map((key) => ({ key, hint: variableSchema.properties![key]!.description, look: looks[key]! })),
    ],
    rows: (reader.nodeAt(['variables'])?.values() ?? []).map((node) => rowOf('variables', node)),
    text({ node }, key) {
      if (key === 'type') return typeInWords(node);
      const value = node.kind === 'map' ? node.pairs.get(key) : key === 'start' ? node : undefined;
      const control = variableControl(reader, node, key);
      return value && control && fits(value, control) ? textOf(value, control) : '';
    },
    cells: ({ node, path }) =>
      isAlias(node) && reader.isOwn(node)
        ? [reader.asText(node, { path, title: node.name, name: `start of ${node.name}` })]
        : [{ is: 'derived', text: typeInWords(node) }, ...variableCells(reader, node, path)],
    rules(key, row) {
      if (!VARIABLE_KEYS.includes(key)) return undefined;
      // A new variable takes its type from its start, which may be a number, yes or no, or text.
      const loose: Control = key === 'description' ? { is: 'text' } : { is: 'expression' };
      const control = row ? variableControl(reader, row.node, key) : loose;
      return control && { control, schema: {}, isRequired: key === 'start' };
    },
  };
}
