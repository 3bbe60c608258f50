import type { Path } from '@turnwright/authoring/yaml/edit';
import type { Node } from '@turnwright/engine/base/node';
import type { Context } from './context';

function* below(node: Node, path: Path): Generator<[Node, Path]> {
  if (node.kind === 'scalar') yield [node, path];
  for (const [index, item] of node.items.entries()) yield* below(item, [...path, index]);
  for (const [key, value] of node.pairs) yield* below(value, [...path, key]);
}

/** Every single value of the merged pack, with the path that edits it. */
export function* scalarsOf({ analysis: { content } }: Context): Generator<[Node, Path]> {
  for (const [name, section] of content?.sections ?? []) yield* below(section, [name]);
}

/** The same for a node and for the copies that checking makes of it. */
export const placeKeyOf = ({ file, start }: Node): string => `${start} ${file.path}`;
