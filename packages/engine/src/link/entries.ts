import { limits } from '../base/limits';
import type { Node } from '../base/node';
import { withCommas } from '../base/numbers';
import type { Problems } from '../base/problems';
import { quote } from '../base/words';
import { entryNamespace, keyOf, type SemanticModel } from '../model/semantics';
import { types } from '../model/types';
import { Entry, type Kind } from '../model/values';
import { check } from '../schema/check';
import { explainMissing } from '../schema/explain-keys';
import { schema } from '../schema/schema';
import type { Declarations } from './declarations';
import { storedValue } from './stored-values';

const SECTION = schema.byId('The entries of a kind.', { lamp: { name: 'Lamp' } }, { role: 'any' });

interface Written {
  node: Node;
  /** False once it or an entry that it extends has an error, which may be why a field is missing. */
  sound: boolean;
}

/** Gives every entry the keys of those that it extends. A chain may be long, so this does not recurse. */
function inherit(kind: Kind, written: Map<string, Written>, model: SemanticModel): void {
  const namespace = entryNamespace(kind.id, written, 'Extend an entry of the same kind.');
  const done = new Set<Written>();
  for (const first of written.values()) {
    const line = new Set<Written>();
    let parent: Written | undefined = first;
    while (parent && !done.has(parent)) {
      const heir: Written = parent;
      const base = heir.node.get('extends');
      line.add(heir);
      parent = model.resolve(namespace, base);
      if (parent && line.has(parent)) {
        const names = [...line].slice([...line].indexOf(parent)).map(({ node }) => node.name);
        const message =
          names.length > 1
            ? `These entries extend each other in a cycle: ${quote([...names, names[0]].join(' -> '))}.`
            : `${quote(heir.node.name)} extends itself.`;
        model.problems.error('cycle', base, message, 'Take `extends` out of the one that the others start from.');
        parent = undefined;
      }
      if (!parent && base.kind !== 'absent') heir.sound = false;
    }
    for (const heir of [...line].reverse()) {
      if (parent) {
        const inherited = [...parent.node.pairs].filter(([key]) => key !== 'abstract' && key !== 'extends');
        heir.node = heir.node.with({ pairs: new Map([...inherited, ...heir.node.pairs]) });
        heir.sound &&= parent.sound;
      }
      done.add(heir);
      parent = heir;
    }
  }
}

/** Reports the section with which the fields of all entries pass the limit. */
function isWithinLimit(kind: Kind, section: Node, { kinds, problems }: Declarations): boolean {
  const widthOf = ({ fields, state }: Kind): number => fields.size + state.size;
  const earlier = [...kinds.values()].reduce((sum, each) => sum + each.entries.length * widthOf(each), 0);
  if (earlier + section.pairs.size * widthOf(kind) <= limits.fieldCopies) return true;
  const message = `With these entries, the fields of kinds pass the limit of ${withCommas(limits.fieldCopies)}, counted for each entry.`;
  problems.error(
    'limit',
    section.head,
    message,
    'Split the kind, so that each part has only the fields that it needs.',
  );
  problems.unread(section);
  return false;
}

/** Checks a kind's section, and adds its entries to the kind. */
export function createEntries(kind: Kind, section: Node, declarations: Declarations): void {
  const { problems, model } = declarations;
  if (section.pairs.size > 0 && !isWithinLimit(kind, section, declarations)) return;
  const owner = model.definitionOf(kind);
  const parts = new Map<string, object>([...kind.fields, ...kind.state]);
  const partial = { ...kind.schema, required: [] };
  const written = new Map<string, Written>();
  for (const each of withStrayFieldsPutBack(check(section, SECTION, problems), kind, problems)) {
    const errors = problems.errorCount;
    const node = check(
      withoutUnreadFields(each, kind, problems),
      each.has('extends') || each.has('abstract') || hasNearKey(each, problems) ? partial : kind.schema,
      problems,
    );
    const entry = { node, sound: node.usable && problems.errorCount === errors };
    written.set(each.name, entry);
    model.define({ is: 'entry', id: each.name, at: each.head, node, owner, type: types.entry(kind) }, entry);
    for (const value of node.pairs.values()) {
      if (parts.has(value.name)) model.lookUp(parts, keyOf(value));
      kind.fields.get(value.name)?.code?.written.push(value);
    }
  }
  inherit(kind, written, model);

  for (const [id, { node: merged, sound }] of written) {
    // A `null` drops an inherited key by hiding it behind an absent node.
    const node = merged.with({ pairs: new Map([...merged.pairs].filter(([, value]) => value.kind !== 'absent')) });
    if (node.get('abstract').boolean) continue;
    const missing = kind.schema.required!.filter((key) => !node.has(key));
    if (sound && missing.length > 0)
      explainMissing({ node, schema: kind.schema, subject: quote(id), missing }, problems);
    const entry = new Entry(id, kind, kind.entries.length, [], [], node);
    kind.entries.push(entry);
    kind.byId.set(id, entry);
    model.define(model.definitionOf(written.get(id))!, entry);
    declarations.whenEntriesExist(() => {
      for (const field of kind.fields.values()) {
        const value = node.pairs.get(field.id);
        entry.fields.push(
          field.code ? [] : value ? storedValue(value, field.type, declarations) : (field.default ?? 0),
        );
      }
      for (const slot of kind.state.values()) {
        entry.start.push(node.has(slot.id) ? storedValue(node.get(slot.id), slot.type, declarations) : slot.start);
      }
    });
  }
}

/** A field that is indented too little looks like an entry, and like a want of that field in the entry above. */
function withStrayFieldsPutBack(section: Node, kind: Kind, problems: Problems): Node[] {
  const entries: Node[] = [];
  for (const node of section.values()) {
    const above = entries.at(-1);
    if (above && node.kind === 'scalar' && !node.isEmpty && Object.hasOwn(kind.schema.properties!, node.name)) {
      const message = `${quote(node.name)} stands where the id of an entry should.`;
      problems.error(
        'bad-indentation',
        node.head,
        message,
        `Indent it further, so that it belongs to ${quote(above.name)}.`,
      );
      entries[entries.length - 1] = above.with({ kind: 'map', pairs: new Map(above.pairs).set(node.name, node) });
    } else entries.push(node);
  }
  return entries;
}

/** A misspelt `extends` is one mistake, and not also a want of every field. */
function hasNearKey(node: Node, problems: Problems): boolean {
  return [...node.pairs.keys()].some((key) => /^(ex|ab)/i.test(key) && problems.nearest(key, ['extends', 'abstract']));
}

/** A field whose definition had an error is not reported again in every entry that has it. */
function withoutUnreadFields(node: Node, kind: Kind, problems: Problems): Node {
  if (problems.errorCount === 0) return node;
  const isLost = (key: string): boolean => !Object.hasOwn(kind.schema.properties!, key) && problems.mayBeUnread(key);
  return node.with({ pairs: new Map([...node.pairs].filter(([key]) => !isLost(key))) });
}
