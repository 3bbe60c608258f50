import type { PlainValue } from '@turnwright/engine';
import { readNumber } from '@turnwright/engine/base/numbers';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useStudio } from '../hooks';

const MOST_SHOWN = 100;

const shown = (value: PlainValue): string => (Array.isArray(value) ? value.join(', ') : String(value ?? ''));

/** What was typed, as a value like the one that it replaces. The game judges whether the variable can hold it. */
function typedLike(old: PlainValue, typed: string): PlainValue {
  if (!Array.isArray(old)) return typeof old === 'number' ? (readNumber(typed.trim()) ?? typed) : typed;
  const items = typed
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
  return items.map((item) =>
    typeof old[0] === 'string'
      ? item
      : item === 'true' || item === 'false'
        ? item === 'true'
        : (readNumber(item) ?? item),
  );
}

function Variable({ id, value }: { id: string; value: PlainValue }): VNode {
  const { game } = useStudio();
  const [draft, setDraft] = useState<string>();
  const set = (next: PlainValue): void => game.setVariables({ [id]: next });
  const commit = (): void => {
    if (draft !== undefined && draft !== shown(value)) set(typedLike(value, draft));
    setDraft(undefined);
  };
  return (
    <label class="row">
      <span class="grow clipped" title={id}>
        {id}
      </span>
      {typeof value === 'boolean' ? (
        <input type="checkbox" checked={value} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      ) : (
        <input
          value={draft ?? shown(value)}
          spellcheck={false}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onBlur={commit}
          onKeyDown={({ key }) => (key === 'Enter' ? commit() : key === 'Escape' && setDraft(undefined))}
        />
      )}
    </label>
  );
}

/** The variables of the running game. Setting one changes that game, and no file. */
export function Variables(): VNode {
  const { game } = useStudio();
  const [search, setSearch] = useState('');
  const all = Object.entries(game.state?.variables ?? {});
  const found = all.filter(([id]) => id.includes(search.trim().toLowerCase()));
  return (
    <section class="game-variables" aria-label="Variables of this game">
      <p class="muted small">
        {all.length > 0 ? 'A change here is only for this game, to try things out.' : 'This game has no variables.'}
      </p>
      {all.length > 12 && (
        <input
          type="search"
          aria-label="Search the variables"
          placeholder="Search"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      {found.slice(0, MOST_SHOWN).map(([id, value]) => (
        <Variable key={id} id={id} value={value} />
      ))}
      {found.length > MOST_SHOWN && <p class="muted small">Search to see the other {found.length - MOST_SHOWN}.</p>}
    </section>
  );
}
