import { colorSchema, schema, type Compiler, type KindDefinition } from '../plugin-api';
import { lineOf } from './speech';

export const imagesKind: KindDefinition = {
  description: 'A picture: a backdrop, a portrait, or one that is shown in the story.',
  fields: {
    description: schema.text('What it shows, for those who cannot see it.', 'A hall with a wide stair'),
  },
  keys: {
    file: schema.name('A PNG, JPEG, WebP, AVIF, GIF or SVG file in the pack.', 'pictures/hall.png', { media: 'image' }),
    art: schema.text('A drawing that a terminal shows in its place, exactly as written.', ' /\\_/\\\n( o.o )'),
  },
  required: ['file'],
};

export const soundsKind: KindDefinition = {
  description: 'A sound, or a piece of music.',
  fields: {
    description: schema.text('Its caption, for those who cannot hear it.', 'A knock at the door'),
  },
  keys: {
    file: schema.name('An MP3, Ogg, Opus, M4A or WAV file in the pack.', 'sounds/knock.mp3', { media: 'sound' }),
  },
  required: ['file'],
};

export const castKind: KindDefinition = {
  description: 'Someone who speaks. Their id is a step too, as in `wren: Good evening.`',
  fields: {
    name: schema.text('What stands before their lines. It may hold `${...}`.', 'Wren'),
    portrait: schema.name('The id of an image that is shown beside their lines.', 'wren', { entryOf: 'images' }),
  },
  keys: {
    color: colorSchema('The colour of their name.'),
  },
  live: ['name'],
  stepOf: lineOf,
};

/** Checks the entries whether or not a step uses them, and lists their files and their words. */
export function checkEntries(compiler: Compiler): void {
  for (const media of ['image', 'sound'] as const) {
    for (const { node } of compiler.kind(`${media}s`)!.entries) {
      const description = node!.get('description');
      compiler.file(node!.get('file'), media);
      if (description.string) compiler.translatable(description.string, description);
    }
  }
}
