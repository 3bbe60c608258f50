import { counted } from '@turnwright/engine/base/numbers';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Icon, pickFiles, sizeInWords } from '../../controls';
import { Controls } from '../../forms/cell-control';
import { useNewEditing } from '../../forms/editing';
import { Missing } from '../../forms/missing';
import { useAnswer, useStudio } from '../../hooks';
import type { Asset } from '../../worker/requests/assets';
import type { ViewProps } from '../view';
import { AssetCard } from './asset-card';
import { acceptOf, mediaSizeOf } from './intake';
import './assets.css';

const TITLES = { images: 'Pictures', sounds: 'Sounds' };
/** Past this many there is a search, and past the other they are drawn only when asked for. */
const FEW = 12;
const MORE = 60;

function Cards({ assets }: { assets: Asset[] }): VNode {
  const [length, setLength] = useState(MORE);
  const groups = (['images', 'sounds'] as const).map(
    (kind) => [kind, assets.filter((asset) => asset.kind === kind)] as const,
  );
  return (
    <>
      {groups.map(
        ([kind, some]) =>
          some.length > 0 && (
            <section class="stack" key={kind}>
              <h3>{TITLES[kind]}</h3>
              <ul class={`asset-list ${kind}`}>
                {some.slice(0, length).map((asset) => (
                  <AssetCard key={asset.id} asset={asset} />
                ))}
              </ul>
              {some.length > length && (
                <button class="link" onClick={() => setLength(length + MORE)}>
                  {some.length - length} more…
                </button>
              )}
            </section>
          ),
      )}
    </>
  );
}

function LooseFiles({ paths }: { paths: string[] }): VNode {
  const studio = useStudio();
  const add = (path: string): void =>
    studio.showDialog({
      is: 'addAssets',
      files: [new File([studio.project.bytes(path) as BlobPart], path)],
      isInProject: true,
    });
  return (
    <section class="stack">
      <h3>In the project, but not in the game</h3>
      <ul>
        {paths.map((path) => (
          <li class="row" key={path}>
            <span class="grow">
              <button class="link clipped" onClick={() => studio.open({ is: 'file', id: path })}>
                {path}
              </button>
            </span>
            <Button look="quiet" icon="add" aria-label={`Add ${path}`} onClick={() => add(path)}>
              Add
            </Button>
            <Button
              look="quiet"
              icon="trash"
              label={`Delete ${path}`}
              onClick={() => studio.edit(`Delete ${path}`, { [path]: null })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function AssetsView({ subject }: ViewProps): VNode {
  const studio = useStudio();
  const assets = useAnswer('assets');
  const editing = useNewEditing(assets?.lists);
  const [[search, setSearch], [isOver, setOver], [showsBase, setShowsBase]] = [
    useState(''),
    useState(false),
    useState(false),
  ];
  useEffect(() => {
    if (!subject.at) return;
    void studio.attempt(async () => {
      const { kind = '', id = '' } = await studio.ask('subjectAt', subject.at!);
      await editing.settled();
      editing.focus([kind, id], '.asset-body > .button');
    });
  }, [subject]);
  if (!assets) return <Missing subject={subject} isLoading={assets === undefined} />;
  const choose = async (): Promise<void> => {
    const files = await pickFiles(acceptOf('image', 'sound'), true);
    if (files.length > 0) studio.showDialog({ is: 'addAssets', files });
  };
  const letters = search.trim().toLowerCase();
  const found = assets.all.filter(({ id, description }) =>
    `${id} ${id.replaceAll('_', ' ')} ${description.text}`.toLowerCase().includes(letters),
  );
  const [own, inherited] = [found.filter(({ base }) => !base), found.filter(({ base }) => base)];
  const size = mediaSizeOf(studio.project);
  return (
    <Controls editing={editing} class="page assets">
      <div
        class={`drop-mark ${isOver ? 'over' : ''}`}
        onDragOver={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
      >
        <Icon name="upload" />
        <p class="grow">
          <b>Drop pictures and sounds here.</b>
          <span class="muted small">
            {size > 0
              ? `Yours come to ${sizeInWords(size)} so far.`
              : 'They become part of the game, and travel with it.'}
          </span>
        </p>
        <Button look="primary" onClick={choose}>
          Choose files…
        </Button>
      </div>
      {(assets.all.length > FEW || search) && (
        <input
          type="search"
          aria-label="Search the pictures and sounds"
          placeholder="Search"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      <Cards assets={own} />
      {assets.loose.length > 0 && <LooseFiles paths={assets.loose} />}
      {inherited.length > 0 && (
        <details
          open={showsBase || letters !== ''}
          onToggle={({ currentTarget }) => letters || setShowsBase(currentTarget.open)}
        >
          <summary>{counted(inherited.length, 'file')} of the game that this adds to</summary>
          <div class="stack">{(showsBase || letters) && <Cards assets={inherited} />}</div>
        </details>
      )}
      {letters && found.length === 0 && <p class="muted">None has those letters.</p>}
    </Controls>
  );
}
