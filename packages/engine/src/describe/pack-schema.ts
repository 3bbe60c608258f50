import type { Pack } from '../model/pack';
import { coreSections, fieldSchema, headerKeys, patchSchema, variableSchema } from '../model/sections';
import { formulaSchema, routineSchema } from '../model/sections';
import type { Kind } from '../model/values';
import { ID_PATTERN, schema as build, type Schema } from '../schema/schema';
import { entrySchema, exampleOf } from './annotations';
import { has, Translator, type Form, type JsonSchema } from './json-schema';

export interface SchemaOptions {
  /** Describe only what needs no `kinds`, and take any other section for the entries of a kind. */
  fixedOnly?: boolean;
}

const ANY_KIND = build.byId('The entries of a kind that the pack declares.', { lamp: {} }, { type: 'object' });
const RENAMED_SPACES = ['scenes', 'events', 'hooks', 'triggers', 'choices', 'endings', 'variables', 'groups', 'kinds'];

const named = (name: string, form: Form): string => (form === 'patch' ? `patch.${name}` : name);

class PackSchema {
  private readonly translator = new Translator((schema, form) => this.byRole(schema, form));
  /** Parts that have a definition of their own, known by identity. */
  private readonly parts = new Map<Schema, (form: Form) => JsonSchema>();
  private readonly kinds: readonly Kind[];

  constructor(
    private readonly pack: Pack,
    private readonly fixedOnly: boolean,
  ) {
    this.kinds = fixedOnly ? [] : pack.program.kinds;
  }

  build(): JsonSchema {
    const { translator, pack, fixedOnly } = this;
    const sections = this.sections();
    const keys: Record<string, JsonSchema> = {};
    for (const [name, rules] of Object.entries(headerKeys)) keys[name] = translator.key(name, rules, 'whole');
    for (const [name, rules] of sections) {
      const value = translator.value(rules, 'whole', rules.type === 'object' ? undefined : name);
      const mayBeEmpty = Array.isArray(value.type) ? value : { anyOf: [value, { type: 'null' }] };
      keys[name] = translator.key(name, rules, 'whole', mayBeEmpty);
    }
    sections.delete('renamed');
    const patch = build.object(Object.fromEntries(sections), [], { additionalProperties: fixedOnly && ANY_KIND });
    keys.patch = translator.key('patch', patchSchema, 'whole', translator.mapping(patch, 'patch'));
    return {
      $schema: 'http://json-schema.org/draft-07/schema#',
      // Editors repeat a `title` in every tooltip, so there is none.
      description: `A file of a Turnwright pack${fixedOnly ? '' : ` for ${pack.packs[0]!.title}`}.`,
      type: ['object', 'null'],
      ...translator.keys(keys),
      additionalProperties: fixedOnly && translator.value(ANY_KIND, 'whole'),
      // Only pack.yaml has these keys, and it needs them all.
      if: has('format', 'id', 'title'),
      then: { required: ['format', 'id', 'title'], if: has('extends'), else: { required: ['start'] } },
      definitions: translator.definitions,
    };
  }

  /** A pack's own kind wins over a plugin's section. */
  private sections(): Map<string, Schema> {
    const { vocabulary } = this.pack;
    const sections = new Map<string, Schema>(Object.entries(coreSections));
    const event = this.part('event', (form) => this.translator.mapping(vocabulary.event, form));
    sections.set('events', { ...coreSections.events, additionalProperties: event });
    const hook = this.part('hook', (form) => this.translator.mapping(vocabulary.hook, form));
    sections.set('hooks', { ...coreSections.hooks, additionalProperties: hook });
    const formula = this.part('formula', (form) => ({
      anyOf: [
        this.translator.value({ role: 'expression' }, form),
        { ...this.translator.mapping(formulaSchema, form), type: 'object' },
      ],
    }));
    sections.set('formulas', { ...coreSections.formulas, additionalProperties: formula });
    const routine = this.part('routine', (form) => this.translator.mapping(routineSchema, form));
    sections.set('routines', { ...coreSections.routines, additionalProperties: routine });
    if (!this.fixedOnly) sections.set('renamed', this.renamed());
    for (const [name, { definition }] of vocabulary.sections) sections.set(name, definition.schema);
    for (const kind of this.kinds) sections.set(kind.id, this.entries(kind));
    return sections;
  }

