import { Node } from '../base/node';
import { readNumber } from '../base/numbers';
import type { Problems } from '../base/problems';
import { SourceFile } from '../base/span';
import { UsageError } from '../base/usage-error';
import { didYouMean, nearest, oneOf, quote } from '../base/words';
import type { Pack } from '../model/pack';
import type { Program } from '../model/program';
import { entryKeys } from '../model/sections';
import type { PlainValue } from '../model/values';
import { check } from '../schema/check';
import { schemaOfKey, type Schema } from '../schema/schema';

export type Settings = Readonly<Record<string, PlainValue>>;

/** The name of a setting is wrong, and not its value. */
export class UnknownSetting extends UsageError {}

export function unknown(what: string, name: string, known: Iterable<string>, Failure = UsageError): UsageError {
  const names = [...known];
  const guess = names.find((id) => id.endsWith(`.${name}`)) ?? nearest(name, names);
  return new Failure(
    `There is no ${what} called ${quote(name)}.`,
    guess ? didYouMean(guess) : names.length > 0 ? `You can use ${oneOf(names)}.` : 'The pack has none.',
  );
}

/** The items of a list, which text gives with commas between. */
export function itemsOf(given: PlainValue): PlainValue[] {
  if (Array.isArray(given)) return given;
  const inside = String(given)
    .trim()
    .replace(/^\[(.*)\]$/s, '$1');
  return inside === '' ? [] : inside.split(',').map((item) => item.trim());
}

/** Whether a setting is for content and not for state: `kind.entry.field`, unless a variable has that id. */
export function isField({ variables, kinds }: Program, name: string): boolean {
  const [kindId, entryId = '', key] = name.split('.');
  const kind = kinds.find(({ id }) => id === kindId);
  if (!kind || key === undefined || variables.has(name)) return false;
  return !kind.state.has(key) || !kind.byId.has(entryId);
}

/** A value as if a patch had it. `prefix` may stand before the id of an entry. */
function nodeOf(given: PlainValue, rules: Schema, file: SourceFile, prefix: string): Node {
  const text = String(given);
  const node = new Node('scalar', file, 0, file.text.length, text === '' ? 'quoted' : 'plain');
  if (rules.type === 'array')
    return node.with({
      kind: 'list',
      items: itemsOf(given).map((item) => nodeOf(item, rules.items ?? {}, file, prefix)),
    });
  node.text = text.startsWith(prefix) ? text.slice(prefix.length) : text;
  node.value = readNumber(text.trim()) ?? (/^(true|false)$/i.test(text) ? /^t/i.test(text) : node.text);
  return node;
}

function refuseErrors(problems: Problems, what: string): void {
  const error = problems.list().find(({ severity }) => severity === 'error');
  if (error) throw new UsageError(`${what} does not fit. ${error.message}`, error.help);
}

/** The value of a field's setting, checked against the field's own rules. Throws a UsageError. */
export function readField({ kinds, content, model }: Program, name: string, given: PlainValue): Node {
  const [kindId, entryId = '', ...path] = name.split('.');
  const kind = kinds.find(({ id }) => id === kindId)!;
  const entries = content.get(kind.id)?.pairs ?? new Map<string, Node>();
  if (!entries.has(entryId)) throw unknown(`entry of \`${kind.id}\``, entryId, entries.keys(), UnknownSetting);
  const fields = Object.entries(kind.schema.properties ?? {}).filter(([key]) => !Object.hasOwn(entryKeys, key));
  let rules: Schema = { ...kind.schema, properties: Object.fromEntries(fields) };
  for (const [depth, key] of path.entries()) {
    const inner = schemaOfKey(rules, key);
    const owner = [kind.id, entryId, ...path.slice(0, depth)].join('.');
    if (!inner) throw unknown(`field of ${quote(owner)}`, key, Object.keys(rules.properties ?? {}), UnknownSetting);
    rules = inner;
  }
  const type = kind.fields.get(path[0]!)?.type;
  const item = type?.is === 'list' ? type.item : type;
  // It is read as the entry's own pack would read it, markup and all.
  const file = new SourceFile('--set', `${name}=${String(given)}`, entries.get(entryId)!.file.folder);
  const value = nodeOf(given, rules, file, item?.is === 'entry' ? `${item.kind.id}.` : '');
  value.key = nodeOf(path.at(-1)!, {}, file, '');
  const problems = model.problems.fresh();
  check(value, rules, problems);
  refuseErrors(problems, `The setting ${quote(file.text)}`);
  return value;
}

function withValue(map: Node, [key = '', ...rest]: string[], value: Node): Node {
  const named = value.key!.with({ text: key, value: key });
  const inner = rest.length > 0 ? withValue(map.pairs.get(key) ?? value.with({ key: named }), rest, value) : value;
  return map.with({ kind: 'map', items: [], pairs: new Map(map.pairs).set(key, inner) });
}

function relinked(pack: Pack, fields: Settings): Program {
  const { program } = pack;
  const sections = new Map(program.content);
  for (const [name, given] of Object.entries(fields)) {
    const value = readField(program, name, given);
    const [kindId = '', entryId = '', key = '', ...deeper] = name.split('.');
    let section = sections.get(kindId)!;
    // What is set inside an inherited mapping leaves the rest of that mapping as it was.
    const inherited = program.kinds
      .find(({ id }) => id === kindId)!
      .byId.get(entryId)
      ?.node?.pairs.get(key);
    if (inherited && deeper.length > 0 && !section.get(entryId).has(key))
      section = withValue(section, [entryId, key], inherited);
    sections.set(kindId, withValue(section, [entryId, key, ...deeper], value));
  }
  const problems = program.model.problems.fresh();
  const linked = pack.relink(sections, problems);
  const written = Object.entries(fields).map(([name, given]) => `${name}=${String(given)}`);
  refuseErrors(problems, `The setting ${oneOf(written, 'with')}`);
  return { ...linked!, fields };
}

/** For a pack with settings, the one without. */
const originals = new WeakMap<Pack['relink'], Pack>();
/** The last that was made of each pack, since one setting is asked for again for every game of a search. */
const latest = new WeakMap<Pack, Pack>();

const hasFields = (pack: Pack, fields: Settings): boolean =>
  JSON.stringify(pack.program.fields ?? {}) === JSON.stringify(fields);

/**
 * The pack with those of the settings that are for entries' fields, in place of any that it had. It is linked again, as
 * if a last mod had patched them, so heirs inherit them and plugins see them. Throws a UsageError.
 */
export function withSettings(pack: Pack, set: Settings = {}): Pack {
  const fields = Object.fromEntries(Object.entries(set).filter(([name]) => isField(pack.program, name)));
  if (hasFields(pack, fields)) return pack;
  const original = pack.program.fields ? originals.get(pack.relink)! : pack;
  originals.set(pack.relink, original);
  const known = [original, latest.get(original)].find((each) => each && hasFields(each, fields));
  const adjusted = known ?? { ...original, program: relinked(original, fields) };
  latest.set(original, adjusted);
  return adjusted;
}
