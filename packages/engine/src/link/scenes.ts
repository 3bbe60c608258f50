import type { Node } from '../base/node';
import type { Scene } from '../model/scene';
import { EXITS } from '../schema/schema';
import { compileBody, compileExit, waysOut } from './blocks';
import type { PackCompiler } from './compiler';
import { attempt, guardedPrompt } from './guard';
import { NOTHING, sequence } from './steps';

/** Compiles a scene. The compiler stands in it. */
export function compileScene(scene: Scene, node: Node, compiler: PackCompiler): void {
  const { vocabulary, story, problems } = compiler;
  const firstEdge = story.edges.length;
  const ways = waysOut(node, [...EXITS, ...vocabulary.prompts.keys()], compiler);
  const body = compileBody(node, compiler);
  const exit = compileExit(node, compiler, ways);
  const enter = sequence([...body, exit]);
  scene.enter = enter === NOTHING ? undefined : enter;

  const promptKeys = ways.filter((key) => vocabulary.prompts.has(key));
  for (const key of promptKeys) {
    const { definition, by } = vocabulary.prompts.get(key)!;
    const written = compiler.check(node.get(key), definition.schema);
    scene.prompt = attempt(by, written.head, problems, () =>
      guardedPrompt(by, written.head, definition.compile(written, compiler)),
    );
  }
  const question = node.pairs.get('question');
  if (question && promptKeys.length === 0 && !problems.mayBeUnread('choices')) {
    compiler.error(
      'misplaced-key',
      question.head,
      'This scene has a `question`, but nothing to answer it with.',
      'Add `choices` or `ask`, or make it part of `text`.',
    );
  }
  scene.question = question && compiler.text(question);

  scene.resume.prompt = scene.prompt;
  scene.resume.question = scene.question;
  if (promptKeys.length > 0) return;
  // A game saved at a prompt that has since become an exit takes that exit.
  scene.resume.enter = exit;
  if (!enter.leaves && node.usable) compiler.finish(scene.at, firstEdge);
}
