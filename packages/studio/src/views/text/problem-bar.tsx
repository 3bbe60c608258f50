import type { Diagnostic } from '@turnwright/engine';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, ProblemNote, Words } from '../../controls';
import { useStudio } from '../../hooks';
import { isOwn, shownPath, type Changes } from '../../project/content';

/** Trying a fix out takes an analysis, so it waits for typing to pause. */
const PAUSE = 350;

interface Props {
  problem: Diagnostic;
  onShow(): void;
  onFixed(): void;
}

/** One problem in full under the text, with its quick fixes. */
export function ProblemBar({ problem, onShow, onFixed }: Props): VNode {
  const studio = useStudio();
  const { revision } = studio.project;
  const [found, setFound] = useState<{
    problem: Diagnostic;
    revision: number;
    fixes: { title: string; changes: Changes }[];
  }>();
  useEffect(() => {
    if (studio.analysed !== revision || !isOwn(problem.file)) return undefined;
    const ask = async (): Promise<void> =>
      setFound({ problem, revision, fixes: await studio.language.fixes(problem).catch(() => []) });
    const timer = setTimeout(ask, PAUSE);
    return () => clearTimeout(timer);
  }, [problem, revision, studio.analysed]);
  const fixes = found?.problem === problem && found.revision === revision ? found.fixes : [];
  return (
    <section class={`problem-bar ${problem.severity}`} aria-label="Problem">
      <ProblemNote problem={problem} role="status" />
      <div class="row wrap">
        {fixes.map(({ title, changes }) => (
          <Button
            data-fix
            title="Quick fix (Ctrl+.)"
            onClick={() => studio.edit(title.replaceAll('`', ''), changes).then(onFixed)}
          >
            <Words text={title} />
          </Button>
        ))}
        <button class="link small" onClick={onShow}>
          Line {problem.line}
        </button>
        {problem.related?.slice(0, 3).map((place) => (
          <button class="link small" onClick={() => studio.goTo(place, 'text')}>
            {shownPath(place.file)}, line {place.line}: {place.message}
          </button>
        ))}
      </div>
    </section>
  );
}
