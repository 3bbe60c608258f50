import type { VNode } from 'preact';
import { Button, ProblemNote } from '../controls';
import { useStudio } from '../hooks';
import { pageData } from '../page-data';

/** What keeps work from being saved. It is said across the window, and takes the focus from nothing. */
export function Troubles(): VNode {
  const studio = useStudio();
  const { trouble, conflicts, unsavedPaths } = studio.saver;
  const help = [
    unsavedPaths.length > 0 ? 'Your latest edits are only in this tab.' : 'New edits will be only in this tab.',
    pageData.home === 'browser'
      ? 'Download the project to keep them, and remove projects that you no longer need. The studio keeps trying to save.'
      : 'Download the project to keep them. A studio that is started again on the same port takes them up.',
  ];
  return (
    <section class="troubles" aria-label="Saving">
      {trouble && (
        <ProblemNote problem={{ message: trouble, help: help.join(' ') }} role="alert">
          <Button icon="download" onClick={() => studio.downloadProject()}>
            Download the project
          </Button>
        </ProblemNote>
      )}
      {[...conflicts.keys()].slice(0, 3).map((path) => (
        <ProblemNote
          key={path}
          role="alert"
          problem={{
            severity: 'warning',
            message: `${path} was changed somewhere else while you were editing it.`,
            help: 'Both versions are kept.',
          }}
        >
          <Button onClick={() => studio.showDialog({ is: 'conflict', path })}>Compare and choose</Button>
        </ProblemNote>
      ))}
    </section>
  );
}
