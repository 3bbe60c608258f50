// Turns content into the parts of a form, by its schema.
import { valueOf } from '@turnwright/authoring/edit-pack/content';
import { singular } from '@turnwright/authoring/scaffold/names';
import { itemsOf, type Value } from '@turnwright/authoring/yaml/edit';
import type { Node } from '@turnwright/engine/base/node';
import { fieldSchema, formulaSchema, routineSchema } from '@turnwright/engine/model/sections';
import type { Definition } from '@turnwright/engine/model/semantics';
import { EXITS, type Schema } from '@turnwright/engine/schema/schema';
import { modeOf } from '@turnwright/engine/schema/varying';
import { definitionsOf } from './controls';
import type { Entries } from './entries';
import type { Cell, Control, Group, List, Named, Part, Way } from './parts';
import { hasAliasedItem, isAlias, isMerged, type Place, type Reader } from './reader';
import { stepKindsOf, titleOf, type StepKind } from './steps';
import { typeInWords, variableCells } from './variables';

/** What the parts being built stand in. */
export interface Scope {
  /** For their names: `hall`, or `step 2 of hall`. */
  owner: string;
  scene?: Definition;
  /** Whether an answer leads here, so that the prompt can be put again. */
  isAnswer?: boolean;
  /** Whether an answer with no exit has a `next` to go to. */
  hasNext?: boolean;
  /** Whether keys that are not written are shown all the same. */
  showsAll?: boolean;
}

/** A block's keys as they are read and written. Those that are not here come first. */
export const BLOCK_ORDER = [
  'variables',
  'text',
  'do',
  ...EXITS,
  'question',
  'choices',
  'ask',
  'next',
  'clear',
  'scenes',
];
/** Past this many, the scenes inside a scene are links to their own pages. */
const MOST_SCENES = 40;
const LOOSE: Schema = { role: 'expression' };

const isExit = (key: string): boolean => (EXITS as readonly string[]).includes(key);

export class FormBuilder {
  readonly steps: Map<string, StepKind>;
  /** Those in which a list of steps has been met. */
  readonly scenesWithSteps = new Set<Definition | undefined>();
  private scenesLeft = MOST_SCENES;
  private readonly scenes = new Map<string, Definition>();

  constructor(private readonly reader: Reader) {
    this.steps = stepKindsOf(reader.context);
    for (const is of ['scene', 'event', 'hook'] as const)
      for (const each of definitionsOf(reader.context, is)) this.scenes.set(each.id, each);
  }

  part(node: Node | undefined, schema: Schema, place: Place, scope: Scope, holder?: Schema): Part {
    const { reader } = this;
    const key = String(place.path.findLast((each) => typeof each === 'string'));
    if (node && (!node.usable || (reader.isOwn(node) && (isAlias(node) || hasAliasedItem(node)))))
      return reader.asText(node, place);
    if (schema.prompt) schema = reader.context.analysis.vocabulary!.prompts.get(schema.prompt)!.definition.schema;
    if (schema.forms) return this.inForms(node, schema, place, scope);
    if (schema.role === 'step') return this.step(node!, place, scope);
    if (schema.role === 'variable') return this.variable(node!, place);
    if (schema.role === 'field') return this.field(node!, place);
    if (place.path[0] === 'formulas' && node?.kind === 'map' && place.path.length === 2) schema = formulaSchema;
    if (place.path[0] === 'routines' && place.path.length === 2) schema = routineSchema;
    if (schema.shorthand && node?.kind === 'scalar' && place.path[0] === 'panels')
      schema = schema.properties![schema.shorthand]!;
    const control = reader.controls.of(schema, { key, schema: holder, scene: scope.scene, written: node?.text });
    const isList = control?.is === 'items' && control.item!.is === 'prose';
    if (control && !isList) return reader.cell(node, control, place);
    if (schema.type === 'array') return this.list(node, schema, place, scope);
    const isMapping = !node || node.kind === 'map' || node.isEmpty;
    if (schema.properties && isMapping) return this.group(node, schema, place, { ...scope, owner: place.name });
    if (typeof schema.additionalProperties === 'object' && isMapping) return this.named(node, schema, place, scope);
    const isLoose = schema.role === 'any' && (!node || node.kind === 'scalar');
    return reader.cell(node, isLoose ? reader.controls.of(LOOSE, { key })! : { is: 'yaml' }, place);
  }

