import { idFrom } from '@turnwright/authoring/scaffold/names';
import type { Mapping } from '@turnwright/authoring/yaml/edit';
import { UsageError } from '@turnwright/engine/base/usage-error';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, Field } from '../../controls';
import { useEditing } from '../../forms/editing';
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
    const id = idFrom(name, 'column');
    if (!id)
      throw new UsageError('An id cannot be made of that name.', 'Put some letters from a to z, or digits, in it.');
    if (['id', 'type', 'abstract', ...columns.map(({ key }) => key)].includes(id))
      throw new UsageError(`\`${id}\` is taken.`, 'Give it another name.');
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
