import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button, ProblemNote } from '../controls';
import { useStudio } from '../hooks';
import { isOwn, shownPath } from '../project/content';
import { keyOf, titleOf, type Subject } from '../subject';
import { viewsOf } from '../views';
import { showOnStoryMap } from '../views/story/story-map';
import { moveAmong } from './keys';
import { ThingMenu } from './thing-menu';

const NOUNS: Partial<Record<Subject['is'], string>> = {
  kind: 'Table',
  map: 'Map',
  scene: 'Scene',
  deck: 'Deck',
  event: 'Event',
  ending: 'Ending',
  file: 'File',
};

/** A view that fails takes nothing else with it. */
function Boundary({ children }: { children: ComponentChildren }): VNode {
  const [error, reset] = useErrorBoundary(console.error) as [Error | undefined, () => void];
  if (!error) return <>{children}</>;
  const help = `Your work is safe, and the other views still work. The cause: ${error.message}`;
  return (
    <div class="page">
      <ProblemNote problem={{ message: 'This view has failed.', help }} role="alert">
        <Button onClick={reset}>Try again</Button>
      </ProblemNote>
    </div>
  );
}

/** What can be done to a file as a whole. Deleting asks nothing, since undo and the earlier versions both bring it back. */
function FileActions({ path }: { path: string }): VNode | null {
  const studio = useStudio();
  if (!isOwn(path) || !studio.project.bytes(path)) return null;
  const remove = async (): Promise<void> => {
    await studio.edit(`Delete ${path}`, { [path]: null });
    studio.say({ message: `${path} is deleted. Undo brings it back.` });
  };
  return (
    <>
      <Button
        look="quiet"
        icon="clock"
        label="Earlier versions of this file"
        onClick={() => studio.open({ is: 'versions', id: path })}
      />
      {path !== 'pack.yaml' && (
        <Button
          look="quiet"
          icon="edit"
          label="Rename this file"
          onClick={() => studio.rename({ is: 'file', id: path })}
        />
      )}
      {path !== 'pack.yaml' && <Button look="quiet" icon="trash" label="Delete this file" onClick={remove} />}
    </>
  );
}

/** The middle of the window: what is open, and a tab for each view of it. */
export function Work(): VNode {
  const studio = useStudio();
  if (!studio.place) return <main class="work" aria-busy />;
  const { subject } = studio.place;
  const views = viewsOf(subject);
  const view = views.find(({ id }) => id === studio.place!.view) ?? views[0];
  const hasTabs = views.length > 1;
  const noun = subject.is === 'entry' ? subject.kind : NOUNS[subject.is];
  return (
    <main class="work">
      <div class="work-head row">
        <h2 class="clipped">{subject.is === 'file' ? shownPath(subject.id ?? '') : titleOf(subject)}</h2>
        <span class="muted grow clipped">{noun}</span>
        {subject.is === 'file' && <FileActions path={subject.id ?? ''} />}
        {(subject.is === 'scene' || subject.is === 'event') && (
          <Button
            look="quiet"
            icon="play"
            title="Begin the game at this scene"
            onClick={() => studio.game.startAt(subject.id)}
          >
            Play from here
          </Button>
        )}
        {(subject.is === 'scene' || subject.is === 'event' || subject.is === 'ending') && (
          <Button
            look="quiet"
            icon="story"
            label="Show on the Story map"
            onClick={() => showOnStoryMap(studio, subject)}
          />
        )}
        <ThingMenu subject={subject} />
        {hasTabs && (
          <div
            class="tabs"
            role="tablist"
            aria-label="Views"
            onKeyDown={(event) => moveAmong(event, '[role=tab]', 'ArrowLeft', 'ArrowRight')?.click()}
          >
            {views.map(({ id, title }) => (
              <button
                role="tab"
                id={`tab-${id}`}
                aria-selected={id === view!.id}
                tabIndex={id === view!.id ? 0 : -1}
                onClick={() => studio.open({ ...subject, at: undefined }, id)}
              >
                {title}
              </button>
            ))}
          </div>
        )}
      </div>
      <div
        key={`${view?.id} ${keyOf(subject)}`}
        class="view"
        tabIndex={-1}
        role={hasTabs ? 'tabpanel' : undefined}
        aria-labelledby={hasTabs ? `tab-${view!.id}` : undefined}
      >
        {view ? (
          <Boundary>
            <view.component subject={subject} />
          </Boundary>
        ) : (
          <p class="empty">Choose something in the outline.</p>
        )}
      </div>
    </main>
  );
}
