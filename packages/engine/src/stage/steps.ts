import { defineStep, schema, type Plugin } from '../plugin-api';
import { entryOf, entryOrNone } from './values';

type Steps = NonNullable<Plugin['steps']>;

const once = (type: 'image' | 'sound', description: string, example: string): Steps[number] =>
  defineStep({
    key: type,
    schema: schema.object({ [type]: schema.expression(description, example) }, [type]),
    compile(node, compiler) {
      const entry = entryOf(`${type}s`, node.get(type), compiler);
      return (play) => play.cue({ type, id: entry(play).id });
    },
  });

const lasting = (type: 'backdrop' | 'music', kind: string, description: string, example: string): Steps[number] =>
  defineStep({
    key: type,
    schema: schema.object({ [type]: schema.expression(description, example) }, [type]),
    compile(node, compiler) {
      const given = entryOrNone(kind, node.get(type), compiler);
      return (play) => {
        const entry = given(play);
        play.cue(entry ? { type, id: entry.id } : { type });
      };
    },
  });

const pause = defineStep({
  key: 'pause',
  schema: schema.object({ pause: schema.expression('The screen waits here until the player reads on.', true) }, [
    'pause',
  ]),
  compile(node, compiler) {
    const given = node.get('pause');
    const isTime = given.number !== undefined;
    if (isTime) compiler.error('bad-value', given, 'A pause lasts until the player reads on.', 'Write `pause: true`.');
    const waits = compiler.expression(isTime ? given.get('') : given, 'boolean');
    return (play) => {
      if (waits(play)) play.cue({ type: 'pause' });
    };
  },
});

export const steps: Steps = [
  lasting('backdrop', 'images', 'The picture of the place, until it is changed. `false` clears it.', 'images.hall'),
  lasting('music', 'sounds', 'Loops until it is changed. `false` stops it.', 'sounds.rain'),
  once('image', 'Shows a picture in the story.', 'images.letter'),
  once('sound', 'Plays a sound once.', 'sounds.knock'),
  pause,
];
