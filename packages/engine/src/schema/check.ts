import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { capitalise, quote } from '../base/words';
import { coerce, dataOf, formOf } from './coerce';
import { brokenRule } from './rules';
import type { Schema } from './schema';

/**
 * Checks content against a schema. The result has values as the schema wants them, and broken nodes for what is
 * reported, so that compiling can go on.
 */
export function check(node: Node, schema: Schema, problems: Problems, subject?: string): Node {
  if (schema.forms) return check(node, formOf(node, schema), problems, subject);
  if (!node.usable || (schema.role && !schema.type)) return node;
  problems.onCheck?.(node, schema);
  const result = coerce(node, schema, problems, check);
  return problems.fitsSchemas ? result : (problems.judge ?? judgeBriefly)(result, schema, problems, subject);
}

/** For what reaches a bundle unchecked, such as the settings in a save: the first rule that is broken, and no advice. */
function judgeBriefly(node: Node, schema: Schema, problems: Problems, subject = quote(node.name)): Node {
  const rule = brokenRule(schema, dataOf(node, schema));
  if (!rule) return node;
  problems.error('bad-value', node, `${capitalise(subject)} must ${rule}.`, 'Give it a value that fits.');
  return node.asBroken();
}
