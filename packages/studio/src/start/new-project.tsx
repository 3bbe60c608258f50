import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Analyst } from '../analyst';
import { Dialog, Field } from '../controls';
import { Blanks, withArticle } from '../dialogs/blanks';
import type { GameCard, Made, StarterCard, Typed } from '../worker/requests/scaffolds';

export type Beginning = { starter: StarterCard } | { game: GameCard };

interface Props {
  analyst: Analyst;
  beginning: Beginning;
  onCreate(name: string, title: string, made: Made): Promise<void>;
  onClose(): void;
}

export function NewProjectDialog({ analyst, beginning, onCreate, onClose }: Props): VNode {
  const [typed, setTyped] = useState<Typed>({});
  const [refusals, setRefusals] = useState<Record<string, string>>({});
  const [typedTitle, setTitle] = useState('');
  const game = 'game' in beginning ? beginning.game : undefined;
  const usualTitle = game ? `My ${game.title.replace(/^The /, '')}` : 'My Game';
  const run = async (): Promise<void> => {
    const title = typedTitle.trim() || usualTitle;
    const from =
      'starter' in beginning ? { starter: beginning.starter.id } : { game: game!.id, what: game!.addable.id, typed };
    const outcome = await analyst.ask('newProject', { title, ...from });
    if ('refusals' in outcome) setRefusals(outcome.refusals);
    else await onCreate(outcome.name, title, outcome);
  };
  const heading =
    'starter' in beginning ? beginning.starter.title : `Add ${withArticle(game!.addable.noun)} to ${game!.title}`;
  return (
    <Dialog title={heading} onClose={onClose} action={{ label: 'Create', run }}>
      {game ? (
        <Blanks addable={game.addable} typed={typed} refusals={refusals} onChange={setTyped} />
      ) : (
        <Field
          label="Title"
          hint="You begin with a small game that already plays, and make it your own. A click on the title changes it later."
        >
          {(control) => (
            <input
              {...control}
              value={typedTitle}
              placeholder={usualTitle}
              autocomplete="off"
              onInput={({ currentTarget }) => setTitle(currentTarget.value)}
            />
          )}
        </Field>
      )}
    </Dialog>
  );
}
