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

/** Keys at the top of a file that no kind and no plugin can take. */
export function isReservedSection(key: string): boolean {
  return isCoreSection(key) || Object.hasOwn(headerKeys, key) || key === 'patch';
}

const SCENE_KEYS = sceneSchemas([]).event.properties!;

/** Everything that a pack's plugins let it write. */
export class Vocabulary {
  readonly sections = new Map<string, Provided<Section<unknown>>>();
  readonly kinds = new Map<string, Provided<KindDefinition>>();
  readonly steps = new Map<string, Provided<StepDefinition>>();
  readonly prompts = new Map<string, Provided<PromptDefinition>>();
  readonly functions = new Map<string, Provided<FunctionDefinition>>();
  readonly scene: Schema;
  readonly event: Schema;

  constructor(
    readonly plugins: readonly PluginUse[],
    problems: Problems,
  ) {
    const states = new Map<string, Provided<unknown>>();
    for (const by of plugins) {
      const add = <Definition>(
        map: Map<string, Provided<Definition>>,
        what: string,
        key: string,
        definition: Definition,
        reserved = false,
      ): void => {
        const earlier = map.get(key)?.by.plugin.id;
        if (!earlier && !reserved) return void map.set(key, { definition, by });
        const owner = earlier ? `the plugin \`${earlier}\`` : 'the engine';
        const message = `The plugin \`${by.plugin.id}\` adds the ${what} \`${key}\`, which ${owner} has already.`;
        if (by.at) problems.error('plugin-conflict', by.at, message, `Give the ${what} another name in the plugin.`);
      };
      const { sections = [], kinds = {}, steps = [], prompts = [], functions = [], state } = by.plugin;
      for (const each of sections) add(this.sections, 'section', each.key, each, isReservedSection(each.key));
      for (const [key, each] of Object.entries(kinds)) add(this.kinds, 'kind', key, each, isReservedSection(key));
      for (const each of steps) add(this.steps, 'step', each.key, each);
      for (const each of prompts) add(this.prompts, 'prompt', each.key, each, Object.hasOwn(SCENE_KEYS, each.key));
      for (const each of functions) add(this.functions, 'function', each.name, each);
      if (state) add(states, 'state', state.id, state);
    }
    const { scene, event } = sceneSchemas([...this.prompts.values()].map((prompt) => prompt.definition));
    this.scene = scene;
    this.event = event;
  }

  /** The schema of a section other than a kind's. */
  schemaOf(key: string): Schema | undefined {
    return isCoreSection(key) ? coreSections[key] : this.sections.get(key)?.definition.schema;
  }
}
