import type { Picture } from '@turnwright/engine';
import { clamp, splitBottom, splitRight, splitTop, type Canvas, type Line, type Rect } from '../canvas';
import type { Asking } from '../prompts/asking';
import { Typing } from '../prompts/typing';
import { Walking } from '../prompts/walking';
import type { Skin } from '../skin';
import { paragraph, plainOf, type Styled } from '../styled';
import { widthOf } from '../text';
import { drawMap } from '../widgets/map';
import { cardsHeight, drawCards, roomIn, type Card } from '../widgets/panels';
import type { StoryLog } from '../widgets/story-log';
import type { Summary } from './summary';

/** All that a game has on show at one moment. */
export interface Board {
  log: StoryLog;
  cards: readonly Card[];
  picture?: Picture;
  summary?: Summary;
  asking: Asking;
  question: Styled;
  error?: Styled;
  /** Called for a click on the cards. */
  enlarge(): void;
}

/** In a narrower window the cards go above the story. */
const NARROWEST_WITH_SIDE = 60;
/** In rows, with the frame. */
const LEAST_STORY = 5;
const FAIR_STORY = 9;
const LEAST_MAP = 5;

function promptOf(
  { asking, question, error, log }: Board,
  skin: Skin,
  area: Rect,
): { title: Styled; lead: Line[]; height: number } {
  const width = area.width - 4;
  const refusal = error ? paragraph(skin, error, width, skin.bad) : [];
  if (asking instanceof Walking) {
    const lead = error ? refusal : paragraph(skin, asking.status ?? question, width, skin.strong);
    return { title: '', lead, height: Math.min(lead.length, 3) };
  }
  const isTitle = !plainOf(question).includes('\n') && widthOf(skin.clean(plainOf(question))) <= area.width - 6;
  const lead = [...(isTitle ? [] : paragraph(skin, question, width, skin.strong)), ...refusal];
  const most = asking.isLong ? Math.ceil(area.height / 2) + refusal.length : area.height - LEAST_STORY;
  const story = clamp(log.newestHeight(skin, area.width) + 2, LEAST_STORY, FAIR_STORY);
  const own = asking.height(skin, width, area.height - story - lead.length - 2);
  const height = Math.min(lead.length + own + 2, Math.max(most, 3 + refusal.length));
  return { title: isTitle ? question : '', lead, height };
}

function drawPrompt(canvas: Canvas, area: Rect, board: Board): Rect {
  const { title, lead, height } = promptOf(board, canvas.skin, area);
  const [rest, box] = splitBottom(area, height);
  board.asking.draw(canvas, box, title, lead);
  return rest;
}

function drawStory(canvas: Canvas, area: Rect, { log, picture, summary, asking }: Board): void {
  const moreKey =
    asking instanceof Walking ? ']' : canvas.skin.words(asking instanceof Typing ? 'pageDownKey' : 'spaceKey');
  if (!picture) return log.draw(canvas, area, moreKey, !summary);
  const walking = asking instanceof Walking ? asking : undefined;
  // While walking the map keeps its size, so that it does not jump at each line of text.
  const wanted = walking ? area.height / 4 : log.newestHeight(canvas.skin, area.width) + 2;
  const room = area.height - Math.max(LEAST_STORY, Math.floor(wanted));
  const most = room >= LEAST_MAP ? room : walking ? LEAST_MAP : 0;
  const [map, story] = splitTop(area, Math.min(picture.rows.length + 2, most));
  if (map.height > 0)
    drawMap(canvas, map, picture, walking && { aim: walking.aim, onClick: (cell) => walking.travelTo(cell) });
  log.draw(canvas, story, moreKey, false);
}

function sideWidth(cards: readonly Card[], { width }: Rect): number {
  const needed = Math.max(...cards.map((card) => (card.width ?? 0) + 4));
  const most = Math.max(Math.floor(width * 0.45), Math.min(36, width - 28));
  return Math.max(clamp(Math.round(width * 0.3), 24, 38), Math.min(needed, most));
}

/** Whether the prompt must have the whole width: beside the cards it would take more rows, and those from the story. */
function needsWidth(board: Board, skin: Skin, area: Rect, side: number): boolean {
  const fullHeight = (width: number): number =>
    promptOf({ ...board, error: undefined }, skin, { ...area, width, height: Infinity }).height;
  const [wide, narrow] = [fullHeight(area.width), fullHeight(area.width - side)];
  const story = Math.max(LEAST_STORY, board.log.newestHeight(skin, area.width - side) + 2);
  return !board.asking.isLong && narrow - wide >= 2 && narrow + story > area.height;
}

/** Shares the window out among the summary, the story, the map, the cards and the prompt. */
export function drawBoard(canvas: Canvas, whole: Rect, board: Board): void {
  const { skin } = canvas;
  const { summary, log } = board;
  const all = summary && board.picture ? [summary.card(skin), ...board.cards] : board.cards;
  const hasSide = all.length > 0 && whole.width >= NARROWEST_WITH_SIDE;
  let side = hasSide ? sideWidth(all, whole) : 0;
  const needed = board.cards.filter(({ isOptional }) => !isOptional);
  const neededHeight = cardsHeight(needed, side || whole.width, roomIn(canvas));
  const promptHeight = promptOf(board, skin, whole).height;
  let [area, cards] = [whole, board.cards];

  if (summary) {
    const below = Math.max(promptHeight + log.newestHeight(skin, area.width - side) + 2, neededHeight);
    const room = area.height - below - (board.picture ? board.picture.rows.length + 2 : 0);
    if (hasSide && summary.height(skin, area.width) > room) {
      cards = [summary.card(skin), ...cards];
      side = sideWidth(cards, whole);
    } else {
      const height = Math.min(summary.height(skin, area.width, room), area.height - promptHeight - 3);
      const [top, rest] = splitTop(area, height);
      summary.draw(canvas, top);
      area = rest;
    }
  }

  if (!hasSide) {
    const rest = drawPrompt(canvas, area, board);
    const [top, story] = splitTop(rest, Math.min(neededHeight, Math.max(rest.height >> 1, rest.height - 8)));
    drawCards(canvas, top, needed);
    return drawStory(canvas, top.height >= 3 ? story : rest, board);
  }
  // The cards run down beside the prompt where they need its rows.
  const isCramped = neededHeight > area.height - promptHeight && !needsWidth(board, skin, area, side);
  const isTall = isCramped || cards !== board.cards || board.asking instanceof Walking;
  const [main, right] = splitRight(isTall ? area : drawPrompt(canvas, area, board), side);
  drawCards(canvas, right, cards);
  canvas.onMouse(right, { click: board.enlarge });
  drawStory(canvas, isTall ? drawPrompt(canvas, main, board) : main, board);
}
