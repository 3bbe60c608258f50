// What the Painter draws, and its changes to the pack.
import { idFrom } from '@turnwright/authoring';
import { nodeIn } from '@turnwright/authoring/edit-pack/content';
import type { Mapping } from '@turnwright/authoring/yaml/edit';
import { UsageError, type Diagnostic, type Theme } from '@turnwright/engine';
import type { Node } from '@turnwright/engine/base/node';
import { themeSection } from '@turnwright/engine/core/theme';
import type { Point } from '@turnwright/engine/grid/geometry';
import type { Layout } from '@turnwright/engine/grid/layout';
import { GROUND, PLAYER } from '@turnwright/engine/grid/pieces';
import { reachOf } from '@turnwright/engine/grid/reach';
import { gridSection, type GridMap, type World } from '@turnwright/engine/grid/world';
import { fileKeyOf } from '@turnwright/engine/model/files';
import type { Program } from '@turnwright/engine/model/program';
import type { Look } from '@turnwright/engine/play-api';
import type { Changes } from '../../project/content';
import { isOnLinesOf, type Location } from '../../subject';
import { painted, resized, startOf, type Cells, type Resizing, type Stroke } from '../../views/painter/cells';
import type { Context } from '../context';
import { editPack } from './edit-pack';
import { locationOf } from './subjects';

export interface Swatch {
  /** Absent for the start and for open ground, where no piece gives them a look. */
  id?: string;
  name: string;
  /** What it does, in a word or two. */
  role: string;
  look: Look;
  /** Whether it leaves its cell in play, so that a game which has begun keeps its own place for it. */
  moves: boolean;
  /** The path of its tile in the project. */
  tile?: string;
}

export interface Painting {
  cells: Cells;
  /** Where the layout is written, from its key to its last row. */
  place: Location;
  swatches: Swatch[];
  theme: Theme;
  /** For each cell in reading order: 1 if it is open ground, a pickup or a goal, and no way leads there. */
  cutOff: Uint8Array;
  problems: { diagnostic: Diagnostic; cell?: Point }[];
  /** The ids of the pack's images. */
  images: string[];
  /** What an author should know before they paint. */
  remark?: string;
}

/** Why a map cannot be painted. */
export interface Unpaintable {
  obstacle: { message: string; help?: string };
}

const layoutPath = (id: string): string[] => ['maps', id, 'layout'];

const worldOf = ({ analysis }: Context): World | undefined =>
  analysis.program?.sections.get(gridSection) as World | undefined;

function placeOf({ file, head, end }: Node): Location {
  return { ...locationOf(head), endLine: file.position(Math.max(head.start, end - 1)).line };
}

function problemsIn(layout: Node, { snapshot }: Context): Diagnostic[] {
  const place = placeOf(layout);
  return snapshot.diagnostics.filter((diagnostic) => isOnLinesOf(place, diagnostic));
}

function cellAt(layout: Layout, { line, column }: Diagnostic): Point | undefined {
  const positionOf = (x: number, y: number): { line: number; column: number } => {
    const { file, start } = layout.spanOf({ x, y });
    return file.position(start);
  };
  const y = line - positionOf(0, 0).line;
  const x = layout.rows.all[y]?.cells.findIndex((_, each) => positionOf(each, y).column === column) ?? -1;
  return x < 0 ? undefined : { x, y };
}

function swatchesOf(world: World, { kinds, model }: Program, { source }: Context): Swatch[] {
  const images = kinds.find(({ id }) => id === 'images');
  const tileOf = ({ image }: Look): string | undefined => {
    const node = image ? images?.byId.get(image)?.node : undefined;
    const key = node && fileKeyOf(node.get('file'), model.dialects);
    const file = model.files.find((each) => each.key === key);
    return file && source.display(file.folder, file.path);
  };
  const pieces = [...world.pieces.values()];
  const plain = (look: Look, name: string, role: string): Swatch => {
    const id = pieces.find((piece) => piece.look === look)?.id;
    return { id, name, role, look, moves: look === world.player, tile: tileOf(look) };
  };
  return [
    plain(world.ground, 'Ground', 'clears a cell'),
    plain(world.player, 'Start', 'where the player begins'),
    ...pieces
      .filter(({ look: { symbol } }) => symbol !== PLAYER && symbol !== GROUND)
      .map(({ id, name, look, solid, blocks, goal, pickup, motion, hidden, hostile }) => {
        const roles = {
          blocks: solid,
          'may block': blocks && !solid,
          goal,
          'picked up': pickup,
          moves: motion,
          hostile,
          hidden,
        };
        const role = Object.entries(roles).flatMap(([words, holds]) => (holds ? words : []));
        return { id, name, look, role: role.join(', '), moves: motion !== undefined, tile: tileOf(look) };
      }),
  ];
}

