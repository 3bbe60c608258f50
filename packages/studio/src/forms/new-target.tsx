import type { Path } from '@turnwright/authoring/yaml/edit';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, Field } from '../controls';
import type { Control } from '../worker/forms/parts';
import type { FormEdit } from '../worker/requests/edit-pack';
import { useEditing } from './editing';
import { redrawn } from './held-keys';

interface Props {
  control: Control;
  from: Path;
  editsTo(id: string): FormEdit[];
  onClose(): void;
}

/** Makes the scene or the ending that a control is to lead to, and goes on to its text or to the button that opens it. */
export function NewTargetDialog({ control: { newScenes }, from, editsTo, onClose }: Props): VNode {
  const editing = useEditing();
  const { studio } = editing;
  const [name, setName] = useState('');
  const noun = newScenes ? 'scene' : 'ending';
  const run = async (): Promise<void> => {
    const wish = newScenes
      ? ({ section: 'scenes', within: newScenes.slice(0, -1), near: from.slice(0, 2) } as const)
      : ({ section: 'endings' } as const);
    const edit = await studio.ask('plainEdit', { ...wish, name });
    const { path } = edit;
    const id = path.at(-1) as string;
    const edits = [edit, ...editsTo(id)];
    onClose();
    // The dialog must be gone before anything else can have the focus.
    await redrawn();
    const isInSight = path.length > 2 && editing.elementAt(path.slice(0, -2));
    await editing.restructure(
      `Add the ${noun} ${id}`,
      edits,
      isInSight ? [...path, 'text'] : from,
      isInSight ? undefined : '[data-opens]',
    );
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
