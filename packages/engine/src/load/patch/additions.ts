import { Node, type Scalar } from '../../base/node';

const WAYS = ['prepend', 'append'];

/** Whether a patch is written as an addition to a list. The schema decides whether it is one. */
export const looksLikeAddition = (patch: Node): boolean =>
  patch.pairs.size > 0 && [...patch.pairs.keys()].every((key) => WAYS.includes(key));

export const hasAddition = (patch: Node): boolean => looksLikeAddition(patch) || patch.values().some(hasAddition);

/** One item alone is a list of one. */
export function itemsOf(node: Node | undefined): readonly Node[] {
  if (!node || node.kind === 'absent' || node.isEmpty) return [];
  return node.kind === 'list' ? node.items : [node];
}

export const listOf = (place: Node, items: readonly Node[]): Node =>
  place.with({ kind: 'list', items, pairs: new Map(), text: '', value: null, style: 'block' });

export function addTo(items: readonly Node[], addition: Node): Node[] {
  return [...itemsOf(addition.get('prepend')), ...items, ...itemsOf(addition.get('append'))];
}

/** The default of a plugin's schema, which no file has written. */
export function nodeOf(data: unknown, at: Node): Node {
  const node = new Node('scalar', at.file, at.start, at.start, 'quoted');
  if (Array.isArray(data))
    return listOf(
      node,
      data.map((item) => nodeOf(item, at)),
    );
  if (typeof data !== 'object' || data === null) return node.with({ text: String(data), value: data as Scalar });
  const pairs = Object.entries(data).map(
    ([key, item]) => [key, nodeOf(item, at).with({ key: nodeOf(key, at) })] as const,
  );
  return node.with({ kind: 'map', pairs: new Map(pairs) });
}