  /** `lead` is the key that stands on its first line. */
  group(node: Node | undefined, schema: Schema, place: Place, scope: Scope, lead?: string): Group {
    const properties = schema.properties ?? {};
    const isBlock = schema.role === 'block';
    const rank = (key: string): number =>
      BLOCK_ORDER.indexOf(properties[key]?.prompt && key !== 'choices' ? 'ask' : key);
    const keys = Object.keys(properties).sort((a, b) => (isBlock ? rank(a) - rank(b) : 0));
    const wayKeys = isBlock ? keys.filter((key) => isExit(key) || properties[key]!.prompt) : [];
    const current = wayKeys.find((key) => node?.pairs.get(key)?.usable && node.get(key).value !== false) ?? '';
    const isPrompt = Boolean(properties[current]?.prompt);
    const inner: Scope = isPrompt ? { ...scope, isAnswer: true, hasNext: scope.hasNext || node!.has('next') } : scope;
    const placeOf = (key: string): Place => ({
      path: [...place.path, key],
      title: titleOf(key),
      name: `${key} of ${scope.owner}`,
      hint: properties[key]?.description,
      before: keys.slice(keys.indexOf(key) + 1),
      isRequired: schema.required?.includes(key),
    });
    const partOf = (key: string): Part => {
      const child = node?.pairs.get(key);
      const isShown = scope.showsAll || key === lead || key === 'question' || schema.required?.includes(key);
      const at = { ...placeOf(key), isFolded: !isShown && !(key === 'text' && !lead) };
      if (!child || !isMerged(child, node!))
        return this.part(child, properties[key]!, at, key === current ? inner : scope, schema);
      const copied = this.part(child, properties[key]!, at, scope, schema);
      return copied.is === 'cell'
        ? { ...copied, isWritten: false, isFolded: false, inherited: 'the keys after `<<`' }
        : copied;
    };
    const parts: Part[] = [];
    for (const key of keys.filter((each) => each !== lead)) {
      if (key === wayKeys[0]) parts.push(this.way(node, schema, wayKeys, current, place, scope, placeOf));
      const isBesideWay = isBlock && ['question', 'next', 'clear'].includes(key);
      const isWanted = isBesideWay
        ? key === 'clear'
          ? current === 'goto' || node?.has('next')
          : isPrompt
        : !wayKeys.includes(key);
      if (key === current ? isPrompt : isWanted || node?.has(key)) parts.push(partOf(key));
    }
    for (const stray of node?.values().filter(({ name }) => !Object.hasOwn(properties, name)) ?? [])
      parts.push(this.reader.asText(stray, placeOf(stray.name)));
    return {
      is: 'group',
      lead: lead === undefined ? undefined : partOf(lead),
      parts,
      ...this.reader.describe(node, place),
    };
  }

  scene(node: Node, scene: Definition, place: Place): Group {
    const { vocabulary } = this.reader.context.analysis;
    const schema = vocabulary![scene.is as 'scene' | 'event' | 'hook'];
    const subject = { is: scene.is === 'event' ? 'event' : 'scene', id: scene.id } as const;
    if (this.scenesLeft-- < 0)
      return { is: 'group', parts: [], subject, isElsewhere: true, ...this.reader.describe(node, place) };
    const group = this.group(node, schema, place, { owner: node.name, scene });
    // A scene is where steps are looked for, so it shows how to add one.
    const isMain = ({ path }: Part): boolean => path.at(-1) === 'do' && place.title === '';
    return {
      ...group,
      subject,
      parts: group.parts.map((part) => (isMain(part) ? { ...part, isFolded: false } : part)),
    };
  }

  entry(entries: Entries, node: Node, place: Place): Group {
    const scope = { owner: node.name };
    const parts = entries.keys.map((key): Part => {
      const at = { ...entries.placeOf(node, key), isFolded: key === 'extends' || key === 'abstract' };
      const control = entries.controlOf(key);
      if (control) return { ...entries.cell(node, key, control), isFolded: at.isFolded };
      const { node: held, from, fallback } = entries.holding(node, key);
      const part = this.part(from ? undefined : held, entries.schemaOf(key), at, scope);
      const items = [...itemsOf(held ? valueOf(held) : fallback)];
      if (from && part.is === 'list' && items.length > 0) return { ...part, inherited: { from, items } };
      return from && held ? { ...this.reader.asText(held, at), isWritten: false, inherited: from } : part;
    });
    for (const stray of node.values().filter(({ name, usable }) => usable && !entries.keys.includes(name)))
      parts.push(
        this.reader.asText(stray, {
          path: [...place.path, stray.name],
          title: stray.name,
          name: `${stray.name} of ${node.name}`,
        }),
      );
    return { is: 'group', parts, ...this.reader.describe(node, place) };
  }

