import {
  defineSection,
  quote,
  schema,
  type Compiler,
  type Evaluate,
  type Look,
  type Node,
  type Text,
} from '../plugin-api';
import { Layout, MOST_MOVERS, TOO_MANY_MOVERS } from './layout';
import { compileAmount, compilePiece, GROUND, pieceId, PLAYER, symbolsOf, type Piece } from './pieces';
import { Rows } from './rows';

/** How one piece turns up on a map. */
export interface Scatter {
  readonly piece: Piece;
  readonly node: Node;
  readonly count: Evaluate<number> | undefined;
  readonly chance: Evaluate<number> | undefined;
  readonly max: Evaluate<number> | undefined;
  readonly distance: Evaluate<number> | undefined;
}

export interface GridMap {
  readonly id: string;
  readonly name: string;
  readonly node: Node;
  readonly layout: Layout;
  readonly scatter: readonly Scatter[];
  readonly remember: boolean;
}

export interface Teleport {
  /** The piece whose meeting has the step. Without one it may be taken anywhere. */
  readonly by: Piece | undefined;
  readonly to: Piece;
}

/** What the steps of a pack can do to a map. Each notes it here as it is compiled, for the check of what is in reach. */
export interface Powers {
  readonly teleports: Teleport[];
  readonly removed: Set<Piece>;
  readonly placed: Set<Piece>;
  /** The piece whose meeting is being compiled. */
  meeting: Piece | undefined;
  /** Whether any step asks what was met, or where from. */
  keepsTrail: boolean;
  /** For each walk, whether play is to come back to it. */
  readonly walks: Evaluate<boolean>[];
}

function withinLimit(layout: Layout, compiler: Compiler): Layout | undefined {
  const extra = layout.movers[MOST_MOVERS];
  if (extra) compiler.error('limit', layout.spanOf(extra), ...TOO_MANY_MOVERS);
  return extra ? undefined : layout;
}

/** All the pieces and maps of a pack, compiled. */
export class World {
  readonly pieces = new Map<string, Piece>();
  /** By `tile`. */
  readonly tiles: (Piece | undefined)[] = [undefined];
  /** Without those whose layout has an error. */
  readonly maps = new Map<string, GridMap>();
  readonly powers: Powers = {
    teleports: [],
    removed: new Set(),
    placed: new Set(),
    meeting: undefined,
    keepsTrail: false,
    walks: [],
  };
  readonly player: Look;
  readonly ground: Look;
  readonly light: Evaluate<number> | undefined;
  readonly cornerReason: Text | undefined;

  constructor(section: Node, compiler: Compiler) {
    const pieces = compiler
      .kind('pieces')!
      .entries.map((entry) => compiler.withEntry(entry, () => compilePiece(entry, compiler)));
    for (const piece of pieces) {
      this.pieces.set(piece.id, piece);
      this.tiles.push(piece);
    }
    const symbols = symbolsOf(pieces, compiler);
    this.player = symbols?.get(PLAYER)?.look ?? { symbol: PLAYER, name: 'You', color: 'bright-yellow' };
    this.ground = symbols?.get(GROUND)?.look ?? { symbol: GROUND, color: 'gray' };
    this.light = compileAmount(section.get('light'), 1, compiler);
    this.cornerReason = section.has('corner_reason') ? compiler.text(section.get('corner_reason')) : undefined;

    // Many maps may inherit one large layout.
    const layouts = new Map<string, Layout | undefined>();
    for (const entry of compiler.kind('maps')!.entries) {
      const node = entry.node!;
      const drawing = node.get('layout');
      const key = `${drawing.file.path}:${drawing.start}`;
      if (symbols && drawing.usable && !layouts.has(key)) {
        const rows = new Rows(drawing, symbols, compiler);
        layouts.set(key, rows.check() ? withinLimit(new Layout(rows, symbols), compiler) : undefined);
      }
      const layout = layouts.get(key);
      const scatter = node
        .get('scatter')
        .values()
        .flatMap((each) => this.compileScatter(each, compiler) ?? []);
      const remember = node.get('remember').boolean ?? false;
      const { id } = entry;
      compiler.translatable(this.player.name ?? '', node);
      if (layout) this.maps.set(id, { id, name: String(entry.field('name')), node, layout, scatter, remember });
    }
  }

  /** The piece that a node names. An unknown one is reported. */
  pieceNamed(node: Node, compiler: Compiler): Piece | undefined {
    return this.pieces.get(pieceId(node, compiler) ?? '');
  }

  private compileScatter(node: Node, compiler: Compiler): Scatter | undefined {
    const piece = this.pieceNamed(node.key!, compiler);
    if (node.usable && !node.has('count') && !node.has('chance')) {
      const message = `${quote(node.name)} would never turn up: it has neither \`count\` nor \`chance\`.`;
      compiler.error('missing-key', node.head, message, 'Add `count: 3` for the start, or `chance: 0.05` for later.');
    }
    const amount = (key: string, most = Infinity): Evaluate<number> | undefined =>
      compileAmount(node.get(key), most, compiler);
    const amounts = { count: amount('count'), chance: amount('chance', 1), max: amount('max') };
    return piece && { piece, node, ...amounts, distance: amount('distance') };
  }
}

export const gridSection = defineSection({
  key: 'grid',
  schema: schema.object(
    {
      light: schema.expression('How brightly maps are drawn, from 0 (dark) to 1 (full light).', '1 - hour / 12'),
      corner_reason: schema.text(
        'What the player is told of a diagonal that only a corner blocks.',
        'You cannot cut the corner.',
      ),
    },
    [],
    { description: 'What holds for every map.', examples: [{ light: '1 - hour / 12' }] },
  ),
  compile: (node, compiler) => new World(node, compiler),
});
