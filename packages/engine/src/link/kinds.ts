import type { Node } from '../base/node';
import { fileAndLine, type Span } from '../base/span';
import { quote } from '../base/words';
import type { KindDefinition } from '../model/plugin';
import { entryKeys } from '../model/sections';
import type { Group, Kind } from '../model/values';
import type { Vocabulary } from '../model/vocabulary';
import { schema, type Schema } from '../schema/schema';
import type { Declarations } from './declarations';
import { createEntries } from './entries';
import { pluginField, readField } from './fields';
import { readState, schemaOfSlot } from './slots';

const ENTRY_KEYS = Object.keys(entryKeys);

function define(kind: Kind, node: Node, given: KindDefinition | undefined, declarations: Declarations): void {
  const { fields, state } = kind;
  const taken = (each: Node): boolean => {
    const isKey = given?.keys && Object.hasOwn(given.keys, each.name);
    const first = fields.get(each.name)?.at ?? (isKey ? kind.at : undefined);
    if (first) {
      const message = `${quote(each.name)} is defined twice: \`${kind.id}\` already has it from ${fileAndLine(first)}.`;
      declarations.problems.error('duplicate-id', each.head, message, 'Rename this one, or take it out.', [
        { at: first, message: 'first defined here' },
      ]);
    }
    return Boolean(first);
  };
  for (const [id, rules] of Object.entries(given?.fields ?? {}))
    fields.set(
      id,
      pluginField(
        id,
        fields.size,
        rules,
        kind.at,
        Boolean(given!.live?.includes(id)),
        declarations.kinds.get(rules.entryOf ?? ''),
      ),
    );
  for (const each of node.get('fields').values()) {
    if (declarations.isFree(each, ['id', 'type', ...ENTRY_KEYS]) && !taken(each))
      fields.set(each.name, readField(each, fields.size, declarations));
  }
  const owner = declarations.model.definitionOf(kind);
  for (const field of fields.values()) {
    const { id, type } = field;
    const written = node.get('fields').pairs.get(id);
    declarations.model.define(
      { is: 'field', id, at: written?.head, node: written, owner, type, options: field.schema.enum },
      field,
    );
  }
  const written = node.get('state');
  readState(
    written.with({ pairs: new Map([...written.pairs].filter(([, each]) => !taken(each))) }),
    kind,
    declarations,
    ENTRY_KEYS,
  );

  const properties: Record<string, Schema> = { ...given?.keys };
  for (const field of fields.values()) properties[field.id] = field.schema;
  for (const slot of state.values()) {
    const description = written.get(slot.id).get('description').string ?? `What its \`${slot.id}\` starts as.`;
    properties[slot.id] = { ...schemaOfSlot(slot), description };
  }
  const required = [...fields.values()]
    .filter((field) => !('default' in field.schema) && !field.isOptional)
    .map((field) => field.id);
  required.unshift(...(given?.required ?? []));
  const description = node.get('description').string ?? given?.description;
  kind.schema = schema.object({ ...properties, ...entryKeys }, required, description ? { description } : {});
}

function reportSectionName({ name, head }: Node, vocabulary: Vocabulary, { problems }: Declarations): void {
  const by = vocabulary.sections.get(name)?.by;
  const owner = by?.at ? `the plugin ${quote(by.plugin.id)}` : 'the engine';
  const message = `A kind's id becomes a section, and ${owner} has the key ${quote(name)} already.`;
  problems.error(
    'reserved-name',
    head,
    message,
    `Rename the kind and the section of its entries, as to \`my_${name}\`.`,
  );
  problems.unread(head);
}

/** Declares the kinds of the pack and its plugins, and reads their entries. */
export function declareKinds(
  section: (key: string) => Node,
  kindsNode: Node,
  vocabulary: Vocabulary,
  declarations: Declarations,
): void {
  const declare = (id: string, at: Span): void => {
    const sealed = Boolean(vocabulary.kinds.get(id)?.definition.keys);
    const kind: Kind = {
      id,
      index: declarations.kinds.size,
      fields: new Map(),
      state: new Map(),
      entries: [],
      byId: new Map(),
      schema: {},
      sealed,
      at,
    };
    declarations.kinds.set(id, kind);
    declarations.bind({ is: 'kind', id, at, node: kindsNode.pairs.get(id) }, { is: 'kind', kind }, kind);
  };
  for (const [id, { by }] of vocabulary.kinds) declare(id, by.at ?? kindsNode);
  for (const node of kindsNode.values()) {
    if (declarations.kinds.has(node.name)) continue;
    if (vocabulary.isSection(node.name)) reportSectionName(node, vocabulary, declarations);
    else if (declarations.isFree(node)) declare(node.name, node.head);
  }
  declarations.model.kinds = declarations.kinds;
  const kinds = [...declarations.kinds.values()];
  for (const kind of kinds)
    define(kind, kindsNode.get(kind.id), vocabulary.kinds.get(kind.id)?.definition, declarations);
  for (const kind of kinds) createEntries(kind, section(kind.id), declarations);
  declarations.entriesExist();
}

export function declareGroups(section: Node, declarations: Declarations): void {
  for (const node of section.values()) {
    if (!declarations.isFree(node)) continue;
    const kind = declarations.kindNamed(node.get('of'));
    const group: Group | undefined = kind && { id: node.name, index: declarations.groups.size, kind, state: new Map() };
    const definition = { is: 'group', id: node.name, at: node.head, node } as const;
    if (group) {
      declarations.groups.set(group.id, group);
      declarations.bind(definition, { is: 'group', group }, group);
    } else declarations.bind(definition, { is: 'broken' });
    readState(node.get('state'), group ?? { state: new Map() }, declarations);
  }
}
