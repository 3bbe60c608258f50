import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Icon, Words, type IconName } from '../controls';
import { useAnswer, useStudio } from '../hooks';
import { shownPath } from '../project/content';
import { keyOf, titleOf, type Subject } from '../subject';
import { viewsOf } from '../views';
import type { OutlineItem, OutlineList } from '../worker/requests/outline';
import { moveAmong } from './keys';

const ICONS: Partial<Record<Subject['is'], IconName>> = {
  kind: 'table',
  variables: 'variable',
  messages: 'scene',
  rules: 'rules',
  story: 'story',
  playtest: 'chart',
  assets: 'image',
  theme: 'palette',
  deck: 'deck',
};
const PAGES: Subject[] = [{ is: 'story' }, { is: 'playtest' }, { is: 'assets' }, { is: 'theme' }];
const MORE = 200;
const FIRST_PROBLEMS = 20;

/** What the author has folded, unfolded and asked more of. */
interface Folding {
  isOpen(key: string, byItself: boolean): boolean;
  setOpen(key: string, isOpen: boolean): void;
  showMore(list: OutlineList): void;
}

const keepInSight = (row: HTMLElement | null): void => queueMicrotask(() => row?.scrollIntoView({ block: 'nearest' }));

/** Whether what is open is in this row's list, however deep. A scene shows its own scenes as soon as it is open. */
function holds({ subject, inner }: OutlineItem, open: Subject | undefined): boolean {
  if (!open || !inner) return false;
  if (subject.is === 'scene' || subject.is === 'event')
    return (open.is === 'scene' || open.is === 'event') && `${open.id}.`.startsWith(`${subject.id}.`);
  return open.kind === subject.id || inner.items.some((each) => holds(each, open));
}

function Row({
  item,
  folding,
  outer = '',
}: {
  item: OutlineItem;
  folding: Folding;
  /** The id of the row that it is under. */
  outer?: string;
}): VNode {
  const studio = useStudio();
  const { subject, label, name, isOwn, inner } = item;
  const shortLabel = label.startsWith(`${outer}.`) ? label.slice(outer.length + 1) : label;
  const open = studio.place?.subject;
  const isCurrent = open !== undefined && keyOf(open) === keyOf(subject);
  const isUnfolded = inner !== undefined && folding.isOpen(inner.key, holds(item, open));
  const icon = ICONS[subject.is];
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (inner && (key === 'ArrowRight' || key === 'ArrowLeft')) folding.setOpen(inner.key, key === 'ArrowRight');
  };
  return (
    <li>
      <div class={`outline-row ${isOwn ? '' : 'inherited'}`}>
        <button
          data-row
          tabIndex={-1}
          aria-current={isCurrent}
          aria-label={shortLabel === label ? undefined : label}
          ref={isCurrent ? keepInSight : undefined}
          title={[name ?? label, isOwn ? '' : '(comes with the game)'].join(' ').trim()}
          onClick={() => studio.open(subject)}
          onKeyDown={onKeyDown}
        >
          {icon && <Icon name={icon} />}
          <span class="clipped">{shortLabel}</span>
        </button>
        {inner !== undefined && inner.total > 0 && (
          <button
            class="outline-fold"
            tabIndex={-1}
            aria-label={`${inner.total} in this ${subject.is}`}
            aria-expanded={isUnfolded}
            onClick={() => folding.setOpen(inner.key, !isUnfolded)}
          >
            {inner.total}
            <Icon name={isUnfolded ? 'down' : 'right'} />
          </button>
        )}
      </div>
      {isUnfolded && inner.total > 0 && <Rows list={inner} folding={folding} outer={subject.id} />}
    </li>
  );
}

function MoreRow({ count, onClick }: { count: number; onClick(): void }): VNode {
  return (
    <li class="outline-row">
      <button data-row tabIndex={-1} class="link" onClick={onClick}>
        {count.toLocaleString('en')} more…
      </button>
    </li>
  );
}

function Rows({ list, folding, outer }: { list: OutlineList; folding: Folding; outer?: string }): VNode {
  const rest = list.total - list.items.length;
  return (
    <ul>
      {list.items.map((item) => (
        <Row key={keyOf(item.subject)} item={item} folding={folding} outer={outer} />
      ))}
      {rest > 0 && <MoreRow count={rest} onClick={() => folding.showMore(list)} />}
    </ul>
  );
}

function Section({
  title,
  count,
  folding,
  children,
}: {
  title: string;
  count: number;
  folding: Folding;
  children: VNode;
}): VNode {
  const isOpen = folding.isOpen(title, true);
  return (
    <section>
      <h2>
        <button data-row tabIndex={-1} aria-expanded={isOpen} onClick={() => folding.setOpen(title, !isOpen)}>
          <span class="grow">{title}</span>
          {!isOpen && count.toLocaleString('en')}
          <Icon name={isOpen ? 'down' : 'right'} />
        </button>
      </h2>
      {isOpen && children}
    </section>
  );
}

