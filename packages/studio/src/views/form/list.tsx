import type { Value } from '@turnwright/authoring/yaml/edit';
import { capitalise } from '@turnwright/engine/base/words';
import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Button, Menu, type MenuItem } from '../../controls';
import { keyOfPath, useEditing, type Editing } from '../../forms/editing';
import type { List, Part } from '../../worker/forms/parts';
import type { FormEdit } from '../../worker/requests/edit-pack';
import type { Form } from '../../worker/requests/form';
import { Comment, Notes } from './field';
import { InnerViews } from './inner';

export const StepMenus = createContext<Form['steps']>({});

const MODES = {
  sequence: 'In order, and then the last for ever',
  cycle: 'In order, round and round',
  shuffle: 'In a random order',
  '': 'Not at all: one text',
};

/** Moves and deletes one of the items of a list, or one of several things by name. */
export function placeActions(editing: Editing, holder: Part & { items: Part[] }, index: number): MenuItem[] {
  const { items, isRequired } = holder;
  const { path, name } = items[index]!;
  const move = (label: string, icon: 'up' | 'down', other: Part | undefined): MenuItem[] => {
    const to = other?.path.at(-1);
    const run = (): unknown =>
      editing.restructure(
        `Move ${name}`,
        [{ op: 'move', path, to: to! }],
        typeof to === 'number' ? other!.path : path,
        '[aria-haspopup]',
      );
    return other ? [{ label, icon, run }] : [];
  };
  const remove = async (): Promise<void> => {
    const gone =
      items.length > 1 || holder.path.length === 1 || (isRequired && holder.is === 'list') ? path : holder.path;
    const edit: FormEdit =
      gone === path && items.length === 1 && holder.is === 'list'
        ? { op: 'set', path: holder.path, value: [] }
        : { op: 'remove', path: gone };
    const near = items[index - 1] ?? (holder.is === 'list' ? items[0] : items[1]) ?? holder;
    if (await editing.restructure(`Delete ${name}`, [edit], near.path, '[aria-haspopup]'))
      editing.studio.say({ message: `${capitalise(name)} is deleted. Undo brings it back.` });
  };
  return [
    ...move('Move up', 'up', items[index - 1]),
    ...move('Move down', 'down', items[index + 1]),
    { label: 'Delete', icon: 'trash', run: remove },
  ];
}

/** The button that adds an item at a list's end. For steps it is a menu. */
export function AddItem({ list }: { list: List }): VNode {
  const [editing, menus] = [useEditing(), useContext(StepMenus)];
  const { path, noun, items, blank, before, isWritten, inherited } = list;
  const add = (value: Value): unknown => {
    const kept = inherited?.items ?? [];
    const edit: FormEdit = isWritten
      ? { op: 'insert', path, value }
      : { op: 'set', path, value: [...kept, value], before };
    return editing.restructure(`Add a ${noun}`, [edit], [...path, items.length + kept.length]);
  };
  const label = `Add a ${noun} to ${list.owner}`;
  if (blank !== undefined)
    return (
      <Button look="quiet" icon="add" aria-label={label} onClick={() => add(blank)}>
        {capitalise(noun)}
      </Button>
    );
  return (
    <Menu
      icon="add"
      aria-label={label}
      items={(menus[list.scene ?? ''] ?? []).map(({ value, ...rest }) => ({ ...rest, run: () => add(value) }))}
    >
      Step
    </Menu>
  );
}

/** `isBare` where the button that adds to it stands elsewhere. */
export function ListView({ list, isBare }: { list: List; isBare?: boolean }): VNode {
  const editing = useEditing();
  const { Item } = useContext(InnerViews);
  const { path, items, varying, inherited, name } = list;
  const title = path.at(-1) === 'do' ? '' : list.title;
  const vary = (mode: string): unknown =>
    editing.restructure(
      `Vary ${name}`,
      [{ op: 'vary', path: varying!.path, mode }],
      varying!.path,
      '[aria-haspopup], textarea',
    );
  const copy = (): unknown => editing.restructure(`Set ${name}`, [{ op: 'set', path, value: inherited!.items }], path);
  return (
    <div
      class={`list ${title ? 'titled' : ''} ${varying ? 'varying' : ''}`}
      data-path={keyOfPath(varying?.path ?? path)}
    >
      <Comment part={list} />
      {title && (
        <div class="line">
          <span class="title" title={list.hint?.replaceAll('`', '')}>
            {title}
          </span>
          {varying && (
            <Menu
              look={undefined}
              aria-label={`How ${name} varies: ${MODES[varying.mode as keyof typeof MODES]}`}
              items={Object.entries(MODES).map(([mode, label]) => ({ label, run: () => vary(mode) }))}
            >
              {MODES[varying.mode as keyof typeof MODES]}
            </Menu>
          )}
        </div>
      )}
      <Notes part={list} />
      <div class="items">
        {inherited && (
          <p class="row muted">
            <i class="grow">From {inherited.from}.</i>
            <Button onClick={copy}>Change it here</Button>
          </p>
        )}
        {items.map((item, index) => (
          <Item key={index} part={item} actions={placeActions(editing, list, index)} />
        ))}
        {!isBare && (
          <div class="offers">
            <AddItem list={list} />
          </div>
        )}
      </div>
    </div>
  );
}
