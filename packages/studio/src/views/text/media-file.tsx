import { roleOfName } from '@turnwright/engine/base/pack-files';
import type { VNode } from 'preact';
import { Button, download, sizeInWords, useDataAddress } from '../../controls';
import { useStudio } from '../../hooks';

/** A file that has no text: the one in the project, or these bytes of an earlier version. */
export function MediaFile({ path, version }: { path: string; version?: Uint8Array }): VNode {
  const { project } = useStudio();
  const [bytes, role] = [version ?? project.bytes(path)!, roleOfName(path)];
  const address = useDataAddress(path, bytes);
  return (
    <div class="empty media-file">
      {address && role === 'image' && <img src={address} alt={path} />}
      {address && role === 'sound' && <audio controls src={address} aria-label={path} />}
      <p>{sizeInWords(bytes.length)}</p>
      <Button icon="download" onClick={() => download(path.split('/').at(-1)!, bytes)}>
        Download
      </Button>
    </div>
  );
}
