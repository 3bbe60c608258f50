import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Cell } from '../worker/forms/parts';
import type { FormEdit } from '../worker/requests/edit-pack';
import { changesType, editsFor, itemEdits } from './cell-edits';
import { EditingContext, keyOfPath, useEditing, type Editing } from './editing';
import { Pick, Picks } from './picks';
import { Statement } from './statement';
import { ColorInput, TypedInput, type Input } from './typed-input';
import './forms.css';

/** What a view puts round its cells. */
export function Controls({
  editing,
  class: look,
  onKeyDown,
  children,
}: {
  editing: Editing;
  class?: string;
  onKeyDown?(event: KeyboardEvent): void;
  children: ComponentChildren;
}): VNode {
  return (
    <EditingContext.Provider value={editing}>
      <div
        ref={editing.root}
        class={`controls ${look ?? ''}`}
        aria-busy={editing.isRestructuring}
        onKeyDown={onKeyDown}
      >
        {children}
      </div>
    </EditingContext.Provider>
  );
}

/** Where a cell's value comes from, if that is not plain. */
export function originOf({ inherited, base, was, anchor, text }: Cell): string | undefined {
  if (inherited) return text === '' ? undefined : `From ${inherited}.`;
  if (base) return `From ${base}. A change is kept in this project's patch.`;
  if (was !== undefined) return `Changed from ${was.length > 40 ? `${was.slice(0, 40)}…` : was || 'nothing'}.`;
  return anchor && `Wherever \`*${anchor}\` stands, it has this value too.`;
}

export interface CellProps {
  cell: Cell;
  /** For a label's `for`. */
  id?: string;
  /** The id of what shows its hint and its problems. */
  describedBy?: string;
  placeholder?: string;
  /** Edits that go with the first value that it is given. */
  also?: FormEdit[];
  /** Whether it has no room for buttons beside it. */
  isCompact?: boolean;
}

interface Draft {
  text: string;
  items?: string[];
  upheavals: number;
}

/**
 * The control of one value, under `Controls`. The files answer a moment after each keystroke, and may then call for
 * another sort of control. So while it has the focus it stays the sort that it was, and shows what was typed.
 */
export function CellControl({ cell: latest, id, describedBy, placeholder, also = [], isCompact }: CellProps): VNode {
  const editing = useEditing();
  const { studio } = editing;
  const [draft, setDraft] = useState<Draft>();
  const held = useRef<{ cell?: Cell; draft?: Draft; isMade?: Promise<boolean> }>({}).current;
  const box = useRef<HTMLSpanElement>(null);
  const isDrafted = draft?.upheavals === studio.upheavals;
  const cell = held.cell ?? latest;
  const { control } = cell;

  /** After an undo the cell may be written otherwise than it was, whatever control shows it. */
  const origin = (): Cell =>
    held.draft?.upheavals === studio.upheavals ? (held.cell ??= latest) : (held.cell = { ...latest, control });
  const change = (next: Omit<Draft, 'upheavals'>, edits: FormEdit[]): void => {
    setDraft((held.draft = { ...next, upheavals: studio.upheavals }));
    if (edits.length > 0) held.isMade = editing.change(cell, [...edits, ...also]);
  };
  const onText = (text: string, isFinal = false): void => {
    const from = origin();
    if (!changesType(from, text)) return change({ text }, editsFor(from, text, isFinal));
    change({ text }, []);
    const message = 'This must be a number, such as `12` or `0.5`.';
    held.isMade = Promise.resolve(held.isMade).then(
      () => (editing.refuse(cell.path, { message, help: 'It is not saved until it is.' }), false),
    );
  };
  const onFocusOut = async ({ relatedTarget }: FocusEvent): Promise<void> => {
    if (box.current?.contains(relatedTarget as Node)) return;
    const left = held.draft;
    if (left?.upheavals === studio.upheavals && !left.items && !left.text.trim()) onText('', true);
    const last = held.draft;
    const isMade = await held.isMade;
    await editing.settled();
    // What was refused stays in sight, with the reason.
    if (
      held.draft !== last ||
      box.current?.contains(document.activeElement) ||
      (isMade === false && last?.upheavals === studio.upheavals)
    )
      return;
    held.cell = held.draft = held.isMade = undefined;
    editing.refuse(cell.path, undefined);
    setDraft(undefined);
  };

  const problems = editing.problemsOf(latest);
  const input: Input = {
    cell,
    text: isDrafted ? draft.text : latest.text,
    onText,
    props: {
      id,
      'aria-label': cell.name,
      'aria-describedby': describedBy,
      'aria-invalid': problems.some(({ severity }) => severity !== 'warning'),
    },
    placeholder,
    isCompact,
  };
  const drawControl = (): VNode => {
    if (control.is === 'boolean' && /^(true|false|)$/.test(cell.text))
      return (
        <input
          type="checkbox"
          {...input.props}
          checked={input.text === 'true'}
          onChange={({ currentTarget }) => onText(String(currentTarget.checked), true)}
        />
      );
    if (control.is === 'pick' || control.is === 'file') return <Pick {...input} also={also} />;
    if (control.is === 'items' && control.item!.is === 'pick' && !control.isCounted) {
      const onItems = (items: string[]): void => change({ text: items.join(', '), items }, itemEdits(origin(), items));
      return <Picks {...input} items={(isDrafted ? draft.items : latest.items) ?? []} onItems={onItems} also={also} />;
    }
    if (control.is === 'color') return <ColorInput {...input} />;
    return control.is === 'statement' ? <Statement {...input} /> : <TypedInput {...input} />;
  };
  const isInherited = !isDrafted && Boolean(latest.inherited ?? latest.base);
  const marks = `${isInherited ? 'inherited' : ''} ${latest.was === undefined ? '' : 'patched'} ${problems[0] ? (problems[0].severity ?? 'error') : ''}`;
  return (
    <span
      ref={box}
      class={`cell is-${control.is} ${marks}`}
      title={originOf(latest)?.replaceAll('`', '')}
      data-path={keyOfPath(cell.path)}
      data-in-files
      onFocusIn={() => (held.cell ??= latest)}
      onFocusOut={onFocusOut}
    >
      {drawControl()}
    </span>
  );
}
