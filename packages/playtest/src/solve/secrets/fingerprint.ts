import { mix } from '@turnwright/engine/base/hash';
import type { Program } from '@turnwright/engine/model/program';

/** Gives numbers of 53 bits to parts of a view. Ids are left out, so they are equal for all that a player cannot tell apart. */
export class Fingerprints {
  private low = 0;
  private high = 0;
  /** By id, what a player gets of each image and sound. */
  private readonly assets: Record<'images' | 'sounds', Map<string, string>>;

  constructor({ kinds, staging }: Program) {
    const assetsOf = (kind: string): Map<string, string> => {
      const entries = (staging && kinds.find(({ id }) => id === kind)?.entries) ?? [];
      return new Map(
        entries.map(({ id, node }) => {
          const [file, ...words] = ['file', 'description', 'art'].map((key) => node!.get(key));
          return [id, JSON.stringify([file!.file.folder, file!.text, ...words.map(({ text }) => text)])];
        }),
      );
    };
    this.assets = { images: assetsOf('images'), sounds: assetsOf('sounds') };
  }

  of(shown: unknown): number {
    this.low = 1;
    this.high = 2;
    this.add(shown);
    return (mix(this.high) >>> 11) * 2 ** 32 + (mix(this.low) >>> 0);
  }

  private addUnit(unit: number): void {
    const low = Math.imul(this.low ^ unit, 0x9e3779b1);
    const high = Math.imul(this.high ^ unit, 0x85ebca6b);
    this.low = low ^ (low >>> 15);
    this.high = high ^ (high >>> 13);
  }

  private addText(text: string): void {
    this.addUnit(-text.length);
    for (let index = 0; index < text.length; index++) this.addUnit(text.charCodeAt(index));
  }

  private add(value: unknown): void {
    if (typeof value === 'string') this.addText(value);
    else if (typeof value !== 'object') {
      if (typeof value === 'boolean' || value === ((value as number) | 0)) this.addUnit(Number(value));
      else this.addText(String(value));
    } else if (Array.isArray(value)) {
      this.addUnit(value.length);
      for (let index = 0; index < value.length; index++) this.add(value[index]);
    } else this.addFields(value as Record<string, unknown>);
  }

  private addFields(fields: Record<string, unknown>): void {
    for (const key in fields) {
      const value = fields[key];
      if (value === undefined || key === 'id' || key === 'scene' || key === 'speaker') continue;
      // The length and two letters tell the keys of a view apart.
      this.addUnit(key.length | (key.charCodeAt(1) << 8) | (key.charCodeAt(0) << 16));
      const isImage = key === 'image' || key === 'portrait' || key === 'backdrop';
      const assets = isImage ? this.assets.images : key === 'sound' || key === 'music' ? this.assets.sounds : undefined;
      this.add(assets?.get(value as string) ?? value);
    }
    this.addUnit(0x7fffffff);
  }
}
