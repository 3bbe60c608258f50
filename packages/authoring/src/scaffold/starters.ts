// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Every project that imports this file needs it.
/// <reference path="./raw.d.ts" />
import cavePack from '../../starters/cave/pack.yaml?raw';
import caveStory from '../../starters/cave/story.yaml?raw';
import caveTests from '../../starters/cave/tests.yaml?raw';
import storyPack from '../../starters/story/pack.yaml?raw';
import storyCast from '../../starters/story/cast.yaml?raw';
import storyStory from '../../starters/story/story.yaml?raw';
import storyTests from '../../starters/story/tests.yaml?raw';
import storyBeam from '../../starters/story/pictures/beam.svg?raw';
import storyCoast from '../../starters/story/pictures/coast.svg?raw';
import storyKitchen from '../../starters/story/pictures/kitchen.svg?raw';
import storyMaren from '../../starters/story/pictures/maren.svg?raw';
import storyTam from '../../starters/story/pictures/tam.svg?raw';
import numbersPack from '../../starters/numbers/pack.yaml?raw';
import numbersEvents from '../../starters/numbers/events.yaml?raw';
import numbersGoods from '../../starters/numbers/goods.yaml?raw';
import numbersTests from '../../starters/numbers/tests.yaml?raw';
import numbersWeek from '../../starters/numbers/week.yaml?raw';
import mapPack from '../../starters/map/pack.yaml?raw';
import mapMaps from '../../starters/map/maps.yaml?raw';
import mapPieces from '../../starters/map/pieces.yaml?raw';
import mapTests from '../../starters/map/tests.yaml?raw';
import mapTiles from '../../starters/map/tiles.yaml?raw';
import mapDoor from '../../starters/map/tiles/door.svg?raw';
import mapGem from '../../starters/map/tiles/gem.svg?raw';
import mapKey from '../../starters/map/tiles/key.svg?raw';
import mapMummy from '../../starters/map/tiles/mummy.svg?raw';
import mapScorpion from '../../starters/map/tiles/scorpion.svg?raw';
import mapStairs from '../../starters/map/tiles/stairs.svg?raw';
import mapWall from '../../starters/map/tiles/wall.svg?raw';
import mapYou from '../../starters/map/tiles/you.svg?raw';
import type { Draft } from './draft';
import { withHeader, type Header } from './header';

/** A game to grow into one's own. Its files are a pack in packages/authoring/starters. */
export interface Starter {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  /** The file that an author would change first. */
  readonly firstFile: string;
  readonly files: Readonly<Record<string, string>>;
}

/** The first is what `new game` makes unless it is told otherwise. */
export const STARTERS: readonly Starter[] = [
  {
    id: 'cave',
    title: 'Two scenes',
    description: 'The least that plays: a cave, a goose and some coins',
    firstFile: 'story.yaml',
    files: { 'pack.yaml': cavePack, 'story.yaml': caveStory, 'tests.yaml': caveTests },
  },
  {
    id: 'story',
    title: 'A story',
    description: 'Scenes and choices, with speakers, portraits and several endings',
    firstFile: 'story.yaml',
    files: {
      'pack.yaml': storyPack,
      'cast.yaml': storyCast,
      'story.yaml': storyStory,
      'tests.yaml': storyTests,
      'pictures/beam.svg': storyBeam,
      'pictures/coast.svg': storyCoast,
      'pictures/kitchen.svg': storyKitchen,
      'pictures/maren.svg': storyMaren,
      'pictures/tam.svg': storyTam,
    },
  },
  {
    id: 'numbers',
    title: 'A game of numbers',
    description: 'A week at a stall, with a table of goods and a deck of events',
    firstFile: 'goods.yaml',
    files: {
      'pack.yaml': numbersPack,
      'events.yaml': numbersEvents,
      'goods.yaml': numbersGoods,
      'tests.yaml': numbersTests,
      'week.yaml': numbersWeek,
    },
  },
  {
    id: 'map',
    title: 'A map game',
    description: 'Two floors to walk, with keys, doors and patrols',
    firstFile: 'maps.yaml',
    files: {
      'pack.yaml': mapPack,
      'maps.yaml': mapMaps,
      'pieces.yaml': mapPieces,
      'tests.yaml': mapTests,
      'tiles.yaml': mapTiles,
      'tiles/door.svg': mapDoor,
      'tiles/gem.svg': mapGem,
      'tiles/key.svg': mapKey,
      'tiles/mummy.svg': mapMummy,
      'tiles/scorpion.svg': mapScorpion,
      'tiles/stairs.svg': mapStairs,
      'tiles/wall.svg': mapWall,
      'tiles/you.svg': mapYou,
    },
  },
];

export function gameDraft({ files }: Starter, header: Header): Draft {
  return new Map(Object.entries(files)).set('pack.yaml', withHeader(files['pack.yaml']!, header));
}
