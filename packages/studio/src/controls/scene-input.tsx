import type { ComponentProps, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useAnswer } from '../hooks';

type Props = Omit<ComponentProps<'input'>, 'value' | 'onChange'> & { value: string; onChange(id: string): void };

/** Takes the id of a scene, and offers those that fit what is typed. */
export function SceneInput({ value, onChange, ...rest }: Props): VNode {
  const [list, ids] = [useId(), useAnswer('sceneIds', value)];
  return (
    <>
      <input
        {...(rest as object)}
        list={list}
        value={value}
        spellcheck={false}
        autocomplete="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value.trim())}
      />
      <datalist id={list}>
        {ids?.map((id) => (
          <option value={id} />
        ))}
      </datalist>
    </>
  );
}
