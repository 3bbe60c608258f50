import type { ComponentProps, TargetedEvent, VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { useStudio } from '../hooks';
import { ProblemNote, Words, type Problem } from './note';

/** What ties a control to its label, its hint and its problems. Spread it on the control. */
export interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface FieldProps {
  label: string;
  hint?: string;
  problems?: readonly Problem[];
  children: (control: ControlProps) => VNode;
}

/** `<Field label="Name">{(control) => <input {...control} />}</Field>` */
export function Field({ label, hint, problems = [], children }: FieldProps): VNode {
  const id = useId();
  const isInvalid = problems.some(({ severity = 'error' }) => severity === 'error');
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-notes`, 'aria-invalid': isInvalid })}
      <div id={`${id}-notes`} class="field" hidden={!hint && problems.length === 0}>
        {hint && (
          <p class="muted small">
            <Words text={hint} />
          </p>
        )}
        {problems.map((problem) => (
          <ProblemNote problem={problem} />
        ))}
      </div>
    </div>
  );
}

type TextFieldProps = Omit<
  ComponentProps<'input'> & ComponentProps<'textarea'>,
  'value' | 'onInput' | 'onBlur' | 'ref'
> & {
  /** What the files say. */
  value: string;
  /** Called at each keystroke. Give `studio.edit` a `group`, so that typing is undone in stretches. */
  onEdit(text: string): unknown;
  multiline?: boolean;
};

/**
 * Text that lives in the files. They answer a moment after each keystroke, so it shows what was typed until the author
 * has left it and they have caught up, or until an undo or a change from outside overrules that.
 */
export function TextField({ value, onEdit, multiline, ...rest }: TextFieldProps): VNode {
  const studio = useStudio();
  const [draft, setDraft] = useState<{ text: string; upheavals: number }>();
  const latest = useRef(draft);
  const Tag = (multiline ? 'textarea' : 'input') as 'input';
  const onInput = ({ currentTarget: { value: text } }: TargetedEvent<HTMLInputElement>): void => {
    setDraft((latest.current = { text, upheavals: studio.upheavals }));
    onEdit(text);
  };
  const onBlur = async (): Promise<void> => {
    const left = latest.current;
    await studio.settled();
    if (latest.current === left) setDraft(undefined);
  };
  const shown = draft?.upheavals === studio.upheavals ? draft.text : value;
  return <Tag {...(rest as object)} data-in-files value={shown} onInput={onInput} onBlur={onBlur} />;
}
