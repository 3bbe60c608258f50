import type { Node } from '../base/node';
import type { Span } from '../base/span';
import { oneOf } from '../base/words';
import type { Edge } from '../model/flow';
import { exitTo, leaving, type Exit, type Scene, type Step } from '../model/scene';
import { EXITS } from '../schema/schema';
import type { PackCompiler } from './compiler';
import { FAILED, NOTHING, sequence } from './steps';

function record(compiler: PackCompiler, edge: Pick<Edge, 'kind' | 'at'> & Partial<Edge>): void {
  const { scene, answer, guards, returns } = compiler.place;
  const clear = edge.clear ?? false;
  const comesBack = returns && !clear && (edge.kind === 'goto' || edge.kind === 'draw');
  compiler.story.edges.push({ scene, answer, guards, scenes: [], clear, returns: comesBack, ...edge });
}

const always = (exit: Exit): Step => leaving(true, () => exit);

function compileGoto(node: Node, clear: boolean, compiler: PackCompiler): Step {
  const found = node.items.map((name) => compiler.story.sceneNamed(name, compiler.sceneId));
  const scenes = found.filter((scene) => scene !== undefined);
  if (scenes.length === 0 || scenes.length < found.length) return FAILED;
  record(compiler, { kind: 'goto', scenes, clear, at: node });
  return always({ scene: scenes[0], later: scenes.slice(1).reverse(), clear, ending: undefined, at: node });
}

export function againExit(at: Span, compiler: PackCompiler): Exit | undefined {
  const { scene } = compiler.place;
  if (scene) record(compiler, { kind: 'again', at });
  return scene && exitTo(scene.resume, at);
}

function compileOneExit(node: Node, key: string, clear: boolean, compiler: PackCompiler): Step {
  const { story } = compiler;
  if (!node.usable) return FAILED;
  if (key === 'goto') return compileGoto(node, clear, compiler);
  if (key === 'again') {
    const exit = compiler.place.answer && againExit(node.head, compiler);
    if (exit) return always(exit);
    const help = 'Use it in a choice or an `ask`. To play a scene once more, write `goto` with its id.';
    compiler.error('misplaced-key', node.head, '`again` repeats a prompt, but this is no answer to one.', help);
    return FAILED;
  }
  if (key === 'end') {
    const ending = story.endingNamed(node);
    if (!ending) return FAILED;
    record(compiler, { kind: 'end', ending, at: node });
    return always({ scene: undefined, later: [], clear: false, ending, at: node });
  }
  const deck = story.decks.named(node);
  if (!deck) return FAILED;
  record(compiler, { kind: 'draw', deck, scenes: [deck.dealer], at: node });
  return leaving(deck.certain, story.decks.drawing(deck));
}

/** The keys of a mapping that say where play goes, in the order written. All but the first are reported. */
export function waysOut(node: Node, keys: readonly string[], compiler: PackCompiler): string[] {
  const ways: string[] = [];
  for (const [key, value] of node.pairs) if (keys.includes(key) && value.boolean !== false) ways.push(key);
  if (ways.length > 1) {
    const isPrompt = ways.some((key) => compiler.vocabulary.prompts.has(key));
    const help = isPrompt
      ? 'A scene has one prompt or one exit. If the exit belongs to a choice, indent it under that choice.'
      : 'Keep one. To choose between them, put them in the steps of an `if`.';
    compiler.error(
      'conflicting-keys',
      node.get(ways[1]!).head,
      `This has more than one exit: ${oneOf(ways, 'and')}.`,
      help,
    );
  }
  return ways;
}

export function compileExit(node: Node, compiler: PackCompiler, ways = waysOut(node, EXITS, compiler)): Step {
  const clear = node.pairs.get('clear');
  if (clear && !node.has('goto')) {
    compiler.error(
      'misplaced-key',
      clear.head,
      '`clear` goes with a `goto`, and there is none beside it.',
      'Add a `goto`, or take `clear` out.',
    );
  }
  const exits = ways.filter((key) => (EXITS as readonly string[]).includes(key));
  return exits.map((key) => compileOneExit(node.get(key), key, clear?.boolean ?? false, compiler))[0] ?? NOTHING;
}

/** The `text` and `do` of a block. */
export function compileBody(node: Node, compiler: PackCompiler): Step[] {
  const [text, steps] = [node.pairs.get('text'), node.pairs.get('do')];
  const [textKey, stepsKey] = [text?.key, steps?.key];
  if (
    textKey &&
    stepsKey &&
    textKey.file === stepsKey.file &&
    textKey.home === stepsKey.home &&
    textKey.start > stepsKey.start
  ) {
    const help = 'Move `text` above `do`. To show it after the steps, make it the last step: `- say: ...`.';
    compiler.error(
      'text-after-do',
      textKey,
      '`text` is written after `do`, but it would be shown before the steps run.',
      help,
    );
  }
  return [text ? compiler.text(text).show : NOTHING, steps ? compiler.steps(steps) : NOTHING];
}

/** Puts a scene's prompt among the waiting scenes whenever the step leaves for another. */
export function returning(step: Step, scene: Scene): Step {
  return leaving(step.leaves, (play) => {
    const exit = step(play);
    if (exit?.scene && exit.scene !== scene.resume) play.waiting.push(scene.resume);
    return exit;
  });
}

export function compileBlock(node: Node, compiler: PackCompiler): Step {
  return node.kind === 'broken' ? FAILED : sequence([...compileBody(node, compiler), compileExit(node, compiler)]);
}
