import type { Help } from '../base/diagnostic';
import { quote } from '../base/words';
import { BROKEN, type Compiled } from '../expression/compiled';
import type { Context } from '../expression/context';
import { seenFrom, type Callable } from '../expression/scope';
import { checked } from '../expression/signature';
import type { Expression } from '../expression/syntax';
import type { CountKind, CountReading } from '../model/counters';
import type { Scene } from '../model/scene';
import type { Names, Reference } from '../model/semantics';
import { types } from '../model/types';
import type { Story } from './story';

function reading(kind: CountKind, id: string, at: Reference, { counters }: Story, context: Context): Compiled {
  const isCounted = ({ counter }: CountReading): boolean => counter === counters.find(kind, id);
  if (context.scope.globals.ofPack?.countReadings.some(isCounted) === false) {
    const help = `A language cannot change what a save holds. Ask the author to use \`${kind}\` for it in the game.`;
    return context.error(
      'bad-translation',
      at,
      `The game does not count ${quote(id)}, so a translation cannot ask.`,
      help,
    );
  }
  const counter = counters.of(kind, id);
  const count = context.readCount(counter);
  const { index } = counter;
  return { type: types.number, safe: true, count, run: (play) => play.counts[index] ?? 0 };
}

function idIn(tree: Expression, example: string, context: Context): Reference | undefined {
  if (tree.is === 'literal' && typeof tree.value === 'string')
    return { name: tree.value, start: tree.start + 1, end: tree.end - 1 };
  const message = 'What is counted must be known when the pack loads, so this must be an id in quotes.';
  context.error('wrong-arguments', tree, message, `Write it like \`${example}\`.`);
  return undefined;
}

/** A function whose arguments are ids in quotes. */
function ofIds(example: string, build: (ids: Reference[], context: Context) => Compiled): Callable {
  const parameters = example.split(',').map(() => types.unknown);
  const callable = checked({ example, parameters }, (_, context, call) => {
    const ids = call.args.map((tree) => idIn(tree, example, context));
    return ids.every((id) => id !== undefined) ? build(ids, context) : BROKEN;
  });
  return Object.assign(callable, { takesIds: true });
}

function visits(story: Story): Callable {
  return ofIds("visits('inn')", ([id], context) => {
    const from = context.scope.sceneId;
    const namespace = story.sceneNamespace(from);
    const hint = (name: string): Help | undefined => {
      const prompt = seenFrom(from, story.prompts).get(name);
      if (!prompt) return story.adviceOnNestedScene(name, from);
      const choice = prompt.id.split('.').at(-1)!;
      return `It is the prompt of a choice: write ${quote(`chosen('${prompt.outer!.id}', '${choice}')`)}.`;
    };
    const scene = context.resolve({ ...namespace, hint }, id!);
    return scene ? reading('visits', scene.id, id!, story, context) : BROKEN;
  });
}

function chosen(story: Story): Callable {
  return ofIds("chosen('inn', 'rumours')", ([sceneId, choiceId], context) => {
    const from = context.scope.sceneId;
    const spaces = [seenFrom(from, story.scenes), seenFrom(from, story.prompts)];
    // A choice with a prompt may be called as a scene is. The one that has the choice is meant.
    const names: Names<Scene> = {
      get(name) {
        const found = spaces.flatMap((space) => space.get(name) ?? []);
        return found.find((scene) => story.choicesOf(scene).get(choiceId!.name)) ?? found[0];
      },
      keys: () => spaces.flatMap((space) => [...space.keys()]),
    };
    const hint = (name: string): Help | undefined => story.adviceOnNestedScene(name, from);
    const scene = context.resolve({ ...story.sceneNamespace(from), names, hint }, sceneId!);
    if (!scene) return BROKEN;
    const choices = story.choicesOf(scene);
    const choice = context.resolve(
      {
        names: choices,
        code: 'unknown-choice',
        lack: `${quote(scene.id)} has no choice called`,
        advice: 'Give the id of one of its `choices`.',
        hint(name) {
          const [first = ''] = name.split('.');
          const isLoop = choices.get(first)?.node?.has('for');
          return isLoop ? `Write ${quote(`'${first}'`)}: all items of a \`for\` count together.` : undefined;
        },
      },
      choiceId!,
    );
    return choice ? reading('chosen', choice.id, choiceId!, story, context) : BROKEN;
  });
}

export const countFunctions = (story: Story): Record<string, Callable> => ({
  visits: visits(story),
  chosen: chosen(story),
});
