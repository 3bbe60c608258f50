import { isId, slug } from '@turnwright/authoring/scaffold/names';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, Field } from '../controls';
import { useStudio } from '../hooks';
import type { Location } from '../subject';

/** The language server's rename. Where the open subject was called so, it follows. */
export function RenameDialog({ at, name }: { at: Location; name: string }): VNode {
  const studio = useStudio();
  const [typed, setTyped] = useState(name);
  const close = (): void => studio.showDialog(undefined);
  const run = async (): Promise<void> => {
    // People type names, and ids have no capitals or spaces.
    const id = isId(typed.trim()) ? typed.trim() : slug(typed) || typed;
    if (id === name) return close();
    await studio.make(`Rename ${name}`, async () => ({ changes: await studio.language.renaming(at, id) }));
    close();
    const { subject, view } = studio.place!;
    const renamed = {
      ...subject,
      at: undefined,
      id: subject.id
        ?.split('.')
        .map((part) => (part === name ? id : part))
        .join('.'),
    };
    if (renamed.id !== subject.id && !(await studio.ask('locate', subject))) studio.open(renamed, view);
  };
  return (
    <Dialog title={`Rename ${name}`} onClose={close} action={{ label: 'Rename', run, isDisabled: !typed.trim() }}>
      <Field
        label="New id"
        hint="It changes wherever it is used, and players’ saves go on working. Prose does not change."
      >
        {(control) => (
          <input
            {...control}
            value={typed}
            spellcheck={false}
            autocomplete="off"
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        )}
      </Field>
    </Dialog>
  );
}
