import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon, Menu, type MenuItem } from '../../controls';
import { keyOfPath, useEditing } from '../../forms/editing';
import type { Way } from '../../worker/forms/parts';
import type { FormEdit } from '../../worker/requests/edit-pack';
import { AddNamed } from './add-named';
import { CellField, Notes } from './field';

const WORDS: Record<string, [label: string, hint: string]> = {
  goto: ['Go to', 'Leaves for another scene.'],
  choices: ['Offer choices', 'The player picks one.'],
  end: ['End the game', 'With one of its endings.'],
  again: ['Ask again', 'Puts the same choices once more.'],
  ask: ['Ask for an answer', 'The player types a number or some words.'],
  draw: ['Draw an event', 'Leaves for a random event of a deck.'],
  done: ['Finish here', 'Goes on with the next scene that is waiting.'],
};
const ORDER = Object.keys(WORDS);

/** How a block goes on. A way that needs more than a click takes the place of the old one only once it has that. */
export function WayView({ way }: { way: Way }): VNode {
  const editing = useEditing();
  const { current, ways, path, name, beside } = way;
  const [wanted, setWanted] = useState<string>();
  useLayoutEffect(() => setWanted(undefined), [current, editing.studio.upheavals]);
  const shown = wanted ?? current;
  const isPrompt = (key: string): boolean => Boolean(ways[key]?.isPrompt);
  const leaving = (key: string): FormEdit[] => {
    const stale = beside.filter((each) => (each === 'clear' ? key !== 'goto' : !isPrompt(key)));
    return key === current
      ? []
      : [current, ...stale].filter(Boolean).map((each) => ({ op: 'remove', path: [...path, each] }));
  };
  const choose = async (key: string): Promise<void> => {
    const next = ways[key];
    setWanted(key === current || !next || 'blank' in next ? undefined : key);
    if (key === current) return;
    if (next && !('blank' in next))
      return editing.focusSoon('named' in next ? [...path, key, '+'] : [...path, key], 'select, input');
    const edits: FormEdit[] = next ? [{ op: 'set', path: [...path, key], value: next.blank, before: way.before }] : [];
    await editing.restructure(
      `Set ${name}`,
      [...edits, ...leaving(key)],
      [...path, isPrompt(key) ? key : '→'],
      isPrompt(key) ? undefined : 'button',
    );
  };
  const labelOf = (key: string): string => (key ? (WORDS[key]?.[0] ?? ways[key]!.title) : way.otherwise);
  const keys = [...Object.keys(ways).sort((a, b) => (ORDER.indexOf(a) >>> 0) - (ORDER.indexOf(b) >>> 0)), ''];
  const warning = isPrompt(current) ? ' In place of what is asked here.' : '';
  const items = keys.map((key): MenuItem => {
    const hint = key ? (WORDS[key]?.[1] ?? ways[key]!.hint ?? '') : way.hint;
    return {
      label: labelOf(key),
      hint: `${hint ?? ''}${key === current ? '' : warning}`,
      run: () => choose(key),
    };
  });
  const menu = (
    <>
      <span class="title">Then</span>
      <Menu look={undefined} aria-label={`${name}: ${labelOf(shown)}`} items={items}>
        {labelOf(shown)}
        <Icon name="down" />
      </Menu>
    </>
  );
  const chosen = ways[shown];
  // A scene that leads nowhere is most often about to be given choices.
  const first = shown === '' && way.isScene ? ways.choices : shown !== current ? chosen : undefined;
  return (
    <div class="way" data-path={keyOfPath([...path, '→'])}>
      {chosen && 'target' in chosen ? (
        <CellField key={shown} cell={chosen.target} before={menu} also={leaving(shown)} />
      ) : (
        <div class="line">{menu}</div>
      )}
      <Notes part={way} />
      {first && 'named' in first && <AddNamed named={first.named} also={leaving('choices')} />}
    </div>
  );
}
