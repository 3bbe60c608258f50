// The control that a schema asks for, and what it offers.
import { roleOfPath } from '@turnwright/engine/base/pack-files';
import { COLOR_NAMES, colorSchema } from '@turnwright/engine/model/colors';
import { fieldSchema } from '@turnwright/engine/model/sections';
import type { Definition, DefinitionKind } from '@turnwright/engine/model/semantics';
import type { Schema } from '@turnwright/engine/schema/schema';
import type { Context } from '../context';
import { MOST_OPTIONS, type Control, type Lists, type Option } from './parts';

const COLOR_PATTERN = colorSchema('').pattern;

/** What the engine's own keys name, where their schemas say only that it is an id. */
const NAMED_BY: Record<string, DefinitionKind> = {
  end: 'ending',
  draw: 'deck',
  message: 'message',
  create: 'kind',
  of: 'kind',
  as: 'variable',
};
const LEADS_TO_SCENE = ['goto', 'next', 'start', 'before'];
const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  integer: 'whole number',
  boolean: 'yes or no',
  routine: 'steps',
};
const CONDITIONS = ['when', 'if', 'enabled', 'while', 'accept'];

const definitions = new WeakMap<object, Map<DefinitionKind, Definition[]>>();

export function definitionsOf({ analysis: { model } }: Context, is: DefinitionKind): Definition[] {
  if (!definitions.has(model)) {
    const sorted = new Map<DefinitionKind, Definition[]>();
    for (const each of model.definitions) (sorted.get(each.is) ?? sorted.set(each.is, []).get(each.is)!).push(each);
    definitions.set(model, sorted);
  }
  return definitions.get(model)!.get(is) ?? [];
}

/** Where a control stands. */
export interface Site {
  key: string;
  /** The keys beside it. */
  schema?: Schema;
  /** The scene that names are looked for from. */
  scene?: Definition;
  /** Whether the key is one that a pack has made up, and so says nothing of its value. */
  isField?: boolean;
  /** What it says now. */
  written?: string;
}

const scenesAround = (scene: Definition | undefined): Definition[] =>
  scene ? [scene, ...scenesAround(scene.owner)] : [];

export const pathOfScene = (scene: Definition | undefined): string[] =>
  scene ? [...pathOfScene(scene.owner), `${scene.is}s`, scene.id.split('.').at(-1)!] : [];

export class Controls {
  readonly lists: Lists = {};
  private readonly all = new Map<string, Option[]>();

  constructor(private readonly context: Context) {}

  /** Undefined for what holds more than one value. */
  of(schema: Schema, site: Site): Control | undefined {
    const [example] = schema.examples ?? [];
    const control = this.plain(schema, site);
    return control && typeof example !== 'object' && example !== undefined
      ? { example: String(example), ...control }
      : control;
  }

  /** Gives the key of a list, which is made only once. */
  list(key: string, options: () => Option[]): string {
    if (!this.all.has(key)) this.lists[key] = this.all.set(key, options()).get(key)!.slice(0, MOST_OPTIONS);
    return key;
  }

  /** With those that are too many to offer. */
  allOf(key: string): Option[] {
    return this.all.get(key) ?? [];
  }

  pick(values: readonly Option['value'][]): Control {
    return { is: 'pick', options: this.list(JSON.stringify(values), () => values.map((value) => ({ value }))) };
  }

  entries(kind: string, withAbstract = false): string {
    return this.list(`entries ${kind} ${withAbstract}`, () =>
      definitionsOf(this.context, 'entry')
        .filter(({ owner, node }) => owner?.id === kind && (withAbstract || !node?.get('abstract').boolean))
        .map(({ id, node }) => ({ value: id, label: node?.get('name').string })),
    );
  }

  /** The variables that can be seen from a scene, by the names that they have there. */
  variables(scene: Definition | undefined): (Definition & { name: string })[] {
    const around = scenesAround(scene);
    return definitionsOf(this.context, 'variable')
      .filter(({ owner }) => !owner || around.includes(owner))
      .map((each) => ({ ...each, name: each.id.split('.').at(-1)! }))
      .sort((a, b) => Number(!a.owner) - Number(!b.owner));
  }

  variableList(scene: Definition | undefined): string {
    return this.list(`variables ${this.holderOf(scene, 'variables')?.id}`, () =>
      this.variables(scene).map(({ name }) => ({ value: name })),
    );
  }

