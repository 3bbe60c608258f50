import type { Node } from '../base/node';
import { schema, type Schema } from './schema';

const lines = (description: string): Schema =>
  schema.list(description, ['Hello.', 'You again.'], schema.text('One line.', 'Hello.'), { minItems: 1 });

/** Lines under the key that says how the next is picked. */
const varyingSchema = schema.object({
  sequence: lines('The next line each time, and then the last for ever.'),
  cycle: lines('The next line each time, and after the last the first again.'),
  shuffle: lines('All the lines in a random order, before any is shown again.'),
});

export const MODES = Object.keys(varyingSchema.properties!);

/** What may also be written as lines that vary. */
export function orVarying(plain: Schema): Schema {
  return { role: 'any', description: plain.description, examples: plain.examples, forms: [plain, varyingSchema] };
}

/** A block whose `text` may vary. */
export function withVaryingText(block: Schema): Schema {
  return { ...block, properties: { ...block.properties, text: orVarying(block.properties!.text!) } };
}

/** The key of a varying text or pool, with its lines. */
export function modeOf(node: Node): [mode: string, lines: Node] | undefined {
  return [...node.pairs].find(([key]) => MODES.includes(key));
}

/** The same node, varying in this way. */
export function inMode(node: Node, mode: string, key: Node | undefined, written: Node): Node {
  return node.with({ kind: 'map', items: [], pairs: new Map([[mode, written.with({ key })]]) });
}