/** At the foot, so that a problem which comes and goes with typing moves nothing else. */
function Problems({ folding }: { folding: Folding }): VNode {
  const studio = useStudio();
  const [length, setLength] = useState(FIRST_PROBLEMS);
  const all = studio.diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  if (all.length === 0)
    return (
      <p class="outline-problems row muted small">
        <Icon name="check" /> No problems
      </p>
    );
  return (
    <div class="outline-problems">
      <Section title="Problems" count={all.length} folding={folding}>
        <ul>
          {all.slice(0, length).map((problem) => (
            <li class="outline-row">
              <button
                data-row
                tabIndex={-1}
                class={`outline-problem ${problem.severity}`}
                onClick={() => studio.showProblem(problem)}
              >
                <Icon name={problem.severity} />
                <span>
                  <span class="unseen">{problem.severity}: </span>
                  <Words text={problem.message} />
                  <span class="muted small">
                    {shownPath(problem.file)}, line {problem.line}
                  </span>
                </span>
              </button>
            </li>
          ))}
          {all.length > length && <MoreRow count={all.length - length} onClick={() => setLength(length + MORE)} />}
        </ul>
      </Section>
    </div>
  );
}

/** Its rows are one stop for Tab, and the arrows move among them. */
function keepOneStop(nav: HTMLElement | null): void {
  const rows = [...(nav?.querySelectorAll<HTMLElement>('[data-row]') ?? [])];
  for (const part of new Set(rows.map((row) => row.closest('.outline-lists, .outline-problems')))) {
    const some = rows.filter((row) => part!.contains(row));
    const stop =
      some.find((row) => row === document.activeElement) ?? some.find((row) => row.ariaCurrent === 'true') ?? some[0];
    for (const row of some) row.tabIndex = row === stop ? 0 : -1;
  }
}

export function Outline(): VNode {
  const studio = useStudio();
  const [search, setSearch] = useState('');
  const [lengths, setLengths] = useState<Record<string, number>>({});
  const [folds, setFolds] = useState<Record<string, boolean>>({});
  const sections = useAnswer('outline', { search, lengths });
  const isSearching = search.trim() !== '';
  const folding: Folding = {
    isOpen: (key, byItself) => isSearching || (folds[key] ?? byItself),
    setOpen: (key, isOpen) => setFolds({ ...folds, [key]: isOpen }),
    showMore: ({ key, items }) => setLengths({ ...lengths, [key]: items.length + MORE }),
  };
  const pages = PAGES.filter(
    (page) => viewsOf(page).length > 0 && titleOf(page).toLowerCase().includes(search.trim().toLowerCase()),
  );
  const items = pages.map((subject) => ({ subject, label: titleOf(subject), isOwn: true }));
  const openFirst = async ({ key }: KeyboardEvent): Promise<void> => {
    if (key !== 'Enter' || !isSearching) return;
    const within = (item: OutlineItem): OutlineItem[] => [item, ...(item.inner?.items.flatMap(within) ?? [])];
    const all = (await studio.ask('outline', { search, lengths })).flatMap((list) => list.items.flatMap(within));
    const found = all.find(({ label }) => label === search.trim()) ?? items[0] ?? all.find(({ isMatch }) => isMatch);
    if (found) studio.open(found.subject);
  };
  return (
    <nav
      class="outline"
      aria-label="Outline"
      ref={(nav) => void queueMicrotask(() => keepOneStop(nav))}
      onFocusIn={({ currentTarget }) => keepOneStop(currentTarget)}
      onKeyDown={(event) => moveAmong(event, '[data-row], [type=search]', 'ArrowUp', 'ArrowDown')}
    >
      <div class="outline-tools row">
        <input
          type="search"
          class="grow"
          aria-label="Search the outline"
          placeholder="Search"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          onKeyDown={openFirst}
        />
        <Button icon="add" onClick={() => studio.add()}>
          Add
        </Button>
      </div>
      <div class="outline-lists">
        {items.length > 0 && <Rows list={{ key: 'pages', items, total: items.length }} folding={folding} />}
        {sections?.map((list) => (
          <Section key={list.key} title={list.title} count={list.total} folding={folding}>
            <Rows list={list} folding={folding} />
          </Section>
        ))}
        {isSearching && (
          <div class="outline-row">
            <button data-row tabIndex={-1} class="link" onClick={() => studio.open({ is: 'search', id: search })}>
              Look for “{search}” in all the text
            </button>
          </div>
        )}
      </div>
      <Problems folding={folding} />
    </nav>
  );
}