  private way(
    node: Node | undefined,
    schema: Schema,
    keys: string[],
    current: string,
    place: Place,
    scope: Scope,
    placeOf: (key: string) => Place,
  ): Way {
    const { controls } = this.reader;
    const wayOf = (key: string): Way['ways'][string] => {
      const rules = schema.properties![key]!;
      const written = key === current ? node!.get(key) : undefined;
      const common = { title: titleOf(key), hint: rules.description, isPrompt: Boolean(rules.prompt) };
      if (key === 'choices') return { ...common, named: this.part(undefined, rules, placeOf(key), scope) as Named };
      if (rules.prompt) return { ...common, blank: this.blankPrompt(key, rules, scope) };
      if (key === 'done' || (key === 'again' && written?.string === undefined)) return { ...common, blank: true };
      const control = controls.of(rules, { key, schema, scene: scope.scene }) ?? { is: 'name' };
      return { ...common, target: this.reader.cell(written, control, { ...placeOf(key), isRequired: true }) };
    };
    const offered = keys.filter(
      (key) =>
        key === current ||
        (key === 'again' ? scope.isAnswer : key !== 'draw' || definitionsOf(this.reader.context, 'deck').length > 0),
    );
    return {
      is: 'way',
      current,
      ways: Object.fromEntries(offered.map((key) => [key, wayOf(key)])),
      beside: ['question', 'next', 'clear'].filter((key) => node?.has(key)),
      otherwise: scope.hasNext ? 'Go on to “Afterwards”' : 'Carry on',
      hint: scope.hasNext ? undefined : 'Goes on with whatever is waiting. Where nothing is, that is a dead end.',
      isScene: Boolean(schema.properties!.scenes),
      path: place.path,
      title: 'Then',
      name: `exit of ${scope.owner}`,
      before: BLOCK_ORDER.slice(BLOCK_ORDER.indexOf('next')),
      isWritten: true,
    };
  }

  private blankPrompt(key: string, rules: Schema, { scene }: Scope): Value {
    if (key !== 'ask') return (rules.examples?.[0] ?? {}) as Value;
    const into = this.reader.controls.variables(scene).find(({ type }) => type?.is === 'number' || type?.is === 'text');
    return { into: into?.name ?? '', again: true };
  }

  private inForms(node: Node | undefined, schema: Schema, place: Place, scope: Scope): Part {
    const [plain] = schema.forms!;
    const [mode, lines] = (node && modeOf(node)) ?? [];
    if (!mode || node!.pairs.size > 1) {
      const part = this.part(node, plain!, place, scope);
      const canVary = schema.forms!.some(({ properties }) => properties?.sequence);
      return canVary && part.is === 'cell' ? { ...part, canVary: part.control.is === 'prose' } : part;
    }
    const list = this.list(
      lines,
      schema.forms![1]!.properties![mode]!,
      { ...place, path: [...place.path, mode], isRequired: true },
      scope,
    );
    return { ...list, noun: 'line', varying: { mode, path: place.path } };
  }

  private list(node: Node | undefined, schema: Schema, place: Place, scope: Scope): List {
    const rules = schema.items ?? {};
    const key = String(place.path.at(-1));
    const noun =
      rules.role === 'step'
        ? 'step'
        : rules.role === 'block'
          ? 'case'
          : /^(sequence|cycle|shuffle)$/.test(key)
            ? 'line'
            : singular(key);
    const written = !node || node.isEmpty ? [] : node.kind === 'list' ? node.items : [node];
    const within = key === 'do' || rules.role === 'block' ? scope.owner : place.name;
    const items = written.map((item, index) => {
      const name = `${noun} ${index + 1} of ${within}`;
      const at = { path: [...place.path, index], title: '', name, isRequired: true };
      const inner = { ...scope, owner: name };
      if (rules.role !== 'block' || item.kind !== 'map') return this.part(item, rules, at, inner);
      const lead = Object.keys(rules.properties!).find((each) => each === 'weight') ?? 'when';
      const group = this.group(item, rules, { ...at, title: titleOf(lead) }, inner, lead);
      return {
        ...group,
        parts: group.parts.map((part) => (part.path.at(-1) === 'text' ? { ...part, isFolded: false } : part)),
      };
    });
    const blank: Value | undefined =
      rules.role === 'step'
        ? undefined
        : rules.role === 'block' || rules.shorthand === 'text'
          ? { text: '' }
          : rules.type === 'object'
            ? {}
            : '';
    if (blank === undefined) this.scenesWithSteps.add(scope.scene);
    return {
      is: 'list',
      items,
      noun,
      owner: within,
      blank,
      scene: scope.scene?.id,
      ...this.reader.describe(node, place),
    };
  }

