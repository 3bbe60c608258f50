import type { SourceFile, Span } from './span';

/** `absent` stands for a key that is not there, and `broken` for a value whose problem has been reported. */
export type NodeKind = 'scalar' | 'list' | 'map' | 'absent' | 'broken';
export type NodeStyle = 'plain' | 'quoted' | 'literal' | 'folded' | 'block' | 'flow';
export type Scalar = string | number | boolean | null;

const NO_ITEMS: readonly Node[] = [];
const NO_PAIRS: ReadonlyMap<string, Node> = new Map();

/**
 * A piece of content that knows where it was written. Reading never fails: a missing key gives an absent node, which
 * every method of the compiler accepts without a word, so that one mistake gives one message.
 */
export class Node implements Span {
  /** A scalar as it was written, without quotes or indentation. */
  text = '';
  /** What YAML makes of a scalar; after a check, what its schema wants. */
  value: Scalar = null;
  items: readonly Node[] = NO_ITEMS;
  pairs: ReadonlyMap<string, Node> = NO_PAIRS;
  /** The key that this node is the value of. */
  key: Node | undefined = undefined;
  /** @internal For a key: where the mapping starts that it was written in, before merge keys and patches. */
  home = -1;

  constructor(
    public kind: NodeKind,
    readonly file: SourceFile,
    readonly start: number,
    readonly end: number,
    readonly style: NodeStyle = 'plain',
  ) {}

  /** The text of its key. */
  get name(): string {
    return this.key?.text ?? '';
  }

  /** Where to point when the node as a whole is at fault: its key, or else its first key, or else itself. */
  get head(): Span {
    return this.key ?? this.pairs.values().next().value?.key ?? this;
  }

  /** There, and not broken. */
  get usable(): boolean {
    return this.kind !== 'absent' && this.kind !== 'broken';
  }

  /** A key with nothing after it, as opposed to a written `null`. */
  get isEmpty(): boolean {
    return this.kind === 'scalar' && this.style === 'plain' && this.text === '';
  }

  get string(): string | undefined {
    return typeof this.value === 'string' ? this.value : undefined;
  }

  get number(): number | undefined {
    return typeof this.value === 'number' ? this.value : undefined;
  }

  get boolean(): boolean | undefined {
    return typeof this.value === 'boolean' ? this.value : undefined;
  }

  has(key: string): boolean {
    return this.pairs.has(key);
  }

  get(key: string): Node {
    return this.pairs.get(key) ?? new Node('absent', this.file, this.start, this.start);
  }

  /** The values of a mapping in the order written; each has its `name`. */
  values(): Node[] {
    return [...this.pairs.values()];
  }

  /** The content as plain data. */
  toJSON(): unknown {
    if (this.kind === 'list') return this.items.map((item) => item.toJSON());
    if (this.kind === 'map') return Object.fromEntries([...this.pairs].map(([key, node]) => [key, node.toJSON()]));
    return this.value;
  }

  /** The place in the file of a part of `text`. */
  spanOf(start: number, end: number): Span {
    return new InnerSpan(this, start, end);
  }

  /** @internal A copy at the same place. */
  with(changes: Partial<Pick<Node, 'kind' | 'value' | 'items' | 'pairs' | 'key' | 'text' | 'style'>>): Node {
    const copy = new Node(changes.kind ?? this.kind, this.file, this.start, this.end, changes.style ?? this.style);
    copy.text = changes.text ?? this.text;
    copy.value = changes.value === undefined ? this.value : changes.value;
    copy.items = changes.items ?? this.items;
    copy.pairs = changes.pairs ?? this.pairs;
    copy.key = 'key' in changes ? changes.key : this.key;
    copy.home = this.home;
    return copy;
  }

  /** @internal */
  asBroken(): Node {
    return this.with({ kind: 'broken', value: null, items: NO_ITEMS, pairs: NO_PAIRS });
  }
}

/** A written `null` or `~`, which removes a key in a patch and drops an inherited one in an entry. */
export const isNull = (node: Node): boolean => node.kind === 'scalar' && node.value === null && !node.isEmpty;

/** Most spans inside a scalar are never reported, so their offsets are worked out on demand. */
class InnerSpan implements Span {
  constructor(
    private readonly node: Node,
    private readonly from: number,
    private readonly to: number,
  ) {}

  get file(): SourceFile {
    return this.node.file;
  }

  get start(): number {
    return offsetsOf(this.node)[this.from] ?? this.node.end;
  }

  get end(): number {
    const last = offsetsOf(this.node)[this.to - 1];
    return last === undefined || this.to <= this.from ? this.start : Math.min(last + 1, this.node.end);
  }
}

const offsetCache = new WeakMap<Node, Uint32Array>();
const ESCAPE_LENGTHS: Record<string, number> = { x: 4, u: 6, U: 10 };
const isBlank = (character: string | undefined): boolean =>
  character === ' ' || character === '\n' || character === '\t';

/** For each character of a scalar's text, its offset in the file, past quotes, escapes, indentation and folding. */
function offsetsOf(node: Node): Uint32Array {
  const cached = offsetCache.get(node);
  if (cached) return cached;
  const { text, style, end } = node;
  const source = node.file.text;
  const quote = style === 'quoted' ? source[node.start] : undefined;
  const offsets = new Uint32Array(text.length);
  let at = node.start + (quote ? 1 : 0);
  if (style === 'literal' || style === 'folded') at = source.indexOf('\n', at) + 1 || end;
  for (let index = 0; index < text.length; index++) {
    const blank = isBlank(text[index]);
    while (!blank && at < end && (isBlank(source[at]) || (quote === '"' && source.startsWith('\\\n', at)))) at++;
    offsets[index] = Math.min(at, end);
    if (quote === '"' && source[at] === '\\') at += ESCAPE_LENGTHS[source[at + 1]!] ?? 2;
    else if (quote === "'" && source[at] === "'") at += 2;
    else if (!blank || isBlank(source[at])) at++;
  }
  offsetCache.set(node, offsets);
  return offsets;
}
