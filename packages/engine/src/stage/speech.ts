import { cleanText, defineStep, schema } from '../plugin-api';
import type { Compiler, Entry, KindDefinition, Node, Step } from '../plugin-api';
import { entryOf } from './values';

const lineKeys = {
  when: schema.expression('The line is shown only if this holds.', 'gold > 0'),
  portrait: schema.expression("An image to show beside this line, in place of the speaker's own.", 'images.wren_cross'),
};

/** `who` is the one who speaks, or else an expression for that. */
function compileSpeech(node: Node, key: string, who: Entry | Node, compiler: Compiler): Step {
  const speakerOf = 'id' in who ? () => who : entryOf('cast', who, compiler);
  const known = 'id' in who ? who : compiler.kind('cast')!.byId.get(who.text.replace(/^cast\./, ''));
  const named = known ? known.node!.get('name').text : `the one that \`${(who as Node).text}\` stands for`;
  const { show } = compiler.text(node.get(key), { note: `Spoken by ${named}.` });
  const nameOf = compiler.field(compiler.kind('cast')!, 'name', node.head);
  const ownPortrait = key !== 'portrait' && node.has('portrait') && entryOf('images', node.get('portrait'), compiler);
  return compiler.when(node.get('when'), (play) => {
    const speaker = speakerOf(play);
    const portrait = (ownPortrait ? ownPortrait(play) : (speaker.field('portrait') as Entry | 0)) || undefined;
    const color = speaker.node!.pairs.get('color')?.string;
    const name = cleanText(play.translate(nameOf(play, speaker) as string));
    play.cue({
      type: 'speech',
      speaker: speaker.id,
      name,
      ...(color && { color }),
      ...(portrait && { portrait: portrait.id }),
    });
    show(play);
    play.prefixLine(`${name}: `);
  });
}

/** `wren: text`, for one of the cast. */
export const lineOf: KindDefinition['stepOf'] = (speaker) => {
  const { id } = speaker;
  const line = schema.text(`A line that \`${id}\` speaks.`, 'Good evening.');
  return {
    schema: schema.object({ ...lineKeys, [id]: line }, [id]),
    compile: (node, compiler) => compileSpeech(node, id, speaker, compiler),
  };
};

export const sayStep = defineStep({
  key: 'say',
  replaces: true,
  schema: schema.object(
    {
      say: schema.text('Shows this text.', 'You have ${gold} coins.'),
      by: schema.expression('Which of the cast speaks it.', 'cast.wren'),
      ...lineKeys,
    },
    ['say'],
  ),
  compile(node, compiler) {
    if (node.has('by')) return compileSpeech(node, 'say', node.get('by'), compiler);
    if (node.has('portrait')) {
      const help = 'Say who speaks with `by`. For a picture in the story, write a step `image:` of its own.';
      compiler.error('missing-key', node.get('portrait').head, 'A `portrait` needs a speaker.', help);
    }
    return compiler.when(node.get('when'), compiler.text(node.get('say')).show);
  },
});
