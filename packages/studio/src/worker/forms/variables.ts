// A variable's cells, which are the same in its short form and its long one.
import type { Path } from '@turnwright/authoring/yaml/edit';
import type { Node } from '@turnwright/engine/base/node';
import { variableSchema } from '@turnwright/engine/model/sections';
import { readBoolean } from '@turnwright/engine/schema/coerce';
import type { Cell, Control } from './parts';
import type { Reader } from './reader';
import { titleOf } from './steps';

/** What a variable holds: `number`, `text`, `boolean` or a kind, and whether it is a list of those. */
export function typeOfVariable(node: Node): { item: string; isList: boolean } {
  const start = node.kind === 'map' ? node.get('start') : node;
  const sample = start.items[0] ?? start;
  const isNumber = sample.number !== undefined || node.has('min') || node.has('max');
  const guessed = isNumber ? 'number' : readBoolean(sample) === undefined ? 'text' : 'boolean';
  return {
    item: node.get('list').text || node.get('of').text || guessed,
    isList: node.has('list') || start.kind === 'list',
  };
}

export function typeInWords(node: Node): string {
  const { item, isList } = typeOfVariable(node);
  if (isList) return `list of ${{ number: 'numbers', text: 'texts', boolean: 'yes or no' }[item] ?? item}`;
  return { number: 'number', text: 'text', boolean: 'yes or no' }[item] ?? `one of ${item}`;
}

export const VARIABLE_KEYS = ['start', 'min', 'max', 'remember', 'description'];

export function variableControl(reader: Reader, node: Node, key: string): Control | undefined {
  const { item, isList } = typeOfVariable(node);
  if (key === 'description') return { is: 'text' };
  if (key === 'remember')
    return {
      is: 'pick',
      options: reader.controls.list('remember', () => [
        { value: true, label: 'at the end' },
        { value: 'now', label: 'at once' },
      ]),
    };
  if (key !== 'start') return item === 'number' && !isList ? { is: 'expression' } : undefined;
  const isPlain = item === 'number' || item === 'text' || item === 'boolean';
  const control: Control = isPlain
    ? { is: item, isStrict: true }
    : { is: 'pick', options: reader.controls.entries(item) };
  return isList ? { is: 'items', item: control, isCounted: !isPlain } : control;
}

/** In the order of VARIABLE_KEYS. There is none for a key that does not go with its type. */
export function variableCells(reader: Reader, node: Node, path: Path): (Cell | undefined)[] {
  return VARIABLE_KEYS.map((key, index) => {
    const control = variableControl(reader, node, key);
    const written = node.kind === 'map' ? node.pairs.get(key) : key === 'start' ? node : undefined;
    const isRequired = key === 'start' && !node.has('of') && !node.has('list');
    const hint = variableSchema.properties![key]!.description;
    const place = {
      path: [...path, key],
      title: titleOf(key),
      name: `${key} of ${node.name}`,
      hint,
      before: VARIABLE_KEYS.slice(index + 1),
    };
    return control && reader.cell(written, control, { ...place, isRequired, isFolded: key !== 'start' });
  });
}
