import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button, Menu, pickFiles, ProblemNote, sizeInWords, type MenuItem, type Problem } from '../../controls';
import { CellControl } from '../../forms/cell-control';
import { keyOfPath, useEditing } from '../../forms/editing';
import type { Asset } from '../../worker/requests/assets';
import { DeleteDialog, placesOf, UseDialog } from './asset-dialogs';
import { acceptOf, replaceFile } from './intake';
import { PlayButton, Thumbnail } from './preview';

const MOST_PLACES = 3;

function Uses({ asset: { uses } }: { asset: Asset }): VNode {
  const { studio } = useEditing();
  const places = placesOf(uses);
  return (
    <p class="asset-uses muted small">
      Used in{' '}
      {places.slice(0, MOST_PLACES).map(({ title, at }, index) => (
        <>
          {index > 0 && ', '}
          <button class="link" onClick={() => studio.goTo(at)}>
            {title}
          </button>
        </>
      ))}
      {places.length > MOST_PLACES && ` and ${places.length - MOST_PLACES} more`}
    </p>
  );
}

export function AssetCard({ asset }: { asset: Asset }): VNode {
  const [editing, notes] = [useEditing(), useId()];
  const { studio } = editing;
  const { kind, id, path = '', base, description, troubles, uses } = asset;
  const [[dialog, setDialog], [failure, setFailure]] = [useState<'use' | 'delete'>(), useState<Problem>()];
  const [sort, bytes] = [kind === 'images' ? 'image' : 'sound', studio.project.bytes(path)] as const;
  const replace = async (): Promise<void> => {
    const [file] = await pickFiles(acceptOf(sort));
    setFailure(undefined);
    if (file) await replaceFile(studio, `Replace ${id}`, [kind, id, 'file'], file, sort, id).catch(setFailure);
  };
  const remove = async (): Promise<void> => {
    setDialog(undefined);
    if (!(await studio.edit(`Delete ${id}`, () => studio.ask('assetRemoval', { kind, id })))) return;
    studio.say({ message: `${id} is deleted. Undo brings it back.` });
    editing.focus([]);
  };
  const actions: MenuItem[] = [
    { label: 'Use it…', icon: 'scene', run: () => setDialog('use') },
    { label: 'Replace the file…', icon: 'upload', run: replace },
  ];
  if (!base)
    actions.push(
      { label: 'Rename…', icon: 'edit', run: () => editing.rename([kind, id]) },
      { label: 'Delete', icon: 'trash', run: () => (uses.length > 0 ? setDialog('delete') : remove()) },
    );
  const problems = [...(failure ? [failure] : []), ...troubles, ...editing.problemsOf(description)];
  return (
    <li class={`asset ${sort}`} data-path={keyOfPath([kind, id])}>
      {sort === 'image' ? (
        <Thumbnail path={path} bytes={bytes} name={id} />
      ) : (
        <PlayButton path={path} bytes={bytes} name={id} />
      )}
      <div class="asset-body">
        <div class="row">
          <h4 class="clipped" title={id}>
            {id}
          </h4>
          <span class="muted small grow asset-size">{bytes && sizeInWords(bytes.length)}</span>
          <Menu icon="more" label={`More for ${id}`} items={actions} />
        </div>
        <CellControl
          cell={description}
          describedBy={notes}
          placeholder={sort === 'image' ? 'Say what it shows' : 'Say what is heard'}
        />
        <div id={notes} class="field" role="status">
          {problems.map((problem) => (
            <ProblemNote problem={problem} />
          ))}
        </div>
        {uses.length > 0 && <Uses asset={asset} />}
        {uses.length === 0 && !base && (
          <Button icon="scene" aria-label={`Use it in the game: ${id}`} onClick={() => setDialog('use')}>
            Use it in the game
          </Button>
        )}
      </div>
      {dialog === 'use' && <UseDialog asset={asset} onClose={() => setDialog(undefined)} />}
      {dialog === 'delete' && <DeleteDialog asset={asset} onClose={() => setDialog(undefined)} onDelete={remove} />}
    </li>
  );
}
