import { isAlias, isMap, isScalar, isSeq } from 'yaml';
import type { Alias, Document, ParsedNode, Scalar as YamlScalar, YAMLMap, YAMLSeq } from 'yaml';
import { writing, type Problem } from '../../base/diagnostic';
import { limits } from '../../base/limits';
import { Node, type NodeStyle, type Scalar } from '../../base/node';
import { readNumber, withCommas } from '../../base/numbers';
import type { Problems } from '../../base/problems';
import type { SourceFile, Span } from '../../base/span';
import { didYouMean, quote } from '../../base/words';
import { quoting, quotingAdvice } from '../../schema/eaten-text';
import { ODD_SPACE, ODD_SPACE_WORDS, STARTS_WITH_STYLE } from './lines';

export function nestingProblem(at: Span): Problem {
  const message = `This passes the limit of ${limits.nesting} levels of nesting.`;
  return { code: 'limit', at, message, help: 'Move the inner parts into scenes of their own.' };
}

function oddIndentation({ file, start }: Span): Problem {
  return { code: 'bad-indentation', at: { file, start, end: start + 1 }, ...ODD_SPACE_WORDS };
}

const STYLES: Record<string, NodeStyle> = {
  QUOTE_SINGLE: 'quoted',
  QUOTE_DOUBLE: 'quoted',
  BLOCK_LITERAL: 'literal',
  BLOCK_FOLDED: 'folded',
};

/** What an unquoted scalar means in YAML 1.2. */
function resolve(text: string): Scalar {
  if (/^(|~|null|Null|NULL)$/.test(text)) return null;
  if (/^(true|True|TRUE|false|False|FALSE)$/.test(text)) return text.length === 4;
  if (/^(0x[\da-fA-F]+|0o[0-7]+)$/.test(text)) return Number(text);
  if (/^[-+]?\.(inf|nan)$/i.test(text)) return NaN;
  return readNumber(text) ?? text;
}

interface Anchor {
  /** Undefined while the anchored node is still being built. */
  node?: Node;
  size: number;
  height: number;
  used: boolean;
}

class Unreadable {}

/** Turns the library's documents into nodes, with aliases and merge keys resolved. */
export class TreeBuilder {
  private anchors = new Map<string, Anchor>();
  private size = 0;
  private aliased = 0;
  private deepest = 0;

  constructor(
    private readonly file: SourceFile,
    /** Where values were blanked out after a syntax error. */
    private readonly blanked: ReadonlySet<number>,
    private readonly problems: Problems,
  ) {}

  build(documents: Document.Parsed[]): Node[] | undefined {
    try {
      return documents.map((document) => {
        this.anchors = new Map();
        const root = this.node(document.contents, 0, document.range[0]);
        for (const [name, anchor] of this.anchors) if (!anchor.used) this.warnOfIdleAnchor(name, anchor.node!);
        return root;
      });
    } catch (error) {
      if (error instanceof Unreadable) return undefined;
      throw error;
    }
  }

  private node(source: ParsedNode | null, depth: number, fallback: number): Node {
    if (!source) return new Node('scalar', this.file, fallback, fallback);
    if (isAlias(source)) return this.alias(source, depth);
    if (!source.anchor) return this.content(source, depth);
    const anchor: Anchor = { size: 0, height: 0, used: false };
    this.anchors.set(source.anchor, anchor);
    const { size, deepest } = this;
    this.deepest = depth;
    anchor.node = this.content(source, depth);
    anchor.size = this.size - size;
    anchor.height = this.deepest - depth;
    this.deepest = Math.max(deepest, this.deepest);
    return anchor.node;
  }

  private content(source: Exclude<ParsedNode, Alias.Parsed>, depth: number): Node {
    this.size++;
    const node = isScalar(source) ? this.scalar(source) : this.collection(source, depth + 1);
    if (source.tag) this.reportTag(node);
    return source.tag || (node.kind === 'scalar' && this.blanked.has(node.start)) ? node.asBroken() : node;
  }

  private scalar(source: YamlScalar.Parsed): Node {
    const [start, end] = source.range;
    const node = new Node('scalar', this.file, start, end, STYLES[source.type ?? ''] ?? 'plain');
    node.text = source.source;
    node.value = node.style === 'plain' ? resolve(node.text) : node.text;
    // Long text is as much work to compile as many nodes are.
    this.size += node.text.length >> 6;
    return node;
  }

  private collection(source: YAMLMap.Parsed | YAMLSeq.Parsed, depth: number): Node {
    const [start, end] = source.range ?? (isMap(source) && source.items[0]?.key?.range) ?? [0, 0];
    const node = new Node(isSeq(source) ? 'list' : 'map', this.file, start, end, source.flow ? 'flow' : 'block');
    this.reach(depth, node);
    if (isSeq(source)) node.items = source.items.map((item) => this.node(item, depth, start));
    else node.pairs = this.pairs(source, node, depth);
    return node;
  }

