import { idFrom } from '@turnwright/authoring/scaffold/names';
import { counted } from '@turnwright/engine/base/numbers';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog, Field, ProblemNote, sizeInWords, type Problem } from '../../controls';
import { useAnswer, useStudio } from '../../hooks';
import type { AssetKind } from '../../worker/requests/assets';
import { nounOf, takeIn, withBytes, type Sort } from './intake';
import { PlayButton, Thumbnail } from './preview';
import './assets.css';

/** A file that has passed its checks, and what the author has typed for it. */
interface Arrival {
  file: string;
  sort: Sort;
  bytes: Uint8Array;
  name: string;
  description: string;
  replaces: boolean;
}

const kindOf = ({ sort }: Arrival): AssetKind => (sort === 'image' ? 'images' : 'sounds');
const idOf = ({ name, sort }: Arrival): string | undefined => idFrom(name, nounOf(sort));
const keyOf = (arrival: Arrival): string => `${kindOf(arrival)}.${idOf(arrival)}`;

interface RowProps {
  arrival: Arrival;
  problem: Problem | undefined;
  canReplace: boolean;
  onChange(change: Partial<Arrival>): void;
}

function Row({ arrival, problem, canReplace, onChange }: RowProps): VNode {
  const { file, sort, bytes, name, description, replaces } = arrival;
  const Preview = sort === 'image' ? Thumbnail : PlayButton;
  return (
    <div class="arrival" role="group" aria-label={file}>
      <div class="stack">
        <Field
          label={sort === 'image' ? 'What does it show?' : 'What is heard?'}
          hint={`For players who cannot ${sort === 'image' ? 'see' : 'hear'} it.`}
        >
          {(control) => (
            <input
              {...control}
              value={description}
              placeholder={sort === 'image' ? 'such as: A hall with a wide stair' : 'such as: A knock at the door'}
              onInput={({ currentTarget }) => onChange({ description: currentTarget.value })}
            />
          )}
        </Field>
        <Field label="Name" problems={problem && [problem]}>
          {(control) => (
            <input
              {...control}
              value={name}
              spellcheck={false}
              onInput={({ currentTarget }) => onChange({ name: currentTarget.value, replaces: false })}
            />
          )}
        </Field>
        {canReplace && (
          <label class="row">
            <input type="checkbox" checked={replaces} onChange={() => onChange({ replaces: !replaces })} />
            Replace the old {idOf(arrival)}
          </label>
        )}
      </div>
      <div class="arrival-file muted small">
        <Preview path={file} bytes={bytes} name={file} />
        <p class="clipped">{file}</p>
        <p>{sizeInWords(bytes.length)}</p>
      </div>
    </div>
  );
}

/** Takes dropped or chosen files into the pack. With `isInProject`, they are files that it has, by their paths. */
export function AddAssetsDialog({
  files,
  isInProject = false,
}: {
  files: File[];
  isInProject?: boolean;
}): VNode | null {
  const studio = useStudio();
  const known = useAnswer('assets');
  const [[arrivals, setArrivals], [refusals, setRefusals]] = [useState<Arrival[]>(), useState<Problem[]>([])];
  useEffect(() => {
    const arrive = async (file: File): Promise<Arrival> => {
      const { sort, bytes } = await takeIn(file, ['image', 'sound']);
      const name = idFrom(file.name.replace(/^.*\/|\.\w+$/g, ''), nounOf(sort)) ?? nounOf(sort);
      return { file: file.name, sort, bytes, name, description: '', replaces: false };
    };
    void Promise.allSettled(files.map(arrive)).then((results) => {
      setRefusals(results.flatMap((result) => (result.status === 'rejected' ? (result.reason as Problem) : [])));
      setArrivals(results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])));
    });
  }, [files]);
  if (!arrivals || known === undefined) return null;

  const taken = new Set(known?.all.map(({ kind, id }) => `${kind}.${id}`));
  const problems = arrivals.map((arrival, index): Problem | undefined => {
    if (!idOf(arrival)) return { message: 'A name needs a letter from a to z, or a digit.' };
    if (arrivals.findIndex((other) => keyOf(other) === keyOf(arrival)) < index)
      return { message: 'Another of these files has that name.', help: 'Give this one its own.' };
    if (!taken.has(keyOf(arrival)) || arrival.replaces) return undefined;
    return {
      message: `The game has a ${nounOf(arrival.sort)} called \`${idOf(arrival)}\` already.`,
      help: `Give this one another name${isInProject ? '' : ', or replace that one'}.`,
    };
  });
  const close = (): void => studio.showDialog(undefined);
  const what = arrivals.length === 1 ? `the ${nounOf(arrivals[0]!.sort)}` : counted(arrivals.length, 'file');
  const run = async (): Promise<void> => {
    const added = arrivals.map((each) => ({
      kind: kindOf(each),
      id: idOf(each)!,
      description: each.description.trim(),
      file: each.file,
      isInProject,
      replaces: each.replaces,
    }));
    const contents = arrivals.map(({ bytes }) => bytes);
    await studio.make(`Add ${added.length === 1 ? added[0]!.id : what}`, async () =>
      withBytes(studio.project, await studio.ask('assetAddition', added), contents),
    );
    close();
    studio.open({ is: 'assets', at: await studio.ask('keyAt', [added[0]!.kind, added[0]!.id]) });
  };
  const action = arrivals.length > 0 ? { label: `Add ${what}`, run, isDisabled: problems.some(Boolean) } : undefined;
  return (
    <Dialog title={action ? 'Add to the game' : 'Nothing was added'} onClose={close} action={action}>
      {refusals.map((problem) => (
        <ProblemNote problem={problem} role="alert" />
      ))}
      {arrivals.map((arrival, index) => (
        <Row
          arrival={arrival}
          problem={problems[index]}
          canReplace={!isInProject && taken.has(keyOf(arrival))}
          onChange={(change) => setArrivals(arrivals.with(index, { ...arrival, ...change }))}
        />
      ))}
    </Dialog>
  );
}
