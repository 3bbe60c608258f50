// The edit that a cell's new text comes to.
import type { Value } from '@turnwright/authoring/yaml/edit';
import type { Cell } from '../worker/forms/parts';
import type { FormEdit } from '../worker/requests/edit-pack';
import { isNumber, listOf, splitItems, valueOf } from './typed';

/** Whether the cell's control takes any text, the empty one too. */
const isText = ({ control: { is } }: Cell): boolean => is === 'text' || is === 'prose' || is === 'drawing';

/** An option's value comes back from the page as text. */
const picked = (text: string): Value => valueOf(text, { is: 'expression' });

const setting = ({ path, before, style }: Cell, value: Value): FormEdit => ({
  op: 'set',
  path,
  value,
  before,
  style: style === 'quoted' ? undefined : style,
});

/** Whether a variable would change its type if it were given this. */
export function changesType({ control }: Cell, text: string): boolean {
  const { is, isStrict } = control.item ?? control;
  return Boolean(isStrict) && is === 'number' && !(control.item ? splitItems(text) : [text]).every(isNumber);
}

/**
 * `cell` is as it was before the first keystroke. An empty one is taken out only once it `isLeft`, since it may be on
 * its way to another value, and its line would lose its comment and its place.
 */
export function editsFor(cell: Cell, text: string, isLeft: boolean): FormEdit[] {
  const { path, control, ending = '' } = cell;
  if (cell.canVary && control.is === 'pick') return [{ op: 'vary', path, mode: text }];
  if (!cell.isWritten && text === cell.text) return [{ op: 'remove', path }];
  if (control.is === 'items') return itemEdits(cell, splitItems(text), isLeft);
  if (text.trim() !== '') {
    if (control.is === 'yaml') return [{ op: 'write', path, yaml: text }];
    const value = control.is === 'pick' ? picked(text) : valueOf(text, control);
    return [setting(cell, typeof value === 'string' ? value + ending : value)];
  }
  if (!isLeft) return isText(cell) ? [setting(cell, '')] : [];
  // Text that would be inherited if it were taken out is meant to be empty.
  return [
    cell.isRequired || (isText(cell) && cell.inherited && cell.text) ? setting(cell, '') : { op: 'remove', path },
  ];
}

export function itemEdits(cell: Cell, items: readonly string[], isLeft = true): FormEdit[] {
  const { path, control } = cell;
  if (items.length === 0 && !isLeft) return [];
  if (items.length === 0 && !cell.isRequired && !(cell.inherited && cell.text)) return [{ op: 'remove', path }];
  const isAlone = items.length === 1 && (cell.isAlone || (!cell.isWritten && control.item!.newScenes !== undefined));
  const list = listOf(items, control);
  return [setting(cell, isAlone && Array.isArray(list) ? (list[0] as Value) : list)];
}
