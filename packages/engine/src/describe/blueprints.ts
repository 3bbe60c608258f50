import { PLACEHOLDER, templatesSection, type Template } from '../core/templates';
import type { Pack } from '../model/pack';
import type { Kind } from '../model/values';
import type { Schema } from '../schema/schema';
import { entrySchema, exampleOf } from './annotations';
import { blankOf, isTypable, type Blank } from './blanks';
import { fillTemplate, type Filling } from './fill';
import { commentText, inline, literalBlock } from './yaml-text';

/** Something that `new` can add to a pack: one of its templates, or an entry of one of its kinds. */
export interface Blueprint {
  /** Of the template, or of the kind. */
  readonly id: string;
  readonly is: 'template' | 'kind';
  readonly description: string | undefined;
  readonly blanks: readonly Blank[];
  /** The blank whose answer an id can be made from. */
  readonly namedBy: string | undefined;
  /** The text of each file, by its path inside the pack. */
  files(id: string, answers: ReadonlyMap<string, Filling>): Map<string, string>;
  /** What to tell the author afterwards. */
  next(id: string, folder: string): string | undefined;
}

const nameAmong = (blanks: Blank[]): string | undefined =>
  ['name', 'title'].find((name) => blanks.some(({ id }) => id === name));

function fromTemplate(template: Template, pack: Pack): Blueprint {
  const fields = [...template.fields];
  const blanks = fields.map(([id, { rules, of }]) => {
    const ids = of === undefined ? {} : { enum: [...(pack.program.content.get(of)?.pairs.keys() ?? [])] };
    return blankOf(id, { ...rules, ...ids }, rules.default === undefined ? 'required' : 'optional');
  });
  const freeText = fields.find(([, { rules, of }]) => rules.type === 'string' && !rules.enum && !of);
  return {
    id: template.id,
    is: 'template',
    description: template.description,
    blanks,
    namedBy: nameAmong(blanks) ?? freeText?.[0],
    files(id, answers) {
      const all = new Map(blanks.map((blank) => [blank.id, answers.get(blank.id) ?? blank.default ?? '']));
      all.set('id', id);
      return new Map(
        template.files.map(({ path, content }) => [path.replace(PLACEHOLDER, id), fillTemplate(content, all, pack)]),
      );
    },
    next: (id, folder) => template.next?.replace(PLACEHOLDER, (_, name) => (name === 'id' ? id : folder)),
  };
}

/** One key of an entry under its description. A key without an answer is there to be uncommented. */
function keyLines(key: string, rules: Schema, answer: Filling | undefined): string[] {
  const description = rules.description ? [`# ${commentText(rules.description)}`] : [];
  if (answer === undefined) return [...description, `# ${key}: ${inline(rules.default ?? exampleOf(rules))}`];
  const block = typeof answer === 'string' ? literalBlock(answer) : undefined;
  const rest = block?.lines.map((line) => `  ${line}`) ?? [];
  return [...description, `${inline(key)}: ${block?.header ?? inline(answer)}`, ...rest];
}

function entryFile(kind: Kind, id: string, answers: ReadonlyMap<string, Filling>): string {
  const { description, properties = {} } = entrySchema(kind);
  const keys = Object.entries(properties).filter(([key]) => key !== 'abstract');
  const given = keys.filter(([key]) => answers.has(key)).sort(([a], [b]) => +(b === 'extends') - +(a === 'extends'));
  const others = answers.has('extends') ? [] : keys.filter(([key]) => !answers.has(key) && key !== 'extends');
  const lines = [
    ...given.flatMap(([key, rules]) => keyLines(key, rules, answers.get(key))),
    ...(others.length > 0 ? ['', '# These are optional. To use one, take the `# ` from before its name.'] : []),
    ...others.flatMap(([key, rules]) => keyLines(key, rules, undefined)),
  ];
  return [
    `# ${commentText(description ?? `An entry of \`${kind.id}\`.`)}`,
    `${inline(kind.id)}:`,
    `  ${inline(id)}:`,
    ...lines.map((line) => `    ${line}`.trimEnd()),
    '',
  ].join('\n');
}

/** A reference can only be one of the entries that there are. */
function withIds(rules: Schema, kind: Kind, key: string, pack: Pack): Schema {
  if (key === 'extends') return { ...rules, enum: [...(pack.program.content.get(kind.id)?.pairs.keys() ?? [])] };
  const type = (kind.fields.get(key) ?? kind.state.get(key))?.type;
  if (type?.is === 'entry') return { ...rules, enum: [...type.kind.byId.keys()] };
  if (type?.is !== 'list' || type.item.is !== 'entry') return rules;
  return { ...rules, items: { ...rules.items, enum: [...type.item.kind.byId.keys()] } };
}

function fromKind(kind: Kind, pack: Pack): Blueprint {
  const { description, properties = {}, required = [] } = entrySchema(kind);
  const blanks = Object.entries(properties)
    .filter(([key, rules]) => key !== 'abstract' && (isTypable(rules) || kind.fields.get(key)?.code?.is === 'live'))
    .map(([key, rules]) => {
      const need = required.includes(key) ? 'required' : kind.fields.has(key) ? 'optional' : 'flag-only';
      return blankOf(key, withIds(rules, kind, key, pack), need);
    });
  return {
    id: kind.id,
    is: 'kind',
    description,
    blanks,
    namedBy: nameAmong(blanks),
    // A pack.yaml would make the folder a pack of its own.
    files: (id, answers) =>
      new Map([[`${kind.id}/${id === 'pack' ? 'pack_' : id}.yaml`, entryFile(kind, id, answers)]]),
    next: () => undefined,
  };
}

/** The pack's templates, its own and inherited ones, and then its kinds. */
export function blueprintsOf(pack: Pack): Blueprint[] {
  const templates = (pack.program.sections.get(templatesSection) ?? []) as Template[];
  return [
    ...templates.map((template) => fromTemplate(template, pack)),
    ...pack.program.kinds.map((kind) => fromKind(kind, pack)),
  ];
}
