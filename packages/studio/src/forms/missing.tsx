import { MANIFEST } from '@turnwright/engine/base/pack-files';
import type { VNode } from 'preact';
import { Button, ProblemNote } from '../controls';
import { useStudio } from '../hooks';
import { shownPath } from '../project/content';
import { titleOf, type Subject } from '../subject';

/** In place of a form or a table whose subject cannot be read now. */
export function Missing({ subject, isLoading }: { subject: Subject; isLoading: boolean }): VNode {
  const studio = useStudio();
  if (isLoading) return <div aria-busy />;
  const error = studio.diagnostics.find(
    ({ severity, code, file }) => severity === 'error' && (code.startsWith('yaml') || file === MANIFEST),
  );
  return (
    <div class="empty">
      <p>
        {error
          ? `${titleOf(subject)} cannot be shown. A mistake in ${shownPath(error.file)} may be why.`
          : `There is no ${titleOf(subject)} now. If it was deleted, Undo brings it back.`}
      </p>
      {error && (
        <ProblemNote problem={error}>
          <Button onClick={() => studio.goTo(error, 'text')}>Show me</Button>
        </ProblemNote>
      )}
    </div>
  );
}
