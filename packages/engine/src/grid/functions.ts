import { defineFunction, limits, type Compiler, type Entry, type Play } from '../plugin-api';
import { Board } from './board';
import { movesBetween, type Point } from './geometry';
import { gridState } from './state';
import { gridSection, type World } from './world';

const PIECE = [{ entry: 'pieces' }] as const;

/** Off any map a function finds nothing, so that a panel or an ending can use it at any time. */
function placeFinder(compiler: Compiler): (play: Play, piece: Entry) => Point[] {
  // A piece's own expressions may call a function, so the world is not there yet when one is compiled.
  let world: World | undefined;
  return (play, { id }) => {
    world ??= compiler.section(gridSection);
    return Board.find(play, world)?.placesOf(world.pieces.get(id)!) ?? [];
  };
}

const playerOf = (play: Play): Point | undefined => gridState.of(play).board?.player;

const position = (name: string, axis: keyof Point): ReturnType<typeof defineFunction> =>
  defineFunction({
    name,
    parameters: [],
    returns: 'number',
    compile: () => (play) => (playerOf(play)?.[axis] ?? -1) + 1,
  });

export const functions = [
  defineFunction({
    name: 'on_map',
    parameters: [],
    returns: 'boolean',
    compile: () => (play) => playerOf(play) !== undefined,
  }),
  defineFunction({
    name: 'map_is',
    parameters: [{ entry: 'maps' }],
    returns: 'boolean',
    compile: () => (play, map) => gridState.of(play).board?.map === map.id,
  }),
  position('player_row', 'y'),
  position('player_column', 'x'),
  defineFunction({
    name: 'count_pieces',
    parameters: PIECE,
    returns: 'number',
    compile(compiler) {
      const placesOf = placeFinder(compiler);
      return (play, piece) => placesOf(play, piece).length;
    },
  }),
  defineFunction({
    name: 'distance_to',
    parameters: PIECE,
    returns: 'number',
    compile(compiler) {
      const placesOf = placeFinder(compiler);
      return (play, piece) =>
        placesOf(play, piece).reduce<number>(
          (least, cell) => Math.min(least, movesBetween(playerOf(play)!, cell)),
          limits.mapSide,
        );
    },
  }),
];
