import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, ProblemNote } from '../controls';
import { useStudio } from '../hooks';

const BRIEF = 3000;

/** What `studio.say` was last given. An error, or anything with help, stays until it is dismissed. */
export function NoticeBar(): VNode {
  const studio = useStudio();
  const { notice } = studio;
  useEffect(() => {
    const timer =
      notice && !notice.isError && !notice.help ? setTimeout(() => studio.say(undefined), BRIEF) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="notice" role="log" aria-label="Messages">
      {notice && (
        <ProblemNote problem={{ ...notice, severity: notice.isError ? 'error' : 'info' }}>
          <Button look="quiet" icon="close" label="Dismiss" onClick={() => studio.say(undefined)} />
        </ProblemNote>
      )}
    </div>
  );
}
