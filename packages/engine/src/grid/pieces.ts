import { quote, types, type Compiler, type Entry, type Evaluate, type Look, type Node, type Text } from '../plugin-api';
import { directionNamed, type Direction } from './geometry';
import { PURSUITS, type IDLE_STYLES } from './kinds';

export const PLAYER = '@';
export const GROUND = '.';

export interface Motion {
  readonly idle: (typeof IDLE_STYLES)[number];
  /** What it does in place of `idle` while the player is in range. */
  readonly pursuit: (typeof PURSUITS)[number] | undefined;
  readonly speed: Evaluate<number> | undefined;
  readonly range: Evaluate<number> | undefined;
  readonly stopsWithin: Evaluate<number> | undefined;
  readonly heading: Direction | undefined;
  readonly crosses: ReadonlySet<string>;
  readonly avoids: ReadonlySet<string>;
}

export interface Piece {
  readonly id: string;
  /** What stands for it among the tiles of a layout, where 0 is open ground. */
  readonly tile: number;
  readonly node: Node;
  readonly name: string;
  readonly look: Look;
  readonly hidden: boolean;
  /** Absent where it never blocks the way. */
  readonly blocks: Evaluate<boolean> | undefined;
  /** Whether it blocks the way in every state of the game. */
  readonly solid: boolean;
  readonly reason: Text | undefined;
  readonly description: Text | undefined;
  /** Absent where it is never hostile. */
  readonly hostile: Evaluate<boolean> | undefined;
  readonly landmark: boolean;
  readonly goal: boolean;
  readonly pickup: boolean;
  readonly once: boolean;
  readonly motion: Motion | undefined;
}

/** The id that a node or its key names, if a piece that can stand on a map has it. Any other is reported. */
export function pieceId(node: Node, compiler: Compiler): string | undefined {
  const entry = compiler.entry(compiler.kind('pieces')!, node);
  const symbol = entry?.field('symbol');
  if (symbol !== PLAYER && symbol !== GROUND) return entry?.id;
  const message = `${quote(entry!.id)} only says how ${symbol === PLAYER ? 'the player' : 'open ground'} looks, so it cannot be used here.`;
  compiler.error('bad-value', node, message, 'Name a piece with another symbol.');
  return undefined;
}

/** A number without dice. One that is the same in every game is checked against its bounds now. */
export function compileAmount(node: Node, most: number, compiler: Compiler): Evaluate<number> | undefined {
  const amount = compiler.query(node, 'number');
  if (node.number !== undefined && (node.number < 0 || node.number > most)) {
    const bounds = most === Infinity ? 'at least 0' : `from 0 to ${most}`;
    const help = node.name === 'chance' ? 'Write 0.05 for one time in twenty.' : `Write a number that is ${bounds}.`;
    compiler.error('out-of-bounds', node, `\`${node.name}\` must be ${bounds}, but it is ${node.text}.`, help);
  }
  return amount && ((play) => Math.min(most, Math.max(0, amount(play))));
}

const TOP_SPEED = 10;

function compileMotion(node: Node, compiler: Compiler): Motion {
  const style = node.get('style').string;
  const pursuit = PURSUITS.find((each) => each === style);
  for (const key of style && !pursuit ? ['range', 'otherwise'].filter((each) => node.has(each)) : []) {
    const message = `\`${key}\` does not go with \`style: ${style}\`, which takes no notice of the player.`;
    compiler.error('conflicting-keys', node.get(key).head, message, 'Take it out, or use `chase`, `hunt` or `flee`.');
  }
  const ids = (key: string): Set<string> => new Set(node.get(key).items.flatMap((id) => pieceId(id, compiler) ?? []));
  return {
    idle: ((pursuit ? node.get('otherwise').string : style) ?? 'wander') as Motion['idle'],
    pursuit,
    speed: compileAmount(node.get('speed'), TOP_SPEED, compiler),
    range: compileAmount(node.get('range'), Infinity, compiler),
    stopsWithin: compileAmount(node.get('stops_within'), Infinity, compiler),
    heading: directionNamed(node.get('heading').string),
    crosses: ids('crosses'),
    avoids: ids('avoids'),
  };
}

