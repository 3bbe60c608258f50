// A file's YAML as it is written: where each key, dash and value stands, with aliases left as they are.
import { isAlias, isMap, isScalar, parseAllDocuments, type CST, type ParsedNode, type Scalar } from 'yaml';
import { EditRefused, type Mapping, type Path, type Value } from './edit';
import { lineEnd, lineStart } from './text-changes';

/** A value, without its anchor. One that is left out has no length. */
export interface Part {
  readonly kind: 'scalar' | 'alias' | 'list' | 'map';
  readonly start: number;
  readonly end: number;
  /** Of a scalar. */
  readonly style?: Scalar.Type;
  /** What a scalar means, or the name of an alias. */
  readonly value?: string | number | boolean | null;
  readonly anchor?: string;
  /** Whether it is a list or a mapping in brackets. */
  readonly isFlow?: boolean;
  readonly slots: readonly Slot[];
}

/** A key with its value, or an item of a list. */
export interface Slot {
  /** Of its key or its dash. */
  readonly start: number;
  readonly end: number;
  readonly column: number;
  readonly key?: Part;
  readonly name: string | number;
  /** The offset after its colon or its dash. */
  readonly afterMark: number;
  /** The same, or the offset after its value's anchor. */
  readonly afterAnchor: number;
  readonly inFlow: boolean;
  readonly part: Part;
}

export const isBlockText = ({ style }: Part): boolean => style === 'BLOCK_LITERAL' || style === 'BLOCK_FOLDED';
export const isLeftOut = ({ kind, start, end }: Part): boolean => kind === 'scalar' && start === end;

const isProperty = ({ type }: CST.SourceToken): boolean => type === 'anchor' || type === 'tag';
const endOfToken = ({ offset, source }: CST.SourceToken): number => offset + source.length;

function scalarOf(text: string, node: Scalar.Parsed): Part {
  const { type: style, anchor, source, range } = node;
  // The engine reads an unquoted `yes` as a boolean wherever one will do.
  const value = style === 'PLAIN' && /^(yes|no)$/i.test(source) ? source.length === 3 : (node.value as Part['value']);
  const part = { kind: 'scalar', start: range[0], end: range[1], style, anchor, value, slots: [] } as const;
  if (!isBlockText(part)) return part;
  const written = text.slice(part.start, part.end);
  const length = /^\S*\+/.test(written) ? written.replace(/\n$/, '').length : written.trimEnd().length;
  return { ...part, end: lineEnd(text, part.start + length) };
}

function partOf(text: string, node: ParsedNode | null, at: number): Part {
  if (!node || (isScalar(node) && node.range[0] === node.range[1]))
    return { kind: 'scalar', start: at, end: at, value: null, anchor: node?.anchor, slots: [] };
  if (isAlias(node)) return { kind: 'alias', start: node.range[0], end: node.range[1], value: node.source, slots: [] };
  if (isScalar(node)) return scalarOf(text, node);
  const inFlow = node.flow === true;
  const slotOf = (tokens: CST.SourceToken[], value: ParsedNode | null, name: Slot['name'], key?: Part): Slot => {
    const mark = tokens.find(({ type }) => type === (key ? 'map-value-ind' : 'seq-item-ind'));
    const opener = tokens.find((token) => token === mark || token.type === 'explicit-key-ind' || isProperty(token));
    const start = Math.min(opener?.offset ?? Infinity, key?.start ?? value?.range?.[0] ?? Infinity);
    const afterMark = mark ? endOfToken(mark) : (key?.end ?? start);
    const property = tokens.findLast(isProperty);
    const afterAnchor = Math.max(afterMark, property ? endOfToken(property) : 0);
    const part = partOf(text, value, afterAnchor);
    const column = start - lineStart(text, start);
    return { start, end: part.end, column, key, name, afterMark, afterAnchor, inFlow, part };
  };
  const written = (node.srcToken as CST.FlowCollection | undefined)?.items ?? [];
  const items =
    inFlow || isMap(node) ? written : written.filter(({ start }) => start.some(({ source }) => source === '-'));
  const slots = isMap(node)
    ? node.items.map(({ key, value, srcToken }) => {
        const name = isScalar(key) ? key.source : text.slice(key.range[0], key.range[1]);
        return slotOf([...srcToken!.start, ...(srcToken!.sep ?? [])], value, name, partOf(text, key, key.range[0]));
      })
    : node.items.map((item, index) => slotOf(items[index]!.start, item, index));
  // `[a: b]` holds a mapping that has no brackets of its own.
  const [start, end] = inFlow && node.srcToken ? node.range : [slots[0]!.start, slots.at(-1)!.end];
  return { kind: isMap(node) ? 'map' : 'list', start, end, anchor: node.anchor, isFlow: inFlow, slots };
}

