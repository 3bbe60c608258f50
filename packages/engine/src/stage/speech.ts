import { cleanText, defineStep, schema, types } from '../plugin-api';
import type { Compiler, Entry, Evaluate, KindDefinition, Node, Step } from '../plugin-api';

const lineKeys = {
  when: schema.expression('The line is shown only if this holds.', 'gold > 0'),
  portrait: schema.expression("An image to show beside this line, in place of the speaker's own.", 'images.wren_cross'),
};

/** The id of the portrait of each of the cast who has one. */
export function portraitsOf(compiler: Compiler): Map<Entry, string | undefined> {
  const images = compiler.kind('images')!;
  const cast = compiler.kind('cast')!.entries;
  return new Map(cast.map((entry) => [entry, compiler.entry(images, entry.node!.get('portrait'))?.id]));
}

/** An expression that gives an entry of a kind. */
export function entryOf(kind: string, node: Node, compiler: Compiler): Evaluate<Entry> {
  return compiler.typed(node, types.entry(compiler.kind(kind)!)).run as Evaluate<Entry>;
}

/** `who` is the one who speaks, or else an expression for that. */
function compileSpeech(node: Node, key: string, who: Entry | Node, compiler: Compiler): Step {
  const speakerOf = 'id' in who ? () => who : entryOf('cast', who, compiler);
  const known = 'id' in who ? who : compiler.kind('cast')!.byId.get(who.text.replace(/^cast\./, ''));
  const named = known ? known.node!.get('name').text : `the one that \`${(who as Node).text}\` stands for`;
  const { show } = compiler.text(node.get(key), { note: `Spoken by ${named}.` });
  const nameOf = compiler.field(compiler.kind('cast')!, 'name', node.head);
  const portraits = compiler.once(portraitsOf);
  const ownPortrait = key !== 'portrait' && node.has('portrait') && entryOf('images', node.get('portrait'), compiler);
  return compiler.when(node.get('when'), (play) => {
    const speaker = speakerOf(play);
    const portrait = ownPortrait ? ownPortrait(play).id : portraits.get(speaker);
    const color = speaker.node!.pairs.get('color')?.string;
    const name = cleanText(play.translate(nameOf(play, speaker) as string));
    play.cue({ type: 'speech', speaker: speaker.id, name, ...(color && { color }), ...(portrait && { portrait }) });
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
