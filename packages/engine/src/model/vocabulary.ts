import type { Span } from '../base/span';
import type { Problems } from '../base/problems';
import type { Schema } from '../schema/schema';
import type { FunctionDefinition, KindDefinition, Plugin, PromptDefinition, Section, StepDefinition } from './plugin';
import { coreSections, headerKeys, sceneSchemas } from './sections';

/** A plugin with the place that asked for it. The engine's own have none, and are trusted not to throw. */
export interface PluginUse {
  plugin: Plugin;
  at?: Span;
}

export interface Provided<Definition> {
  definition: Definition;
  by: PluginUse;
}

function isCoreSection(key: string): key is keyof typeof coreSections {
  return Object.hasOwn(coreSections, key);
}

/** The keys at the top of a file that the engine itself reads. */
const isEngineKey = (key: string): boolean => key === 'patch' || isCoreSection(key) || Object.hasOwn(headerKeys, key);

/** The ids of the engine's plugins that a pack has only if it asks. */
export const ON_REQUEST = ['grid', 'stage'];

export const isBuiltIn = ({ plugin, at }: PluginUse): boolean => !at || ON_REQUEST.includes(plugin.id);

/** Everything that a pack's plugins let it write. */
export class Vocabulary {
  readonly sections = new Map<string, Provided<Section<unknown>>>();
  readonly kinds = new Map<string, Provided<KindDefinition>>();
  readonly steps = new Map<string, Provided<StepDefinition>>();
  readonly prompts = new Map<string, Provided<PromptDefinition>>();
  readonly functions = new Map<string, Provided<FunctionDefinition>>();
  readonly scene: Schema;
  readonly event: Schema;
  readonly hook: Schema;

  constructor(
    readonly plugins: readonly PluginUse[],
    problems: Problems,
  ) {
    const states = new Map<string, Provided<unknown>>();
    const sceneKeys = new Set(Object.values(sceneSchemas([])).flatMap(({ properties }) => Object.keys(properties!)));
    for (const by of plugins) {
      const add = <Definition>(
        map: Map<string, Provided<Definition>>,
        what: string,
        key: string,
        definition: Definition,
        isEngines = false,
        earlier = map.get(key)?.by,
      ): void => {
        if (!isEngines && !earlier) return void map.set(key, { definition, by });
        const owner = earlier?.at ? `the plugin \`${earlier.plugin.id}\`` : 'the engine';
        const message = `The plugin \`${by.plugin.id}\` adds the ${what} \`${key}\`, which ${owner} has already.`;
        if (by.at) problems.error('plugin-conflict', by.at, message, `Give the ${what} another name in the plugin.`);
      };
      const { sections = [], kinds = {}, steps = [], prompts = [], functions = [], state } = by.plugin;
      for (const each of sections)
        add(this.sections, 'section', each.key, each, isEngineKey(each.key), this.providerOf(each.key));
      for (const [key, each] of Object.entries(kinds))
        add(this.kinds, 'kind', key, each, isEngineKey(key), this.providerOf(key));
      for (const each of steps) {
        if (each.replaces && !this.steps.get(each.key)?.by.at) this.steps.set(each.key, { definition: each, by });
        else add(this.steps, 'step', each.key, each);
      }
      for (const each of prompts) add(this.prompts, 'prompt', each.key, each, sceneKeys.has(each.key));
      for (const each of functions) {
        // A built-in function is hidden by a pack's own, whichever plugin is listed first.
        const earlier = this.functions.get(each.name)?.by;
        if (earlier && isBuiltIn(earlier)) this.functions.delete(each.name);
        if (!this.functions.has(each.name) || !isBuiltIn(by)) add(this.functions, 'function', each.name, each);
      }
      if (state) add(states, 'state', state.id, state);
    }
    const { scene, event, hook } = sceneSchemas([...this.prompts.values()].map((prompt) => prompt.definition));
    this.scene = scene;
    this.event = event;
    this.hook = hook;
  }

  /** Whether the engine reads this key at the top of a file, or a plugin has it as a section. No kind can be called so. */
  isSection(key: string): boolean {
    return isEngineKey(key) || this.sections.has(key);
  }

  private providerOf(key: string): PluginUse | undefined {
    return (this.sections.get(key) ?? this.kinds.get(key))?.by;
  }

  /** The schema of a section other than a kind's. */
  schemaOf(key: string): Schema | undefined {
    return this.sections.get(key)?.definition.schema ?? (isCoreSection(key) ? coreSections[key] : undefined);
  }
}
