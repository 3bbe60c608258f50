import type { TargetedEvent, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Cell, Option } from '../worker/forms/parts';
import { useEditing } from './editing';

/** What each sort of control is given. */
export interface Input {
  cell: Cell;
  text: string;
  /** `isFinal` where no more keystrokes will follow. */
  onText(text: string, isFinal?: boolean): void;
  /** For the element that takes the focus. */
  props: { id?: string; 'aria-label': string; 'aria-describedby'?: string; 'aria-invalid': boolean };
  placeholder?: string;
  isCompact?: boolean;
}

const MOST_SUGGESTIONS = 50;
/** Longer code gets a box that wraps, and so has no suggestions. */
const LONG_LINE = 44;

/** The text with its last word completed in each way that the options allow. */
function suggestions(text: string, options: readonly Option[]): Option[] {
  const [, lead = '', word = ''] = /^(.*?)([\w./-]*)$/s.exec(text)!;
  const isOpen = word !== '' || /(^|[,(=<>+*/-]|\b(and|or))\s*$/.test(lead);
  const fitting = isOpen ? options.filter(({ value }) => String(value).includes(word) && value !== word) : [];
  return fitting.slice(0, MOST_SUGGESTIONS).map(({ value, label }) => ({ value: `${lead}${value}`, label }));
}

/** For a browser that cannot fit a box to its text. */
const rowsFor = (text: string): number =>
  text.split('\n').reduce((rows, line) => rows + Math.ceil((line.length || 1) / LONG_LINE), 0);

export function TypedInput({ cell, text, onText, props, placeholder }: Input): VNode {
  const [list, { lists }] = [useId(), useEditing()];
  const [hasFocus, setFocus] = useState(false);
  const { is, example, item } = cell.control;
  const options = lists[(item ?? cell.control).options ?? ''];
  const isWords = is === 'text' || is === 'prose';
  const common = {
    ...props,
    value: text,
    placeholder: placeholder ?? (example && !isWords && !cell.isWritten ? `such as ${example}` : undefined),
    spellcheck: isWords,
    onInput: ({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) => onText(currentTarget.value),
  };
  if (is === 'prose' || is === 'drawing' || is === 'yaml' || cell.text.includes('\n') || cell.text.length > LONG_LINE)
    return <textarea {...common} rows={rowsFor(text)} />;
  return (
    <>
      <input
        {...common}
        list={options && list}
        inputMode={is === 'number' ? 'decimal' : undefined}
        autocomplete="off"
        onFocus={() => setFocus(true)}
        onBlur={() => setFocus(false)}
      />
      {options && (
        <datalist id={list}>
          {hasFocus &&
            suggestions(text, options).map(({ value, label }) => <option value={String(value)}>{label}</option>)}
        </datalist>
      )}
    </>
  );
}

const canvas = document.createElement('canvas');

/** As `#rrggbb`, which is all that the browser's picker takes. */
function hexOf(color: string): string {
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = '#808080';
  pen.fillStyle = color.replace(/^bright[-_ ]?/, '');
  return pen.fillStyle;
}

export function ColorInput(input: Input): VNode {
  const label = `Pick a colour for ${input.cell.title || input.cell.name}`;
  return (
    <>
      <TypedInput {...input} />
      <input
        type="color"
        aria-label={label}
        value={hexOf(input.text)}
        onInput={({ currentTarget }) => input.onText(currentTarget.value)}
      />
    </>
  );
}
