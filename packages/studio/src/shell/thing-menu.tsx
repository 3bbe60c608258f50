import type { VNode } from 'preact';
import { Menu, type MenuItem } from '../controls';
import { useAnswer, useStudio } from '../hooks';
import { isOwn } from '../project/content';
import type { Subject } from '../subject';

const THINGS: Subject['is'][] = ['entry', 'map', 'scene', 'event', 'ending'];

/** Deleting asks nothing, since undo brings it back. */
function useDeletion(subject: Subject): MenuItem {
  const studio = useStudio();
  const run = async (): Promise<void> => {
    const isGone = await studio.edit(`Delete ${subject.id}`, async () =>
      studio.ask('editPack', [{ op: 'remove', path: await studio.ask('pathOf', subject) }]),
    );
    if (isGone) studio.say({ message: `\`${subject.id}\` is deleted. Undo brings it back.` });
  };
  return { label: subject.is === 'kind' ? 'Delete the table and its rows' : 'Delete', icon: 'trash', run };
}

/** Only for a table that the project itself declares. */
function KindMenu({ subject }: { subject: Subject }): VNode | null {
  const [deletion, declared] = [useDeletion(subject), useAnswer('keyAt', ['kinds', subject.id!])];
  return declared && isOwn(declared.file) ? (
    <Menu icon="more" label={`More for the table ${subject.id}`} items={[deletion]} />
  ) : null;
}

/** Renames or deletes what is open. */
export function ThingMenu({ subject }: { subject: Subject }): VNode | null {
  const [studio, deletion] = [useStudio(), useDeletion(subject)];
  if (subject.is === 'kind') return <KindMenu key={subject.id} subject={subject} />;
  if (!THINGS.includes(subject.is)) return null;
  return (
    <Menu
      icon="more"
      label={`Rename or delete ${subject.id}`}
      items={[{ label: 'Rename…', icon: 'edit', run: () => studio.rename(subject) }, deletion]}
    />
  );
}
