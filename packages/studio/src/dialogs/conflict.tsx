import type { VNode } from 'preact';
import { Button, Dialog } from '../controls';
import { Comparison } from '../controls/comparison';
import { useStudio } from '../hooks';

export function ConflictDialog({ path }: { path: string }): VNode | null {
  const studio = useStudio();
  const { saver, project } = studio;
  if (!saver.conflicts.has(path)) return null;
  const close = (): void => studio.showDialog(undefined);
  const keep = (choice: 'mine' | 'theirs') => async (): Promise<void> => {
    close();
    await studio.attempt(() => saver.resolve(path, choice));
  };
  const buttons = (
    <>
      <Button onClick={keep('mine')}>Keep mine</Button>
      <Button onClick={keep('theirs')}>Keep the other</Button>
    </>
  );
  return (
    <Dialog isWide title={`Two versions of ${path}`} onClose={close} buttons={buttons}>
      <p>Choose the one to go on with. The other is kept under Earlier versions, so nothing is lost.</p>
      <Comparison
        path={path}
        left={{ title: 'Mine', bytes: project.bytes(path) }}
        right={{ title: 'The other', bytes: saver.conflicts.get(path)?.bytes }}
      />
    </Dialog>
  );
}
