// The Story map's dialogs.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog, Field, ProblemNote, type Problem } from '../../controls';
import type { Fresh } from '../../worker/requests/story/edits';
import { idOf, START_KEY, THEN } from './cards';
import { PlacePicker, type Offer } from './place-picker';
import type { Question, Spot, StoryMap } from './story-map';

const SORTS = [
  { result: undefined, words: 'A scene' },
  { result: 'win', words: 'An ending: a win' },
  { result: 'lose', words: 'An ending: a loss' },
  { result: 'neutral', words: 'An ending: neither' },
] as const;

function NewPlace({ map, from, name: suggested = '' }: { map: StoryMap; from?: Spot; name?: string }): VNode {
  const [fresh, setFresh] = useState<Fresh>({ name: suggested });
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current!.select(), []);
  const run = (): unknown =>
    map.edit(
      from
        ? { is: 'lead', card: from.card, row: from.row ?? THEN, to: fresh }
        : { is: 'add', fresh, beside: map.chosen?.card },
    );
  return (
    <Dialog
      title="A new scene or ending"
      onClose={() => map.ask(undefined)}
      action={{ label: 'Add', run, isDisabled: !fresh.name.trim() }}
    >
      <Field label="Name" hint="A word or two to know it by, such as “cellar”.">
        {(control) => (
          <input
            {...control}
            ref={input}
            autocomplete="off"
            value={fresh.name}
            onInput={({ currentTarget }) => setFresh({ ...fresh, name: currentTarget.value })}
          />
        )}
      </Field>
      <div class="story-sorts" role="radiogroup" aria-label="What it is" hidden={from?.card === START_KEY}>
        {SORTS.map(({ result, words }) => (
          <label class="row">
            <input
              type="radio"
              name="sort"
              checked={fresh.result === result}
              onChange={() => setFresh({ ...fresh, result })}
            />
            {words}
          </label>
        ))}
      </div>
    </Dialog>
  );
}

function LeadTo({ map, from }: { map: StoryMap; from: Spot }): VNode {
  const [search, setSearch] = useState('');
  const [failure, setFailure] = useState<Problem>();
  const { card, row } = map.find(from);
  const lead = (to: string): unknown =>
    map.edit({ is: 'lead', card: from.card, row: from.row ?? THEN, to }).catch(setFailure);
  const fresh: Offer = {
    icon: 'add',
    title: 'A new scene or ending…',
    notes: search,
    take: () => map.ask({ is: 'lead', from, isNew: true, name: search }),
  };
  return (
    <Dialog
      title={`Where does “${row && row.id !== THEN ? row.label : card?.title}” lead?`}
      onClose={() => map.ask(undefined)}
    >
      <PlacePicker
        aria-label="Scene, ending or deck"
        placeholder="Type to find a scene, or to name a new one"
        search={search}
        onType={setSearch}
        onPick={lead}
        more={[fresh]}
        canEnter
        isOpen
      />
      {failure && <ProblemNote problem={failure} role="alert" />}
    </Dialog>
  );
}

function NewChoice({ map, card }: { map: StoryMap; card: string }): VNode {
  const [label, setLabel] = useState('');
  const run = (): unknown => map.edit({ is: 'choice', card, label });
  return (
    <Dialog
      title={`A new choice in ${idOf(card)}`}
      onClose={() => map.ask(undefined)}
      action={{ label: 'Add', run, isDisabled: !label.trim() }}
    >
      <Field label="What the player reads">
        {(control) => (
          <input
            {...control}
            spellcheck
            autocomplete="off"
            placeholder="Open the door"
            value={label}
            onInput={({ currentTarget }) => setLabel(currentTarget.value)}
          />
        )}
      </Field>
    </Dialog>
  );
}

export function QuestionDialog({ map, question }: { map: StoryMap; question: Question }): VNode {
  if (question.is === 'add') return <NewPlace map={map} />;
  if (question.is === 'choice') return <NewChoice map={map} card={question.card} />;
  return question.isNew ? (
    <NewPlace map={map} from={question.from} name={question.name} />
  ) : (
    <LeadTo map={map} from={question.from} />
  );
}
