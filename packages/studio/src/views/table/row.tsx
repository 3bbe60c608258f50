import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Menu, ProblemNote, type MenuItem, type Problem } from '../../controls';
import { CellControl } from '../../forms/cell-control';
import { keyOfPath, useEditing, type Editing } from '../../forms/editing';
import type { Row, Table } from '../../worker/requests/table';

/** Enter and the arrows go up and down a column, unless the control has a use for them. With Alt they always do. */
export function moveInColumn(event: KeyboardEvent): void {
  const { key, shiftKey, altKey } = event;
  const control = event.target as HTMLElement;
  const isArrow = key === 'ArrowDown' || key === 'ArrowUp';
  const isFree = isArrow
    ? control.matches('input:not([list]), button') || (altKey && !control.matches('select'))
    : key === 'Enter' && control.matches('input');
  const cell = control.closest<HTMLTableCellElement>('tbody :is(td, th)');
  if (!isFree || !cell || event.isComposing || control.closest('dialog')) return;
  event.preventDefault();
  const way = key === 'ArrowUp' || (key === 'Enter' && shiftKey) ? 'previousElementSibling' : 'nextElementSibling';
  for (let row = cell.parentElement![way]; row; row = row[way]) {
    const next =
      row.matches('[data-row]') &&
      row.children[cell.cellIndex]?.querySelector<HTMLInputElement>('input, select, textarea, button');
    if (!next) continue;
    next.focus();
    if (next.matches('input:not([type])')) next.select();
    return;
  }
}

function actionsOf(editing: Editing, row: Row, { rows, section }: Table, onShow: (key: string) => void): MenuItem[] {
  const { studio } = editing;
  const { id, path, line, subject } = row;
  const whole = path.slice(0, 2);
  const remove = async (what: string, gone: Row['path']): Promise<void> => {
    const others = rows.filter((each) => (gone === whole ? each.id !== id : each !== row));
    const near = others[Math.min(rows.indexOf(row), others.length - 1)];
    if (
      await editing.restructure(
        `Delete ${what}`,
        [{ op: 'remove', path: gone }],
        near?.path ?? [section],
        '[aria-haspopup], [data-adds]',
      )
    )
      studio.say({ message: `\`${what}\` is deleted. Undo brings it back.` });
  };
  const addLine = (): unknown => {
    onShow(`${id} ${line!.count}`);
    return editing.restructure(
      `Add a line to ${id}`,
      [{ op: 'insert', path: whole, value: '' }],
      path.with(-1, line!.count),
    );
  };
  const items: (MenuItem | false | undefined)[] = [
    subject && { label: 'Open its form', icon: 'scene', run: () => studio.open(subject) },
    line && { label: 'Add a line', icon: 'add', run: addLine },
    !row.base && { label: 'Rename…', icon: 'edit', run: () => editing.rename(whole) },
    { label: 'Show as text', icon: 'file', run: () => editing.showAsText(path) },
    line &&
      line.count > 1 && {
        label: 'Delete this line',
        icon: 'trash',
        run: () => remove(`line ${line.index + 1} of ${id}`, path),
      },
    { label: line ? 'Delete the pool' : 'Delete', icon: 'trash', run: () => remove(id, whole) },
  ];
  return items.filter((item) => typeof item === 'object');
}

interface Props {
  row: Row;
  table: Table;
  isCurrent: boolean;
  /** Turns to the page that has this row. */
  onShow(key: string): void;
}

/** One row, and under it what is wrong in it. */
export function TableRow({ row, table, isCurrent, onShow }: Props): VNode {
  const [editing, notes] = [useEditing(), useId()];
  const { id, cells, line, subject } = row;
  const { columns } = table;
  const inColumn = (key: string, { message, ...rest }: Problem): Problem => ({
    ...rest,
    message: line || message.includes(`\`${key}\``) ? message : `\`${key}\`: ${message}`,
  });
  const problems = [
    ...(row.troubles ?? []),
    ...cells.flatMap((cell, index) =>
      cell?.is === 'cell' ? editing.problemsOf(cell).map((each) => inColumn(columns[index]!.key, each)) : [],
    ),
  ];
  const contentOf = (cell: Row['cells'][number]): VNode | undefined => {
    if (cell?.is === 'derived')
      return (
        <span class="derived" style={cell.share === undefined ? undefined : { '--share': `${100 * cell.share}%` }}>
          {cell.text}
        </span>
      );
    if (cell?.control.is !== 'summary')
      return (
        cell && (
          <CellControl
            cell={cell}
            isCompact
            placeholder={cell.isRequired ? 'needed' : ''}
            describedBy={editing.problemsOf(cell).length > 0 ? notes : 'table-note'}
          />
        )
      );
    return (
      <button
        type="button"
        class={`summary link ${cell.inherited ? 'inherited' : ''}`}
        aria-label={`${cell.name}: ${cell.text || 'add…'}`}
        onClick={() => editing.studio.open(subject!)}
      >
        {cell.text || 'add…'}
      </button>
    );
  };
  return (
    <>
      <tr
        data-row={row.key}
        data-path={keyOfPath(row.path)}
        class={`${isCurrent ? 'current' : ''} ${line?.index ? 'goes-on' : ''}`}
      >
        <th scope="row" class="is-id">
          <div class="row">
            {subject ? (
              <button
                type="button"
                class="grow clipped opens"
                title={`Open ${id}`}
                onClick={() => editing.studio.open(subject)}
              >
                {id}
              </button>
            ) : (
              <span class={line?.index ? 'unseen' : 'clipped'}>{id}</span>
            )}
            <Menu
              icon="more"
              label={`More for ${id}${line ? `, line ${line.index + 1}` : ''}`}
              items={actionsOf(editing, row, table, onShow)}
            />
          </div>
        </th>
        {cells.map((cell, index) => (
          <td
            key={columns[index]!.key}
            class={`is-${columns[index]!.look}`}
            colSpan={cells.length === 1 ? columns.length : undefined}
          >
            {contentOf(cell)}
          </td>
        ))}
      </tr>
      {problems.length > 0 && (
        <tr class="row-notes">
          <td colSpan={columns.length + 1}>
            <div id={notes}>
              {problems.map((problem) => (
                <ProblemNote problem={problem} />
              ))}
            </div>
          </td>
        </tr>
      )}
    </>
  );
}
