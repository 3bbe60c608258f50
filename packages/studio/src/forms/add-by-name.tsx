import type { Value } from '@turnwright/authoring/yaml/edit';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../controls';

interface Props {
  /** Such as `New choice`. */
  title: string;
  /** What it is added to, where a page has several of these. */
  owner?: string;
  onAdd(name: string): Promise<boolean>;
  /** Controls that say more about it. */
  children?: ComponentChildren;
}

/** A box in which the name of something new is typed. */
export function AddByName({ title, owner, onAdd, children }: Props): VNode {
  const [name, setName] = useState('');
  const label = owner ? `${title} in ${owner}` : title;
  const add = async (): Promise<void> => {
    if (!name.trim()) return;
    // The next name may be typed before this one is added.
    setName('');
    if (!(await onAdd(name.trim()))) setName((next) => next || name);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    void add();
  };
  return (
    <div class="add-by-name row">
      <input
        data-adds
        aria-label={label}
        placeholder={`${title}…`}
        value={name}
        autocomplete="off"
        onInput={({ currentTarget }) => setName(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {children}
      <Button icon="add" aria-label={`Add the ${label.replace(/^N/, 'n')}`} disabled={!name.trim()} onClick={add}>
        Add
      </Button>
    </div>
  );
}

/** A variable takes its type from what it starts as. */
const STARTS: Record<string, Value> = { number: 0, 'yes or no': false, text: '' };

export function AddVariable({
  owner,
  onAdd,
}: {
  owner?: string;
  onAdd(name: string, start: Value): Promise<boolean>;
}): VNode {
  const [type, setType] = useState('number');
  return (
    <AddByName title="New variable" owner={owner} onAdd={(name) => onAdd(name, STARTS[type]!)}>
      <select
        data-adds
        aria-label="What it holds"
        value={type}
        onChange={({ currentTarget }) => setType(currentTarget.value)}
      >
        {Object.keys(STARTS).map((each) => (
          <option>{each}</option>
        ))}
      </select>
    </AddByName>
  );
}
