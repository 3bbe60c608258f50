import { slug } from '@turnwright/authoring/scaffold/names';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, pickFiles, ProblemNote, type Problem } from '../../controls';
import { useStudio } from '../../hooks';
import type { FileSlot } from '../../worker/requests/theme';
import { acceptOf, replaceFile } from '../assets/intake';
import { Thumbnail } from '../assets/preview';

function FontSample({ bytes, family }: { bytes: Uint8Array | undefined; family: string }): VNode {
  useEffect(() => {
    if (!bytes) return undefined;
    const face = new FontFace(family, bytes as BufferSource);
    // A damaged font leaves the sample in the usual one, as it does the game.
    face.loaded.catch(() => {});
    document.fonts.add(face);
    return () => void document.fonts.delete(face);
  }, [bytes]);
  return (
    <div class="thumbnail font-sample" style={{ fontFamily: `"${family}", var(--font-prose)` }} aria-hidden>
      Aa
    </div>
  );
}

interface Props {
  slot: FileSlot;
  sort: 'image' | 'font';
  title: string;
  hint: string;
  onChange?(): void;
}

/** One picture or font of the theme. A file can be chosen for it, or dropped on it. */
export function FileField({ slot: { cell, file = '' }, sort, title, hint, onChange }: Props): VNode {
  const studio = useStudio();
  const [failure, setFailure] = useState<Problem>();
  const [{ name, path, isWritten, troubles = [] }, bytes] = [cell, studio.project.bytes(file)];
  const take = async ([given]: Iterable<File>): Promise<void> => {
    if (!given) return;
    setFailure(undefined);
    const stem = (sort === 'font' && slug(given.name.replace(/\.\w+$/, ''))) || slug(name);
    await replaceFile(studio, `Set the ${name}`, path, given, sort, stem).then(onChange, setFailure);
  };
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    void take(event.dataTransfer?.files ?? []);
  };
  const remove = async ({ currentTarget }: MouseEvent): Promise<void> => {
    ((currentTarget as Element).previousElementSibling as HTMLElement).focus();
    setFailure(undefined);
    await studio.edit(`Remove the ${name}`, () => studio.ask('fileRemoval', path));
  };
  return (
    <div class="field" role="group" aria-label={title} onDrop={onDrop}>
      <div class="theme-file row">
        {sort === 'image' ? (
          <Thumbnail path={file} bytes={bytes} name={`The ${name}`} />
        ) : (
          <FontSample bytes={bytes} family={`Sample ${name}`} />
        )}
        <p class="grow">
          <b>{title}</b>
          <span class="muted small">{sort === 'font' && isWritten ? cell.text : hint}</span>
        </p>
        <Button
          aria-label={`${isWritten ? 'Replace' : 'Choose'} the ${name}`}
          onClick={async () => take(await pickFiles(acceptOf(sort)))}
        >
          {isWritten ? 'Replace…' : 'Choose…'}
        </Button>
        {isWritten && <Button look="quiet" icon="trash" label={`Remove the ${name}`} onClick={remove} />}
      </div>
      {failure && <ProblemNote problem={failure} role="alert" />}
      {troubles.map((problem) => (
        <ProblemNote problem={problem} />
      ))}
    </div>
  );
}
