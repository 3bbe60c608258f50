type Numbers = Uint8Array | Int32Array | Float64Array;

/** A list of numbers outside the JavaScript heap. `data` is replaced as it grows. */
export class Growing<Data extends Numbers> {
  data: Data;
  length = 0;

  constructor(private readonly Type: new (length: number) => Data) {
    this.data = new Type(8);
  }

  reserve(more: number): void {
    if (this.length + more <= this.data.length) return;
    const larger = new this.Type(Math.max(this.length + more, Math.ceil(this.length * 1.75)));
    larger.set(this.data);
    this.data = larger;
  }

  push(value: number): void {
    if (this.length === this.data.length) this.reserve(8);
    this.data[this.length++] = value;
  }

  get items(): Data {
    return this.data.subarray(0, this.length) as Data;
  }
}

export type Ints = Growing<Int32Array>;
export type Floats = Growing<Float64Array>;
export const ints = (): Ints => new Growing<Int32Array>(Int32Array);
export const floats = (): Floats => new Growing<Float64Array>(Float64Array);