  private pairs(source: YAMLMap.Parsed, map: Node, depth: number): Map<string, Node> {
    const pairs = new Map<string, Node>();
    for (const item of source.items) {
      const key = this.node(item.key, depth, map.start);
      const value = this.node(item.value, depth, key.end);
      key.home = map.start;
      value.key = key;
      const earlier = pairs.get(key.text)?.key;
      if (key.kind === 'map' && source.flow && value.isEmpty) {
        // This is `{{gold}}`, which whatever wanted text here explains.
        pairs.set(this.file.text.slice(key.start, key.end), value);
      } else if (key.kind !== 'scalar') this.reportKey(key, value);
      else if (key.style === 'plain' && ODD_SPACE.test(key.text[0] ?? '')) this.stop(oddIndentation(key));
      else if (key.text === '<<' && key.style === 'plain') this.merge(value, pairs);
      else if (earlier?.home === map.start) this.reportTwice(value, earlier);
      else pairs.set(key.text, value);
    }
    return pairs;
  }

  private merge(value: Node, pairs: Map<string, Node>): void {
    for (const merged of value.kind === 'list' ? value.items : [value]) {
      if (merged.usable && merged.kind !== 'map') {
        this.problems.error(
          'wrong-type',
          merged,
          '`<<` copies keys, but this has none.',
          'Write `<<: *name`, where `&name` marks a set of keys.',
        );
      }
      for (const [key, item] of merged.pairs) if (!pairs.has(key)) pairs.set(key, item);
    }
  }

  private alias(source: Alias.Parsed, depth: number): Node {
    const broken = new Node('broken', this.file, source.range[0], source.range[1]);
    const anchor = this.anchors.get(source.source);
    if (!anchor) {
      const guess = this.problems.nearest(source.source, this.anchors.keys());
      const message = /\w\*/.test(source.source)
        ? STARTS_WITH_STYLE
        : `A \`*\` at the start makes YAML look for an anchor ${quote(`&${source.source}`)}, and there is none above.`;
      this.problems.error(
        'unknown-alias',
        broken,
        message,
        guess ? didYouMean(`*${guess}`) : quotingAdvice(`*${source.source}`),
      );
      return broken;
    }
    anchor.used = true;
    if (!anchor.node) {
      const message = `${quote(`*${source.source}`)} stands inside its own anchor: aliases must not form a cycle.`;
      this.problems.error('limit', broken, message, 'To repeat something in play, use `goto` or `while`.');
      return broken;
    }
    this.size += anchor.size;
    this.aliased += anchor.size;
    if (this.aliased > limits.aliasNodes) {
      const message = `Aliases add more than the limit of ${withCommas(limits.aliasNodes)} nodes to this file.`;
      this.stop({
        code: 'limit',
        at: broken,
        message,
        help: 'Use fewer aliases inside each other. An entry can use `extends`.',
      });
    }
    this.reach(depth + anchor.height, broken);
    return anchor.node.with({ key: undefined });
  }

  private reach(depth: number, at: Span): void {
    if (depth > limits.nesting) this.stop(nestingProblem(at));
    this.deepest = Math.max(this.deepest, depth);
  }

  private stop(problem: Problem): never {
    this.problems.add(problem);
    throw new Unreadable();
  }

  /** From the tag or anchor before a node to the end of its line. */
  private markBefore(node: Node, mark: string): Span & { text: string } {
    const { text } = this.file;
    let start = Math.max(0, text.lastIndexOf(mark, Math.max(0, node.start - 1)));
    while (start > 0 && !/[\s[{,]/.test(text[start - 1]!)) start--;
    const lineEnd = text.indexOf('\n', start);
    const written = text
      .slice(start, lineEnd < 0 ? text.length : lineEnd)
      .slice(0, Math.max(1, node.end - start))
      .trimEnd();
    return { file: this.file, start, end: start + written.length, text: written };
  }

  private reportTag(node: Node): void {
    const at = this.markBefore(node, '!');
    const negated = /^!\s*([a-z(].*)$/.exec(at.text)?.[1];
    const help = at.text.startsWith('!!')
      ? 'Take the tag out: packs have no use for tags. If it is part of the text, put quotes round the text.'
      : negated
        ? writing('For the opposite of a condition, write', `not ${negated}`, '. If this is text, put quotes round it.')
        : quoting(at.text);
    this.problems.error('yaml-tag', at, 'YAML takes a `!` at the start for a tag, and would drop it.', help);
    this.problems.unread(node);
  }

  private warnOfIdleAnchor(name: string, node: Node): void {
    if (node.kind !== 'scalar' || node.style !== 'plain' || typeof node.value !== 'string') return;
    const at = this.markBefore(node, `&${name}`);
    const message = `YAML takes ${quote(`&${name}`)} for an anchor, which nothing uses, and leaves it out of the text.`;
    this.problems.warning('unused-anchor', at, message, quoting(at.text));
  }

  private reportKey(key: Node, value: Node): void {
    const help = 'Write an id before the colon. If this is text, put quotes round all of it.';
    if (key.usable)
      this.problems.error(
        'wrong-type',
        key,
        'A key must be a word, but YAML reads this as a list or a set of keys.',
        help,
      );
    this.problems.unread(value);
  }

  private reportTwice(value: Node, earlier: Node): void {
    const message = `${quote(value.name)} is written twice here: it is already on line ${this.file.position(earlier.start).line}.`;
    const help = 'Keep one, join the two, or give one another name. In a list, each item starts with its own `-`.';
    this.problems.error('duplicate-key', value.head, message, help, [{ at: earlier, message: 'first written here' }]);
    if (value.kind !== 'scalar') this.problems.unread(value);
  }
}
