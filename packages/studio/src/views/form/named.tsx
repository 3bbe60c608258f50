import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Button, Words, type MenuItem } from '../../controls';
import { keyOfPath, useEditing } from '../../forms/editing';
import type { Group, Named } from '../../worker/forms/parts';
import { AddNamed } from './add-named';
import { Comment, Notes } from './field';
import { GroupBody } from './group';
import { InnerViews } from './inner';
import { placeActions } from './list';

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
  const { Item } = useContext(InnerViews);
  const { items, look, path, title } = named;
  const actionsOf = (index: number): MenuItem[] => {
    const item = items[index]!;
    const rename: MenuItem = {
      label: look === 'choices' ? `Change its id, ${item.title}…` : 'Rename…',
      icon: 'edit',
      run: () => editing.rename(item.path),
    };
    // The language server renames neither panels nor triggers.
    const isFixed =
      look === 'rows' || item.base || (path.length === 1 && (path[0] === 'panels' || path[0] === 'triggers'));
    return [...(isFixed ? [] : [rename]), ...placeActions(editing, named, index)];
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
