import type { Mapping } from '@turnwright/authoring/yaml/edit';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, Field } from '../../controls';
import { useEditing } from '../../forms/editing';
import { newId } from '../../forms/new-id';
import type { Table } from '../../worker/requests/table';

/** Each has a default, so that the rows which are there stay right. */
const FIELDS: Record<string, Mapping> = {
  'Whole numbers': { type: 'integer', default: 0 },
  'Any numbers': { type: 'number', default: 0 },
  Text: { type: 'string', default: '' },
  'Yes or no': { type: 'boolean', default: false },
};

/** Gives a kind another field. */
export function ColumnDialog({ table: { section, columns }, onClose }: { table: Table; onClose(): void }): VNode {
  const { studio } = useEditing();
  const [name, setName] = useState('');
  const [holds, setHolds] = useState(Object.keys(FIELDS)[0]!);
  const run = async (): Promise<void> => {
    const id = newId(name, 'column', (each) =>
      ['id', 'type', 'abstract', ...columns.map(({ key }) => key)].includes(each),
    );
    const path = ['kinds', section, 'fields', id];
    await studio.make(`Add the column ${id}`, async () => ({
      changes: await studio.ask('editPack', [{ op: 'set', path, value: FIELDS[holds]! }]),
    }));
    onClose();
  };
  return (
    <Dialog title="Add a column" onClose={onClose} action={{ label: 'Add', run, isDisabled: !name.trim() }}>
      <Field label="Name">
        {(control) => (
          <input
            {...control}
            value={name}
            placeholder="such as weight"
            autocomplete="off"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        )}
      </Field>
      <Field label="It holds" hint="Its limits and its default are under Columns.">
        {(control) => (
          <select {...control} value={holds} onChange={({ currentTarget }) => setHolds(currentTarget.value)}>
            {Object.keys(FIELDS).map((each) => (
              <option>{each}</option>
            ))}
          </select>
        )}
      </Field>
    </Dialog>
  );
}
