import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Icon } from '../../controls';
import { Comparison } from '../../controls/comparison';
import { dateAndTime, timeAgo } from '../../controls/time';
import { useStudio } from '../../hooks';
import type { Version } from '../../index';
import { areSame, isText } from '../../project/content';
import { MediaFile } from '../text/media-file';
import type { ViewProps } from '../view';
import './versions.css';

const REASONS: Record<Version['reason'], string> = {
  edited: 'before you edited it',
  deleted: 'when it was deleted',
  outside: 'before a change from outside',
  conflict: 'one of two versions',
};
const MORE = 50;

function Opened({ version: { id, path } }: { version: Version }): VNode | null {
  const studio = useStudio();
  const [bytes, setBytes] = useState<Uint8Array>();
  useEffect(() => void studio.attempt(async () => setBytes(await studio.saver.store.versions.read(id))), [id]);
  if (!bytes) return null;
  const now = studio.project.bytes(path);
  const bringBack = async (): Promise<void> => {
    await studio.saver.keepNow(path);
    await studio.edit(`Bring back ${path}`, { [path]: bytes });
    studio.open({ is: 'file', id: path });
    studio.say({ message: `${path} is back as it was.` });
  };
  if (areSame(bytes, now)) return <p class="muted">This is how the file is now.</p>;
  return (
    <>
      <div class="row">
        <Button look="primary" onClick={() => studio.attempt(bringBack)}>
          Bring this version back
        </Button>
      </div>
      {isText(path) ? (
        <Comparison path={path} left={{ title: 'Then', bytes }} right={{ title: 'Now', bytes: now }} />
      ) : (
        <MediaFile path={path} version={bytes} />
      )}
    </>
  );
}

function VersionList({ title, versions }: { title: string; versions: Version[] }): VNode | null {
  const [[openId, setOpenId], [length, setLength]] = [useState<string>(), useState(MORE)];
  if (versions.length === 0) return null;
  return (
    <section class="stack">
      <h3>{title}</h3>
      <ul class="versions">
        {versions.slice(0, length).map((version) => (
          <li key={version.id}>
            <button
              class="row"
              aria-expanded={openId === version.id}
              onClick={() => setOpenId(openId === version.id ? undefined : version.id)}
            >
              <Icon name={openId === version.id ? 'down' : 'right'} />
              <span class="grow">
                {version.path} <span class="muted">{REASONS[version.reason]}</span>
              </span>
              <time class="muted" title={dateAndTime(version.time)}>
                {timeAgo(version.time)}
              </time>
            </button>
            {openId === version.id && (
              <div class="stack">
                <Opened version={version} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {versions.length > length && <Button onClick={() => setLength(length + MORE)}>Show older ones</Button>}
    </section>
  );
}

/** Of all files, or of the one whose path is the subject's id. */
export function VersionsView({ subject }: ViewProps): VNode | null {
  const studio = useStudio();
  const { saver, project } = studio;
  const [all, setAll] = useState<Version[]>();
  useEffect(() => void studio.attempt(async () => setAll(await saver.store.versions.list())), [saver.versionsKept]);
  if (!all) return null;
  const versions = all.filter(({ path }) => path === (subject.id ?? path)).sort((a, b) => b.time - a.time);
  const lastOfEach = new Map(versions.toReversed().map((version) => [version.path, version]));
  const deleted = versions.filter(
    (version) => lastOfEach.get(version.path) === version && !project.bytes(version.path),
  );
  return (
    <div class="page">
      <p class="muted">
        {versions.length === 0 && 'There are none yet. '}The studio keeps a version of a file every few minutes while
        you work on it, and before it is deleted or changed from outside.
      </p>
      <VersionList title="Deleted files" versions={deleted} />
      <VersionList title="Versions" versions={versions.filter((version) => !deleted.includes(version))} />
    </div>
  );
}
