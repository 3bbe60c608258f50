// What the Story map draws.
import type { Node } from '@turnwright/engine/base/node';
import { withCommas } from '@turnwright/engine/base/numbers';
import { oneLine, type Arrow, type Box, type Way } from '@turnwright/playtest/story-map/chart';
import { shownPath } from '../../../project/content';
import type { Subject } from '../../../subject';
import { choiceKey, idOf, sizeOf, sortOf, START_KEY } from '../../../views/story/cards';
import type { Card, Group, Lead, Link, Mark, Plan, Row } from '../../../views/story/cards';
import type { Context } from '../../context';
import { locationOf } from '../subjects';
import { Folding } from './folding';
import { answerOf, answersOf, canLead, exitOf, type Answer } from './rows';
import { storyOf, type Story } from './story';

export interface StoryQuery {
  /** The keys of boxes or groups. The first that the story has is the one whose surroundings are wanted. */
  centres: string[];
  /** Grows with each wish, by which the page tells what an answer is to. */
  turn: number;
  /** By the key of a group, whether the author has folded it. */
  folds: Record<string, boolean>;
  /** The key of the box that the game is at. */
  live?: string;
}

export interface StoryPart {
  turn: number;
  /** The keys of the cards that stand for the centre, and for the game's place. */
  centre: string;
  live?: string;
  cards: Card[];
  plan: Plan;
  /** Those that are open, and have a card on show. */
  groups: Group[];
  scenes: number;
  /** Whether some of it is neither on show nor folded into a card that is. */
  isCut: boolean;
  /** In the whole story, the keys of the boxes with these marks. */
  troubles: Record<'deadEnd' | 'unreached', string[]>;
}

const MOST_ROWS = 12;
const MOST_LEADS = 8;
const LONGEST_NOTE = 26;
const NOTES: Record<string, string> = {
  [START_KEY]: 'Start',
  'note before any prompt': 'At any time',
  'note any scene': 'From any scene',
};
const RESULTS = { win: 'A win', lose: 'A loss', neutral: 'An ending' };

const groupOf = (key: string): Group => ({ key, title: sortOf(key) === 'file' ? shownPath(idOf(key)) : idOf(key) });
const titleOf = ({ key }: Box): string => NOTES[key] ?? idOf(key);
const notesOf = (ways: readonly Way[]): string =>
  oneLine([...new Set(ways.map(({ notes }) => notes.join('; ')))].filter(Boolean).join(' or '));
const leadTo = (box: Box, ways: readonly Way[]): Lead => ({ key: box.key, title: titleOf(box), notes: notesOf(ways) });

/** The first line of a text that may vary. */
const firstText = (node: Node): string => {
  const inner = node.items[0] ?? node.values()[0];
  return node.kind === 'scalar' || !inner ? node.text : firstText(inner);
};

function subjectOf(story: Story, key: string): Subject | undefined {
  if (sortOf(key) === 'deck') return { is: 'deck', id: idOf(key) };
  const definition = story.definitionOf(key);
  let outer = definition;
  while (outer?.is === 'choice') outer = outer.owner;
  if (!outer) return undefined;
  const { is, id, node } = outer;
  const at = outer === definition ? undefined : locationOf(definition!.at!);
  return is === 'event'
    ? { is, id, kind: node?.get('deck').string, at }
    : { is: is === 'ending' ? is : 'scene', id, at };
}

function rowOf(story: Story, key: string, answer: Answer): Row {
  const { id, label, condition, block } = answer;
  const scene = story.sceneOf(key)!;
  const arrows = (story.leaving.get(key) ?? [])
    .map(({ to, ways }) => ({ to, ways: ways.filter((way) => answerOf(way) === id) }))
    .filter(({ ways }) => ways.length > 0);
  return {
    id,
    label,
    condition,
    at: id && block ? locationOf(block.node.head) : undefined,
    canLead: canLead(story, scene, answer),
    hasExit: block !== undefined && exitOf(block.node) !== undefined,
    repeats: arrows.some(({ to }) => to.key === key),
    finishes: story.finishing.has(choiceKey(scene.id, id)),
    leads: arrows.flatMap(({ to, ways }) => (to.key === key ? [] : leadTo(to, ways))).slice(0, MOST_LEADS),
    marks: story.marks.get(choiceKey(scene.id, id)) ?? [],
  };
}

type Face = Omit<Card, 'key' | 'groups' | 'beyond'>;

function faceOfBox(story: Story, box: Box, { isOwn }: Context): Face {
  const { key, shape } = box;
  const [node, file] = [story.definitionOf(key)?.node, story.fileOf(key)];
  const answers = answersOf(story, key);
  const events = shape === 'deck' ? (story.leaving.get(key)?.length ?? 0) : 0;
  const ownText = node && oneLine(firstText(node.get('text')) || firstText(node.get('question')));
  const unseenMarks = answers.slice(MOST_ROWS).flatMap(({ id }) => story.marks.get(choiceKey(idOf(key), id)) ?? []);
  return {
    shape,
    title: titleOf(box),
    text: shape === 'deck' ? `A deck of ${withCommas(events)}` : (RESULTS[shape as 'win'] ?? ownText ?? ''),
    subject: subjectOf(story, key),
    isOwn: file === undefined || isOwn(file),
    canTakeChoice: shape === 'scene' || (node?.has('choices') ?? false),
    rows: answers.slice(0, MOST_ROWS).map((answer) => rowOf(story, key, answer)),
    moreRows: Math.max(0, answers.length - MOST_ROWS),
    marks: [...(story.marks.get(key) ?? []), ...unseenMarks.slice(0, MOST_ROWS)],
    sources: (story.entering.get(key) ?? [])
      .filter(({ from }) => from !== box)
      .slice(0, MOST_LEADS)
      .map(({ from, ways }) => leadTo(from, ways)),
  };
}

