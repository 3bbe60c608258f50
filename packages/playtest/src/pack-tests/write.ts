import { Document, isScalar, visit } from 'yaml';
import { Fault } from '@turnwright/engine/base/fault';
import { UsageError } from '@turnwright/engine/base/usage-error';
import type { Pack } from '@turnwright/engine/model/pack';
import { Game } from '@turnwright/engine/runtime/game';
import { SaveError, type Recording } from '@turnwright/engine/runtime/stored/formats';

export interface TestTextOptions {
  /** If not given, it is made from how the game ends. */
  name?: string;
  /** The condition that the game was played for. It is checked last, in place of an ending. */
  goal?: string;
}

type Played = Pick<Recording, 'seed' | 'start' | 'set' | 'from' | 'answers'>;
type Whereabouts = { at: string } | { ending: string };

/** Answers that were given at one prompt, and where the last of them led. After a fault that is nowhere. */
interface Stretch {
  answers: string[];
  then: Whereabouts | undefined;
}

/** An answer that is given this often in a row is most likely given until something happens. */
const LEAST_REPEATS = 3;

function stretchesOf(pack: Pack, { seed, start, set, answers }: Played): Stretch[] {
  const stretches: Stretch[] = [];
  try {
    const game = Game.start(pack, { seed, start, set });
    const where = (): Whereabouts => {
      const { prompt, ending } = game.view();
      return ending ? { ending: ending.id } : { at: prompt!.scene };
    };
    let scene: string | undefined;
    for (const [index, answer] of answers.entries()) {
      if (index === 0 || game.view().prompt?.scene !== scene) stretches.push({ answers: [], then: undefined });
      scene = game.view().prompt?.scene;
      const stretch = Object.assign(stretches.at(-1)!, { then: undefined as Stretch['then'] });
      stretch.answers.push(answer);
      const { error } = game.answer(answer);
      if (error) {
        const message = `Answer ${index + 1} of ${answers.length} no longer fits the game. ${error}`;
        throw new SaveError(message, 'Use the content as it was, or record the game again.');
      }
      stretch.then = where();
    }
    return answers.length > 0 ? stretches : [{ answers, then: where() }];
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return stretches;
  }
}

/**
 * A pack test, as the text of a YAML file, that plays this game and checks each prompt that it comes to. If the game
 * meets a fault, the test fails until that is mended. Throws a SaveError for an answer that does not fit.
 */
export function testText(pack: Pack, game: Played, { name, goal }: TestTextOptions = {}): string {
  if (game.from)
    throw new UsageError(
      'A test cannot begin at a save, and this game did.',
      'Use a game that was played from its start.',
    );
  const stretches = stretchesOf(pack, game);
  const last = stretches.at(-1)?.then;
  const play: object[] = stretches.map(({ answers, then }, index) => {
    const isLast = index === stretches.length - 1;
    const check = isLast && goal !== undefined ? undefined : then;
    const hasLeft = check && (!isLast || 'ending' in check);
    if (hasLeft && answers.length >= LEAST_REPEATS && new Set(answers).size === 1)
      return { answer: answers[0], until: check };
    return { ...(answers.length > 0 && { answer: answers.length > 1 ? answers : answers[0] }), ...check };
  });
  const steps = [...play, goal === undefined ? {} : { expect: goal }].filter((step) => Object.keys(step).length > 0);
  const outcome = goal ?? (last && ('ending' in last ? last.ending : last.at));
  const test = {
    name: name ?? (outcome === undefined ? 'This game meets no fault' : `This game comes to ${outcome}`),
    ...(game.start !== undefined && { start: game.start }),
    ...(Object.keys(game.set ?? {}).length > 0 && { set: game.set }),
    ...(goal !== undefined && { goal }),
    seed: game.seed,
    play: steps.length > 0 ? steps : [{ expect: 'true' }],
  };
  const document = new Document({ tests: [test] });
  visit(document, { Seq: (_, list) => void (list.flow = list.items.every(isScalar)) });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}
