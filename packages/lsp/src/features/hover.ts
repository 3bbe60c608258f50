import { describeType } from '@turnwright/engine/model/types';
import { schemaOfKey } from '@turnwright/engine/schema/schema';
import type { Definition } from '@turnwright/engine/model/semantics';
import type { Node } from '@turnwright/engine/base/node';
import type { Hover, MarkupKind } from 'vscode-languageserver';
import type { Occurrence } from '../occurrences';
import { rangeOf, touches } from '../positions';
import { slotAt } from '../tree';
import type { Located } from '../workspace';
import { describeKey, descriptionOf, excerptOf, fenced, plain, summaryOf, whereIs } from './describe';
import { inFormat } from './markup';

/** The node that gives a value, after patches and inheritance: a variable's start, or `cost` in `pets.cat.cost`. */
function valueOf({ definition, start }: Occurrence, { snapshot, file }: Located): Node | undefined {
  const { is, id, node } = definition;
  const own = node?.kind === 'map' ? node.pairs.get(is === 'field' ? 'default' : 'start') : node;
  if (is === 'variable') return own;
  if (is !== 'field' && is !== 'state') return undefined;
  const before = file.text[start - 1] === '.' ? snapshot.occurrences.at(file, start - 1)[0]?.definition : undefined;
  return (before && inherited(before)?.pairs.get(id)) ?? own;
}

function inherited({ is, id, type, node }: Definition): Node | undefined {
  if (is !== 'entry') return undefined;
  return (type?.is === 'entry' ? type.kind.byId.get(id)?.node : undefined) ?? node;
}

function describeName(occurrence: Occurrence, located: Located): string[] {
  const { snapshot } = located;
  const { definition } = occurrence;
  const { node, options } = definition;
  const first = snapshot.occurrences.of(definition).find(({ defines }) => defines);
  const description = descriptionOf(definition);
  const value = valueOf(occurrence, located);
  const entry = inherited(definition);
  const parts = [`\`${definition.id}\`: ${plain(summaryOf(definition))}`];
  const own = definition.is === 'function' ? snapshot.analysis.vocabulary?.functions.get(definition.id) : undefined;
  if (own) {
    const { parameters, returns } = own.definition;
    const takes = parameters.map((each) => (typeof each === 'string' ? each : each.entry)).join(', ');
    parts.push(plain(`${definition.id}(${takes}) gives a ${returns}. It comes from the plugin ${own.by.plugin.id}.`));
  } else if (description) parts.push(plain(description));
  if (options) parts.push(`One of: ${plain(options.join(', '))}`);
  if (value) parts.push(`${excerptOf(value)}\n\nSet in ${whereIs(value, snapshot)}.`);
  else if (entry) {
    const shown = entry.values().filter(({ kind }) => kind === 'scalar');
    const lines = shown.map((each) => `${each.name}: ${JSON.stringify(each.text.slice(0, 80)).slice(1, -1)}`);
    parts.push(fenced(lines.join('\n')));
    for (const each of shown.filter(({ file }) => file.path !== first?.file.path))
      parts.push(`\`${each.name}\` is set in ${whereIs(each, snapshot)}.`);
  } else if (node?.key && definition.is !== 'field') parts.push(excerptOf(node));
  if (first && !(value && whereIs(value, snapshot) === whereIs(first, snapshot)))
    parts.push(`Defined in ${whereIs(first, snapshot)}.`);
  return parts;
}

export function hover(located: Located, offset: number, formats?: MarkupKind[]): Hover | undefined {
  const { snapshot, file } = located;
  const markdown = (value: string): Hover['contents'] => inFormat({ kind: 'markdown', value }, formats);
  const [occurrence] = snapshot.occurrences.at(file, offset);
  if (occurrence)
    return { contents: markdown(describeName(occurrence, located).join('\n\n')), range: rangeOf(occurrence) };

  for (const { node, start, end, type } of snapshot.analysis.model.code) {
    const span = type && node.file === file && touches(node, offset) ? node.spanOf(start, end) : undefined;
    if (span && touches(span, offset) && type!.is !== 'unknown')
      return { contents: markdown(`This expression is ${describeType(type!)}.`), range: rangeOf(span) };
  }

  const { node, schema, key } = slotAt(located, offset) ?? {};
  const ofKey = key !== undefined && schema?.properties ? schemaOfKey(schema, key) : undefined;
  return ofKey?.description
    ? { contents: markdown(describeKey(key!, ofKey)), range: rangeOf(node!.get(key!).head) }
    : undefined;
}
