import { mediaTypeOf } from '@turnwright/engine/base/pack-files';
import { useEffect, useState } from 'preact/hooks';

/**
 * An address for the bytes of a picture or a sound. Opened in a tab of its own, an SVG at a blob's address would run its
 * scripts as the studio. At a data address it cannot.
 */
export function dataAddressOf(path: string, bytes: Uint8Array): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(new Blob([bytes as BlobPart], { type: mediaTypeOf(path) }));
  });
}

export function useDataAddress(path: string, bytes: Uint8Array | undefined): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    if (!bytes) return setAddress(undefined);
    let isWanted = true;
    void dataAddressOf(path, bytes).then((found) => isWanted && setAddress(found));
    return () => void (isWanted = false);
  }, [path, bytes]);
  return address;
}
