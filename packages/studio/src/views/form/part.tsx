import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { keyOfPath } from '../../forms/editing';
import type { Group, Part } from '../../worker/forms/parts';
import { CellField, MoreMenu } from './field';
import { GroupBody } from './group';
import { ListView } from './list';
import { NamedView } from './named';
import { InnerViews, type ItemProps } from './inner';

/** What is being typed can make a part another sort of thing. It stays what it was until the author has left it. */
function useSteady(part: Part): Part {
  const drawn = useRef(part);
  const old = drawn.current;
  const isTypedIn = document.activeElement?.closest<HTMLElement>('.cell')?.dataset.path === keyOfPath(old.path);
  if (old.is === part.is || !isTypedIn || keyOfPath(old.path) !== keyOfPath(part.path)) drawn.current = part;
  return drawn.current;
}

function Section({ group }: { group: Group }): VNode {
  return (
    <div class="section" role="group" aria-label={group.name} data-path={keyOfPath(group.path)}>
      <span class="title">{group.title}</span>
      <GroupBody group={group} class="inner" />
    </div>
  );
}

/** Any part but a way, which only its group can draw. */
function PartView({ part: latest }: { part: Part }): VNode | null {
  const part = useSteady(latest);
  if (part.is === 'cell') return <CellField cell={part} />;
  if (part.is === 'list') return <ListView list={part} />;
  if (part.is === 'named') return <NamedView named={part} />;
  return part.is === 'group' ? <Section group={part} /> : null;
}

/** An item of a list, or one of several things by name: its first line with its menu, and what it holds. */
function Item({ part: latest, actions, look = '', placeholder }: ItemProps): VNode {
  const part = useSteady(latest);
  if (part.is === 'group')
    return (
      <GroupBody
        group={part}
        class={`item ${look}`}
        actions={actions}
        placeholder={placeholder}
        isChoice={look === 'answer'}
      />
    );
  const menu = <MoreMenu part={part} items={actions} />;
  return (
    <div class={`item ${look}`}>
      {part.is === 'cell' ? (
        <CellField cell={part}>{menu}</CellField>
      ) : (
        <div class="line">
          <div class="grow">
            <PartView part={part} />
          </div>
          {menu}
        </div>
      )}
    </div>
  );
}

const VIEWS = { PartView, Item };

/** All of a form, from its outermost part. */
export function RootView({ part }: { part: Part }): VNode {
  return (
    <InnerViews.Provider value={VIEWS}>
      {part.is === 'group' ? <GroupBody group={part} /> : <PartView part={part} />}
    </InnerViews.Provider>
  );
}