function faceOfGroup(story: Story, key: string, marks: ReadonlyMap<string, Mark[]>, { isOwn }: Context): Face {
  const members = story.members.get(key)!;
  const scenes = members.filter((member) => sortOf(member) === 'scene').length;
  const inside = members.flatMap((member) => marks.get(member) ?? []);
  return {
    shape: 'folded',
    title: groupOf(key).title,
    text: scenes > 0 ? `${withCommas(scenes)} scene${scenes > 1 ? 's' : ''}` : `${withCommas(members.length)} endings`,
    isOwn: isOwn(story.fileOf(members[0]!) ?? ''),
    canTakeChoice: false,
    rows: [],
    moreRows: 0,
    marks: [...new Map(inside.toReversed().map((mark) => [mark.is, mark])).values()],
    sources: [],
  };
}

/** The marks of choices go to their scenes. */
function marksByBox({ marks }: Story): Map<string, Mark[]> {
  const byBox = new Map<string, Mark[]>();
  for (const [key, own] of marks) {
    const box = key.replace(/^choice (.*)\/.*/, 'scene $1');
    byBox.set(box, [...(byBox.get(box) ?? []), ...own]);
  }
  return byBox;
}

function linkOf(from: Card, to: string, arrows: readonly Arrow[]): Link {
  const ways = arrows.flatMap((arrow) => arrow.ways);
  const exits = new Map<number, boolean>();
  for (const way of ways) {
    const row = from.rows.findIndex(({ id }) => id === answerOf(way));
    exits.set(row, (exits.get(row) ?? true) && way.isUncertain);
  }
  const isPlain = from.shape === 'folded' || arrows.length > 1 || ways.some(({ notes }) => notes.length === 0);
  const notes = [...(isPlain ? '' : notesOf(ways))];
  return {
    from: from.key,
    to,
    exits: [...exits].map(([row, isUncertain]) => ({ row, isUncertain })),
    label: notes.length > LONGEST_NOTE ? `${notes.slice(0, LONGEST_NOTE - 1).join('')}…` : notes.join(''),
  };
}

export function storyMap(context: Context, { centres, turn, folds, live }: StoryQuery): StoryPart | null {
  const story = storyOf(context);
  if (!story) return null;
  const keys = [...story.boxes.keys()];
  const firstOwn = keys.find((key) => sortOf(key) === 'scene' && context.isOwn(story.fileOf(key) ?? ''));
  const centre =
    [...centres, firstOwn].find((key) => key && story.around.has(key)) ?? `scene ${story.program.start.id}`;
  const folding = new Folding(story, centre, folds);
  const { shown, links } = folding;
  const marks = marksByBox(story);
  const cards = [...links.keys()]
    .filter((key) => shown.has(key))
    .map((key): Card => {
      const box = story.boxes.get(key);
      return {
        key,
        ...(box ? faceOfBox(story, box, context) : faceOfGroup(story, key, marks, context)),
        groups: story.around.get(key)!.map(groupOf),
        beyond: new Set(folding.neighboursOf(key).filter((other) => !shown.has(other))).size,
      };
    });
  // Frames round files would only clutter a story that is all in sight.
  const framesFiles = cards.some(({ key }) => sortOf(key) === 'file');
  const sizeOfGroup = (key = ''): number | undefined => story.members.get(key)?.length;
  const framesOf = ({ key }: Card): string[] => {
    const [outer = '', ...inner] = story.around.get(key)!;
    const isNeedless = sortOf(outer) === 'file' && (!framesFiles || sizeOfGroup(outer) === sizeOfGroup(inner[0]));
    return isNeedless ? inner : story.around.get(key)!;
  };
  const marked = (is: Mark['is']): string[] => keys.filter((key) => marks.get(key)?.some((mark) => mark.is === is));
  return {
    turn,
    centre: folding.cardOf(centre),
    live: live && folding.cardOf(live),
    cards,
    plan: {
      cards: cards.map((card) => ({ key: card.key, ...sizeOf(card), frames: framesOf(card) })),
      links: cards.flatMap((card) =>
        [...links.get(card.key)!].flatMap(([to, arrows]) => (shown.has(to) ? linkOf(card, to, arrows) : [])),
      ),
    },
    groups: [...new Set(cards.flatMap(({ key }) => story.around.get(key)!))].map(groupOf),
    scenes: story.program.scenes.size,
    isCut: shown.size < links.size,
    troubles: { deadEnd: marked('deadEnd'), unreached: marked('unreached') },
  };
}

const MOST_FOUND = 8;

/** The scenes, endings and decks with these words in their ids, or else in their texts. */
export function storyPlaces(context: Context, { search, canEnter }: { search: string; canEnter: boolean }): Lead[] {
  const story = storyOf(context);
  if (!story) return [];
  const plain = (text: string): string => text.toLowerCase().replaceAll('_', ' ').trim();
  const words = plain(search);
  const found = [...story.boxes.values()].flatMap((box) => {
    const { key, shape } = box;
    if (shape === 'note' || (canEnter && story.sceneOf(key)?.outer)) return [];
    const [id, node] = [plain(idOf(key)), story.definitionOf(key)?.node];
    const text = node ? firstText(node.get('text')) : '';
    const rank = [id === words, id.startsWith(words), id.includes(words), plain(text).includes(words)].indexOf(true);
    return rank < 0 ? [] : { box, text, rank: rank + (context.isOwn(story.fileOf(key) ?? '') ? 0 : 0.5) };
  });
  return found
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_FOUND)
    .map(({ box, text }) => ({ key: box.key, title: titleOf(box), notes: oneLine(text) }));
}
