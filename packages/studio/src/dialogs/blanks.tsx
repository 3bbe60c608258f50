import { capitalise } from '@turnwright/engine/base/words';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Field, type ControlProps } from '../controls';
import type { Addable, Typed } from '../worker/requests/scaffolds';

/** "an animal". */
export const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

interface Props {
  addable: Addable;
  typed: Typed;
  refusals: Record<string, string>;
  onChange(typed: Typed): void;
}

/** The questions of `new`. What has a default can wait for the table, so a kind folds those away. */
export function Blanks({ addable: { blanks, namedBy }, typed, refusals, onChange }: Props): VNode {
  useEffect(() => document.querySelector<HTMLElement>('dialog [aria-invalid=true]')?.focus(), [refusals]);
  const problemsOf = (id: string): { message: string }[] => (refusals[id] ? [{ message: refusals[id] }] : []);
  const fieldOf = (blank: Addable['blanks'][number]): VNode => {
    const { id, description, accepts, isBoolean, isLong } = blank;
    const value = typed[id] ?? '';
    const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void =>
      onChange({ ...typed, [id]: currentTarget.value });
    const placeholder =
      blank.default === undefined ? blank.example && `such as ${blank.example}` : String(blank.default);
    const control = (props: ControlProps): VNode =>
      isBoolean ? (
        <select
          {...props}
          value={value || (blank.default === undefined ? '' : blank.default ? 'yes' : 'no')}
          onInput={onInput}
        >
          <option>yes</option>
          <option>no</option>
        </select>
      ) : isLong ? (
        <textarea {...props} class="drawing" value={value} placeholder={blank.example} onInput={onInput} />
      ) : (
        <input {...props} value={value} placeholder={placeholder} autocomplete="off" onInput={onInput} />
      );
    const rule = isBoolean || /^(a )?text$/.test(accepts) ? '' : `${capitalise(accepts)}.`;
    return (
      <Field
        key={id}
        label={capitalise(id.replaceAll('_', ' '))}
        hint={`${description?.replace(/[\w)`]$/, '$&.') ?? ''} ${rule}`.trim()}
        problems={problemsOf(id)}
      >
        {control}
      </Field>
    );
  };
  const first = blanks.filter(({ id, need }) => need === 'required' || id === namedBy || blanks.length <= 3);
  const rest = blanks.filter((blank) => !first.includes(blank));
  const idField = (
    <Field
      label="Id"
      hint={`What the files call it.${namedBy ? ' It is made from the name if you leave this empty.' : ''}`}
      problems={problemsOf('id')}
    >
      {(props) => (
        <input
          {...props}
          value={typed.id ?? ''}
          spellcheck={false}
          autocomplete="off"
          onInput={({ currentTarget }) => onChange({ ...typed, id: currentTarget.value })}
        />
      )}
    </Field>
  );
  return (
    <>
      {!namedBy && idField}
      {first.map(fieldOf)}
      {(namedBy || rest.length > 0) && (
        <details open={['id', ...rest.map(({ id }) => id)].some((id) => refusals[id]) || undefined}>
          <summary>More</summary>
          <div class="stack">
            {rest.map(fieldOf)}
            {namedBy && idField}
          </div>
        </details>
      )}
    </>
  );
}
