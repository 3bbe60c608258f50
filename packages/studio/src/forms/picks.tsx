import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Menu, type MenuItem } from '../controls';
import { MOST_OPTIONS, type Control } from '../worker/forms/parts';
import type { FormEdit } from '../worker/requests/edit-pack';
import { editsFor, itemEdits } from './cell-edits';
import { useEditing } from './editing';
import { NewTargetDialog } from './new-target';
import { TypedInput, type Input } from './typed-input';

/** A longer list is drawn only once it is wanted, since a table has it in every row. */
const SHORT_LIST = 24;

interface OneProps extends Input {
  control: Control;
  /** The edits that give it this id, where that is new. */
  editsTo(id: string): FormEdit[];
  /** What the empty option is called. Without it, there is none once something is picked. */
  none?: string;
  more?: MenuItem[];
}

function One({ control, editsTo, none, more = [], ...input }: OneProps): VNode {
  const { cell, text, onText, props, isCompact } = input;
  const editing = useEditing();
  const [isOpened, setOpened] = useState(false);
  const [isMaking, setMaking] = useState(false);
  const options = editing.lists[control.options!] ?? [];
  const picked = options.find(({ value }) => String(value) === text);
  const shown = isOpened || !isCompact || options.length <= SHORT_LIST ? options : picked ? [picked] : [];
  const isOfIds = options.some(({ subject }) => subject);
  const open = (): void => setOpened(true);
  const making = control.newScenes ? 'scene' : control.makes;
  return (
    <span class="pick">
      {options.length >= MOST_OPTIONS ? (
        <TypedInput {...input} cell={{ ...cell, control, text: '' }} />
      ) : (
        <select
          {...props}
          value={text}
          onFocus={open}
          onPointerDown={open}
          onChange={({ currentTarget }) => onText(currentTarget.value, true)}
        >
          {(none !== undefined || !text) && <option value="">{none ?? 'Choose…'}</option>}
          {text && !picked && <option key={text}>{text}</option>}
          {shown.map(({ value, label }) => (
            <option key={String(value)} value={String(value)}>
              {label && !label.includes('${') && !isOfIds ? label : String(value)}
            </option>
          ))}
        </select>
      )}
      {!isCompact && making && !text && (
        <Button icon="add" onClick={() => setMaking(true)}>
          New {making}
        </Button>
      )}
      {!isCompact && picked?.subject && (
        <Button
          look="quiet"
          icon="forward"
          data-opens
          label={`Open ${text}`}
          onClick={() => editing.show(picked.subject!)}
        />
      )}
      {!isCompact && text && making && (
        <Menu
          icon="more"
          label={`More for ${text}`}
          items={[{ label: `A new ${making} instead…`, run: () => setMaking(true) }, ...more]}
        />
      )}
      {isMaking && (
        <NewTargetDialog control={control} from={cell.path} editsTo={editsTo} onClose={() => setMaking(false)} />
      )}
    </span>
  );
}

/** One of a list of options. */
export function Pick({ also, ...input }: Input & { also: FormEdit[] }): VNode {
  const { cell } = input;
  const none = cell.isRequired ? undefined : cell.canVary ? cell.control.example : (input.placeholder ?? '');
  return <One {...input} control={cell.control} none={none} editsTo={(id) => [...editsFor(cell, id, true), ...also]} />;
}

/** Several, in order. */
export function Picks({
  items,
  onItems,
  also,
  ...input
}: Input & { items: string[]; onItems(items: string[]): void; also: FormEdit[] }): VNode {
  const { cell, props } = input;
  const [isAdding, setAdding] = useState(false);
  const control = cell.control.item!;
  const isRoute = control.newScenes !== undefined;
  const shown = isAdding || items.length === 0 || !isRoute ? [...items, ''] : items;
  const withItem = (index: number, id: string): string[] => items.toSpliced(index, 1, ...(id ? [id] : []));
  return (
    <>
      {shown.map((text, index) => (
        <One
          {...input}
          key={index}
          control={control}
          text={text}
          props={index === 0 ? props : { ...props, id: undefined, 'aria-label': `item ${index + 1} in ${cell.name}` }}
          none={text && (items.length > 1 || !cell.isRequired) ? '(take out)' : undefined}
          onText={(id) => (setAdding(false), onItems(withItem(index, id)))}
          editsTo={(id) => (setAdding(false), [...itemEdits(cell, withItem(index, id)), ...also])}
          more={
            isRoute
              ? [
                  {
                    label: 'And then another scene',
                    hint: 'It is played when this one finishes with nowhere to go.',
                    run: () => setAdding(true),
                  },
                ]
              : []
          }
        />
      ))}
    </>
  );
}
