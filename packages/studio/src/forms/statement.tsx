import type { VNode } from 'preact';
import { useEditing } from './editing';
import { TypedInput, type Input } from './typed-input';

const ASSIGNMENT = /^(\w+) ([-+*/]?=)(?: (.*))?$/;
const VERBS = { '+=': 'gains', '-=': 'loses', '=': 'becomes', '*=': 'is multiplied by', '/=': 'is divided by' };

/** A step that is a line of code. One that changes a variable reads as a sentence: "gold gains 5". */
export function Statement(input: Input): VNode {
  const { cell, text, onText, props } = input;
  const variables = useEditing().lists[cell.control.options!] ?? [];
  const [, name, sign, amount = ''] = ASSIGNMENT.exec(text) ?? [];
  const wasSentence = variables.some((each) => each.value === ASSIGNMENT.exec(cell.text)?.[1]);
  if (!wasSentence || !name) return <TypedInput {...input} placeholder={cell.control.example} />;
  const place = cell.name;
  return (
    <>
      <select
        aria-label={`variable in ${place}`}
        value={name}
        onChange={({ currentTarget }) => onText(`${currentTarget.value} ${sign} ${amount}`)}
      >
        {variables.map((each) => (
          <option key={each.value}>{each.value}</option>
        ))}
      </select>
      <select
        aria-label={`change in ${place}`}
        value={sign}
        onChange={({ currentTarget }) => onText(`${name} ${currentTarget.value} ${amount}`)}
      >
        {Object.entries(VERBS).map(([each, verb]) => (
          <option value={each}>{verb}</option>
        ))}
      </select>
      <span class="amount">
        <TypedInput
          {...input}
          props={{ ...props, 'aria-label': `value in ${place}` }}
          text={amount}
          onText={(typed) => onText(`${name} ${sign} ${typed.replaceAll('\n', ' ')}`)}
        />
      </span>
    </>
  );
}