  private plain(schema: Schema, site: Site): Control | undefined {
    const { type, role, items, media, entryOf } = schema;
    if (schema === fieldSchema.properties!.type)
      return {
        is: 'pick',
        options: this.list('types', () => schema.enum!.map((value) => ({ value, label: TYPE_WORDS[String(value)] }))),
      };
    if (schema.enum) return this.pick(schema.enum);
    if (media) return { is: 'file', media, options: this.files(media) };
    if (entryOf) return { is: 'pick', options: this.entries(entryOf) };
    if (schema.pattern === COLOR_PATTERN)
      return { is: 'color', options: this.list('colors', () => COLOR_NAMES.map((value) => ({ value }))) };
    if (type === 'boolean') return { is: 'boolean' };
    if (type === 'number' || type === 'integer') return { is: 'number' };
    if (role === 'expression') return this.expression(schema, site);
    if (type === 'string' && String(schema.examples?.[0]).includes('\n')) return { is: 'drawing' };
    if (type === 'string' && role === 'name') return site.isField ? { is: 'name' } : this.name(site);
    if (type === 'string') return { is: 'prose' };
    const item = type === 'array' && items ? this.of(items, site) : undefined;
    return item && item.is !== 'items' ? { is: 'items', item, isCounted: items!.isCounted } : undefined;
  }

  private files(media: string): string {
    return this.list(`files ${media}`, () =>
      this.context.paths.filter((path) => roleOfPath(path) === media).map((value) => ({ value })),
    );
  }

  private name({ key, schema, scene }: Site): Control {
    if (LEADS_TO_SCENE.includes(key)) return this.scenes(key === 'before' ? undefined : scene);
    const is =
      key === 'into' ? (schema?.properties?.spawn ? 'group' : 'variable') : key === 'deck' ? 'deck' : NAMED_BY[key];
    if (!is) return { is: 'name' };
    if (is === 'variable') return { is: 'pick', options: this.variableList(scene) };
    const options = this.list(is, () =>
      definitionsOf(this.context, is).map(({ id }) => ({
        value: id,
        subject: is === 'ending' || is === 'deck' ? { is, id } : undefined,
      })),
    );
    return { is: key === 'deck' ? 'name' : 'pick', options, makes: is === 'ending' ? is : undefined };
  }

  /** The nearest scene that has this key, since those inside it see the same names. */
  private holderOf(scene: Definition | undefined, key: string): Definition | undefined {
    return scenesAround(scene).find(({ node }) => node?.has(key));
  }

  private scenes(scene: Definition | undefined): Control {
    const holder = this.holderOf(scene, 'scenes');
    const options = this.list(`scenes ${holder?.id}`, () => {
      const around = [...scenesAround(holder), undefined];
      const file = scene?.at?.file;
      const all = (['scene', 'event'] as const).flatMap((is) => definitionsOf(this.context, is));
      const rank = ({ owner, at }: Definition): number => 2 * around.indexOf(owner) + Number(at?.file !== file);
      const seen = all.filter(({ owner }) => around.includes(owner)).sort((a, b) => rank(a) - rank(b));
      const named = seen.map(({ is, id }): Option => ({
        value: id.split('.').at(-1)!,
        subject: { is: is as 'scene', id },
      }));
      const taken = new Set<Option['value']>();
      return named.filter(({ value }) => !taken.has(value) && taken.add(value));
    });
    // The scenes of an event stay inside it.
    const home = scene?.is === 'scene' ? (scene.owner ?? holder) : scene;
    return { is: 'pick', options, newScenes: [...pathOfScene(home), 'scenes'] };
  }

  private expression({ examples, description }: Schema, { key, scene, isField, written }: Site): Control {
    const kind = /^(\w+)\.\w+$/.exec(String(examples?.[0]))?.[1];
    if (kind && this.context.analysis.model.kinds.has(kind)) {
      const entries = (): Option[] =>
        this.allOf(this.entries(kind)).map(({ value, label }) => ({
          value: `${kind}.${value}`,
          label: label ?? String(value),
        }));
      const canClear = description?.includes('`false`') ?? false;
      const options = this.list(`references ${kind} ${canClear}`, () => [
        ...entries(),
        ...(canClear ? [{ value: false, label: '(none)' }] : []),
      ]);
      // One that is worked out, such as `card.picture`, has to be typed.
      const isPlain = !written || this.allOf(options).some(({ value }) => String(value) === written);
      return { is: isPlain ? 'pick' : 'expression', options, example: '' };
    }
    if (key === 'weight' && !isField) return { is: 'expression', example: '1' };
    if (isField || !CONDITIONS.includes(key)) return { is: 'expression' };
    const options = this.list(`conditions ${this.holderOf(scene, 'variables')?.id}`, () => {
      const conditions = this.variables(scene).flatMap(({ name, type }) => {
        if (type?.is === 'boolean') return [name, `not ${name}`];
        return type?.is === 'number' ? [`${name} > 0`] : type?.is === 'list' ? [`count(${name}) > 0`] : [];
      });
      return [...conditions, ...(key === 'if' ? ['chance(0.5)'] : [])].map((value) => ({ value }));
    });
    return { is: 'expression', options };
  }
}
