import { Node, type NodeKind, type NodeStyle, type Scalar } from '../base/node';
import type { SourceFile } from '../base/span';

/**
 * The documents of a file as plain data, which means something only beside the file's text. It is flat, with offsets
 * as differences and no text that the file has already, because a web page carries it.
 */
export type TreeData = Scalar[];

const KINDS: readonly NodeKind[] = ['scalar', 'list', 'map', 'broken'];
const STYLES: readonly NodeStyle[] = ['plain', 'quoted', 'literal', 'folded', 'block', 'flow'];
/** A node starts with one number: its kind, its style times this, and the flags for what follows its offsets. */
const STYLE = 4;
const OWN_TEXT = 32;
const OWN_VALUE = 64;
const MERGED_KEY = 128;

/** What a scalar's text is in the usual case, with no escapes and no blank lines to fold. */
function written(node: Node): string {
  if (node.kind !== 'scalar') return '';
  const source = node.file.text.slice(node.start, node.end);
  if (node.style === 'plain') return source;
  if (node.style === 'quoted') return source.slice(1, -1);
  const lines = source.split('\n').slice(1);
  const indent = Math.max(0, lines[0]?.search(/[^ ]/) ?? 0);
  return lines
    .map((line) => line.slice(indent))
    .join(node.style === 'literal' ? '\n' : ' ')
    .trimEnd();
}

/** The numbers that JSON would change go as text. */
function storable(value: Scalar): Scalar {
  if (Object.is(value, -0)) return '-0';
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

export function toTreeData(documents: readonly Node[]): TreeData {
  const data: TreeData = [];
  let offset = 0;
  const writeList = (nodes: readonly Node[]): void => {
    data.push(nodes.length);
    for (const node of nodes) write(node);
  };
  const write = (node: Node, keyOf?: Node): void => {
    const hasOwnText = node.text !== written(node);
    const hasOwnValue = node.kind === 'scalar' && node.value !== node.text;
    const isMerged = keyOf !== undefined && node.home !== keyOf.start;
    const flags = (hasOwnText ? OWN_TEXT : 0) + (hasOwnValue ? OWN_VALUE : 0) + (isMerged ? MERGED_KEY : 0);
    data.push(KINDS.indexOf(node.kind) + STYLES.indexOf(node.style) * STYLE + flags);
    data.push(node.start - offset, node.end - node.start);
    offset = node.kind === 'scalar' ? node.end : node.start;
    if (hasOwnText) data.push(node.text);
    if (hasOwnValue) data.push(storable(node.value));
    if (isMerged) data.push(node.home);
    if (node.kind === 'list') writeList(node.items);
    if (node.kind !== 'map') return;
    data.push(node.pairs.size);
    for (const value of node.pairs.values()) {
      write(value.key!, node);
      write(value);
    }
  };
  writeList(documents);
  return data;
}

/** Fresh nodes each time, so one load never sees what another has mended. */
export function fromTreeData(data: TreeData, file: SourceFile): Node[] {
  let index = 0;
  let offset = 0;
  const number = (): number => data[index++] as number;
  const readList = (): Node[] => Array.from({ length: number() }, () => read());
  const readPairs = (map: Node): Map<string, Node> => {
    const pairs = new Map<string, Node>();
    for (let left = number(); left > 0; left--) {
      const key = read(map);
      const value = read();
      value.key = key;
      // A key that is no scalar, as in `{{gold}}`, goes by what was written.
      pairs.set(key.kind === 'scalar' ? key.text : file.text.slice(key.start, key.end), value);
    }
    return pairs;
  };
  const read = (keyOf?: Node): Node => {
    const flags = number();
    const start = offset + number();
    const style = STYLES[Math.floor((flags % OWN_TEXT) / STYLE)];
    const node = new Node(KINDS[flags % STYLE]!, file, start, start + number(), style);
    offset = node.kind === 'scalar' ? node.end : start;
    node.text = flags & OWN_TEXT ? (data[index++] as string) : written(node);
    if (flags & OWN_VALUE) {
      const value = data[index++] as Scalar;
      node.value = typeof value === 'string' ? Number(value) : value;
    } else if (node.kind === 'scalar') node.value = node.text;
    if (keyOf) node.home = flags & MERGED_KEY ? number() : keyOf.start;
    if (node.kind === 'list') node.items = readList();
    else if (node.kind === 'map') node.pairs = readPairs(node);
    return node;
  };
  return readList();
}
