import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { OpenDialog } from '../dialogs/open-dialog';
import { GamePane } from '../game/game-pane';
import { useStudio } from '../hooks';
import { takeDrops } from '../views/assets/drops';
import { hashOf, readAddress } from './address';
import { onStudioKey } from './keys';
import { NoticeBar } from './notice';
import { Outline } from './outline';
import { TopBar } from './top-bar';
import { Troubles } from './troubles';
import { Work } from './work';
import './shell.css';

/** The window of an open project. */
export function Workbench({ onLeave }: { onLeave?: () => void }): VNode {
  const studio = useStudio();
  const { summary } = studio.saver.store;
  const title = studio.overview.title || summary.title;
  useEffect(() => void (document.title = `${title} · Turnwright studio`), [title]);
  useLayoutEffect(() => takeDrops(studio), [studio]);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => onStudioKey(event, studio);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [studio]);
  useLayoutEffect(() => {
    if (!studio.place) return;
    const hash = hashOf({ project: summary.id, place: studio.place });
    if (hash !== location.hash) history[readAddress().place ? 'pushState' : 'replaceState'](null, '', hash);
  }, [studio.place]);
  return (
    <div class="workbench">
      <TopBar onLeave={onLeave} />
      <Troubles />
      <div class="panes">
        <Outline />
        <Work />
        <GamePane />
      </div>
      <NoticeBar />
      <OpenDialog />
    </div>
  );
}