function remarkOn({ id, node }: GridMap, world: World, { analysis, isOwn }: Context): string | undefined {
  const { file, start } = node.get('layout');
  if (!nodeIn(analysis.content?.sections, layoutPath(id)))
    return 'This map takes its layout from another. Painting gives it one of its own.';
  if (!isOwn(file.path))
    return 'This map belongs to the game that you extend. What you paint is kept in your project, as a `patch`.';
  const sharers = [...world.maps.values()].filter((other) => {
    const layout = other.node.get('layout');
    return other.id !== id && layout.file.path === file.path && layout.start === start;
  });
  return sharers.length > 0
    ? `This layout is shared with \`${sharers.map((other) => other.id).join('`, `')}\`.`
    : undefined;
}

export function painting(context: Context, id: string): Painting | Unpaintable {
  const { analysis, snapshot } = context;
  const world = worldOf(context);
  const map = world?.maps.get(id);
  if (!world || !map) {
    const layout = nodeIn(analysis.content?.sections, layoutPath(id));
    const causes = [...(layout ? problemsIn(layout, context) : []), ...snapshot.diagnostics];
    return {
      obstacle: causes.find(({ severity }) => severity === 'error') ?? { message: `There is no map called \`${id}\`.` },
    };
  }
  const [{ layout }, program] = [map, analysis.program!];
  const { steps } = reachOf(map, world, false);
  const isWanted = world.tiles.map((piece) => !piece || piece.goal || piece.pickup);
  const cutOff = Uint8Array.from(layout.tiles, (tile, cell) => Number(!steps[cell] && isWanted[tile]));
  // What moves may come to the player, as a bee does over water.
  for (const mover of layout.movers) cutOff[layout.indexOf(mover)] = 0;
  return {
    cells: layout.rows.all.map(({ cells }) => cells),
    place: placeOf(map.node.get('layout')),
    swatches: swatchesOf(world, program, context),
    theme: program.sections.get(themeSection) as Theme,
    cutOff,
    problems: problemsIn(map.node.get('layout'), context).map((diagnostic) => ({
      diagnostic,
      cell: cellAt(layout, diagnostic),
    })),
    images: program.kinds.find((kind) => kind.id === 'images')?.entries.map((entry) => entry.id) ?? [],
    remark: remarkOn(map, world, context),
  };
}

/** The text of a layout with other cells. What is between its rows stays, and so does the spelling of a cell that does. */
function rewritten({ rows }: Layout, cells: Cells): string {
  const { text } = rows.node;
  let [written, from] = ['', 0];
  rows.all.forEach((row, y) => {
    if (cells[y] === row.cells) return;
    const spelt = rows.split(row.text);
    written +=
      text.slice(from, row.offset) + cells[y]!.map((cell, x) => (cell === row.cells[x] ? spelt[x] : cell)).join('');
    from = row.offset + row.text.length;
  });
  return written + text.slice(from);
}

export function paint(context: Context, { id, edit }: { id: string; edit: Stroke | Resizing }): Changes {
  const layout = worldOf(context)?.maps.get(id)?.layout;
  if (!layout) throw new UsageError('This map has a mistake in it.', 'Mend that in its text first.');
  const old = layout.rows.all.map(({ cells }) => cells);
  const cells = 'symbol' in edit ? painted(old, edit) : resized(old, edit);
  if (!startOf(cells))
    throw new UsageError('That would cut off the start.', 'Move the start first, or cut at the other side.');
  const end = /\n*$/.exec(layout.rows.node.text)![0];
  const value = 'symbol' in edit ? rewritten(layout, cells) : cells.map((row) => row.join('')).join('\n') + end;
  return value === layout.rows.node.text ? {} : editPack(context, [{ op: 'set', path: layoutPath(id), value }]);
}

/** A new entry of `pieces`. It is tried out first, so that the engine says what is wrong with it. */
export async function addPiece(
  context: Context,
  { name, keys }: { name: string; keys: Mapping },
): Promise<{ changes: Changes }> {
  const { workspace, folder, analysis } = context;
  const stem = idFrom(name, 'piece') ?? 'piece';
  let id = stem;
  for (let count = 2; worldOf(context)?.pieces.has(id); count++) id = `${stem}_${count}`;
  const changes = editPack(context, [{ op: 'set', path: ['pieces', id], value: { name, ...keys } }]);
  const texts = new Map(Object.entries(changes).map(([path, text]) => [`${folder}/${path}`, text as string]));
  const known = new Set(analysis.diagnostics.map(({ message }) => message));
  const { diagnostics } = (await workspace.analyse(folder, texts)).analysis;
  const error = diagnostics.find(({ severity, message }) => severity === 'error' && !known.has(message));
  if (error) throw new UsageError(error.message, error.help);
  return { changes };
}
