import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Button, ProblemNote } from '../../controls';
import { useChanges, useStudio } from '../../hooks';
import { HEAD_HEIGHT, ROW_HEIGHT, TEXT_HEIGHT } from './cards';
import { Details } from './details';
import { useDrawing } from './drawing';
import { ZOOM_STEP } from './keys';
import { MapOdds } from './odds';
import { PlacePicker } from './place-picker';
import { QuestionDialog } from './questions';
import { Sheet } from './sheet';
import { StoryMap } from './story-map';
import './story.css';

const SIZES = { '--head': `${HEAD_HEIGHT}px`, '--prose': `${TEXT_HEIGHT}px`, '--row': `${ROW_HEIGHT}px` };

function Finder({ map }: { map: StoryMap }): VNode {
  const [search, setSearch] = useState('');
  const show = (card: string): void => {
    setSearch('');
    map.show({ card });
  };
  return (
    <PlacePicker
      type="search"
      aria-label="Find a scene on the map"
      placeholder="Find a scene"
      search={search}
      onType={setSearch}
      onBlur={() => setSearch('')}
      onPick={show}
      canEnter={false}
      isOpen={search !== ''}
    />
  );
}

/** Each press goes to the next of some boxes. */
function Troubles({ map, keys, words }: { map: StoryMap; keys: readonly string[]; words: string }): VNode | null {
  if (keys.length === 0) return null;
  const next = (): void => map.show({ card: keys[(keys.indexOf(map.chosen?.card ?? '') + 1) % keys.length]! });
  return (
    <button class="story-troubles" title="Go to the next" onClick={next}>
      {keys.length.toLocaleString('en')} {words}
    </button>
  );
}

/** The scenes and their arrows. */
export function StoryView(): VNode {
  const studio = useStudio();
  const map = StoryMap.of(studio);
  useChanges(map);
  const { scene, ending } = studio.game.state ?? {};
  const live = ending ? `ending ${ending}` : scene && `scene ${scene}`;
  const { drawing, isBusy } = useDrawing({ centres: map.centres, turn: map.turn, folds: map.folds, live });
  map.drawing = drawing ?? undefined;
  const odds = useMemo(() => new MapOdds(studio.odds), [studio.odds.report, studio.odds.isCurrent]);
  useLayoutEffect(() => () => void (map.question = map.drawing = undefined), []);
  const error = studio.diagnostics.find(({ severity }) => severity === 'error');
  const errorNote = error && (
    <ProblemNote
      problem={{
        message: drawing
          ? 'While the project has errors, the map may lack some of it.'
          : 'There is no map until this is mended:',
        help: error.message,
      }}
    >
      <Button onClick={() => studio.showProblem(error)}>Show</Button>
    </ProblemNote>
  );
  if (drawing === null) return <div class="page">{errorNote}</div>;
  if (!drawing)
    return (
      <p class="empty" role="status">
        Laying out the story…
      </p>
    );
  const { part, placing } = drawing;
  const { deadEnd } = part.troubles;
  const unreached = [...new Set([...part.troubles.unreached, ...odds.unreached])];
  return (
    <div class="story" style={SIZES} aria-busy={isBusy}>
      <div class="toolbar">
        <Finder map={map} />
        <Button look="quiet" icon="add" title="Add a scene or an ending" onClick={() => map.ask({ is: 'add' })}>
          Scene
        </Button>
        <span class="grow" />
        {part.groups.length > 0 && <Button look="quiet" icon="folder" label="Fold all" onClick={() => map.foldAll()} />}
        <Button
          look="quiet"
          icon="play"
          label="Show where the game is"
          disabled={!live}
          onClick={() => map.show({ card: live! })}
        />
        <Button look="quiet" icon="minus" label="Zoom out" onClick={() => map.camera!.zoomBy(1 / ZOOM_STEP)} />
        <Button look="quiet" icon="add" label="Zoom in" onClick={() => map.camera!.zoomBy(ZOOM_STEP)} />
        <Button look="quiet" icon="fit" label="Fit the map in the window" onClick={() => map.camera!.fit(placing)} />
      </div>
      {errorNote}
      <div class="story-stage">
        <div class="story-status row wrap small">
          <Troubles map={map} keys={deadEnd} words={deadEnd.length > 1 ? 'dead ends' : 'dead end'} />
          <Troubles map={map} keys={unreached} words="never reached" />
          {part.isCut && <span>A part of {part.scenes.toLocaleString('en')} scenes</span>}
          {isBusy && <span class="story-busy">Laying out…</span>}
        </div>
        <Sheet map={map} drawing={drawing} odds={odds} />
      </div>
      <Details map={map} odds={odds} />
      <p id="story-keys" class="unseen">
        The arrow keys move among scenes and choices. Space follows an arrow, Enter opens, L leads a choice somewhere,
        and C adds a choice.
      </p>
      {map.question && <QuestionDialog key={JSON.stringify(map.question)} map={map} question={map.question} />}
    </div>
  );
}
