import { limits } from '@turnwright/engine/base/limits';
import { GROUND, PLAYER } from '@turnwright/engine/grid/pieces';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Dialog, Field, ProblemNote } from '../../controls';
import { borderOf, resized, type Cells, type Resizing } from './cells';
import type { Painter } from './painter';

const isSide = (length: number): boolean => Number.isInteger(length) && length >= 1 && length <= limits.mapSide;
const SIDE_RULE = { message: `Give a whole number from 1 to ${limits.mapSide.toLocaleString('en')}.` };

function countsOf(cells: Cells): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of cells) for (const cell of row) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return counts;
}

/** What a smaller map would lose, besides ground and its border. */
function lossOf({ cells, painting }: Painter, resizing: Resizing): string {
  const [before, after] = [countsOf(cells), countsOf(resized(cells, resizing))];
  const lost = painting.swatches.flatMap(({ name, look: { symbol } }) => {
    const count = (before.get(symbol) ?? 0) - (after.get(symbol) ?? 0);
    if (count <= 0 || symbol === GROUND || (resizing.keepsBorder && symbol === borderOf(cells))) return [];
    return symbol === PLAYER ? 'the start' : `${name} × ${count}`;
  });
  return lost.join(', ');
}

export function ResizeDialog({ painter, onClose }: { painter: Painter; onClose(): void }): VNode {
  const { cells, studio, id } = painter;
  const border = painter.swatchOf(borderOf(cells));
  const [edit, setEdit] = useState<Resizing>({
    width: cells[0]!.length,
    height: cells.length,
    atLeft: false,
    atTop: false,
    keepsBorder: border !== undefined,
  });
  const isValid = isSide(edit.width) && isSide(edit.height);
  const loss = useMemo(() => isValid && lossOf(painter, edit), [edit]);
  const run = async (): Promise<void> => {
    await studio.make(`Resize ${id}`, async () => ({ changes: await studio.ask('paint', { id, edit }) }));
    onClose();
  };
  const side = (label: string, length: 'width' | 'height', at: 'atLeft' | 'atTop', [far, near]: string[]): VNode => (
    <div class="painter-fields">
      <Field label={label} problems={isSide(edit[length]) ? [] : [SIDE_RULE]}>
        {(control) => (
          <input
            {...control}
            type="number"
            min={1}
            max={limits.mapSide}
            defaultValue={edit[length]}
            onInput={({ currentTarget }) => setEdit({ ...edit, [length]: currentTarget.valueAsNumber })}
          />
        )}
      </Field>
      <Field label={`Add or cut ${label.toLowerCase()} at the`}>
        {(control) => (
          <select
            {...control}
            onChange={({ currentTarget }) => setEdit({ ...edit, [at]: currentTarget.value === near })}
          >
            <option>{far}</option>
            <option>{near}</option>
          </select>
        )}
      </Field>
    </div>
  );
  return (
    <Dialog title="Resize the map" onClose={onClose} action={{ label: 'Resize', run, isDisabled: !isValid }}>
      {side('Columns', 'width', 'atLeft', ['right', 'left'])}
      {side('Rows', 'height', 'atTop', ['bottom', 'top'])}
      {border && (
        <label class="row">
          <input
            type="checkbox"
            checked={edit.keepsBorder}
            onChange={({ currentTarget }) => setEdit({ ...edit, keepsBorder: currentTarget.checked })}
          />
          Keep the border of {border.name} round it
        </label>
      )}
      {loss && <ProblemNote role="status" problem={{ severity: 'warning', message: `This cuts off ${loss}.` }} />}
    </Dialog>
  );
}
