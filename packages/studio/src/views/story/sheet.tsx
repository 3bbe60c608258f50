import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Icon } from '../../controls';
import { placed } from '../../controls/pixels';
import type { Placing } from '../../worker/jobs/story-layout';
import { Camera, LEGIBLE_SCALE, NO_PAN } from './camera';
import { CardView } from './card-view';
import { ROW_HEIGHT, sizeOf, START_KEY, type Area } from './cards';
import { beginDrag, type Drag } from './dragging';
import type { Drawing } from './drawing';
import { actionOf } from './keys';
import type { MapOdds } from './odds';
import type { Spot, StoryMap } from './story-map';

function spotOf({ target }: Event): Spot | undefined {
  const { card, row } = (target as Element).closest<HTMLElement>('[data-card]')?.dataset ?? {};
  return card === undefined ? undefined : { card, row };
}

function areaOf(map: StoryMap, spot: Spot): Area {
  const [area, { card, row }] = [map.drawing!.placing.cards.get(spot.card)!, map.find(spot)];
  if (!row) return area;
  return { ...area, y: area.y + sizeOf(card!).rowsTop + card!.rows.indexOf(row) * ROW_HEIGHT, height: ROW_HEIGHT };
}

function Lines({ map, placing: { lines, labels } }: { map: StoryMap; placing: Placing }): VNode {
  const { card, row } = map.find(map.chosen);
  const index = row ? card!.rows.indexOf(row) : undefined;
  const isChosen = ({ from, to, row }: Placing['lines'][number]): boolean =>
    index === undefined ? from === card?.key || to === card?.key : from === card!.key && row === index;
  return (
    <>
      {[...lines.filter((line) => !isChosen(line)), ...lines.filter(isChosen)].map((line) => (
        <path d={line.path} class={`${line.isUncertain ? 'uncertain' : ''} ${isChosen(line) ? 'chosen' : ''}`} />
      ))}
      {labels.map(({ x, y, text }) => (
        <text x={x} y={y}>
          {text}
        </text>
      ))}
    </>
  );
}

function DraggedLine({ map, drag: { from, to } }: { map: StoryMap; drag: Drag }): VNode | null {
  if (!map.find(from).card) return null;
  const { x, y, width, height } = areaOf(map, from);
  const side = to.x < x + width / 2 ? -1 : 1;
  const [startX, startY] = [side < 0 ? x : x + width, y + height / 2];
  return (
    <svg class="story-lines" aria-hidden="true">
      <path class="chosen" d={`M${startX} ${startY}Q${startX + side * 60} ${startY} ${to.x} ${to.y}`} />
    </svg>
  );
}

/** All of the story if that can be read, and otherwise what is round one card. */
function firstFraming(camera: Camera, { part, placing }: Drawing): void {
  if (camera.scaleToFit(placing) >= LEGIBLE_SCALE) return camera.fit(placing);
  const { x, y, width } = placing.cards.get(part.centre)!;
  const scale = LEGIBLE_SCALE + 0.1;
  const [halfWidth, halfHeight] = [camera.size.width / scale / 2, camera.size.height / scale / 2];
  const within = (middle: number, half: number, whole: number): number =>
    whole < 2 * half ? whole / 2 : Math.max(half, Math.min(whole - half, middle));
  camera.framing = {
    x: within(x + width / 2, halfWidth, placing.width),
    y: within(y + halfHeight / 2, halfHeight, placing.height),
    scale,
  };
}

/** Keeps the author's place as the layout changes, and goes to what they have asked for. */
function useCamera(map: StoryMap, drawing: Drawing, sheet: { current: HTMLElement | null }): void {
  const { part, placing } = drawing;
  const before = useRef<Drawing>(undefined);
  const [isSet, setSet] = useState(false);
  useLayoutEffect(() => {
    const camera = (map.camera = new Camera(sheet.current!));
    // Panzoom goes to its own starting place a moment after it is made.
    const timer = setTimeout(() => {
      if (map.framing) camera.framing = map.framing;
      else firstFraming(camera, map.drawing!);
      sheet.current!.addEventListener('panzoomchange', () => sheet.current && (map.framing = camera.framing));
      setSet(true);
    });
    return () => {
      clearTimeout(timer);
      camera.destroy();
    };
  }, []);
  useLayoutEffect(() => {
    const [camera, old] = [map.camera!, before.current?.placing.cards];
    if (!old) return;
    // After a fold, what is left would be a speck in a corner.
    if (placing.cards.size < old.size / 2 && camera.scaleToFit(placing) > camera.framing.scale)
      return camera.fit(placing);
    const kept = [map.chosen?.card, part.centre, ...old.keys()].find((key) => old.has(key!) && placing.cards.has(key!));
    if (kept === undefined) return firstFraming(camera, drawing);
    const [from, to, { scale }] = [old.get(kept)!, placing.cards.get(kept)!, camera.framing];
    camera.panBy((to.x - from.x) * scale, (to.y - from.y) * scale);
    if (camera.scaleToFit(placing) >= scale) camera.reveal({ x: 0, y: 0, ...placing });
  }, [placing]);
  useLayoutEffect(() => {
    const area = before.current && part.live && placing.cards.get(part.live);
    if (area) map.camera!.goTo(area);
  }, [part.live]);
  useLayoutEffect(() => {
    before.current = drawing;
    const { awaited, centres, turn } = map;
    if (!isSet || !awaited || part.turn !== turn || map.question) return;
    const spot = awaited.card === centres[0] ? { ...awaited, card: part.centre } : awaited;
    const element = [...sheet.current!.querySelectorAll<HTMLElement>('[data-card]')].find(
      ({ dataset }) => dataset.card === spot.card && dataset.row === spot.row,
    );
    if (!element) return;
    map.awaited = undefined;
    map.choose(spot);
    map.camera!.goTo(areaOf(map, spot));
    element.focus({ preventScroll: true });
  });
}

