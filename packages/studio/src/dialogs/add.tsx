import { capitalise } from '@turnwright/engine/base/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, Field, ProblemNote, Words } from '../controls';
import { useAnswer, useStudio } from '../hooks';
import { viewsOf } from '../views';
import type { Addable, Made, Typed } from '../worker/requests/scaffolds';
import { Blanks, withArticle } from './blanks';
import { FileNameDialog } from './file-name';

/** What every pack can have, by the words that `studio.add` takes. */
const PLAIN = {
  scene: {
    section: 'scenes',
    description: 'Something that happens, with its text and choices.',
    example: 'The cellar',
  },
  ending: { section: 'endings', description: 'A way for the game to end.', example: 'Safe at home' },
  table: {
    section: 'kinds',
    description: 'A sort of thing with columns of your own, such as potions.',
    example: 'Potions',
  },
} as const;

function AddPlain({ what }: { what: keyof typeof PLAIN }): VNode {
  const studio = useStudio();
  const [name, setName] = useState('');
  const { section, example } = PLAIN[what];
  const run = async (): Promise<void> => {
    const { id } = await studio.make(`Add ${withArticle(what)}`, () => studio.ask('plainAddition', { section, name }));
    studio.showDialog(undefined);
    studio.open({ is: what === 'table' ? 'kind' : what, id });
  };
  return (
    <Dialog
      title={`Add ${withArticle(what)}`}
      onClose={() => studio.showDialog(undefined)}
      action={{ label: 'Add', run, isDisabled: !name.trim() }}
    >
      <Field
        label="Name"
        hint={what === 'table' ? 'What several of them are called.' : 'A choice leads there by this name.'}
      >
        {(control) => (
          <input
            {...control}
            value={name}
            placeholder={`such as ${example}`}
            autocomplete="off"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        )}
      </Field>
    </Dialog>
  );
}

function AddFromBlueprint({ addable }: { addable: Addable }): VNode {
  const studio = useStudio();
  const [typed, setTyped] = useState<Typed>({});
  const [refusals, setRefusals] = useState<Record<string, string>>({});
  const title = `Add ${withArticle(addable.noun)}`;
  const run = async (): Promise<void> => {
    const outcome = await studio.make(title, async () => ({
      changes: {},
      ...(await studio.ask('addition', { what: addable.id, typed })),
    }));
    if ('refusals' in outcome) return setRefusals(outcome.refusals);
    studio.showDialog(undefined);
    await studio.showMade(Object.keys(outcome.changes), (outcome as Made).start);
  };
  return (
    <Dialog title={title} onClose={() => studio.showDialog(undefined)} action={{ label: 'Add', run }}>
      <Blanks addable={addable} typed={typed} refusals={refusals} onChange={setTyped} />
    </Dialog>
  );
}

function Choice({ noun, description = '', onClick }: { noun: string; description?: string; onClick(): void }): VNode {
  return (
    <li class="addable target">
      <button type="button" aria-description={description} onClick={onClick}>
        {capitalise(noun)}
      </button>
      <span class="muted">
        <Words text={description} />
      </span>
    </li>
  );
}

/** `new`. `what` is a template or a kind, or else `scene`, `ending` or `file`. */
export function AddDialog({ what }: { what?: string }): VNode | null {
  const studio = useStudio();
  const addables = useAnswer('addables');
  const addable = addables?.find(({ id }) => id === what);
  if (addable) return <AddFromBlueprint addable={addable} />;
  if (what === 'scene' || what === 'ending' || what === 'table') return <AddPlain what={what} />;
  if (what === 'file') return <FileNameDialog />;
  if (!addables && studio.overview.plays) return null;
  const close = (): void => studio.showDialog(undefined);
  const openPage = (is: 'assets' | 'variables') => (): void => (close(), studio.open({ is }));
  const firstError = studio.diagnostics.find(({ severity }) => severity === 'error');
  return (
    <Dialog title="Add" onClose={close}>
      <ul class="addables">
        {addables?.map(({ id, noun, description }) => (
          <Choice noun={noun} description={description} onClick={() => studio.add(id)} />
        ))}
        {Object.entries(PLAIN).map(([noun, { description }]) => (
          <Choice noun={noun} description={description} onClick={() => studio.add(noun)} />
        ))}
        <Choice
          noun="variable"
          description="Something that the game keeps track of, such as coins."
          onClick={openPage('variables')}
        />
        {viewsOf({ is: 'assets' }).length > 0 && (
          <Choice noun="picture or sound" description="A file from your computer." onClick={openPage('assets')} />
        )}
        <Choice noun="file" description="An empty file, to write in as text." onClick={() => studio.add('file')} />
      </ul>
      {!addables && firstError && (
        <ProblemNote
          problem={{
            severity: 'warning',
            message: 'This game’s own sorts of thing can be added once its errors are mended.',
          }}
        >
          <Button onClick={() => (close(), studio.showProblem(firstError))}>Show me</Button>
        </ProblemNote>
      )}
    </Dialog>
  );
}