  private part(name: string, define: (form: Form) => JsonSchema): Schema {
    const marker: Schema = {};
    this.parts.set(marker, (form) => this.translator.define(named(name, form), () => define(form)));
    return marker;
  }

  private entries(kind: Kind): Schema {
    const rules = entrySchema(kind);
    const description = rules.description ?? `The entries of the kind \`${kind.id}\`, by id.`;
    const entry = this.part(`entry.${kind.id}`, (form) => ({
      description: rules.description ?? `An entry of \`${kind.id}\`.`,
      ...this.translator.entry(rules, form),
    }));
    return build.byId(description, { my_id: exampleOf(rules) }, entry);
  }

  private renamed(): Schema {
    const { description, examples, additionalProperties } = coreSections.renamed;
    const spaces = [...RENAMED_SPACES, ...this.kinds.map(({ id }) => id)].map((name): [string, Schema] => [
      name,
      {
        ...(additionalProperties as Schema),
        description: `Old ids in \`${name}\`, each with the id that it has now.`,
        examples: [{ old_id: 'new_id' }],
      },
    ]);
    return build.object(Object.fromEntries(spaces), [], { description, examples });
  }

  private step(): JsonSchema {
    const mappings = [...this.pack.program.steps].map(([key, { definition }]) => {
      const required = [...new Set([key, ...(definition.schema.required ?? [])])];
      return this.translator.define(`step.${key}`, () =>
        this.translator.mapping({ ...definition.schema, required }, 'whole'),
      );
    });
    if (this.fixedOnly && [...this.pack.vocabulary.kinds.values()].some(({ definition }) => definition.stepOf))
      mappings.push(this.translator.define('step.spoken', () => this.spokenLine()));
    return {
      description: 'An assignment, a local made with `let`, the call of a routine, or a step with keys.',
      examples: ['gold += 1', 'let roll = random(1, 6)'],
      if: { type: 'string' },
      then: { type: 'string', pattern: '[=(]' },
      else: { anyOf: mappings },
    };
  }

  /** Without the pack's cast, any id that is no step may be a speaker's. */
  private spokenLine(): JsonSchema {
    const { program } = this.pack;
    const { when, portrait } = program.steps.get('say')!.definition.schema.properties!;
    const line = build.object({ when: when!, portrait: portrait! }, [], {
      additionalProperties: { type: 'string' },
      minProperties: 1,
    });
    return {
      ...this.translator.mapping(line, 'whole'),
      propertyNames: { pattern: ID_PATTERN, not: { enum: [...program.steps.keys()] } },
    };
  }

  private variable(form: Form): JsonSchema {
    const { translator } = this;
    const long = { ...translator.mapping(variableSchema, form), type: 'object' };
    const typed = form === 'whole' ? has('start', 'of', 'list', '<<') : {};
    const list = { type: 'array', items: translator.scalar(), ...(form === 'whole' && { minItems: 1 }) };
    return { anyOf: [translator.orAddition({ anyOf: [translator.scalar(), list] }, form), { ...long, ...typed }] };
  }

  private field(form: Form): JsonSchema {
    const typed = form === 'whole' ? has('type', 'of', 'list', '<<') : {};
    return { ...this.translator.mapping(fieldSchema, form), type: 'object', ...typed };
  }

  private byRole(schema: Schema, form: Form): JsonSchema | undefined {
    const { translator } = this;
    if (schema.type) return undefined;
    const { prompt, forms } = schema;
    if (forms) return { anyOf: forms.map((each) => translator.value(each, form, 'lines')) };
    if (prompt !== undefined) {
      const rules = this.pack.vocabulary.prompts.get(prompt)!.definition.schema;
      return translator.define(named(`prompt.${prompt}`, form), () => translator.value(rules, form));
    }
    switch (schema.role) {
      case 'step':
        return translator.define('step', () => this.step());
      case 'scene':
        return translator.define(named('scene', form), () => translator.mapping(this.pack.vocabulary.scene, form));
      case 'variable':
        return translator.define(named('variable', form), () => this.variable(form));
      case 'field':
        return translator.define(named('field', form), () => this.field(form));
      default:
        return this.parts.get(schema)?.(form);
    }
  }
}

/** One self-contained JSON Schema (draft-07) that fits any file of the pack, or of a mod of it. */
export function packSchema(pack: Pack, { fixedOnly = false }: SchemaOptions = {}): JsonSchema {
  return new PackSchema(pack, fixedOnly).build();
}
