import type { ErrorObject } from 'ajv';
import type { Node } from '../base/node';
import type { Judge, Problems } from '../base/problems';
import { check } from './check';
import { dataOf } from './coerce';
import { explainKeys, explainName } from './explain-keys';
import { explainValue } from './explain-value';
import { pathOf } from './interpret';
import { schemaOfKey, type Schema } from './schema';
import { violations } from './validator';

interface Checked {
  node: Node;
  /** How a message names it. */
  subject: string;
  replace(node: Node): void;
}

/** Reports every way in which a node breaks its schema, in an author's words, and mends it. It brings ajv with it. */
export const judgeForAuthors: Judge = (node, schema: Schema, problems, subject) => {
  let result = node;
  const errors = violations(schema, dataOf(result, schema));
  if (errors.length === 0) return result;

  const root = {
    node: result,
    subject: subject ?? subjectOf(node, 'this'),
    replace: (mended: Node) => (result = mended),
  };
  const byPath = new Map<string, ErrorObject[]>();
  for (const error of errors) {
    if (error.propertyName !== undefined) continue;
    if (!byPath.has(error.instancePath)) byPath.set(error.instancePath, []);
    byPath.get(error.instancePath)!.push(error);
  }
  // Every spot is found before any is mended, since mending renames keys.
  const spots = [...byPath.values()].map((group) => ({ group, spot: find(root, pathOf(group[0]!)) }));
  for (const { group, spot } of spots) if (spot.node.usable) explain(spot, group, problems);
  return result;
};

const KEY_RULES = new Set(['required', 'additionalProperties', 'propertyNames']);

function explain(spot: Checked, errors: ErrorObject[], problems: Problems): void {
  const { node, subject } = spot;
  const ofValue = errors.find((error) => !KEY_RULES.has(error.keyword));
  if (ofValue) {
    explainValue(node, ofValue, subject, problems);
    spot.replace(node.asBroken());
    return;
  }
  const named = (parameter: string): string[] => errors.flatMap((error) => (error.params[parameter] as string) ?? []);
  const schema = errors[0]!.parentSchema as Schema;
  const pairs = node.pairs as Map<string, Node>;
  for (const name of named('propertyName')) explainName(pairs.get(name)!, problems);
  const unknown = named('additionalProperty');
  const meant = explainKeys({ node, schema, subject, unknown, missing: named('missingProperty') }, problems);
  for (const key of unknown) {
    const value = pairs.get(key)!;
    const right = meant.get(key);
    pairs.delete(key);
    if (right !== undefined) pairs.set(right, check(value, schemaOfKey(schema, right) ?? {}, problems));
    else if (value.kind === 'scalar') problems.excuse(value.text);
    else problems.unread({ file: value.file, start: value.head.start, end: value.end });
  }
}

function subjectOf(node: Node, otherwise: string): string {
  return node.key ? `\`${node.name}\`` : otherwise;
}

function find(root: Checked, path: string[]): Checked {
  return path.reduce(({ node, subject }: Checked, part): Checked => {
    if (node.kind === 'list') {
      const items = node.items as Node[];
      const item = items[Number(part)]!;
      return {
        node: item,
        subject: subjectOf(item, `this item of ${subject}`),
        replace: (mended) => (items[Number(part)] = mended),
      };
    }
    const pairs = node.pairs as Map<string, Node>;
    const value = node.get(part);
    return { node: value, subject: subjectOf(value, subject), replace: (mended) => pairs.set(part, mended) };
  }, root);
}
