import { mediaTypeOf, roleOfName } from '@turnwright/engine/base/pack-files';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, download, sizeInWords } from '../../controls';
import { useStudio } from '../../hooks';

/** A file that has no text: the one in the project, or these bytes of an earlier version. */
export function MediaFile({ path, version }: { path: string; version?: Uint8Array }): VNode {
  const { project } = useStudio();
  const [bytes, role] = [version ?? project.bytes(path)!, roleOfName(path)];
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    // Opened in a tab of its own, an SVG at a blob's address would run its scripts as the studio. At a data address it cannot.
    const reader = new FileReader();
    reader.onload = () => setAddress(reader.result as string);
    reader.readAsDataURL(new Blob([bytes as BlobPart], { type: mediaTypeOf(path) }));
    return () => reader.abort();
  }, [bytes]);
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
