import type { Mapping, Value } from '@turnwright/authoring/yaml/edit';
import type { VNode } from 'preact';
import { AddByName, AddVariable } from '../../forms/add-by-name';
import { keyOfPath, useEditing } from '../../forms/editing';
import { freeId, newId } from '../../forms/new-id';
import type { Named } from '../../worker/forms/parts';
import type { FormEdit } from '../../worker/requests/edit-pack';

/** `also` are edits that go with the first that is added. */
export function AddNamed({ named, also = [] }: { named: Named; also?: FormEdit[] }): VNode {
  const editing = useEditing();
  const { path, noun, blank, namedBy, isWritten, before, look, owner, items } = named;
  const add = (name: string, start: Value = blank): Promise<boolean> => {
    let id = '';
    const isTaken = (each: string): boolean => items.some((item) => item.path.at(-1) === each);
    const edits = async (): Promise<FormEdit[]> => {
      id = namedBy ? freeId(name.split(/\s+/).slice(0, 4).join(' '), noun, isTaken) : newId(name, noun, isTaken);
      const value = namedBy ? { ...(blank as Mapping), [namedBy]: name } : start;
      return [
        isWritten ? { op: 'set', path: [...path, id], value } : { op: 'set', path, value: { [id]: value }, before },
        ...also,
      ];
    };
    // Choices are most often written one after another.
    if (look === 'choices') return editing.restructure(`Add ${name}`, edits, [...path, '+'], '[data-adds]');
    return editing.restructure(`Add ${name}`, edits, () => [...path, id]);
  };
  return (
    <div data-path={keyOfPath([...path, '+'])}>
      {look === 'variables' ? (
        <AddVariable owner={owner} onAdd={add} />
      ) : (
        <AddByName title={`New ${noun}`} owner={owner} onAdd={add} />
      )}
    </div>
  );
}
