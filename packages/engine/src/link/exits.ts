import type { Node } from '../base/node';
import type { Span } from '../base/span';
import { oneOf, quote } from '../base/words';
import { outwards } from '../expression/scope';
import type { Edge } from '../model/flow';
import { exitTo, leaving, type Exit, type Scene, type Step } from '../model/scene';
import { isExit } from '../schema/coerce';
import type { PackCompiler } from './compiler';
import { FAILED, NOTHING } from './steps';

export function record(compiler: PackCompiler, edge: Pick<Edge, 'kind' | 'at'> & Partial<Edge>): void {
  const { scene, answer, guards, returns } = compiler.place;
  const clear = edge.clear ?? false;
  const comesBack = returns && !clear && (edge.kind === 'goto' || edge.kind === 'draw');
  compiler.story.edges.push({ scene, answer, guards, scenes: [], clear, returns: comesBack, ...edge });
}

const always = (exit: Exit): Step =>
  Object.assign(
    leaving(true, () => exit),
    { exit },
  );

/** The exit for a list of scenes. Undefined if one is unknown. */
export function exitFor(node: Node, clear: boolean, compiler: PackCompiler): Exit | undefined {
  const found = node.items.map((name) => compiler.story.sceneNamed(name, compiler.sceneId));
  const scenes = found.filter((scene) => scene !== undefined);
  if (scenes.length === 0 || scenes.length < found.length) return undefined;
  return { scene: scenes[0], later: scenes.slice(1).reverse(), clear, ending: undefined, at: node };
}

/** Records an exit that leads to scenes, and gives the step that takes it. */
export function going(exit: Exit, compiler: PackCompiler): Step {
  const { scene, later, clear, at } = exit;
  record(compiler, { kind: 'goto', scenes: [scene!, ...later.toReversed()], clear, at });
  return always(exit);
}

export function againExit(at: Span, compiler: PackCompiler): Exit | undefined {
  const { scene } = compiler.place;
  if (scene) record(compiler, { kind: 'again', at });
  return scene && exitTo(scene.resume, at);
}

/** The prompts that the compiler stands inside, by their own ids and their full ones. The innermost wins. */
function enclosingPrompts({ place, story, sceneId }: PackCompiler): Map<string, Scene> {
  const scenes: Scene[] = [];
  for (let scene = place.scene; scene?.outer; scene = scene.outer) scenes.push(scene);
  for (const prefix of outwards(sceneId, '')) {
    const scene = story.scenes.get(prefix.slice(0, -1));
    if (scene && story.hasPrompt(scene) && (place.answer || scene !== place.scene)) scenes.push(scene);
  }
  const names = new Map<string, Scene>();
  for (const scene of scenes.reverse())
    scene.id.split('.').forEach((_, index, parts) => names.set(parts.slice(index).join('.'), scene));
  return names;
}

/** `again: no` is a boolean, except inside the prompt of a choice that is called `no`. */
function namesChoice({ text }: Node, { place }: PackCompiler): boolean {
  if (text !== 'yes' && text !== 'no') return false;
  for (let scene = place.scene; scene?.outer; scene = scene.outer) if (scene.id.endsWith(`.${text}`)) return true;
  return false;
}

function compileAgain(written: Node, compiler: PackCompiler): Step {
  const node = namesChoice(written, compiler) ? written.with({ value: written.text }) : written;
  const { place, story, model } = compiler;
  const names = node.string === undefined ? undefined : enclosingPrompts(compiler);
  if (!place.scene || (!place.answer && !names?.size)) {
    const help = compiler.scope.body
      ? 'A routine cannot know the prompt. Write `again` after the step that calls it.'
      : 'Use it in a choice or an `ask`. To play a scene once more, write `goto` with its id.';
    compiler.error('misplaced-key', node.head, '`again` repeats a prompt, but this is no answer to one.', help);
    return FAILED;
  }
  const hint = (name: string): string | undefined =>
    story.sceneNamespace(compiler.sceneId).names.get(name) &&
    `To go to that scene, with its text and steps, write ${quote(`goto: ${name}`)}.`;
  const lack = 'No prompt that this is inside is called';
  const advice = 'Write `true` for the prompt that was just answered.';
  const scene = names ? model.resolve({ names, code: 'unknown-scene', lack, advice, hint }, node) : place.scene;
  if (!scene) return FAILED;
  record(compiler, { kind: 'again', scenes: scene === place.scene ? [] : [scene], at: node.head });
  return always(exitTo(scene.resume, node.head));
}

function compileDone({ head: at }: Node, { place, story }: PackCompiler): Step {
  const { scene, answer, guards, returns } = place;
  if (!returns) story.finishes.push({ scene, answer, guards, at, exits: [], isDone: true });
  return always({ scene: undefined, later: [], clear: false, ending: undefined, at });
}

function compileOneExit(node: Node, key: string, clear: boolean, compiler: PackCompiler): Step {
  const { story } = compiler;
  if (!node.usable) return FAILED;
  if (key === 'again') return compileAgain(node, compiler);
  if (key === 'done') return compileDone(node, compiler);
  if (key === 'goto') {
    const exit = exitFor(node, clear, compiler);
    return exit ? going(exit, compiler) : FAILED;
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

/** The exits of a mapping and any of these prompts, in the order written. All but the first are reported. */
export function waysOut(node: Node, compiler: PackCompiler, prompts: readonly string[] = []): string[] {
  const ways: string[] = [];
  for (const [key, value] of node.pairs) {
    const isOn = value.boolean !== false || (key === 'again' && namesChoice(value, compiler));
    if (isOn && (isExit(key, value) || prompts.includes(key))) ways.push(key);
  }
  if (ways.length > 1) {
    const next = ways.includes('goto') ? ' For where to go after any answer, write `next` in place of `goto`.' : '';
    const help = ways.some((key) => prompts.includes(key))
      ? `A scene has one prompt or one exit. If the exit belongs to a choice, indent it under that choice.${next}`
      : 'Keep one. To choose between them, put them in the steps of an `if`.';
    const message = `This has more than one exit: ${oneOf(ways, 'and')}.`;
    compiler.error('conflicting-keys', node.get(ways[1]!).head, message, help);
  }
  return ways;
}

export function compileExit(node: Node, compiler: PackCompiler, ways = waysOut(node, compiler)): Step {
  const clear = node.pairs.get('clear');
  if (clear && !node.has('goto') && !node.has('next')) {
    const message = '`clear` goes with a `goto`, and there is none beside it.';
    compiler.error('misplaced-key', clear.head, message, 'Add a `goto`, or take `clear` out.');
  }
  const exits = ways.filter((key) => isExit(key, node.get(key)));
  return exits.map((key) => compileOneExit(node.get(key), key, clear?.boolean ?? false, compiler))[0] ?? NOTHING;
}
