// The Story map by keyboard.
import { THEN, type Area } from './cards';
import type { Spot, StoryMap } from './story-map';

const WAYS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAN_STEP = 80;
export const ZOOM_STEP = 1.25;

/** Left and right keep to a row of cards, and up and down go to the next row, so every card can be come to. */
function cardBeside(cards: ReadonlyMap<string, Area>, key: string, across: number, down: number): string | undefined {
  const from = cards.get(key)!;
  const sideways = ({ x, width }: Area): number => x + width / 2 - from.x - from.width / 2;
  return [...cards]
    .filter(([, area]) => (down ? (area.y - from.y) * down > 0 : area.y === from.y && sideways(area) * across > 0))
    .sort(([, a], [, b]) => (a.y - b.y) * down || Math.abs(sideways(a)) - Math.abs(sideways(b)))[0]?.[0];
}

function spotBeside(map: StoryMap, spot: Spot, across: number, down: number): Spot | undefined {
  const rows = [undefined, ...map.find(spot).card!.rows.map(({ id }) => id)];
  const index = rows.indexOf(spot.row) + down;
  if (down && index >= 0 && index < rows.length) return { card: spot.card, row: rows[index] };
  const card = cardBeside(map.drawing!.placing.cards, spot.card, across, down);
  return card === undefined ? undefined : { card };
}

/** What a key does at a spot. */
export function actionOf({ key, shiftKey }: KeyboardEvent, map: StoryMap, spot: Spot): (() => unknown) | undefined {
  const [camera, { card, row }, way] = [map.camera!, map.find(spot), WAYS[key]];
  const goTo = (next: Spot | undefined): unknown => next && map.show(next);
  if (way && shiftKey) return () => camera.panBy(way[0] * PAN_STEP, way[1] * PAN_STEP);
  if (way) return () => goTo(spotBeside(map, spot, ...way));
  const onward = (row ?? card!.rows[0])?.leads[0] ?? map.drawing!.placing.lines.find(({ from }) => from === spot.card);
  const leading = row ?? card!.rows.find(({ id }) => id === THEN);
  const actions: Record<string, (() => unknown) | undefined> = {
    enter: () => map.open(spot),
    ' ': () => goTo(onward && { card: 'to' in onward ? onward.to : onward.key }),
    backspace: () => goTo(card!.sources[0] && { card: card!.sources[0].key }),
    l: leading?.canLead ? () => map.askWhere({ card: spot.card, row: leading.id }, false) : undefined,
    c: card!.canTakeChoice ? () => map.ask({ is: 'choice', card: spot.card }) : undefined,
    delete: row?.hasExit && row.canLead ? () => map.lead(spot, undefined) : undefined,
    '+': () => camera.zoomBy(ZOOM_STEP),
    '=': () => camera.zoomBy(ZOOM_STEP),
    '-': () => camera.zoomBy(1 / ZOOM_STEP),
    '0': () => camera.fit(map.drawing!.placing),
  };
  return actions[key.toLowerCase()];
}
