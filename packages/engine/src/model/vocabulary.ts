import type { Span } from '../base/span';
import type { Problems } from '../base/problems';
import type { Schema } from '../schema/schema';
import { isFirstName, type NameSpace } from './first-names';
import type { FunctionDefinition, KindDefinition, Plugin, PromptDefinition, Section, StepDefinition } from './plugin';
import { coreSections, sceneSchemas } from './sections';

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

export const isReservedSection = (key: string): boolean => isFirstName('reserved', key);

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
    for (const by of plugins) {
      const add = <Definition>(
        map: Map<string, Provided<Definition>>,
        what: NameSpace,
        key: string,
        definition: Definition,
        reserved = false,
      ): void => {
        const earlier = map.get(key)?.by;
        const givesWay = (use: PluginUse): boolean => isBuiltIn(use) && what !== 'kind' && !isFirstName(what, key);
        if (!reserved && (!earlier || givesWay(earlier))) return void map.set(key, { definition, by });
        if (givesWay(by)) return;
        const owner = earlier ? `the plugin \`${earlier.plugin.id}\`` : 'the engine';
        const message = `The plugin \`${by.plugin.id}\` adds the ${what} \`${key}\`, which ${owner} has already.`;
        if (by.at) problems.error('plugin-conflict', by.at, message, `Give the ${what} another name in the plugin.`);
      };
      const { sections = [], kinds = {}, steps = [], prompts = [], functions = [], state } = by.plugin;
      for (const each of sections) add(this.sections, 'section', each.key, each, isReservedSection(each.key));
      for (const [key, each] of Object.entries(kinds)) add(this.kinds, 'kind', key, each, isReservedSection(key));
      for (const each of steps) {
        if (each.replaces && !this.steps.get(each.key)?.by.at) this.steps.set(each.key, { definition: each, by });
        else add(this.steps, 'step', each.key, each);
      }
      for (const each of prompts) add(this.prompts, 'prompt', each.key, each, isFirstName('sceneKey', each.key));
      for (const each of functions) add(this.functions, 'function', each.name, each);
      if (state) add(states, 'state', state.id, state);
    }
    const { scene, event, hook } = sceneSchemas([...this.prompts.values()].map((prompt) => prompt.definition));
    this.scene = scene;
    this.event = event;
    this.hook = hook;
  }

  /** The schema of a section other than a kind's. */
  schemaOf(key: string): Schema | undefined {
    return this.sections.get(key)?.definition.schema ?? (isCoreSection(key) ? coreSections[key] : undefined);
  }
}
