import type { Value } from '@turnwright/authoring/yaml/edit';
import { withCommas } from '@turnwright/engine/base/numbers';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button, download, Icon, Menu, Words } from '../../controls';
import { AddByName, AddVariable } from '../../forms/add-by-name';
import { Controls, originOf } from '../../forms/cell-control';
import { keyOfPath, useEditing, useNewEditing } from '../../forms/editing';
import { Missing } from '../../forms/missing';
import { useAnswer, useStudio } from '../../hooks';
import { PAGE_ROWS, type Cell } from '../../worker/forms/parts';
import type { FormEdit } from '../../worker/requests/edit-pack';
import type { Table, TableQuery } from '../../worker/requests/table';
import type { ViewProps } from '../view';
import { ColumnDialog } from './column-dialog';
import { moveInColumn, TableRow } from './row';
import { SheetDialog } from './sheet-dialog';
import { useSheets } from './sheets';
import './table.css';

type Choice = Omit<TableQuery, 'subject'>;

function Heading({
  title,
  hint,
  look,
  sort,
  onSort,
}: {
  title: string;
  hint?: string;
  look: string;
  sort: Choice['sort'];
  onSort(sort: Choice['sort']): void;
}): VNode {
  const isDescending = sort?.key === title ? sort.isDescending : undefined;
  const next = isDescending ? undefined : { key: title, isDescending: isDescending === false };
  return (
    <th
      scope="col"
      class={`is-${look}`}
      aria-sort={isDescending === undefined ? undefined : isDescending ? 'descending' : 'ascending'}
    >
      <button type="button" title={hint?.replaceAll('`', '')} onClick={() => onSort(next)}>
        {title}
        {isDescending !== undefined && <Icon name={isDescending ? 'down' : 'up'} />}
      </button>
    </th>
  );
}

/** What the cell with the focus means, and where its value comes from. */
function CellNote({ cell, note = '' }: { cell: Cell | undefined; note?: string }): VNode {
  const editing = useEditing();
  const words = cell && [cell.hint?.replace(/\w$/, '$&.'), originOf(cell)].filter(Boolean).join(' ');
  return (
    <div class="table-note row small">
      <p class="muted grow" id="table-note">
        <Words text={words || note} />
      </p>
      {cell?.was !== undefined && (
        <Button
          look="quiet"
          icon="undo"
          onClick={() => editing.restructure(`Put back ${cell.name}`, [{ op: 'revert', path: cell.path }], cell.path)}
        >
          Put it back
        </Button>
      )}
    </div>
  );
}

function Pager({ table: { page, found }, onPage }: { table: Table; onPage(page: number): void }): VNode | null {
  if (found <= PAGE_ROWS) return null;
  const last = Math.ceil(found / PAGE_ROWS) - 1;
  const span = (each: number): string =>
    `${withCommas(each * PAGE_ROWS + 1)}–${withCommas(Math.min(found, (each + 1) * PAGE_ROWS))}`;
  return (
    <div class="pager row">
      <Button
        look="quiet"
        icon="left"
        label="Previous rows"
        aria-disabled={page === 0}
        onClick={() => onPage(Math.max(0, page - 1))}
      />
      <select
        aria-label="Rows shown"
        value={page}
        onChange={({ currentTarget }) => onPage(Number(currentTarget.value))}
      >
        {Array.from({ length: last + 1 }, (_, each) => (
          <option value={each}>{span(each)}</option>
        ))}
      </select>
      <span class="muted">of {withCommas(found)}</span>
      <Button
        look="quiet"
        icon="right"
        label="Next rows"
        aria-disabled={page === last}
        onClick={() => onPage(Math.min(last, page + 1))}
      />
    </div>
  );
}

