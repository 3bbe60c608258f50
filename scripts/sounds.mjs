// Makes the sounds of Boss Fight: node scripts/sounds.mjs
import { writeFileSync } from 'node:fs';

const RATE = 16_000;

/** A sine that begins at a time, and halves in loudness every `halfLife` seconds. */
const ring = (start, hertz, loudness, halfLife) => (time) => {
  const age = time - start;
  return age < 0 ? 0 : loudness * Math.min(1, age * 300) * 2 ** (-age / halfLife) * Math.sin(2 * Math.PI * hertz * age);
};

/** Partials with no common pitch sound like a knock when they are short, and like a bell when they are long. */
const struck = (start, hertz, loudness, halfLife, ratios) =>
  ratios.map((ratio, index) =>
    ring(start, hertz * ratio, loudness / Math.sqrt(index + 1), halfLife / Math.sqrt(ratio)),
  );

const horn = (start, hertz, halfLife) => [1, 2, 3, 4].map((n) => ring(start, hertz * n, 1 / n ** 1.3, halfLife));

const SOUNDS = {
  door: [
    0.9,
    struck(0, 70, 1, 0.06, [1, 1.6, 2.3, 3.1, 4.7, 6.2, 8.9, 12.3]),
    struck(0.42, 1100, 0.3, 0.012, [1, 1.47, 2.1, 2.9]),
    struck(0.56, 760, 0.5, 0.02, [1, 1.53, 2.4, 3.3]),
  ],
  victory: [
    1.4,
    horn(0, 392, 0.06),
    horn(0.13, 523.3, 0.06),
    horn(0.26, 659.3, 0.06),
    ...[523.3, 659.3, 784].map((hertz) => horn(0.42, hertz, 0.2)),
  ],
  defeat: [1.8, struck(0, 196, 1, 0.36, [0.5, 1, 1.19, 1.5, 2, 2.51, 2.67, 3.01, 4.1])],
};

function wav(samples) {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write('RIFF....WAVEfmt ');
  file.write('data', 36);
  // Sizes, then one channel of 16-bit PCM.
  const fields = {
    4: file.length - 8,
    16: 16,
    20: 0x1_0001,
    24: RATE,
    28: 2 * RATE,
    32: 0x10_0002,
    40: file.length - 44,
  };
  for (const [place, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(place));
  const peak = Math.max(...samples.map(Math.abs));
  samples.forEach((sample, index) => file.writeInt16LE(Math.round((20_000 * sample) / peak), 44 + 2 * index));
  return file;
}

for (const [name, [seconds, ...voices]] of Object.entries(SOUNDS)) {
  const samples = Array.from({ length: seconds * RATE }, (_, index) => {
    const time = index / RATE;
    return Math.min(1, (seconds - time) * 5) * voices.flat().reduce((sum, voice) => sum + voice(time), 0);
  });
  writeFileSync(new URL(`../content/boss/sounds/${name}.wav`, import.meta.url), wav(samples));
}
