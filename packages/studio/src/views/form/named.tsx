import type { Mapping, Value } from '@turnwright/authoring/yaml/edit';
import type { VNode } from 'preact';
import { Button, Words, type MenuItem } from '../../controls';
import { AddByName, AddVariable } from '../../forms/add-by-name';
import { keyOfPath, useEditing } from '../../forms/editing';
import { freeId, newId } from '../../forms/new-id';
import type { Group, Named } from '../../worker/forms/parts';
import type { FormEdit } from '../../worker/requests/edit-pack';
import { GroupBody } from './group';
import { placeActions } from './list';
import { Comment, Item, Notes } from './part';

/** `also` are edits that go with the first that is added. */
export function AddNamed({ named, also = [] }: { named: Named; also?: FormEdit[] }): VNode {
  const editing = useEditing();
  const { path, noun, blank, namedBy, isWritten, before, look, owner, items } = named;
  const add = (name: string, start: Value = blank): Promise<boolean> => {
    let id = '';
    const isTaken = (each: string): boolean => items.some((item) => item.path.at(-1) === each);
    const edits = async (): Promise<FormEdit[]> => {
      id = namedBy ? freeId(name.split(/\s+/).slice(0, 4).join(' '), noun, isTaken) : newId(name, noun, isTaken);
      const value = namedBy ? { ...(blank as Mapping), [namedBy]: name } : start;
      return [
        isWritten ? { op: 'set', path: [...path, id], value } : { op: 'set', path, value: { [id]: value }, before },
        ...also,
      ];
    };
    // Choices are most often written one after another.
    if (look === 'choices') return editing.restructure(`Add ${name}`, edits, [...path, '+'], '[data-adds]');
    return editing.restructure(`Add ${name}`, edits, () => [...path, id]);
  };
  return (
    <div data-path={keyOfPath([...path, '+'])}>
      {look === 'variables' ? (
        <AddVariable owner={owner} onAdd={add} />
      ) : (
        <AddByName title={`New ${noun}`} owner={owner} onAdd={add} />
      )}
    </div>
  );
}

function InnerScene({ scene, actions }: { scene: Group; actions: MenuItem[] }): VNode {
  const { studio } = useEditing();
  const subject = scene.subject!;
  const heading = (
    <>
      <h3 class="grow clipped" data-scene={subject.id}>
        {scene.title}
      </h3>
      {scene.isElsewhere && <Button onClick={() => studio.open(subject)}>Open</Button>}
      <Button
        look="quiet"
        icon="play"
        label={`Play from ${scene.title}`}
        onClick={() => studio.game.startAt(subject.id)}
      />
    </>
  );
  return (
    <GroupBody
      group={scene}
      class="inner-scene"
      heading={heading}
      actions={[{ label: 'Open by itself', icon: 'scene', run: () => studio.open(subject) }, ...actions]}
    />
  );
}

/** Choices, scenes, variables and whatever else goes by ids that the author chooses. */
export function NamedView({ named }: { named: Named }): VNode {
  const editing = useEditing();
  const { items, look, path, title } = named;
  const actionsOf = (index: number): MenuItem[] => {
    const item = items[index]!;
    const rename: MenuItem = {
      label: look === 'choices' ? `Change its id, ${item.title}…` : 'Rename…',
      icon: 'edit',
      run: () => editing.rename(item.path),
    };
    return [...(look === 'rows' || item.base ? [] : [rename]), ...placeActions(editing, named, index)];
  };
  return (
    <div class={`named of-${look}`} data-path={keyOfPath(path)}>
      <Comment part={named} />
      {look !== 'choices' && look !== 'scenes' && (
        <span class="title" title={named.hint?.replaceAll('`', '')}>
          {title}
        </span>
      )}
      {path.length === 1 && named.hint && (
        <p class="muted small">
          <Words text={named.hint} />
        </p>
      )}
      <Notes part={named} />
      <div class="items">
        {items.map((item, index) =>
          look === 'scenes' && item.is === 'group' ? (
            <InnerScene key={item.title} scene={item} actions={actionsOf(index)} />
          ) : (
            <Item
              key={item.title}
              part={item}
              actions={actionsOf(index)}
              look={look === 'choices' ? 'answer' : look === 'cards' ? 'boxed' : ''}
              placeholder={look === 'choices' ? 'What the player can choose…' : undefined}
            />
          ),
        )}
        <AddNamed named={named} />
      </div>
    </div>
  );
}