/** The cards and their arrows, in a window that pans and zooms. */
export function Sheet({ map, drawing, odds }: { map: StoryMap; drawing: Drawing; odds: MapOdds }): VNode {
  const { part, placing } = drawing;
  const sheet = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<Drag>();
  useCamera(map, drawing, sheet);
  const { card, row } = map.find(map.chosen);
  const stop = card ? { card: card.key, row: row?.id } : { card: part.centre };
  // An undo may take away the card that has the focus.
  const hadFocus = sheet.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      sheet.current!.querySelector<HTMLElement>('[tabindex="0"]')!.focus({ preventScroll: true });
  });
  const onPointerDown = (event: PointerEvent): void => {
    const spot = spotOf(event);
    map.awaited = undefined;
    if (!spot || event.button !== 0) return;
    map.choose(spot);
    if (map.find(spot).row?.canLead || spot.card === START_KEY) beginDrag(event, spot, map, setDrag);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const spot = spotOf(event);
    const action = spot && !event.ctrlKey && !event.metaKey && !event.altKey && actionOf(event, map, spot);
    if (!action) return;
    event.preventDefault();
    action();
  };
  const onFocusIn = (event: FocusEvent): void => {
    const spot = spotOf(event);
    if (!spot) return;
    map.choose(spot);
    if ((event.target as Element).matches(':focus-visible')) map.camera!.reveal(areaOf(map, spot));
  };
  const onClick = ({ target }: MouseEvent): void => {
    const { beyond } = (target as HTMLElement).dataset;
    if (beyond) map.centreOn(beyond);
  };
  const onDblClick = (event: MouseEvent): void => {
    const spot = spotOf(event);
    if (spot) map.open(spot);
    else if (!(event.target as Element).closest('button')) map.ask({ is: 'add' });
  };
  // A drag draws this again at each move of the pointer.
  const content = useMemo(
    () => (
      <>
        {part.groups.flatMap((group) => {
          const area = placing.frames.get(group.key);
          return !area ? [] : <div key={group.key} class="story-frame" style={placed(area)} />;
        })}
        <svg class="story-lines" aria-hidden="true">
          {['plain', 'chosen'].map((look) => (
            <marker
              id={`story-tip-${look}`}
              class={look}
              viewBox="0 0 10 10"
              refX="9"
              refY="5"
              markerWidth="10"
              markerHeight="10"
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <polygon points="0,0.5 10,5 0,9.5" />
            </marker>
          ))}
          <Lines map={map} placing={placing} />
        </svg>
        {part.groups.flatMap((group) => {
          const area = placing.frames.get(group.key);
          return !area ? (
            []
          ) : (
            <button
              key={`fold ${group.key}`}
              class={`story-fold ${NO_PAN}`}
              style={placed({ x: area.x, y: area.y })}
              tabIndex={-1}
              aria-label={`Fold ${group.title}`}
              title="Fold"
              onClick={() => map.fold(group, true)}
            >
              <Icon name="down" />
              {group.title}
            </button>
          );
        })}
        {part.cards.map((each) => (
          <CardView
            key={each.key}
            card={each}
            area={placing.cards.get(each.key)!}
            lines={placing.lines.filter(({ from }) => from === each.key)}
            odds={odds}
            isLive={each.key === part.live}
            isTarget={each.key === drag?.over && each.shape !== 'note'}
            chosen={map.chosen}
            stop={stop}
          />
        ))}
      </>
    ),
    [drawing, odds, map.chosen, drag?.over],
  );
  return (
    <div
      class={`story-window ${drag ? 'dragging' : ''}`}
      role="application"
      aria-label="Story map"
      aria-describedby="story-keys"
      {...{ onPointerDown, onKeyDown, onFocusIn, onClick, onDblClick }}
    >
      <div class="story-sheet" ref={sheet}>
        {content}
        {drag && <DraggedLine map={map} drag={drag} />}
      </div>
    </div>
  );
}