  private named(node: Node | undefined, schema: Schema, place: Place, scope: Scope): Named {
    const rules = schema.additionalProperties as Schema;
    const key = String(place.path.at(-1));
    const isChoice = rules.role === 'block' && Boolean(rules.properties?.label);
    const items = (node?.values() ?? []).map((item) => {
      const name = isChoice ? `${item.name} in ${scope.owner}` : item.name;
      const at = { path: [...place.path, item.name], title: item.name, name, isRequired: true };
      const inner = { ...scope, owner: name, showsAll: false };
      const scene = rules.role === 'scene' && this.scenes.get(`${scope.scene?.id}.${item.name}`);
      const isPlain = item.kind === 'map' && !isAlias(item);
      if (scene && (isPlain || item.isEmpty)) return this.scene(item, scene, at);
      if (isChoice && isPlain) return this.group(item, rules, at, inner, 'label');
      return this.part(
        item,
        rules,
        { ...at, name: item.kind === 'map' ? name : `${item.name} in ${place.name}` },
        inner,
      );
    });
    const common = {
      is: 'named',
      items,
      owner: scope.owner,
      noun: key === 'with' || key === 'takes' ? 'value' : singular(key),
      ...this.reader.describe(node, place),
    } as const;
    if (isChoice)
      return {
        ...common,
        look: 'choices',
        namedBy: 'label',
        blank: { label: '', ...(!scope.hasNext && { again: true }) },
      };
    if (rules.role === 'scene') return { ...common, look: 'scenes', blank: { text: 'To be written.' } };
    if (rules.role === 'variable') return { ...common, look: 'variables', noun: 'variable', blank: 0 };
    if (rules.role === 'field')
      return { ...common, look: 'cards', noun: 'column', blank: { type: 'string', default: '' } };
    if (key === 'panels')
      return { ...common, look: 'cards', namedBy: 'title', blank: { title: '', rows: [{ text: '' }] } };
    if (key === 'triggers') return { ...common, look: 'cards', blank: { when: false, text: '' } };
    if (rules.properties) return { ...common, look: 'cards', blank: rules.properties.do ? { do: [{ say: '' }] } : {} };
    return { ...common, look: 'rows', blank: key === 'takes' ? 'number' : rules.type === 'string' ? '' : 0 };
  }

  private step(node: Node, place: Place, scope: Scope): Part {
    if (node.kind === 'scalar') {
      const control: Control = { is: 'statement', options: this.reader.controls.variableList(scope.scene) };
      const routine = definitionsOf(this.reader.context, 'routine').find(({ id }) => node.text.startsWith(`${id}(`));
      const example = routine && [...(routine.node?.get('takes').pairs.keys() ?? [])].join(', ');
      return this.reader.cell(node, { ...control, example }, place);
    }
    const keys = [...node.pairs.keys()].filter((key) => this.steps.has(key));
    const key = keys.find((each) =>
      keys.every((other) => Object.hasOwn(this.steps.get(each)!.schema.properties ?? {}, other)),
    );
    const kind = key === undefined ? undefined : this.steps.get(key);
    if (!kind?.schema.properties) return this.reader.asText(node, place);
    const group = this.group(
      node,
      kind.schema,
      { ...place, title: kind.title, hint: kind.schema.properties[key!]?.description },
      scope,
      key,
    );
    // `again: true` and its like say all in their key.
    return node.get(key!).value === true && kind.schema.properties[key!]!.examples?.[0] === true
      ? { ...group, lead: undefined }
      : group;
  }

  private variable(node: Node, place: Place): Group {
    const [lead, ...parts] = variableCells(this.reader, node, place.path).filter(
      (cell): cell is Cell => cell !== undefined,
    );
    return {
      is: 'group',
      lead,
      parts,
      ...this.reader.describe(node, { ...place, name: node.name, hint: typeInWords(node) }),
    };
  }

  /** A field's default and examples are of the type that it declares. */
  private field(node: Node, place: Place): Part {
    const { reader } = this;
    const declared = this.reader.context.analysis.model.kinds.get(String(place.path[1]))?.fields.get(node.name)?.schema;
    const type = node.get('type').text;
    const isOfType = (key: string): boolean =>
      /Length$/.test(key)
        ? type === 'string'
        : /imum$|^multipleOf$/.test(key)
          ? /^(number|integer)$/.test(type)
          : key !== 'takes' || type === 'routine';
    const properties = Object.fromEntries(
      Object.entries(fieldSchema.properties!).filter(([key]) => node.has(key) || isOfType(key)),
    );
    if (declared) properties.default = { ...declared, description: properties.default!.description };
    const item =
      declared?.type === 'array' || !declared
        ? undefined
        : reader.controls.of(declared, { key: node.name, isField: true });
    if (item && item.is !== 'prose' && item.is !== 'drawing')
      properties.examples = { ...properties.examples, items: declared };
    const lead = ['of', 'list'].find((key) => node.has(key)) ?? 'type';
    return node.kind === 'map'
      ? this.group(node, { ...fieldSchema, properties, required: [lead] }, place, { owner: node.name }, lead)
      : this.reader.asText(node, place);
  }
}
