import type { Schema, Span } from '@turnwright/engine';
import { describeType } from '@turnwright/engine/model/types';
import type { Definition } from '@turnwright/engine/model/semantics';
import type { Node } from '@turnwright/engine/base/node';
import type { Snapshot } from '../snapshot';
import { FUNCTIONS } from './functions';

const MOST_LINES = 12;

/** Content stays text: nothing in it may become a link, a picture or a mark. */
export const plain = (text: string): string => text.replace(/[\\`*_[\]<>&#|~!]/g, '\\$&');

export function fenced(text: string, language = 'yaml'): string {
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** "variable, a number". */
export function summaryOf({ is, type, owner }: Definition): string {
  if (is === 'entry') return `entry of ${owner?.id}`;
  const sort = is === 'message' ? 'pool of messages' : is === 'field' || is === 'state' ? `${is} of ${owner?.id}` : is;
  return type && type.is !== 'unknown' ? `${sort}, ${describeType(type).replaceAll('`', '')}` : sort;
}

export function descriptionOf({ is, id, node }: Definition): string | undefined {
  return is === 'function' ? FUNCTIONS.get(id) : node?.get('description').string || undefined;
}

/** "day.yaml:4", and the pack's id too where there are several. */
export function whereIs({ file, start }: Span, snapshot: Snapshot): string {
  const packs = snapshot.analysis.chain?.packs ?? [];
  const place = `${snapshot.parsed(file).path}:${file.position(start).line}`;
  const pack = packs.length > 1 ? packs.find(({ info }) => info.folder === file.folder) : undefined;
  return plain(pack ? `${place} of ${pack.info.id}` : place);
}

/** A key and its value as they are written, cut short. */
export function excerptOf(node: Node): string {
  const { file, head } = node;
  const isApart = head.file !== file || head.start > node.start;
  const indent = isApart ? 0 : file.position(head.start).column - 1;
  const written = isApart
    ? `${node.name}: ${file.text.slice(node.start, node.end)}`
    : file.text.slice(head.start, node.end);
  const lines = written
    .slice(0, 2000)
    .trimEnd()
    .replace(new RegExp(`\n {0,${indent}}`, 'g'), '\n')
    .split('\n');
  return fenced([...lines.slice(0, MOST_LINES), ...(lines.length > MOST_LINES ? ['  # ...'] : [])].join('\n'));
}

/** The engine's descriptions mark code with backticks, and an author's are prose. */
export function describeKey(key: string, { description, examples }: Schema): string {
  const text = (description ?? '').replace(/(`[^`]*`)|[^`]+|`/g, (part, code) => code ?? plain(part));
  return examples?.[0] === undefined ? text : `${text}\n\n${fenced(`${key}: ${JSON.stringify(examples[0])}`)}`;
}