function lookOf(node: Node, name: string): Look {
  const look: Look = { symbol: node.get('symbol').string ?? '', ...(name && { name }) };
  for (const key of ['glyph', 'color', 'background'] as const) if (node.has(key)) look[key] = node.get(key).string;
  return look;
}

const RULE_KEYS = ['hidden', 'blocks', 'reason', 'goal', 'pickup', 'once', 'moves', 'meet'];

export function compilePiece({ id, index, kind, node: written }: Entry, compiler: Compiler): Piece {
  const node = written!;
  const symbol = node.get('symbol').string;
  const isLook = symbol === PLAYER || symbol === GROUND;
  const rule = isLook ? RULE_KEYS.find((key) => node.has(key)) : undefined;
  if (rule) {
    const message = `The piece with the symbol \`${symbol}\` only says how ${symbol === PLAYER ? 'the player' : 'open ground'} looks, so it cannot have \`${rule}\`.`;
    compiler.error('conflicting-keys', node.get(rule).head, message, 'Take it out, or give the piece another symbol.');
  }
  const blocks = node.has('blocks') ? compiler.typed(node.get('blocks'), types.boolean, { dice: false }) : undefined;
  const flag = (key: string): boolean | undefined => node.get(key).boolean;
  // A pack's own field or state of the same name is none of the grid's business.
  const added = (key: string): Node => node.get(kind.fields.has(key) || kind.state.has(key) ? '' : key);
  const spoken = id.replaceAll('_', ' ');
  const name = node.get('name').string ?? (symbol === PLAYER ? 'You' : isLook ? '' : spoken);
  if (!node.has('name')) compiler.translatable(name, node);
  const images = added('image').usable ? compiler.kindOf('stage', 'images', added('image')) : undefined;
  const image = images && compiler.entry(images, added('image'))?.id;
  return {
    id,
    tile: index + 1,
    node,
    name: name || spoken,
    look: { ...lookOf(node, name), ...(image && { image }) },
    hidden: flag('hidden') ?? false,
    blocks: blocks?.constant === false ? undefined : (blocks?.run as Evaluate<boolean> | undefined),
    solid: blocks?.constant === true,
    reason: node.has('reason') ? compiler.text(node.get('reason')) : undefined,
    description: added('description').usable ? compiler.text(added('description')) : undefined,
    hostile: compiler.query(added('hostile'), 'boolean'),
    landmark: added('landmark').boolean ?? false,
    goal: flag('goal') ?? false,
    pickup: flag('pickup') ?? false,
    once: flag('once') ?? flag('pickup') ?? false,
    motion: node.get('moves').usable ? compileMotion(node.get('moves'), compiler) : undefined,
  };
}

/** The pieces by symbol. Undefined if a symbol has an error, since layouts that use it would only echo that. */
export function symbolsOf(pieces: readonly Piece[], compiler: Compiler): Map<string, Piece> | undefined {
  const symbols = new Map<string, Piece>();
  for (const piece of pieces) {
    const { symbol } = piece.look;
    const node = piece.node.get('symbol');
    const first = symbols.get(symbol);
    if (first) {
      const at = node === first.node.get('symbol') ? piece.node.head : node;
      const message = `${quote(piece.id)} has the symbol ${quote(symbol)}, which ${quote(first.id)} has already.`;
      compiler.error('duplicate-id', at, message, 'Give each piece a `symbol` of its own.', [
        { at: first.node.get('symbol'), message: 'first used here' },
      ]);
    } else if (/^[\s\p{M}\p{Cf}]+$/u.test(symbol)) {
      const help = 'Write a character that can be seen. Open ground is `.`.';
      compiler.error('bad-value', node, 'A symbol cannot be a space or an invisible character.', help);
    } else if (symbol) symbols.set(symbol, piece);
  }
  return symbols.size === pieces.length ? symbols : undefined;
}
