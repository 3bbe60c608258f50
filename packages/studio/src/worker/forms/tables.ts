// Which table a subject has.
import type { Subject } from '../../subject';
import type { Reader } from './reader';
import type { TableSource } from './table-source';
import { deckTable } from './deck-table';
import { entryTable } from './entry-table';
import { messageTable } from './message-table';
import { variableTable } from './variable-table';

export function tableOf(reader: Reader, { is, id = '', kind = '' }: Subject): TableSource | undefined {
  if (!reader.context.analysis.content) return undefined;
  if (is === 'variables') return variableTable(reader);
  if (is === 'messages') return messageTable(reader);
  return is === 'deck' ? deckTable(reader, id) : entryTable(reader, is === 'kind' ? id : kind);
}
