// What a table is made from, and what all tables share.
import { singular } from '@turnwright/authoring/scaffold/names';
import { isMapping, type Path, type Value } from '@turnwright/authoring/yaml/edit';
import type { Node } from '@turnwright/engine/base/node';
import type { Schema } from '@turnwright/engine/schema/schema';
import { freeId, newId } from '../../forms/new-id';
import type { Subject } from '../../subject';
import type { FormEdit } from '../requests/edit-pack';
import type { Cell, Control } from './parts';
import type { Reader } from './reader';

export interface Column {
  key: string;
  hint?: string;
  /** How wide it is and how it is aligned. */
  look: Control['is'];
  /** Whether it is worked out, and cannot be changed. */
  isDerived?: boolean;
  /** Whether it is left out of sight, since no row uses it. A sheet can still fill it, and so can a row's form. */
  isHidden?: boolean;
}

/** What a row is, before its cells are made. */
export interface RowSource {
  /** Unique in its table. */
  key: string;
  id: string;
  path: Path;
  node: Node;
  subject?: Subject;
  /** Of a line of messages: which it is, of how many. */
  line?: { index: number; count: number };
}

/** What a row says in a column that is worked out. */
export interface Derived {
  is: 'derived';
  text: string;
  share?: number;
}

export interface TableSource {
  section: string;
  /** The heading over the ids. */
  idColumn: string;
  columns: Column[];
  rows: RowSource[];
  note?: string;
  /** What one row is called. */
  noun: string;
  /** Whether the pack says which columns there are. */
  hasOwnFields?: boolean;
  /** How a row of this name is added, with the key that it will have and the cell to fill in first. */
  addition(name: string, start?: Value): { edits: FormEdit[]; key: string; focus: Path };
  /** As it is typed, also where it is inherited. */
  text(row: RowSource, key: string): string;
  /** One for each column that is in sight. */
  cells(row: RowSource): (Cell | Derived | undefined)[];
  /** How a sheet's cell is read, for a row that is there or a new one. Undefined where it cannot be given. */
  rules(key: string, row?: RowSource): { control: Control; schema: Schema; isRequired?: boolean } | undefined;
}

export const columnsInSight = ({ columns }: TableSource): Column[] => columns.filter(({ isHidden }) => !isHidden);

export const rowOf = (section: string, node: Node, subject?: Subject): RowSource => ({
  key: node.name,
  id: node.name,
  path: [section, node.name],
  node,
  subject,
});

export function adding(
  reader: Reader,
  section: string,
  name: string,
  value: Value,
  ...first: Path
): ReturnType<TableSource['addition']> {
  const keepsName = isMapping(value) && 'name' in value;
  const id = (keepsName ? freeId : newId)(
    name,
    singular(section),
    (each) => reader.nodeAt([section, each]) !== undefined,
  );
  return { edits: [{ op: 'set', path: [section, id], value }], key: id, focus: [section, id, ...first] };
}
