import type { VNode } from 'preact';
import { Menu } from '../controls';
import { useStudio } from '../hooks';
import type { Subject } from '../subject';

const THINGS: Subject['is'][] = ['entry', 'map', 'scene', 'event', 'ending'];

/** Renames or deletes what is open. Deleting asks nothing, since undo brings it back. */
export function ThingMenu({ subject }: { subject: Subject }): VNode | null {
  const studio = useStudio();
  if (!THINGS.includes(subject.is)) return null;
  const remove = (): Promise<boolean> =>
    studio.edit(`Delete ${subject.id}`, async () =>
      studio.ask('editPack', [{ op: 'remove', path: await studio.ask('pathOf', subject) }]),
    );
  return (
    <Menu
      icon="more"
      label={`Rename or delete ${subject.id}`}
      items={[
        { label: 'Rename…', icon: 'edit', run: () => studio.rename(subject) },
        { label: 'Delete', icon: 'trash', run: remove },
      ]}
    />
  );
}
