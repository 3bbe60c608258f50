import type { Node } from '../base/node';
import { exitTo, type Scene, type Step } from '../model/scene';
import { NESTED_PROMPTS } from '../model/sections';
import { compileBody } from './blocks';
import type { PackCompiler } from './compiler';
import { compileExit, exitFor, going, waysOut } from './exits';
import { attempt, guardedPrompt } from './guard';
import { FAILED, NOTHING, sequence } from './steps';

/** Reports the keys that go with a prompt, in a scene or a choice that has none. */
function reportWithoutPrompt(node: Node, what: string, compiler: PackCompiler): void {
  const [question, next] = [node.pairs.get('question'), node.pairs.get('next')];
  if (question) compiler.text(question);
  if (next) exitFor(next, false, compiler);
  if (compiler.problems.mayBeUnread('choices')) return;
  if (question) {
    const message = `This ${what} has a \`question\`, but nothing to answer it with.`;
    compiler.error('misplaced-key', question.head, message, 'Add `choices` or `ask`, or make it part of `text`.');
  } else if (next) {
    const message = `\`next\` says where the answers to a prompt lead, but this ${what} has no prompt.`;
    compiler.error('unknown-key', next.head, message, 'Did you mean `goto`?');
  }
}

/** The compiler stands in the scene. */
function compilePrompt(scene: Scene, node: Node, keys: readonly string[], compiler: PackCompiler): void {
  const { vocabulary, story, problems } = compiler;
  const [question, next] = [node.pairs.get('question'), node.pairs.get('next')];
  scene.next = next ? exitFor(next, node.get('clear').boolean ?? false, compiler) : scene.outer?.next;
  const edges = story.edges.length;
  for (const key of keys) {
    const { definition, by } = vocabulary.prompts.get(key)!;
    const written = compiler.check(node.get(key), definition.schema);
    scene.prompt = attempt(by, written.head, problems, () =>
      guardedPrompt(by, written.head, definition.compile(written, compiler)),
    );
  }
  // A plugin's prompt that has told nothing of its answers is taken to finish.
  if (scene.next && story.edges.length === edges) going(scene.next, compiler);
  scene.question = question && compiler.text(question);
  Object.assign(scene.resume, { prompt: scene.prompt, question: scene.question, next: scene.next });
}

/** Compiles a scene. The compiler stands in it. */
export function compileScene(scene: Scene, node: Node, compiler: PackCompiler): void {
  const { vocabulary, story } = compiler;
  const firstEdge = story.edges.length;
  const ways = waysOut(node, compiler, [...vocabulary.prompts.keys()]);
  const body = compileBody(node, compiler, scene.id);
  const exit = compileExit(node, compiler, ways);
  const enter = sequence([...body, exit]);
  scene.enter = enter === NOTHING ? undefined : enter;

  const prompts = ways.filter((key) => vocabulary.prompts.has(key));
  if (prompts.length > 0) return compilePrompt(scene, node, prompts, compiler);
  reportWithoutPrompt(node, 'scene', compiler);
  // A game saved at a prompt that has since become an exit takes that exit.
  scene.resume.enter = exit;
  if (!enter.leaves && node.usable) compiler.finish(scene.at, firstEdge);
}

/** What taking a choice does. Its own prompt, if it has one, is a scene that it leaves for. */
export function compileChoice(node: Node, id: string, compiler: PackCompiler): Step {
  if (node.kind === 'broken') return FAILED;
  const ways = waysOut(node, compiler, NESTED_PROMPTS);
  const step = sequence([...compileBody(node, compiler, id), compileExit(node, compiler, ways)]);
  const prompts = ways.filter((key) => NESTED_PROMPTS.includes(key));
  if (prompts.length === 0) {
    reportWithoutPrompt(node, 'choice', compiler);
    return step;
  }
  if (step.leaves && ways.length === 1 && compiler.problems.errorCount === 0) {
    const message = 'This prompt is never reached, because the steps before it always leave the scene.';
    compiler.warning('unreachable-step', node.get(prompts[0]!).head, message, 'Move the exit into one of its answers.');
  }
  const scene = compiler.story.promptOf(compiler.place.scene!, node);
  const toPrompt = going(exitTo(scene, node.head), compiler);
  compiler.inNestedPrompt(scene, () => compilePrompt(scene, node, prompts, compiler));
  return sequence([step, toPrompt]);
}
