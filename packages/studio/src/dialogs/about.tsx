import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, Field } from '../controls';
import { useAnswer, useStudio } from '../hooks';
import type { About } from '../worker/requests/about';

const FIELDS = [
  { key: 'title', label: 'Title', hint: undefined, Tag: 'input' },
  { key: 'description', label: 'Description', hint: 'A sentence or two for the title screen.', Tag: 'textarea' },
  { key: 'authors', label: 'Made by', hint: 'Put commas between several names.', Tag: 'input' },
] as const;

export function AboutDialog(): VNode | null {
  const studio = useStudio();
  const about = useAnswer('about');
  const [typed, setTyped] = useState<Partial<About>>({});
  if (!about) return null;
  const close = (): void => studio.showDialog(undefined);
  const run = async (): Promise<void> => {
    await studio.make('Describe the game', async () => ({ changes: await studio.ask('aboutChanges', typed) }));
    close();
  };
  return (
    <Dialog
      title="About this game"
      onClose={close}
      action={{ label: 'Done', run, isDisabled: typed.title?.trim() === '' }}
    >
      {FIELDS.map(({ key, label, hint, Tag }) => (
        <Field label={label} hint={hint}>
          {(control) => (
            <Tag
              {...control}
              value={typed[key] ?? about[key]}
              autocomplete="off"
              onInput={({ target }: Event) => setTyped({ ...typed, [key]: (target as HTMLInputElement).value })}
            />
          )}
        </Field>
      ))}
    </Dialog>
  );
}
