import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Button, Menu, type MenuItem } from '../../controls';
import { keyOfPath, useEditing } from '../../forms/editing';
import type { Group, Part } from '../../worker/forms/parts';
import { CellField, Comment, MoreMenu, Notes } from './field';
import { InnerViews } from './inner';
import { AddItem, ListView } from './list';
import { WayView } from './way';

/** The keys that are wanted so often that they have buttons of their own. A step has none but `else`. */
const USUAL: Record<string, string> = { text: 'Text', do: 'Step', when: 'Condition', else: 'Otherwise' };

const keyOf = (part: Part): string =>
  part.is === 'way' ? '' : String((part.is === 'list' && part.varying ? part.varying : part).path.at(-1));

interface Props {
  group: Group;
  class?: string;
  /** For the menu on its first line. Without them it has no such line. */
  actions?: MenuItem[];
  placeholder?: string;
  isChoice?: boolean;
  /** What stands on its first line, if not its lead. */
  heading?: VNode;
}

/** The keys of a mapping. Those that are seldom needed wait in a menu. */
export function GroupBody({ group, class: look = '', actions, placeholder, isChoice, heading }: Props): VNode {
  const editing = useEditing();
  const { PartView } = useContext(InnerViews);
  const { lead, parts, path, name } = group;
  const [opened, setOpened] = useState<string[]>([]);
  const focused = document.activeElement?.closest<HTMLElement>('.cell')?.dataset.path;
  const hasFocus = (part: Part): boolean => part.is === 'cell' && focused === keyOfPath(part.path);
  // One that is emptied stays while the author is in it.
  const isShown = (part: Part): boolean =>
    part.isWritten || !part.isFolded || opened.includes(keyOf(part)) || hasFocus(part);
  const open = (part: Part): unknown => {
    if (part.is === 'cell' && part.control.is === 'boolean')
      return editing.restructure(
        `Set ${part.name}`,
        [{ op: 'set', path: part.path, value: true, before: part.before }],
        part.path,
      );
    setOpened([...opened, keyOf(part)]);
    return editing.focusSoon(part.path);
  };
  const folded = parts.filter((part) => !isShown(part));
  const usualKeys = isChoice
    ? ['text', 'do', 'when']
    : actions && parts.some(({ is }) => is === 'way')
      ? ['do']
      : ['else'];
  const usual = usualKeys.flatMap((key) =>
    parts.filter((part) => keyOf(part) === key && (key === 'do' || !isShown(part))),
  );
  const offers = folded
    .filter((part) => !usual.includes(part))
    .map((part): MenuItem => ({ label: part.title, hint: part.hint, section: 'Add', run: () => open(part) }));
  for (const part of parts.filter(isShown)) {
    const vary = (): unknown =>
      editing.restructure(
        `Vary ${part.name}`,
        [{ op: 'vary', path: part.path, mode: 'sequence' }],
        [...part.path, 'sequence', 0],
      );
    if (part.is === 'cell' && part.canVary)
      offers.push({
        label: 'Text that varies',
        hint: 'Another line each time that it is shown.',
        section: 'Add',
        run: vary,
      });
  }
  const offersInMenu = actions !== undefined && !isChoice && !heading;
  const menu = actions && <MoreMenu part={group} items={[...(offersInMenu ? offers : []), ...actions]} />;
  const buttons = (usual.length > 0 || (offers.length > 0 && !offersInMenu)) && (
    <div key="+" class="offers row wrap">
      {usual.map((part) =>
        part.is === 'list' && keyOf(part) === 'do' ? (
          <AddItem key={keyOf(part)} list={part} />
        ) : (
          <Button
            key={keyOf(part)}
            look="quiet"
            icon="add"
            aria-label={`Add ${USUAL[keyOf(part)]!.toLowerCase()} to ${name}`}
            title={part.hint}
            onClick={() => open(part)}
          >
            {USUAL[keyOf(part)]}
          </Button>
        ),
      )}
      {offers.length > 0 && !offersInMenu && (
        <Menu
          icon="add"
          aria-label={`Add more to ${name}`}
          items={offers.map((offer) => ({ ...offer, section: undefined }))}
        >
          More
        </Menu>
      )}
    </div>
  );
  const shown = parts
    .filter(isShown)
    .map((part) =>
      part.is === 'way' ? (
        <WayView key="" way={part} />
      ) : part.is === 'list' && usual.includes(part) ? (
        <ListView key={keyOf(part)} list={part} isBare />
      ) : (
        <PartView key={keyOf(part)} part={part} />
      ),
    );
  // The scenes inside a scene are long, so what can be added to it stands ahead of them.
  const end = shown.at(-1)?.key === 'scenes' ? -1 : shown.length;
  return (
    <div class={`group ${look}`} role={actions && 'group'} aria-label={actions && name} data-path={keyOfPath(path)}>
      {!lead?.comment && <Comment part={group} />}
      {lead?.is === 'cell' ? (
        <CellField cell={lead} title={isChoice ? '' : group.title} placeholder={placeholder}>
          {menu}
        </CellField>
      ) : (
        actions && (
          <div class="line">
            {heading ?? <span class="title grow">{group.title}</span>}
            {menu}
          </div>
        )
      )}
      <Notes part={group} />
      <div class="parts">
        {lead && lead.is !== 'cell' && <PartView part={{ ...lead, title: '' }} />}
        {buttons ? shown.toSpliced(end, 0, buttons) : shown}
      </div>
    </div>
  );
}