/** The root of each document of a text with line feeds, or undefined if it is not YAML. */
export function parseSyntax(text: string): Part[] | undefined {
  const documents = parseAllDocuments(text, { keepSourceTokens: true, uniqueKeys: false, prettyErrors: false });
  if (documents.some(({ errors }) => errors.length > 0)) return undefined;
  if (documents.length === 0) return [partOf(text, null, text.length)];
  return documents.map(({ contents, range }, index) =>
    partOf(text, contents, index === documents.length - 1 && !text.includes('\n...') ? text.length : range[1]),
  );
}

/** The slots that a path leads through, as far as it is written. One item alone is a list of one, so its slot comes twice. */
export function slotsAlong(root: Part, path: Path): Slot[] {
  const slots: Slot[] = [];
  for (const name of path) {
    const { kind, value, slots: inner } = slots.at(-1)?.part ?? root;
    const isAlone = name === 0 && (kind === 'map' || (kind === 'scalar' && value !== null));
    const slot = isAlone ? slots.at(-1) : inner.find((each) => each.name === name);
    if (!slot) break;
    slots.push(slot);
  }
  return slots;
}

export function* partsIn(part: Part): Generator<Part> {
  yield part;
  for (const slot of part.slots) {
    if (slot.key) yield slot.key;
    yield* partsIn(slot.part);
  }
}

/** Each alias with the value that it stands for, if there is one. */
export function aliasesIn(root: Part): Map<Part, Part | undefined> {
  const anchors = new Map<unknown, Part>();
  const aliases = new Map<Part, Part | undefined>();
  for (const part of partsIn(root)) {
    if (part.kind === 'alias') aliases.set(part, anchors.get(part.value));
    if (part.anchor) anchors.set(part.anchor, part);
  }
  return aliases;
}

/** Whether a mapping gets a key by `<<`. */
export function mergesKey(root: Part, map: Part, name: string | number): boolean {
  const merged = map.slots.find((slot) => slot.name === '<<')?.part;
  if (!merged) return false;
  const aliases = aliasesIn(root);
  return (merged.kind === 'list' ? merged.slots.map(({ part }) => part) : [merged]).some((each) => {
    const source = aliases.get(each) ?? each;
    const isAround = source.start <= map.start && map.end <= source.end;
    return !isAround && (source.slots.some((slot) => slot.name === name) || mergesKey(root, source, name));
  });
}

/** What a part says. An alias is given by its name, and so says the same whatever its anchor holds. */
export function contentOf(part: Part): Value {
  if (part.kind === 'list') return part.slots.map((slot) => contentOf(slot.part));
  if (part.kind === 'map')
    return Object.fromEntries(part.slots.map((slot) => [slot.name, contentOf(slot.part)])) satisfies Mapping;
  return part.kind === 'alias' ? `\0*${part.value}` : (part.value ?? null);
}

export function readSyntax(text: string): Part[] {
  const roots = parseSyntax(text);
  if (!roots) throw new EditRefused('The YAML here has a mistake in it. Mend that in the text first.');
  return roots;
}