/** The entries of a kind, the events of a deck, the variables or the messages. */
export function TableView({ subject }: ViewProps): VNode {
  const studio = useStudio();
  const [choice, setChoice] = useState<Choice>({ search: '' });
  const table = useAnswer('table', { subject, ...choice });
  const editing = useNewEditing(table?.lists);
  const [focused, setFocused] = useState<string>();
  const [isAddingColumn, setAddingColumn] = useState(false);
  const [sheet, setSheet] = useSheets(editing, table);
  const choose = (more: Partial<Choice>): void => setChoice((old) => ({ ...old, pinned: undefined, ...more }));

  useEffect(() => {
    if (!subject.at) return;
    choose({ search: '', page: undefined });
    void studio.ask('table', { subject, search: '' }).then(async (found) => {
      await editing.settled();
      if (found?.target) editing.focus(found.target);
    });
  }, [subject]);
  // The studio announces several changes for each keystroke, and a page has hundreds of cells.
  const body = useMemo(
    () =>
      table &&
      table.rows.map((row) => (
        <TableRow
          key={row.key}
          row={row}
          table={table}
          isCurrent={subject.is === 'entry' && row.id === subject.id}
          onShow={(page) => choose({ page })}
        />
      )),
    [table, studio.upheavals, editing.refusalChanges],
  );
  if (!table) return <Missing subject={subject} isLoading={table === undefined} />;

  const { rows, columns, noun, section } = table;
  const onFocusIn = ({ target }: FocusEvent): void => {
    const path = (target as Element).closest<HTMLElement>('.cell')?.dataset.path;
    setFocused(path);
    if (!path || choice.pinned) return;
    // A row must not leave, or move to another page, because of what is typed in it.
    const pinned = choice.search || choice.sort ? rows.map(({ key }) => key) : undefined;
    if (pinned || choice.page !== table.page) choose({ page: table.page, pinned });
  };
  const add = (name: string, start?: Value): Promise<boolean> => {
    let focus: Cell['path'] = [];
    const edits = async (): Promise<FormEdit[]> => {
      const made = await studio.ask('newRow', { subject, name, start });
      focus = made.focus;
      choose({ search: '', page: made.key });
      return made.edits;
    };
    return editing.restructure(`Add ${name}`, edits, () => focus);
  };
  const textWith = (separator: string): Promise<string> => studio.ask('tableText', { subject, ...choice, separator });
  const copy = (): Promise<boolean> =>
    studio.attempt(async () => {
      await navigator.clipboard.writeText(await textWith('\t'));
      studio.say({
        message: `${table.found === 1 ? 'The row is' : `${withCommas(table.found)} rows are`} copied, to paste into a spreadsheet.`,
      });
    });
  // Excel reads a file as UTF-8 only if it begins with a byte-order mark.
  const save = (): Promise<boolean> =>
    studio.attempt(async () =>
      download(`${subject.kind ?? subject.id ?? section}.csv`, `\ufeff${await textWith(',')}\r\n`, 'text/csv'),
    );
  const cell = rows
    .flatMap(({ cells }) => cells)
    .find((each): each is Cell => each?.is === 'cell' && keyOfPath(each.path) === focused);
  const sortProps = { sort: choice.sort, onSort: (sort: Choice['sort']) => choose({ sort, page: 0 }) };
  return (
    <Controls editing={editing} class="table-view">
      <div class="toolbar">
        <input
          type="search"
          aria-label="Find rows"
          placeholder="Find rows"
          value={choice.search}
          onInput={({ currentTarget }) => choose({ search: currentTarget.value, page: 0 })}
        />
        <Pager table={table} onPage={(page) => choose({ page })} />
        <span class="grow" />
        {table.hasOwnFields && (
          <Button look="quiet" icon="add" aria-label="Add a column" onClick={() => setAddingColumn(true)}>
            Column
          </Button>
        )}
        <Menu
          icon="table"
          items={[
            { label: 'Take rows from a spreadsheet…', icon: 'upload', run: () => setSheet({ text: '' }) },
            { label: 'Copy the rows', icon: 'copy', run: copy },
            { label: 'Download as CSV', icon: 'download', run: save },
          ]}
        >
          Spreadsheet
        </Menu>
      </div>
      <div class="table-scroll">
        <table
          aria-label={subject.kind ?? subject.id ?? section}

          onFocusIn={onFocusIn}
          onKeyDown={moveInColumn}
        >
          <thead>
            <tr>
              <Heading title={table.idColumn} look="id" {...sortProps} />
              {columns.map(({ key, hint, look }) => (
                <Heading key={key} title={key} hint={hint} look={look} {...sortProps} />
              ))}
            </tr>
          </thead>
          <tbody>{body}</tbody>
        </table>
        {table.found === 0 && (
          <p class="table-empty muted">
            {table.total > 0
              ? 'No row has those words.'
              : 'There are none yet. Name the first here, or paste rows from a spreadsheet.'}
          </p>
        )}
        <div class="table-add" data-path={keyOfPath([section])}>
          {subject.is === 'variables' ? <AddVariable onAdd={add} /> : <AddByName title={`New ${noun}`} onAdd={add} />}
        </div>
      </div>
      <CellNote cell={cell} note={table.note} />
      {sheet && (
        <SheetDialog
          key={sheet}
          subject={subject}
          sheet={sheet}
          shown={{ ...choice, page: table.page }}
          onTaken={(page) => choose({ search: '', page })}
          onClose={() => setSheet(undefined)}
        />
      )}
      {isAddingColumn && <ColumnDialog table={table} onClose={() => setAddingColumn(false)} />}
    </Controls>
  );
}
