import type { Schema } from '@turnwright/engine';
import { coreSections, headerKeys, patchSchema } from '@turnwright/engine/model/sections';
import { schemaOfKey } from '@turnwright/engine/schema/schema';
import type { Node } from '@turnwright/engine/base/node';
import { touches } from './positions';
import type { Located } from './workspace';

/** The key or the scalar at a cursor, and what its schema wants there. */
export interface Slot {
  /** The mapping whose key it is, or else the scalar. */
  node: Node;
  /** The schema of `node`. */
  schema: Schema;
  key?: string;
}

/** The keys that lead to an offset, as the file has them. */
export function keysAround({ documents = [] }: Located, offset: number): Node[] {
  const holds = (node: Node): boolean =>
    touches({ start: Math.min(node.head.start, node.start), end: node.end }, offset);
  const path: Node[] = [];
  for (
    let nodes: readonly Node[] = documents, node;
    (node = nodes.findLast(holds));
    nodes = [...node.items, ...node.values()]
  )
    if (node.key) path.push(node);
  return path;
}

/** What may stand at the top of a file, or of a patch. */
function topSchema({ snapshot, path }: Located, isPatch: boolean): Schema {
  const { vocabulary, model, chain } = snapshot.analysis;
  const properties: Record<string, Schema> = { ...(path === 'pack.yaml' && !isPatch && headerKeys), ...coreSections };
  for (const [key, { definition }] of vocabulary?.sections ?? []) properties[key] = definition.schema;
  for (const { is, id } of model.definitions)
    if (is === 'kind') properties[id] = { type: 'object', description: `The entries of the kind \`${id}\`.` };
  if (!isPatch && chain?.main.bases.length) properties.patch = { ...patchSchema, type: 'object' };
  return { type: 'object', properties };
}

export function slotAt(located: Located, offset: number): Slot | undefined {
  const { file, snapshot, documents } = located;
  const isHere = (node: Node | undefined): boolean => node?.file.path === file.path && touches(node, offset);
  const [top, inner] = keysAround(located, offset);
  if (isHere(top?.key))
    return {
      node: documents!.find((each) => each.get(top!.name) === top)!,
      schema: topSchema(located, false),
      key: top!.name,
    };
  if (top?.name === 'patch' && isHere(inner?.key))
    return { node: top, schema: topSchema(located, true), key: inner!.name };

  let found: Slot | undefined;
  const visit = (node: Node, schema: Schema): void => {
    if (schema.type === 'array') {
      for (const item of node.kind === 'list' ? node.items : [node]) visit(item, schema.items ?? {});
      return;
    }
    if (node.kind === 'scalar' && isHere(node)) found = { node, schema };
    for (const [key, value] of node.pairs) {
      const below = schemaOfKey(schema, key);
      if (isHere(value.key)) found = { node, schema, key };
      else if (below) visit(value, below);
    }
  };
  for (const { node, schema } of snapshot.checks) visit(node, schema);
  return found;
}
