import { intendedNumber, printNumber, readNumber } from '@turnwright/engine/base/numbers';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, ProblemNote } from '../../controls';
import { useAnswer, useStudio } from '../../hooks';
import { moveAmong } from '../../shell/keys';
import type { PackNumber } from '../../worker/requests/numbers';
import { Plot } from './plot';
import { Unplayable } from './progress';
import { ScopePicker } from './scope-picker';
import { usualRange, valuesBetween } from './ticks';

const MOST_STEPS = 10;

function InPlace({ number: { value, around = ['', ''] } }: { number: PackNumber }): VNode {
  return (
    <code class="clipped">
      {around[0]}
      <b>{printNumber(value)}</b>
      {around[1]}
    </code>
  );
}

function NumberList({ onChoose, takesFocus }: { onChoose(number: PackNumber): void; takesFocus: boolean }): VNode {
  const [[search, setSearch], input] = [useState(''), useRef<HTMLInputElement>(null)];
  const answer = useAnswer('numbers', { search });
  // Most of a base game's numbers have nothing to do with a mod's own boss, so they wait for a search.
  const own = answer?.found.filter(({ isOwn }) => isOwn) ?? [];
  const shown = search.trim() || own.length === 0 ? (answer?.found ?? []) : own;
  useLayoutEffect(() => void (takesFocus && input.current!.focus()), []);
  return (
    <section class="stack" onKeyDown={(event) => moveAmong(event, 'input, button', 'ArrowUp', 'ArrowDown')}>
      <div class="playtest-head">
        <h3>What if a number were different?</h3>
        <p class="muted">Choose one, and see the odds for other values.</p>
      </div>
      <input
        ref={input}
        type="search"
        aria-label="Search the numbers"
        placeholder="Search the numbers"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <ul class="playtest-numbers">
        {shown.map((number) => (
          <li>
            <button class={`row ${number.isOwn ? '' : 'muted'}`} onClick={() => onChoose(number)}>
              <span class="grow clipped">{number.title} </span>
              <InPlace number={number} />
            </button>
          </li>
        ))}
      </ul>
      {answer && answer.total === 0 && (
        <p class="muted">{search ? 'No number has those words.' : 'The rules of this game have no numbers yet.'}</p>
      )}
      {answer && answer.total > shown.length && (
        <p class="muted small">Search to find the game’s other {(answer.total - shown.length).toLocaleString('en')}.</p>
      )}
    </section>
  );
}

function Chosen({ first, onLeave }: { first: PackNumber; onLeave(): void }): VNode {
  const answer = useAnswer('numbers', { search: '', place: first.place });
  const number = answer ? answer.chosen : first;
  const [[ends, setEnds], heading] = [
    useState(usualRange(first.value).map(printNumber)),
    useRef<HTMLHeadingElement>(null),
  ];
  useLayoutEffect(() => heading.current!.focus(), []);
  const [from = NaN, to = NaN] = ends.map((typed) => readNumber(typed.trim()) ?? intendedNumber(typed));
  const isRange = Number.isFinite(to - from) && from !== to;
  const isWhole = [first.value, from, to].every(Number.isInteger) && Math.abs(to - from) > 1;
  const values = isRange ? valuesBetween(from, to, MOST_STEPS, isWhole) : [];
  if (isRange && (first.value - from) * (first.value - to) < 0 && !values.includes(first.value))
    values.push(first.value);
  return (
    <>
      <section class="stack">
        <div class="row">
          <Button look="quiet" icon="back" label="Choose another number" onClick={onLeave} />
          <h3 ref={heading} tabIndex={-1} class="clipped">
            {first.title}
          </h3>
          {number && <InPlace number={number} />}
        </div>
        <div class="row wrap">
          {['Try from', 'to'].map((word, index) => (
            <label class="row">
              <span class="muted">{word}</span>
              <input
                class="playtest-end"
                inputMode="decimal"
                value={ends[index]}
                onInput={({ currentTarget }) => setEnds(ends.with(index, currentTarget.value))}
              />
            </label>
          ))}
        </div>
        {!isRange && <ProblemNote problem={{ severity: 'info', message: 'Give two different numbers.' }} />}
        {!number && <ProblemNote problem={{ severity: 'warning', message: 'That number is no longer in the game.' }} />}
      </section>
      {number && isRange && <Plot number={number} values={values.sort((a, b) => a - b)} />}
    </>
  );
}

export function PlotView(): VNode {
  const { overview } = useStudio();
  const [chosen, setChosen] = useState<PackNumber | 'left'>();
  return (
    <>
      <ScopePicker />
      <div class="page playtest">
        <Unplayable />
        {overview.plays &&
          (typeof chosen === 'object' ? (
            <Chosen first={chosen} onLeave={() => setChosen('left')} />
          ) : (
            <NumberList onChoose={setChosen} takesFocus={chosen === 'left'} />
          ))}
      </div>
    </>
  );
}
