import { Growing } from '../growing';

const float = new Float64Array(1);
const floatBytes = new Uint8Array(float.buffer);

/** Small numbers take few bytes: seven bits in each, and the eighth says that more follow. */
export class ByteWriter {
  data = new Uint8Array(256);
  length = 0;

  count(value: number): void {
    if (this.length + 8 > this.data.length) this.grow();
    for (; value > 127; value >>>= 7) this.data[this.length++] = value | 128;
    this.data[this.length++] = value;
  }

  float(value: number): void {
    if (this.length + 8 > this.data.length) this.grow();
    float[0] = value;
    for (let index = 0; index < 8; index++) this.data[this.length++] = floatBytes[index]!;
  }

  text(text: string): void {
    this.count(text.length);
    for (let index = 0; index < text.length; index++) this.count(text.charCodeAt(index));
  }

  private grow(): void {
    const larger = new Uint8Array(this.data.length * 2);
    larger.set(this.data);
    this.data = larger;
  }
}

export class ByteReader {
  data: Uint8Array = new Uint8Array(0);
  offset = 0;

  count(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.data[this.offset++]!;
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }

  float(): number {
    for (let index = 0; index < 8; index++) floatBytes[index] = this.data[this.offset++]!;
    return float[0]!;
  }

  text(): string {
    let text = '';
    for (let rest = this.count(); rest > 0;) {
      const units: number[] = [];
      for (; rest > 0 && units.length < 4096; rest--) units.push(this.count());
      text += String.fromCharCode(...units);
    }
    return text;
  }
}

export const growingBytes = (): Growing<Uint8Array> => new Growing<Uint8Array>(Uint8Array);
