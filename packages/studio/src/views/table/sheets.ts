// How a sheet comes to a table: pasted or dropped.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { useLayoutEffect, useState } from 'preact/hooks';
import { bytesOfFile } from '../../controls';
import type { Editing } from '../../forms/editing';
import type { Table } from '../../worker/requests/table';
import type { SheetQuery } from '../../worker/sheets/preview';

export interface Sheet extends Pick<SheetQuery, 'text' | 'from'> {
  /** Of a file, which may have to be read in another encoding. */
  bytes?: Uint8Array;
}

export async function sheetOfFile(file: Blob): Promise<Sheet> {
  const bytes = await bytesOfFile(file);
  return { bytes, text: legacyHookDecode(bytes, 'utf-8') };
}

/** The cell that a block is pasted in, with the rows from there down. */
function cornerOf(target: Element, { columns, rows }: Table): Sheet['from'] {
  const cell = target.closest<HTMLTableCellElement>('[data-row] > td');
  const index = rows.findIndex(({ key }) => key === cell?.parentElement!.dataset.row);
  return cell ? { column: columns[cell.cellIndex - 1]!.key, rows: rows.slice(index).map(({ key }) => key) } : undefined;
}

/** The sheet that waits to be looked at, if there is one. */
export function useSheets(
  { root }: Editing,
  table: Table | null | undefined,
): [Sheet | undefined, (sheet?: Sheet) => void] {
  const [sheet, setSheet] = useState<Sheet>();
  useLayoutEffect(() => {
    const view = root.current;
    if (!table || !view) return undefined;
    const stop = new AbortController();
    const onPaste = (event: ClipboardEvent): void => {
      const target = document.activeElement!;
      const text = event.clipboardData?.getData('text/plain') ?? '';
      // Prose may have several lines, but only a spreadsheet has tabs.
      const isRows = text.trim().includes('\t') || (/[\r\n]/.test(text.trim()) && !target.matches('textarea'));
      const isElsewhere = !view.contains(target) && target.matches('input, textarea, [contenteditable]');
      if (!isRows || isElsewhere || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      setSheet({ text, from: cornerOf(target, table) });
    };
    const onDrag = (event: DragEvent): void => {
      const isMedia = ({ type }: DataTransferItem): boolean => /^(image|audio|font)\//.test(type);
      const { types, items, files } = event.dataTransfer!;
      if (!types.includes('Files') || [...items].every(isMedia)) return;
      event.preventDefault();
      if (event.type === 'drop' && files[0]) void sheetOfFile(files[0]).then(setSheet);
    };
    document.addEventListener('paste', onPaste, stop);
    for (const type of ['dragover', 'drop'] as const) view.addEventListener(type, onDrag, stop);
    return () => stop.abort();
  }, [table]);
  return [sheet, setSheet];
}
