import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Menu, ProblemNote, Words, type MenuItem } from '../../controls';
import { CellControl, originOf } from '../../forms/cell-control';
import { keyOfPath, useEditing } from '../../forms/editing';
import type { Cell, Group, Part } from '../../worker/forms/parts';
import type { FormEdit } from '../../worker/requests/edit-pack';
import { GroupBody } from './group';
import { ListView } from './list';
import { NamedView } from './named';

/** What is wrong with a part. */
export function Notes({ part, id }: { part: Part; id?: string }): VNode {
  const problems = useEditing().problemsOf(part);
  return (
    <div id={id} class="notes" hidden={problems.length === 0}>
      {problems.map((problem) => (
        <ProblemNote problem={problem} />
      ))}
    </div>
  );
}

export function Comment({ part: { comment } }: { part: Part }): VNode | null {
  return comment ? (
    <p class="comment muted small">
      <Words text={comment} />
    </p>
  ) : null;
}

export function MoreMenu({ part, items }: { part: Part; items: MenuItem[] }): VNode {
  const editing = useEditing();
  const asText: MenuItem = { label: 'Show as text', icon: 'file', run: () => editing.showAsText(part.path) };
  const last = items.findIndex(({ icon }) => icon === 'trash');
  return (
    <Menu
      icon="more"
      label={`More for ${part.name}`}
      items={items.toSpliced(last < 0 ? items.length : last, 0, asText)}
    />
  );
}

interface FieldProps {
  cell: Cell;
  /** What stands beside it, if not its own title. */
  title?: string;
  placeholder?: string;
  also?: FormEdit[];
  /** What stands in the place of its title. */
  before?: ComponentChildren;
  /** Buttons at its end. */
  children?: ComponentChildren;
}

/** One value with its title, its hint and its problems. */
export function CellField({ cell, title = cell.title, placeholder, also, before, children }: FieldProps): VNode {
  const [editing, id] = [useEditing(), useId()];
  const { path, hint, was, control } = cell;
  const isStory = path.at(-1) === 'text' && title === cell.title;
  const origin = cell.base ? undefined : originOf(cell);
  const actions: MenuItem[] = [];
  if (was !== undefined)
    actions.push({
      label: 'Put it back',
      icon: 'undo',
      run: () => editing.restructure(`Put back ${cell.name}`, [{ op: 'revert', path }], path),
    });
  return (
    <div class={`form-field ${isStory ? 'told' : ''}`}>
      <Comment part={cell} />
      <div class="line">
        {before}
        {title && !isStory && !before && (
          <label for={id} class="title" title={hint?.replaceAll('`', '')}>
            {title}
          </label>
        )}
        <CellControl
          cell={cell}
          id={id}
          describedBy={`${id}-hint ${id}-notes`}
          placeholder={isStory && control.is === 'prose' ? 'What the player reads…' : placeholder}
          also={also}
        />
        {children ?? (actions.length > 0 && <MoreMenu part={cell} items={actions} />)}
      </div>
      <p id={`${id}-hint`} class="hint muted small" hidden={!hint && !origin}>
        <Words text={[hint?.replace(/\w$/, '$&.'), origin].filter(Boolean).join(' ')} />
      </p>
      <Notes part={cell} id={`${id}-notes`} />
    </div>
  );
}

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
export function PartView({ part: latest }: { part: Part }): VNode | null {
  const part = useSteady(latest);
  if (part.is === 'cell') return <CellField cell={part} />;
  if (part.is === 'list') return <ListView list={part} />;
  if (part.is === 'named') return <NamedView named={part} />;
  return part.is === 'group' ? <Section group={part} /> : null;
}

/** An item of a list, or one of several things by name: its first line with its menu, and what it holds. */
export function Item({
  part: latest,
  actions,
  look = '',
  placeholder,
}: {
  part: Part;
  actions: MenuItem[];
  look?: string;
  placeholder?: string;
}): VNode {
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
