import { mix } from '@turnwright/engine/base/hash';
import { ints } from '../growing';
import { growingBytes, type ByteReader, type ByteWriter } from './bytes';

export function hashOfBytes({ data, length }: ByteWriter): number {
  let hash = length;
  for (let index = 0; index < length; index++) hash = Math.imul(hash ^ data[index]!, 0x01000193) ^ (hash >>> 15);
  return mix(hash);
}

/** Keeps strings of bytes, and numbers them from 0. */
export class ByteList {
  protected readonly bytes = growingBytes();
  protected readonly offsets = ints();

  constructor() {
    this.offsets.push(0);
  }

  get size(): number {
    return this.offsets.length - 1;
  }

  add({ data, length }: ByteWriter): number {
    const { bytes } = this;
    bytes.reserve(length);
    for (let index = 0; index < length; index++) bytes.data[bytes.length++] = data[index]!;
    this.offsets.push(bytes.length);
    return this.size - 1;
  }

  open(id: number, reader: ByteReader): void {
    reader.data = this.bytes.data;
    reader.offset = this.offsets.data[id]!;
  }
}

/** Numbers distinct strings of bytes. They are compared in full, so two states are never taken for one. */
export class ByteTable extends ByteList {
  /** Open addressing: pairs of a hash and a number plus 1. */
  private slots = new Int32Array(64);
  private lastHash = 0;

  /** -1 if the bytes are new. */
  find(writer: ByteWriter): number {
    const { data, length } = writer;
    const hash = (this.lastHash = hashOfBytes(writer));
    const { slots } = this;
    const stored = this.bytes.data;
    const offsets = this.offsets.data;
    for (let slot = hash & (slots.length - 2); slots[slot + 1]; slot = (slot + 2) & (slots.length - 2)) {
      if (slots[slot] !== hash) continue;
      const id = slots[slot + 1]! - 1;
      const start = offsets[id]!;
      if (offsets[id + 1]! - start !== length) continue;
      let same = 0;
      while (same < length && stored[start + same] === data[same]) same++;
      if (same === length) return id;
    }
    return -1;
  }

  /** Adds the bytes that the last `find` did not find. */
  override add(writer: ByteWriter): number {
    super.add(writer);
    if (this.size * 4 > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(old.length * 2);
      for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1]) this.place(old[slot]!, old[slot + 1]!);
    }
    this.place(this.lastHash, this.size);
    return this.size - 1;
  }

  private place(hash: number, entry: number): void {
    const { slots } = this;
    let slot = hash & (slots.length - 2);
    while (slots[slot + 1]) slot = (slot + 2) & (slots.length - 2);
    slots[slot] = hash;
    slots[slot + 1] = entry;
  }
}
