import { mediaTypeOf } from '@turnwright/engine/base/pack-files';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, Icon, useDataAddress } from '../../controls';

interface Props {
  /** Its ending tells the format. */
  path: string;
  bytes: Uint8Array | undefined;
  name: string;
}

/** It is read only once it comes near the window, since a game may have hundreds. */
export function Thumbnail({ path, bytes, name }: Props): VNode {
  const [box, [isNear, setNear]] = [useRef<HTMLDivElement>(null), useState(false)];
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
    );
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);
  const address = useDataAddress(path, isNear ? bytes : undefined);
  return (
    <div class="thumbnail" ref={box}>
      {address ? <img src={address} alt={name} draggable={false} /> : !bytes && <Icon name="image" />}
    </div>
  );
}

/** Stops the one that is playing. */
let silence: (() => void) | undefined;

export function PlayButton({ path, bytes, name }: Props): VNode {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (!isPlaying || !bytes) return undefined;
    const stop = (): void => setPlaying(false);
    const address = URL.createObjectURL(new Blob([bytes as BlobPart], { type: mediaTypeOf(path) }));
    const audio = Object.assign(new Audio(address), { onended: stop });
    silence = stop;
    audio.play().catch(stop);
    return () => {
      audio.pause();
      URL.revokeObjectURL(address);
    };
  }, [isPlaying, bytes]);
  const toggle = (): void => {
    silence?.();
    setPlaying(!isPlaying);
  };
  return (
    <Button
      icon={isPlaying ? 'pause' : 'play'}
      label={`Listen to ${name}`}
      aria-pressed={isPlaying}
      disabled={!bytes}
      onClick={toggle}
    />
  );
}
