import { idFrom } from '@turnwright/authoring/scaffold/names';
import type { Path } from '@turnwright/authoring/yaml/edit';
import { UsageError } from '@turnwright/engine/base/usage-error';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, Field } from '../controls';
import type { Control } from '../worker/forms/parts';
import type { FormEdit } from '../worker/requests/edit-pack';
import { useEditing } from './editing';

interface Props {
  control: Control;
  from: Path;
  editsTo(id: string): FormEdit[];
  onClose(): void;
}

/** Makes the scene or the ending that a control is to lead to, and goes on to its text. */
export function NewTargetDialog({ control: { newScenes }, from, editsTo, onClose }: Props): VNode {
  const editing = useEditing();
  const { studio } = editing;
  const [name, setName] = useState('');
  const noun = newScenes ? 'scene' : 'ending';
  const run = async (): Promise<void> => {
    const id = idFrom(name, noun);
    if (!id)
      throw new UsageError('An id cannot be made of that name.', 'Put some letters from a to z, or digits, in it.');
    const path = [...(newScenes ?? ['endings']), id];
    if (await studio.ask('keyAt', path))
      throw new UsageError(`There is one called \`${id}\` already.`, 'Give it another name.');
    const text = 'To be written.';
    const value = newScenes ? { text } : { result: 'win', title: name.trim(), text };
    const file = (await studio.ask('keyAt', from.slice(0, 2)))?.file;
    const edits = [
      { op: 'set', path, value, file: newScenes && !file?.startsWith('../') ? file : undefined } as FormEdit,
      ...editsTo(id),
    ];
    onClose();
    // The dialog must be gone before anything else can have the focus.
    await new Promise((resolve) => setTimeout(resolve));
    const isInSight =
      path.length > 2 &&
      editing.root.current?.querySelector(`[data-path="${CSS.escape(JSON.stringify(path.slice(0, -2)))}"]`);
    if (await editing.restructure(`Add the ${noun} ${id}`, edits, isInSight ? [...path, 'text'] : from))
      if (!isInSight) studio.say({ message: `The ${noun} \`${id}\` is made, and is in the outline.` });
  };
  return (
    <Dialog title={`New ${noun}`} onClose={onClose} action={{ label: 'Add', run, isDisabled: !name.trim() }}>
      <Field label="Name">
        {(control) => (
          <input
            {...control}
            value={name}
            placeholder={newScenes ? 'such as The cellar' : 'such as Safe at home'}
            autocomplete="off"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        )}
      </Field>
    </Dialog>
  );
}
