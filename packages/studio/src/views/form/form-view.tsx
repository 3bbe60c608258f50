import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Controls } from '../../forms/cell-control';
import { useNewEditing } from '../../forms/editing';
import { Missing } from '../../forms/missing';
import { useAnswer, useStudio } from '../../hooks';
import type { ViewProps } from '../view';
import { goToNextProse } from './keys';
import { StepMenus } from './list';
import { RootView } from './part';
import './form.css';

/** A scene with all that is inside it, an ending, an entry, the columns of a kind, or the pack's rules. */
export function FormView({ subject }: ViewProps): VNode {
  const studio = useStudio();
  const form = useAnswer('form', { ...subject, at: undefined });
  const editing = useNewEditing(form?.lists);
  useEffect(() => {
    if (!subject.at) return;
    void studio.attempt(async () => {
      const found = await studio.ask('form', subject);
      await editing.settled();
      if (found?.target) editing.focus(found.target)?.scrollIntoView({ block: 'center' });
    });
  }, [subject]);
  if (form === null && subject.is === 'kind' && studio.overview.plays)
    return <p class="empty">A plugin says which columns this table has.</p>;
  if (!form) return <Missing subject={subject} isLoading={form === undefined} />;
  const isListOfKeys = subject.is !== 'scene' && subject.is !== 'event';
  return (
    <Controls editing={editing} onKeyDown={goToNextProse} class={`form ${isListOfKeys ? 'with-hints' : ''}`}>
      <StepMenus.Provider value={form.steps}>
        <RootView part={form.root} />
      </StepMenus.Provider>
    </Controls>
  );
}
