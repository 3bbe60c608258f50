import { defineStep, leaving, schema, types } from '../plugin-api';
import type { Compiler, Entry, Node, Play, Step } from '../plugin-api';
import { Board, newMover } from './board';
import { nearest, samePlace } from './geometry';
import { meetingOf, placeOfMet, stepBackStep } from './meeting';
import { compileAmount, type Piece } from './pieces';
import { place, scatterAtStart } from './scatter';
import { gridState, type GridState } from './state';
import { gridSection, type World } from './world';

const NOTHING: Step = () => undefined;

const outcomes = {
  then: schema.steps('Steps that run if the map had such a piece.', [{ say: 'Done.' }]),
  else: schema.steps('Steps that run if it had none.', [{ say: 'Nothing happens.' }]),
};

/** A step that tries something with a piece, and goes on with `then` or `else`. */
function trying(node: Node, piece: string, compiler: Compiler, attempt: (play: Play) => boolean): Step {
  const test = `${piece} is on the map`;
  const found = compiler.steps(node.get('then'), { is: 'condition', label: `if ${test}`, test });
  const missing = compiler.steps(node.get('else'), { is: 'condition', label: `unless ${test}`, test });
  return leaving(found.leaves && missing.leaves, (play) => (attempt(play) ? found(play) : missing(play)));
}

function leaveMap(state: GridState, world: World): void {
  const { board, remembered } = state;
  if (board && world.maps.get(board.map)!.remember) {
    remembered.push(board);
    remembered.sort((a, b) => (a.map < b.map ? -1 : 1));
  }
  state.board = state.move = null;
}

const enterStep = defineStep({
  key: 'enter',
  schema: schema.object(
    {
      enter: schema.expression('Puts the player on this map, which starts as it was drawn.', 'maps.cellar'),
      at: schema.name('The player begins on this piece, where the map has one, and not at `@`.', 'stairs'),
    },
    ['enter'],
  ),
  compile(node, compiler) {
    const world = compiler.section(gridSection);
    const written = node.get('enter');
    const entry = compiler.typed(written, types.entry(compiler.kind('maps')!)).run;
    const door = world.pieceNamed(node.get('at'), compiler);
    if (door) world.powers.teleports.push({ by: undefined, to: door });
    return (play) => {
      const { id, layout } = world.maps.get((entry(play) as Entry).id)!;
      const state = gridState.of(play);
      play.spend(1 + layout.movers.length, written);
      leaveMap(state, world);
      const kept = state.remembered.find(({ map }) => map === id);
      state.remembered = state.remembered.filter((each) => each !== kept);
      state.board = kept ?? {
        map: id,
        stamp: layout.stamp,
        player: { ...layout.start },
        changes: [],
        movers: layout.movers.map((each) => newMover(each.piece, each)),
      };
      const board = new Board(play, world, state.board);
      const { x, y } = (door && nearest(board.state.player, board.placesOf(door))) ?? board.state.player;
      board.state.player = { x, y };
      if (!kept) scatterAtStart(board);
    };
  },
});

const leaveStep = defineStep({
  key: 'leave_map',
  schema: schema.object(
    { leave_map: schema.boolean('Takes the player off the map, and the map off the screen.', true) },
    ['leave_map'],
  ),
  compile(node, compiler) {
    const world = compiler.section(gridSection);
    return node.get('leave_map').boolean ? (play) => leaveMap(gridState.of(play), world) : NOTHING;
  },
});

const teleportStep = defineStep({
  key: 'teleport',
  schema: schema.object(
    {
      teleport: schema.name('Takes the player to the nearest such piece, and shows it if hidden.', 'portal'),
      ...outcomes,
    },
    ['teleport'],
  ),
  compile(node, compiler) {
    const world = compiler.section(gridSection);
    const written = node.get('teleport');
    const piece = world.pieceNamed(written, compiler);
    const by = world.powers.meeting;
    if (piece) world.powers.teleports.push({ by, to: piece });
    return trying(node, written.text, compiler, (play) => {
      const board = Board.of(play, world, written);
      const from = board.state.player;
      // A portal leads to another of its kind, and not to itself.
      const places = board.placesOf(piece!).filter((cell) => by !== piece || !samePlace(cell, from));
      const to = nearest(from, places);
      if (!to) return false;
      board.state.player = { x: to.x, y: to.y };
      board.reveal(to);
      if (!samePlace(from, to) && !(by === piece && piece!.motion)) board.touchMovers();
      return true;
    });
  },
});

function removeMet(node: Node, successor: Piece | undefined, world: World, compiler: Compiler): Step {
  if (node.get('all').boolean) {
    const help = 'Take it out, or name the piece in place of `met`.';
    compiler.error('conflicting-keys', node.get('all').head, '`all` does not go with `met`, which is one piece.', help);
  }
  world.powers.keepsTrail = true;
  for (const piece of world.pieces.values())
    if (piece.node.has('meet') && !piece.solid) world.powers.removed.add(piece);
  return trying(node, 'what was met', compiler, (play) => {
    const met = meetingOf(play, world);
    const board = met && Board.of(play, world, node.head);
    const place = board && placeOfMet(board, met);
    if (!place) return false;
    met.piece = '';
    board.remove(place);
    if (successor) board.put(successor, place);
    return true;
  });
}

const removeStep = defineStep({
  key: 'remove_piece',
  schema: schema.object(
    {
      remove_piece: schema.name(
        'Takes the nearest such piece off the map; with `met`, the one that is being met.',
        'gate',
      ),
      all: schema.boolean('Takes every one of them.', true),
      leave: schema.name('The piece that is put in its place.', 'rubble'),
      ...outcomes,
    },
    ['remove_piece'],
  ),
  compile(node, compiler) {
    const world = compiler.section(gridSection);
    const written = node.get('remove_piece');
    const successor = world.pieceNamed(node.get('leave'), compiler);
    if (successor) world.powers.placed.add(successor);
    // A pack's own piece of that name wins.
    if (written.text === 'met' && !world.pieces.has('met')) return removeMet(node, successor, world, compiler);
    const piece = world.pieceNamed(written, compiler);
    const all = node.get('all').boolean;
    if (piece) world.powers.removed.add(piece);
    return trying(node, written.text, compiler, (play) => {
      const board = Board.of(play, world, written);
      const places = board.placesOf(piece!);
      if (places.length === 0) return false;
      for (const cell of all ? places : [nearest(board.state.player, places)!]) {
        play.spend(1 + (board.state.changes.length >> 8), written);
        board.remove(cell);
        if (successor) board.put(successor, cell);
      }
      return true;
    });
  },
});

const placeStep = defineStep({
  key: 'place_piece',
  schema: schema.object(
    {
      place_piece: schema.name(
        'Puts such a piece on a free cell that the player can reach, picked at random.',
        'ghost',
      ),
      count: schema.expression('How many; 1 if not given.', 2),
      distance: schema.expression('The fewest cells between it and the player; 1 if not given.', 4),
    },
    ['place_piece'],
  ),
  compile(node, compiler) {
    const world = compiler.section(gridSection);
    const written = node.get('place_piece');
    const piece = world.pieceNamed(written, compiler);
    const count = node.has('count') ? compiler.expression(node.get('count'), 'number') : () => 1;
    const distance = compileAmount(node.get('distance'), Infinity, compiler);
    if (!piece) return NOTHING;
    world.powers.placed.add(piece);
    return (play) => place(Board.of(play, world, written), piece, count(play), distance?.(play) ?? 1, written);
  },
});

export const steps = [enterStep, leaveStep, teleportStep, removeStep, placeStep, stepBackStep];
