import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Menu, ProblemNote, Words, type MenuItem } from '../../controls';
import { CellControl, originOf } from '../../forms/cell-control';
import { useEditing } from '../../forms/editing';
import type { Cell, Part } from '../../worker/forms/parts';
import type { FormEdit } from '../../worker/requests/edit-pack';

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

/** What the file says above a part. */
export function Comment({ part: { comment, hint } }: { part: Part }): VNode | null {
  // `new` writes each key's description above it, which the form has as its hint.
  const isHint = hint !== undefined && comment?.startsWith(hint.replace(/\.$/, ''));
  return comment && !isHint ? (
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
